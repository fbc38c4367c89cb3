use std::time::Duration;

use mangala_room::{Key, MatchView, Room, RoomAction, RoomState};
use mangala_rules::{Pit, Side, Terms, Variant};

pub const CASUAL: Terms = Terms::casual(Variant::Mangala);

pub fn key(number: u64) -> Key {
    u128::from(number).to_be_bytes().into()
}

/// Two friends on a perfect network. `rooms[0]` is South in the first set.
pub struct Pair {
    pub rooms: [Room; 2],
    pub now: Duration,
    sessions: u64,
}

impl Pair {
    /// The host and the guest, before any message.
    pub fn apart(terms: Terms, secrets: [u64; 2]) -> Self {
        let [host, guest] = secrets.map(key);
        let states = [
            (RoomState::host(terms, host), 1),
            (RoomState::guest(guest), 2),
        ];
        Self {
            rooms: states.map(|(state, session)| Room::open(state, key(session)).unwrap()),
            now: Duration::ZERO,
            sessions: 2,
        }
    }

    pub fn new(terms: Terms) -> Self {
        let mut pair = Self::apart(terms, [1, 2]);
        pair.talk();
        if pair.match_view(0).side == Side::North {
            pair.rooms.reverse();
        }
        pair
    }

    pub fn match_view(&self, who: usize) -> MatchView {
        self.rooms[who].match_view(self.now).unwrap()
    }

    pub fn moves(&self, who: usize) -> String {
        mangala_rules::format_moves(self.match_view(who).set.game.moves())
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
    pub fn quietly(&mut self, who: usize, action: RoomAction) {
        self.rooms[who].act(action, self.now).unwrap();
    }

    pub fn act(&mut self, who: usize, action: RoomAction) {
        self.quietly(who, action);
        self.talk();
    }

    pub fn play(&mut self, moves: &str) {
        for pit in mangala_rules::parse_moves(moves).unwrap() {
            let who = usize::from(self.match_view(0).side != pit.side());
            self.act(who, RoomAction::Play(pit));
        }
    }

    pub fn wait(&mut self, seconds: u64) {
        for _ in 0..seconds {
            self.now += Duration::from_secs(1);
            self.talk();
        }
    }

    pub fn save(&self, who: usize) -> String {
        serde_json::to_string(self.rooms[who].state()).unwrap()
    }

    pub fn restart(&mut self, who: usize, save: &str) {
        self.sessions += 1;
        let state = serde_json::from_str(save).unwrap();
        self.rooms[who] = Room::open(state, key(self.sessions)).unwrap();
    }
}

pub fn play(letter: char) -> RoomAction {
    RoomAction::Play(Pit::from_letter(letter).unwrap())
}
