//! Turns the embedded pictures into textures.

use bevy::{
    asset::RenderAssetUsages,
    image::{
        CompressedImageFormats, ImageAddressMode, ImageSampler, ImageSamplerDescriptor, ImageType,
    },
    prelude::*,
};

pub fn decode(png: &[u8]) -> Image {
    let sampler = ImageSampler::Descriptor(ImageSamplerDescriptor {
        address_mode_u: ImageAddressMode::Repeat,
        ..ImageSamplerDescriptor::linear()
    });
    let kind = ImageType::Extension("png");
    let formats = CompressedImageFormats::NONE;
    let mut image = Image::from_buffer(png, kind, formats, true, sampler, RenderAssetUsages::all())
        .expect("the embedded pictures are PNG files");
    add_mipmaps(&mut image);
    image
}

/// The pictures are drawn for the densest screens, and would sparkle on others without smaller
/// copies, which Bevy does not make for a PNG.
fn add_mipmaps(image: &mut Image) {
    const LEVELS: u32 = 4;
    let mut width = image.width() as usize;
    let mut start = 0;
    let Some(bytes) = &mut image.data else {
        return;
    };
    for _ in 1..LEVELS {
        let smaller = halve(&bytes[start..], width);
        width /= 2;
        start = bytes.len();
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
