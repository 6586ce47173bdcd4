//! Does a stream of jobs on every core, and gives their answers in order.
//!
//! One thread finds the jobs, rayon's threads do them in batches, and the main thread takes the
//! answers. So an answer never waits for the next job, which may not have been typed yet.

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{io, thread};

use crate::console::{Console, REFRESH};

/// Long enough to repay handing a batch over, and short enough to share the work evenly.
const BATCH_TIME: Duration = Duration::from_millis(5);
/// These two bound the memory that is used while the output is slow.
const MAX_BATCH: usize = 4096;
const BATCHES_PER_CORE: usize = 4;

/// Calls `work` for each job that `find` adds to the queue, and `take` for each answer.
///
/// `fraction` tells, from the number of answers, how much is done. It gives what `find` does, and
/// fails only if `take` or the output does.
pub fn run<Job: Send + 'static, Answer: Send + 'static, Rest: Send + 'static>(
    console: &Console,
    find: impl FnOnce(&Queue<Job>) -> Rest + Send + 'static,
    work: impl Fn(Job) -> Answer + Copy + Send + 'static,
    mut take: impl FnMut(Answer) -> io::Result<()>,
    fraction: impl Fn(u64) -> Option<f64>,
) -> io::Result<Rest> {
    let (sender, batches) = mpsc::sync_channel(BATCHES_PER_CORE * rayon::current_num_threads());
    // Not scoped, since a closed pipe must end the run even while this waits for input.
    let finder = thread::spawn(move || {
        let batch_size = Arc::new(AtomicUsize::new(1));
        let next_size = Arc::clone(&batch_size);
        let start = move |jobs| _ = sender.send(start_batch(jobs, work, Arc::clone(&next_size)));
        let queue = Queue { jobs: RefCell::default(), batch_size, start: &start };
        let rest = find(&queue);
        queue.flush();
        rest
    });
    let mut done = 0;
    while let Some(batch) = next_batch(&batches, console)? {
        let answers = loop {
            match batch.recv_timeout(REFRESH) {
                Err(RecvTimeoutError::Timeout) => console.keep_up(done, || fraction(done))?,
                answers => break answers.expect("a panic in rayon ends the program"),
            }
        };
        done += answers.len() as u64;
        answers.into_iter().try_for_each(&mut take)?;
        console.keep_up(done, || fraction(done))?;
    }
    Ok(finder.join().expect("every job was found"))
}

/// Gathers jobs into batches. It blocks while too many answers have yet to be taken.
pub struct Queue<'a, Job> {
    jobs: RefCell<Vec<Job>>,
    batch_size: Arc<AtomicUsize>,
    start: &'a dyn Fn(Vec<Job>),
}

impl<Job> Queue<'_, Job> {
    pub fn add(&self, job: Job) {
        self.jobs.borrow_mut().push(job);
        if self.jobs.borrow().len() >= self.batch_size.load(Relaxed) {
            self.flush();
        }
    }

    /// Starts the jobs so far. Call it before anything that may wait.
    pub fn flush(&self) {
        if !self.jobs.borrow().is_empty() {
            (self.start)(self.jobs.replace(Vec::with_capacity(self.batch_size.load(Relaxed))));
        }
    }
}

/// Jobs take from a microsecond to seconds, so each batch's time sets the size of later ones.
fn start_batch<Job: Send + 'static, Answer: Send + 'static>(
    jobs: Vec<Job>,
    work: impl Fn(Job) -> Answer + Send + 'static,
    next_size: Arc<AtomicUsize>,
) -> Receiver<Vec<Answer>> {
    let (sender, receiver) = mpsc::sync_channel(1);
    rayon::spawn_fifo(move || {
        let began = Instant::now();
        let answers: Vec<_> = jobs.into_iter().map(work).collect();
        let fitting = answers.len() as f64 * BATCH_TIME.div_duration_f64(began.elapsed());
        // A batch of bad input takes no time and would mislead, so the size at most doubles.
        let most = MAX_BATCH.min(2 * next_size.load(Relaxed));
        next_size.store((fitting as usize).clamp(1, most), Relaxed);
        _ = sender.send(answers);
    });
    receiver
}

/// Prints the results so far before it waits for more input.
fn next_batch<Batch>(batches: &Receiver<Batch>, console: &Console) -> io::Result<Option<Batch>> {
    match batches.try_recv() {
        Ok(batch) => Ok(Some(batch)),
        Err(_) => console.flush().map(|()| batches.recv().ok()),
    }
}
