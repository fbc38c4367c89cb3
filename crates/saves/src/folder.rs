use std::{
    any::Any,
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use crate::{Storage, envelope::MAX_BYTES};

const EXTENSION: &str = ".json";

/// Storage in a folder, one JSON file a key. The folder is made at the first write.
pub struct Folder(PathBuf);

impl Folder {
    /// Storage in the folder at `path`.
    pub const fn new(path: PathBuf) -> Self {
        Self(path)
    }

    pub(crate) fn path(&self, key: &str) -> PathBuf {
        self.0.join(format!("{key}{EXTENSION}"))
    }

    /// The names of the collections that it has.
    pub(crate) fn collections(&self) -> io::Result<Vec<String>> {
        let entries = fs::read_dir(&self.0)?.flatten();
        let folders = entries.filter(|entry| entry.path().is_dir());
        Ok(folders
            .filter_map(|entry| entry.file_name().into_string().ok())
            .collect())
    }

    /// Moves a file to `key`, so that the move outlasts a power cut.
    pub(crate) fn put(&self, file: &Path, key: &str) -> io::Result<()> {
        let path = self.path(key);
        let folder = path.parent().unwrap_or(&self.0);
        fs::create_dir_all(folder)?;
        fs::rename(file, &path)?;
        // Windows cannot open a folder, and some file systems cannot sync one. The file is
        // whole either way.
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
        Ok(())
    }
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

impl Storage for Folder {
    fn read(&self, key: &str) -> io::Result<Option<Vec<u8>>> {
        let Some(file) = unless_missing(File::open(self.path(key)))? else {
            return Ok(None);
        };
        let mut bytes = Vec::new();
        file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(Some(bytes))
    }

    fn write(&self, key: &str, text: &str) -> io::Result<()> {
        fs::create_dir_all(&self.0)?;
        // One draft serves every write, under the lock, so that kills leave no litter.
        let draft = self.0.join("draft");
        let mut file = File::create(&draft)?;
        file.write_all(text.as_bytes())?;
        file.sync_all()?;
        self.put(&draft, key)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.put(&self.path(from), to)
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        unless_missing(fs::remove_file(self.path(key))).map(drop)
    }

    fn keys(&self, collection: &str) -> io::Result<Vec<String>> {
        let mut keys = Vec::new();
        let entries = unless_missing(fs::read_dir(self.0.join(collection)))?;
        for entry in entries.into_iter().flatten() {
            let file = entry?.file_name();
            if let Some(name) = file.to_str().and_then(|file| file.strip_suffix(EXTENSION)) {
                keys.push(format!("{collection}/{name}"));
            }
        }
        Ok(keys)
    }

    fn lock(&self) -> Option<Box<dyn Any>> {
        fs::create_dir_all(&self.0).ok()?;
        let file = File::create(self.0.join("lock")).ok()?;
        file.lock().ok()?;
        Some(Box::new(file))
    }
}
