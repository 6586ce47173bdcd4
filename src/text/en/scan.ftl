## Reading a puzzle from a picture.

scan-no-grid = No Sudoku was found in this picture. Try one that shows the whole grid, large and in focus.
scan-bad-corners = Those corners do not frame a grid. Put one on each corner of the puzzle.
scan-unknown-format = This is not a JPEG, PNG or WebP picture. Save it as one of those and try again.
scan-damaged = This picture is damaged or incomplete.
scan-file-too-large = This file is over { $limit } MB. Try a smaller copy.
scan-too-many-pixels = This picture has too many pixels to open. Try a smaller copy.
scan-unsure = Check these squares against the picture: { $squares }.

## Getting a picture.

scan-title = Scan a puzzle
scan-camera = Take a photo
scan-camera-detail = Of a page, even half done
scan-gallery = Choose a picture
scan-gallery-detail = A photo or a screenshot
scan-paste = Paste a picture
scan-nothing-to-paste = No copied picture could be read.
scan-private = The picture is read on this device, and is not kept.
# While the system's camera or picker is open.
scan-waiting = Waiting for the picture…
scan-reading = Reading the picture…

## A scan that has not yet been played.

scan-resume = Go on with your scan
scan-kept = Your scan is kept under “{ own-puzzle }”.
# The title of a dialog, and its button.
scan-replace = Replace the scan
scan-replace-question = You have not yet played your last scan. The new one takes its place, and any corrections will be gone.
scan-discard-question = The scanned digits and your corrections will be gone.

## Checking what was read. One square's piece of the picture stands beside these words.

check-title = Check the scan
# The name of the piece, for screen readers.
check-piece = Row { $row }, column { $column }, as in the picture
check-ask-given = Is this a printed { $digit }?
check-ask-own = Is this your own { $digit }?
check-ask-empty = Is this square empty?
check-ask-notes = Does this square have only notes?
check-given = A printed { $digit }
check-own = Your own { $digit }
check-empty = An empty square
check-notes = Only notes
check-unsure = { $count ->
    [one] One square is unsure.
   *[other] { $count } squares are unsure.
}
check-ready = One solution, level { $level }. Tap any square to compare it with the picture.
check-clash = The red digits clash. Change any that was misread. A slip of your own can stay.
check-solved = This puzzle is solved, and every digit is right.
check-several = Several solutions fit. A printed digit is missing, or was taken for yours.
check-no-solution = No solution. Some digits were misread, or yours were taken for printed ones.
# Three short buttons in a row. The middle one moves the digit between the puzzle and the player.
check-change = Change
check-make-own = It's mine
check-make-given = It's printed
check-yes = Yes
# Above the digit keys.
check-which = Which digit is this?
check-which-notes = Tap a digit to add or remove its note.
check-play = Play on
check-corners = Move the corners
check-wrong-grid = Wrong grid? Move the corners

## Showing where the grid is, on the whole picture.

corners-title = Find the grid
corners-help = Drag a ring onto each corner of the puzzle.
corners-no-grid = No Sudoku was found. If there is one, drag a ring onto each of its corners.
# For screen readers.
corners-picture = Your picture
corners-corner = Corner { $number } of 4. The arrow keys move it.
corners-retake = New photo
corners-another = Another picture
corners-read = Read the grid
