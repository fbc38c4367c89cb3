use std::time::Duration;

use mangala_room::{Action, Key, MatchView, Record, Room};
use mangala_rules::{Pit, Side, Terms, Variant};

pub const CASUAL: Terms = Terms::casual(Variant::Mangala);

pub fn key(number: u64) -> Key {
    u128::from(number).to_be_bytes().into()
}

/// Two friends on a perfect network. `rooms[0]` is South in the first set.
pub struct Pair {
    pub rooms: [Room; 2],
    pub now: Duration,
    visits: u64,
}

impl Pair {
    /// The host and the guest, before any message.
    pub fn apart(terms: Terms, secrets: [u64; 2]) -> Self {
        let [host, guest] = secrets.map(key);
        let records = [(Record::host(terms, host), 1), (Record::guest(guest), 2)];
        Self {
            rooms: records.map(|(record, visit)| Room::open(record, key(visit)).unwrap()),
            now: Duration::ZERO,
            visits: 2,
        }
    }

    pub fn new(terms: Terms) -> Self {
        let mut pair = Self::apart(terms, [1, 2]);
        pair.talk();
        if pair.sitting(0).side == Side::North {
            pair.rooms.reverse();
        }
        pair
    }

    pub fn sitting(&self, who: usize) -> MatchView {
        self.rooms[who].sitting(self.now).unwrap()
    }

    pub fn moves(&self, who: usize) -> String {
        mangala_rules::format_moves(self.sitting(who).set.game.moves())
    }

    /// Delivers one message, if `from` has one to send.
    pub fn pass(&mut self, from: usize) -> bool {
        let message = self.rooms[from].transmit(self.now);
        let deliver = |text: String| self.rooms[1 - from].receive(text.as_bytes(), self.now);
        message.map(deliver).transpose().unwrap().is_some()
    }

    pub fn talk(&mut self) {
        while self.pass(0) | self.pass(1) {}
    }

    /// Acts, and tells the friend nothing yet.
    pub fn quietly(&mut self, who: usize, action: Action) {
        self.rooms[who].act(action, self.now).unwrap();
    }

    pub fn act(&mut self, who: usize, action: Action) {
        self.quietly(who, action);
        self.talk();
    }

    pub fn play(&mut self, moves: &str) {
        for pit in mangala_rules::parse_moves(moves).unwrap() {
            let who = usize::from(self.sitting(0).side != pit.side());
            self.act(who, Action::Play(pit));
        }
    }

    pub fn wait(&mut self, seconds: u64) {
        for _ in 0..seconds {
            self.now += Duration::from_secs(1);
            self.talk();
        }
    }

    pub fn save(&self, who: usize) -> String {
        serde_json::to_string(self.rooms[who].record()).unwrap()
    }

    pub fn restart(&mut self, who: usize, save: &str) {
        self.visits += 1;
        let record = serde_json::from_str(save).unwrap();
        self.rooms[who] = Room::open(record, key(self.visits)).unwrap();
    }
}

pub fn play(letter: char) -> Action {
    Action::Play(Pit::from_letter(letter).unwrap())
}
