//! Looking back over a game: where it stalled, where it slipped, and what was spotted how fast.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::interval::{Interval, WrongDigit, intervals};
use super::singles::{SINGLES, single_for};
use super::{Exercise, Moment, SavedExercise};
use crate::engine::{Candidate, Technique};
use crate::game::{PlayTime, Transcript};
use crate::sort::sort_by_key;

const MOST_STALLS: usize = 3;
/// One bad game must not crowd out the others' weak spots.
const MOST_WEAK_SPOTS: usize = 4;
/// A shorter search is ordinary play.
const STALL: PlayTime = PlayTime::from_seconds(15);
/// A stall this long is worth coming back to.
const REAL_STALL: PlayTime = PlayTime::from_seconds(45);
/// A wrong digit that is gone again within this long was a slip of the finger.
const MISTAP: PlayTime = PlayTime::from_seconds(5);

/// What can be learnt from a game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// The longest few waits for a right digit, longest first.
    pub stalls: Vec<Stall>,
    /// The wrong digits written, oldest first, but for singles that followed from earlier ones.
    pub slips: Vec<Slip>,
    /// The positions worth coming back to, the most telling first.
    pub weak_spots: Vec<SavedExercise>,
    /// For each digit found unaided: the technique that it took, and how long.
    pub spottings: Vec<(Technique, PlayTime)>,
}

/// A long wait for a right digit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stall {
    /// When it began.
    pub at: PlayTime,
    /// How long it lasted.
    pub length: PlayTime,
    /// Its longest pause between moves.
    pub moment: Moment,
    /// The hardest technique on the way to the next digit, if it is harder than the moment's step.
    pub harder: Option<Technique>,
}

/// A wrong digit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slip {
    /// When it was written.
    pub at: PlayTime,
    /// What was written, and where.
    pub candidate: Candidate,
    /// Just before it was written: it is the next entry in the log.
    pub moment: Moment,
}

/// Reviews a game, finished or not.
pub fn review(transcript: &Transcript) -> Review {
    let intervals = intervals(transcript);
    let mut review = Review { spottings: spottings(&intervals), ..Review::default() };
    let mut longest: Vec<&Interval> = intervals.iter().filter(|i| i.searching >= STALL).collect();
    sort_by_key(&mut longest, |interval| Reverse(interval.length));
    longest.into_iter().take(MOST_STALLS).for_each(|interval| review.add_stall(interval));
    let slips: Vec<&WrongDigit> = intervals.iter().flat_map(|interval| &interval.slips).collect();
    let lasting = lasting_slips(transcript, &slips);
    for slip in slips {
        review.add_slip(slip, lasting.binary_search(&slip.before.moves).is_ok());
    }
    review
}

impl Review {
    fn add_stall(&mut self, interval: &Interval) {
        let stuck = interval.stuck();
        let (Some(moment), Some(obstacle)) = (stuck.moment(), stuck.finder.clone().obstacle())
        else {
            return;
        };
        // With a wrong digit on the board, the slip is the lesson rather than the stall.
        if interval.searching >= REAL_STALL && !stuck.has_wrong_digit() {
            self.add_weak_spot(&obstacle);
        }
        let harder = Some(obstacle.step.technique).filter(|&t| t > moment.exercise.step.technique);
        self.stalls.push(Stall { at: interval.at, length: interval.length, moment, harder });
    }

    fn add_slip(&mut self, slip: &WrongDigit, is_lasting: bool) {
        let WrongDigit { at, candidate, ref before } = *slip;
        let Some(moment) = before.moment() else { return };
        self.slips.push(Slip { at, candidate, moment });
        if is_lasting
            && !before.has_wrong_digit()
            && self.weak_spots.len() < MOST_WEAK_SPOTS
            && let Some(obstacle) = before.finder.clone().obstacle()
        {
            self.add_weak_spot(&obstacle);
        }
    }

    fn add_weak_spot(&mut self, exercise: &Exercise) {
        let saved = SavedExercise::from(exercise);
        if !self.weak_spots.contains(&saved) {
            self.weak_spots.push(saved);
        }
    }
}

/// Where in the log the slips are that were not taken back at once, in order.
fn lasting_slips(transcript: &Transcript, slips: &[&WrongDigit]) -> Vec<usize> {
    let mut slips = slips.iter().copied().peekable();
    let mut standing: Vec<&WrongDigit> = Vec::new();
    let mut lasting = Vec::new();
    for (index, (timed, board)) in transcript.timeline().enumerate() {
        let aged = standing.extract_if(.., |slip| timed.0 - slip.at > MISTAP);
        lasting.extend(aged.map(|slip| slip.before.moves));
        standing.retain(|slip| board[slip.candidate.cell].digit == Some(slip.candidate.digit));
        standing.extend(slips.next_if(|slip| slip.before.moves == index));
    }
    lasting.extend(standing.iter().map(|slip| slip.before.moves));
    lasting
}

fn spottings(intervals: &[Interval]) -> Vec<(Technique, PlayTime)> {
    let mut spottings = Vec::new();
    let mut credited: Vec<Candidate> = Vec::new();
    for interval in intervals {
        let Some(found) = interval.found else { continue };
        let finder = &interval.start.finder;
        if let Some(single) = single_for(found, &finder.digits_alone()) {
            spottings.push((single, interval.searching));
        } else if let Some(Exercise { step, .. }) = finder.clone().obstacle()
            && !SINGLES.contains(step.technique)
            // A player without notes can draw on one pattern for several digits.
            && !step.eliminations.iter().any(|candidate| credited.contains(candidate))
        {
            credited.extend(step.eliminations);
            spottings.push((step.technique, interval.searching));
        }
    }
    spottings
}
