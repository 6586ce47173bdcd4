//! Storage in the browser: IndexedDB holds the saves, and localStorage what is on its way there.

mod database;
mod journal;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use database::Database;
use journal::Journal;
use wasm_bindgen_futures::spawn_local;

use crate::saves::backend::Backend;
use crate::saves::questions::AnyQuestion;
use crate::saves::queue::Queue;
use crate::saves::saver::Saver;
use crate::saves::{Reply, Request, StorageError};

/// The app's handle on its saves.
pub struct Storage(Rc<Inner>);

struct Inner {
    queue: Queue,
    journal: RefCell<Journal>,
    /// Absent while it works.
    saver: Cell<Option<Saver<Database>>>,
    has_work: Cell<bool>,
    /// What the journal has run into, for the saver to tell.
    errors: RefCell<Vec<StorageError>>,
}

impl Storage {
    /// Starts keeping saves for this site. `on_reply` is never called from within `send`.
    pub fn start(on_reply: impl Fn(Reply) + Send + 'static) -> Self {
        let queue = Queue::default();
        let saver = Saver::new(Database::default(), queue.clone(), Box::new(on_reply));
        Self(Rc::new(Inner {
            journal: RefCell::new(Journal::new(queue.clone())),
            queue,
            saver: Cell::new(Some(saver)),
            has_work: Cell::new(false),
            errors: RefCell::default(),
        }))
    }

    /// Hands over a request. By the time this returns, a change will outlive the tab.
    pub fn send(&self, request: Request) {
        match &request {
            Request::Ask(AnyQuestion::LoadSaves(_)) => {
                self.0.errors.borrow_mut().extend(self.0.journal.borrow_mut().adopt())
            }
            // Some browsers ask the player, so this waits until there is something to lose.
            #[cfg(feature = "ui")]
            Request::SaveGame(game) if game.finished.is_some() => {
                crate::shell::platform::ask_to_keep_saves()
            }
            _ => {}
        }
        self.0.queue.accept(request);
        self.flush();
    }

    /// Tries again to save what is unsaved. A page cannot wait for that.
    pub fn flush(&self) {
        let shared = Rc::clone(&self.0);
        shared.journal.borrow_mut().mirror();
        shared.has_work.set(true);
        let Some(mut saver) = shared.saver.take() else { return };
        spawn_local(async move {
            // The journal has the change, so the tap's frame can come first.
            Database::yield_now().await;
            while shared.has_work.replace(false) {
                shared
                    .errors
                    .take()
                    .into_iter()
                    .for_each(|error| saver.tell_once(Reply::Error(error)));
                saver.work().await;
                shared.journal.borrow_mut().mirror();
            }
            shared.saver.set(Some(saver));
        });
    }
}
