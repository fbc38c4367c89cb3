//! Which of a backup's games a device lacks.

use super::{index::GameIndex, pending::Kind};
use crate::{
    Backup, Finished, SavedGame,
    item::{Item, known},
    trail::Trails,
};

/// A state on its way in.
pub(super) struct Incoming<T> {
    pub(super) item: Item<T>,
    /// The count that it belongs to, if any.
    pub(super) kind: Option<Kind>,
}

#[derive(Default)]
pub(super) struct Additions {
    pub(super) games: Vec<Incoming<SavedGame>>,
    pub(super) history: Vec<Incoming<Finished>>,
    /// The count of each state that the device has already.
    pub(super) known: Vec<Kind>,
}

impl Additions {
    pub(super) fn of(
        backup: &Backup,
        own_games: &[Item<SavedGame>],
        own_history: &[Item<Finished>],
    ) -> Self {
        let index = GameIndex::of(
            known(own_games).chain(known(&backup.games)),
            known(own_history).chain(known(&backup.history)),
        );
        let mut additions = Self::default();
        for item in &backup.games {
            additions.games.push(Incoming {
                item: item.clone(),
                kind: Some(Kind::Games),
            });
        }
        for item in &backup.history {
            let reclaimed = item.known.as_ref().and_then(|game| index.reclaimed(game));
            let item = reclaimed.map_or_else(|| item.clone(), Item::from);
            additions.add_record(item, Some(Kind::History), own_games);
        }
        let mut archived = Trails::default();
        for game in known(own_history) {
            match index.reclaimed(game) {
                Some(reclaimed) => additions.add_record(reclaimed.into(), None, own_games),
                None => archived.add(game.state()),
            }
        }

        let mut in_play = Trails::from_iter(known(own_games).map(SavedGame::state));
        keep_new(&mut additions.games, &mut additions.known, |game| {
            let is_here = match game.match_info.participants().are_apart() {
                true => known(own_games).any(|own| own.descends_from(game)),
                false => in_play.has_reached(&game.state()),
            };
            let is_new = !is_here && !index.has_gone_past(game);
            if is_new {
                in_play.add(game.state());
            }
            is_new
        });
        keep_new(&mut additions.history, &mut additions.known, |game| {
            let state = game.state();
            let is_in_play = game.conclusion().is_none() && in_play.has_reached(&state);
            let is_here = is_in_play || archived.has_reached(&state);
            let is_new = !is_here && !index.trails.has_gone_past(&state);
            if is_new {
                archived.add(state);
            }
            is_new
        });
        additions
    }

    /// The player's own unfinished game or match comes as one that can be continued.
    fn add_record(
        &mut self,
        item: Item<Finished>,
        kind: Option<Kind>,
        own_games: &[Item<SavedGame>],
    ) {
        let Some(record) = &item.known else { return };
        if let Some(game) = record.resumed(known(own_games)) {
            let item = game.into();
            if record.conclusion().is_none() {
                self.games.push(Incoming { item, kind });
                return;
            }
            // The set has ended and its match has not. It is counted once, in the history.
            self.games.push(Incoming { item, kind: None });
        }
        let item = record.without_terms().map_or(item, Item::from);
        self.history.push(Incoming { item, kind });
    }
}

/// Keeps the states that are understood and new, and counts those that are not new as `known`.
fn keep_new<T>(
    states: &mut Vec<Incoming<T>>,
    known: &mut Vec<Kind>,
    mut is_new: impl FnMut(&T) -> bool,
) {
    states.retain(|state| match &state.item.known {
        Some(game) if is_new(game) => true,
        Some(_) => {
            known.extend(state.kind);
            false
        }
        None => false,
    });
}
