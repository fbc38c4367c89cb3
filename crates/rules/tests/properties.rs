//! What holds for every game, from any position.

use mangala_rules::{
    Ending, Game, Pit, Place, Position, Side, Step, Variant, format_moves, parse_moves,
};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

/// Far beyond the longest game that random play reaches.
const LONGEST: usize = 20_000;

/// The usual start, or seeds scattered at random with up to two tuzdyks.
fn positions(variant: Variant) -> impl Strategy<Value = Position> {
    let shape = variant.shape();
    let seeds = vec(
        select(Vec::from_iter(shape.places())),
        0..=shape.most_seeds.into(),
    );
    let claims = vec(select(Vec::from_iter(shape.pits())), 0..3);
    let scattered =
        (seeds, claims, select(&Side::ALL[..])).prop_map(move |(seeds, claims, turn)| {
            let is_kept = |place| !claims.iter().any(|&pit| place == Place::Pit(pit));
            let count = |place| {
                seeds
                    .iter()
                    .filter(|&&at| at == place && is_kept(at))
                    .count() as u8
            };
            let unclaimed = Position::new(shape, turn, count).unwrap();
            (claims.iter()).fold(unclaimed, |so_far, &pit| {
                so_far.with_tuzdyk(pit).unwrap_or(so_far)
            })
        });
    prop_oneof![Just(variant.start()), scattered]
}

/// A game played to its end, with moves picked by a cycle of random numbers.
fn games() -> impl Strategy<Value = Game> {
    let starts =
        select(&Variant::ALL[..]).prop_flat_map(|variant| (Just(variant), positions(variant)));
    (starts, vec(0..60_usize, 101)).prop_map(|((variant, start), picks)| {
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

fn counts(position: Position) -> [u8; Place::MOST] {
    let mut counts = [0; _];
    for place in position.shape().places() {
        counts[place.index()] = position.seeds(place);
    }
    counts
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(600)
    })]

    #[test]
    fn every_game_ends_with_all_its_seeds_scored(game in games()) {
        let outcome = game.outcome().expect("the game ends");
        let total = game.start().total();
        let is_swept = game.variant().description().sweeps_at_majority
            || !matches!(outcome.ending(), Ending::Majority(_));
        let left = if is_swept { 0 } else { game.position().in_play() };
        prop_assert_eq!(outcome.score(Side::South) + outcome.score(Side::North) + left, total);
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
                        seeds[Place::Pit(pit).index()] -= count;
                        hand += count;
                    }
                    Step::Drop(place) => {
                        hand -= 1;
                        seeds[place.index()] += 1;
                    }
                    Step::Capture { pit, count, to, .. }
                    | Step::Collect { pit, count, to }
                    | Step::Sweep { pit, count, to } => {
                        prop_assert_eq!(std::mem::take(&mut seeds[Place::Pit(pit).index()]), count);
                        seeds[Place::Store(to).index()] += count;
                    }
                    Step::Claim(pit) => prop_assert!(game.position().is_tuzdyk(pit)),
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
    fn the_sides_play_alike(game in games()) {
        let mut turned = Game::from_position(game.variant(), game.start().turned());
        for (pit, after) in game.moves().iter().zip(&game.positions()[1..]) {
            turned.play(Pit::new(!pit.side(), pit.number()).unwrap()).unwrap();
            prop_assert_eq!(turned.position(), after.turned());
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
