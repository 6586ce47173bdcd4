use ahop::app::*;
use ahop::engine::{Cell, Digit, Grid, Level, Technique, daily};
use ahop::formats::{Cause, MAX_FILE_BYTES, write_position};
use ahop::jobs::Listing;

use crate::world::World;

fn givens(day: i32) -> Grid {
    *daily(day).givens()
}

fn paste(world: &mut World, text: impl Into<Vec<u8>>) {
    world.send(LibraryEvent::Import);
    world.send(ImportEvent::Read(Ok(text.into())));
}

fn listing(world: &World) -> &Listing {
    let Some(Screen::Import(import)) = world.model.screen() else { panic!("nothing is listed") };
    import.listing.as_ref().unwrap()
}

fn accept_preview(world: &mut World) {
    let Some(Dialog::Preview(listed, needs)) = world.model.context.dialog.clone() else { panic!() };
    world.send(LibraryEvent::Play(listed.clone(), Box::new((listed.puzzle, needs))));
}

#[test]
fn an_import_plays_like_any_other_but_sets_no_record() {
    let mut world = World::new();
    paste(&mut world, givens(1).to_string());
    accept_preview(&mut world);
    assert_eq!(world.play().game.transcript().level(), Level::Normal);
    world.solve_after(30);
    assert_eq!(world.relaunch().model.context.saves.records.best(Level::Normal), None);
}

#[test]
fn a_shared_position_comes_back_as_it_was() {
    let mut world = World::playing(Level::Hard);
    world.write(world.answers()[0]);
    let (cell, digit) = world.answers()[3];
    world.tap(cell);
    world.post(Input::Pencil(digit));
    let board = world.play().game.board().clone();
    world.send(PlayEvent::SharePosition);
    let Some(Effect::Share(text)) = world.outside.pop() else { panic!("nothing was shared") };

    let mut friend = World::new();
    paste(&mut friend, text);
    accept_preview(&mut friend);
    assert_eq!(friend.play().game.board(), &board);
}

#[test]
fn digits_that_came_with_a_position_do_not_count_as_spotted() {
    let puzzle = daily(5);
    let mut blanks = (!puzzle.givens().filled()).iter();
    blanks.next();
    let mut placed = Grid::EMPTY;
    blanks.for_each(|cell| placed[cell] = puzzle.solution()[cell]);
    let mut world = World::new();
    paste(&mut world, write_position(puzzle.givens(), &placed, &[]));
    accept_preview(&mut world);
    world.solve_after(9);
    let spotted = [Technique::NakedSingle, Technique::HiddenSingle].map(|technique| {
        world.model.context.saves.progress.spotting_time(technique).map(|t| t.seconds())
    });
    assert_eq!(spotted, [Some(9), None]);
}

#[test]
fn a_long_file_is_listed_a_page_at_a_time_with_its_faults_in_place() {
    let mut lines: Vec<_> = (0..30).map(|day| givens(day).to_string()).collect();
    lines[26].pop();
    let mut world = World::new();
    paste(&mut world, lines.join("\n"));
    assert_eq!((listing(&world).total, listing(&world).rows.len()), (30, Listing::PAGE_SIZE));
    world.send(ImportEvent::Turn(1));
    assert_eq!(listing(&world).rows[0].as_ref().unwrap().entry.givens, givens(25));
    assert_eq!(listing(&world).rows[1], Err(Cause::CellCount(80).at(27)));
}

#[test]
fn too_much_text_is_refused_unread() {
    let mut world = World::new();
    world.send(LibraryEvent::Import);
    world.post(ImportEvent::Read(Ok(vec![b'.'; MAX_FILE_BYTES + 1])));
    assert_eq!(listing(&world).rows, [Err(Cause::FileTooLarge.into())]);
    assert!(world.jobs.is_empty());
}

#[test]
fn following_a_link_twice_goes_on_with_one_game() {
    let link = Event::System(SystemEvent::Link(format!("#p={}", givens(2))));
    let mut world = World::new();
    world.send(link.clone());
    world.write(world.answers()[0]);
    world.send(link);
    assert_eq!(world.play().game.transcript().log.len(), 1);
    assert_eq!(world.model.context.saves.games, []);
}

#[test]
fn a_puzzle_is_typed_in_reading_order_and_outlasts_a_stray_back() {
    let mut world = World::new();
    world.send(LibraryEvent::Type);
    for cell in Cell::all() {
        world.post(Input::Type(Digit::from_index(0)));
        world.post(Input::Backspace);
        world.post(givens(3)[cell].map_or(Input::Erase, Input::Pad));
    }
    world.send(Event::Back);
    world.send(LibraryEvent::Type);
    let Some(Screen::Editor(editor)) = world.model.screen() else { panic!("no editor is open") };
    world.send(LibraryEvent::Preview(Box::new(editor.puzzle.clone().unwrap())));
    accept_preview(&mut world);
    assert_eq!(world.play().game.transcript().puzzle, daily(3));
}

#[test]
fn a_full_grid_starts_no_game() {
    let full = daily(4).solution().to_string().parse::<Grid>().unwrap().try_into().unwrap();
    let mut world = World::new();
    world.send(StartEvent::Begin(
        Box::new((full, Default::default())),
        ahop::game::Origin::Replay.into(),
    ));
    assert!(
        world.model.screen().is_none()
            && world.model.context.notices.toast.text.contains("already full")
    );
}

#[test]
fn an_export_restores_elsewhere_and_a_bad_file_is_named() {
    let mut world = World::playing(Level::Easy);
    world.solve_after(75);
    world.send(SettingsEvent::Export);
    let Some(Effect::SaveExport(_, export)) = world.outside.pop() else { panic!("no export") };

    let mut elsewhere = World::new();
    elsewhere.send(SettingsEvent::ExportPicked(Ok(b"shopping list".to_vec())));
    assert!(elsewhere.model.context.notices.toast.text.contains("not an Ahop export"));
    elsewhere.send(SettingsEvent::ExportPicked(Ok(export)));
    assert_eq!(elsewhere.model.context.saves.records, world.model.context.saves.records);
}
