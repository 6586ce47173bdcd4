//! Looking back over a game: where it stalled, where it slipped, and what was spotted how fast.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::interval::{Interval, WrongDigit, intervals};
use super::singles::{SINGLES, single_for};
use super::{Exercise, Moment, SavedExercise};
use crate::engine::{Candidate, Technique};
use crate::game::{PlayTime, Transcript};

/// The most weak spots from one game, so that it cannot crowd out other games'.
const MOST_WEAK_SPOTS: usize = 4;
/// The most weak spots that come from stalls, leaving room for one from a slip.
const MOST_FROM_STALLS: usize = MOST_WEAK_SPOTS - 1;
/// A shorter search is ordinary play.
const STALL: PlayTime = PlayTime::from_seconds(15);
/// A stall this long is worth coming back to.
const REAL_STALL: PlayTime = PlayTime::from_seconds(45);
/// A wrong digit that is gone again within this long was a slip of the finger.
const MISTAP: PlayTime = PlayTime::from_seconds(5);

/// What can be learnt from a game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// Every long wait for a right digit, longest first.
    pub stalls: Vec<Stall>,
    /// The wrong digits written, oldest first. One that an earlier wrong digit forced is listed
    /// only if a stall or another slip refers to it.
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
    /// How long it lasted, less the time spent reading hints.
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
    longest.sort_by_key(|interval| Reverse(interval.length));
    longest.into_iter().for_each(|interval| review.add_stall(interval));
    let wrong: Vec<&WrongDigit> = intervals.iter().flat_map(|it| &it.wrong_digits).collect();
    review.add_slips(&wrong);
    let lasting = lasting_slips(transcript, &wrong).into_iter();
    for slip in lasting.filter(|slip| !slip.before.has_wrong_digit()) {
        if review.weak_spots.len() < MOST_WEAK_SPOTS
            && let Some(obstacle) = slip.before.finder.clone().obstacle()
        {
            review.add_weak_spot(&obstacle);
        }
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
        if interval.searching >= REAL_STALL
            && !stuck.has_wrong_digit()
            && self.weak_spots.len() < MOST_FROM_STALLS
        {
            self.add_weak_spot(&obstacle);
        }
        let harder = Some(obstacle.step.technique).filter(|&t| t > moment.exercise.step.technique);
        self.stalls.push(Stall { at: interval.at, length: interval.length, moment, harder });
    }

    /// Works backwards, since a stall or a slip can refer only to an earlier wrong digit.
    fn add_slips(&mut self, wrong: &[&WrongDigit]) {
        let named_by = |moment: &Moment| moment.wrong.map(|it| (it.candidate, moment.moves));
        let mut named: Vec<_> = self.stalls.iter().filter_map(|it| named_by(&it.moment)).collect();
        for &&WrongDigit { at, candidate, is_consequence, ref before } in wrong.iter().rev() {
            let namings = named.extract_if(.., |it| it.0 == candidate && it.1 > before.moves);
            if (namings.count() > 0 || !is_consequence)
                && let Some(moment) = before.moment()
            {
                named.extend(named_by(&moment));
                self.slips.push(Slip { at, candidate, moment });
            }
        }
        self.slips.reverse();
    }

    fn add_weak_spot(&mut self, exercise: &Exercise) {
        let saved = SavedExercise::from(exercise);
        if !self.weak_spots.contains(&saved) {
            self.weak_spots.push(saved);
        }
    }
}

/// The slips that were not taken back at once, in order.
fn lasting_slips<'a, 't>(
    transcript: &Transcript,
    slips: &[&'a WrongDigit<'t>],
) -> Vec<&'a WrongDigit<'t>> {
    let mut slips = slips.iter().copied().peekable();
    let mut standing: Vec<&WrongDigit> = Vec::new();
    let mut lasting = Vec::new();
    for (index, (timed, board)) in transcript.timeline().enumerate() {
        lasting.extend(standing.extract_if(.., |slip| timed.0 - slip.at > MISTAP));
        standing.retain(|slip| board[slip.candidate.cell].digit == Some(slip.candidate.digit));
        standing.extend(slips.next_if(|slip| slip.before.moves == index));
    }
    lasting.extend(standing);
    lasting
}

fn spottings(intervals: &[Interval]) -> Vec<(Technique, PlayTime)> {
    let mut spottings = Vec::new();
    let mut credited: Vec<Candidate> = Vec::new();
    for interval in intervals {
        let Some(found) = interval.found else { continue };
        let finder = &interval.start.finder;
        if let Some(single) = single_for(finder.rules(), found, &finder.digits_alone()) {
            spottings.push((single, interval.searching));
        } else if let Some(Exercise { step, .. }) = finder.clone().obstacle()
            && !SINGLES.contains(step.technique)
            // Without notes, one pattern may lead to several digits. It is counted once.
            && !step.eliminations.iter().any(|candidate| credited.contains(candidate))
        {
            credited.extend(step.eliminations);
            spottings.push((step.technique, interval.searching));
        }
    }
    spottings
}
