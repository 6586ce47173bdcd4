## Kinds

kinds = 题型
kind-classic = 标准
kind-killer = 杀手
kind-jigsaw = 锯齿
kind-diagonal = 对角线
kind-windoku = 窗口
kind-6x6 = 6×6
kind-4x4 = 4×4
killer-easy-summary = 笼的和与45法则
killer-normal-summary = 笼的组合
killer-medium-summary = 笼中必有的数字
killer-hard-summary = 大笼与更长的算式
killer-expert-summary = 笼与笼之间的制约
killer-evil-summary = 结构与链

## Their rules

rules = 规则
rules-read = 知道了
rule-boxes = 每行、每列、每宫都填入1到{ $size }，各一次。
rule-regions = 每行、每列、每个区域都填入1到{ $size }，各一次。区域是粗线围成的形状。
rule-diagonals = 标出的对角线上也各填一次。
rule-windows = 每个阴影窗口内也各填一次。
rule-cages = 虚线围起的一组格子叫作笼。笼内数字不能重复。
rule-totals = 笼内数字之和等于角上的小数字。
rule-house-total = 记住每行、每列的和都是{ $total }，会很有用。

## A Killer's sums

show-sums = 显示笼的和
show-sums-detail = 在杀手数独中显示所选笼的组合和所选格子的和
sums = 求和
colours = 颜色
sums-in = / { $count }格
sums-left = 用笼中{ $count }个空格凑成{ $total }的组合
sums-strike = 划掉{ $digits }
sums-selected = 这{ $count }格之和是{ $total }。
said-struck = 已划掉{ $digits }
said-unstruck = 已恢复{ $digits }
clash-repeat = 这个笼里的{ $digit }重复了。
clash-total = 这个笼的和是{ $sum }，不是{ $total }。
clash-out-of-reach = 按这些数字，这个笼凑不出{ $total }。
