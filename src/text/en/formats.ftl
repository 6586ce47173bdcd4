## Reading puzzles. Each cause completes one of the first two messages.

read-on-line = Line { $line }: { $cause }
read-whole = Sorry, { $cause }
read-no-puzzle = no puzzle found. A puzzle is 81 squares, on one line or in nine rows, with . or 0 for a blank.
read-not-a-puzzle = this is not a puzzle of 81 squares.
read-unknown-form = this looks like a grid, but its form is unknown. Write it as nine rows of nine, with . or 0 for a blank.
read-not-text = this is a picture or another file that is not plain text. Copy the puzzle as text, or save it as a UTF-8 text file.
read-not-utf8 = this text is not saved as UTF-8, so some of its characters cannot be read. Save it as a UTF-8 text file, and open it again.
read-export = this is an Ahop export, not a file of puzzles. Open it with “{ restore }”, in the app's settings.
read-unknown-data = this JSON or XML holds no puzzle in a form that Ahop knows. Export the puzzle from the other app as plain text.
read-damaged-data = this JSON or XML is damaged or cut short. Export or copy it again.
read-variant = only the classic 9×9 puzzles in this app’s backup can be read, and this is not one.
read-only-solution = there is a solution, but its puzzle is missing or in an unknown form.
read-cell-count = the puzzle has { $count ->
    [1] 1 square
   *[other] { $count } squares
}, not 81.
read-row-length = the row has { $count ->
    [1] 1 square
   *[other] { $count } squares
}, not 9.
read-row-count = the grid that starts here has { $count } rows, not 9.
read-unexpected = “{ $symbol }” is not a digit or a blank. Write a blank as . or 0.
read-several-digits = a square holds more than one digit.
read-unclear-edges = the empty rows or columns make it unclear where the grid is. Copy just its nine rows and columns, or write 0 for each blank.
read-rounded = a spreadsheet took the puzzle for a number and rounded the digits away. Format the column as text, then enter the puzzle again.
read-damaged-progress = the saved digits or notes are damaged, or do not fit the puzzle.
read-damaged-link = this link has been cut short or changed. Copy the whole message and paste it into Ahop, or ask for the link again.
read-newer-link = this link is from a newer Ahop. Update the app, then open it again.
read-line-too-long = the line is too long. The limit is { $limit } KB.
read-file-too-large = the file is too large. The limit is { $limit } MB.
read-unreadable = the input could not be read: { $reason }
read-clash = there are two { $digit }s in { $house }.
read-no-solution = the puzzle has no solution.
read-many-solutions = the puzzle has more than one solution.
read-undecided = the puzzle could not be checked in time.
# A whole sentence, which may stand in a narrow bar.
read-lost-titles = Titles were left out, as the file is not saved as UTF-8.
