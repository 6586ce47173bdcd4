## Reading a puzzle from a picture.

scan-no-grid = 사진에서 스도쿠를 찾지 못했어요. 퍼즐 전체가 크고 선명하게 나온 사진으로 다시 해 보세요.
scan-bad-corners = 네 점이 퍼즐을 둘러싸지 않아요. 퍼즐의 네 모서리에 하나씩 놓아 주세요.
scan-unknown-format = JPEG, PNG, WebP 사진이 아니에요. 이 중 한 형식으로 저장한 뒤 다시 해 보세요.
scan-damaged = 사진이 손상됐거나 일부가 빠져 있어요.
scan-file-too-large = 파일이 { $limit }MB를 넘어요. 크기를 줄여서 다시 해 보세요.
scan-too-many-pixels = 사진의 화소 수가 너무 많아요. 크기를 줄여서 다시 해 보세요.
scan-unsure = 다음 칸이 사진과 같은지 확인해 주세요: { $squares }.

## Getting a picture.

scan-title = 퍼즐 스캔
scan-camera = 사진 찍기
scan-camera-detail = 신문이나 책, 풀던 것도 돼요
scan-gallery = 사진 고르기
scan-gallery-detail = 찍어 둔 사진이나 스크린샷
scan-paste = 사진 붙여 넣기
scan-nothing-to-paste = 복사한 사진을 읽을 수 없어요.
scan-private = 사진은 이 기기에서만 읽고 보관하지 않아요.
scan-waiting = 사진을 기다리는 중…
scan-reading = 사진을 읽는 중…
scan-resume = 이어서 스캔 확인
scan-kept = 스캔은 ‘{ own-puzzle }’에 남아 있어요.
scan-replace = 스캔 바꾸기
scan-replace-question = 지난 스캔을 아직 플레이하지 않았어요. 새 스캔으로 바꾸면 지난 스캔과 고친 내용이 사라져요.
scan-discard-question = 스캔한 숫자와 고친 내용이 사라져요.

## Checking what was read.

check-title = 스캔 확인
check-piece = 사진 속 { $row }행 { $column }열
check-ask-given = 인쇄된 숫자 { $digit }, 맞나요?
check-ask-own = 직접 쓴 숫자 { $digit }, 맞나요?
check-ask-empty = 빈칸이 맞나요?
check-ask-notes = 메모만 있는 칸인가요?
check-given = 인쇄된 숫자 { $digit }
check-own = 직접 쓴 숫자 { $digit }
check-empty = 빈칸
check-notes = 메모만 있는 칸
check-unsure = { $count }칸이 확실하지 않아요.
check-ready = 답이 하나예요. 난이도: { $level }. 칸을 누르면 사진과 비교할 수 있어요.
check-clash = 빨간 숫자가 겹쳐요. 잘못 읽힌 숫자는 고치세요. 내 실수는 그대로 둬도 돼요.
check-solved = 다 푼 퍼즐이에요. 모든 숫자가 맞아요.
check-several = 답이 여러 개예요. 인쇄된 숫자가 빠졌거나 내 숫자로 읽혔어요.
check-no-solution = 답이 없어요. 잘못 읽힌 숫자가 있거나, 내 숫자가 인쇄된 숫자로 읽혔어요.
check-change = 바꾸기
check-make-own = 내 숫자예요
check-make-given = 인쇄 숫자예요
check-yes = 맞아요
check-which = 어떤 숫자인가요?
check-which-notes = 숫자를 눌러 메모를 넣거나 빼세요.
check-play = 이어서 풀기
check-corners = 모서리 옮기기
check-wrong-grid = 다른 곳을 읽었나요? 모서리 옮기기

## Showing where the grid is.

corners-title = 퍼즐 위치 맞추기
corners-help = 고리를 끌어 퍼즐의 네 모서리에 하나씩 놓으세요.
corners-no-grid = 스도쿠를 찾지 못했어요. 사진에 있다면 고리를 끌어 네 모서리에 놓으세요.
corners-picture = 내 사진
corners-corner = 모서리 4개 중 { $number }번째. 화살표 키로 옮겨요.
corners-retake = 다시 찍기
corners-another = 다른 사진
corners-read = 퍼즐 읽기
