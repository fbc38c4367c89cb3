//! Oware's ending by agreement.

use mangala_rules::{Ending, Game, Pit, Side, Step, Variant};
use serde_json::{from_value, json, to_value};

fn game(variant: Variant, moves: &str) -> Game {
    let mut game = Game::new(variant);
    game.play_all(moves).unwrap();
    game
}

fn agreed(moves: &str) -> Game {
    let mut game = game(Variant::Oware, moves);
    game.agree().unwrap();
    game
}

#[test]
fn each_keeps_their_store_and_their_own_row() {
    let mut game = Game::from_position(
        Variant::Oware,
        "1-0-0-0-0-2-0-0-0-0-0-1-23-21-S".parse().unwrap(),
    );
    game.play_all("F").unwrap();
    let steps = game.agree().unwrap();
    let outcome = game.outcome().unwrap();
    let sweep = |letter| {
        let pit = Pit::from_letter(letter).unwrap();
        let count = 1;
        let to = pit.side();
        Step::Sweep { pit, count, to }
    };
    assert_eq!(steps[..4], ['A', 'a', 'b', 'f'].map(sweep));
    assert_eq!(steps[4..], [Step::End(outcome)]);
    assert!(game.is_agreed());
    assert_eq!((outcome.ending(), game.turn()), (Ending::Agreement, None));
    assert_eq!(Side::ALL.map(|side| game.position().store(side)), [24, 24]);
    assert_eq!(game.legal_moves().count(), 0);
}

#[test]
fn only_oware_that_is_under_way_may_be_agreed() {
    let start = "0-0-0-0-0-1-1-4-0-0-0-0-23-19-S".parse().unwrap();
    let mut won = Game::from_position(Variant::Oware, start);
    won.play_all("F").unwrap();
    assert!(won.outcome().is_some() && !won.is_agreed());
    let others = [Variant::Mangala, Variant::Kalah].map(|variant| game(variant, "F"));
    let oware = [Game::new(Variant::Oware), won, agreed("F")];
    for before in others.into_iter().chain(oware) {
        let mut after = before.clone();
        assert!(!after.may_agree());
        assert_eq!((after.agree(), after), (None, before));
    }
}

#[test]
fn an_agreement_goes_with_the_last_move() {
    let ended = agreed("FaB");
    assert_eq!(ended.at(3), ended);
    assert_eq!(ended.at(2), game(Variant::Oware, "Fa"));
}

#[test]
fn it_is_stored_only_where_there_is_one_and_checked_on_reading() {
    let mut written = to_value(game(Variant::Oware, "F")).unwrap();
    assert_eq!(written.get("agreed"), None);
    written["agreed"] = json!(true);
    assert_eq!(to_value(agreed("F")).unwrap(), written);
    assert_eq!(from_value::<Game>(written.clone()).unwrap(), agreed("F"));
    for (field, value) in [("moves", ""), ("variant", "kalah")] {
        let mut wrong = written.clone();
        wrong[field] = json!(value);
        assert!(from_value::<Game>(wrong).is_err(), "{field}");
    }
}
