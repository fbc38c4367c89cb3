use std::time::Duration;

use mangala_room::{ActionError, Asker, Event, Phrase, Presence, Room, RoomAction, Seat};
use mangala_rules::{Forfeit, IllegalMove, Side, Terms, Verdict};

use crate::pair::{CASUAL, Pair, key, play};

#[test]
fn either_secret_sways_the_lots() {
    for varied in 0..2 {
        let host_starts = |secret: &u64| {
            let mut secrets = [1000, 1001];
            secrets[varied] = *secret;
            let mut pair = Pair::apart(CASUAL, secrets);
            pair.talk();
            assert_eq!(pair.match_view(0).side, !pair.match_view(1).side);
            pair.match_view(0).side == Side::South
        };
        assert!((70..130).contains(&(0..200).filter(host_starts).count()));
    }
}

#[test]
fn a_refused_action_names_its_cause() {
    let mut pair = Pair::new(CASUAL);
    let mut refusal = |who: usize, action| pair.rooms[who].act(action, pair.now).unwrap_err();
    assert_eq!(refusal(1, play('a')), ActionError::NotYourTurn);
    assert_eq!(refusal(0, play('a')), IllegalMove::OpponentsPit.into());
    for action in [
        RoomAction::AskTakeBack,
        RoomAction::AnswerTakeBack(true),
        RoomAction::Rematch,
    ] {
        assert_eq!(refusal(0, action), ActionError::NotNow);
    }
    let later = Duration::from_secs(60);
    assert_eq!(pair.rooms[0].presence(later), Presence::Away);
    assert_eq!(
        pair.rooms[0].act(RoomAction::Resign, later),
        Err(ActionError::NotConnected)
    );
}

#[test]
fn a_take_back_needs_consent_and_undoes_the_reply_too() {
    let mut pair = Pair::new(CASUAL);
    pair.play("AaBb");
    pair.act(0, RoomAction::AskTakeBack);
    assert_eq!(pair.match_view(0).take_back, Some(Asker::Me));
    assert_eq!(pair.match_view(1).take_back, Some(Asker::Friend));
    pair.act(1, RoomAction::AnswerTakeBack(false));
    assert_eq!(pair.rooms[0].events(), [Event::TakeBackDeclined]);
    assert!(!pair.match_view(0).may_ask_take_back, "no pestering");
    assert_eq!(pair.moves(0), "AaBb");

    pair.play("Fc");
    pair.act(0, RoomAction::AskTakeBack);
    pair.act(1, RoomAction::AnswerTakeBack(true));
    assert_eq!([pair.moves(0), pair.moves(1)], ["AaBb"; 2]);
}

#[test]
fn actions_that_cross_end_alike_on_both_sides() {
    let mut pair = Pair::new(CASUAL);
    pair.play("Aa");
    pair.act(0, RoomAction::AskTakeBack);
    pair.quietly(0, play('B'));
    pair.quietly(1, RoomAction::AnswerTakeBack(true));
    pair.talk();
    assert_eq!(pair.match_view(0).set, pair.match_view(1).set);

    pair.quietly(0, RoomAction::Resign);
    pair.quietly(1, RoomAction::Resign);
    pair.talk();
    assert_eq!(pair.match_view(0).set, pair.match_view(1).set);
    assert_eq!(pair.match_view(0).tally.played(), 1);
}

#[test]
fn a_match_changes_sides_ends_when_decided_and_starts_afresh() {
    let mut pair = Pair::new(Terms { sets: 3, ..CASUAL });
    for (number, side) in [(1, Side::South), (2, Side::North)] {
        assert_eq!(
            (pair.match_view(0).number, pair.match_view(0).side),
            (number, side)
        );
        pair.act(1, RoomAction::Resign);
        assert_eq!(pair.match_view(0).tally.wins, number);
        let verdict = (number == 2).then_some(Verdict::Loss);
        assert_eq!(pair.match_view(1).match_verdict, verdict);
        pair.act(0, RoomAction::Rematch);
        assert_eq!(pair.match_view(1).rematch, Some(Asker::Friend));
        pair.act(1, RoomAction::Rematch);
    }
    let view = pair.match_view(1);
    assert_eq!((view.number, view.serial, view.tally.played()), (1, 2, 0));
}

#[test]
fn a_player_who_restarts_from_an_old_save_gets_every_move_back_before_acting() {
    let mut pair = Pair::new(CASUAL);
    let old = pair.save(0);
    for _ in 0..40 {
        pair.act(0, RoomAction::Resign);
        pair.act(0, RoomAction::Rematch);
        pair.act(1, RoomAction::Rematch);
    }
    pair.play("AaB");
    pair.restart(0, &old);
    while pair.pass(0) | pair.pass(1) {
        let is_here = pair.rooms[0].presence(pair.now) == Presence::Here;
        assert!(!is_here || pair.moves(0) == "AaB");
    }
    assert_eq!(pair.rooms[0].presence(pair.now), Presence::Here);
    assert_eq!(pair.match_view(0).tally.losses, 40);
}

#[test]
fn a_move_sent_before_a_crash_cannot_overtake_the_one_played_after() {
    let mut pair = Pair::new(CASUAL);
    let before = pair.save(0);
    pair.quietly(0, play('A'));
    let delayed = pair.rooms[0].transmit(pair.now).unwrap();
    pair.restart(0, &before);
    pair.talk();
    pair.quietly(0, play('B'));
    pair.rooms[1].receive(delayed.as_bytes(), pair.now).unwrap();
    pair.talk();
    assert_eq!([pair.moves(0), pair.moves(1)], ["B"; 2]);
}

#[test]
fn a_damaged_save_is_refused() {
    let mut pair = Pair::new(CASUAL);
    pair.play("Aa");
    let damaged = pair.save(0).replace(r#"["A","#, r#"["f","#);
    assert!(Room::open(serde_json::from_str(&damaged).unwrap(), key(9)).is_err());
}

#[test]
fn a_phrase_is_heard_once_and_not_too_often() {
    let mut pair = Pair::new(CASUAL);
    for phrase in Phrase::ALL {
        pair.act(0, RoomAction::Say(phrase));
        let again = pair.rooms[0].act(RoomAction::Say(phrase), pair.now);
        assert_eq!(again, Err(ActionError::TooSoon));
        pair.wait(3);
    }
    assert_eq!(pair.rooms[1].events(), Phrase::ALL.map(Event::Heard));
}

#[test]
fn leaving_resigns_and_is_remembered() {
    let mut pair = Pair::new(CASUAL);
    pair.play("A");
    let leaver: Seat = pair.rooms[0].state().seat();
    pair.act(0, RoomAction::Leave);
    pair.restart(1, &pair.save(1));
    assert_eq!(pair.rooms[1].presence(pair.now), Presence::Over);
    assert_eq!(pair.rooms[1].state().left(), Some(leaver));
    assert_eq!(
        pair.match_view(1).set.forfeit,
        Some(Forfeit::Resigned(Side::South))
    );
}

#[test]
fn a_take_back_that_is_withdrawn_goes_from_both_ends_without_a_word() {
    let mut pair = Pair::new(CASUAL);
    pair.play("A");
    pair.act(0, RoomAction::AskTakeBack);
    assert!(pair.match_view(1).take_back.is_some());
    pair.rooms[0]
        .act(RoomAction::WithdrawTakeBack, pair.now)
        .unwrap();
    assert_eq!(pair.match_view(0).take_back, None);
    pair.wait(2);
    assert_eq!(
        (pair.match_view(1).take_back, pair.rooms[0].events()),
        (None, vec![])
    );

    pair.play("aB");
    pair.act(0, RoomAction::AskTakeBack);
    pair.act(1, RoomAction::AnswerTakeBack(true));
    assert_eq!(pair.moves(0), "Aa");
}
