//! Sound outside a browser. Bevy's own player holds the device from start to end, and pours
//! silence into it between moves and in the background; this one lets it go.

use std::{
    error::Error,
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
use rodio::{
    Decoder, Source,
    cpal::{
        self, BufferSize, Stream, StreamConfig,
        traits::{DeviceTrait, HostTrait, StreamTrait},
    },
    mixer::{self, Mixer},
};

use super::device::Clip;

/// How long after the start of the last sound the device is let go.
const RELEASE_AFTER: Duration = Duration::from_secs(4);
/// About a twentieth of a second. A device's own choice can be long enough to hear as a delay.
const BUFFER_FRAMES: u32 = 2048;
/// Time enough for a pause to take hold, and for the device's last call for samples to return.
const PAUSE_DELAY: Duration = Duration::from_millis(100);

/// Plays `clip` over whatever is playing. Opening the device takes a while, so a thread does it.
pub fn play(clip: Clip) {
    static SPEAKER: LazyLock<Sender<Clip>> = LazyLock::new(|| {
        let (sender, clips) = mpsc::channel();
        thread::spawn(move || {
            for first in &clips {
                play_until_quiet(first, &clips);
            }
        });
        sender
    });
    // If a driver has brought the thread down, the game goes on in silence.
    SPEAKER.send(clip).ok();
}

fn play_until_quiet(first: Clip, later: &Receiver<Clip>) {
    let clips = iter::once(first).chain(iter::from_fn(|| later.recv_timeout(RELEASE_AFTER).ok()));
    let output = match Output::open() {
        Ok(output) => output,
        Err(cause) => {
            warn!("no sound: {cause}");
            return clips.for_each(drop);
        }
    };
    for clip in clips {
        let sound = Decoder::new_wav(Cursor::new(clip.wav)).expect("the sounds are WAV files");
        output
            .mixer
            .add(sound.speed(clip.speed).amplify(clip.volume));
    }
}

/// A running stream. rodio's own cannot be paused, and Android 8 and 9 crash when one is closed
/// while it runs.
struct Output {
    mixer: Mixer,
    stream: Stream,
}

impl Output {
    fn open() -> Result<Self, Box<dyn Error>> {
        let device = cpal::default_host()
            .default_output_device()
            .ok_or("there is no speaker")?;
        let usual = device.default_output_config()?.config();
        let low_latency = StreamConfig {
            buffer_size: BufferSize::Fixed(BUFFER_FRAMES),
            ..usual
        };
        Self::start(&device, &low_latency).or_else(|_| Self::start(&device, &usual))
    }

    fn start(device: &cpal::Device, config: &StreamConfig) -> Result<Self, Box<dyn Error>> {
        let channels = config.channels.try_into()?;
        let rate = config.sample_rate.try_into()?;
        let (mixer, mut mixed) = mixer::mixer(channels, rate);
        let stream = device.build_output_stream(
            config,
            move |samples: &mut [f32], _| samples.fill_with(|| mixed.next().unwrap_or_default()),
            |cause| warn!("sound: {cause}"),
            None,
        )?;
        stream.play()?;
        Ok(Self { mixer, stream })
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        // One that cannot be paused has lost its device, and has stopped already.
        if self.stream.pause().is_ok() {
            thread::sleep(PAUSE_DELAY);
        }
    }
}
