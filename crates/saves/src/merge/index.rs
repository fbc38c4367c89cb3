//! Every state of every game, whether it is in progress or in the history.

use std::collections::HashMap;

use crate::{
    Finished, Matchup, SavedGame,
    trail::{GameIdentity, Trails},
};

#[derive(Default)]
pub(super) struct GameIndex {
    pub(super) trails: Trails,
    /// The games that are the player's own.
    own: HashMap<GameIdentity, Matchup>,
    /// The sets of each match.
    sets: HashMap<String, Vec<Finished>>,
    with_friends: Vec<SavedGame>,
}

impl GameIndex {
    pub(super) fn of<'a>(
        games: impl IntoIterator<Item = &'a SavedGame>,
        history: impl IntoIterator<Item = &'a Finished>,
    ) -> Self {
        let mut index = Self::default();
        for game in games {
            index.add(&Finished::of(game));
            if game.match_info.participants().are_apart() {
                index.with_friends.push(game.clone());
            }
        }
        history.into_iter().for_each(|game| index.add(game));
        index
    }

    fn add(&mut self, game: &Finished) {
        let state = game.state();
        if let Some(played) = game.played {
            self.own.insert(state.identity.clone(), played);
        }
        self.trails.add(state);
        if let Some(tag) = game.match_tag() {
            let sets = self.sets.entry(tag.name.into()).or_default();
            sets.push(game.clone());
        }
    }

    /// Whether play has gone on from `game`: in its set, in its room, or in a later set of its match.
    pub(super) fn has_gone_past(&self, game: &SavedGame) -> bool {
        let is_later = |other: &SavedGame| other.descends_from(game) && !game.descends_from(other);
        let set = Finished::of(game);
        let is_blank = game.set.game.moves().is_empty() && game.set.turn().is_some();
        let takes_over = |other: &Finished| match set.conclusion() {
            Some(_) => set.leads_to(other),
            None => is_blank && (set.leads_to(other) || stands_for(other, &set)),
        };
        let sets = set.match_tag().and_then(|tag| self.sets.get(tag.name));
        self.trails.has_gone_past(&game.state())
            || game.match_info.participants().are_apart() && self.with_friends.iter().any(is_later)
            || sets.is_some_and(|sets| sets.iter().any(takes_over))
    }

    /// The same game as the player's own, if it is somebody else's here and theirs elsewhere.
    pub(super) fn reclaimed(&self, game: &Finished) -> Option<Finished> {
        if game.played.is_some() {
            return None;
        }
        let &played = self.own.get(&game.state().identity)?;
        Some(game.clone().reclaimed(played))
    }
}

/// Whether two devices have each laid out the same set of a match, and `set` is to stand for both.
fn stands_for(set: &Finished, blank: &Finished) -> bool {
    let [ours, theirs] = [set, blank].map(|set| set.match_tag().map(|tag| tag.earlier));
    let is_begun = !set.set.game.moves().is_empty() || set.conclusion().is_some();
    ours == theirs && set.name() != blank.name() && (is_begun || set.name() > blank.name())
}
