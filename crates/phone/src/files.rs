//! Files on their way to and from the system's file picker.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// Writes `content` where a picker can fetch it: alone, in a folder inside `scratch`, under `name`.
pub fn stage(scratch: &Path, name: &str, content: impl AsRef<[u8]>) -> io::Result<PathBuf> {
    let folder = outgoing(scratch);
    match fs::remove_dir_all(&folder) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
        _ => fs::create_dir_all(&folder)?,
    }
    let path = folder.join(name.replace(['/', '\0'], "-"));
    fs::write(&path, content)?;
    Ok(path)
}

/// What was last [`stage`]d, even by an earlier run: a phone short of memory ends the game
/// while its picker is open, and starts it again to hand over the answer.
pub fn staged(scratch: &Path) -> io::Result<Vec<u8>> {
    let entry = fs::read_dir(outgoing(scratch))?.next();
    fs::read(entry.ok_or(io::ErrorKind::NotFound)??.path())
}

/// Reads at most `most` bytes of a copy that a picker made for the game, and removes the copy.
pub fn consume(copy: &Path, most: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    (File::open(copy)?.take(most as u64)).read_to_end(&mut bytes)?;
    // The system empties that folder itself in the end.
    fs::remove_file(copy).ok();
    Ok(bytes)
}

fn outgoing(scratch: &Path) -> PathBuf {
    scratch.join("outgoing")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_latest_file_is_staged() {
        let scratch = tempfile::tempdir().unwrap();
        assert!(staged(scratch.path()).is_err());
        let first = stage(scratch.path(), "a.ogn", "first").unwrap();
        let second = stage(scratch.path(), "Işık.ogn", "second").unwrap();
        assert!(!first.exists());
        assert!(second.ends_with("Işık.ogn"));
        assert_eq!(staged(scratch.path()).unwrap(), b"second");
    }

    #[test]
    fn a_name_with_slashes_stays_in_the_folder() {
        let scratch = tempfile::tempdir().unwrap();
        let path = stage(scratch.path(), "../25/12.ogn", "").unwrap();
        assert_eq!(path, scratch.path().join("outgoing/..-25-12.ogn"));
    }

    #[test]
    fn a_picked_copy_is_read_up_to_the_limit_and_removed() {
        let scratch = tempfile::tempdir().unwrap();
        let copy = scratch.path().join("picked");
        fs::write(&copy, "0123456789").unwrap();
        assert_eq!(consume(&copy, 4).unwrap(), b"0123");
        assert!(consume(&copy, 4).is_err());
    }
}
