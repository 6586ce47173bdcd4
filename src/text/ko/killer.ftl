## Names

family-cages = 케이지
family-innies = 45의 법칙
technique-last-in-cage = 케이지의 마지막 칸
technique-rule-of-45 = 45의 법칙
technique-one-combination = 하나뿐인 조합
technique-rule-of-45-across-houses = 넓은 45의 법칙
technique-cage-combinations = 케이지 조합
technique-cage-subset = 케이지 부분집합
technique-needed-digit = 꼭 필요한 숫자
technique-cage-overlap = 케이지 겹침
technique-two-innies = 두 칸 이니·아우티
technique-large-cage = 큰 케이지
technique-cage-arrangements = 조합의 배치
technique-many-innies = 여러 칸 이니·아우티
technique-conflicting-combinations = 조합 충돌
technique-killer-pair = 킬러 페어
technique-killer-triple = 킬러 트리플
technique-innies-less-outies = 이니와 아우티의 차

## A hint’s first stage

hint-named-killer = { $technique ->
    [last-in-cage] 빈칸이 하나뿐인 케이지가 있어요.
    [rule-of-45] 케이지들이 한 행, 열, 박스를 빈칸 하나 차이로 덮고 있어요.
    [one-combination] 합을 만드는 방법이 하나뿐인 케이지가 있어요.
    [rule-of-45-across-houses] 케이지들이 여러 행, 열, 박스를 빈칸 하나 차이로 덮고 있어요.
    [cage-combinations] 케이지의 합을 만드는 데 쓸 수 없는 후보가 있어요.
    [cage-subset] 숫자가 정해진 케이지가 한 행, 열, 박스 안에 있어요.
    [needed-digit] 어떤 숫자 없이는 합을 만들 수 없는 케이지가 있어요.
    [cage-overlap] 어떤 행, 열, 박스에서 한 숫자의 자리가 모두 한 케이지 안에 있어요.
    [two-innies] 45의 법칙으로 빈칸 두 개의 합을 알 수 있어요.
    [large-cage] 합을 만드는 방법이 얼마 안 남은 큰 케이지가 있어요.
    [cage-arrangements] 케이지의 합에는 맞지만 어떤 칸에는 놓을 수 없는 숫자가 있어요.
    [many-innies] 45의 법칙으로 빈칸 서너 개의 합을 알 수 있어요.
    [conflicting-combinations] 어떤 조합을 쓰면 근처의 케이지나 칸에 넣을 숫자가 없어져요.
    [innies-less-outies] 45의 법칙으로 몇 칸 사이의 차를 알 수 있어요.
   *[other] 한 행, 열, 박스 안의 케이지들이 같은 숫자 몇 개를 두고 다퉈요.
} 찾을 수 있을까요?

## Where to look

where-rule-of-45 = { $area }의 케이지 합을 더해 보세요. 남거나 삐져나온 칸은 어디인가요?
where-cage-total = { $here }의 케이지를 보세요. 합을 맞추려면 무엇이 들어가야 할까요?
where-combinations = { $here }의 케이지를 보세요. 실제로 합을 만들 수 있는 후보는 무엇인가요?
where-needed = { $here }의 케이지를 보세요. 어느 조합에나 들어가는 숫자는 무엇인가요?
where-overlap = { $house }에서 { $here }의 케이지에만 들어갈 수 있는 숫자를 찾아보세요.
where-conflict = { $here }의 케이지에 조합을 하나씩 넣어 보고, 이웃 칸에 무엇이 남는지 보세요.
where-killer-subset = { $house }에서 같은 숫자 { count-word }개 중 하나씩이 꼭 필요한 케이지나 칸 { count-word }개를 찾아보세요.

## Where a total comes from

cage-total = { $count ->
    [1] { $here }은(는) 혼자서 케이지 하나예요
   *[other] { $here }의 케이지는 합이 { $total }이에요(예요)
}.
cage-left = 케이지 합에서 이미 넣은 숫자를 빼면 { $here }에 { $total }이(가) 남아요.
houses-total = { $area }을(를) 보세요. { $count ->
    [1] 모든 숫자가 한 번씩 들어가니 합은 { $total }이에요(예요)
   *[other] 합이 { $each }인 숫자 한 벌이 { count-word }번 들어가요
}.
cages-fall-short = 색칠한 케이지들이 그 영역에서 { $here }만 빼고 다 채워요.
cages-stick-out = 색칠한 케이지들이 그 영역을 다 채우고, { $here }만 밖으로 나와요.
cages-fall-short-and-stick-out = 색칠한 케이지들은 { $here }만 빼면 그 영역과 같아요. 빠진 칸은 더하고 나온 칸은 빼요.
cages-come-to = 케이지 합은 모두 { $total }이에요(예요).
so-total = 그래서 { $here }의 합은 { $total }이에요(예요).
so-sides-equal = 그래서 빠진 빈칸의 합과 밖으로 나온 빈칸의 합이 같아요.
so-more-inside = 그래서 빠진 빈칸의 합이 밖으로 나온 빈칸의 합보다 { $total }만큼 커요.
so-more-outside = 그래서 밖으로 나온 빈칸의 합이 빠진 빈칸의 합보다 { $total }만큼 커요.

## Combinations

one-combination = 서로 다른 숫자 { count-word }개로 { $total }을(를) 만드는 방법은 하나뿐이에요.
one-combination-left = 케이지의 숫자를 다시 쓰지 않고 숫자 { count-word }개로 { $total }을(를) 만드는 방법은 하나뿐이에요.
no-other-digit = 다른 숫자는 이 케이지에 올 수 없어요.
combinations = 숫자는 서로 달라야 해요. 숫자 { count-word }개로 { $total }을(를) 만드는 조합은 이것뿐이에요.
combinations-lacking = { $here }에는 { $digits }이(가) 올 수 없으니, 그 숫자가 든 조합은 지워요.
combinations-unfit = { $here }에는 { $digits }만 올 수 있으니, 그 숫자가 하나도 없는 조합은 지워요.
in-no-combination = 남은 조합에 { $digits }은(는) 없어요.
in-every-combination = 가능한 조합마다 { $digit }이(가) 있으니, 표시한 자리 중 하나는 { $digit }이에요(예요).
needed-one-place = 그 자리는 하나뿐이에요.
needed-seen = 그 자리를 모두 보는 칸은 { $digit }일 수 없어요.
overlap = { $house }에서 { $digits }은(는) 그 합에 속한 { $here }에만 들어갈 수 있어요.
overlap-needs = 그래서 조합에 { $digits }이(가) 꼭 있어야 해요. 나머지는 지워요.
overlap-repeat = 그 합의 다른 칸에 { $digits }을(를) 또 쓸 수는 없어요.
conflict-square = { $digits }의 조합을 쓰면 { $here }에 넣을 숫자가 없으니 지워요.
conflict-other-cage = 근처의 { $here }은(는) 케이지 합으로 { $total }이(가) 필요해요. 후보에 맞는 조합은 이것뿐이에요.
conflict-cage = { $digits }의 조합은 그 조합들에서 숫자를 하나씩 빼앗으니 지워요.
cage-needs-one = 후보에 맞는 조합마다 { $digits }이(가) 들어 있어요.
square-needs-one = 그리고 { $here }은(는) { $digits }이에요(예요).
killer-subset = { $house }에 하나씩뿐인 { $digits }을(를) { count-word }곳에서 필요로 해요.
killer-subset-used = 그 숫자들은 거기서 다 쓰여요.

## Arrangements

others-at-least = { $count ->
    [1] 다른 칸은
   *[other] 다른 칸들의 합은
} 최소 { $total }이에요(예요). 그래서 { $here }은(는) 최대 { $bound }이에요(예요).
others-at-most = { $count ->
    [1] 다른 칸은
   *[other] 다른 칸들의 합은
} 최대 { $total }이에요(예요). 그래서 { $here }은(는) 최소 { $bound }이에요(예요).
balance-at-most = 표시한 숫자일 때 { $here }이(가) 가장 커져요. 그래서 최대 { $bound }이에요(예요).
balance-at-least = 표시한 숫자일 때 { $here }이(가) 가장 작아져요. 그래서 최소 { $bound }이에요(예요).
misfit = { $here }에 { $digit }을(를) 넣으면 { $count ->
    [1] 다른 칸에 { $total }이(가) 와야 하는데, 그럴 수 없어요
   *[other] 다른 칸들이 { $total }을(를) 만들어야 하는데, 남은 후보로는 안 돼요
}.
misfit-twice = { $here }에 { $digit }을(를) 넣으면 다른 칸에도 { $digit }이(가) 와야 하는데, 그럴 수 없어요.
misfit-balance = { $here }에 { $digit }을(를) 넣으면 다른 칸의 어떤 후보로도 그 차가 나오지 않아요.

## Cages in other steps

naked-caged = { $here }의 케이지에는 이미 { $digits }이(가) 있어요.
forcing-cage = { $here }의 케이지 합은 이래요.
forcing-rule-of-45 = 45의 법칙으로 { $here }은(는) 이렇게 돼요.
forcing-total-rules-out = 점선 후보를 쓰면 맞출 수 없어요.
forcing-total-missed = 이제 맞출 수 없으니 모순이에요.
