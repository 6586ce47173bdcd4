## Reading puzzles of other kinds. Each is a cause, as in formats.ftl.

read-other-rule = 아홉이 지원하지 않는 규칙이 있는 퍼즐이에요: { $rule ->
    [thermometer] 온도계
    [arrow] 화살표
    [difference] 흰 점
    [ratio] 검은 점
    [xv] XV
    [renban] 렌반 선
    [whispers] 위스퍼 선
    [palindrome] 회문
    [betweenline] 비트윈 선
    [antiknight] 안티 나이트
    [antiking] 안티 킹
    [nonconsecutive] 연속 금지
    [disjointgroups] 분리 그룹
    [sandwichsum] 샌드위치 합
    [littlekillersum] 리틀 킬러
    [odd] 홀수 칸
    [even] 짝수 칸
    [quadruple] 쿼드러플
    [fogofwar] 안개
    [givenpencilmarks] 주어진 후보
    [cagelabel] 합이 아닌 케이지 단서
   *[other] ‘{ $rule }’
}
read-size = { $size }×{ $size } 퍼즐이에요. 아홉은 { $min }×{ $min }부터 { $max }×{ $max }까지 지원해요.
read-drawings = 선, 도형, 글자나 색칠이 그려진 퍼즐이에요. 아홉이 지원하지 않는 규칙을 뜻할 수 있어요.
read-regions = 영역이 고르게 나뉘어 있지 않아요. 각 영역의 칸 수는 한 행의 칸 수와 같아야 해요.
read-extra-region = 칸 수가 한 행과 다른 추가 영역이 있어요.
read-too-many-regions = 추가 영역이 아홉이 지원하는 것보다 많아요.
read-cages = 두 케이지가 같은 칸에 겹치거나, 숫자 개수보다 칸이 많은 케이지가 있어요.
read-cage-total = { $row }행 { $column }열에서 시작하는 케이지는 합이 { $total }이(가) 될 수 없어요.
read-grand-total = 케이지 합을 모두 더하면 { $expected }이(가) 아니라 { $found }이에요(예요). 잘못된 합이 있어요.
read-short-link = 짧은 링크에는 퍼즐이 들어 있지 않고, 아홉은 인터넷에서 아무것도 가져오지 않아요. 퍼즐 전체가 담긴 긴 링크를 받아 주세요.
read-other-link = 아홉이 읽을 수 없는 형식의 SudokuPad 링크예요. 이 퍼즐의 f-puzzles 링크를 받아 주세요.
read-damaged-code = 퍼즐 코드가 잘렸거나 바뀌었어요. 전체를 다시 복사해 주세요.
read-code-too-large = 링크나 코드에 퍼즐 하나보다 훨씬 많은 내용이 들어 있어서 열지 않았어요.
