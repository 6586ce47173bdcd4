//! The figure's shapes, as SVG and CSS write them.

use std::fmt::Write;

use dioxus::prelude::*;

use crate::engine::CellSet;
use crate::figure::{Figure, Point, Rect, Segment, outline};

/// A length in a drawing's units, which are hundredths of a square.
pub(in crate::ui) fn units(length: f32) -> i32 {
    (length * 100.0).round() as i32
}

pub(in crate::ui) fn view_box(figure: &Figure) -> String {
    format!("0 0 {0} {0}", units(figure.frame().width))
}

/// Path data: each run of points, with `command` after its first point and `end` after its last.
pub(in crate::ui) fn path<R: AsRef<[Point]>>(
    runs: impl IntoIterator<Item = R>,
    command: &str,
    end: &str,
) -> String {
    let mut data = String::new();
    for run in runs {
        for (index, &[x, y]) in run.as_ref().iter().enumerate() {
            _ = write!(data, "{}{} {}", ["M", command, " "][index.min(2)], units(x), units(y));
        }
        data.push_str(end);
    }
    data
}

pub(in crate::ui) fn lines(segments: Vec<Segment>) -> String {
    path(segments, "L", "")
}

pub(in crate::ui) fn polygons<R: AsRef<[Point]>>(all: impl IntoIterator<Item = R>) -> String {
    path(all, "L", "z")
}

/// Closed lines, each given as the curves at its corners.
pub(in crate::ui) fn rounded_polygons(all: Vec<Vec<[Point; 3]>>) -> String {
    // Only the first curve starts afresh: a straight side leads to each of the others.
    let closed = |curves| format!("M{}z", &path(curves, "Q", "").replace('M', "L")[1..]);
    all.into_iter().map(closed).collect()
}

/// The square of each of `cells`, less a `margin`.
pub(in crate::ui) fn squares(cells: CellSet, margin: f32) -> String {
    polygons(cells.iter().map(|cell| Rect::of(cell).inset(margin).corners()))
}

/// A shape for each tint that `within` has. The styles know a tint by its number.
pub(in crate::ui) fn patches(figure: &Figure, within: CellSet) -> Element {
    let tinted = figure.patches().map(|cells| cells & within);
    rsx! {
        for (tint, cells) in tinted.into_iter().enumerate().filter(|(_, it)| !it.is_empty()) {
            path { "data-patch": tint, d: polygons(outline(cells, 0.0)) }
        }
    }
}

/// Lines of no length, which a stroke with round ends draws as discs.
pub(in crate::ui) fn dots(centres: impl Iterator<Item = Point>) -> String {
    path(centres.map(|centre| [centre]), "", "h0")
}

/// The style that puts an element at `rect`, in a parent that stands at `parent`.
pub(in crate::ui) fn placed(rect: Rect, parent: Rect) -> String {
    let [left, top] = percentages([rect.x, rect.y], parent);
    format!("left:{left}%;top:{top}%;{}", sized(rect, parent))
}

/// The style that gives an element the size of `rect`, for [`moved_to`] to place.
pub(in crate::ui) fn sized(rect: Rect, parent: Rect) -> String {
    let (width, height) = (rect.width / parent.width, rect.height / parent.height);
    format!("width:{}%;height:{}%", width * 100.0, height * 100.0)
}

/// The transform that takes an element of its size from the board's corner to `rect`.
pub(in crate::ui) fn moved_to(rect: Rect) -> String {
    format!("translate({}%,{}%)", rect.x / rect.width * 100.0, rect.y / rect.height * 100.0)
}

/// The `clip-path` that leaves only `cells` of an element which just holds them.
pub(in crate::ui) fn clipped_to(cells: CellSet) -> String {
    let (bounds, mut polygon) = (Rect::around(cells), String::from("polygon(0 0"));
    // One polygon must hold every line, so each is reached from the corner and left the same way.
    for corners in outline(cells, 0.0) {
        for &corner in corners.iter().chain(corners.first()) {
            let [x, y] = percentages(corner, bounds);
            _ = write!(polygon, ",{x}% {y}%");
        }
        polygon.push_str(",0 0");
    }
    polygon + ")"
}

fn percentages([x, y]: Point, of: Rect) -> [f32; 2] {
    [(x - of.x) / of.width * 100.0, (y - of.y) / of.height * 100.0]
}
