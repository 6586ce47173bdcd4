//! Every way in and out keeps a puzzle's rules.

use std::cell::Cell;

use crate::app::*;
use ahop::engine::{Kind, Level, Puzzle, Rng, Target, generate};
use ahop::formats::{Cause, write_json, write_sudokupad_link};
use ahop::game::{CollectionId, ItemId, Origin};
use ahop::jobs::{Job, ListPuzzles, PackFile, RatePuzzle, ReadShared};

use crate::world::World;

pub fn made(kind: Kind, seed: u64) -> Puzzle {
    generate(Target::Kind(kind, Level::Easy), &mut Rng::from_seed(seed), &|| false).unwrap()
}

fn every_other_kind() -> Vec<Puzzle> {
    Kind::ALL[1..].iter().map(|&kind| made(kind, 1)).collect()
}

fn json(puzzle: &Puzzle) -> String {
    write_json(&puzzle.problem().into())
}

fn file(puzzles: &[Puzzle]) -> ImportEvent {
    let lines = Vec::from_iter(puzzles.iter().map(json));
    ImportEvent::Opened("kinds.jsonl".into(), lines.join("\n").into())
}

impl World {
    fn close_rules(&mut self) {
        if self.model.context.dialog == Some(Dialog::Rules) {
            self.send(Event::Back);
        }
    }

    fn playing_sent(text: &str) -> Self {
        let mut world = Self::new();
        world.receive(text);
        world.close_rules();
        world
    }

    fn play_item(&mut self, collection: CollectionId, number: u32) {
        self.send(Tab::Play);
        self.send(LibraryEvent::Import);
        self.send(CollectionEvent::Open(collection));
        self.send(CollectionEvent::Play(ItemId { collection, number }));
        self.close_rules();
    }

    fn solved_numbers(&mut self, collection: CollectionId) -> Vec<u32> {
        self.send(Tab::Play);
        self.send(LibraryEvent::Import);
        let collection = self.model.collections.list.as_ref().unwrap().get(collection).unwrap();
        (1..=collection.items).filter(|&number| collection.time(number).is_some()).collect()
    }
}

#[test]
fn a_pasted_puzzle_is_previewed_and_played_by_its_own_rules() {
    for puzzle in every_other_kind() {
        let mut world = World::new();
        world.send(LibraryEvent::Import);
        world.send(ImportEvent::Pasted(Some(json(&puzzle))));
        let Some(Dialog::Preview(listed, needs)) = world.model.context.dialog.clone() else {
            panic!("no preview");
        };
        world.send(LibraryEvent::Play(listed.clone(), Box::new((listed.puzzle, needs))));
        assert_eq!(world.relaunch_into_game().game().puzzle, puzzle);
    }
}

#[test]
fn a_position_a_puzzle_and_a_challenge_reach_a_friend() {
    for puzzle in every_other_kind() {
        let mut world = World::playing_sent(&json(&puzzle));
        let answers = world.answers();
        world.write(answers[0]);
        world.pencil(answers[1]);
        for address in [None, "https://example.org/ahop/".parse().ok()] {
            world.model.set_address(address);
            let position = World::playing_sent(&world.share(SharingEvent::SendPosition));
            assert_eq!((&position.game().puzzle, position.board()), (&puzzle, world.board()));
        }
        for event in [SharingEvent::SendPuzzle, SharingEvent::SendToSudokuPad] {
            let friend = World::playing_sent(&world.share(event));
            assert_eq!((&friend.game().puzzle, &friend.grid()), (&puzzle, puzzle.givens()));
        }
        world.solve_after(90);
        let friend = World::playing_sent(&world.share(SharingEvent::challenge(world.game())));
        assert_eq!((&friend.game().puzzle, &friend.game().origin), (&puzzle, &Origin::Challenge));
    }
}

#[test]
fn open_in_sudokupad_gives_the_link_and_nothing_else() {
    let puzzle = made(Kind::Killer, 1);
    let mut world = World::playing_sent(&json(&puzzle));
    let link = write_sudokupad_link(&puzzle.problem().into());
    assert_eq!(world.share(SharingEvent::SendToSudokuPad), link);
    assert!(world.share(SharingEvent::SendPuzzle).contains("Killer · Easy"));
}

#[test]
fn a_collection_tells_its_puzzles_apart_through_a_restore() {
    let puzzles = [made(Kind::Killer, 1), made(Kind::Killer, 2), made(Kind::Six, 1)];
    let mut world = World::new();
    world.send(LibraryEvent::Import);
    world.send(file(&puzzles));
    let id = world.model.collections.open.as_ref().unwrap().id();
    world.receive(&json(&puzzles[1]));
    world.close_rules();
    world.solve_after(60);
    let mut restored = World::new();
    restored.restore(world.export());
    for mut world in [world.relaunch(), restored] {
        assert_eq!(world.solved_numbers(id), [2]);
        for (number, puzzle) in (1..).zip(&puzzles) {
            world.play_item(id, number);
            assert_eq!(world.game().puzzle, *puzzle);
        }
    }
}

#[test]
fn a_favourite_keeps_its_rules() {
    let mut world = World::new();
    for puzzle in every_other_kind() {
        world.receive(&json(&puzzle));
        let cx = &world.model.context;
        let favourite = world.model.collections.favourite(world.game(), cx.today(), cx);
        world.send(CollectionEvent::Keep(Box::new(favourite)));
    }
    let mut world = world.relaunch();
    for (number, puzzle) in (1..).zip(every_other_kind()) {
        world.play_item(CollectionId::FAVOURITES, number);
        assert_eq!(world.game().puzzle, puzzle);
    }
}

#[test]
fn a_printed_puzzles_code_opens_it() {
    for puzzle in every_other_kind() {
        let mut world = World::playing_sent(&json(&puzzle));
        world.model.set_address("https://example.org/ahop/".parse().ok());
        world.send(PlayEvent::Print);
        world.send(PrintEvent::Make);
        let Some(Effect::SavePdf(_, pdf)) = world.outside.pop() else { panic!("no PDF") };
        let pdf = String::from_utf8_lossy(&pdf);
        let link = pdf[pdf.find("#ahop=").unwrap()..].split(')').next().unwrap();
        assert_eq!(World::playing_sent(link).game().puzzle, puzzle);
    }
}

#[test]
fn new_puzzles_are_printed_in_the_chosen_kind_at_a_level_that_it_has() {
    let mut world = World::new();
    world.send(LibraryEvent::Print);
    world.choose(|it| *it = PrintChoices { answers: true, ..it.with_kind(Kind::Four) });
    assert_eq!(world.print_screen().choices.level, Level::Easy);
    let answers = world.printed().pop().unwrap();
    assert!(answers.matches('3').count() >= 16 && !answers.contains('5'), "{answers}");
}

#[test]
fn a_rule_that_is_not_played_leaves_the_player_where_they_were() {
    let mut world = World::playing(Level::Easy);
    let game = world.game().id;
    world.receive(&json(&made(Kind::Killer, 1)).replacen('{', r#"{"antiking":true,"#, 1));
    let refusal = Dialog::Unreadable(Cause::OtherRule("antiking".into()).into());
    assert_eq!((world.game().id, &world.model.context.dialog), (game, &Some(refusal)));
}

#[test]
fn checking_stops_once_it_is_cancelled() {
    let puzzle = made(Kind::Killer, 1);
    let text = format!("{0}\n{0}\n{0}", json(&puzzle));
    let asked = Cell::new(0);
    let on_second_asking = || asked.replace(asked.get() + 1) % 2 == 1;
    assert!(ListPuzzles(text.clone().into(), 0).run(&on_second_asking).is_none());
    assert!(PackFile(text.into()).run(&on_second_asking).is_none());
    assert!(ReadShared(json(&puzzle)).run(&on_second_asking).is_none());
    assert!(RatePuzzle(puzzle).run(&on_second_asking).is_none());
    assert_eq!(asked.get(), 8);
}
