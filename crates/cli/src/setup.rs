use mangala_rules::{Game, Position, Variant};

use crate::Result;

/// The flags that say which game is played, and from where.
#[derive(clap::Args)]
pub struct Setup {
    /// The game: mangala, kalah or oware
    #[arg(long, value_name = "V", default_value_t)]
    pub variant: Variant,
    /// Pits A to f, South's store, North's store and the side to move
    #[arg(long, value_name = "P", default_value_t = Position::START, allow_hyphen_values = true)]
    pub position: Position,
}

impl Setup {
    /// The game after `moves`.
    pub fn game(&self, moves: &str) -> Result<Game> {
        let mut game = Game::from_position(self.variant, self.position);
        game.play_all(moves)?;
        Ok(game)
    }
}

/// The error for a command that needs a move to be possible.
pub fn already_over(game: &Game) -> String {
    format!("the game is {game}: there is no move to play")
}
