//! The game running on a [`Device`], and a player's hands and eyes.

use std::{
    thread,
    time::{Duration, Instant},
};

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput, NativeKeyCode},
        touch::TouchPhase,
    },
    log::LogPlugin,
    prelude::*,
    time::TimeUpdateStrategy,
    window::{WindowEvent, WindowResized},
    winit::WinitPlugin,
};
use mangala::{
    BoardPit, Control, Icon, Inbox, Launch, Mirror, Picture, Placed, Platform, Seed, Signal,
};
use mangala_rules::{Game, Pit, Place, Position, Variant};

use super::{Device, Sent};

/// Long enough for the engine on a busy machine. It only stops a test that is stuck.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Phone {
    pub app: App,
    pub device: Device,
    inbox: Inbox,
    window: Entity,
}

/// Starting.
impl Phone {
    /// A new device, with the game started by this query.
    pub fn open(query: &str) -> Self {
        Self::start(Device::default(), query)
    }

    pub fn start(device: Device, query: &str) -> Self {
        let mut phone = Self::launch(device, query);
        phone.settle();
        phone
    }

    /// Starts the game, and does not wait for it to come to rest.
    pub fn launch(device: Device, query: &str) -> Self {
        let engine = mangala::engine_plugins(device.window())
            .disable::<WinitPlugin>()
            .disable::<LogPlugin>();
        let inbox = Inbox::default();
        let launch = Launch::from_link(&format!("?seed=1&{query}")).unwrap();
        let mut app = mangala::app(engine, device.clone(), inbox.clone(), launch);
        app.finish();
        app.cleanup();
        let window = app
            .world_mut()
            .query_filtered::<Entity, With<Window>>()
            .single(app.world())
            .unwrap();
        let mut phone = Self {
            app,
            device,
            inbox,
            window,
        };
        phone.frame_length(Duration::from_millis(250));
        phone.frames(2);
        phone
    }

    /// Ends the game with no warning, and starts it again.
    pub fn restart(self, query: &str) -> Self {
        let device = self.device.clone();
        drop(self);
        Self::start(device, query)
    }

    /// What is stored. Being hidden makes the game finish its writes first.
    pub fn library(&mut self) -> mangala_saves::Library {
        self.post(Signal::Hidden)
            .post(Signal::Shown)
            .device
            .library()
    }
}

/// Time.
impl Phone {
    pub fn frame_length(&mut self, length: Duration) -> &mut Self {
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(length));
        self
    }

    pub fn frames(&mut self, count: usize) -> &mut Self {
        (0..count).for_each(|_| self.app.update());
        self
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, done: impl Fn(&Mirror) -> bool) -> &mut Self {
        let start = Instant::now();
        for frame in 0.. {
            if done(&self.mirror()) {
                break;
            }
            assert!(
                start.elapsed() < PATIENCE,
                "never saw {what}: {}",
                self.describe()
            );
            // By then it is another thread that is being waited for.
            if frame > 40 {
                thread::sleep(Duration::from_millis(10));
            }
            self.app.update();
        }
        self
    }

    #[track_caller]
    pub fn settle(&mut self) -> &mut Self {
        self.until("the game at rest", |mirror| !mirror.busy)
            .frames(2);
        self.until("the game at rest", |mirror| !mirror.busy)
    }

    #[track_caller]
    pub fn until_enabled(&mut self, id: &str) -> &mut Self {
        self.until(id, |mirror| {
            mirror
                .controls
                .iter()
                .any(|control| control.id == id && !control.disabled)
        })
    }

    #[track_caller]
    pub fn until_it_says(&mut self, words: &str) -> &mut Self {
        self.until(words, |mirror| {
            mirror
                .controls
                .iter()
                .any(|control| control.label.contains(words))
        })
    }
}

/// Hands.
impl Phone {
    pub fn post(&mut self, signal: Signal) -> &mut Self {
        self.inbox.post(signal);
        self.frames(2)
    }

    pub fn touch(&mut self, finger: u64, phase: TouchPhase, position: Vec2) -> &mut Self {
        let touch = TouchInput {
            phase,
            position,
            window: self.window,
            force: None,
            id: finger,
        };
        self.app
            .world_mut()
            .write_message(WindowEvent::TouchInput(touch));
        self
    }

    /// A touch that begins and ends before the next frame.
    pub fn jab(&mut self, position: Vec2) -> &mut Self {
        self.touch(0, TouchPhase::Started, position)
            .touch(0, TouchPhase::Ended, position)
    }

    pub fn drag(&mut self, from: Vec2, by: Vec2) -> &mut Self {
        self.touch(0, TouchPhase::Started, from)
            .touch(0, TouchPhase::Moved, from + by);
        // Held still for a moment, so that nothing glides on.
        self.frames(12)
            .touch(0, TouchPhase::Ended, from + by)
            .frames(2)
    }

    /// Scrolls to a control if need be, and taps it.
    #[track_caller]
    pub fn tap(&mut self, id: &str) -> &mut Self {
        let hidden = |control: &Placed| control.visible.height() < control.rect.height().min(20.0);
        if hidden(&self.control(id)) {
            let middle = self.size() / 2.0;
            self.drag(
                middle,
                Vec2::Y * (middle.y - self.control(id).rect.center().y),
            );
        }
        self.jab(self.control(id).visible.center()).frames(2)
    }

    #[track_caller]
    pub fn taps(&mut self, ids: &str) -> &mut Self {
        for id in ids.split(' ') {
            self.tap(id).settle();
        }
        self
    }

    #[track_caller]
    pub fn sow(&mut self, pit: Pit) -> &mut Self {
        self.taps(&format!("pit-{pit}"))
    }

    /// Taps a control that opens the system's text field, and types `text` there.
    #[track_caller]
    pub fn type_into(&mut self, id: &str, text: &str) -> &mut Self {
        let asked = self.taps(id).device.take_sent().pop();
        assert!(matches!(asked, Some(Sent::Prompt(_))), "{asked:?}");
        self.post(Signal::Typed(text.into())).settle()
    }

    /// Taps a control, and gives the link or file that it hands to the device.
    #[track_caller]
    pub fn sent_by(&mut self, ids: &str) -> String {
        match self.taps(ids).device.take_sent().pop() {
            Some(Sent::Share(text) | Sent::File(text) | Sent::Page(text) | Sent::Copy(text)) => {
                text
            }
            other => panic!("{other:?} from {}", self.describe()),
        }
    }

    pub fn key(&mut self, key: Key) -> &mut Self {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.app.world_mut().write_message(KeyboardInput {
                key_code: KeyCode::Unidentified(NativeKeyCode::Unidentified),
                logical_key: key.clone(),
                state,
                text: None,
                repeat: false,
                window: self.window,
            });
        }
        self.frames(2)
    }

    pub fn resize(&mut self, size: Vec2) -> &mut Self {
        let world = self.app.world_mut();
        let window = self.window;
        world
            .get_mut::<Window>(window)
            .unwrap()
            .resolution
            .set(size.x, size.y);
        let resized = WindowResized {
            window,
            width: size.x,
            height: size.y,
        };
        world.write_message(WindowEvent::WindowResized(resized.clone()));
        world.write_message(resized);
        self.frames(1)
    }

    /// Follows the hints until the game is over, which beats the lower levels.
    pub fn win(&mut self) -> &mut Self {
        while self.screen() == "play" {
            let hint = self.tap("hint").until_it_says("Try pit").label("status");
            let number = hint.chars().find_map(|letter| letter.to_digit(10)).unwrap();
            let pit = self
                .playable()
                .into_iter()
                .find(|pit| u32::from(pit.number()) == number);
            self.sow(pit.unwrap());
        }
        self
    }

    /// Plays the first playable pit until the game is over.
    pub fn play_out(&mut self) -> &mut Self {
        while let Some(&pit) = self.playable().first() {
            self.sow(pit);
        }
        self
    }
}

/// Eyes.
impl Phone {
    pub fn mirror(&self) -> Mirror {
        Mirror::of(self.app.world())
    }

    pub fn size(&self) -> Vec2 {
        self.app.world().get::<Window>(self.window).unwrap().size()
    }

    pub fn describe(&self) -> String {
        let mirror = self.mirror();
        let controls: Vec<_> = mirror
            .controls
            .iter()
            .map(|control| format!("{}={:?}", control.id, control.label))
            .collect();
        format!(
            "{} {} {}",
            mirror.screen,
            mirror.position,
            controls.join(" ")
        )
    }

    pub fn find(&self, id: &str) -> Option<Placed> {
        self.mirror()
            .controls
            .into_iter()
            .find(|control| control.id == id)
    }

    #[track_caller]
    pub fn control(&self, id: &str) -> Placed {
        self.find(id)
            .unwrap_or_else(|| panic!("no {id} on {}", self.describe()))
    }

    #[track_caller]
    pub fn label(&self, id: &str) -> String {
        self.control(id).control.label
    }

    /// What the player across the board is called.
    pub fn friend(&self) -> String {
        let controls = self.mirror().controls;
        let name = controls
            .iter()
            .find_map(|control| control.label.split_once(", store: "));
        name.unwrap().0.into()
    }

    /// All that a screen reader has been given lately.
    pub fn spoken(&self) -> String {
        Vec::from_iter(self.mirror().speech.into_iter().map(|said| said.text)).join(" ")
    }

    pub fn screen(&self) -> &'static str {
        self.mirror().screen
    }

    pub fn position(&self) -> String {
        self.mirror().position
    }

    pub fn playable(&self) -> Vec<Pit> {
        let controls = self.mirror().controls;
        let enabled = controls
            .iter()
            .filter(|control| control.is_interactive() && !control.disabled);
        enabled
            .filter_map(|control| control.id.strip_prefix("pit-")?.parse().ok())
            .collect()
    }

    /// Where this icon is drawn.
    pub fn icons(&mut self, wanted: Icon) -> Vec<Rect> {
        let mut pictures = self
            .app
            .world_mut()
            .query::<(&Picture, &ComputedNode, &UiGlobalTransform)>();
        let shown = pictures
            .iter(self.app.world())
            .filter(|(picture, ..)| matches!(picture, Picture::Icon(icon, _) if *icon == wanted));
        Vec::from_iter(
            shown.map(|(_, node, at)| Rect::from_center_size(at.translation, node.size())),
        )
    }

    /// Whether a control is drawn upside down, for the player across the table.
    #[track_caller]
    pub fn is_turned(&mut self, id: &str) -> bool {
        let mut controls = self
            .app
            .world_mut()
            .query::<(&Control, &UiGlobalTransform)>();
        let found = controls
            .iter(self.app.world())
            .find(|(control, _)| control.id == id);
        found.expect(id).1.matrix2.x_axis.x < 0.0
    }

    /// The places of the board on show.
    pub fn places(&mut self) -> Vec<Place> {
        let mut pits = self.app.world_mut().query::<&BoardPit>();
        let pits = Vec::from_iter(pits.iter(self.app.world()).map(|pit| pit.0));
        let is_shown = |place: &Place| match place {
            Place::Pit(pit) => pits.contains(pit),
            Place::Store(_) => true,
        };
        Vec::from_iter(Variant::Togyzkumalak.shape().places().filter(is_shown))
    }

    /// How many seed entities lie in a place.
    pub fn seeds_in(&mut self, place: impl Into<Place>) -> u8 {
        let place = Some(place.into());
        let mut seeds = self.app.world_mut().query::<&Seed>();
        let seeds = seeds.iter(self.app.world());
        seeds.filter(|seed| seed.resting_place() == place).count() as u8
    }

    /// The same for each of [`Self::places`].
    pub fn seeds(&mut self) -> Vec<u8> {
        Vec::from_iter(self.places().into_iter().map(|place| self.seeds_in(place)))
    }

    /// Checks that the seed entities lie as the mirror says that the rules have them. Of a game
    /// that is over, it tells only the stores: the rows are empty, unless a majority left them.
    #[track_caller]
    pub fn check_seeds(&mut self) {
        let (position, seeds) = (self.position(), self.seeds());
        let Some(scores) = position.strip_prefix("over ") else {
            let position: Position = position.parse().unwrap();
            let places = position.shape().places();
            return assert_eq!(
                seeds,
                Vec::from_iter(places.map(|place| position.seeds(place)))
            );
        };
        let (rows, stores) = seeds.split_last_chunk::<2>().unwrap();
        assert_eq!(format!("{}-{}", stores[0], stores[1]), scores);
        let is_left = |variant: &Variant| {
            variant.shape().pits().count() == rows.len()
                && !variant.description().sweeps_at_majority
                && stores.iter().any(|&store| store >= variant.majority())
        };
        assert!(
            rows.iter().all(|&count| count == 0) || Variant::ALL.iter().any(is_left),
            "{seeds:?}"
        );
    }

    /// Checks that the board shows `game`, to the last seed.
    #[track_caller]
    pub fn check_shows(&mut self, game: &Game) {
        assert_eq!(self.position(), game.to_string());
        let position = game.position();
        let places = position.shape().places();
        assert_eq!(
            self.seeds(),
            Vec::from_iter(places.map(|place| position.seeds(place)))
        );
    }
}
