//! Putting puzzles on paper: choosing how the pages look, and saving the PDF.

use std::ops::RangeInclusive;

use bytes::Bytes;

use crate::app::board::LiveBoard;
use crate::app::play::GameNews;
use crate::app::{Context, Effect, FileError, Saved, Screen};
use crate::engine::{Kind, Level};
use crate::game::{Category, CollectionId, Origin};
use crate::jobs::{Print, ToPrint};
use crate::pdf::{self, Item, Options, Paper, PerPage};
use crate::saves::Excerpt;
use crate::saves::questions::ReadExcerpt;
use crate::text::{self, PrintLabels};
use crate::tr;

/// How much of a title goes into a file's name.
const MAX_NAME_CHARS: usize = 40;

/// The print screen's controls.
#[derive(Clone, Debug, PartialEq)]
pub enum PrintEvent {
    /// Changes what the pages will hold.
    Choose(PrintChoices),
    /// Changes the first number to print from a collection.
    From(u32),
    /// Changes the last.
    To(u32),
    /// The puzzles between those have been read.
    Selected(Excerpt),
    /// Makes the PDF.
    Make,
    /// It has been made.
    Made(Bytes),
    /// Saving it has ended.
    Saved(Result<Saved, FileError>),
}

/// What is to be printed.
#[derive(Clone, Debug, PartialEq)]
pub enum Printable {
    /// Puzzles made for the purpose.
    New,
    /// Those that a collection lists.
    Collection {
        /// The collection.
        id: CollectionId,
        /// The numbers that it lists.
        listed: Vec<u32>,
        /// Those that the player wants.
        range: RangeInclusive<u32>,
        /// As many of their puzzles as one PDF holds.
        excerpt: Excerpt,
    },
    /// The open game.
    Game {
        /// Its board.
        item: Box<Item>,
        /// Whether it is unfinished and unassisted, so that its answer would be its first help.
        is_unaided: bool,
    },
}

impl Printable {
    /// A collection's list, from the start of `excerpt` on.
    pub(super) fn collection(id: CollectionId, listed: Vec<u32>, excerpt: Excerpt) -> Self {
        let first = excerpt.puzzles.first().map_or(1, |puzzle| puzzle.number);
        let range = first..=listed.last().copied().unwrap_or(first);
        Self::Collection { id, listed, range, excerpt }
    }
}

/// What the player can change. Each [`Printable`] offers those that apply to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PrintChoices {
    /// The kind of new puzzles.
    pub kind: Kind,
    /// Their level.
    pub level: Level,
    /// How many pages of them.
    pub pages: usize,
    /// Whether a game has the player's digits and notes.
    pub progress: bool,
    /// How many puzzles share a page.
    pub per_page: PerPage,
    /// The size of a page.
    pub paper: Paper,
    /// Whether the answers follow.
    pub answers: bool,
}

impl PrintChoices {
    /// The same for another kind, at the nearest level that it has.
    pub fn with_kind(self, kind: Kind) -> Self {
        let levels = kind.levels();
        Self { kind, level: self.level.clamp(levels[0], levels[levels.len() - 1]), ..self }
    }

    fn category(self) -> Category {
        Category { kind: self.kind, level: self.level }
    }
}

/// The print screen.
#[derive(Debug)]
pub struct PrintScreen {
    /// What it prints.
    pub what: Printable,
    /// How.
    pub choices: PrintChoices,
    /// The system's dialog is open, and a second tap must not open another.
    is_saving: bool,
    /// How many changes of range storage has yet to answer.
    unanswered: usize,
    /// The PDF has been asked for, and waits for those answers.
    is_wanted: bool,
}

impl PrintScreen {
    /// The most of a collection in one PDF, which a phone must hold in memory.
    pub const MAX_PUZZLES: usize = 1000;

    pub(in crate::app) fn open(what: Printable, cx: &mut Context) {
        let paper = if cx.wording().region.has_letter_paper { Paper::Letter } else { Paper::A4 };
        let is_game = matches!(what, Printable::Game { .. });
        let per_page = if is_game { PerPage::One } else { PerPage::Four };
        let (level, pages, progress, answers) = (Level::Normal, 1, true, !is_game);
        let kind = Kind::Classic;
        let choices = PrintChoices { kind, level, pages, progress, per_page, paper, answers }
            .with_kind(cx.saves.settings.kind);
        let screen = Self { what, choices, is_saving: false, unanswered: 0, is_wanted: false };
        cx.open(Screen::Print(Box::new(screen)));
    }

    pub(in crate::app) fn open_for(live: &LiveBoard, cx: &mut Context) {
        let (game, board) = (live.game.transcript(), live.game.board().entry(live.note_mode()));
        let title = match &game.origin {
            Origin::Import(title) | Origin::Collection(_, title, _) => title.clone(),
            Origin::Daily(_) => Some(text::game_title(cx.wording(), game)),
            _ => None,
        };
        let mut item = Item { title, ..Item::graded(game.puzzle.clone(), game.level()) };
        // A finished board would be printed with nothing left to do.
        if !live.game.is_finished() {
            item.show_progress(&board);
        }
        let is_unaided = !live.game.is_finished() && !game.is_assisted();
        Self::open(Printable::Game { item: Box::new(item), is_unaided }, cx);
    }

    /// How many puzzles the PDF will have.
    pub fn count(&self) -> usize {
        match &self.what {
            Printable::New => self.choices.pages * self.choices.per_page.count(),
            Printable::Collection { excerpt, .. } => excerpt.puzzles.len(),
            Printable::Game { .. } => 1,
        }
    }

    /// The first and last number, if only part of a collection's list is printed.
    pub fn part(&self) -> Option<(u32, u32)> {
        let Printable::Collection { excerpt, listed, .. } = &self.what else { return None };
        let part = (excerpt.puzzles.first()?.number, excerpt.puzzles.last()?.number);
        (excerpt.puzzles.len() < listed.len()).then_some(part)
    }

    /// Whether the range holds more puzzles than one PDF does.
    pub fn is_cut_short(&self) -> bool {
        let Printable::Collection { listed, range, .. } = &self.what else { return false };
        listed.iter().filter(|number| range.contains(number)).count() > Self::MAX_PUZZLES
    }

    /// Whether a title has Chinese characters, most of which the font lacks. Only the program
    /// that prints has the font, and knows which.
    pub fn may_omit_title(&self) -> bool {
        let has_han = |title: &String| title.chars().any(|it| matches!(it, '㐀'..='鿿'));
        match &self.what {
            Printable::New => false,
            Printable::Collection { excerpt: Excerpt { name, puzzles }, .. } => {
                has_han(name) || puzzles.iter().any(|it| it.title.as_ref().is_some_and(has_han))
            }
            Printable::Game { item, .. } => item.title.as_ref().is_some_and(has_han),
        }
    }

    pub(in crate::app) fn update(&mut self, event: PrintEvent, cx: &mut Context) {
        match event {
            PrintEvent::Choose(choices) => {
                cx.stop_waiting();
                self.choices = choices;
            }
            PrintEvent::From(first) => self.choose_range(|old| first..=*old.end(), cx),
            PrintEvent::To(last) => self.choose_range(|old| *old.start()..=last, cx),
            PrintEvent::Selected(read) => self.on_selected(read, cx),
            PrintEvent::Make if self.is_saving || cx.is_waiting() => {}
            PrintEvent::Make if self.unanswered > 0 => self.is_wanted = true,
            PrintEvent::Make if self.count() == 0 => {
                cx.notices.toast(tr!(cx, "print-none-in-range"))
            }
            PrintEvent::Make => {
                let job = Print(self.puzzles(cx), self.options(cx));
                cx.wait_for(job, PrintEvent::Made);
            }
            PrintEvent::Made(contents) => {
                if self.choices.answers && matches!(self.what, Printable::Game { .. }) {
                    cx.send(GameNews::AnswerShown);
                }
                self.is_saving = true;
                cx.effects.push(Effect::SavePdf(self.file_name(cx), contents));
            }
            PrintEvent::Saved(result) => {
                self.is_saving = false;
                match result {
                    Ok(Saved::Cancelled) => {}
                    Ok(Saved::Done) => cx.notices.toast(tr!(cx, "print-saved")),
                    Err(_) => cx.notices.toast(tr!(cx, "print-failed")),
                }
            }
        }
    }

    fn choose_range(
        &mut self,
        change: impl FnOnce(&RangeInclusive<u32>) -> RangeInclusive<u32>,
        cx: &mut Context,
    ) {
        let Printable::Collection { id, listed, range, excerpt } = &mut self.what else { return };
        cx.stop_waiting();
        *range = change(range);
        let wanted = listed.iter().copied().filter(|number| range.contains(number));
        let numbers = wanted.take(Self::MAX_PUZZLES).collect();
        cx.ask_storage(ReadExcerpt(excerpt.name.clone(), *id, numbers), PrintEvent::Selected);
        (self.unanswered, self.is_wanted) = (self.unanswered + 1, false);
    }

    fn on_selected(&mut self, read: Excerpt, cx: &mut Context) {
        let Printable::Collection { excerpt, .. } = &mut self.what else { return };
        let Some(unanswered) = self.unanswered.checked_sub(1) else { return };
        (*excerpt, self.unanswered) = (read, unanswered);
        if std::mem::take(&mut self.is_wanted) {
            self.update(PrintEvent::Make, cx);
        }
    }

    /// What it holds and the date, with only such characters as any system allows in a name.
    fn file_name(&self, cx: &Context) -> String {
        let name = |category| text::category_name(cx.language(), category);
        let subject = match &self.what {
            Printable::New => format!("{} x{}", name(self.choices.category()), self.count()),
            Printable::Collection { excerpt, .. } => excerpt.name.clone(),
            Printable::Game { item, .. } => item.title.clone().unwrap_or_else(|| {
                name(Category { kind: Kind::of(item.puzzle.rules()), level: item.level })
            }),
        };
        let is_kept =
            |c| matches!(c, '0'..='9' | 'A'..='Z' | 'a'..='z' | 'À'..='\u{1fff}' | 'ぁ'..='힣');
        let mut name = String::from("ahop-");
        for symbol in subject.chars().take(MAX_NAME_CHARS).chain([' ']) {
            if is_kept(symbol) || !name.ends_with('-') {
                name.push(if is_kept(symbol) { symbol } else { '-' });
            }
        }
        let part = self.part().map(|(first, last)| format!("{first}-{last}-"));
        format!("{name}{}{}.pdf", part.unwrap_or_default(), cx.today())
    }

    fn puzzles(&self, cx: &mut Context) -> ToPrint {
        match &self.what {
            Printable::New => ToPrint::New {
                category: self.choices.category(),
                count: self.count(),
                seed: cx.fresh_seed(),
            },
            Printable::Game { item, .. } if self.choices.progress => ToPrint::Game(item.clone()),
            Printable::Game { item, .. } => {
                let blank = Item::graded(item.puzzle.clone(), item.level);
                ToPrint::Game(Box::new(Item { title: item.title.clone(), ..blank }))
            }
            Printable::Collection { excerpt, .. } => ToPrint::Collection(excerpt.puzzles.clone()),
        }
    }

    fn options(&self, cx: &Context) -> Options {
        let PrintChoices { paper, per_page, answers, .. } = self.choices;
        let title = match &self.what {
            Printable::Collection { excerpt, .. } => Some(excerpt.name.clone()),
            _ => None,
        };
        let address = cx.address().cloned().filter(pdf::fits_qr_code);
        Options {
            paper,
            per_page,
            answers,
            address,
            title,
            labels: PrintLabels::new(cx.language()),
        }
    }
}
