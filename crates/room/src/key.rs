use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;

/// 128 bits that cannot be guessed, written as 32 hexadecimal digits. `Debug` hides them.
///
/// A device draws one secret for each room. Its token, its name, its lot and its MACs are all
/// hashes of that, so a save that is a little out of date still gives the same ones.
#[derive(Clone, Copy, Eq)]
pub struct Key([u8; 16]);

/// It takes as long wherever the two differ.
impl PartialEq for Key {
    fn eq(&self, other: &Self) -> bool {
        u128::from_ne_bytes(self.0)
            .ct_eq(&u128::from_ne_bytes(other.0))
            .into()
    }
}

impl Key {
    /// The public name of the seat that this token holds.
    pub fn name(self) -> Self {
        self.hash("name", &[])
    }

    /// A key that only those can make who know `text`.
    pub fn of_text(text: &str) -> Self {
        Self([0; 16]).hash("text", text.as_bytes())
    }

    pub(crate) fn hash(self, purpose: &str, data: &[u8]) -> Self {
        let hasher = Sha256::new_with_prefix(self.0).chain_update(purpose);
        let digest = hasher.chain_update([0]).chain_update(data).finalize();
        Self(std::array::from_fn(|index| digest[index]))
    }

    /// The 32 hexadecimal digits.
    pub(crate) fn hex(self) -> String {
        format!("{:032x}", u128::from_be_bytes(self.0))
    }

    /// The first 48 bits, which any JSON reader holds exactly.
    pub(crate) fn short(self) -> u64 {
        (u128::from_be_bytes(self.0) >> 80) as u64
    }
}

impl From<[u8; 16]> for Key {
    fn from(random: [u8; 16]) -> Self {
        Self(random)
    }
}

impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Key(..)")
    }
}

impl Serialize for Key {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.hex())
    }
}

impl<'de> Deserialize<'de> for Key {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let digits = String::deserialize(deserializer)?;
        match u128::from_str_radix(&digits, 16) {
            Ok(bits) if digits.len() == 32 => Ok(Self(bits.to_be_bytes())),
            _ => Err(de::Error::custom("a key is 32 hexadecimal digits")),
        }
    }
}
