//! f-puzzles JSON.

use ahop::engine::{Cell, Layout, LayoutError};
use ahop::formats::{Cause, Entry, write_json};
use ahop::text::{Language, read_error};
use serde_json::{Value, json};

use super::{bare, killer, mix, opened, refusal, scribbled};
use crate::{entry, givens, puzzle, read};

const MIX: &str = concat!(
    r#"{"size":4,"grid":[[{"region":0},{"region":0},{"region":0},{"region":1}],"#,
    r#"[{"region":2},{"region":0},{"region":1},{"value":4,"given":true,"region":1}],"#,
    r#"[{"region":2},{"region":2},{"region":3},{"region":1}],"#,
    r#"[{"region":2},{"region":3},{"region":3},{"region":3}]],"diagonal+":true,"#,
    r#""extraregion":[{"cells":["R2C2","R2C3","R3C2","R3C3"]}],"killercage":"#,
    r#"[{"cells":["R1C1","R1C2"],"value":"3"},{"cells":["R3C3","R4C3","R4C4"]}]}"#,
);

fn changed(entry: &Entry, change: impl FnOnce(&mut Value)) -> String {
    let mut json = serde_json::from_str(&write_json(entry)).unwrap();
    change(&mut json);
    json.to_string()
}

#[test]
fn every_rule_is_read_and_written_as_f_puzzles_has_it() {
    assert_eq!(opened(MIX), mix());
    assert_eq!(write_json(&mix()), MIX);
    assert!(mix().rules.sees(Cell::at(3, 0), Cell::at(0, 3)));
}

#[test]
fn any_position_reads_back_from_one_line_or_many() {
    for sent in (0..100).map(scribbled).chain([Entry::new(givens(0))]) {
        let json: Value = serde_json::from_str(&write_json(&sent)).unwrap();
        assert_eq!(opened(&write_json(&sent)), sent);
        assert_eq!(opened(&format!("{json:#}")), sent);
    }
}

#[test]
fn a_square_with_no_region_is_in_its_usual_box() {
    let json = changed(&bare(Layout::with_boxes(2, 3)), |json| {
        json["grid"][0][2]["region"] = json!(1);
        json["grid"][1][3]["region"] = json!(0);
    });
    let blocks = super::shapes("AABBBB AAAABB CCCDDD CCCDDD EEEFFF EEEFFF");
    assert_eq!(opened(&json), bare(Layout { blocks, ..Layout::default() }));
}

#[test]
fn it_is_found_among_words_and_inside_other_json() {
    let json = write_json(&killer());
    let quoted = serde_json::to_string(&json).unwrap();
    for text in [
        format!("Try this: {json} and tell me"),
        format!("```json\n{json}\n```"),
        format!("[{json}]"),
        format!(r#"{{"puzzle": {json}, "solution": "{}"}}"#, puzzle(0).solution()),
        format!(r#"{{"puzzle": {quoted}}}"#),
        format!("{json}\n{}", puzzle(0).solution()),
    ] {
        assert_eq!(opened(&text), killer(), "{text}");
    }
}

#[test]
fn descriptions_and_unused_rules_are_passed_over() {
    let json = changed(&killer(), |json| {
        json["title"] = json!("Patchwork");
        json["ruleset"] = json!("Normal Killer rules apply.");
        json["solution"] = json!(puzzle(0).solution());
        json["antiknight"] = json!(false);
        json["thermometer"] = json!([]);
        json["disabledlogic"] = json!(["contradictions"]);
        json["cage"] = json!([{"value": "msgcorrect: Well done"}]);
        let total: u8 = json["killercage"][0]["value"].as_str().unwrap().parse().unwrap();
        json["killercage"][0]["value"] = json!(total);
        for (row, column) in [(0, 0), (0, 1), (1, 0)] {
            json["grid"][row][column]["c"] = json!("#FFA0A0");
        }
    });
    assert_eq!(entry(&json), Entry { line: 1, title: Some("Patchwork".into()), ..killer() });
}

#[test]
fn a_rule_that_is_not_played_is_refused_by_name() {
    let line = json!([{"lines": [["R1C1", "R1C2"]]}]);
    for (key, value, words) in [
        ("thermometer", &line, "has thermometers, which Ahop does not play"),
        ("antiknight", &json!(true), "has the anti-knight rule"),
        ("renban", &line, "has renban lines"),
        ("zipperline", &line, "has the rule “zipperline”"),
    ] {
        let json = changed(&killer(), |json| {
            (json[key], json["line"]) = (value.clone(), line.clone());
        });
        let message = read_error(Language::English, &refusal(&json).into());
        assert!(message.contains(words), "{message}");
    }
    let product = changed(&killer(), |json| json["killercage"][0]["value"] = json!("24×"));
    assert_eq!(refusal(&product), Cause::OtherRule("cagelabel".into()));
    let marks = changed(&killer(), |json| json["grid"][0][0]["givenPencilMarks"] = json!([1, 2]));
    assert_eq!(refusal(&marks), Cause::OtherRule("givenpencilmarks".into()));
}

#[test]
fn a_drawing_may_be_a_rule_and_is_refused() {
    for key in ["line", "cage", "circle", "rectangle", "text"] {
        let json = changed(&killer(), |json| json[key] = json!([{"cells": ["R1C1"]}]));
        assert_eq!(refusal(&json), Cause::Drawings);
    }
    let shaded = changed(&killer(), |json| json["grid"][0][0]["c"] = json!("#A8A8A8"));
    assert_eq!(refusal(&shaded), Cause::Drawings);
}

#[test]
fn a_puzzle_that_cannot_be_right_is_refused_with_the_reason() {
    let total = killer().rules.layout().cages[0].total.unwrap();
    let impossible = LayoutError::Total { cell: Cell::at(0, 0), count: 3, total: 5 };
    let grand_total = LayoutError::GrandTotal { found: 406, expected: 405 };
    for (pointer, value, cause) in [
        ("/size", json!(16), Cause::Size(16)),
        ("/size", json!(6), Cause::DamagedData),
        ("/grid/0/0", json!({"value": 10, "given": true}), Cause::DamagedData),
        ("/grid/0/0", json!({"region": 8}), Cause::Layout(LayoutError::Blocks)),
        ("/grid/0/0", json!({"region": null}), Cause::Layout(LayoutError::Blocks)),
        ("/killercage/0/cells/0", json!("R10C1"), Cause::DamagedData),
        ("/killercage/0/cells/0", json!("R9C9"), Cause::Layout(LayoutError::Cage)),
        ("/killercage/0/value", json!("5"), Cause::Layout(impossible)),
        ("/killercage/0/value", json!(total + 1), Cause::Layout(grand_total)),
    ] {
        let json = changed(&killer(), |json| *json.pointer_mut(pointer).unwrap() = value);
        assert_eq!(refusal(&json), cause, "{pointer}");
    }
}

#[test]
fn a_line_that_is_cut_short_costs_only_itself() {
    let json = write_json(&killer());
    for end in (30..json.len()).step_by(7) {
        let found = read(format!("{MIX}\n{}\n{MIX}", &json[..end]));
        let [first, last] = [1, 3].map(|line| Ok(Entry { line, ..mix() }));
        assert_eq!(found, [first, Err(Cause::DamagedData.at(2)), last], "{end}");
    }
}
