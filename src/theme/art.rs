//! The typefaces and pictures, embedded in the binary and ready from the first frame.

use bevy::{
    asset::RenderAssetUsages,
    image::{
        CompressedImageFormats, ImageAddressMode, ImageSampler, ImageSamplerDescriptor, ImageType,
    },
    prelude::*,
};
use mangala_engine::Level;
use mangala_rules::Variant;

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
    glyphs: Handle<Image>,
    seeds: Handle<Image>,
    faces: Handle<Image>,
    /// A band of İznik tiles that repeats along its width.
    pub iznik: Handle<Image>,
}

/// A style of text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Type {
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

impl Type {
    /// The size of body text, in pixels, at the normal text size.
    pub(super) const REM: f32 = 16.0;
    /// The height of a line, as a multiple of its text's size.
    pub(super) const LEADING: f32 = 1.25;

    /// Its size in pixels, and whether that grows with the player's setting.
    const fn size(self) -> (f32, bool) {
        match self {
            Self::Display => (38.0, false),
            Self::Title | Self::Lead => (21.0, true),
            Self::Strong | Self::Body => (Self::REM, true),
            Self::Small => (13.5, true),
            Self::Label => (12.5, true),
            // Whole sizes only: each one that is used takes a glyph atlas.
            Self::Numeral(pixels) => (pixels.round(), false),
        }
    }

    /// The height of a line of it, at the player's text size.
    pub fn line_height(self, text_scale: f32) -> f32 {
        let (pixels, grows) = self.size();
        (pixels * Self::LEADING * if grows { text_scale } else { 1.0 }).ceil()
    }
}

/// The icons, in the order of their sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyph {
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
    Glyph(Glyph, Color),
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
    /// The image node that shows `picture`.
    pub fn image(&self, picture: &Picture) -> ImageNode {
        let cell = |sheet: &Handle<Image>, index: u8, size: f32| {
            let corner = Vec2::new((index % COLUMNS).into(), (index / COLUMNS).into()) * size;
            ImageNode::new(sheet.clone()).with_rect(Rect::from_corners(corner, corner + size))
        };
        let image = match *picture {
            Picture::Glyph(glyph, color) => {
                cell(&self.glyphs, glyph as u8, GLYPH_CELL).with_color(color)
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

    /// The face and size of a style of text.
    pub(super) fn font(&self, style: Type) -> TextFont {
        let face = match style {
            Type::Display | Type::Title => &self.display,
            Type::Strong | Type::Label | Type::Numeral(_) => &self.strong,
            Type::Lead | Type::Body | Type::Small => &self.body,
        };
        let font_size = match style.size() {
            (pixels, true) => FontSize::Rem(pixels / Type::REM),
            (pixels, false) => FontSize::Px(pixels),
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
        let [glyphs, seeds, faces, iznik] = [
            include_bytes!("../../assets/art/glyphs.png").as_slice(),
            include_bytes!("../../assets/art/seeds.png"),
            include_bytes!("../../assets/art/faces.png"),
            include_bytes!("../../assets/art/iznik.png"),
        ]
        .map(|bytes| world.add_asset(decode(bytes)));
        Self {
            body,
            strong,
            display,
            glyphs,
            seeds,
            faces,
            iznik,
        }
    }
}

fn decode(png: &[u8]) -> Image {
    let sampler = ImageSampler::Descriptor(ImageSamplerDescriptor {
        address_mode_u: ImageAddressMode::Repeat,
        ..ImageSamplerDescriptor::linear()
    });
    let (kind, formats) = (ImageType::Extension("png"), CompressedImageFormats::NONE);
    let mut image = Image::from_buffer(png, kind, formats, true, sampler, RenderAssetUsages::all())
        .expect("the embedded pictures are PNG files");
    add_mipmaps(&mut image);
    image
}

/// The pictures are drawn for the densest screens, and would sparkle on others without smaller
/// copies, which Bevy does not make for a PNG.
fn add_mipmaps(image: &mut Image) {
    const LEVELS: u32 = 4;
    let (mut width, mut start) = (image.width() as usize, 0);
    let Some(bytes) = &mut image.data else {
        return;
    };
    for _ in 1..LEVELS {
        let smaller = halve(&bytes[start..], width);
        (width, start) = (width / 2, bytes.len());
        bytes.extend(smaller.as_flattened());
    }
    image.texture_descriptor.mip_level_count = LEVELS;
}

/// The mean of each square of four pixels. This runs before a browser has optimised anything, so
/// it takes two pixels at a time.
fn halve(rgba: &[u8], width: usize) -> Vec<[u8; 4]> {
    // Byte by byte: the bits that both have, and half of those that only one has.
    let mean = |a: u64, b: u64| (a & b) + (((a ^ b) >> 1) & 0x7f7f_7f7f_7f7f_7f7f);
    let mut smaller = Vec::with_capacity(rgba.len() / 16);
    for two_rows in rgba.as_chunks().0.chunks_exact(width) {
        let (upper, lower) = two_rows.split_at(width / 2);
        for (&upper, &lower) in upper.iter().zip(lower) {
            let pair = mean(u64::from_le_bytes(upper), u64::from_le_bytes(lower));
            smaller.push((mean(pair, pair >> 32) as u32).to_le_bytes());
        }
    }
    smaller
}
