//! The envelope of every stored text: `{"version":1,"data":…}`.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// The latest version of any stored format.
pub const VERSION: u32 = 2;

/// That of studies and tournaments, whose ids have 64 bits.
pub(crate) const DOCUMENT_VERSION: u32 = 2;

/// No document of ours comes near this; a larger one is damaged.
pub(crate) const MAX_BYTES: usize = 32 << 20;

/// How many bytes from the start of a file its format is looked for in.
const HEAD: usize = 256;

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

/// Why a stored text cannot be used.
pub(crate) enum Unreadable {
    Damaged,
    Newer,
}

/// For the formats that are still at their first version.
pub(crate) fn encode(data: &impl Serialize) -> String {
    encode_as(1, data)
}

pub(crate) fn encode_as(version: u32, data: &impl Serialize) -> String {
    serde_json::to_string(&Envelope { version, data }).expect("every map has strings for keys")
}

/// A file for the player to carry. Its format stands first, so that one that is cut short is still
/// known for what it is.
pub(crate) fn encode_file(format: &str, data: &impl Serialize) -> String {
    let data = serde_json::to_string(data).expect("every map has strings for keys");
    format!(r#"{{"format":"{format}","version":{VERSION},"data":{data}}}"#)
}

pub(crate) fn is_file_of(format: &str, text: &str) -> bool {
    text[..text.floor_char_boundary(HEAD)].contains(&format!("\"{format}\""))
}

/// For a field that is written only where it says something.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

pub(crate) fn decode_stored<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Unreadable> {
    if bytes.len() > MAX_BYTES {
        return Err(Unreadable::Damaged);
    }
    // An editor may have put a byte-order mark on a file that someone looked into.
    decode(bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes))
}

/// Each version's data reads as that of the next.
pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Unreadable> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }

    match serde_json::from_slice::<Header>(bytes).map(|header| header.version) {
        Ok(1..=VERSION) => serde_json::from_slice::<Envelope<T>>(bytes)
            .map(|envelope| envelope.data)
            .map_err(|_| Unreadable::Damaged),
        Ok(version) if version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}
