use serde::{Deserialize, Serialize};

/// How a player shows to their friends: a face and a nickname from the game's own, and no words
/// of theirs.
///
/// ```
/// use mangala_room::Persona;
///
/// let persona = Persona::drawn(u64::MAX);
/// assert!(persona.face < Persona::FACES && persona.nickname < Persona::NICKNAMES);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Persona {
    /// Stays when the other two change, so that a friend's running score does.
    pub id: PersonaId,
    /// The number of the face. A newer version may send one that this one lacks.
    pub face: u8,
    /// The same for the nickname.
    pub nickname: u8,
}

/// A random number that tells one friend from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PersonaId(pub u32);

impl Persona {
    /// How many faces there are to choose from.
    pub const FACES: u8 = 8;
    /// How many nicknames.
    pub const NICKNAMES: u8 = 16;

    /// A new player's, from a `random` number.
    pub const fn drawn(random: u64) -> Self {
        Self {
            id: PersonaId(random as u32),
            face: (random >> 32) as u8 % Self::FACES,
            nickname: (random >> 40) as u8 % Self::NICKNAMES,
        }
    }
}
