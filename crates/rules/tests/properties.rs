//! What holds for every game, from any position.

use mangala_rules::{Game, Place, Position, Side, Step, Variant, format_moves, parse_moves};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

/// Far beyond the longest game that random play reaches.
const LONGEST: usize = 20_000;

fn positions() -> impl Strategy<Value = Position> {
    let scattered =
        (vec(0..14_usize, 0..=72), select(&Side::ALL[..])).prop_map(|(places, turn)| {
            let count = |place| places.iter().filter(|&&p| p == place).count() as u8;
            Position::new(std::array::from_fn(count), [count(12), count(13)], turn).unwrap()
        });
    prop_oneof![Just(Position::START), scattered]
}

/// A game played to its end, with moves picked by a cycle of random numbers.
fn games() -> impl Strategy<Value = Game> {
    let picks = vec(0..60_usize, 101);
    (select(&Variant::ALL[..]), positions(), picks).prop_map(|(variant, start, picks)| {
        let mut game = Game::from_position(variant, start);
        for pick in picks.into_iter().cycle().take(LONGEST) {
            let Some(pit) = game.legal_moves().cycle().nth(pick) else {
                break;
            };
            game.play(pit).unwrap();
        }
        game
    })
}

fn counts(position: Position) -> Vec<u8> {
    Place::all().map(|place| position.seeds(place)).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(400)
    })]

    #[test]
    fn every_game_ends_with_all_its_seeds_scored(game in games()) {
        let outcome = game.outcome().expect("the game ends");
        let total = game.start().total();
        prop_assert_eq!(outcome.score(Side::South) + outcome.score(Side::North), total);
        prop_assert!(game.positions().iter().all(|position| position.total() == total));
    }

    #[test]
    fn the_steps_lead_to_the_resulting_position(finished in games()) {
        let mut game = finished.at(0);
        for &pit in finished.moves() {
            let mut seeds = counts(game.position());
            let mut hand = 0;
            let preview = game.preview(pit).unwrap();
            let steps = game.play(pit).unwrap();
            prop_assert_eq!(&preview, &steps);
            for &step in &steps {
                match step {
                    Step::Lift { pit, count } => {
                        seeds[pit.index()] -= count;
                        hand += count;
                    }
                    Step::Drop(place) => {
                        hand -= 1;
                        seeds[place.index()] += 1;
                    }
                    Step::Capture { pit, count, to, .. } | Step::Sweep { pit, count, to } => {
                        prop_assert_eq!(std::mem::take(&mut seeds[pit.index()]), count);
                        seeds[Place::Store(to).index()] += count;
                    }
                    Step::End(outcome) => prop_assert_eq!(Some(outcome), game.outcome()),
                    Step::ExtraTurn(_) | Step::GrandSlam => {}
                }
            }
            prop_assert_eq!((seeds, hand), (counts(game.position()), 0));
            let again = steps.contains(&Step::ExtraTurn(pit.side()));
            prop_assert_eq!(again, game.turn() == Some(pit.side()));
        }
    }

    #[test]
    fn notation_round_trips(game in games()) {
        for position in game.positions() {
            prop_assert_eq!(position.to_string().parse(), Ok(*position));
        }
        prop_assert_eq!(parse_moves(&format_moves(game.moves())).unwrap(), game.moves());
        let stored = serde_json::to_string(&game).unwrap();
        prop_assert_eq!(serde_json::from_str::<Game>(&stored).unwrap(), game);
    }
}
