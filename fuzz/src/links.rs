use mangala_class::Answer;
use mangala_launch::Launch;
use mangala_room::{Address, Invitation, Relay};
use mangala_turns::TurnLink;

/// A link, a code or a chat message. A room or server that is found in one can be passed on.
pub fn links(input: &[u8]) {
    let text = String::from_utf8_lossy(input);
    if let Ok(address) = text.parse::<Address>() {
        assert_eq!(address.to_string().parse(), Ok(address));
    }
    if let Ok(relay) = text.parse::<Relay>() {
        assert_eq!(relay.to_string().parse(), Ok(relay));
    }
    if let Some(Ok(turn)) = TurnLink::find(&text) {
        assert_eq!(TurnLink::find(&turn.to_string()), Some(Ok(turn)));
    }
    for answer in Answer::all_in(&text).flatten() {
        assert_eq!(Answer::all_in(&answer.to_string()).next(), Some(Ok(answer)));
    }
    let launched = Launch::from_link(&text).ok().and_then(|launch| launch.room);
    for invitation in launched.into_iter().chain(Invitation::find(&text)) {
        let link = invitation.to_string();
        let again = Launch::from_link(&link).expect(&link).room.expect(&link);
        assert_eq!(again.code, invitation.code, "{link}");
        assert_eq!(again.room_server(), invitation.room_server(), "{link}");
    }
}
