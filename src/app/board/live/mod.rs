//! A board that is being played: input becomes moves, and hints open on it.
//!
//! It saves nothing and sets no record. A game wraps one to do that, and the tour uses one bare.

mod entry;
mod feedback;
mod hint;
mod pen;
mod sums;

pub use feedback::Landing;
pub use hint::{Help, HintCard, HintEvent, HintStage, HintTopic};
pub use pen::{Held, Pen};
pub use sums::{Combination, Sums};

use super::Selection;
use crate::app::Context;
use crate::coach::wrong_cells;
use crate::engine::{CellSet, Digit, DigitSet};
use crate::game::{Action, Colour, Game, Move, NoteKind, NoteMode};
use crate::saves::Settings;
use crate::{text, tr};

/// The board's controls, apart from its squares and the digit keys.
#[derive(Clone, Debug, PartialEq)]
pub enum BoardEvent {
    /// Takes the last action back.
    Undo,
    /// Repeats it.
    Redo,
    /// Switches between digits and notes.
    ToggleNotes,
    /// Switches between the two kinds of note.
    ToggleCentre,
    /// Colours the selected squares or, with notes on, picks the colour up.
    Colour(Colour),
    /// Strikes one of the selected cage's combinations, or puts it back.
    Combination(DigitSet),
    /// Switches between the sums and the colours, which share a line.
    ToggleColours,
    /// Pencils in every candidate.
    FillNotes,
    /// Clears the board.
    Restart,
    /// Sets the bookmark here.
    Bookmark,
    /// Returns to it.
    ReturnToBookmark,
    /// The hint card's controls.
    Hint(HintEvent),
}

/// A game, and what the player is doing on its board.
#[derive(Debug)]
pub struct LiveBoard {
    /// The game.
    pub game: Game,
    /// The picked squares.
    pub selection: Selection,
    /// What the digit keys write.
    pub pen: Pen,
    /// The hint card, if it is open.
    pub hint: Option<HintCard>,
    /// The digit that is highlighted all over the board.
    pub lit: Option<Digit>,
    /// The digit last written, for its animations.
    pub landing: Option<Landing>,
    /// The settings that it is played with.
    pub settings: Settings,
}

impl LiveBoard {
    pub(in crate::app) fn new(game: Game, settings: Settings) -> Self {
        let (selection, pen, hint, lit, landing) = Default::default();
        Self { game, selection, pen, hint, lit, landing, settings }
    }

    /// Which notes are on screen.
    pub fn note_mode(&self) -> NoteMode {
        if self.settings.auto_candidates { NoteMode::Auto } else { NoteMode::Own }
    }

    /// The digits to mark as wrong. Showing any has made the game assisted.
    pub fn marked_wrong(&self) -> CellSet {
        let shows = self.settings.mark_wrong && self.game.transcript().is_assisted();
        if shows { self.wrong_cells() } else { CellSet::EMPTY }
    }

    /// Whether writing a digit would cost the player a record, as it would be checked.
    pub fn next_digit_costs_record(&self) -> bool {
        self.settings.mark_wrong && self.help_costs_something()
    }

    fn wrong_cells(&self) -> CellSet {
        wrong_cells(&self.game.board().grid(), &self.game.transcript().puzzle)
    }

    pub(in crate::app) fn update(&mut self, event: BoardEvent, cx: &mut Context) {
        cx.dialog = None;
        let pen = &mut self.pen;
        match event {
            BoardEvent::Undo => self.make(Move::Undo, cx),
            BoardEvent::Redo => self.make(Move::Redo, cx),
            BoardEvent::FillNotes => self.make(Move::Do(Action::FillCandidates), cx),
            BoardEvent::Restart => self.make(Move::Do(Action::Restart), cx),
            BoardEvent::Bookmark => {
                self.game.play(Move::Bookmark, cx.now);
                cx.notices.toast(tr!(cx, "bookmark-done"));
            }
            BoardEvent::ReturnToBookmark => self.make(Move::Do(Action::ReturnToBookmark), cx),
            BoardEvent::ToggleNotes => *pen = Pen { notes: !pen.notes, brush: None, ..*pen },
            BoardEvent::ToggleCentre => {
                let kind =
                    if pen.writes_centre_marks() { NoteKind::Keypad } else { NoteKind::Centre };
                *pen = Pen { notes: true, kind, brush: None, ..*pen };
            }
            BoardEvent::Colour(colour) if pen.notes => {
                pen.brush = (pen.brush != Some(colour)).then_some(colour);
            }
            BoardEvent::Colour(colour) => {
                let action = self.selected().paint(colour);
                self.make(Move::Do(action), cx);
            }
            BoardEvent::ToggleColours => {
                *pen = Pen { shows_colours: !pen.shows_colours, brush: None, ..*pen };
            }
            BoardEvent::Combination(digits) => {
                if let Some(action) = self.toggle_combination(digits) {
                    self.make(Move::Do(action), cx);
                }
            }
            BoardEvent::Hint(event) => self.update_hint(event, cx),
        }
    }

    /// Makes the game assisted.
    pub(in crate::app) fn note_help(&mut self, cx: &mut Context) {
        self.game.play(Move::Helped, cx.now);
    }

    /// Makes a move that changes the board, and lets the player know.
    fn make(&mut self, made: Move, cx: &mut Context) {
        self.make_then(made, None, cx);
    }

    /// The same, with an action that follows if the move has changed a digit.
    fn make_then(&mut self, made: Move, next: Option<Action>, cx: &mut Context) {
        let before = self.game.board().clone();
        let mut written = match made {
            Move::Do(Action::Place(cell, _) | Action::PlaceAndSweep(cell, _)) => Some(cell),
            _ => None,
        };
        // A digit that is not marked wrong has been checked as surely as one that is.
        if written.is_some_and(|cell| !before.givens().contains(cell))
            && self.settings.mark_wrong
            && !self.game.transcript().is_assisted()
        {
            self.note_help(cx);
        }
        if !self.game.play(made.clone(), cx.now) {
            return;
        }
        cx.notices.withdraw_undo();
        cx.notices.speak(text::move_made(cx.language(), &made, &before, self.game.board()));
        let blank = self.game.board().blanks().first();
        if let Some(next) = next.filter(|_| self.game.board().grid() != before.grid())
            && self.game.play(Move::Do(next), cx.now)
        {
            written = written.or(blank);
        }
        self.landing = feedback::answer(written, self.game.board(), cx).or(self.landing);
        self.update_highlight();
        self.close_outdated_hint(&made, &before, cx);
        if self.game.is_finished() {
            (self.selection, self.lit, self.pen.held) = (Selection::default(), None, None);
        }
    }

    /// Brings the pen, the hint and the game's log into line with the settings.
    pub(in crate::app) fn follow_settings(&mut self, cx: &mut Context) {
        if !self.settings.extra_marks {
            (self.pen.kind, self.pen.brush) = (NoteKind::Keypad, None);
        }
        if self.game.play(Move::Notes(self.note_mode()), cx.now) {
            self.on_notes_switched(cx);
        }
        if self.settings.mark_wrong
            && !self.game.transcript().is_assisted()
            && !self.wrong_cells().is_empty()
            && self.game.play(Move::Helped, cx.now)
        {
            cx.notices.toast(tr!(cx, "marked-wrong"));
        }
    }
}
