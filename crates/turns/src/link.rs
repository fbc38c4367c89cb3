use std::fmt;

use data_encoding::BASE32_NOPAD;
use mangala_room::Persona;
use mangala_rules::{Game, Position, Side, Tally, Terms};
use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{
    NumberedSet, TurnGame, TurnGameId,
    act::{self, Act},
    game::Delivery,
};

const VERSION: u8 = 1;
/// Base32 writes this many bytes as this many letters.
const BLOCK: (usize, usize) = (5, 8);
/// Sides change with each set, so a player can end no more than two alone and begin a third.
const MOST_ENDED: usize = 2;
const CHECKSUM: usize = size_of::<u32>();

/// A game as a player has sent it. It prints as a link's fragment, which has only letters and
/// digits after its `#turn=`, so that no chat takes a part of it for punctuation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurnLink {
    /// As its sender sees it.
    game: TurnGame,
    /// Who has sent it.
    pub sender: Persona,
}

/// Why a link holds no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum LinkError {
    /// Its end is missing.
    #[error("the turn's link is cut short")]
    Cut,
    /// Its checksum does not fit, or its moves break the rules.
    #[error("the turn's link has been changed")]
    Damaged,
    /// It is whole, and in a format or of a game that this version does not have.
    #[error("the turn's link needs a newer version of the game")]
    Newer,
}

/// What a link holds, in postcard's format. The order of the fields is that of the bytes.
#[derive(Serialize, Deserialize)]
struct Payload {
    version: u8,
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
        // Some chats put these into a long word, so that it can wrap.
        let letters = code
            .chars()
            .filter(|letter| !matches!(letter, '\u{ad}' | '\u{200b}'));
        let code = String::from_iter(letters.take_while(char::is_ascii_alphanumeric));
        Some(Self::decode(&code.to_ascii_uppercase()))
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

    fn decode(code: &str) -> Result<Self, LinkError> {
        let whole_blocks = &code[..code.len() - code.len() % BLOCK.1];
        let bytes = BASE32_NOPAD.decode(whole_blocks.as_bytes());
        let bytes = bytes.map_err(|_| LinkError::Damaged)?;
        let (body, checksum) = bytes.split_last_chunk().ok_or(LinkError::Cut)?;
        let is_whole = crc32fast::hash(body).to_be_bytes() == *checksum;
        match postcard::from_bytes::<Payload>(body) {
            Ok(payload) if is_whole && payload.version == VERSION => {
                payload.replay().ok_or(LinkError::Damaged)
            }
            _ if is_whole => Err(LinkError::Newer),
            Err(postcard::Error::DeserializeUnexpectedEnd) => Err(LinkError::Cut),
            _ => Err(LinkError::Damaged),
        }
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
            version: VERSION,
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
        let mut bytes = postcard::to_allocvec(&self.payload()).map_err(|_| fmt::Error)?;
        // With whole blocks, a link that has lost even one letter is known to be cut.
        bytes.resize(
            (bytes.len() + CHECKSUM).next_multiple_of(BLOCK.0) - CHECKSUM,
            0,
        );
        bytes.extend(crc32fast::hash(&bytes).to_be_bytes());
        write!(f, "{}{}", Self::FRAGMENT, BASE32_NOPAD.encode(&bytes))
    }
}
