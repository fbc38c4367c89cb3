//! A match by turns. Its [`TurnGame`] holds the true history, and the rest of its save follows that.

use mangala_room::{Persona, SavedRoom};
use mangala_turns::{NumberedSet, Refusal, TurnGame, TurnGameId, TurnLink};

use crate::{Library, MatchId, MatchInfo, MatchNotes, Opponent, Parting, SavedGame, Settings};

/// A game by turns that is about to be stored, and what it has come from.
#[derive(Clone, Debug)]
pub struct TurnChange {
    before: Option<SavedGame>,
    /// The saves that it takes the place of, though it does not go on from them.
    replaced: Vec<SavedGame>,
    /// The game as it will be.
    pub game: SavedGame,
}

/// A link that does not continue the stored game that it names.
#[derive(Clone, Debug)]
pub struct RefusedTurn {
    /// Why not.
    pub refusal: Refusal,
    /// That game, unless the player has deleted it.
    pub game: Option<SavedGame>,
}

impl MatchInfo {
    /// Takes on the standing of one `set` of its game by turns.
    pub const fn follow_set(&mut self, set: &NumberedSet) {
        self.side = set.side;
        self.earlier = set.earlier;
        // It names the set in the history.
        self.seed = set.serial;
    }

    /// The game by turns that it is, or that its room can go on as. The friend's device comes to
    /// the same from its own seat.
    fn as_turn_game(&self) -> Option<TurnGame> {
        let is_given_up = matches!(self.parting(), Some(Parting::Left(_)));
        let Some(room) = self.room.as_ref().filter(|_| !is_given_up) else {
            return self.turns.clone();
        };
        let played = room.match_view()?;
        let present = NumberedSet {
            serial: played.serial,
            side: played.side,
            earlier: played.earlier,
            set: played.set,
        };
        Some(TurnGame::from_set(id_of(room)?, room.terms()?, present))
    }
}

fn id_of(room: &SavedRoom) -> Option<TurnGameId> {
    room.state().shared_id().map(TurnGameId)
}

impl SavedGame {
    /// A save for `turns`, against this `friend` if it is known who will answer.
    pub fn by_turns(turns: TurnGame, friend: Option<Persona>) -> Self {
        let present = turns.present();
        // The same on all of one player's devices, so that their backups merge.
        let id = MatchId(turns.id().0 << 1 | turns.first_side().index() as u64);
        let blank = Self {
            saved_at: 0,
            match_info: MatchInfo {
                id,
                terms: turns.terms(),
                opponent: Opponent::Friend,
                side: present.side,
                earlier: present.earlier,
                seed: present.serial,
                room: None,
                turns: None,
            },
            set: present.set.clone(),
            notes: MatchNotes {
                friend,
                ..MatchNotes::default()
            },
        };
        blank.at(&turns, present)
    }

    /// Whether it is a game by turns of which a link may exist. It is then kept until the player
    /// deletes it, since only the save can tell an old link from a new game.
    pub(crate) fn has_turns(&self) -> bool {
        let turns = self.match_info.turns.as_ref();
        turns.is_some_and(|turns| !turns.is_untouched())
    }

    /// Its room's game, as one that goes on by turns. `None` unless the two have met, and neither
    /// has given it up.
    pub fn go_on_by_turns(&self, now: u64) -> Option<TurnChange> {
        let turns = self.match_info.as_turn_game()?;
        Some(TurnChange::new(
            Some(self.clone()),
            &turns,
            self.notes.friend,
            now,
        ))
    }

    /// Whether it is a game by turns in which more has happened than in `earlier`, the same match.
    pub fn has_gone_on_from(&self, earlier: &Self) -> bool {
        self.match_info.turns.is_some()
            && self.descends_from(earlier)
            && !earlier.descends_from(self)
    }

    fn outranks(&self, link: &TurnLink) -> Option<bool> {
        let turns = self.match_info.turns.as_ref();
        turns.filter(|_| self.is_unfinished())?.outranks(link)
    }

    /// Whether it is the room that the player was waiting in when the friend gave that up for the
    /// game in `link`, or the player's own opening in its place.
    fn gives_way_to(&self, link: &TurnLink) -> bool {
        let is_replaced = |room: &SavedRoom| {
            link.id().is_in_place_of(room.invitation().code) && room.match_view().is_none()
        };
        self.match_info.room.as_ref().is_some_and(is_replaced) || self.outranks(link) == Some(false)
    }

    /// The same save at one `set` of `turns`.
    fn at(&self, turns: &TurnGame, set: &NumberedSet) -> Self {
        let mut game = self.clone();
        game.match_info.terms = turns.terms();
        game.match_info.room = None;
        game.match_info.turns = Some(turns.clone());
        game.match_info.follow_set(set);
        game.set = set.set.clone();
        game.notes.gallery = None;
        if turns.terms().sets > 1 {
            game.notes.first_seed = set.serial.saturating_sub(set.earlier.played());
        }
        game.revise(self);
        game
    }
}

impl TurnChange {
    fn new(before: Option<SavedGame>, turns: &TurnGame, friend: Option<Persona>, now: u64) -> Self {
        let mut game = match &before {
            Some(before) => before.at(turns, turns.present()),
            None => SavedGame::by_turns(turns.clone(), None),
        };
        game.saved_at = now;
        game.notes.friend = friend;
        Self {
            before,
            replaced: Vec::new(),
            game,
        }
    }

    /// The saves at the ends of the sets before the present one, which the player has not seen.
    pub fn unseen_sets(&self) -> Vec<SavedGame> {
        let Some(turns) = &self.game.match_info.turns else {
            return Vec::new();
        };
        let is_unseen = |set: &&NumberedSet| {
            let seen = |before: &SavedGame| {
                let serial = before.match_info.seed;
                serial > set.serial || serial == set.serial && before.set == set.set
            };
            set.serial < turns.present().serial && !self.before.as_ref().is_some_and(seen)
        };
        let at_its_end = |set| {
            let mut game = self.before.as_ref().unwrap_or(&self.game).at(turns, set);
            game.saved_at = self.game.saved_at;
            game.notes.friend = self.game.notes.friend;
            game
        };
        Vec::from_iter(turns.sets().filter(is_unseen).map(at_its_end))
    }
}

impl Library {
    /// What `link` would make of its game, at the time `now` in milliseconds. Nothing is stored.
    ///
    /// # Errors
    /// If the device has that game, and the link does not continue it.
    pub fn check_turn(
        &mut self,
        link: &TurnLink,
        now: u64,
    ) -> Result<TurnChange, Box<RefusedTurn>> {
        let sender = Some(link.sender);
        let games = self.games();
        let mut refused = None;
        // The game may have gone two ways, in two windows or on two devices.
        for game in &games {
            let info = &game.match_info;
            let id = info.turns.as_ref().map(TurnGame::id);
            let is_named = id.or_else(|| id_of(info.room.as_ref()?)) == Some(link.id());
            let Some(ours) = is_named.then(|| info.as_turn_game()).flatten() else {
                continue;
            };
            let change = |turns| Ok(TurnChange::new(Some(game.clone()), turns, sender, now));
            match &ours.continued_by(link) {
                Ok(turns) => return change(turns),
                // The friend has left the room for turns before our latest move reached them.
                Err(Refusal::Old) if info.is_in_room() => return change(&ours),
                Err(refusal) => refused = refused.or(Some((*refusal, Some(game)))),
            }
        }
        let is_own = self.load::<Settings>().persona == sender;
        let rival = games.iter().find(|game| game.outranks(link) == Some(true));
        let refused = refused
            .or(is_own.then_some((Refusal::Own, None)))
            .or(rival.map(|game| (Refusal::Rival, Some(game))));
        if let Some((refusal, game)) = refused {
            let game = game.cloned();
            return Err(Box::new(RefusedTurn { refusal, game }));
        }
        Ok(TurnChange {
            replaced: Vec::from_iter(games.into_iter().filter(|game| game.gives_way_to(link))),
            ..TurnChange::new(None, &link.received(), sender, now)
        })
    }

    /// Stores the game, and puts the sets that have ended in the history. `zone` is in seconds
    /// east of UTC.
    pub fn store_turn(&mut self, change: &TurnChange, zone: i32) {
        let _lock = self.lock();
        let mut last = change.before.clone();
        for game in change
            .unseen_sets()
            .into_iter()
            .chain([change.game.clone()])
        {
            match (&last, game.ending()) {
                (Some(last), _) => self.follow_friend(last, &game, zone),
                (None, Some(ending)) => self.archive(ending.in_zone(zone)),
                (None, None) => {}
            }
            last = Some(game);
        }
        self.save(&change.game, change.before.as_ref());
        for game in &change.replaced {
            self.discard(game);
        }
    }
}
