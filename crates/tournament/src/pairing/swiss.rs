//! Swiss pairing, as one matching of least cost over all the players.
//!
//! Nobody meets twice, and nobody has two byes: those pairs are left out of the graph, so a pairing
//! is found whenever there is one. Every other wish is a [`Cost`] that outweighs all those after it.
//! A round that would leave the rest impossible gives way to the next best that does not.

use std::{array, cmp::Reverse};

use mangala_rules::Side;

use super::{matching::Weights, schedule::Unmet};
use crate::{
    groups::Grouping,
    player::{Player, PlayerId, seed_of},
    table::{Pairing, Table},
};

/// As many as it takes to find a sole winner, and one more for over eight players.
pub(crate) fn usual_rounds(players: usize) -> usize {
    players.next_power_of_two().ilog2() as usize + usize::from(players > 8)
}

/// The next of `planned` rounds, or `None` if there is no way to pair it. Players of one
/// group are kept `apart` wherever they can be.
pub(crate) fn pair(
    entrants: &[Player],
    played: &[Vec<Table>],
    planned: usize,
    apart: Option<Grouping>,
) -> Option<Vec<Pairing>> {
    let everybody = contenders(entrants, played, apart);
    let mut ranked = Vec::from_iter(everybody.iter().filter(|contender| contender.is_present));
    ranked.sort_by_key(|contender| Reverse(contender.half_points));

    let size = ranked.len().next_multiple_of(2);
    let weights = weights(&costs(&ranked, size), size);
    let look_ahead = LookAhead::new(&everybody, &ranked, planned - played.len() - 1);
    let mut pairs = look_ahead.best(&weights, &likely_order(&ranked, size))?;

    let points = |rank: usize| ranked.get(rank).map(|contender| contender.half_points);
    pairs.sort_by_key(|&(high, low)| {
        let is_bye = low == ranked.len();
        (is_bye, Reverse((points(high), points(low))), high)
    });
    let pairings = pairs.into_iter().enumerate().map(|(table, (high, low))| {
        let high = ranked[high];
        match ranked.get(low) {
            None => Pairing::bye(high.id),
            Some(low) if higher_starts(high, low, table) => Pairing::new(high.id, low.id),
            Some(low) => Pairing::new(low.id, high.id),
        }
    });
    Some(pairings.collect())
}

/// What matters of one player.
#[derive(Default)]
struct Contender {
    id: PlayerId,
    /// The seed of the first of those whom they should not meet.
    team: Option<usize>,
    is_present: bool,
    has_withdrawn: bool,
    half_points: u32,
    met: Vec<PlayerId>,
    /// Their side in each match that was played, the latest last.
    sides: Vec<Side>,
    had_bye: bool,
    won_by_forfeit: bool,
}

/// The side that a player is owed.
#[derive(Clone, Copy)]
struct Preference {
    side: Side,
    strength: Strength,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Strength {
    /// To take turns.
    Mild,
    /// To even the count.
    Strong,
    /// Not to have one side three times running, or three times more than the other.
    Absolute,
}

impl Contender {
    fn surplus_of_starts(&self) -> i32 {
        let count = |&side: &Side| if side == Side::South { 1 } else { -1 };
        self.sides.iter().map(count).sum()
    }

    fn preference(&self) -> Option<Preference> {
        let surplus = self.surplus_of_starts();
        let rarer = match surplus > 0 {
            true => Side::North,
            false => Side::South,
        };
        let (side, strength) = match (surplus.abs(), &self.sides[..]) {
            (_, []) => return None,
            (2.., _) => (rarer, Strength::Absolute),
            (_, &[.., before, last]) if before == last => (!last, Strength::Absolute),
            (1, _) => (rarer, Strength::Strong),
            (_, &[.., last]) => (!last, Strength::Mild),
        };
        Some(Preference { side, strength })
    }
}

/// Those who have not withdrawn, by seeding.
fn contenders(
    entrants: &[Player],
    played: &[Vec<Table>],
    apart: Option<Grouping>,
) -> Vec<Contender> {
    let team = |entrant: &Player| {
        let grouping = apart?;
        let name = Some(entrant.groups.get(grouping)).filter(|name| !name.is_empty())?;
        (entrants.iter()).position(|other| other.groups.get(grouping) == name)
    };
    let mut all = Vec::from_iter(entrants.iter().map(|entrant| Contender {
        id: entrant.id,
        team: team(entrant),
        is_present: entrant.is_present(played.len()),
        has_withdrawn: entrant.has_withdrawn(),
        ..Contender::default()
    }));
    for table in played.iter().flatten() {
        let half_points = table.score.map_or([0; 2], |score| score.half_points());
        for (side, id) in table.players() {
            let contender = &mut all[seed_of(entrants, id)];
            let has_won = table.winner() == Some(id);
            contender.half_points += half_points[side.index()];
            contender.met.extend(table.opponent_of(id));
            contender.sides.extend(table.is_played().then_some(side));
            contender.had_bye |= has_won && table.north.is_none();
            contender.won_by_forfeit |= has_won && !table.is_played();
        }
    }
    all.retain(|contender| !contender.has_withdrawn);
    all
}

/// Two ranks, the higher first. The rank after the last is the bye.
type Ranks = (usize, usize);

/// What is wrong with a pair, the worst first.
#[derive(Clone, Copy, Default)]
struct Cost {
    are_team_mates: bool,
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

impl Cost {
    fn digits(self) -> [u32; 6] {
        let [team, limit] = [self.are_team_mates, self.breaks_a_limit_on_starts].map(u32::from);
        [
            team,
            limit,
            self.bye,
            self.difference,
            self.sides,
            self.ranks,
        ]
    }
}

/// Each pair that is allowed, with its cost.
fn costs(ranked: &[&Contender], size: usize) -> Vec<(Ranks, Cost)> {
    let preferences = Vec::from_iter(ranked.iter().map(|contender| contender.preference()));
    let half_groups: Vec<usize> = ranked
        .chunk_by(|one, next| one.half_points == next.half_points)
        .flat_map(|group| vec![group.len() / 2; group.len()])
        .collect();
    let cost_of_match = |high: usize, low: usize| {
        let difference = ranked[high].half_points - ranked[low].half_points;
        // The weaker preference gives way.
        let denied = match (preferences[high], preferences[low]) {
            (Some(one), Some(other)) if one.side == other.side => {
                Some(one.strength.min(other.strength))
            }
            _ => None,
        };
        let best_distance = match difference {
            0 => half_groups[high],
            _ => 1,
        };
        Cost {
            are_team_mates: ranked[high].team.is_some() && ranked[high].team == ranked[low].team,
            breaks_a_limit_on_starts: denied == Some(Strength::Absolute),
            bye: 0,
            difference: difference.pow(2),
            sides: denied.map_or(0, |strength| 1 + u32::from(strength > Strength::Mild)),
            ranks: (low - high).abs_diff(best_distance).pow(2) as u32,
        }
    };
    let cost_of_bye = |rank: usize| {
        let more_than_any = ranked[0].half_points + 1;
        Cost {
            bye: ranked[rank].half_points + u32::from(ranked[rank].won_by_forfeit) * more_than_any,
            ranks: ((ranked.len() - 1 - rank) * ranked.len()) as u32,
            ..Cost::default()
        }
    };
    let mut costs = Vec::new();
    for (high, contender) in ranked.iter().enumerate() {
        for low in high + 1..size {
            let cost = match ranked.get(low) {
                Some(other) if !other.met.contains(&contender.id) => cost_of_match(high, low),
                None if !contender.had_bye => cost_of_bye(high),
                _ => continue,
            };
            costs.push(((high, low), cost));
        }
    }
    costs
}

/// The weights by which the heaviest matching has the most pairs, and of those the least cost.
fn weights(costs: &[(Ranks, Cost)], size: usize) -> Weights {
    // One of each digit is worth more than the next can add up to over a whole round.
    let bases: [i128; 6] = array::from_fn(|digit| {
        let most = costs.iter().map(|(_, cost)| cost.digits()[digit]).max();
        i128::from(most.unwrap_or(0)) * size as i128 / 2 + 1
    });
    let of_a_pair: i128 = bases.iter().product();
    let mut weights = Weights::new(size);
    for &(ranks, cost) in costs {
        let digits = cost.digits().into_iter().zip(bases);
        let total = digits.fold(0, |total, (digit, base)| total * base + i128::from(digit));
        weights.set(ranks, of_a_pair - total);
    }
    weights
}

/// Every rank, each beside the one that it would meet if sides and earlier matches did not count.
fn likely_order(ranked: &[&Contender], size: usize) -> Vec<usize> {
    let mut order = Vec::with_capacity(size);
    for group in ranked.chunk_by(|one, next| one.half_points == next.half_points) {
        let mut ranks = order.len()..order.len() + group.len();
        // The group above may have one left over.
        if order.len() % 2 == 1 {
            order.extend(ranks.next());
        }
        let half = ranks.len() / 2;
        order.extend(
            ranks
                .clone()
                .take(half)
                .flat_map(|rank| [rank, rank + half]),
        );
        order.extend(ranks.skip(2 * half));
    }
    order.extend(ranked.len()..size);
    order
}

/// What this round has to leave possible.
struct LookAhead {
    /// Among everybody who has not withdrawn, by seeding.
    unmet: Unmet,
    /// The seat there of each rank. The bye has one only if later rounds have a bye too.
    seats: Vec<usize>,
    is_everybody_present: bool,
    rounds: usize,
}

impl LookAhead {
    fn new(everybody: &[Contender], ranked: &[&Contender], later_rounds: usize) -> Self {
        let size = everybody.len().next_multiple_of(2);
        let unmet = Unmet::new(size, |one, other| {
            let first = &everybody[one.min(other)];
            match everybody.get(one.max(other)) {
                Some(second) => !first.met.contains(&second.id),
                None => !first.had_bye,
            }
        });
        let seat = |own: &&Contender| everybody.partition_point(|other| other.id < own.id);
        let bye_seat = everybody.len()..size;
        Self {
            rounds: later_rounds.min(unmet.fewest_opponents().saturating_sub(1)),
            seats: ranked.iter().map(seat).chain(bye_seat).collect(),
            is_everybody_present: ranked.len() == everybody.len(),
            unmet,
        }
    }

    fn allows(&self, pairs: &[Ranks]) -> bool {
        let seat = |rank: usize| self.seats.get(rank).copied();
        let seated = pairs
            .iter()
            .filter_map(|&(high, low)| seat(high).zip(seat(low)));
        self.unmet.after(seated).allows(self.rounds)
    }

    /// The heaviest round found that leaves the later ones possible, or else the heaviest of all.
    fn best(&self, weights: &Weights, order: &[usize]) -> Option<Vec<Ranks>> {
        let best = weights.pair_all(order)?;
        if self.allows(&best) {
            return Some(best);
        }
        let best_without = |&ranks: &Ranks| {
            let mut weights = weights.clone();
            weights.set(ranks, 0);
            weights.pair_all(order)
        };
        let mut others = Vec::from_iter(best.iter().filter_map(best_without));
        others.extend(self.scheduled().into_iter().flatten());
        others.sort_by_key(|pairs| Reverse(weights.total(pairs)));
        others.dedup();
        let allowed = others.into_iter().find(|pairs| self.allows(pairs));
        Some(allowed.unwrap_or(best))
    }

    /// The rounds of one way to play this round and all the later ones.
    fn scheduled(&self) -> Option<Vec<Vec<Ranks>>> {
        if !self.is_everybody_present {
            return None;
        }
        let rank = |seat: usize| self.seats.iter().position(|&own| own == seat);
        let round = |mates: Vec<usize>| {
            let seated = mates.into_iter().enumerate();
            let ranks = seated.filter_map(|(seat, mate)| rank(seat).zip(rank(mate)));
            ranks.filter(|(rank, mate)| rank < mate).collect()
        };
        let schedule = self.unmet.schedule(self.rounds + 1)?;
        Some(schedule.into_iter().map(round).collect())
    }
}

fn higher_starts(high: &Contender, low: &Contender, table: usize) -> bool {
    let claim = |contender: &Contender| {
        let strength = contender.preference()?.strength;
        Some((strength, contender.surplus_of_starts().abs()))
    };
    let side = match (high.preference(), low.preference()) {
        (None, None) => return table.is_multiple_of(2),
        // They swap the sides that they had when those last differed.
        (Some(own), Some(other)) if own.side == other.side && claim(high) == claim(low) => {
            let mut sides = high.sides.iter().rev().zip(low.sides.iter().rev());
            let differing = sides.find(|(own, other)| own != other);
            differing.map_or(own.side, |(&side, _)| !side)
        }
        (Some(own), None) => own.side,
        (Some(own), _) if claim(high) >= claim(low) => own.side,
        (_, Some(other)) => !other.side,
    };
    side == Side::South
}

#[cfg(test)]
mod tests {
    use mangala_rules::{Terms, Variant, Verdict};
    use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

    use super::*;
    use crate::{System, TableScore, Tournament};

    #[test]
    fn a_field_paired_in_blocks_gives_up_nothing_but_the_order_of_seeding() {
        let mut tournament = Tournament::new(Terms::casual(Variant::Mangala), System::Swiss);
        let names = Vec::from_iter((0..301).map(|number| format!("P{number}")));
        tournament.add_all(&names).unwrap();
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        while !tournament.is_over() {
            let everybody = contenders(&tournament.players, &tournament.rounds, None);
            let mut ranked = Vec::from_iter(&everybody);
            ranked.sort_by_key(|contender| Reverse(contender.half_points));
            let size = ranked.len() + 1;
            let costs = costs(&ranked, size);
            let totals = |pairs: Vec<Ranks>| -> [u32; 5] {
                let cost = |pair: &Ranks| costs[costs.partition_point(|own| own.0 < *pair)].1;
                array::from_fn(|digit| pairs.iter().map(|pair| cost(pair).digits()[digit]).sum())
            };
            let weights = weights(&costs, size);
            let order = likely_order(&ranked, size);
            assert_eq!(
                weights.in_blocks(&order).map(totals),
                weights.heaviest(order).map(totals),
                "after {} rounds",
                tournament.rounds.len()
            );

            tournament.pair_next_round().unwrap();
            for table in tournament.rounds.last().unwrap().clone() {
                let verdict = [Verdict::Win, Verdict::Draw, Verdict::Loss].choose(&mut random);
                if table.score.is_none() {
                    tournament.enter(table.id, verdict.copied().map(TableScore::Whole));
                }
            }
        }
    }
}
