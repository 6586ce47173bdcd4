//! A puzzle has one history, whichever way it is reached.

use crate::app::*;
use ahop::engine::{Grid, Level, Puzzle, Rules, Technique, daily};
use ahop::formats::{Entry, write_link};
use ahop::game::{CollectionId, Origin, PlayTime, daily_puzzle};
use ahop::text::game_title;

use crate::dailies::{solve_today, streak};
use crate::favourites::keep;
use crate::world::{DAY, HIDDEN, POINTING_PUZZLE, SHOWN, World};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Route {
    Link,
    Paste,
    Row,
    Favourite,
    Challenge,
}

const ROUTES: [Route; 5] =
    [Route::Link, Route::Paste, Route::Row, Route::Favourite, Route::Challenge];

impl World {
    /// Opens a puzzle, which must be among the favourites if that is the route.
    fn reach(&mut self, givens: &Grid, route: Route) {
        self.send(Tab::Play);
        match route {
            Route::Link => self.follow_link(givens),
            Route::Paste => crate::own_puzzles::open(givens.to_string(), self),
            Route::Row => {
                self.open_file("Book.txt", &format!("{}\n{givens}", daily(1).givens()));
                self.play_number(2);
            }
            Route::Favourite => {
                self.send(CollectionEvent::Open(CollectionId::FAVOURITES));
                self.play_number(1);
            }
            Route::Challenge => {
                let rival = PlayTime::from_seconds(999).score(false);
                let puzzle = Puzzle::new(Rules::classic(), *givens).unwrap();
                self.receive(&write_link(None, &Entry::challenge(&puzzle, rival)));
            }
        }
    }

    fn title(&self) -> String {
        game_title(self.model.context.wording(), self.game())
    }

    fn row_time(&self, number: u32) -> Option<u32> {
        self.collection().contents.collection.time(number).map(PlayTime::seconds)
    }
}

/// A Hard game, one move in, whose puzzle is a favourite.
fn begun() -> (World, Grid) {
    let mut world = World::playing(Level::Hard);
    let givens = world.grid();
    keep(&mut world);
    world.write(world.answers()[0]);
    (world, givens)
}

#[test]
fn every_route_goes_on_with_the_one_game_even_in_a_window_that_has_not_heard_of_it() {
    for route in ROUTES {
        let mut first = World::new();
        let mut second = first.second_window();
        first.send(StartEvent::Level(Level::Hard.into()));
        keep(&mut first);
        first.write(first.answers()[0]);
        first.settle();
        let (id, givens, board) = (first.game().id, *first.game().puzzle.givens(), first.grid());
        for world in [&mut second, &mut first] {
            world.reach(&givens, route);
            let seen = (world.game().id, world.grid(), world.unfinished());
            assert_eq!(seen, (id, board, vec![]), "{route:?}");
        }
        first.solve_after(30);
        assert!(first.best(Level::Hard).is_some(), "{route:?}");
    }
}

#[test]
fn only_the_first_finish_is_fair_and_teaches_whichever_routes_are_taken() {
    for (first, second) in
        ROUTES.into_iter().flat_map(|it| ROUTES[..4].iter().map(move |&b| (it, b)))
    {
        let (mut world, givens) = begun();
        world.send(Event::Back);
        world.send(StartEvent::Discard(world.unfinished()[0]));
        world.reach(&givens, first);
        world.solve_after(50);
        assert_eq!(world.game().score(), Some(PlayTime::from_seconds(50).score(false)));
        let progress = world.saves().progress.clone();

        world.reach(&givens, second);
        assert!(world.title().ends_with("replay") && world.toast().contains("0:50"));
        world.solve_after(5);
        let message = world.share(SharingEvent::challenge(world.game()));
        assert!(message.contains("with help"), "{first:?}, then {second:?}");
        assert_eq!(world.saves().progress, progress);

        world.open_file("Other.txt", &format!("{givens}\n{}", daily(2).givens()));
        assert_eq!([1, 2].map(|number| world.row_time(number)), [Some(50), None]);
        world.send(CollectionEvent::Open(CollectionId::FAVOURITES));
        assert_eq!(world.row_time(1), Some(50));
    }
}

#[test]
fn replays_tick_no_technique_as_learnt() {
    let mut world = World::new();
    for _ in 0..4 {
        world.follow_link(POINTING_PUZZLE);
        world.play_singles();
        world.solve_after(1);
    }
    assert!(world.saves().progress.spotting_time(Technique::HiddenSingle).is_some());
    assert!(!world.saves().progress.spots_in_games(Technique::HiddenSingle));
}

#[test]
fn a_puzzle_solved_from_pencil_marks_is_known_when_a_challenge_comes_back() {
    let (mut sender, _) = begun();
    sender.send(BoardEvent::Undo);
    sender.send(BoardEvent::FillNotes);
    let mut world = World::new();
    world.receive(&sender.share(SharingEvent::SendPosition));
    world.solve_after(70);
    let own = world.share(SharingEvent::challenge(world.game()));
    sender.solve_after(20);
    let reply = sender.share(SharingEvent::challenge(sender.game()));
    for (message, rival) in [(reply, sender.game().score()), (own, None)] {
        world.receive(&message);
        let Some(Dialog::Challenge(outcome)) = &world.model.context.dialog else { panic!() };
        assert_eq!((outcome.own, outcome.rival), (PlayTime::from_seconds(70).score(true), rival));
    }
}

#[test]
fn the_players_own_position_is_their_game_with_auto_on_too() {
    for auto in [false, true] {
        let (mut world, _) = begun();
        world.configure(|settings| settings.auto_candidates = auto);
        let (id, message) = (world.game().id, world.share(SharingEvent::SendPosition));
        world.receive(&message);
        assert_eq!((world.game().id, world.unfinished(), world.toast()), (id, vec![], ""));
    }
}

#[test]
fn finishing_a_puzzle_makes_its_other_games_replays_in_every_window() {
    let (mut world, _) = begun();
    let (id, position) = (world.game().id, world.share(SharingEvent::SendPosition));
    world.write(world.answers()[0]);
    world.settle();
    let mut other = world.second_window();
    other.send(StartEvent::Resume(id));
    world.receive(&position);
    world.solve_after(9);
    assert!(world.saves().games[0].is_replay());
    other.solve_after(20);
    assert_eq!(other.result().achievement, Achievement::Ordinary);
    assert_eq!((other.best(Level::Hard), other.title().as_str()), (None, "Hard · replay"));
}

#[test]
fn todays_board_is_the_daily_by_every_route() {
    for route in [Route::Link, Route::Paste, Route::Row, Route::Challenge] {
        let mut world = World::new();
        let today = world.model.context.today();
        world.reach(daily_puzzle(today).givens(), route);
        world.solve_after(60);
        assert_eq!(world.result().achievement, Achievement::Daily, "{route:?}");
        assert_eq!(streak(&world.relaunch()).days, 1);
    }
}

#[test]
fn a_board_solved_before_its_day_is_that_days_result() {
    let mut world = World::new();
    let tomorrow = world.model.context.today().succ_opt().unwrap();
    world.follow_link(daily_puzzle(tomorrow).givens());
    world.solve_after(60);
    assert_eq!(world.game().origin, Origin::Import(None));
    world.send(Event::Back);
    world.wait(DAY);
    world.send(StartEvent::Daily(tomorrow));
    assert_eq!(world.model.context.dialog, Some(Dialog::Daily(tomorrow)));
    assert_eq!(world.relaunch().saves().dailies.on(tomorrow).unwrap().time.seconds(), 60);
}

#[test]
fn a_restore_marks_rows_and_favourites_and_leaves_no_board_both_solved_and_unfinished() {
    let mut phone = World::new();
    solve_today(&mut phone);
    let mut tablet = World::new();
    tablet.wait(1);
    let mut tablet = tablet.relaunch();
    tablet.send(StartEvent::Daily(tablet.model.context.today()));
    keep(&mut tablet);
    tablet.open_file("Book.txt", &format!("{}\n{}", tablet.grid(), daily(2).givens()));
    let file = tablet.collection().id();
    tablet.send(Tab::Settings);
    tablet.restore(phone.export());
    for id in [file, CollectionId::FAVOURITES] {
        tablet.send(CollectionEvent::Open(id));
        assert_eq!(tablet.row_time(1), Some(60));
    }
    let (cx, game) = (&tablet.model.context, &tablet.saves().games[0]);
    assert_eq!(game_title(cx.wording(), game), "Normal · replay");
    assert!(cx.can_discard(game));
}

#[test]
fn a_look_at_a_row_leaves_no_game_but_a_move_or_a_long_think_does() {
    for (seconds, moves) in [(5, false), (5, true), (40, false)] {
        let mut world = World::new();
        world.configure(|settings| settings.auto_candidates = true);
        world.reach(daily(3).givens(), Route::Row);
        assert_eq!(world.title(), "Normal · Puzzle 2 · Book");
        world.wait(seconds);
        if moves {
            world.write(world.answers()[0]);
        }
        [HIDDEN, SHOWN, Event::Back].into_iter().for_each(|event| world.send(event));
        let games = usize::from(moves || seconds > 30);
        assert_eq!([world.unfinished().len(), world.relaunch().unfinished().len()], [games; 2]);
    }
}

#[test]
fn a_row_that_was_only_looked_at_follows_the_game_that_another_window_began() {
    let mut first = World::new();
    first.reach(daily(3).givens(), Route::Row);
    first.send(HIDDEN);
    let mut second = first.second_window();
    second.reach(daily(3).givens(), Route::Row);
    second.write(second.answers()[0]);
    second.send(HIDDEN);
    first.send(SHOWN);
    assert_eq!((first.game().id, first.grid()), (second.game().id, second.grid()));
}
