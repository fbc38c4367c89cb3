//! The standings with each player's way through the rounds.

use crate::{player::seed_of, standings::Placing, tournament::Tournament};

/// One row of the crosstable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CrossRow {
    /// Whose it is.
    pub placing: Placing,
    /// One for each round, unless they had no table in it.
    pub encounters: Vec<Option<Encounter>>,
}

/// A player's table in one round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encounter {
    /// The opponent's row, from 1. A bye has none.
    pub opponent: Option<usize>,
    /// Twice the player's points, once there is a result.
    pub half_points: Option<u32>,
    /// Whether it is neither a bye nor a forfeit.
    pub is_played: bool,
}

impl Tournament {
    /// A row for each player, in the order of the standings.
    pub fn crosstable(&self) -> Vec<CrossRow> {
        let mut rows = Vec::from_iter(self.standings().into_iter().map(|placing| CrossRow {
            placing,
            encounters: vec![None; self.rounds.len()],
        }));
        let mut row_of_seed = vec![0; rows.len()];
        for (index, row) in rows.iter().enumerate() {
            row_of_seed[row.placing.seed] = index;
        }
        let row_of = |id| row_of_seed[seed_of(&self.players, id)];
        for (round, tables) in self.rounds.iter().enumerate() {
            for table in tables {
                for (side, id) in table.players() {
                    rows[row_of(id)].encounters[round] = Some(Encounter {
                        opponent: table.opponent_of(id).map(|other| row_of(other) + 1),
                        half_points: table.score.map(|score| score.half_points()[side.index()]),
                        is_played: table.is_played(),
                    });
                }
            }
        }
        rows
    }
}
