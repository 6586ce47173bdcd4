//! What other versions wrote, by each of the three ways in: a load, a restore and the journal.

use std::fs;

use ahop::engine::{Cell, Technique};
use ahop::game::{Origin, Transcript};
use ahop::saves::{Change, FORMAT_VERSION, Saves, Settings, Unreadable, Update};
use serde_json::{Value, json};

use crate::fixtures::folder_fixture;
use crate::support::*;

fn from_journal(version: u64, data: &Value) -> Result<Change, Unreadable> {
    Change::decode(json!({ "version": version, "data": data }).to_string().as_bytes())
}

/// The saves after loading one of them, which restoring it must give too.
fn opened(version: u64, name: &str, data: &Value) -> Saves {
    let folders = [folder(), folder()];
    let [mut loading, mut restoring] = folders.each_ref().map(Window::open);
    store(&folders[0], name, version, data);
    let export = match name.starts_with("games/") {
        true => export_of(version, &json!({}), &json!([data])),
        false => export_of(version, &json!({ name: data }), &json!([])),
    };
    assert_eq!(restoring.restore(&export).unwrap().left_out, 0);
    let saves = loading.load();
    assert_eq!(restoring.load(), saves);
    assert_eq!([loading.news(), restoring.news()], [[], []]);
    saves
}

/// As version 1 wrote them for a player who had only turned vibration off.
fn version_1_settings() -> Value {
    json!({
        "theme": "system", "high_contrast": false, "language": null, "left_handed": false,
        "digit_first": false, "sweep_notes": false, "extra_marks": false, "show_clock": true,
        "show_hint": true, "haptics": false, "introduced": false,
    })
}

#[test]
fn version_1_settings_become_only_what_was_chosen() {
    let expected = Settings { haptics: false, high_contrast: None, ..Settings::default() };
    assert_eq!(opened(1, "settings", &version_1_settings()).settings, expected);
    let choices = serde_json::from_value(json!({ "haptics": false })).unwrap();
    let entry = json!({ "settings": version_1_settings() });
    assert_eq!(from_journal(1, &entry), Ok(Change::Update(Update::Settings(choices))));
}

#[test]
fn from_version_2_high_contrast_can_be_turned_off() {
    let settings = opened(2, "settings", &json!({ "high_contrast": false })).settings;
    assert_eq!(settings.high_contrast, Some(false));
}

#[test]
fn the_rest_of_a_version_1_journal_is_read() {
    let data = |name: &str| {
        let bytes = fs::read(folder_fixture(1).join(name)).unwrap();
        serde_json::from_slice::<Value>(&bytes).unwrap()["data"].take()
    };
    let (game, progress) = (data("games/00000000000000a1.json"), data("progress.json"));
    let migrated = game.to_string().replace("fill-notes", "fill-candidates");
    let read = || serde_json::from_str::<Transcript>(&migrated).unwrap();
    assert_eq!(from_journal(1, &json!({ "game": game })), Ok(Change::Game(read())));
    assert_eq!(from_journal(1, &json!({ "discard": game })), Ok(Change::Discard(read())));
    let update = Update::Progress(serde_json::from_value(progress.clone()).unwrap());
    assert_eq!(from_journal(1, &json!({ "progress": progress })), Ok(Change::Update(update)));
    assert_eq!(from_journal(FORMAT_VERSION + 1, &json!(7)), Err(Unreadable::Newer));
    assert_eq!(from_journal(1, &json!(7)), Err(Unreadable::Damaged));
}

#[test]
fn an_unknown_language_or_setting_is_passed_over_and_stays_stored() {
    let stored = json!({ "theme": "dark", "language": "eu", "confetti": true });
    for version in 1..=FORMAT_VERSION {
        assert_eq!(opened(version, "settings", &stored).settings, dark());
    }
    let folder = folder();
    store(&folder, "settings", FORMAT_VERSION, &stored);
    Window::open(&folder).change_settings(dark(), Settings::default());
    let text = fs::read_to_string(folder.path().join("settings.json")).unwrap();
    let expected = json!({ "theme": "system", "language": "eu", "confetti": true });
    assert_eq!(text.parse::<Value>().unwrap()["data"], expected);
}

#[test]
fn a_game_that_names_an_unknown_technique_is_rated_afresh() {
    let game = solve(&new_game(1, Origin::Level), 1, 5);
    let mut stored = json!(game);
    stored["needs"] = json!(["x-wing", "moonwalk"]);
    for version in 1..=FORMAT_VERSION {
        let games = opened(version, "games/0000000000000001", &stored).games;
        assert_eq!(games, std::slice::from_ref(&game));
        let entry = json!({ "game": stored });
        assert_eq!(from_journal(version, &entry), Ok(Change::Game(game.clone())));
    }
}

#[test]
fn progress_loses_only_what_concerns_an_unknown_technique() {
    let mut stored = json!(knowing(Technique::XWing));
    stored["ticks"]["moonwalk"] = json!([0, true]);
    stored["timings"]["moonwalk"] = json!([[0, 4000]]);
    stored["drill-timings"] = json!({ "moonwalk": [[0, 4000]] });
    stored["studies"] = json!([{ "technique": "moonwalk", "drills": 1, "solved": false }]);
    stored["weak-spots"] = json!([{ "sketch": "moonwalk ...", "found": 0 }]);
    for version in 1..=FORMAT_VERSION {
        assert_eq!(opened(version, "progress", &stored).progress, knowing(Technique::XWing));
    }
}

#[test]
fn a_position_that_was_logged_as_moves_becomes_the_start_unless_the_player_undid_it() {
    let game = new_game(1, Origin::Import(None));
    let place = |cell: usize| {
        let digit = game.puzzle.solution()[Cell::from_index(cell)];
        json!({ "do": { "place": [cell, digit] } })
    };
    for (undos, start, blanks) in [(1, 1, BLANKS - 1), (2, 0, BLANKS)] {
        let mut log = vec![json!([0, place(0)]), json!([500, place(1)])];
        log.extend(vec![json!([900, "undo"]); undos]);
        let (folder, mut old) = (folder(), json!(game));
        (old["log"], old["elapsed"]) = (log.into(), 900.into());
        store(&folder, "games/0000000000000001", 1, &old);
        let game = Window::open(&folder).load().games.remove(0);
        assert_eq!((game.start.len(), game.board_after(9).blanks().len()), (start, blanks));
    }
}
