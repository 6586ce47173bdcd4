//! Playing: starting a game, turning input into moves, hints and the finish.

mod finish;
mod hint;
mod pen;
mod saving;
mod start;

pub use finish::Achievement;
pub use hint::{HintCard, HintEvent, HintStage};
pub use pen::Pen;
pub(super) use start::NewGames;
pub use start::{Setup, StartEvent, Upcoming};

use super::{Context, Effect, Haptic, Input, Selection};
use crate::engine::{CellSet, Digit, Grid, Target};
use crate::game::{Action, Colour, Game, Move, NoteKind, Origin};
use crate::{formats, text};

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
    /// Pauses, or lifts the pause.
    TogglePause,
    /// Offers the givens to other apps.
    SharePuzzle,
    /// Offers the givens, the player's digits and the notes.
    SharePosition,
    /// Starts another puzzle like this one.
    Next,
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
    /// The squares changed since the hint was last opened further. Its drawing must not hide that.
    pub renoted: CellSet,
    /// What a practice puzzle was made for.
    practice: Option<Target>,
}

impl Play {
    fn new(game: Game) -> Self {
        let (selection, pen) = Default::default();
        Self { game, selection, pen, hint: None, renoted: CellSet::EMPTY, practice: None }
    }

    /// The digit to highlight all over the board.
    pub fn lit_digit(&self) -> Option<Digit> {
        let selected = || self.game.board()[self.selection.cells.single()?].digit;
        self.pen.held.or_else(selected)
    }

    pub(super) fn update(&mut self, event: PlayEvent, cx: &mut Context) {
        cx.dialog = None;
        let pen = &mut self.pen;
        match event {
            PlayEvent::Undo => self.make(Move::Undo, cx),
            PlayEvent::Redo => self.make(Move::Redo, cx),
            PlayEvent::FillNotes => self.make(Move::Do(Action::FillNotes), cx),
            PlayEvent::Restart => self.make(Move::Do(Action::Restart), cx),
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
                let action = pen::paint(colour, self.selection.cells, self.game.board());
                self.make(Move::Do(action), cx);
            }
            PlayEvent::SharePuzzle => {
                cx.effects.push(Effect::Share(self.game.transcript().puzzle.givens().to_string()));
            }
            PlayEvent::SharePosition => cx.effects.push(Effect::Share(self.position_text())),
            PlayEvent::TogglePause => {
                if self.game.transcript().paused {
                    self.game.unpause(cx.now);
                } else {
                    self.game.pause(cx.now);
                }
                self.save(cx);
            }
            PlayEvent::Next => cx.send(self.next_puzzle()),
            PlayEvent::Hint(event) => self.update_hint(event, cx),
        }
    }

    pub(super) fn input(&mut self, input: Input, cx: &mut Context) {
        if self.game.transcript().paused {
            return;
        }
        let picked = self.selection.follow(input);
        let (pen, cells, board) = (self.pen, self.selection.cells, self.game.board());
        let settings = &cx.saves.settings;
        let action = match (input, pen.held) {
            (_, Some(held)) if picked => pen.write(held, cells, board, settings),
            (Input::Pad(digit), held) if settings.digit_first => {
                self.pen.held = (held != Some(digit)).then_some(digit);
                return;
            }
            (Input::Pad(digit) | Input::Type(digit), _) => pen.write(digit, cells, board, settings),
            (Input::Pencil(digit), _) => pen.pencil(digit, cells, board),
            (Input::Erase | Input::Backspace, _) => Action::Erase(cells),
            (Input::Read(kind), _) => {
                return cx.read_house(&board.grid(), self.selection.cursor, kind);
            }
            _ => return,
        };
        self.make(Move::Do(action), cx);
    }

    /// Makes a move, saves it and lets the player know.
    fn make(&mut self, made: Move, cx: &mut Context) {
        let before = self.game.board().clone();
        if !self.game.play(made.clone(), cx.now) {
            return;
        }
        self.save(cx);
        let after = self.game.board();
        if *after == before {
            return;
        }
        cx.speak(text::move_made(cx.language(), &made, &before, after));
        let clashes = !(after.grid().clashes() - before.grid().clashes()).is_empty();
        self.outdate_hint(&before, cx);
        if self.game.is_finished() {
            self.finish(cx);
        } else {
            cx.vibrate(if clashes { Haptic::Clash } else { Haptic::Tap });
        }
    }

    fn next_puzzle(&self) -> StartEvent {
        let game = self.game.transcript();
        match game.origin {
            Origin::Practice => {
                StartEvent::Practice(self.practice.unwrap_or(Target::Within(game.needs)))
            }
            _ => StartEvent::Level(game.level()),
        }
    }

    fn position_text(&self) -> String {
        let (board, givens) = (self.game.board(), self.game.transcript().puzzle.givens());
        let placed = Grid::from_fn(|cell| board[cell].digit.filter(|_| givens[cell].is_none()));
        let notes = board.blanks().iter().map(|cell| (cell, board[cell].all_notes()));
        let notes: Vec<_> = notes.filter(|(_, digits)| !digits.is_empty()).collect();
        formats::write_position(givens, &placed, &notes)
    }
}
