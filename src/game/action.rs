//! The entries of a game's log.
//!
//! A save is this log, replayed on load, so what each entry does is part of
//! the save format: add variants rather than change them.

use serde::{Deserialize, Serialize};

use super::{Colour, NoteKind, NoteMode, PlayTime};
use crate::engine::{Candidate, Cell, CellSet, Digit, DigitSet};
use crate::formats::Score;

/// A change to the board. Each is one step to undo, and none alters a given.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    /// Writes a digit, leaving all notes alone.
    Place(Cell, Digit),
    /// Writes a digit and clears it from its peers' notes for as long as it stands.
    PlaceAndSweep(Cell, Digit),
    /// Removes the digits among these squares or, if they hold none, their marks.
    Erase(CellSet),
    /// Pencils a digit into the empty squares among these.
    Note(CellSet, Digit, NoteKind),
    /// Rubs a note out of the empty squares among these.
    Unnote(CellSet, Digit, NoteKind),
    /// Highlights squares, or clears their highlight.
    Paint(CellSet, Option<Colour>),
    /// Highlights a note wherever these squares have it, or clears its highlight.
    PaintNote(CellSet, Digit, Option<Colour>),
    /// Returns to the board as it was with `depth` actions to undo.
    GoBack {
        /// How many actions are kept.
        depth: usize,
        /// Digits to remove from that board too.
        erase: CellSet,
    },
    /// Returns to the board that the game opened with.
    Restart,
    /// Pencils in every candidate. A note that a written digit rules out appears if that is erased.
    FillCandidates,
    /// Hides a candidate that Auto shows in these squares.
    Strike(CellSet, Digit),
    /// Lets Auto show a struck candidate again.
    Unstrike(CellSet, Digit),
    /// Highlights a candidate wherever Auto shows it in these squares, or clears its highlight.
    PaintAuto(CellSet, Digit, Option<Colour>),
    /// [`Action::Erase`] under Auto: it clears strikes and leaves the player's own notes.
    EraseAuto(CellSet),
    /// Takes candidates out of the player's own notes, or out of Auto's.
    RemoveNotes(Vec<Candidate>, NoteMode),
    /// [`Action::FillCandidates`] for some squares, less some candidates.
    Pencil {
        /// The squares.
        cells: CellSet,
        /// The candidates to leave out.
        without: Vec<Candidate>,
    },
    /// Returns to the board as it was at the last [`Move::Bookmark`].
    ReturnToBookmark,
    /// Writes the last digits, if [each is forced](super::Board::can_finish_for_me).
    FinishForMe,
    /// Strikes a combination of the cage that holds this square.
    StrikeCombination(Cell, DigitSet),
    /// Takes that strike away.
    UnstrikeCombination(Cell, DigitSet),
}

/// Something that happened in a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Move {
    /// The player changed the board.
    Do(Action),
    /// The player took the last action back.
    Undo,
    /// The player repeated the action last taken back.
    Redo,
    /// The player asked for a hint or a mistake check.
    Helped,
    /// A hint ruled these candidates out, or pointed to this wrongly erased one.
    Shown(Vec<Candidate>),
    /// The player marked the board, to return to it later. Undo does not take the mark back.
    Bookmark,
    /// These notes are on screen from now on.
    Notes(NoteMode),
    /// A friend sent this puzzle as a challenge, with their result.
    Challenged(Score),
}

/// A move, and the clock's reading when it was made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimedMove(pub PlayTime, pub Move);
