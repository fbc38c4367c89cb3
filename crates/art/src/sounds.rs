//! What the game sounds like. A phone's speaker gives little under 400 Hz, so no sound relies on it.

use std::f32::consts::PI;

use fastrand::Rng;

use crate::waveform::{Mode, Waveform};

/// Seconds of contact: stone against anything, and a knuckle or a plectrum.
const HARD: f32 = 0.0002;
const SOFT: f32 = 0.003;

const BOARD: [Mode; 8] = [
    mode(310.0, 0.4, 0.018),
    mode(565.0, 0.9, 0.016),
    mode(870.0, 1.0, 0.013),
    mode(1240.0, 0.75, 0.010),
    mode(1730.0, 0.55, 0.007),
    mode(2390.0, 0.4, 0.005),
    mode(3300.0, 0.28, 0.003),
    mode(4650.0, 0.18, 0.002),
];
const PEBBLE: [Mode; 5] = [
    mode(2150.0, 0.6, 0.004),
    mode(2980.0, 1.0, 0.006),
    mode(4170.0, 0.8, 0.005),
    mode(5630.0, 0.5, 0.003),
    mode(7400.0, 0.3, 0.002),
];
/// A small bell, its pitches as multiples of its note.
const BELL: [Mode; 4] = [
    mode(1.0, 1.0, 0.12),
    mode(2.0, 0.22, 0.08),
    mode(2.76, 0.2, 0.05),
    mode(5.4, 0.07, 0.02),
];

/// A stone lands in an empty pit and bounces twice.
pub fn wood() -> Waveform {
    let mut rng = Rng::with_seed(1);
    let mut sound = Waveform::lasting(0.15);
    for (at, force) in [(0.0, 1.0), (0.052, 0.22), (0.083, 0.07)] {
        clack(&mut sound, &mut rng, at, force, 0.22 * force);
    }
    sound.normalised(0.7)
}

/// A stone lands on others and settles.
pub fn stone() -> Waveform {
    let mut rng = Rng::with_seed(2);
    let mut sound = Waveform::lasting(0.13);
    for (at, force) in [(0.0, 1.0), (0.027, 0.36), (0.061, 0.16), (0.08, 0.06)] {
        clack(&mut sound, &mut rng, at, 0.26 * force, force);
    }
    sound.normalised(0.7)
}

/// Stones jostle as a hand closes round them.
pub fn lift() -> Waveform {
    handful(3, 0.25, 13, 0.14).normalised(0.36)
}

/// A handful is poured into the store.
pub fn capture() -> Waveform {
    handful(4, 0.46, 17, 0.65).normalised(0.72)
}

/// Two bells a fourth apart, rising.
pub fn again() -> Waveform {
    let mut sound = Waveform::lasting(0.45);
    sound.strike(0.0, 0.7, SOFT, tuned(BELL, 1174.7));
    sound.strike(0.085, 1.0, SOFT, tuned(BELL, 1568.0));
    sound.normalised(0.36)
}

/// A knuckle on the board.
pub fn refuse() -> Waveform {
    let mut sound = Waveform::lasting(0.12);
    sound.strike(0.0, 1.0, SOFT, tuned(BOARD, 0.76).take(4));
    sound.normalised(0.42)
}

/// A run up the chord of G, with the kanun's tremolo on the top note.
pub fn win() -> Waveform {
    kanun(&[
        (0.0, 392.0, 0.7),
        (0.09, 493.9, 0.7),
        (0.18, 587.3, 0.8),
        (0.27, 784.0, 0.9),
        (0.36, 784.0, 0.5),
        (0.45, 392.0, 0.6),
        (0.465, 587.3, 0.55),
        (0.48, 784.0, 0.9),
    ])
    .normalised(0.66)
}

/// Four notes down the Hicaz tetrachord to A.
pub fn lose() -> Waveform {
    kanun(&[
        (0.0, 587.3, 0.85),
        (0.16, 550.0, 0.7),
        (0.32, 469.3, 0.7),
        (0.53, 440.0, 0.9),
    ])
    .normalised(0.46)
}

const fn mode(pitch: f32, level: f32, decay: f32) -> Mode {
    Mode {
        pitch,
        level,
        decay,
    }
}

fn tuned<const N: usize>(modes: [Mode; N], by: f32) -> impl Iterator<Item = Mode> {
    let retune = move |old: Mode| mode(old.pitch * by, old.level, old.decay);
    modes.into_iter().map(retune)
}

/// One collision, which rings the board and a pebble by the forces given.
fn clack(sound: &mut Waveform, rng: &mut Rng, at: f32, board: f32, pebble: f32) {
    sound.strike(at, board, HARD, tuned(BOARD, 0.97 + 0.06 * rng.f32()));
    sound.strike(at, pebble, HARD, tuned(PEBBLE, 0.82 + 0.36 * rng.f32()));
    // Many brief modes make the noise of the blow itself, without which it is a beep.
    let grit = (0..24).map(|_| mode(900.0 + 7000.0 * rng.f32(), rng.f32() - 0.5, 0.0016));
    sound.strike(at, 0.4 * board.max(pebble), HARD, grit);
}

/// Collisions that swell and die away. `board` is how much of each reaches the wood.
fn handful(seed: u64, seconds: f32, collisions: u8, board: f32) -> Waveform {
    let mut rng = Rng::with_seed(seed);
    let mut sound = Waveform::lasting(seconds);
    for collision in 0..collisions {
        let progress = (f32::from(collision) + 0.8 * rng.f32()) / f32::from(collisions);
        let force = (PI * (0.2 + 0.76 * progress)).sin() * (0.4 + 0.6 * rng.f32());
        let at = 0.8 * seconds * progress.powf(1.25);
        let on_board = force * board * (1.0 - 0.7 * progress);
        clack(&mut sound, &mut rng, at, on_board, force);
    }
    sound
}

/// Plucks each note, given as its time, pitch and force.
fn kanun(notes: &[(f32, f32, f32)]) -> Waveform {
    let mut sound = Waveform::lasting(1.1);
    for &(at, pitch, force) in notes {
        // A note has three strings, never quite in tune, which the plectrum crosses in turn.
        for (delay, tuning, share) in [(0.0, 1.0, 1.0), (0.002, 1.002, 0.5), (0.004, 0.9985, 0.4)] {
            let partials = (1..=14u8).map(f32::from).map(|n| {
                let stiffness = 1.0 + 0.000_08 * n * n;
                let plucked_near_bridge = (PI * n * 0.13).sin() / n.powf(1.15);
                let decay = 0.3 / (0.75 + 0.25 * n);
                mode(n * pitch * tuning * stiffness, plucked_near_bridge, decay)
            });
            sound.strike(at + delay, force * share, 0.001, partials);
        }
        sound.strike(at, 0.06 * force, HARD, BOARD);
    }
    sound
}
