//! The rules of the kinds that are made by digging.

use std::sync::LazyLock;

use super::regions;
use crate::engine::{Kind, Layout, Puzzle, Rng, Rules, Solutions, solutions};

static DIAGONAL: LazyLock<Rules> =
    LazyLock::new(|| checked(Layout { diagonals: [true; 2], ..Layout::with_boxes(3, 3) }));
static WINDOKU: LazyLock<Rules> = LazyLock::new(|| checked(Layout::windoku()));
static SIX: LazyLock<Rules> = LazyLock::new(|| checked(Layout::with_boxes(2, 3)));
static FOUR: LazyLock<Rules> = LazyLock::new(|| checked(Layout::with_boxes(2, 2)));
/// Rows and columns alone, since each box is a row.
static LINES: LazyLock<Rules> = LazyLock::new(|| checked(Layout::with_boxes(1, 9)));

/// The rules for one dig. A jigsaw's are new each time, and a Killer's cages come later.
pub fn rules(kind: Kind, rng: &mut Rng) -> Rules {
    match kind {
        Kind::Classic | Kind::Killer => Rules::default(),
        Kind::Jigsaw => checked(regions::random(rng)),
        Kind::Diagonal => DIAGONAL.clone(),
        Kind::Windoku => WINDOKU.clone(),
        Kind::Six => SIX.clone(),
        Kind::Four => FOUR.clone(),
    }
}

/// Whether `puzzle` would have a second solution without the houses that its `kind` brings.
pub fn needs_its_rule(kind: Kind, puzzle: &Puzzle) -> bool {
    let without = match kind {
        Kind::Jigsaw => &LINES,
        Kind::Diagonal | Kind::Windoku => Rules::classic(),
        Kind::Classic | Kind::Killer | Kind::Six | Kind::Four => return true,
    };
    solutions(without, puzzle.givens()) == Solutions::Many
}

fn checked(layout: Layout) -> Rules {
    Rules::new(layout).expect("a kind's layout is sound")
}
