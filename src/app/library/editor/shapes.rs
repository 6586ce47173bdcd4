//! The editor's part in choosing a kind, and in drawing its shapes.

use super::sketching::TooLarge;
use super::{Editor, Sketching};
use crate::app::board::Input;
use crate::app::library::{Layer, Typing};
use crate::app::{Context, Haptic};
use crate::engine::{Digit, Grid, Kind};
use crate::game::Board;
use crate::saves::{Sketch, TypedPuzzle};
use crate::{text, tr};

/// The controls for kinds and shapes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShapeEvent {
    /// Changes the kind. Its shapes start afresh, and the digits stay if they fit.
    ChooseKind(Kind),
    /// Switches between drawing shapes and writing digits.
    Switch,
    /// Makes a shape of the selection, as the end of a drag does.
    Join,
    /// Types the 0 of a total, which the pad lacks.
    Zero,
}

impl Editor {
    pub(super) fn on_shape_event(&mut self, event: ShapeEvent, cx: &mut Context) {
        match event {
            ShapeEvent::ChooseKind(kind) => self.choose_kind(kind, cx),
            ShapeEvent::Switch => {
                self.sketching.is_on = !self.sketching.is_on && self.sketching.sketch.has_shapes();
            }
            _ if !self.sketching.is_on => {}
            ShapeEvent::Join => self.reshape(Sketching::join, cx),
            ShapeEvent::Zero => self.reshape(|it| it.type_figure(0), cx),
        }
    }

    pub(super) fn sketch_input(&mut self, input: Input, cx: &mut Context) {
        let mut selection = self.sketching.selection;
        selection.follow(input, self.rules.size());
        if selection != self.sketching.selection || matches!(input, Input::Touch(_)) {
            self.sketching.select(selection);
        }
        let without_fail = |change: fn(&mut Sketching)| {
            move |sketching: &mut Sketching| {
                change(sketching);
                Ok(())
            }
        };
        match (input, input.digit()) {
            (_, Some(digit)) => self.reshape(|it| it.type_figure(digit.get()), cx),
            (Input::EndDrag, _) => self.reshape(Sketching::join, cx),
            (Input::Erase, _) => self.reshape(without_fail(Sketching::erase), cx),
            (Input::Backspace, _) => self.reshape(without_fail(Sketching::backspace), cx),
            (Input::Read(kind), _) => {
                let board = Board::new(&self.rules, &self.typing.typed.grid());
                cx.read_house(&board, selection.cursor, kind);
            }
            _ => {}
        }
    }

    fn reshape(
        &mut self,
        change: impl FnOnce(&mut Sketching) -> Result<(), TooLarge>,
        cx: &mut Context,
    ) {
        let mut sketching = self.sketching.clone();
        if change(&mut sketching).is_err() {
            cx.vibrate(Haptic::Clash);
            cx.notices.toast(tr!(cx, "sketch-too-large", limit = Sketch::MAX_CELLS));
        }
        if sketching.sketch == self.sketching.sketch {
            self.sketching = sketching;
            return;
        }
        let words = match sketching.current().map(|shape| (shape.cells.len(), shape.total)) {
            Some((count, Some(total))) => tr!(cx, "sketch-totalled", count = count, total = total),
            Some((count, None)) => tr!(cx, "sketch-joined", count = count),
            None => tr!(cx, "sketch-erased"),
        };
        cx.vibrate(Haptic::Tap);
        self.change_all(self.typing, sketching, words, cx);
    }

    fn choose_kind(&mut self, kind: Kind, cx: &mut Context) {
        cx.dialog = None;
        if kind == self.sketching.sketch.kind {
            return;
        }
        let sketching = Sketching::new(Sketch { kind, shapes: Vec::new() });
        let rules = sketching.sketch.shown();
        let fitting = |grid: Grid| {
            let fits = |digit: &Digit| rules.digits().contains(*digit);
            Grid::from_fn(|cell| grid[cell].filter(|it| fits(it) && rules.cells().contains(cell)))
        };
        let TypedPuzzle { givens, own } = self.typing.typed;
        let typed = TypedPuzzle { givens: fitting(givens), own: fitting(own) };
        let typing = Typing::resume(rules.cells(), typed, Layer::Givens);
        self.change_all(typing, sketching, text::kind_name(cx.language(), kind), cx);
    }
}
