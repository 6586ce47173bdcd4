//! Results and records, and the options that bear on them.

use crate::app::*;
use ahop::engine::Level;
use ahop::game::PlayTime;

use crate::world::{World, other_than};

#[test]
fn a_record_is_replaced_only_by_a_shorter_time_and_survives_a_relaunch() {
    let mut world = World::playing(Level::Easy);
    let beaten = Achievement::Record(Some(PlayTime::from_seconds(100)));
    for (seconds, expected) in
        [(100, Achievement::Record(None)), (120, Achievement::Ordinary), (90, beaten)]
    {
        world.solve_after(seconds);
        assert_eq!(world.result().achievement, expected);
        let finished = world.game().puzzle.clone();
        world.send(PlayEvent::Next);
        assert_ne!(world.game().puzzle, finished);
    }
    let mut world = world.relaunch();
    assert_eq!((world.best(Level::Easy), world.unfinished().len()), (Some(90), 1));
    world.send(Tab::Records);
    assert_eq!(world.model.records.past_games.unwrap().statistics(Level::Easy).games, 3);
}

#[test]
fn starter_has_its_own_record_and_its_own_unfinished_game() {
    let mut world = World::playing(Level::Easy);
    world.send(Event::Back);
    world.send(StartEvent::Level(Level::Starter.into()));
    world.solve_after(40);
    world.send(PlayEvent::Next);
    assert_eq!(world.game().level(), Level::Starter);
    let world = world.relaunch();
    assert_eq!([Level::Starter, Level::Easy].map(|level| world.best(level)), [Some(40), None]);
    assert_eq!(world.unfinished().len(), 2);
}

#[test]
fn a_finish_is_compared_with_the_median_of_earlier_games_at_its_level() {
    let mut world = World::playing(Level::Easy);
    world.solve_after(999);
    let usual_times = [100, 300, 140, 50].map(|seconds| {
        world.send(Tab::Play);
        world.send(StartEvent::Level(Level::Starter.into()));
        world.solve_after(seconds);
        world.result().usual_time.map(PlayTime::seconds)
    });
    assert_eq!(usual_times, [None, Some(100), Some(200), Some(140)]);
}

#[test]
fn the_result_gets_its_review_even_under_another_screen() {
    let mut world = World::playing(Level::Starter);
    world.wait(60);
    world.answers().into_iter().for_each(|answer| world.write(answer));
    world.send(RecordsEvent::Review(Box::new(world.game().clone())));
    world.send(Event::Back);
    assert_eq!(world.result().review.as_ref().unwrap().stalls.len(), 1);
}

#[test]
fn a_full_grid_with_a_clash_is_not_finished() {
    let mut world = World::playing(Level::Starter);
    let (cell, digit) = world.answers()[0];
    world.write((cell, other_than(digit)));
    world.solve_after(60);
    assert!(world.board().blanks().is_empty() && world.model.play().unwrap().result.is_none());
    world.write((cell, digit));
    assert_eq!(world.result().achievement, Achievement::Record(None));
}

#[test]
fn marking_wrong_digits_is_help_as_soon_as_there_is_a_digit_to_judge() {
    for (writes_first, writes_during) in [(false, false), (true, false), (false, true)] {
        let mut world = World::playing(Level::Starter);
        for (is_on, writes) in [(false, writes_first), (true, writes_during), (false, false)] {
            world.configure(|settings| settings.mark_wrong = is_on);
            if writes {
                world.write(world.answers()[0]);
            }
        }
        world.solve_after(60);
        assert_eq!(world.best(Level::Starter).is_none(), writes_during);
    }
}

#[test]
fn finish_for_me_ends_the_game_once_each_square_has_one_candidate_and_only_if_asked() {
    let digits_written = [false, true].map(|is_on| {
        let mut world = World::playing(Level::Starter);
        world.configure(|settings| (settings.auto_finish, settings.sound) = (is_on, true));
        world.wait(60);
        let mut forced = vec![];
        while let Some(&answer) = world.answers().first() {
            forced.push(world.board().can_finish_for_me());
            world.outside.clear();
            world.write(answer);
            assert_eq!(world.play().landing.unwrap().cell, answer.0);
        }
        assert_eq!(forced.contains(&true), !is_on);
        assert_eq!(world.outside, [Effect::Vibrate(Haptic::Finish), Effect::Sound(Sound::Win)]);
        assert_eq!(world.relaunch().best(Level::Starter), Some(60));
        forced.into_iter().filter(|&is_forced| !is_forced).count()
    });
    assert_eq!(digits_written[0], digits_written[1]);
}

#[test]
fn a_wrong_digit_is_marked_only_in_a_game_that_has_been_told_it_is_assisted() {
    let mut world = World::playing(Level::Easy);
    let (cell, digit) = world.answers()[0];
    world.write((cell, crate::world::other_than(digit)));
    for is_left_on in [false, true] {
        world.send(Dialog::GameSettings);
        world.configure(|settings| settings.mark_wrong = true);
        assert!(world.play().marked_wrong().is_empty());
        world.configure(|settings| settings.mark_wrong = is_left_on);
        world.send(Event::Back);
        assert_eq!(world.play().marked_wrong().contains(cell), is_left_on);
        assert_eq!(
            [world.game().is_assisted(), world.toast().contains("assisted")],
            [is_left_on; 2]
        );
    }
}

#[test]
fn finish_for_me_follows_an_erase_too() {
    let mut world = World::playing(Level::Starter);
    world.configure(|settings| settings.auto_finish = true);
    let (cell, digit) = world.answers()[0];
    world.write((cell, crate::world::other_than(digit)));
    world.solve_after(60);
    world.tap(cell);
    world.send(Input::Erase);
    assert_eq!(
        (world.best(Level::Starter), world.play().landing.unwrap().ripple.len()),
        (Some(60), 81)
    );
}
