//! The envelope of every stored text: `{"version":1,"data":…}`.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// The version of the stored formats.
pub const VERSION: u32 = 1;

/// No document of ours comes near this; a larger one is damaged.
pub(crate) const MAX_BYTES: usize = 32 << 20;

/// A document of which a device holds one.
pub trait Single: Serialize + DeserializeOwned + Default {
    /// Where it is kept.
    const KEY: &str;
}

#[derive(Serialize, Deserialize)]
struct Document<T> {
    version: u32,
    data: T,
}

/// Why a stored text cannot be used.
pub(crate) enum Unreadable {
    Damaged,
    Newer,
}

pub(crate) fn encode(data: &impl Serialize) -> String {
    let version = VERSION;
    serde_json::to_string(&Document { version, data }).expect("every map has strings for keys")
}

pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Unreadable> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }

    if bytes.len() > MAX_BYTES {
        return Err(Unreadable::Damaged);
    }
    // An editor may have put a byte-order mark on a file that someone looked into.
    let bytes = bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes);
    match serde_json::from_slice(bytes) {
        Ok(Header { version: VERSION }) => serde_json::from_slice::<Document<T>>(bytes)
            .map(|document| document.data)
            .map_err(|_| Unreadable::Damaged),
        Ok(Header { version }) if version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}
