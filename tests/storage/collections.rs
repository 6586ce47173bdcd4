//! Collections that are cut short, damaged, forged or written by two windows.

use std::fs;
use std::path::PathBuf;

use ahop::engine::{Grid, daily};
use ahop::game::Origin;
use ahop::saves::questions::AddCollection;
use ahop::saves::{CollectionEdit, Item, Reply, Request, RestoreError, StorageError};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::*;

/// A file of so many pages.
fn file(pages: usize) -> String {
    format!("{}\n", new_game(0, Origin::Level).puzzle.givens()).repeat(500 * pages)
}

fn pages(folder: &TempDir) -> Vec<PathBuf> {
    files(folder).into_keys().filter(|name| name.starts_with("pages")).collect()
}

fn export_with(text: &str) -> Value {
    let folder = folder();
    let mut window = Window::open(&folder);
    window.add("a", text).unwrap();
    serde_json::from_slice(&window.export()).unwrap()
}

#[test]
fn removing_a_collection_leaves_only_the_others_pages() {
    let folder = folder();
    let mut window = Window::open(&folder);
    window.add("a", &file(1)).unwrap();
    let before = pages(&folder);
    let id = window.add("b", &file(2)).unwrap().id;
    window.send(Request::EditCollections(CollectionEdit::Remove(id)));
    assert_eq!((pages(&folder), window.collections().files.len()), (before, 1));
}

#[test]
fn pages_left_by_a_kill_are_removed_but_not_those_of_a_lost_list() {
    let folder = folder();
    let id = Window::open(&folder).add("a", &file(2)).unwrap().id;
    store(&folder, "collections", 2, &json!("garbled"));
    assert_eq!(Window::open(&folder).collections().files, []);
    assert_eq!(pages(&folder).len(), 4);
    store(&folder, "collections", 2, &json!({ "incomplete": [id] }));
    assert_eq!(Window::open(&folder).collections().files, []);
    assert_eq!(pages(&folder).len(), 0);
}

#[test]
fn two_windows_adding_and_listing_at_once_leave_one_whole_collection() {
    let (folder, file) = (folder(), packed(&file(12)));
    let mut windows = [Window::open(&folder), Window::open(&folder), Window::open(&folder)];
    for window in &windows[..2] {
        window.storage.send(Request::Ask(AddCollection("a".into(), file.clone()).into()));
    }
    (0..20).for_each(|_| drop(windows[2].collections()));
    windows.iter().for_each(|window| window.storage.flush());
    assert_eq!(windows[2].collections().files.len(), 1);
    assert_eq!(windows[2].items(file.id).into_iter().flatten().count(), 6000);
}

#[test]
fn a_failure_part_way_leaves_nothing_and_can_be_tried_again() {
    let (folder, text) = (folder(), file(9));
    let blocked = folder.path().join(format!("pages/{}-7.json", packed(&text).id.0));
    fs::create_dir_all(&blocked).unwrap();
    let mut window = Window::open(&folder);
    assert_eq!(window.add("a", &text), Err(StorageError::Refused));
    assert_eq!(pages(&folder).len(), 0);
    assert_eq!((window.collections().files, window.news()), (vec![], vec![]));
    fs::remove_dir(blocked).unwrap();
    assert!(window.add("a", &text).unwrap().is_new);
}

#[test]
fn a_damaged_page_costs_only_its_own_items_and_the_file_mends_it() {
    let folder = folder();
    let mut window = Window::open(&folder);
    let id = window.add("a", &file(3)).unwrap().id;
    let whole = window.items(id);
    fs::write(folder.path().join(&pages(&folder)[2]), "[").unwrap();
    let lost = Vec::from_iter(window.items(id).iter().map(Option::is_none));
    assert_eq!(lost, [[false; 500], [true; 500], [false; 500]].concat());
    assert_eq!(window.news(), [Reply::Error(StorageError::SetAside)]);

    let other = crate::support::folder();
    let mut elsewhere = Window::open(&other);
    elsewhere.restore(&window.export()).unwrap();
    let copy = &elsewhere.collections().files[0];
    assert_eq!((copy.items, copy.faults), (1500, 500));

    assert!(!window.add("b", &file(3)).unwrap().is_new);
    assert_eq!(window.items(id), whole);
}

#[test]
fn a_restore_believes_no_puzzle_count_or_result() {
    let mut export = export_with(&format!("{}\n{}", daily(1).givens(), daily(2).givens()));
    export["pages"][0]["items"][1]["puzzle"]["givens"] = json!(Grid::EMPTY);
    let list = &mut export["summary"]["collections"];
    list["files"][0]["items"] = json!(9);
    list["files"][0]["solved"] = json!([[9, 1], [1, 8000], [0, 1], [1, 7000]]);
    list["favourites"] = json!([{ "givens": Grid::EMPTY, "level": "easy", "kept": 0 }]);
    let folder = folder();
    let mut window = Window::open(&folder);
    let restored = window.restore(export.to_string().as_bytes()).unwrap();
    assert_eq!((restored.collections, restored.left_out), (1, 1));
    let list = window.collections();
    let file = &list.files[0];
    assert_eq!((file.items, file.faults, json!(file.solved)), (2, 1, json!([[1, 8000]])));
    assert!(matches!(window.items(file.id)[1], Some(Item::Fault(_))) && list.favourites.is_empty());
}

#[test]
fn an_export_with_a_garbled_page_changes_nothing() {
    let mut export = export_with(&file(2));
    export["pages"][1]["items"][7] = json!("?");
    let folder = folder();
    let restored = Window::open(&folder).restore(export.to_string().as_bytes());
    assert_eq!((restored, files(&folder).len()), (Err(RestoreError::Damaged), 0));
}
