//! A file for each save, and a lock on the folder.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write as _};
use std::path::{Path, PathBuf};

use crate::saves::StorageError;
use crate::saves::backend::{Backend, Durability, Transaction, Write};

const EXTENSION: &str = ".json";

/// The data folder, if the device has one.
pub(super) struct Folder(pub(super) Option<PathBuf>);

impl Backend for Folder {
    type Transaction = LockedFolder;

    /// Every write here is synced, whatever the durability.
    async fn begin(&mut self, _: Durability) -> Result<LockedFolder, StorageError> {
        let folder = self.0.clone().ok_or(StorageError::Refused)?;
        Ok(LockedFolder { lock: lock(&folder).map_err(StorageError::from), folder })
    }
}

pub(super) struct LockedFolder {
    folder: PathBuf,
    /// Without it, as in a read-only folder, the saves can still be read.
    lock: Result<File, StorageError>,
}

impl Transaction for LockedFolder {
    async fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StorageError> {
        Ok(unless_missing(fs::read(self.path(name)))?)
    }

    async fn list(&self, folder: &str) -> Result<Vec<String>, StorageError> {
        let mut names = Vec::new();
        for entry in unless_missing(fs::read_dir(self.folder.join(folder)))?.into_iter().flatten() {
            let file = entry?.file_name();
            let stem = file.to_str().and_then(|file| file.strip_suffix(EXTENSION));
            names.extend(stem.map(|stem| format!("{folder}/{stem}")));
        }
        Ok(names)
    }

    async fn write(&self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        self.require_lock()?;
        Ok(self.replace(name, bytes)?)
    }

    async fn rename(&self, name: &str, to: &str) -> Result<(), StorageError> {
        self.require_lock()?;
        Ok(move_file(&self.path(name), &self.path(to))?)
    }

    async fn commit(self, writes: &[Write]) -> Result<(), StorageError> {
        // Syncing each folder before going on to another keeps the order through a power cut.
        for run in writes.chunk_by(|a, b| self.parent(&a.name) == self.parent(&b.name)) {
            self.require_lock()?;
            for Write { name, bytes } in run {
                match bytes {
                    Some(bytes) => self.replace(name, bytes)?,
                    None => _ = unless_missing(fs::remove_file(self.path(name)))?,
                }
            }
            // Not every system can sync a folder.
            _ = File::open(self.parent(&run[0].name)).and_then(|folder| folder.sync_all());
        }
        Ok(())
    }
}

impl LockedFolder {
    fn replace(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        // The lock makes one name enough, so kills leave no growing litter.
        let temporary = self.folder.join("writing.tmp");
        let mut file = File::create(&temporary)?;
        file.write_all(bytes)?;
        file.sync_data()?;
        move_file(&temporary, &self.path(name))
    }

    fn require_lock(&self) -> Result<(), StorageError> {
        self.lock.as_ref().map(drop).map_err(|&error| error)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.join(format!("{name}{EXTENSION}"))
    }

    fn parent(&self, name: &str) -> PathBuf {
        self.folder.join(name.rsplit_once('/').map_or("", |(folder, _)| folder))
    }
}

impl From<io::Error> for StorageError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
                Self::Full
            }
            _ => Self::Refused,
        }
    }
}

/// The system releases the lock when the file closes, even by a kill.
fn lock(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let file =
        File::options().create(true).write(true).truncate(false).open(folder.join("lock"))?;
    // The standard library's lock is unsupported on Android.
    fs4::FileExt::lock(&file)?;
    Ok(file)
}

fn move_file(from: &Path, to: &Path) -> io::Result<()> {
    to.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::rename(from, to)
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}
