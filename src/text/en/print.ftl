## On paper

print-answers = Answers
print-scan = Scan for hints
print-new = Print new puzzles
print-new-detail = A PDF to solve on paper
print-game = Print this puzzle
print-collection = Print these puzzles
print-listed = The puzzles that your filter shows, with their own numbers
print-limited = Only puzzles { $first } to { $last }, as a PDF holds up to { $limit }.
# Each stands beside a box for a puzzle's number.
print-from = From number
print-to = To number
print-none-in-range = The list has no puzzle between those numbers.
print-nothing = The list has no puzzle to print.
print-level = Level
print-pages = Pages
print-per-page = Puzzles on a page
print-paper = Paper
print-progress = With my digits and notes
print-with-answers = Answers at the back
print-codes = Each puzzle has a QR code. Scan it with a phone to open that puzzle in Ahop and get hints.
print-no-han = The PDF's font lacks most Chinese characters. A title that needs a missing one is left off the page.
print-make = { $count ->
    [one] Make the PDF
   *[other] Make a PDF of { $count } puzzles
}
print-saved = The PDF is ready.
print-failed = The PDF could not be saved.
