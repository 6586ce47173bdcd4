## Messages that the player sends to a friend. A link or a grid follows. $level is a level's name.

invite-puzzle = Try this Sudoku (level: { $level }).
invite-position = Here is how far I have got with this Sudoku (level: { $level }).
# $time is a clock's reading, such as 4:11.
invite-challenge = I solved this Sudoku (level: { $level }) in { $time }. Can you beat that?
invite-challenge-helped = I solved this Sudoku (level: { $level }) in { $time }, with help. Can you beat that?
# Stands under a grid.
invite-how = To play it in Ahop Sudoku, copy this whole message and paste it under “{ own-puzzle }”.
# An item of a game's menu, which gives a link to the puzzle on that site.
share-sudokupad = Open in SudokuPad

## Opening what a friend sent

# The title of a dialog that says what is wrong with a link or shared text.
received-unreadable = This cannot be opened
received-notes-hidden = Turn off Auto to see the notes that came with it.

## Challenges

# A button on a finished game: a verb, "challenge a friend".
challenge-send = Challenge
# The title of a dialog: a noun.
challenge-title = A friend's challenge
challenge-own-title = Your challenge
challenge-begun = A challenge! Finish to see both times.
challenge-played = You have already solved this puzzle.
challenge-own = You made this link. A friend who opens it plays the same puzzle, then sees both times.
# A button that sends the player's own result back.
challenge-reply = Send my time
# The names above the two times.
challenge-you = You
challenge-friend = Friend
challenge-you-helped = You, with help
challenge-friend-helped = Friend, with help
# $time is a length of time in words, such as "23 seconds".
challenge-won = You were { $time } faster
challenge-lost = Your friend was { $time } faster
challenge-tied = A tie, to the second
origin-challenge = { $level } · challenge
