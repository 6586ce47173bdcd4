## Reading a puzzle from a picture.

scan-no-grid = この画像にナンプレが見つかりません。盤面全体が大きく、はっきり写った画像でお試しください。
scan-bad-corners = その位置では盤面を囲めません。問題の4つの角に1つずつ合わせてください。
scan-unknown-format = JPEG、PNG、WebPの画像ではありません。いずれかの形式で保存して、もう一度お試しください。
scan-damaged = この画像は壊れているか、一部が欠けています。
scan-file-too-large = ファイルが{ $limit } MBを超えています。小さくしてお試しください。
scan-too-many-pixels = 画像の画素数が多すぎます。縮小してお試しください。
scan-unsure = 次のマスを画像と見比べてください：{ $squares }

## Getting a picture.

scan-title = 問題をスキャン
scan-camera = 写真を撮る
scan-camera-detail = 解きかけの紙面でもOK
scan-gallery = 画像を選ぶ
scan-gallery-detail = 写真やスクリーンショット
scan-paste = 画像を貼り付ける
scan-nothing-to-paste = コピーした画像を読み取れませんでした。
scan-private = 画像はこの端末内で読み取り、保存しません。
scan-waiting = 画像を待っています…
scan-reading = 画像を読み取っています…
scan-resume = スキャンの確認を続ける
scan-kept = スキャンは「{ own-puzzle }」に残っています。
scan-replace = スキャンを置き換える
scan-replace-question = 前のスキャンをまだプレイしていません。新しいスキャンに置き換えると、前のスキャンと修正した内容は消えます。
scan-discard-question = 読み取った数字と修正した内容が消えます。

## Checking what was read.

check-title = スキャンの確認
check-piece = 画像の{ $row }行{ $column }列
check-ask-given = 問題の数字の{ $digit }ですか？
check-ask-own = 自分で書いた{ $digit }ですか？
check-ask-empty = 空きマスですか？
check-ask-notes = メモだけのマスですか？
check-given = 問題の数字の{ $digit }
check-own = 自分で書いた{ $digit }
check-empty = 空きマス
check-notes = メモのみ
check-unsure = 要確認のマスが{ $count }個あります。
check-ready = 解は1つ、難易度は{ $level }です。マスをタップすると画像と見比べられます。
check-clash = 赤い数字が重複しています。読み違いは直してください。自分のミスは残せます。
check-solved = この問題はクリア済みで、数字はすべて正解です。
check-several = 解が複数あります。問題の数字が抜けているか、自分の数字として読み取られています。
check-no-solution = 解がありません。読み取りミスがあるか、自分の数字が問題の数字として読み取られています。
check-change = 変更
check-make-own = 自分の数字
check-make-given = 問題の数字
check-yes = はい
check-which = どの数字ですか？
check-which-notes = 数字をタップして、メモを付けたり消したりします。
check-play = 解く
check-corners = 角を動かす
check-wrong-grid = 盤面が違うときは角を動かす

## Showing where the grid is, on the whole picture.

corners-title = 盤面の位置を指定
corners-help = 丸をドラッグして、問題の4つの角に合わせてください。
corners-no-grid = ナンプレが見つかりません。写っている場合は、丸をドラッグして4つの角に合わせてください。
corners-picture = 選んだ画像
corners-corner = 4つの角の{ $number }番目。矢印キーで動かせます。
corners-retake = 撮り直す
corners-another = 別の画像
corners-read = 読み取る
