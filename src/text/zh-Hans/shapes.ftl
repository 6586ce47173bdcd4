## Names

name-region = { $number ->
    [1] 左上
    [2] 中上
    [3] 右上
    [4] 左中
   *[5] 中央
    [6] 右中
    [7] 左下
    [8] 中下
    [9] 右下
}区域
name-region-short = 第{ $number }区域
name-diagonal = { $number ->
    [1] 主
   *[2] 副
}对角线
name-window = { $number ->
    [1] 左上
    [3] 右上
    [7] 左下
   *[9] 右下
}窗口
name-window-short = 第{ $number }窗口
square-cage = 第{ $number }笼，{ $count }格
square-cage-total = { square-cage }，和为{ $total }

## Regions in place of boxes

read-box-with-regions = 朗读本区域
legend-in-box-with-regions = 区域内
sue-de-coq-spare-with-regions = 还剩{ $digits }，在{ $here }中同样不能重复。这类数字既算行列内的，也算区域内的。
sue-de-coq-twice-with-regions = { $digits }要算两次：行列算一次，区域算一次。
sue-de-coq-used-with-regions = 这一行或列的其余格不能再填行列内的数字，这一区域的其余格也不能再填区域内的数字。

## Squares that see each other through any shape

hint-named-with-shapes = { $idea ->
    [hidden-single] 在某条线或某个区域中，有个数字只能填在一格。你能找到吗？
    [locked-candidates] 有个数字只能填在两条线或区域的重叠处。你能找到吗？
    [single-digit] 某个数字在几条线或几个区域中位置很少，而且彼此相连。你能找到吗？
   *[other] { hint-named }
}
naked-seen = { $here }不能填{ $digits }：它能看见的格子里已经有了。
sees-all-with-shapes = { $count ->
    [1] 能看见它
    [2] 能同时看见两格
   *[other] 能看见其中每一格
}的格子，不能填{ $digits }。
where-colouring-with-shapes = 从{ $here }出发，顺着{ $digit }只有两个位置的地方看下去。
fish-fin-true-with-shapes = 如果{ $count ->
    [1] 鳍
   *[other] 某个鳍
}是{ $digit }，它能看见的{ $here }就不能是{ $digit }。
colour-trap-with-shapes = 能同时看见实心和空心标记的格子，不能填{ $digit }。
chain-seen-with-shapes = 那么{ $here }不能是{ $digit }，否则数字会重复。
loop-digit-with-shapes = 无论哪种，{ $here }必是{ $digit }。{ $count ->
    [2] 能同时看见两格
   *[other] 能看见其中每一格
}的格子不能填{ $digit }。

## The techniques that shapes bring

hint-named-shape = { $technique ->
    [crossover] 某个数字在对角线上位置不多，而有一格能看到所有这些位置。
    [hidden-window] 窗口之外有九个分散的格子，其中每个数字也只出现一次。
   *[leftovers] 几条线和几个区域几乎重合，只差几格。
}你能找到吗？
family-shapes = 形状
technique-crossover = 对角交叉
technique-hidden-window = 隐藏窗口
technique-leftovers = 割补法
where-hidden-window = 看看{ $cells }，这是一个隐藏窗口。哪个数字已经有了，或者只有一处可填？
where-leftovers = 看看{ $lines }和大部分落在其中的区域。哪里没盖住，哪里伸了出去？
window-lines = 看看{ $lines }。每个数字在其中出现三次，其中两次在那两个窗口里。
window-lines-hidden = 看看{ $lines }。每个数字在其中出现三次，其中两次在刚才那两个隐藏窗口里。
window-left = 于是{ $cells }正好各有一个数字。这就是隐藏窗口。
window-one-place = 这个隐藏窗口里，{ $digit }只有一个位置。
window-has = 这个隐藏窗口里已经有{ $digit }。
coloured-area = 着色的部分
leftovers-compare = 比较{ $lines }和{ $regions }。线和区域一样多，所以两边的数字相同。
leftovers-match = 两者只差{ $cells }。所以没盖住的一边和伸出去的一边数字相同。
leftovers-lack = 其中一边，即{ $cells }，不能有{ $digits }。
leftovers-other = 那么另一边也不能有。
