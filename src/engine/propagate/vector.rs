//! Propagation under the classic rules: every house at once, with no branch within a pass.

use super::{Contradiction, Propagation};
use crate::engine::bands::{self, Bands};
use crate::engine::{CellSet, Position};

pub fn propagate(
    position: &mut Position,
    propagation: Propagation,
    goal: CellSet,
) -> Result<(), Contradiction> {
    let goal = Bands::from(goal);
    let mut places = position.boards();
    let mut open = Tally::of(&places).twice;
    while !bands::is_empty(open & goal) {
        let before = places;
        let claims = propagation.narrow(&mut places, open);
        let claimed = Tally::of(&claims).once;
        for digit in 0..9 {
            places[digit] &= claims[digit] | !claimed;
        }
        let candidates = Tally::of(&places);
        let broken = (bands::ALL ^ candidates.once) | (claimed & candidates.twice);
        if !bands::is_empty(broken) {
            return Err(Contradiction(broken.into()));
        }
        // Singles follow only from placements, but one locked candidate can reveal another.
        if open == candidates.twice
            && (propagation != Propagation::LockedCandidates || places == before)
        {
            break;
        }
        open = candidates.twice;
    }
    *position = Position { places: places.map(CellSet::from), open: open.into() };
    Ok(())
}

impl Propagation {
    /// Strikes some of each digit's places, and says which cells each digit must take.
    ///
    /// Each stage goes over all nine digits before the next begins, which lets the processor
    /// overlap them. Finishing one digit at a time is half as fast.
    #[inline(always)]
    fn narrow(self, places: &mut [Bands; 9], open: Bands) -> [Bands; 9] {
        match self {
            Self::NakedSingles => {
                clear_around_placed(places, open, bands::houses);
                [bands::NONE; 9]
            }
            Self::Singles => {
                clear_around_placed(places, open, bands::houses);
                each(places, bands::alone_in_a_house)
            }
            // Once a placed digit has its row to itself, locking clears its box and column, and
            // leaves every hidden single alone in its row.
            Self::LockedCandidates => {
                clear_around_placed(places, open, bands::rows);
                bands::lock_rows(places);
                bands::lock_columns(places);
                each(places, bands::alone_in_a_row)
            }
            // The same, by shortcuts that go wrong only if a row has a digit twice or has no place
            // for it. There is then no solution to lose, and the counter checks each that it finds.
            Self::LockedWhilePlacing => {
                clear_around_placed(places, open, bands::rows_of_lone_cells);
                bands::lock_rows(places);
                bands::lock_columns(places);
                each(places, bands::alone_in_occupied_rows)
            }
        }
    }
}

#[inline(always)]
fn clear_around_placed(places: &mut [Bands; 9], open: Bands, around: impl Fn(Bands) -> Bands) {
    for places in places {
        let placed = *places & !open;
        *places = *places & !around(placed) | placed;
    }
}

#[inline(always)]
fn each(places: &[Bands; 9], stage: impl Fn(Bands) -> Bands) -> [Bands; 9] {
    let mut results = *places;
    for result in &mut results {
        *result = stage(*result);
    }
    results
}

/// The cells that are in at least one, and at least two, of nine sets.
struct Tally {
    once: Bands,
    twice: Bands,
}

impl Tally {
    /// Going by threes shortens the chain of operations that must wait for one another.
    #[inline(always)]
    fn of(&[a, b, c, d, e, f, g, h, i]: &[Bands; 9]) -> Self {
        let (x, y, z) = (Self::of_three(a, b, c), Self::of_three(d, e, f), Self::of_three(g, h, i));
        let Self { once, twice } = Self::of_three(x.once, y.once, z.once);
        Self { once, twice: twice | (x.twice | y.twice | z.twice) }
    }

    #[inline(always)]
    fn of_three(a: Bands, b: Bands, c: Bands) -> Self {
        Self { once: a | b | c, twice: bands::two_of(a, b, c) }
    }
}
