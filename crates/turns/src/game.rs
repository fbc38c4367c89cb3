use mangala_room::{Code, CodeKind, Persona};
use mangala_rules::{Forfeit, IllegalMove, Pit, Set, Side, Standing, Tally, Terms};
use serde::{Deserialize, Serialize};

use crate::TurnLink;

/// Names a game by turns on both players' devices. It is random, and has 48 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TurnGameId(pub u64);

impl TurnGameId {
    /// A new game's, from a `random` number.
    pub const fn drawn(random: u64) -> Self {
        Self(random >> 16)
    }

    /// That of a game which takes the place of a room whose players never met. Half of it tells
    /// the room, and the rest is `random`, since codes come round again.
    pub fn in_place_of(room: Code, random: u64) -> Self {
        // A Wi-Fi code is only an address, and the same for each of a host's rooms.
        if room.kind() == CodeKind::Wifi {
            return Self::drawn(random);
        }
        let of_room = crc32fast::hash(room.to_string().as_bytes()) >> 8;
        Self(u64::from(of_room) << 24 | random >> 40)
    }

    /// Whether it is one of those, for this `room`.
    pub fn is_in_place_of(self, room: Code) -> bool {
        self.is_of_same_room(Self::in_place_of(room, 0))
    }

    pub(crate) const fn is_of_same_room(self, other: Self) -> bool {
        self.0 >> 24 == other.0 >> 24
    }
}

/// One set, as one of its players sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NumberedSet {
    /// How many sets the two had before it, in this match and in those that it is a rematch of.
    pub serial: u32,
    /// The player's side in it.
    pub side: Side,
    /// The player's results in the match's earlier sets, or in all earlier single games.
    pub earlier: Tally,
    /// The moves, and how it ended.
    pub set: Set,
}

impl NumberedSet {
    /// The first set that two players have, with the player on `side`.
    pub fn first(set: Set, side: Side) -> Self {
        Self {
            serial: 0,
            side,
            earlier: Tally::default(),
            set,
        }
    }

    /// The set after it, once it is over.
    pub(crate) fn next(&self, terms: &Terms) -> Option<Self> {
        self.set.verdict(self.side)?;
        let next = Standing::new(terms.sets, self.side, self.earlier).next(&self.set);
        Some(Self {
            serial: self.serial.checked_add(1)?,
            side: next.side,
            earlier: next.earlier,
            set: Set::new(terms),
        })
    }

    /// The same, as the other player sees it.
    pub(crate) fn opponents(&self) -> Self {
        let other = Standing::new(1, self.side, self.earlier).opponents();
        Self {
            side: other.side,
            earlier: other.earlier,
            ..self.clone()
        }
    }
}

/// One player's copy of a match, or of a run of single games, that is played by turns.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TurnGame {
    pub(crate) id: TurnGameId,
    pub(crate) terms: Terms,
    /// The sets whose ends the receiver of its last link, or of its next, may not have seen.
    pub(crate) ended: Vec<NumberedSet>,
    pub(crate) present: NumberedSet,
    pub(crate) delivery: Delivery,
}

/// What has become of the latest thing that was done in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Delivery {
    /// It is the friend's.
    Received,
    Unsent,
    /// Its link has been handed to a chat or the clipboard. Whether it arrived is not known.
    Sent,
}

impl TurnGame {
    /// A new game that this player opens.
    pub fn new(id: TurnGameId, terms: Terms) -> Self {
        Self::from_set(id, terms, NumberedSet::first(Set::new(&terms), Side::South))
    }

    /// A game that goes on by turns from `present`. Any clock is dropped.
    pub fn from_set(id: TurnGameId, mut terms: Terms, mut present: NumberedSet) -> Self {
        terms.time = None;
        present.set.clock = None;
        Self {
            id,
            terms,
            ended: Vec::new(),
            present,
            delivery: Delivery::Unsent,
        }
    }

    /// What names it.
    pub const fn id(&self) -> TurnGameId {
        self.id
    }

    /// What is being played.
    pub const fn terms(&self) -> Terms {
        self.terms
    }

    /// The set on the board.
    pub const fn present(&self) -> &NumberedSet {
        &self.present
    }

    /// The sets that it holds, in order. The last is the present one.
    pub fn sets(&self) -> impl Iterator<Item = &NumberedSet> {
        self.ended.iter().chain([&self.present])
    }

    /// The side that the player had in the very first set.
    pub fn first_side(&self) -> Side {
        match self.present.serial % 2 {
            0 => self.present.side,
            _ => !self.present.side,
        }
    }

    /// Whether the player has finished a turn that the friend has not answered.
    pub fn has_link(&self) -> bool {
        self.delivery != Delivery::Received && !self.is_players_move()
    }

    /// Whether it is new, with the player yet to make its first move.
    pub fn is_untouched(&self) -> bool {
        let is_blank = self.present.serial == 0 && self.present.set.game.moves().is_empty();
        is_blank && self.delivery == Delivery::Unsent && self.is_players_move()
    }

    /// Whether a finished turn has yet to be sent.
    pub fn is_unsent(&self) -> bool {
        self.has_link() && self.delivery == Delivery::Unsent
    }

    /// Whether it is for the friend to take it further.
    pub fn waits_for_friend(&self) -> bool {
        let is_friends_move = self.present.set.turn() == Some(!self.present.side);
        (is_friends_move || self.has_link()) && !self.is_unsent()
    }

    /// The link of the player's finished turn, with them as its `sender`.
    pub fn link(&self, sender: Persona) -> Option<TurnLink> {
        self.has_link().then(|| TurnLink::new(self, sender))
    }

    /// Notes that the link has been handed to a chat or to the clipboard.
    pub fn note_sent(&mut self) {
        if self.has_link() {
            self.delivery = Delivery::Sent;
        }
    }

    /// Plays a move of the player's.
    ///
    /// # Errors
    /// If it is illegal, or the friend is to move. Nothing has then changed.
    pub fn play(&mut self, pit: Pit) -> Result<(), IllegalMove> {
        if pit.side() != self.present.side {
            return Err(IllegalMove::OpponentsPit);
        }
        self.present.set.play(pit)?;
        self.note_act();
        Ok(())
    }

    /// Gives up the set, whoever is to move.
    pub fn resign(&mut self) {
        if self.present.set.turn().is_some() {
            self.present.set.forfeit = Some(Forfeit::Resigned(self.present.side));
            self.note_act();
        }
    }

    /// Whether the set is over for good. After a resignation out of turn it is the friend who goes
    /// on, since their turn may yet overtake that.
    pub fn may_play_on(&self) -> bool {
        self.present.set.turn().is_none() && !self.has_resigned_out_of_turn()
    }

    /// Begins the next set or a rematch, if it [may](Self::may_play_on). The players change sides.
    pub fn play_on(&mut self) {
        if let Some(next) = self
            .present
            .next(&self.terms)
            .filter(|_| self.may_play_on())
        {
            self.note_act();
            self.ended.push(std::mem::replace(&mut self.present, next));
        }
    }

    pub(crate) fn has_resigned_out_of_turn(&self) -> bool {
        let NumberedSet { set, side, .. } = &self.present;
        let is_unanswered = self.delivery != Delivery::Received;
        is_unanswered
            && set.forfeit == Some(Forfeit::Resigned(*side))
            && set.game.turn() == Some(!*side)
    }

    fn is_players_move(&self) -> bool {
        self.present.set.turn() == Some(self.present.side)
    }

    fn note_act(&mut self) {
        // The friend has all that came in their own link.
        if self.delivery == Delivery::Received {
            self.ended.clear();
        }
        self.delivery = Delivery::Unsent;
    }
}
