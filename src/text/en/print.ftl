## On paper

print-brand = Ahop Sudoku
print-answers = Answers
print-scan = Scan for hints
