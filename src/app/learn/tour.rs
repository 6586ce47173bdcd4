//! The tour: a first few moves on a fixed board.

use super::LearnEvent;
use crate::app::Context;
use crate::app::board::{BoardEvent, Input, LiveBoard, Selection};
use crate::app::navigation::Navigation;
use crate::app::play::StartEvent;
use crate::coach::wrong_cells;
use crate::engine::{Cell, CellSet, Digit, Grid, Level, Puzzle, Rules, needs};
use crate::game::{Action, GameId, NoteKind, Origin, Transcript};
use crate::saves::Settings;

const GIVENS: &str =
    "629418.535.7629.14148573.6.75...132..91...48..6..4257.41..57.98.7.2.4135..519..47";

/// The tour's pages, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum TourPage {
    /// Each digit once in each row and column.
    Lines,
    /// And once in each box.
    Boxes,
    /// The player writes a box's last digit.
    Place,
    /// They write one that clashes.
    Clash,
    /// They erase it.
    Erase,
    /// They pencil two notes.
    Notes,
    /// They follow a hint.
    Hint,
    /// On to a Starter.
    Done,
}

impl TourPage {
    /// Every page.
    pub const ALL: [Self; 8] = [
        Self::Lines,
        Self::Boxes,
        Self::Place,
        Self::Clash,
        Self::Erase,
        Self::Notes,
        Self::Hint,
        Self::Done,
    ];

    /// Whether the page asks for a move, rather than only to be read.
    pub fn is_played(self) -> bool {
        (Self::Place..=Self::Hint).contains(&self)
    }
}

/// What a page has to say in place of its instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TourRemark {
    /// A key was tapped first, and its digit waits for a square.
    InHand(Digit),
    /// A digit is wrong.
    Wrong,
    /// A digit was written where notes are wanted.
    NotANote,
    /// A digit is right, but is not the one that was asked for.
    AlsoRight,
}

/// The tour's own controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TourEvent {
    /// Goes back a page.
    Back,
    /// Goes on a page or, from the last, to a Starter.
    Next,
}

/// The tour, open at a page.
#[derive(Debug)]
pub struct Tour {
    /// The page.
    pub page: TourPage,
    /// Its board. Each page starts from its own, so no stray move can spoil the next.
    pub live: LiveBoard,
}

impl Tour {
    /// The only empty square of the top left box, and its digit.
    pub const PLACE: (Cell, Digit) = (Cell::at(1, 1), Digit::from_index(2));
    /// The middle square, and a digit that its row already has.
    pub const CLASH: (Cell, Digit) = (Cell::at(4, 4), Digit::from_index(7));
    /// A square, and the only two digits that fit it.
    pub const NOTES: (Cell, [Digit; 2]) =
        (Cell::at(6, 6), [Digit::from_index(1), Digit::from_index(5)]);

    /// What to say of a move that the page did not ask for.
    pub fn remark(&self) -> Option<TourRemark> {
        let (game, is_spoilt) = (&self.live.game, !self.in_the_way().is_empty());
        match (self.live.pen.held, self.page) {
            (Some(held), _) => Some(TourRemark::InHand(held.digit)),
            (_, TourPage::Notes) if is_spoilt => Some(TourRemark::NotANote),
            (_, TourPage::Place | TourPage::Clash) if is_spoilt => Some(TourRemark::Wrong),
            (_, TourPage::Place) if game.board().grid() != *game.transcript().puzzle.givens() => {
                Some(TourRemark::AlsoRight)
            }
            _ => None,
        }
    }

    /// The squares whose digits the page asks the player to erase.
    fn in_the_way(&self) -> CellSet {
        let grid = self.live.game.board().grid();
        let wrong = wrong_cells(&grid, &self.live.game.transcript().puzzle);
        match self.page {
            TourPage::Notes => wrong | (grid.filled() & CellSet::of(Self::NOTES.0)),
            _ => wrong,
        }
    }

    pub(super) fn at(page: TourPage, cx: &Context) -> Self {
        let givens: Grid = GIVENS.parse().expect("the tour's grid has 81 squares");
        let puzzle =
            Puzzle::new(Rules::classic(), givens).expect("the tour's puzzle has one solution");
        let rated = (puzzle.clone(), needs(&puzzle));
        let mut game = Transcript::new(GameId(0), Origin::Practice, rated, cx.now.utc);
        let note =
            |digit| Action::Note([Self::NOTES.0].into_iter().collect(), digit, NoteKind::Keypad);
        let earlier_moves = [
            (page > TourPage::Place, Action::Place(Self::PLACE.0, Self::PLACE.1)),
            (page == TourPage::Erase, Action::Place(Self::CLASH.0, Self::CLASH.1)),
            (page > TourPage::Notes, note(Self::NOTES.1[0])),
            (page > TourPage::Notes, note(Self::NOTES.1[1])),
        ];
        game.start =
            earlier_moves.into_iter().filter_map(|(made, it)| made.then_some(it)).collect();
        let selected = (page == TourPage::Erase).then_some(Self::CLASH.0);
        let selection = selected.map(Selection::of).unwrap_or_default();
        // It is played with the settings that it describes.
        Self {
            page,
            live: LiveBoard { selection, ..LiveBoard::new(game.into(), Settings::default()) },
        }
    }

    pub(in crate::app) fn update(&mut self, event: TourEvent, cx: &mut Context) {
        cx.stop_waiting();
        let index = match event {
            TourEvent::Back => (self.page as usize).saturating_sub(1),
            TourEvent::Next => self.page as usize + 1,
        };
        match TourPage::ALL.get(index) {
            // The last page keeps the digit that the player has just found.
            Some(TourPage::Done) => {
                self.page = TourPage::Done;
                cx.send(LearnEvent::SkipTour);
            }
            Some(&page) => {
                let landing = self.live.landing.filter(|_| event == TourEvent::Next);
                *self = Self::at(page, cx);
                self.live.landing = landing;
            }
            None => {
                cx.navigate(Navigation::Back);
                cx.send(StartEvent::Level(Level::Starter.into()));
            }
        }
    }

    pub(in crate::app) fn input(&mut self, input: Input, cx: &mut Context) {
        // Another digit would leave the page speaking of a clash that has gone.
        if !self.page.is_played() || self.page == TourPage::Erase && input.digit().is_some() {
            return;
        }
        // "Tap Erase" must work whatever has been tapped since.
        let in_the_way = self.in_the_way();
        if matches!(input, Input::Erase | Input::Backspace) && !in_the_way.is_empty() {
            self.live.selection = Selection { cells: in_the_way, cursor: in_the_way.first() };
            self.live.pen.held = None;
        }
        let before = self.live.game.board().clone();
        self.live.input(input, cx);
        if self.is_done(&before.grid()) {
            self.update(TourEvent::Next, cx);
        } else if *self.live.game.board() != before && self.live.pen.held.take().is_some() {
            // A newcomer does not expect a digit to stay in hand. After a right one they move on,
            // and their next key must not overwrite it.
            if self.in_the_way().is_empty() && !self.live.pen.notes {
                self.live.selection = Selection::default();
            }
        }
    }

    /// The keyboard has every one of the game's controls, but a page takes only those that it shows.
    pub(in crate::app) fn control(&mut self, event: BoardEvent, cx: &mut Context) {
        if let (BoardEvent::ToggleNotes, TourPage::Notes | TourPage::Hint)
        | (BoardEvent::Hint(_), TourPage::Hint) = (&event, self.page)
        {
            self.live.update(event, cx);
        }
    }

    /// Whether the latest input, made on the digits `before`, has done what the page asks.
    fn is_done(&self, before: &Grid) -> bool {
        let board = self.live.game.board();
        let holds = |(cell, digit): (Cell, Digit)| board[cell].digit == Some(digit);
        match self.page {
            TourPage::Place => holds(Self::PLACE),
            TourPage::Clash => holds(Self::CLASH),
            TourPage::Erase => board[Self::CLASH.0].digit.is_none(),
            TourPage::Notes => {
                let (cell, digits) = Self::NOTES;
                digits.iter().all(|&digit| board[cell].all_notes().contains(digit))
            }
            _ => {
                let game = self.live.game.transcript();
                let mut answers = game.puzzle.solution().digits();
                let found_one = answers
                    .any(|(cell, digit)| holds((cell, digit)) && before[cell] != Some(digit));
                found_one && (game.is_assisted() || board.is_complete())
            }
        }
    }
}
