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
sue-de-coq-used-with-regions = The rest of the line cannot have the line’s digits, nor the rest of the region the region’s.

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
