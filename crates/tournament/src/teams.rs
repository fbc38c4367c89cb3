//! The table of classes or schools.

use std::{cmp::Reverse, collections::BTreeMap};

use serde::{Deserialize, Serialize};

use crate::{groups::Grouping, standings::Placing, tournament::Tournament};

/// How teams are made and scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Teams {
    /// What makes pupils a team.
    pub by: Grouping,
    /// How many of its best pupils count for a team.
    pub counted: u8,
    /// Whether a Swiss keeps team-mates from meeting, wherever it can.
    pub are_kept_apart: bool,
}

impl Teams {
    /// The most pupils that can count for a team.
    pub const MOST_COUNTED: u8 = 20;

    /// As they are until the teacher says otherwise.
    pub const fn usual(by: Grouping) -> Self {
        Self {
            by,
            counted: 3,
            are_kept_apart: false,
        }
    }
}

/// Where one team stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TeamPlacing {
    /// That of its class or school.
    pub name: String,
    /// From 1. Teams that nothing tells apart share it.
    pub place: usize,
    /// Its pupils who count, the best first.
    pub counted: Vec<Placing>,
}

impl TeamPlacing {
    /// Twice the points of those who count.
    pub fn half_points(&self) -> u32 {
        self.counted.iter().map(|own| own.half_points).sum()
    }

    /// Points, and then those of the best pupil, of the second, and so on.
    fn merit(&self) -> (u32, Vec<u32>) {
        let scores = self.counted.iter().map(|own| own.half_points);
        let scores = scores.filter(|&halves| halves > 0);
        (self.half_points(), scores.collect())
    }
}

impl Tournament {
    /// The teams by its [`standings`](Self::standings), the best first. There may be none.
    pub fn team_standings(&self, standings: &[Placing]) -> Vec<TeamPlacing> {
        let Some(teams) = self.teams else {
            return Vec::new();
        };
        let mut members = BTreeMap::<&str, Vec<Placing>>::new();
        for placing in standings.iter().filter(|placing| !placing.is_left_out) {
            let player = self.player(placing.player);
            let team = player.map_or("", |player| player.groups.get(teams.by));
            members.entry(team).or_default().push(*placing);
        }
        members.remove("");
        let mut all = Vec::from_iter(members.into_iter().map(|(name, mut counted)| {
            counted.sort_by_key(|own| (Reverse(own.half_points), own.place));
            counted.truncate(teams.counted.into());
            let name = name.into();
            TeamPlacing {
                name,
                place: 0,
                counted,
            }
        }));
        all.sort_by_cached_key(|team| Reverse(team.merit()));
        for index in 0..all.len() {
            all[index].place = match all[..index].last() {
                Some(above) if above.merit() == all[index].merit() => above.place,
                _ => index + 1,
            };
        }
        all
    }
}
