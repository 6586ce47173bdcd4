//! Today's board, and streaks.

use crate::app::*;
use ahop::engine::Level;
use ahop::game::{Origin, Streak};

use crate::world::{DAY, World};

pub fn streak(world: &World) -> Streak {
    world.saves().dailies.streak(world.now, &world.saves().games)
}

pub fn solve_today(world: &mut World) {
    world.send(StartEvent::Daily(world.model.context.today()));
    world.solve_after(60);
    assert_eq!(world.result().achievement, Achievement::Daily);
    world.send(Event::Back);
}

#[test]
fn a_daily_begun_before_midnight_belongs_to_its_own_date() {
    let mut world = World::new();
    let date = world.model.context.today();
    world.wait(12 * 3600 - 60);
    world.send(StartEvent::Daily(date));
    world.solve_after(300);
    assert_eq!(world.result().achievement, Achievement::Daily);

    let mut world = world.relaunch();
    let (saves, today) = (&world.model.context.saves, world.model.context.today());
    assert_eq!((today.pred_opt(), streak(&world).days), (Some(date), 1));
    assert_eq!(saves.records.best(Level::Normal), None);
    world.send(StartEvent::Daily(date));
    assert_eq!(world.model.context.dialog, Some(Dialog::Daily(date)));
    world.send(StartEvent::Daily(today));
    assert_eq!(world.game().origin, Origin::Daily(today));
}

#[test]
fn todays_board_cannot_be_discarded_until_tomorrow() {
    let mut world = World::new();
    world.send(StartEvent::Daily(world.model.context.today()));
    world.send(Event::Back);
    let discard = StartEvent::Discard(world.saves().games[0].id);
    for games_left in [1, 0] {
        world.send(discard.clone());
        assert_eq!(world.saves().games.len(), games_left);
        world.wait(24 * 3600);
    }
}

#[test]
fn tomorrows_board_cannot_be_opened() {
    let mut world = World::new();
    world.send(StartEvent::Daily(world.model.context.today().succ_opt().unwrap()));
    assert!(world.model.screen().is_none());
}

#[test]
fn a_finish_with_the_clock_a_year_ahead_keeps_the_streak_once_it_is_corrected() {
    let mut world = World::new();
    solve_today(&mut world);
    world.wait(DAY);
    world.send(StartEvent::Daily(world.model.context.today()));
    world.shift_clock(365);
    world.solve_after(60);
    world.shift_clock(-365);
    assert_eq!(streak(&world).days, 2);
    world.shift_clock(1);
    assert_eq!(streak(&world.relaunch()).days, 2);
}

#[test]
fn a_result_stands_whichever_way_the_clock_was_wrong() {
    for days in [-1, -3] {
        let mut world = World::new();
        world.wait(5 * DAY);
        let date = world.model.context.today();
        solve_today(&mut world);
        let result = world.saves().dailies.clone();
        world.shift_clock(days);
        let mut world = world.relaunch();
        world.shift_clock(-days);
        world.send(StartEvent::Daily(date));
        assert_eq!(world.model.context.dialog, Some(Dialog::Daily(date)));
        assert_eq!((streak(&world).days, &world.relaunch().saves().dailies), (1, &result));
    }
}

#[test]
fn a_past_board_keeps_the_streak_of_its_own_day() {
    let mut world = World::new();
    let dates = [(); 3].map(|()| {
        let date = world.model.context.today();
        solve_today(&mut world);
        world.wait(DAY);
        date
    });
    world.send(StartEvent::Daily(dates[1]));
    assert_eq!(world.model.context.dialog, Some(Dialog::Daily(dates[1])));
    assert_eq!((world.model.context.streak_with(dates[1]).days, streak(&world).days), (2, 3));
}

#[test]
fn yesterdays_unfinished_board_can_still_save_the_streak() {
    let mut world = World::new();
    solve_today(&mut world);
    world.wait(DAY);
    let date = world.model.context.today();
    world.send(StartEvent::Daily(date));
    world.send(Event::Back);
    world.wait(DAY);
    assert_eq!(streak(&world), Streak { days: 1, needs_yesterday: true });
    world.send(StartEvent::Daily(date));
    world.solve_after(60);
    assert_eq!(streak(&world), Streak { days: 2, needs_yesterday: false });
}

#[test]
fn the_finish_and_home_show_one_streak_in_either_order_of_two_boards() {
    for order in [[0, 1], [1, 0]] {
        let mut world = World::new();
        solve_today(&mut world);
        let dates = [(); 2].map(|()| {
            world.wait(DAY);
            world.send(StartEvent::Daily(world.model.context.today()));
            world.send(Event::Back);
            world.model.context.today()
        });
        for date in order.map(|index| dates[index]) {
            world.send(StartEvent::Daily(date));
            world.solve_after(60);
            assert_eq!(world.model.context.streak_with(date), streak(&world));
            world.send(Event::Back);
        }
        assert_eq!(streak(&world), Streak { days: 3, needs_yesterday: false });
    }
}
