//! A game cut into intervals, in each of which the right digits on the board stay the same.

use super::mistake::is_true;
use super::moment::{Replay, Snapshot};
use super::singles::single_for;
use crate::engine::{Candidate, Position};
use crate::game::{Action, Move, PlayTime, TimedMove, Transcript};

/// A note made within this long of the last move is writing, not searching.
const PENCILLING: PlayTime = PlayTime::from_seconds(4);

/// The time between one change to the right digits and the next.
pub(super) struct Interval<'a> {
    pub at: PlayTime,
    /// How long it lasted, less the time spent reading hints.
    pub length: PlayTime,
    /// The length, less the time spent writing notes.
    pub searching: PlayTime,
    /// The game as the interval began.
    pub start: Snapshot<'a>,
    /// The longest time without a move.
    longest_pause: PlayTime,
    /// The game during that time, unless it was still as at `start`.
    paused: Option<Snapshot<'a>>,
    /// The digit that ended it, if the player found it for the first time, with no help and no
    /// wrong digit on the board.
    pub found: Option<Candidate>,
    pub wrong_digits: Vec<WrongDigit<'a>>,
}

/// A wrong digit being written.
pub(super) struct WrongDigit<'a> {
    pub at: PlayTime,
    pub candidate: Candidate,
    /// Whether earlier wrong digits had made it a single.
    pub is_consequence: bool,
    /// The game just before.
    pub before: Snapshot<'a>,
}

/// The intervals of a game, oldest first.
pub(super) fn intervals(transcript: &Transcript) -> Vec<Interval<'_>> {
    let rules = transcript.puzzle.rules();
    let mut replay = Replay::new(transcript);
    let mut all = Vec::new();
    let mut current = Interval::new(PlayTime::ZERO, replay.snapshot());
    let mut right = replay.right();
    let mut ever_right = right;
    let (mut helped, mut grid) = (false, transcript.first_board().grid());
    // The log does not say when a hint is closed, so it is being read until the player's next move.
    let (mut last_move, mut is_reading) = (PlayTime::ZERO, false);
    for (&TimedMove(at, ref made), board) in transcript.timeline() {
        if !is_reading {
            current.add_pause(at - last_move, is_note(made), &replay);
        }
        last_move = at;
        is_reading = match made {
            Move::Helped | Move::Shown(_) => true,
            Move::Notes(_) => is_reading,
            _ => false,
        };
        helped |= *made == Move::Helped;
        if let Some(candidate) = written(made).filter(|&digit| !is_true(digit, &transcript.puzzle))
        {
            let is_consequence =
                single_for(rules, candidate, &Position::new(rules, &grid)).is_some();
            let before = replay.snapshot();
            current.wrong_digits.push(WrongDigit { at, candidate, is_consequence, before });
        }
        grid = board.grid();
        replay.advance(made, board);
        let now_right = replay.right();
        if now_right != right {
            let is_fair =
                !helped && !current.start.has_wrong_digit() && current.wrong_digits.is_empty();
            current.found =
                written(made).filter(|digit| is_fair && !ever_right.contains(digit.cell));
            all.push(std::mem::replace(&mut current, Interval::new(at, replay.snapshot())));
            (right, ever_right, helped) = (now_right, ever_right | now_right, false);
        }
    }
    if right != rules.cells() {
        if !is_reading {
            current.add_pause(transcript.elapsed - last_move, false, &replay);
        }
        all.push(current);
    }
    all
}

impl<'a> Interval<'a> {
    /// The game as the player looked at it for longest.
    pub(super) fn stuck(&self) -> &Snapshot<'a> {
        self.paused.as_ref().unwrap_or(&self.start)
    }

    fn new(at: PlayTime, start: Snapshot<'a>) -> Self {
        Self {
            at,
            length: PlayTime::ZERO,
            searching: PlayTime::ZERO,
            start,
            longest_pause: PlayTime::ZERO,
            paused: None,
            found: None,
            wrong_digits: Vec::new(),
        }
    }

    /// Adds a time without a move, during which the game stood as in `replay`.
    fn add_pause(&mut self, pause: PlayTime, ends_in_a_note: bool, replay: &Replay<'a>) {
        self.length = self.length + pause;
        if !ends_in_a_note || pause > PENCILLING {
            self.searching = self.searching + pause;
        }
        if pause > self.longest_pause {
            self.longest_pause = pause;
            self.paused = (replay.moves != self.start.moves).then(|| replay.snapshot());
        }
    }
}

fn is_note(made: &Move) -> bool {
    use Action::{Note, Strike, Unnote, Unstrike};
    matches!(made, Move::Do(Note(..) | Unnote(..) | Strike(..) | Unstrike(..)))
}

/// The digit that the player wrote. Those that "Finish for me" writes are not theirs.
fn written(made: &Move) -> Option<Candidate> {
    match *made {
        Move::Do(Action::Place(cell, digit) | Action::PlaceAndSweep(cell, digit)) => {
            Some(Candidate::new(cell, digit))
        }
        _ => None,
    }
}
