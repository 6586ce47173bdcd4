//! What arrives from other apps. It waits here until there is a page to hear of it.

use std::fs::File;
use std::io::{self, Read};
use std::sync::{LazyLock, Mutex, PoisonError};

use dioxus::html::HasFileData;
use dioxus::prelude::DragEvent;
use encoding_rs_io::DecodeReaderBytes;
use futures_channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded};
use futures_util::StreamExt;

use super::files::read_within;
use super::{pictures, system};
use crate::app::{FileError, SystemEvent};
use crate::scan::MAX_FILE_BYTES;

struct Inbox {
    sender: UnboundedSender<SystemEvent>,
    receiver: Mutex<UnboundedReceiver<SystemEvent>>,
}

static INBOX: LazyLock<Inbox> = LazyLock::new(|| {
    let (sender, receiver) = unbounded();
    Inbox { sender, receiver: receiver.into() }
});

/// Passes an event on, from any thread.
pub fn post(event: SystemEvent) {
    _ = INBOX.sender.unbounded_send(event);
}

/// Waits for the next event.
pub async fn next() -> Option<SystemEvent> {
    let receiver = || INBOX.receiver.lock().unwrap_or_else(PoisonError::into_inner);
    std::future::poll_fn(|cx| receiver().poll_next_unpin(cx)).await
}

/// Reads a shared file off the UI thread, and passes it on as text or as a picture.
pub fn receive_file(file: io::Result<File>) {
    std::thread::spawn(move || {
        let contents =
            file.map_err(From::from).and_then(|it| read_within(it, MAX_FILE_BYTES as u64));
        post(contents.map_or_else(|error| SystemEvent::Picture(Err(error)), event_for));
    });
}

/// Receives the first of the files dropped on the page.
pub fn receive_drop(drop: DragEvent) {
    // Dioxus goes on giving the last files that were dropped, even with a drop of plain text.
    let has_files = !drop.data_transfer().files().is_empty();
    if let Some(file) = drop.files().first().filter(|_| has_files) {
        receive_file(File::open(file.path()));
    }
}

/// Lets the player choose a file of puzzles, which the reader decodes itself. A picture is passed
/// on to the scanner instead, and gives `None` as a cancel does.
pub async fn pick_text_file(max_bytes: u64) -> Result<Option<(String, Vec<u8>)>, FileError> {
    match system::pick_named_file(max_bytes.max(MAX_FILE_BYTES as u64)).await? {
        Some((_, contents)) if pictures::is_picture(&contents) => {
            std::thread::spawn(|| post(SystemEvent::Picture(Ok(pictures::readable(contents)))));
            Ok(None)
        }
        Some((_, contents)) if contents.len() as u64 > max_bytes => Err(FileError::TooLarge),
        chosen => Ok(chosen),
    }
}

fn event_for(contents: Vec<u8>) -> SystemEvent {
    let mut text = Vec::new();
    if pictures::is_picture(&contents)
        || DecodeReaderBytes::new(&contents[..]).read_to_end(&mut text).is_err()
    {
        return SystemEvent::Picture(Ok(pictures::readable(contents)));
    }
    // The reader tells the player of any bytes that are not UTF-8.
    SystemEvent::Link(String::from_utf8_lossy(&text).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_in_either_encoding_is_told_from_a_picture() {
        let text = SystemEvent::Link("5.1".into());
        assert_eq!(event_for(b"5.1".into()), text);
        assert_eq!(event_for(b"\xff\xfe5\0.\x001\0".into()), text);
        assert_eq!(event_for(b"Caf\xe9".into()), SystemEvent::Link("Caf\u{fffd}".into()));
        let png = include_bytes!("../../../../assets/icons/web/icon-192.png").to_vec();
        assert_eq!(event_for(png.clone()), SystemEvent::Picture(Ok(png)));
    }
}
