## The player's own puzzles

import-file = ファイルを開く
import-file-detail = 1問でも複数でも、問題集として保存
import-type = 手で入力する
import-type-detail = 新聞や本の問題を
import-paste = 問題やリンクを貼り付ける
import-paste-example = 81マス分（空きマスは「.」か「0」）
import-paste-button = 貼り付け
import-nothing-to-paste = コピーしたテキストを読み取れませんでした。入力欄に直接貼り付けてください。
import-read = 読み込む
import-failed = この問題はプレイできません
import-solved = この盤面はすべて埋まっていて、解くマスがありません。
import-found = { $count }件見つかりました
import-untitled = 第{ $number }問
page-earlier = 前のページ
page-later = 次のページ
page-number = ページ
editor-resume = 入力を続ける
editor-count = 問題の数字{ $givens }個・自分{ $own }個
editor-help = 問題の数字を1行ずつ入力します。空きマスを飛ばすには、次に数字があるマスをタップします。
editor-keep-going = 続けて入力しましょう。マスをタップすると移動できます。自分で書いた数字は、キーの長押しで入ります。
editor-last-row = まだ解が複数あります。入力を続けてください。これで全部なら、入力もれか入力ミスがあります。
editor-needs-givens = 問題の数字がまだ足りません。「自分」をオフにして、続きを入力してください。
editor-no-solution = 解がありません。
editor-suspects = { $count ->
    [1] 解がありません。点線のマスが違うようです。元の問題と見比べてください。
   *[other] 解がありません。点線の{ $count }マスのどれかが違うようです。元の問題と見比べてください。
}
editor-no-suspects = 解がありません。数字がずれていたら、ずれ始めのマスをタップして「挿入」か「削除」で直しましょう。
editor-suspect = 点線、入力ミスか読み取りミスの可能性あり
editor-ready = 解はちょうど1つで、難易度は{ $level }です。
editor-ready-givens = 解は1つ、難易度は{ $level }です。書いた数字は「自分」で追加できます。
editor-ready-own = 解は1つ、難易度は{ $level }です。自分の数字は、正誤を問わずすべて入れてください。
editor-own = 自分
editor-own-written = { $square }、自分の数字
editor-blank = 空き
editor-insert = 挿入
editor-inserted = マスを挿入しました。以降の数字を後ろにずらしました。
editor-fell-off = 最後の{ $digit }がはみ出して消えました。
editor-delete = 削除
editor-deleted = マスを削除しました。以降の数字を前に詰めました。
editor-hint = ヒントへ
editor-clear = 全消去
editor-cleared = 盤面を空にしました。
clear-question = 入力した数字と描いた形がすべて消えます。
editor-slipped = 解がありません。{ $row }行目のずれを「挿入」か「削除」で直しましょう。
editor-at-end = 最後のマスです。直すマスをタップしてください。
import-restore = このファイルから復元
import-restore-question = Ahopから書き出したファイルで、ゲーム、記録、設定が入っています。復元すると今のデータに追加し、記録は良いほうを残します。

## Drawing cages and regions

sketch-cages = ケージ
sketch-regions = 領域
sketch-join = まとめる
sketch-zero = ゼロ
sketch-cage-help = ケージのマスをなぞってから、合計を入力します。
sketch-total = このケージの合計を入力してください。
sketch-no-total = { $row }行{ $column }列のケージに、まだ合計がありません。
sketch-impossible = { $row }行{ $column }列のケージは、合計を{ $total }にできません。
sketch-grand-total = 合計を全部足すと{ $expected }ではなく{ $found }です。元の問題と見比べてください。
sketch-cages-left = ケージのないマスは残り{ $count }。ここまでの合計は405のうち{ $found }です。
sketch-region-help = 領域の9マスをなぞります。マスを足すには、領域の中からなぞり始めます。
sketch-region-short = { $row }行{ $column }列の領域は9マス中{ $count }マスです。中から続けてなぞってください。
sketch-regions-done = 9つの領域のうち{ $count }つを描きました。最後の1つは自動で決まります。
sketch-done = すべてのマスが決まりました。印刷された数字は「{ $tool }」をオフにして入力します。
sketch-ready = 解は1つ、難易度は{ $level }です。
sketch-no-solution = 解がありません。形と数字を元の問題と見比べてください。
sketch-too-large = { $limit }マスを超えてしまいます。
sketch-joined = { $count }マスをまとめました。
sketch-totalled = { $count }マス、合計{ $total }。
sketch-erased = 消しました。
keys-sketch = ケージや領域の入力を切り替える
keys-join = マスを選んでからまとめる
