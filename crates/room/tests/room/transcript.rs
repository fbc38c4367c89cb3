//! A match as the release played it, which either seat of any later one must be able to play.

use std::time::Duration;

use mangala_room::{Event, Phrase, Room, Seat};
use serde_json::Value;

use crate::{holds::holds, script};

/// A line every tenth of a second: a message, or something that a player does.
const TRANSCRIPT: &str = include_str!("../fixtures/wire/players.txt");

fn replay(seat: &str, room: &mut Room) {
    for (tenths, line) in (1..).zip(TRANSCRIPT.lines()) {
        let now = Duration::from_millis(100 * tenths);
        let (who, what) = line.split_once(' ').unwrap();
        match (who == seat, what.strip_prefix("sends ")) {
            (true, Some(message)) => {
                room.channel().send_now();
                let sent: Value = room.transmit(now).unwrap().parse().unwrap();
                assert!(holds(&sent, &message.parse().unwrap()), "{line}\n{sent}");
            }
            (true, None) => room
                .act(script::action(what).expect(line), now)
                .expect(line),
            (false, Some(message)) => room.receive(message.as_bytes(), now).expect(line),
            (false, None) => {}
        }
    }
}

#[test]
fn either_seat_plays_against_the_release() {
    let [mut host, mut guest] = script::rooms();
    replay("host", &mut host);
    replay("guest", &mut guest);
    let events = |room: &mut Room| {
        let events = room.events().into_iter();
        Vec::from_iter(events.filter(|event| !matches!(event, Event::TakenBack(..))))
    };
    assert_eq!(events(&mut host), [Event::Heard(Phrase::GoodLuck)]);
    assert_eq!(
        events(&mut guest),
        [Event::TakeBackDeclined, Event::EndingDeclined]
    );
    for room in [host, guest] {
        let view = room.match_view(Duration::from_secs(60)).unwrap();
        assert_eq!(view.set.game.to_string(), "over 21-27");
        assert!(view.set.game.is_agreed());
        assert_eq!((view.number, view.tally.wins, view.tally.losses), (2, 1, 1));
        assert_eq!(room.state().left(), Some(Seat::Guest));
    }
}
