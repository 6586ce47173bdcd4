## On paper

print-answers = 解答
print-scan = スキャンでヒント
print-new = 新しい問題を印刷
print-new-detail = 紙で解くためのPDF
print-game = この問題を印刷
print-collection = これらの問題を印刷
print-listed = 絞り込んだ問題を、元の番号のまま印刷します
print-limited = 第{ $first }問から第{ $last }問までのみ。1つのPDFには最大{ $limit }問が入ります。
print-from = 最初の番号
print-to = 最後の番号
print-none-in-range = 一覧に、その番号の範囲の問題はありません。
print-nothing = 一覧に印刷できる問題がありません。
print-level = 難易度
print-pages = ページ数
print-per-page = 1ページの問題数
print-paper = 用紙
print-progress = 自分の数字とメモも入れる
print-with-answers = 最後に解答を付ける
print-codes = 各問題にQRコードが付きます。スマートフォンでスキャンすると、その問題をAhopで開いてヒントを見られます。
print-no-han = PDFのフォントには、ほとんどの漢字がありません。ない文字を含むタイトルは印刷されません。
print-make = { $count ->
    [1] PDFを作成
   *[other] { $count }問のPDFを作成
}
print-saved = PDFができました。
print-failed = PDFを保存できませんでした。
