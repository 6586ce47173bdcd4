//! What a player can do next, on each screen.

use std::sync::LazyLock;

use crate::app::*;
use crate::kinds_in_and_out::made;
use ahop::engine::{Cell, Digit, DigitSet, Kind, Level, Rng, Target, Technique, daily};
use ahop::formats::write_json;
use ahop::game::{Category, CollectionId, Colour, GameId, ItemId, Origin, daily_puzzle};
use ahop::saves::{Draft, Settings};
use chrono::Days;

use super::{Walk, pick};

macro_rules! events {
    ($($event:expr),* $(,)?) => { vec![$(Event::from($event)),*] };
}

/// A few puzzles of other kinds, as f-puzzles JSON.
static OTHER_KINDS: LazyLock<[String; 3]> = LazyLock::new(|| {
    [Kind::Killer, Kind::Jigsaw, Kind::Four].map(|kind| write_json(&made(kind, 1).problem().into()))
});

impl Walk {
    /// What the screen in view offers.
    pub fn choices(&mut self) -> Vec<Event> {
        let Self { world, rng, messages, .. } = self;
        let cx = &world.model.context;
        let paging = pick(rng, &[Paging::Back, Paging::Next, Paging::Next, Paging::End]);
        let technique = pick(rng, &[Technique::HiddenSingle, Technique::Pointing]);
        let game = cx.saves.games.get(rng.below(3)).map_or(GameId(0), |game| game.id);
        let date = cx.today() - Days::new(pick(rng, &[0, 0, 1, 2]));
        // A few puzzles, so that each is met again by other routes.
        let known = [daily(1), daily(2), daily_puzzle(date)].map(|puzzle| *puzzle.givens());
        let givens = pick(rng, &known);
        let kind = pick(rng, &[Kind::Killer, Kind::Killer, Kind::Jigsaw, Kind::Six, Kind::Four]);
        let size = match world.model.screen() {
            Some(Screen::Editor(editor)) => editor.rules.size(),
            _ => world.model.play().map_or(9, |play| play.live.game.board().rules().size()),
        };
        let inputs = |rng: &mut Rng| inputs(size, rng);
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
            (Some(Dialog::Challenge(outcome)), _) => {
                events![SharingEvent::Replay(Box::new(outcome.rated.clone()))]
            }
            (Some(Dialog::GameSettings), _) => events![changed(cx.saves.settings, rng)],
            (Some(Dialog::Daily(date)), _) => events![SharingEvent::SendDaily(*date, None)],
            (Some(_), _) => events![StartEvent::Discard(game)],
            (_, None) => events![
                StartEvent::Level(pick(rng, &Level::ALL[..4]).into()),
                StartEvent::Level(Level::Starter.into()),
                StartEvent::Level(Category { kind, level: Level::Easy }),
                StartEvent::ChooseKind(pick(rng, &[Kind::Classic, Kind::Four])),
                StartEvent::Daily(date),
                match cx.saves.discarded.first() {
                    Some(game) => StartEvent::TakeUp(Box::new(game.clone())).into(),
                    None => Event::Tick,
                },
                LibraryEvent::Import,
                pick(
                    rng,
                    &[
                        LibraryEvent::TypeOn(Box::new(Draft { givens, ..Draft::default() })).into(),
                        Event::from(ScanEvent::Resume(Box::new(Draft {
                            givens,
                            ..Draft::default()
                        }))),
                    ]
                ),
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
                pick(rng, &[LibraryEvent::Type, LibraryEvent::Print]),
                pick(rng, &[Tab::Play, Tab::Records]),
            ],
            (_, Some(Screen::Play(play))) if play.live.game.is_finished() => {
                events![
                    PlayEvent::Next,
                    RecordsEvent::Review(Box::new(world.game().clone())),
                    SharingEvent::challenge(world.game()),
                ]
            }
            (_, Some(Screen::Play(play))) if !play.live.game.is_live() => {
                events![PlayEvent::TogglePause, PlayEvent::TogglePause, BoardEvent::Undo]
            }
            (_, Some(Screen::Play(play))) => {
                let strike = match play.live.sums() {
                    Some(Sums::Cage { combinations, .. }) => pick(rng, &combinations).digits,
                    _ => DigitSet::EMPTY,
                };
                let favourite = world.model.collections.favourite(world.game(), date, cx);
                let others = events![
                    changed(cx.saves.settings, rng),
                    BoardEvent::Combination(strike),
                    Dialog::GameSettings,
                    LearnEvent::Lesson(technique),
                    SharingEvent::SendPuzzle,
                    pick(rng, &[SharingEvent::SendPosition, SharingEvent::SendToSudokuPad]),
                    CollectionEvent::Keep(Box::new(favourite)),
                    Event::Back,
                    Event::Back,
                ];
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
                let other = pick(rng, &*OTHER_KINDS);
                let file =
                    format!("{}\n{}", known[0], pick(rng, &[givens.to_string(), other.clone()]));
                events![
                    ImportEvent::Pasted(Some(other)),
                    ImportEvent::Pasted(Some(givens.to_string())),
                    CollectionEvent::Open(CollectionId::FAVOURITES),
                    ImportEvent::Opened("two.txt".into(), file.into()),
                ]
            }
            (_, Some(Screen::Collection)) => {
                let collection = world.model.collections.open.as_ref().unwrap().id();
                let play = |number| CollectionEvent::Play(ItemId { collection, number });
                events![play(1), play(2), play(2), CollectionEvent::Remove]
            }
            (_, Some(Screen::Editor(_))) => {
                let tools = [EditorEvent::Insert, EditorEvent::Delete, EditorEvent::SwitchLayer];
                let start = EditorEvent::Start(Opening::Play);
                let shape = [ShapeEvent::ChooseKind(kind), ShapeEvent::Switch, ShapeEvent::Zero];
                let shape = EditorEvent::Shape(pick(rng, &shape));
                let others =
                    events![pick(rng, &tools), shape, EditorEvent::Undo, start.clone(), start];
                [inputs(rng), others].concat()
            }
            (_, Some(Screen::Scanner(_))) => {
                events![ScanEvent::Confirm, Input::Erase, EditorEvent::Start(Opening::Play)]
            }
            (_, Some(Screen::Print(_))) => {
                events![PrintEvent::Make, PrintEvent::Saved(Ok(Saved::Cancelled))]
            }
            (_, Some(Screen::Known)) => inputs(rng)[..4].to_vec(),
        };
        choices.push(Event::Back);
        // Something that was shared comes back, wherever the player is.
        if !messages.is_empty() && rng.below(4) == 0 {
            choices.push(Event::System(SystemEvent::Link(pick(rng, messages))));
        }
        choices.extend(world.toast_undo());
        choices.extend(cx.is_waiting().then_some(Event::StopWaiting));
        choices
    }
}

/// The keyboard has nine digits, whatever the board's `size`.
fn inputs(size: usize, rng: &mut Rng) -> Vec<Event> {
    let (cell, digit) =
        (Cell::at(rng.below(size), rng.below(size)), Digit::from_index(rng.below(9)));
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
    use BoardEvent::*;
    let marks = [ToggleNotes, ToggleCentre, Colour(self::Colour::Teal), FillNotes];
    let others = [Undo, Redo, Restart, Bookmark, ReturnToBookmark];
    let asking = [HintEvent::Ask(Help::Hint), HintEvent::Accept, HintEvent::Turn(paging)];
    let answers = [HintEvent::ApplyNotes, HintEvent::GoBack, HintEvent::RemoveWrong];
    let hints = [&asking[..], &asking, &answers, &[HintEvent::Ask(Help::Check)]].concat();
    marks
        .into_iter()
        .chain(others)
        .chain(hints.into_iter().map(Hint))
        .map(Event::Board)
        .chain([PlayEvent::TogglePause.into()])
        .collect()
}

fn changed(mut settings: Settings, rng: &mut Rng) -> SettingsEvent {
    let switches = [
        &mut settings.auto_candidates,
        &mut settings.auto_finish,
        &mut settings.mark_wrong,
        &mut settings.digit_first,
        &mut settings.extra_marks,
        &mut settings.sweep_notes,
    ];
    *switches[rng.below(switches.len())] ^= true;
    SettingsEvent::Change(settings)
}
