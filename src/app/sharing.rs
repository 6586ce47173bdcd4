//! Puzzles that travel: sending a puzzle, a position or a challenge, and opening what arrives.

use chrono::NaiveDate;

use super::library::{ImportEvent, LibraryEvent};
use super::navigation::Navigation;
use super::play::{Play, Setup, StartEvent};
use super::{Context, Dialog, Effect, Event, Tab, library};
use crate::engine::{Level, Problem};
use crate::formats::{Cause, Entry, MAX_FILE_BYTES, ReadError, is_export, write_sudokupad_link};
use crate::game::{Origin, Transcript};
use crate::jobs::{MakeDaily, Rated, ReadShared, Received};
use crate::text;

/// Sending and receiving.
#[derive(Clone, Debug, PartialEq)]
pub enum SharingEvent {
    /// Offers the open game's givens to other apps.
    SendPuzzle,
    /// Offers all that is on its board.
    SendPosition,
    /// Offers a link that opens its puzzle in SudokuPad.
    SendToSudokuPad,
    /// Offers a puzzle, a position or a challenge of this level.
    Send(Box<Entry>, Level),
    /// Offers a date's board with the player's result, once the board has been made.
    SendDaily(NaiveDate, Option<Box<Rated>>),
    /// Opens a link, or any text that another app has shared.
    Receive(String),
    /// That text has been read.
    Read(String, Received),
    /// Hands text with several to the import screen, which has been asked to open.
    Paste(String),
    /// Plays a finished puzzle again.
    Replay(Box<Rated>),
}

impl SharingEvent {
    /// Offers a finished game as a challenge.
    pub fn challenge(game: &Transcript) -> Self {
        let entry = Entry { challenge: game.score(), ..game.puzzle.problem().into() };
        Self::Send(Box::new(entry), game.level())
    }
}

#[derive(Debug, Default)]
pub(super) struct Sharing {
    /// Text that arrived before the saves did.
    early_text: Option<String>,
}

impl Sharing {
    pub(super) fn update(&mut self, event: SharingEvent, play: Option<&Play>, cx: &mut Context) {
        match event {
            SharingEvent::SendPuzzle | SharingEvent::SendPosition => {
                let Some(play) = play else { return };
                let mut entry = play.live.game.board().entry(play.live.note_mode());
                if event == SharingEvent::SendPuzzle {
                    entry = Problem::from(entry).into();
                }
                cx.dialog = None;
                cx.send(SharingEvent::Send(Box::new(entry), play.transcript().level()));
            }
            SharingEvent::SendToSudokuPad => {
                let Some(play) = play else { return };
                let link = write_sudokupad_link(&play.transcript().puzzle.problem().into());
                cx.dialog = None;
                cx.effects.push(Effect::Share(link));
            }
            SharingEvent::Send(entry, level) => {
                let words = text::invitation(cx.language(), &entry, level);
                send(&words, &entry, cx);
            }
            SharingEvent::SendDaily(date, None) => {
                let made = move |rated| SharingEvent::SendDaily(date, Some(Box::new(rated)));
                cx.wait_for(MakeDaily(date), made);
            }
            SharingEvent::SendDaily(date, Some(rated)) => {
                let Some(finish) = cx.saves.dailies.on(date) else { return };
                let words =
                    text::daily_invitation(cx.wording(), date, finish, cx.streak_with(date));
                send(&words, &Entry::challenge(&rated.0, finish.time.score(finish.assisted)), cx);
            }
            SharingEvent::Receive(text) if !cx.is_loaded() => self.early_text = Some(text),
            SharingEvent::Receive(text) if is_export(text.as_bytes()) => {
                cx.ask(Dialog::Restore(text.into()));
            }
            SharingEvent::Receive(text) if text.len() > MAX_FILE_BYTES => {
                cx.ask(Dialog::Unreadable(Cause::FileTooLarge.into()));
            }
            SharingEvent::Receive(text) => {
                cx.wait_for(ReadShared(text.clone()), |read| SharingEvent::Read(text, read));
            }
            SharingEvent::Read(text, read) => open(text, read, cx),
            // Passing it on from here puts it behind the opening of that screen.
            SharingEvent::Paste(text) => cx.send(ImportEvent::Pasted(Some(text))),
            SharingEvent::Replay(rated) => {
                after_leaving(StartEvent::Begin(rated, Origin::Replay.into()), cx);
            }
        }
    }

    pub(super) fn on_loaded(&mut self, cx: &mut Context) {
        if let Some(text) = self.early_text.take() {
            cx.send(SharingEvent::Receive(text));
        }
    }
}

fn send(words: &str, entry: &Entry, cx: &mut Context) {
    let message = text::shared_message(cx.language(), words, cx.address(), entry);
    cx.effects.push(Effect::Share(message));
}

/// Text that cannot be played leaves the player where they were.
fn open(text: String, read: Received, cx: &mut Context) {
    match read {
        Received::One(entry, rated, about) => {
            library::tell_of_lost_titles(&about, cx);
            after_leaving(StartEvent::Begin(rated, Setup::import(&entry)), cx);
        }
        Received::Several => {
            after_leaving(LibraryEvent::Import, cx);
            cx.send(SharingEvent::Paste(text));
        }
        // A link or a short message has no lines that the player could count.
        Received::Nothing(error) => cx.ask(Dialog::Unreadable(ReadError { line: None, ..error })),
    }
}

/// Sends `event` once any open game has been put away among the unfinished ones.
fn after_leaving(event: impl Into<Event>, cx: &mut Context) {
    cx.navigate(Navigation::Visit(Tab::Play));
    cx.send(event);
}
