## Messages that the player sends to a friend

invite-puzzle = 이 스도쿠 한번 풀어 보세요(난이도: { $level }).
invite-position = 이 스도쿠를 여기까지 풀었어요(난이도: { $level }).
invite-challenge = 이 스도쿠를 풀었어요(난이도: { $level }, 걸린 시간 { $time }). 더 빨리 풀 수 있나요?
invite-challenge-helped = 이 스도쿠를 도움을 받아 풀었어요(난이도: { $level }, 걸린 시간 { $time }). 더 빨리 풀 수 있나요?
invite-how = 아홉 스도쿠에서 풀려면 이 메시지를 통째로 복사해서 ‘{ own-puzzle }’에 붙여 넣으세요.
share-sudokupad = SudokuPad에서 열기

## Opening what a friend sent

received-unreadable = 열 수 없어요
received-notes-hidden = 함께 온 메모를 보려면 ‘자동’을 꺼 주세요.

## Challenges

challenge-send = 도전장
challenge-title = 친구의 도전장
challenge-own-title = 내 도전장
challenge-begun = 도전장이에요! 다 풀면 두 기록이 나와요.
challenge-played = 이미 푼 퍼즐이에요.
challenge-own = 내가 만든 링크예요. 친구가 열면 같은 퍼즐을 푼 뒤 두 사람의 기록을 보게 돼요.
challenge-reply = 내 기록 보내기
challenge-you = 나
challenge-friend = 친구
challenge-you-helped = 나(도움받음)
challenge-friend-helped = 친구(도움받음)
challenge-won = 내가 { $time } 더 빨랐어요
challenge-lost = 친구가 { $time } 더 빨랐어요
challenge-tied = 초까지 똑같아요
origin-challenge = { $level } · 도전
