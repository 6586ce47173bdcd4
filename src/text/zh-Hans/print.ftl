print-answers = 答案
print-scan = 扫码看提示
print-new = 打印新题目
print-new-detail = 生成PDF，在纸上解题
print-game = 打印本题
print-collection = 打印这些题目
print-listed = 当前筛选出的题目，保留原题号
print-limited = 仅第{ $first }至{ $last }题。一份PDF最多{ $limit }题。
print-from = 起始题号
print-to = 结束题号
print-none-in-range = 列表中没有这个题号范围内的题目。
print-nothing = 列表中没有可打印的题目。
print-level = 难度
print-pages = 页数
print-per-page = 每页题数
print-paper = 纸张
print-progress = 包含我填的数字和笔记
print-with-answers = 末尾附答案
print-codes = 每道题都附有二维码。用手机扫码，即可在Ahop中打开该题并获取提示。
print-no-han = PDF的字体缺少大部分汉字。含有缺字的标题不会印出。
print-make = { $count ->
    [1] 生成PDF
   *[other] 生成PDF（{ $count }题）
}
print-saved = PDF已生成。
print-failed = 无法保存PDF。
