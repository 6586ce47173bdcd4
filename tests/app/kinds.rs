//! Killer and the other kinds: their records, rules and sums.

use crate::app::*;
use crate::world::*;
use ahop::engine::{Cage, CageClash, Cell, Digit, DigitSet, Kind, Level};
use ahop::game::Category;
use ahop::text::{Language, game_title};

const KILLER: Category = Category { kind: Kind::Killer, level: Level::Normal };
const SIX: Category = Category { kind: Kind::Six, level: Level::Easy };

/// A new game, with its rules read.
fn playing(category: Category) -> World {
    let mut world = World::new();
    world.send(StartEvent::Level(category));
    world.send(Event::Back);
    world
}

fn combinations(world: &World) -> Vec<Combination> {
    match world.play().sums() {
        Some(Sums::Cage { combinations, .. }) => combinations,
        other => panic!("{other:?}"),
    }
}

/// A cage of two squares that has several combinations.
fn pair(world: &World) -> (Cage, [Cell; 2]) {
    let mut cages = world.board().rules().layout().cages.iter();
    let cage = *cages.find(|it| it.cells.len() == 2 && matches!(it.total, Some(5..=15))).unwrap();
    (cage, Vec::from(cage.cells).try_into().unwrap())
}

#[test]
fn each_kind_keeps_its_own_record_and_statistics() {
    let mut world = World::new();
    let easy = Kind::ALL.map(|kind| Category { kind, level: Level::Easy });
    for (seconds, category) in (100..).zip(easy) {
        world.send(StartEvent::Level(category));
        if !category.kind.is_classic() {
            world.send(Event::Back);
        }
        assert_eq!(world.game().category(), category);
        world.solve_after(seconds);
        assert_eq!(world.result().achievement, Achievement::Record(None));
        assert_eq!(world.result().usual_time, None);
    }
    let mut restored = World::new();
    restored.restore(world.export());
    for mut world in [world.relaunch(), restored] {
        world.send(Tab::Records);
        for (seconds, category) in (100..).zip(easy) {
            assert_eq!(world.saves().records.best(category).map(|it| it.seconds()), Some(seconds));
            let past_games = world.model.records.past_games.as_ref().unwrap();
            assert_eq!(past_games.statistics(category).games, 1);
        }
    }
}

#[test]
fn each_kind_keeps_its_own_unfinished_game() {
    let mut world = playing(SIX);
    world.write(world.answers()[0]);
    let id = world.game().id;
    assert_eq!(game_title(Language::English.into(), world.game()), "6×6 · Easy");
    world.send(Event::Back);
    world.send(StartEvent::Level(Level::Easy.into()));
    assert_eq!(world.game().category(), Level::Easy.into());
    world.send(Event::Back);
    world.send(StartEvent::Level(SIX));
    assert_eq!(world.model.context.dialog, Some(Dialog::Replace(SIX, id)));
}

#[test]
fn the_rules_are_shown_once_and_cost_no_time() {
    let mut world = World::new();
    world.send(StartEvent::Level(SIX));
    assert_eq!(world.model.context.dialog, Some(Dialog::Rules));
    world.wait(60);
    world.send(Event::Back);
    world.solve_after(5);
    assert_eq!(world.seconds(), 5);

    let mut world = world.relaunch();
    world.send(StartEvent::Level(SIX));
    assert_eq!(world.model.context.dialog, None);
    world.solve_after(5);
    world.send(PlayEvent::Next);
    assert_eq!(world.game().category(), SIX);
}

#[test]
fn the_chosen_kind_is_remembered_and_has_puzzles_ready() {
    let mut world = World::new();
    world.send(StartEvent::ChooseKind(Kind::Six));
    let mut world = world.relaunch();
    assert_eq!(world.saves().settings.kind, Kind::Six);
    world.post(StartEvent::Level(SIX));
    assert_eq!(world.game().category(), SIX);
}

#[test]
fn a_small_board_takes_only_its_own_digits_and_squares() {
    let mut world = playing(SIX);
    let (cell, _) = world.answers()[0];
    world.write((cell, Digit::from_index(6)));
    world.post(Input::Pencil(Digit::from_index(8)));
    assert!(!world.play().game.can_undo());
    world.tap(Cell::at(0, 0));
    world.post(Input::Step(Direction::Up));
    world.post(Input::Step(Direction::Left));
    assert_eq!(world.play().selection.cursor, Some(Cell::at(5, 5)));
}

#[test]
fn auto_shows_nothing_off_a_small_board() {
    let world = playing(SIX);
    let board = world.board();
    let shown = Cell::all().filter(|&cell| !board.auto_candidates(cell).is_empty());
    assert!(shown.eq(board.blanks()));
}

#[test]
fn a_struck_combination_is_saved_and_undone_and_is_no_help() {
    let mut world = playing(KILLER);
    let (_, [first, second]) = pair(&world);
    let struck = |world: &World| combinations(world).iter().filter(|it| it.is_struck).count();
    world.tap(second);
    let digits = combinations(&world)[1].digits;
    world.send(BoardEvent::Combination(digits));
    world.pencil((first, FIVE));
    world.post(Input::Erase);

    let mut world = world.relaunch_into_game();
    world.tap(first);
    assert_eq!(combinations(&world)[1], Combination { digits, is_struck: true });
    assert_eq!(struck(&world), 1);
    assert!(world.game().is_fair());
    (0..3).for_each(|_| world.post(BoardEvent::Undo));
    assert_eq!(struck(&world), 0);
    world.post(BoardEvent::Redo);
    world.post(BoardEvent::Combination(digits));
    assert_eq!(struck(&world), 0);
}

#[test]
fn a_cage_shows_what_is_left_and_names_the_rule_that_it_breaks() {
    let mut world = playing(KILLER);
    let (cage, [first, second]) = pair(&world);
    let [one, other] = [first, second].map(|cell| world.game().puzzle.solution()[cell].unwrap());
    world.write((first, one));
    let last = vec![Combination { digits: DigitSet::of(other), is_struck: false }];
    let left = other.get().into();
    assert_eq!(world.play().sums(), Some(Sums::Cage { left, squares: 1, combinations: last }));

    world.configure(|settings| settings.show_sums = false);
    assert_eq!(world.play().sums(), None);
    world.write((second, one));
    assert_eq!(world.play().sums(), Some(Sums::Clash(cage, CageClash::Repeat(one))));
    world.write((second, Digit::all().find(|&it| it != one && it != other).unwrap()));
    assert_eq!(world.play().sums(), Some(Sums::Clash(cage, CageClash::Total(cage.total.unwrap()))));
}

#[test]
fn several_squares_show_their_sum_only_where_the_cages_give_it() {
    let mut world = playing(KILLER);
    world.drag(&Vec::from_iter((0..9).map(|column| Cell::at(4, column))));
    assert_eq!(world.play().sums(), Some(Sums::Total(45)));
    let cages = world.board().rules().layout().cages[..2].to_vec();
    let cells = Vec::from(cages[0].cells | cages[1].cells);
    world.drag(&cells);
    let total = cages.iter().map(|cage| i32::from(cage.total.unwrap())).sum();
    assert_eq!(world.play().sums(), Some(Sums::Total(total)));
    world.drag(&[Cell::at(0, 0), Cell::at(8, 4)]);
    assert_eq!(world.play().sums(), None);
}
