use std::cmp::Reverse;

use mangala_rules::Side;

use crate::{System, Table, Tournament, knockout};

/// Where one player stands. The fields after `place` decide it, in their order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// A place in [`Tournament::players`].
    pub player: usize,
    /// From 1. Players whom nothing tells apart share it.
    pub place: usize,
    /// Twice their points.
    pub half_points: u32,
    /// Twice their points against those level with them, if all of those have met.
    pub half_points_between: Option<u32>,
    /// Twice the sum of their opponents' points. A round that they did not play counts their own.
    /// In a round robin it tells nothing, and is 0.
    pub half_buchholz: u32,
    /// Four times the sum of the points of those they beat, and half those of whom they drew.
    pub quarter_sonneborn_berger: u32,
    /// Twice the set points that they won, less those that they lost.
    pub half_set_lead: i32,
}

/// One player's side of a table that has a result.
struct Meeting {
    /// Nobody, if it was not played.
    opponent: Option<usize>,
    half_points: u32,
    half_set_lead: i32,
}

impl Tournament {
    /// Everybody, the best first. A knockout goes by how far each has got.
    pub fn standings(&self) -> Vec<Standing> {
        let meetings = self.meetings();
        let sum = |all: &Vec<Meeting>| all.iter().map(|it| it.half_points).sum();
        let points: Vec<u32> = meetings.iter().map(sum).collect();
        let rounds = (self.rounds.iter())
            .filter(|all| all.iter().all(|it| it.score.is_some()))
            .count();
        let standing = |(player, own): (usize, &Vec<Meeting>)| {
            let worth = |it: &Meeting| points[it.opponent.unwrap_or(player)];
            let missed = rounds.saturating_sub(own.len()) as u32 * points[player];
            let buchholz = own.iter().map(worth).sum::<u32>() + missed;
            Standing {
                player,
                half_points: points[player],
                half_buchholz: if self.system == System::RoundRobin {
                    0
                } else {
                    buchholz
                },
                quarter_sonneborn_berger: own.iter().map(|it| it.half_points * worth(it)).sum(),
                half_set_lead: own.iter().map(|it| it.half_set_lead).sum(),
                ..Standing::default()
            }
        };
        let mut all = Vec::from_iter(meetings.iter().enumerate().map(standing));
        all.sort_by_key(|it| it.half_points);
        for level in all.chunk_by_mut(|one, next| one.half_points == next.half_points) {
            count_between(level, &meetings);
        }

        let reached = (self.system == System::Knockout).then(|| knockout::reached(self));
        let merit = |it: &Standing| match &reached {
            Some(reached) => (reached[it.player] as u32, None, 0, 0, 0),
            None => (
                it.half_points,
                it.half_points_between,
                it.half_buchholz,
                it.quarter_sonneborn_berger,
                it.half_set_lead,
            ),
        };
        all.sort_by_key(|it| (Reverse(merit(it)), it.player));
        let mut place = 1;
        for equals in all.chunk_by_mut(|one, next| merit(one) == merit(next)) {
            equals.iter_mut().for_each(|it| it.place = place);
            place += equals.len();
        }
        all
    }

    fn meetings(&self) -> Vec<Vec<Meeting>> {
        let mut meetings = Vec::from_iter(self.players.iter().map(|_| Vec::new()));
        let scored = |table: &'_ Table| Some((table.score?, table.clone()));
        for (score, table) in self.rounds.iter().flatten().filter_map(scored) {
            // A round robin's bye is a rest, not a result.
            let is_rest = table.north.is_none() && self.system == System::RoundRobin;
            for (side, player) in table.players().filter(|_| !is_rest) {
                let opponent = table.players().map(|it| it.1).find(|&it| it != player);
                let is_real = table.is_played() || self.system == System::RoundRobin;
                meetings[player].push(Meeting {
                    opponent: opponent.filter(|_| is_real),
                    half_points: score.half_points()[side.index()],
                    half_set_lead: score.half_set_lead() * if side == Side::South { 1 } else { -1 },
                });
            }
        }
        meetings
    }
}

/// Notes what players who are `level` scored against each other, if each has met all the others.
fn count_between(level: &mut [Standing], meetings: &[Vec<Meeting>]) {
    let players = Vec::from_iter(level.iter().map(|it| it.player));
    let between = |player: usize| {
        (meetings[player].iter()).filter(|it| it.opponent.is_some_and(|it| players.contains(&it)))
    };
    if players.len() > 1 && (players.iter()).all(|&it| between(it).count() == players.len() - 1) {
        for standing in level {
            standing.half_points_between =
                Some(between(standing.player).map(|it| it.half_points).sum());
        }
    }
}
