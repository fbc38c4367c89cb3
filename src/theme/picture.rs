//! What can be shown besides boxes and text.

use std::sync::Arc;

use bevy::prelude::*;
use bytemuck::{Pod, Zeroable};
use mangala_engine::Level;

use super::stage::Layer;

/// Something that a widget can show.
#[derive(Component, Clone, Debug, PartialEq)]
pub enum Picture {
    /// An icon, in a colour.
    Icon(Icon, Color),
    /// A seed. Any number names one of its material's looks.
    Seed(Material, u8),
    /// The computer, as the opponent of this level.
    Face(Level),
    /// One of the faces that players choose from. Any number names one.
    Persona(u8),
    /// An İznik tile, which joins its like on either side.
    Tile,
    /// A board, with no seeds.
    Wood(Carving),
    /// Square pixels with sharp edges.
    Bitmap(Arc<Bitmap>),
}

impl Picture {
    /// How much wider a seed's picture is than the seed: the rest is its shadow.
    pub const SEED_MARGIN: f32 = 128.0 / 92.0;
}

/// What a seed is made of, in the order of their sheet's rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Material {
    /// A polished pebble.
    Stone,
    /// A bead.
    Glass,
    /// A nickernut.
    Nut,
}

/// A square picture that lies outside the layout, so that moving it costs next to nothing.
#[derive(Component)]
pub struct FreePicture {
    /// What it shows.
    pub picture: Picture,
    /// Its middle, in the units of the layout, from the window's corner.
    pub centre: Vec2,
    /// Its width and its height.
    pub side: f32,
    /// It lies over this layer's widgets.
    pub(crate) layer: Layer,
    /// It lies over the free pictures of that layer that have a lower one.
    pub(crate) height: u16,
}

impl FreePicture {
    /// One that has no size yet, and so is not seen.
    pub(crate) const fn new(picture: Picture, layer: Layer) -> Self {
        Self {
            picture,
            centre: Vec2::ZERO,
            side: 0.0,
            layer,
            height: 0,
        }
    }
}

/// A square of pixels.
#[derive(Debug, PartialEq, Eq)]
pub struct Bitmap {
    pub side: u32,
    /// Row by row, in sRGB.
    pub rgba: Vec<u8>,
}

/// The shape and the timber of a board. `wood.wgsl` says what each field holds.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct Carving {
    pub quad: [f32; 4],
    pub slab: [f32; 4],
    pub pit: [f32; 4],
    pub store: [f32; 4],
    pub plan: [f32; 4],
    pub dark: [f32; 4],
    pub light: [f32; 4],
}

/// The icons, in the order of their sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is named for what it shows")]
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
