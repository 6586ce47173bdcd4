//! Typing a puzzle in, as from a newspaper, with any digits that the player has written on it.

mod shapes;
mod sketching;
mod source;
mod status;

pub use shapes::ShapeEvent;
pub use sketching::Sketching;
pub use source::DraftSource;
pub use status::Status;

use super::{Layer, LibraryEvent, Typing};
use crate::app::board::{Input, Selection};
use crate::app::play::{Setup, StartEvent};
use crate::app::{Context, Haptic, Screen};
use crate::engine::{Cell, CellSet, DigitSet, Grid, Level, Problem, Puzzle, PuzzleError, Rules};
use crate::formats::Entry;
use crate::game::Board;
use crate::jobs::{RatePuzzle, Rated};
use crate::saves::{Draft, Sketch, TypedPuzzle};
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
    /// Something about the kind or its shapes.
    Shape(ShapeEvent),
    /// Empties the grid.
    Clear,
    /// Takes the last change back.
    Undo,
    /// Starts the game, if there is one to play.
    Start(Opening),
    /// The puzzle has been rated, so its game can start.
    Rated(Box<Rated>, Opening),
    /// These rules and givens have been checked.
    Graded(Box<Problem>, Box<Result<(Puzzle, Level), PuzzleError>>),
    /// The mistyped and the slipped among these givens have been looked for.
    Suspects(Box<Problem>, [CellSet; 2]),
    /// The saves have been read afresh, and another window may have typed on.
    CatchUp,
}

/// How a typed puzzle's game opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    /// With the keys.
    Play,
    /// With a hint.
    Hint,
}

/// A puzzle being typed in.
#[derive(Debug)]
pub struct Editor {
    /// The digits and the cursor.
    pub typing: Typing,
    /// The kind, and its cages or regions.
    pub sketching: Sketching,
    /// The rules that show those as they stand.
    pub rules: Rules,
    /// What it all amounts to.
    pub status: Status,
    /// How it stood before each change, oldest first.
    history: Vec<(Typing, Sketching)>,
    /// The givens that may have slipped along, where there is no solution.
    slipped: CellSet,
    source: DraftSource,
    /// What this window last saved, which is all that its next change replaces.
    pub(super) saved: Draft,
}

impl Editor {
    /// Shows the editor with a saved draft, or with an empty one.
    pub(super) fn open(draft: Draft, cx: &mut Context) {
        // The one that is opened becomes the latest, which is where the next visit starts.
        if *cx.saves.typed_puzzle.latest() != draft {
            DraftSource::Keys.replace(draft.clone(), draft.clone(), cx);
        }
        let editor = Self::resume(draft, cx);
        cx.open(Screen::Editor(Box::new(editor)));
    }

    fn resume(draft: Draft, cx: &mut Context) -> Self {
        let (cells, typed) = (draft.sketch.shown().cells(), draft.digits());
        let typing = Typing::resume(cells, typed, Layer::Givens);
        let mut editor = Self::new(typing, DraftSource::Keys, draft, cx);
        if matches!(editor.status, Status::Ready(..)) && typed.own != Grid::EMPTY {
            editor.typing = Typing::resume(cells, typed, Layer::Own);
        }
        editor
    }

    pub(super) fn new(typing: Typing, source: DraftSource, saved: Draft, cx: &mut Context) -> Self {
        let (status, history, slipped) = (Status::Unfinished, Vec::new(), CellSet::EMPTY);
        let (sketching, rules) = (Sketching::new(saved.sketch.clone()), saved.sketch.shown());
        let mut editor = Self { typing, sketching, rules, status, history, slipped, source, saved };
        editor.judge(cx);
        editor
    }

    /// The cursor, or the squares that are being joined, as a board shows them.
    pub fn selection(&self) -> Selection {
        if self.sketching.is_on {
            self.sketching.selection
        } else {
            Selection::of(self.typing.cursor)
        }
    }

    /// What is saved of it.
    pub fn draft(&self) -> Draft {
        Draft { sketch: self.sketching.sketch.clone(), ..self.typing.draft() }
    }

    /// Whether there is a change to take back.
    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    /// The position to play from.
    fn entry(&self) -> Entry {
        let TypedPuzzle { givens, own } = self.typing.typed;
        let puzzle = Problem::new(&self.rules, givens).into();
        Entry { line: 1, placed: own, notes: self.notes(), ..puzzle }
    }

    /// A scan's notes, in squares that have no digit.
    pub fn notes(&self) -> Vec<(Cell, DigitSet)> {
        let Draft { mut notes, .. } = self.typing.draft();
        let filled = self.typing.typed.grid().filled();
        notes.retain(|&(cell, _)| !filled.contains(cell));
        notes
    }

    /// Saves the digits, so that closing the app loses none. A solved scan is not worth coming back to.
    pub(super) fn keep(&mut self, cx: &mut Context) {
        let is_over = self.source == DraftSource::Picture && self.typing.typed.is_solved();
        self.save(if is_over { Draft::default() } else { self.draft() }, cx);
    }

    pub(super) fn save(&mut self, draft: Draft, cx: &mut Context) {
        if draft != self.saved {
            self.source.replace(std::mem::replace(&mut self.saved, draft.clone()), draft, cx);
        }
    }

    pub(in crate::app) fn update(&mut self, event: EditorEvent, cx: &mut Context) {
        let mut typing = self.typing;
        match event {
            EditorEvent::Shape(event) => self.on_shape_event(event, cx),
            EditorEvent::SwitchLayer | EditorEvent::Insert | EditorEvent::Delete
                if self.sketching.is_on => {}
            EditorEvent::SwitchLayer => self.switch_layer(),
            EditorEvent::Insert => {
                let fallen = typing.insert(&self.rules);
                self.change(typing, tr!(cx, "editor-inserted"), cx);
                if let Some(digit) = fallen {
                    cx.notices.offer_undo(
                        tr!(cx, "editor-fell-off", digit = digit.get()),
                        EditorEvent::Undo,
                    );
                }
            }
            EditorEvent::Delete => {
                typing.delete(&self.rules);
                self.change(typing, tr!(cx, "editor-deleted"), cx);
            }
            EditorEvent::Clear => {
                cx.dialog = None;
                let empty = Typing::resume(typing.cells, TypedPuzzle::default(), Layer::Givens);
                let sketch = Sketch { kind: self.sketching.sketch.kind, shapes: Vec::new() };
                self.change_all(empty, Sketching::new(sketch), tr!(cx, "editor-cleared"), cx);
            }
            EditorEvent::Undo => {
                let Some((typing, sketching)) = self.history.pop() else { return };
                self.set(typing, sketching, cx);
                let cell = self.selection().cursor.unwrap_or(typing.cursor);
                cx.notices.speak(text::square_name(cx.language(), cell, typing.typed.grid()[cell]));
            }
            EditorEvent::Start(opening) => {
                let Some(puzzle) = self.playable().cloned() else { return };
                let reply = move |rated| EditorEvent::Rated(Box::new(rated), opening);
                cx.wait_for(RatePuzzle(puzzle), reply);
            }
            EditorEvent::Rated(rated, opening) => {
                let begun = LibraryEvent::Begun(self.source, Box::new(self.saved.clone()), opening);
                let setup = Setup::copied(&self.entry(), opening == Opening::Hint, begun);
                cx.send(StartEvent::Begin(rated, setup));
            }
            EditorEvent::Graded(problem, graded) => self.on_graded(*problem, *graded, cx),
            EditorEvent::Suspects(searched, found) => self.on_suspects(&searched, found),
            EditorEvent::CatchUp => self.catch_up(cx),
        }
    }

    /// Each digit or blank moves on a square. A long press or Shift writes in the other layer, so
    /// a half-done puzzle takes one pass.
    pub(in crate::app) fn input(&mut self, input: Input, cx: &mut Context) {
        if self.sketching.is_on {
            return self.sketch_input(input, cx);
        } else if input.digit().is_some_and(|digit| !self.rules.digits().contains(digit)) {
            return;
        }
        let mut selection = self.selection();
        selection.follow(input, self.rules.size());
        let cursor = selection.cursor.unwrap_or(self.typing.cursor);
        if cursor != self.typing.cursor || matches!(input, Input::Touch(_) | Input::Tap(_)) {
            self.typing.move_to(cursor);
        }
        let mut typing = self.typing;
        match input {
            Input::Pad(_) | Input::Type(_) | Input::Hold(_) | Input::Pencil(_) | Input::Erase
                if typing.is_at_end =>
            {
                cx.vibrate(Haptic::Clash);
                return cx.notices.toast(tr!(cx, "editor-at-end"));
            }
            Input::Pad(digit) | Input::Type(digit) => typing.write(digit, typing.layer),
            Input::Hold(digit) | Input::Pencil(digit) => typing.write(digit, typing.layer.other()),
            Input::Erase => typing.blank(),
            Input::Backspace => typing.backspace(),
            Input::Read(kind) => {
                return cx.read_house(
                    &Board::new(&self.rules, &typing.typed.grid()),
                    Some(typing.cursor),
                    kind,
                );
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
        cx.vibrate(if self.rules.clashes(&grid).contains(cell) {
            Haptic::Clash
        } else {
            Haptic::Tap
        });
    }

    /// Follows this draft to where another window has taken it. Undo comes back.
    fn catch_up(&mut self, cx: &mut Context) {
        let drafts = &cx.saves.typed_puzzle;
        let is_gone = !self.saved.is_empty() && drafts.iter().all(|draft| *draft != self.saved);
        if is_gone {
            cx.stop_waiting();
            let mut history = std::mem::take(&mut self.history);
            history.push((self.typing, self.sketching.clone()));
            *self = Self { history, ..Self::resume(cx.saves.typed_puzzle.latest().clone(), cx) };
        }
    }

    /// Straight after the last given, the player's own digits start again from the top.
    fn switch_layer(&mut self) {
        let Typing { cells, typed, cursor, layer, .. } = self.typing;
        let has_just_finished = self.playable().is_some()
            && typed.own == Grid::EMPTY
            && layer == Layer::Givens
            && cursor >= Typing::resume(cells, typed, layer).cursor;
        if has_just_finished {
            self.typing = Typing::resume(cells, typed, Layer::Own);
        } else {
            self.typing.layer = layer.other();
        }
    }

    /// Makes a change that can be undone, and tells a screen reader of it in `words`.
    fn change(&mut self, typing: Typing, words: String, cx: &mut Context) {
        self.change_all(typing, self.sketching.clone(), words, cx);
    }

    fn change_all(
        &mut self,
        typing: Typing,
        sketching: Sketching,
        words: String,
        cx: &mut Context,
    ) {
        if typing != self.typing || sketching != self.sketching {
            self.history.push((self.typing, self.sketching.clone()));
            self.set(typing, sketching, cx);
            cx.notices.speak(words);
        }
    }

    fn set(&mut self, typing: Typing, sketching: Sketching, cx: &mut Context) {
        // A game on its way would be of the old digits.
        cx.stop_waiting();
        cx.notices.withdraw_undo();
        let is_reshaped = sketching.sketch != self.sketching.sketch;
        let has_other_givens = typing.typed.givens != self.typing.typed.givens;
        (self.typing, self.sketching) = (typing, sketching);
        if is_reshaped {
            self.rules = self.sketching.sketch.shown();
        }
        self.keep(cx);
        if is_reshaped || has_other_givens {
            self.judge(cx);
        }
    }
}
