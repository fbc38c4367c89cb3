//! Oware's ending by agreement.

use mangala_room::{ActionError, Asker, Event, RoomAction};
use mangala_rules::{Terms, Variant};

use crate::pair::{CASUAL, Pair, play};

const OWARE: Terms = Terms::casual(Variant::Oware);

impl Pair {
    fn agree(&mut self, who: usize) -> Result<(), ActionError> {
        self.rooms[who].act(RoomAction::AgreeToEnd, self.now)
    }

    fn decline(&mut self, who: usize) -> Result<(), ActionError> {
        self.rooms[who].act(RoomAction::DeclineEnding, self.now)
    }

    fn endings(&self) -> [Option<Asker>; 2] {
        [0, 1].map(|who| self.match_view(who).ending)
    }

    fn agreed(&self) -> [bool; 2] {
        [0, 1].map(|who| self.match_view(who).set.game.is_agreed())
    }
}

/// South has played `F`, and offered to stop.
fn offered() -> Pair {
    let mut pair = Pair::new(OWARE);
    pair.play("F");
    pair.agree(0).unwrap();
    pair.talk();
    pair
}

#[test]
fn an_accepted_offer_ends_the_set_and_counts() {
    let mut pair = offered();
    assert_eq!(pair.endings(), [Some(Asker::Me), Some(Asker::Friend)]);
    assert_eq!(pair.agree(0), Err(ActionError::NotNow));
    assert_eq!(pair.decline(0), Err(ActionError::NotNow));
    pair.agree(1).unwrap();
    pair.talk();
    assert_eq!((pair.agreed(), pair.endings()), ([true; 2], [None; 2]));
    assert_eq!(pair.match_view(0).set.game.to_string(), "over 20-28");
    assert_eq!(pair.match_view(1).tally.wins, 1);
}

#[test]
fn only_oware_that_is_under_way_may_be_agreed() {
    let [unbegun, mut resigned, mut mangala] = [OWARE, OWARE, CASUAL].map(Pair::new);
    resigned.play("F");
    resigned.act(1, RoomAction::Resign);
    mangala.play("F");
    for mut pair in [unbegun, resigned, mangala] {
        assert!(!pair.match_view(0).may_offer_ending);
        assert_eq!(pair.agree(0), Err(ActionError::NotNow));
    }
}

#[test]
fn a_declined_player_may_accept_but_not_offer_again() {
    let mut pair = offered();
    pair.decline(1).unwrap();
    pair.talk();
    assert_eq!(pair.rooms[0].events(), [Event::EndingDeclined]);
    assert_eq!(pair.endings(), [None; 2]);
    assert!(!pair.match_view(0).may_offer_ending);
    assert_eq!(pair.agree(0), Err(ActionError::NotNow));
    for who in [1, 0] {
        pair.agree(who).unwrap();
        pair.talk();
    }
    assert_eq!(pair.agreed(), [true; 2]);
}

#[test]
fn an_offer_lapses_at_the_next_move_even_one_that_it_crosses() {
    let mut pair = offered();
    for (mover, letter) in [(1, 'a'), (0, 'A'), (1, 'b')] {
        pair.act(mover, play(letter));
        assert_eq!(pair.endings(), [None; 2]);
        // The friend hears of this only after their own move.
        pair.agree(mover).unwrap();
    }
    assert_eq!((pair.agreed(), &*pair.moves(0)), ([false; 2], "FaAb"));
}

#[test]
fn an_acceptance_that_crosses_a_move_ends_alike_for_both() {
    let results = [("F", 1, 'a'), ("Fa", 0, 'A')].map(|(moves, mover, letter)| {
        let mut pair = Pair::new(OWARE);
        pair.play(moves);
        pair.agree(mover).unwrap();
        pair.talk();
        pair.agree(1 - mover).unwrap();
        pair.act(mover, play(letter));
        assert_eq!(pair.match_view(0).set, pair.match_view(1).set);
        assert_eq!(pair.agreed(), [pair.moves(0) == moves; 2]);
        pair.agreed()
    });
    assert_ne!(results[0], results[1], "the host's entry stands");
}

#[test]
fn offers_that_cross_are_an_agreement() {
    let mut pair = Pair::new(OWARE);
    pair.play("F");
    assert_eq!([pair.agree(0), pair.agree(1)], [Ok(()); 2]);
    pair.talk();
    assert_eq!(pair.agreed(), [true; 2]);
}

#[test]
fn an_offer_and_an_agreement_survive_restarts() {
    let mut pair = offered();
    let save = pair.save(1);
    pair.restart(1, &save);
    assert_eq!(pair.match_view(1).ending, Some(Asker::Friend));
    assert_eq!(pair.agree(1), Err(ActionError::NotConnected));
    pair.wait(1);
    pair.agree(1).unwrap();
    pair.talk();
    pair.restart(1, &save);
    pair.wait(1);
    assert_eq!(pair.agreed(), [true; 2]);
}
