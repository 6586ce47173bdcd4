//! The export file: one JSON object, whose games and pages are written and parsed a batch at a time.
//!
//! Ten years of games run to a hundred megabytes, too much for the browser's main thread at once.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::RestoreError;
use super::backend::Backend;
use super::collections::ExportedPage;
use super::format::to_json;
use super::kinds::Summary;
use super::migrate::{self, FORMAT_VERSION};
use crate::formats::EXPORT_FORMAT;
use crate::game::Transcript;

/// The largest file that a restore reads: several times ten years of heavy play.
pub const MAX_EXPORT_BYTES: usize = 512 << 20;

/// How many games are handled before the UI gets a turn.
pub(super) const BATCH: usize = 32;

/// Joins a summary and the JSON of each game and each page of a collection into a file.
pub(super) async fn write<B: Backend>(
    summary: &Summary,
    games: Vec<Vec<u8>>,
    pages: Vec<Vec<u8>>,
) -> Vec<u8> {
    let head = format!(r#"{{"format":"{EXPORT_FORMAT}","version":{FORMAT_VERSION},"summary":"#);
    let mut file = [head.as_bytes(), &to_json(summary)].concat();
    file.reserve_exact(games.iter().chain(&pages).map(|json| json.len() + 2).sum::<usize>() + 32);
    for (key, list) in [(r#","games":["#, games), (r#","pages":["#, pages)] {
        file.extend(key.as_bytes());
        for (index, json) in list.into_iter().enumerate() {
            file.extend(if index == 0 { &b"\n"[..] } else { b",\n" });
            file.extend(json);
            if index % BATCH == 0 {
                B::yield_now().await;
            }
        }
        file.extend(b"\n]");
    }
    file.extend(b"}\n");
    file
}

/// A file, split into parts that are still JSON.
#[derive(Default)]
pub(super) struct Export<'a> {
    format: String,
    pub(super) version: u64,
    summary: Option<&'a RawValue>,
    games: Option<Vec<&'a RawValue>>,
    pub(super) pages: Vec<ExportedPage<'a>>,
}

impl<'a> Export<'a> {
    pub(super) async fn split<B: Backend>(file: &'a [u8]) -> Result<Self, RestoreError> {
        if file.len() > MAX_EXPORT_BYTES {
            return Err(RestoreError::TooLarge);
        }
        let mut export = Self::default();
        let json = Cursor(file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file));
        // A file that is cut short has still said what it is.
        match export.read::<B>(json).await {
            _ if export.format != EXPORT_FORMAT => Err(RestoreError::NotAnExport),
            _ if export.version > FORMAT_VERSION => Err(RestoreError::NewerVersion),
            Some(()) if export.games.is_some() => Ok(export),
            _ => Err(RestoreError::Damaged),
        }
    }

    async fn read<B: Backend>(&mut self, mut json: Cursor<'a>) -> Option<()> {
        let (mut separator, mut is_sound) = (b'{', true);
        while json.skip(separator).is_some() {
            separator = b',';
            let key: String = json.value()?;
            json.skip(b':')?;
            let start = json.0;
            // A part of another shape is passed over, as a newer version may be named after it.
            if self.read_part::<B>(&key, &mut json).await.is_none() {
                (json.0, is_sound) = (start, false);
                json.value::<&RawValue>()?;
            }
        }
        json.skip(b'}')?;
        (is_sound && json.0.trim_ascii().is_empty()).then_some(())
    }

    async fn read_part<B: Backend>(&mut self, key: &str, json: &mut Cursor<'a>) -> Option<()> {
        match key {
            "format" => self.format = json.value()?,
            "version" => self.version = json.value()?,
            "summary" => self.summary = Some(json.value()?),
            "games" => self.games.get_or_insert_default().append(&mut json.list::<B, _>().await?),
            "pages" => self.pages.append(&mut json.list::<B, _>().await?),
            _ => _ = json.value::<&RawValue>()?,
        }
        Some(())
    }

    pub(super) fn summary(&self) -> Result<Summary, RestoreError> {
        let json = self.summary.ok_or(RestoreError::Damaged)?.get().as_bytes();
        migrate::parse("summary", self.version, json).ok_or(RestoreError::Damaged)
    }

    pub(super) fn batches(&self) -> impl Iterator<Item = Result<Vec<Transcript>, RestoreError>> {
        let game = |json: &&RawValue| {
            migrate::parse("game", self.version, json.get().as_bytes()).ok_or(RestoreError::Damaged)
        };
        self.games
            .as_deref()
            .unwrap_or_default()
            .chunks(BATCH)
            .map(move |batch| batch.iter().map(game).collect())
    }
}

/// The JSON that is yet to be read. `serde_json` cannot pause within a value, so it is given one game at a time.
struct Cursor<'a>(&'a [u8]);

impl<'a> Cursor<'a> {
    fn skip(&mut self, mark: u8) -> Option<()> {
        self.0 = self.0.trim_ascii_start().strip_prefix(&[mark])?;
        Some(())
    }

    fn value<T: Deserialize<'a>>(&mut self) -> Option<T> {
        let mut values = serde_json::Deserializer::from_slice(self.0).into_iter();
        let value = values.next()?.ok()?;
        self.0 = &self.0[values.byte_offset()..];
        Some(value)
    }

    async fn list<B: Backend, T: Deserialize<'a>>(&mut self) -> Option<Vec<T>> {
        let mut items = Vec::new();
        self.skip(b'[')?;
        while self.skip(b']').is_none() {
            if !items.is_empty() {
                self.skip(b',')?;
            }
            items.push(self.value()?);
            if items.len() % BATCH == 0 {
                B::yield_now().await;
            }
        }
        Some(items)
    }
}
