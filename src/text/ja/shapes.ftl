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
