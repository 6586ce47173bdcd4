//! Typing a puzzle in, as from a newspaper, with any digits that the player has written on it.

use super::{Layer, LibraryEvent, Typing};
use crate::app::board::{Input, Selection};
use crate::app::play::{Setup, StartEvent};
use crate::app::{Context, Haptic, Screen};
use crate::engine::{Cell, CellSet, DigitSet, Grid, Level, Puzzle, PuzzleError, Rules, grade};
use crate::formats::Entry;
use crate::game::Board;
use crate::jobs::{FindSuspects, RatePuzzle, Rated};
use crate::saves::{Draft, Drafts, Request, TypedPuzzle, Update};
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
    /// The mistyped and the slipped among these givens have been looked for.
    Suspects(Box<Grid>, [CellSet; 2]),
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

/// What the givens amount to. The player's own digits have no part in it.
#[derive(Clone, Debug, PartialEq, Eq)]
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
    /// The givens that may have slipped along, where there is no solution.
    slipped: CellSet,
    source: DraftSource,
    /// What this window last saved, which is all that its next change replaces.
    pub(super) saved: Draft,
}

/// Where the digits came from. Each source has its own drafts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DraftSource {
    /// They were typed.
    Keys,
    /// They were scanned.
    Picture,
}

impl DraftSource {
    /// Saves `new` in the place of `old`. Either may be empty.
    pub(super) fn replace(self, old: Draft, new: Draft, cx: &mut Context) {
        let change = Drafts::replacing(old, new);
        let (drafts, update): (_, fn(_) -> _) = match self {
            Self::Keys => (&mut cx.saves.typed_puzzle, Update::TypedPuzzle),
            Self::Picture => (&mut cx.saves.scanned_puzzle, Update::ScannedPuzzle),
        };
        drafts.apply(&change);
        cx.store(Request::Save(update(change)));
    }
}

impl Editor {
    /// Shows the editor with a saved draft's digits, or with none.
    pub(super) fn open(typed: TypedPuzzle, cx: &mut Context) {
        // The one that is opened becomes the latest, which is where the next visit starts.
        if cx.saves.typed_puzzle.latest().digits() != typed {
            DraftSource::Keys.replace(typed.into(), typed.into(), cx);
        }
        let editor = Self::resume(typed, cx);
        cx.open(Screen::Editor(Box::new(editor)));
    }

    fn resume(typed: TypedPuzzle, cx: &mut Context) -> Self {
        let typing = Typing::resume(typed, Layer::Givens);
        let mut editor = Self::new(typing, DraftSource::Keys, typed.into(), cx);
        if matches!(editor.status, Status::Ready(..)) && typed.own != Grid::EMPTY {
            editor.typing = Typing::resume(typed, Layer::Own);
        }
        editor
    }

    pub(super) fn new(typing: Typing, source: DraftSource, saved: Draft, cx: &mut Context) -> Self {
        let (status, history, slipped) = (Status::Unfinished, Vec::new(), CellSet::EMPTY);
        let mut editor = Self { typing, status, history, slipped, source, saved };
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

    /// The row whose digits seem to have slipped along, if it has all the suspects.
    pub fn slipped_row(&self) -> Option<usize> {
        let suspects = self.suspects();
        let row = (suspects & self.slipped).first()?.row();
        suspects.iter().all(|cell| cell.row() == row).then_some(row)
    }

    /// The position to play from.
    fn entry(&self) -> Entry {
        let TypedPuzzle { givens, own } = self.typing.typed;
        Entry { line: 1, placed: own, notes: self.notes(), ..Entry::new(givens) }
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
        self.save(if is_over { Draft::default() } else { self.typing.draft() }, cx);
    }

    pub(super) fn save(&mut self, draft: Draft, cx: &mut Context) {
        if draft != self.saved {
            self.source.replace(std::mem::replace(&mut self.saved, draft.clone()), draft, cx);
        }
    }

    pub(in crate::app) fn update(&mut self, event: EditorEvent, cx: &mut Context) {
        let mut typing = self.typing;
        match event {
            EditorEvent::SwitchLayer => self.switch_layer(),
            EditorEvent::Insert => {
                let fallen = typing.insert();
                self.change(typing, tr!(cx, "editor-inserted"), cx);
                if let Some(digit) = fallen {
                    cx.notices.offer_undo(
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
                cx.notices.speak(text::square_name(cx.language(), earlier.cursor, digit));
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
            EditorEvent::Suspects(searched, found) if *searched == typing.typed.givens => {
                let [mistyped, slipped] = found;
                // A picture's digits are each read in their own square.
                self.slipped =
                    if self.source == DraftSource::Keys { slipped } else { CellSet::EMPTY };
                let suspects = if self.slipped.is_empty() { mistyped } else { self.slipped };
                self.status = Status::NoSolution(Some(suspects));
            }
            EditorEvent::Suspects(..) => {}
            EditorEvent::CatchUp => self.catch_up(cx),
        }
    }

    /// Each digit or blank moves on a square. A long press or Shift writes in the other layer, so
    /// a half-done puzzle takes one pass.
    pub(in crate::app) fn input(&mut self, input: Input, cx: &mut Context) {
        let mut selection = self.selection();
        selection.follow(input, Rules::classic().size());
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
                    &Board::new(Rules::classic(), &typing.typed.grid()),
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
        cx.vibrate(if Rules::classic().clashes(&grid).contains(cell) {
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
            history.push(self.typing);
            *self = Self { history, ..Self::resume(cx.saves.typed_puzzle.latest().digits(), cx) };
        }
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
            cx.notices.speak(words);
        }
    }

    fn set(&mut self, typing: Typing, cx: &mut Context) {
        // A game on its way would be of the old digits.
        cx.stop_waiting();
        cx.notices.withdraw_undo();
        let before = std::mem::replace(&mut self.typing, typing).typed;
        self.keep(cx);
        if typing.typed.givens != before.givens {
            self.judge(cx);
        }
    }

    fn judge(&mut self, cx: &mut Context) {
        let givens = self.typing.typed.givens;
        match Puzzle::new(Rules::classic(), givens) {
            Ok(puzzle) => self.status = Status::Ready(puzzle.clone(), grade(&puzzle).level),
            Err(PuzzleError::ManySolutions | PuzzleError::Undecided) => {
                self.status = Status::Unfinished
            }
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
