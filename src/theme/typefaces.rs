//! The typefaces, which are built in, and the styles of text that are set in them.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Typefaces>();
}

pub(super) static BODY_FACE: &[u8] = include_bytes!("../../assets/fonts/body.ttf");

#[derive(Resource)]
pub(super) struct Typefaces {
    body: Handle<Font>,
    strong: Handle<Font>,
    display: Handle<Font>,
}

/// A style of text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TextStyle {
    /// The game's name, and final scores.
    Display,
    /// Headings.
    Title,
    /// Buttons and names.
    Strong,
    /// Sentences that are read from across a room.
    Lead,
    /// Sentences.
    Body,
    /// Secondary sentences.
    Small,
    /// Captions.
    Label,
    /// A number that is as large as its place allows: this many pixels.
    Numeral(f32),
}

impl TextStyle {
    /// The size of body text, in pixels, at the normal text size.
    pub(super) const REM: f32 = 16.0;
    /// The height of a line, as a multiple of its text's size.
    pub(super) const LEADING: f32 = 1.25;

    /// Its size at the normal text size.
    const fn pixels(self) -> f32 {
        match self {
            Self::Display => 38.0,
            Self::Title | Self::Lead => 21.0,
            Self::Strong | Self::Body => Self::REM,
            Self::Small => 13.5,
            Self::Label => 12.5,
            // Whole sizes only: each one that is used has its glyphs drawn anew.
            Self::Numeral(pixels) => pixels.round(),
        }
    }

    const fn follows_text_size(self) -> bool {
        !matches!(self, Self::Display | Self::Numeral(_))
    }

    /// The height of a line of it, at the player's text size.
    pub fn line_height(self, text_scale: f32) -> f32 {
        let scale = if self.follows_text_size() {
            text_scale
        } else {
            1.0
        };
        (self.pixels() * Self::LEADING * scale).ceil()
    }
}

impl Typefaces {
    pub(super) fn font(&self, style: TextStyle) -> TextFont {
        let face = match style {
            TextStyle::Display | TextStyle::Title => &self.display,
            TextStyle::Strong | TextStyle::Label | TextStyle::Numeral(_) => &self.strong,
            TextStyle::Lead | TextStyle::Body | TextStyle::Small => &self.body,
        };
        let font_size = match style.follows_text_size() {
            true => FontSize::Rem(style.pixels() / TextStyle::REM),
            false => FontSize::Px(style.pixels()),
        };
        TextFont {
            font: face.clone().into(),
            font_size,
            ..default()
        }
    }
}

impl FromWorld for Typefaces {
    fn from_world(world: &mut World) -> Self {
        let mut fonts = world.get_resource_or_init::<Assets<Font>>();
        let [body, strong, display] = [
            BODY_FACE,
            include_bytes!("../../assets/fonts/strong.ttf"),
            include_bytes!("../../assets/fonts/display.ttf"),
        ]
        .map(|bytes| fonts.add(Font::from_bytes(bytes.into())));
        Self {
            body,
            strong,
            display,
        }
    }
}
