//! The pictures that are built in, many to a sheet.

use std::io::Cursor;

use bevy::prelude::*;
use png::{Decoder, DecodingError, Transformations};

/// No sheet is more than eight cells wide.
pub const COLUMNS: u8 = 8;
/// A sheet is drawn for the densest screens, and would sparkle on others without smaller copies.
pub const MIP_LEVELS: u32 = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Sheet {
    Icons,
    Seeds,
    Faces,
    Personas,
    Tile,
}

impl Sheet {
    /// The pixels of the picture with this number.
    pub fn cell(self, number: u8) -> Rect {
        let size = match self {
            Self::Icons => Vec2::splat(96.0),
            Self::Seeds => Vec2::splat(128.0),
            Self::Faces | Self::Personas => Vec2::splat(160.0),
            Self::Tile => Vec2::new(256.0, 128.0),
        };
        let corner = Vec2::new((number % COLUMNS).into(), (number / COLUMNS).into()) * size;
        Rect::from_corners(corner, corner + size)
    }

    /// Its size, and its pixels as RGBA.
    pub fn decode(self) -> (UVec2, Vec<u8>) {
        let png: &[u8] = match self {
            Self::Icons => include_bytes!("../../assets/art/glyphs.png"),
            Self::Seeds => include_bytes!("../../assets/art/seeds.png"),
            Self::Faces => include_bytes!("../../assets/art/faces.png"),
            Self::Personas => include_bytes!("../../assets/art/personas.png"),
            Self::Tile => include_bytes!("../../assets/art/iznik.png"),
        };
        decode(png).expect("the sheets are PNG files")
    }
}

fn decode(png: &[u8]) -> Result<(UVec2, Vec<u8>), DecodingError> {
    let mut decoder = Decoder::new(Cursor::new(png));
    decoder.set_transformations(Transformations::ALPHA);
    let mut reader = decoder.read_info()?;
    let size = UVec2::from(reader.info().size());
    let mut rgba = vec![0; 4 * size.element_product() as usize];
    reader.next_frame(&mut rgba)?;
    Ok((size, rgba))
}

/// The mean of each square of four pixels. This runs before a browser has optimised anything, so
/// it takes two pixels at a time.
pub fn halve(rgba: &[u8], width: usize) -> Vec<u8> {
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
    smaller.into_flattened()
}
