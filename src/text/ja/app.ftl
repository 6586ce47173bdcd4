## Everywhere

app-name = ナンプレ
app-title = Ahop ナンプレ
app-description = 難易度が正確で、ヒントで解き方が身につくナンプレ
load-failed = Ahopを読み込めませんでした。接続を確認してください。
load-again = 再試行
tab-play = プレイ
tab-learn = 学ぶ
tab-records = 記録
tab-settings = 設定
back = 戻る
next = 次へ
close = 閉じる
cancel = キャンセル
play = 解く
carry-on = 再開
share = 共有
length-of-time = { $minutes ->
    [0] { $seconds ->
        [0] 1秒未満
       *[other] { $seconds }秒
    }
   *[other] { $minutes }分{ $seconds }秒
}
waiting = 処理中…
search-failed = うまくいきませんでした。もう一度お試しください。
shared-copied = コピーしました。貼り付けて使えます。
shared-failed = 共有もコピーもできませんでした。
file-unreadable = ファイルを読み込めませんでした。

## Home

today-title = 今日の問題 · { $date }
today-headline = 中級・みんな同じ問題
today-result = 結果
next-board = { $hours ->
    [0] 次の問題まで{ $minutes }分
   *[other] 次の問題まで{ $hours }時間{ $minutes }分
}
streak = { $days ->
    [0] 連続記録なし
   *[other] { $days }日連続
}
streak-at-risk = 昨日の問題をクリアすれば、{ $days }日の連続記録が続きます
continue = 続きから
record-is = ベスト { $time }
record-none = ベストタイムなし
evil-kind = 鬼で使う解法
evil-any = すべて
evil-patterns = パターン
evil-chains = チェーン
welcome = はじめてですか？
welcome-skip = スキップ
welcome-tour = 遊び方を見る
own-puzzle = 手持ちの問題
own-puzzle-detail = スキャン、入力、ファイル、問題集

## Unfinished games

unfinished = 途中のゲーム
unfinished-count = 途中のゲーム一覧（{ $count }）
unfinished-detail = 経過時間 { $time } · { $date } { $clock }に開始
replace-question = この難易度には途中のゲームがあります（経過時間 { $time }）。新しい問題を始めると、そのゲームは破棄されます。
replace = 新しい問題
discard = 破棄
discard-game = { $game }を破棄
discard-question = 「{ $game }」（経過時間 { $time }）をメモごと破棄しますか？
discarded = 「{ $game }」を破棄しました。
discarded-games = 破棄したゲーム（タップで再開）
origin-daily = デイリー · { $date }
origin-import = { $level } · 手持ち
origin-practice = { $level } · 練習
origin-replay = { $level } · 解き直し
solved-before = この問題は初回に { $time } で解いたので、解き直しになります。

## Playing

pause = 一時停止
unpause = 一時停止を解除
paused = 一時停止中
menu = メニュー
needs = 解法
needs-title = この問題に必要な解法
needs-help = いちばんやさしい手を選んでいくと、これらの解法で解けます。タップするとレッスンが開きます。
undo = 戻す
redo = やり直す
erase = 消す
notes = メモ
auto = 自動
hint = ヒント
centre-marks = 中央
colour = { $colour ->
    [green] 緑
    [orange] オレンジ
    [purple] 紫
   *[teal] 青緑
}
fill-notes = 候補をすべてメモする
check = ミスをチェック
full-with-clash = すべて埋まりましたが、赤い数字が重複しています。
digit-in-hand = { $digit } を選択中。マスをタップすると入ります。
note-in-hand = { $digit } を選択中。マスをタップするとメモします。
put-down = 解除
marking-wrong = ミス表示がオンです。数字を入れると補助ありになります。
turn-off = オフ
marked-wrong = ミスを表示したので、このゲームは補助ありになりました。
bookmark-set = この局面にしおりをはさむ
bookmark-return = しおりの局面に戻る
bookmark-done = しおりをはさみました。メニューから戻れます。
restart = 最初から
restart-question = 入れた数字とメモをすべて消します。タイマーはそのまま進みます。消した内容は「戻す」で復活できます。
share-puzzle = 問題を共有
share-position = この局面を共有

## For screen readers

board = ナンプレの盤面
square = { $row }行{ $column }列、{ $content }
square-empty = 空き
square-given = 問題の数字
square-clashes = 重複
square-wrong = ミス
square-notes = メモ { $digits }
square-centre = 中央メモ { $digits }
square-in-hint = 強調表示
pad = 数字
pad-key = { $count ->
    [0] { $digit }、すべて入力済み
   *[other] { $digit }、残り{ $count }個
}
read-row = 行を読み上げる
read-column = 列を読み上げる
read-box = ブロックを読み上げる
read-nothing = 先にマスを選んでください。
said-undone = 元に戻しました
said-redone = やり直しました
said-noted = { $digit }をメモしました
said-unnoted = メモの{ $digit }を消しました
said-uncoloured = 色を消しました
said-squares = { $count }マスを変更しました
said-clash = { $cell }と重複しています

## Finishing

solved = クリア
solved-in = { $time }でクリア
next-puzzle = 次の問題
record-first = この難易度で初めての記録です
record-new = { $time }の差でベスト更新！
usual-faster = いつもより{ $time }速いタイム
usual-same = いつもどおりのタイム
usual-slower = いつもより{ $time }遅いタイム
record-assisted = 補助ありのためベストタイム対象外
record-replay = 解き直しです。記録されるのは初回のタイムだけです
assisted = 補助あり
daily-late = 後日プレイ
daily-shared = Ahop ナンプレ { $date }の問題を{ $time }でクリア

## Saves

export = すべて書き出す
export-detail = ゲーム、記録、学習状況を1つのファイルに
export-saved = 書き出しました。
export-partial = 書き出しましたが、ストレージに問題があるため、古いゲームが含まれていない可能性があります。
export-failed = 書き出したファイルを保存できませんでした。
restore = ファイルから復元
restore-detail = 今のデータに追加し、記録は良いほうを残します
restore-done = { $games ->
    [0] 復元しました。ファイル内のゲームは、すべてこの端末にありました。
   *[other] 復元しました。ゲームを{ $games }件追加しました。
}
restore-partial = { $games ->
    [0] 追加したゲームはありません。
   *[other] 復元しました。ゲームを{ $games }件追加しました。
}内容に矛盾がある{ $left_out }件は除外しました。
restore-not-an-export = Ahopから書き出したファイルではありません。データは変更していません。
restore-newer = 新しいバージョンのAhopから書き出したファイルです。先にアプリを更新してください。データは変更していません。
restore-damaged = ファイルが壊れています。データは変更していません。
restore-too-large = Ahopから書き出したファイルにしては大きすぎます。データは変更していません。
restore-not-saved = ファイルの内容をこの端末に保存できませんでした。空き容量を増やして、もう一度お試しください。
storage-full = 空き容量がないため、進行状況が保存されていません。プレイは続けられますが、アプリを閉じる前に空き容量を増やしてください。
storage-refused = この端末がAhopの保存を許可していません。プレイは続けられますが、ここからの進行状況はアプリを閉じると失われます。
storage-set-aside = 壊れた保存データを退避しました。正常なコピーが残っていた場合は、その最新のものを使っています。
storage-newer = 新しいバージョンのAhopの保存データがあり、そのまま残してあります。使うにはアプリを更新してください。
saving-again = 保存できるようになりました。
game-ended-elsewhere = このゲームは、別のウィンドウでクリアまたは破棄されました。
game-forked = このゲームは別のウィンドウでもプレイされました。両方を残してあります。
