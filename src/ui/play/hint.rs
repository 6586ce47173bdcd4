//! A hint's words, and its drawing on the board.

use dioxus::prelude::*;

use crate::app::{Event, HintCard, HintEvent, HintStage, LearnEvent};
use crate::coach::{Exercise, Hint, Mistake};
use crate::engine::{Candidate, CellSet};
use crate::ui::board::Picture;
use crate::ui::board::layout::Card;
use crate::ui::widgets::{Weight, button, icon_button};
use crate::ui::{Icon, Ui};
use crate::{text, tr};

pub(in crate::ui) fn card(ui: &Ui, advice: &HintCard) -> Card {
    let card = match advice {
        HintCard::Warning(..) => Card {
            actions: vec![
                link(ui, tr!(ui, "not-now"), HintEvent::Dismiss.into()),
                link(ui, tr!(ui, "hint-warning-accept"), HintEvent::Accept.into()),
            ],
            ..Card::new(tr!(ui, "hint-warning-title"), vec![tr!(ui, "hint-warning")])
        },
        HintCard::AllRight => Card::new(tr!(ui, "check-clean-title"), vec![tr!(ui, "check-clean")]),
        HintCard::Hint(Hint::Step(exercise), depth) => step(ui, exercise, *depth),
        HintCard::Hint(Hint::Mistake(found), depth) => mistake(ui, found, *depth),
        HintCard::Hint(Hint::ErasedCandidate(candidate), depth) => erased(ui, *candidate, *depth),
    };
    let aside = rsx! {
        {card.aside}
        {icon_button(ui, Icon::Close, tr!(ui, "close"), Some(HintEvent::Dismiss.into()))}
    };
    Card { aside, ..card }
}

/// Draws as much of a hint as has been opened, and says whether that was anything.
pub(in crate::ui) fn draw(advice: &HintCard, picture: &mut Picture) -> bool {
    let HintCard::Hint(hint, depth @ (HintStage::Place | HintStage::Reasoning)) = advice else {
        return false;
    };
    match hint {
        Hint::Step(exercise) if *depth == HintStage::Place => {
            picture.light_area(exercise.step.drawing(&exercise.position).area);
        }
        Hint::Step(exercise) => picture.draw_step(&exercise.position, &exercise.step),
        Hint::Mistake(Mistake { first: candidate, .. }) | Hint::ErasedCandidate(candidate) => {
            picture.light_area(CellSet::of(candidate.cell));
            picture.flag(candidate.cell);
        }
    }
    true
}

fn step(ui: &Ui, Exercise { position, step, .. }: &Exercise, depth: HintStage) -> Card {
    let language = ui.language;
    let name = text::technique_name(language, step.technique);
    let (title, mut lines, onward) = match depth {
        HintStage::Name => (name, vec![tr!(ui, "hint-named")], tr!(ui, "hint-where")),
        HintStage::Place => (name, vec![text::step_where(language, step)], tr!(ui, "hint-why")),
        HintStage::Reasoning => (
            text::step_title(language, step),
            text::step_reasoning(language, step),
            tr!(ui, "hint-next"),
        ),
    };
    if ui.model.play().is_some_and(|play| play.game.board().blanks() != position.open()) {
        lines.insert(0, tr!(ui, "hint-hidden"));
    }
    // After a placement there is no next hint until the player has made it.
    let onward = if depth == HintStage::Reasoning && !step.placements.is_empty() {
        link(ui, tr!(ui, "got-it"), HintEvent::Dismiss.into())
    } else {
        link(ui, onward, HintEvent::More.into())
    };
    let learn = link(ui, tr!(ui, "hint-learn"), LearnEvent::Lesson(step.technique).into());
    let aside = rsx! {
        small { {tr!(ui, "n-of-m", n = depth as u8 + 1, m = 3)} }
    };
    Card { title, aside, lines, actions: vec![learn, onward] }
}

fn mistake(ui: &Ui, mistake: &Mistake, depth: HintStage) -> Card {
    if depth == HintStage::Name {
        let actions = vec![link(ui, tr!(ui, "show-me"), HintEvent::More.into())];
        return Card { actions, ..Card::new(tr!(ui, "mistake-title"), vec![tr!(ui, "mistake")]) };
    }
    let line = tr!(
        ui,
        "mistake-shown",
        digit = mistake.first.digit.get(),
        cell = text::cell_name(ui.language, mistake.first.cell),
        time = mistake.at.to_string(),
        count = mistake.wrong.len(),
    );
    let actions = vec![
        link(ui, tr!(ui, "mistake-go-back"), HintEvent::GoBack.into()),
        link(ui, tr!(ui, "mistake-remove"), HintEvent::RemoveWrong.into()),
    ];
    Card { actions, ..Card::new(tr!(ui, "mistake-first"), vec![line]) }
}

/// Points to the square but never names the note, which is that square's answer.
fn erased(ui: &Ui, candidate: Candidate, depth: HintStage) -> Card {
    let (line, onward) = if depth == HintStage::Name {
        (tr!(ui, "erased"), tr!(ui, "show-me"))
    } else {
        let cell = text::cell_name(ui.language, candidate.cell);
        (tr!(ui, "erased-shown", cell = cell), tr!(ui, "hint-next"))
    };
    let actions = vec![link(ui, onward, HintEvent::More.into())];
    Card { actions, ..Card::new(tr!(ui, "erased-title"), vec![line]) }
}

fn link(ui: &Ui, label: String, event: Event) -> Element {
    button(ui, Weight::Link, label, event)
}
