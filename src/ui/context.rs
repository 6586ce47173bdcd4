//! What every screen is given: the model to draw, and a way to send events.

use dioxus::prelude::*;

use crate::app::{Context, Event, Model};
use crate::text::{Language, Value};

/// Sends the app events.
#[derive(Clone, Copy, PartialEq)]
pub struct Sender(Callback<Event>);

impl Sender {
    /// A sender that hands each event to `handler`.
    pub fn new(handler: Callback<Event>) -> Self {
        Self(handler)
    }

    pub(super) fn send(self, event: impl Into<Event>) {
        self.0.call(event.into());
    }

    /// A click handler that sends `event`, if there is one.
    pub(super) fn on(self, event: Option<Event>) -> impl FnMut(MouseEvent) + use<> {
        move |_| event.iter().for_each(|event| self.send(event.clone()))
    }
}

/// What every screen is drawn from.
pub(super) struct Ui<'a> {
    pub(super) sender: Sender,
    pub(super) model: &'a Model,
    pub(super) cx: &'a Context,
    pub(super) language: Language,
}

impl Ui<'_> {
    /// A click handler that sends `event`.
    pub(super) fn on<E: Into<Event>>(&self, event: E) -> impl FnMut(MouseEvent) + use<E> {
        self.sender.on(Some(event.into()))
    }

    /// Lets [`tr!`](crate::tr) take a `Ui` in place of a language.
    pub(super) fn format(&self, id: &str, arguments: &[(&str, Value<'_>)]) -> String {
        self.language.format(id, arguments)
    }
}
