//! A text that each end shows the other, and may change at any time. Only the latest counts.

use serde::{Deserialize, Serialize};

/// The most bytes in a note.
pub const MAX_NOTE: usize = 192 * 1024;

/// The most bytes of one in a message.
const PART: usize = 3 * 1024;

/// Both ends' notes, and how much of each the other end has.
#[derive(Clone, Debug, Default)]
pub(crate) struct Notes {
    /// Ours, and how many there have been.
    own: (u32, String),
    /// How much of ours the friend has: of which, and how many bytes.
    delivered: Receipt,
    /// The friend's latest whole note.
    pub(crate) theirs: Option<String>,
    /// Which of theirs is arriving, its length, and as much of it as has come.
    arriving: (u32, usize, String),
    /// How many whole notes have come.
    pub(crate) count: usize,
}

pub(crate) type Receipt = (u32, usize);

/// A part of a note: which note, its length, where the part begins, and the part.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Part(u32, usize, usize, String);

impl Notes {
    /// Whether `text` is new.
    pub(crate) fn set(&mut self, text: &str) -> bool {
        let is_new = self.own.1 != text;
        if is_new {
            self.own = (self.own.0 + 1, text.into());
        }
        is_new
    }

    /// The next part that the friend lacks.
    pub(crate) fn part(&self) -> Option<Part> {
        let (number, text) = (self.own.0, &self.own.1);
        let start = if self.delivered.0 == number {
            self.delivered.1
        } else {
            0
        };
        let rest = text.get(start..).filter(|it| !it.is_empty())?;
        let part = &rest[..rest.floor_char_boundary(PART)];
        Some(Part(number, text.len(), start, part.into()))
    }

    pub(crate) const fn receipt(&self) -> Option<Receipt> {
        match self.arriving.0 {
            0 => None,
            number => Some((number, self.arriving.2.len())),
        }
    }

    /// Takes what a message says, and tells whether the friend should be answered at once.
    pub(crate) fn take(&mut self, part: Option<&Part>, receipt: Option<Receipt>) -> bool {
        let receipt = receipt.unwrap_or_default();
        let has_moved_on = std::mem::replace(&mut self.delivered, receipt) != receipt;
        let is_awaited = has_moved_on && self.part().is_some();
        let Some(&Part(number, length, start, ref text)) = part else {
            return is_awaited;
        };
        if (number, length) != (self.arriving.0, self.arriving.1) {
            self.arriving = (number, length, String::new());
        }
        let so_far = &mut self.arriving.2;
        let fits =
            start == so_far.len() && start + text.len() <= length.min(MAX_NOTE) && !text.is_empty();
        if fits {
            so_far.push_str(text);
            if so_far.len() == length {
                (self.theirs, self.count) = (Some(so_far.clone()), self.count + 1);
            }
        }
        is_awaited || fits
    }
}
