use mangala_rules::{Game, Set, Side};

use crate::{Conclusion, Tags};

/// A game and what is noted about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The moves, the clock, and any resignation or loss on time.
    pub set: Set,
    /// Names, event, date and the like. What `set` already says is not repeated here:
    /// `Variant`, `FEN`, `SetUp`, `Result`, `Clocks`, and the `Termination` of a resignation, a
    /// loss on time or an agreed ending.
    pub tags: Tags,
}

impl Record {
    /// The name of the player on `side`, if it is known.
    pub fn player(&self, side: Side) -> Option<&str> {
        self.tags.get(match side {
            Side::South => "South",
            Side::North => "North",
        })
    }

    /// Who won and why, or `None` if the game is unfinished.
    pub fn conclusion(&self) -> Option<Conclusion> {
        Conclusion::of(&self.set, &self.tags)
    }

    /// Notes how the game ended, in the set's forfeit and the `Termination` tag. The moves stay as
    /// they are, and once they have ended the game only a forfeit outweighs them. An agreed
    /// outcome ends the game where it [may](Game::may_agree); any other conclusion undoes that.
    pub fn conclude(&mut self, conclusion: Conclusion) {
        conclusion.apply(&mut self.set, &mut self.tags);
    }
}

impl From<Set> for Record {
    fn from(set: Set) -> Self {
        let tags = Tags::default();
        Self { set, tags }
    }
}

impl From<Game> for Record {
    fn from(game: Game) -> Self {
        Set::from(game).into()
    }
}
