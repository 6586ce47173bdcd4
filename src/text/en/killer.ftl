## Names

family-cages = Cages
family-innies = The rule of 45
technique-last-in-cage = Last in a cage
technique-rule-of-45 = Rule of 45
technique-one-combination = One combination
technique-rule-of-45-across-houses = Wide rule of 45
technique-cage-combinations = Cage combinations
technique-cage-subset = Cage as a subset
technique-needed-digit = Needed digit
technique-cage-overlap = Cage overlap
technique-two-innies = Two innies/outies
technique-large-cage = Large cage
technique-cage-arrangements = Arrangements
technique-many-innies = More innies/outies
technique-conflicting-combinations = Combination clash
technique-killer-pair = Killer pair
technique-killer-triple = Killer triple
technique-innies-less-outies = Innies less outies

## A hint’s first stage

hint-named-killer = { $technique ->
    [last-in-cage] Somewhere, a cage has just one empty square.
    [rule-of-45] Some cages cover a row, column or box, give or take one empty square.
    [one-combination] A cage’s total can be made in only one way.
    [rule-of-45-across-houses] Some cages cover several rows, columns or boxes, give or take one empty square.
    [cage-combinations] Some of a cage’s candidates cannot help to make its total.
    [cage-subset] A cage whose digits are known lies in one row, column or box.
    [needed-digit] A cage cannot make its total without one digit.
    [cage-overlap] A row, column or box has room for a digit only inside one cage.
    [two-innies] The rule of 45 gives the total of two empty squares.
    [large-cage] A large cage has few ways left to make its total.
    [cage-arrangements] A digit suits a cage’s total, but not in one of its squares.
    [many-innies] The rule of 45 gives the total of three or four empty squares.
    [conflicting-combinations] One way to make a total would leave a nearby cage or square with nothing.
    [innies-less-outies] The rule of 45 gives the difference between a few squares.
   *[other] Cages in one row, column or box compete for the same few digits.
} Can you find it?

## Where to look

where-rule-of-45 = Look at { $area }, and add up the cages there. What is left over, or sticks out?
where-cage-total = Look at the cage of { $here }. What must go in it to make its total?
where-combinations = Look at the cage of { $here }. Which of its candidates can really make its total?
where-needed = Look at the cage of { $here }. Which digit is in every way to make its total?
where-overlap = Look in { $house } for a digit that fits only in the cage of { $here }.
where-conflict = Try each combination for the cage of { $here }, and watch what it leaves for its neighbours.
where-killer-subset = Look in { $house } for { count-word } cages or squares that each need one of the same { count-word } digits.

## Where a total comes from

cage-total = { $count ->
    [1] The cage of { $here } has no other square
   *[other] The cage of { $here } adds up to { $total }
}.
cage-left = The cage’s total, less the digits in it, leaves { $total } for { $here }.
houses-total = Look at { $area }. { $count ->
    [1] It holds each digit once, so it adds up to { $total }
   *[other] That is { count-word } full sets of digits, and each adds up to { $each }
}.
cages-fall-short = The coloured cages fill all of that area but { $here }.
cages-stick-out = The coloured cages fill that area, and stick out of it only at { $here }.
cages-fall-short-and-stick-out = The coloured cages match that area but for { $here }. Add what they miss, and take away what sticks out.
cages-come-to = The cages come to { $total }.
so-total = So { $here } must add up to { $total }.
so-sides-equal = So the empty squares that they miss add up to the same as those that stick out.
so-more-inside = So the empty squares that they miss add up to { $total } more than those that stick out.
so-more-outside = So the empty squares that stick out add up to { $total } more than those that they miss.

## Combinations

one-combination = There is only one way to make { $total } from { count-word } different digits.
one-combination-left = Without repeating a digit of the cage, there is only one way to make { $total } from { count-word } digits.
no-other-digit = No other digit fits the cage.
combinations = Their digits must differ. { $ways ->
    [1] This is the only combination
   *[other] These are all the combinations
} of { count-word } digits for { $total }.
combinations-lacking = { CAPITAL($here) } cannot be { $digits }, so strike out each combination with such a digit.
combinations-unfit = Only { $digits } fits { $here }, so strike out each combination that has nothing for it.
in-no-combination = No combination here has { $digits }.
in-every-combination = Every combination that fits has { $digit }, so one of its marked places must be { $digit }.
needed-one-place = It has only one place there.
needed-seen = A square that sees all those places cannot be { $digit }.
overlap = In { $house }, { $digits } { $count ->
    [1] fits
   *[other] fit
} only { $here }, within that total.
overlap-needs = So the combination must have { $digits }. Strike out the others.
overlap-repeat = The total’s other squares cannot repeat { $digits }.
conflict-square = The combination of { $digits } would leave no digit for { $here }, so strike it out.
conflict-other-cage = Nearby, { $here } need { $total } for their own cage. Only what is listed here fits their candidates.
conflict-cage = The combination of { $digits } would take a digit from each of that cage’s ways, so it is out.
cage-needs-one = Each combination that fits their candidates has { $digits }.
square-needs-one = And { $here } must be { $digits }.
killer-subset = That is { count-word } claims on { $digits }, all in { $house }, which has each digit only once.
killer-subset-used = Between them they use those digits up.

## Arrangements

others-at-least = { $count ->
    [1] The other square is
   *[other] The other squares make
} at least { $total }, so { $here } is at most { $bound }.
others-at-most = { $count ->
    [1] The other square is
   *[other] The other squares make
} at most { $total }, so { $here } is at least { $bound }.
balance-at-most = The marked digits make { $here } as large as it can be, so it is at most { $bound }.
balance-at-least = The marked digits make { $here } as small as it can be, so it is at least { $bound }.
misfit = With { $digit } in { $here }, { $count ->
    [1] the other square would have to be { $total }, and it cannot
   *[other] the others would have to make { $total }, and what is left of their candidates cannot
}.
misfit-twice = With { $digit } in { $here }, the other square would have to be { $digit } too, and it cannot.
misfit-balance = With { $digit } in { $here }, no candidates of the others give that difference.

## Cages in other steps

naked-caged = The cage of { $here } already has { $digits }.
forcing-cage = The cage of { $here } has this total.
forcing-rule-of-45 = The rule of 45 gives this for { $here }.
forcing-total-rules-out = With any dashed candidate, it could not be met.
forcing-total-missed = Now it cannot be met, which is impossible.
