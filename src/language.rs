//! Chooses the language that the game speaks.

use bevy::prelude::*;
use mangala_locales::{Locale, Messages};
pub(crate) use mangala_locales::{isolated, say};
use mangala_room::Persona;

use crate::{platform::Surroundings, saving::Settings};

pub(super) fn plugin(app: &mut App) {
    let languages = Languages(Locale::all().into());
    let locale = languages.chosen(app.world().resource(), app.world().resource());
    app.insert_resource(Words(Messages::new(locale)))
        .insert_resource(languages)
        .add_systems(PreUpdate, follow_choice);
}

/// The languages on offer: at first, the folders of `assets/locales`.
#[derive(Resource, Deref, DerefMut)]
pub struct Languages(Vec<Locale>);

impl Languages {
    /// The player's choice, or else the first of the system's that the game speaks.
    fn chosen(&self, settings: &Settings, surroundings: &Surroundings) -> Locale {
        let system = surroundings.languages.iter().map(String::as_str);
        let mut wanted = settings.language.as_deref().into_iter().chain(system);
        let spoken = wanted.find_map(|tag| Locale::find(self, tag));
        spoken.unwrap_or_else(Locale::english)
    }
}

/// Every message, in the player's language.
#[derive(Resource, Deref)]
pub struct Words(Messages);

/// What a friend, or the player, is called. One from a newer version gets a nickname of ours.
pub fn nickname(words: &Words, persona: Persona) -> String {
    say!(
        words,
        format!("nickname-{}", persona.nickname % Persona::NICKNAMES)
    )
}

pub fn follow_choice(
    languages: Res<Languages>,
    settings: Res<Settings>,
    surroundings: Res<Surroundings>,
    mut words: ResMut<Words>,
) {
    let locale = languages.chosen(&settings, &surroundings);
    if words.locale().tag != locale.tag {
        words.0 = Messages::new(locale);
    }
}
