//! The typefaces and pictures, embedded in the binary and ready from the first frame.

use bevy::prelude::*;
use mangala_engine::Level;
use mangala_rules::Variant;

use super::png;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Art>();
}

pub(super) static BODY_FACE: &[u8] = include_bytes!("../../assets/fonts/body.ttf");

/// No sheet is more than eight cells wide.
const COLUMNS: u8 = 8;
const GLYPH_CELL: f32 = 96.0;
const SEED_CELL: f32 = 128.0;
const FACE_CELL: f32 = 160.0;

/// Handles to the typefaces and pictures.
#[derive(Resource)]
pub struct Art {
    body: Handle<Font>,
    strong: Handle<Font>,
    display: Handle<Font>,
    icons: Handle<Image>,
    seeds: Handle<Image>,
    faces: Handle<Image>,
    /// A band of İznik tiles that repeats along its width.
    pub iznik: Handle<Image>,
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
            // Whole sizes only: each one that is used takes a icon atlas.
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

/// The icons, in the order of their sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Back,
    Forward,
    Close,
    Pause,
    Play,
    Undo,
    Replay,
    Hint,
    Rules,
    Settings,
    Computer,
    Person,
    People,
    Friend,
    Flag,
    Share,
    Copy,
    Paste,
    Backspace,
    Check,
    Chat,
    Trophy,
    Puzzle,
    Lesson,
    History,
    Graph,
    Download,
    Upload,
    Bin,
    Star,
    Flame,
    Plus,
    Minus,
    More,
    List,
    Lens,
    Pencil,
    Swap,
    Print,
    Eye,
    Hand,
    Agree,
    StarOutline,
    Clock,
}

/// Something that an image widget can show.
#[derive(Clone, Debug, PartialEq)]
pub enum Picture {
    /// An icon, in a colour.
    Icon(Icon, Color),
    /// One of a game's seeds. Any number names one of its looks.
    Seed(Variant, u8),
    /// The computer, as the opponent of this level.
    Face(Level),
    /// Any other image.
    Whole(Handle<Image>),
}

impl Picture {
    /// How much wider a seed's picture is than the seed: the rest is its shadow.
    pub const SEED_MARGIN: f32 = SEED_CELL / 92.0;
}

impl Art {
    pub fn image(&self, picture: &Picture) -> ImageNode {
        let cell = |sheet: &Handle<Image>, index: u8, size: f32| {
            let corner = Vec2::new((index % COLUMNS).into(), (index / COLUMNS).into()) * size;
            ImageNode::new(sheet.clone()).with_rect(Rect::from_corners(corner, corner + size))
        };
        let image = match *picture {
            Picture::Icon(icon, color) => {
                cell(&self.icons, icon as u8, GLYPH_CELL).with_color(color)
            }
            Picture::Seed(variant, look) => cell(
                &self.seeds,
                variant as u8 * COLUMNS + look % COLUMNS,
                SEED_CELL,
            ),
            Picture::Face(level) => cell(&self.faces, level.number() - 1, FACE_CELL),
            Picture::Whole(ref image) => ImageNode::new(image.clone()),
        };
        image.with_mode(NodeImageMode::Stretch)
    }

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

impl FromWorld for Art {
    fn from_world(world: &mut World) -> Self {
        let font = |bytes: &[u8]| world.add_asset(Font::from_bytes(bytes.into()));
        let [body, strong, display] = [
            BODY_FACE,
            include_bytes!("../../assets/fonts/strong.ttf"),
            include_bytes!("../../assets/fonts/display.ttf"),
        ]
        .map(font);
        let [icons, seeds, faces, iznik] = [
            include_bytes!("../../assets/art/glyphs.png").as_slice(),
            include_bytes!("../../assets/art/seeds.png"),
            include_bytes!("../../assets/art/faces.png"),
            include_bytes!("../../assets/art/iznik.png"),
        ]
        .map(|bytes| world.add_asset(png::decode(bytes)));
        Self {
            body,
            strong,
            display,
            icons,
            seeds,
            faces,
            iznik,
        }
    }
}
