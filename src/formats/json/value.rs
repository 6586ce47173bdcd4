//! A JSON value that knows its place in the input.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::formats::entry::Found;

/// A value that is parsed only when it is looked into. Its text shows where in the input it is.
#[derive(Clone, Copy)]
pub(super) struct Json<'a>(pub &'a str);

pub(super) type JsonFields<'a> = BTreeMap<String, Json<'a>>;
/// Results, each with the value that it came from.
pub(super) type JsonResults<'a> = Vec<(Json<'a>, Found)>;

impl<'de> Deserialize<'de> for Json<'de> {
    fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        <&RawValue>::deserialize(input).map(|raw| Self(raw.get()))
    }
}

impl<'a> Json<'a> {
    pub fn items(self) -> Option<Vec<Self>> {
        self.0.starts_with('[').then(|| serde_json::from_str(self.0).ok())?
    }

    pub fn fields(self) -> Option<JsonFields<'a>> {
        self.0.starts_with('{').then(|| serde_json::from_str(self.0).ok())?
    }

    pub fn string(self) -> Option<String> {
        self.0.starts_with('"').then(|| serde_json::from_str(self.0).ok())?
    }
}
