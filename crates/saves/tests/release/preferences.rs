//! Settings and progress.

use mangala_rules::{
    Terms,
    Variant::{Kalah, Mangala, Oware},
    Verdict,
};
use mangala_saves::{Against, MatchId, Opener, Progress, Settings, Singleton, Speed, TextSize};

use super::{
    Device,
    values::{level, strict},
};

const LESSONS: [&str; 15] = [
    "kalah-empty-pit",
    "kalah-ending",
    "kalah-extra-turn",
    "kalah-sowing",
    "mangala-empty-pit",
    "mangala-ending",
    "mangala-even-capture",
    "mangala-extra-turn",
    "mangala-sowing",
    "oware-capture",
    "oware-chain",
    "oware-ending",
    "oware-feeding",
    "oware-grand-slam",
    "oware-sowing",
];
const PUZZLES: [&str; 3] = ["kalah-2", "mangala-1", "oware-17"];

/// The `T` of the data folder `name`, which must lose nothing when it is saved again.
fn load<T: Singleton + Clone>(name: &'static str, key: &str) -> T {
    let value: T = Device::open(name).library.load();
    let mut device = Device::empty(name);
    (device.library).update(|stored: &mut T| *stored = value.clone());
    device.assert_holds(key);
    value
}

fn switches(settings: &Settings) -> [bool; 4] {
    [
        settings.face_to_face,
        settings.sound,
        settings.haptics,
        settings.lessons_offered,
    ]
}

#[test]
fn settings_that_all_differ_from_the_defaults_open_whole() {
    let settings: Settings = load("full", "settings");
    assert_eq!(settings.terms, strict(Kalah, 6, 5, (300, 3)));
    assert_eq!(
        (settings.against, settings.opener),
        (Against::Friend, Opener::Lots)
    );
    assert_eq!(
        (settings.level, settings.language.as_deref()),
        (level(6), Some("tr"))
    );
    assert_eq!(
        (settings.speed, settings.text_size),
        (Speed::Fast, TextSize::Largest)
    );
    assert_eq!(switches(&settings), [false, false, false, true]);
    assert_eq!(
        settings.server.as_deref(),
        Some("https://example.org:8443/rooms")
    );
    assert_eq!(settings.open_room, Some(MatchId(0xfedc_ba98_7654_3204)));
}

#[test]
fn the_other_choices_open_whole() {
    let settings: Settings = load("other", "settings");
    assert_eq!(settings.terms, strict(Oware, 3, 3, (60, 0)));
    assert_eq!(
        (settings.against, settings.opener),
        (Against::Person, Opener::Them)
    );
    assert_eq!(
        (settings.level, settings.language.as_deref()),
        (level(1), Some("en"))
    );
    assert_eq!(
        (settings.speed, settings.text_size),
        (Speed::Slow, TextSize::Large)
    );
    assert_eq!(switches(&settings), [false, true, false, false]);
    assert_eq!((settings.server, settings.open_room), (None, None));
}

#[test]
fn stored_defaults_stay_as_they_were() {
    let settings: Settings = load("fresh", "settings");
    assert_eq!(settings.terms, Terms::casual(Mangala));
    assert_eq!(
        (settings.against, settings.opener),
        (Against::Computer, Opener::You)
    );
    assert_eq!(
        (settings.level, settings.language.as_deref()),
        (level(2), None)
    );
    assert_eq!(
        (settings.speed, settings.text_size),
        (Speed::Normal, TextSize::Normal)
    );
    assert_eq!(switches(&settings), [true, true, true, false]);
    assert_eq!((settings.server, settings.open_room), (None, None));
}

#[test]
fn progress_opens_whole() {
    let mut progress: Progress = load("full", "progress");
    assert!(progress.lessons.iter().eq(LESSONS));
    assert!(progress.puzzles.iter().eq(PUZZLES));
    assert_eq!(
        (progress.streak.current(20_812), progress.streak.best()),
        (3, 5)
    );
    let solved = (20_800..20_820).filter(|&day| progress.streak.is_solved(day));
    assert!(solved.eq(20_810..=20_812));

    // Three wins, three losses and two wins running.
    assert_eq!(progress.suggestion(Mangala, level(3)), Some(level(4)));
    assert_eq!(progress.suggestion(Kalah, level(5)), Some(level(4)));
    assert_eq!(progress.suggestion(Oware, level(1)), None);
    progress.count("next", Oware, level(1), Verdict::Win);
    assert_eq!(progress.suggestion(Oware, level(1)), Some(level(2)));
}

#[test]
fn what_progress_names_is_still_there() {
    let lessons = [Mangala, Kalah, Oware].map(mangala_coach::lessons);
    for id in LESSONS {
        assert!(
            lessons
                .iter()
                .copied()
                .flatten()
                .any(|lesson| lesson.id == id),
            "{id}"
        );
    }
    for id in PUZZLES {
        assert!(mangala_coach::puzzle(id).is_some(), "{id}");
    }
}
