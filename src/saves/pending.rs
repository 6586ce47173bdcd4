//! Reading and writing saves within one transaction.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::StorageError;
use super::backend::{Backend, Durability, Transaction, Write};
use super::check::{Check, Impossible};
use super::format::{Save, Unreadable, decode, encode, is_newer};

/// Ends the name of a save's second copy.
const SPARE: &str = ".spare";

/// What went wrong during a transaction.
#[derive(Clone, Copy, Default)]
pub(super) struct Problems {
    /// Why something could not be read or written.
    pub(super) error: Option<StorageError>,
    pub(super) found_damage: bool,
}

/// Parses a save's bytes. If it had to drop entries, it returns the bytes of what is left.
type Parser<'a> = &'a mut dyn FnMut(&[u8]) -> Result<Option<Vec<u8>>, Unreadable>;

/// Holds the lock, and keeps writes in memory, where later reads see them.
///
/// No step fails. A save that cannot be read counts as absent, so the app still gets an answer. The
/// transaction is then not committed, so that save is not overwritten.
pub(super) struct PendingWrites<B: Backend> {
    transaction: Option<B::Transaction>,
    writes: Vec<Write>,
    problems: Problems,
}

impl<B: Backend> PendingWrites<B> {
    pub(super) async fn begin(backend: &mut B, durability: Durability) -> Self {
        let mut saves = Self { transaction: None, writes: vec![], problems: Problems::default() };
        saves.transaction = saves.note(backend.begin(durability).await);
        saves
    }

    /// Reads a save, migrated and checked.
    pub(super) async fn read<T>(&mut self, save: &Save) -> Option<T>
    where
        T: Check + Serialize + DeserializeOwned,
    {
        let mut value = None;
        self.read_with(save, &mut |bytes| {
            let mut read: T = decode(save.kind(), bytes)?;
            let dropped = read.check().map_err(|Impossible| Unreadable::Damaged)?;
            let read = value.insert(read);
            Ok((dropped > 0).then(|| encode(read)))
        })
        .await;
        value
    }

    /// Reads a save that is checked later: when it is restored, or played.
    pub(super) async fn read_unchecked<T: DeserializeOwned>(&mut self, save: &Save) -> Option<T> {
        let mut value = None;
        self.read_with(save, &mut |bytes| {
            value = Some(decode(save.kind(), bytes)?);
            Ok(None)
        })
        .await;
        value
    }

    /// Edits a save, and writes it if that changed it.
    pub(super) async fn edit<T>(&mut self, save: &Save, edit: &mut dyn FnMut(&mut T))
    where
        T: Check + Serialize + DeserializeOwned + Default + Clone + PartialEq,
    {
        let before: T = self.read(save).await.unwrap_or_default();
        let mut after = before.clone();
        edit(&mut after);
        if after != before {
            self.write(save, &after);
        }
    }

    /// Replaces a save, which must have been read first.
    pub(super) fn write(&mut self, save: &Save, value: &impl Serialize) {
        self.write_bytes(save, &encode(value));
    }

    /// Replaces a save with bytes that are already encoded, unless it has them or is newer.
    pub(super) async fn write_if_different(&mut self, save: &Save, bytes: &[u8]) {
        let mut is_same = false;
        self.read_with(save, &mut |stored| {
            is_same = stored == bytes;
            if !is_same && is_newer(stored) { Err(Unreadable::Newer) } else { Ok(None) }
        })
        .await;
        if !is_same {
            self.write_bytes(save, bytes);
        }
    }

    pub(super) fn remove(&mut self, save: &Save) {
        // Remove the spare first: if a kill left only that, it would be read as the save.
        self.writes.extend(names(save).rev().map(|name| Write { name, bytes: None }));
    }

    /// The names within `folder`, in order, of which some may since have been removed.
    pub(super) async fn list(&mut self, folder: &str) -> Vec<String> {
        let mut names = match &self.transaction {
            Some(transaction) => self.note(transaction.list(folder).await).unwrap_or_default(),
            None => Vec::new(),
        };
        names.extend(self.writes.iter().map(|write| write.name.clone()));
        let within = names.iter().filter_map(|name| name.strip_prefix(folder)?.strip_prefix('/'));
        let mut names: Vec<_> = within.map(|name| name.trim_end_matches(SPARE).into()).collect();
        names.sort();
        names.dedup();
        names
    }

    /// Makes the writes, unless something could not be read.
    pub(super) async fn commit(mut self) -> Problems {
        if let Some(transaction) = self.transaction.take() {
            let writes = if self.problems.error.is_none() { &self.writes[..] } else { &[] };
            let done = transaction.commit(writes).await;
            self.note(done);
        }
        self.problems
    }

    /// Drops the writes.
    pub(super) async fn abandon(mut self) -> Problems {
        self.writes.clear();
        self.commit().await
    }

    fn write_bytes(&mut self, save: &Save, bytes: &[u8]) {
        self.writes.extend(names(save).map(|name| Write { name, bytes: Some(bytes.into()) }));
    }

    async fn read_with(&mut self, save: &Save, reader: Parser<'_>) {
        let own_name = save.to_string();
        if let Some(write) = self.writes.iter().rfind(|write| write.name == own_name) {
            _ = write.bytes.as_deref().map(reader);
            return;
        }
        for name in names(save) {
            let Some(transaction) = &self.transaction else { return };
            let Some(bytes) = self.note(transaction.read(&name).await).flatten() else { continue };
            match reader(&bytes) {
                Ok(None) if name == own_name => return,
                Ok(None) => return self.mend(&own_name, &bytes).await,
                // Keep the entries that survived, unless the spare copy is whole.
                Ok(Some(rest)) => {
                    self.set_aside(&name).await;
                    self.mend(&name, &rest).await;
                }
                Err(Unreadable::Damaged) => self.set_aside(&name).await,
                Err(Unreadable::Newer) => {
                    return self.problems.error = Some(StorageError::NewerVersion);
                }
            }
        }
    }

    /// Moves a damaged copy out of the way at once, whether or not the writes are committed.
    async fn set_aside(&mut self, name: &str) {
        let Some(transaction) = &self.transaction else { return };
        let moved = async {
            let taken = transaction.list("set-aside").await?;
            let mut numbered = (1..).map(|n| format!("set-aside/{}-{n}", name.replace('/', "-")));
            let free = numbered.find(|name| !taken.contains(name)).unwrap_or_default();
            transaction.rename(name, &free).await
        };
        let moved = moved.await;
        self.problems.found_damage = true;
        self.note(moved);
    }

    /// Writes good bytes in place of a copy that is missing or has been set aside.
    async fn mend(&mut self, name: &str, bytes: &[u8]) {
        if let (Some(transaction), None) = (&self.transaction, self.problems.error) {
            let written = transaction.write(name, bytes).await;
            self.note(written);
        }
    }

    fn note<T>(&mut self, result: Result<T, StorageError>) -> Option<T> {
        result.inspect_err(|&error| _ = self.problems.error.get_or_insert(error)).ok()
    }
}

/// The names that a save is kept under, its own first.
fn names(save: &Save) -> impl DoubleEndedIterator<Item = String> + use<> {
    // Past games and collections are large and seldom rewritten, so they have no spare copy.
    let spare = (!matches!(save, Save::Past(_) | Save::Page(..) | Save::PuzzleIds(_)))
        .then(|| format!("{save}{SPARE}"));
    [Some(save.to_string()), spare].into_iter().flatten()
}
