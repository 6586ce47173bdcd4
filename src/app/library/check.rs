//! Checking a scan: the editor, with each square's piece of the picture, and keys that change one
//! square rather than type on.

use bytes::Bytes;

use super::{DraftSource, Editor, EditorEvent, Layer, Status, Typing};
use crate::app::board::Input;
use crate::app::navigation::Navigation;
use crate::app::{Context, Tab};
use crate::engine::{Cell, CellSet, Digit, DigitSet, Grid};
use crate::jobs::{Outline, Scanned};
use crate::saves::Draft;

/// What the keys change, while they have the question's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CheckKeys {
    /// The square's digit.
    Digit,
    /// Its notes.
    Notes,
}

/// The digits that were read, and the player's corrections.
#[derive(Debug)]
pub struct ScanCheck {
    /// The digits, the cursor and the unsure squares.
    pub editor: Editor,
    /// The keys, if they are shown.
    pub keys: Option<CheckKeys>,
    // A scan that comes from the saves has none of these three.
    pub(super) file: Bytes,
    pub(super) outline: Outline,
    pieces: Vec<String>,
}

impl ScanCheck {
    /// Starts on a fresh reading of `file`, which is saved at once in the place of `replaced`.
    pub(super) fn new(file: Bytes, scanned: Scanned, replaced: Draft, cx: &mut Context) -> Self {
        let mut check = Self::without_picture(&scanned.draft(), cx);
        check.editor.saved = replaced;
        check.editor.keep(cx);
        Self { file, outline: scanned.outline, pieces: scanned.pieces, ..check }
    }

    pub(super) fn without_picture(scan: &Draft, cx: &mut Context) -> Self {
        let editor = Editor::new(Typing::checking(scan), DraftSource::Picture, scan.clone(), cx);
        let (keys, file, outline, pieces) = Default::default();
        let mut check = Self { editor, keys, file, outline, pieces };
        check.go_to(check.editor.typing.cursor);
        check
    }

    /// The cursor's piece of the picture, as a `data:` address, while there is a picture.
    pub fn piece(&self) -> Option<&str> {
        self.pieces.get(self.editor.typing.cursor.index()).map(String::as_str)
    }

    /// The squares that need a look: the unsure ones, and then any that may have been misread.
    pub fn marked(&self) -> CellSet {
        let unsure = self.editor.typing.unsure;
        if unsure.is_empty() { self.editor.suspects() } else { unsure }
    }

    pub(super) fn update(&mut self, event: EditorEvent, cx: &mut Context) {
        let mut typing = self.editor.typing;
        match event {
            EditorEvent::SwitchLayer => match typing.typed.grid()[typing.cursor] {
                Some(digit) => {
                    typing.layer = typing.layer.other();
                    typing.put(Some(digit), typing.layer);
                    self.change(typing, cx);
                }
                None => self.editor.typing.layer = typing.layer.other(),
            },
            EditorEvent::Rated(..) => {
                // A picture can arrive during a game, which is put away before another starts.
                cx.navigate(Navigation::Visit(Tab::Play));
                self.editor.update(event, cx);
                // The draft is the game's to drop, so closing must not say that it is kept.
                self.editor.saved = Draft::default();
            }
            EditorEvent::Insert
            | EditorEvent::Delete
            | EditorEvent::Shape(_)
            | EditorEvent::Clear
            | EditorEvent::CatchUp => {}
            event => self.editor.update(event, cx),
        }
    }

    pub(super) fn input(&mut self, input: Input, cx: &mut Context) {
        let Typing { cursor, layer, .. } = self.editor.typing;
        match input {
            Input::Pad(digit) | Input::Type(digit) if self.keys == Some(CheckKeys::Notes) => {
                self.toggle_note(digit, cx);
            }
            Input::Pad(digit) | Input::Type(digit) => self.correct(Some(digit), layer, cx),
            Input::Hold(digit) | Input::Pencil(digit) => {
                self.correct(Some(digit), layer.other(), cx);
            }
            Input::Erase | Input::Backspace => self.correct(None, layer, cx),
            _ => {
                self.editor.input(input, cx);
                if self.editor.typing.cursor != cursor {
                    self.go_to(self.editor.typing.cursor);
                }
            }
        }
    }

    pub(super) fn confirm(&mut self, cx: &mut Context) {
        let mut typing = self.editor.typing;
        typing.unsure.remove(typing.cursor);
        self.change(typing, cx);
        self.walk_on();
    }

    fn change(&mut self, typing: Typing, cx: &mut Context) {
        self.editor.change_square(typing, typing.cursor, cx);
    }

    /// A square with notes has no digit. The keys stay, as several notes may be wrong.
    fn toggle_note(&mut self, digit: Digit, cx: &mut Context) {
        let mut typing = self.editor.typing;
        let notes = &mut typing.notes[typing.cursor.index()];
        if notes.contains(digit) {
            notes.remove(digit)
        } else {
            notes.insert(digit)
        }
        typing.put(None, typing.layer);
        self.change(typing, cx);
    }

    /// Correcting an unsure square answers its question, so the walk goes on.
    fn correct(&mut self, digit: Option<Digit>, layer: Layer, cx: &mut Context) {
        let mut typing = self.editor.typing;
        let was_unsure = typing.unsure.contains(typing.cursor);
        typing.put(digit, layer);
        typing.unsure.remove(typing.cursor);
        typing.layer = layer;
        if digit.is_none() {
            typing.notes[typing.cursor.index()] = DigitSet::EMPTY;
        }
        self.change(typing, cx);
        self.keys = None;
        if was_unsure && !typing.unsure.is_empty() {
            self.walk_on();
        }
    }

    fn walk_on(&mut self) {
        let (marked, cursor) = (self.marked(), self.editor.typing.cursor);
        if let Some(next) = marked.iter().find(|&cell| cell > cursor).or(marked.first()) {
            self.go_to(next);
        }
    }

    /// The keys write the kind of digit that the square has, or most likely lacks.
    fn go_to(&mut self, cell: Cell) {
        let Editor { typing, status, .. } = &mut self.editor;
        let (givens, own) = (typing.typed.givens.filled(), typing.typed.own);
        // A puzzle can lack a given and still have one solution, so that alone proves nothing.
        let may_be_own = matches!(status, Status::Ready(..))
            && own != Grid::EMPTY
            && !givens.contains(cell)
            && !completes_symmetry(givens, cell);
        typing.layer = if own[cell].is_some() || may_be_own { Layer::Own } else { Layer::Givens };
        typing.move_to(cell);
    }
}

/// Whether `givens` would look the same upside down, but for lacking `cell`.
fn completes_symmetry(givens: CellSet, cell: Cell) -> bool {
    let turned: CellSet = givens.iter().map(|given| Cell::from_index(80 - given.index())).collect();
    turned - givens == CellSet::of(cell)
}
