//! Which characters can be drawn, and the face for Arabic, which comes only once a text needs it.

use std::sync::Arc;

use bevy::{prelude::*, text::FontCx};
use mangala_locales::is_arabic;
use parley::fontique::{Blob, Script};
use skrifa::{FontRef, MetadataProvider, charmap::Charmap};

use super::{typefaces::BODY_FACE, widget::Content};
use crate::{pace::Phase, platform::deferred};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(FontCoverage(vec![charmap(BODY_FACE)]))
        .add_systems(Phase::Draw, add_arabic);
}

/// Arabic's comma and its like take the script of the letters beside them, so it stands behind all.
const SCRIPTS: [&[u8; 4]; 5] = [b"Arab", b"Cyrl", b"Grek", b"Latn", b"Zyyy"];

/// The characters of the faces that are here. The three for Latin have the same ones.
#[derive(Resource)]
pub(super) struct FontCoverage(Vec<Charmap<'static>>);

/// Marks a text that is drawn without its Arabic, until the face has come.
#[derive(Component)]
pub(super) struct AwaitsArabic;

impl FontCoverage {
    /// `text` without the characters that no face has.
    pub(super) fn drawable(&self, text: &str) -> String {
        let draw = |character: char| match character {
            // These isolate a name that runs the other way, and leave no mark.
            '\n' | '\u{2066}'..='\u{2069}' => Some(character),
            _ if self.has(character) => Some(character),
            _ => character.is_whitespace().then_some(' '),
        };
        text.chars().filter_map(draw).collect()
    }

    pub(super) fn lacks_arabic_for(&self, text: &str) -> bool {
        text.contains(is_arabic) && !self.has('ا')
    }

    fn has(&self, character: char) -> bool {
        self.0.iter().any(|face| face.map(character).is_some())
    }
}

fn charmap(face: &'static [u8]) -> Charmap<'static> {
    FontRef::new(face)
        .map(|face| face.charmap())
        .unwrap_or_default()
}

fn add_arabic(
    waiting: Populated<Entity, With<AwaitsArabic>>,
    mut coverage: ResMut<FontCoverage>,
    mut fonts: ResMut<FontCx>,
    mut commands: Commands,
) {
    let Some(face) = deferred("fonts/arabic.ttf") else {
        return;
    };
    let collection = &mut fonts.collection;
    let families = collection.register_fonts(Blob::new(Arc::new(face)), None);
    for script in SCRIPTS.map(|tag| Script::from_bytes(*tag)) {
        collection.set_fallbacks(script, families.iter().map(|(id, _)| *id));
    }
    coverage.0.push(charmap(face));
    for text in &waiting {
        // The stage then fills it in afresh.
        commands.entity(text).remove::<(AwaitsArabic, Content)>();
    }
}
