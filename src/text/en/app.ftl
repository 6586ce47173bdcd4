## Everywhere

app-name = Sudoku
app-title = Ahop Sudoku
app-description = Sudoku with true difficulty labels and hints that teach
load-failed = Ahop could not be loaded. Check your connection.
load-again = Try again
tab-play = Play
tab-learn = Learn
tab-records = Records
tab-settings = Settings
back = Back
next = Next
close = Close
cancel = Cancel
play = Play
carry-on = Resume
share = Share
length-of-time = { $minutes ->
    [0] { $seconds ->
        [0] less than a second
        [one] 1 second
       *[other] { $seconds } seconds
    }
   *[other] { $minutes } min { $seconds } s
}
waiting = Working on it…
search-failed = That did not work. Please try again.
shared-copied = Copied, ready to paste.
shared-failed = It could not be shared or copied.
file-unreadable = The file could not be read.

## Home

today-title = Today's board · { $date }
today-headline = Normal, same for everyone
today-result = Result
next-board = { $hours ->
    [0] Next board in { $minutes } min
   *[other] Next board in { $hours } h { $minutes } min
}
streak = { $days ->
    [0] No streak yet
   *[other] { $days }-day streak
}
streak-at-risk = Finish yesterday's board to keep your { $days }-day streak
continue = Continue
record-is = Best time { $time }
record-none = No best time yet
evil-kind = Evil needs
evil-any = Anything
evil-patterns = Patterns
evil-chains = Chains
welcome = New here?
welcome-skip = Skip
welcome-tour = Take the tour
own-puzzle = Your own puzzle
own-puzzle-detail = Scan, type or open one; your collections

## Unfinished games

unfinished = Unfinished games
unfinished-count = All unfinished games ({ $count })
# $time is the game's clock, and $clock the time of day, such as 14:05.
unfinished-detail = { $time } played · started { $date }, { $clock }
replace-question = You have an unfinished game at this level, { $time } in. A new puzzle takes its place.
replace = New puzzle
discard = Discard
discard-game = Discard { $game }
discard-question = You have played “{ $game }” for { $time }. Discard it, with its notes?
discarded = Discarded “{ $game }”.
discarded-games = Discarded: tap one to take it up again
origin-daily = Daily · { $date }
origin-import = { $level } · your own
origin-practice = { $level } · practice
origin-replay = { $level } · replay
solved-before = You first solved this one in { $time }, so this is a replay.

## Playing

pause = Pause
unpause = End pause
paused = Paused
menu = More
needs = Needs
needs-title = What this puzzle needs
needs-help = Always taking the easiest step solves it with these. Pick one for its lesson.
undo = Undo
redo = Redo
erase = Erase
notes = Notes
auto = Auto
hint = Hint
centre-marks = Centre
colour = { $colour ->
    [green] green
    [orange] orange
    [purple] purple
   *[teal] teal
}
fill-notes = Fill in all candidates
check = Check for mistakes
full-with-clash = The grid is full, but the red digits clash.
# Above the keys, after one was tapped with no square selected. A button beside it says put-down.
digit-in-hand = { $digit } is in hand. Tap squares to write it.
note-in-hand = { $digit } is in hand. Tap squares to pencil it.
put-down = Put down
marking-wrong = Mistakes are being marked. Your next digit makes this game assisted.
turn-off = Turn off
marked-wrong = A wrong digit is marked, so this game is now assisted.
bookmark-set = Bookmark this position
bookmark-return = Return to the bookmark
bookmark-done = Bookmarked. Return to it from More.
restart = Restart
restart-question = This clears your digits and notes. The clock keeps running, and Undo brings them back.
share-puzzle = Share the puzzle
share-position = Share this position

## For screen readers

board = Sudoku board
square = Row { $row }, column { $column }, { $content }
square-empty = empty
square-given = given
square-clashes = clashes
square-wrong = wrong
square-notes = notes { $digits }
square-centre = centre marks { $digits }
square-in-hint = highlighted
pad = Digits
pad-key = { $count ->
    [0] { $digit }, all placed
   *[other] { $digit }, { $count } left
}
read-row = Read the row
read-column = Read the column
read-box = Read the box
read-nothing = Pick a square first.
said-undone = Undone
said-redone = Redone
said-noted = Note { $digit } added
said-unnoted = Note { $digit } removed
said-uncoloured = Colour removed
said-squares = { $count } squares changed
said-clash = Clashes with { $cell }

## Finishing

solved = Solved
solved-in = Solved in { $time }
next-puzzle = Next puzzle
record-first = Your first record at this level
record-new = A new record, by { $time }
usual-faster = { $time } faster than your usual time
usual-same = Just your usual time
usual-slower = { $time } over your usual time
record-assisted = Assisted, so it sets no record
record-replay = A replay: only your first time counts
assisted = Assisted
daily-late = Played late
daily-shared = Ahop Sudoku, { $date }: solved in { $time }

## Saves

export = Export everything
export-detail = Games, records and progress in one file
export-saved = Exported.
export-partial = Exported, but storage is failing, so older games may be missing from the file.
export-failed = The export could not be saved.
restore = Restore from a file
restore-detail = Adds to what is here, and keeps the better record
restore-done = { $games ->
    [0] Restored. Every game in it was already here.
    [one] Restored, with one game added.
   *[other] Restored, with { $games } games added.
}
restore-partial = { $games ->
    [0] No game was added.
    [one] Restored, with one game added.
   *[other] Restored, with { $games } games added.
} { $left_out ->
    [one] One entry could not be true, and was left out.
   *[other] { $left_out } entries could not be true, and were left out.
}
restore-not-an-export = That file is not an Ahop export. Nothing has changed.
restore-newer = That export is from a newer Ahop. Update the app first. Nothing has changed.
restore-damaged = That export is damaged. Nothing has changed.
restore-too-large = That file is too large to be an export. Nothing has changed.
restore-not-saved = The export could not be stored on this device. Free some space and try again.
storage-full = Storage is full, so your moves are not being saved. You can play on; free some space before you close the app.
storage-refused = This device is not letting Ahop save. You can play on, but new moves will be lost when the app closes.
storage-set-aside = A damaged save has been set aside. Its last good copy, if there was one, is in use.
storage-newer = Some saves are from a newer Ahop and have been left alone. Update the app to use them.
saving-again = Saving works again.
game-ended-elsewhere = That game was finished or discarded in another window.
game-forked = This game was also played in another window. Both versions are kept.
