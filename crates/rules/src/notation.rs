//! Positions, pits and variants as text, in the notation of the Aualé program.

use std::{fmt, num::IntErrorKind, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{NotationError, Pit, Place, Position, Shape, Side, Variant};

/// Stands in place of a claimed pit's count.
const TUZDYK: &str = "X";

/// Enough of a bad field to recognise it, however long it is.
fn excerpt(text: &str) -> String {
    text.chars().take(24).collect()
}

/// Reads moves written as letters. White space between them is ignored.
///
/// # Errors
/// At the first character that is no pit.
pub fn parse_moves(text: &str) -> Result<Vec<Pit>, NotationError> {
    let letters = text.chars().filter(|letter| !letter.is_whitespace());
    letters
        .map(|letter| Pit::from_letter(letter).ok_or_else(|| NotationError::Pit(letter.into())))
        .collect()
}

/// Writes moves as letters run together: `CFa`.
pub fn format_moves(moves: &[Pit]) -> String {
    moves.iter().map(|pit| pit.letter()).collect()
}

impl fmt::Display for Pit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.letter().fmt(f)
    }
}

impl FromStr for Pit {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let pit = text.trim().parse().ok().and_then(Self::from_letter);
        pit.ok_or_else(|| NotationError::Pit(excerpt(text)))
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Variant {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let named = |variant: &Self| variant.name().eq_ignore_ascii_case(text.trim());
        let variant = Self::ALL.into_iter().find(named);
        variant.ok_or_else(|| NotationError::Variant(excerpt(text)))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for place in self.shape().places() {
            match place {
                Place::Pit(pit) if self.is_tuzdyk(pit) => write!(f, "{TUZDYK}-")?,
                _ => write!(f, "{}-", self.seeds(place))?,
            }
        }
        write!(f, "{}", self.turn())
    }
}

/// The number of fields tells which board a position is on.
impl FromStr for Position {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let fields: Vec<&str> = text.split('-').map(str::trim).collect();
        let fits = |shape: &Shape| shape.places().count() + 1 == fields.len();
        let shape = Variant::ALL.map(Variant::shape).into_iter().find(fits);
        let shape = shape.ok_or(NotationError::FieldCount(fields.len()))?;
        let mut counts = [0; Place::MOST];
        let mut tuzdyks = Vec::new();
        for (place, field) in shape.places().zip(&fields) {
            match place {
                Place::Pit(pit) if shape.has_tuzdyks && field.eq_ignore_ascii_case(TUZDYK) => {
                    tuzdyks.push(pit);
                }
                _ => counts[place.index()] = parse_count(field, shape)?,
            }
        }
        let turn = match fields[fields.len() - 1] {
            "S" | "s" => Side::South,
            "N" | "n" => Side::North,
            other => return Err(NotationError::Side(excerpt(other))),
        };
        let unclaimed = Self::new(shape, turn, |place| counts[place.index()])?;
        tuzdyks.into_iter().try_fold(unclaimed, Self::with_tuzdyk)
    }
}

fn parse_count(field: &str, shape: Shape) -> Result<u8, NotationError> {
    field.parse::<u8>().map_err(|error| match error.kind() {
        IntErrorKind::PosOverflow => NotationError::TooManySeeds(shape.most_seeds),
        _ => NotationError::Count(excerpt(field)),
    })
}

macro_rules! serialise_as_notation {
    ($($name:ty),*) => {$(
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
            }
        }
    )*};
}

serialise_as_notation!(Pit, Position);
