## Hints

hint-warning-title = 도움을 받으면 기록에 오르지 않아요
hint-warning = 힌트나 실수 확인을 쓴 게임은 통계에는 들어가지만 최고 기록에는 오르지 않아요.
hint-warning-accept = 계속
not-now = 나중에
hint-named = { $idea ->
    [naked-single] 숫자가 하나만 들어갈 수 있는 칸이 있어요.
    [hidden-single] 어떤 행, 열, 박스에서 한 숫자가 들어갈 칸이 하나뿐이에요.
    [locked-candidates] 박스가 행이나 열과 만나는 곳 말고는 갈 데가 없는 숫자가 있어요.
    [subsets] 몇 칸과 그만큼의 숫자가 서로를 차지하고 있어요.
    [fish] 한 숫자의 자리가 여러 행과 열에 걸쳐 나란히 놓여 있어요.
    [wings] 후보가 적은 몇 칸이 어느 쪽으로 풀려도 지워지는 숫자가 있어요.
    [single-digit] 한 숫자의 자리가 몇 안 되는 행, 열, 박스가 서로 이어져요.
    [chains] ‘이게 아니면 저것’을 이어 가면 결론이 나와요.
    [uniqueness] 답이 둘이 되게 만드는 후보가 있어요.
    [almost-locked-sets] 남는 숫자가 거의 없는 칸 묶음들이 서로를 제한해요.
   *[other] 어떤 후보를 머릿속으로 넣어 보면 규칙이 깨져요.
} 찾을 수 있을까요?
hint-repeated = 앞에서 본 풀이인데, 지울 수 있는 메모가 아직 판에 남아 있어요.
hint-hidden = 넣은 숫자는 모두 맞지만 일부가 이 패턴을 가려서, 풀이에서는 빼고 보여 줘요.
hint-where = 위치 보기
hint-why = 풀이 보기
hint-not-your-notes = 내 메모가 아닌, 힌트가 그린 후보예요
hint-skip = 결론으로 건너뛰기
hint-remove = 내 메모에서 지우기
hint-pencil = 남은 후보 적기
hint-write = { $digit }을(를) 직접 넣어 보세요.
hint-strike = 빗금 친 메모를 지워 보세요.
hint-ruled-out = 빗금 친 후보는 들어갈 수 없어요.
hint-learn = 배우기
got-it = 알겠어요
show-me = 보여 주세요
check-clean-title = 실수가 없어요
check-clean = 지금까지 넣은 숫자가 모두 맞아요.
mistake-title = 틀린 숫자가 있어요
mistake = 이대로는 완성할 수 없어요. 어디가 틀렸는지 찾아볼까요?
mistake-first = 첫 실수
mistake-shown = { $cell }에 넣은 { $digit }이(가) 틀렸어요(경과 시간 { $time }).
mistake-imported = 처음부터 있던 { $cell }의 { $digit }이(가) 틀렸어요.
mistake-count = { $count ->
    [1] 틀린 숫자는 이것뿐이에요.
   *[other] 틀린 숫자는 모두 { $count }개예요.
}
mistake-cost = { $count ->
    [0] 돌아가도 맞은 숫자는 그대로예요.
   *[other] 돌아가면 맞은 숫자 { $count }개도 지워져요.
}
mistake-go-back = 그때로 돌아가기
mistake-remove = 틀린 숫자만 지우기
erased-title = 빠진 메모가 있어요
erased = 아직 가능한 후보를 지웠어요.
erased-shown = { $cell }을(를) 다시 보세요. 이 칸에서 지운 메모 중 하나는 아직 가능한 후보예요.

## Learn

weak-spots = 나의 약점
weak-spots-next = 다음 복습은 { $date }
weak-spots-in-minutes = 다음 복습은 { $minutes }분 뒤
weak-spots-in-hours = 다음 복습은 { $hours }시간 뒤
weak-spots-due = 복습할 장면 { $count }개
weak-spots-done = 지금은 복습할 장면이 없어요.
weak-spot-missed = 이 장면은 곧 다시 나와요
known = 아는 기법만
known-help = 익힌 기법은 미리 골라 두었어요. 자유롭게 바꾸세요. 고른 기법만으로 풀리는 퍼즐을 만들어요.
known-seen = 게임에서 직접 찾아낸 기법
known-always = 항상 포함
known-play = 퍼즐 만들기
known-easier = { $missing } 퍼즐을 찾지 못했어요. 이 퍼즐에는 { $hardest }까지 필요해요.
spotting-time = 찾는 데 약 { $time }
lesson-idea = 원리
lesson-page-example = 예시
lesson-page-try = 연습
lesson-puzzle = 실전 연습
lesson-find = { $technique } 찾기
lesson-ask-place = { $technique } 찾기: 칸을 누른 다음 들어갈 숫자를 누르세요.
lesson-ask-strike = { $technique } 찾기: 칸을 누른 다음 그 칸에서 지울 수 있는 후보를 누르세요.
lesson-held = { $digit }을(를) 골랐어요. 넣을 칸을 누르세요. { $digit }을(를) 다시 누르면 취소돼요.
lesson-by-candidates = 작은 숫자는 각 칸에 아직 들어갈 수 있는 후보예요. 앞선 풀이로 지운 후보도 있으니 작은 숫자를 보고 찾으세요.
wrong-filled = 이미 채워진 칸이에요. 빈칸을 누르세요.
wrong-no-candidate = { $cell }에는 후보 { $digit }이(가) 없어요. 보이는 후보 중에서 고르세요.
wrong-clash = 거기에 { $digit }을(를) 넣으면 { $other }의 { $digit }과(와) 겹쳐요. 다시 찾아보세요.
wrong-several-fit = 행, 열, 박스를 봐도 아직 { $digits }이(가) 들어갈 수 있어요. 숫자가 하나만 맞는 칸을 찾으세요.
wrong-not-naked = { $digit }은(는) 맞지만 네이키드 싱글은 아니에요. 행, 열, 박스만 보면 { $digits }이(가) 남아요.
wrong-other-places = { $digit }은(는) 그 칸의 행, 열, 박스 모두에 다른 자리가 있어요. 다시 찾아보세요.
wrong-digit = { $cell }의 답은 { $digit }이(가) 아니고, 그렇게 볼 근거도 없어요. 다시 찾아보세요.
wrong-technique = { $cell }은(는) { $digit }이(가) 맞지만 다른 기법으로 알 수 있어요. 찾을 기법: { $technique }.
wrong-struck-answer = { $cell }의 { $digit }은(는) 그 칸의 답이라 지울 수 없어요. 다시 찾아보세요.
wrong-not-removed = { $id ->
    [pointing] { $digit }의 자리가 모두 그 칸과 한 줄에 놓인 다른 박스는 없어요.
    [claiming] { $digit }의 자리가 모두 그 칸의 박스에 모인 다른 줄은 없어요.
    [naked-pair] 그 칸의 행, 열, 박스에는 { $digit }이(가) 든 다른 페어가 없어요.
    [hidden-pair] 그 칸을 포함한 두 칸에만 들어가는 다른 두 숫자는 없어요.
    [naked-triple] 그 칸의 행, 열, 박스에는 { $digit }이(가) 든 다른 트리플이 없어요.
    [x-wing] 그 칸의 { $digit }을(를) 지우는 X-윙은 없어요. X-윙은 두 줄의 나머지 칸에서 지워요.
   *[other] { $cell }이(가) { $digit }이(가) 아닌 건 맞지만 { $technique } 기법으로는 알 수 없어요.
} 다시 찾아보세요.
lesson-right = 정답! 걸린 시간 { $time }
lesson-right-at-last = 이번엔 정답!
lesson-right-with-help = 힌트를 보고 정답!
lesson-another = 다음

## The introduction

tour = 게임 방법
tour-back = 이전
tour-lines-title = 행과 열
tour-lines = 가로줄(행)과 세로줄(열)마다 1부터 9까지 한 번씩 들어가게 빈칸을 모두 채우세요.
tour-boxes-title = 박스
tour-boxes = 굵은 선으로 나뉜 아홉 구역이 박스예요. 색칠한 곳처럼요. 박스에도 1부터 9까지 한 번씩 들어가요. 규칙은 이게 전부예요.
tour-place = 색칠한 박스에 숫자가 하나만 빠졌어요. 빈칸을 누르고 아래에서 그 숫자를 누르세요.
tour-clash = 맞아요! 이번엔 일부러 틀려 볼까요? 테두리 친 칸에 { $digit }을(를) 넣어 보세요.
tour-erase = 한 행에 { $digit }이(가) 둘일 수는 없어서 둘 다 빨개졌어요. ‘지우기’를 누르세요.
tour-notes = 테두리 친 칸은 { $first }과(와) { $second } 중 하나예요. 칸을 누르고 ‘메모’를 켠 다음 둘 다 적어 두세요.
tour-hint = 메모는 들어갈 만한 숫자를 적어 두는 거예요. 막히면 ‘힌트’를 따라가세요. 지금 눌러 보세요.
tour-stray = 아쉬워요. ‘지우기’를 누르고 다시 해 보세요.
tour-stray-note = 메모가 아니라 답으로 넣었어요. ‘지우기’를 누른 다음 ‘메모’를 켜세요.
tour-also-right = 그것도 맞아요. 이제 색칠한 박스의 빈칸을 채워 보세요.
tour-done-title = 준비 끝
tour-done = 모든 퍼즐은 답이 하나이고 찍지 않아도 풀려요. ‘입문’부터 시작하고, 어려운 기법은 ‘배우기’에서 익히세요.
tour-play = 입문 퍼즐 풀기

## Review

review = 복기
review-title = 복기 · { $game }
play-again = 다시 풀기
review-slips = { $count ->
    [0] 실수 없음
   *[other] 실수 { $count }번
}
review-stalls = { $count ->
    [0] 오래 막힌 곳 없음
   *[other] 오래 막힌 곳 { $count }군데
}
review-help = 타임라인을 움직여 게임을 다시 볼 수 있어요.
review-stall = 막힌 시간 { $time }
review-slip = 실수
review-at = 경과 { $time }
review-open-step = 그때 쓸 수 있었던 기법: { $technique }.
review-show-step = 풀이 보기
review-harder = 다음 숫자에 더 필요했던 기법: { $technique }.
review-standing = { $cell }에 틀린 { $digit }이(가) 있었어요.
review-hidden-step = 그 숫자가 가린 기법: { $technique }.
review-without-slips = 틀린 숫자는 빼고 푼 모습이에요
review-slip-words = { $cell }의 { $digit }이(가) 틀렸어요.
review-timeline = 타임라인
review-move = { $m }수 중 { $n }수째, 경과 시간 { $time }
review-earlier = 이전 수
review-later = 다음 수
