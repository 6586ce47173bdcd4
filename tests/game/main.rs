//! The rules of play, with time passed in.

mod auto;
mod clock;
mod marks;
mod results;
mod returning;
mod streaks;
mod undo;

use std::time::Duration;

use ahop::engine::{Cell, Level, Rng, Target, generate, needs};
use ahop::game::{Action, Game, GameId, Move, Now, Origin, Transcript, UtcOffset};

/// `seconds` after the app started, at noon UTC on 2 January 2027, by a clock as fine as a real one.
fn at(seconds: u64) -> Now {
    let uptime = Duration::from_secs(seconds);
    Now {
        uptime,
        utc: utc("2027-01-02T12:00:00.123456789Z") + uptime,
        utc_offset: UtcOffset(9 * 60),
    }
}

fn utc(text: &str) -> chrono::DateTime<chrono::Utc> {
    text.parse().unwrap()
}

/// An Easy game, shown at second 0.
fn new_game(origin: Origin) -> Game {
    let puzzle = generate(Target::Level(Level::Easy), &mut Rng::from_seed(1), &|| false).unwrap();
    let mut game =
        Game::from(Transcript::new(GameId(1), origin, (puzzle.clone(), needs(&puzzle)), at(0).utc));
    game.show(at(0));
    game
}

fn act(game: &mut Game, action: Action) -> bool {
    game.play(Move::Do(action), at(1))
}

fn first_blank(game: &Game) -> Cell {
    game.board().blanks().first().unwrap()
}

fn solve(game: &mut Game, now: Now) {
    let solution = *game.transcript().puzzle.solution();
    for (cell, digit) in solution.digits() {
        game.play(Move::Do(Action::Place(cell, digit)), now);
    }
}
