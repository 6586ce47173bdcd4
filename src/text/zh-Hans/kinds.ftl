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
