use axum::extract::ws::Message;
use mangala_room::signalling::{Refusal, ServerMessage};
use matchbox_signaling::common_logic::SignalingChannel;
use serde::Serialize;

/// Queues messages for a connection. Nothing sent on it can fail: one that has ended is about to be unseated.
#[derive(Clone)]
pub(crate) struct Outbox(pub(crate) SignalingChannel);

impl Outbox {
    pub(crate) fn send_json(&self, message: &impl Serialize) {
        if let Ok(text) = serde_json::to_string(message) {
            self.send(Message::text(text));
        }
    }

    pub(crate) fn send(&self, message: Message) {
        self.0.send(Ok(message)).ok();
    }

    pub(crate) fn refuse(&self, refusal: Refusal) {
        self.send_json(&ServerMessage::Refused(refusal));
        self.hang_up();
    }

    pub(crate) fn hang_up(&self) {
        self.send(Message::Close(None));
    }
}
