//! Whole tournaments of 48 pupils under loss, sleep, restarts and leaving, from a seed.

use std::{collections::HashMap, env, time::Duration};

use mangala_hall::{MAX_VISITORS, Teacher, VisitorStage};
use mangala_rules::{Side, Verdict};
use mangala_tournament::{TableId, TableScore};
use rand::RngExt;

use crate::class::Class;

const ROUNDS: usize = 3;
const PATIENCE: Duration = Duration::from_secs(3600);

/// How a match goes at the two devices.
#[derive(Clone, Copy)]
enum Course {
    Played(TableScore),
    LeftBy(Side),
}

impl Course {
    const fn score(self) -> TableScore {
        match self {
            Self::Played(score) => score,
            Self::LeftBy(Side::South) => TableScore::Whole(Verdict::Loss),
            Self::LeftBy(Side::North) => TableScore::Whole(Verdict::Win),
        }
    }
}

#[derive(Debug, Default)]
struct Counts {
    restarts: u32,
    sleeps: u32,
    leavings: u32,
}

struct World {
    class: Class,
    courses: HashMap<TableId, Course>,
    counts: Counts,
}

impl World {
    fn chance(&mut self, probability: f64) -> bool {
        self.class.random.random_bool(probability)
    }

    fn later(&mut self) -> Duration {
        self.class.now() + Duration::from_secs(self.class.random.random_range(1..20))
    }

    fn upset_pupil(&mut self, number: usize) {
        if self.chance(0.001) {
            self.class.restart_pupil(number);
            self.counts.restarts += 1;
        } else if self.chance(0.001) {
            self.class.pupils[number].wakes_at = self.later();
            self.counts.sleeps += 1;
        }
    }

    fn play(&mut self, number: usize) {
        self.class.pick(number);
        let Some(fixture) = self.class.pupils[number].visitor.fixture().cloned() else {
            return;
        };
        let course = match self.class.random.random_range(0..10) {
            0 => Course::LeftBy(fixture.side),
            dice => Course::Played(TableScore::Sets([[2, 0], [1, 1], [0, 2]][dice % 3])),
        };
        let course = *self.courses.entry(fixture.table).or_insert(course);
        let has_ended = self.chance(0.4);
        let visitor = &mut self.class.pupils[number].visitor;
        visitor.sit_at(fixture.table);
        match course {
            Course::Played(score) if has_ended => {
                visitor.follow(fixture.table, None, None, Some(score))
            }
            // The other pupil never hears of it.
            Course::LeftBy(side) if has_ended && side == fixture.side => {
                visitor.concede(fixture.table);
                self.counts.leavings += 1;
            }
            _ => {}
        }
    }

    fn teach(&mut self) {
        if self.chance(0.003) {
            self.class.restart_teacher();
            self.counts.restarts += 1;
        } else if self.chance(0.003) {
            self.class.teacher_wakes_at = self.later();
        }
        let class = &mut self.class;
        let waiting = class.teacher.waiting(&class.tournament);
        let is_waiting = |number: &usize| {
            waiting
                .iter()
                .any(|peer| peer.key == class.pupils[*number].key)
        };
        let waiting = Vec::from_iter((0..MAX_VISITORS).filter(is_waiting));
        if !waiting.is_empty() {
            class.let_in(waiting);
        }
        let all_are_in = (class.tournament.players().iter()).all(|player| player.device.is_some());
        if all_are_in && class.tournament.pair_next_round().is_ok() {
            class.has_update = true;
        }
    }

    fn tick(&mut self) {
        assert!(self.class.now() < PATIENCE, "stuck");
        for number in 0..MAX_VISITORS {
            if self.class.now() >= self.class.pupils[number].wakes_at {
                self.upset_pupil(number);
                self.play(number);
            }
        }
        self.class.tick();
    }
}

fn simulate(seed: u64) -> Counts {
    let mut class = Class::new(MAX_VISITORS as u8, MAX_VISITORS, 12, seed);
    class.loss = class.random.random_range(0.0..0.3);
    class.tournament.plan_rounds(ROUNDS);
    let mut world = World {
        class,
        courses: HashMap::new(),
        counts: Counts::default(),
    };
    while !world.class.tournament.is_over() {
        world.teach();
        world.tick();
    }
    let final_messages = Teacher::final_messages(&world.class.tournament);
    world.class.visitors.close(final_messages);
    while !world.class.pupils.iter().all(|pupil| pupil.visitor.is_over) {
        world.tick();
    }

    let Class {
        tournament, pupils, ..
    } = &world.class;
    assert_eq!(tournament.rounds().len(), ROUNDS);
    for table in tournament.rounds().iter().flatten() {
        assert_eq!(table.score, Some(world.courses[&table.id].score()));
    }
    for (device, entry) in tournament.pupil_statuses() {
        let owner = tournament.owner_of(device);
        let mut players = tournament.players().iter();
        let number = players.position(|player| Some(player.id) == owner).unwrap();
        assert_eq!(pupils[number].key, device);
        assert_eq!(
            pupils[number].visitor.stage,
            VisitorStage::Entered(entry.into())
        );
    }
    world.counts
}

/// `MANGALA_SEEDS` says how many, for a longer run.
#[test]
fn every_result_comes_in_and_every_pupil_hears_the_end() {
    let seeds = env::var("MANGALA_SEEDS").map_or(10, |seeds| seeds.parse().unwrap());
    let mut total = Counts::default();
    for seed in 0..seeds {
        let counts = std::panic::catch_unwind(|| simulate(seed));
        let counts = counts.unwrap_or_else(|_| panic!("with seed {seed}"));
        total.restarts += counts.restarts;
        total.sleeps += counts.sleeps;
        total.leavings += counts.leavings;
    }
    println!("{total:?}");
    let least = total.restarts.min(total.sleeps).min(total.leavings);
    assert!(u64::from(least) > 3 * seeds, "the simulation has gone soft");
}
