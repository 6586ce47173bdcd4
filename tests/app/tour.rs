//! The tour, which is played on a fixed board.

use crate::app::*;
use ahop::engine::{Cell, CellSet, Digit, House, Level, Rules};
use ahop::game::Origin;

use crate::world::{World, digit_at, other_than};

fn tour(world: &World) -> &Tour {
    let Some(Screen::Tour(tour)) = world.model.screen() else { panic!("the tour is not open") };
    tour
}

fn page(world: &World) -> TourPage {
    tour(world).page
}

fn key_then_square(world: &mut World, (cell, digit): (Cell, Digit)) {
    world.send(Input::Pad(digit));
    assert_eq!(tour(world).remark(), Some(TourRemark::InHand(digit)));
    world.tap(cell);
}

/// Does what the page asks, with the controls that it shows.
fn obey(world: &mut World) {
    let (cell, digits) = match page(world) {
        TourPage::Place => (Tour::PLACE.0, vec![Tour::PLACE.1]),
        TourPage::Clash => (Tour::CLASH.0, vec![Tour::CLASH.1]),
        TourPage::Erase => return world.send(Input::Erase),
        TourPage::Notes => {
            world.send(BoardEvent::ToggleNotes);
            (Tour::NOTES.0, Tour::NOTES.1.to_vec())
        }
        TourPage::Hint => {
            world.send(HintEvent::Ask(Help::Hint));
            let digit = world.skip_to_conclusion().placements[0].digit;
            world.turn(Paging::Next);
            return world.send(Input::Pad(digit));
        }
        TourPage::Lines | TourPage::Boxes | TourPage::Done => return world.send(TourEvent::Next),
    };
    world.tap(cell);
    digits.into_iter().for_each(|digit| world.send(Input::Pad(digit)));
}

fn play_to(last: TourPage, mut world: World) -> World {
    world.send(LearnEvent::Tour);
    for expected in TourPage::ALL.into_iter().filter(|&earlier| earlier < last) {
        assert_eq!(page(&world), expected);
        obey(&mut world);
    }
    assert_eq!(page(&world), last);
    world
}

#[test]
fn what_the_tour_says_of_its_board_is_true() {
    let world = play_to(TourPage::Place, World::new());
    let ((cell, digit), board) = (Tour::PLACE, world.board());
    assert_eq!(
        Rules::classic().cells_of(Rules::classic().block_of(cell)) & board.blanks(),
        CellSet::of(cell)
    );
    assert_eq!(world.game().puzzle.solution()[cell], Some(digit));

    let world = play_to(TourPage::Erase, world);
    let ((cell, digit), grid) = (Tour::CLASH, world.grid());
    assert_eq!(
        Rules::classic().clashes(&grid),
        Rules::classic().cells_of(House::row(cell.row())) & grid.cells_with(digit)
    );
    assert_eq!(Rules::classic().clashes(&grid).len(), 2);

    let world = play_to(TourPage::Notes, world);
    assert_eq!(world.board().allowed(Tour::NOTES.0), Tour::NOTES.1.into_iter().collect());
}

#[test]
fn the_tour_is_played_whatever_the_settings_saves_no_game_and_ends_in_a_starter() {
    let mut world = World::new();
    world.configure(|it| (it.digit_first, it.auto_candidates, it.auto_finish) = (true, true, true));
    let mut world = play_to(TourPage::Done, world);
    assert_eq!(world.second_window().unfinished(), []);
    obey(&mut world);
    assert_eq!((world.game().level(), &world.game().origin), (Level::Starter, &Origin::Level));
    let id = world.game().id;
    world.send(Event::Back);
    assert!(world.model.screen().is_none());
    let world = world.relaunch();
    assert_eq!((world.unfinished(), world.saves().settings.introduced), (vec![id], true));
}

#[test]
fn going_back_sets_each_page_up_again() {
    let mut world = play_to(TourPage::Done, World::new());
    for expected in TourPage::ALL.into_iter().rev().skip(1) {
        world.send(TourEvent::Back);
        assert_eq!(page(&world), expected);
        obey(&mut world);
        world.send(TourEvent::Back);
        assert_eq!(page(&world), expected);
    }
}

#[test]
fn a_wrong_digit_and_stray_keys_neither_turn_the_page_nor_spoil_it() {
    let mut world = play_to(TourPage::Place, World::new());
    world.write((Tour::PLACE.0, other_than(Tour::PLACE.1)));
    world.send(PlayEvent::TogglePause);
    world.send(BoardEvent::ToggleNotes);
    assert_eq!(page(&world), TourPage::Place);
    obey(&mut world);
    assert_eq!(page(&world), TourPage::Clash);
}

#[test]
fn the_hint_page_waits_for_a_digit_written_after_the_hint() {
    let mut world = play_to(TourPage::Hint, World::new());
    world.write(world.answers()[0]);
    world.send(HintEvent::Ask(Help::Hint));
    world.tap(world.answers()[0].0);
    assert_eq!(page(&world), TourPage::Hint);
}

#[test]
fn a_hint_does_not_follow_the_player_to_another_page() {
    let mut world = play_to(TourPage::Hint, World::new());
    world.post(HintEvent::Ask(Help::Hint));
    world.post(TourEvent::Back);
    assert!(!world.model.context.is_waiting());
    world.settle();
    assert_eq!(world.play().hint, None);
}

#[test]
fn a_digit_written_in_place_of_a_note_is_noticed_until_it_is_erased() {
    let mut world = play_to(TourPage::Notes, World::new());
    key_then_square(&mut world, (Tour::NOTES.0, Tour::NOTES.1[0]));
    assert_eq!(tour(&world).remark(), Some(TourRemark::NotANote));
    world.send(Input::Erase);
    assert_eq!(tour(&world).remark(), None);
    obey(&mut world);
    assert_eq!(page(&world), TourPage::Hint);
}

#[test]
fn a_right_digit_in_another_square_is_not_called_wrong() {
    for (at, remark) in [
        (TourPage::Place, Some(TourRemark::AlsoRight)),
        (TourPage::Clash, None),
        (TourPage::Notes, None),
    ] {
        let mut world = play_to(at, World::new());
        world.write(digit_at(7, 1, 7));
        assert_eq!(tour(&world).remark(), remark);
        obey(&mut world);
        assert!(page(&world) > at);
    }
}

#[test]
fn the_tour_can_be_played_key_first() {
    let mut world = play_to(TourPage::Place, World::new());
    for written in [digit_at(7, 1, 7), Tour::PLACE, Tour::CLASH] {
        key_then_square(&mut world, written);
    }
    world.send(Input::Erase);
    world.send(BoardEvent::ToggleNotes);
    key_then_square(&mut world, (Tour::NOTES.0, Tour::NOTES.1[0]));
    world.send(Input::Pad(Tour::NOTES.1[1]));
    assert_eq!(page(&world), TourPage::Hint);
}

#[test]
fn a_wrong_key_tapped_first_does_not_stay_in_hand() {
    let mut world = play_to(TourPage::Place, World::new());
    key_then_square(&mut world, (Tour::PLACE.0, other_than(Tour::PLACE.1)));
    assert_eq!(tour(&world).remark(), Some(TourRemark::Wrong));
    world.send(Input::Erase);
    obey(&mut world);
    assert_eq!(page(&world), TourPage::Clash);
}

#[test]
fn erase_removes_the_clash_whatever_was_tapped_since() {
    let mut world = play_to(TourPage::Erase, World::new());
    let clashing = world.grid();
    world.send(Input::Pad(other_than(Tour::CLASH.1)));
    world.send(Input::Deselect);
    world.tap(Tour::PLACE.0);
    assert_eq!(world.grid(), clashing);
    world.send(Input::Erase);
    assert_eq!(page(&world), TourPage::Notes);
}

#[test]
fn home_offers_the_tour_until_its_end_is_reached() {
    for (last, introduced) in [(TourPage::Hint, false), (TourPage::Done, true)] {
        let mut world = play_to(last, World::new());
        world.send(Event::Back);
        assert_eq!(world.relaunch().saves().settings.introduced, introduced);
    }
}
