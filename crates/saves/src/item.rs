//! A stored game or document, read by itself so that it cannot cost the others.

use std::borrow::Borrow;

use mangala_rules::has_unknown_name;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::DeserializeOwned};
use serde_json::{Value, json};

use crate::unknown::rewritten;

/// Something stored, which is written back as it was found.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Item<T> {
    /// What it is, if that is understood.
    pub(crate) known: Option<T>,
    /// How it was found; `None` for one of our own making.
    pub(crate) stored: Option<Value>,
}

/// An item, and the key that it lies under.
pub(crate) struct Keyed<T> {
    pub(crate) key: String,
    pub(crate) item: Item<T>,
}

impl<T> Borrow<Item<T>> for Keyed<T> {
    fn borrow(&self) -> &Item<T> {
        &self.item
    }
}

/// Those of `items` that are understood.
pub(crate) fn known<'a, T: 'a>(items: &'a [impl Borrow<Item<T>>]) -> impl Iterator<Item = &'a T> {
    items.iter().filter_map(|item| item.borrow().known.as_ref())
}

impl<T> From<T> for Item<T> {
    fn from(known: T) -> Self {
        Self {
            known: Some(known),
            stored: None,
        }
    }
}

impl<T: Serialize + DeserializeOwned> Item<T> {
    /// Whether it is understood, and passes `test`.
    pub(crate) fn is(&self, test: impl FnOnce(&T) -> bool) -> bool {
        self.known.as_ref().is_some_and(test)
    }

    /// `new` as it is to be stored, with whatever is not understood of its `ancestor`.
    pub(crate) fn carry_over(ancestor: Option<&Self>, new: &impl Serialize) -> Value {
        match ancestor {
            Some(Self {
                known: Some(known),
                stored: Some(stored),
            }) => rewritten(stored.clone(), known, &json!(new)),
            _ => json!(new),
        }
    }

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
            Err(_) if has_unknown_name::<T>(&stored) => None,
            Err(error) => return Err(serde::de::Error::custom(error)),
        };
        let stored = Some(stored);
        Ok(Self { known, stored })
    }
}
