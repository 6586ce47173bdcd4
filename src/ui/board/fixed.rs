//! The layers that depend on the rules alone. Each is a component, so that no move redraws it.

use dioxus::prelude::*;

use crate::engine::{CellSet, Rules};
use crate::figure::{Figure, TOTAL_SIZE, Total};
use crate::ui::widgets::shapes::{lines, patches, path, polygons, units, view_box};

/// A board with no digits. Of one with cages only a corner shows, to leave the totals legible.
pub(in crate::ui) fn sample(rules: &Rules) -> Element {
    let figure = Figure::of(rules);
    rsx! {
        div { class: "sample", aria_hidden: "true", "data-corner": figure.has_cages(),
            Patches { figure: figure.clone(), cells: figure.cells() }
            Lines { figure: figure.clone() }
            Totals { figure: figure.clone() }
        }
    }
}

/// The tints that cages, regions or windows give to `cells`.
#[component]
pub(super) fn Patches(figure: Figure, cells: CellSet) -> Element {
    rsx! {
        svg { class: "patches", view_box: view_box(&figure), {patches(&figure, cells)} }
    }
}

#[component]
pub(super) fn Lines(figure: Figure) -> Element {
    rsx! {
        svg { class: "lines", view_box: view_box(&figure),
            path { d: lines(figure.lines()) }
            path { class: "diagonals", d: lines(figure.diagonals()) }
            path { class: "windows", d: polygons(figure.windows()) }
            path { class: "cages", d: path(figure.cage_lines(), "L", "") }
            path { class: "borders", d: lines(figure.borders()) }
        }
    }
}

/// They lie over the squares, so that no ring round a digit can hide one.
#[component]
pub(super) fn Totals(figure: Figure) -> Element {
    rsx! {
        svg { class: "totals", view_box: view_box(&figure), font_size: units(TOTAL_SIZE), "aria-hidden": "true",
            for Total { value, place } in figure.totals() {
                text { x: units(place.x), y: units(place.y + place.height), "{value}" }
            }
        }
    }
}
