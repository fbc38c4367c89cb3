use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::{Shelved, Stamp};

/// Where the tournaments that a device has joined are kept.
pub const JOINED_SHELF: &str = "joined";

/// One of those, as a backup carries it. Only the game reads the rest, which needs the link's types.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Joined {
    stamp: Stamp,
    #[serde(flatten)]
    rest: Map<String, Value>,
}

impl Shelved for Joined {
    const SHELF: &str = JOINED_SHELF;

    fn stamp(&self) -> Stamp {
        self.stamp
    }

    fn restamped(&self, stamp: Stamp) -> Self {
        Self {
            stamp,
            ..self.clone()
        }
    }
}
