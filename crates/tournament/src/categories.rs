//! Categories, such as age groups. Each is ranked by itself, and may be paired by itself too: then
//! it is a section, a tournament within the event whose rounds are the event's.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    groups::{Grouping, names_in_order},
    pairing::System,
    player::{Player, PlayerId, seed_of},
    standings::Placing,
    table::{Pairing, Table},
    tournament::{PairingError, Tournament},
};

/// Whether players of different categories meet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Categories {
    /// Everybody plays together.
    #[default]
    Together,
    /// Each category is paired by itself.
    Apart,
}

impl Tournament {
    /// Whether players of different categories meet.
    pub const fn categories(&self) -> Categories {
        self.categories
    }

    /// Chooses that, unless a round has been paired.
    pub fn arrange_categories(&mut self, categories: Categories) {
        if self.rounds.is_empty() {
            self.categories = categories;
        }
    }

    /// The groups of one kind that the players are in. If some are in none, the last name is empty.
    pub fn group_names(&self, grouping: Grouping) -> Vec<&str> {
        names_in_order(self.players.iter().map(|own| own.groups.get(grouping)))
    }

    /// Whether the players are not all of one category, or are of several classes or schools.
    pub fn is_divided_by(&self, grouping: Grouping) -> bool {
        let mut names = self.group_names(grouping);
        names.retain(|name| !name.is_empty() || grouping == Grouping::Category);
        names.len() > 1
    }

    /// Whether anybody is in a group of this kind.
    pub fn has_groups(&self, grouping: Grouping) -> bool {
        (self.players.iter()).any(|player| !player.groups.get(grouping).is_empty())
    }

    /// A player's category. It is empty if they have none.
    pub fn category(&self, id: PlayerId) -> &str {
        self.player(id).map_or("", category_of)
    }

    pub(crate) fn pairs_categories_apart(&self) -> bool {
        self.categories == Categories::Apart
    }

    /// How many players each category has.
    pub(crate) fn category_sizes(&self) -> BTreeMap<&str, usize> {
        let mut sizes = BTreeMap::new();
        for player in &self.players {
            *sizes.entry(category_of(player)).or_default() += 1;
        }
        sizes
    }

    /// The most players that are paired among each other.
    pub(crate) fn largest_field(&self) -> usize {
        match self.categories {
            Categories::Together => self.players.len(),
            Categories::Apart => self.category_sizes().into_values().max().unwrap_or(0),
        }
    }

    /// The first players at one of `tables` who may not meet.
    pub(crate) fn mixed_pair<'a>(
        &self,
        tables: impl Iterator<Item = &'a Table>,
    ) -> Option<[PlayerId; 2]> {
        let mut pairs = tables.filter_map(|table| Some([table.south, table.north?]));
        let is_mixed =
            |&[south, north]: &[PlayerId; 2]| self.category(south) != self.category(north);
        self.pairs_categories_apart()
            .then(|| pairs.find(is_mixed))?
    }

    pub(crate) fn sections(&self) -> impl Iterator<Item = Self> {
        let categories = self.group_names(Grouping::Category).into_iter();
        categories.map(|category| self.section(category))
    }

    /// A Swiss's sections all play as many rounds, if they have the players for that.
    pub(crate) fn section(&self, category: &str) -> Self {
        let players = (self.players.iter()).filter(|player| category_of(player) == category);
        let own_tables = |tables: &Vec<Table>| {
            let is_own = |table: &&Table| self.category(table.south) == category;
            Vec::from_iter(tables.iter().filter(is_own).cloned())
        };
        let mut section = Self {
            chosen_rounds: (self.system == System::Swiss).then(|| self.planned_rounds()),
            teams: self.teams,
            players: players.cloned().collect(),
            rounds: self.rounds.iter().map(own_tables).collect(),
            ..Self::new(self.terms, self.system)
        };
        // Rounds without it are none of its own if it has finished. Otherwise it has rested in them.
        while section.rounds.pop_if(|tables| tables.is_empty()).is_some() {}
        if section.planned_rounds() > section.rounds.len() {
            section.rounds.resize(self.rounds.len(), Vec::new());
        }
        section
    }

    /// The next round of each section that has one.
    pub(crate) fn sections_pairings(&self) -> Result<Vec<Pairing>, PairingError> {
        let mut all = Vec::new();
        let mut refusal = PairingError::TooFew;
        for section in self.sections() {
            if let ([alone], []) = (&section.players[..], &self.rounds[..]) {
                return Err(PairingError::AloneInCategory(alone.id));
            }
            match section.next_pairings() {
                Ok(pairings) => all.extend(pairings),
                Err(PairingError::Impossible) => refusal = PairingError::Impossible,
                Err(_) => {}
            }
        }
        all.sort_by_key(|pairing| pairing.north.is_none());
        Some(all).filter(|all| !all.is_empty()).ok_or(refusal)
    }

    /// A knockout's `round`, from 0, as the results before it have it.
    pub(crate) fn bracket_pairings(&self, round: usize) -> Vec<Pairing> {
        if !self.pairs_categories_apart() {
            return self.bracket().pair(round);
        }
        let sections = self.sections().filter(|own| round < own.bracket().rounds());
        let mut all = Vec::from_iter(sections.flat_map(|own| own.bracket().pair(round)));
        all.sort_by_key(|pairing| pairing.north.is_none());
        all
    }

    /// Everybody, one category after another, each with its best first and its own places.
    pub fn standings(&self) -> Vec<Placing> {
        if self.pairs_categories_apart() {
            return self
                .sections()
                .flat_map(|own| self.section_standings(&own))
                .collect();
        }
        let open = self.open_standings();
        let categories = self.group_names(Grouping::Category);
        if categories.len() <= 1 {
            return open;
        }
        let placed_in = |category: &str| {
            let is_own = |placing: &&Placing| self.category(placing.player) == category;
            let own = Vec::from_iter(open.iter().filter(is_own));
            Vec::from_iter(own.iter().map(|&&placing| Placing {
                place: 1 + own.partition_point(|other| other.place < placing.place),
                ..placing
            }))
        };
        categories.into_iter().flat_map(placed_in).collect()
    }

    /// Nobody wins a section that has had no table, such as a latecomer's.
    fn section_standings(&self, section: &Self) -> Vec<Placing> {
        let is_unplayed = !self.rounds.is_empty() && section.tables().next().is_none();
        Vec::from_iter(section.open_standings().into_iter().map(|placing| Placing {
            seed: seed_of(&self.players, placing.player),
            is_left_out: placing.is_left_out || is_unplayed,
            ..placing
        }))
    }
}

fn category_of(player: &Player) -> &str {
    player.groups.get(Grouping::Category)
}
