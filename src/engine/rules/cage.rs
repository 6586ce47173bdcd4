//! A Killer's cages.

use serde::{Deserialize, Serialize};

use crate::engine::CellSet;

/// Cells whose digits differ, and add up to a total if it has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cage {
    /// Its cells. They need not touch.
    pub cells: CellSet,
    /// What their digits add up to.
    pub total: Option<u8>,
}
