//! Bit boards in vector registers: what is true of every house is worked out at once.
//!
//! The rows and columns are the frame's, and serve any rules. What speaks of boxes or of houses
//! holds only for classic, and is called only where the rules have a vector path.
//!
//! A band is three rows. Each of the first three lanes holds one, with a cell at bit
//! `9 * row + column`; the fourth lane is empty. Masks are in octal, so that a digit of the mask
//! is a *triad*, the three cells where a row crosses a box, and three digits are a row.

use wide::u32x4;

/// A set of cells, laid out as [`CellSet`](super::CellSet) is.
pub type Bands = u32x4;

pub const NONE: Bands = each_band(0);
pub const ALL: Bands = each_band(0o777_777_777);
const TOP_ROW: Bands = each_band(0o777);
const ROW_STARTS: Bands = each_band(0o001_001_001);
const ROW_ENDS: Bands = each_band(0o400_400_400);
const TRIAD_STARTS: Bands = each_band(0o111_111_111);
const TRIAD_ENDS: Bands = each_band(0o444_444_444);

const fn each_band(bits: u32) -> Bands {
    Bands::from_array([bits, bits, bits, 0])
}

#[inline(always)]
pub fn is_empty(cells: Bands) -> bool {
    cells == NONE
}

/// The last cell of each row that meets `cells`.
#[inline(always)]
pub fn row_marks(cells: Bands) -> Bands {
    let rest = each_band(0o377_377_377);
    (((cells & rest) + rest) | cells) & ROW_ENDS
}

/// Every row that meets `cells`.
#[inline(always)]
pub fn rows(cells: Bands) -> Bands {
    fill_rows(row_marks(cells))
}

/// The same but quicker, if no row has two of `cells`.
#[inline(always)]
pub fn rows_of_lone_cells(cells: Bands) -> Bands {
    fill_rows((cells + each_band(0o377_377_377)) & ROW_ENDS)
}

#[inline(always)]
fn fill_rows(marks: Bands) -> Bands {
    (marks << 1) - (marks >> 8)
}

/// `cells` less the first of them in each row.
#[inline(always)]
pub fn without_firsts(cells: Bands) -> Bands {
    // Setting each row's last bit keeps an empty row from borrowing from the next.
    cells & ((cells | ROW_ENDS) - ROW_STARTS)
}

/// Every row, column and box that meets `cells`.
#[inline(always)]
pub fn houses(cells: Bands) -> Bands {
    let columns = flatten(cells);
    rows(cells) | raise(in_any_band(columns) | fill_triads(triads(columns)))
}

/// Whether every one of the `boards` meets each of the 27 houses.
#[inline(always)]
pub fn meet_every_house(boards: &[Bands; 9]) -> bool {
    let (mut rows, mut columns, mut blocks) = (ROW_ENDS, TOP_ROW, TRIAD_ENDS & TOP_ROW);
    for &cells in boards {
        rows &= row_marks(cells);
        columns &= in_any_band(flatten(cells));
        blocks &= triad_marks(flatten(cells));
    }
    is_empty((rows ^ ROW_ENDS) | (columns ^ TOP_ROW) | (blocks ^ TRIAD_ENDS & TOP_ROW))
}

/// Those of `cells` that are the only one in their row.
#[inline(always)]
pub fn alone_in_a_row(cells: Bands) -> Bands {
    cells & !rows_with_more(without_firsts(cells))
}

/// The same but quicker, if every row has one of `cells`.
#[inline(always)]
pub fn alone_in_occupied_rows(cells: Bands) -> Bands {
    cells & !rows_with_more(cells & (cells - ROW_STARTS))
}

/// Every row that meets `rest`, which is what [`without_firsts`] leaves.
#[inline(always)]
fn rows_with_more(rest: Bands) -> Bands {
    // Without its first cell a row has bit 0 clear, so a carry from the row before stops there.
    let carries: Bands = (rest + each_band(0o776_776_776)) & (ROW_STARTS << 9);
    carries - (carries >> 9)
}

/// Those of `cells` that are the only one in their row, their column or their box.
#[inline(always)]
pub fn alone_in_a_house(cells: Bands) -> Bands {
    let once = flatten(cells);
    let twice = two_of(cells, cells >> 9, cells >> 18) & TOP_ROW;
    let below = next_band(once);
    let crowded_columns = in_any_band(twice) | two_of(once, below, next_band(below));
    let crowded_blocks = triads(twice) | two_of(once, once >> 1, once >> 2) & TRIAD_STARTS;
    alone_in_a_row(cells) | cells & !raise(crowded_columns & fill_triads(crowded_blocks))
}

/// Strikes from each digit's places what locked candidates rule out along the rows.
#[inline(always)]
pub fn lock_rows(places: &mut [Bands; 9]) {
    let next_block =
        |t: Bands| t >> 3 & each_band(0o077_077_077) | t << 6 & each_band(0o700_700_700);
    let next_row = |t: Bands| t >> 9 | t << 18;
    // A crossing takes one bit of its triad, so three digits share a board.
    for [a, b, c] in places.as_chunks_mut().0 {
        let crossings = triad_marks(*a) >> 2 | triad_marks(*b) >> 1 | triad_marks(*c);
        let kept = matchable(crossings, next_block, next_row);
        *a &= fill_triads(kept & TRIAD_STARTS);
        *b &= fill_triads(kept >> 1 & TRIAD_STARTS);
        *c &= fill_triads(kept >> 2 & TRIAD_STARTS);
    }
}

/// Strikes from each digit's places what locked candidates rule out down the columns.
#[inline(always)]
pub fn lock_columns(places: &mut [Bands; 9]) {
    let next_column =
        |t: Bands| t >> 1 & each_band(0o333_333_333) | t << 2 & each_band(0o444_444_444);
    // A band's crossings take one row, so three digits share a board.
    for [a, b, c] in places.as_chunks_mut().0 {
        let kept =
            matchable(flatten(*a) | flatten(*b) << 9 | flatten(*c) << 18, next_column, next_band);
        *a &= raise(kept & TOP_ROW);
        *b &= raise(kept >> 9 & TOP_ROW);
        *c &= raise(kept >> 18);
    }
}

/// Three lines cross three boxes, and a digit takes one crossing of each. This gives the crossings
/// that leave the other two lines a box each. `right` and `down` rotate the 3x3 crossings.
#[inline(always)]
fn matchable(
    crossings: Bands,
    right: impl Fn(Bands) -> Bands,
    down: impl Fn(Bands) -> Bands,
) -> Bands {
    let beside = right(crossings);
    down(right(crossings & down(beside) | beside & down(crossings)))
}

/// The board redrawn with each box as a row, its cells in reading order.
#[inline(always)]
pub fn blocks_as_rows(cells: Bands) -> Bands {
    swap(swap(cells, 0o000_700_070, 6), 0o000_000_700, 12)
}

/// The board redrawn with each column as a row.
#[inline(always)]
pub fn columns_as_rows(cells: Bands) -> Bands {
    // Transpose within each box, then transpose the boxes.
    let [top, middle, bottom, _] =
        swap(swap(cells, 0o000_444_222, 8), 0o000_000_444, 16).to_array();
    let block = |band: u32, stack: usize| {
        Bands::from_array([band, band >> 3, band >> 6, 0]) << (3 * stack as u32)
            & each_band(0o007_007_007 << (3 * stack))
    };
    block(top, 0) | block(middle, 1) | block(bottom, 2)
}

/// Exchanges the bits in `mask` with those `distance` above them.
#[inline(always)]
fn swap(bits: Bands, mask: u32, distance: u32) -> Bands {
    let differing = (bits ^ bits >> distance) & each_band(mask);
    bits ^ differing ^ differing << distance
}

/// In each band's top row, the columns that meet `cells` within that band.
#[inline(always)]
fn flatten(cells: Bands) -> Bands {
    (cells | cells >> 9 | cells >> 18) & TOP_ROW
}

/// Each band's top row, repeated in its other two.
#[inline(always)]
fn raise(top_row: Bands) -> Bands {
    // Written with three terms this compiles to a multiplication, which is slow on SSE2.
    let two_rows = top_row | top_row << 9;
    two_rows | two_rows << 9
}

/// The last cell of each triad that meets `cells`.
#[inline(always)]
fn triad_marks(cells: Bands) -> Bands {
    let rest = each_band(0o333_333_333);
    (((cells & rest) + rest) | cells) & TRIAD_ENDS
}

/// The first cell of each triad that meets `cells`.
#[inline(always)]
fn triads(cells: Bands) -> Bands {
    triad_marks(cells) >> 2
}

#[inline(always)]
fn fill_triads(starts: Bands) -> Bands {
    (starts << 3) - starts
}

#[inline(always)]
fn next_band(cells: Bands) -> Bands {
    let [top, middle, bottom, spare] = cells.to_array();
    Bands::from_array([middle, bottom, top, spare])
}

#[inline(always)]
fn in_any_band(cells: Bands) -> Bands {
    let below = next_band(cells);
    cells | below | next_band(below)
}

/// The cells that are in at least two of the three.
#[inline(always)]
pub fn two_of(a: Bands, b: Bands, c: Bands) -> Bands {
    a & b | (a | b) & c
}
