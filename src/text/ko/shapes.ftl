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

## The techniques that shapes bring

hint-named-shape = { $technique ->
    [crossover] 대각선에서 한 숫자의 자리가 몇 곳 안 남았고, 그 자리를 모두 보는 칸이 있어요.
    [hidden-window] 창 밖에 흩어진 아홉 칸에도 숫자가 한 번씩 들어가요.
   *[leftovers] 몇 줄과 몇 영역이 몇 칸만 빼고 겹쳐요.
} 찾을 수 있을까요?
family-shapes = 모양
technique-crossover = 크로스오버
technique-hidden-window = 숨은 창
technique-leftovers = 나머지 법칙
where-hidden-window = 숨은 창인 { $cells }을(를) 보세요. 이미 있거나 한 곳에만 들어가는 숫자는 무엇인가요?
where-leftovers = { $lines }과(와), 대부분 그 안에 있는 영역을 보세요. 남는 칸과 삐져나온 칸은 어디인가요?
window-lines = { $lines }을(를) 보세요. 숫자마다 세 번씩 들어가는데, 그중 두 번은 그곳의 두 창에 들어가요.
window-lines-hidden = { $lines }을(를) 보세요. 숫자마다 세 번씩 들어가는데, 그중 두 번은 방금 본 두 숨은 창에 들어가요.
window-left = 그러면 { $cells }에 숫자가 하나씩 남아요. 이것을 숨은 창이라고 해요.
window-one-place = 이 숨은 창에는 { $digit }의 자리가 하나뿐이에요.
window-has = 이 숨은 창에는 이미 { $digit }이(가) 있어요.
coloured-area = 색칠한 부분
leftovers-compare = { $lines }과(와) { $regions }을(를) 비교해 보세요. 줄과 영역의 수가 같으니 들어가는 숫자도 같아요.
leftovers-match = 둘은 { $cells }만 달라요. 그러니 남는 쪽과 삐져나온 쪽에는 같은 숫자가 들어가요.
leftovers-lack = 한쪽인 { $cells }에는 { $digits }이(가) 들어갈 수 없어요.
leftovers-other = 그러면 다른 쪽에도 들어갈 수 없어요.
