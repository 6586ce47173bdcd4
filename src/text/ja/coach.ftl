## Hints

hint-warning-title = ベストタイムに残りません
hint-warning = ヒントやチェックを使うと「補助あり」になります。統計には入りますが、ベストタイムの対象外です。
hint-warning-accept = 続ける
not-now = やめる
hint-named = { $idea ->
    [naked-single] 入る数字が1つしかないマスがあります。
    [hidden-single] どこかの行・列・ブロックに、入るマスが1つしかない数字があります。
    [locked-candidates] ブロックと行や列が交わる部分にしか入らない数字があります。
    [subsets] いくつかのマスと、同じ個数の数字が組になっています。
    [fish] ある数字の入る場所が、複数の行と列にわたってそろっています。
    [wings] 候補の少ないマスの組がどう決まっても、消せる数字があります。
    [single-digit] ある数字の入る場所が少ない行・列・ブロックが、つながっています。
    [chains] 「これでなければ、あれ」とたどると、わかることがあります。
    [uniqueness] 入れると解が2つできてしまう候補があります。
    [almost-locked-sets] 数字の余裕がほとんどないマスの組が、互いを制限しています。
   *[other] 頭の中で試すと、ルールに反してしまう候補があります。
}見つけられますか？
hint-repeated = この手は前にも見ましたが、消せるメモがまだ盤面に残っています。
hint-hidden = 入れた数字は正解ですが、このパターンを隠してしまうものは図から省いています。
hint-where = どこ？
hint-why = なぜ？
hint-not-your-notes = 自分のメモではなく、ヒントの候補です
hint-skip = 結論を見る
hint-remove = メモから消す
hint-pencil = 残る候補をメモする
hint-write = では、{ $digit }を入れましょう。
hint-strike = 斜線のメモを消しましょう。
hint-ruled-out = 斜線の候補は入りません。
hint-learn = 学ぶ
got-it = OK
show-me = 教えて
check-clean-title = ミスなし
check-clean = ここまでの数字はすべて正解です。
mistake-title = ミスがあります
mistake = このままではクリアできません。どこがミスかわかりますか？
mistake-first = 最初のミス
mistake-shown = { $time }の時点で、{ $cell }に{ $digit }を入れました。
mistake-imported = { $cell }の{ $digit }は最初から入っていましたが、間違いです。
mistake-count = { $count ->
    [1] ミスはこれだけです。
   *[other] ミスは全部で{ $count }個です。
}
mistake-cost = { $count ->
    [0] 戻っても正しい数字は消えません。
   *[other] 戻ると正しい数字も{ $count }個消えます。
}
mistake-go-back = そこまで戻る
mistake-remove = ミスを消す
erased-title = メモが足りません
erased = まだ入る可能性のある候補を消しています。
erased-shown = { $cell }をもう一度見てみましょう。消せる根拠のないメモを消しています。

## Learn

weak-spots = 苦手な局面
weak-spots-next = 次の出題は{ $date }
weak-spots-in-minutes = 次の出題は{ $minutes }分後
weak-spots-in-hours = 次の出題は{ $hours }時間後
weak-spots-due = 復習できる局面が{ $count }個あります
weak-spots-done = 今は復習する局面がありません。
weak-spot-missed = この局面はまたすぐ出題されます
known = 知っている解法だけで
known-help = 習得した解法にはチェックが入っています。自由に変更できます。選んだ解法だけで解ける問題を作ります。
known-seen = 実戦で見つけています
known-always = 常に含まれます
known-play = 問題を作る
known-easier = { $missing }の問題は見つかりませんでした。この問題では{ $hardest }を使います。
spotting-time = およそ{ $time }で見つけています
lesson-idea = 考え方
lesson-page-example = 例
lesson-page-try = 試す
lesson-puzzle = 実戦で試す
lesson-find = { $technique }を探そう
lesson-ask-place = { $technique }を探しましょう。マスをタップして、そこに入る数字を選びます。
lesson-ask-strike = { $technique }を探しましょう。マスをタップして、そこから消せる候補を選びます。
lesson-held = { $digit }を選択中です。入れるマスをタップしましょう。もう一度{ $digit }を押すと解除します。
lesson-by-candidates = 小さい数字は、各マスにまだ入る候補です。これまでの手で消えた候補もあるので、小さい数字を見て探しましょう。
wrong-filled = そのマスはもう埋まっています。空きマスをタップしてください。
wrong-no-candidate = { $cell }に候補{ $digit }はありません。表示されている候補から選んでください。
wrong-clash = その{ $digit }は、{ $other }の{ $digit }と重複します。もう一度探しましょう。
wrong-several-fit = 行・列・ブロックを見ても、まだ{ $digits }が入ります。入る数字が1つだけのマスを探しましょう。
wrong-not-naked = { $digit }で合っていますが、裸のシングルではありません。行・列・ブロックからは{ $digits }が残ります。
wrong-other-places = そのマスの行にも列にもブロックにも、{ $digit }の入る場所がほかにあります。もう一度探しましょう。
wrong-digit = { $cell }が{ $digit }に決まる根拠はなく、正解でもありません。もう一度探しましょう。
wrong-technique = たしかに{ $cell }は{ $digit }ですが、それは別の解法でわかることです。{ $technique }を探しましょう。
wrong-struck-answer = { $cell }の{ $digit }は正解の数字なので、消せません。もう一度探しましょう。
wrong-not-removed = { $id ->
    [pointing] 候補{ $digit }がすべてそのマスと同じ行や列に並ぶブロックは、ほかにありません。
    [claiming] 候補{ $digit }がすべてそのマスのブロックに収まる行や列は、ほかにありません。
    [naked-pair] 同じ行・列・ブロックのほかのマスに、{ $digit }を使い切る二国同盟はありません。
    [hidden-pair] { $digit }以外に、そのマスともう1マスにしか入らない2つの数字はありません。
    [naked-triple] 同じ行・列・ブロックのほかのマスに、{ $digit }を使い切る三国同盟はありません。
    [x-wing] そのマスの{ $digit }を消せるX-Wingはありません。消せるのは2本の行か列の残りのマスです。
   *[other] たしかに{ $cell }は{ $digit }ではありませんが、{ $technique }では示せません。
}もう一度探しましょう。
lesson-right = 正解（{ $time }）
lesson-right-at-last = 正解（ミスあり）
lesson-right-with-help = 正解（ヒントあり）
lesson-another = もう1問

## The introduction

tour = 遊び方
tour-back = 前へ
tour-lines-title = 行と列
tour-lines = 横の「行」にも縦の「列」にも、1から9が1つずつ入るように、空きマスをすべて埋めます。
tour-boxes-title = ブロック
tour-boxes = 色の付いた部分のような太線の囲みが「ブロック」で、9つあります。ここにも1から9が1つずつ入ります。ルールはこれだけです。
tour-place = 色の付いたブロックに足りない数字は1つだけです。空きマスをタップして、下からその数字を選びましょう。
tour-clash = 正解です！次は、わざと間違えてみましょう。枠で囲んだマスに{ $digit }を入れてください。
tour-erase = 1つの行に{ $digit }は2つ入れられません。重複すると、両方が赤くなります。「消す」をタップしましょう。
tour-notes = 枠で囲んだマスは{ $first }か{ $second }です。マスをタップし、「メモ」をオンにして、両方を書き込みましょう。
tour-hint = メモには、入りそうな数字を残せます。行き詰まったら「ヒント」をタップして、案内に従いましょう。さっそくどうぞ。
tour-stray = おしい！「消す」をタップして、もう一度やってみましょう。
tour-stray-note = メモではなく、大きい数字が入りました。「消す」をタップしてから、「メモ」をオンにしましょう。
tour-also-right = それも正解です。次は、色の付いたブロックの空きマスを埋めましょう。
tour-done-title = 準備ができました
tour-done = どの問題も解は1つで、勘に頼らず解けます。いちばんやさしいのは「入門」です。難しい解法は「学ぶ」のレッスンでどうぞ。
tour-play = 入門を解く

## Review

review = 見直し
review-title = 見直し · { $game }
play-again = 解き直す
review-slips = { $count ->
    [0] ミスなし
   *[other] ミス{ $count }回
}
review-stalls = { $count ->
    [0] 長考なし
   *[other] 長考{ $count }回
}
review-help = タイムラインをドラッグすると、ゲームの流れをたどれます。
review-stall = 長考 { $time }
review-slip = ミス
review-at = { $time }時点
review-open-step = このとき、{ $technique }が使えました。
review-show-step = その手を見る
review-harder = 次の数字を決めるには、{ $technique }も必要でした。
review-standing = { $cell }に誤った{ $digit }が入っていました。
review-hidden-step = そのため、次の手（{ $technique }）が隠れていました。
review-without-slips = ミスの数字を除いて考えています
review-slip-words = { $cell }の{ $digit }はミスです。
review-timeline = タイムライン
review-move = 全{ $m }手中{ $n }手目、{ $time }時点
review-earlier = 前の手
review-later = 次の手
