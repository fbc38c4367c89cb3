use std::cmp::Reverse;

use mangala_rules::Side;

use crate::{Score, System, Table, Tournament, knockout};

/// The first place that has no medal.
const NO_MEDAL: usize = 4;

/// Where one player stands. The fields after `place` decide it, in their order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// A place in [`Tournament::players`].
    pub player: usize,
    /// From 1. Players whom nothing tells apart share it.
    pub place: usize,
    /// Whether they miss over half of a round robin, so that none of their matches counts for
    /// anybody. They come last.
    pub is_left_out: bool,
    /// Twice their points.
    pub half_points: u32,
    /// Twice their points against those level with them, if all of those have met.
    pub half_points_between: Option<u32>,
    /// Twice the sum of their opponents' points, with unplayed rounds counted as FIDE does. In a
    /// round robin it tells nothing, and is 0.
    pub half_buchholz: u32,
    /// Four times the sum of the points of those they beat, and half those of whom they drew.
    pub quarter_sonneborn_berger: u32,
    /// Twice the set points that they won, less those that they lost.
    pub half_set_lead: i32,
}

/// One player's part in a round that is decided for them.
#[derive(Clone, Copy, Default)]
struct Meeting {
    /// Nobody, in a bye or a round that they missed.
    opponent: Option<usize>,
    /// A round robin counts a forfeit as a match that was played.
    is_played: bool,
    half_points: u32,
    half_set_lead: i32,
}

/// Twice a player's points for their opponents' tie-breaks: each round that they have missed since
/// they last took part counts as a draw (FIDE C.07, 16.3).
fn adjusted_half_points(meetings: &[Meeting]) -> u32 {
    let took_part = |meeting: &Meeting| meeting.is_played || meeting.half_points == 2;
    let since = meetings
        .iter()
        .rposition(took_part)
        .map_or(0, |last| last + 1);
    let worth = |(round, meeting): (usize, &Meeting)| match meeting.opponent {
        None if round >= since => 1,
        _ => meeting.half_points,
    };
    meetings.iter().enumerate().map(worth).sum()
}

impl Tournament {
    /// Everybody, the best first. A knockout goes by how far each has got.
    pub fn standings(&self) -> Vec<Standing> {
        let is_left_out = self.left_out();
        let meetings = self.meetings(&is_left_out);
        let adjusted = Vec::from_iter(meetings.iter().map(|own| adjusted_half_points(own)));
        let standing = |(player, own): (usize, &Vec<Meeting>)| {
            let half_points: u32 = own.iter().map(|meeting| meeting.half_points).sum();
            // An unplayed round is one against somebody with their own points, up to a limit (16.4).
            let worth = |meeting: &Meeting| match meeting.opponent {
                Some(opponent) if meeting.is_played => adjusted[opponent],
                Some(opponent) => half_points.min(adjusted[opponent]),
                None => half_points.min(self.rounds.len() as u32),
            };
            Standing {
                player,
                is_left_out: is_left_out[player],
                half_points,
                half_buchholz: match self.system {
                    System::RoundRobin => 0,
                    _ => own.iter().map(worth).sum(),
                },
                quarter_sonneborn_berger: own.iter().map(|it| it.half_points * worth(it)).sum(),
                half_set_lead: own.iter().map(|it| it.half_set_lead).sum(),
                ..Standing::default()
            }
        };
        let mut all = Vec::from_iter(meetings.iter().enumerate().map(standing));
        let points = |standing: &Standing| (!standing.is_left_out, standing.half_points);
        all.sort_by_key(points);
        for level in all.chunk_by_mut(|one, next| points(one) == points(next)) {
            count_between(level, &meetings);
        }
        if self.system == System::Knockout {
            self.place_by_bracket(&mut all);
        } else {
            place_by(&mut all, |it| {
                let (buchholz, berger) = (it.half_buchholz, it.quarter_sonneborn_berger);
                (
                    points(it),
                    it.half_points_between,
                    buchholz,
                    berger,
                    it.half_set_lead,
                )
            });
        }
        all
    }

    /// Nobody gets a medal for a match that they did not come to.
    fn place_by_bracket(&self, all: &mut [Standing]) {
        let reached = knockout::reached(self);
        place_by(all, |standing| reached[standing.player]);
        for standing in all.iter_mut().filter(|it| !reached[it.player].1) {
            standing.place = standing.place.max(NO_MEDAL);
        }
        all.sort_by_key(|standing| standing.place);
    }

    /// For each player, whether they are sure to play under half of a round robin's matches.
    fn left_out(&self) -> Vec<bool> {
        let players = self.players.len();
        let (mut came, mut missed) = (vec![0; players], vec![0; players]);
        for table in self.rounds.iter().flatten().filter(|it| it.north.is_some()) {
            for (_, player) in table.players() {
                match table.is_played() || table.winner() == Some(player) {
                    true => came[player] += 1,
                    false => missed[player] += 1,
                }
            }
        }
        let is_under_way = self.system == System::RoundRobin && !self.rounds.is_empty();
        let is_left_out = |player: usize| {
            let at_most = match self.has_withdrawn(player) {
                true => came[player],
                false => (players - 1).saturating_sub(missed[player]),
            };
            is_under_way && 2 * at_most < players - 1
        };
        (0..players).map(is_left_out).collect()
    }

    /// What each player has of each round, in order.
    fn meetings(&self, is_left_out: &[bool]) -> Vec<Vec<Meeting>> {
        let is_round_robin = self.system == System::RoundRobin;
        // A round robin's bye is a rest, not a result.
        let counts = |table: &&Table| {
            let is_rest = table.north.is_none() && is_round_robin;
            !is_rest && !table.players().any(|(_, player)| is_left_out[player])
        };
        let mut meetings = vec![Vec::new(); self.players.len()];
        for tables in &self.rounds {
            let is_decided = tables.iter().all(|table| table.score.is_some());
            let missed = (is_decided && self.system == System::Swiss).then(Meeting::default);
            let mut round = vec![missed; self.players.len()];
            for table in tables.iter().filter(counts) {
                for (side, player) in table.players() {
                    let meeting = |score: Score| Meeting {
                        opponent: table.players().map(|it| it.1).find(|&it| it != player),
                        is_played: table.is_played() || is_round_robin,
                        half_points: score.half_points()[side.index()],
                        half_set_lead: match side {
                            Side::South => score.half_set_lead(),
                            Side::North => -score.half_set_lead(),
                        },
                    };
                    round[player] = table.score.map(meeting);
                }
            }
            for (own, meeting) in meetings.iter_mut().zip(round) {
                own.extend(meeting);
            }
        }
        meetings
    }
}

/// Sorts the players by `merit`, the highest first, and gives them their places.
fn place_by<M: Ord>(all: &mut [Standing], merit: impl Fn(&Standing) -> M) {
    all.sort_by_key(|standing| (Reverse(merit(standing)), standing.player));
    let mut place = 1;
    for equals in all.chunk_by_mut(|one, next| merit(one) == merit(next)) {
        equals
            .iter_mut()
            .for_each(|standing| standing.place = place);
        place += equals.len();
    }
}

/// Notes what players who are `level` scored against each other, if each has met all the others.
fn count_between(level: &mut [Standing], meetings: &[Vec<Meeting>]) {
    let players = Vec::from_iter(level.iter().map(|it| it.player));
    let between = |player: usize| {
        let played = meetings[player].iter().filter(|meeting| meeting.is_played);
        played.filter(|meeting| {
            meeting
                .opponent
                .is_some_and(|other| players.contains(&other))
        })
    };
    if players.len() > 1 && (players.iter()).all(|&it| between(it).count() == players.len() - 1) {
        for standing in level {
            standing.half_points_between =
                Some(between(standing.player).map(|it| it.half_points).sum());
        }
    }
}
