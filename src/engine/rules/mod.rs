//! The rules of a puzzle, as a value: classic is one among others.
//!
//! A *house* holds each digit exactly once, and a *cage* holds each at most once. Two cells are
//! *peers* if they share either. So a digit can be ruled out through a cage, but only a house can
//! need one.
//!
//! A cage's total is a [`Sum`], and so is all that the rule of 45 derives from the totals.

mod cage;
mod combinations;
mod hidden_window;
mod layout;
mod sum;
mod tables;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, LazyLock, OnceLock};

use serde::{Deserialize, Serialize};

pub use cage::{Cage, CageClash};
pub use combinations::combinations;
pub use hidden_window::HiddenWindow;
pub(super) use layout::MOST_PER_CELL;
pub use layout::{Layout, LayoutError};
pub use sum::Sum;
use tables::Tables;

use super::{Cell, CellSet, DigitSet, Grid, House, HouseKind, HouseSet, Kind, Ladder};

/// A checked [`Layout`]. A clone shares its tables, and so costs next to nothing.
///
/// ```
/// use ahop::engine::{Cell, Layout, Rules};
///
/// let diagonal = Rules::new(Layout { diagonals: [true; 2], ..Layout::with_boxes(3, 3) })?;
/// assert!(diagonal.sees(Cell::at(0, 0), Cell::at(8, 8)));
/// assert!(!Rules::classic().sees(Cell::at(0, 0), Cell::at(8, 8)));
/// # Ok::<(), ahop::engine::LayoutError>(())
/// ```
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "Option<Layout>", into = "Option<Layout>")]
pub struct Rules(Arc<Shared>);

/// It is aligned so that cloning on one thread does not evict the tables from another's cache.
#[derive(Clone)]
#[repr(align(64))]
struct Shared {
    layout: Layout,
    tables: Tables,
    ladder: Ladder,
    /// Worked out on first use, since many puzzles are only drawn.
    sums: OnceLock<Vec<Sum>>,
    is_classic: bool,
    has_regions: bool,
    has_vector_path: bool,
}

impl Rules {
    /// Nine rows, nine columns and nine 3x3 boxes.
    pub fn classic() -> &'static Self {
        static CLASSIC: LazyLock<Rules> = LazyLock::new(|| Rules::of(Layout::with_boxes(3, 3)));
        &CLASSIC
    }

    /// The rules that `layout` describes. There may be no way to fill a grid under them.
    pub fn new(mut layout: Layout) -> Result<Self, LayoutError> {
        layout.sort();
        layout.check()?;
        Ok(Self::of(layout))
    }

    /// The same, with totals that may be impossible: for showing a puzzle as it is typed in.
    pub fn with_any_totals(mut layout: Layout) -> Result<Self, LayoutError> {
        layout.sort();
        match layout.check() {
            Ok(()) | Err(LayoutError::Total { .. } | LayoutError::GrandTotal { .. }) => {
                Ok(Self::of(layout))
            }
            Err(fault) => Err(fault),
        }
    }

    fn of(layout: Layout) -> Self {
        let (tables, is_classic) = (Tables::of(&layout), layout == Layout::with_boxes(3, 3));
        let ladder = match () {
            () if is_classic => Ladder::CLASSIC,
            () if layout.cages.iter().any(|cage| cage.total.is_some()) => Ladder::KILLER,
            () => Ladder::GENERAL,
        };
        Self(Arc::new(Shared {
            ladder: ladder.with_shapes_of(Kind::in_layout(&layout)),
            sums: OnceLock::new(),
            has_regions: layout.has_regions(),
            has_vector_path: is_classic,
            layout,
            tables,
            is_classic,
        }))
    }

    /// The same rules, solved by the code that serves every layout. Classic has a faster path of
    /// its own, and this lets the two be compared.
    pub fn on_general_path(&self) -> Self {
        Self(Arc::new(Shared { has_vector_path: false, ..Shared::clone(&self.0) }))
    }

    /// Whether the shortcuts of `bands`, which know only the 27 classic houses, may be taken.
    #[inline(always)]
    pub(super) fn has_vector_path(&self) -> bool {
        self.0.has_vector_path
    }

    /// Whether they are the [classic](Self::classic) rules.
    pub fn is_classic(&self) -> bool {
        self.0.is_classic
    }

    /// Whether the blocks are a jigsaw's [regions](Layout::has_regions).
    pub fn has_regions(&self) -> bool {
        self.0.has_regions
    }

    /// What they were made from, with each list in reading order.
    pub fn layout(&self) -> &Layout {
        &self.0.layout
    }

    /// The cage that `cell` lies in.
    pub fn cage_of(&self, cell: Cell) -> Option<&Cage> {
        self.layout().cages.iter().find(|cage| cage.cells.contains(cell))
    }

    /// Whether any cage has a total.
    pub fn has_totals(&self) -> bool {
        self.layout().cages.iter().any(|cage| cage.total.is_some())
    }

    /// The cages that have a total, and then the small sums that the rule of 45 gives.
    pub fn sums(&self) -> &[Sum] {
        self.0.sums.get_or_init(|| sum::derive(self))
    }

    /// The techniques that are sound under them, and the levels that those define.
    pub fn ladder(&self) -> &Ladder {
        &self.0.ladder
    }

    /// The number of digits, and of cells along a side.
    pub fn size(&self) -> usize {
        self.layout().size()
    }

    /// Every cell of the grid.
    #[inline(always)]
    pub fn cells(&self) -> CellSet {
        self.0.tables.cells
    }

    /// Every digit in play.
    pub fn digits(&self) -> DigitSet {
        self.0.tables.digits
    }

    /// Every house.
    pub fn houses(&self) -> HouseSet {
        self.0.tables.houses
    }

    /// The houses that `cell` lies in.
    #[inline(always)]
    pub fn houses_of(&self, cell: Cell) -> HouseSet {
        self.0.tables.houses_of[cell.index()]
    }

    /// The box that `cell` lies in.
    ///
    /// # Panics
    /// If `cell` is outside the grid.
    pub fn block_of(&self, cell: Cell) -> House {
        self.houses_of(cell).of_kind(HouseKind::Block).first().expect("the boxes cover the grid")
    }

    /// The houses that hold all of `cells`; none if there is no cell.
    pub fn shared_houses(&self, cells: CellSet) -> HouseSet {
        let houses = cells.iter().map(|cell| self.houses_of(cell));
        houses.reduce(|shared, houses| shared & houses).unwrap_or_default()
    }

    /// The cells of all of `houses`.
    pub fn area_of(&self, houses: HouseSet) -> CellSet {
        houses.iter().fold(CellSet::EMPTY, |area, house| area | self.cells_of(house))
    }

    /// The cells of `house`.
    #[inline(always)]
    pub fn cells_of(&self, house: House) -> CellSet {
        self.0.tables.cells_of[house.index()]
    }

    /// The same, in reading order.
    pub(super) fn members(&self, house: House) -> &[Cell] {
        &self.0.tables.members[house.index()][..self.size()]
    }

    /// The other houses that share two cells or more with `house`, as a line and a box do.
    pub(super) fn crossing(&self, house: House) -> HouseSet {
        self.0.tables.crossing[house.index()]
    }

    /// Each one or two rows, or columns, that pass through the same box, as bits in rising order.
    pub(super) fn lines_in_a_block(&self, kind: HouseKind) -> &[u16] {
        &self.0.tables.lines_in_a_block[kind as usize]
    }

    /// The other cells that cannot hold the same digit as `cell`.
    #[inline(always)]
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.0.tables.peers[cell.index()]
    }

    /// Whether two cells are peers.
    pub fn sees(&self, cell: Cell, other: Cell) -> bool {
        self.peers(cell).contains(other)
    }

    /// Whether each of `cells` sees all the others.
    pub fn are_peers(&self, cells: CellSet) -> bool {
        cells.iter().all(|cell| cells - self.peers(cell) == CellSet::of(cell))
    }

    /// The cells that see every one of `cells`.
    pub fn common_peers(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(self.cells(), |seen, cell| seen & self.peers(cell))
    }

    /// The cells that see at least one of `cells`.
    pub fn any_peers(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(CellSet::EMPTY, |seen, cell| seen | self.peers(cell))
    }

    /// Every cell whose digit breaks a rule: a peer has it too, it has no place in this grid, or
    /// its cage can no longer meet its total. [`Cage::clash`] tells a cage's two rules apart.
    pub fn clashes(&self, grid: &Grid) -> CellSet {
        let filled = grid.filled();
        let repeats = self.digits().iter().fold(filled, |clashing, digit| {
            let cells = grid.cells_with(digit) & self.cells();
            clashing - (cells - self.any_peers(cells))
        });
        let begun = self.layout().cages.iter().filter(|cage| cage.cells.intersects(filled));
        begun
            .filter(|cage| matches!(cage.clash(self, grid), Some(CageClash::Total(_))))
            .fold(repeats, |clashing, cage| clashing | (cage.cells & filled))
    }

    /// Whether `grid` is full and breaks no rule.
    pub fn is_solution(&self, grid: &Grid) -> bool {
        grid.filled() == self.cells() && self.clashes(grid).is_empty()
    }
}

/// Classic, which is what a save that names no rules means.
impl Default for Rules {
    fn default() -> Self {
        Self::classic().clone()
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.layout() == other.layout()
    }
}

impl Eq for Rules {}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.layout().hash(state);
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_classic() { f.write_str("Classic") } else { self.layout().fmt(f) }
    }
}

impl TryFrom<Option<Layout>> for Rules {
    type Error = LayoutError;

    fn try_from(layout: Option<Layout>) -> Result<Self, LayoutError> {
        layout.map_or_else(|| Ok(Self::default()), Self::new)
    }
}

impl From<Rules> for Option<Layout> {
    fn from(rules: Rules) -> Self {
        (!rules.is_classic()).then(|| rules.layout().clone())
    }
}
