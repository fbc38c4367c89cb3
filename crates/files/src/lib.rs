//! The text of a file that somebody picks, whatever program saved it.
//!
//! ```
//! assert_eq!(mangala_files::decode(b"Ay\xfee I\xfe\xfdk")?, "Ayşe Işık");
//! # Ok::<(), mangala_files::FileError>(())
//! ```

mod error;
#[cfg(feature = "tables")]
mod tab_separated;
#[cfg(feature = "tables")]
mod web_page;
#[cfg(feature = "tables")]
mod workbook;

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

pub use error::{FileError, MAX_BYTES, MAX_WORKBOOK};

/// A text file's text, in the encoding that a browser in Turkey would find for it.
///
/// # Errors
/// If it is too large, or is no text.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, FileError> {
    if bytes.len() > MAX_BYTES {
        return Err(FileError::TooLarge);
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, ..) = (detector.guess(Some(b"tr"), Utf8Detection::Allow)).decode(bytes);
    let is_text = !text.trim_end_matches('\0').contains('\0') && !text.starts_with("%PDF");
    is_text.then_some(text).ok_or(FileError::NotText)
}

/// The same, but a workbook or a web page's table gives its rows, with tabs between the cells.
///
/// # Errors
/// As [`decode`], or if a workbook cannot be read.
#[cfg(feature = "tables")]
pub fn text_of(bytes: &[u8]) -> Result<String, FileError> {
    if let Some(rows) = workbook::rows(bytes) {
        return rows;
    }
    let text = decode(bytes)?;
    web_page::rows(&text).unwrap_or_else(|| Ok(text.into()))
}
