use std::time::Duration;

use mangala_room::{
    Code, RoomState,
    introducer::{IntroducerClient, IntroducerEvent, RoomKeys},
};
use mangala_rules::{Terms, Variant};

/// What an introducer sends to a waiting host, one message a line. Without the room's code,
/// nothing brings a friend or a call, and nothing is answered.
pub fn introducer(input: &[u8]) {
    let record = RoomState::host(Terms::casual(Variant::Mangala), [1; 16].into());
    let party = RoomKeys::new(Code::on_introducer(1), &record.ends());
    let mut meeting = IntroducerClient::new(party, [2; 16].into());
    meeting.opened(Duration::ZERO);
    for line in String::from_utf8_lossy(input).lines() {
        for news in meeting.receive(line, Duration::ZERO) {
            let is_its_own = matches!(
                news,
                IntroducerEvent::Registered | IntroducerEvent::Taken | IntroducerEvent::Refused
            );
            assert!(is_its_own, "{news:?}");
        }
        assert_eq!(meeting.transmit(), None);
    }
}
