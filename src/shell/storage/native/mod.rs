//! Storage in a folder, run by a thread of its own.

mod files;

use std::path::PathBuf;
use std::sync::mpsc::{self, Sender};
use std::{io, iter, thread};

use files::Folder;

use crate::saves::queue::Queue;
use crate::saves::saver::Saver;
use crate::saves::{Reply, Request};

/// Asks the thread for a round of work. If it holds a sender, the thread drops that when done.
type Wake = Option<Sender<()>>;

/// The app's handle on its saves. Dropping it flushes.
pub struct Storage {
    queue: Queue,
    wakes: Sender<Wake>,
}

impl Storage {
    /// Starts keeping saves in `folder`. `on_reply` is called on another thread.
    pub fn start(folder: io::Result<PathBuf>, on_reply: impl Fn(Reply) + Send + 'static) -> Self {
        let queue = Queue::default();
        let mut saver = Saver::new(Folder(folder.ok()), queue.clone(), Box::new(on_reply));
        let (wakes, woken) = mpsc::channel::<Wake>();
        thread::spawn(move || {
            while let Ok(first) = woken.recv() {
                let waiting: Vec<Wake> = iter::once(first).chain(woken.try_iter()).collect();
                pollster::block_on(saver.work());
                drop(waiting);
            }
        });
        Self { queue, wakes }
    }

    /// Hands over a request, without waiting for the disk.
    pub fn send(&self, request: Request) {
        self.queue.accept(request);
        _ = self.wakes.send(None);
    }

    /// Waits until all that was sent has been answered, and is on the disk or has failed to be.
    pub fn flush(&self) {
        let (done, wait) = mpsc::channel();
        _ = self.wakes.send(Some(done));
        _ = wait.recv();
    }
}

impl Drop for Storage {
    fn drop(&mut self) {
        self.flush();
    }
}
