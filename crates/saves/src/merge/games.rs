//! Merging games, which may be in progress on one side and in the history on the other.

use std::collections::HashMap;

use mangala_rules::Side;
use serde_json::{Value, json};

use super::{Kind, Merging, Offer};
use crate::{
    Backup, Finished, Library, Opponent, SavedGame, document, games,
    history::{BALLAST, PAGE, page_key},
    item::Item,
    trail::{Identity, Trails},
    unknown::rewritten,
};

/// An import leaves this many bytes free: room for some two thousand games of the player's own.
const BALLAST_BYTES: usize = 1_000_000;

/// Every state of every game, wherever it lies.
#[derive(Default)]
struct Survey {
    trails: Trails,
    /// The side and opponent of each game that is the player's own.
    owners: HashMap<Identity, (Side, Opponent)>,
    /// The sets of each match.
    sets: HashMap<String, Vec<Finished>>,
    /// The matches in progress in rooms.
    seated: Vec<SavedGame>,
}

impl Survey {
    fn of<'a>(
        games: impl IntoIterator<Item = &'a SavedGame>,
        history: impl IntoIterator<Item = &'a Finished>,
    ) -> Self {
        let mut survey = Self::default();
        for game in games {
            survey.add(&Finished::of(game));
            survey
                .seated
                .extend(game.sitting.room.is_some().then(|| game.clone()));
        }
        history.into_iter().for_each(|game| survey.add(game));
        survey
    }

    fn add(&mut self, game: &Finished) {
        let state = game.state();
        (self.owners).extend(game.played.map(|played| (state.identity.clone(), played)));
        self.trails.add(state);
        if let Some(part) = game.part() {
            self.sets
                .entry(part.name.into())
                .or_default()
                .push(game.clone());
        }
    }

    /// Whether play has gone on from `game`: in its set, in its room, or in a later set of its match.
    fn has_passed(&self, game: &SavedGame) -> bool {
        let is_later = |other: &SavedGame| other.descends_from(game) && !game.descends_from(other);
        let set = Finished::of(game);
        let is_blank = game.set.game.moves().is_empty() && game.set.turn().is_some();
        let takes_over = |other: &Finished| match set.conclusion() {
            Some(_) => set.leads_to(other),
            None => is_blank && (set.leads_to(other) || is_rival_with_more(other, &set)),
        };
        let sets = set.part().and_then(|part| self.sets.get(part.name));
        self.trails.pass(&game.state())
            || game.sitting.room.is_some() && self.seated.iter().any(is_later)
            || sets.is_some_and(|sets| sets.iter().any(takes_over))
    }

    /// The same game as the player's own, if it is somebody else's here and theirs elsewhere.
    fn reclaimed(&self, game: &Finished) -> Option<Finished> {
        let owner = (game.played.is_none()).then(|| self.owners.get(&game.state().identity));
        owner?.map(|&played| game.clone().reclaimed(played))
    }
}

/// Whether two devices have each laid out the same set of a match, and `set` is to stand for both.
fn is_rival_with_more(set: &Finished, blank: &Finished) -> bool {
    let [ours, theirs] = [set, blank].map(|set| set.part().map(|part| part.earlier));
    let is_begun = !set.set.game.moves().is_empty() || set.conclusion().is_some();
    ours == theirs && set.name() != blank.name() && (is_begun || set.name() > blank.name())
}

/// A state on its way in, and the count that it belongs to, if any.
type Arrival<T> = (Item<T>, Option<Kind>);

fn known<T>(items: &[Item<T>]) -> impl Iterator<Item = &T> {
    items.iter().filter_map(|item| item.known.as_ref())
}

/// What a merge has to add.
#[derive(Default)]
struct News {
    games: Vec<Arrival<SavedGame>>,
    history: Vec<Arrival<Finished>>,
    /// The count of each state that the device has.
    known: Vec<Kind>,
}

impl News {
    fn of(backup: &Backup, own_games: &[Item<SavedGame>], own_history: &[Item<Finished>]) -> Self {
        let games = known(own_games).chain(known(&backup.games));
        let survey = Survey::of(games, known(own_history).chain(known(&backup.history)));
        let mut all = Self::default();
        let games = backup.games.iter().filter(|item| item.known.is_some());
        all.games
            .extend(games.map(|item| (item.clone(), Some(Kind::Games))));
        for item in &backup.history {
            if let Some(game) = &item.known {
                let item = survey
                    .reclaimed(game)
                    .map_or_else(|| item.clone(), Item::from);
                all.add_record((item, Some(Kind::History)), own_games);
            }
        }
        for game in known(own_history).filter_map(|game| survey.reclaimed(game)) {
            all.add_record((game.into(), None), own_games);
        }

        let mut news = Self::default();
        let mut in_play = Trails::from_iter(known(own_games).map(SavedGame::state));
        for (item, kind) in all.games {
            let is_new = |game: &SavedGame| {
                let is_had = match game.sitting.room {
                    Some(_) => known(own_games).any(|own| own.descends_from(game)),
                    None => in_play.reach(&game.state()),
                };
                !is_had && !survey.has_passed(game)
            };
            match item
                .known
                .as_ref()
                .filter(|game| is_new(game))
                .map(SavedGame::state)
            {
                Some(state) => {
                    in_play.add(state);
                    news.games.push((item, kind));
                }
                None => news.known.extend(kind),
            }
        }
        let stays = known(own_history).filter(|game| survey.reclaimed(game).is_none());
        let mut filed = Trails::from_iter(stays.map(Finished::state));
        for (item, kind) in all.history {
            let is_new = |game: &&Finished| {
                let state = game.state();
                let is_in_play = game.conclusion().is_none() && in_play.reach(&state);
                !is_in_play && !filed.reach(&state) && !survey.trails.pass(&state)
            };
            match item.known.as_ref().filter(is_new).map(Finished::state) {
                Some(state) => {
                    filed.add(state);
                    news.history.push((item, kind));
                }
                None => news.known.extend(kind),
            }
        }
        news
    }

    /// The player's own unfinished game or match comes as one that can be continued.
    fn add_record(&mut self, (mut item, kind): Arrival<Finished>, own_games: &[Item<SavedGame>]) {
        let Some(record) = &item.known else { return };
        let is_under_way = record.conclusion().is_none();
        if let Some(game) = record.resumed(known(own_games)) {
            self.games
                .push((game.into(), kind.filter(|_| is_under_way)));
            if is_under_way {
                return;
            }
        }
        if let Some(plain) = record.without_terms() {
            item = plain.into();
        }
        self.history.push((item, kind));
    }
}

impl Library {
    /// Whether merging `backup` would add a game of the player's own.
    pub fn lacks_own_games_of(&mut self, backup: &Backup) -> bool {
        let news = News::of(backup, &self.stored_games(), &self.stored_history());
        let is_own =
            |(item, _): &Arrival<Finished>| item.known.iter().any(|it| it.played.is_some());
        !news.games.is_empty() || news.history.iter().any(is_own)
    }

    fn stored_games(&mut self) -> Vec<Item<SavedGame>> {
        let items = self.items_on(games::SHELF).into_iter();
        items.map(|(_, item)| item).collect()
    }

    pub(super) fn merge_games(&mut self, backup: &Backup, merging: &mut Merging) {
        if backup.games.is_empty() && backup.history.is_empty() {
            return;
        }
        let (own_games, own_history) = (self.stored_games(), self.stored_history());
        let news = News::of(backup, &own_games, &own_history);
        (news.known.into_iter()).for_each(|kind| merging.merged.of(kind).known += 1);

        let strangers = self.strangers(&backup.games, &own_games).into_iter();
        let games = news.games.into_iter().map(|(item, kind)| {
            let is_ancestor =
                |old: &&SavedGame| item.known.iter().any(|new| new.descends_from(old));
            let mut ancestors = (own_games.iter()).filter_map(|old| {
                old.stored
                    .as_ref()
                    .zip(old.known.as_ref().filter(is_ancestor))
            });
            match ancestors.next() {
                Some((stored, old)) => (rewritten(stored.clone(), old, &json!(item)), kind),
                None => (json!(item), kind),
            }
        });
        for (game, kind) in games.chain(strangers.map(|game| (game, None))) {
            let id = game["sitting"]["id"]
                .as_str()
                .and_then(|id| id.parse().ok());
            let stem = id.unwrap_or(crate::MatchId(0)).stem();
            let count = (kind.unwrap_or(Kind::Games), kind.is_some().into());
            merging
                .offers
                .push(self.offer(&stem, &document::encode(&game), count));
        }

        let strangers = self.strangers(&backup.history, &own_history).into_iter();
        let history = news
            .history
            .into_iter()
            .map(|(item, kind)| (json!(item), kind));
        let history = Vec::from_iter(strangers.map(|game| (game, None)).chain(history));
        merging.offers.extend(self.offer_pages(&history));
    }

    /// Stops at the first page that is refused.
    fn offer_pages(&mut self, games: &[(Value, Option<Kind>)]) -> Vec<Offer> {
        let ballast = || self.storage.offer(BALLAST, &" ".repeat(BALLAST_BYTES));
        let mut has_room = !games.is_empty() && ballast().is_ok();
        let first = self.last_page().map_or(0, |last| last + 1);
        let offers = (first..).zip(games.chunks(PAGE)).map(|(number, page)| {
            let (kind, count) = (
                Kind::History,
                page.iter().filter(|it| it.1.is_some()).count(),
            );
            if !has_room {
                return Offer {
                    key: None,
                    kind,
                    count,
                };
            }
            let text = document::encode(&Vec::from_iter(page.iter().map(|(game, _)| game)));
            let offer = self.offer(&page_key(number), &text, (kind, count));
            has_room = offer.key.is_some();
            offer
        });
        let offers = Vec::from_iter(offers);
        self.storage.remove(BALLAST).ok();
        offers
    }

    /// Removes each state that play has gone on from, and other people's copies of the player's games.
    pub(super) fn tidy_games(&mut self) {
        let (games, history) = (self.items_on::<SavedGame>(games::SHELF), self.history());
        let in_play = || games.iter().filter_map(|(_, item)| item.known.as_ref());
        let survey = Survey::of(in_play(), &history);
        for (key, item) in &games {
            if item
                .known
                .as_ref()
                .is_some_and(|game| survey.has_passed(game))
            {
                self.remove(key);
            }
        }
        let in_play = Trails::from_iter(in_play().map(SavedGame::state));
        let own = history.iter().filter(|game| game.played.is_some());
        let own = Trails::from_iter(own.map(Finished::state));
        let is_needless = |game: &Finished| {
            let state = game.state();
            survey.trails.pass(&state)
                || game.conclusion().is_none() && in_play.reach(&state)
                || game.played.is_none() && own.reach(&state)
        };
        if history.iter().any(is_needless) {
            self.remove_games(usize::MAX, is_needless);
        }
    }
}
