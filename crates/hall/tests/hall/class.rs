//! A teacher and the pupils, wired as the game wires them, on a network that the test controls.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
    time::Duration,
};

use mangala_hall::{
    HallIdentity, SecureChannel, Teacher, Transport, Visitor, VisitorStage, Visitors,
};
use mangala_room::HallSecret;
use mangala_rules::{Terms, Variant};
use mangala_tournament::{System, Tournament};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

pub const TICK: Duration = Duration::from_millis(500);

pub fn identity(number: u8) -> HallIdentity {
    HallIdentity(HallSecret([number; 32]))
}

pub fn teachers() -> HallIdentity {
    identity(255)
}

/// The teacher's end of a channel, and the clock.
pub struct Listener(Rc<RefCell<SecureChannel>>, Rc<Cell<Duration>>);

impl Transport for Listener {
    fn with_channel<T>(&mut self, act: impl FnOnce(&mut SecureChannel, Duration) -> T) -> T {
        act(&mut self.0.borrow_mut(), self.1.get())
    }
}

pub struct Pupil {
    pub key: String,
    pub visitor: Visitor,
    /// The pupil's end, and the teacher's. That is dead once only this holds it.
    pub channel: Option<(SecureChannel, Rc<RefCell<SecureChannel>>)>,
    pub wakes_at: Duration,
}

pub struct Class {
    pub random: Xoshiro256PlusPlus,
    pub loss: f64,
    clock: Rc<Cell<Duration>>,
    pub tournament: Tournament,
    pub teacher: Teacher,
    pub visitors: Visitors<Listener>,
    pub teacher_wakes_at: Duration,
    /// Whether the teacher has something to tell.
    pub has_update: bool,
    pub pupils: Vec<Pupil>,
}

impl Class {
    /// Pupil `n` is to have the name that begins with `n` and a space.
    pub fn new(devices: u8, names: usize, letters: usize, seed: u64) -> Self {
        let mut tournament = Tournament::new(Terms::casual(Variant::Mangala), System::Swiss);
        let names = (0..names).map(|number| format!("{number:<3} {}", "ğ".repeat(letters - 4)));
        tournament.add_all(names).unwrap();
        let pupil = |number| Pupil {
            key: identity(number).key(),
            visitor: Visitor::new(identity(number), None),
            channel: None,
            wakes_at: Duration::ZERO,
        };
        Self {
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
            loss: 0.0,
            clock: Rc::default(),
            tournament,
            teacher: Teacher::default(),
            visitors: Visitors::default(),
            teacher_wakes_at: Duration::ZERO,
            has_update: false,
            pupils: (0..devices).map(pupil).collect(),
        }
    }

    pub fn now(&self) -> Duration {
        self.clock.get()
    }

    pub fn wait(&mut self, seconds: u32) -> &mut Self {
        (0..2 * seconds).for_each(|_| self.tick());
        self
    }

    pub fn tick(&mut self) {
        self.clock.set(self.now() + TICK);
        let is_awake = self.now() >= self.teacher_wakes_at;
        for number in 0..self.pupils.len() {
            if self.now() >= self.pupils[number].wakes_at {
                self.run_pupil(number, is_awake);
            }
        }
        if is_awake {
            let teacher = &mut self.teacher;
            let tournament = &mut self.tournament;
            for event in self
                .visitors
                .poll(true, |device| teacher.knows(device, tournament))
            {
                teacher.handle(event, tournament);
                self.has_update = true;
            }
            if std::mem::take(&mut self.has_update) {
                self.visitors.send(teacher.updates(tournament));
            }
        }
    }

    fn run_pupil(&mut self, number: usize, is_teacher_awake: bool) {
        let now = self.clock.get();
        let pupil = &mut self.pupils[number];
        if pupil.channel.is_none() && is_teacher_awake && !pupil.visitor.is_over {
            let listener = SecureChannel::listen(&teachers(), self.random.random());
            let listener = Rc::new(RefCell::new(listener));
            self.visitors
                .add(Listener(listener.clone(), self.clock.clone()));
            pupil.channel = Some((pupil.visitor.connect(self.random.random()), listener));
        }
        let Some((channel, listener)) = &mut pupil.channel else {
            return;
        };
        pupil.visitor.exchange(channel);
        let is_there = is_teacher_awake && Rc::strong_count(listener) > 1;
        let mut listener = listener.borrow_mut();
        let mut pass = |from: &mut SecureChannel, to: &mut SecureChannel| {
            let Some(packet) = from.transmit(now).filter(|_| is_there) else {
                return false;
            };
            let copies = if self.random.random_bool(0.05) { 2 } else { 1 };
            for _ in (0..copies).filter(|_| !self.random.random_bool(self.loss)) {
                assert_eq!(to.receive(packet.as_bytes(), now), Ok(()));
            }
            true
        };
        while pass(channel, &mut listener) | pass(&mut listener, channel) {}
        drop(listener);
        pupil.visitor.exchange(channel);
        // A listener that nobody has answered at is given up, as a link gives it up.
        if channel.is_lost(now) || channel.ends().friend.is_none() && !is_there {
            pupil.channel = None;
        }
    }

    pub fn let_in(&mut self, pupils: impl IntoIterator<Item = usize>) -> &mut Self {
        for number in pupils {
            (self.teacher).let_in(&self.pupils[number].key, &mut self.tournament);
        }
        self.has_update = true;
        self
    }

    /// The pupil picks their own name, if it is on offer.
    pub fn pick(&mut self, number: usize) {
        let visitor = &mut self.pupils[number].visitor;
        if let VisitorStage::Choosing { names, .. } = &visitor.stage {
            let own = names
                .iter()
                .find(|(_, name)| name.starts_with(&format!("{number} ")));
            visitor.report.choice = own.map(|(choice, _)| *choice);
        }
    }

    /// Everybody is let in and picks their name.
    pub fn gather(&mut self) -> &mut Self {
        let all = 0..self.pupils.len();
        self.wait(2).let_in(all.clone()).wait(2);
        all.for_each(|number| self.pick(number));
        self.wait(2)
    }

    pub fn pair(&mut self) -> &mut Self {
        self.tournament.pair_next_round().unwrap();
        self.has_update = true;
        self.wait(2)
    }

    /// The teacher's app starts again, from what it has stored.
    pub fn restart_teacher(&mut self) {
        self.tournament = stored(&self.tournament);
        (self.teacher, self.visitors) = Default::default();
    }

    /// So does a pupil's, which stores nothing until a name is picked.
    pub fn restart_pupil(&mut self, number: usize) {
        let pupil = &mut self.pupils[number];
        let old = &pupil.visitor;
        let mut new = Visitor::new(identity(number as u8), old.owner.clone());
        new.stage = (old.entry()).map_or(VisitorStage::Outside, |entry| {
            VisitorStage::Entered(stored(entry).into())
        });
        new.report = stored(&old.report);
        new.is_over = old.is_over;
        pupil.visitor = new;
        pupil.channel = None;
    }
}

fn stored<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}
