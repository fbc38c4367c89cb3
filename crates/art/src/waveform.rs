//! Modal synthesis: a struck or plucked thing is a sum of dying sine waves.

use std::{f32::consts::TAU, io::Cursor};

use crate::colour::ramp;

/// Samples a second.
pub const RATE: u32 = 22_050;
/// Rounding to this many significant bits halves the download, and the noise it adds stays
/// about 40 dB under the sound as that dies away.
const SIGNIFICANT_BITS: i32 = 6;

/// One way in which a thing rings.
#[derive(Clone, Copy)]
pub struct Mode {
    /// Its frequency in hertz.
    pub pitch: f32,
    /// Its amplitude when struck.
    pub level: f32,
    /// The seconds in which it falls to about a third.
    pub decay: f32,
}

/// Mono samples from -1 to 1.
pub struct Waveform {
    samples: Vec<f32>,
}

impl Waveform {
    /// Silence to add strikes to.
    pub fn lasting(seconds: f32) -> Self {
        Self {
            samples: vec![0.0; (seconds * RATE as f32) as usize],
        }
    }

    /// Sets `modes` ringing at the time `at`. A longer `contact`, in seconds, is a softer blow.
    pub fn strike(
        &mut self,
        at: f32,
        force: f32,
        contact: f32,
        modes: impl IntoIterator<Item = Mode>,
    ) {
        let start = (at * RATE as f32) as usize;
        // A mode near half the sample rate or above it would fold back as a false note.
        for mode in modes
            .into_iter()
            .filter(|mode| mode.pitch < 0.45 * RATE as f32)
        {
            for (index, sample) in self.samples.iter_mut().skip(start).enumerate() {
                let time = index as f32 / RATE as f32;
                let envelope = ramp(0.0, contact, time) * (-time / mode.decay).exp();
                *sample += force * mode.level * envelope * (TAU * mode.pitch * time).sin();
            }
        }
    }

    /// Removes any offset, fades the end and brings the loudest sample to `peak`.
    pub fn normalised(mut self, peak: f32) -> Self {
        let length = self.samples.len() as f32;
        let mut offset = 0.0;
        for (index, sample) in self.samples.iter_mut().enumerate() {
            offset += (*sample - offset) * TAU * 60.0 / RATE as f32;
            *sample = (*sample - offset) * ramp(length - 1.0, length * 0.7, index as f32);
        }
        let levels = self.samples.iter().map(|sample| sample.abs());
        let loudest = levels.fold(0.0, f32::max);
        for sample in &mut self.samples {
            *sample *= peak / loudest;
        }
        self
    }

    /// The 16-bit WAV file.
    pub fn to_wav(&self) -> hound::Result<Vec<u8>> {
        let format = hound::WavSpec {
            channels: 1,
            sample_rate: RATE,
            bits_per_sample: 16,
            sample_format: hound::SampleFormat::Int,
        };
        let mut file = Cursor::new(Vec::new());
        let mut writer = hound::WavWriter::new(&mut file, format)?;
        for sample in &self.samples {
            let value = sample * f32::from(i16::MAX);
            let bits = value.abs().max(1.0).log2().ceil() as i32;
            let step = 2f32.powi((bits - SIGNIFICANT_BITS).max(4));
            writer.write_sample(((value / step).round() * step) as i16)?;
        }
        writer.finalize()?;
        Ok(file.into_inner())
    }
}
