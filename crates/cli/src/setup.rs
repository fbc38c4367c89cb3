use mangala_rules::{Game, Position, Side, Variant};

use crate::Result;

/// The flags that say which game is played, and from where.
#[derive(clap::Args)]
pub struct Setup {
    /// The game: mangala, kalah or oware
    #[arg(long, value_name = "V", default_value_t)]
    variant: Variant,
    /// Pits A to f, South's store, North's store and the side to move
    #[arg(long, value_name = "P", default_value_t = Position::START, allow_hyphen_values = true)]
    position: Position,
}

impl Setup {
    pub fn start(&self) -> Game {
        Game::from_position(self.variant, self.position)
    }

    /// The game after `moves`.
    pub fn game(&self, moves: &str) -> Result<Game> {
        let mut game = self.start();
        game.play_all(moves)?;
        Ok(game)
    }
}

/// The side to move, for a command that refuses a finished game.
pub fn first_mover(game: &Game) -> Result<Side> {
    Ok(game.turn().ok_or_else(|| already_over(game))?)
}

/// The error for a command that needs a move to be possible.
pub fn already_over(game: &Game) -> String {
    format!("the game is {game}: there is no move to play")
}
