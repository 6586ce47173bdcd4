//! The screens. They draw the [`Model`] and send it events, and hold no rules.
//!
//! Most are plain functions of a [`Ui`], as redrawing them is cheap. Only what
//! keeps state or is worth skipping, such as the board, a square or a key, is a component.

mod board;
mod context;
mod dates;
mod dialog;
mod game_rows;
mod keyboard;
mod kinds;
mod learn;
mod library;
mod live;
mod notices;
mod play;
mod records;
mod settings;
mod sharing;
mod sheet;
mod widgets;

pub use board::read_gesture;
use dioxus::prelude::*;

use crate::app::{Model, Screen, Tab};
use crate::saves::Theme;
use crate::tr;
pub use context::Sender;
use context::Ui;
use widgets::Icon;

/// The one script that talks to the app. Run it once in each page.
pub const DEVICE_SCRIPT: &str = include_str!("../../assets/page/device.js");

/// The whole app, the same on every platform.
pub fn draw(model: &Model, sender: Sender) -> Element {
    let cx = &model.context;
    let ui = &Ui { sender, model, cx, language: cx.language() };
    let (settings, keys) = (cx.saves.settings, keyboard::Keys::of(model));
    let theme = match settings.theme {
        Theme::System => "system",
        Theme::Light => "light",
        Theme::Dark => "dark",
    };
    rsx! {
        div {
            class: "app",
            lang: ui.language.tag(),
            // A click on blank space leaves the focus here, where keys still arrive.
            tabindex: -1,
            "data-theme": theme,
            "data-contrast": cx.has_high_contrast(),
            "data-loaded": cx.is_ready(),
            "data-left-handed": settings.left_handed,
            onkeydown: move |key| keys.handle(&key, sender),
            if cx.is_ready() {
                div { class: "stage", inert: cx.dialog.is_some().then_some("true"),
                    {notices::storage_errors(ui)}
                    {screen(ui)}
                }
                {dialog::dialog(ui)}
            }
            {notices::spoken(ui)}
        }
    }
}

fn screen(ui: &Ui) -> Element {
    let (name, content) = match (ui.model.screen(), ui.model.tab()) {
        (Some(Screen::Play(play)), _) => ("play", play::game::game(ui, play)),
        (Some(Screen::Lesson(lesson)), _) => ("lesson", learn::lesson::lesson(ui, lesson)),
        (Some(Screen::Tour(tour)), _) => ("tour", learn::tour::tour(ui, tour)),
        (Some(Screen::Review(replay)), _) => ("review", records::review::review(ui, replay)),
        (Some(Screen::About(about)), _) => ("about", settings::about::about(ui, about)),
        (Some(Screen::Import(import)), _) => ("import", library::import::import(ui, import)),
        (Some(Screen::Collection), _) => ("collection", library::collection::collection(ui)),
        (Some(Screen::Editor(editor)), _) => ("editor", library::editor::editor(ui, editor)),
        (Some(Screen::Print(print)), _) => ("print", library::print::print(ui, print)),
        (Some(Screen::Scanner(scanner)), _) => library::scanner::scanner(ui, scanner),
        (Some(Screen::Known), _) => ("known", learn::known(ui)),
        (None, Tab::Play) => ("home", play::home::home(ui)),
        (None, Tab::Learn) => ("learn", learn::learn(ui)),
        (None, Tab::Records) => ("records", records::records(ui)),
        (None, Tab::Settings) => ("settings", settings::settings(ui)),
    };
    rsx! {
        // A keyed list of one: each screen gets new elements, and so its own scroll and focus.
        for content in [content] {
            main { key: "{name}", "data-screen": name, {content} }
        }
        if matches!(ui.model.screen(), None | Some(Screen::Import(_) | Screen::Collection | Screen::Print(_) | Screen::Known)) {
            {notices::passing(ui, ui.cx.dialog.is_none())}
        }
        if ui.model.screen().is_none() {
            {tabs(ui)}
        }
    }
}

fn tabs(ui: &Ui) -> Element {
    let tabs = [
        (Tab::Play, Icon::Grid, tr!(ui, "tab-play")),
        (Tab::Learn, Icon::Book, tr!(ui, "tab-learn")),
        (Tab::Records, Icon::Chart, tr!(ui, "tab-records")),
        (Tab::Settings, Icon::Sliders, tr!(ui, "tab-settings")),
    ];
    rsx! {
        nav { class: "tabs",
            for (tab, icon, name) in tabs {
                button {
                    aria_current: (tab == ui.model.tab()).then_some("page"),
                    onclick: ui.on(tab),
                    {icon.draw()}
                    span { {name} }
                }
            }
        }
    }
}
