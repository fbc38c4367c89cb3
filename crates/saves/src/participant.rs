//! Who has each side of a board. The game asks this, and not what kind of opponent there is.

use std::ops::{Index, IndexMut};

use mangala_engine::Level;
use mangala_room::Persona;
use mangala_rules::Side;
use serde::{Deserialize, Serialize};

/// Who sits across the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    /// The computer, at this level.
    Computer(Level),
    /// A second person at this device.
    Person,
    /// A friend at another device, in a room or by turns.
    Friend,
}

/// Whoever has one side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Participant {
    /// Who chooses its moves.
    pub chooser: Chooser,
    /// What it is called.
    pub name: Name,
    /// What it may do at this device, besides moving.
    pub may: Permissions,
    /// Whether its result is one of this device's own.
    pub result_counts: bool,
}

/// Where a side's moves come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chooser {
    /// A person at this device.
    Local,
    /// The engine, at this level.
    Computer(Level),
    /// Another device, or a record.
    Remote,
}

/// A name, which the game puts into the player's language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Name {
    /// The one who is spoken to.
    You,
    /// The engine.
    Computer,
    /// Whoever is at the other device.
    Friend,
    /// The same, once they have said who they are.
    Persona(Persona),
    /// Nobody in particular, as in a lesson.
    Opponent,
    /// The first or second of two at one device.
    Player(u8),
    /// Somebody who is known only by their side.
    Side(Side),
    /// A person's own name.
    Given(String),
}

/// What a participant may do. The default is nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Permissions {
    /// Take a move back, restart, or begin the next set, without asking.
    pub undo: bool,
    /// Ask the engine for a move.
    pub hint: bool,
    /// Give up.
    pub resign: bool,
    /// Put a take-back, the next set or a phrase to the other side.
    pub offer: bool,
}

impl Participant {
    /// One who may do nothing at this device but move, and whose result does not count.
    pub fn new(chooser: Chooser, name: Name) -> Self {
        Self {
            chooser,
            name,
            may: Permissions::default(),
            result_counts: false,
        }
    }

    /// Whether it is a person at this device.
    pub fn is_local(&self) -> bool {
        self.chooser == Chooser::Local
    }
}

/// South and North.
///
/// ```
/// use mangala_rules::Side;
/// use mangala_saves::{Opponent, Participants};
///
/// let room = Participants::against(Side::North, Opponent::Friend);
/// assert!(room.are_apart() && room[Side::North].may.offer && !room[Side::North].may.hint);
/// assert_eq!(room.sides(|player| player.may.resign), [Side::North]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Participants([Participant; 2]);

impl Participants {
    /// The player who holds the device, on `side`, and their opponent.
    pub fn against(side: Side, opponent: Opponent) -> Self {
        let in_a_room = opponent == Opponent::Friend;
        let local = |name| Participant {
            may: Permissions {
                undo: !in_a_room,
                hint: !in_a_room,
                resign: true,
                offer: in_a_room,
            },
            ..Participant::new(Chooser::Local, name)
        };
        let mut both = match opponent {
            Opponent::Computer(level) => [
                local(Name::You),
                Participant::new(Chooser::Computer(level), Name::Computer),
            ],
            Opponent::Friend => [
                local(Name::You),
                Participant::new(Chooser::Remote, Name::Friend),
            ],
            Opponent::Person => [1, 2].map(Name::Player).map(local),
        };
        both[0].result_counts = true;
        both.rotate_left(side.index());
        Self(both)
    }

    /// Gives any `names` to whoever has `side`, and to the other.
    #[must_use]
    pub fn named(mut self, side: Side, names: [Option<&str>; 2]) -> Self {
        for (side, name) in [side, !side].into_iter().zip(names) {
            if let Some(name) = name {
                self[side].name = Name::Given(name.into());
            }
        }
        self
    }

    /// Calls a friend who has no other name by their `persona`.
    #[must_use]
    pub fn introduced(mut self, persona: Option<Persona>) -> Self {
        for participant in self.0.iter_mut().filter(|one| one.name == Name::Friend) {
            participant.name = persona.map_or(Name::Friend, Name::Persona);
        }
        self
    }

    /// The sides of those for whom `holds`.
    pub fn sides(&self, holds: impl Fn(&Participant) -> bool) -> Vec<Side> {
        Side::ALL
            .into_iter()
            .filter(|&side| holds(&self[side]))
            .collect()
    }

    /// Whether either is at another device, so that the clock and the sets are not ours to run.
    pub fn are_apart(&self) -> bool {
        self.0
            .iter()
            .any(|player| player.chooser == Chooser::Remote)
    }

    /// Whether both are at this device.
    pub fn share_the_device(&self) -> bool {
        self.0.iter().all(Participant::is_local)
    }

    /// The computer's level, if it has a side.
    pub fn computer_level(&self) -> Option<Level> {
        self.0.iter().find_map(|player| match player.chooser {
            Chooser::Computer(level) => Some(level),
            _ => None,
        })
    }
}

impl From<[Participant; 2]> for Participants {
    fn from(south_and_north: [Participant; 2]) -> Self {
        Self(south_and_north)
    }
}

impl Index<Side> for Participants {
    type Output = Participant;

    fn index(&self, side: Side) -> &Participant {
        &self.0[side.index()]
    }
}

impl IndexMut<Side> for Participants {
    fn index_mut(&mut self, side: Side) -> &mut Participant {
        &mut self.0[side.index()]
    }
}
