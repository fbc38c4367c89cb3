use mangala_saves::{Folder, Library, SavedGame};

use super::{Device, FIXTURES, values};

#[test]
fn games_in_progress_open_whole() {
    let mut library = Device::open("full").library;
    let games = library.games();
    assert_eq!(games, values::unfinished());
    assert!(games.iter().all(SavedGame::is_unfinished));
    assert_eq!(library.take_reports(), []);
}

#[test]
fn games_in_progress_lose_nothing_when_saved_again() {
    let mut device = Device::empty("full");
    for game in Device::open("full").library.games() {
        device.library.save(&game, None);
    }
    for number in 1..=5 {
        device.assert_holds(&format!("games/fedcba987654320{number}"));
    }
}

#[test]
fn a_data_folder_is_laid_out_as_it_was() {
    let copy = tempfile::tempdir().unwrap();
    for collection in ["games", "history"] {
        let folder = copy.path().join(collection);
        std::fs::create_dir(&folder).unwrap();
        for file in std::fs::read_dir(format!("{FIXTURES}/full/{collection}")).unwrap() {
            let file = file.unwrap();
            std::fs::copy(file.path(), folder.join(file.file_name())).unwrap();
        }
    }
    let mut library = Library::new(Box::new(Folder::new(copy.path().into())));
    assert_eq!(library.games(), values::unfinished());
    assert_eq!(library.history(), values::finished());
}
