## The player's own puzzles

import-file = 파일 열기
import-file-detail = 퍼즐이 몇 개든 모음집으로 보관해요
import-type = 직접 입력
import-type-detail = 신문이나 책에 실린 퍼즐
import-paste = 퍼즐이나 링크 붙여 넣기
import-paste-example = 81칸, 빈칸은 . 또는 0
import-paste-button = 붙여 넣기
import-nothing-to-paste = 복사한 글을 읽지 못했어요. 입력란에 직접 붙여 넣어 주세요.
import-read = 읽기
import-failed = 시작할 수 없어요
import-solved = 이미 다 채워진 판이라 풀 것이 없어요.
import-found = { $count }개 찾음
import-untitled = 퍼즐 { $number }
page-earlier = 이전 쪽
page-later = 다음 쪽
page-number = 쪽
editor-resume = 이어서 입력
editor-count = 인쇄된 숫자 { $givens }개, 내 숫자 { $own }개
editor-help = 인쇄된 숫자를 한 행씩 입력하세요. 빈칸을 건너뛰려면 숫자가 있는 다음 칸을 누르세요.
editor-keep-going = 계속 입력하세요. 칸을 누르면 그리로 가요. 직접 쓴 숫자는 숫자 키를 길게 누르세요.
editor-last-row = 계속 입력하세요. 아직 답이 여러 개예요. 다 입력했다면 빠지거나 틀린 숫자가 있어요.
editor-needs-givens = 계속 입력하세요. 인쇄된 숫자가 더 필요해요. ‘내 숫자’를 끄면 넣을 수 있어요.
editor-no-solution = 답이 없어요.
editor-suspects = { $count ->
    [1] 답이 없어요. 점선으로 표시한 칸이 틀린 것 같아요. 원본과 비교해 보세요.
   *[other] 답이 없어요. 점선으로 표시한 { $count }칸 중 하나가 틀린 것 같아요. 원본과 비교해 보세요.
}
editor-no-suspects = 답이 없어요. 숫자가 밀렸다면 처음 밀린 칸에서 ‘칸 넣기’나 ‘칸 빼기’를 누르세요.
editor-suspect = 점선 표시, 잘못 입력했거나 잘못 읽혔을 수 있음
editor-ready = 답이 하나뿐인 퍼즐이에요. 난이도: { $level }.
editor-ready-givens = 답이 하나예요. 난이도: { $level }. 풀던 중이면 ‘내 숫자’도 넣으세요.
editor-ready-own = 답이 하나예요. 난이도: { $level }. 직접 쓴 숫자는 틀려도 다 넣으세요.
editor-own = 내 숫자
editor-own-written = { $square }, 내 숫자
editor-blank = 빈칸
editor-insert = 칸 넣기
editor-inserted = 칸을 넣었어요. 뒤의 숫자가 한 칸씩 밀렸어요.
editor-fell-off = 마지막 숫자 { $digit }이(가) 밀려났어요.
editor-delete = 칸 빼기
editor-deleted = 칸을 뺐어요. 뒤의 숫자가 한 칸씩 당겨졌어요.
editor-hint = 바로 힌트
editor-clear = 비우기
editor-cleared = 판을 비웠어요.
clear-question = 입력하거나 그린 것이 모두 사라져요.
editor-slipped = 답이 없어요. { $row }행에서 숫자가 밀린 것 같아요. 빠진 칸은 ‘칸 넣기’, 남는 칸은 ‘칸 빼기’로 고치세요.
editor-at-end = 마지막 칸까지 왔어요. 고칠 칸을 누르세요.
import-restore = 이 파일에서 복원
import-restore-question = 게임, 기록, 설정이 담긴 아홉의 내보내기 파일이에요. 복원하면 지금 데이터와 합치고 더 좋은 기록을 남겨요.

## Drawing cages and regions

sketch-cages = 케이지
sketch-regions = 영역
sketch-join = 묶기
sketch-zero = 영
sketch-cage-help = 케이지의 칸들을 끌어서 잇고 합을 입력하세요.
sketch-total = 이 케이지의 합을 입력하세요.
sketch-no-total = { $row }행 { $column }열의 케이지에 아직 합이 없어요.
sketch-impossible = { $row }행 { $column }열의 케이지는 합이 { $total }이(가) 될 수 없어요.
sketch-grand-total = 합을 모두 더하면 { $expected }이(가) 아니라 { $found }이에요(예요). 원본과 비교해 보세요.
sketch-cages-left = 케이지가 없는 칸은 { $count }개, 지금까지의 합은 405 중 { $found }이에요(예요).
sketch-region-help = 한 영역의 아홉 칸을 끌어서 이으세요. 칸을 더하려면 영역 안에서 시작하세요.
sketch-region-short = { $row }행 { $column }열의 영역은 9칸 중 { $count }칸이에요. 영역 안에서 이어서 끌어 주세요.
sketch-regions-done = 9개 영역 중 { $count }개를 그렸어요. 마지막 영역은 저절로 그려져요.
sketch-done = 모든 칸을 묶었어요. 인쇄된 숫자를 입력하려면 ‘{ $tool }’을(를) 끄세요.
sketch-ready = 답이 하나이고, 난이도는 { $level }이에요(예요).
sketch-no-solution = 답이 없어요. 모양과 숫자를 원본과 비교해 보세요.
sketch-too-large = { $limit }칸을 넘을 수 없어요.
sketch-joined = { $count }칸을 묶었어요.
sketch-totalled = { $count }칸, 합 { $total }.
sketch-erased = 지웠어요.
keys-sketch = 케이지·영역 그리기 켜고 끄기
keys-join = 칸을 고른 다음 묶기
