//! Keeps what this version does not understand, so that the version that wrote it finds it again.

use serde::{Deserialize, Deserializer, Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

/// No object of ours has this many fields. It bounds the work that a damaged one can cause.
const MOST_FIELDS: usize = 64;

/// As much of `stored` as can be read, with defaults for the rest.
pub(crate) fn read_what_is_known<T>(stored: &Value) -> T
where
    T: Serialize + DeserializeOwned + Default,
{
    if let Ok(whole) = T::deserialize(stored) {
        return whole;
    }
    let mut known = T::default();
    take_fields(&mut known, "", stored);
    known
}

/// Puts each field of `object` into `known` at the JSON pointer `path`, or else its own fields.
fn take_fields<T: Serialize + DeserializeOwned>(known: &mut T, path: &str, object: &Value) {
    for (name, field) in object.as_object().into_iter().flatten().take(MOST_FIELDS) {
        let mut trial = json!(known);
        let Some(Value::Object(parent)) = trial.pointer_mut(path) else {
            return;
        };
        parent.insert(name.clone(), field.clone());
        match T::deserialize(&trial) {
            Ok(more) => *known = more,
            Err(_) => take_fields(known, &format!("{path}/{name}"), field),
        }
    }
}

/// `new`, with whatever `stored` holds beyond `read`, which was read from it.
pub(crate) fn rewritten<T>(mut stored: Value, read: &T, new: &Value) -> Value
where
    T: Serialize + DeserializeOwned,
{
    apply_changes(&mut stored, &json!(read), new);
    // What was migrated as it was read must not stay behind, to be migrated again.
    let understood = |data: &Value| T::deserialize(data).ok().map(|data| json!(data));
    let is_misread =
        stored != *new && understood(&stored).is_some_and(|data| Some(data) != understood(new));
    if is_misread { new.clone() } else { stored }
}

/// For a field that must not cost the document that holds it.
pub(crate) fn as_far_as_known<'de, D, T>(deserializer: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: Serialize + DeserializeOwned + Default,
{
    Value::deserialize(deserializer).map(|stored| read_what_is_known(&stored))
}

/// Makes in `target` the changes that lead from `old` to `new`, and no others.
pub(crate) fn apply_changes(target: &mut Value, old: &Value, new: &Value) {
    match (target, old, new) {
        _ if old == new => {}
        (Value::Object(target), Value::Object(before), Value::Object(after)) => {
            target.retain(|name, _| after.contains_key(name) || !before.contains_key(name));
            for (name, field) in after {
                if before.get(name) == Some(field) {
                    continue;
                }
                match target.get_mut(name) {
                    // Half of one clock and half of another would be neither.
                    Some(kept) if name != "time" && before.contains_key(name) => {
                        apply_changes(kept, &old[name], field);
                    }
                    _ => drop(target.insert(name.clone(), field.clone())),
                }
            }
        }
        (target, ..) => target.clone_from(new),
    }
}
