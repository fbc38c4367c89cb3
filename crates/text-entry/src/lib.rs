//! Asking the player to type. The game draws no field of its own: only the system's has the
//! player's keyboard, dictation, selection and screen reader.
//!
//! A desktop's dialogs are here. A phone's are in `mangala-phone`, and a browser's in `web/`.

#[cfg(not(any(target_family = "wasm", target_os = "android", target_os = "ios")))]
pub mod desktop;

/// A dialog with one field and two buttons. Its words are already translated.
///
/// It takes text of any length. Whoever asked checks the answer, and can ask again with it.
///
/// ```
/// let prompt = mangala_text_entry::TextPrompt::new("Class list", "Save", "Cancel");
/// assert!(prompt.with_text("Işıl\nÖmer").multiline().is_multiline);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub struct TextPrompt {
    /// What is asked for.
    pub title: String,
    /// The button that gives the text to the game.
    pub accept: String,
    /// The button that gives nothing.
    pub cancel: String,
    /// What the field holds at first.
    pub text: String,
    /// Whether Enter begins a new line.
    pub is_multiline: bool,
}

impl TextPrompt {
    /// Asks for one line, in an empty field.
    pub fn new(
        title: impl Into<String>,
        accept: impl Into<String>,
        cancel: impl Into<String>,
    ) -> Self {
        Self {
            title: title.into(),
            accept: accept.into(),
            cancel: cancel.into(),
            text: String::new(),
            is_multiline: false,
        }
    }

    /// Offers `text` for editing.
    pub fn with_text(mut self, text: impl Into<String>) -> Self {
        self.text = text.into();
        self
    }

    /// Asks for any number of lines.
    pub fn multiline(mut self) -> Self {
        self.is_multiline = true;
        self
    }
}
