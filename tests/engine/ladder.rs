//! The ids that saves and the command line use.

use std::fmt::Debug;
use std::str::FromStr;

use ahop::engine::{EvilKind, Level, Technique};
use serde::Serialize;
use serde::de::DeserializeOwned;

fn assert_known_as<T>(value: T, id: &str)
where
    T: Copy + Debug + PartialEq + FromStr + Serialize + DeserializeOwned,
{
    assert_eq!(id.parse().ok(), Some(value));
    assert_eq!(serde_json::to_value(value).unwrap(), id);
    assert_eq!(serde_json::from_value(id.into()).ok(), Some(value));
}

#[test]
fn each_id_is_the_same_in_text_and_in_saves() {
    Level::ALL.into_iter().for_each(|level| assert_known_as(level, level.id()));
    Technique::ALL.into_iter().for_each(|technique| assert_known_as(technique, technique.id()));
    EvilKind::ALL.into_iter().for_each(|kind| assert_known_as(kind, kind.id()));
    assert!("unique-rectangle1".parse::<Technique>().is_err());
}

/// Ids are derived from the variants' names, so renaming a variant would break saves.
#[test]
fn released_ids_never_change() {
    let levels = "starter easy normal medium hard expert evil";
    assert_eq!(Level::ALL.map(Level::id).join(" "), levels);
    let techniques = "
        naked-single hidden-single pointing claiming naked-pair hidden-pair naked-triple x-wing
        swordfish xy-wing hidden-triple remote-pair skyscraper two-string-kite turbot-fish
        empty-rectangle xyz-wing w-wing unique-rectangle-1 unique-rectangle-2 unique-rectangle-3
        unique-rectangle-4 unique-rectangle-5 unique-rectangle-6 hidden-rectangle bug-plus-one
        naked-quad hidden-quad jellyfish finned-x-wing sashimi-x-wing simple-colouring
        finned-swordfish sashimi-swordfish finned-jellyfish sashimi-jellyfish x-chain xy-chain
        sue-de-coq loop aic grouped-loop grouped-aic als-xz als-xy-wing als-chain forcing-chain
        forcing-net forcing-nested-net";
    for id in techniques.split_whitespace() {
        assert_eq!(id.parse().map(Technique::id), Ok(id));
    }
}
