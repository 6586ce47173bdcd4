//! What the saves need from a device: named byte strings, read and written under a lock.

use super::StorageError;

pub(crate) trait Backend {
    type Transaction: Transaction;

    /// Takes the lock, waiting for any other window that has it.
    async fn begin(&mut self, durability: Durability) -> Result<Self::Transaction, StorageError>;

    /// Lets the UI run, if it shares this thread. Never called during a transaction.
    async fn yield_now() {}
}

pub(crate) trait Transaction {
    async fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StorageError>;

    /// The full names of what is in `folder`.
    async fn list(&self, folder: &str) -> Result<Vec<String>, StorageError>;

    async fn write(&self, name: &str, bytes: &[u8]) -> Result<(), StorageError>;

    async fn rename(&self, name: &str, to: &str) -> Result<(), StorageError>;

    /// Makes the writes in order and releases the lock. A kill may come between any two.
    async fn commit(self, writes: &[Write]) -> Result<(), StorageError>;
}

/// One atomic write.
pub(crate) struct Write {
    pub(crate) name: String,
    /// `None` removes.
    pub(crate) bytes: Option<Vec<u8>>,
}

#[derive(Clone, Copy)]
pub(crate) enum Durability {
    /// Whatever the device does by default.
    Default,
    /// The commit waits for the disk, so that a power cut cannot undo it.
    Strict,
}
