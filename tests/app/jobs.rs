//! Jobs that fail or are cancelled.

use std::sync::mpsc::channel;

use crate::app::*;
use ahop::engine::{Level, Target, Technique, daily};
use ahop::jobs::{AnyOutput, FindExercise, MakePuzzle, RatePuzzle, Ticket};
use ahop::shell::runner::Runner;

use crate::world::World;

fn fail_jobs(world: &mut World) {
    let tickets: Vec<_> = world.jobs.drain(..).map(|(ticket, _)| ticket).collect();
    assert!(!tickets.is_empty());
    tickets.into_iter().for_each(|ticket| world.post(Event::JobDone(ticket, None)));
}

#[test]
fn a_failed_job_is_told_and_ends_the_wait() {
    let mut world = World::new();
    world.post(StartEvent::Practice(Target::Technique(Technique::Pointing)));
    assert!(world.model.context.is_waiting());
    fail_jobs(&mut world);
    assert!(!world.model.context.is_waiting() && world.model.screen().is_none());
    assert!(world.toast().contains("did not work"));
}

#[test]
fn a_job_whose_program_could_not_be_downloaded_names_the_connection() {
    let mut world = World::new();
    world.post(StartEvent::Practice(Target::Technique(Technique::Pointing)));
    let (ticket, _) = world.jobs.drain(..).next_back().unwrap();
    world.post(Event::JobNotFetched(ticket));
    assert!(!world.model.context.is_waiting() && world.toast().contains("connection"));
}

#[test]
fn a_puzzle_that_could_not_be_prepared_is_made_on_demand_without_a_word() {
    let mut world = World::new();
    world.post(StartEvent::Level(Level::Easy.into()));
    fail_jobs(&mut world);
    assert_eq!(world.toast(), "");
    world.solve_after(60);
    world.send(PlayEvent::Next);
    assert!(!world.play().game.is_finished());
}

#[test]
fn cancelling_drops_what_is_queued_and_leaves_the_runner_working() {
    let (outputs, done) = channel();
    let (open_gate, gate) = channel();
    // The gate holds the runner in its first reply, so the next jobs are surely still queued.
    let mut runner = Runner::start(move |ticket, output| {
        outputs.send((ticket, output)).unwrap();
        _ = gate.recv();
    });
    runner.run(Ticket(1), RatePuzzle(daily(1)).into());
    assert_eq!(done.recv().unwrap().0, Ticket(1));
    runner.run(Ticket(2), MakePuzzle(Target::Level(Level::Evil), 1).into());
    runner.run(Ticket(3), FindExercise(Technique::XWing, 1).into());
    runner.cancel();
    runner.run(Ticket(4), RatePuzzle(daily(1)).into());
    open_gate.send(()).unwrap();
    assert!(matches!(done.recv().unwrap(), (Ticket(4), Some(AnyOutput::RatePuzzle(_)))));
}
