## Reading puzzles of other kinds. Each is a cause, as in formats.ftl.

read-other-rule = 这道题有Ahop不支持的规则：{ $rule ->
    [thermometer] 温度计
    [arrow] 箭头
    [difference] 白点
    [ratio] 黑点
    [xv] XV
    [renban] 连续数线
    [whispers] 耳语线
    [palindrome] 回文线
    [betweenline] 区间线
    [antiknight] 无马
    [antiking] 无缘
    [nonconsecutive] 不连续
    [disjointgroups] 同位
    [sandwichsum] 三明治
    [littlekillersum] 小杀手
    [odd] 奇数格
    [even] 偶数格
    [quadruple] 四数提示
    [fogofwar] 迷雾
    [givenpencilmarks] 给定候选数
    [cagelabel] 不是总和的笼提示
   *[other] “{ $rule }”
}
read-size = 盘面是{ $size }×{ $size }。Ahop支持{ $min }×{ $min }到{ $max }×{ $max }的盘面。
read-drawings = 盘面上画有线条、图形、文字或底色，可能表示Ahop不支持的规则。
read-regions = 区域划分不均。每个区域的格数必须与一行相同。
read-extra-region = 有一个额外区域的格数与一行不同。
read-too-many-regions = 额外区域太多，Ahop不支持。
read-cages = 有两个笼共用一格，或有一个笼的格数多于数字的个数。
read-cage-total = 从第{ $row }行第{ $column }列开始的笼，和不可能是{ $total }。
read-grand-total = 各笼的和加起来是{ $found }，应为{ $expected }。其中必有错误。
read-short-link = 短链接里没有题目，而Ahop不会联网获取。请索取包含整道题的长链接。
read-other-link = Ahop无法读取这种形式的SudokuPad链接。请索取这道题的f-puzzles链接。
read-damaged-code = 题目代码不完整或被改动过。请重新完整复制。
read-code-too-large = 此链接或代码的内容远多于一道题所需，因此没有打开。
