//! A copy of the unsaved changes in localStorage, which, unlike IndexedDB, is written at once.
//!
//! Each change has a key of its own and is never rewritten, so tabs need no lock.

use std::sync::Arc;

use js_sys::{Date, Math};

use crate::saves::queue::Queue;
use crate::saves::{Change, StorageError, Unreadable};

const UNSAVED: &str = "ahop/unsaved/";
const SET_ASIDE: &str = "ahop/set-aside/";

pub(super) struct Journal {
    queue: Queue,
    store: Option<web_sys::Storage>,
    /// The keys to remove when their changes leave the queue.
    entries: Vec<(String, Arc<Change>)>,
    /// Keys sort by this, oldest first.
    latest_stamp: u64,
}

impl Journal {
    pub(super) fn new(queue: Queue) -> Self {
        let store = web_sys::window().and_then(|window| window.local_storage().ok()?);
        Self { queue, store, entries: Vec::new(), latest_stamp: 0 }
    }

    /// Brings the journal into step with the queue.
    pub(super) fn mirror(&mut self) {
        let Some(store) = &self.store else { return };
        let unsaved = self.queue.unsaved();
        for change in &unsaved {
            if self.entries.iter().any(|(_, written)| Arc::ptr_eq(written, change)) {
                continue;
            }
            self.latest_stamp = (self.latest_stamp + 1).max(Date::now() as u64);
            let salt = (Math::random() * f64::from(u32::MAX)) as u32;
            let key = format!("{UNSAVED}{:015}-{salt}", self.latest_stamp);
            if store.set_item(&key, &String::from_utf8_lossy(&change.encode())).is_err() {
                // The entries that this one would replace are better than none.
                return;
            }
            self.entries.push((key, Arc::clone(change)));
        }
        self.entries.retain(|(key, written)| {
            unsaved.iter().any(|change| Arc::ptr_eq(written, change))
                || store.remove_item(key).is_err()
        });
    }

    /// Takes over what other tabs left unsaved. If one is still open, both save it, to no harm.
    pub(super) fn adopt(&mut self) -> Vec<StorageError> {
        let Some(store) = &self.store else { return Vec::new() };
        let all_keys = (0..store.length().unwrap_or(0)).filter_map(|at| store.key(at).ok()?);
        let mut keys: Vec<String> = all_keys.filter(|key| key.starts_with(UNSAVED)).collect();
        keys.retain(|key| self.entries.iter().all(|(known, _)| known != key));
        keys.sort();
        let mut errors = Vec::new();
        for key in keys {
            let Ok(Some(text)) = store.get_item(&key) else { continue };
            match Change::decode(text.as_bytes()).map(Arc::new) {
                Ok(change) => {
                    self.queue.add(Arc::clone(&change));
                    self.entries.push((key, change));
                }
                Err(Unreadable::Newer) => errors.push(StorageError::NewerVersion),
                Err(Unreadable::Damaged) => {
                    let copied = store.set_item(&key.replacen(UNSAVED, SET_ASIDE, 1), &text);
                    _ = copied.and_then(|()| store.remove_item(&key));
                    errors.push(StorageError::SetAside);
                }
            }
        }
        errors
    }
}
