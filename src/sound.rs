//! What the player hears and feels.

use bevy::prelude::*;
use mangala_rules::Step;
use rand::{RngExt, SeedableRng, rngs::SmallRng};

use crate::{
    board::{Landed, StepShown},
    platform::{Clip, Device, Haptic, Signal, deferred},
    saving::Settings,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Speaker {
        random: SmallRng::seed_from_u64(0),
        is_silenced: false,
        last_click: f32::MIN,
    })
    .add_observer(play)
    .add_observer(sound_landing)
    .add_observer(sound_step)
    .add_systems(PreUpdate, silence_when_hidden);
}

/// Seeds that land closer together than this, in seconds, make one click.
const CLICK_GAP: f32 = 0.035;

/// Plays a sound, with its haptic tap if it has one.
#[derive(Event, Clone, Copy)]
pub enum Sound {
    OnWood,
    OnSeeds,
    Lift,
    Capture,
    Again,
    Refuse,
    Win,
    Lose,
}

impl Sound {
    /// Nothing, in the first moments of a first visit to the web app.
    fn clip(self) -> Option<Clip> {
        let name = match self {
            Self::OnWood => "wood",
            Self::OnSeeds => "stone",
            Self::Lift => "lift",
            Self::Capture => "capture",
            Self::Again => "again",
            Self::Refuse => "refuse",
            Self::Win => "win",
            Self::Lose => "lose",
        };
        let wav = deferred(&format!("sounds/{name}.wav"))?;
        Some(Clip {
            name,
            wav,
            speed: 1.0,
            volume: 1.0,
        })
    }

    const fn haptic(self) -> Option<Haptic> {
        match self {
            Self::OnWood | Self::OnSeeds => Some(Haptic::Tick),
            Self::Capture | Self::Refuse | Self::Win => Some(Haptic::Thump),
            Self::Lift | Self::Again | Self::Lose => None,
        }
    }
}

#[derive(Resource)]
struct Speaker {
    random: SmallRng,
    is_silenced: bool,
    last_click: f32,
}

fn play(
    sound: On<Sound>,
    settings: Res<Settings>,
    device: Res<Device>,
    mut speaker: ResMut<Speaker>,
) {
    if speaker.is_silenced {
        return;
    }
    if let Some(haptic) = sound.haptic().filter(|_| settings.haptics) {
        device.haptic(haptic);
    }
    if settings.sound
        && let Some(mut clip) = sound.clip()
    {
        if sound.haptic() == Some(Haptic::Tick) {
            clip.speed = speaker.random.random_range(0.88..1.14);
            clip.volume = speaker.random.random_range(0.6..1.0);
        }
        device.play(clip);
    }
}

fn sound_landing(
    landed: On<Landed>,
    time: Res<Time<Real>>,
    mut speaker: ResMut<Speaker>,
    mut commands: Commands,
) {
    if time.elapsed_secs() - speaker.last_click > CLICK_GAP {
        speaker.last_click = time.elapsed_secs();
        commands.trigger(match landed.on_seeds {
            true => Sound::OnSeeds,
            false => Sound::OnWood,
        });
    }
}

fn sound_step(shown: On<StepShown>, mut commands: Commands) {
    match shown.0 {
        Step::Lift { .. } => commands.trigger(Sound::Lift),
        Step::Capture { .. } => commands.trigger(Sound::Capture),
        Step::ExtraTurn(_) | Step::Claim(_) => commands.trigger(Sound::Again),
        Step::GrandSlam => commands.trigger(Sound::Refuse),
        Step::Drop(_) | Step::Collect { .. } | Step::Sweep { .. } | Step::End(_) => {}
    }
}

fn silence_when_hidden(mut signals: MessageReader<Signal>, mut speaker: ResMut<Speaker>) {
    for signal in signals.read() {
        match signal {
            Signal::Hidden => speaker.is_silenced = true,
            Signal::Shown => speaker.is_silenced = false,
            _ => {}
        }
    }
}
