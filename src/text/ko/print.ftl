## On paper

print-answers = 정답
print-scan = 스캔해서 힌트 보기
print-new = 새 퍼즐 인쇄
print-new-detail = 종이에 풀 수 있는 PDF
print-game = 이 퍼즐 인쇄
print-collection = 목록의 퍼즐 인쇄
print-listed = 지금 목록에 보이는 퍼즐을 원래 번호대로 넣어요
print-limited = { $first }번부터 { $last }번까지만이에요. PDF 하나에는 최대 { $limit }개가 들어가요.
print-from = 시작 번호
print-to = 끝 번호
print-none-in-range = 목록에 그 번호 사이의 퍼즐이 없어요.
print-nothing = 목록에 인쇄할 퍼즐이 없어요.
print-level = 난이도
print-pages = 쪽수
print-per-page = 한 쪽에 넣을 퍼즐
print-paper = 용지
print-progress = 내가 쓴 숫자와 메모 포함
print-with-answers = 맨 뒤에 정답 넣기
print-codes = 퍼즐마다 QR 코드가 있어요. 휴대폰으로 찍으면 그 퍼즐이 아홉에서 열려 힌트를 볼 수 있어요.
print-no-han = PDF 글꼴에는 한자가 거의 없어요. 없는 글자가 들어간 제목은 인쇄되지 않아요.
print-make = 퍼즐 { $count }개로 PDF 만들기
print-saved = PDF를 만들었어요.
print-failed = PDF를 저장하지 못했어요.
