//! All of a board but its digits and notes. It lies under the squares, which are clear, so that
//! a change of selection or highlight repaints none of them.

use dioxus::prelude::*;

use super::Scene;
use super::fixed::{Lines, Patches};
use crate::app::board::Landing;
use crate::engine::{Cage, Candidate, Cell, CellSet};
use crate::figure::{Arrow, Figure, Rect, band, cage_lines, outline};
use crate::text::{Beam, BeamKind, Drawing, Link};
use crate::ui::widgets::shapes::{
    clipped_to, dots, moved_to, path, placed, polygons, rounded_polygons, sized, squares, units,
    view_box,
};

/// How far inside a hint's area its edge is drawn, to be clear of the grid's lines.
const AREA_INSET: f32 = 0.035;

/// The layers, from the bottom up.
pub(super) fn layers(scene: &Scene, high_contrast: bool) -> Element {
    let figure = &scene.figure;
    let coloured = scene.cells_where(|look| look.colour.is_some());
    let same = scene.cells_where(|look| look.digit.is_some() && look.digit == scene.lit);
    let area = scene.cells_where(|look| look.in_area);
    // A hint keeps only the tints that it speaks of. Its area's shade would pass for one more.
    let tinted = scene.drawing.as_ref().map_or(figure.cells(), |drawing| drawing.tinted);
    let shaded = if tinted.is_empty() { area } else { CellSet::EMPTY };
    // Where a shade would be hidden or too faint, the highlight is a ring round the digit.
    let ringed = if high_contrast || figure.is_tinted() { same } else { same & coloured };
    let rings = dots(ringed.iter().map(|cell| Rect::of(cell).centre()));
    rsx! {
        div { class: "layers", aria_hidden: "true",
            if figure.is_tinted() {
                Patches { figure: figure.clone(), cells: tinted }
            }
            if let Some(cell) = scene.crossing {
                div { class: "houses",
                    for cells in figure.crossing(cell) {
                        Peers { figure: figure.clone(), cells }
                    }
                }
                if !figure.is_tinted() {
                    {moving_square(figure, "moving crossing", cell)}
                }
            }
            if let Some(cage) = scene.cage.filter(|_| scene.drawing.is_none()) {
                LitCage { figure: figure.clone(), cage }
            }
            svg { view_box: view_box(figure),
                path { class: "pairs", d: squares(scene.pairs, 0.0) }
                path { class: "same", d: squares(if figure.is_tinted() { CellSet::EMPTY } else { same }, 0.0) }
                path { class: "area", d: squares(shaded | scene.cells_where(|look| look.suspect), 0.0) }
            }
            for (cell, colour) in coloured.iter().filter_map(|cell| Some((cell, scene.look(cell).colour?))) {
                i { style: placed(Rect::of(cell), figure.frame()), "data-colour": colour.id() }
            }
            svg { view_box: view_box(figure),
                path { class: "same-ring", d: rings.clone() }
                path { class: "same-disc", d: rings }
                path { class: "lit-notes", d: lit_notes(scene) }
            }
            Lines { figure: figure.clone() }
            for cell in scene.cells_where(|look| look.selected) {
                {moving_square(figure, if coloured.contains(cell) { "moving selected thick" } else { "moving selected" }, cell)}
            }
            {scene.drawing.as_ref().map(|it| drawing(scene, it, area))}
        }
    }
}

/// The shade over a house.
#[component]
fn Peers(figure: Figure, cells: CellSet) -> Element {
    let bounds = Rect::around(cells);
    let is_whole = cells.len() as f32 == bounds.width * bounds.height;
    rsx! {
        i {
            class: "moving peers",
            style: sized(bounds, figure.frame()),
            transform: moved_to(bounds),
            clip_path: if is_whole { "none".into() } else { clipped_to(cells) },
        }
    }
}

fn moving_square(figure: &Figure, class: &'static str, cell: Cell) -> Element {
    let square = Rect::of(cell);
    rsx! {
        i { class, style: sized(square, figure.frame()), transform: moved_to(square) }
    }
}

/// It is no larger than the cage, so that a new selection has little to paint.
#[component]
fn LitCage(figure: Figure, cage: Cage) -> Element {
    let bounds @ Rect { x, y, width, height } = Rect::around(cage.cells);
    let [x, y, width, height] = [x, y, width, height].map(units);
    rsx! {
        i { class: "moving lit-cage", style: sized(bounds, figure.frame()), transform: moved_to(bounds),
            svg { view_box: "{x} {y} {width} {height}",
                path { d: polygons(outline(cage.cells, 0.0)) }
                path { class: "edge", d: path(cage_lines(&cage), "L", "") }
            }
        }
    }
}

/// A disc under each note of the highlighted digit.
fn lit_notes(scene: &Scene) -> String {
    let Some(digit) = scene.lit else { return String::new() };
    let place = |cell| scene.look(cell).note_layout(&scene.figure).place(cell, digit).centre();
    dots(scene.cells_where(|look| look.keypad.contains(digit)).iter().map(place))
}

fn drawing(scene: &Scene, drawing: &Drawing, area: CellSet) -> Element {
    rsx! {
        svg { class: "drawing", view_box: view_box(&scene.figure),
            path { class: "area-edge", d: polygons(outline(area, AREA_INSET)) }
            path { class: "focus", d: squares(scene.cells_where(|look| look.outlined), 0.0) }
            for (kind, class) in [(BeamKind::Blocks, "blocks"), (BeamKind::Removes, "removes")] {
                g { class, {drawing.beams.iter().filter(|each| each.kind == kind).map(beam)} }
            }
            {drawing.links.iter().filter_map(|each| link(&scene.figure, each))}
        }
        for side in ["across", "down"] {
            div { class: "coordinates {side}",
                for number in 1..=scene.figure.size() {
                    span { "{number}" }
                }
            }
        }
    }
}

fn beam(beam: &Beam) -> Element {
    rsx! {
        path { d: rounded_polygons(band(beam.cells)) }
    }
}

fn link(figure: &Figure, link: &Link) -> Option<Element> {
    let middle = |Candidate { cell, digit }| figure.keypad_notes().place(cell, digit).centre();
    let Arrow { shaft, head } = Arrow::between(middle(link.from), middle(link.to))?;
    Some(rsx! {
        g { class: if link.strong { "strong" } else { "weak" },
            path { class: "shaft", d: path([shaft], "Q", "") }
            path { d: polygons([head]) }
        }
    })
}

/// One wave that spreads from the digit just written, seen through the squares that it completed.
pub(super) fn ripple(figure: &Figure, Landing { cell, ripple, at }: Landing) -> Element {
    let (bounds, origin) = (Rect::around(ripple), Rect::of(cell));
    rsx! {
        div {
            class: "ripple",
            style: placed(bounds, figure.frame()),
            clip_path: clipped_to(ripple),
            "data-win": ripple == figure.cells(),
            // Keyed, so that the next ripple starts afresh.
            for at in [at.as_millis()] {
                i { key: "{at}", style: "{placed(origin, bounds)};--reach:{bounds.reach_from(origin.centre())}" }
            }
        }
    }
}
