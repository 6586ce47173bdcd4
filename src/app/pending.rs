//! The jobs under way, each with the event that its output will become.

use super::{Arrival, Context, Effect, Event, Lane};
use crate::game::GameId;
use crate::jobs::{AnyJob, AnyOutput, Runnable, Ticket};
use crate::tr;

/// Turns a job's output into an event. It gives `None` for a failure that nobody handles.
type OnDone = Box<dyn FnOnce(Option<AnyOutput>) -> Option<Event>>;

#[derive(Default)]
pub(super) struct PendingJobs {
    tickets_issued: u64,
    /// At most one is in the foreground.
    running: Vec<(Ticket, Lane, OnDone)>,
    /// The past game that the player is waiting for storage to find.
    pub(super) past_game: Option<GameId>,
    /// The puzzle whose history they are waiting for.
    pub(super) arrival: Option<Box<Arrival>>,
}

impl Context {
    /// Whether the player is waiting for a job.
    pub fn is_waiting(&self) -> bool {
        self.jobs.running.iter().any(|(_, lane, _)| *lane == Lane::Foreground)
    }

    /// Runs a job in place of whichever the player was waiting for. A failure is told to them.
    pub(super) fn wait_for<J: Runnable, E: Into<Event>>(
        &mut self,
        job: J,
        reply: impl FnOnce(J::Output) -> E + 'static,
    ) {
        self.stop_waiting();
        let on_done = move |output: Option<AnyOutput>| Some(reply(J::output(output?)?).into());
        self.run(Lane::Foreground, job.into(), Box::new(on_done));
    }

    /// Runs a job that nobody is waiting for. Its reply gets `None` if it fails.
    pub(super) fn in_background<J: Runnable, E: Into<Event>>(
        &mut self,
        job: J,
        reply: impl FnOnce(Option<J::Output>) -> E + 'static,
    ) {
        let on_done = move |output: Option<_>| Some(reply(output.and_then(J::output)).into());
        self.run(Lane::Background, job.into(), Box::new(on_done));
    }

    pub(super) fn stop_waiting(&mut self) {
        (self.jobs.past_game, self.jobs.arrival) = (None, None);
        if self.is_waiting() {
            self.jobs.running.retain(|(_, lane, _)| *lane == Lane::Background);
            self.effects.push(Effect::Cancel);
        }
    }

    pub(super) fn on_job_done(&mut self, ticket: Ticket, output: Option<AnyOutput>) {
        self.end_job(ticket, output, |cx| tr!(cx, "search-failed"));
    }

    pub(super) fn on_job_not_fetched(&mut self, ticket: Ticket) {
        self.end_job(ticket, None, |cx| tr!(cx, "part-not-fetched"));
    }

    fn end_job(&mut self, ticket: Ticket, output: Option<AnyOutput>, failure: fn(&Self) -> String) {
        let claimed = self.jobs.running.extract_if(.., |(issued, ..)| *issued == ticket).next();
        let Some((_, _, on_done)) = claimed else { return };
        match on_done(output) {
            Some(event) => self.send(event),
            None => self.toast(failure(self)),
        }
    }

    fn run(&mut self, lane: Lane, job: AnyJob, on_done: OnDone) {
        self.jobs.tickets_issued += 1;
        let ticket = Ticket(self.jobs.tickets_issued);
        self.jobs.running.push((ticket, lane, on_done));
        self.effects.push(Effect::Run(lane, ticket, job));
    }
}
