//! A teacher and the pupils, wired as the game wires them, on a network that the test controls.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
    time::Duration,
};

use mangala_hall::{Carrier, Identity, Line, Stage, Teacher, Visitor, Visitors};
use mangala_room::HallSecret;
use mangala_rules::{Terms, Variant};
use mangala_tournament::{System, Tournament};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

pub const TICK: Duration = Duration::from_millis(500);

pub fn identity(number: u8) -> Identity {
    Identity(HallSecret([number; 32]))
}

pub fn teachers() -> Identity {
    identity(255)
}

/// The teacher's end of a line, and the clock.
pub struct Door(Rc<RefCell<Line>>, Rc<Cell<Duration>>);

impl Carrier for Door {
    fn with_line<T>(&mut self, act: impl FnOnce(&mut Line, Duration) -> T) -> T {
        act(&mut self.0.borrow_mut(), self.1.get())
    }
}

pub struct Pupil {
    pub key: String,
    pub visitor: Visitor,
    /// The pupil's end, and the teacher's. That is dead once only this holds it.
    pub line: Option<(Line, Rc<RefCell<Line>>)>,
    pub wakes_at: Duration,
}

pub struct Class {
    pub random: Xoshiro256PlusPlus,
    pub loss: f64,
    clock: Rc<Cell<Duration>>,
    pub tournament: Tournament,
    pub teacher: Teacher,
    pub visitors: Visitors<Door>,
    pub teacher_wakes_at: Duration,
    /// Whether the teacher has something to tell.
    pub has_news: bool,
    pub pupils: Vec<Pupil>,
}

impl Class {
    /// Pupil `n` is to have the name that begins with `n` and a space.
    pub fn new(devices: u8, names: usize, letters: usize, seed: u64) -> Self {
        let mut tournament = Tournament::new(Terms::casual(Variant::Mangala), System::Swiss);
        let names = (0..names).map(|number| format!("{number:<3} {}", "ğ".repeat(letters - 4)));
        tournament.add_all(&Vec::from_iter(names)).unwrap();
        let pupil = |number| Pupil {
            key: identity(number).key(),
            visitor: Visitor::new(identity(number), None),
            line: None,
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
            has_news: false,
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
            let (teacher, tournament) = (&mut self.teacher, &mut self.tournament);
            for news in self
                .visitors
                .poll(true, |device| teacher.knows(device, tournament))
            {
                teacher.hear(news, tournament);
                self.has_news = true;
            }
            if std::mem::take(&mut self.has_news) {
                for (device, briefing) in teacher.brief(tournament) {
                    self.visitors.tell(&device, &briefing);
                }
            }
        }
    }

    fn run_pupil(&mut self, number: usize, is_teacher_awake: bool) {
        let (now, pupil) = (self.clock.get(), &mut self.pupils[number]);
        if pupil.line.is_none() && is_teacher_awake && !pupil.visitor.is_over {
            let door = Line::door(&teachers(), self.random.random());
            let door = Rc::new(RefCell::new(door));
            self.visitors.add(Door(door.clone(), self.clock.clone()));
            pupil.line = Some((pupil.visitor.call(self.random.random()), door));
        }
        let Some((line, door)) = &mut pupil.line else {
            return;
        };
        pupil.visitor.exchange(line);
        let is_there = is_teacher_awake && Rc::strong_count(door) > 1;
        let mut door = door.borrow_mut();
        let mut pass = |from: &mut Line, to: &mut Line| {
            let Some(packet) = from.transmit(now).filter(|_| is_there) else {
                return false;
            };
            let copies = if self.random.random_bool(0.05) { 2 } else { 1 };
            for _ in (0..copies).filter(|_| !self.random.random_bool(self.loss)) {
                assert_eq!(to.receive(packet.as_bytes(), now), Ok(()));
            }
            true
        };
        while pass(line, &mut door) | pass(&mut door, line) {}
        drop(door);
        pupil.visitor.exchange(line);
        // A door that nobody has answered at is given up, as a link gives it up.
        if line.is_lost(now) || line.ends().friend.is_none() && !is_there {
            pupil.line = None;
        }
    }

    pub fn let_in(&mut self, pupils: impl IntoIterator<Item = usize>) -> &mut Self {
        for number in pupils {
            (self.teacher).let_in(&self.pupils[number].key, &mut self.tournament);
        }
        self.has_news = true;
        self
    }

    /// The pupil picks their own name, if it is on offer.
    pub fn pick(&mut self, number: usize) {
        let visitor = &mut self.pupils[number].visitor;
        if let Stage::Choosing { names, .. } = &visitor.stage {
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
        self.has_news = true;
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
        new.stage =
            (old.entry()).map_or(Stage::Outside, |entry| Stage::Entered(stored(entry).into()));
        (new.report, new.is_over) = (stored(&old.report), old.is_over);
        (pupil.visitor, pupil.line) = (new, None);
    }
}

fn stored<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}
