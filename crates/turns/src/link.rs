use std::fmt;

use mangala_fragment::{LinkError, decode, encode};
use mangala_room::Persona;
use mangala_rules::{Game, Position, Side, Tally, Terms};
use serde::{Deserialize, Serialize};

use crate::{
    NumberedSet, TurnGame, TurnGameId,
    act::{self, Act},
    game::Delivery,
};

const VERSION: u8 = 1;
/// Sides change with each set, so a player can end no more than two alone and begin a third.
const MOST_ENDED: usize = 2;

/// A game as a player has sent it. It prints as a link's fragment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurnLink {
    /// As its sender sees it.
    game: TurnGame,
    /// Who has sent it.
    pub sender: Persona,
}

/// What a link holds. The order of the fields is that of the bytes.
#[derive(Serialize, Deserialize)]
struct Payload {
    id: TurnGameId,
    terms: Terms,
    sender: Persona,
    /// These four are of its first set, with a `start` only where that is not the terms' own.
    serial: u32,
    side: Side,
    earlier: Tally,
    start: Option<Position>,
    /// Two [`Act::code`]s to a byte.
    acts: Vec<u8>,
}

impl TurnLink {
    /// What its fragment begins with.
    pub const FRAGMENT: &str = "#turn=";

    pub(crate) fn new(game: &TurnGame, sender: Persona) -> Self {
        let game = TurnGame {
            delivery: Delivery::Sent,
            ..game.clone()
        };
        Self { game, sender }
    }

    /// The last such link in a message, or `None` if it has none.
    pub fn find(text: &str) -> Option<Result<Self, LinkError>> {
        let (_, code) = text.rsplit_once(Self::FRAGMENT)?;
        let replay = |payload: Payload| payload.replay().ok_or(LinkError::Damaged);
        Some(decode(VERSION, code).and_then(replay))
    }

    /// The game for whoever opens the link and has never seen it.
    pub fn received(&self) -> TurnGame {
        let game = &self.game;
        TurnGame {
            ended: Vec::from_iter(game.ended.iter().map(NumberedSet::opponents)),
            present: game.present.opponents(),
            delivery: Delivery::Received,
            ..*game
        }
    }

    pub(crate) const fn game(&self) -> &TurnGame {
        &self.game
    }

    /// What names its game.
    pub const fn id(&self) -> TurnGameId {
        self.game.id
    }

    fn payload(&self) -> Payload {
        let game = &self.game;
        let first = game.ended.first().unwrap_or(&game.present);
        let acts = act::acts(game.sets());
        let byte = |pair: &[(Act, Side)]| {
            let second = pair.get(1).map_or(Act::NOTHING, |(act, _)| act.code());
            pair[0].0.code() << 4 | second
        };
        Payload {
            id: game.id,
            terms: game.terms,
            sender: self.sender,
            serial: first.serial,
            side: first.side,
            earlier: first.earlier,
            start: Some(first.set.game.start()).filter(|&start| start != game.terms.start()),
            acts: Vec::from_iter(acts.chunks(2).map(byte)),
        }
    }
}

impl Payload {
    /// `None` if two players could not have come to it.
    fn replay(self) -> Option<TurnLink> {
        let terms = self.terms;
        let is_decided = terms.sets > 1 && self.earlier.match_verdict(terms.sets).is_some();
        let has_our_id = self.id.0 <= TurnGameId::drawn(u64::MAX).0;
        if is_decided || self.earlier.played() > self.serial || terms.time.is_some() || !has_our_id
        {
            return None;
        }
        let start = self.start.unwrap_or(terms.start());
        let mut present = NumberedSet {
            serial: self.serial,
            side: self.side,
            earlier: self.earlier,
            set: Game::try_from_position(terms.variant, start).ok()?.into(),
        };
        let mut ended = Vec::new();
        let codes = self.acts.iter().flat_map(|byte| [byte >> 4, byte & 15]);
        for code in codes.filter(|&code| code != Act::NOTHING) {
            act::apply(code, &terms, &mut ended, &mut present)?;
        }
        let game = TurnGame {
            ended,
            ..TurnGame::from_set(self.id, terms, present)
        };
        (game.ended.len() <= MOST_ENDED).then(|| TurnLink::new(&game, self.sender))
    }
}

impl fmt::Display for TurnLink {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", Self::FRAGMENT, encode(VERSION, &self.payload()))
    }
}
