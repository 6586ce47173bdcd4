## Reading puzzles of other kinds. Each is a cause, as in formats.ftl.

# $rule is the name that f-puzzles has for the rule, in lower case.
read-other-rule = this puzzle has { $rule ->
    [thermometer] thermometers
    [arrow] arrows
    [difference] white dots
    [ratio] black dots
    [xv] X and V clues
    [renban] renban lines
    [whispers] whisper lines
    [palindrome] palindromes
    [betweenline] between lines
    [antiknight] the anti-knight rule
    [antiking] the anti-king rule
    [nonconsecutive] the non-consecutive rule
    [disjointgroups] disjoint groups
    [sandwichsum] sandwich sums
    [littlekillersum] little killer sums
    [odd] odd squares
    [even] even squares
    [quadruple] quadruple circles
    [fogofwar] fog
    [givenpencilmarks] given candidates
    [cagelabel] cage clues that are not totals
   *[other] the rule “{ $rule }”
}, which Ahop does not play.
read-size = the grid is { $size }×{ $size }. Ahop plays grids from { $min }×{ $min } to { $max }×{ $max }.
read-drawings = this puzzle has lines, shapes, text or shading drawn on it. They may stand for a rule that Ahop does not play.
read-regions = the regions do not divide the grid evenly. Each must have as many squares as a row.
read-extra-region = an extra region does not have as many squares as a row.
read-too-many-regions = this puzzle has more extra regions than Ahop can play.
read-cages = two cages share a square, or a cage has more squares than there are digits.
read-cage-total = the cage that starts at row { $row }, column { $column } cannot add up to { $total }.
read-grand-total = the totals come to { $found }, not { $expected }. One of them must be wrong.
read-short-link = a short link holds no puzzle, and Ahop fetches nothing. Ask for the long link, which holds the whole puzzle.
read-other-link = this SudokuPad link is in a form that Ahop cannot read. Ask for the puzzle’s f-puzzles link.
read-damaged-code = this puzzle’s code has been cut short or changed. Copy all of it again.
read-code-too-large = this link or code holds far more than a puzzle needs, so it was not opened.
