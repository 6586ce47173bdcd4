## Names

name-region = { $number ->
    [1] 왼쪽 위
    [2] 가운데 위
    [3] 오른쪽 위
    [4] 왼쪽 가운데
   *[5] 한가운데
    [6] 오른쪽 가운데
    [7] 왼쪽 아래
    [8] 가운데 아래
    [9] 오른쪽 아래
} 영역
name-region-short = { $number }번 영역
name-diagonal = { $number ->
    [1] 내려가는
   *[2] 올라가는
} 대각선
name-window = { $number ->
    [1] 왼쪽 위
    [3] 오른쪽 위
    [7] 왼쪽 아래
   *[9] 오른쪽 아래
} 창
name-window-short = { $number }번 창
square-cage = { $number }번 케이지, { $count }칸
square-cage-total = { square-cage }, 합 { $total }

## Regions in place of boxes

read-box-with-regions = 영역 읽기
legend-in-box-with-regions = 영역의 숫자
sue-de-coq-spare-with-regions = 남은 { $digits }도 { $here }에서 한 번씩만 쓸 수 있어요. 줄과 영역 양쪽의 숫자로 쳐요.
sue-de-coq-twice-with-regions = { $digits }은(는) 줄에서 한 번, 영역에서 한 번 쓸 수 있으니 두 번으로 쳐요.
sue-de-coq-used-with-regions = 줄의 숫자는 그 줄의 다른 칸에, 영역의 숫자는 그 영역의 다른 칸에 올 수 없어요.

## Squares that see each other through any shape

hint-named-with-shapes = { $idea ->
    [hidden-single] 어떤 줄이나 영역에서 한 숫자가 들어갈 칸이 하나뿐이에요. 찾을 수 있을까요?
    [locked-candidates] 줄이나 영역 둘이 겹치는 곳 말고는 갈 데가 없는 숫자가 있어요. 찾을 수 있을까요?
    [single-digit] 한 숫자의 자리가 몇 안 되는 줄이나 영역이 서로 이어져요. 찾을 수 있을까요?
   *[other] { hint-named }
}
naked-seen = { $here }에는 { $digits }이(가) 올 수 없어요. 서로 보는 칸에 이미 있으니까요.
sees-all-with-shapes = { $count ->
    [1] 그 칸을
    [2] 두 칸 모두를
   *[other] 그 칸들 모두를
} 보는 칸에 { $digits }은(는) 올 수 없어요.
where-colouring-with-shapes = { $here }에서 시작해 { $digit }이(가) 들어갈 칸이 둘뿐인 곳을 따라가 보세요.
fish-fin-true-with-shapes = 지느러미에 { $digit }이(가) 들어가면, 지느러미를 보는 { $here }에는 올 수 없어요.
colour-trap-with-shapes = 두 가지 표시 모두를 보는 칸에는 { $digit }이(가) 올 수 없어요.
chain-seen-with-shapes = 그러면 숫자가 겹치니 { $here }은(는) { $digit }일 수 없어요.
loop-digit-with-shapes = 어느 쪽이든 { $here }은(는) { $digit }이에요(예요). 그 모두를 보는 칸에는 { $digit }이(가) 올 수 없어요.
