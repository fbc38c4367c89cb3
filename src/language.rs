//! The game's words, in Turkish and English.

use bevy::prelude::*;
use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use mangala_saves::Language;

use crate::{platform::Surroundings, saving::Preferences};

pub(super) fn plugin(app: &mut App) {
    let world = app.world();
    let words = Words::new(chosen(world.resource(), world.resource()));
    app.insert_resource(words)
        .add_systems(PreUpdate, follow_choice);
}

/// A message with its arguments: `say!(words, "took", count = 6)`.
macro_rules! say {
    ($words:expr, $id:expr $(, $name:ident = $value:expr)+ $(,)?) => {{
        let mut arguments = fluent_bundle::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)+
        $words.format(&$id, Some(&arguments))
    }};
    ($words:expr, $id:expr) => {
        $words.format(&$id, None)
    };
}
pub(crate) use say;

/// Every message, in the player's language.
#[derive(Resource)]
pub struct Words {
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

macro_rules! sources {
    ($tag:literal) => {
        [
            include_str!(concat!("../assets/locales/", $tag, "/menus.ftl")),
            include_str!(concat!("../assets/locales/", $tag, "/play.ftl")),
            include_str!(concat!("../assets/locales/", $tag, "/rules.ftl")),
            include_str!(concat!("../assets/locales/", $tag, "/rooms.ftl")),
            include_str!(concat!("../assets/locales/", $tag, "/coach.ftl")),
            include_str!(concat!("../assets/locales/", $tag, "/lessons.ftl")),
        ]
    };
}

impl Words {
    fn new(language: Language) -> Self {
        let locale = language.tag().parse().unwrap_or_default();
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // The marks that isolate arguments are for right-to-left text, and our faces lack them.
        bundle.set_use_isolating(false);
        let sources = if language == Language::Turkish {
            sources!("tr")
        } else {
            sources!("en")
        };
        for source in sources {
            let resource = FluentResource::try_new(source.into()).expect("the messages parse");
            bundle
                .add_resource(resource)
                .expect("no message is defined twice");
        }
        Self { language, bundle }
    }

    pub const fn language(&self) -> Language {
        self.language
    }

    /// What [`say!`] calls. A missing message or argument stops a development build, so that
    /// tests find it; a player sees the message's id.
    pub fn format(&self, id: &str, arguments: Option<&FluentArgs>) -> String {
        let mut errors = Vec::new();
        let pattern = self
            .bundle
            .get_message(id)
            .and_then(|message| message.value());
        let text = pattern.map(|it| self.bundle.format_pattern(it, arguments, &mut errors));
        debug_assert!(
            text.is_some() && errors.is_empty(),
            "message {id}: {errors:?}"
        );
        text.map_or_else(|| id.into(), Into::into)
    }

    /// Paragraphs, each with its heading on its first line. The web app has it as a page too.
    pub fn privacy_policy(&self) -> &'static str {
        match self.language {
            Language::Turkish => include_str!("../assets/locales/tr/privacy.txt"),
            _ => include_str!("../assets/locales/en/privacy.txt"),
        }
    }

    /// `text` in capitals. In Turkish, i becomes İ; it is ı that becomes I.
    pub fn capitals(&self, text: &str) -> String {
        match self.language {
            Language::Turkish => text.replace('i', "İ").to_uppercase(),
            _ => text.to_uppercase(),
        }
    }
}

fn chosen(preferences: &Preferences, device: &Surroundings) -> Language {
    let system = || {
        device
            .languages
            .iter()
            .find_map(|tag| Language::from_tag(tag))
    };
    preferences
        .language
        .or_else(system)
        .unwrap_or(Language::English)
}

pub fn follow_choice(
    preferences: Res<Preferences>,
    device: Res<Surroundings>,
    mut words: ResMut<Words>,
) {
    let language = chosen(&preferences, &device);
    if words.language != language {
        *words = Words::new(language);
    }
}
