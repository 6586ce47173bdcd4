## Names

family-cages = 笼
family-innies = 45法则
technique-last-in-cage = 笼内最后一格
technique-rule-of-45 = 45法则
technique-one-combination = 唯一组合
technique-rule-of-45-across-houses = 多区45法则
technique-cage-combinations = 笼的组合
technique-cage-subset = 笼数组
technique-needed-digit = 必含数字
technique-cage-overlap = 笼区重叠
technique-two-innies = 两格内外和
technique-large-cage = 大笼
technique-cage-arrangements = 组合排列
technique-many-innies = 多格内外和
technique-conflicting-combinations = 组合冲突
technique-killer-pair = 杀手数对
technique-killer-triple = 杀手三数组
technique-innies-less-outies = 内外差

## A hint’s first stage

hint-named-killer = { $technique ->
    [last-in-cage] 有一个笼只剩一个空格。
    [rule-of-45] 几个笼盖住了一行、一列或一宫，只差一个空格。
    [one-combination] 有一个笼的和只有一种凑法。
    [rule-of-45-across-houses] 几个笼盖住了几行、几列或几宫，只差一个空格。
    [cage-combinations] 有些候选数凑不出笼的和。
    [cage-subset] 一个数字已定的笼整个落在一行、一列或一宫里。
    [needed-digit] 有一个笼少了某个数字就凑不出和。
    [cage-overlap] 某行、列或宫里，一个数字只能填在同一个笼内。
    [two-innies] 用45法则能算出两个空格的和。
    [large-cage] 有一个大笼剩下的凑法不多了。
    [cage-arrangements] 有个数字符合笼的和，却不能放在其中某一格。
    [many-innies] 用45法则能算出三四个空格的和。
    [conflicting-combinations] 某个组合会让附近的笼或格子无数可填。
    [innies-less-outies] 用45法则能算出几个格子之间的差。
   *[other] 同一行、列或宫里的笼在争用同样的几个数字。
}你能找到吗？

## Where to look

where-rule-of-45 = 把{ $area }的笼加起来。哪里没盖住，哪里伸了出去？
where-cage-total = 看看{ $here }组成的笼。要凑出它的和，该填什么？
where-combinations = 看看{ $here }组成的笼。哪些候选数真能凑出它的和？
where-needed = 看看{ $here }组成的笼。哪个数字每种组合里都有？
where-overlap = 在{ $house }中，找出只能填进{ $here }所在笼的数字。
where-conflict = 逐个试试{ $here }所在笼的组合，看看邻近的格子还剩什么。
where-killer-subset = 在{ $house }中，找出{ count-word }个笼或格子，它们各需要同样{ count-word }个数字中的一个。

## Where a total comes from

cage-total = { $count ->
    [1] { $here }自成一个笼
   *[other] { $here }组成的笼，和是{ $total }
}。
cage-left = 笼的和减去已填的数字，给{ $here }剩下{ $total }。
houses-total = 看看{ $area }。{ $count ->
    [1] 每个数字各出现一次，所以和是{ $total }
   *[other] 这里有{ count-word }整套数字，每套的和是{ $each }
}。
cages-fall-short = 除了{ $here }，着色的笼正好填满这片区域。
cages-stick-out = 着色的笼填满了这片区域，只有{ $here }伸到外面。
cages-fall-short-and-stick-out = 除了{ $here }，着色的笼与这片区域重合。加上没盖住的，减去伸出去的。
cages-come-to = 这些笼加起来是{ $total }。
so-total = 所以{ $here }的和是{ $total }。
so-sides-equal = 所以没盖住的空格与伸出去的空格，和相等。
so-more-inside = 所以没盖住的空格之和比伸出去的大{ $total }。
so-more-outside = 所以伸出去的空格之和比没盖住的大{ $total }。

## Combinations

one-combination = 用{ count-word }个不同的数字凑出{ $total }，只有一种方法。
one-combination-left = 不重复笼里的数字，用{ count-word }个数字凑出{ $total }只有一种方法。
no-other-digit = 其他数字都不能填进这个笼。
combinations = 数字不能重复。{ count-word }个数字凑出{ $total }的组合只有下面这些。
combinations-lacking = { $here }都不能填{ $digits }，所以划掉含有这些数字的组合。
combinations-unfit = { $here }只能填{ $digits }，所以划掉不含这些数字的组合。
in-no-combination = 剩下的组合里都没有{ $digits }。
in-every-combination = 每个可行的组合都有{ $digit }，所以标出的位置里必有一个是{ $digit }。
needed-one-place = 这样的位置只有一个。
needed-seen = 能看到所有这些位置的格子不能填{ $digit }。
overlap = 在{ $house }中，{ $digits }只能填在{ $here }，它们都算在这个和里。
overlap-needs = 所以组合里必须有{ $digits }。划掉其余的。
overlap-repeat = 这个和里的其他格不能再填{ $digits }。
conflict-square = { $digits }的组合会让{ $here }无数可填，所以划掉它。
conflict-other-cage = 附近的{ $here }要为自己的笼凑出{ $total }。符合候选数的组合只有这些。
conflict-cage = { $digits }的组合会从那些组合里各占走一个数字，所以划掉它。
cage-needs-one = 符合候选数的每个组合都含有{ $digits }。
square-needs-one = 而{ $here }必是{ $digits }。
killer-subset = { $house }里{ $digits }各只有一个，却有{ count-word }处需要它们。
killer-subset-used = 这些数字都被它们用完了。

## Arrangements

others-at-least = { $count ->
    [1] 另一格
   *[other] 其他格的和
}至少是{ $total }，所以{ $here }最多是{ $bound }。
others-at-most = { $count ->
    [1] 另一格
   *[other] 其他格的和
}最多是{ $total }，所以{ $here }至少是{ $bound }。
balance-at-most = 取标出的数字时{ $here }最大，所以它最多是{ $bound }。
balance-at-least = 取标出的数字时{ $here }最小，所以它至少是{ $bound }。
misfit = 如果{ $here }填{ $digit }，{ $count ->
    [1] 另一格就得是{ $total }，但它不能填
   *[other] 其他格就得凑出{ $total }，但剩下的候选数凑不出
}。
misfit-twice = 如果{ $here }填{ $digit }，另一格也得是{ $digit }，这不行。
misfit-balance = 如果{ $here }填{ $digit }，其他格的候选数都得不出这个差。

## Cages in other steps

naked-caged = { $here }所在的笼里已经有{ $digits }。
forcing-cage = { $here }组成的笼，和如下。
forcing-rule-of-45 = 由45法则，{ $here }满足下式。
forcing-total-rules-out = 用任何虚线圈出的候选数都凑不出。
forcing-total-missed = 现在已经凑不出了，这不可能。
