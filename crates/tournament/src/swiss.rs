//! Swiss pairing, as one matching of least cost over all the players.
//!
//! Nobody meets twice, and nobody has two byes: those pairs are left out of the graph, so a pairing
//! is found whenever there is one. Every other wish is a cost that outweighs all those after it.

use std::{cmp::Reverse, collections::HashSet};

use integer_blossom::max_weight_matching;
use mangala_rules::Side;

use crate::{Tournament, tournament::Pairing};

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
    let ranked = ranked(tournament);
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
    let mates = max_weight_matching(&weights(&Vec::from_iter(costs), size), size);
    let mates: Vec<usize> = mates.into_iter().collect::<Option<_>>()?;

    let mut pairs = Vec::from_iter(
        (0..size)
            .map(|it| (it, mates[it]))
            .filter(|(it, mate)| it < mate),
    );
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
        Some(low) if starts(&ranked[high], low, table) => (ranked[high].player, Some(low.player)),
        Some(low) => (low.player, Some(ranked[high].player)),
    };
    Some(pairs.into_iter().enumerate().map(seat).collect())
}

/// Those who are there, by points and then by seeding.
fn ranked(tournament: &Tournament) -> Vec<Entrant> {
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
    all.retain(|it| tournament.is_present(it.player));
    all.sort_by_key(|it| Reverse(it.half_points));
    all
}

/// The side that each is due, and half the size of each one's group of equal scores.
fn facts(ranked: &[Entrant]) -> (Vec<Option<(Need, Side)>>, Vec<usize>) {
    let groups = ranked.chunk_by(|one, next| one.half_points == next.half_points);
    let halves = groups.flat_map(|group| group.iter().map(|_| group.len() / 2));
    (ranked.iter().map(Entrant::due).collect(), halves.collect())
}

fn cost_of_match(
    ranked: &[Entrant],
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

fn cost_of_bye(ranked: &[Entrant], rank: usize) -> Option<Cost> {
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
