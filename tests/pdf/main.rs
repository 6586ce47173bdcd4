//! Puzzles on paper, and the command that prints them.
#![cfg(not(target_arch = "wasm32"))]

#[cfg(feature = "cli")]
mod cli;
mod pages;
mod reader;
mod titles;

use ahop::engine;
use ahop::formats::{Entry, write_link};
use ahop::pdf::{self, Item, Options};

use reader::Pdf;

const ADDRESS: &str = "https://example.org/ahop/";

fn items(count: i32) -> Vec<Item> {
    (0..count).map(|number| Item::new(engine::daily(number))).collect()
}

fn givens(items: &[Item]) -> Vec<String> {
    items.iter().map(|item| item.puzzle.givens().to_string()).collect()
}

fn print(items: &[Item], options: &Options) -> Pdf {
    Pdf::read(&pdf::write(items, options).unwrap())
}

fn link(address: &str, givens: &str) -> String {
    write_link(address.parse().ok().as_ref(), &Entry::new(givens.parse().unwrap()))
}
