//! What lies over the squares: highlighted notes, a hint's beams and links, and the ripple of a good move.

use dioxus::prelude::*;

use super::Picture;
use super::square::note_place;
use crate::app::board::Landing;
use crate::engine::{Candidate, Cell, Rules};
use crate::text::{Beam, BeamKind, Drawing, Link};

/// A square's side, in the drawing's units.
const SQUARE: usize = 100;
/// Half the thickness of a beam.
const BEAM_REACH: usize = 24;
/// How far from a note's middle an arrow starts and ends.
const CLEARANCE: f32 = 16.0;

type Point = [f32; 2];

/// A disc on each note of the highlighted digit. They are one path, so moving the highlight
/// redraws no square.
pub(super) fn lit_notes(picture: &Picture) -> Element {
    let disc = |cell: Cell| {
        let look = &picture.looks[cell.index()];
        let digit = picture.lit.filter(|&digit| look.keypad.contains(digit))?;
        let [across, down] = note_place(digit, look.notes_at_edges);
        Some(format!("M{} {}h0", cell.column() * SQUARE + across, cell.row() * SQUARE + down))
    };
    rsx! {
        svg { class: "overlay lit", view_box: "0 0 900 900", "aria-hidden": "true",
            path { d: Cell::all().filter_map(disc).collect::<String>() }
        }
    }
}

pub(super) fn drawing(drawing: &Drawing) -> Element {
    rsx! {
        svg { class: "overlay", view_box: "0 0 900 900", "aria-hidden": "true",
            for (kind, class) in [(BeamKind::Blocks, "blocks"), (BeamKind::Removes, "removes")] {
                g { class, {drawing.beams.iter().filter(|each| each.kind == kind).map(beam)} }
            }
            for link in &drawing.links {
                g { class: if link.strong { "strong" } else { "weak" }, {arrow(link)} }
            }
        }
        for side in ["across", "down"] {
            div { class: "coordinates {side}", aria_hidden: "true",
                for number in 1..=9 {
                    span { "{number}" }
                }
            }
        }
    }
}

/// A wave that spreads from the digit just written. Each tile knows how far it has to come.
pub(super) fn ripple(landing: Landing) -> Element {
    let Landing { cell: origin, ripple, at } = landing;
    rsx! {
        // Keyed, so that the next ripple starts afresh.
        for at in (!ripple.is_empty()).then_some(at.as_millis()) {
            div { key: "{at}", class: "ripple", "data-win": ripple == Rules::classic().cells(),
                for cell in ripple {
                    i {
                        style: "grid-area: {cell.row() + 1} / {cell.column() + 1}; --distance: {cell.row().abs_diff(origin.row()) + cell.column().abs_diff(origin.column())}",
                    }
                }
            }
        }
    }
}

fn beam(Beam { from, to, .. }: &Beam) -> Element {
    let span = |a: usize, b: usize| {
        (a.min(b) * SQUARE + SQUARE / 2 - BEAM_REACH, a.abs_diff(b) * SQUARE + 2 * BEAM_REACH)
    };
    let ((x, width), (y, height)) = (span(from.column(), to.column()), span(from.row(), to.row()));
    rsx! {
        rect { x, y, width, height, rx: BEAM_REACH }
    }
}

fn arrow(link: &Link) -> Element {
    let (from, to) = (middle(link.from), middle(link.to));
    let length = distance(from, to);
    if length < 3.0 * CLEARANCE {
        // Neighbouring notes leave no room for an arrow.
        return VNode::empty();
    }
    // Bowing keeps a link off the notes that lie straight between its ends.
    let bow = (length * 0.1).clamp(24.0, 44.0) / length;
    let bend = [
        from[0].midpoint(to[0]) + (to[1] - from[1]) * bow,
        from[1].midpoint(to[1]) - (to[0] - from[0]) * bow,
    ];
    let (start, tip) = (towards(from, bend, CLEARANCE), towards(to, bend, CLEARANCE));
    let neck = towards(tip, bend, 13.0);
    let barb =
        |side: f32| [neck[0] + (tip[1] - neck[1]) * side, neck[1] - (tip[0] - neck[0]) * side];
    let [start, bend, neck, tip, left, right] = [start, bend, neck, tip, barb(0.5), barb(-0.5)]
        .map(|[x, y]| format!("{} {}", x as i32, y as i32));
    rsx! {
        path { class: "shaft", d: "M{start}Q{bend} {neck}" }
        path { d: "M{tip}L{left}L{right}z" }
    }
}

fn middle(Candidate { cell, digit }: Candidate) -> Point {
    let [across, down] = note_place(digit, false);
    [cell.column() * SQUARE + across, cell.row() * SQUARE + down].map(|units| units as f32)
}

fn distance(from: Point, to: Point) -> f32 {
    ((to[0] - from[0]).powi(2) + (to[1] - from[1]).powi(2)).sqrt().max(1.0)
}

fn towards(from: Point, to: Point, length: f32) -> Point {
    let share = length / distance(from, to);
    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share)
}
