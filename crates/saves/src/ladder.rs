use std::collections::{BTreeMap, BTreeSet};

use mangala_engine::Level;
use mangala_rules::{Variant, Verdict};
use serde::{Deserialize, Serialize};

/// So many names are kept at each level. More would show no more stars, even after an undo.
const MOST_NAMES: usize = 2 * Ladder::STARS as usize;

/// A result that earns a star.
pub(crate) struct Star {
    pub(crate) variant: Variant,
    pub(crate) level: Level,
    /// The result's [name](crate::Finished::entry_name).
    pub(crate) name: String,
}

/// How often the player has beaten each of the computer's levels, at one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ladder([u16; Level::ALL.len()]);

impl Ladder {
    /// The most stars that one level gives.
    pub const STARS: u8 = 3;

    /// Whether `verdict` earns a star. The top level cannot always be beaten, so there a draw does.
    pub fn rewards(level: Level, verdict: Verdict) -> bool {
        verdict == Verdict::Win || verdict == Verdict::Draw && Self::above(level).is_none()
    }

    /// The next level up, if there is one.
    pub fn above(level: Level) -> Option<Level> {
        Level::new(level.number() + 1)
    }

    /// The stars won from `level`.
    pub fn stars(self, level: Level) -> u8 {
        self.wins(level).min(Self::STARS.into()) as u8
    }

    pub(crate) fn wins(self, level: Level) -> u16 {
        self.0[rung(level)]
    }

    /// The level above the highest that has been beaten.
    pub fn next(self) -> Level {
        let highest = Level::ALL.into_iter().rfind(|&level| self.stars(level) > 0);
        highest.map_or(Level::ALL[0], |level| Self::above(level).unwrap_or(level))
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        Self(std::array::from_fn(|rung| {
            self.0[rung].saturating_add(other.0[rung])
        }))
    }
}

/// The results that have earned stars. Each counts once, on however many devices it is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Stars {
    named: BTreeMap<Variant, [BTreeSet<String>; Level::ALL.len()]>,
    /// Those that are known only as counts, and whose games are not in the history.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    unnamed: BTreeMap<Variant, Ladder>,
}

impl Stars {
    pub(crate) fn ladder(&self, variant: Variant) -> Ladder {
        let named = self.named.get(&variant);
        let named = named.map(|names| Ladder(names.each_ref().map(|names| names.len() as u16)));
        let unnamed = self.unnamed.get(&variant).copied();
        named.unwrap_or_default().plus(unnamed.unwrap_or_default())
    }

    pub(crate) fn add(
        &mut self,
        Star {
            variant,
            level,
            name,
        }: Star,
    ) {
        let names = &mut self.named.entry(variant).or_default()[rung(level)];
        names.insert(name);
        if names.len() > MOST_NAMES {
            names.pop_last();
        }
    }

    pub(crate) fn remove(
        &mut self,
        Star {
            variant,
            level,
            name,
        }: &Star,
    ) {
        if let Some(names) = self.named.get_mut(variant) {
            names[rung(*level)].remove(name);
        }
    }

    /// Adds `stars`, and takes those of `counted` that they do not account for as unnamed ones.
    pub(crate) fn name(&mut self, counted: BTreeMap<Variant, Ladder>, stars: Vec<Star>) {
        let mut named = Self::default();
        stars.into_iter().for_each(|star| named.add(star));
        for (variant, Ladder(counted)) in counted {
            let Ladder(found) = named.ladder(variant);
            let rest = std::array::from_fn(|rung| counted[rung].saturating_sub(found[rung]));
            named.unnamed.insert(variant, Ladder(rest));
        }
        self.merge(named);
    }

    pub(crate) fn merge(&mut self, other: Self) {
        for (variant, names) in other.named {
            for (level, names) in Level::ALL.into_iter().zip(names) {
                for name in names {
                    self.add(Star {
                        variant,
                        level,
                        name,
                    });
                }
            }
        }
        // The other device may have had a copy of this one's, so they are not added up.
        for (variant, Ladder(theirs)) in other.unnamed {
            let Ladder(ours) = self.unnamed.entry(variant).or_default();
            *ours = std::array::from_fn(|rung| ours[rung].max(theirs[rung]));
        }
    }
}

fn rung(level: Level) -> usize {
    usize::from(level.number() - 1)
}
