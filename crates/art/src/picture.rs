//! A picture painted point by point and saved as a PNG.

use glam::{Vec2, Vec3, Vec4, vec2};

use crate::colour::encode;

/// Rows of sRGB pixels with straight alpha.
pub struct Picture {
    width: u32,
    height: u32,
    pixels: Vec<[u8; 4]>,
}

impl Picture {
    /// Asks `paint` for the colour at the centre of each pixel.
    pub fn paint(width: u32, height: u32, paint: impl Fn(Vec2) -> Vec4) -> Self {
        let pixels = (0..width * height)
            .map(|index| {
                let colour = paint(vec2((index % width) as f32, (index / width) as f32) + 0.5);
                let straight = (colour.truncate() / colour.w.max(1e-6)).map(encode);
                let channels = straight.extend(colour.w).to_array();
                channels.map(|channel| (channel * 255.0).round() as u8)
            })
            .collect();
        Self {
            width,
            height,
            pixels,
        }
    }

    /// Paints a grid of square cells. `paint` gets a cell's number, counted in reading order,
    /// and a point measured from that cell's corner.
    pub fn grid(columns: u32, rows: u32, cell: u32, paint: impl Fn(usize, Vec2) -> Vec4) -> Self {
        Self::paint(columns * cell, rows * cell, |at| {
            let place = at.as_uvec2() / cell;
            paint((place.y * columns + place.x) as usize, at % cell as f32)
        })
    }

    /// Rounds every channel to a multiple of `step`, for a smaller file.
    pub fn coarsened(mut self, step: u8) -> Self {
        for channel in self.pixels.as_flattened_mut() {
            if *channel < u8::MAX {
                *channel =
                    ((f32::from(*channel) / f32::from(step)).round() * f32::from(step)) as u8;
            }
        }
        self
    }

    /// Gives invisible pixels the `colour` that borders them, or filtering would draw a fringe.
    pub fn bled(mut self, colour: Vec3) -> Self {
        let [red, green, blue] = colour.to_array().map(|c| (encode(c) * 255.0).round() as u8);
        for pixel in self.pixels.iter_mut().filter(|pixel| pixel[3] == 0) {
            *pixel = [red, green, blue, 0];
        }
        self
    }

    /// The PNG file. An opaque picture gets no alpha channel, as the App Store demands.
    pub fn to_png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let opaque = self.pixels.iter().all(|pixel| pixel[3] == u8::MAX);
        let kind = if opaque {
            png::ColorType::Rgb
        } else {
            png::ColorType::Rgba
        };
        let channels = self.pixels.iter().flat_map(|p| &p[..kind.samples()]);
        let data: Vec<u8> = channels.copied().collect();

        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width, self.height);
        encoder.set_color(kind);
        encoder.set_compression(png::Compression::High);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&data)?;
        writer.finish()?;
        Ok(file)
    }
}
