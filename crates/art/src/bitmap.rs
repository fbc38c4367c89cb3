//! A picture painted point by point and saved as a PNG.

use glam::{Vec2, Vec3, Vec4, vec2};

use crate::colour::encode;

/// Rows of sRGB pixels with straight alpha.
pub struct Bitmap {
    width: u32,
    height: u32,
    pixels: Vec<[u8; 4]>,
}

impl Bitmap {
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

    /// Rounds every channel to a multiple of `step`, which shrinks the file of a flat drawing.
    pub fn quantised(mut self, step: u8) -> Self {
        for channel in self.pixels.as_flattened_mut() {
            *channel = round_from(0, *channel, step);
        }
        self
    }

    /// Moves every channel to a whole number of `step`s from what PNG's average filter predicts.
    /// This shrinks the file of a shaded picture, and leaves no bands across its gradients.
    pub fn dithered(mut self, step: u8) -> Self {
        let width = self.width as usize;
        for index in (width..self.pixels.len()).filter(|index| index % width > 0) {
            let (left, above) = (self.pixels[index - 1], self.pixels[index - width]);
            for (n, channel) in self.pixels[index].iter_mut().enumerate() {
                *channel = round_from(left[n].midpoint(above[n]), *channel, step);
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

    /// The PNG file, in the fewest channels that hold it. The App Store refuses an icon that has
    /// an alpha channel.
    pub fn to_png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let (kind, channels) = if self.pixels.iter().all(|pixel| pixel[3] == u8::MAX) {
            (png::ColorType::Rgb, 0..3)
        } else if self.pixels.iter().all(|pixel| pixel[..3] == [u8::MAX; 3]) {
            (png::ColorType::Indexed, 3..4)
        } else {
            (png::ColorType::Rgba, 0..4)
        };
        let kept = |pixel: &[u8; 4]| pixel[channels.clone()].to_vec();
        let data = Vec::from_iter(self.pixels.iter().flat_map(kept));

        let encode = |filter| {
            let mut file = Vec::new();
            let mut encoder = png::Encoder::new(&mut file, self.width, self.height);
            encoder.set_color(kind);
            if kind == png::ColorType::Indexed {
                // Every entry is white, and its number is its alpha.
                encoder.set_palette(vec![u8::MAX; 256 * 3]);
                encoder.set_trns(Vec::from_iter(0..=u8::MAX));
            }
            encoder.set_compression(png::Compression::High);
            encoder.set_filter(filter);
            let mut writer = encoder.write_header()?;
            writer.write_image_data(&data)?;
            writer.finish().map(|()| file)
        };
        let flat = encode(png::Filter::NoFilter)?;
        let shaded = encode(png::Filter::Avg)?;
        Ok(std::cmp::min_by_key(flat, shaded, Vec::len))
    }
}

/// The nearest value a whole number of `step`s from `origin`. Empty and full channels are kept
/// exactly, so that clear stays clear and opaque stays opaque.
fn round_from(origin: u8, channel: u8, step: u8) -> u8 {
    if channel == 0 || channel == u8::MAX {
        return channel;
    }
    let [origin, channel, step] = [origin, channel, step].map(f32::from);
    (origin + ((channel - origin) / step).round() * step) as u8
}
