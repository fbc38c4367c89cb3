//! Sound outside a browser. Bevy's own player holds the device from start to end, and pours
//! silence into it between moves and in the background; this one lets it go.

use std::{
    io::Cursor,
    iter,
    sync::{
        LazyLock,
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::Duration,
};

use bevy::log::warn;
use rodio::{Decoder, DeviceSinkBuilder, Source};

use super::Clip;

/// How long after the start of the last sound the device is let go.
const REST_AFTER: Duration = Duration::from_secs(4);

/// Plays `clip` over whatever is playing. Opening the device takes a while, so a thread does it.
pub fn play(clip: Clip) {
    static SPEAKER: LazyLock<Sender<Clip>> = LazyLock::new(|| {
        let (sender, clips) = mpsc::channel();
        thread::spawn(move || (clips.iter()).for_each(|first| play_until_quiet(first, &clips)));
        sender
    });
    // If a driver has brought the thread down, the game goes on in silence.
    SPEAKER.send(clip).ok();
}

fn play_until_quiet(first: Clip, later: &Receiver<Clip>) {
    let clips = iter::once(first).chain(iter::from_fn(|| later.recv_timeout(REST_AFTER).ok()));
    let mut device = match DeviceSinkBuilder::open_default_sink() {
        Ok(device) => device,
        Err(cause) => {
            warn!("no sound: {cause}");
            return clips.for_each(drop);
        }
    };
    device.log_on_drop(false);
    for clip in clips {
        let sound = Decoder::new_wav(Cursor::new(clip.wav)).expect("the sounds are WAV files");
        (device.mixer()).add(sound.speed(clip.speed).amplify(clip.volume));
    }
}
