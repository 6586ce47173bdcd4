//! Where everything on a board goes, as shapes, for the screen, the PDF and the miniatures.
//!
//! A length is in squares, and a point is measured across and down from the top left corner.

mod cage;
mod hint;
mod notes;
mod outline;
mod patches;
mod shape;

pub use cage::{TOTAL_SIZE, Total, cage_lines};
pub use hint::{Arrow, band};
pub use notes::{CentreMarks, NoteLayout};
pub use outline::outline;
pub use patches::TINTS;
pub use shape::{Point, Rect, Segment};

use crate::engine::{Cell, CellSet, HouseKind, Rules};

/// How far inside its squares a window's line runs.
const WINDOW_INSET: f32 = 0.03;

/// The most rows and columns that a [`Cell`] can name.
const MAX_SIZE: usize = 9;

/// The plan of a board. Like its rules, it costs next to nothing to clone or to compare.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    rules: Rules,
}

impl Figure {
    /// The board that `rules` are played on.
    pub fn of(rules: &Rules) -> Self {
        Self { rules: rules.clone() }
    }

    /// The rules that it shows.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The number of rows, of columns and of digits.
    pub fn size(&self) -> usize {
        self.rules.size()
    }

    /// Every square.
    pub fn cells(&self) -> CellSet {
        self.rules.cells()
    }

    /// The squares of a row, counted from 0.
    pub fn row(&self, row: usize) -> CellSet {
        (0..self.size()).map(|column| Cell::at(row, column)).collect()
    }

    /// The houses that hold `cell`: its row, its column, its region, and any others.
    pub fn crossing(&self, cell: Cell) -> Vec<CellSet> {
        self.rules.houses_of(cell).iter().map(|house| self.rules.cells_of(house)).collect()
    }

    /// The edge of the board.
    pub fn frame(&self) -> Rect {
        Rect { x: 0.0, y: 0.0, width: self.size() as f32, height: self.size() as f32 }
    }

    /// The thin lines, between squares of one region.
    pub fn lines(&self) -> Vec<Segment> {
        self.dividers(|one, other| self.share_region(one, other))
    }

    /// The thick lines, between regions.
    pub fn borders(&self) -> Vec<Segment> {
        self.dividers(|one, other| !self.share_region(one, other))
    }

    /// The line along each diagonal that is a house.
    pub fn diagonals(&self) -> Vec<Segment> {
        let corners = self.frame().corners();
        let diagonals = self.rules.houses().of_kind(HouseKind::Diagonal).iter();
        diagonals.map(|it| [corners[it.number()], corners[it.number() + 2]]).collect()
    }

    /// The lines round the windows, or any other extra houses, as runs of points.
    pub fn windows(&self) -> Vec<Vec<Point>> {
        self.rules
            .layout()
            .extra_houses
            .iter()
            .flat_map(|&it| outline::closed_outline(it, WINDOW_INSET))
            .collect()
    }

    /// Whether it has any cage.
    pub fn has_cages(&self) -> bool {
        !self.rules.layout().cages.is_empty()
    }

    /// The cages' lines, as runs of points that leave a gap for each total.
    pub fn cage_lines(&self) -> Vec<Vec<Point>> {
        self.rules.layout().cages.iter().flat_map(cage_lines).collect()
    }

    /// The cages' totals.
    pub fn totals(&self) -> impl Iterator<Item = Total> {
        self.rules.layout().cages.iter().filter_map(Total::of)
    }

    /// Whether it has any [patch](Self::patches).
    pub fn is_tinted(&self) -> bool {
        let layout = self.rules.layout();
        self.has_cages() || !layout.extra_houses.is_empty() || self.rules.has_regions()
    }

    /// The squares of each tint. The cages are tinted, or else the windows, or else a jigsaw's
    /// regions, which have their thick lines in any case.
    pub fn patches(&self) -> [CellSet; TINTS] {
        let layout = self.rules.layout();
        patches::patches(match () {
            () if self.has_cages() => layout.cages.iter().map(|cage| cage.cells).collect(),
            () if layout.extra_houses.is_empty() && self.is_tinted() => layout.blocks.clone(),
            () => layout.extra_houses.clone(),
        })
    }

    /// The type size of a square's digit.
    pub fn digit_size(&self) -> f32 {
        if self.has_cages() { 0.56 } else { 0.62 }
    }

    /// The notes' usual places, as on a telephone's keys.
    pub fn keypad_notes(&self) -> NoteLayout {
        NoteLayout::keypad(self.size(), self.room_for_notes())
    }

    /// Their places along the top and bottom, which leave the middle to centre marks.
    pub fn edge_notes(&self) -> NoteLayout {
        NoteLayout::edges(self.size(), self.room_for_notes())
    }

    /// The place of the centre marks.
    pub fn centre_marks(&self) -> CentreMarks {
        self.room_for_notes().centre_marks
    }

    fn room_for_notes(&self) -> &'static notes::Room {
        if self.has_cages() { &notes::BELOW_A_TOTAL } else { &notes::WHOLE_SQUARE }
    }

    /// Regions that are merely rows, as in a jigsaw yet to be drawn, add no rule and are not shown.
    fn share_region(&self, one: Cell, other: Cell) -> bool {
        let region = |cell| self.rules.cells_of(self.rules.block_of(cell));
        region(one) == region(other)
            || [one, other].iter().all(|&it| region(it) == self.row(it.row()))
    }

    /// The longest straight lines that pass only between neighbours which `are_divided`.
    fn dividers(&self, are_divided: impl Fn(Cell, Cell) -> bool) -> Vec<Segment> {
        let mut segments: Vec<Segment> = Vec::new();
        for is_upright in [false, true] {
            let turn = |along, line| if is_upright { [line, along] } else { [along, line] };
            let cell = |[column, row]: [usize; 2]| Cell::at(row, column);
            for (line, along) in
                (1..self.size()).flat_map(|a| (0..self.size()).map(move |b| (a, b)))
            {
                if !are_divided(cell(turn(along, line - 1)), cell(turn(along, line))) {
                    continue;
                }
                let [from, to] = [along, along + 1].map(|end| turn(end, line).map(|n| n as f32));
                match segments.last_mut() {
                    Some([_, end]) if *end == from => *end = to,
                    _ => segments.push([from, to]),
                }
            }
        }
        segments
    }
}
