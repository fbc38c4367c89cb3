//! Whole games under loss, duplication, delay, partitions, restarts and garbage, from a seed.

use std::{collections::VecDeque, time::Duration};

use mangala_room::{Asker, MAX_MESSAGE, Phrase, Presence, Room, RoomAction, RoomState};
use mangala_rules::{Game, Terms, TimeControl, Variant};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

const TICK: Duration = Duration::from_millis(250);

/// A game that is not over after this much simulated time is stuck.
const PATIENCE: Duration = Duration::from_secs(4 * 60 * 60);

struct World {
    random: Xoshiro256PlusPlus,
    now: Duration,
    rooms: [Room; 2],
    /// Each device's latest saves, the oldest first. A restart takes any of them.
    saves: [VecDeque<RoomState>; 2],
    /// When it arrives, for whom, and what.
    in_flight: Vec<(Duration, usize, String)>,
    loss: f64,
    most_delay: Duration,
    cut_until: Duration,
    restarts: u32,
}

impl World {
    fn new(seed: u64) -> Self {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let terms = Terms {
            seeds_per_pit: random.random_range(3..=6),
            sets: [1, 3, 5][random.random_range(0..3)],
            time: random.random_bool(0.3).then(|| TimeControl {
                seconds: random.random_range(5..120),
                increment: random.random_range(0..3),
            }),
            ..Terms::casual(Variant::ALL[random.random_range(0..3)])
        };
        let mut key = || random.random::<[u8; 16]>().into();
        let states = [RoomState::host(terms, key()), RoomState::guest(key())];
        Self {
            rooms: states
                .clone()
                .map(|state| Room::open(state, key()).unwrap()),
            saves: states.map(|state| [state].into()),
            now: Duration::ZERO,
            in_flight: Vec::new(),
            loss: random.random_range(0.0..0.4),
            most_delay: Duration::from_millis([1, 400, 2000][random.random_range(0..3)]),
            cut_until: Duration::ZERO,
            restarts: 0,
            random,
        }
    }

    fn chance(&mut self, probability: f64) -> bool {
        self.random.random_bool(probability)
    }

    fn send(&mut self, from: usize) {
        let Some(message) = self.rooms[from].transmit(self.now) else {
            return;
        };
        assert!(message.len() <= MAX_MESSAGE);
        if self.chance(0.03) {
            self.garble(1 - from, &message);
        }
        for _ in 0..1 + usize::from(self.chance(0.1)) {
            let straggles = if self.chance(0.01) { 20 } else { 1 };
            let delay = self.most_delay.mul_f64(self.random.random()) * straggles;
            if !self.chance(self.loss) && self.now >= self.cut_until {
                self.in_flight
                    .push((self.now + delay, 1 - from, message.clone()));
            }
        }
    }

    fn garble(&mut self, to: usize, message: &str) {
        let garbage = match self.random.random_range(0..4) {
            0 => self.random.random::<[u8; 32]>().into(),
            1 => message.as_bytes()[..self.random.random_range(0..message.len())].into(),
            2 => message.repeat(50).into_bytes(),
            _ => message.replace("visit", "ziyaret").into_bytes(),
        };
        assert!(self.rooms[to].receive(&garbage, self.now).is_err());
    }

    fn deliver(&mut self) {
        let due = self.in_flight.extract_if(.., |(at, ..)| *at <= self.now);
        for (_, to, message) in due {
            let taken = self.rooms[to].receive(message.as_bytes(), self.now);
            assert_eq!(taken, Ok(()), "an honest friend is never refused");
        }
    }

    fn play(&mut self, who: usize, wants_rematch: bool) {
        let Some(view) = self.rooms[who].match_view(self.now) else {
            return;
        };
        let answers = view.ending == Some(Asker::Friend) && self.chance(0.3);
        if answers || self.chance(0.005) {
            let action = match answers && self.chance(0.7) {
                true => RoomAction::DeclineEnding,
                false => RoomAction::AgreeToEnd,
            };
            return self.try_act(who, action);
        }
        let pit = view.set.game.legal_moves().choose(&mut self.random);
        let action = match (self.random.random_range(0..2000), pit) {
            (0, _) => RoomAction::Resign,
            (1..30, _) => RoomAction::AskTakeBack,
            (30..300, _) => RoomAction::AnswerTakeBack(self.chance(0.5)),
            (300..320, _) => RoomAction::Say(Phrase::Oops),
            (320..500, _) if wants_rematch && view.serial == 0 => RoomAction::Rematch,
            (_, Some(pit)) => RoomAction::Play(pit),
            _ => return,
        };
        self.try_act(who, action);
    }

    /// An action that is refused changes nothing.
    fn try_act(&mut self, who: usize, action: RoomAction) {
        let room = &mut self.rooms[who];
        let before = room.ends();
        assert!(room.act(action, self.now).is_ok() || room.ends() == before);
    }

    fn save_or_restart(&mut self, who: usize) {
        let saves = &mut self.saves[who];
        let state = self.rooms[who].state();
        if saves.back() != Some(state) {
            saves.push_back(state.clone());
            saves.drain(..saves.len().saturating_sub(3));
        }
        if self.chance(0.002) {
            let saves = &mut self.saves[who];
            saves.truncate(self.random.random_range(1..=saves.len()));
            let session = self.random.random::<[u8; 16]>().into();
            self.rooms[who] = Room::open(saves.back().unwrap().clone(), session).unwrap();
            self.restarts += 1;
        }
    }

    /// Whether both have finished. Two who hold the same logs must see the same game.
    fn is_finished(&self, sets: u32) -> bool {
        let is_here = |room: &Room| room.presence(self.now) == Presence::Here;
        let [host, guest] = &self.rooms;
        if !self.rooms.iter().all(is_here) || host.ends().lengths != guest.ends().lengths {
            return false;
        }
        let [ours, theirs] = [host, guest].map(|room| room.match_view(self.now).unwrap());
        if ours.set.turn().is_some() || ours.serial + 1 < sets {
            return false;
        }
        let lists = |room: &Room| serde_json::to_value(room.state()).unwrap()["lists"].take();
        if lists(host) != lists(guest) {
            return false;
        }
        assert_eq!((&ours.set, ours.side), (&theirs.set, !theirs.side));
        assert_eq!(
            (ours.number, ours.tally.wins),
            (theirs.number, theirs.tally.losses)
        );
        true
    }
}

/// Plays a room to its end, and gives its number of restarts and its last game.
fn simulate(seed: u64) -> (u32, Game) {
    let mut world = World::new(seed);
    let sets = 1 + u32::from(world.chance(0.1));
    while !world.is_finished(sets) {
        assert!(world.now < PATIENCE, "stuck, or diverged for good");
        world.now += TICK;
        if world.chance(0.001) {
            world.cut_until = world.now + Duration::from_secs(world.random.random_range(1..40));
        }
        for who in 0..2 {
            world.deliver();
            world.play(who, sets > 1);
            world.send(who);
            world.save_or_restart(who);
        }
    }
    let game = world.rooms[0].match_view(world.now).unwrap().set.game;
    (world.restarts, game)
}

#[test]
fn ten_thousand_games_neither_diverge_nor_stick() {
    let mut restarts = 0;
    let mut moves = 0;
    let mut agreed = 0;
    for seed in 0..10_000 {
        let outcome = std::panic::catch_unwind(|| simulate(seed));
        let outcome = outcome.unwrap_or_else(|_| panic!("with seed {seed}"));
        restarts += outcome.0;
        moves += outcome.1.moves().len();
        agreed += u32::from(outcome.1.is_agreed());
    }
    println!("{moves} moves, {restarts} restarts, {agreed} agreed endings");
    assert!(
        restarts > 5000 && moves > 300_000 && agreed > 100,
        "the simulation has gone soft"
    );
}
