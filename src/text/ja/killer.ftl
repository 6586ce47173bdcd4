## Names

family-cages = ケージ
family-innies = 45の法則
technique-last-in-cage = ケージの残り1マス
technique-rule-of-45 = 45の法則
technique-one-combination = 唯一の組み合わせ
technique-rule-of-45-across-houses = 広い45の法則
technique-cage-combinations = ケージの組み合わせ
technique-cage-subset = ケージの同盟
technique-needed-digit = 必須の数字
technique-cage-overlap = ケージの重なり
technique-two-innies = 2マスのイン・アウト
technique-large-cage = 大きなケージ
technique-cage-arrangements = 組み合わせの並べ方
technique-many-innies = 複数のイン・アウト
technique-conflicting-combinations = 組み合わせの衝突
technique-killer-pair = キラーペア
technique-killer-triple = キラートリプル
technique-innies-less-outies = インとアウトの差

## A hint’s first stage

hint-named-killer = { $technique ->
    [last-in-cage] 空きマスが1つだけのケージがあります。
    [rule-of-45] いくつかのケージが、空きマス1つの差で行・列・ブロックを覆っています。
    [one-combination] 合計の作り方が1通りしかないケージがあります。
    [rule-of-45-across-houses] いくつかのケージが、空きマス1つの差で複数の行・列・ブロックを覆っています。
    [cage-combinations] ケージの合計を作るのに使えない候補があります。
    [cage-subset] 使う数字の決まったケージが、1つの行・列・ブロックに収まっています。
    [needed-digit] ある数字なしでは合計を作れないケージがあります。
    [cage-overlap] ある行・列・ブロックで、数字の入る場所が1つのケージの中にしかありません。
    [two-innies] 45の法則で、空きマス2つの合計がわかります。
    [large-cage] 合計の作り方が残り少ない、大きなケージがあります。
    [cage-arrangements] ケージの合計には合うのに、あるマスには置けない数字があります。
    [many-innies] 45の法則で、空きマス3つか4つの合計がわかります。
    [conflicting-combinations] ある組み合わせを使うと、近くのケージやマスに入る数字がなくなります。
    [innies-less-outies] 45の法則で、いくつかのマスの差がわかります。
   *[other] 同じ行・列・ブロックのケージが、同じ数字を取り合っています。
}見つけられますか？

## Where to look

where-rule-of-45 = { $area }にあるケージの合計を足してみましょう。余るマスやはみ出すマスはどこですか？
where-cage-total = { $here }のケージを見ましょう。合計にするには何が入りますか？
where-combinations = { $here }のケージを見ましょう。実際に合計を作れる候補はどれですか？
where-needed = { $here }のケージを見ましょう。どの組み合わせにも入る数字はどれですか？
where-overlap = { $house }で、{ $here }のケージにしか入らない数字を探しましょう。
where-conflict = { $here }のケージで組み合わせを1つずつ試し、周りに何が残るか見ましょう。
where-killer-subset = { $house }で、同じ{ count-word }つの数字のどれかを必ず使うケージやマスを{ count-word }つ探しましょう。

## Where a total comes from

cage-total = { $count ->
    [1] { $here }は1マスだけのケージです
   *[other] { $here }のケージは、合計が{ $total }です
}。
cage-left = ケージの合計から入っている数字を引くと、{ $here }には{ $total }が残ります。
houses-total = { $area }に注目します。{ $count ->
    [1] どの数字も1回ずつ入るので、合計は{ $total }です
   *[other] 合計{ $each }の数字ひとそろいが、{ count-word }組入ります
}。
cages-fall-short = 色のついたケージは、その範囲のうち{ $here }以外をすべて埋めています。
cages-stick-out = 色のついたケージはその範囲を埋め、{ $here }だけがはみ出しています。
cages-fall-short-and-stick-out = 色のついたケージは、{ $here }を除けばその範囲と同じです。足りないマスは足し、はみ出すマスは引きます。
cages-come-to = ケージの合計は全部で{ $total }です。
so-total = よって、{ $here }の合計は{ $total }です。
so-sides-equal = よって、足りない空きマスと、はみ出す空きマスの合計は同じです。
so-more-inside = よって、足りない空きマスの合計は、はみ出す空きマスより{ $total }大きくなります。
so-more-outside = よって、はみ出す空きマスの合計は、足りない空きマスより{ $total }大きくなります。

## Combinations

one-combination = 異なる{ count-word }つの数字で{ $total }を作る方法は1通りだけです。
one-combination-left = ケージの数字を重複させずに{ count-word }つの数字で{ $total }を作る方法は1通りだけです。
no-other-digit = ほかの数字はこのケージに入りません。
combinations = 同じ数字は使えません。{ count-word }つの数字で{ $total }になる組み合わせは、これですべてです。
combinations-lacking = { $here }に{ $digits }が入ることはないので、それを使う組み合わせを消します。
combinations-unfit = { $here }には{ $digits }しか入らないので、どれも含まない組み合わせを消します。
in-no-combination = 残る組み合わせに{ $digits }が入ることはありません。
in-every-combination = 可能な組み合わせはどれも{ $digit }を含むので、印の場所のどれかは{ $digit }です。
needed-one-place = その場所は1つだけです。
needed-seen = その場所すべてが見えるマスに{ $digit }は入りません。
overlap = { $house }で{ $digits }が入るのは、その合計に含まれる{ $here }だけです。
overlap-needs = よって、組み合わせには{ $digits }が必要です。ほかは消します。
overlap-repeat = 同じ合計のほかのマスに{ $digits }が入ることはありません。
conflict-square = { $digits }の組み合わせでは{ $here }に入る数字がなくなるので、消します。
conflict-other-cage = 近くの{ $here }は、ケージのために{ $total }が必要です。候補に合う組み合わせはこれだけです。
conflict-cage = { $digits }の組み合わせは、そのどれからも数字を奪うので、消します。
cage-needs-one = 候補に合う組み合わせは、どれも{ $digits }を含みます。
square-needs-one = そして、{ $here }は{ $digits }です。
killer-subset = { $house }に1つずつしかない{ $digits }を、{ count-word }か所が必要としています。
killer-subset-used = それらの数字は、そこで使い切られます。

## Arrangements

others-at-least = { $count ->
    [1] もう一方のマスは
   *[other] ほかのマスの合計は
}{ $total }以上なので、{ $here }は{ $bound }以下です。
others-at-most = { $count ->
    [1] もう一方のマスは
   *[other] ほかのマスの合計は
}{ $total }以下なので、{ $here }は{ $bound }以上です。
balance-at-most = 印の数字のとき{ $here }は最も大きくなるので、{ $bound }以下です。
balance-at-least = 印の数字のとき{ $here }は最も小さくなるので、{ $bound }以上です。
misfit = { $here }が{ $digit }だと、{ $count ->
    [1] もう一方は{ $total }になりますが、それは入りません
   *[other] ほかのマスで{ $total }を作ることになりますが、残る候補では作れません
}。
misfit-twice = { $here }が{ $digit }だと、もう一方も{ $digit }になりますが、それはできません。
misfit-balance = { $here }が{ $digit }だと、ほかのマスのどの候補でもその差になりません。

## Cages in other steps

naked-caged = { $here }のケージには、すでに{ $digits }があります。
forcing-cage = { $here }のケージの合計はこうです。
forcing-rule-of-45 = 45の法則から、{ $here }はこうなります。
forcing-total-rules-out = 点線の候補を使うと成り立ちません。
forcing-total-missed = もう成り立ちません。これは矛盾です。
