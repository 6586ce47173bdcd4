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
