//! Names that run from right to left, in sentences that do not.

use fluent_bundle::FluentValue;

/// Whether a character is of the Arabic script.
pub const fn is_arabic(character: char) -> bool {
    matches!(character, '\u{600}'..='\u{6ff}' | '\u{750}'..='\u{77f}' | '\u{fe70}'..='\u{fefc}')
}

/// `name`, ready to stand in a sentence: an Arabic one is marked so that it takes neither the
/// sentence nor the score beside it in its own direction. [`say!`](crate::say) does this itself.
///
/// ```
/// assert_eq!(mangala_locales::isolated("Ece"), "Ece");
/// assert_eq!(mangala_locales::isolated("نور"), "\u{2068}نور\u{2069}");
/// ```
pub fn isolated(name: &str) -> String {
    match name.contains(is_arabic) {
        true => format!("\u{2068}{name}\u{2069}"),
        false => name.into(),
    }
}

/// `value` as a message's argument: [`isolated`], if it is a text that needs it.
pub fn argument<'a>(value: impl Into<FluentValue<'a>>) -> FluentValue<'a> {
    match value.into() {
        FluentValue::String(text) if text.contains(is_arabic) => isolated(&text).into(),
        other => other,
    }
}
