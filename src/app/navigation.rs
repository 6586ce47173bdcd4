//! Where the player is: a tab, screens stacked on it, and perhaps a dialog.

use std::mem::discriminant;

use bytes::Bytes;
use chrono::NaiveDate;

use super::learn::{Lesson, Tour};
use super::library::{CollectionDialog, Editor, Import, PrintScreen, ScanEvent, Scanner};
use super::play::{ChallengeOutcome, Play};
use super::records::ReviewScreen;
use super::settings::AboutScreen;
use super::{Context, Event};
use crate::engine::TechniqueSet;
use crate::formats::ReadError;
use crate::game::{Category, GameId};
use crate::jobs::Listed;

/// The four main screens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    /// Today's board, Continue and the levels.
    #[default]
    Play,
    /// Lessons and weak spots.
    Learn,
    /// The calendar, statistics and past games.
    Records,
    /// Choices and backups.
    Settings,
}

/// A screen that covers the tabs.
#[derive(Debug)]
pub enum Screen {
    /// A game.
    Play(Box<Play>),
    /// A technique's lesson, or a weak spot.
    Lesson(Box<Lesson>),
    /// The introduction.
    Tour(Box<Tour>),
    /// A past game.
    Review(Box<ReviewScreen>),
    /// The version, the privacy policy and the licences.
    About(AboutScreen),
    /// Pasting or opening puzzles.
    Import(Box<Import>),
    /// The collection that is open.
    Collection,
    /// Typing a puzzle in.
    Editor(Box<Editor>),
    /// Making a PDF.
    Print(Box<PrintScreen>),
    /// Reading one from a picture.
    Scanner(Box<Scanner>),
    /// The techniques that the player has ticked.
    Known,
}

/// A question or a result, on top of the screen.
#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    /// The game's further actions.
    Menu,
    /// Every technique that the game needs.
    Needs,
    /// The rules of the game's puzzle.
    Rules,
    /// Whether to clear the board.
    Restart,
    /// Whether to clear the puzzle being typed in.
    Clear,
    /// Whether to throw the saved scan away, for the new one that this event brings or for good.
    DiscardScan(Option<Box<ScanEvent>>),
    /// Whether to restore this export, which was opened as if it held puzzles.
    Restore(Bytes),
    /// Whether to go on with a level's unfinished game or start another.
    Replace(Category, GameId),
    /// All the unfinished games.
    Unfinished,
    /// Whether to throw one of them away.
    Discard(GameId),
    /// The settings that matter during a game.
    GameSettings,
    /// How to stop the browser from erasing the saves.
    KeepSaves,
    /// A daily board that has been finished.
    Daily(NaiveDate),
    /// What an imported puzzle is like.
    Preview(Box<Listed>, TechniqueSet),
    /// The choice of language.
    Language,
    /// Both times in a challenge on a puzzle that the player had already finished.
    Challenge(Box<ChallengeOutcome>),
    /// Why a link or shared text cannot be opened.
    Unreadable(ReadError),
    /// Something about the open collection.
    Collection(CollectionDialog),
    /// The keys.
    Keys,
}

impl Dialog {
    /// Whether it hides the board and stops the clock. Only the game's quick actions do not.
    pub fn covers_board(&self) -> bool {
        !matches!(self, Self::Menu | Self::Restart)
    }
}

/// A change of place.
pub(super) enum Navigation {
    /// Closes the screen on top or, with none, goes to the first tab.
    Back,
    /// Closes every screen, and goes to a tab.
    Visit(Tab),
    /// Stacks a screen, in place of any other of its kind.
    Open(Box<Screen>),
    /// Takes the game off the stack without saving it.
    DropGame,
    /// Takes the collection off the stack.
    DropCollection,
}

/// The tab, and the screens that cover it.
#[derive(Debug, Default)]
pub(super) struct Screens {
    pub(super) tab: Tab,
    /// Bottom first, with at most one of each kind.
    stack: Vec<Screen>,
}

impl Screens {
    pub(super) fn top(&self) -> Option<&Screen> {
        self.stack.last()
    }

    pub(super) fn play(&self) -> Option<&Play> {
        self.stack.iter().find_map(|screen| match screen {
            Screen::Play(play) => Some(&**play),
            _ => None,
        })
    }

    pub(super) fn has_collection(&self) -> bool {
        self.stack.iter().any(|screen| matches!(screen, Screen::Collection))
    }

    /// Does something to the open game, if there is one, even under another screen.
    pub(super) fn with_play(&mut self, deed: impl FnOnce(&mut Play)) {
        let play = self.stack.iter_mut().find(|screen| matches!(screen, Screen::Play(_)));
        if let Some(Screen::Play(play)) = play {
            deed(play);
        }
    }

    /// The scanner, if it is on top.
    pub(super) fn scanner(&mut self) -> Option<&mut Scanner> {
        let Some(Screen::Scanner(scanner)) = self.stack.last_mut() else { return None };
        Some(scanner)
    }

    /// How many times Back has a screen or a tab to leave.
    pub(super) fn depth(&self) -> usize {
        self.stack.len() + usize::from(self.tab != Tab::Play)
    }

    /// Hands the screen on top an event of its own.
    pub(super) fn update(&mut self, event: Event, cx: &mut Context) {
        let Some(screen) = self.stack.last_mut() else { return };
        match (screen, event) {
            (Screen::Play(play), Event::Play(event)) => play.update(event, cx),
            (Screen::Play(play), Event::Board(event)) => {
                play.on_board(cx, |live, cx| live.update(event, cx))
            }
            (Screen::Play(play), Event::Input(input)) => {
                play.on_board(cx, |live, cx| live.input(input, cx))
            }
            (Screen::Play(play), Event::Tick) => play.checkpoint(cx),
            (Screen::Lesson(lesson), Event::Lesson(event)) => lesson.update(event, cx),
            (Screen::Lesson(lesson), Event::Input(input)) => lesson.input(input, cx),
            (Screen::Tour(tour), Event::Tour(event)) => tour.update(event, cx),
            (Screen::Tour(tour), Event::Input(input)) => tour.input(input, cx),
            (Screen::Tour(tour), Event::Board(event)) => tour.control(event, cx),
            (Screen::About(about), Event::Licences(file)) => about.on_loaded(file),
            (Screen::Review(review), Event::Review(event)) => review.update(event),
            (Screen::Import(import), Event::Import(event)) => import.update(event, cx),
            (Screen::Editor(editor), Event::Editor(event)) => editor.update(event, cx),
            (Screen::Editor(editor), Event::Input(input)) => editor.input(input, cx),
            (Screen::Print(print), Event::Print(event)) => print.update(event, cx),
            (Screen::Scanner(scanner), event) => scanner.edit(event, cx),
            // A tap can arrive just after its screen has gone.
            _ => {}
        }
    }

    /// One rule, applied after every event: a clock runs only while its board is in view.
    pub(super) fn set_clocks(&mut self, app_is_visible: bool, cx: &mut Context) {
        let is_covered = cx.dialog.as_ref().is_some_and(Dialog::covers_board);
        for (depth, screen) in self.stack.iter_mut().rev().enumerate() {
            let in_view = app_is_visible && depth == 0 && !is_covered;
            match screen {
                Screen::Play(play) => play.set_in_view(in_view, cx),
                Screen::Lesson(lesson) => lesson.set_in_view(in_view, cx),
                _ => {}
            }
        }
    }

    pub(super) fn navigate(&mut self, navigation: Navigation, cx: &mut Context) {
        match navigation {
            Navigation::Back if self.scanner().is_some_and(Scanner::step_back) => {}
            Navigation::Back => match self.stack.pop() {
                Some(screen) => close(screen, cx),
                None => self.tab = Tab::Play,
            },
            Navigation::Visit(tab) => {
                self.stack.drain(..).for_each(|screen| close(screen, cx));
                self.tab = tab;
            }
            Navigation::Open(screen) => {
                // A review or an editor has done its job once a game starts.
                let is_replaced = |other: &mut Screen| {
                    let is_done = matches!(other, Screen::Review(_) | Screen::Editor(_));
                    discriminant(other) == discriminant(&*screen)
                        || is_done && matches!(*screen, Screen::Play(_))
                };
                self.stack.extract_if(.., is_replaced).for_each(|other| close(other, cx));
                self.stack.push(*screen);
            }
            Navigation::DropGame => self.stack.retain(|screen| !matches!(screen, Screen::Play(_))),
            Navigation::DropCollection => self.stack.retain(|it| !matches!(it, Screen::Collection)),
        }
    }
}

fn close(screen: Screen, cx: &mut Context) {
    match screen {
        Screen::Play(play) => play.put_away(cx),
        Screen::Scanner(scanner) => scanner.close(cx),
        _ => {}
    }
}
