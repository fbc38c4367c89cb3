use crate::Shape;

/// What sets a game's rules apart. Other crates ask this, and not which game it is.
#[derive(Debug)]
pub struct Description {
    /// The name used in flags, links and saves.
    pub name: &'static str,
    /// The board.
    pub shape: Shape,
    /// How it is sown, and how it ends.
    pub family: Family,
    /// Whether a pit of two seeds or more keeps one when it is sown.
    pub leaves_one: bool,
    /// Whether a last seed that makes one of the opponent's pits even takes it.
    pub captures_even: bool,
    /// Whether the player who empties their row takes what is left in the other.
    pub rewards_empty_row: bool,
    /// Whether the rows are still added to the score when a majority has ended the game.
    pub sweeps_at_majority: bool,
    /// Whether the players may choose how many seeds a pit starts with.
    pub has_choice_of_seeds: bool,
    /// Whether the players may agree to stop, each keeping the seeds of their own row.
    pub may_end_by_agreement: bool,
}

/// Games that are sown and ended alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// Sowing through the store, extra turns and the empty-pit capture, until a row is empty.
    Kalah,
    /// Sowing past the stores, twos and threes, and the duty to feed. Positions can recur.
    Oware,
    /// Sowing past the stores and the even capture, until a player has most of the seeds or cannot
    /// move. Positions can recur.
    Kumalak,
}
