//! Both sides come to the same ending, however they were parted.

use std::time::Duration;

use mangala_room::{RoomAction, Seat};
use mangala_rules::{Forfeit, Side};

use crate::pair::{CASUAL, Pair};

/// Both restart from their saves, a day later, and meet.
fn meet_again(pair: &mut Pair) {
    pair.now += Duration::from_secs(86_400);
    for who in 0..2 {
        pair.restart(who, &pair.save(who));
    }
    pair.talk();
    assert_eq!(pair.match_view(0).set, pair.match_view(1).set);
    assert_eq!(parting(pair, 0), parting(pair, 1));
    assert!(
        pair.rooms
            .iter()
            .all(|room| !room.state().has_ending_to_settle())
    );
}

fn parting(pair: &Pair, who: usize) -> (Option<Seat>, bool) {
    let state = pair.rooms[who].state();
    (state.left(), state.is_abandoned())
}

/// Plays on until the game ends. The last move is not heard, and its player is given.
fn play_to_the_last_move(pair: &mut Pair) -> usize {
    loop {
        pair.talk();
        let pit = pair.match_view(0).set.game.legal_moves().next().unwrap();
        let who = usize::from(pair.match_view(0).side != pit.side());
        pair.quietly(who, RoomAction::Play(pit));
        if pair.match_view(who).set.turn().is_none() {
            return who;
        }
    }
}

#[test]
fn a_last_move_reaches_a_friend_who_slept_whoever_has_left_since() {
    for leavers in 0..4 {
        let mut pair = Pair::new(CASUAL);
        let mover = play_to_the_last_move(&mut pair);
        pair.now += Duration::from_secs(60);
        for who in (0..2).filter(|who| leavers >> who & 1 == 1) {
            pair.quietly(who, RoomAction::Leave);
        }
        assert!(pair.rooms[mover].state().has_ending_to_settle());
        meet_again(&mut pair);
        assert!(pair.match_view(1 - mover).set.game.outcome().is_some());
    }
}

#[test]
fn leaving_as_the_friend_drops_out_is_a_resignation_on_both_sides() {
    let mut pair = Pair::new(CASUAL);
    pair.play("A");
    pair.quietly(0, RoomAction::Leave);
    pair.now += Duration::from_secs(60);
    pair.quietly(1, RoomAction::Leave);
    meet_again(&mut pair);
    assert_eq!(
        pair.match_view(1).set.forfeit,
        Some(Forfeit::Resigned(Side::South))
    );
    assert_eq!(
        parting(&pair, 1),
        (Some(pair.rooms[0].state().seat()), false)
    );
}

#[test]
fn a_game_is_abandoned_or_conceded_apart_and_the_friend_learns_which() {
    for (action, is_abandoned) in [(RoomAction::Leave, true), (RoomAction::Concede, false)] {
        let mut pair = Pair::new(CASUAL);
        pair.play("A");
        pair.now += Duration::from_secs(60);
        pair.quietly(1, action);
        meet_again(&mut pair);
        assert_eq!(
            parting(&pair, 0),
            (Some(pair.rooms[1].state().seat()), is_abandoned)
        );
    }
}

#[test]
fn whoever_leaves_after_an_ending_that_both_have_owes_nothing() {
    let mut pair = Pair::new(CASUAL);
    let mover = play_to_the_last_move(&mut pair);
    pair.talk();
    pair.quietly(mover, RoomAction::Leave);
    assert!(!pair.rooms[mover].state().has_ending_to_settle());
}
