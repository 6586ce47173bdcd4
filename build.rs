//! Turns `assets/page.txt` into the constants that compile the page's styles and scripts in.

use std::{env, fs, io};

const LIST: &str = "assets/page.txt";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={LIST}");
    let list = fs::read_to_string(LIST)?;
    let constant = |name: &str, extension: &str| {
        let paths = list.lines().filter(|path| path.ends_with(extension));
        let include = |path| {
            format!(r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/{path}"))"#)
        };
        format!("const {name}: &[&str] = &[{}];\n", Vec::from_iter(paths.map(include)).join(","))
    };
    let folder = env::var("OUT_DIR").map_err(io::Error::other)?;
    fs::write(format!("{folder}/page.rs"), constant("STYLES", ".css") + &constant("SCRIPTS", ".js"))
}
