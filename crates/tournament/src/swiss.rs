//! Swiss pairing, as one matching of least cost over all the players.
//!
//! Nobody meets twice, and nobody has two byes: those pairs are left out of the graph, so a pairing
//! is found whenever there is one. Every other wish is a cost that outweighs all those after it.
//! A round that would leave the rest impossible gives way to the next best that does not.

use std::{cmp::Reverse, collections::HashSet};

use integer_blossom::max_weight_matching;
use mangala_rules::Side;

use crate::{Tournament, schedule::Unmet, tournament::Pairing};

/// What matters of one player.
#[derive(Default)]
struct Entrant {
    player: usize,
    half_points: u32,
    met: HashSet<usize>,
    /// Their side in each match that was played, the latest last.
    sides: Vec<Side>,
    had_bye: bool,
    won_by_forfeit: bool,
}

/// How much a player is owed a side.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    /// To take turns.
    Mild,
    /// To even the count.
    Strong,
    /// Not to have one side three times running, or three times more than the other.
    Absolute,
}

impl Entrant {
    fn surplus_of_starts(&self) -> i32 {
        let of = |side: &Side| if *side == Side::South { 1 } else { -1 };
        self.sides.iter().map(of).sum()
    }

    fn due(&self) -> Option<(Need, Side)> {
        let surplus = self.surplus_of_starts();
        let evening = if surplus > 0 {
            Side::North
        } else {
            Side::South
        };
        Some(match (surplus.abs(), &self.sides[..]) {
            (_, []) => return None,
            (2.., _) => (Need::Absolute, evening),
            (_, &[.., before, last]) if before == last => (Need::Absolute, !last),
            (1, _) => (Need::Strong, evening),
            (_, &[.., last]) => (Need::Mild, !last),
        })
    }
}

/// What is wrong with a pair, the worst first.
#[derive(Clone, Copy, Default)]
struct Cost {
    breaks_a_limit_on_starts: bool,
    /// For a bye: the player's points, and whether they have had a point for nothing before.
    bye: u32,
    /// The square of the difference in half points.
    difference: u32,
    /// 1 if one of the two misses the side that is due, and 2 if that side would even the count.
    sides: u32,
    /// How far the two are from meeting as the upper half of their group against the lower.
    ranks: u32,
}

/// The next round, or `None` if there is no way to pair it.
pub(crate) fn pair(tournament: &Tournament) -> Option<Vec<Pairing>> {
    let everybody = entrants(tournament);
    let is_present =
        |entrant: &&Entrant| tournament.is_present(entrant.player, tournament.rounds.len());
    let mut ranked = Vec::from_iter(everybody.iter().filter(is_present));
    ranked.sort_by_key(|entrant| Reverse(entrant.half_points));
    let size = ranked.len().next_multiple_of(2);
    let pairs = (0..ranked.len()).flat_map(|high| (high + 1..size).map(move |low| (high, low)));
    let (facts, half_group) = facts(&ranked);
    let costs = pairs.filter_map(|(high, low)| {
        let cost = match ranked.get(low) {
            Some(other) if other.met.contains(&ranked[high].player) => return None,
            Some(_) => cost_of_match(&ranked, &facts, half_group[high], (high, low)),
            None => cost_of_bye(&ranked, high)?,
        };
        let parts = [
            cost.breaks_a_limit_on_starts.into(),
            cost.bye,
            cost.difference,
            cost.sides,
            cost.ranks,
        ];
        Some((high * size + low, parts))
    });
    let weights = weights(&Vec::from_iter(costs), size);
    let later_rounds = tournament.planned_rounds() - tournament.rounds.len() - 1;
    let mut pairs = Outlook::new(&everybody, &ranked, later_rounds).best(&weights, size)?;
    let points = |rank: usize| ranked.get(rank).map(|it| it.half_points);
    pairs.sort_by_key(|&(high, low)| {
        (
            low == ranked.len(),
            Reverse((points(high), points(low))),
            high,
        )
    });
    let seat = |(table, (high, low)): (usize, (usize, usize))| match ranked.get(low) {
        None => (ranked[high].player, None),
        Some(low) if starts(ranked[high], low, table) => (ranked[high].player, Some(low.player)),
        Some(low) => (low.player, Some(ranked[high].player)),
    };
    Some(pairs.into_iter().enumerate().map(seat).collect())
}

/// A round as pairs of ranks, the higher first. The rank after the last is the bye.
type Pairs = Vec<(usize, usize)>;

fn pairs_of(mates: impl IntoIterator<Item = (usize, usize)>) -> Pairs {
    (mates.into_iter().filter(|(own, mate)| own < mate)).collect()
}

fn heaviest(weights: &[i128], size: usize) -> Option<Pairs> {
    let mates = max_weight_matching(weights, size).into_iter();
    let mates: Vec<usize> = mates.collect::<Option<_>>()?;
    Some(pairs_of(mates.into_iter().enumerate()))
}

/// What this round has to leave possible.
struct Outlook {
    /// Among everybody who has not withdrawn, by seeding.
    unmet: Unmet,
    /// The seat there of each rank. The bye has one only if later rounds have a bye too.
    seats: Vec<usize>,
    is_everybody_present: bool,
    rounds: usize,
}

impl Outlook {
    fn new(everybody: &[Entrant], ranked: &[&Entrant], later_rounds: usize) -> Self {
        let size = everybody.len().next_multiple_of(2);
        let unmet = Unmet::new(size, |one, other| {
            let first = &everybody[one.min(other)];
            match everybody.get(one.max(other)) {
                Some(second) => !first.met.contains(&second.player),
                None => !first.had_bye,
            }
        });
        let seat = |entrant: &&Entrant| everybody.partition_point(|it| it.player < entrant.player);
        Self {
            rounds: later_rounds.min(unmet.fewest_opponents().saturating_sub(1)),
            seats: ranked
                .iter()
                .map(seat)
                .chain(everybody.len()..size)
                .collect(),
            is_everybody_present: ranked.len() == everybody.len(),
            unmet,
        }
    }

    fn allows(&self, pairs: &Pairs) -> bool {
        let seat = |rank: usize| self.seats.get(rank).copied();
        let seated = pairs
            .iter()
            .filter_map(|&(high, low)| seat(high).zip(seat(low)));
        self.unmet.after(seated).allows(self.rounds)
    }

    /// The heaviest round found that leaves the later ones possible, or else the heaviest of all.
    fn best(&self, weights: &[i128], size: usize) -> Option<Pairs> {
        let best = heaviest(weights, size)?;
        if self.allows(&best) {
            return Some(best);
        }
        let without = |&(high, low): &(usize, usize)| {
            let mut weights = weights.to_vec();
            weights[high * size + low] = 0;
            heaviest(&weights, size)
        };
        let mut others = Vec::from_iter(best.iter().filter_map(without).chain(self.scheduled()));
        let weight = |&(high, low): &(usize, usize)| weights[high * size + low];
        others.sort_by_key(|pairs| Reverse(pairs.iter().map(weight).sum::<i128>()));
        others.dedup();
        Some((others.into_iter().find(|pairs| self.allows(pairs))).unwrap_or(best))
    }

    /// The rounds of one way to play this round and all the later ones.
    fn scheduled(&self) -> Vec<Pairs> {
        let schedule = (self.is_everybody_present).then(|| self.unmet.schedule(self.rounds + 1));
        let rank = |seat: usize| self.seats.iter().position(|&own| own == seat);
        let ranks = |(seat, mate)| rank(seat).zip(rank(mate));
        let round = |mates: Vec<usize>| pairs_of(mates.into_iter().enumerate().filter_map(ranks));
        schedule
            .flatten()
            .into_iter()
            .flatten()
            .map(round)
            .collect()
    }
}

/// Those who have not withdrawn, by seeding.
fn entrants(tournament: &Tournament) -> Vec<Entrant> {
    let entrant = |player| Entrant {
        player,
        ..Entrant::default()
    };
    let mut all = Vec::from_iter((0..tournament.players.len()).map(entrant));
    for table in tournament.rounds.iter().flatten() {
        for (side, player) in table.players() {
            let (entrant, has_won) = (&mut all[player], table.winner() == Some(player));
            entrant.half_points += table.score.map_or(0, |it| it.half_points()[side.index()]);
            entrant.met.extend(table.players().map(|(_, other)| other));
            entrant.sides.extend(table.is_played().then_some(side));
            entrant.had_bye |= has_won && table.north.is_none();
            entrant.won_by_forfeit |= has_won && !table.is_played();
        }
    }
    all.retain(|entrant| !tournament.has_withdrawn(entrant.player));
    all
}

/// The side that each is due, and half the size of each one's group of equal scores.
fn facts(ranked: &[&Entrant]) -> (Vec<Option<(Need, Side)>>, Vec<usize>) {
    let groups = ranked.chunk_by(|one, next| one.half_points == next.half_points);
    let halves = groups.flat_map(|group| group.iter().map(|_| group.len() / 2));
    (
        ranked.iter().map(|entrant| entrant.due()).collect(),
        halves.collect(),
    )
}

fn cost_of_match(
    ranked: &[&Entrant],
    due: &[Option<(Need, Side)>],
    half_group: usize,
    (high, low): (usize, usize),
) -> Cost {
    let difference = ranked[high].half_points - ranked[low].half_points;
    // The lesser need gives way.
    let unmet = match (due[high], due[low]) {
        (Some((one, side)), Some((other, same))) if side == same => Some(one.min(other)),
        _ => None,
    };
    let best_distance = if difference == 0 { half_group } else { 1 };
    Cost {
        breaks_a_limit_on_starts: unmet == Some(Need::Absolute),
        difference: difference.pow(2),
        sides: unmet.map_or(0, |need| 1 + u32::from(need > Need::Mild)),
        ranks: (low - high).abs_diff(best_distance).pow(2) as u32,
        ..Cost::default()
    }
}

fn cost_of_bye(ranked: &[&Entrant], rank: usize) -> Option<Cost> {
    let entrant = Some(&ranked[rank]).filter(|it| !it.had_bye)?;
    Some(Cost {
        bye: entrant.half_points + u32::from(entrant.won_by_forfeit) * (ranked[0].half_points + 1),
        ranks: ((ranked.len() - 1 - rank) * ranked.len()) as u32,
        ..Cost::default()
    })
}

/// The matrix in which the heaviest matching has the most pairs, and of those the least cost.
fn weights(costs: &[(usize, [u32; 5])], size: usize) -> Vec<i128> {
    // One of each part is worth more than the next can add up to over a whole round.
    let most = |part: usize| costs.iter().map(|it| it.1[part]).max().unwrap_or(0);
    let bases = [0, 1, 2, 3, 4].map(|part| i128::from(most(part)) * size as i128 / 2 + 1);
    let of_a_pair: i128 = bases.iter().product();
    let mut weights = vec![0; size * size];
    for (place, parts) in costs {
        let cost =
            (parts.iter().zip(bases)).fold(0, |sum, (&part, base)| sum * base + i128::from(part));
        weights[*place] = of_a_pair - cost;
    }
    weights
}

/// Whether the higher ranked of two starts.
fn starts(high: &Entrant, low: &Entrant, table: usize) -> bool {
    let claim = |it: &Entrant| {
        it.due()
            .map(|(need, _)| (need, it.surplus_of_starts().abs()))
    };
    let latest_difference = || {
        let mut sides = high.sides.iter().rev().zip(low.sides.iter().rev());
        sides
            .find(|(own, other)| own != other)
            .map(|(&own, _)| !own)
    };
    let side = match (high.due(), low.due()) {
        (None, None) => return table.is_multiple_of(2),
        (Some((_, side)), Some((_, same))) if side == same && claim(high) == claim(low) => {
            latest_difference().unwrap_or(side)
        }
        (Some((_, side)), _) if claim(high) >= claim(low) => side,
        (_, low) => low.map_or(Side::South, |(_, side)| !side),
    };
    side == Side::South
}
