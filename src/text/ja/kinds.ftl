## Kinds

kinds = パズルの種類
kind-classic = クラシック
kind-killer = キラー
kind-jigsaw = ジグソー
kind-diagonal = 対角線
kind-windoku = ウィンドク
kind-6x6 = 6×6
kind-4x4 = 4×4
killer-easy-summary = ケージの合計と45の法則
killer-normal-summary = ケージの組み合わせ
killer-medium-summary = ケージに必ず入る数字
killer-hard-summary = 大きなケージと長い計算
killer-expert-summary = ケージどうしの関係
killer-evil-summary = パターンとチェーン

## Their rules

rules = ルール
rules-read = わかりました
rule-boxes = どの行・列・ブロックにも、1から{ $size }の数字が1つずつ入ります。
rule-regions = どの行・列・領域にも、1から{ $size }の数字が1つずつ入ります。領域とは太線で囲まれた形のことです。
rule-diagonals = 印のついた対角線にも1つずつ入ります。
rule-windows = 色のついた窓にも、それぞれ1つずつ入ります。
rule-cages = 点線で囲まれたマスの集まりがケージです。ケージの中に同じ数字は入りません。
rule-totals = ケージの数字を足すと、角にある小さな数になります。
rule-house-total = どの行も列も合計は{ $total }になることを覚えておくと役立ちます。

## A Killer's sums

show-sums = ケージの合計を表示
show-sums-detail = キラーで、選んだケージの組み合わせと、選んだマスの合計を表示します
sums = 合計
colours = 色
sums-in = / { $count }マス
sums-left = ケージの空き{ $count }マスで{ $total }を作る組み合わせ
sums-strike = { $digits }を消す
sums-selected = この{ $count }マスの合計は{ $total }です。
said-struck = { $digits }を消しました
said-unstruck = { $digits }を戻しました
clash-repeat = このケージで{ $digit }が重複しています。
clash-total = このケージの合計が{ $total }ではなく{ $sum }です。
clash-out-of-reach = この数字では、ケージの合計は{ $total }になりません。
