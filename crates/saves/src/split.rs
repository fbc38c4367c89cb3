//! Storage for a phone, whose system copies an app's files to a cloud.

use std::{any::Any, io};

use crate::{
    Document, Folder, MatchNotes, Progress, SavedGame, Settings, Singleton, Storage, Study,
    Training, envelope,
    item::Item,
    keys::{self, GAMES, HISTORY},
};

/// Storage in two folders: one that the system backs up, and one that it leaves out. The first
/// has only the player's own play, and never a tournament's names or the secret of a room or hall.
pub struct Split {
    public: Folder,
    private: Folder,
}

impl Split {
    /// Storage over both folders. Whatever is private and lies in `public` is moved out of it.
    pub fn new(public: Folder, private: Folder) -> Self {
        let split = Self { public, private };
        let _lock = split.lock();
        let mut collections = split.public.collections().unwrap_or_default();
        collections.retain(|collection| !is_always_public(collection));
        for collection in &collections {
            for key in split.public.keys(collection).unwrap_or_default() {
                // One that cannot be moved is still read where it is.
                split.move_if_private(&key).ok();
            }
        }
        split
    }

    fn move_if_private(&self, key: &str) -> io::Result<()> {
        match self.public.read(key)? {
            Some(document) if is_public(key, &document) => Ok(()),
            _ if self.private.read(key)?.is_some() => self.public.remove(key),
            _ => self.private.put(&self.public.path(key), key),
        }
    }
}

/// A type of document is private unless it is named here.
fn is_always_public(collection: &str) -> bool {
    let singletons = [Settings::KEY, Progress::KEY, Training::KEY];
    singletons.contains(&collection) || [HISTORY, Study::COLLECTION].contains(&collection)
}

fn is_public(key: &str, document: &[u8]) -> bool {
    match keys::collection_of(key) {
        GAMES => envelope::decode_stored(document).is_ok_and(|game| is_own_game(&game)),
        collection => is_always_public(collection),
    }
}

/// Whether it is understood, and has no seat, no watchers and nobody's name.
fn is_own_game(item: &Item<SavedGame>) -> bool {
    let is_own = |game: &SavedGame| {
        let MatchNotes { names, gallery, .. } = &game.notes;
        game.match_info.room.is_none() && gallery.is_none() && *names == [None, None]
    };
    item.has_known_notes() && item.is(is_own)
}

impl Storage for Split {
    /// A write that is cut short may leave the key in both places. Either text will do then.
    fn read(&self, key: &str) -> io::Result<Option<Vec<u8>>> {
        match self.private.read(key)? {
            None => self.public.read(key),
            found => Ok(found),
        }
    }

    fn write(&self, key: &str, text: &str) -> io::Result<()> {
        let (place, other) = match is_public(key, text.as_bytes()) {
            true => (&self.public, &self.private),
            false => (&self.private, &self.public),
        };
        place.write(key, text).and_then(|()| other.remove(key))
    }

    /// Only what cannot be read is renamed, and that may hold anything.
    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        match self.private.read(from)? {
            Some(_) => self.private.rename(from, to),
            None => self.private.put(&self.public.path(from), to),
        }
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        self.public.remove(key).and(self.private.remove(key))
    }

    fn keys(&self, collection: &str) -> io::Result<Vec<String>> {
        let mut keys = self.public.keys(collection)?;
        keys.extend(self.private.keys(collection)?);
        keys.sort();
        keys.dedup();
        Ok(keys)
    }

    fn lock(&self) -> Option<Box<dyn Any>> {
        self.private.lock()
    }
}
