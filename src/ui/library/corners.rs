//! The picture, with the grid's corners to drag. `assets/page/corners.js` moves them.

use dioxus::prelude::*;

use crate::app::PictureSource;
use crate::app::library::{Corners, ScanEvent, Scanner};
use crate::jobs::{Outline, WHOLE};
use crate::scan::ScanError;
use crate::ui::Ui;
use crate::ui::board::BoardScreen;
use crate::ui::widgets::{Weight, button};
use crate::{text, tr};

pub(super) fn corners(ui: &Ui, scanner: &Scanner, corners: &Corners) -> Element {
    let words = if corners.is_refused {
        text::scan_error(ui.language, ScanError::BadCorners)
    } else if corners.has_grid {
        tr!(ui, "corners-help")
    } else {
        tr!(ui, "corners-no-grid")
    };
    let (again, source) = if scanner.used_camera {
        (tr!(ui, "corners-retake"), PictureSource::Camera)
    } else {
        (tr!(ui, "corners-another"), PictureSource::Gallery)
    };
    let card = rsx! {
        section { class: "card sheet",
            div { class: "words", tabindex: 0,
                p { role: "alert", class: corners.is_refused.then_some("problem"), {words} }
            }
            footer {
                {button(ui, Weight::Plain, again, ScanEvent::Pick(source).into())}
                {button(ui, Weight::Primary, tr!(ui, "corners-read"), ScanEvent::ReadCorners.into())}
            }
        }
    };
    let screen = BoardScreen::new(tr!(ui, "corners-title"), photo(ui, corners));
    BoardScreen { controls: Some(card), ..screen }.draw(ui)
}

fn photo(ui: &Ui, Corners { preview, outline, .. }: &Corners) -> Element {
    let (sender, [width, height]) = (ui.sender, preview.size);
    let points = outline.map(|[x, y]| format!("{x} {y}")).join(" ");
    rsx! {
        div { class: "photo",
            div { style: "--shape: calc({width} / {height})",
                img { src: "{preview.address}", alt: tr!(ui, "corners-picture"), draggable: false }
                svg { view_box: "0 0 {WHOLE} {WHOLE}", preserve_aspect_ratio: "none", "aria-hidden": "true",
                    polygon { points }
                }
                for (number, [x, y]) in (1_usize..).zip(outline) {
                    button {
                        style: "--x: {x}; --y: {y}",
                        aria_label: tr!(ui, "corners-corner", number = number),
                    }
                }
                // The page script reports through this, once a corner has been let go.
                input {
                    hidden: true,
                    oninput: move |event| {
                        if let Some(outline) = parse(&event.value()) {
                            sender.send(ScanEvent::MoveCorners(outline));
                        }
                    },
                }
            }
        }
    }
}

fn parse(points: &str) -> Option<Outline> {
    let numbers: Vec<u16> = points.split(' ').filter_map(|number| number.parse().ok()).collect();
    numbers.as_chunks().0.try_into().ok()
}
