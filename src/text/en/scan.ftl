## Reading a puzzle from a picture.

scan-no-grid = No Sudoku was found in this picture. Try one that shows the whole grid, large and in focus.
scan-bad-corners = Those corners do not frame a grid. Put one on each corner of the puzzle.
scan-unknown-format = This is not a JPEG, PNG or WebP picture. Save it as one of those and try again.
scan-damaged = This picture is damaged or incomplete.
scan-file-too-large = This file is over { $limit } MB. Try a smaller copy.
scan-too-many-pixels = This picture is over { $limit } megapixels. Try a smaller copy.
scan-unsure = Check these squares against the picture: { $squares }.
