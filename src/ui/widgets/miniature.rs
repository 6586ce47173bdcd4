//! A small picture of a board, by which to know it in a list.

use dioxus::prelude::*;

use super::shapes::{lines, patches, squares, view_box};
use crate::engine::{CellSet, Rules};
use crate::figure::Figure;

/// Between the mark for a digit and the edge of its square.
const MARGIN: f32 = 0.15;

pub(in crate::ui) fn miniature(rules: &Rules, givens: CellSet, filled: CellSet) -> Element {
    let figure = Figure::of(rules);
    rsx! {
        svg { class: "miniature", view_box: view_box(&figure), "aria-hidden": "true",
            {patches(&figure, figure.cells())}
            path { class: "borders", d: lines([figure.borders(), figure.diagonals()].concat()) }
            path { d: squares(givens, MARGIN) }
            path { class: "filled", d: squares(filled - givens, MARGIN) }
        }
    }
}
