//! The five sets of cells that Windoku's four windows leave, each of which holds every digit once.

use serde::{Deserialize, Serialize};

use super::{Layout, Rules};
use crate::engine::{Cell, CellSet, House, HouseSet};

/// The lines that no window touches, and those of each pair of windows.
const BANDS: [[usize; 3]; 3] = [[0, 4, 8], [1, 2, 3], [5, 6, 7]];

/// What is left of three lines once two windows are taken from them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HiddenWindow {
    /// Which of the bands its rows are.
    rows: usize,
    /// Which of the bands its columns are.
    columns: usize,
}

impl HiddenWindow {
    /// The five of a Windoku, the hardest to see last, and none under any other rules.
    pub fn all_in(rules: &Rules) -> impl Iterator<Item = Self> + use<> {
        let is_there = |window| rules.layout().extra_houses.contains(window);
        let count = if Layout::windows().iter().all(is_there) { 5 } else { 0 };
        let all = [(1, 0), (2, 0), (0, 1), (0, 2), (0, 0)];
        all.into_iter().take(count).map(|(rows, columns)| Self { rows, columns })
    }

    /// Its nine cells.
    pub fn cells(self) -> CellSet {
        let in_row = |row| BANDS[self.columns].map(|column| Cell::at(row, column));
        BANDS[self.rows].into_iter().flat_map(in_row).collect()
    }

    /// The three lines that it is left from.
    pub fn lines(self) -> HouseSet {
        match self.columns {
            0 => BANDS[self.rows].into_iter().map(House::row).collect(),
            band => BANDS[band].into_iter().map(House::column).collect(),
        }
    }

    /// The other two windows in those lines, if they too are hidden.
    pub fn rests_on(self) -> Option<[Self; 2]> {
        (self.rows + self.columns == 0).then(|| [1, 2].map(|columns| Self { rows: 0, columns }))
    }
}
