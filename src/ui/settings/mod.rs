//! The player's choices, backups, and the About screen.

pub(super) mod about;
pub(super) mod keeping;

pub(super) mod language;

use dioxus::prelude::*;

use crate::app::Dialog;
use crate::app::settings::SettingsEvent;
use crate::saves::{Settings, Theme};
use crate::tr;
use crate::ui::widgets::{Row, caption, heading, section, segments, switch};
use crate::ui::{Icon, Ui};

pub(super) fn settings(ui: &Ui) -> Element {
    let about = Row::new(tr!(ui, "about-title")).icon(Icon::Book).detail(tr!(ui, "about-detail"));
    rsx! {
        div { class: "page",
            {heading(tr!(ui, "tab-settings"))}
            div { class: "columns",
                div { {section(tr!(ui, "settings-playing"), playing(ui))} }
                div {
                    {section(tr!(ui, "settings-look"), look(ui))}
                    {section(tr!(ui, "settings-data"), data(ui))}
                    div { class: "card", {about.draw(ui, SettingsEvent::About.into())} }
                }
            }
        }
    }
}

/// The settings that matter during a game, which opens them too.
pub(super) fn playing(ui: &Ui) -> Element {
    rsx! {
        {toggle(ui, |s| &mut s.sweep_notes, tr!(ui, "sweep-notes"), Some(tr!(ui, "sweep-notes-detail")))}
        {toggle(ui, |s| &mut s.digit_first, tr!(ui, "digit-first"), Some(tr!(ui, "digit-first-detail")))}
        {toggle(ui, |s| &mut s.extra_marks, tr!(ui, "extra-marks"), Some(tr!(ui, "extra-marks-detail")))}
        {toggle(ui, |s| &mut s.highlight_pairs, tr!(ui, "highlight-pairs"), None)}
        {toggle(ui, |s| &mut s.mark_wrong, tr!(ui, "mark-wrong"), Some(tr!(ui, "mark-wrong-detail")))}
        {toggle(ui, |s| &mut s.auto_finish, tr!(ui, "auto-finish"), Some(tr!(ui, "auto-finish-detail")))}
        {toggle(ui, |s| &mut s.show_clock, tr!(ui, "show-clock"), None)}
        {toggle(ui, |s| &mut s.show_needs, tr!(ui, "show-needs"), None)}
        {toggle(ui, |s| &mut s.show_sums, tr!(ui, "show-sums"), Some(tr!(ui, "show-sums-detail")))}
        {toggle(ui, |s| &mut s.show_hint, tr!(ui, "show-hint"), None)}
        {toggle(ui, |s| &mut s.short_names, tr!(ui, "short-names"), Some(tr!(ui, "short-names-detail")))}
        {toggle(ui, |s| &mut s.left_handed, tr!(ui, "left-handed"), Some(tr!(ui, "left-handed-detail")))}
        {toggle(ui, |s| &mut s.haptics, tr!(ui, "haptics"), None)}
        {toggle(ui, |s| &mut s.sound, tr!(ui, "sound"), None)}
    }
}

fn look(ui: &Ui) -> Element {
    let current = ui.cx.saves.settings;
    let contrasts = [
        (None, tr!(ui, "follow-system")),
        (Some(false), tr!(ui, "contrast-usual")),
        (Some(true), tr!(ui, "contrast-high")),
    ];
    let contrast = |(high_contrast, name)| (Settings { high_contrast, ..current }, name);
    let themes = [
        (Theme::System, tr!(ui, "follow-system")),
        (Theme::Light, tr!(ui, "theme-light")),
        (Theme::Dark, tr!(ui, "theme-dark")),
    ];
    rsx! {
        {choice(ui, tr!(ui, "theme"), themes.map(|(theme, name)| (Settings { theme, ..current }, name)))}
        {choice(ui, tr!(ui, "contrast"), contrasts.map(contrast))}
        {language::row(ui)}
        {Row::new(tr!(ui, "keys")).draw(ui, Dialog::Keys.into())}
    }
}

fn data(ui: &Ui) -> Element {
    let export = Row::new(tr!(ui, "export")).icon(Icon::Share).detail(tr!(ui, "export-detail"));
    let restore = Row::new(tr!(ui, "restore")).icon(Icon::File).detail(tr!(ui, "restore-detail"));
    rsx! {
        {keeping::row(ui)}
        {export.draw(ui, SettingsEvent::Export.into())}
        {restore.draw(ui, SettingsEvent::Restore.into())}
    }
}

fn toggle(
    ui: &Ui,
    field: fn(&mut Settings) -> &mut bool,
    name: String,
    detail: Option<String>,
) -> Element {
    let mut flipped = ui.cx.saves.settings;
    let is_on = *field(&mut flipped);
    *field(&mut flipped) = !is_on;
    switch(ui, caption(name, detail), is_on, SettingsEvent::Change(flipped).into())
}

/// Each option is the settings as they would be with it chosen.
pub(super) fn choice(ui: &Ui, name: String, options: [(Settings, String); 3]) -> Element {
    let option = |(settings, label)| {
        (label, settings == ui.cx.saves.settings, SettingsEvent::Change(settings).into())
    };
    segments(ui, name, options.map(option).into())
}
