## Messages that the player sends to a friend

invite-puzzle = このナンプレを解いてみて！（難易度：{ $level }）
invite-position = このナンプレ、ここまで解けたよ。（難易度：{ $level }）
invite-challenge = このナンプレ（難易度：{ $level }）を{ $time }でクリア！このタイムに勝てる？
invite-challenge-helped = このナンプレ（難易度：{ $level }）を{ $time }でクリア（補助あり）！このタイムに勝てる？
invite-how = Ahop ナンプレで解くには、このメッセージ全体をコピーして「{ own-puzzle }」に貼り付けてください。
share-sudokupad = SudokuPadで開く

## Opening what a friend sent

received-unreadable = 開けませんでした
received-notes-hidden = 一緒に届いたメモを見るには、「自動」をオフにしてください。

## Challenges

challenge-send = 挑戦状
challenge-title = 友だちからの挑戦状
challenge-own-title = あなたの挑戦状
challenge-begun = 挑戦状です！クリアすると2人のタイムがわかります。
challenge-played = この問題はクリア済みです。
challenge-own = あなたが作ったリンクです。友だちが開くと同じ問題をプレイでき、クリア後に2人のタイムが表示されます。
challenge-reply = タイムを送る
challenge-you = あなた
challenge-friend = 友だち
challenge-you-helped = あなた（補助あり）
challenge-friend-helped = 友だち（補助あり）
challenge-won = { $time }の差であなたの勝ち
challenge-lost = { $time }の差で友だちの勝ち
challenge-tied = 秒まで同じで引き分け
origin-challenge = { $level } · 挑戦状
