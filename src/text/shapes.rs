//! What sentences need to know of a board's shapes.

use crate::engine::{Cell, CellSet, House, HouseKind, Rules};

/// Where each of some houses lies, from 1 at the top left to 9 at the bottom right.
type Places = [Option<u8>; 9];

/// The shapes on a board, as far as they change its words. [`Wording::on`](super::Wording::on)
/// works them out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shapes {
    pub(super) has_regions: bool,
    /// Whether squares see each other only along rows, columns and boxes.
    is_plain: bool,
    blocks: Places,
    windows: Places,
}

impl Shapes {
    /// Nine boxes, and nothing else.
    pub const CLASSIC: Self = Self {
        has_regions: false,
        is_plain: true,
        blocks: [Some(1), Some(2), Some(3), Some(4), Some(5), Some(6), Some(7), Some(8), Some(9)],
        windows: [None; 9],
    };

    pub(super) fn of(rules: &Rules) -> Self {
        if rules.is_classic() {
            return Self::CLASSIC;
        }
        let (layout, size, has_regions) = (rules.layout(), rules.size(), rules.has_regions());
        let boxes_across =
            layout.blocks.iter().filter(|it| it.iter().any(|c| c.row() == 0)).count();
        let is_usual = rules.houses().len() == 3 * size;
        Self {
            has_regions,
            is_plain: is_usual && !has_regions && layout.cages.is_empty(),
            blocks: places(&layout.blocks, if has_regions { size.isqrt() } else { boxes_across }),
            windows: places(&layout.extra_houses, layout.extra_houses.len().isqrt()),
        }
    }

    /// Where a box, region or window lies, if they are few enough to be named by that.
    pub(super) fn place(&self, house: House) -> Option<u8> {
        match house.kind() {
            HouseKind::Block => self.blocks[house.number()],
            HouseKind::Extra => self.windows[house.number()],
            _ => None,
        }
    }

    /// The endings of the ids of messages that replace classic's, the most fitting first.
    pub(super) fn variants(&self) -> &'static [&'static str] {
        match *self {
            Self { is_plain: true, .. } => &[],
            Self { has_regions: true, .. } => &["with-regions", "with-shapes"],
            _ => &["with-shapes"],
        }
    }
}

/// Sorts `shapes` by their middles into bands of `across`, and each band from left to right.
fn places(shapes: &[CellSet], across: usize) -> Places {
    let mut places = [None; 9];
    let down = shapes.len() / across.max(1);
    if across * down != shapes.len() || ![across, down].iter().all(|count| (2..=3).contains(count))
    {
        return places;
    }
    let middle =
        |shape: usize, line: fn(Cell) -> usize| shapes[shape].iter().map(line).sum::<usize>();
    let mut order = Vec::from_iter(0..shapes.len());
    order.sort_by_key(|&shape| middle(shape, Cell::row));
    for (row, band) in order.chunks_mut(across).enumerate() {
        band.sort_by_key(|&shape| middle(shape, Cell::column));
        for (column, &shape) in band.iter().enumerate() {
            // Where there are only two, neither is the middle one.
            let (row, column) = (row * 2 / (down - 1), column * 2 / (across - 1));
            places[shape] = Some((3 * row + column + 1) as u8);
        }
    }
    places
}
