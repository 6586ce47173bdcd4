//! Which language the app speaks. On the web, any but English has to be fetched first.

use super::settings::SettingsEvent;
use super::{Context, Effect};
use crate::saves::Settings;
use crate::text::{Language, Locale};
use crate::tr;

/// How far the app has come with a language's messages.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Messages {
    Absent,
    Fetching,
    Failed,
    Loaded,
}

#[derive(Debug)]
pub(super) struct LanguageState {
    pub(super) system: Locale,
    messages: [Messages; Language::ALL.len()],
    /// What goes on being spoken while another is fetched. At launch there is none.
    pub(super) spoken: Option<Language>,
    /// The value that the setting takes once its messages have come.
    choice: Option<Option<Language>>,
}

impl LanguageState {
    pub(super) fn new(system: Locale) -> Self {
        let at_launch =
            |it: Language| if it.is_loaded() { Messages::Loaded } else { Messages::Absent };
        Self { system, messages: Language::ALL.map(at_launch), spoken: None, choice: None }
    }

    /// The language that a value of the setting stands for.
    fn meant_by(&self, setting: Option<Language>) -> Language {
        setting.or(self.system.language).unwrap_or(Language::English)
    }

    /// Lets what could not be fetched be asked for again.
    pub(super) fn forget_failures(&mut self) {
        let failed = self.messages.iter_mut().filter(|messages| **messages == Messages::Failed);
        failed.for_each(|messages| *messages = Messages::Absent);
    }

    /// The language to speak, given the setting.
    pub(super) fn to_speak(&self, setting: Option<Language>) -> Language {
        let wanted = self.wanted(setting);
        match self.messages[wanted as usize] {
            Messages::Loaded => wanted,
            _ => self.spoken.unwrap_or(Language::English),
        }
    }

    /// The player's language, or failing that the system's, or failing that English.
    fn wanted(&self, setting: Option<Language>) -> Language {
        let mut wishes = [setting, self.system.language].into_iter().flatten();
        wishes
            .find(|&it| self.messages[it as usize] != Messages::Failed)
            .unwrap_or(Language::English)
    }
}

/// Applied after every event, as a setting, a restore or another window may change the choice.
pub(super) fn follow(cx: &mut Context) {
    let wanted = cx.languages.wanted(cx.saves.settings.language);
    if !cx.is_loaded() || !fetch(wanted, cx) {
        return;
    }
    let is_launch = cx.languages.spoken.replace(wanted).is_none();
    let chosen = cx.languages.meant_by(cx.saves.settings.language);
    if is_launch && chosen != wanted {
        tell_failure(chosen, cx);
    }
}

/// Saves a choice only once it can be spoken, so a failed one is not there at the next start.
pub(super) fn choose(language: Option<Language>, cx: &mut Context) {
    cx.languages.forget_failures();
    cx.languages.choice = None;
    if fetch(cx.languages.meant_by(language), cx) {
        cx.send(SettingsEvent::Change(Settings { language, ..cx.saves.settings }));
    } else {
        cx.languages.choice = Some(language);
    }
}

pub(super) fn on_fetched(language: Language, source: Option<String>, cx: &mut Context) {
    let state = &mut cx.languages;
    let is_chosen = state.choice.is_some_and(|choice| state.meant_by(choice) == language);
    let choice = state.choice.take_if(|_| is_chosen);
    state.messages[language as usize] =
        if source.is_some() { Messages::Loaded } else { Messages::Failed };
    let has_come = source.map(|source| language.load(source)).is_some();
    match choice {
        Some(choice) if has_come => choose(choice, cx),
        Some(_) => tell_failure(language, cx),
        None => {}
    }
}

/// Says whether its messages are at hand, and asks for them if nothing has yet.
fn fetch(language: Language, cx: &mut Context) -> bool {
    let messages = &mut cx.languages.messages[language as usize];
    if *messages == Messages::Absent {
        *messages = Messages::Fetching;
        cx.effects.push(Effect::FetchLanguage(language));
    }
    *messages == Messages::Loaded
}

fn tell_failure(language: Language, cx: &mut Context) {
    cx.notices.toast(tr!(cx, "language-failed", language = language.name()));
}

#[cfg(test)]
mod tests;
