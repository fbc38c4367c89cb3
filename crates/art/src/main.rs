//! Draws the game's pictures and icons and synthesises its sounds.
//!
//! `cargo run -p mangala-art` rewrites them under `assets/`. Every random choice is seeded,
//! so a file changes only when the code that makes it does.

mod bitmap;
mod colour;
mod faces;
mod glyphs;
mod icon;
mod iznik;
mod noise;
mod outline;
mod seeds;
mod sounds;
mod waveform;

use std::{
    error::Error,
    fs,
    path::{Path, PathBuf},
    process::ExitCode,
};

use bitmap::Bitmap;
use waveform::Waveform;

/// A file's path under `assets/`, and what makes it.
type Recipe<T> = (&'static str, fn() -> T);

const PICTURES: [Recipe<Bitmap>; 14] = [
    ("art/seeds.png", seeds::sheet),
    ("art/iznik.png", iznik::tile),
    ("art/glyphs.png", glyphs::sheet),
    ("art/faces.png", faces::opponents),
    ("art/personas.png", faces::personas),
    ("icon/favicon-48.png", || icon::rounded(48)),
    ("icon/icon-192.png", || icon::rounded(192)),
    ("icon/icon-512.png", || icon::rounded(512)),
    ("icon/maskable-512.png", || icon::maskable(512)),
    ("icon/apple-touch-180.png", || icon::square(180)),
    ("icon/ios-1024.png", || icon::square(1024)),
    ("icon/android-foreground-432.png", icon::android_foreground),
    ("icon/android-background-432.png", icon::android_background),
    ("icon/android-monochrome-432.png", icon::android_monochrome),
];

const SOUNDS: [Recipe<Waveform>; 8] = [
    ("sounds/wood.wav", sounds::wood),
    ("sounds/stone.wav", sounds::stone),
    ("sounds/lift.wav", sounds::lift),
    ("sounds/capture.wav", sounds::capture),
    ("sounds/again.wav", sounds::again),
    ("sounds/refuse.wav", sounds::refuse),
    ("sounds/win.wav", sounds::win),
    ("sounds/lose.wav", sounds::lose),
];

fn main() -> ExitCode {
    if std::env::args_os().len() > 1 {
        eprintln!("mangala-art takes no arguments: it rewrites assets/{{art,icon,sounds}}");
        return ExitCode::FAILURE;
    }
    match write_all() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("mangala-art: {error}");
            ExitCode::FAILURE
        }
    }
}

fn write_all() -> Result<(), Box<dyn Error>> {
    for (name, draw) in PICTURES {
        write(name, &draw().to_png()?)?;
    }
    for (name, play) in SOUNDS {
        write(name, &play().to_wav()?)?;
    }
    Ok(())
}

fn write(name: &str, bytes: &[u8]) -> Result<(), String> {
    let path = asset(name);
    path.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::write(&path, bytes))
        .map_err(|error| format!("cannot write {}: {error}", path.display()))
}

fn asset(name: &str) -> PathBuf {
    let package = std::env::var_os("CARGO_MANIFEST_DIR").expect("this is run by cargo");
    Path::new(&package).join("../../assets").join(name)
}

#[cfg(test)]
mod tests;
