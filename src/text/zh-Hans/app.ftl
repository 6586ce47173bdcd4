app-name = 数独
app-title = Ahop数独
app-description = 难度名副其实、提示教你思路的数独
load-failed = 无法加载Ahop，请检查网络。
load-again = 重试
tab-play = 游戏
tab-learn = 学习
tab-records = 战绩
tab-settings = 设置
back = 返回
next = 继续
close = 关闭
cancel = 取消
play = 开始
carry-on = 继续
share = 分享
length-of-time = { $minutes ->
    [0] { $seconds ->
        [0] 不到1秒
       *[other] { $seconds }秒
    }
   *[other] { $minutes }分{ $seconds }秒
}
waiting = 正在处理…
search-failed = 没能完成，请重试。
shared-copied = 已复制，可以粘贴了。
shared-failed = 无法分享或复制。
file-unreadable = 无法读取文件。

today-title = 今日数独 · { $date }
today-headline = 普通难度，人人同题
today-result = 成绩
next-board = { $hours ->
    [0] { $minutes }分钟后更新
   *[other] { $hours }小时{ $minutes }分钟后更新
}
streak = { $days ->
    [0] 尚未连续打卡
   *[other] 连续打卡{ $days }天
}
streak-at-risk = 完成昨天的题目，保住{ $days }天连续打卡
continue = 继续
record-is = 最佳用时{ $time }
record-none = 暂无最佳用时
evil-kind = 地狱难度所需技巧
evil-any = 不限
evil-patterns = 结构
evil-chains = 链
welcome = 第一次玩？
welcome-skip = 跳过
welcome-tour = 看看玩法
own-puzzle = 我的题目
own-puzzle-detail = 扫描、输入或打开题目；我的题集

unfinished = 未完成的对局
unfinished-count = 全部未完成的对局（{ $count }）
unfinished-detail = 已用时{ $time } · { $date } { $clock }开始
replace-question = 这个难度还有一局没完成，已用时{ $time }。新题目会取代它。
replace = 新题目
discard = 放弃
discard-game = 放弃{ $game }
discard-question = “{ $game }”已用时{ $time }。要放弃这一局及其笔记吗？
discarded = 已放弃“{ $game }”。
discarded-games = 已放弃的对局：点按可继续
origin-daily = 每日数独 · { $date }
origin-import = { $level } · 我的题目
origin-practice = { $level } · 专项训练
origin-replay = { $level } · 重玩
solved-before = 这道题你首次用时{ $time }，本局是重玩。

pause = 暂停
unpause = 结束暂停
paused = 已暂停
menu = 更多
needs = 需要
needs-title = 本题所需技巧
needs-help = 每次都走最简单的一步，用这些技巧就能解完。点选一个可查看讲解。
undo = 撤销
redo = 重做
erase = 擦除
notes = 笔记
auto = 自动
hint = 提示
centre-marks = 居中
colour = { $colour ->
    [green] 绿色
    [orange] 橙色
    [purple] 紫色
   *[teal] 青色
}
fill-notes = 填入全部候选数
check = 检查错误
full-with-clash = 盘面已填满，但红色的数字有冲突。
digit-in-hand = 已拿起{ $digit }，点格子即可填入。
note-in-hand = 已拿起{ $digit }，点格子即可记笔记。
put-down = 放下
marking-wrong = 已开启标错，填入数字后本局算作有辅助。
turn-off = 关闭
marked-wrong = 已标出填错的数字，本局算作有辅助。
bookmark-set = 为当前局面加书签
bookmark-return = 回到书签
bookmark-done = 已加书签，可从“更多”回到这里。
restart = 重新开始
restart-question = 这会清空你填的数字和笔记。计时不会停止，点“撤销”可以找回。
share-puzzle = 分享题目
share-position = 分享当前局面

board = 数独盘面
square = 第{ $row }行，第{ $column }列，{ $content }
square-empty = 空
square-given = 已知数
square-clashes = 有冲突
square-wrong = 错误
square-notes = 笔记{ $digits }
square-centre = 居中标记{ $digits }
square-in-hint = 已高亮
pad = 数字
pad-key = { $count ->
    [0] { $digit }，已填完
   *[other] { $digit }，还剩{ $count }个
}
read-row = 朗读本行
read-column = 朗读本列
read-box = 朗读本宫
read-nothing = 请先选一格。
said-undone = 已撤销
said-redone = 已重做
said-noted = 已添加笔记{ $digit }
said-unnoted = 已删除笔记{ $digit }
said-uncoloured = 已清除颜色
said-squares = 已更改{ $count }格
said-clash = 与{ $cell }冲突

solved = 已完成
solved-in = 完成，用时{ $time }
next-puzzle = 下一题
record-first = 你在这个难度的首个纪录
record-new = 新纪录，快了{ $time }
usual-faster = 比平时快{ $time }
usual-same = 和平时一样快
usual-slower = 比平时慢{ $time }
record-assisted = 有辅助，不计纪录
record-replay = 这是重玩，只计首次用时
assisted = 有辅助
daily-late = 补做
daily-shared = Ahop数独，{ $date }：完成，用时{ $time }

export = 导出全部数据
export-detail = 对局、战绩和进度，存为一个文件
export-saved = 已导出。
export-partial = 已导出，但存储出现故障，文件中可能缺少较早的对局。
export-failed = 无法保存导出文件。
restore = 从文件恢复
restore-detail = 与现有数据合并，保留更好的纪录
restore-done = { $games ->
    [0] 已恢复。文件中的对局这里都已经有了。
   *[other] 已恢复，新增{ $games }局。
}
restore-partial = { $games ->
    [0] 没有新增对局。
   *[other] 已恢复，新增{ $games }局。
}有{ $left_out }条数据不合理，已跳过。
restore-not-an-export = 这不是Ahop的导出文件。数据没有改动。
restore-newer = 该导出文件来自较新版本的Ahop，请先更新应用。数据没有改动。
restore-damaged = 该导出文件已损坏。数据没有改动。
restore-too-large = 文件过大，不可能是导出文件。数据没有改动。
restore-not-saved = 无法将导出的数据存入本设备。请腾出一些空间后重试。
storage-full = 存储空间已满，你的操作没有保存。可以继续玩，但请在关闭应用前腾出一些空间。
storage-refused = 本设备不允许Ahop保存。可以继续玩，但关闭应用后，新的操作会丢失。
storage-set-aside = 一个损坏的存档已被隔离。如有完好的副本，现已改用最近的一份。
storage-newer = 部分存档来自较新版本的Ahop，已原样保留。更新应用后即可使用。
saving-again = 现在可以正常保存了。
game-ended-elsewhere = 这一局已在另一个窗口中完成或放弃。
game-forked = 这一局也在另一个窗口中玩过，两份进度都已保留。
