//! From a picture to a game.

#[expect(dead_code, reason = "the scanner's own tests use the rest")]
#[path = "../scan/drawing.rs"]
mod drawing;

use std::io::Cursor;

use crate::app::*;
use ahop::engine::{Cell, CellSet, DigitSet, Grid, Level, Rules, daily};
use ahop::game::NoteKind;
use ahop::jobs::{AnyOutput, Scanned};
use ahop::saves::Draft;
use ahop::scan::ScanError;
use drawing::{BLACK, BLUE, Face, Sheet, WHITE, part_played, puzzle};
use image::{ImageFormat, imageops};

use crate::world::{FIVE, World, other_than};

const PICK: ScanEvent = ScanEvent::Pick(PictureSource::Gallery);

fn stage(world: &World) -> ScanStage<'_> {
    let Some(Screen::Scanner(scanner)) = world.model.screen() else { panic!("no scanner") };
    scanner.stage(&world.model.context)
}

fn check(world: &World) -> &ScanCheck {
    let ScanStage::Checking(check) = stage(world) else { panic!("{:?}", stage(world)) };
    check
}

fn corners(world: &World) -> &CornerPicker {
    let ScanStage::Corners(corners) = stage(world) else { panic!("{:?}", stage(world)) };
    corners
}

fn typing(world: &World) -> Typing {
    check(world).editor.typing
}

fn file_of(sheet: &Sheet) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    sheet.0.write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner()
}

fn shared(file: Vec<u8>) -> Event {
    Event::System(SystemEvent::Picture(Ok(file)))
}

/// A day's board, read with no doubt. Each piece is its square's number.
fn clean_scan() -> Scanned {
    scan_of(*daily(3).givens())
}

fn scan_of(givens: Grid) -> Scanned {
    let pieces = (0..81).map(|index| index.to_string()).collect();
    let (unsure, notes, outline) = Default::default();
    Scanned { givens, digits: givens, unsure, notes, pieces, outline }
}

/// Shares a picture, and answers for the scanner, so that a test chooses what is in doubt.
fn read_as(world: &mut World, scanned: Scanned) {
    world.post(shared(Vec::new()));
    let (ticket, _) = world.jobs.pop().unwrap();
    world.send(Event::JobDone(ticket, Some(AnyOutput::ScanPicture(Box::new(Ok(scanned))))));
}

fn checking(scanned: Scanned) -> World {
    let mut world = World::new();
    read_as(&mut world, scanned);
    world
}

/// The givens of each scan that is left after a restart.
fn saved(world: World) -> Vec<Grid> {
    world.relaunch().saves().scanned_puzzle.iter().map(|scan: &Draft| scan.givens).collect()
}

fn first<const N: usize>(cells: CellSet) -> [Cell; N] {
    let mut cells = cells.iter();
    [(); N].map(|()| cells.next().unwrap())
}

#[test]
fn a_sideways_picture_of_a_half_done_puzzle_leads_to_a_hint() {
    let (givens, solution) = puzzle(1);
    let digits = part_played(&givens, &solution);
    let mut sheet = Sheet::printed(&givens);
    sheet.digits(&digits, Rules::classic().cells() - givens.filled(), Face::Regular, BLUE);
    let mut world = World::new();
    world.send(PICK);
    assert_eq!(world.outside, [Effect::PickPicture(PictureSource::Gallery)]);
    world.send(ScanEvent::Picked(Ok(Some(file_of(&Sheet(imageops::rotate90(&sheet.0)))))));
    assert!(check(&world).piece().unwrap().starts_with("data:image/jpeg;base64,/9j/"));

    world.send(EditorEvent::Start(Opening::Hint));
    assert_eq!((*world.game().puzzle.givens(), world.grid()), (givens, digits));
    assert!(world.play().hint.is_some());
    world.send(Event::Back);
    assert!(world.model.screen().is_none(), "the picture has gone");
}

#[test]
fn the_unsure_squares_are_walked_each_beside_its_piece() {
    let mut scanned = clean_scan();
    let [right, misread, last] = first(scanned.givens.filled());
    let truth = scanned.givens[misread].unwrap();
    scanned.givens[misread] = Some(other_than(truth));
    scanned.unsure = [right, misread, last].into_iter().collect();
    let mut world = checking(scanned);
    let shown =
        |world: &World| check(world).piece().unwrap().parse().map(Cell::from_index).unwrap();

    assert_eq!(shown(&world), right);
    world.send(ScanEvent::Confirm);
    assert_eq!(shown(&world), misread);
    world.send(ScanEvent::ShowKeys(Some(CheckKeys::Digit)));
    world.send(Input::Pad(truth));
    assert_eq!((shown(&world), check(&world).keys), (last, None));
    world.send(ScanEvent::Confirm);
    assert_eq!(check(&world).marked(), CellSet::EMPTY);
    assert_eq!(check(&world).editor.status, Status::Ready(daily(3), Level::Normal));

    world.send(EditorEvent::Undo);
    assert_eq!((shown(&world), check(&world).marked()), (last, CellSet::of(last)));
}

#[test]
fn a_sure_square_can_be_moved_between_given_and_mine_changed_or_emptied() {
    let mut scanned = clean_scan();
    let [slip, missed] = first(Rules::classic().cells() - scanned.givens.filled());
    let wrong = other_than(daily(3).solution()[slip].unwrap());
    scanned.givens[slip] = Some(wrong);
    let mut world = checking(scanned);
    assert!(check(&world).marked().contains(slip), "no solution, so the suspects are marked");

    world.tap(slip);
    world.send(EditorEvent::SwitchLayer);
    assert_eq!(check(&world).editor.playable(), Some(&daily(3)));
    world.write((missed, FIVE));
    assert_eq!((typing(&world).cursor, typing(&world).typed.own[missed]), (missed, Some(FIVE)));
    world.send(Input::Erase);
    world.send(EditorEvent::Start(Opening::Play));
    assert_eq!((world.grid()[slip], world.grid()[missed]), (Some(wrong), None));
    assert_eq!((world.game().puzzle.clone(), &world.play().hint), (daily(3), &None));
}

#[test]
fn notes_are_carried_into_the_game_unless_their_square_gets_a_digit() {
    let mut scanned = clean_scan();
    let [kept, filled] = first(Rules::classic().cells() - scanned.givens.filled());
    let notes = DigitSet::of(FIVE) | DigitSet::of(other_than(FIVE));
    scanned.notes = vec![(kept, notes), (filled, notes)];
    let mut world = checking(scanned);
    world.pencil((filled, FIVE));
    world.send(EditorEvent::Start(Opening::Play));
    let noted = |cell: Cell| world.board()[cell].notes(NoteKind::Keypad);
    assert_eq!((noted(kept), noted(filled)), (notes, DigitSet::EMPTY));
}

#[test]
fn a_scan_leaves_a_half_typed_puzzle_alone() {
    let mut world = World::new();
    world.send(LibraryEvent::Type);
    world.send(Input::Pad(FIVE));
    let typed = world.saves().typed_puzzle.clone();
    read_as(&mut world, clean_scan());
    world.pencil((first::<1>(Rules::classic().cells() - daily(3).givens().filled())[0], FIVE));
    world.send(EditorEvent::Start(Opening::Play));
    assert_eq!(world.game().puzzle, daily(3));
    assert_eq!(world.relaunch().saves().typed_puzzle, typed);
}

#[test]
fn a_picture_that_arrives_during_a_game_leaves_that_game_whole() {
    let mut world = World::playing(Level::Easy);
    world.write(world.answers()[0]);
    let (id, grid) = (world.game().id, world.grid());
    read_as(&mut world, clean_scan());
    world.send(Event::Back);
    assert!(world.play().game.is_running());

    read_as(&mut world, clean_scan());
    world.send(EditorEvent::Start(Opening::Hint));
    assert_eq!((world.game().puzzle.clone(), world.unfinished()), (daily(3), vec![id]));
    assert!(world.play().hint.is_some());
    world.send(StartEvent::Resume(id));
    assert_eq!(world.grid(), grid);
}

#[test]
fn corners_find_a_grid_that_the_search_does_not() {
    let (givens, _) = puzzle(43);
    let mut sheet = Sheet::new(WHITE);
    sheet.digits(&givens, Rules::classic().cells(), Face::Regular, BLACK);
    let mut world = World::new();
    world.send(shared(file_of(&sheet)));
    assert_eq!(corners(&world).preview.size, [600, 600]);

    world.send(ScanEvent::MoveCorners([[0, 0], [100, 0], [100, 100], [0, 100]]));
    world.send(ScanEvent::ReadCorners);
    assert!(corners(&world).is_refused);
    let outline = drawing::corners().map(|corner| corner.map(|n| (n / 0.6) as u16));
    world.send(ScanEvent::MoveCorners(outline));
    world.send(ScanEvent::ReadCorners);
    assert_eq!(typing(&world).typed.givens, givens);
    assert_eq!(saved(world), [givens]);
}

#[test]
fn back_closes_the_corners_and_the_keys_before_the_check() {
    let mut world = World::new();
    world.send(shared(file_of(&Sheet::printed(&puzzle(2).0))));
    world.send(Input::Erase);
    let corrected = typing(&world);
    world.send(ScanEvent::ShowKeys(Some(CheckKeys::Digit)));
    world.send(ScanEvent::ShowCorners);
    let [across, down] = corners(&world).outline[2];
    assert!(across.abs_diff(860) < 10 && down.abs_diff(860) < 10, "they start on the grid");
    (0..2).for_each(|_| world.send(Event::Back));
    assert_eq!((typing(&world), check(&world).keys), (corrected, None));
    world.send(Event::Back);
    assert!(world.model.screen().is_none() && world.toast().contains("scan is kept"));
}

#[test]
fn a_bad_file_is_told_and_takes_nothing_away() {
    let whole = file_of(&Sheet::printed(&Grid::EMPTY));
    let files = [
        (Ok(whole[..whole.len() / 2].to_vec()), "damaged"),
        (Ok(b"52.1.6..9".to_vec()), "not a JPEG"),
        (Err(FileError::TooLarge), "over 64 MB"),
        (Err(FileError::Picture(ScanError::TooManyPixels)), "too many pixels"),
    ];
    let mut world = World::new();
    for (file, words) in files {
        world.send(ScanEvent::Read(file.clone()));
        let ScanStage::Choosing(Some(fault)) = stage(&world) else { panic!("{words}") };
        assert!(Scanner::explain(fault, &world.model.context).contains(words));

        read_as(&mut world, clean_scan());
        world.send(ScanEvent::Read(file));
        assert!(world.toast().contains(words) && check(&world).editor.playable().is_some());
        world.send(Event::Back);
    }
}

#[test]
fn cancelling_returns_to_where_the_player_was_and_drops_a_late_picture() {
    let file = file_of(&Sheet::printed(&puzzle(2).0));
    let picked = ScanEvent::Picked(Ok(Some(file)));
    let flows = [
        vec![ScanEvent::Picked(Ok(None))],
        vec![ScanEvent::Cancel, picked.clone()],
        vec![picked, ScanEvent::Cancel],
    ];
    for events in flows {
        let mut world = World::new();
        world.send(LibraryEvent::Import);
        [PICK, PICK].into_iter().for_each(|double_tap| world.post(double_tap));
        assert!(matches!(stage(&world), ScanStage::Waiting) && world.outside.len() == 1);
        events.into_iter().for_each(|event| world.post(event));
        world.settle();
        assert!(matches!(world.model.screen(), Some(Screen::Import(_))));
    }
}

/// A scan with a note and two unsure squares, of which the player has corrected the first.
fn corrected() -> World {
    let mut scanned = clean_scan();
    let [written, unsure, noted] = first(Rules::classic().cells() - scanned.givens.filled());
    scanned.unsure = [written, unsure].into_iter().collect();
    scanned.notes = vec![(noted, DigitSet::of(FIVE))];
    let mut world = checking(scanned);
    world.send(Input::Hold(FIVE));
    world
}

#[test]
fn corrections_outlast_back_a_link_and_a_restart_without_the_picture_until_they_are_played() {
    let link = Event::System(SystemEvent::Link(daily(1).givens().to_string()));
    for leaving in [Event::Back, link, Event::Tick] {
        let mut world = corrected();
        let (before, notes) = (typing(&world), check(&world).editor.notes());
        world.send(leaving);
        // The next launch must not repeat this one's seed.
        world.wait(1);
        let mut world = world.relaunch();
        world.send(ScanEvent::Resume(Box::new(world.saves().scanned_puzzle.latest().clone())));
        assert_eq!((typing(&world), check(&world).editor.notes()), (before, notes));
        assert_eq!(check(&world).piece(), None);
        world.send(EditorEvent::Start(Opening::Play));
        assert_eq!((world.grid(), world.toast()), (before.typed.grid(), ""));
        assert_eq!(world.relaunch().saves().scanned_puzzle, Default::default());
    }
}

#[test]
fn a_second_picture_asks_before_it_replaces_a_corrected_scan() {
    let other = scan_of(*daily(5).givens());
    let mut world = corrected();
    let before = typing(&world);
    read_as(&mut world, other.clone());
    world.send(Event::Back);
    assert_eq!(typing(&world), before);

    let mut world = world.relaunch();
    read_as(&mut world, other.clone());
    let Some(Dialog::DiscardScan(then)) = world.model.context.dialog.clone() else { panic!() };
    (0..2).for_each(|_| world.send(ScanEvent::Discard(then.clone())));
    assert_eq!(typing(&world).typed.givens, other.givens);
    assert_eq!(saved(world), [other.givens]);
}

#[test]
fn a_saved_scan_follows_undo_and_can_be_discarded() {
    let mut world = corrected();
    world.send(EditorEvent::Undo);
    assert_eq!(world.saves().scanned_puzzle.latest().unsure.len(), 2);
    world.send(Dialog::DiscardScan(None));
    world.send(ScanEvent::Discard(None));
    assert!(world.model.screen().is_none());
    assert_eq!(world.relaunch().saves().scanned_puzzle, Default::default());
}

#[test]
fn a_scan_is_kept_from_the_start_and_replaced_only_if_the_player_agrees() {
    let mut world = checking(clean_scan());
    world.send(Event::Back);
    assert!(world.toast().contains("scan is kept"));
    read_as(&mut world, scan_of(*daily(5).givens()));
    assert!(matches!(world.model.context.dialog, Some(Dialog::DiscardScan(Some(_)))));
    world.send(Event::Back);
    read_as(&mut world, clean_scan());
    assert_eq!(world.model.context.dialog, None, "the same reading loses nothing");
    read_as(&mut world, Scanned { digits: *daily(5).solution(), ..scan_of(*daily(5).givens()) });
    assert_eq!(typing(&world).typed.givens, *daily(5).givens(), "a solved one takes no place");
    assert_eq!(saved(world), [*daily(3).givens()]);
}

#[test]
fn a_picture_with_no_sudoku_leaves_the_last_scan_and_its_picture() {
    let mut world = checking(clean_scan());
    let before = typing(&world);
    world.send(shared(file_of(&Sheet::new(WHITE))));
    assert!(!corners(&world).has_grid);
    world.send(Event::Back);
    assert_eq!((typing(&world), check(&world).piece().is_some()), (before, true));
    assert_eq!(saved(world), [before.typed.givens]);
}

#[test]
fn reading_the_corners_again_asks_only_if_there_are_corrections_to_lose() {
    for is_corrected in [false, true] {
        let mut world = World::new();
        world.send(shared(file_of(&Sheet::printed(&puzzle(2).0))));
        if is_corrected {
            world.send(Input::Erase);
        }
        world.send(ScanEvent::ShowCorners);
        world.post(ScanEvent::ReadCorners);
        let (ticket, _) = world.jobs.pop().unwrap();
        world
            .send(Event::JobDone(ticket, Some(AnyOutput::ScanPicture(Box::new(Ok(clean_scan()))))));
        assert_eq!(world.model.context.dialog.is_some(), is_corrected);
        assert_eq!(saved(world) == [*daily(3).givens()], !is_corrected);
    }
}

#[test]
fn two_windows_each_keep_their_scan() {
    let mut first = World::new();
    let mut second = first.second_window();
    read_as(&mut first, clean_scan());
    read_as(&mut second, scan_of(*daily(5).givens()));
    assert_eq!(saved(first), [*daily(5).givens(), *daily(3).givens()]);
}

#[test]
fn a_missed_given_is_mended_as_a_given_even_if_the_puzzle_can_do_without_it() {
    let solution = *daily(3).solution();
    let [own, missed] = first(Rules::classic().cells());
    let turned = |cell: Cell| Cell::from_index(80 - cell.index());
    let printed =
        Grid::from_fn(|cell| solution[cell].filter(|_| cell != own && cell != turned(own)));
    let read = Grid::from_fn(|cell| printed[cell].filter(|_| cell != missed));
    let half_done = Grid::from_fn(|cell| if cell == own { solution[own] } else { read[cell] });
    for digits in [read, half_done] {
        let mut world = checking(Scanned { digits, ..scan_of(read) });
        world.write((missed, solution[missed].unwrap()));
        assert_eq!(typing(&world).typed.givens, printed);
    }
}

#[test]
fn wrong_notes_are_removed_one_by_one_or_all_at_once_and_undo_brings_them_back() {
    let [one, other] = first(Rules::classic().cells() - daily(3).givens().filled());
    let notes = DigitSet::of(FIVE) | DigitSet::of(other_than(FIVE));
    let mut world = checking(Scanned { notes: vec![(one, notes), (other, notes)], ..clean_scan() });
    world.send(ScanEvent::ShowKeys(Some(CheckKeys::Notes)));
    world.write((one, other_than(FIVE)));
    world.tap(other);
    world.send(Input::Erase);
    assert_eq!(world.saves().scanned_puzzle.latest().notes, [(one, DigitSet::of(FIVE))]);
    world.send(EditorEvent::Undo);
    assert_eq!(check(&world).editor.notes(), [(one, DigitSet::of(FIVE)), (other, notes)]);
}
