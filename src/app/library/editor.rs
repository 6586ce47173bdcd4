//! Typing a puzzle in, as from a newspaper, with any digits that the player has written on it.

use super::{Layer, LibraryEvent, Typing};
use crate::app::{Context, Haptic, Input, Screen, Selection, Setup, StartEvent};
use crate::engine::{Cell, CellSet, Grid, Level, Puzzle, PuzzleError, grade};
use crate::formats::Entry;
use crate::jobs::{FindSuspects, RatePuzzle, Rated};
use crate::saves::{Request, TypedPuzzle, Update};
use crate::{text, tr};

/// The editor's controls, apart from the board and the pad.
#[derive(Clone, Debug, PartialEq)]
pub enum EditorEvent {
    /// Switches between givens and the player's own digits.
    SwitchLayer,
    /// Opens a gap at the cursor, for a square that was skipped.
    Insert,
    /// Takes the cursor's square out, for one that was typed twice.
    Delete,
    /// Empties the grid.
    Clear,
    /// Takes the last change back.
    Undo,
    /// Starts the game, if there is one to play.
    Start(Opening),
    /// The puzzle has been rated, so its game can start.
    Rated(Box<Rated>, Opening),
    /// The suspects among these givens have been found.
    Suspects(Box<Grid>, CellSet),
}

/// How a typed puzzle's game opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    /// With the keys.
    Play,
    /// With a hint.
    Hint,
}

impl Opening {
    pub(super) fn begin(self, entry: Entry, rated: Box<Rated>, cx: &mut Context) {
        let begun =
            LibraryEvent::Begun(Box::new(TypedPuzzle::new(entry.givens, &entry.placed)), self);
        cx.send(StartEvent::Begin(rated, Setup::copied(&entry, begun)));
    }
}

/// What the givens amount to. The player's own digits have no part in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// They have several solutions.
    Unfinished,
    /// They have none. It holds the squares whose change would give one, once those are found.
    NoSolution(Option<CellSet>),
    /// They make a puzzle.
    Ready(Puzzle, Level),
}

/// A puzzle being typed in.
#[derive(Debug)]
pub struct Editor {
    /// The digits and the cursor.
    pub typing: Typing,
    /// What the givens amount to.
    pub status: Status,
    /// The typing before each change, oldest first.
    history: Vec<Typing>,
    /// Whether each change is saved as the typed puzzle.
    is_saved: bool,
}

impl Editor {
    /// Shows the editor with whatever was last typed in it.
    pub(super) fn open(cx: &mut Context) {
        let typed = cx.saves.typed_puzzle;
        let typing = Typing::resume(typed, Layer::Givens);
        let mut editor = Self { is_saved: true, ..Self::unsaved(typing, cx) };
        if matches!(editor.status, Status::Ready(..)) && typed.own != Grid::EMPTY {
            editor.typing = Typing::resume(typed, Layer::Own);
        }
        cx.open(Screen::Editor(Box::new(editor)));
    }

    /// An editor whose digits are not saved, and so never take a half-typed puzzle's place.
    pub(super) fn unsaved(typing: Typing, cx: &mut Context) -> Self {
        let (status, history) = (Status::Unfinished, Vec::new());
        let mut editor = Self { typing, status, history, is_saved: false };
        editor.judge(cx);
        editor
    }

    /// The cursor, as a board shows it.
    pub fn selection(&self) -> Selection {
        Selection::of(self.typing.cursor)
    }

    /// Whether there is a change to take back.
    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    /// The puzzle, if the givens make one and it has not been solved already.
    pub fn playable(&self) -> Option<&Puzzle> {
        let Status::Ready(puzzle, _) = &self.status else { return None };
        (self.typing.typed.grid() != *puzzle.solution()).then_some(puzzle)
    }

    /// The givens whose change would give a solution, where there is none.
    pub fn suspects(&self) -> CellSet {
        let Status::NoSolution(Some(suspects)) = self.status else { return CellSet::EMPTY };
        suspects & self.typing.typed.givens.filled()
    }

    /// The position to play from.
    pub(super) fn entry(&self) -> Entry {
        let TypedPuzzle { givens, own } = self.typing.typed;
        Entry { line: 1, placed: own, ..Entry::new(givens) }
    }

    pub(in crate::app) fn update(&mut self, event: EditorEvent, cx: &mut Context) {
        let mut typing = self.typing;
        match event {
            EditorEvent::SwitchLayer => self.switch_layer(),
            EditorEvent::Insert => {
                let fallen = typing.insert();
                self.change(typing, tr!(cx, "editor-inserted"), cx);
                if let Some(digit) = fallen {
                    cx.offer_undo(
                        tr!(cx, "editor-fell-off", digit = digit.get()),
                        EditorEvent::Undo,
                    );
                }
            }
            EditorEvent::Delete => {
                typing.delete();
                self.change(typing, tr!(cx, "editor-deleted"), cx);
            }
            EditorEvent::Clear => {
                cx.dialog = None;
                let empty = Typing::resume(TypedPuzzle::default(), Layer::Givens);
                self.change(empty, tr!(cx, "editor-cleared"), cx);
            }
            EditorEvent::Undo => {
                let Some(earlier) = self.history.pop() else { return };
                self.set(earlier, cx);
                let digit = earlier.typed.grid()[earlier.cursor];
                cx.speak(text::square_name(cx.language(), earlier.cursor, digit));
            }
            EditorEvent::Start(opening) => {
                let Some(&puzzle) = self.playable() else { return };
                let reply = move |rated| EditorEvent::Rated(Box::new(rated), opening);
                cx.wait_for(RatePuzzle(puzzle), reply);
            }
            EditorEvent::Rated(rated, opening) => opening.begin(self.entry(), rated, cx),
            EditorEvent::Suspects(searched, suspects) if *searched == typing.typed.givens => {
                self.status = Status::NoSolution(Some(suspects));
            }
            EditorEvent::Suspects(..) => {}
        }
    }

    /// Each digit or blank moves on a square. A long press or Shift writes in the other layer, so
    /// a half-done puzzle takes one pass.
    pub(in crate::app) fn input(&mut self, input: Input, cx: &mut Context) {
        let mut selection = self.selection();
        selection.follow(input);
        self.typing.cursor = selection.cursor.unwrap_or(self.typing.cursor);
        let mut typing = self.typing;
        match input {
            Input::Pad(digit) | Input::Type(digit) => typing.write(digit, typing.layer),
            Input::Hold(digit) | Input::Pencil(digit) => typing.write(digit, typing.layer.other()),
            Input::Erase => typing.blank(),
            Input::Backspace => typing.backspace(),
            Input::Read(kind) => {
                return cx.read_house(&typing.typed.grid(), Some(typing.cursor), kind);
            }
            _ => return,
        }
        self.change_square(typing, self.typing.cursor.min(typing.cursor), cx);
    }

    /// Makes a change to `cell`, and tells the player what that now holds.
    pub(super) fn change_square(&mut self, typing: Typing, cell: Cell, cx: &mut Context) {
        let grid = typing.typed.grid();
        let mut words = text::square_name(cx.language(), cell, grid[cell]);
        if typing.typed.own[cell].is_some() {
            words = tr!(cx, "editor-own-written", square = words);
        }
        self.change(typing, words, cx);
        cx.vibrate(if grid.clashes().contains(cell) { Haptic::Clash } else { Haptic::Tap });
    }

    /// Straight after the last given, the player's own digits start again from the top.
    fn switch_layer(&mut self) {
        let Typing { typed, cursor, layer, .. } = self.typing;
        let has_just_finished = self.playable().is_some()
            && typed.own == Grid::EMPTY
            && layer == Layer::Givens
            && cursor >= Typing::resume(typed, layer).cursor;
        if has_just_finished {
            self.typing = Typing::resume(typed, Layer::Own);
        } else {
            self.typing.layer = layer.other();
        }
    }

    /// Makes a change that can be undone, and tells a screen reader of it in `words`.
    fn change(&mut self, typing: Typing, words: String, cx: &mut Context) {
        if typing != self.typing {
            self.history.push(self.typing);
            self.set(typing, cx);
            cx.speak(words);
        }
    }

    fn set(&mut self, typing: Typing, cx: &mut Context) {
        // A game on its way would be of the old digits.
        cx.stop_waiting();
        cx.notices.withdraw_undo();
        let before = std::mem::replace(&mut self.typing, typing).typed;
        if self.is_saved && typing.typed != before {
            save(typing.typed, cx);
        }
        if typing.typed.givens != before.givens {
            self.judge(cx);
        }
    }

    fn judge(&mut self, cx: &mut Context) {
        let givens = self.typing.typed.givens;
        match Puzzle::try_from(givens) {
            Ok(puzzle) => self.status = Status::Ready(puzzle, grade(&puzzle).level),
            Err(PuzzleError::ManySolutions) => self.status = Status::Unfinished,
            Err(PuzzleError::NoSolution | PuzzleError::Clash { .. }) => {
                // Any marks stay until the new ones come, so that they do not blink at each key.
                if !matches!(self.status, Status::NoSolution(_)) {
                    self.status = Status::NoSolution(None);
                }
                // In the background, as nothing waits for it and the next key must not cancel it.
                cx.in_background(FindSuspects(givens), move |suspects| {
                    EditorEvent::Suspects(Box::new(givens), suspects.unwrap_or_default())
                });
            }
        }
    }
}

/// Keeps the digits, so that closing the app loses none of the typing.
pub(super) fn save(typed: TypedPuzzle, cx: &mut Context) {
    cx.saves.typed_puzzle = typed;
    cx.store(Request::Save(Update::TypedPuzzle(typed.into())));
}
