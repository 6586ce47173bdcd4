//! The card that takes the pad's place: a hint, a lesson, a review or a result.

use dioxus::prelude::*;

use super::role_id;
use crate::app::Event;
use crate::app::board::{Explanation, Paging};
use crate::text::{self, Role, Slide, Term};
use crate::tr;
use crate::ui::widgets::{Weight, button, icon_button};
use crate::ui::{Icon, Ui};

/// An explanation with more sentences than this can be skipped to its end.
const SHORT_EXPLANATION: usize = 4;
/// With more steps than this, progress is one bar rather than a dash for each.
const MOST_DASHES: usize = 12;

/// Words beside the board, and the ways on from them.
pub(in crate::ui) struct Card {
    pub(in crate::ui) title: String,
    /// Small print under the title.
    pub(in crate::ui) subtitle: Option<String>,
    /// Sits opposite the title.
    pub(in crate::ui) aside: Element,
    /// Which step this is, from 0, and how many there are.
    pub(in crate::ui) progress: Option<(usize, usize)>,
    pub(in crate::ui) body: Element,
    /// The likeliest last, under the thumb.
    pub(in crate::ui) actions: Vec<Element>,
}

impl Card {
    pub(in crate::ui) fn new(title: String, paragraphs: Vec<String>) -> Self {
        let body = rsx! {
            for paragraph in paragraphs {
                p { {paragraph} }
            }
        };
        let (subtitle, progress, actions) = Default::default();
        Self { title, subtitle, aside: VNode::empty(), progress, body, actions }
    }

    /// One sentence, with a legend for what is drawn.
    pub(in crate::ui) fn of_slide(title: String, slide: &Slide) -> Self {
        let differs = slide.spoken != slide.text;
        let body = rsx! {
            p { aria_hidden: differs.then_some("true"), "{slide.text}" }
            if differs {
                p { class: "spoken", "{slide.spoken}" }
            }
            {arithmetic(&slide.arithmetic)}
            {legend(&slide.legend)}
        };
        Self { body, ..Self::new(title, Vec::new()) }
    }

    /// An explanation's sentence. `before` is where Back leads from the first, and `after` holds
    /// the ways on from the last.
    pub(in crate::ui) fn of_explanation(
        ui: &Ui,
        (explanation, slide): (&Explanation, &Slide),
        turn: fn(Paging) -> Event,
        before: Option<Event>,
        after: Vec<Element>,
    ) -> Self {
        let (index, count) = (explanation.index, explanation.count());
        let back = if index == 0 { before } else { Some(turn(Paging::Back)) };
        let mut actions =
            Vec::from_iter(back.map(|back| button(ui, Weight::Plain, tr!(ui, "back"), back)));
        if explanation.is_at_end() {
            actions.extend(after);
        } else {
            let skip = icon_button(ui, Icon::Skip, tr!(ui, "hint-skip"), Some(turn(Paging::End)));
            actions.extend((count > SHORT_EXPLANATION).then_some(skip));
            actions.push(button(ui, Weight::Primary, tr!(ui, "next"), turn(Paging::Next)));
        }
        let title = text::step_title(ui.language, &explanation.exercise.step);
        let progress = (count > 1).then_some((index, count));
        Self { progress, actions, ..Self::of_slide(title, slide) }
    }

    pub(in crate::ui) fn closed_by(self, ui: &Ui, event: impl Into<Event>) -> Self {
        Self { aside: icon_button(ui, Icon::Close, tr!(ui, "close"), Some(event.into())), ..self }
    }

    pub(super) fn draw(self) -> Element {
        let step = self.progress.unwrap_or_default().0;
        let last = self.actions.len();
        rsx! {
            section { class: "card sheet", aria_label: self.title.clone(),
                {self.progress.map(progress)}
                header {
                    div {
                        h2 { "{self.title}" }
                        if let Some(subtitle) = self.subtitle {
                            small { {subtitle} }
                        }
                    }
                    {self.aside}
                }
                // Keyed, so that new words are scrolled to their start.
                for body in [self.body] {
                    div { key: "{step}{self.title}", class: "words", tabindex: 0, {body} }
                }
                if last > 0 {
                    footer {
                        // Keyed from the end, so that the main button keeps the focus.
                        for (place, action) in self.actions.into_iter().enumerate() {
                            span { key: "{last - place}", {action} }
                        }
                    }
                }
            }
        }
    }
}

fn progress((step, steps): (usize, usize)) -> Element {
    let dashes = if steps > MOST_DASHES { 1 } else { steps };
    rsx! {
        div { class: "progress", style: "--done: {100 * (step + 1) / steps}%; --dashes: {dashes}" }
    }
}

fn arithmetic(terms: &[Term]) -> Element {
    let draw = |term: &Term| match term {
        Term::Total { tint, .. } => rsx! { b { "data-patch": *tint, "{term}" } },
        Term::Unknown => rsx! { b { class: "unknown", "{term}" } },
        Term::OneOf(_) => rsx! { span { class: "choices", "{term}" } },
        Term::Combination(_) => rsx! { span { class: "combination", "{term}" } },
        Term::Struck(_) => rsx! { del { class: "combination", "{term}" } },
        Term::Number(_) | Term::Sign(_) => rsx! { span { "{term}" } },
    };
    rsx! {
        if !terms.is_empty() {
            p { class: "arithmetic", style: "--terms: {terms.len()}", {terms.iter().map(draw)} }
        }
    }
}

fn legend(entries: &[(Role, String)]) -> Element {
    rsx! {
        if !entries.is_empty() {
            p { class: "legend", aria_hidden: "true",
                for (role, meaning) in entries {
                    span {
                        i { "data-role": role_id(*role) }
                        "{meaning}"
                    }
                }
            }
        }
    }
}
