## Reading puzzles of other kinds. Each is a cause, as in formats.ftl.

read-other-rule = Ahopが対応していないルールがあります：{ $rule ->
    [thermometer] サーモ（温度計）
    [arrow] アロー（矢印）
    [difference] 白丸
    [ratio] 黒丸
    [xv] XV
    [renban] 連番線
    [whispers] ウィスパー線
    [palindrome] 回文
    [betweenline] ビトウィーン線
    [antiknight] アンチナイト
    [antiking] アンチキング
    [nonconsecutive] ノンコンセキュティブ
    [disjointgroups] ディスジョイント
    [sandwichsum] サンドイッチ
    [littlekillersum] リトルキラー
    [odd] 奇数マス
    [even] 偶数マス
    [quadruple] クアドラプル
    [fogofwar] フォグ（霧）
    [givenpencilmarks] 最初から書かれた候補
    [cagelabel] 合計以外のケージの条件
   *[other] 「{ $rule }」
}
read-size = 盤面が{ $size }×{ $size }です。Ahopで遊べるのは{ $min }×{ $min }から{ $max }×{ $max }までです。
read-drawings = 盤面に線・図形・文字・色が描かれています。Ahopが対応していないルールを表している可能性があります。
read-regions = 盤面が領域に正しく分かれていません。どの領域も、1行と同じ数のマスが必要です。
read-extra-region = マスの数が1行と違う追加の領域があります。
read-too-many-regions = 追加の領域が多すぎて、Ahopでは遊べません。
read-cages = 2つのケージが重なっているか、数字の種類より多くのマスを持つケージがあります。
read-cage-total = { $row }行{ $column }列から始まるケージは、合計を{ $total }にできません。
read-grand-total = ケージの合計をすべて足すと、{ $expected }ではなく{ $found }になります。どれかが間違っています。
read-short-link = 短縮リンクには問題が入っておらず、Ahopはネットから何も取得しません。問題全体が入った長いリンクを送ってもらってください。
read-other-link = Ahopでは読めない形式のSudokuPadリンクです。この問題のf-puzzlesリンクを送ってもらってください。
read-damaged-code = 問題のコードが途中で切れているか、書き換えられています。全体をもう一度コピーしてください。
read-code-too-large = このリンクまたはコードは問題1つ分よりはるかに大きいため、開きませんでした。
