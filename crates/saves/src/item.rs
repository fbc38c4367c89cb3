//! A stored game, read by itself so that it cannot cost the others.

use mangala_rules::is_unknown_name;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::DeserializeOwned};
use serde_json::Value;

/// Something stored, which is written back as it was found.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Item<T> {
    /// What it is, if that is understood.
    pub(crate) known: Option<T>,
    /// How it was found; `None` for one of our own making.
    pub(crate) stored: Option<Value>,
}

impl<T> From<T> for Item<T> {
    fn from(known: T) -> Self {
        Self {
            known: Some(known),
            stored: None,
        }
    }
}

impl<T: DeserializeOwned> Item<T> {
    /// Takes anything, damaged or not.
    pub(crate) fn keep(stored: Value) -> Self {
        Self {
            known: T::deserialize(&stored).ok(),
            stored: Some(stored),
        }
    }
}

impl<T: Serialize> Serialize for Item<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.stored {
            Some(stored) => stored.serialize(serializer),
            None => self.known.serialize(serializer),
        }
    }
}

/// Takes one that names something unknown, and refuses one that is damaged.
impl<'de, T: DeserializeOwned> Deserialize<'de> for Item<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = Value::deserialize(deserializer)?;
        let known = match T::deserialize(&stored) {
            Ok(known) => Some(known),
            Err(error) if is_unknown_name(&error) => None,
            Err(error) => return Err(serde::de::Error::custom(error)),
        };
        let stored = Some(stored);
        Ok(Self { known, stored })
    }
}
