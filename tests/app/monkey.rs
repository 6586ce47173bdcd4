//! A careless player: seeded random taps, some doubled, with jobs and storage answering late.

use ahop::app::*;
use ahop::engine::{Cell, Digit, Grid, Level, Rng, Target, Technique, daily};
use ahop::game::{Board, Colour, GameId, ItemId, Origin, Transcript};
use ahop::saves::Settings;

use crate::world::{DAY, HIDDEN, SHOWN, World};

const TURNS: usize = 1050;

struct Monkey {
    world: World,
    rng: Rng,
    finishes: usize,
    hints: usize,
}

fn pick<T: Clone>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.below(choices.len())].clone()
}

macro_rules! events {
    ($($event:expr),* $(,)?) => { vec![$(Event::from($event)),*] };
}

impl Monkey {
    fn take_a_turn(&mut self) {
        let choices = self.choices();
        let event = pick(&mut self.rng, &choices);
        for _ in 0..pick(&mut self.rng, &[1, 1, 1, 2]) {
            self.tap(event.clone());
        }
        match self.rng.below(100) {
            0..40 => self.world.settle(),
            40..60 => self.world.wait(pick(&mut self.rng, &[1, 1, 20])),
            60 => [HIDDEN, SHOWN].into_iter().for_each(|event| self.world.post(event)),
            61 if self.rng.below(4) == 0 => self.world.wait(DAY),
            62 | 63 => self.race_ahead(),
            _ => {}
        }
        self.check_for_twins();
    }

    fn tap(&mut self, event: Event) {
        let (is_hint, before) = (matches!(event, Event::Play(PlayEvent::Hint(_))), self.grid());
        // Going back to before a slip may bring back a digit that the player had erased.
        let may_fill = !is_hint || event == HintEvent::GoBack.into();
        self.world.post(event);
        if let (false, Some(before), Some(after)) = (may_fill, before, self.grid()) {
            assert!(after.digits().all(|(cell, digit)| before[cell] == Some(digit)));
            self.hints += usize::from(self.world.play().hint.is_some());
        }
    }

    fn grid(&self) -> Option<Grid> {
        self.world.model.play().map(|play| play.game.board().grid())
    }

    /// Random digits would never finish a game, so now and then it writes most of the right ones.
    fn race_ahead(&mut self) {
        let world = &mut self.world;
        if !matches!(world.model.screen(), Some(Screen::Play(play)) if play.game.is_live()) {
            return;
        }
        world.wait(2);
        world.post(Input::Deselect);
        if world.play().pen.notes {
            world.post(PlayEvent::ToggleNotes);
        }
        let (grid, solution) = (world.grid(), *world.game().puzzle.solution());
        let left = solution.digits().filter(|&(cell, digit)| grid[cell] != Some(digit));
        left.skip(self.rng.below(2) * 3).for_each(|answer| world.write(answer));
        self.finishes += usize::from(world.play().game.is_finished());
    }

    /// What the screen in view offers.
    fn choices(&mut self) -> Vec<Event> {
        let Self { world, rng, .. } = self;
        let cx = &world.model.context;
        let paging = pick(rng, &[Paging::Back, Paging::Next, Paging::Next, Paging::End]);
        let technique = pick(rng, &[Technique::HiddenSingle, Technique::Pointing]);
        let game = cx.saves.games.get(rng.below(3)).map_or(GameId(0), |game| game.id);
        let mut choices = match (&cx.dialog, world.model.screen()) {
            (Some(Dialog::Replace(level, id)), _) => {
                events![StartEvent::Replace(*level, *id), StartEvent::Resume(*id)]
            }
            (Some(Dialog::Preview(listed, needs)), _) => {
                events![LibraryEvent::Play(
                    listed.clone(),
                    Box::new((listed.puzzle.clone(), *needs))
                )]
            }
            (Some(_), _) => events![StartEvent::Discard(game)],
            (_, None) => events![
                StartEvent::Level(pick(rng, &Level::ALL[..4])),
                StartEvent::Level(Level::Starter),
                StartEvent::Daily(cx.today()),
                StartEvent::Resume(game),
                StartEvent::Discard(game),
                pick(
                    rng,
                    &[
                        LearnEvent::Next,
                        LearnEvent::Tour,
                        LearnEvent::WeakSpots,
                        LearnEvent::Lesson(technique)
                    ]
                ),
                pick(rng, &[LibraryEvent::Import, LibraryEvent::Type, LibraryEvent::Print]),
                pick(rng, &[Tab::Play, Tab::Records]),
            ],
            (_, Some(Screen::Play(play))) if play.game.is_finished() => {
                events![PlayEvent::Next, RecordsEvent::Review(Box::new(world.game().clone()))]
            }
            (_, Some(Screen::Play(play))) if !play.game.is_live() => {
                events![PlayEvent::TogglePause, PlayEvent::TogglePause, PlayEvent::Undo]
            }
            (_, Some(Screen::Play(_))) => {
                let others =
                    events![changed(cx.saves.settings, rng), LearnEvent::Lesson(technique)];
                [inputs(rng), inputs(rng), controls(paging), others].concat()
            }
            (_, Some(Screen::About(_))) => events![SettingsEvent::About, Event::Licences(None)],
            (_, Some(Screen::Tour(_))) => {
                [inputs(rng), controls(paging), events![TourEvent::Next, TourEvent::Back]].concat()
            }
            (_, Some(Screen::Lesson(_))) => events![
                inputs(rng).swap_remove(rng.below(2)),
                LessonEvent::Open(pick(rng, &[LessonPage::Example, LessonPage::Try])),
                LessonEvent::Turn(paging),
                LessonEvent::Help(pick(
                    rng,
                    &[HintStage::Name, HintStage::Place, HintStage::Reasoning]
                )),
                LessonEvent::Another,
                pick(rng, &[LearnEvent::GoOn, LearnEvent::Puzzle(technique)]),
                StartEvent::Practice(Target::Technique(technique)),
            ],
            (_, Some(Screen::Review(review))) => {
                let rated = (review.transcript.puzzle.clone(), review.transcript.needs);
                events![
                    ReviewEvent::Scrub(rng.below(100)),
                    ReviewEvent::Show(pick(rng, &[Finding::Stall(0), Finding::Slip(0)])),
                    ReviewEvent::Turn(paging),
                    StartEvent::Begin(Box::new(rated), Origin::Replay.into()),
                ]
            }
            (_, Some(Screen::Import(_))) => {
                let file = format!("{}\n{}", daily(1).givens(), daily(2).givens());
                events![
                    ImportEvent::Pasted(Some(daily(1).givens().to_string())),
                    ImportEvent::Opened("two.txt".into(), file.into()),
                ]
            }
            (_, Some(Screen::Collection)) => {
                let collection = world.model.collections.open.as_ref().unwrap().id();
                let play = |number| CollectionEvent::Play(ItemId { collection, number });
                events![play(1), play(2), play(1), CollectionEvent::Remove]
            }
            (_, Some(Screen::Editor(_))) => {
                let tools = [EditorEvent::Insert, EditorEvent::Delete, EditorEvent::SwitchLayer];
                [inputs(rng)[..4].to_vec(), events![pick(rng, &tools), EditorEvent::Undo]].concat()
            }
            (_, Some(Screen::Scanner(_))) => events![ScanEvent::Cancel],
            (_, Some(Screen::Print(_))) => {
                events![PrintEvent::Make, PrintEvent::Saved(Ok(Saved::Cancelled))]
            }
            (_, Some(Screen::Known)) => inputs(rng)[..4].to_vec(),
        };
        choices.push(Event::Back);
        choices.extend(world.toast_undo());
        choices.extend(cx.is_waiting().then_some(Event::StopWaiting));
        choices
    }

    fn check_for_twins(&self) {
        let games = unfinished(&self.world);
        for (index, game) in games.iter().enumerate() {
            let is_twin = |other: &&Transcript| match game.origin {
                Origin::Practice | Origin::Replay => other.id == game.id,
                _ => (&other.origin, other.level()) == (&game.origin, game.level()),
            };
            assert!(!games[..index].iter().any(is_twin), "two of {:?}", game.origin);
        }
    }

    /// Plays on in a second window. The first must then catch up with all of it.
    fn switch_windows(&mut self) {
        self.world.send(HIDDEN);
        let second = self.world.second_window();
        let mut first = std::mem::replace(&mut self.world, second);
        (0..40).for_each(|_| self.take_a_turn());
        self.world.settle();
        self.world.send(HIDDEN);
        first.now.utc = self.world.now.utc;
        first.wait(20);
        first.send(SHOWN);
        assert_eq!(boards(&first), boards(&self.world));
        self.world = first;
    }

    fn relaunch(mut self) -> Self {
        self.world.settle();
        let (saves, games) = (self.world.saves().clone(), boards(&self.world));
        self.world = self.world.relaunch();
        let now = self.world.saves();
        assert_eq!(boards(&self.world), games);
        assert_eq!((now.settings, &now.records), (saves.settings, &saves.records));
        assert_eq!((&now.dailies, &now.typed_puzzle), (&saves.dailies, &saves.typed_puzzle));
        assert_eq!(self.world.model.context.notices.storage_errors, []);
        // The next launch must not repeat this one's seed.
        self.world.wait(1);
        self
    }
}

fn inputs(rng: &mut Rng) -> Vec<Event> {
    let (cell, digit) = (Cell::from_index(rng.below(81)), Digit::from_index(rng.below(9)));
    events![
        Input::Tap(cell),
        Input::Pad(digit),
        Input::Backspace,
        Input::Type(digit),
        Input::Hold(digit),
        pick(rng, &[Input::Touch(cell), Input::DragTo(cell), Input::EndDrag]),
        pick(rng, &[Input::Deselect, Input::Step(Direction::Up), Input::Extend(Direction::Left)]),
    ]
}

fn controls(paging: Paging) -> Vec<Event> {
    use PlayEvent::*;
    let marks = [ToggleNotes, ToggleCentre, Colour(self::Colour::Teal), FillNotes];
    let others = [Undo, Redo, Restart, Bookmark, ReturnToBookmark, TogglePause];
    let asking = [HintEvent::Ask(Help::Hint), HintEvent::Accept, HintEvent::Turn(paging)];
    let answers = [HintEvent::ApplyNotes, HintEvent::GoBack, HintEvent::RemoveWrong];
    let hints = [&asking[..], &asking, &answers, &[HintEvent::Ask(Help::Check)]].concat();
    marks.into_iter().chain(others).chain(hints.into_iter().map(Hint)).map(Event::Play).collect()
}

fn changed(mut settings: Settings, rng: &mut Rng) -> SettingsEvent {
    let Settings { auto_candidates, auto_finish, mark_wrong, digit_first, extra_marks, .. } =
        &mut settings;
    *[auto_candidates, auto_finish, mark_wrong, digit_first, extra_marks][rng.below(5)] ^= true;
    SettingsEvent::Change(settings)
}

/// Every unfinished game, on screen or off, by id.
fn unfinished(world: &World) -> Vec<&Transcript> {
    let open = world.model.play().map(|play| play.game.transcript());
    let mut games: Vec<_> = world.saves().games.iter().chain(open).collect();
    games.retain(|game| game.finished.is_none());
    games.sort_by_key(|game| game.id);
    games
}

fn boards(world: &World) -> Vec<(GameId, bool, bool, Board)> {
    let look = |game: &Transcript| {
        (game.id, game.paused, game.is_assisted(), game.board_after(game.log.len()))
    };
    unfinished(world).into_iter().map(look).collect()
}

fn run(seed: u64) {
    let mut monkey =
        Monkey { world: World::new(), rng: Rng::from_seed(seed), finishes: 0, hints: 0 };
    monkey.world.wait(1);
    for turn in 1..=TURNS {
        monkey.take_a_turn();
        match turn % 150 {
            0 => monkey = monkey.relaunch(),
            100 => monkey.switch_windows(),
            _ => {}
        }
    }
    assert!(monkey.finishes > 0 && monkey.hints > 0, "seed {seed} never got far");
}

#[test]
fn nothing_is_lost_doubled_or_filled_in_by_a_hint() {
    (0..4).for_each(run);
}
