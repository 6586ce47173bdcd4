//! A native build holds every language, so these start the model as the web app finds it.

use std::time::Duration;

use super::Messages;
use crate::app::settings::SettingsEvent;
use crate::app::{Effect, Event, Model, SystemEvent};
use crate::game::{Now, UtcOffset};
use crate::saves::{Request, Saves};
use crate::text::Language::{self, English, German, Japanese, Korean};
use crate::text::Locale;

struct KoreanPhone {
    model: Model,
    /// What the latest event asked for.
    effects: Vec<Effect>,
}

impl KoreanPhone {
    fn start(saved: Option<Language>) -> Self {
        let (mut model, effects) = Model::new(Locale::choose(["ko-KR"]), 1, now());
        model.context.languages.messages[Korean as usize..].fill(Messages::Absent);
        let mut saves = Saves::default();
        saves.settings.language = saved;
        let mut phone = Self { model, effects };
        phone.send(Event::Loaded(Box::new(saves)));
        phone
    }

    fn send(&mut self, event: impl Into<Event>) {
        self.effects = self.model.update(event.into(), now());
    }

    /// Ends the download that the latest event began.
    fn answer(&mut self, language: Language, is_reachable: bool) {
        assert!(self.effects.contains(&Effect::FetchLanguage(language)));
        self.send(Event::LanguageFetched(language, is_reachable.then(|| language.source().into())));
    }

    /// What is spoken, and what is set.
    fn languages(&self) -> (Language, Option<Language>) {
        (self.model.context.language(), self.model.context.saves.settings.language)
    }

    fn has_saved(&self) -> bool {
        self.effects
            .iter()
            .any(|effect| matches!(effect, Effect::Store(it) if matches!(**it, Request::Save(_))))
    }

    fn toast(&self) -> &str {
        &self.model.context.notices.toast.as_ref().unwrap().text
    }
}

fn now() -> Now {
    Now { uptime: Duration::ZERO, utc: Default::default(), utc_offset: UtcOffset(9 * 60) }
}

#[test]
fn a_choice_is_saved_only_once_its_messages_have_come() {
    let mut phone = KoreanPhone::start(None);
    phone.answer(Korean, true);
    phone.send(SettingsEvent::Language(Some(Japanese)));
    assert!(!phone.has_saved());
    phone.answer(Japanese, false);
    assert!(!phone.has_saved() && phone.toast().contains("연결"));
    assert_eq!(phone.languages(), (Korean, None));

    phone.send(SettingsEvent::Language(Some(Japanese)));
    phone.answer(Japanese, true);
    assert!(phone.has_saved());
    assert_eq!(phone.languages(), (Japanese, Some(Japanese)));
}

#[test]
fn a_slow_download_does_not_overrule_a_later_choice() {
    let mut phone = KoreanPhone::start(None);
    phone.answer(Korean, true);
    phone.send(SettingsEvent::Language(Some(German)));
    phone.send(SettingsEvent::Language(Some(English)));
    phone.send(Event::LanguageFetched(German, Some(German.source().into())));
    assert_eq!(phone.languages(), (English, Some(English)));
}

#[test]
fn the_systems_language_stands_in_for_a_saved_one_until_that_can_be_fetched() {
    let mut phone = KoreanPhone::start(Some(Japanese));
    phone.answer(Japanese, false);
    assert!(!phone.model.context.is_ready());
    phone.answer(Korean, true);
    assert!(phone.model.context.is_ready() && phone.toast().starts_with("日本語 언어"));
    assert_eq!(phone.languages(), (Korean, Some(Japanese)));

    phone.send(Event::System(SystemEvent::Hidden));
    phone.send(Event::System(SystemEvent::Shown));
    phone.answer(Japanese, true);
    assert_eq!(phone.languages(), (Japanese, Some(Japanese)));
}

#[test]
fn with_no_language_to_be_had_the_app_starts_in_english_and_says_why() {
    let mut phone = KoreanPhone::start(None);
    phone.answer(Korean, false);
    assert!(phone.model.context.is_ready() && phone.toast().contains("connection"));
    assert!(!phone.effects.contains(&Effect::FetchLanguage(Korean)));
}
