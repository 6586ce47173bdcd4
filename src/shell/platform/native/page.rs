//! The page that the app is drawn in. The web build fills its own page from the same two lists.

/// Compiled in, as `asset!` loses its files in a binary built without `dx`.
const STYLES: &str = concat!(
    include_str!("../../../../assets/styles/theme.css"),
    include_str!("../../../../assets/styles/base.css"),
    include_str!("../../../../assets/styles/pages.css"),
    include_str!("../../../../assets/styles/about.css"),
    include_str!("../../../../assets/styles/layout.css"),
    include_str!("../../../../assets/styles/board.css"),
    include_str!("../../../../assets/styles/marks.css"),
    include_str!("../../../../assets/styles/card.css"),
    include_str!("../../../../assets/styles/pad.css"),
    include_str!("../../../../assets/styles/editor.css"),
    include_str!("../../../../assets/styles/course.css"),
    include_str!("../../../../assets/styles/collections.css"),
    include_str!("../../../../assets/styles/scan.css"),
    include_str!("../../../../assets/styles/motion.css"),
    include_str!("../../../../assets/styles/overlays.css"),
    include_str!("../../../../assets/styles/print.css"),
);

/// What the page must do for itself.
const SCRIPTS: [&str; 6] = [
    include_str!("../../../../assets/page/touch.js"),
    include_str!("../../../../assets/page/guard.js"),
    include_str!("../../../../assets/page/focus.js"),
    include_str!("../../../../assets/page/corners.js"),
    include_str!("../../../../assets/page/list.js"),
    include_str!("../../../../assets/page/fit.js"),
];

pub(super) fn html(theme: &str) -> String {
    // A block each keeps the scripts' names apart.
    let scripts = format!(r#""use strict";{{{}}}"#, SCRIPTS.join("}{"));
    include_str!("index.html")
        .replace("THEME", theme)
        .replace("/* STYLES */", STYLES)
        .replace("/* SCRIPTS */", &scripts)
}
