//! Sending a puzzle or a position, and opening whatever text arrives.

use crate::app::*;
use ahop::engine::{Level, daily};
use ahop::formats::{Cause, MAX_FILE_BYTES, write_grid};
use ahop::game::{Colour, NoteMode, Origin};

use crate::world::{World, other_than};

const ADDRESS: &str = "https://example.org/ahop/";

impl World {
    /// The message that `event` offers to other apps.
    pub fn share(&mut self, event: SharingEvent) -> String {
        self.send(event);
        let Some(Effect::Share(text)) = self.outside.pop() else { panic!("nothing was shared") };
        text
    }

    pub fn receive(&mut self, text: &str) {
        self.send(Event::System(SystemEvent::Link(text.into())));
    }
}

/// A game with a wrong digit, a note, a coloured centre mark and a coloured square.
fn marked_game() -> World {
    let mut world = World::playing(Level::Hard);
    world.configure(|settings| settings.extra_marks = true);
    let answers = world.answers();
    world.write((answers[0].0, other_than(answers[0].1)));
    world.pencil(answers[1]);
    world.send(BoardEvent::Colour(Colour::Green));
    world.send(BoardEvent::ToggleCentre);
    world.write(answers[2]);
    world.send(BoardEvent::Colour(Colour::Teal));
    world.send(Input::Type(answers[2].1));
    let marks = world.board().entry(NoteMode::Own).marks;
    assert_eq!(marks[0].1.colour, Some(Colour::Green));
    assert_eq!(marks[1].1.note_colours[answers[2].1.index()], Some(Colour::Teal));
    assert!(marks[1].1.centre.contains(answers[2].1));
    world
}

#[test]
fn a_position_arrives_whole_and_a_puzzle_bare_with_an_address_or_without() {
    let mut world = marked_game();
    for address in [None, ADDRESS.parse().ok()] {
        world.model.set_address(address.clone());
        let [position, puzzle] =
            [SharingEvent::SendPosition, SharingEvent::SendPuzzle].map(|it| world.share(it));
        for message in [&position, &puzzle] {
            assert_eq!(message.contains(ADDRESS), address.is_some());
            assert_eq!(message.contains("+-------"), address.is_none());
        }
        let mut friend = World::new();
        friend.receive(&position);
        assert_eq!(friend.board(), world.board());
        let mut friend = World::new();
        friend.receive(&puzzle);
        assert_eq!(friend.board(), &world.game().first_board());
    }
}

#[test]
fn notes_sent_under_auto_are_those_on_screen_and_a_friend_under_auto_is_told_of_them() {
    let (mut world, mut friend) = (World::playing(Level::Hard), World::new());
    for player in [&mut world, &mut friend] {
        player.configure(|settings| settings.auto_candidates = true);
    }
    world.pencil(world.answers()[0]);
    friend.receive(&world.share(SharingEvent::SendPosition));
    assert_eq!(friend.board().entry(NoteMode::Own), world.board().entry(NoteMode::Auto));
    assert!(friend.toast().contains("Turn off Auto"));
}

#[test]
fn a_link_opened_during_a_game_leaves_that_game_whole() {
    let mut world = marked_game();
    world.wait(7);
    let (id, board) = (world.game().id, world.board().clone());
    world.follow_link(daily(1).givens());
    assert_eq!((world.grid(), world.unfinished()), (*daily(1).givens(), vec![id]));
    let mut world = world.relaunch();
    world.send(StartEvent::Resume(id));
    assert_eq!((world.board(), world.seconds()), (&board, 7));
}

#[test]
fn text_that_cannot_be_played_says_why_and_leaves_the_game_open() {
    let mut world = marked_game();
    let (id, message) = (world.game().id, world.share(SharingEvent::SendPosition));
    let cut = &message[..message.find("#ahop=").unwrap() + 30];
    let huge = ".".repeat(MAX_FILE_BYTES + 1);
    for (text, cause) in [
        (cut, Cause::DamagedLink),
        ("See you at six", Cause::NoPuzzle),
        ("", Cause::NoPuzzle),
        (&huge, Cause::FileTooLarge),
    ] {
        world.receive(text);
        assert_eq!(world.model.context.dialog, Some(Dialog::Unreadable(cause.into())));
        world.send(Event::Back);
        assert_eq!(world.game().id, id);
    }
}

#[test]
fn a_shared_grid_is_played_and_several_are_left_to_choose_from() {
    let mut world = World::new();
    let [one, other] = [1, 2].map(|day| write_grid(daily(day).givens()));
    world.receive(&format!("Sunday\n{one}"));
    assert_eq!(world.game().origin, Origin::Import(Some("Sunday".into())));
    world.receive(&format!("{one}\n\n{other}"));
    assert!(world.model.play().is_none() && world.unfinished().len() == 1);
    let Some(Screen::Import(import)) = world.model.screen() else { panic!("nothing is listed") };
    assert_eq!(import.listing.as_ref().unwrap().total, 2);
}
