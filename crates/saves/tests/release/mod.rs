//! The `release-1` fixtures open whole.

mod games;
mod history;
#[path = "../../../room/tests/room/holds.rs"]
mod holds;
mod preferences;
mod values;

use std::fs;

use mangala_saves::{Library, Memory, Storage};
use serde_json::Value;

use holds::holds;

const FIXTURES: &str = "tests/fixtures/release-1";

fn fixture(path: &str) -> String {
    fs::read_to_string(format!("{FIXTURES}/{path}")).expect(path)
}

/// One of the fixtures' data folders, in memory.
struct Device {
    name: &'static str,
    memory: Memory,
    library: Library,
}

impl Device {
    fn open(name: &'static str) -> Self {
        let device = Self::empty(name);
        for collection in ["", "games/", "history/"] {
            let files = fs::read_dir(format!("{FIXTURES}/{name}/{collection}"));
            for file in files.into_iter().flatten() {
                let file = file.unwrap().file_name().into_string().unwrap();
                if let Some(stem) = file.strip_suffix(".json") {
                    let text = fixture(&format!("{name}/{collection}{file}"));
                    let key = format!("{collection}{stem}");
                    device.memory.write(&key, &text).unwrap();
                }
            }
        }
        device
    }

    /// A device with nothing yet, which is to come to hold what the folder `name` does.
    fn empty(name: &'static str) -> Self {
        let memory = Memory::default();
        let library = Library::new(Box::new(memory.clone()));
        Self {
            name,
            memory,
            library,
        }
    }

    /// Asserts that `key` holds all that it does in the fixture, and that nothing has gone wrong.
    #[track_caller]
    fn assert_holds(&mut self, key: &str) {
        let old: Value = fixture(&format!("{}/{key}.json", self.name))
            .parse()
            .unwrap();
        let new = self.memory.read(key).unwrap().expect(key);
        let new: Value = serde_json::from_slice(&new).unwrap();
        assert!(holds(&new["data"], &old["data"]), "{old}\n{new}");
        assert_eq!(self.library.take_reports(), []);
    }
}
