//! Tells newer data from damaged data.
//!
//! serde_json's error keeps only the words of a failure. So the data is read again, through a
//! deserializer whose error keeps the kind.

use serde::{
    de::{
        self, DeserializeOwned, Deserializer, IntoDeserializer, Visitor,
        value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer, StrDeserializer},
    },
    forward_to_deserialize_any,
};
use serde_json::{Map, Value};

/// Whether `json` fails to be a `T` at a name that one of its enums does not know, such as that of
/// a game. A later version may add names, so what holds one is newer, and not damaged.
///
/// The maps in `T` must have strings or enums for keys, and not numbers.
///
/// ```
/// use mangala_rules::{Variant, has_unknown_name};
///
/// assert!(has_unknown_name::<Variant>(&"bao".into()));
/// assert!(!has_unknown_name::<Variant>(&7.into()));
/// ```
pub fn has_unknown_name<T: DeserializeOwned>(json: &Value) -> bool {
    matches!(T::deserialize(Json(json)), Err(Failure::UnknownName))
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("an unknown name")]
    UnknownName,
    #[error("damaged data")]
    Other,
}

impl de::Error for Failure {
    fn custom<T>(_: T) -> Self {
        Self::Other
    }

    fn unknown_variant(_: &str, _: &[&str]) -> Self {
        Self::UnknownName
    }
}

struct Json<'a>(&'a Value);

fn fields(
    object: &Map<String, Value>,
) -> MapDeserializer<'_, impl Iterator<Item = (&str, Json<'_>)>, Failure> {
    let mut fields = Vec::from_iter(object.iter().map(|(name, value)| (&**name, Json(value))));
    // An unknown game may have a board and moves that would otherwise fail first, as damaged.
    fields.sort_by_key(|&(name, _)| name != "variant");
    MapDeserializer::new(fields.into_iter())
}

impl<'de> Deserializer<'de> for Json<'de> {
    type Error = Failure;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Failure> {
        match self.0 {
            Value::Array(items) => visitor.visit_seq(SeqDeserializer::new(items.iter().map(Json))),
            Value::Object(object) => visitor.visit_map(fields(object)),
            // The name of an internally tagged enum arrives this way.
            Value::String(text) => visitor.visit_str(text),
            scalar => scalar.deserialize_any(visitor).or(Err(Failure::Other)),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Failure> {
        match self.0 {
            Value::Null => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, Failure> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, Failure> {
        match self.0 {
            Value::String(name) => visitor.visit_enum(StrDeserializer::new(name)),
            Value::Object(object) if object.len() == 1 => {
                visitor.visit_enum(MapAccessDeserializer::new(fields(object)))
            }
            _ => Err(Failure::Other),
        }
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf
        unit unit_struct seq tuple tuple_struct map struct identifier ignored_any
    }
}

impl<'de> IntoDeserializer<'de, Failure> for Json<'de> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
