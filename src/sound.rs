//! What the player hears and feels.

use bevy::{audio::Volume, prelude::*};
use mangala_rules::Step;
use rand::{RngExt, SeedableRng, rngs::SmallRng};

use crate::{
    board::{Landed, Shown},
    pace::Pace,
    platform::{Device, Haptic, Signal},
    saving::Preferences,
};

pub(super) fn plugin(app: &mut App) {
    let clips = Sound::ALL.map(|sound| {
        app.world_mut().add_asset(AudioSource {
            bytes: sound.wav().into(),
        })
    });
    app.insert_resource(Speaker {
        clips,
        variety: SmallRng::seed_from_u64(0),
        silenced: false,
        last_click: f32::MIN,
    })
    .add_observer(play)
    .add_observer(click)
    .add_observer(accompany)
    .add_systems(PreUpdate, silence_when_hidden);
}

/// Seeds that land closer together than this, in seconds, make one click.
const CLICK_GAP: f32 = 0.035;
/// With no audio device a sound never finishes, so none is kept longer than this many seconds.
const LONGEST: f32 = 3.0;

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
    const ALL: [Self; 8] = [
        Self::OnWood,
        Self::OnSeeds,
        Self::Lift,
        Self::Capture,
        Self::Again,
        Self::Refuse,
        Self::Win,
        Self::Lose,
    ];

    const fn wav(self) -> &'static [u8] {
        match self {
            Self::OnWood => include_bytes!("../assets/sounds/wood.wav"),
            Self::OnSeeds => include_bytes!("../assets/sounds/stone.wav"),
            Self::Lift => include_bytes!("../assets/sounds/lift.wav"),
            Self::Capture => include_bytes!("../assets/sounds/capture.wav"),
            Self::Again => include_bytes!("../assets/sounds/again.wav"),
            Self::Refuse => include_bytes!("../assets/sounds/refuse.wav"),
            Self::Win => include_bytes!("../assets/sounds/win.wav"),
            Self::Lose => include_bytes!("../assets/sounds/lose.wav"),
        }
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
    clips: [Handle<AudioSource>; 8],
    variety: SmallRng,
    silenced: bool,
    last_click: f32,
}

/// When a sound began, in real seconds.
#[derive(Component)]
struct Began(f32);

fn play(
    sound: On<Sound>,
    time: Res<Time<Real>>,
    (preferences, device): (Res<Preferences>, Res<Device>),
    mut speaker: ResMut<Speaker>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    if speaker.silenced {
        return;
    }
    if let Some(haptic) = sound.haptic().filter(|_| preferences.haptics) {
        device.haptic(haptic);
    }
    if preferences.sound {
        let mut settings = PlaybackSettings::DESPAWN;
        if sound.haptic() == Some(Haptic::Tick) {
            settings.speed = speaker.variety.random_range(0.88..1.14);
            settings.volume = Volume::Linear(speaker.variety.random_range(0.6..1.0));
        }
        let clip = AudioPlayer(speaker.clips[*sound as usize].clone());
        commands.spawn((clip, settings, Began(time.elapsed_secs())));
        pace.settle();
    }
}

fn click(
    landed: On<Landed>,
    time: Res<Time<Real>>,
    mut speaker: ResMut<Speaker>,
    mut commands: Commands,
) {
    if time.elapsed_secs() - speaker.last_click > CLICK_GAP {
        speaker.last_click = time.elapsed_secs();
        commands.trigger(if landed.on_seeds {
            Sound::OnSeeds
        } else {
            Sound::OnWood
        });
    }
}

fn accompany(shown: On<Shown>, mut commands: Commands) {
    match shown.0 {
        Step::Lift { .. } => commands.trigger(Sound::Lift),
        Step::Capture { .. } => commands.trigger(Sound::Capture),
        Step::ExtraTurn(_) => commands.trigger(Sound::Again),
        Step::GrandSlam => commands.trigger(Sound::Refuse),
        Step::Drop(_) | Step::Sweep { .. } | Step::End(_) => {}
    }
}

fn silence_when_hidden(
    mut signals: MessageReader<Signal>,
    time: Res<Time<Real>>,
    sounds: Query<(Entity, &Began)>,
    mut speaker: ResMut<Speaker>,
    mut commands: Commands,
) {
    for signal in signals
        .read()
        .filter(|it| matches!(it, Signal::Hidden | Signal::Shown))
    {
        speaker.silenced = *signal == Signal::Hidden;
    }
    for (sound, began) in &sounds {
        if speaker.silenced || time.elapsed_secs() - began.0 > LONGEST {
            commands.entity(sound).try_despawn();
        }
    }
}
