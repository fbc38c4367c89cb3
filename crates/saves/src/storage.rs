use std::{
    any::Any,
    collections::BTreeMap,
    io,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

/// A place that keeps texts under keys such as `settings` or `games/1f`.
///
/// Every method fails with the device's own error where the place is full or forbidden.
pub trait Storage: Send + Sync {
    /// What is kept under `key`, if anything.
    fn read(&self, key: &str) -> io::Result<Option<Vec<u8>>>;

    /// Keeps `text` under `key`. However it is interrupted, the key holds the old text or the new.
    fn write(&self, key: &str, text: &str) -> io::Result<()>;

    /// The same, for a text that the player has elsewhere too. Where a disk answers only later, one
    /// that it refuses is forgotten, and is not tried again.
    fn write_without_retry(&self, key: &str, text: &str) -> io::Result<()> {
        self.write(key, text)
    }

    /// Moves what is under `from` to `to`.
    fn rename(&self, from: &str, to: &str) -> io::Result<()>;

    /// Forgets `key`. A key that holds nothing is no error.
    fn remove(&self, key: &str) -> io::Result<()>;

    /// The keys of the form `collection/…`, in any order.
    fn keys(&self, collection: &str) -> io::Result<Vec<String>>;

    /// Keeps other copies of the game waiting until the result is dropped, where they could
    /// otherwise write between our read and our write.
    fn lock(&self) -> Option<Box<dyn Any>> {
        None
    }
}

/// Storage that lasts only as long as the program. Clones share their contents.
#[derive(Clone, Default)]
pub struct Memory(Arc<Mutex<BTreeMap<String, String>>>);

impl Memory {
    fn texts(&self) -> MutexGuard<'_, BTreeMap<String, String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for Memory {
    fn read(&self, key: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.texts().get(key).map(|text| text.clone().into_bytes()))
    }

    fn write(&self, key: &str, text: &str) -> io::Result<()> {
        self.texts().insert(key.into(), text.into());
        Ok(())
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let text = self.texts().remove(from).ok_or(io::ErrorKind::NotFound)?;
        self.write(to, &text)
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        self.texts().remove(key);
        Ok(())
    }

    fn keys(&self, collection: &str) -> io::Result<Vec<String>> {
        let prefix = format!("{collection}/");
        let texts = self.texts();
        let keys = texts.keys().filter(|key| key.starts_with(&prefix));
        Ok(keys.cloned().collect())
    }
}
