//! Files kept as collections.

use crate::app::*;
use ahop::engine::{Grid, Level, Rules, daily};
use ahop::formats::{Cause, Entry, write_link, write_position};
use ahop::game::{GameId, ItemId, PlayTime};
use ahop::saves::{CollectionItem, Filter, MAX_ITEMS, Only};
use ahop::text::{Language, game_title};

use crate::world::{HIDDEN, SHOWN, World};

/// A Normal puzzle.
fn givens(day: i32) -> Grid {
    *daily(day).givens()
}

/// An Easy one.
fn easy() -> Grid {
    Grid::from_fn(|cell| daily(0).solution()[cell].filter(|_| cell.index() > 3))
}

fn lines(grids: impl IntoIterator<Item = Grid>) -> String {
    grids.into_iter().map(|grid| format!("{grid}\n")).collect()
}

impl World {
    pub fn open_file(&mut self, name: &str, text: &str) {
        self.send(Tab::Play);
        self.send(LibraryEvent::Import);
        self.send(ImportEvent::Opened(name.into(), text.into()));
    }

    fn with_file(text: &str) -> Self {
        let mut world = Self::new();
        world.open_file("Book.sdm", text);
        world
    }

    pub fn collection(&self) -> &OpenCollection {
        assert!(matches!(self.model.screen(), Some(Screen::Collection)), "no collection shows");
        self.model.collections.open.as_ref().unwrap()
    }

    pub fn play_number(&mut self, number: u32) {
        self.send(CollectionEvent::Play(ItemId { collection: self.collection().id(), number }));
    }

    /// The files' names, as "Your own puzzle" lists them.
    fn file_names(&mut self) -> Vec<String> {
        self.send(Tab::Play);
        self.send(LibraryEvent::Import);
        let files = &self.model.collections.list.as_ref().unwrap().files;
        files.iter().map(|file| file.name().unwrap().into()).collect()
    }

    fn reopen(&mut self) {
        self.file_names();
        let id = self.model.collections.list.as_ref().unwrap().files[0].id;
        self.send(CollectionEvent::Open(id));
    }

    fn filter(&mut self, only: Option<Only>, unsolved: bool) -> Vec<u32> {
        self.send(CollectionEvent::Filter(Filter { only, unsolved }));
        self.collection().listed.clone()
    }

    fn begun(&self, number: u32, givens: Grid) -> Option<GameId> {
        let item = ItemId { collection: self.collection().id(), number };
        begun(item, &Entry::new(givens), &self.model.context).map(|game| game.id)
    }

    fn solved(&self) -> Vec<(u32, u32)> {
        let solved = &self.collection().contents.collection.solved;
        solved.iter().map(|&(number, time)| (number, time.seconds())).collect()
    }
}

#[test]
fn a_file_is_named_without_its_extension() {
    for (file, name) in [
        ("Book.sdm", "Book"),
        ("Vol. 2", "Vol. 2"),
        ("2027.01", "2027.01"),
        (" a\nb.c.txt", "a b.c"),
        ("", "Puzzles"),
    ] {
        let mut world = World::new();
        world.open_file(file, &lines([easy(), givens(1)]));
        assert_eq!(world.collection().name(Language::English), name);
    }
}

#[test]
fn the_same_puzzles_make_one_collection_however_they_are_written() {
    let text = lines([easy(), givens(1)]);
    let mut world = World::with_file(&text);
    world.play_number(1);
    world.solve_after(7);
    world.open_file(
        "Copy.txt",
        &format!("\u{feff}\n{}", text.replace('.', "0").replace('\n', "\r\n")),
    );
    assert!(world.toast().contains("already"));
    assert_eq!(world.solved(), [(1, 7)]);
    world.open_file("Turned.txt", &lines([givens(1), easy()]));
    assert_eq!(world.relaunch().file_names(), ["Book", "Turned"]);
}

#[test]
fn faults_keep_their_place_line_and_cause() {
    let text =
        format!("{}\n\n{}\n{}\n{}", easy(), &givens(1).to_string()[1..], Grid::EMPTY, givens(2));
    let mut world = World::with_file(&text).relaunch();
    world.reopen();
    assert_eq!(world.filter(Some(Only::Faults), true), [2, 3]);
    let faults = Vec::from_iter(world.collection().shown().map(|row| row.item.cloned().flatten()));
    let many = Cause::Improper(ahop::engine::PuzzleError::ManySolutions);
    assert_eq!(
        faults,
        [Cause::CellCount(80).at(3), many.at(4)].map(|it| Some(CollectionItem::Fault(it)))
    );
}

#[test]
fn a_file_with_no_puzzle_or_too_many_is_listed_and_not_kept() {
    let too_long = format!("{}\n{}", easy(), "5.3E+80\n".repeat(MAX_ITEMS as usize));
    for (text, total) in [("nothing", 1), (&too_long, MAX_ITEMS as usize + 1)] {
        let mut world = World::with_file(text);
        let Some(Screen::Import(import)) = world.model.screen() else { panic!("not listed") };
        assert_eq!(import.listing.as_ref().unwrap().total, total);
        assert_eq!(world.toast().contains("at most"), total > 1);
        assert!(world.file_names().is_empty());
    }
}

#[test]
fn a_title_digits_and_notes_survive_a_restart_and_an_export() {
    let (puzzle, mut placed) = (daily(6), Grid::EMPTY);
    let blanks = Vec::from_iter(Rules::classic().cells() - puzzle.givens().filled());
    placed[blanks[0]] = puzzle.solution()[blanks[0]];
    let noted = puzzle.solution()[blanks[1]].into_iter().collect();
    let position = write_position(puzzle.givens(), &placed, &[(blanks[1], noted)]);
    let export = World::with_file(&format!("{} # 일요일\n{position}", easy())).relaunch().export();

    let mut world = World::new();
    world.restore(export);
    world.reopen();
    world.play_number(1);
    assert_eq!(game_title(world.model.context.wording(), world.game()), "Easy · 1. 일요일 · Book");
    world.send(Event::Back);
    world.play_number(2);
    assert_eq!(world.grid()[blanks[0]], placed[blanks[0]]);
    assert_eq!(world.board()[blanks[1]].notes(Default::default()), noted);
}

#[test]
fn a_file_of_one_puzzle_is_kept_and_offered_at_once() {
    let mut world = World::with_file(&lines([easy()]));
    let Some(Dialog::Preview(listed, needs)) = world.model.context.dialog.clone() else { panic!() };
    world.send(LibraryEvent::Play(listed.clone(), Box::new((listed.puzzle, needs))));
    world.solve_after(4);
    world.send(Event::Back);
    assert_eq!(world.solved(), [(1, 4)]);
}

#[test]
fn a_begun_puzzle_goes_on_and_a_solved_one_keeps_its_first_time_in_every_row_that_has_it() {
    let mut world = World::with_file(&lines([easy(), easy()]));
    world.play_number(2);
    let game = world.game().id;
    world.write(world.answers()[0]);
    world.send(Event::Back);
    assert_eq!([1, 2].map(|number| world.begun(number, easy())), [Some(game); 2]);
    for seconds in [9, 5, 8] {
        world.play_number(2);
        assert_eq!(world.game().id == game, seconds == 9);
        world.solve_after(seconds);
        world.send(Event::Back);
    }
    assert_eq!(world.solved(), [(1, 9), (2, 9)]);
    assert_eq!(world.best(Level::Easy), None);
}

#[test]
fn next_is_the_next_in_the_file_even_after_a_restart_and_ends_at_the_collection() {
    let mut world = World::with_file(&lines([easy(), Grid::EMPTY, givens(1)]));
    world.play_number(1);
    world.write(world.answers()[0]);
    let mut world = world.relaunch_into_game();
    world.solve_after(3);
    world.post(PlayEvent::Next);
    world.send(PlayEvent::Next);
    assert_eq!((world.grid(), world.unfinished()), (givens(1), vec![]));
    world.solve_after(4);
    world.send(PlayEvent::Next);
    assert_eq!((world.solved(), world.collection().view.played), (vec![(1, 3), (3, 4)], Some(3)));
    assert!(world.toast().contains("last") && world.model.play().is_none());
    world.send(Event::Back);
    assert_eq!(world.toast(), "");
}

#[test]
fn filters_keep_the_numbers() {
    let mut world = World::with_file(&lines([easy(), givens(1), Grid::EMPTY, easy(), givens(2)]));
    world.play_number(1);
    world.solve_after(3);
    world.send(Event::Back);
    assert_eq!(world.filter(None, true), [2, 5]);
    assert_eq!(world.filter(Some(Only::Level(Level::Normal)), false), [2, 5]);
    assert_eq!(world.filter(Some(Only::Level(Level::Easy)), false), [1, 4]);
    assert_eq!(world.filter(Some(Only::Level(Level::Easy)), true), [0; 0]);
    assert_eq!(world.filter(None, false), [1, 2, 3, 4, 5]);
}

#[test]
fn a_long_one_reopens_where_it_was_left_and_draws_only_the_rows_in_view() {
    let pair = [easy(), givens(1)];
    let mut world = World::with_file(&lines((0..2400).map(|index| pair[index % 2])));
    world.filter(Some(Only::Level(Level::Normal)), false);
    for first in [300, 900, 748] {
        world.post(CollectionEvent::Scrolled { first, count: 8 });
    }
    world.send(HIDDEN);
    let mut world = world.relaunch();
    assert!(world.model.collections.list.is_none(), "start-up reads no collection");
    world.reopen();
    let open = world.collection();
    assert_eq!((open.top(), open.view.top), (748, 1498));
    assert!((8..30).contains(&open.shown().count()));
    let is_read = |row: ShownItem| matches!(row.item, Some(Some(CollectionItem::Puzzle(it))) if it.givens == pair[1]);
    assert!(open.shown().all(is_read));
    world.send(CollectionEvent::GoTo(2001));
    assert_eq!(world.collection().top(), 1000);
}

#[test]
fn what_is_printed_is_the_puzzles_that_pass_the_filter() {
    let mut world = World::with_file(&format!(
        "{}{} # Two\n{}",
        lines([easy()]),
        givens(1),
        lines([givens(2), givens(3)])
    ));
    world.filter(Some(Only::Level(Level::Normal)), false);
    world.send(CollectionEvent::Print);
    let pages = world.printed();
    let words = pages[0].split_whitespace().filter(|word| word.len() > 1);
    assert_eq!(
        Vec::from_iter(words),
        ["Book", "Two", "Normal", "Normal", "Normal", "Ahop", "Sudoku"]
    );
    let Printable::Collection { excerpt, .. } = &world.print_screen().what else { panic!() };
    let puzzles = excerpt.puzzles.iter().map(|it| (it.number, it.problem.givens));
    assert_eq!(Vec::from_iter(puzzles), [(2, givens(1)), (3, givens(2)), (4, givens(3))]);
}

#[test]
fn removing_keeps_the_games_and_the_file_finds_them_again() {
    let text = lines([easy(), givens(1)]);
    let mut world = World::with_file(&text);
    world.play_number(1);
    world.solve_after(6);
    world.send(PlayEvent::Next);
    world.write(world.answers()[0]);
    let game = world.game().id;
    world.send(Event::Back);
    world.send(CollectionEvent::Remove);
    assert!(matches!(world.model.screen(), Some(Screen::Import(_))));
    assert_eq!((world.file_names(), world.unfinished()), (vec![], vec![game]));
    world.open_file("Again.txt", &text);
    assert_eq!(world.collection().contents.collection.time(1), Some(PlayTime::from_seconds(6)));
    world.play_number(2);
    assert_eq!(world.game().id, game);
}

#[test]
fn an_older_export_undoes_no_rename_and_brings_back_what_was_removed() {
    let mut world = World::with_file(&lines([easy(), givens(1)]));
    world.send(CollectionEvent::Rename("Old".into()));
    let export = world.export();
    world.send(CollectionEvent::Rename("  New\tname ".into()));
    world.play_number(1);
    world.solve_after(6);
    world.restore(export.clone());
    assert_eq!(world.file_names(), ["New name"]);
    world.reopen();
    world.send(CollectionEvent::Remove);
    world.restore(export);
    assert!(world.toast().contains("Collections added: 1"));
    assert_eq!(world.file_names(), ["Old"]);
    world.reopen();
    assert_eq!(world.solved(), [(1, 6)]);
    world.send(CollectionEvent::Rename(" ".into()));
    assert_eq!(world.file_names(), ["Book"]);
}

#[test]
fn two_windows_add_up_their_results_and_one_hears_that_the_other_removed_it() {
    let mut first = World::with_file(&lines([easy(), givens(1)]));
    let mut second = first.second_window();
    second.reopen();
    first.play_number(1);
    second.play_number(2);
    for world in [&mut second, &mut first] {
        world.solve_after(5);
        world.send(Event::Back);
    }
    assert_eq!(first.solved(), [(1, 5), (2, 5)]);
    first.send(CollectionEvent::Remove);
    second.send(CollectionEvent::Scrolled { first: 0, count: 1 });
    [HIDDEN, SHOWN].into_iter().for_each(|event| second.send(event));
    assert!(second.toast().contains("removed"));
    assert!(matches!(second.model.screen(), Some(Screen::Import(_))));
    assert!(second.file_names().is_empty());
}

#[test]
fn leaving_before_storage_answers_opens_nothing() {
    let mut world = World::with_file(&lines([easy(), givens(1)]));
    let collection = world.collection().id();
    world.post(CollectionEvent::Play(ItemId { collection, number: 1 }));
    world.send(Event::Back);
    world.post(CollectionEvent::Open(collection));
    world.send(Event::Back);
    assert!(world.model.screen().is_none() && world.unfinished().is_empty());
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_that_does_not_fit_is_told_and_can_still_be_played() {
    let mut world = World::new();
    std::os::unix::fs::symlink("/dev/full", world.folder().join("writing.tmp")).unwrap();
    world.open_file("Book.sdm", &lines([easy(), givens(1)]));
    let Some(Screen::Import(import)) = world.model.screen() else { panic!("not listed") };
    assert!(import.can_keep() && world.toast().contains("could not be stored"));
    assert!(!world.model.context.is_transferring());
}

#[test]
fn a_puzzle_that_was_only_looked_at_is_not_begun() {
    let mut world = World::with_file(&lines([easy(), givens(1)]));
    world.play_number(1);
    world.solve_after(3);
    world.send(PlayEvent::Next);
    world.send(Event::Back);
    assert_eq!(world.begun(2, givens(1)), None);
}

#[test]
fn a_challenge_and_a_row_on_one_puzzle_are_one_game_whichever_came_first() {
    let rival = PlayTime::from_seconds(99).score(false);
    let link = write_link(None, &Entry::challenge(&daily(9), rival));
    for is_row_first in [false, true] {
        let mut world = World::with_file(&lines([easy(), givens(9)]));
        if is_row_first {
            world.play_number(2);
        }
        world.receive(&link);
        world.write(world.answers()[0]);
        let game = world.game().id;
        world.reopen();
        assert_eq!(world.begun(2, givens(9)), Some(game));
        world.play_number(2);
        let mut world = world.relaunch_into_game();
        world.solve_after(7);
        assert_eq!((world.game().id, world.game().rival()), (game, Some(rival)));
        world.reopen();
        assert_eq!((world.solved(), world.unfinished()), (vec![(2, 7)], vec![]));
    }
}

#[test]
fn printing_part_of_a_long_list_says_which_part() {
    let mut world = World::with_file(&lines([easy(); 1010].into_iter().chain([givens(1)])));
    let parts = [(1, Some((1, 1000))), (1005, Some((1005, 1011)))];
    for (top, part) in parts {
        world.send(CollectionEvent::GoTo(top));
        world.send(CollectionEvent::Print);
        assert_eq!(world.print_screen().part(), part);
        world.send(Event::Back);
    }
    world.filter(Some(Only::Level(Level::Normal)), false);
    world.send(CollectionEvent::Print);
    assert_eq!((world.print_screen().count(), world.print_screen().part()), (1, None));
}

#[test]
fn the_print_screen_warns_of_a_title_in_chinese_characters() {
    for (title, is_warned) in [("주말 なぞ", false), ("數獨", true)] {
        let mut world = World::with_file(&format!("{}\n{} # {title}", easy(), givens(1)));
        world.send(CollectionEvent::Print);
        assert_eq!(world.print_screen().may_omit_title(), is_warned);
        assert_eq!(world.printed()[0].contains(title), !is_warned);
    }
}
