//! Any bytes get an answer that can be shown, and whatever is read can be shared and read again.
#![no_main]

use ahop::engine::Problem;
use ahop::formats::{self, Entry};
use ahop::text::{self, Language};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let found: Vec<_> = formats::read(bytes).collect();
    assert!(!found.is_empty());
    // The checks cost more than the reading, and a few of each input's results are enough.
    for result in found.into_iter().take(3) {
        match result {
            Ok(entry) => check(&entry),
            Err(error) => {
                assert_ne!(error.line, Some(0));
                for language in Language::ALL {
                    assert!(!text::read_error(language, &error).contains(char::is_control));
                }
            }
        }
    }
});

fn check(entry: &Entry) {
    assert!(entry.line > 0);
    let is_plain = |title: &String| !title.is_empty() && !title.contains(char::is_control);
    assert!(entry.title.iter().all(is_plain));
    assert!(entry.title.iter().all(|title| title.chars().count() <= formats::MAX_TITLE_CHARS));

    let untitled = Entry { line: 1, title: None, ..entry.clone() };
    let problem = Problem::from(untitled.clone());
    assert_eq!(Problem::from(read_back(&formats::write_json(entry))), problem);
    assert_eq!(Problem::from(read_back(&formats::write_sudokupad_link(entry))), problem);
    if !entry.rules.is_classic() {
        return;
    }
    let position = formats::write_position(&entry.givens, &entry.placed, &entry.notes);
    assert_eq!(read_back(&position), Entry { marks: Vec::new(), challenge: None, ..untitled });
    assert_eq!(read_back(&formats::write_grid(&entry.givens)).givens, entry.givens);
    assert_eq!(read_back(&entry.givens.to_string()).givens, entry.givens);
}

fn read_back(text: &str) -> Entry {
    match formats::read(text.as_bytes()).collect::<Vec<_>>().as_slice() {
        [Ok(entry)] => entry.clone(),
        other => panic!("{text}\ngave {other:?}"),
    }
}
