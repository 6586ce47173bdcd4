//! Which language the app speaks. On the web, any but English has to be fetched first.

use super::{Context, Effect, SettingsEvent};
use crate::saves::Settings;
use crate::text::{Language, Locale, Wording};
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
    system: Locale,
    messages: [Messages; Language::ALL.len()],
    /// What goes on being spoken while another is fetched. At launch there is none.
    spoken: Option<Language>,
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
}

impl Context {
    /// The language to speak.
    pub fn language(&self) -> Language {
        let wanted = self.wanted_language();
        match self.languages.messages[wanted as usize] {
            Messages::Loaded => wanted,
            _ => self.languages.spoken.unwrap_or(Language::English),
        }
    }

    /// The language, and how to name squares and dates in it.
    pub fn wording(&self) -> Wording {
        let short_names = self.saves.settings.short_names;
        Wording { language: self.language(), short_names, region: self.languages.system.region }
    }

    /// Whether the saves and their language are at hand, so that there is something to draw.
    pub fn is_ready(&self) -> bool {
        self.languages.spoken.is_some()
    }

    /// Applied after every event, as a setting, a restore or another window may change the choice.
    pub(super) fn follow_language(&mut self) {
        let wanted = self.wanted_language();
        if !self.is_loaded() || !self.fetch_language(wanted) {
            return;
        }
        let is_launch = self.languages.spoken.replace(wanted).is_none();
        let chosen = self.languages.meant_by(self.saves.settings.language);
        if is_launch && chosen != wanted {
            self.tell_language_failed(chosen);
        }
    }

    /// Saves a choice only once it can be spoken, so a failed one is not there at the next start.
    pub(super) fn choose_language(&mut self, language: Option<Language>) {
        self.languages.forget_failures();
        self.languages.choice = None;
        if self.fetch_language(self.languages.meant_by(language)) {
            self.send(SettingsEvent::Change(Settings { language, ..self.saves.settings }));
        } else {
            self.languages.choice = Some(language);
        }
    }

    pub(super) fn on_language_fetched(&mut self, language: Language, source: Option<String>) {
        let state = &mut self.languages;
        let is_chosen = state.choice.is_some_and(|choice| state.meant_by(choice) == language);
        let choice = state.choice.take_if(|_| is_chosen);
        state.messages[language as usize] =
            if source.is_some() { Messages::Loaded } else { Messages::Failed };
        let has_come = source.map(|source| language.load(source)).is_some();
        match choice {
            Some(choice) if has_come => self.choose_language(choice),
            Some(_) => self.tell_language_failed(language),
            None => {}
        }
    }

    /// Says whether its messages are at hand, and asks for them if nothing has yet.
    fn fetch_language(&mut self, language: Language) -> bool {
        let messages = &mut self.languages.messages[language as usize];
        if *messages == Messages::Absent {
            *messages = Messages::Fetching;
            self.effects.push(Effect::FetchLanguage(language));
        }
        *messages == Messages::Loaded
    }

    /// The player's language, or failing that the system's, or failing that English.
    fn wanted_language(&self) -> Language {
        let LanguageState { system, messages, .. } = &self.languages;
        let mut wishes = [self.saves.settings.language, system.language].into_iter().flatten();
        wishes.find(|&it| messages[it as usize] != Messages::Failed).unwrap_or(Language::English)
    }

    fn tell_language_failed(&mut self, language: Language) {
        self.toast(tr!(self, "language-failed", language = language.name()));
    }
}

#[cfg(test)]
mod tests;
