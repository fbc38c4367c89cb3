//! Data for a link's fragment: a version, the data in postcard's format, and a CRC-32, all in
//! base32. That has only letters and digits, so no chat takes a part of it for punctuation.
//!
//! ```
//! use mangala_fragment::{LinkError, decode, encode};
//!
//! let code = encode(1, &("Ayşe", 7_u8));
//! assert_eq!(decode(1, &format!("{code}. Bye!")), Ok(("Ayşe".to_owned(), 7_u8)));
//! assert_eq!(decode::<(String, u8)>(1, &code[..9]), Err(LinkError::Cut));
//! ```

use data_encoding::BASE32_NOPAD;
use serde::{Serialize, de::DeserializeOwned};
use thiserror::Error;

/// Base32 writes this many bytes as this many letters.
const BLOCK: (usize, usize) = (5, 8);
const CHECKSUM: usize = size_of::<u32>();

/// Why a link's data cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum LinkError {
    /// Its end is missing.
    #[error("the link is cut short")]
    Cut,
    /// Its checksum does not fit, or what it says cannot be.
    #[error("the link has been changed")]
    Damaged,
    /// It is whole, and in a format or of a game that this version does not have.
    #[error("the link needs a newer version of the game")]
    Newer,
}

/// The code of `data`.
pub fn encode(version: u8, data: &impl Serialize) -> String {
    let mut bytes = postcard::to_allocvec(&(version, data)).expect("every list has a length");
    // With whole blocks, a link that has lost even one letter is known to be cut.
    let length = (bytes.len() + CHECKSUM).next_multiple_of(BLOCK.0) - CHECKSUM;
    bytes.resize(length, 0);
    bytes.extend(crc32fast::hash(&bytes).to_be_bytes());
    BASE32_NOPAD.encode(&bytes)
}

/// The data of the code that `text` begins with.
///
/// # Errors
/// If the code is not whole, or of another version.
pub fn decode<T: DeserializeOwned>(version: u8, text: &str) -> Result<T, LinkError> {
    // Some chats put these into a long word, so that it can wrap.
    let letters = (text.chars()).filter(|letter| !matches!(letter, '\u{ad}' | '\u{200b}'));
    let mut code = String::from_iter(letters.take_while(char::is_ascii_alphanumeric));
    code.make_ascii_uppercase();
    code.truncate(code.len() - code.len() % BLOCK.1);
    let bytes = BASE32_NOPAD.decode(code.as_bytes());
    let bytes = bytes.map_err(|_| LinkError::Damaged)?;
    let (body, checksum) = bytes.split_last_chunk().ok_or(LinkError::Cut)?;
    let is_whole = crc32fast::hash(body).to_be_bytes() == *checksum;
    match postcard::from_bytes::<(u8, T)>(body) {
        Ok((found, data)) if is_whole && found == version => Ok(data),
        _ if is_whole => Err(LinkError::Newer),
        Err(postcard::Error::DeserializeUnexpectedEnd) => Err(LinkError::Cut),
        _ => Err(LinkError::Damaged),
    }
}
