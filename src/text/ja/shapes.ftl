## Names

name-region = { $number ->
    [1] 左上
    [2] 中央上
    [3] 右上
    [4] 左中央
   *[5] 中央
    [6] 右中央
    [7] 左下
    [8] 中央下
    [9] 右下
}領域
name-region-short = 第{ $number }領域
name-diagonal = { $number ->
    [1] 右下がり
   *[2] 右上がり
}の対角線
name-window = { $number ->
    [1] 左上
    [3] 右上
    [7] 左下
   *[9] 右下
}の窓
name-window-short = 第{ $number }の窓
square-cage = 第{ $number }ケージ、{ $count }マス
square-cage-total = { square-cage }、合計{ $total }

## Regions in place of boxes

read-box-with-regions = 領域を読み上げる
legend-in-box-with-regions = 領域側
sue-de-coq-spare-with-regions = 残る{ $digits }も、{ $here }の中で重複できません。これはライン側と領域側の両方の数字とみなします。
sue-de-coq-twice-with-regions = { $digits }は、ラインで1回、領域で1回の計2回数えます。
sue-de-coq-used-with-regions = ライン側の数字はラインの残りに、領域側の数字は領域の残りに入りません。

## Squares that see each other through any shape

hint-named-with-shapes = { $idea ->
    [hidden-single] どこかのラインや領域に、入るマスが1つしかない数字があります。見つけられますか？
    [locked-candidates] 2つのラインや領域が重なる部分にしか入らない数字があります。見つけられますか？
    [single-digit] ある数字の入る場所が少ないラインや領域が、つながっています。見つけられますか？
   *[other] { hint-named }
}
naked-seen = { $here }に{ $digits }を入れると、そこから見える数字と重複してしまいます。
sees-all-with-shapes = { $count ->
    [1] そのマス
    [2] 両方のマス
   *[other] そのすべて
}が見えるマスに、{ $digits }が入ることはありません。
where-colouring-with-shapes = { $here }から始めて、{ $digit }の入る場所が2つだけのところをたどりましょう。
fish-fin-true-with-shapes = { $count ->
    [1] ヒレ
   *[other] ヒレのどれか
}が{ $digit }なら、そこから見える{ $here }に{ $digit }は入りません。
colour-trap-with-shapes = どちらの種類の印も見えるマスに、{ $digit }は入りません。
chain-seen-with-shapes = すると、数字が重複するので、{ $here }に{ $digit }は入りません。
loop-digit-with-shapes = どちらの場合も、{ $here }が{ $digit }です。{ $count ->
    [2] その両方
   *[other] そのすべて
}が見えるマスに、{ $digit }は入りません。

## The techniques that shapes bring

hint-named-shape = { $technique ->
    [crossover] 対角線上で場所が少ない数字があり、そのすべてが見えるマスがあります。
    [hidden-window] 窓の外に散らばる9マスにも、数字が1つずつ入ります。
   *[leftovers] いくつかの並びと領域が、数マスを除いて重なっています。
}見つけられますか？
family-shapes = 形
technique-crossover = クロスオーバー
technique-hidden-window = 隠れた窓
technique-leftovers = はみ出しの法則
where-hidden-window = 隠れた窓である{ $cells }を見ましょう。すでにある数字や、1か所にしか入らない数字はどれですか？
where-leftovers = { $lines }と、ほぼその中にある領域を見ましょう。余るマスとはみ出すマスはどこですか？
window-lines = { $lines }には各数字が3つずつ入り、そのうち2つはそこにある2つの窓に入ります。
window-lines-hidden = { $lines }には各数字が3つずつ入り、そのうち2つは今の2つの隠れた窓に入ります。
window-left = すると、{ $cells }には各数字が1つずつ残ります。これを隠れた窓と呼びます。
window-one-place = この隠れた窓で{ $digit }が入る場所は1つだけです。
window-has = この隠れた窓には、すでに{ $digit }があります。
coloured-area = 色のついた範囲
leftovers-compare = { $lines }と{ $regions }を比べます。並びと領域の数が同じなので、入る数字も同じです。
leftovers-match = 違うのは{ $cells }だけです。よって、余る側とはみ出す側には同じ数字が入ります。
leftovers-lack = 一方の{ $cells }に{ $digits }は入りません。
leftovers-other = すると、もう一方にも入りません。
