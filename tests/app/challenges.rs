//! A finished game sent to a friend, who plays it and then sees both times.

use crate::app::*;
use ahop::engine::{Level, daily};
use ahop::formats::{self, Entry, Score};
use ahop::game::{Origin, PlayTime};

use crate::world::{DAY, World};

fn score(seconds: u32, helped: bool) -> Score {
    PlayTime::from_seconds(seconds).score(helped)
}

/// What the finish's Challenge button sends.
fn challenge_from(world: &mut World) -> String {
    let event = SharingEvent::challenge(world.game());
    world.share(event)
}

fn challenge_in(seconds: u64) -> (World, String) {
    let mut sender = World::playing(Level::Hard);
    sender.solve_after(seconds);
    let message = challenge_from(&mut sender);
    (sender, message)
}

/// Their clock differs, and so their puzzles do.
fn friend() -> World {
    let mut friend = World::new();
    friend.wait(1);
    friend.relaunch()
}

fn outcome(world: &World) -> (Score, Option<Score>) {
    let Some(Dialog::Challenge(outcome)) = &world.model.context.dialog else { panic!("no times") };
    (outcome.own, outcome.rival)
}

fn daily_challenge(seconds: u64) -> String {
    let mut sender = World::new();
    let today = sender.model.context.today();
    sender.send(StartEvent::Daily(today));
    sender.solve_after(seconds);
    sender.relaunch().share(SharingEvent::SendDaily(today, None))
}

#[test]
fn a_challenge_spoils_nothing_survives_a_restart_and_sets_no_record() {
    let (sender, message) = challenge_in(251);
    assert!(message.contains("4:11"));
    let mut friend = friend();
    friend.receive(&message);
    assert_eq!(friend.board(), &sender.game().first_board());
    let mut friend = friend.relaunch_into_game();
    friend.solve_after(200);
    assert_eq!(friend.game().origin, Origin::Challenge);
    assert_eq!(friend.game().score(), Some(score(200, false)));
    assert_eq!(friend.game().rival(), Some(score(251, false)));
    assert_eq!(friend.relaunch().best(Level::Hard), None);
}

#[test]
fn a_pasted_challenge_is_one_too() {
    let entry = formats::read(challenge_in(251).1.as_bytes()).next().unwrap().unwrap();
    let listed = ahop::jobs::Listed::try_from(entry).unwrap();
    let rated = (listed.puzzle.clone(), ahop::engine::needs(&listed.puzzle));
    let mut friend = friend();
    friend.send(LibraryEvent::Import);
    friend.send(LibraryEvent::Play(Box::new(listed), Box::new(rated)));
    assert_eq!(friend.game().rival(), Some(score(251, false)));
}

#[test]
fn a_hint_a_second_go_and_a_head_start_all_count_as_help() {
    let mut world = World::playing(Level::Easy);
    world.write(world.answers()[0]);
    let position = world.share(SharingEvent::SendPosition);
    let rated = Box::new((world.game().puzzle.clone(), world.game().needs));
    world.ask(Help::Hint);
    world.send(HintEvent::Dismiss);
    for next in [SharingEvent::Replay(rated), SharingEvent::Receive(position)]
        .map(Some)
        .into_iter()
        .chain([None])
    {
        world.solve_after(60);
        let (message, mut friend) = (challenge_from(&mut world), friend());
        assert!(message.contains("with help"), "{message}");
        friend.receive(&message);
        assert_eq!(friend.game().rival(), Some(score(60, true)));
        next.into_iter().for_each(|event| world.send(event));
    }
}

#[test]
fn the_reply_shows_the_sender_both_times_and_their_own_link_is_known_as_theirs() {
    let (sender, message) = challenge_in(251);
    let mut friend = friend();
    friend.receive(&message);
    friend.solve_after(200);
    let mut sender = sender.relaunch();
    sender.receive(&challenge_from(&mut friend));
    assert_eq!(outcome(&sender), (score(251, false), Some(score(200, false))));
    sender.receive(&message);
    assert_eq!(outcome(&sender), (score(251, false), None));
    assert!(sender.model.play().is_none() && sender.unfinished().is_empty());
}

#[test]
fn only_the_first_finish_is_compared() {
    let (_, message) = challenge_in(251);
    let mut friend = friend();
    friend.receive(&message);
    friend.solve_after(300);
    friend
        .send(SharingEvent::Replay(Box::new((friend.game().puzzle.clone(), friend.game().needs))));
    friend.solve_after(40);
    friend.receive(&message);
    assert_eq!(outcome(&friend), (score(300, false), Some(score(251, false))));
}

#[test]
fn a_game_already_begun_takes_the_challenge_with_its_clock_even_if_paused() {
    let mut world = World::new();
    world.follow_link(daily(9).givens());
    world.write(world.answers()[0]);
    world.wait(30);
    world.send(PlayEvent::TogglePause);
    let (id, board) = (world.game().id, world.board().clone());
    let link = formats::write_link(None, &Entry::challenge(&daily(9), score(99, false)));
    (0..2).for_each(|_| world.receive(&link));
    let world = world.relaunch_into_game();
    assert_eq!((world.game().id, world.board(), world.seconds()), (id, &board, 30));
    assert_eq!((world.game().rival(), world.game().log.len()), (Some(score(99, false)), 2));
    assert_eq!(world.unfinished(), []);
}

#[test]
fn a_challenge_on_todays_board_is_todays_game() {
    let (message, mut friend) = (daily_challenge(251), friend());
    let today = friend.model.context.today();
    friend.receive(&message);
    assert_eq!(friend.game().origin, Origin::Daily(today));
    friend.solve_after(200);
    assert_eq!(friend.result().achievement, Achievement::Daily);
    assert_eq!(friend.game().rival(), Some(score(251, false)));
    friend.receive(&daily_challenge(100));
    assert_eq!(outcome(&friend), (score(200, false), Some(score(100, false))));
}

#[test]
fn on_a_later_day_it_is_still_that_dates_board() {
    for days in [1, 31] {
        let (message, mut friend) = (daily_challenge(251), friend());
        let date = friend.model.context.today();
        friend.wait(days * DAY);
        friend.receive(&message);
        friend.solve_after(200);
        assert_eq!(friend.game().origin, Origin::Daily(date));
        assert_eq!(friend.game().rival(), Some(score(251, false)));
        assert!(friend.saves().dailies.on(date).unwrap().late);
    }
}
