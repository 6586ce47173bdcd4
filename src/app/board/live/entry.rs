//! Turning taps and keys into moves, in either order: a square then a digit, or a digit then squares.

use super::pen::Squares;
use super::{Held, LiveBoard, Pen};
use crate::app::Context;
use crate::app::board::{Input, Selection};
use crate::engine::Digit;
use crate::game::{Action, Move};

impl LiveBoard {
    pub(in crate::app) fn input(&mut self, input: Input, cx: &mut Context) {
        let rules = self.game.board().rules();
        if !self.game.is_live() || input.digit().is_some_and(|it| !rules.digits().contains(it)) {
            return;
        }
        let picked = self.selection.follow(input, rules.size());
        if input.digit().is_some()
            || matches!(input, Input::Touch(_) | Input::Tap(_) | Input::Step(_))
        {
            self.fold_hint();
        }
        let (pen, squares) = (self.pen, self.selected());
        let picks_up = pen.held.is_some() || squares.cells.is_empty() || self.settings.digit_first;
        let is_on_givens = (squares.cells - squares.board.givens()).is_empty();
        let has_blanks = !(squares.cells & squares.board.blanks()).is_empty();
        let obey = |digit| self.obey_hint(squares.cells, digit);
        let action = match (input, pen.held) {
            (_, Some(Held { digit, .. })) if picked => {
                obey(digit).or(Some(squares.write(digit, Pen { notes: pen.pencils(), ..pen })))
            }
            (Input::Pad(digit), _) if picks_up => return self.pick_up(digit, false, cx),
            (Input::Hold(digit), held) if picks_up && (held.is_some() || !has_blanks) => {
                return self.pick_up(digit, true, cx);
            }
            // A given takes no digit, so the key only highlights its digit.
            (Input::Pad(digit), _) if is_on_givens => {
                (self.selection, self.lit) = (Selection::default(), Some(digit));
                return;
            }
            (Input::Pad(digit) | Input::Type(digit), _) => {
                obey(digit).or(Some(squares.write(digit, pen)))
            }
            (Input::Hold(digit) | Input::Pencil(digit), _) => {
                obey(digit).or(Some(squares.pencil(digit, pen)))
            }
            (Input::Erase | Input::Backspace, _) => Some(squares.erase()),
            (Input::Read(kind), _) => {
                return cx.read_house(squares.board, self.selection.cursor, kind);
            }
            (Input::Deselect, _) => {
                (self.lit, self.pen.held) = (None, None);
                return;
            }
            _ => None,
        };
        self.update_highlight();
        if let Some(action) = action {
            let writes = matches!(action, Action::Place(..) | Action::PlaceAndSweep(..));
            let finish = self.settings.auto_finish.then_some(Action::FinishForMe);
            self.make_then(Move::Do(action), finish, cx);
            let is_used_up =
                |held: &mut Held| writes && self.game.board().remaining(held.digit) == 0;
            if self.pen.held.take_if(is_used_up).is_some() {
                // Or the next key would overwrite the last square.
                self.selection = Selection::default();
            }
        }
    }

    /// The highlight stays as it is while an empty square is selected.
    pub(super) fn update_highlight(&mut self) {
        let selected = self.selection.cells.single().and_then(|cell| self.game.board()[cell].digit);
        self.lit = self.pen.held.map(|held| held.digit).or(selected).or(self.lit);
    }

    pub(super) fn selected(&self) -> Squares<'_> {
        let (cells, board) = (self.selection.cells, self.game.board());
        Squares { cells, board, mode: self.note_mode(), sweeps: self.settings.sweep_notes }
    }

    /// Picks a digit up, or puts it down if it is the one held.
    fn pick_up(&mut self, digit: Digit, is_note: bool, cx: &mut Context) {
        // The words about the digit in hand take its place.
        cx.notices.toast = None;
        let puts_down = |held: Held| held.digit == digit && (held.is_note || !is_note);
        let is_held = !self.pen.held.is_some_and(puts_down);
        self.pen.held = is_held.then_some(Held { digit, is_note });
        (self.selection, self.lit) = (Selection::default(), is_held.then_some(digit));
    }
}
