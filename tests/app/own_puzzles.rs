//! Pasted and linked puzzles.

use crate::app::*;
use ahop::engine::{Grid, Level, Puzzle, Rules, Technique, daily};
use ahop::formats::{Cause, MAX_FILE_BYTES, write_position};
use ahop::jobs::Listing;
use ahop::saves::CollectionItem;
use ahop::text::Language;

use crate::world::{World, other_than};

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

/// A position with one digit written, as a friend would send it.
fn position(is_right: bool) -> String {
    let puzzle = daily(6);
    let cell = (Rules::classic().cells() - puzzle.givens().filled()).first().unwrap();
    let mut placed = Grid::EMPTY;
    placed[cell] = puzzle.solution()[cell].map(|it| if is_right { it } else { other_than(it) });
    write_position(puzzle.givens(), &placed, &[])
}

pub fn open(text: impl Into<Vec<u8>>, world: &mut World) {
    world.send(Tab::Play);
    paste(world, text);
    accept_preview(world);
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
    assert_eq!(world.game().level(), Level::Normal);
    world.solve_after(30);
    assert_eq!(world.relaunch().model.context.saves.records.best(Level::Normal), None);
}

#[test]
fn digits_that_came_with_a_position_do_not_count_as_spotted() {
    let puzzle = daily(5);
    let mut blanks = (Rules::classic().cells() - puzzle.givens().filled()).iter();
    blanks.next();
    let mut placed = Grid::EMPTY;
    blanks.for_each(|cell| placed[cell] = puzzle.solution()[cell]);
    let mut world = World::new();
    paste(&mut world, write_position(puzzle.givens(), &placed, &[]));
    accept_preview(&mut world);
    world.solve_after(9);
    let spotted = [Technique::NakedSingle, Technique::HiddenSingle]
        .map(|technique| world.saves().progress.spotting_time(technique).map(|t| t.seconds()));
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
    let mut world = World::new();
    world.follow_link(givens(2));
    world.write(world.answers()[0]);
    world.follow_link(givens(2));
    assert_eq!(world.game().log.len(), 1);
    assert_eq!(world.saves().games, []);
}

#[test]
fn a_full_grid_starts_no_game() {
    let full =
        Puzzle::new(Rules::classic(), daily(4).solution().to_string().parse::<Grid>().unwrap())
            .unwrap();
    let mut world = World::new();
    world.send(StartEvent::Begin(
        Box::new((full, Default::default())),
        ahop::game::Origin::Replay.into(),
    ));
    assert!(world.model.screen().is_none() && world.toast().contains("already full"));
}

#[test]
fn a_position_opened_twice_and_its_bare_puzzle_are_one_game() {
    let mut world = World::new();
    open(position(true), &mut world);
    let (id, board) = (world.game().id, world.board().clone());
    open(format!("{} thanks", position(true).trim_end()), &mut world);
    assert_eq!((world.game().id, world.board(), world.unfinished()), (id, &board, vec![]));
    open(givens(6).to_string(), &mut world);
    assert_eq!((world.game().id, world.unfinished()), (id, vec![]));
}

#[test]
fn the_senders_digits_are_not_the_players_in_undo_check_or_review() {
    let mut world = World::new();
    open(position(false), &mut world);
    assert!(!world.play().game.can_undo());
    world.ask(Help::Check);
    let HintTopic::Mistake(mistake) = &world.card().topic else { panic!("no mistake was found") };
    assert_eq!(mistake.go_back, None);
    world.send(HintEvent::RemoveWrong);
    world.solve_after(5);
    assert_eq!(world.result().review.as_ref().unwrap().slips, []);
}

#[test]
fn a_position_opens_as_it_was_sent_even_if_its_game_has_gone_further() {
    let mut world = World::new();
    world.receive(&position(true));
    let (id, sent) = (world.game().id, world.board().clone());
    world.write(world.answers()[0]);
    let further = world.share(SharingEvent::SendPosition);
    world.receive(&position(true));
    assert_eq!((world.board(), world.unfinished()), (&sent, vec![id]));
    world.receive(&further);
    assert_eq!(world.game().id, id);
}

#[test]
fn an_export_is_offered_for_restoring_however_it_arrives() {
    let mut old = World::playing(Level::Easy);
    old.solve_after(40);
    let mut export = old.export();
    let text = String::from_utf8(export.clone()).unwrap();
    export.resize(MAX_FILE_BYTES + 1, b' ');
    let arrivals: [Event; 3] = [
        ImportEvent::Opened("ahop.json".into(), export).into(),
        ImportEvent::Pasted(Some(text.clone())).into(),
        Event::System(SystemEvent::Link(text)),
    ];
    for arrival in arrivals {
        let mut world = World::new();
        world.send(LibraryEvent::Import);
        world.send(arrival);
        let Some(Dialog::Restore(export)) = world.model.context.dialog.clone() else { panic!() };
        assert_eq!(world.best(Level::Easy), None);
        world.send(LibraryEvent::Restore(export));
        assert_eq!((world.best(Level::Easy), &world.model.context.dialog), (Some(40), &None));
        assert_eq!(world.model.collections.list.as_ref().unwrap().files, []);
    }
}

#[test]
fn a_files_own_name_is_its_collections_and_no_rows() {
    let file = format!("#DWinter\n{}\n{} # Own", givens(1), givens(2));
    let mut world = World::new();
    paste(&mut world, file.clone());
    assert_eq!(listing(&world).rows[0].as_ref().unwrap().entry.title, None);
    world.send(ImportEvent::Opened("download.sdm".into(), file.into()));
    let open = world.model.collections.open.as_ref().unwrap();
    let titles = open.shown().map(|row| match row.item {
        Some(Some(CollectionItem::Puzzle(puzzle))) => puzzle.title.as_deref(),
        other => panic!("{other:?}"),
    });
    assert_eq!(
        (open.name(Language::English), Vec::from_iter(titles)),
        ("Winter".into(), vec![None, Some("Own")])
    );
}

#[test]
fn titles_that_are_not_utf8_are_told_of_however_they_arrive() {
    let one = [givens(1).to_string().as_bytes(), b" # Caf\xe9\n"].concat();
    for file in [one.clone(), [&one, givens(2).to_string().as_bytes()].concat()] {
        let arrivals: [Event; 3] = [
            Event::System(SystemEvent::Link(String::from_utf8_lossy(&file).into())),
            ImportEvent::Read(Ok(file.clone())).into(),
            ImportEvent::Opened("old.txt".into(), file).into(),
        ];
        for arrival in arrivals {
            let mut world = World::new();
            world.send(LibraryEvent::Import);
            world.send(arrival.clone());
            assert!(world.toast().contains("UTF-8"), "{arrival:?}");
        }
    }
}
