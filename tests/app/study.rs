//! The analysis board, setting up a position, and studies.

use mangala::Signal;
use mangala_rules::{Game, Variant};
use mangala_saves::Study;

use crate::support::{Device, Phone, network};

fn studies(phone: &mut Phone) -> Vec<Study> {
    phone.library().documents()
}

#[test]
fn the_first_moves_show_their_proven_results_and_the_best_line_is_stepped_through() {
    let mut phone = Phone::open("");
    phone
        .taps("study analysis")
        .until_it_says("Pit 5 draws: proven. Best line: 5,");
    assert!(phone.label("pit-A").ends_with("Pit 1 loses by 8: proven."));
    assert!(studies(&mut phone).is_empty());

    let mut game = Game::new(Variant::Mangala);
    game.play_all("E").unwrap();
    phone.taps("analysis-best").check_shows(&game);
    phone
        .until_it_says("draws: proven.")
        .until("rest", |mirror| {
            !mirror
                .controls
                .iter()
                .any(|control| control.label.contains('…'))
        });
    assert!(
        !phone
            .taps("more analysis-figures close")
            .describe()
            .contains("proven")
    );

    phone
        .taps("back game-oware analysis")
        .until_it_says("an estimate");
    assert!(!phone.describe().contains("proven"));
}

#[test]
fn variations_and_comments_are_saved_as_they_change_and_travel_whole() {
    let mut phone = Phone::open("moves=CFa&variant=kalah");
    phone.taps("review-previous pit-c pit-A");
    phone.type_into("comment", "  Keeps {the}\n store =safe ");
    assert_eq!(phone.label("status"), "Keeps {the} store =safe");
    phone.taps("more").type_into("study-rename", "Açılış");
    assert!(
        phone
            .sent_by("more analysis-share")
            .ends_with("?moves=CFcA&variant=kalah")
    );
    phone.taps("more line-promote moves move-4");
    let [study] = &studies(&mut phone)[..] else {
        panic!()
    };
    assert_eq!(
        mangala_rules::format_moves(study.tree.main_line().moves()),
        "CFcA"
    );
    phone.check_shows(
        &study
            .tree
            .game(&mangala_rules::parse_moves("CFa").unwrap())
            .unwrap(),
    );

    let mut phone = phone.restart("");
    let record = phone.sent_by("study history-export");
    let mut other = Phone::open("");
    other
        .post(Signal::File(record.clone()))
        .until_it_says("1 study imported.")
        .taps("notice");
    other
        .post(Signal::Pasted(record))
        .until_it_says("1 study was here already.")
        .taps("notice");
    assert!(other.label("study-0").starts_with("Açılış") && other.library().history().is_empty());
    assert_eq!(studies(&mut other)[0].tree, study.tree);

    phone.taps("study-0 review-next review-next review-next more line-delete confirm");
    assert_eq!(
        studies(&mut phone)
            .iter()
            .map(|study| study.tree.move_count())
            .sum::<usize>(),
        3
    );
    assert!(studies(phone.taps("back delete-0 confirm")).is_empty());
}

#[test]
fn an_annotated_game_goes_to_the_history_and_becomes_a_study() {
    let mut phone = Phone::open("");
    phone.post(Signal::File("1. F { Good } f (e) 2. B *".into()));
    phone.until_it_says("1 study imported. 1 game imported.");
    assert_eq!(studies(&mut phone)[0].tree.move_count(), 4);
}

#[test]
fn a_comment_that_is_too_long_is_offered_again() {
    let mut phone = Phone::open("moves=");
    phone
        .type_into("comment", &"x".repeat(2001))
        .until_it_says("the limit is");
    assert!(studies(&mut phone).is_empty());
    phone.post(Signal::Typed("shorter".into()));
    assert_eq!(studies(&mut phone)[0].tree.comment(&[]), "shorter");
}

#[test]
fn a_position_is_set_up_by_touch_and_played_on_against_any_level() {
    let mut phone = Phone::open("");
    phone.taps("study game-kalah setup setup-clear pit-B pit-B setup-more");
    assert!(
        phone.label("status").contains("North’s row is empty") && phone.control("done").disabled
    );
    phone.check_seeds();
    phone.taps("pit-c setup-more store-N store-N setup-more setup-fewer setup-turn done");
    assert_eq!(phone.position(), "0-2-0-0-0-0-0-0-1-0-0-0-0-1-N");
    assert_eq!(studies(&mut phone).len(), 1);
    phone.taps("more analysis-play level-4");
    assert_eq!((phone.screen(), phone.mirror().seat), ("play", "N"));

    let mut phone = Phone::open("moves=&position=6-6-6-6-6-6-6-6-6-6-6-6-0-0-S");
    phone
        .taps("more analysis-edit setup-more")
        .until_it_says("at most 72 stones");
}

#[test]
fn a_link_with_an_illegal_move_says_so() {
    let mut phone = Phone::open("");
    phone
        .post(Signal::Link("?moves=AA&variant=oware".into()))
        .until_it_says("cannot be played");
    assert_eq!(phone.screen(), "home");
}

#[test]
fn the_engine_is_silent_while_a_game_is_going_in_a_room() {
    network::isolated(|| {
        let mut host = network::host(Device::default(), &network::serve());
        let _guest = network::guest_of(&mut host);
        assert!(host.find("hint").is_none());
        host.taps("pause home study analysis")
            .until_it_says("No figures");
        assert!(
            !host.frames(20).describe().contains("proven")
                && host.control("analysis-best").disabled
        );
    });
}
