## Everywhere

app-name = 스도쿠
app-title = 아홉 스도쿠
app-description = 난이도가 정확하고, 힌트가 풀이법을 가르쳐 주는 스도쿠
load-failed = 아홉을 불러오지 못했어요. 연결을 확인해 주세요.
load-again = 다시 시도
tab-play = 플레이
tab-learn = 배우기
tab-records = 기록
tab-settings = 설정
back = 뒤로
next = 다음
close = 닫기
cancel = 취소
play = 시작
carry-on = 계속하기
share = 공유
length-of-time = { $minutes ->
    [0] { $seconds ->
        [0] 1초 미만
       *[other] { $seconds }초
    }
   *[other] { $seconds ->
        [0] { $minutes }분
       *[other] { $minutes }분 { $seconds }초
    }
}
waiting = 준비하고 있어요…
search-failed = 잘 되지 않았어요. 다시 시도해 주세요.
shared-copied = 복사했어요. 붙여 넣어 보세요.
shared-failed = 공유하거나 복사하지 못했어요.
file-unreadable = 파일을 읽지 못했어요.

## Home

today-title = 오늘의 퍼즐 · { $date }
today-headline = 보통, 모두에게 같은 퍼즐
today-result = 결과
next-board = { $hours ->
    [0] 다음 퍼즐까지 { $minutes }분
   *[other] 다음 퍼즐까지 { $hours }시간 { $minutes }분
}
streak = { $days ->
    [0] 아직 연속 기록이 없어요
   *[other] { $days }일 연속
}
streak-at-risk = 어제 퍼즐을 마치면 { $days }일 연속 기록이 이어져요
continue = 이어하기
record-is = 최고 기록 { $time }
record-none = 아직 기록 없음
evil-kind = 극악 기법
evil-any = 무엇이든
evil-patterns = 패턴만
evil-chains = 체인
welcome = 처음이신가요?
welcome-skip = 건너뛰기
welcome-tour = 둘러보기
own-puzzle = 내 퍼즐
own-puzzle-detail = 스캔, 직접 입력, 파일 열기, 모음집

## Unfinished games

unfinished = 진행 중인 게임
unfinished-count = 진행 중인 게임 모두 보기 ({ $count })
unfinished-detail = 경과 시간 { $time } · { $date } { $clock }에 시작
replace-question = 이 난이도에 풀던 게임이 있어요(경과 시간 { $time }). 새 퍼즐을 시작하면 그 게임은 버려져요.
replace = 새 퍼즐
discard = 버리기
discard-game = { $game } 버리기
discard-question = ‘{ $game }’ 게임(경과 시간 { $time })을 메모와 함께 버릴까요?
discarded = ‘{ $game }’ 게임을 버렸어요.
discarded-games = 버린 게임: 누르면 이어서 풀어요
origin-daily = 오늘의 퍼즐 · { $date }
origin-import = { $level } · 내 퍼즐
origin-practice = { $level } · 연습
origin-replay = { $level } · 다시 풀기
solved-before = 전에 { $time }에 푼 퍼즐이라 다시 풀기가 돼요.

## Playing

pause = 일시 정지
unpause = 일시 정지 해제
paused = 일시 정지됨
menu = 더 보기
needs = 필요 기법
needs-title = 이 퍼즐에 필요한 기법
needs-help = 늘 가장 쉬운 기법부터 쓰면 이 기법들로 풀려요. 기법을 누르면 배울 수 있어요.
undo = 되돌리기
redo = 재실행
erase = 지우기
notes = 메모
auto = 자동
hint = 힌트
centre-marks = 가운데
colour = { $colour ->
    [green] 초록
    [orange] 주황
    [purple] 보라
   *[teal] 청록
}
fill-notes = 후보 모두 채우기
check = 실수 확인
full-with-clash = 칸은 다 찼지만 빨간 숫자가 겹쳐요.
digit-in-hand = { $digit } 선택 중. 칸을 누르면 들어가요.
note-in-hand = { $digit } 선택 중. 칸을 누르면 메모돼요.
put-down = 선택 해제
marking-wrong = 틀린 숫자 표시가 켜져 있어서, 숫자를 넣으면 도움받은 게임이 돼요.
turn-off = 끄기
marked-wrong = 틀린 숫자를 표시해서 도움받은 게임이 됐어요.
bookmark-set = 여기에 책갈피 꽂기
bookmark-return = 책갈피로 돌아가기
bookmark-done = 책갈피를 꽂았어요. ‘더 보기’에서 돌아올 수 있어요.
restart = 처음부터
restart-question = 적은 숫자와 메모를 모두 지워요. 시간은 계속 흐르고, 되돌리기로 복구할 수 있어요.
share-puzzle = 퍼즐 공유
share-position = 현재 상태 공유

## For screen readers

board = 스도쿠 판
square = { $row }행 { $column }열, { $content }
square-empty = 빈칸
square-given = 주어진 숫자
square-clashes = 겹침
square-wrong = 틀림
square-notes = 메모 { $digits }
square-centre = 가운데 메모 { $digits }
square-in-hint = 강조됨
pad = 숫자
pad-key = { $count ->
    [0] { $digit }, 모두 채움
   *[other] { $digit }, { $count } 개 남음
}
read-row = 행 읽기
read-column = 열 읽기
read-box = 박스 읽기
read-nothing = 먼저 칸을 고르세요.
said-undone = 되돌림
said-redone = 재실행함
said-noted = 메모 { $digit } 추가
said-unnoted = 메모 { $digit } 삭제
said-uncoloured = 색 지움
said-squares = { $count }칸 바뀜
said-clash = { $cell }의 숫자와 겹침

## Finishing

solved = 완성
solved-in = 완성 · 걸린 시간 { $time }
next-puzzle = 다음 퍼즐
record-first = 이 난이도의 첫 기록이에요
record-new = 신기록! { $time } 단축
usual-faster = 평소보다 { $time } 빨랐어요
usual-same = 평소와 같은 시간이에요
usual-slower = 평소보다 { $time } 더 걸렸어요
record-assisted = 도움을 받아서 기록에는 오르지 않아요
record-replay = 다시 풀기예요. 처음 푼 시간만 기록돼요
assisted = 도움받음
daily-late = 날짜가 지난 뒤에 완성
daily-shared = 아홉 스도쿠 { $date } 퍼즐 완성! 걸린 시간 { $time }

## Saves

export = 모두 내보내기
export-detail = 게임, 기록, 학습 내용을 파일 하나로
export-saved = 내보냈어요.
export-partial = 내보냈지만 저장소에 문제가 있어서 예전 게임이 빠졌을 수 있어요.
export-failed = 내보낸 파일을 저장하지 못했어요.
restore = 파일에서 복원
restore-detail = 지금 데이터와 합치고 더 좋은 기록을 남겨요
restore-done = { $games ->
    [0] 복원했어요. 파일 속 게임은 모두 이미 있었어요.
   *[other] 복원했어요. 게임 { $games }개가 추가됐어요.
}
restore-partial = { $games ->
    [0] 추가된 게임은 없어요.
   *[other] 복원했어요. 게임 { $games }개가 추가됐어요.
} 올바르지 않은 항목 { $left_out }개는 뺐어요.
restore-not-an-export = 아홉에서 내보낸 파일이 아니에요. 바뀐 것은 없어요.
restore-newer = 더 새로운 버전에서 내보낸 파일이에요. 먼저 앱을 업데이트하세요. 바뀐 것은 없어요.
restore-damaged = 파일이 손상됐어요. 바뀐 것은 없어요.
restore-too-large = 내보낸 파일이라기에는 너무 커요. 바뀐 것은 없어요.
restore-not-saved = 이 기기에 저장하지 못했어요. 공간을 비우고 다시 시도하세요.
storage-full = 저장 공간이 가득 차서 저장되지 않고 있어요. 계속 풀 수 있지만 앱을 닫기 전에 공간을 비워 주세요.
storage-refused = 이 기기에서 저장이 막혀 있어요. 계속 풀 수 있지만 앱을 닫으면 새로 푼 내용은 사라져요.
storage-set-aside = 손상된 저장 파일을 따로 보관했어요. 정상인 사본이 있으면 그것을 불러왔어요.
storage-newer = 더 새로운 버전의 저장 파일이 있어서 그대로 두었어요. 사용하려면 앱을 업데이트하세요.
saving-again = 다시 저장되고 있어요.
game-ended-elsewhere = 그 게임은 다른 창에서 끝내거나 버렸어요.
game-forked = 다른 창에서도 이 게임을 풀었어요. 두 가지 모두 보관했어요.
