//! The layout of every screen with a board. The board's size and place depend
//! on the room alone, so nothing that opens beside it can move it.

use dioxus::prelude::*;

use super::card::Card;
use crate::app::board::Input;
use crate::app::{Dialog, Event};
use crate::tr;
use crate::ui::widgets::{heading, icon_button};
use crate::ui::{Icon, Ui, notices};

/// The parts, in reading order.
pub(in crate::ui) struct BoardScreen {
    pub(in crate::ui) title: String,
    /// A second line for the title.
    pub(in crate::ui) subtitle: Option<String>,
    pub(in crate::ui) clock: Option<String>,
    pub(in crate::ui) buttons: Element,
    /// Whether the controls have a line for notices, which otherwise cover the title.
    pub(in crate::ui) has_line: bool,
    pub(in crate::ui) board: Element,
    /// Takes whatever room is left, and shares it with any controls.
    pub(in crate::ui) card: Option<Card>,
    pub(in crate::ui) controls: Option<Element>,
}

impl BoardScreen {
    pub(in crate::ui) fn new(title: String, board: Element) -> Self {
        let (subtitle, clock, has_line, card, controls) = Default::default();
        Self { title, subtitle, clock, buttons: VNode::empty(), has_line, board, card, controls }
    }

    pub(in crate::ui) fn draw(self, ui: &Ui) -> Element {
        rsx! {
            div { class: "board-screen", "data-covered": ui.cx.dialog.as_ref().is_some_and(Dialog::covers_board),
                div { class: "backdrop", onclick: ui.on(Input::Deselect) }
                header { class: "bar",
                    {icon_button(ui, Icon::Back, tr!(ui, "back"), Some(Event::Back))}
                    div { class: "title",
                        div {
                            {heading(self.title)}
                            if let Some(subtitle) = self.subtitle {
                                small { {subtitle} }
                            }
                        }
                        {(!self.has_line).then(|| notices::passing(ui, ui.cx.dialog.is_none()))}
                    }
                    if let Some(clock) = self.clock {
                        span { class: "clock", role: "timer",
                            span { width: "{clock.len() - 1}.4ch", "{clock}" }
                        }
                    }
                    {self.buttons}
                }
                {self.board}
                div { class: "panel",
                    div { class: "card-slot", aria_live: "polite", {self.card.map(Card::draw)} }
                    {self.controls}
                }
            }
        }
    }
}
