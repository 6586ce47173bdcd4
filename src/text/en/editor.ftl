## The player's own puzzles

import-file = Open a file
import-file-detail = One puzzle or many, kept as a collection
import-type = Type one in
import-type-detail = From a newspaper or a book
import-paste = Paste a puzzle or a link
import-paste-example = 81 squares, with . or 0 for a blank
import-paste-button = Paste
import-nothing-to-paste = No copied text could be read. Paste into the box instead.
import-read = Read it
import-failed = This cannot be played
import-solved = That grid is already full, so there is nothing to play.
import-found = { $count } found
import-untitled = Puzzle { $number }
page-earlier = Previous page
page-later = Next page
page-number = Page
# A row on the home screen, while a puzzle is half typed.
editor-resume = Go on typing
editor-count = { $givens } printed, { $own } mine
editor-help = Type the printed digits row by row. To pass empty squares, tap the next one that has a digit.
editor-keep-going = Keep going. Tap a square to jump to it. For a digit that you wrote yourself, hold its key.
editor-last-row = Keep going: several solutions still fit. If that was the last digit, one is missing or mistyped.
editor-needs-givens = Keep going. Some printed digits are still missing: turn off “Mine” to type those.
editor-no-solution = No solution.
editor-suspects = { $count ->
    [one] No solution. The dashed square is probably wrong: compare it with the original.
   *[other] No solution. One of the { $count } dashed squares is probably wrong: compare them with the original.
}
editor-no-suspects = No solution. If digits have slipped along, tap the first, then Insert or Delete a square.
editor-suspect = dashed, may be mistyped or misread
editor-ready = It has exactly one solution, and its level is { $level }.
editor-ready-givens = One solution, level { $level }. Add your digits with “Mine”.
editor-ready-own = One solution, level { $level }. Add all your digits, right or wrong.
editor-own = Mine
editor-own-written = { $square }, mine
editor-blank = Blank
editor-insert = Insert
editor-inserted = Square inserted. The digits after it moved forward.
# After Insert, if the last square had a digit. It shares a narrow bar with an Undo button.
editor-fell-off = The last digit, { $digit }, fell off the end.
editor-delete = Delete
editor-deleted = Square deleted. The digits after it moved back.
editor-hint = Hint now
editor-clear = Clear
editor-cleared = The grid is empty.
clear-question = All that you have typed in or drawn will be gone.
# $row is the number of the row in which the dashed digits start.
editor-slipped = No solution. Digits seem to have slipped in row { $row }. Insert a skipped square, or Delete an extra one.
# After a key that has no square left to go in. It stands in a narrow bar.
editor-at-end = That was the last square. Tap one to change it.
# The title of a dialog, and its button.
import-restore = Restore this export
import-restore-question = This is an Ahop export, with games, records and settings. Restoring adds them to what is here, and keeps the better record.

## Drawing cages and regions

sketch-cages = Cages
sketch-regions = Regions
sketch-join = Join
sketch-zero = Zero
sketch-cage-help = Drag across a cage’s squares, then type its total.
sketch-total = Type this cage’s total.
sketch-no-total = The cage at row { $row }, column { $column } has no total yet.
sketch-impossible = The cage at row { $row }, column { $column } cannot add up to { $total }.
sketch-grand-total = The totals come to { $found }, not { $expected }. Compare them with the original.
sketch-cages-left = Squares with no cage: { $count }. The totals so far come to { $found } of 405.
sketch-region-help = Drag across a region’s nine squares. To add to one, start from inside it.
sketch-region-short = The region at row { $row }, column { $column } has { $count } of its 9 squares. Drag on from inside it.
sketch-regions-done = Regions drawn: { $count } of 9. The last one draws itself.
sketch-done = Every square has its place. To type the printed digits, turn off “{ $tool }”.
sketch-ready = One solution, level { $level }.
sketch-no-solution = No solution. Compare the shapes and the numbers with the original.
sketch-too-large = That would be more than { $limit } squares.
sketch-joined = Squares joined: { $count }.
sketch-totalled = Total { $total }. Squares: { $count }.
sketch-erased = Erased.
keys-sketch = Draw cages or regions, or stop drawing
keys-join = Pick squares, then join them
