//! A hint's words, and its drawing on the board.

use dioxus::prelude::*;

use crate::app::board::{
    Explanation, HintCard, HintEvent, HintStage, HintTopic, LiveBoard, Paging,
};
use crate::app::learn::LearnEvent;
use crate::coach::{self, Exercise, Family, Mistake, NoteOffer};
use crate::engine::{Cell, CellSet, Position, Technique};
use crate::ui::board::{Card, Scene, prompt};
use crate::ui::widgets::{Weight, button, icon_button};
use crate::ui::{Icon, Ui};
use crate::{text, tr};

/// Whether a hint has the board's highlights to itself.
pub(super) fn is_drawn(live: &LiveBoard) -> bool {
    live.hint.as_ref().is_some_and(|hint| hint.stage != HintStage::Name)
}

/// Draws any hint on `scene`. Gives its card or, if it is the player's move, its reminder.
pub(in crate::ui) fn show(
    ui: &Ui,
    live: &LiveBoard,
    scene: &mut Scene,
) -> (Option<Card>, Option<Element>) {
    let Some(hint) = live.hint.as_ref().filter(|_| live.game.is_live()) else {
        return (None, None);
    };
    let is_open = hint.stage != HintStage::Name;
    let card = match &hint.topic {
        HintTopic::Warning(..) => Card {
            actions: vec![
                action(ui, Weight::Plain, tr!(ui, "not-now"), HintEvent::Dismiss),
                action(ui, Weight::Primary, tr!(ui, "hint-warning-accept"), HintEvent::Accept),
            ],
            ..Card::new(tr!(ui, "hint-warning-title"), vec![tr!(ui, "hint-warning")])
        },
        HintTopic::AllRight => Card {
            actions: vec![action(ui, Weight::Primary, tr!(ui, "got-it"), HintEvent::Dismiss)],
            ..Card::new(tr!(ui, "check-clean-title"), vec![tr!(ui, "check-clean")])
        },
        HintTopic::Mistake(found) if is_open => mistake(ui, found, scene),
        HintTopic::Mistake(_) => amiss(ui, tr!(ui, "mistake-title"), tr!(ui, "mistake")),
        HintTopic::ErasedNote(note) if is_open => erased(ui, note.cell, scene),
        HintTopic::ErasedNote(_) => amiss(ui, tr!(ui, "erased-title"), tr!(ui, "erased")),
        HintTopic::Step { explanation, repeated } => match hint.stage {
            HintStage::Name => name(ui, live, &explanation.exercise, *repeated),
            HintStage::Place => place(ui, live, &explanation.exercise, scene),
            HintStage::Reasoning => reasoning(ui, live, explanation, scene),
        },
    };
    if hint.is_folded {
        (None, Some(reminder(ui, live, hint, card.title)))
    } else {
        (Some(card.closed_by(ui, HintEvent::Dismiss)), None)
    }
}

fn name(
    ui: &Ui,
    live: &LiveBoard,
    Exercise { position, step, .. }: &Exercise,
    repeated: bool,
) -> Card {
    let words = if live.game.board().blanks() != position.open() {
        tr!(ui, "hint-hidden")
    } else if repeated {
        tr!(ui, "hint-repeated")
    } else if matches!(Family::of(step.technique), Family::Cages | Family::Innies) {
        tr!(ui, "hint-named-killer", technique = step.technique.id())
    } else if Family::of(step.technique) == Family::Shapes {
        tr!(ui, "hint-named-shape", technique = step.technique.id())
    } else {
        tr!(
            ui.cx.wording().on(live.game.board().rules()),
            "hint-named",
            idea = idea(step.technique)
        )
    };
    let learn =
        button(ui, Weight::Plain, tr!(ui, "hint-learn"), LearnEvent::Lesson(step.technique).into());
    let title = text::technique_name(ui.language, step.technique);
    // A lesson would take a newcomer out of the tour.
    let actions =
        ui.model.play().map(|_| learn).into_iter().chain([next(ui, tr!(ui, "hint-where"))]);
    Card { actions: actions.collect(), ..Card::new(title, vec![words]) }
}

/// What the first stage says of a technique: the two singles have their own words.
fn idea(technique: Technique) -> &'static str {
    match Family::of(technique) {
        Family::Singles => technique.id(),
        family => family.into(),
    }
}

fn place(ui: &Ui, live: &LiveBoard, exercise: &Exercise, scene: &mut Scene) -> Card {
    let Exercise { rules, position, step, .. } = exercise;
    let slide = text::where_to_look(rules, ui.cx.wording(), position, step);
    let back = action(ui, Weight::Plain, tr!(ui, "back"), HintEvent::Turn(Paging::Back));
    let card = Card::of_slide(text::technique_name(ui.language, step.technique), &slide);
    let subtitle = whose_candidates(ui, live, position, slide.drawing.candidates);
    if !is_folded(live) {
        scene.show_candidates(position, slide.drawing.candidates);
    }
    scene.mark(slide.drawing);
    Card { subtitle, actions: vec![back, next(ui, tr!(ui, "hint-why"))], ..card }
}

/// Whether the player has turned to the board, and so must see their own notes.
fn is_folded(live: &LiveBoard) -> bool {
    live.hint.as_ref().is_some_and(|hint| hint.is_folded)
}

/// Small print for when the candidates drawn in `cells` are not the player's notes.
fn whose_candidates(
    ui: &Ui,
    live: &LiveBoard,
    position: &Position,
    cells: CellSet,
) -> Option<String> {
    coach::differs_from_notes(position, cells, live.game.board(), live.note_mode())
        .then(|| tr!(ui, "hint-not-your-notes"))
}

fn reasoning(ui: &Ui, live: &LiveBoard, explanation: &Explanation, scene: &mut Scene) -> Card {
    let mut slide = explanation.slide(ui.cx.wording());
    let position = &explanation.exercise.position;
    if is_folded(live) {
        // The player is changing their own notes, and must see each one go.
        let (board, mode) = (live.game.board(), live.note_mode());
        slide.drawing.marks.retain(|(mark, role)| {
            let notes = board.shown_notes(mark.cell, mode);
            *role != text::Role::RuledOut || notes.is_empty() || notes.contains(mark.digit)
        });
        scene.mark(slide.drawing.clone());
    } else {
        scene.explain(position, &slide.drawing);
    }

    let apply = |label| action(ui, Weight::Primary, label, HintEvent::ApplyNotes);
    // The sentence counts the step's candidates. The notes may have fewer, so no button counts.
    let after = match live.note_offer() {
        Some(NoteOffer::Remove(_)) => apply(tr!(ui, "hint-remove")),
        Some(NoteOffer::Pencil(_)) => apply(tr!(ui, "hint-pencil")),
        None => next(ui, tr!(ui, "next")),
    };
    let turn = |paging| HintEvent::Turn(paging).into();
    let card = Card::of_explanation(
        ui,
        (explanation, &slide),
        turn,
        Some(turn(Paging::Back)),
        vec![after],
    );
    Card { subtitle: whose_candidates(ui, live, position, slide.drawing.candidates), ..card }
}

/// Says only that something is amiss.
fn amiss(ui: &Ui, title: String, words: String) -> Card {
    Card { actions: vec![next(ui, tr!(ui, "show-me"))], ..Card::new(title, vec![words]) }
}

fn mistake(ui: &Ui, mistake: &Mistake, scene: &mut Scene) -> Card {
    scene.point_at(CellSet::of(mistake.first.cell), CellSet::of(mistake.first.cell));
    let (digit, cell) =
        (mistake.first.digit.get(), text::cell_name(ui.cx.wording(), mistake.first.cell));
    let count = tr!(ui, "mistake-count", count = mistake.wrong.len());
    let label = tr!(ui, "mistake-remove", count = mistake.wrong.len());
    let remove = action(ui, Weight::Primary, label, HintEvent::RemoveWrong);
    let Some(back) = &mistake.go_back else {
        let words =
            text::paragraph([tr!(ui, "mistake-imported", digit = digit, cell = cell), count]);
        return Card { actions: vec![remove], ..Card::new(tr!(ui, "mistake-title"), vec![words]) };
    };
    let words = [
        tr!(ui, "mistake-shown", digit = digit, cell = cell, time = back.at.to_string()),
        count,
        tr!(ui, "mistake-cost", count = back.right_digits),
    ];
    let go_back = action(ui, Weight::Plain, tr!(ui, "mistake-go-back"), HintEvent::GoBack);
    Card {
        actions: vec![go_back, remove],
        ..Card::new(tr!(ui, "mistake-first"), vec![text::paragraph(words)])
    }
}

/// Points to the square but never names the note, which is that square's answer.
fn erased(ui: &Ui, cell: Cell, scene: &mut Scene) -> Card {
    scene.point_at(CellSet::of(cell), CellSet::of(cell));
    let words = tr!(ui, "erased-shown", cell = text::cell_name(ui.cx.wording(), cell));
    Card {
        actions: vec![next(ui, tr!(ui, "next"))],
        ..Card::new(tr!(ui, "erased-title"), vec![words])
    }
}

fn reminder(ui: &Ui, live: &LiveBoard, hint: &HintCard, title: String) -> Element {
    let step = hint.conclusion().map(|explanation| &explanation.exercise.step);
    let words = match (step.map(|step| step.placements.first()), &hint.topic) {
        (Some(Some(placed)), _) => tr!(ui, "hint-write", digit = placed.digit.get()),
        (Some(None), _) => match live.note_offer() {
            Some(NoteOffer::Remove(_)) => tr!(ui, "hint-strike"),
            _ => tr!(ui, "hint-ruled-out"),
        },
        (None, HintTopic::Step { .. }) => tr!(ui, "lesson-find", technique = title),
        (None, _) => title,
    };
    prompt(words, icon_button(ui, Icon::Close, tr!(ui, "close"), Some(HintEvent::Dismiss.into())))
}

fn next(ui: &Ui, label: String) -> Element {
    action(ui, Weight::Primary, label, HintEvent::Turn(Paging::Next))
}

fn action(ui: &Ui, weight: Weight, label: String, event: HintEvent) -> Element {
    button(ui, weight, label, event.into())
}
