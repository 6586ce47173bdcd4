## Paragraphs that several lessons share

lesson-on-innies = Every row, column and box adds up to 45. An innie is a square inside one whose cage pokes out of it. An outie is a square that pokes out.

## Killer: each line is a paragraph

lesson-last-in-cage =
    A cage is a group of squares inside a dashed line. Its digits are all different, and add up to the total in its corner.
    When only one of its squares is empty, take the other digits from the total. What is left goes in that square.
    Each time you write a digit, look at its cage. In a cage of two, one digit always gives the other.
lesson-rule-of-45 =
    A row, column or box holds 1 to 9, so it adds up to 45. If cages and digits account for all of it but one square, that square is 45 less their totals.
    If instead the cages fill it and one square pokes out, that square is their totals less 45.
    Look for a box or an outer line whose edge the cages follow almost exactly.
lesson-one-combination =
    Some totals can be made in only one way. 17 in two squares is 8 and 9, and 6 in three is 1, 2 and 3. No other digit fits those squares.
    The small digits are candidates: all that still fits each square. Removing some is progress.
    Start with totals that are very low or very high for their size: 3, 4, 16 and 17 in two squares; 6, 7, 23 and 24 in three.
lesson-rule-of-45-across-houses =
    Two rows, columns or boxes add up to 90, three to 135, and so on. If cages and digits account for them to within one square, the difference is that square’s digit.
    Work in from an edge, adding a line at a time. Then try boxes side by side. Look for a border that just one cage crosses.
lesson-cage-combinations =
    List the ways to make a cage’s total, and drop each that needs a digit which cannot go there. A candidate that is in none of the rest can be removed.
    In a game, select a square to see its cage’s list above the keys. Start with cages of two, where each candidate needs its partner in the other square.
lesson-cage-subset =
    A cage with one combination left must hold those digits. If its empty squares lie in one row, column or box, no other square there can have them.
    Whenever a cage comes down to one combination, see which lines and boxes hold all its empty squares.
lesson-needed-digit =
    8 in three squares is 1, 2, 5 or 1, 3, 4, so the cage has a 1 either way. A square that sees all the cage’s places for such a digit cannot have it.
    If the cage has only one place for the digit, it goes there.
    Compare a cage’s combinations, and look for a digit that is in every one.
lesson-cage-overlap =
    When all of a digit’s places in a row, column or box lie in one cage, the cage has it there. Combinations without it are out, and the cage’s other squares lose it.
    Take a digit with few places left in a line or box, and see whether they share a cage.
lesson-two-innies =
    { lesson-on-innies }
    When the rule of 45 leaves two such squares, you know their total. Treat them as a hidden cage. Their digits can be the same only if they do not see each other.
    Count as for the rule of 45, but accept two squares. A very low or very high total tells you most.
lesson-large-cage =
    A cage of five or more squares has combinations like any other. It is often easier to think of what it leaves out: 42 in eight squares lacks only the 3.
    Take the total from 45, and ask which digits make up the difference. Then see which digits cannot go in the cage at all.
lesson-cage-arrangements =
    A digit can be in a combination and still not fit one square, because the other squares could not then take the other digits.
    Pick a cage of three or four with few candidates. Suppose a digit in one square, and try to make up the rest of the total from the others.
lesson-many-innies =
    { lesson-on-innies }
    Three or four such squares make a hidden cage too. If they all see each other it has combinations. If not, digits may repeat, but its total still limits each square.
    Add up the least that the squares could hold, and the most. When either is near the total, candidates fall away.
lesson-conflicting-combinations =
    A combination is out if it would leave a square or a cage that it sees with nothing. Beside 5 in two squares, which is 1, 4 or 2, 3, a cage cannot have both 1 and 2.
    Look at small cages in the same line or box that want the same digits, and try each combination against its neighbour.
lesson-killer-pair =
    Two cages in one row, column or box each need one of the same two digits. Between them they use both, so no other square there can have either.
    A square with just those two candidates can stand in for one cage.
    Watch totals that always take one of two digits: 5 in two squares has a 1 or a 2, and so does 6.
lesson-killer-triple =
    Three cages or squares in one row, column or box each need one of the same three digits. Between them they use all three, so no other square there can have any.
    Count who needs a high digit, 7, 8 or 9, or a low one, 1, 2 or 3. Three such needs in one line or box are enough.
lesson-innies-less-outies =
    { lesson-on-innies }
    With some of each, the rule of 45 gives their difference. If an innie is 6 more than an outie, the innie is at least 7 and the outie at most 3.
    Look for a line or box where one cage pokes in by a square and another pokes out by one. A large difference tells you most.

## Diagonals, windows and regions

lesson-crossover =
    Each diagonal needs every digit. If a digit has only two or three places left on one, a square that sees them all cannot have it.
    Take two such places, and follow the row of one to the column of the other. Look too where their rows and columns meet the other diagonal.
lesson-hidden-window =
    Rows 2 to 4 hold each digit three times, and their two windows take two of those. So the nine squares that are left hold each digit once: a hidden window.
    Rows 6 to 8 leave one too, and so do the same columns. The nine squares where rows 1, 5 and 9 cross columns 1, 5 and 9 are the fifth.
    Read each as you would a box. A digit that is there cannot be repeated, and a digit with one place goes in it.
lesson-leftovers =
    Three rows hold the same digits as three regions. If the two nearly match, the squares that the regions miss hold the same digits as the squares that stick out.
    So a digit that one side cannot have leaves the other side too. It works for any number of rows or columns.
    Work in from an edge, a line at a time. Look for a straight cut that the regions cross by only a few squares.
