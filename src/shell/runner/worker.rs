//! The web's runner. Its worker is `assets/web/worker.js`.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

use crate::jobs::{AnyJob, AnyOutput, Program, Ticket};

/// Whether this copy of the program was started by a [`Runner`], and so has no page to draw.
pub fn is_worker() -> bool {
    web_sys::window().is_none()
}

/// Gives a [`Program`] the function that its worker calls.
#[macro_export]
macro_rules! export_jobs {
    ($Program:ident) => {
        /// One encoded job in, its encoded output out.
        #[wasm_bindgen::prelude::wasm_bindgen]
        pub fn work(job: &[u8]) -> Vec<u8> {
            $crate::shell::runner::work($crate::jobs::Program::$Program, job)
        }
    };
}

/// The worker's side. It is inlined for the same reason as [`Program::run`].
#[inline(always)]
pub fn work(program: Program, job: &[u8]) -> Vec<u8> {
    let job = postcard::from_bytes(job).expect_throw("both sides are one build");
    postcard::to_allocvec(&program.run(job, &|| false)).expect_throw("outputs are plain data")
}

/// The worker, and the tickets that it has yet to answer, oldest first.
#[derive(Default)]
struct State {
    worker: Option<Worker>,
    unanswered: VecDeque<Ticket>,
    /// It has scanned or printed. Only ending it gives that memory back, and forgets the picture.
    is_spent: bool,
}

impl State {
    /// A busy worker reads no messages, so the only way to stop it is to end it.
    fn end(&mut self) -> VecDeque<Ticket> {
        if let Some(worker) = self.worker.take() {
            worker.set_onmessage(None);
            worker.set_onerror(None);
            worker.terminate();
        }
        std::mem::take(self).unanswered
    }
}

/// Runs jobs one after another in a Web Worker.
pub struct Runner {
    state: Rc<RefCell<State>>,
    /// Takes the worker's answers, its `null` after a crash, and its error if it cannot load.
    listener: Closure<dyn Fn(JsValue)>,
}

impl Runner {
    /// Starts the worker, so that it is warm by the first job. `on_not_fetched` hears of each job
    /// whose program could not be downloaded.
    pub fn start(
        on_done: impl Fn(Ticket, Option<AnyOutput>) + 'static,
        on_not_fetched: impl Fn(Ticket) + 'static,
    ) -> Self {
        let state = Rc::new(RefCell::new(State::default()));
        let shared = Rc::clone(&state);
        let listener = Closure::new(move |event: JsValue| {
            let mut state = shared.borrow_mut();
            let Some(answer) = event.dyn_ref().map(MessageEvent::data) else {
                return state.end().into_iter().for_each(&on_not_fetched);
            };
            if answer.is_null() {
                return state.end().into_iter().for_each(|lost| on_done(lost, None));
            }
            let output = postcard::from_bytes(&Uint8Array::new(&answer).to_vec());
            if let Some(ticket) = state.unanswered.pop_front() {
                on_done(ticket, output.ok().flatten());
            }
            if state.is_spent && state.unanswered.is_empty() {
                state.end();
            }
        });
        let runner = Self { state, listener };
        runner.worker();
        runner
    }

    /// Queues a job.
    pub fn run(&mut self, ticket: Ticket, job: AnyJob) {
        let program = job.program();
        let job = postcard::to_allocvec(&job).expect_throw("jobs are plain data");
        let job = Uint8Array::from(&job[..]);
        let message = Array::of2(&<&str>::from(program).into(), &job);
        let sent = self.worker().post_message_with_transfer(&message, &Array::of1(&job.buffer()));
        sent.expect_throw("bytes can be sent");
        let mut state = self.state.borrow_mut();
        state.unanswered.push_back(ticket);
        state.is_spent |= matches!(program, Program::Scanner | Program::Printer);
    }

    /// Abandons every job that is queued or running.
    pub fn cancel(&mut self) {
        let mut state = self.state.borrow_mut();
        if !state.unanswered.is_empty() {
            state.end();
        }
    }

    fn worker(&self) -> Worker {
        let create = || {
            let options = WorkerOptions::new();
            options.set_type(WorkerType::Module);
            let worker = Worker::new_with_options("worker.js", &options).expect_throw("a worker");
            worker.set_onmessage(Some(self.listener.as_ref().unchecked_ref()));
            worker.set_onerror(Some(self.listener.as_ref().unchecked_ref()));
            // The compiled module is shared, so the worker neither fetches nor compiles it.
            worker.post_message(&wasm_bindgen::module()).expect_throw("a module can be sent");
            worker
        };
        self.state.borrow_mut().worker.get_or_insert_with(create).clone()
    }
}
