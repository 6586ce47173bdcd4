//! Tints for cages or regions, such that neighbours differ.

use crate::engine::CellSet;

/// How many tints there are.
pub const TINTS: usize = 5;

/// The squares of each tint. The tints are used about equally.
pub(super) fn patches(pieces: impl IntoIterator<Item = CellSet>) -> [CellSet; TINTS] {
    let mut tinted = [CellSet::EMPTY; TINTS];
    for piece in hardest_first(pieces.into_iter().collect()) {
        let beside = piece.neighbours();
        // Pieces that meet at a corner, or lie a square apart, look better in two tints as well.
        let near = beside.neighbours();
        let cost =
            |tint: &&mut CellSet| (tint.intersects(beside), tint.intersects(near), tint.len());
        if let Some(tint) = tinted.iter_mut().min_by_key(cost) {
            *tint |= piece;
        }
    }
    tinted
}

/// Puts last the piece with the fewest neighbours, and so on with the rest. On a flat board that
/// leaves each piece hardly ever more than four neighbours before it, and so a free tint.
fn hardest_first(mut rest: Vec<CellSet>) -> Vec<CellSet> {
    let mut order = Vec::new();
    let neighbours = |piece: CellSet, others: &[CellSet]| {
        let beside = piece.neighbours();
        others.iter().filter(|other| other.intersects(beside)).count()
    };
    while let Some(easiest) = (0..rest.len()).min_by_key(|&n| neighbours(rest[n], &rest)) {
        order.push(rest.remove(easiest));
    }
    order.reverse();
    order
}
