invite-puzzle = 来试试这道数独（难度：{ $level }）。
invite-position = 这道数独（难度：{ $level }）我做到这一步了。
invite-challenge = 我解开了这道数独（难度：{ $level }），用时{ $time }。你能更快吗？
invite-challenge-helped = 我在辅助下解开了这道数独（难度：{ $level }），用时{ $time }。你能更快吗？
invite-how = 想在Ahop数独里玩，请复制整条消息，粘贴到“{ own-puzzle }”中。
share-sudokupad = 在SudokuPad中打开

received-unreadable = 无法打开
received-notes-hidden = 关闭“自动”，即可看到附带的笔记。

challenge-send = 发起挑战
challenge-title = 好友的挑战
challenge-own-title = 你发起的挑战
challenge-begun = 挑战来了！完成后可看到双方用时。
challenge-played = 这道题你已经完成过了。
challenge-own = 这是你生成的链接。好友打开后会做同一道题，完成后可看到双方用时。
challenge-reply = 发送我的用时
challenge-you = 你
challenge-friend = 好友
challenge-you-helped = 你（有辅助）
challenge-friend-helped = 好友（有辅助）
challenge-won = 你快了{ $time }
challenge-lost = 好友快了{ $time }
challenge-tied = 平局，一秒不差
origin-challenge = { $level } · 挑战
