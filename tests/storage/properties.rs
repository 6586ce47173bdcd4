//! Seeded properties of the loader, on the fixtures with bytes changed at random.

use std::fs;

use ahop::game::Finish;
use ahop::game::Game;
use ahop::saves::{FORMAT_VERSION, PastGames, Reply, Saves, StorageError};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use crate::fixtures::{export_fixture, folder_fixture};
use crate::support::*;

/// Where to cut, how many bytes, and what to put there.
type Edit = (Index, usize, Vec<u8>);

fn edits() -> impl Strategy<Value = Vec<Edit>> {
    let tokens = ["", "0", "9", "81", "-", "99999999999999999999", "null", "\"", ",", "]", "{"];
    let insertion = prop_oneof![
        4 => select(tokens.to_vec()).prop_map(Vec::from),
        1 => prop::collection::vec(any::<u8>(), 0..4),
    ];
    let cut = prop_oneof![9 => 0..3_usize, 1 => Just(usize::MAX)];
    prop::collection::vec((any::<Index>(), cut, insertion), 1..3)
}

fn edited(mut bytes: Vec<u8>, edits: Vec<Edit>) -> Vec<u8> {
    for (place, cut, insertion) in edits {
        let start = place.index(bytes.len() + 1);
        bytes.splice(start..start.saturating_add(cut).min(bytes.len()), insertion);
    }
    bytes
}

/// Whatever has loaded can be replayed, exported and restored.
fn assert_usable(window: &mut Window) {
    let (saves, _, past) = window.everything();
    for game in saves.games.into_iter().chain(past.into_iter().flatten()) {
        assert_eq!(Game::from(game.clone()).transcript(), &game);
    }
    let export = window.export();
    assert_eq!(window.restore(&export), added(0));
}

proptest! {
    #![proptest_config(Config {
        cases: 150,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn a_garbled_save_is_never_overwritten_and_its_spare_stands_in(
        which: Index,
        version in 1..=FORMAT_VERSION,
        edits in edits(),
    ) {
        let folder = copy_of(folder_fixture(version));
        let mut saves = Vec::from_iter(files(&folder));
        saves.retain(|(name, _)| !name.to_string_lossy().contains("spare"));
        let (name, bytes) = saves.swap_remove(which.index(saves.len()));
        let garbled = edited(bytes, edits);
        fs::write(folder.path().join(&name), &garbled).unwrap();

        let mut window = Window::open(&folder);
        let (saves, history, _) = window.everything();
        prop_assert!(files(&folder).values().any(|kept| *kept == garbled));
        if window.news() == [Reply::Error(StorageError::SetAside)] {
            let sound = Window::open(&copy_of(folder_fixture(version))).everything();
            // An old result learns which puzzle it was on from its game, which has no spare.
            let results = |history: PastGames| {
                Vec::from_iter(history.finishes.into_iter().map(|it| Finish { puzzle_id: None, head_start: false, replay: false, ..it }))
            };
            prop_assert_eq!(results(history), results(sound.1));
            // Nor has a discarded game.
            prop_assert_eq!(Saves { discarded: sound.0.discarded.clone(), ..saves }, sound.0);
            assert_usable(&mut window);
        }
    }

    #[test]
    fn a_garbled_export_is_usable_or_changes_nothing(
        version in 1..=FORMAT_VERSION,
        edits in edits(),
    ) {
        let folder = folder();
        let mut window = Window::open(&folder);
        match window.restore(&edited(fs::read(export_fixture(version)).unwrap(), edits)) {
            Ok(_) => assert_usable(&mut window),
            Err(_) => prop_assert!(files(&folder).is_empty()),
        }
        prop_assert_eq!(window.news(), []);
    }
}
