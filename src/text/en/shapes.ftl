### Boards with regions, diagonals, windows or cages. A message whose id ends in `-with-regions` or
### `-with-shapes` takes the place of the classic one there.

## Names

name-region = the { $number ->
    [1] top left
    [2] top middle
    [3] top right
    [4] middle left
   *[5] centre
    [6] middle right
    [7] bottom left
    [8] bottom middle
    [9] bottom right
} region
name-region-short = region { $number }
name-diagonal = the { $number ->
    [1] falling
   *[2] rising
} diagonal
name-window = the { $number ->
    [1] top left
    [3] top right
    [7] bottom left
   *[9] bottom right
} window
name-window-short = window { $number }
square-cage = cage { $number }, size { $count }
square-cage-total = { square-cage }, total { $total }

## Regions in place of boxes

read-box-with-regions = Read the region
legend-in-box-with-regions = in the region
sue-de-coq-spare-with-regions = That leaves { $digits }, which { $here } cannot repeat either. This counts for both the line and the region.
sue-de-coq-twice-with-regions = Count { $digits } twice: once for the line, and once for the region.
sue-de-coq-used-with-regions = The rest of the line loses the line’s digits, and the rest of the region the region’s.

## Squares that see each other through any shape

hint-named-with-shapes = { $idea ->
    [hidden-single] Somewhere, a digit fits only one square of a line or shape that needs it. Can you find it?
    [locked-candidates] Where two lines or shapes overlap, a digit has nowhere else to go. Can you find it?
    [single-digit] Lines or shapes with few places for one digit link up. Can you find it?
   *[other] { hint-named }
}
naked-seen = No { $digits } fits { $here }: it already sees { $count ->
    [1] one
   *[other] one of each
}.
sees-all-with-shapes = A square that sees { $count ->
    [1] it
    [2] both
   *[other] each
} cannot be { $digits }.
where-colouring-with-shapes = Start at { $here }, and follow the pairs of squares of which one must be { $digit }.
fish-fin-true-with-shapes = If { $count ->
    [1] the
   *[other] a
} fin is { $digit }, then { $here }, in sight of it, cannot be.
colour-trap-with-shapes = A square that sees both kinds of mark cannot be { $digit }.
chain-seen-with-shapes = Then { $here } cannot be { $digit }: it would clash.
loop-digit-with-shapes = Either way, { $here } is { $digit }. A square that sees { $count ->
    [2] both
   *[other] each
} cannot be.

## The techniques that shapes bring

hint-named-shape = { $technique ->
    [crossover] A digit has few places left on a diagonal, and one square sees them all.
    [hidden-window] The windows leave nine scattered squares that also hold each digit once.
   *[leftovers] Some lines and some regions match but for a few squares.
} Can you find it?
family-shapes = Shapes
technique-crossover = Crossover
technique-hidden-window = Hidden window
technique-leftovers = Law of leftovers
where-hidden-window = Look at { $cells }, a hidden window. Which digit is there already, or fits only once?
where-leftovers = Look at { $lines }, and the regions that lie mostly there. What is left over, and what sticks out?
window-lines = Look at { $lines }. They hold each digit three times, and the two windows there take two of those.
window-lines-hidden = Look at { $lines }. They hold each digit three times, and those two hidden windows take two of those.
window-left = That leaves one of each digit for { $cells }. Call them a hidden window.
window-one-place = This hidden window has just one place for { $digit }.
window-has = This hidden window already has its { $digit }.
coloured-area = the coloured area
leftovers-compare = Compare { $lines } with { $regions }. There are as many lines as regions, so both hold the same digits.
leftovers-match = They differ only at { $cells }. So the side that is left over holds the same digits as the side that sticks out.
leftovers-lack = One side, { $cells }, cannot have { $digits }.
leftovers-other = Then neither can the other side.
