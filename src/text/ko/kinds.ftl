## Kinds

kinds = 퍼즐 종류
kind-classic = 클래식
kind-killer = 킬러
kind-jigsaw = 직소
kind-diagonal = 대각선
kind-windoku = 윈도쿠
kind-6x6 = 6×6
kind-4x4 = 4×4
killer-easy-summary = 케이지 합과 45의 법칙
killer-normal-summary = 케이지 조합
killer-medium-summary = 케이지에 꼭 들어가는 숫자
killer-hard-summary = 큰 케이지와 더 긴 계산
killer-expert-summary = 케이지끼리의 관계
killer-evil-summary = 패턴과 체인

## Their rules

rules = 규칙
rules-read = 알겠어요
rule-boxes = 모든 행, 열, 박스에 1부터 { $size }까지의 숫자가 한 번씩 들어가요.
rule-regions = 모든 행, 열, 영역에 1부터 { $size }까지의 숫자가 한 번씩 들어가요. 영역은 굵은 선으로 둘러싸인 모양이에요.
rule-diagonals = 표시된 대각선에도 한 번씩 들어가요.
rule-windows = 색칠된 창마다 역시 한 번씩 들어가요.
rule-cages = 케이지는 점선으로 묶인 칸들이에요. 한 케이지 안에서는 숫자가 겹칠 수 없어요.
rule-totals = 케이지 안의 숫자를 더하면 모서리의 작은 수가 돼요.
rule-house-total = 알아 두면 좋아요. 모든 행과 열의 합은 { $total }이에요(예요).
