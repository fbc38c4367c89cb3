//! The limits on a file, and why one may give no text.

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
