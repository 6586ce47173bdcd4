//! What a player should do next.

use chrono::{DateTime, TimeDelta, Utc};

use super::{Chapter, Progress, Stage, WeakSpot};
use crate::engine::{Kind, Ladder, Level, Technique};
use crate::game::Records;

/// Limited, so that a player who often stalls still reaches new techniques.
const WEAK_SPOTS_A_DAY: usize = 2;
/// Short of a day, so that yesterday evening's do not count against this morning.
const SAME_DAY: TimeDelta = TimeDelta::hours(10);

/// The one thing that the course suggests.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NextStep {
    /// Going back to a position from the player's own games.
    WeakSpot(Box<WeakSpot>),
    /// The next part of a technique.
    Study(Technique, Stage),
    /// A first game at a level that the player is ready for.
    Level(Level),
    /// Everything has been learnt, so Evil puzzles are what is left.
    Finished,
}

/// The next step for a player with this progress and these records, who has chosen to play `kind`.
/// Its own techniques come first, and then the classic ones.
pub fn next_step(
    progress: &Progress,
    records: &Records,
    kind: Kind,
    now: DateTime<Utc>,
) -> NextStep {
    if let Some(spot) = weak_spot(progress, now) {
        return NextStep::WeakSpot(Box::new(spot));
    }
    let next_in = |kind| Chapter::path(kind).find_map(|it| Some((it, progress.stage(it)?)));
    if let Some((technique, stage)) = next_in(kind).filter(|_| !kind.is_classic()) {
        return NextStep::Study(technique, stage);
    }
    let has_record = |level: &Level| records.best(*level).is_some();
    let played = progress.hardest_played().max(Level::ALL.into_iter().rfind(has_record));
    let new_level = ready_for(progress).filter(|&level| Some(level) > played);
    match (next_in(Kind::Classic), new_level) {
        // A player who has begun the next technique has skipped this game, so it is not offered.
        (None | Some((_, Stage::Lesson)), Some(level)) => NextStep::Level(level),
        (Some((technique, stage)), _) => NextStep::Study(technique, stage),
        (None, None) => NextStep::Finished,
    }
}

/// The hardest classic level at which no puzzle needs a technique that the player has yet to learn.
pub fn ready_for(progress: &Progress) -> Option<Level> {
    let is_missing =
        |&technique: &Technique| !technique.is_forcing() && !progress.has_learnt(technique);
    let out_of_reach =
        Technique::classic().find(is_missing).map(|technique| Ladder::CLASSIC.level(technique));
    let is_in_reach = |&level: &Level| out_of_reach.is_none_or(|other| level < other);
    Level::ALL.into_iter().skip(1).rfind(is_in_reach)
}

/// A due weak spot waits until the lesson that it needs has been met.
fn weak_spot(progress: &Progress, now: DateTime<Utc>) -> Option<WeakSpot> {
    let is_fresh = |spot: &WeakSpot| spot.last_tried().is_none_or(|at| (now - at).abs() > SAME_DAY);
    let tried_today = progress.weak_spots().iter().filter(|spot| !is_fresh(spot)).count();
    if tried_today >= WEAK_SPOTS_A_DAY {
        return None;
    }
    let mut due = progress.due(now).into_iter();
    due.find(|spot| is_fresh(spot) && progress.has_met(spot.lesson_needed()))
}
