//! Playing: starting a game, turning input into moves, hints and the finish.

mod entry;
mod feedback;
mod finish;
mod hint;
mod open;
mod pen;
mod saving;
mod setup;
mod start;

pub use feedback::Landing;
pub use finish::{Achievement, GameResult};
pub use hint::{Help, HintCard, HintEvent, HintStage, HintTopic};
pub(super) use open::on_history;
pub use open::{Arrival, Outcome};
pub use pen::{Held, Pen};
pub use setup::Setup;
pub(super) use start::NewGames;
pub use start::{StartEvent, Upcoming};

use super::{CollectionEvent, Context, Event, Selection};
use crate::coach::wrong_cells;
use crate::engine::{Cell, CellSet, Digit, Target};
use crate::game::{Action, Colour, Game, Move, NoteKind, NoteMode, Origin, Transcript};
use crate::saves::{Settings, WholeSave};
use crate::{text, tr};

/// The game's controls, apart from the board and the pad.
#[derive(Clone, Debug, PartialEq)]
pub enum PlayEvent {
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
    /// Pencils in every candidate.
    FillNotes,
    /// Clears the board.
    Restart,
    /// Sets the bookmark here.
    Bookmark,
    /// Returns to it.
    ReturnToBookmark,
    /// Pauses, or lifts the pause.
    TogglePause,
    /// Opens the print screen.
    Print,
    /// Starts another puzzle like this one.
    Next,
    /// Gives this game up for the one that it has just replaced.
    SwapFor(Box<Transcript>),
    /// The hint card's controls.
    Hint(HintEvent),
}

/// The game on screen.
#[derive(Debug)]
pub struct Play {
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
    /// How the game ended, once it has.
    pub result: Option<GameResult>,
    /// What a practice puzzle was made for.
    practice: Option<Target>,
    /// The tour's game is not saved, and is played with the settings that it describes.
    is_tour: bool,
    /// It was opened from a list, where a mere look should leave no game behind.
    is_browsing: bool,
    saved: WholeSave,
}

impl Play {
    fn new(game: Game) -> Self {
        let (selection, pen, hint, lit, landing, result) = Default::default();
        let (practice, is_tour, is_browsing, saved) = Default::default();
        Self {
            game,
            selection,
            pen,
            hint,
            lit,
            landing,
            result,
            practice,
            is_tour,
            is_browsing,
            saved,
        }
    }

    pub(super) fn for_tour(game: Game, selected: Option<Cell>) -> Self {
        let selection = selected.map(Selection::of).unwrap_or_default();
        Self { selection, is_tour: true, ..Self::new(game) }
    }

    /// The settings that this game is played with.
    pub fn settings(&self, cx: &Context) -> Settings {
        if self.is_tour { Settings::default() } else { cx.saves.settings }
    }

    /// Which notes are on screen.
    pub fn note_mode(&self, cx: &Context) -> NoteMode {
        if self.settings(cx).auto_candidates { NoteMode::Auto } else { NoteMode::Own }
    }

    /// The digits to mark as wrong. Showing any has made the game assisted.
    pub fn marked_wrong(&self, cx: &Context) -> CellSet {
        let shows = self.settings(cx).mark_wrong && self.game.transcript().is_assisted();
        if shows { self.wrong_cells() } else { CellSet::EMPTY }
    }

    /// Whether writing a digit would cost the player a record, as it would be checked.
    pub fn next_digit_costs_record(&self, cx: &Context) -> bool {
        self.settings(cx).mark_wrong && self.help_costs_something()
    }

    fn wrong_cells(&self) -> CellSet {
        wrong_cells(&self.game.board().grid(), &self.game.transcript().puzzle)
    }

    pub(super) fn update(&mut self, event: PlayEvent, cx: &mut Context) {
        cx.dialog = None;
        let pen = &mut self.pen;
        match event {
            PlayEvent::Undo => self.make(Move::Undo, cx),
            PlayEvent::Redo => self.make(Move::Redo, cx),
            PlayEvent::FillNotes => self.make(Move::Do(Action::FillCandidates), cx),
            PlayEvent::Restart => self.make(Move::Do(Action::Restart), cx),
            PlayEvent::Bookmark => {
                self.record(Move::Bookmark, cx);
                cx.toast(tr!(cx, "bookmark-done"));
            }
            PlayEvent::ReturnToBookmark => self.make(Move::Do(Action::ReturnToBookmark), cx),
            PlayEvent::ToggleNotes => *pen = Pen { notes: !pen.notes, brush: None, ..*pen },
            PlayEvent::ToggleCentre => {
                let kind =
                    if pen.writes_centre_marks() { NoteKind::Keypad } else { NoteKind::Centre };
                *pen = Pen { notes: true, kind, brush: None, ..*pen };
            }
            PlayEvent::Colour(colour) if pen.notes => {
                pen.brush = (pen.brush != Some(colour)).then_some(colour);
            }
            PlayEvent::Colour(colour) => {
                let action = self.selected(cx).paint(colour);
                self.make(Move::Do(action), cx);
            }
            PlayEvent::TogglePause => {
                if self.game.transcript().paused {
                    self.game.unpause(cx.now);
                } else {
                    self.game.pause(cx.now);
                }
                self.save(cx);
            }
            PlayEvent::Print => super::PrintScreen::open_for(self, cx),
            PlayEvent::Next if self.game.is_finished() => cx.send(self.next_puzzle()),
            PlayEvent::Next => {}
            PlayEvent::SwapFor(replaced) => self.swap_for(*replaced, cx),
            PlayEvent::Hint(event) => self.update_hint(event, cx),
        }
    }

    /// Makes the game assisted.
    pub(super) fn note_help(&mut self, cx: &mut Context) {
        self.record(Move::Helped, cx);
    }

    /// Adds a move to the game and saves it, and says whether it did anything.
    fn record(&mut self, made: Move, cx: &mut Context) -> bool {
        let is_made = self.game.play(made, cx.now);
        if is_made {
            self.save_progress(cx);
        }
        is_made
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
            && self.settings(cx).mark_wrong
            && !self.game.transcript().is_assisted()
        {
            self.note_help(cx);
        }
        if !self.record(made.clone(), cx) {
            return;
        }
        cx.notices.withdraw_undo();
        cx.speak(text::move_made(cx.language(), &made, &before, self.game.board()));
        let blank = self.game.board().blanks().first();
        if let Some(next) = next.filter(|_| self.game.board().grid() != before.grid())
            && self.record(Move::Do(next), cx)
        {
            written = written.or(blank);
        }
        self.landing = feedback::answer(written, self.game.board(), cx).or(self.landing);
        self.update_highlight();
        self.close_outdated_hint(&made, &before, cx);
        if self.game.is_finished() {
            self.finish(cx);
        }
    }

    /// Brings the pen, the hint and the game's log into line with the settings.
    fn follow_settings(&mut self, cx: &mut Context) {
        if !self.settings(cx).extra_marks {
            (self.pen.kind, self.pen.brush) = (NoteKind::Keypad, None);
        }
        if self.record(Move::Notes(self.note_mode(cx)), cx) {
            self.on_notes_switched(cx);
        }
        if self.settings(cx).mark_wrong
            && !self.game.transcript().is_assisted()
            && !self.wrong_cells().is_empty()
            && self.record(Move::Helped, cx)
        {
            cx.toast(tr!(cx, "marked-wrong"));
        }
    }

    fn next_puzzle(&self) -> Event {
        let game = self.game.transcript();
        match game.origin {
            Origin::Collection(item, ..) => {
                CollectionEvent::Next(item, game.puzzle.problem()).into()
            }
            Origin::Practice => {
                StartEvent::Practice(self.practice.unwrap_or(Target::Within(game.needs))).into()
            }
            _ => StartEvent::Level(game.level()).into(),
        }
    }
}
