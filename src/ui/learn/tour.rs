//! The tour, played on a real board.

use dioxus::prelude::*;

use crate::app::Event;
use crate::app::learn::{Tour, TourEvent, TourPage, TourRemark};
use crate::engine::{Cell, CellSet, House, HouseKind, Rules};
use crate::tr;
use crate::ui::board::{BoardScreen, Card, Keys, Scene, Slot, Tool, board, pad, prompt};
use crate::ui::live::{erase_tool, hint, hint_tool, notes_tool, scene};
use crate::ui::widgets::{Weight, button};
use crate::ui::{Icon, Ui};

pub(in crate::ui) fn tour(ui: &Ui, tour: &Tour) -> Element {
    let (page, live) = (tour.page, &tour.live);
    let mut scene = scene(ui, live);
    point(page, &mut scene);
    let (mut card, reminder) = hint::show(ui, live, &mut scene);
    let controls = if page.is_played() {
        let tools = vec![
            Tool::new(Slot::Undo, Icon::Back, tr!(ui, "tour-back"), TourEvent::Back),
            erase_tool(ui),
            notes_tool(ui, live).enabled(page >= TourPage::Notes),
            hint_tool(ui).enabled(page == TourPage::Hint),
        ];
        let above = reminder.unwrap_or_else(|| prompt(instruction(ui, tour), VNode::empty()));
        card.is_none().then(|| pad(ui, above, tools, Keys::of(live)))
    } else {
        card = Some(reading(ui, page));
        None
    };
    BoardScreen {
        buttons: button(ui, Weight::Link, tr!(ui, "welcome-skip"), Event::Back),
        card,
        controls,
        ..BoardScreen::new(tr!(ui, "tour"), board(ui, &scene))
    }
    .draw(ui)
}

fn point(page: TourPage, scene: &mut Scene) {
    let house = |cell: Cell, kind: HouseKind| -> CellSet {
        let houses = Rules::classic().houses_of(cell).of_kind(kind);
        houses.iter().flat_map(|house| Rules::classic().cells_of(house)).collect()
    };
    let (area, square) = match page {
        TourPage::Lines => (
            Rules::classic().cells_of(House::row(0)) | Rules::classic().cells_of(House::column(0)),
            None,
        ),
        TourPage::Boxes => (house(Tour::PLACE.0, HouseKind::Block), None),
        TourPage::Place => (house(Tour::PLACE.0, HouseKind::Block), Some(Tour::PLACE.0)),
        TourPage::Clash => (CellSet::of(Tour::CLASH.0), Some(Tour::CLASH.0)),
        TourPage::Erase => (house(Tour::CLASH.0, HouseKind::Row), Some(Tour::CLASH.0)),
        TourPage::Notes => (CellSet::of(Tour::NOTES.0), Some(Tour::NOTES.0)),
        TourPage::Hint | TourPage::Done => return,
    };
    scene.point_at(area, square.into_iter().collect());
}

fn instruction(ui: &Ui, tour: &Tour) -> String {
    match tour.remark() {
        Some(TourRemark::InHand(digit)) => tr!(ui, "lesson-held", digit = digit.get()),
        Some(TourRemark::Wrong) => tr!(ui, "tour-stray"),
        Some(TourRemark::NotANote) => tr!(ui, "tour-stray-note"),
        Some(TourRemark::AlsoRight) => tr!(ui, "tour-also-right"),
        None => words(ui, tour.page),
    }
}

fn words(ui: &Ui, page: TourPage) -> String {
    let (clash, [first, second]) = (Tour::CLASH.1.get(), Tour::NOTES.1.map(|digit| digit.get()));
    match page {
        TourPage::Lines => tr!(ui, "tour-lines"),
        TourPage::Boxes => tr!(ui, "tour-boxes"),
        TourPage::Place => tr!(ui, "tour-place"),
        TourPage::Clash => tr!(ui, "tour-clash", digit = clash),
        TourPage::Erase => tr!(ui, "tour-erase", digit = clash),
        TourPage::Notes => tr!(ui, "tour-notes", first = first, second = second),
        TourPage::Hint => tr!(ui, "tour-hint"),
        TourPage::Done => tr!(ui, "tour-done"),
    }
}

/// A page that is only read.
fn reading(ui: &Ui, page: TourPage) -> Card {
    let (title, onward) = match page {
        TourPage::Lines => (tr!(ui, "tour-lines-title"), tr!(ui, "next")),
        TourPage::Boxes => (tr!(ui, "tour-boxes-title"), tr!(ui, "next")),
        _ => (tr!(ui, "tour-done-title"), tr!(ui, "tour-play")),
    };
    let back = button(ui, Weight::Plain, tr!(ui, "tour-back"), TourEvent::Back.into());
    let next = button(ui, Weight::Primary, onward, TourEvent::Next.into());
    Card {
        progress: Some((page as usize, TourPage::ALL.len())),
        actions: (page != TourPage::Lines).then_some(back).into_iter().chain([next]).collect(),
        ..Card::new(title, vec![words(ui, page)])
    }
}
