//! The committed files are the ones this code makes, and are fit for their use.
//!
//! Sines and exponentials differ in their last bits between platforms, which can tip a few
//! values over a rounding step. Dithering passes that on to their neighbours, so the
//! comparisons allow one step in one value of twenty.

use std::{fs, io::Cursor};

use crate::{PICTURES, SOUNDS, asset, waveform::RATE};

fn committed(name: &str) -> Vec<u8> {
    fs::read(asset(name)).unwrap()
}

fn pixels(file: Vec<u8>) -> (png::OutputInfo, Vec<u8>) {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut data = vec![0; reader.output_buffer_size().unwrap()];
    (reader.next_frame(&mut data).unwrap(), data)
}

fn samples(file: Vec<u8>) -> Vec<i16> {
    let reader = hound::WavReader::new(Cursor::new(file)).unwrap();
    assert_eq!(
        (reader.spec().channels, reader.spec().sample_rate),
        (1, RATE)
    );
    reader.into_samples().map(Result::unwrap).collect()
}

fn assert_reproduced<T: Copy + Into<i32>>(name: &str, made: &[T], kept: &[T], step: u32) {
    assert_eq!(made.len(), kept.len(), "{name} has changed size");
    let gaps = made.iter().zip(kept);
    let gaps = gaps.map(|(&a, &b)| a.into().abs_diff(b.into()));
    let gaps: Vec<u32> = gaps.filter(|&gap| gap > 0).collect();
    assert!(
        gaps.len() <= made.len() / 20 && gaps.iter().all(|&gap| gap <= step),
        "{name} is stale: run `cargo run -p mangala-art`"
    );
}

#[test]
fn the_game_s_pictures_and_the_favicon_are_reproduced() {
    let small = |name: &str| name.starts_with("art/") || name.contains("favicon");
    for (name, draw) in PICTURES.into_iter().filter(|(name, _)| small(name)) {
        let (_, made) = pixels(draw().to_png().unwrap());
        assert_reproduced(name, &made, &pixels(committed(name)).1, 17);
    }
}

#[test]
fn the_sounds_are_reproduced() {
    for (name, play) in SOUNDS {
        let made = samples(play().to_wav().unwrap());
        assert_reproduced(name, &made, &samples(committed(name)), 512);
    }
}

#[test]
fn sounds_neither_clip_nor_click() {
    for (name, _) in SOUNDS {
        let sound = samples(committed(name));
        let peak = sound.iter().map(|s| s.unsigned_abs()).max().unwrap();
        let mean = sound.iter().map(|&s| f64::from(s)).sum::<f64>() / sound.len() as f64;
        assert!((8_000..26_000).contains(&peak), "{name} peaks at {peak}");
        assert!(mean.abs() < 8.0, "{name} is offset by {mean}");
        assert_eq!((sound[0], sound[sound.len() - 1]), (0, 0), "{name}");
    }
}

#[test]
fn nothing_on_a_sheet_touches_the_edge_of_its_cell() {
    for (name, cell) in [
        ("art/seeds.png", 128),
        ("art/glyphs.png", 96),
        ("art/faces.png", 160),
        ("art/personas.png", 160),
    ] {
        let (info, data) = pixels(committed(name));
        for (index, pixel) in (0..).zip(data.chunks(4)) {
            let at = [index % info.width, index / info.width];
            let on_edge = at.iter().any(|n| (n + 1) % cell < 2);
            assert!(!on_edge || pixel[3] == 0, "{name} at {at:?}");
        }
    }
}

#[test]
fn the_app_store_icon_has_no_alpha_channel() {
    let (info, _) = pixels(committed("icon/ios-1024.png"));
    assert_eq!(info.color_type, png::ColorType::Rgb);
}
