//! The glyphs that have been drawn, of every face and size, on one sheet.

use std::ops::Range;

use bevy::{platform::collections::HashMap, prelude::*};
use swash::{
    FontRef,
    scale::{Render, ScaleContext, Source, image::Image},
    zeno::Format,
};

use crate::theme::GlyphRun;

/// Room for the words of a few screens on a dense phone.
const FIRST_SIDE: u32 = 1024;
/// Left empty around each glyph, which is sampled a little beyond its edge.
const GAP: u32 = 1;

/// Where a glyph is on the sheet, and where that part lies from the glyph's origin.
#[derive(Clone, Copy)]
pub struct Glyph {
    pub texels: Rect,
    pub offset: Vec2,
}

/// A face, the bits of a size, and a glyph's number.
type Key = (u64, u32, u16);

/// Filled from the left, a row at a time.
pub struct GlyphSheet {
    pub side: u32,
    /// How much of each pixel is covered.
    pub pixels: Vec<u8>,
    /// The lines of pixels that the graphics chip has yet to be given.
    pub changed: Range<u32>,
    /// Whether a glyph has been asked for that did not fit.
    pub is_full: bool,
    glyphs: HashMap<Key, Option<Glyph>>,
    next: UVec2,
    row_height: u32,
    scaling: ScaleContext,
}

impl Default for GlyphSheet {
    fn default() -> Self {
        Self::new(FIRST_SIDE)
    }
}

impl GlyphSheet {
    pub fn new(side: u32) -> Self {
        Self {
            side,
            pixels: vec![0; (side * side) as usize],
            changed: 0..side,
            is_full: false,
            glyphs: default(),
            next: UVec2::splat(GAP),
            row_height: 0,
            scaling: ScaleContext::new(),
        }
    }

    /// One of the glyphs of `run`, unless it has no ink or there is no room for it.
    pub fn glyph(&mut self, run: &GlyphRun, number: u16) -> Option<Glyph> {
        let key = (run.font.data.id(), run.size.to_bits(), number);
        if let Some(&known) = self.glyphs.get(&key) {
            return known;
        }
        let glyph = self
            .rasterise(run, number)
            .and_then(|image| self.add(&image));
        self.glyphs.insert(key, glyph);
        glyph
    }

    fn rasterise(&mut self, run: &GlyphRun, number: u16) -> Option<Image> {
        let face = FontRef::from_index(run.font.data.data(), run.font.index as usize)?;
        let id = [run.font.data.id(), run.font.index.into()];
        let mut scaler = self
            .scaling
            .builder_with_id(face, id)
            .size(run.size)
            .hint(true)
            .build();
        let image = Render::new(&[Source::Outline])
            .format(Format::Alpha)
            .render(&mut scaler, number);
        image.filter(|image| !image.data.is_empty())
    }

    fn add(&mut self, image: &Image) -> Option<Glyph> {
        let size = UVec2::new(image.placement.width, image.placement.height);
        let corner = self.take_room(size)?;
        for (y, line) in (corner.y..).zip(image.data.chunks(size.x as usize)) {
            let start = (y * self.side + corner.x) as usize;
            self.pixels[start..][..line.len()].copy_from_slice(line);
        }
        let bottom = corner.y + size.y;
        self.changed = match self.changed.is_empty() {
            true => corner.y..bottom,
            false => self.changed.start..self.changed.end.max(bottom),
        };
        Some(Glyph {
            texels: URect::from_corners(corner, corner + size).as_rect(),
            offset: IVec2::new(image.placement.left, -image.placement.top).as_vec2(),
        })
    }

    fn take_room(&mut self, size: UVec2) -> Option<UVec2> {
        let size = size + GAP;
        if self.next.x + size.x > self.side {
            self.next = UVec2::new(GAP, self.next.y + self.row_height);
            self.row_height = 0;
        }
        let corner = self.next;
        if (corner + size).max_element() > self.side {
            self.is_full = true;
            return None;
        }
        self.next.x += size.x;
        self.row_height = self.row_height.max(size.y);
        Some(corner)
    }
}
