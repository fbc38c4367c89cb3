use std::{any::Any, io};

use crate::Storage;

/// Marks a document that holds a room's seat, even a damaged one. No text of a player's can
/// spell it, because a quote inside a JSON string is escaped.
const SEAT: &[u8] = br#""room":"#;

/// The shelves of tournaments, which hold pupils' names and the secrets of halls.
const TOURNAMENTS: [&str; 2] = ["tournaments/", "joined/"];

/// Storage in two places, for a system that copies one of them to a cloud. A tournament, and a
/// document that holds the secret of a room's seat, go to the other.
pub struct Split<S> {
    public: S,
    private: S,
}

impl<S: Storage> Split<S> {
    /// Storage over both places. Secrets that lie in `public` are moved out of it.
    pub fn new(public: S, private: S) -> Self {
        let split = Self { public, private };
        let shelves = ["games", "set-aside"].map(|shelf| split.public.keys(shelf));
        for key in shelves.into_iter().flatten().flatten() {
            // One that cannot be moved is still read where it is.
            if let Ok(Some(bytes)) = split.read(&key)
                && has_seat(&bytes)
                && let Ok(text) = str::from_utf8(&bytes)
            {
                split.write(&key, text).ok();
            }
        }
        split
    }
}

fn has_seat(document: &[u8]) -> bool {
    document.windows(SEAT.len()).any(|bytes| bytes == SEAT)
}

impl<S: Storage> Storage for Split<S> {
    /// A write that is cut short may leave the key in both places. Either text will do then.
    fn read(&self, key: &str) -> io::Result<Option<Vec<u8>>> {
        match self.private.read(key)? {
            None => self.public.read(key),
            found => Ok(found),
        }
    }

    fn write(&self, key: &str, text: &str) -> io::Result<()> {
        let is_tournament = TOURNAMENTS.iter().any(|shelf| key.starts_with(shelf));
        let (place, other) = match is_tournament || has_seat(text.as_bytes()) {
            true => (&self.private, &self.public),
            false => (&self.public, &self.private),
        };
        place.write(key, text).and_then(|()| other.remove(key))
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        match self.private.read(from)? {
            Some(_) => self.private.rename(from, to),
            None => self.public.rename(from, to),
        }
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        self.public.remove(key).and(self.private.remove(key))
    }

    fn keys(&self, shelf: &str) -> io::Result<Vec<String>> {
        let mut keys = [self.public.keys(shelf)?, self.private.keys(shelf)?].concat();
        keys.sort();
        keys.dedup();
        Ok(keys)
    }

    fn lock(&self) -> Option<Box<dyn Any>> {
        self.private.lock()
    }
}
