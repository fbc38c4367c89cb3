//! What a phone's system may copy to a cloud.

use std::{fs, path::Path};

use mangala_saves::{DirectedTournament, Folder, Library, Settings, Split, Storage};
use tempfile::TempDir;

const RELEASE: &str = "tests/fixtures/release-2";
const COLLECTIONS: [&str; 6] = [
    "games",
    "history",
    "joined",
    "set-aside",
    "studies",
    "tournaments",
];

/// A pupil's name, the keys of a seat's secret and of a hall's, and a damaged document.
const PRIVATE: [&str; 5] = [
    "Deniz Öz",
    "Ayşe",
    r#""secret""#,
    r#""identity""#,
    "cut short",
];

struct Phone(TempDir);

impl Phone {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn folder(&self, name: &str) -> Folder {
        Folder::new(self.0.path().join(name))
    }

    fn storage(&self) -> Split {
        Split::new(self.folder("public"), self.folder("private"))
    }

    fn library(&self) -> Library {
        Library::new(Box::new(self.storage()))
    }

    #[track_caller]
    fn assert_nothing_leaks(&self) {
        let copied = all_text(&self.0.path().join("public"));
        let kept = all_text(&self.0.path().join("private"));
        for words in PRIVATE {
            assert!(!copied.contains(words), "{words} is copied");
            assert!(kept.contains(words), "{words} is lost");
        }
    }
}

fn all_text(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries
            .map(|entry| all_text(&entry.unwrap().path()))
            .collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

/// Writes a teacher's documents and a pupil's, and one that is damaged.
fn fill(storage: &dyn Storage) {
    for device in ["pupil", "player"] {
        let saves = Folder::new(Path::new(RELEASE).join(device));
        let keys = COLLECTIONS
            .iter()
            .flat_map(|collection| saves.keys(collection).unwrap());
        for key in keys.chain(["settings".into()]) {
            let text = String::from_utf8(saves.read(&key).unwrap().unwrap()).unwrap();
            storage.write(&key, &text).unwrap();
        }
    }
    storage.write("studies/1", "{\"cut short").unwrap();
}

#[test]
fn names_and_secrets_are_written_where_no_backup_goes() {
    let phone = Phone::new();
    fill(&phone.storage());
    phone.library().backup();
    phone.assert_nothing_leaks();

    let mut copied = Library::new(Box::new(phone.folder("public")));
    assert_eq!(copied.history(), phone.library().history());
    assert_eq!(copied.load::<Settings>(), phone.library().load());
    assert_eq!(copied.games().len(), 3, "the player's own games are copied");
}

#[test]
fn what_a_release_left_in_the_open_is_moved_and_still_opens() {
    let phone = Phone::new();
    fill(&phone.folder("public"));
    let before = Library::new(Box::new(phone.folder("public"))).backup();
    let mut library = phone.library();
    phone.assert_nothing_leaks();
    assert_eq!(library.backup(), before);
    assert_eq!(library.documents::<DirectedTournament>().len(), 1);
}

#[test]
fn a_game_changes_its_place_with_what_it_holds() {
    let phone = Phone::new();
    fill(&phone.storage());
    let mut library = phone.library();
    let is_copied = |id| {
        let key = format!("games/{id}");
        phone.folder("public").read(&key).unwrap().is_some()
    };
    let seated = library
        .games()
        .into_iter()
        .find(|game| game.match_info.room.is_some())
        .unwrap();
    let id = seated.match_info.id;
    let mut seatless = seated.clone();
    (seatless.match_info.room, seatless.notes.gallery) = (None, None);
    library.save(&seatless, Some(&seated));
    assert!(is_copied(id));
    library.save(&seated, Some(&seatless));
    assert!(!is_copied(id));
}
