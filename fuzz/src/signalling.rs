use mangala_room::{
    Code,
    handshake::HandshakeStep,
    signalling::{ServerMessage, SignalData},
};
use mangala_signalling::{ServerConfig, simulation::Simulation};
use matchbox_protocol::PeerEvent;

/// Lines of a device's number, ` > ` and its message. Devices 1 to 4 ask for one room, and 5 to 9
/// for another. Nothing passes between the two, and the server ends up holding nothing.
pub fn signalling(input: &[u8]) {
    let code = |device: u8| Code::on_server((device / 5).into());
    let mut server = Simulation::new(ServerConfig {
        max_per_address: 64,
        max_rooms: 4,
        ..ServerConfig::default()
    });
    for line in String::from_utf8_lossy(input).lines() {
        let Some((Ok(sender @ 1..=9), text)) = line
            .split_once(" > ")
            .map(|(who, text)| (who.parse(), text))
        else {
            continue;
        };
        for (receiver, told) in server.send(sender, code(sender), text) {
            assert_eq!(code(receiver), code(sender), "{told}");
            take(&told);
        }
    }
    let census = server.end();
    assert_eq!((census.rooms, census.connections), (0, 0));
}

/// A device understands all that the server says of its own, and what a friend says reaches
/// WebRTC as one step and no more.
fn take(told: &str) {
    match serde_json::from_str(told) {
        Ok(PeerEvent::Signal {
            data: SignalData::Call(_, step),
            ..
        }) => {
            if let Some(signal) = step.to_signal() {
                let [again] = &HandshakeStep::from_signal(&signal)[..] else {
                    panic!("{signal:?}");
                };
                assert_eq!(std::mem::discriminant(again), std::mem::discriminant(&step));
            }
        }
        Ok(_) => {}
        Err(_) if told.starts_with(r#"{"Signal":"#) => {}
        Err(_) => drop(serde_json::from_str::<ServerMessage>(told).expect(told)),
    }
}
