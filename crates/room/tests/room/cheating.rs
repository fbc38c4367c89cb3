use mangala_room::{Event, MAX_MESSAGE, PacketError, Presence, RoomAction};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde_json::{Value, json};

use crate::pair::{CASUAL, Pair, play};

/// The next message of `from`, for tampering with.
fn next_message(pair: &mut Pair, from: usize) -> Value {
    pair.rooms[from].channel().send_now();
    serde_json::from_str(&pair.rooms[from].transmit(pair.now).unwrap()).unwrap()
}

fn entry(act: Value, seen: u32) -> Value {
    json!({ "act": act, "seen": seen, "seal": 0 })
}

fn sowing(letter: &str, seen: u32) -> Value {
    entry(json!({ "play": [letter, 0] }), seen)
}

/// After `A a B`, North tampers with a message, given the numbers of their list and South's.
/// South's game must not change, and must go on once North is honest again.
fn after_tampering(tamper: impl FnOnce(&mut Value, [usize; 2])) -> Result<(), PacketError> {
    let mut pair = Pair::new(CASUAL);
    pair.play("AaB");
    let before = (pair.match_view(0), pair.save(0));
    let mut message = next_message(&mut pair, 1);
    let lists = [1, 0].map(|who| pair.rooms[who].state().seat().index());
    tamper(&mut message, lists);
    let outcome = pair.rooms[0].receive(message.to_string().as_bytes(), pair.now);
    assert_eq!((pair.match_view(0), pair.save(0)), before);
    pair.play("bF");
    assert_eq!(pair.moves(1), "AaBbF");
    outcome
}

fn claiming(start: usize, entries: Vec<Value>) -> Result<(), PacketError> {
    after_tampering(|message, [own, _]| message["lists"][own]["deeds"] = json!([start, entries]))
}

#[test]
fn what_the_rules_forbid_is_refused() {
    let illegal = [
        vec![sowing("F", 2)],
        vec![sowing("z", 2)],
        vec![sowing("b", 2), sowing("f", 2)],
        vec![entry(json!("grant"), 2)],
        vec![entry(json!("ready"), 2)],
        vec![entry(json!("flag"), 2)],
    ];
    for entries in illegal {
        assert_eq!(
            claiming(1, entries.clone()),
            Err(PacketError::IllegalOperation),
            "{entries:?}"
        );
    }
}

#[test]
fn history_cannot_be_rewritten() {
    let rewritten = Err(PacketError::RewrittenHistory);
    assert_eq!(claiming(0, vec![sowing("f", 1)]), rewritten);
    assert_eq!(claiming(1, vec![sowing("b", 0)]), rewritten);
    let resigning_for_us = |message: &mut Value, [_, ours]: [usize; 2]| {
        message["lists"][ours]["deeds"] = json!([2, [entry(json!("resign"), 1)]]);
    };
    assert_eq!(after_tampering(resigning_for_us), rewritten);
    assert_eq!(claiming(7, vec![sowing("b", 2)]), Ok(()), "after a gap");
    assert_eq!(
        claiming(1, vec![sowing("b", 99)]),
        Ok(()),
        "from the future"
    );
}

#[test]
fn what_is_not_a_friends_message_is_refused() {
    let with = |field: &str, value: Value| after_tampering(|message, _| message[field] = value);
    assert_eq!(
        with("padding", " ".repeat(MAX_MESSAGE).into()),
        Err(PacketError::Oversized)
    );
    assert_eq!(with("lists", json!(null)), Err(PacketError::Malformed));
    assert_eq!(with("v", json!(2)), Err(PacketError::Version(2)));
    assert_eq!(
        with("from", "0".repeat(32).into()),
        Err(PacketError::Stranger)
    );
    assert_eq!(with("later", json!("addition")), Ok(()));
}

#[test]
fn free_text_is_never_heard() {
    let mut pair = Pair::new(CASUAL);
    let mut message = next_message(&mut pair, 1);
    message["said"] = json!([1, "what is your name?"]);
    pair.rooms[0]
        .receive(message.to_string().as_bytes(), pair.now)
        .unwrap();
    assert_eq!(pair.rooms[0].events(), [] as [Event; 0]);
}

#[test]
fn a_lot_is_hidden_until_the_other_is_committed_and_cannot_be_changed() {
    for (field, forged) in [
        ("lot", json!("1".repeat(32))),
        ("pledge", json!("1".repeat(32))),
        ("terms", json!(mangala_rules::Terms { sets: 5, ..CASUAL })),
    ] {
        let mut pair = Pair::apart(CASUAL, [1, 2]);
        assert_eq!(next_message(&mut pair, 1)["greeting"]["lot"], json!(null));
        pair.rooms[0].channel().send_now();
        pair.pass(0);
        pair.pass(1);
        pair.pass(0);
        let mut message = next_message(&mut pair, 1);
        message["greeting"][field] = forged;
        let outcome = pair.rooms[0].receive(message.to_string().as_bytes(), pair.now);
        assert_eq!(outcome, Err(PacketError::BrokenCommitment), "{field}");
        assert_eq!(pair.rooms[0].match_view(pair.now), None);
    }
}

#[test]
fn another_version_is_reported_before_the_game() {
    let mut pair = Pair::apart(CASUAL, [1, 2]);
    assert!(pair.rooms[0].receive(br#"{"v":7}"#, pair.now).is_err());
    assert_eq!(
        pair.rooms[0].presence(pair.now),
        Presence::Rejected(PacketError::Version(7))
    );
}

#[test]
fn no_mangled_message_panics_or_touches_a_move_already_made() {
    const NUMBERS: [&str; 5] = ["0", "1", "4294967295", "18446744073709551615", "-1"];
    let mut random = Xoshiro256PlusPlus::seed_from_u64(3);
    let mut pair = Pair::new(CASUAL);
    pair.play("AaB");
    pair.quietly(1, play('b'));
    pair.quietly(1, RoomAction::AskTakeBack);
    let sound = next_message(&mut pair, 1).to_string();
    for _ in 0..20_000 {
        let mut text = sound.clone();
        for _ in 0..random.random_range(1..4) {
            let at = random.random_range(0..text.len());
            let digits = text[at..].bytes().take_while(u8::is_ascii_digit).count();
            let letter = char::from(random.random_range(b' '..=b'~')).to_string();
            match digits {
                0 => text.replace_range(at..=at, &letter),
                _ => text.replace_range(at..at + digits, NUMBERS[random.random_range(0..5)]),
            }
        }
        let mut room = pair.rooms[0].clone();
        let taken = room.receive(text.as_bytes(), pair.now);
        assert!(
            taken.is_ok() || room.state() == pair.rooms[0].state(),
            "{text}"
        );
        let game = room.match_view(pair.now).unwrap().set.game;
        assert_eq!(game.at(3), pair.match_view(0).set.game, "{text}");
        room.transmit(pair.now);
    }
}

#[test]
fn a_game_that_the_guests_app_does_not_know_has_both_told_who_must_update() {
    use mangala_room::{HEARTBEAT, Presence, Room, RoomState};
    use mangala_rules::{Terms, Variant};

    let open = |state| Room::open(state, [9; 16].into()).unwrap();
    let mut host = open(RoomState::host(
        Terms::casual(Variant::Oware),
        [1; 16].into(),
    ));
    let mut exchange = |guest: &mut Room, game: &str, beats: std::ops::Range<u32>| {
        for now in beats.map(|beat| HEARTBEAT * beat) {
            let message = host.transmit(now).unwrap().replace("oware", game);
            guest.receive(message.as_bytes(), now).ok();
            host.receive(guest.transmit(now).unwrap().as_bytes(), now)
                .ok();
        }
        [&host, &*guest].map(|room| room.presence(HEARTBEAT * 8))
    };
    let state = RoomState::guest([2; 16].into());
    let told = [PacketError::FriendOutdated, PacketError::Outdated].map(Presence::Rejected);
    assert_eq!(exchange(&mut open(state.clone()), "bao", 0..3), told);
    let mut updated = Room::open(state, [8; 16].into()).unwrap();
    assert_eq!(exchange(&mut updated, "oware", 3..9), [Presence::Here; 2]);
}
