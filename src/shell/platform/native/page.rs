//! The page that the app is drawn in.

// `STYLES` and `SCRIPTS`, which build.rs makes from assets/page.txt. They are compiled in, as
// `asset!` loses its files in a binary built without `dx`.
include!(concat!(env!("OUT_DIR"), "/page.rs"));

pub(super) fn html(theme: &str) -> String {
    // A block each keeps the scripts' names apart.
    let scripts = format!(r#""use strict";{{{}}}"#, SCRIPTS.join("}{"));
    include_str!("index.html")
        .replace("THEME", theme)
        .replace("/* STYLES */", &STYLES.concat())
        .replace("/* SCRIPTS */", &scripts)
}
