//! A teacher's tournament, with and without the pupils' devices; and watching a room.

use mangala::Signal;
use mangala_saves::DirectedTournament;

use crate::support::{Device, Phone};

pub fn teacher(device: Device, names: &str) -> Phone {
    let mut phone = Phone::start(device, "");
    phone
        .taps("tournaments tournament-new")
        .type_into("pupils-type", names)
        .taps("notice");
    phone
}

#[test]
fn a_tournament_is_run_corrected_exported_and_moved_with_no_network() {
    let mut phone = teacher(Device::default(), "Ayşe\n=Can\nAyşe");
    phone
        .post(Signal::File("5-A listesi\nNo;Adı;Soyadı\n1;Ece;Öz".into()))
        .until_it_says("reads: Ece Öz")
        .taps("list-add");
    phone
        .taps("notice rounds-more rounds-fewer round-pair round-pair")
        .until_it_says("table 1 has no result");
    assert_eq!(
        phone.taps("notice").label("table-1"),
        "Table 1: Ayşe starts against Ayşe (2)."
    );
    phone.taps(
        "table-1 score-2-1 table-2 score-south-absent tab-pupils pupil-3 attendance-misses close",
    );
    phone.taps("tab-round round-pair").library();

    let mut phone = phone.restart("");
    assert!(
        phone.label("round").starts_with("Round 2 of 2") && phone.label("table-2").ends_with("Bye")
    );
    phone.taps("table-1 score-north round-previous table-1 score-north round-podium");
    assert_eq!(phone.label("podium-1"), "Place 1: Ayşe (2)");
    let sheet = phone.sent_by("sheet-export");
    assert!(
        sheet.starts_with("\u{feff}Place,Name,Points,") && sheet.contains(",'=Can,"),
        "{sheet}"
    );
    assert!(phone.sent_by("sheet-print").contains("<td>=Can</td>"));

    for file in [
        phone.sent_by("tournament-export"),
        phone.sent_by("back back settings backup-save"),
    ] {
        let mut other = Phone::open("");
        other.post(Signal::File(file)).settle();
        assert_eq!(
            other.library().documents::<DirectedTournament>(),
            phone.library().documents::<DirectedTournament>()
        );
    }
}

#[test]
fn a_class_list_is_shown_and_put_right_before_anybody_is_added() {
    let mut phone = teacher(Device::default(), "Ali");
    let list = "Yılmaz;Ayşe;Ankara\nIşık;Can;İzmir\nÖğretmen;Eda;Bolu";
    phone.post(Signal::File(list.into())).settle().taps("back");
    assert!(phone.label("pupils-listed").starts_with("1 on"));
    phone.post(Signal::Pasted(list.into())).settle();
    phone.taps("list-column-1 list-column-1 list-row-3 list-add");
    assert_eq!(
        phone.label("pupils-listed"),
        "3 on the list: Ali, Ayşe Yılmaz, Can Işık"
    );
    assert!(
        phone
            .taps("tournament-undo")
            .label("pupils-listed")
            .starts_with("1 on")
    );

    let workbook = include_bytes!("../../crates/files/tests/fixtures/class.xls");
    phone
        .post(Signal::of_file(workbook))
        .until_enabled("list-add");
}

#[test]
fn a_slip_in_a_finished_knockout_is_asked_about_and_can_be_undone() {
    let long = "Abdurrahman Büyükkaraosmanoğlu";
    let mut phone = teacher(
        Device::default(),
        &format!("{long} Ali\nCan\nEce\n{long} Veli"),
    );
    phone.taps("system-knockout round-pair table-1");
    assert!(
        phone.label("score-south").contains("Ali") && phone.label("score-north").contains("Veli")
    );
    phone
        .taps("score-south table-2 score-south round-pair table-1 score-south table-2 score-south");
    let last = |phone: &Phone| ["table-1", "table-2"].map(|id| phone.label(id));
    let finished = last(&phone);
    assert!(finished[0].ends_with("1–0 Final") && finished[1].ends_with("For third place"));

    phone.taps("round-previous table-1 score-north cancel round-later");
    assert_eq!(last(&phone), finished);
    phone.taps("round-previous table-1 score-north confirm round-later");
    assert!(!phone.label("table-1").contains("1–0"));
    assert_eq!(last(phone.taps("tournament-undo")), finished);
}

#[test]
fn two_windows_enter_the_results_of_one_round() {
    let mut one = teacher(Device::default(), "Ayşe\nCan\nDeniz\nEce");
    one.taps("round-pair").library();
    let mut other = Phone::start(one.device.clone(), "");
    one.taps("table-1 score-south").library();
    other
        .taps("table-2 score-north")
        .until_it_says("Pair round 2");
    one.post(Signal::Changed("tournaments/1".into()))
        .until_it_says("Pair round 2");
    assert_eq!(one.library().documents::<DirectedTournament>().len(), 1);
}

#[test]
fn a_match_on_the_teachers_device_enters_its_own_result() {
    let mut phone = teacher(Device::default(), "Ayşe\nCan");
    phone
        .taps("round-pair table-1 table-play ready pit-A")
        .library();
    assert!(phone.find("hint").is_none() && phone.find("undo").is_none());
    let mut phone = phone.restart("");
    phone.taps("table-1 table-play");
    assert!(phone.label("far-player").starts_with("Can") && phone.position().ends_with('N'));
    phone.taps("pause resign confirm next-set pause resign confirm");
    assert!(phone.find("rematch").is_none());
    assert!(phone.taps("home").label("table-1").ends_with("2–0"));
    assert!(
        !format!("{:?}", phone.library().history()).contains("Ayşe"),
        "names go with the tournament"
    );
}
