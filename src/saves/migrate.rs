//! Reads what other versions of the app wrote.
//!
//! A value's *kind* is the name of its save, or its key in an export or an unsaved change.

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::format::to_json;
use crate::engine::Technique;

/// The version of the format that this app writes.
pub const FORMAT_VERSION: u64 = STEPS.len() as u64 + 1;

/// The steps from each version to the next, starting at version 1.
const STEPS: [Migration; 2] = [to_version_2, to_version_3];

/// The kinds that are an object of other kinds.
const CONTAINERS: [&str; 4] = ["summary", "change", "update", "tail"];

/// Gives the edit that a kind of value needs, if it needs one.
type Migration = fn(&str) -> Option<fn(&mut Value)>;

fn to_version_2(kind: &str) -> Option<fn(&mut Value)> {
    match kind {
        // Version 1 stored every setting. Only those that differ from its defaults were chosen.
        "settings" => Some(|settings| {
            retain_members(settings, |name, value| match name {
                "theme" => value != "system",
                "language" => !value.is_null(),
                "show_clock" | "show_hint" | "haptics" => value != true,
                _ => value != false,
            });
        }),
        "change" => Some(|change| {
            if change.get("settings").or(change.get("progress")).is_some() {
                let update = change.take();
                change["update"] = update;
            }
        }),
        _ => None,
    }
}

fn to_version_3(kind: &str) -> Option<fn(&mut Value)> {
    match kind {
        // A seventh entry marked a board as solved early, which withdrew its result.
        "dailies" => Some(|dailies| {
            let rows = dailies.as_array_mut().into_iter().flatten();
            rows.filter_map(Value::as_array_mut).for_each(|row| row.truncate(6));
        }),
        "game" | "discard" | "undo-discard" => Some(|game| {
            let is_import =
                game["origin"].get("import").is_some() && game["start"].get(0).is_none();
            let Some(Value::Array(log)) = game.get_mut("log") else { return };
            for action in log.iter_mut().filter_map(|timed| timed.get_mut(1)?.get_mut("do")) {
                // It leaves the same notes, and also puts back those of a digit that is erased.
                if action == "fill-notes" {
                    *action = "fill-candidates".into();
                }
            }
            let moves = if is_import { imported_moves(log) } else { 0 };
            if moves > 0 {
                game["start"] = log.drain(..moves).map(|mut timed| timed[1]["do"].take()).collect();
            }
        }),
        _ => None,
    }
}

/// Version 1 logged an imported position as moves at time zero. This counts them, unless the player
/// went back into them: a game's `start` cannot be undone, so they must then stay moves.
fn imported_moves(log: &[Value]) -> usize {
    let count =
        log.iter().take_while(|timed| timed[0] == 0 && timed[1].get("do").is_some()).count();
    let depth = log[count..].iter().try_fold(0_usize, |depth, timed| match &timed[1] {
        made if made == "undo" => depth.checked_sub(1),
        made if made["do"] == "restart" || made["do"].get("go-back").is_some() => None,
        made => Some(depth + usize::from(made == "redo" || made.get("do").is_some())),
    });
    depth.map_or(0, |_| count)
}

/// Whether a value of this kind and version can be read as it stands.
pub(super) fn is_current(kind: &str, version: u64) -> bool {
    let is_unaffected = |step: &Migration| step(kind).is_none() && !CONTAINERS.contains(&kind);
    steps_from(version).is_some_and(|steps| steps.iter().all(is_unaffected))
}

/// Reads a value that `version` wrote.
pub(super) fn parse<T: DeserializeOwned>(kind: &str, version: u64, json: &[u8]) -> Option<T> {
    let parse = |json: &[u8]| serde_json::from_slice(json).ok();
    let as_it_stands = if is_current(kind, version) { parse(json) } else { None };
    as_it_stands.or_else(|| parse(&upgrade(kind, version, json)?))
}

fn upgrade(kind: &str, version: u64, json: &[u8]) -> Option<Vec<u8>> {
    let mut value = serde_json::from_slice(json).ok()?;
    for &step in steps_from(version)? {
        apply(step, kind, &mut value);
    }
    apply(drop_unknown_techniques, kind, &mut value);
    Some(to_json(&value))
}

fn steps_from(version: u64) -> Option<&'static [Migration]> {
    STEPS.get(usize::try_from(version).ok()?.checked_sub(1)?..)
}

fn apply(step: Migration, kind: &str, value: &mut Value) {
    if let Some(edit) = step(kind) {
        edit(value);
    }
    if let Some(members) = value.as_object_mut().filter(|_| CONTAINERS.contains(&kind)) {
        members.iter_mut().for_each(|(kind, member)| apply(step, kind, member));
    }
}

/// Another version may have other techniques without having another format.
fn drop_unknown_techniques(kind: &str) -> Option<fn(&mut Value)> {
    fn is_known(id: &str) -> bool {
        id.parse::<Technique>().is_ok()
    }
    fn starts_unknown(text: &Value) -> bool {
        text.as_str().and_then(|text| text.split(' ').next()).is_some_and(|id| !is_known(id))
    }
    match kind {
        // A shortened list would give the wrong level. The checks work an empty one out afresh.
        "game" | "discard" | "undo-discard" => Some(|game| {
            if let Some(Value::Array(needs)) = game.get_mut("needs")
                && needs.iter().any(starts_unknown)
            {
                needs.clear();
            }
        }),
        "progress" => Some(|progress| {
            for (name, part) in progress.as_object_mut().into_iter().flatten() {
                match (name.as_str(), part) {
                    ("ticks" | "timings" | "drill-timings", part) => {
                        retain_members(part, |id, _| is_known(id))
                    }
                    ("studies", Value::Array(studies)) => {
                        studies.retain(|study| !starts_unknown(&study["technique"]));
                    }
                    ("weak-spots", Value::Array(spots)) => {
                        spots.retain(|spot| !starts_unknown(&spot["sketch"]));
                    }
                    _ => {}
                }
            }
        }),
        _ => None,
    }
}

fn retain_members(object: &mut Value, keep: fn(&str, &Value) -> bool) {
    if let Some(members) = object.as_object_mut() {
        members.retain(|name, value| keep(name, value));
    }
}
