//! Whether others may watch: whoever would let them asks, and the friend answers.

use serde::{Deserialize, Serialize};

use crate::ActionError;

/// A player who has asked so often in one room may ask again only after a yes.
const MOST_REQUESTS: u8 = 5;

/// One player's latest request, and their latest answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Consent {
    /// How many requests they have made, and whether the last still stands.
    requests: u8,
    is_asking: bool,
    /// Which of the friend's requests they have answered, and how.
    answered: u8,
    allows: bool,
}

/// How a player's wish to let others watch stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Permission {
    /// They have none.
    #[default]
    Unasked,
    /// The other player has not answered.
    Awaited,
    /// The other player allows it.
    Given,
    /// The other player does not, or no longer.
    Refused,
    /// The other player's app is too old to be asked.
    Unaskable,
}

/// How each player's wish to let others watch stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WatchPermissions {
    /// This player's.
    pub ours: Permission,
    /// The friend's.
    pub theirs: Permission,
}

impl Consent {
    pub(crate) fn is_default(both: &[Self; 2]) -> bool {
        *both == [Self::default(); 2]
    }

    pub(crate) const fn permission(self, other: Self) -> Permission {
        if !self.is_asking {
            Permission::Unasked
        } else if other.answered != self.requests {
            Permission::Awaited
        } else if other.allows {
            Permission::Given
        } else {
            Permission::Refused
        }
    }

    pub(crate) fn ask(&mut self, other: Self) -> Result<(), ActionError> {
        // A device that has restarted from an older save may have forgotten a request.
        let requests = self.requests.max(other.answered);
        let most = if other.allows { u8::MAX } else { MOST_REQUESTS };
        if requests >= most {
            return Err(ActionError::NotNow);
        }
        self.requests = requests + 1;
        self.is_asking = true;
        Ok(())
    }

    pub(crate) const fn withdraw(&mut self) {
        self.is_asking = false;
    }

    pub(crate) const fn answer(&mut self, other: Self, allows: bool) {
        self.answered = other.requests;
        self.allows = allows;
    }
}
