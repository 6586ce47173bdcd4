//! One window, with nothing going wrong.

use ahop::engine::{Level, Technique};
use ahop::game::{GameId, Move, Origin, PlayTime, Transcript};
use ahop::saves::{Draft, Drafts, Request, Saves, TypedPuzzle, Update};
use chrono::TimeDelta;

use crate::support::*;

#[test]
fn a_new_player_has_the_defaults_and_no_errors() {
    let folder = folder();
    let mut window = Window::open(&folder.path().join("not/yet/made"));
    assert_eq!(window.load(), Saves::default());
    assert_eq!(window.past_games().finishes, []);
    assert_eq!(window.past_game(GameId(1)), None);
    assert_eq!(window.news(), []);
}

#[test]
fn everything_is_there_after_a_restart() {
    let folder = filled_folder();
    let (saves, history, past) = Window::open(&folder).everything();
    assert_eq!(saves.settings, dark());
    assert_eq!(saves.progress, knowing(Technique::XWing));
    assert_eq!(saves.records.best(Level::Easy), Some(PlayTime::from_seconds(200)));
    assert_eq!(saves.dailies.on(day(2)).unwrap().time, PlayTime::from_seconds(240));
    assert_eq!(saves.games, [solve(&new_game(3, Origin::Level), 2, 1)]);
    assert_eq!([Level::Easy, Level::Hard].map(|level| history.statistics(level).games), [1, 0]);
    let newest_first = [finished(2, Origin::Daily(day(2)), 60), finished(1, Origin::Level, 50)];
    assert_eq!(past, newest_first.map(Some));
}

#[test]
fn a_burst_of_moves_is_saved_on_closing() {
    let folder = folder();
    let window = Window::open(&folder);
    let mut game = new_game(1, Origin::Level);
    for _ in 0..200 {
        game = play(&game, Move::Helped, 1);
        window.storage.send(Request::SaveGame(Box::new(game.clone())));
    }
    drop(window);
    assert_eq!(Window::open(&folder).load().games, [game]);
}

#[test]
fn the_clock_and_a_pause_are_saved_without_a_move() {
    let folder = folder();
    let mut window = Window::open(&folder);
    let game = new_game(1, Origin::Level);
    let paused = Transcript { elapsed: PlayTime::from_seconds(9), paused: true, ..game.clone() };
    // The device's clock is set back during the pause.
    let resumed = Transcript { paused: false, touched: noon(0), ..paused.clone() };
    for state in [game, paused, resumed] {
        window.save(&state);
        assert_eq!(window.load().games, [state]);
    }
}

#[test]
fn a_finish_counts_once_however_often_it_is_sent() {
    let folder = folder();
    let mut window = Window::open(&folder);
    let early = solve(&new_game(1, Origin::Level), 1, 5);
    let game = solve(&early, BLANKS - 1, 5);
    for copy in [&early, &game, &game, &early] {
        window.save(copy);
    }
    window.send(Request::DiscardGame(game.id));
    let (saves, history, past) = window.everything();
    assert_eq!(saves.games, []);
    assert_eq!(history.finishes, [game.finish().unwrap()]);
    assert_eq!(past, [Some(game)]);
}

#[test]
fn a_second_daily_finish_changes_nothing_even_with_the_clock_set_back() {
    let folder = folder();
    let mut window = Window::open(&folder);
    window.save(&finished(5, Origin::Daily(day(1)), 60));
    window.save(&finished(1, Origin::Daily(day(1)), 10));
    assert_eq!(window.load().dailies.on(day(1)).unwrap().id, GameId(5));
}

#[test]
fn the_history_is_in_order_across_months_and_centuries() {
    let folder = folder();
    let mut window = Window::open(&folder);
    for (number, days) in [(1, 40), (2, -800_000), (3, 4_000_000), (4, 0), (5, 39)] {
        let game = finished(number, Origin::Level, 1);
        window.save(&Transcript { finished: Some(noon(0) + TimeDelta::days(days)), ..game });
    }
    let order: Vec<u64> = window.past_games().finishes.iter().map(|finish| finish.id.0).collect();
    assert_eq!(order, [3, 1, 5, 4, 2]);
}

#[test]
fn a_discarded_game_is_neither_offered_nor_counted() {
    let folder = filled_folder();
    let mut window = Window::open(&folder);
    window.load();
    window.send(Request::DiscardGame(GameId(3)));
    assert_eq!(window.load().games, []);
    assert_eq!(window.past_games().finishes.len(), 2);
    assert_eq!(window.past_game(GameId(3)), None);
}

#[test]
fn a_discard_can_be_undone_and_made_again_whether_or_not_it_was_saved() {
    let folder = folder();
    for mut window in
        [Window::open(&folder), Window::start(Err(std::io::ErrorKind::NotFound.into()))]
    {
        let game = solve(&new_game(1, Origin::Level), 1, 5);
        window.save(&game);
        for _ in 0..2 {
            window.send(Request::DiscardGame(game.id));
            assert_eq!(window.load().games, []);
            window.send(Request::UndoDiscard(Box::new(game.clone())));
            assert_eq!(window.load().games, std::slice::from_ref(&game));
        }
    }
    assert_eq!(Window::open(&folder).load().games.len(), 1);
}

fn typing(puzzle: TypedPuzzle) -> Request {
    Request::Save(Update::TypedPuzzle(Drafts::replacing(Draft::default(), puzzle.into())))
}

#[test]
fn a_half_typed_puzzle_survives_a_restart_and_a_restore_does_not_replace_it() {
    // Two fives clash, which is no reason to lose the typing.
    let [theirs, ours] = [typed("55.7", "..5"), typed("1", "")];
    let (old, new) = (folder(), folder());
    Window::open(&old).send(typing(theirs));
    let mut window = Window::open(&new);
    window.send(typing(ours));
    for _ in 0..2 {
        window.restore(&Window::open(&old).export()).unwrap();
        let drafts = window.load().typed_puzzle;
        assert_eq!(Vec::from_iter(drafts.iter().map(Draft::digits)), [ours, theirs]);
    }
}

#[test]
fn a_correction_for_a_clock_that_was_ahead_is_kept_even_through_a_restore() {
    let folder = folder();
    let mut window = Window::open(&folder);
    window.save(&Transcript { finished: Some(noon(366)), ..finished(1, Origin::Daily(day(1)), 9) });
    window.save(&finished(5, Origin::Daily(day(5)), 9));
    let (mut dailies, before) = (window.load().dailies, window.export());
    assert!(dailies.correct_clock(day(1)));
    window.send(Request::Save(Update::Dailies(dailies.clone())));
    window.restore(&before).unwrap();
    assert_eq!(Window::open(&folder).load().dailies, dailies);
}

#[test]
fn a_title_stays_text() {
    let folder = folder();
    let game = new_game(1, Origin::Import(Some("\"}],\n../<b>아홉\u{0}\\".into())));
    Window::open(&folder).save(&game);
    assert_eq!(Window::open(&folder).load().games, [game]);
}

#[test]
fn a_typed_square_with_two_digits_keeps_its_given() {
    let folder = folder();
    Window::open(&folder).send(typing(typed("5", "12")));
    assert_eq!(Window::open(&folder).load().typed_puzzle.latest().own, typed("5", ".2").own);
}
