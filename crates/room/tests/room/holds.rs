use serde_json::Value;

/// Whether `new` says all that `old` does. It may add fields, which old readers pass over.
pub fn holds(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(_), Value::Object(old)) => {
            old.iter().all(|(name, old)| holds(&new[name], old))
        }
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| holds(new, old))
        }
        _ => new == old,
    }
}
