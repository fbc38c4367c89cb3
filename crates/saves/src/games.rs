//! Games in progress. Each has a key of its own, so starting one never touches another.

use std::{cmp::Reverse, io};

use serde::Serialize;
use serde_json::Value;

use crate::{
    Library, MatchId, Notes, Report, SavedGame, document,
    item::Item,
    library::Claim,
    unknown::{read_what_is_known, rewrite},
};

pub(crate) const SHELF: &str = "games";

/// A game's document.
#[derive(Serialize)]
pub(crate) struct Annotated<'a> {
    #[serde(flatten)]
    game: &'a SavedGame,
    #[serde(skip_serializing_if = "Option::is_none")]
    notes: Option<&'a Notes>,
}

impl<'a> Annotated<'a> {
    pub(crate) fn new(game: &'a SavedGame, notes: &'a Notes) -> Self {
        let notes = Some(notes).filter(|&notes| *notes != Notes::default());
        Self { game, notes }
    }
}

impl Item<SavedGame> {
    /// Read apart from the game, so that damaged notes do not cost it.
    pub(crate) fn notes(&self) -> Notes {
        let notes = self.stored.as_ref().and_then(|it| it.get("notes"));
        notes.map_or_else(Notes::default, |notes| read_what_is_known(notes).0)
    }

    /// The document for `game`, with whatever is not understood of this one.
    pub(crate) fn rewritten(&self, game: &SavedGame, notes: &Notes) -> String {
        let new = Annotated::new(game, notes);
        match (&self.stored, &self.known) {
            (Some(stored), Some(old)) => {
                rewrite(stored.clone(), &Annotated::new(old, &self.notes()), &new)
            }
            _ => document::encode(&new),
        }
    }

    pub(crate) fn id(&self) -> Option<MatchId> {
        let id = self.stored.as_ref()?.pointer("/sitting/id");
        id.and_then(Value::as_str)?.parse().ok()
    }
}

impl Library {
    /// Every stored match, the latest first.
    pub fn games(&mut self) -> Vec<SavedGame> {
        let stored = self.stored_games().into_iter();
        let mut games: Vec<_> = stored.filter_map(|item| item.known).collect();
        games.extend(self.unsaved.values().map(|(game, _)| game.clone()));
        games.sort_by_key(|game| Reverse(game.saved_at));
        games
    }

    /// The games in the storage, apart from those of which a later state waits to be written.
    pub(crate) fn stored_games(&mut self) -> Vec<Item<SavedGame>> {
        let mut games = self.read_shelf(SHELF, Self::read::<Item<SavedGame>>);
        games.retain(|game| game.id().is_none_or(|id| !self.unsaved.contains_key(&id)));
        if games.iter().any(|game| game.known.is_none()) {
            self.report_skipped();
        }
        games
    }

    pub(crate) fn read_game(&mut self, id: MatchId) -> io::Result<Option<Item<SavedGame>>> {
        self.read(&id.key())
    }

    /// What is noted about one of [`Library::games`].
    pub fn notes(&mut self, id: MatchId) -> Notes {
        if let Some((_, notes)) = self.unsaved.get(&id) {
            return notes.clone();
        }
        let game = self.attempt(|library| library.read_game(id)).flatten();
        game.map(|game| game.notes()).unwrap_or_default()
    }

    /// Notes that this window plays on from `game`, one of [`Library::games`].
    pub fn resume(&mut self, game: &SavedGame) {
        let (id, seen) = (game.sitting.id, game.clone());
        if !self.unsaved.contains_key(&id) {
            self.claims.insert(id, Claim { id, seen });
        }
    }

    /// Stores `game` with its `notes`. If another window has meanwhile stored something else for
    /// the same match, both are kept: see [`Report::Forked`].
    pub fn save(&mut self, game: SavedGame, notes: Notes) {
        self.store(game, notes);
        if !self.refused {
            self.catch_up();
        }
    }

    pub(crate) fn store(&mut self, game: SavedGame, notes: Notes) {
        let id = game.sitting.id;
        self.refused = (self.attempt(|library| library.place(game.clone(), &notes))).is_none();
        match self.refused {
            true => self.unsaved.insert(id, (game, notes)),
            false => self.unsaved.remove(&id),
        };
    }

    /// Writes `game` where this window keeps it, or under the next free id if that would lose moves.
    fn place(&mut self, mut game: SavedGame, notes: &Notes) -> io::Result<()> {
        let from = game.sitting.id;
        let wanted = self.claims.get(&from).map_or(from, |claim| claim.id);
        let mut id = wanted;
        let mut replaced = Item::from(game.clone());
        while let Some(item) = self.read_game(id)? {
            let seen = self.claims.get(&from).map(|claim| &claim.seen);
            let gives_way = |stored: &SavedGame| Some(stored) == seen || !is_lost_by(stored, &game);
            if id == wanted && item.known.as_ref().is_some_and(gives_way) {
                replaced = item;
                break;
            }
            id.0 = id.0.wrapping_add(1);
        }
        game.sitting.id = id;
        (self.storage).write(&id.key(), &replaced.rewritten(&game, notes))?;
        self.claims.insert(from, Claim { id, seen: game });
        if id != wanted {
            self.reports.push(Report::Forked { from, to: id });
        }
        Ok(())
    }

    /// Forgets a match that this window resumed or saved, unless another has moved on in it.
    pub fn discard(&mut self, id: MatchId) {
        self.unsaved.remove(&id);
        self.attempt(|library| {
            let Some(claim) = library.claims.remove(&id) else {
                return Ok(());
            };
            match library.read_game(claim.id)?.and_then(|item| item.known) {
                Some(stored) if !is_lost_by(&stored, &claim.seen) => {
                    library.storage.remove(&claim.id.key())
                }
                _ => Ok(()),
            }
        });
    }
}

/// Whether `stored` holds anything that would be lost if `game` took its place.
pub(crate) fn is_lost_by(stored: &SavedGame, game: &SavedGame) -> bool {
    // A room has one true history, which either window gets back from the friend.
    let same_room = stored.sitting.room.is_some() && stored.sitting.id == game.sitting.id;
    let (old, new) = (&stored.set.game, &game.set.game);
    let continued = stored.sitting.earlier == game.sitting.earlier
        && old.start() == new.start()
        && new.moves().starts_with(old.moves())
        && (!old.is_agreed() || old == new);
    !same_room && !continued
}

impl MatchId {
    pub(crate) fn key(self) -> String {
        format!("{SHELF}/{self}")
    }
}
