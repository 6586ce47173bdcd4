hint-warning-title = 求助后不计纪录
hint-warning = 使用提示或检查后，本局算作有辅助：计入统计，但不计纪录。
hint-warning-accept = 继续
not-now = 暂不
hint-named = { $idea ->
    [naked-single] 有一格只能填一个数字。
    [hidden-single] 在某一行、列或宫中，有个数字只能填在一格。
    [locked-candidates] 有个数字只能填在某一宫与某行或某列的交叉处。
    [subsets] 有几格和同样多的几个数字互相锁定。
    [fish] 某个数字可填的位置，在几行几列上对齐了。
    [wings] 有几格候选数很少，无论怎么填，都能排除某个数字。
    [single-digit] 某个数字在几个行、列或宫中位置很少，而且彼此相连。
    [chains] 顺着“不是这个，就是那个”的链条，能推出结论。
    [uniqueness] 有些候选数会让题目出现两个解。
    [almost-locked-sets] 有几组格子几乎没有多余的数字，彼此牵制。
   *[other] 在心里试填某个候选数，就会违反规则。
}你能找到吗？
hint-repeated = 这一步你已经看过，但它排除的笔记还留在盘面上。
hint-hidden = 你填的数字都对，但有些遮住了这个结构，所以图中没有画出它们。
hint-where = 看位置
hint-why = 看原因
hint-not-your-notes = 这是提示的候选数，不是你的笔记
hint-skip = 跳到结尾
hint-remove = 从笔记中删除
hint-pencil = 记下剩余候选数
hint-write = 该你了：填入{ $digit }。
hint-strike = 请删除划掉的笔记。
hint-ruled-out = 划掉的数字都不能填。
hint-learn = 学一学
got-it = 知道了
show-me = 指给我看
check-clean-title = 没有错误
check-clean = 目前填的数字全部正确。
mistake-title = 有数字填错了
mistake = 照这样下去无法完成。你能找出失误吗？
mistake-first = 最早填错的一步
mistake-shown = 计时到{ $time }时，你在{ $cell }填了{ $digit }。
mistake-imported = { $cell }的{ $digit }一开始就在，但它是错的。
mistake-count = { $count ->
    [1] 只有这一个数字填错。
   *[other] 一共错了{ $count }个。
}
mistake-cost = { $count ->
    [0] 退回去不会损失填对的数字。
   *[other] 退回去也会撤销{ $count }个填对的数字。
}
mistake-go-back = 退回那一步
mistake-remove = 删除错误数字
erased-title = 少了一个笔记
erased = 你擦除了一个仍有可能的候选数。
erased-shown = 再看看{ $cell }：你在那里删除的一个笔记，还没有理由排除。

weak-spots = 你的薄弱点
weak-spots-next = 下次复习：{ $date }
weak-spots-in-minutes = 下次复习：{ $minutes }分钟后
weak-spots-in-hours = 下次复习：{ $hours }小时后
weak-spots-due = 有{ $count }个局面待复习
weak-spots-done = 暂时没有要复习的薄弱点。
weak-spot-missed = 这个局面很快会再出现
known = 只用我会的
known-help = 学过的技巧已为你勾选，可随意更改。题目不会需要其他技巧。
known-seen = 你在对局中找到过
known-always = 始终包含
known-play = 为我出题
known-easier = 没找到需要{ $missing }的题目。本题需要{ $hardest }。
spotting-time = 你找到它大约需要{ $time }
lesson-idea = 原理
lesson-page-example = 示例
lesson-page-try = 试一试
lesson-puzzle = 实战运用
lesson-find = 找出：{ $technique }
lesson-ask-place = 找出：{ $technique }。先点格子，再点该填的数字。
lesson-ask-strike = 找出：{ $technique }。先点一格，再点该技巧能从这格排除的候选数。
lesson-held = 已选中{ $digit }。请点它的格子，或再点一次{ $digit }取消。
lesson-by-candidates = 小数字是每格还能填的候选数。之前的推理已排除了一些，请根据小数字来找。
wrong-filled = 这一格已经填了，请点一个空格。
wrong-no-candidate = { $cell }没有候选数{ $digit }可排除。请从显示的候选数中选。
wrong-clash = 填{ $digit }会与{ $other }的{ $digit }冲突。再看看。
wrong-several-fit = 不对：按所在的行、列、宫，这一格还能填{ $digits }。请找只能填一个数字的格子。
wrong-not-naked = 这一格确实是{ $digit }，但不是唯余法：按所在的行、列、宫，还能填{ $digits }。
wrong-other-places = 在这一格所在的行、列和宫中，{ $digit }都还有别的位置可填。再看看。
wrong-digit = 推不出{ $cell }必须填{ $digit }，它也不是这一格的答案。再看看。
wrong-technique = 没错，{ $cell }是{ $digit }，但这要用别的技巧推出。请找出：{ $technique }。
wrong-struck-answer = { $cell }的{ $digit }无法排除：它正是这一格的答案。再看看。
wrong-not-removed = { $id ->
    [pointing] 其他宫中，没有哪一宫的{ $digit }全在这一格所在的行上或列上。
    [claiming] 其他行列中，没有哪一行或哪一列的{ $digit }全在这一格所在的宫内。
    [naked-pair] 同行、同列或同宫的其他格中，没有数对占用{ $digit }。
    [hidden-pair] 没有另外两个数字只能填在这一格和另一格。
    [naked-triple] 同行、同列或同宫的其他格中，没有三数组占用{ $digit }。
    [x-wing] 没有哪个{ $digit }的X-Wing能作用于这一格：它只作用于两行或两列的其余格。
   *[other] { $cell }确实不是{ $digit }，但用{ $technique }推不出来。
}再看看。
lesson-right = 答对了，用时{ $time }
lesson-right-at-last = 重试后答对了
lesson-right-with-help = 借助提示答对了
lesson-another = 再来一个

tour = 玩法介绍
tour-back = 上一步
tour-lines-title = 行与列
tour-lines = 填满所有空格，让每一横行、每一竖列里，1到9都各出现一次。
tour-boxes-title = 宫
tour-boxes = 粗线围出九个宫，阴影处就是一宫。每宫里1到9也各出现一次。规则就这么多。
tour-place = 阴影处的宫只缺一个数字。先点它的空格，再点下方的那个数字。
tour-clash = 对了！现在故意犯个错：在框出的格子里填{ $digit }。
tour-erase = 一行里不能有两个{ $digit }。它们有冲突，所以都变红了。请点“擦除”。
tour-notes = 框出的格子可能是{ $first }或{ $second }。点它，开启“笔记”，把两个都记上。
tour-hint = 笔记帮你记住可能的数字。卡住时，点“提示”跟着做。现在试试吧。
tour-stray = 不太对。点“擦除”，再试一次。
tour-stray-note = 这是正式填入的大数字，不是笔记。请点“擦除”，再开启“笔记”。
tour-also-right = 这个也对。现在请填阴影处那一宫的空格。
tour-done-title = 可以开始了
tour-done = 每道题都有唯一解，不用猜。“入门”最轻松；更难的技巧，“学习”里都有讲解。
tour-play = 来一局入门

review = 复盘
review-title = 复盘 · { $game }
play-again = 重玩本题
review-slips = { $count ->
    [0] 没有失误
   *[other] 失误{ $count }次
}
review-stalls = { $count ->
    [0] 没有长时间卡住
   *[other] 长时间卡住{ $count }次
}
review-help = 拖动时间轴，回看这一局。
review-stall = 卡住{ $time }
review-slip = 失误
review-at = { $time }处
review-open-step = 当时可以用：{ $technique }。
review-show-step = 查看这一步
review-harder = 填出下一个数字还需要：{ $technique }。
review-standing = 当时{ $cell }错填着{ $digit }。
review-hidden-step = 它遮住了下一步：{ $technique }。
review-without-slips = 按去掉错误数字后的盘面推理
review-slip-words = { $cell }的{ $digit }填错了。
review-timeline = 时间轴
review-move = 第{ $n }步，共{ $m }步，已用时{ $time }
review-earlier = 上一步
review-later = 下一步
