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

## A Killer's sums

show-sums = 케이지 합 보기
show-sums-detail = 킬러에서 고른 케이지의 조합과 고른 칸들의 합을 보여 줘요
sums = 합
colours = 색
sums-in = / { $count }칸
sums-left = 케이지의 빈칸 { $count }개로 { $total }을(를) 만드는 방법
sums-strike = { $digits } 지우기
sums-selected = 이 { $count }칸의 합은 { $total }이에요(예요).
said-struck = { $digits } 조합을 지웠어요
said-unstruck = { $digits } 조합을 되살렸어요
clash-repeat = 이 케이지에 { $digit }이(가) 겹쳐요.
clash-total = 이 케이지의 합은 { $total }이(가) 아니라 { $sum }이에요(예요).
clash-out-of-reach = 이 숫자로는 케이지의 합이 { $total }이(가) 될 수 없어요.
