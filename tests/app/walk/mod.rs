//! A careless player's seeded walk through every feature: random taps, some doubled, with jobs and
//! storage answering late, wrong clocks, restarts, restores and a second window.
//!
//! A new feature adds its events to `choices`, and its promises to `ledger`.

mod choices;
mod ledger;

use crate::app::*;
use ahop::engine::{Grid, Rng};
use ahop::game::{Board, GameId, Transcript, UtcOffset};
pub use ledger::Ledger;

use crate::world::{DAY, HIDDEN, SHOWN, World};

const TURNS: usize = 900;

struct Walk {
    world: World,
    rng: Rng,
    /// What the player has shared.
    messages: Vec<String>,
    export: Option<Vec<u8>>,
    hints: usize,
}

fn pick<T: Clone>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.below(choices.len())].clone()
}

impl Walk {
    fn take_a_turn(&mut self) {
        let choices = self.choices();
        let event = pick(&mut self.rng, &choices);
        for _ in 0..pick(&mut self.rng, &[1, 1, 1, 2]) {
            self.tap(event.clone());
        }
        let Self { world, rng, .. } = self;
        match rng.below(100) {
            0..50 => {
                world.settle();
                world.ledger.as_ref().unwrap().check_rows(&world.model);
            }
            50..70 => world.wait(pick(rng, &[1, 1, 20])),
            70 => [HIDDEN, SHOWN].into_iter().for_each(|event| world.post(event)),
            71 => match rng.below(4) {
                0 => world.wait(DAY),
                1 => world.shift_clock(pick(rng, &[-1, 1])),
                _ => world.now.utc_offset = UtcOffset(pick(rng, &[-300, 60, 540])),
            },
            72..80 => self.race_ahead(),
            _ => {}
        }
        for effect in self.world.outside.drain(..) {
            if let Effect::Share(message) = effect {
                self.messages.push(message);
            }
        }
    }

    fn tap(&mut self, event: Event) {
        let (is_hint, before) = (matches!(event, Event::Board(BoardEvent::Hint(_))), self.grid());
        // Going back to before a slip may bring back a digit that the player had erased.
        let may_fill = !is_hint || event == HintEvent::GoBack.into();
        self.world.post(event);
        if let (false, Some(before), Some(after)) = (may_fill, before, self.grid()) {
            assert!(after.digits().all(|(cell, digit)| before[cell] == Some(digit)));
            self.hints += usize::from(self.world.play().hint.is_some());
        }
    }

    fn grid(&self) -> Option<Grid> {
        self.world.model.play().map(|play| play.live.game.board().grid())
    }

    /// Random digits would never finish a game, so now and then it writes most of the right ones.
    fn race_ahead(&mut self) {
        let world = &mut self.world;
        if !matches!(world.model.screen(), Some(Screen::Play(play)) if play.live.game.is_live()) {
            return;
        }
        world.wait(2);
        world.post(Input::Deselect);
        if world.play().pen.notes {
            world.post(BoardEvent::ToggleNotes);
        }
        let (grid, solution) = (world.grid(), *world.game().puzzle.solution());
        let left = solution.digits().filter(|&(cell, digit)| grid[cell] != Some(digit));
        left.skip(self.rng.below(2) * 3).for_each(|answer| world.write(answer));
    }

    /// Plays on in a second window. The first must then catch up with all of it.
    fn switch_windows(&mut self) {
        self.world.send(HIDDEN);
        let second = self.world.second_window();
        let mut first = std::mem::replace(&mut self.world, second);
        self.world.ledger = first.ledger.take();
        (0..40).for_each(|_| self.take_a_turn());
        self.world.settle();
        self.world.send(HIDDEN);
        first.now.utc = self.world.now.utc;
        first.wait(20);
        first.send(SHOWN);
        assert_eq!(boards(&first), boards(&self.world));
        first.ledger = self.world.ledger.take();
        self.world = first;
    }

    /// Restores the last export, which must undo nothing that has happened since, and makes another.
    fn back_up(&mut self) {
        self.world.send(Tab::Settings);
        self.export.take().into_iter().for_each(|export| self.world.restore(export));
        self.export = Some(self.world.export());
    }

    fn relaunch(mut self) -> Self {
        self.world.settle();
        let (saves, games) = (self.world.saves().clone(), boards(&self.world));
        let ledger = self.world.ledger.take();
        self.world = self.world.relaunch();
        self.world.ledger = ledger;
        assert_eq!(boards(&self.world), games);
        let [before, after] = [&saves, self.world.saves()].map(|saves| {
            let drafts = (&saves.typed_puzzle, &saves.scanned_puzzle);
            (saves.settings, &saves.records, &saves.dailies, &saves.progress, drafts)
        });
        assert_eq!(before, after);
        assert_eq!(self.world.model.context.notices.storage_errors, []);
        // The next launch must not repeat this one's seed.
        self.world.wait(1);
        self
    }
}

/// Every game that the player has done something in and not finished.
fn boards(world: &World) -> Vec<(GameId, bool, bool, Board)> {
    let look = |game: &Transcript| {
        (game.id, game.paused, game.is_assisted(), game.board_after(game.log.len()))
    };
    let is_begun = |game: &&Transcript| game.finished.is_none() && !game.is_only_a_look();
    ledger::games(&world.model).into_iter().filter(is_begun).map(look).collect()
}

/// Says how many hints were seen, how many games were finished, and how many of those were replays.
fn run(seed: u64) -> [usize; 3] {
    let (world, rng) = (World::new(), Rng::from_seed(seed));
    let mut walk = Walk { world, rng, messages: Vec::new(), export: None, hints: 0 };
    walk.world.ledger = Some(Ledger::default());
    walk.world.wait(1);
    for turn in 1..=TURNS {
        walk.take_a_turn();
        match turn % 150 {
            0 => walk = walk.relaunch(),
            50 => walk.back_up(),
            100 => walk.switch_windows(),
            _ => {}
        }
    }
    let finishes = Vec::from_iter(walk.world.ledger.as_ref().unwrap().finishes());
    [walk.hints, finishes.len(), finishes.iter().filter(|game| game.is_replay()).count()]
}

/// `AHOP_WALKS=200` takes more walks.
#[test]
fn nothing_is_lost_and_what_the_app_says_agrees_with_the_logs() {
    let walks = std::env::var("AHOP_WALKS").map_or(4, |count| count.parse().unwrap());
    let counts = Vec::from_iter((0..walks).inspect(|seed| println!("seed {seed}")).map(run));
    assert!((0..3).all(|kind| counts.iter().any(|walk| walk[kind] > 0)), "{counts:?}");
}
