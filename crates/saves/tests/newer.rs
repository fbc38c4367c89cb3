//! What a newer version has stored is kept, and costs nothing around it.

mod support;

use std::fs;
use support::{backup, merge};

use mangala_engine::Level;
use mangala_rules::{Variant, Verdict};
use mangala_saves::{Library, Memory, Progress, Settings, Speed, Storage, StorageReport};
use serde_json::{Value, json};

const GAME: &str = "games/00000000000000a1";
const OTHER_GAME: &str = "games/00000000000000a2";
const PAGE: &str = "history/000000";

/// Each is a key, a place in its data, a field, and a value that no version so far has.
fn novelties() -> [(&'static str, &'static str, &'static str, Value); 11] {
    let run = json!({ "level": 2, "length": 1 });
    [
        ("settings", "", "speed", json!("instant")),
        ("settings", "", "theme", json!({ "wood": "olive" })),
        ("settings", "/terms", "variant", json!("bao")),
        ("progress", "", "rating", json!(1500)),
        ("progress", "/runs", "bao", run),
        (GAME, "", "chat", json!(["hello"])),
        (GAME, "/sitting", "table", json!(7)),
        (GAME, "", "notes", json!({ "study": 3 })),
        (OTHER_GAME, "/sitting", "opponent", json!("class")),
        (PAGE, "/0/set/game", "variant", json!("bao")),
        (PAGE, "/1", "accuracy", json!(91)),
    ]
}

fn stored(memory: &Memory, key: &str) -> Value {
    serde_json::from_slice(&memory.read(key).unwrap().unwrap()).unwrap()
}

fn open(memory: &Memory) -> Library {
    Library::new(Box::new(memory.clone()))
}

fn from_a_newer_version() -> Memory {
    let memory = Memory::default();
    for key in ["settings", "progress", GAME, OTHER_GAME, PAGE] {
        let text = fs::read_to_string(format!("tests/fixtures/version-1/{key}.json")).unwrap();
        memory.write(key, &text).unwrap();
    }
    for (key, place, field, value) in novelties() {
        let mut document = stored(&memory, key);
        document["data"].pointer_mut(place).unwrap()[field] = value;
        memory.write(key, &document.to_string()).unwrap();
    }
    memory
}

#[track_caller]
fn check_all_is_kept(memory: &Memory) {
    for (key, place, field, value) in novelties() {
        let document = stored(memory, key);
        assert_eq!(document["version"], 1);
        assert_eq!(
            document["data"].pointer(place).unwrap()[field],
            value,
            "{key}"
        );
    }
    assert_eq!(memory.keys("set-aside").unwrap(), [""; 0]);
}

#[test]
fn only_the_item_concerned_is_skipped_and_that_is_said_once() {
    let mut library = open(&from_a_newer_version());
    let settings = library.load::<Settings>();
    assert_eq!(
        (settings.speed, settings.terms.variant),
        (Speed::Normal, Variant::Mangala)
    );
    assert_eq!((settings.level.number(), settings.terms.sets), (4, 3));
    let advice = (library.load::<Progress>()).suggestion(Variant::Kalah, Level::ALL[3]);
    assert_eq!(advice, Some(Level::ALL[4]));
    assert_eq!((library.games().len(), library.history().len()), (1, 1));
    assert_eq!(library.take_reports(), [StorageReport::Skipped]);
}

#[test]
fn it_is_written_back_with_every_change() {
    let memory = from_a_newer_version();
    let mut library = open(&memory);
    library.update(|settings: &mut Settings| (settings.terms.sets, settings.open_room) = (5, None));
    library.update(|progress: &mut Progress| {
        progress.count("a", Variant::Oware, Level::ALL[0], Verdict::Win)
    });
    let mut game = library.games().remove(0);
    let pit = game.set.game.legal_moves().next().unwrap();
    game.set.play(pit).unwrap();
    library.save(&game, None);
    let mut ended = library.history().remove(0);
    ended.tags.clear();
    library.archive(ended.clone());
    assert_eq!(library.history().len(), 2);
    library.delete(&ended.into());

    check_all_is_kept(&memory);
    assert_eq!(library.load::<Settings>().terms.sets, 5);
    assert_eq!((library.games(), library.history().len()), (vec![game], 1));
}

#[test]
fn the_players_own_choice_takes_the_place_of_an_unknown_one() {
    let memory = from_a_newer_version();
    open(&memory).update(|settings: &mut Settings| settings.speed = Speed::Slow);
    assert_eq!(stored(&memory, "settings")["data"]["speed"], "slow");
}

#[test]
fn a_game_that_forks_does_not_land_on_one_that_is_skipped() {
    let memory = from_a_newer_version();
    let mut game = open(&memory).games().remove(0);
    game.set.game.rewind(0);
    game.set.game.play_all("F").unwrap();
    open(&memory).save(&game, None);
    check_all_is_kept(&memory);
    assert_eq!(memory.keys("games").unwrap().len(), 3);
}

#[test]
fn a_backup_carries_it_to_another_device_once() {
    let file = backup(&mut open(&from_a_newer_version()));
    let memory = Memory::default();
    for _ in 0..2 {
        merge(&mut open(&memory), &file);
        check_all_is_kept(&memory);
        assert_eq!(stored(&memory, PAGE)["data"].as_array().unwrap().len(), 2);
        assert_eq!(memory.keys("games").unwrap().len(), 2);
    }
}

#[test]
fn one_damaged_game_costs_neither_its_page_nor_a_backup() {
    let memory = from_a_newer_version();
    let mut page = stored(&memory, PAGE);
    page["data"][0] = json!({ "ended_at": "noon" });
    memory.write(PAGE, &page.to_string()).unwrap();
    let mut library = open(&memory);
    assert_eq!(library.history().len(), 1);
    assert_eq!(
        merge(&mut support::device(), &backup(&mut library))
            .history
            .added,
        1
    );
    assert_eq!(stored(&memory, PAGE), page);
}

#[test]
fn notes_that_cannot_be_read_are_reported_and_kept_and_cost_no_game() {
    let memory = from_a_newer_version();
    let mut document = stored(&memory, GAME);
    document["data"]["notes"] = json!({ "given": 1, "gallery": { "identity": 7 } });
    let alone = Memory::default();
    alone.write(GAME, &document.to_string()).unwrap();
    let mut library = open(&alone);
    let [game] = library.games().try_into().unwrap();
    assert_eq!(
        (game.notes.given, library.take_reports()),
        (1, vec![StorageReport::Skipped])
    );
    library.save(&game, Some(&game));
    assert_eq!(stored(&alone, GAME), document);
}

#[test]
fn a_seat_that_cannot_be_read_is_reported_and_kept() {
    for (field, value, report) in [
        ("version", "3", StorageReport::Skipped),
        (
            "record",
            "x",
            StorageReport::Damaged(format!("set-aside/{}-1", OTHER_GAME.replace('/', "-"))),
        ),
    ] {
        let text = fs::read_to_string(format!("tests/fixtures/version-1/{OTHER_GAME}.json"));
        let memory = Memory::default();
        let mut document = text.unwrap().parse::<Value>().unwrap();
        document["data"]["sitting"]["room"][field] = json!(value);
        memory.write(OTHER_GAME, &document.to_string()).unwrap();
        let mut library = open(&memory);
        assert_eq!(
            (library.games(), library.take_reports()),
            (vec![], vec![report])
        );
    }
}
