//! The native runner.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{Sender, channel};

use crate::jobs::{AnyJob, AnyOutput, Job, Ticket};

/// Runs jobs one after another on a thread of its own.
pub struct Runner {
    jobs: Sender<(u64, Ticket, AnyJob)>,
    /// Counts cancellations. A job from an earlier round is not wanted.
    round: Arc<AtomicU64>,
}

impl Runner {
    /// Starts the thread, which ends when the runner is dropped.
    pub fn start(on_done: impl Fn(Ticket, Option<AnyOutput>) + Send + 'static) -> Self {
        let (jobs, queue) = channel::<(u64, Ticket, AnyJob)>();
        let round = Arc::new(AtomicU64::new(0));
        let current = Arc::clone(&round);
        std::thread::spawn(move || {
            for (round, ticket, job) in queue {
                let cancelled = || current.load(Ordering::Relaxed) != round;
                if !cancelled() {
                    on_done(ticket, job.run(&cancelled));
                }
            }
        });
        Self { jobs, round }
    }

    /// Queues a job.
    pub fn run(&mut self, ticket: Ticket, job: AnyJob) {
        let round = self.round.load(Ordering::Relaxed);
        self.jobs.send((round, ticket, job)).expect("the thread outlives the runner");
    }

    /// Abandons every job that is queued or running.
    pub fn cancel(&mut self) {
        self.round.fetch_add(1, Ordering::Relaxed);
    }
}
