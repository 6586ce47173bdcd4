//! The introduction, on a real board.

use dioxus::prelude::*;

use crate::app::{Tour, TourEvent, TourPage};
use crate::coach::Exercise;
use crate::engine::{Cell, CellSet, House};
use crate::tr;
use crate::ui::Ui;
use crate::ui::board::layout::{BoardScreen, Card};
use crate::ui::board::{Picture, board};
use crate::ui::widgets::{Weight, bar, button};

pub(in crate::ui) fn tour(ui: &Ui, tour: &Tour) -> Element {
    let (title, words) = match tour.page {
        TourPage::Rule => (tr!(ui, "tour-rule-title"), tr!(ui, "tour-rule")),
        TourPage::Notes => (tr!(ui, "tour-notes-title"), tr!(ui, "tour-notes")),
        TourPage::Hints => (tr!(ui, "tour-hints-title"), tr!(ui, "tour-hints")),
        TourPage::Levels => (tr!(ui, "tour-levels-title"), tr!(ui, "tour-levels")),
    };
    let number = tour.page as usize + 1;
    let next = TourPage::ALL.get(number).copied();
    let onward = if next.is_some() { tr!(ui, "tour-next") } else { tr!(ui, "got-it") };
    let aside = rsx! {
        small { {tr!(ui, "n-of-m", n = number, m = TourPage::ALL.len())} }
    };
    BoardScreen {
        bar: bar(
            ui,
            tr!(ui, "tour"),
            button(ui, Weight::Link, tr!(ui, "welcome-skip"), TourEvent::Turn(None).into()),
        ),
        strip: VNode::empty(),
        board: board(ui, &picture(tour)),
        card: Some(Card { aside, ..Card::new(title, vec![words]) }),
        controls: button(ui, Weight::Primary, onward, TourEvent::Turn(next).into()),
    }
    .draw()
}

fn picture(tour: &Tour) -> Picture {
    let mut picture = Picture::of_exercise(tour.exercise.as_ref());
    let Some(Exercise { position, step, .. }) = &tour.exercise else { return picture };
    match tour.page {
        TourPage::Rule => {
            let centre = Cell::at(4, 4);
            picture.light_area(centre.peers() | CellSet::of(centre));
            picture.flag(centre);
        }
        TourPage::Notes => {
            picture.light_area(House::block(4).cells());
            picture.show_candidates(position, House::block(4).cells());
        }
        TourPage::Hints => picture.draw_step(position, step),
        TourPage::Levels => {}
    }
    picture
}
