//! Two windows on one folder.

use std::thread;

use ahop::engine::{Level, Technique};
use ahop::game::{Origin, PlayTime, Transcript};
use ahop::saves::{Request, Update};

use crate::support::*;

#[test]
fn windows_that_write_at_once_lose_nothing() {
    let folder = folder();
    thread::scope(|scope| {
        for (first, technique) in [(0, Technique::XWing), (10, Technique::Pointing)] {
            let window = Window::open(&folder);
            scope.spawn(move || {
                for number in first..first + 10 {
                    let origin =
                        if number % 2 == 0 { Origin::Level } else { Origin::Daily(day(number)) };
                    window.save(&finished(number, origin, 10 + number));
                }
                window.send(Request::Save(Update::Progress(knowing(technique))));
                window.save(&new_game(100 + first, Origin::Level));
            });
        }
    });
    let (saves, history, _) = Window::open(&folder).everything();
    assert_eq!(history.finishes.len(), 20);
    assert_eq!(saves.dailies.iter().count(), 10);
    assert_eq!(saves.records.best(Level::Easy), Some(PlayTime::from_seconds(40)));
    assert_eq!(saves.games.len(), 2);
    assert!(saves.progress.known().contains(Technique::XWing));
    assert!(saves.progress.known().contains(Technique::Pointing));
}

#[test]
fn a_game_taken_two_ways_is_kept_both_ways() {
    let (_folder, [mut first, mut second], game) = sharing_a_game();
    let (ours, theirs) = (pencil(&game, 1), pencil(&game, 2));
    first.save(&ours);
    second.save(&theirs);
    // This move was on its way before the window heard of the fork.
    let theirs = pencil(&theirs, 3);
    second.save(&theirs);
    let theirs = pencil(&Transcript { id: forked_to(&mut second), ..theirs }, 4);
    second.save(&theirs);
    assert_eq!(first.load().games, [theirs, ours]);
    assert_eq!([first.news(), second.news()], [[], []]);
}

#[test]
fn three_ways_make_three_games() {
    let (folder, _windows, game) = sharing_a_game();
    for digit in [1, 2, 3, 2] {
        Window::open(&folder).save(&pencil(&game, digit));
    }
    assert_eq!(Window::open(&folder).load().games.len(), 3);
}

#[test]
fn a_stale_copy_changes_nothing_however_long_its_clock_has_run() {
    let endings: [fn(&Window, &Transcript); 3] = [
        |window, game| window.save(&pencil(game, 1)),
        |window, game| window.save(&solve(game, BLANKS - 1, 5)),
        |window, game| window.send(Request::DiscardGame(game.id)),
    ];
    for ending in endings {
        let (folder, [first, mut second], game) = sharing_a_game();
        ending(&first, &game);
        let before = files(&folder);
        second.save(&Transcript { elapsed: PlayTime::from_seconds(999), touched: noon(9), ..game });
        second.send(Request::DiscardGame(game.id));
        assert_eq!(files(&folder), before);
        assert_eq!(second.news(), []);
    }
}

#[test]
fn a_stale_copy_does_not_wind_the_clock_back() {
    let (_folder, [first, mut second], game) = sharing_a_game();
    let later = Transcript { elapsed: PlayTime::from_seconds(99), ..game.clone() };
    first.save(&later);
    second.save(&game);
    assert_eq!(second.load().games, [later]);
}

#[test]
fn playing_on_keeps_a_game_that_was_discarded_elsewhere() {
    let (_folder, [mut first, second], game) = sharing_a_game();
    first.send(Request::DiscardGame(game.id));
    second.save(&pencil(&game, 1));
    assert_eq!(first.load().games, [pencil(&game, 1)]);
}

#[test]
fn playing_on_leaves_a_finish_made_elsewhere_alone() {
    let (_folder, [first, mut second], game) = sharing_a_game();
    let done = solve(&game, BLANKS - 1, 5);
    first.save(&done);
    second.save(&pencil(&game, 1));
    let id = forked_to(&mut second);
    let (saves, _, past) = second.everything();
    assert_eq!(saves.games, [Transcript { id, ..pencil(&game, 1) }]);
    assert_eq!(past, [Some(done)]);
}

#[test]
fn discarding_a_fork_leaves_the_other_way() {
    let (_folder, [mut first, mut second], game) = sharing_a_game();
    first.save(&pencil(&game, 1));
    second.save(&pencil(&game, 2));
    let id = forked_to(&mut second);
    second.send(Request::DiscardGame(id));
    assert_eq!(first.load().games, [pencil(&game, 1)]);
}
