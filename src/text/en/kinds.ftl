## Kinds

kinds = Kind of puzzle
kind-classic = Classic
kind-killer = Killer
kind-jigsaw = Jigsaw
kind-diagonal = Diagonal
kind-windoku = Windoku
kind-6x6 = 6×6
kind-4x4 = 4×4
killer-easy-summary = Cage totals and the rule of 45
killer-normal-summary = Cage combinations
killer-medium-summary = Digits that a cage must have
killer-hard-summary = Large cages and longer sums
killer-expert-summary = One cage against another
killer-evil-summary = Patterns and chains

## Their rules

rules = Rules
rules-read = Got it
rule-boxes = Every row, column and box holds the digits 1 to { $size }, once each.
rule-regions = Every row, column and region holds the digits 1 to { $size }, once each. A region is a shape inside thick lines.
rule-diagonals = { $count ->
    [one] The marked diagonal holds them once each too.
   *[other] Both long diagonals hold them once each too.
}
rule-windows = Each shaded window holds them once each too.
rule-cages = A cage is a group of squares inside a dashed line. No digit repeats in a cage.
rule-totals = A cage’s digits add up to the small number in its corner.
rule-house-total = It helps to know that every row and column adds up to { $total }.

## A Killer's sums

show-sums = Show cage sums
show-sums-detail = In a Killer: the selected cage’s combinations, and the sum of selected squares
sums = Sums
colours = Colours
sums-in = in { $count }
sums-left = Ways to make { $total } in { $count ->
    [one] the cage’s last square
   *[other] the cage’s { $count } empty squares
}
sums-strike = Strike { $digits }
sums-selected = These { $count } squares add up to { $total }.
said-struck = Struck { $digits }
said-unstruck = Brought back { $digits }
clash-repeat = This cage has { $digit } more than once.
clash-total = This cage adds up to { $sum }, not { $total }.
clash-out-of-reach = With these digits, this cage cannot add up to { $total }.
