use mangala_engine::{Engine, Level, Stop, perft};
use mangala_rules::{Game, Position, Variant};

/// A position, then a line of moves. It reads back as it is written, no move loses a seed, and
/// the engine agrees with the rules on where they lead.
pub fn positions(input: &[u8]) {
    let text = String::from_utf8_lossy(input);
    let (position, moves) = text.split_once('\n').unwrap_or((&text, ""));
    let Ok(position) = position.parse::<Position>() else {
        return;
    };
    assert_eq!(position.to_string().parse(), Ok(position));
    for variant in Variant::ALL {
        let Ok(mut game) = Game::try_from_position(variant, position) else {
            continue;
        };
        if game.play_all(moves).is_err() {
            assert_eq!(game, Game::from_position(variant, position));
        }
        assert_eq!(game.position().total(), position.total());
        assert_eq!(perft(&game, 2), game.perft(2));
        let choice = Engine::new().choose(&game, Level::ALL[0], 0, &Stop::default());
        assert_eq!(
            choice.map(|pit| game.check(pit)),
            game.turn().map(|_| Ok(()))
        );
    }
}
