//! The jobs and the questions to storage that are under way, each with the event that it will become.

use std::collections::VecDeque;

use super::{Effect, Event, Lane};
use crate::jobs::{AnyJob, AnyOutput, Ticket};
use crate::saves::Request;
use crate::saves::questions::{AnyAnswer, AnyQuestion};

/// Turns a job's output into an event. It gives `None` for a failure that nobody handles.
type OnDone = Box<dyn FnOnce(Option<AnyOutput>) -> Option<Event>>;
/// Turns storage's answer into one.
type OnAnswer = Box<dyn FnOnce(AnyAnswer) -> Option<Event>>;

struct Asked {
    lane: Lane,
    is_transfer: bool,
    on_answer: OnAnswer,
}

/// The player waits for at most one thing, which is in the foreground.
#[derive(Default)]
pub(super) struct Pending {
    tickets_issued: u64,
    jobs: Vec<(Ticket, Lane, OnDone)>,
    /// Oldest first, as storage answers them.
    questions: VecDeque<Asked>,
}

impl Pending {
    pub(super) fn is_waiting(&self) -> bool {
        let lanes = self.jobs.iter().map(|(_, lane, _)| *lane);
        lanes.chain(self.questions.iter().map(|it| it.lane)).any(|lane| lane == Lane::Foreground)
    }

    pub(super) fn is_transferring(&self) -> bool {
        self.questions.iter().any(|asked| asked.is_transfer)
    }

    pub(super) fn run(&mut self, lane: Lane, job: AnyJob, on_done: OnDone) -> Effect {
        self.tickets_issued += 1;
        let ticket = Ticket(self.tickets_issued);
        self.jobs.push((ticket, lane, on_done));
        Effect::Run(lane, ticket, job)
    }

    pub(super) fn ask(&mut self, lane: Lane, question: AnyQuestion, on_answer: OnAnswer) -> Effect {
        self.questions.push_back(Asked { lane, is_transfer: question.is_transfer(), on_answer });
        Effect::Store(Box::new(Request::Ask(question)))
    }

    /// Gives up on what the player was waiting for. A job is stopped, and an answer ignored.
    pub(super) fn stop_waiting(&mut self) -> Option<Effect> {
        for asked in self.questions.iter_mut().filter(|asked| asked.lane == Lane::Foreground) {
            (asked.lane, asked.on_answer) = (Lane::Background, Box::new(|_| None));
        }
        let stopped = self.jobs.extract_if(.., |(_, lane, _)| *lane == Lane::Foreground).next();
        stopped.map(|_| Effect::Cancel)
    }

    /// What to do with a job's output, unless nobody wants it any more.
    pub(super) fn claim(&mut self, ticket: Ticket) -> Option<OnDone> {
        let claimed = self.jobs.extract_if(.., |(issued, ..)| *issued == ticket).next();
        claimed.map(|(_, _, on_done)| on_done)
    }

    pub(super) fn on_answer(&mut self, answer: AnyAnswer) -> Option<Event> {
        (self.questions.pop_front()?.on_answer)(answer)
    }
}
