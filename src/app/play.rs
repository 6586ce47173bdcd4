//! The game on screen: turning input into moves, and saving each one.

use super::{Advice, Effect, Input, Model, Selection};
use crate::engine::{CellSet, Digit, Grid, HouseKind};
use crate::game::{Action, Board, Colour, Game, Move, NoteKind, PlayTime};
use crate::shell::platform::Haptic;
use crate::storage::{Request, Settings};
use crate::{formats, text};

/// With no moves to save, the clock is saved this often, so that a crash cannot refund much.
const CHECKPOINT: PlayTime = PlayTime::from_seconds(10);

/// What a digit key writes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pen {
    /// Notes, rather than digits.
    pub notes: bool,
    /// Which kind of note.
    pub kind: NoteKind,
    /// With notes on, digit keys colour a note rather than write it.
    pub brush: Option<Colour>,
    /// In digit-first entry, the digit that a tap on a square writes.
    pub held: Option<Digit>,
}

/// The game's controls, apart from the board and the pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// Pauses, or lifts the pause.
    TogglePause,
    /// Offers the givens to other apps.
    SharePuzzle,
    /// Offers the givens, the player's digits and the notes.
    SharePosition,
}

/// A game and the player's hands on it.
#[derive(Debug)]
pub struct Play {
    /// The game.
    pub game: Game,
    /// The picked squares.
    pub selection: Selection,
    /// What the digit keys write.
    pub pen: Pen,
    /// The hint card.
    pub advice: Option<Advice>,
    /// The squares changed since the hint was last opened further. Its drawing must not hide that.
    pub renoted: CellSet,
}

impl Play {
    pub(super) fn new(game: Game) -> Self {
        Self {
            game,
            selection: Selection::default(),
            pen: Pen::default(),
            advice: None,
            renoted: CellSet::EMPTY,
        }
    }

    /// The digit to highlight all over the board.
    pub fn lit_digit(&self) -> Option<Digit> {
        let selected = || self.game.board()[self.selection.cells.single()?].digit;
        self.pen.held.or_else(selected)
    }

    /// What `digit` does to the selection. Doing it twice always takes it away again.
    fn write(&self, digit: Digit, settings: &Settings) -> Action {
        let cells = self.selection.cells;
        match cells.single().filter(|_| !self.pen.notes) {
            None => self.pencil(digit),
            Some(cell) if self.game.board()[cell].digit == Some(digit) => Action::Erase(cells),
            Some(cell) if settings.sweep_notes => Action::PlaceAndSweep(cell, digit),
            Some(cell) => Action::Place(cell, digit),
        }
    }

    fn pencil(&self, digit: Digit) -> Action {
        let board = self.game.board();
        let cells = self.selection.cells & board.blanks();
        let Pen { notes, kind, brush, .. } = self.pen;
        if let Some(colour) = brush.filter(|_| notes) {
            let mut noted = cells.iter().filter(|&cell| board[cell].all_notes().contains(digit));
            let painted = noted.all(|cell| board[cell].note_colours[digit.index()] == brush);
            return Action::PaintNote(cells, digit, (!painted).then_some(colour));
        }
        if cells.iter().all(|cell| board[cell].notes(kind).contains(digit)) {
            Action::Unnote(cells, digit, kind)
        } else {
            Action::Note(cells, digit, kind)
        }
    }

    fn position_text(&self) -> String {
        let (board, givens) = (self.game.board(), self.game.transcript().puzzle.givens());
        let placed = Grid::from_fn(|cell| board[cell].digit.filter(|_| givens[cell].is_none()));
        let notes = board.blanks().iter().map(|cell| (cell, board[cell].all_notes()));
        let notes: Vec<_> = notes.filter(|(_, digits)| !digits.is_empty()).collect();
        formats::write_position(givens, &placed, &notes)
    }

    fn paint(&self, colour: Colour) -> Action {
        let cells = self.selection.cells;
        let painted = cells.iter().all(|cell| self.game.board()[cell].colour == Some(colour));
        Action::Paint(cells, (!painted).then_some(colour))
    }
}

impl Model {
    pub(super) fn play_input(&mut self, input: Input) {
        let settings = self.saves.settings;
        let Some(play) = self.screens.play_mut().filter(|p| !p.game.transcript().paused) else {
            return;
        };
        let picked = play.selection.follow(input);
        let action = match (input, play.pen.held) {
            (_, Some(held)) if picked => play.write(held, &settings),
            (Input::Pad(digit), held) if settings.digit_first => {
                play.pen.held = (held != Some(digit)).then_some(digit);
                return;
            }
            (Input::Pad(digit) | Input::Type(digit), _) => play.write(digit, &settings),
            (Input::Pencil(digit), _) => play.pencil(digit),
            (Input::Erase | Input::Backspace, _) => Action::Erase(play.selection.cells),
            (Input::Read(kind), _) => return self.read_aloud(kind),
            _ => return,
        };
        self.make(Move::Do(action));
    }

    pub(super) fn on_play(&mut self, event: PlayEvent) {
        self.dialog = None;
        let Some(play) = self.screens.play_mut() else { return };
        let pen = &mut play.pen;
        match event {
            PlayEvent::Undo => self.make(Move::Undo),
            PlayEvent::Redo => self.make(Move::Redo),
            PlayEvent::FillNotes => self.make(Move::Do(Action::FillNotes)),
            PlayEvent::Restart => self.make(Move::Do(Action::Restart)),
            PlayEvent::ToggleNotes => *pen = Pen { notes: !pen.notes, brush: None, ..*pen },
            PlayEvent::ToggleCentre => {
                let kind = match pen.kind {
                    NoteKind::Keypad => NoteKind::Centre,
                    NoteKind::Centre => NoteKind::Keypad,
                };
                *pen = Pen { notes: true, kind, brush: None, ..*pen };
            }
            PlayEvent::Colour(colour) if pen.notes => {
                pen.brush = (pen.brush != Some(colour)).then_some(colour);
            }
            PlayEvent::Colour(colour) => {
                let action = play.paint(colour);
                self.make(Move::Do(action));
            }
            PlayEvent::SharePuzzle => {
                self.effects
                    .push(Effect::Share(play.game.transcript().puzzle.givens().to_string()));
            }
            PlayEvent::SharePosition => self.effects.push(Effect::Share(play.position_text())),
            PlayEvent::TogglePause => {
                if play.game.transcript().paused {
                    play.game.unpause(self.now);
                } else {
                    play.game.pause(self.now);
                }
                self.save_game();
            }
        }
    }

    /// Makes a move, saves it and lets the player know.
    pub(super) fn make(&mut self, made: Move) {
        let language = self.language();
        let Some(play) = self.screens.play_mut() else { return };
        let before = play.game.board().clone();
        if !play.game.play(made.clone(), self.now) {
            return;
        }
        let (after, finished) = (play.game.board().clone(), play.game.is_finished());
        self.save_game();
        if after == before {
            return;
        }
        self.outdate_advice(&before, &after);
        self.speak(text::move_made(language, &made, &before, &after));
        if finished {
            return self.finish();
        }
        self.feel(if new_clashes(&before, &after).is_empty() {
            Haptic::Tap
        } else {
            Haptic::Clash
        });
    }

    pub(super) fn save_game(&mut self) {
        if let Some(play) = self.screens.play() {
            self.store(Request::SaveGame(Box::new(play.game.transcript().clone())));
        }
    }

    pub(super) fn checkpoint(&mut self) {
        let Some(Play { game, .. }) = self.screens.play_mut() else { return };
        if game.elapsed(self.now.uptime) - game.transcript().elapsed >= CHECKPOINT {
            game.mark_time(self.now);
            self.save_game();
        }
    }

    pub(super) fn settle_game_clock(&mut self, in_view: bool) {
        let Some(Play { game, .. }) = self.screens.play_mut() else { return };
        if in_view && !game.is_running() {
            game.show(self.now);
        } else if !in_view && game.is_running() {
            game.hide(self.now);
            self.save_game();
        }
    }

    fn read_aloud(&mut self, kind: HouseKind) {
        let Some(play) = self.screens.play() else { return };
        let words =
            text::house_read(self.language(), play.game.board(), play.selection.cursor, kind);
        self.speak(words);
    }
}

fn new_clashes(before: &Board, after: &Board) -> CellSet {
    after.grid().clashes() - before.grid().clashes()
}
