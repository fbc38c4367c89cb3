//! The game's words. A language is one folder of `assets/locales`, named by its BCP 47 tag, and
//! English stands in for whatever that lacks.
//!
//! ```
//! use mangala_locales::{Locale, Messages, say};
//!
//! let turkish = Messages::new(Locale::find(Locale::all(), "tr_TR.UTF-8").unwrap());
//! assert_eq!(say!(turkish, "percent", number = 125), "%125");
//! assert_eq!(turkish.capitals("Kim başlar"), "KİM BAŞLAR");
//! ```

mod direction;

pub use direction::{argument, is_arabic, isolated};
pub use fluent_bundle::{FluentArgs, FluentValue};
use fluent_bundle::{FluentResource, concurrent::FluentBundle};

/// A message with its arguments: `say!(messages, "took", count = 6)`. As in a struct,
/// `count` alone stands for `count = count`.
#[macro_export]
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($messages:expr, $id:expr $(, $name:ident $(= $value:expr)?)+ $(,)?) => {{
        let mut arguments = $crate::FluentArgs::new();
        $(arguments.set(stringify!($name), $crate::argument($crate::say!(@value $name $($value)?)));)+
        $messages.format(&$id, Some(&arguments))
    }};
    ($messages:expr, $id:expr) => {
        $messages.format(&$id, None)
    };
}

/// A language's folder.
#[derive(Clone, Copy, Debug)]
pub struct Locale {
    /// The folder's name, such as `tr`.
    pub tag: &'static str,
    /// The name and text of each file in it.
    pub files: &'static [(&'static str, &'static str)],
}

/// A `static`, so that the program holds each text once.
static BUILT_IN: &[Locale] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

impl Locale {
    /// The languages that the game was built with, English last.
    pub fn all() -> &'static [Self] {
        BUILT_IN
    }

    /// The language that stands in for the others.
    pub fn english() -> Self {
        BUILT_IN[BUILT_IN.len() - 1]
    }

    /// The folder with this name and these files.
    pub const fn new(tag: &'static str, files: &'static [(&'static str, &'static str)]) -> Self {
        Self { tag, files }
    }

    /// The one of `locales` that best suits a tag or system locale such as `tr-TR` or `tr_TR.UTF-8`.
    pub fn find(locales: &[Self], wanted: &str) -> Option<Self> {
        let subtags = Vec::from_iter(wanted.trim().split(['-', '_', '.']));
        let suits = |locale: &Self| {
            let own = Vec::from_iter(locale.tag.split('-'));
            let mut pairs = own.iter().zip(&subtags);
            own.len() <= subtags.len()
                && pairs.all(|(own, wanted)| own.eq_ignore_ascii_case(wanted))
        };
        let suitable = locales.iter().copied().filter(suits);
        suitable.max_by_key(|locale| locale.tag.len())
    }

    /// What the language calls itself.
    pub fn name(self) -> &'static str {
        self.file("name.txt").map_or(self.tag, str::trim)
    }

    /// Paragraphs, each with its heading on its first line. The web app has it as a page too.
    pub fn privacy_policy(self) -> &'static str {
        let policy = |locale: Self| locale.file("privacy.txt");
        policy(self)
            .or_else(|| policy(Self::english()))
            .unwrap_or_default()
    }

    fn file(self, name: &str) -> Option<&'static str> {
        let (_, text) = self.files.iter().find(|(own, _)| *own == name)?;
        Some(text)
    }
}

/// Every message of one language, ready to be said.
pub struct Messages {
    locale: Locale,
    bundle: FluentBundle<FluentResource>,
}

impl Messages {
    /// Reads the Fluent files of `locale`. A message that does not parse is said in English.
    pub fn new(locale: Locale) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![locale.tag.parse().unwrap_or_default()]);
        // Only the arguments that need it are isolated, so that links and numbers stay plain.
        bundle.set_use_isolating(false);
        let fallback = Some(Locale::english()).filter(|english| english.tag != locale.tag);
        let locales = fallback.into_iter().chain([locale]);
        let files = locales.flat_map(|locale| locale.files);
        for &(_, text) in files.filter(|(name, _)| name.ends_with(".ftl")) {
            let resource = FluentResource::try_new(text.into()).unwrap_or_else(|(rest, _)| rest);
            bundle.add_resource_overriding(resource);
        }
        Self { locale, bundle }
    }

    /// The language.
    pub const fn locale(&self) -> Locale {
        self.locale
    }

    /// What [`say!`] calls. A missing message or argument stops a development build, so that
    /// tests find it; a player sees the message's id.
    pub fn format(&self, id: &str, arguments: Option<&FluentArgs>) -> String {
        let mut errors = Vec::new();
        let message = self.bundle.get_message(id);
        let pattern = message.and_then(|message| message.value());
        let text =
            pattern.map(|pattern| self.bundle.format_pattern(pattern, arguments, &mut errors));
        debug_assert!(
            text.is_some() && errors.is_empty(),
            "message {id}: {errors:?}"
        );
        text.map_or_else(|| id.into(), Into::into)
    }

    /// `text` in capitals. In Turkish, i becomes İ; it is ı that becomes I.
    pub fn capitals(&self, text: &str) -> String {
        text.replace('i', &say!(self, "capital-i")).to_uppercase()
    }
}
