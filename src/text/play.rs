//! A game in words: its title, and what a screen reader says of its board and moves.

use super::collections::game_name;
use super::{
    Language, Wording, cage_clash, category_name, cell_name, combination, house_name, short_date,
};
use crate::engine::{Cell, CellSet, Digit, HouseKind};
use crate::game::{Action, Board, Category, Colour, Finish, Move, Origin, PlayTime, Transcript};
use crate::tr;

/// What a game is called in bars and lists.
pub fn game_title(wording: Wording, game: &Transcript) -> String {
    origin_title(wording, &game.origin, game.category(), game.is_replay())
}

/// The title of a game of which only the result is kept.
pub fn finish_title(wording: Wording, finish: &Finish) -> String {
    origin_title(wording, &finish.origin, finish.category(), finish.replay)
}

fn origin_title(wording: Wording, origin: &Origin, category: Category, is_replay: bool) -> String {
    let language = wording.language;
    let level = category_name(language, category);
    let title = match origin {
        Origin::Level | Origin::Replay => level,
        Origin::Import(None) | Origin::Daily(_) if is_replay => level,
        Origin::Daily(date) => tr!(language, "origin-daily", date = short_date(wording, *date)),
        Origin::Import(Some(title)) => format!("{level} · {title}"),
        Origin::Import(None) => tr!(language, "origin-import", level = level),
        Origin::Collection(item, title, collection) => {
            let puzzle = game_name(language, *item, title.as_deref());
            Vec::from_iter([Some(level), Some(puzzle), collection.clone()].into_iter().flatten())
                .join(" · ")
        }
        Origin::Practice => tr!(language, "origin-practice", level = level),
        Origin::Challenge => tr!(language, "origin-challenge", level = level),
    };
    if is_replay || *origin == Origin::Replay {
        return tr!(language, "origin-replay", level = title);
    }
    title
}

/// The gap between two times as the clock shows them, in words.
pub fn time_between(language: Language, one: PlayTime, other: PlayTime) -> String {
    let seconds = one.seconds().abs_diff(other.seconds());
    tr!(language, "length-of-time", minutes = seconds / 60, seconds = seconds % 60)
}

/// "Row 1, column 2, 5" or "Row 1, column 2, empty".
pub fn square_name(language: Language, cell: Cell, digit: Option<Digit>) -> String {
    let content = content(language, digit);
    tr!(language, "square", row = cell.row() + 1, column = cell.column() + 1, content = content)
}

/// A highlighter's name.
pub fn colour_name(language: Language, colour: Colour) -> String {
    tr!(language, "colour", colour = colour.id())
}

/// The digits of the row, column or box that holds `cell`, in reading order.
pub fn house_read(
    language: Language,
    board: &Board,
    cell: Option<Cell>,
    kind: HouseKind,
) -> String {
    let house = cell.and_then(|cell| board.rules().houses_of(cell).of_kind(kind).first());
    let Some(house) = house else { return tr!(language, "read-nothing") };
    let contents =
        board.rules().cells_of(house).iter().map(|cell| content(language, board[cell].digit));
    format!("{}: {}", house_name(language, house), contents.collect::<Vec<_>>().join(", "))
}

/// Announces a move that turned `before` into `after`, with any clash that it made.
pub fn move_made(language: Language, made: &Move, before: &Board, after: &Board) -> String {
    let changed = after.differences(before);
    let rewritten: CellSet =
        changed.iter().filter(|&cell| before[cell].digit != after[cell].digit).collect();

    let deed = match made {
        Move::Do(Action::StrikeCombination(_, digits)) => {
            return tr!(language, "said-struck", digits = combination(*digits));
        }
        Move::Do(Action::UnstrikeCombination(_, digits)) => {
            return tr!(language, "said-unstruck", digits = combination(*digits));
        }
        Move::Undo => Some(tr!(language, "said-undone")),
        Move::Redo => Some(tr!(language, "said-redone")),
        Move::Do(Action::Note(_, digit, _) | Action::Unstrike(_, digit)) => {
            Some(tr!(language, "said-noted", digit = digit.get()))
        }
        Move::Do(Action::Unnote(_, digit, _) | Action::Strike(_, digit)) => {
            Some(tr!(language, "said-unnoted", digit = digit.get()))
        }
        Move::Do(
            Action::Paint(_, colour)
            | Action::PaintNote(_, _, colour)
            | Action::PaintAuto(_, _, colour),
        ) => Some(
            colour.map_or_else(|| tr!(language, "said-uncoloured"), |c| colour_name(language, c)),
        ),
        _ => None,
    };
    let place = match rewritten.single().or(changed.single()) {
        Some(cell) => square_name(language, cell, after[cell].digit),
        None => tr!(language, "said-squares", count = changed.len()),
    };
    let clashes = (rewritten - after.blanks()).iter().flat_map(|cell| {
        let twins = after
            .rules()
            .peers(cell)
            .iter()
            .filter(move |&peer| after[peer].digit == after[cell].digit);
        twins.map(|twin| tr!(language, "said-clash", cell = cell_name(language, twin)))
    });
    let (rules, grid) = (after.rules(), after.grid());
    let cage = rewritten.single().and_then(|cell| rules.cage_of(cell));
    let broken = cage.and_then(|it| Some(cage_clash(language, it, it.clash(rules, &grid)?, &grid)));
    deed.into_iter().chain([place]).chain(clashes).chain(broken).collect::<Vec<_>>().join(". ")
}

fn content(language: Language, digit: Option<Digit>) -> String {
    digit.map_or_else(|| tr!(language, "square-empty"), |digit| digit.to_string())
}
