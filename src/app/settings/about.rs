//! The version, the privacy policy and the licences.

use crate::app::{Context, Effect, Screen};

/// What the About screen knows of the licences, which on the web are a download of their own.
#[derive(Debug, Default, PartialEq)]
pub enum AboutScreen {
    /// They have been asked for.
    #[default]
    Loading,
    /// They could not be fetched.
    Failed,
    /// The text of `assets/licences.txt`.
    Loaded(String),
}

/// The terms that some parts of the app are used under.
#[derive(Debug, PartialEq)]
pub struct Licence<'a> {
    /// Those parts.
    pub covers: &'a str,
    /// The licence's name.
    pub name: &'a str,
    /// Its text, with any copyright notice.
    pub text: &'a str,
}

impl AboutScreen {
    pub(super) fn open(cx: &mut Context) {
        cx.open(Screen::About(Self::Loading));
        cx.effects.push(Effect::LoadLicences);
    }

    pub(in crate::app) fn on_loaded(&mut self, file: Option<String>) {
        // A host may answer with a page of its own, in place of an error.
        *self = file.filter(|file| file.contains('\x0c')).map_or(Self::Failed, Self::Loaded);
    }

    /// The file parts them with form feeds, and gives each field but the last one line.
    pub fn licences(&self) -> impl Iterator<Item = Licence<'_>> {
        let file = if let Self::Loaded(file) = self { file } else { "" };
        file.split('\x0c').filter_map(|entry| {
            let (covers, rest) = entry.split_once('\n')?;
            let (name, text) = rest.split_once('\n')?;
            Some(Licence { covers, name, text })
        })
    }
}
