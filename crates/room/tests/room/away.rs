//! Moves that are made while the friend is away, and who the friend is.

use std::time::Duration;

use mangala_room::{ActionError, Persona, RoomAction};
use mangala_rules::Side;

use crate::pair::{CASUAL, Pair, play};

fn part(pair: &mut Pair) {
    pair.now += Duration::from_secs(60);
}

#[test]
fn a_whole_turn_is_held_through_a_restart_and_played_when_the_friend_is_back() {
    let mut pair = Pair::new(CASUAL);
    part(&mut pair);
    pair.quietly(0, play('D'));
    pair.quietly(0, play('A'));
    let refusal = pair.rooms[0].act(play('B'), pair.now);
    assert_eq!(refusal, Err(ActionError::NotYourTurn));
    pair.restart(0, &pair.save(0));
    assert_eq!([pair.moves(0), pair.moves(1)], ["DA", ""]);
    pair.talk();
    assert_eq!([pair.moves(0), pair.moves(1)], ["DA"; 2]);
}

#[test]
fn a_held_move_gives_way_to_one_that_was_sent_and_then_forgotten() {
    let mut pair = Pair::new(CASUAL);
    let stale = pair.save(0);
    pair.play("Aa");
    pair.restart(0, &stale);
    pair.quietly(0, play('B'));
    assert_eq!(pair.moves(0), "B");
    pair.wait(2);
    assert_eq!([pair.moves(0), pair.moves(1)], ["Aa"; 2]);
}

#[test]
fn a_held_move_gives_way_to_a_resignation_that_had_not_arrived() {
    let mut pair = Pair::new(CASUAL);
    pair.play("Aa");
    pair.quietly(1, RoomAction::Resign);
    part(&mut pair);
    pair.quietly(0, play('B'));
    pair.wait(2);
    assert_eq!(pair.match_view(0).set, pair.match_view(1).set);
    assert_eq!(pair.moves(0), "Aa");
}

#[test]
fn a_held_last_move_still_wins_for_a_player_who_then_leaves() {
    let mut pair = Pair::new(CASUAL);
    let (who, last) = loop {
        let mut game = pair.match_view(0).set.game;
        let pit = game.legal_moves().next().unwrap();
        let who = usize::from(pit.side() == Side::North);
        game.play(pit).unwrap();
        if game.turn().is_none() {
            break (who, pit);
        }
        pair.act(who, RoomAction::Play(pit));
    };
    part(&mut pair);
    pair.quietly(who, RoomAction::Play(last));
    assert!(pair.rooms[who].state().has_ending_to_settle());
    pair.quietly(who, RoomAction::Leave);
    pair.wait(3);
    assert!(pair.match_view(1 - who).set.game.outcome().is_some());
    assert_eq!(pair.match_view(0).set, pair.match_view(1).set);
}

#[test]
fn each_learns_who_the_other_is_and_both_have_one_id_for_the_room() {
    let mut pair = Pair::apart(CASUAL, [1, 2]);
    assert_eq!(pair.rooms[0].state().shared_id(), None);
    let persona = Persona::drawn(7);
    pair.rooms[0].introduce(persona);
    pair.talk();
    let known = pair.rooms.each_ref().map(|room| room.friends_persona());
    assert_eq!(known, [None, Some(persona)]);
    let [ours, theirs] = pair.rooms.each_ref().map(|room| room.state().shared_id());
    assert!(ours.is_some() && ours == theirs);

    let mut other = Pair::apart(CASUAL, [1, 3]);
    other.talk();
    assert_ne!(other.rooms[0].state().shared_id(), ours);
}
