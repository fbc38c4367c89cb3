use mangala_rules::{Game, Position, Side, Variant};

use crate::Result;

/// The flags that say which game is played, and from where.
#[derive(clap::Args)]
pub struct Setup {
    /// The game: mangala, kalah, oware, togyzkumalak or bestemshe
    #[arg(long, value_name = "V", default_value_t)]
    variant: Variant,
    /// South's pits, North's, the two stores and the side to move [default: the usual start]
    #[arg(long, value_name = "P", allow_hyphen_values = true)]
    position: Option<Position>,
}

impl Setup {
    pub fn start(&self) -> Result<Game> {
        let position = self.position.unwrap_or(self.variant.start());
        Ok(Game::try_from_position(self.variant, position)?)
    }

    /// The game after `moves`.
    pub fn game(&self, moves: &str) -> Result<Game> {
        let mut game = self.start()?;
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
