//! The text of a file that somebody picks, whatever program saved it.
//!
//! ```
//! assert_eq!(mangala_files::decode(b"Ay\xfee I\xfe\xfdk")?, "Ayşe Işık");
//! # Ok::<(), mangala_files::FileError>(())
//! ```

#[cfg(feature = "tables")]
mod sheet;
#[cfg(feature = "tables")]
mod web_page;
#[cfg(feature = "tables")]
mod workbook;

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use thiserror::Error;

/// The largest file that is read.
pub const MAX_BYTES: usize = 64_000_000;

/// The largest workbook that is read, and the most text that its cells may hold.
pub const MAX_WORKBOOK: usize = 4_000_000;

/// Why a file gives no text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum FileError {
    /// It is longer than [`MAX_BYTES`].
    #[error("the file is larger than {} MB", MAX_BYTES / 1_000_000)]
    TooLarge,
    /// It is a picture, a PDF or the like, or text in an encoding that is not read.
    #[error("the file is not text: save it as UTF-8, or copy the words out of it")]
    NotText,
    /// It is a workbook past [`MAX_WORKBOOK`].
    #[error("the workbook holds more than {} MB", MAX_WORKBOOK / 1_000_000)]
    LargeWorkbook,
    /// It is packed as a workbook is, and does not open as one.
    #[error("the file is not an .xls or .xlsx workbook, or is damaged, or has a password")]
    BadWorkbook,
}

impl FileError {
    /// Every one of them.
    pub const ALL: [Self; 4] = [
        Self::TooLarge,
        Self::NotText,
        Self::LargeWorkbook,
        Self::BadWorkbook,
    ];

    /// Its name in messages.
    pub const fn name(self) -> &'static str {
        match self {
            Self::TooLarge => "too-large",
            Self::NotText => "not-text",
            Self::LargeWorkbook => "large-workbook",
            Self::BadWorkbook => "bad-workbook",
        }
    }
}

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
