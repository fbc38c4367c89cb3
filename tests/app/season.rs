//! A teacher's month: a class, homework that comes back, weekly tournaments and a championship.

use mangala::Signal;
use mangala_coach::{Puzzle, puzzle};
use mangala_saves::{DirectedTournament, SavedClass};

use crate::support::{
    Device, Phone,
    scenes::SMART_BOARD,
    school::{chat, class_list, play_round, teacher},
};

/// Noon on 4 January 2027.
const MONDAY: u64 = 1_799_064_000;
const WEEK: u64 = 7 * 86_400;

fn device_at(time: u64) -> Device {
    let device = Device::default();
    device.set_clock(time, 0);
    device
}

fn wrong_try(phone: &mut Phone, puzzle: &Puzzle) {
    let wrong = puzzle
        .game()
        .legal_moves()
        .find(|&pit| !puzzle.accepts(pit));
    phone.sow(wrong.unwrap()).until_enabled("hint");
}

/// Sets three puzzles from the class's page, and gives their link.
fn set_homework(teacher: &mut Phone) -> String {
    teacher
        .taps("tab-homework homework-new")
        .type_into("tournament-title", "Çift");
    teacher.taps("homework-puzzles puzzle-mangala-3 puzzle-mangala-1 puzzle-mangala-2");
    assert_eq!(
        teacher.label("puzzle-mangala-1"),
        "Puzzle 1, picked as number 2"
    );
    teacher.sent_by("puzzles-take homework-day-fewer homework-set")
}

#[test]
fn a_month_goes_from_the_class_list_to_the_certificates_on_two_devices() {
    let mut phone = teacher(device_at(MONDAY));
    assert_eq!(phone.label("title"), "6-A, 6-B, 6-C");
    assert_eq!(phone.label("pupil-10"), "Can Öz. 6-B · Yıldızlar");
    let link = set_homework(&mut phone);
    phone
        .post(Signal::Pasted(chat(&link, 1..13)))
        .until_it_says("New answers: 12.");

    // The first week's tournament, which one pupil misses.
    phone.taps("notice back tab-pupils tournament-new roll-0 roll-done notice");
    assert!(
        phone.label("pupils-listed").starts_with("23 on the list: ")
            && phone.label("pupils-listed").contains("Can Yılmaz")
    );
    phone.taps("rounds-fewer rounds-fewer rounds-fewer rounds-fewer");
    play_round(&mut phone);
    play_round(&mut phone);
    let listed = phone.taps("back").label("tournament-0");
    assert!(
        listed.contains("4 Jan 2027") && listed.contains("won by"),
        "{listed}"
    );

    let backup = phone.sent_by("back settings backup-save");
    let mut phone = Phone::start(device_at(MONDAY + 3 * WEEK), "");
    phone
        .post(Signal::File(backup))
        .until_it_says("Classes: 1.");
    phone.taps("notice").post(Signal::File(chat(&link, 10..24)));
    phone
        .until_it_says("New answers: 11. Here already: 3.")
        .taps("notice");
    assert_eq!(
        phone.label("answers-summary"),
        "Due 10 Jan 2027 · 23 of 24 answered"
    );
    assert!(
        phone
            .label("answers-missing")
            .ends_with("Abdurrahman Büyükkaraosmanoğlu")
    );
    let sheet = phone.sent_by("sheet-export");
    assert!(
        sheet.contains("\r\n7,Işıl Yılmaz,6-A,Minikler,?,2,1,3\r\n"),
        "{sheet}"
    );
    phone
        .taps("answers-hardest")
        .check_shows(&puzzle("mangala-1").unwrap().game());

    let season = phone.taps("back back tab-season").sent_by("sheet-export");
    let best = season
        .lines()
        .nth(1)
        .unwrap()
        .split(',')
        .nth(1)
        .unwrap()
        .to_owned();
    assert!(
        season.ends_with("1,Ayşe Yılmaz,6-A,Minikler,,,0,0\r\n"),
        "{season}"
    );
    phone.taps("pupil-2");
    assert!(phone.label("tournament-0").contains("4 Jan 2027 · place"));
    assert!(
        phone
            .label("homework-0")
            .contains("3 of 3 solved, 2 at the first try")
    );

    // The championship.
    phone
        .taps("back tournament-new roll-done notice")
        .type_into("tournament-title", "Okul <Kupası>");
    assert!(
        phone
            .label("pupils-listed")
            .starts_with(&format!("24 on the list: {best},"))
    );
    phone.taps("categories-apart teams-class teams-apart clock-5 rounds-fewer rounds-fewer");
    (0..3).for_each(|_| play_round(&mut phone));
    assert_eq!(
        phone
            .sent_by("round-tools slips")
            .matches("<section>")
            .count(),
        12
    );
    let finished = phone.library().season().pop().unwrap().tournament;
    assert_eq!(finished.terms().time.unwrap().seconds, 300);
    for table in finished.rounds().iter().flatten() {
        let [south, north] =
            [table.south, table.north.unwrap()].map(|id| finished.player(id).unwrap());
        let shared = south
            .groups
            .iter()
            .filter(|&(grouping, name)| north.groups.get(grouping) == name);
        assert_eq!(
            Vec::from_iter(shared.map(|(grouping, _)| grouping.name())),
            ["category"]
        );
    }

    phone.taps("close round-podium ceremony");
    assert!(phone.find("podium-1").is_none());
    while phone.find("podium-1").is_none() {
        phone.taps("ceremony-next");
    }
    let champion = finished.name(finished.standings()[0].player);
    assert!(phone.label("podium-1").contains(champion));
    assert!(
        phone
            .taps("back ranking-2")
            .label("team-0")
            .starts_with("1. 6-")
    );
    let winners = phone.sent_by("paper certificates-winners");
    for words in [
        champion,
        "First place",
        "Okul &lt;Kupası&gt; · Minikler",
        "25 Jan 2027",
        "Signature",
    ] {
        assert!(winners.contains(words), "{words}");
    }
    assert!(!winners.contains("participation"));
    assert_eq!(
        phone
            .sent_by("certificates-all")
            .matches("<section>")
            .count(),
        24 + 3
    );
    assert_eq!(phone.sent_by("crosstable-export").lines().count(), 1 + 24);

    phone.taps("close back classes delete-0 confirm");
    let left = phone.sent_by("back back settings backup-save");
    assert!(
        !left.contains("Yılmaz") && phone.library().documents::<DirectedTournament>().is_empty()
    );
}

#[test]
fn a_pupil_stops_goes_on_and_sends_an_answer_with_no_name() {
    let mut teacher = teacher(device_at(MONDAY));
    let link = set_homework(&mut teacher);
    let [first, second, third] =
        ["mangala-3", "mangala-1", "mangala-2"].map(|id| puzzle(id).unwrap());
    let mut pupil = Phone::open("");
    pupil.post(Signal::Link(format!("Ödev: {link}."))).settle();
    assert_eq!(pupil.label("title"), "Çift");
    wrong_try(pupil.taps("homework-go-on"), first);
    pupil.library();

    let mut pupil = pupil.restart("");
    pupil
        .taps("puzzles homework-0 homework-go-on")
        .sow(first.answer())
        .until_it_says("Solved");
    pupil
        .taps("back")
        .type_into("homework-send", "yedi")
        .until_it_says("Type only your number");
    let early = pupil
        .type_into("homework-send", "7.")
        .sent_by("homework-share");
    assert!(pupil.find("room-qr").is_some());

    pupil
        .taps("close")
        .post(Signal::Link(link.clone()))
        .settle();
    pupil
        .taps("homework-go-on hint")
        .sow(second.answer())
        .until_it_says("Solved");
    pupil
        .taps("next")
        .sow(third.answer())
        .until_it_says("Solved");
    assert!(
        pupil
            .taps("next")
            .label("homework-summary")
            .ends_with("3 of 3 solved")
    );
    let whole = pupil.sent_by("homework-send homework-share");

    teacher
        .taps("back back back back")
        .post(Signal::Link(whole.clone()))
        .until_it_says("New answers: 1.")
        .until("the good news to pass", |mirror| {
            mirror.controls.iter().all(|own| own.id != "notice")
        });
    teacher
        .post(Signal::Pasted(format!("{early} {whole}")))
        .until_it_says("Here already: 1.");
    assert!(
        teacher
            .taps("notice")
            .sent_by("sheet-export")
            .contains("7,Işıl Yılmaz,6-A,Minikler,2,?,1,3")
    );
    pupil
        .post(Signal::Link(whole))
        .until_it_says("not set on this device");
}

#[test]
fn a_refusal_goes_when_the_whole_answer_comes() {
    let mut phone = teacher(device_at(MONDAY));
    let whole = chat(&set_homework(&mut phone), 1..2);
    let cut = &whole[..whole.len() - 3];
    phone.post(Signal::Pasted(format!("{whole}{cut}"))).settle();
    assert!(phone.label("notice").contains("Cut short"));
    phone.post(Signal::Pasted(whole)).settle();
    assert_eq!(phone.label("notice"), "Here already: 1.");
}

#[test]
fn bad_links_and_lists_change_nothing() {
    let mut phone = teacher(device_at(MONDAY));
    let link = set_homework(&mut phone);
    let before = phone.library().documents::<SavedClass>();
    let good = chat(&link, 1..2);
    for (text, words) in [
        (good[..good.len() - 3].to_owned(), "Cut short or changed"),
        (
            chat(&link, 99..100),
            "Nobody in the class has these numbers: 99.",
        ),
        ("Hocam ödevi yaptım".into(), "There is no answer in that"),
        (good.repeat(60_000), "the limit is 4 MB"),
    ] {
        phone
            .post(Signal::Pasted(text))
            .until_it_says(words)
            .taps("notice");
    }
    phone
        .taps("back tab-pupils")
        .post(Signal::File(class_list()))
        .settle();
    phone
        .taps("list-add")
        .until_it_says("In the class already: 24.");
    assert_eq!(phone.library().documents::<SavedClass>(), before);

    let mut pupil = Phone::open("");
    for damaged in [
        link[..link.len() - 2].to_owned(),
        link.replace("mangala-1,", ""),
    ] {
        pupil
            .post(Signal::Link(damaged))
            .until_it_says("Ask your teacher")
            .taps("notice");
    }
    assert_eq!(pupil.screen(), "home");
}

#[test]
fn a_workbook_becomes_a_class_whose_groups_are_chosen_and_typed() {
    let mut phone = Phone::open("");
    let workbook = include_bytes!("../../crates/files/tests/fixtures/class.xls");
    phone
        .taps("tournaments tournament-new pupils-class")
        .until_it_says("no class on this device");
    phone
        .taps("notice back classes class-new")
        .post(Signal::of_file(workbook))
        .settle();
    phone
        .taps("list-category source-1 list-add notice pupil-1")
        .type_into("group-school", "Ata");
    let first = phone.taps("back").label("pupil-1");
    assert!(first.ends_with(" · Ata"), "{first}");
    phone
        .taps("back back tournament-new pupils-class roll-done notice categories-apart round-pair");
    phone.until_it_says("is alone in a category");
}

#[test]
fn a_class_that_another_window_deletes_is_closed() {
    let mut one = teacher(Device::default());
    one.library();
    let mut other = Phone::start(one.device.clone(), "");
    other.taps("tournaments classes delete-0 confirm").library();
    one.post(Signal::Changed("classes/1".into()))
        .until("the list", |mirror| mirror.screen == "classes");
}

#[test]
fn the_wall_turns_its_pages_and_counts_down_by_itself() {
    let names = Vec::from_iter((1..=100).map(|number| format!("Ece {number}x")));
    let mut phone = crate::tournaments::teacher(device_at(MONDAY), &names.join("\n"));
    phone
        .taps("round-pair")
        .resize(SMART_BOARD)
        .settle()
        .taps("wall countdown");
    let mut seen = Vec::new();
    for page in 0.. {
        phone.device.set_clock(MONDAY + 10 * page, 0);
        let tables = phone.frames(2).mirror().controls.into_iter();
        let tables = Vec::from_iter(tables.filter(|own| own.id.starts_with("table-")));
        assert!(
            tables
                .iter()
                .all(|own| own.visible == own.rect && own.rect.max.y <= SMART_BOARD.y)
        );
        if page > 0 && tables[0].id == "table-1" {
            break;
        }
        seen.extend(tables.into_iter().map(|own| own.id.clone()));
    }
    assert_eq!(
        seen,
        Vec::from_iter((1..=50).map(|number| format!("table-{number}")))
    );

    phone.library();
    phone.device.set_clock(MONDAY + 19 * 60 + 1, 0);
    let mut phone = phone.restart("");
    assert_eq!(
        phone
            .resize(SMART_BOARD)
            .settle()
            .taps("wall")
            .label("countdown"),
        "0:59. Pause the countdown"
    );
}
