//! A document as named parts, which change and merge one by one.

use std::collections::BTreeMap;

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

/// Each part by its name. Where that begins with `~`, either of two values will do.
pub type DocumentParts = BTreeMap<String, Value>;

/// Sets a part. One with nothing to say is left out.
pub fn put(parts: &mut DocumentParts, name: &str, value: impl Serialize) {
    match json!(value) {
        Value::Null => parts.remove(name),
        value => parts.insert(name.into(), value),
    };
}

/// A part, if it is a `T`. One that is left out reads as null.
pub fn get<T: DeserializeOwned>(parts: &DocumentParts, name: &str) -> Option<T> {
    T::deserialize(parts.get(name).unwrap_or(&Value::Null)).ok()
}

/// The rest of each name that begins with `prefix`, in order.
pub fn names_under<'a>(parts: &'a DocumentParts, prefix: &'a str) -> impl Iterator<Item = &'a str> {
    let from_there = parts.range(prefix.to_owned()..);
    from_there.map_while(move |(name, _)| name.strip_prefix(prefix))
}

/// The parts whose names begin with `prefix`, if each is a `T`.
pub fn all_under<T: DeserializeOwned>(parts: &DocumentParts, prefix: &str) -> Option<Vec<T>> {
    let names = names_under(parts, prefix);
    names
        .map(|rest| get(parts, &format!("{prefix}{rest}")))
        .collect()
}
