use std::{
    net::IpAddr,
    sync::{Arc, Mutex, mpsc},
    task::{Context, Poll},
    time::Duration,
};

use futures::{
    FutureExt, StreamExt,
    channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded},
};
use futures_timer::Delay;
use mangala_room::{
    handshake::{CallId, HandshakeStep, WebRtcSignal},
    signalling::{IceConfig, is_ice_url},
};
use matchbox_socket::{
    Packet, PeerEvent, PeerId, PeerRequest, PeerSignal, PeerState, RtcIceServerConfig,
    SignalingError, Signaller, SignallerBuilder, WebRtcSocket, async_trait::async_trait,
};

use crate::platform::{self, MatchboxTask};

/// The most candidates taken from a friend for one call.
const MAX_CANDIDATES: usize = 32;

/// How long the caller keeps an answer back. Native WebRTC drops what comes before its own side
/// has chosen a path, and sends it again only after a second. That befalls about one call in ten
/// whose two sides start checking at the same instant.
const HOLD_ANSWER: Duration = Duration::from_millis(50);

/// One WebRTC connection to the friend: a matchbox socket of its own, which knows one peer.
///
/// Its signals go through us, so matchbox never sees the server, nor its comings and goings.
pub(crate) struct Call {
    pub(crate) id: CallId,
    pub(crate) started: Duration,
    /// When our description went out, if no candidate has followed it.
    pub(crate) addressless_since: Option<Duration>,
    // Dropped before the socket and the channels, whose loss would cut the task short.
    task: MatchboxTask,
    socket: WebRtcSocket,
    to_matchbox: UnboundedSender<PeerEvent>,
    from_matchbox: UnboundedReceiver<PeerSignal>,
    friend_at: Option<IpAddr>,
    /// How many more candidates are welcome. `None` until the friend's description has come.
    candidates_left: Option<usize>,
    held: Option<HeldAnswer>,
}

/// The answer and the candidates behind it, for [`HOLD_ANSWER`].
struct HeldAnswer {
    delay: Delay,
    signals: Vec<WebRtcSignal>,
}

/// What has happened on a call.
pub(crate) enum CallEvent {
    /// These must reach the friend.
    Steps(Vec<HandshakeStep>),
    Opened,
    Packet(Packet),
    Ended,
}

fn friend() -> PeerId {
    PeerId(Default::default())
}

impl Call {
    /// Calls the friend.
    pub(crate) fn offer(id: CallId, ice: &IceConfig, now: Duration) -> Self {
        let call = Self::new(id, ice, now);
        call.send_event(PeerEvent::NewPeer(friend()));
        call
    }

    /// Answers the friend, if `offer` is valid.
    pub(crate) fn answer(
        id: CallId,
        offer: &HandshakeStep,
        ice: &IceConfig,
        now: Duration,
    ) -> Option<Self> {
        let signal = offer.to_signal()?;
        let mut call = Self::new(id, ice, now);
        call.signal(signal);
        call.candidates_left = Some(MAX_CANDIDATES);
        Some(call)
    }

    fn new(id: CallId, ice: &IceConfig, now: Duration) -> Self {
        let (to_matchbox, events) = unbounded();
        let (signals, from_matchbox) = unbounded();
        let (creating, created) = mpsc::channel();
        let pipe = Mutex::new(Some(Pipe {
            events,
            signals,
            creating: Some(creating),
        }));
        let (socket, task) = WebRtcSocket::builder("")
            .ice_server(ice_server(ice))
            .signaller_builder(Arc::new(PipeEnd(pipe)))
            .signaling_keep_alive_interval(None)
            .add_reliable_channel()
            .build();
        Self {
            id,
            started: now,
            addressless_since: None,
            task: MatchboxTask::start(task, created),
            socket,
            to_matchbox,
            from_matchbox,
            friend_at: ice.friend_at.map(platform::reachable),
            candidates_left: None,
            held: None,
        }
    }

    /// Takes a step from the friend, if it is valid and in its place.
    pub(crate) fn take(&mut self, step: &HandshakeStep) {
        let Some(data) = step.to_signal() else {
            return;
        };
        match (step, self.candidates_left) {
            (HandshakeStep::Answer(_), None) => {
                self.held = Some(HeldAnswer {
                    delay: Delay::new(HOLD_ANSWER),
                    signals: Vec::new(),
                });
                self.signal(data);
                self.candidates_left = Some(MAX_CANDIDATES);
            }
            (HandshakeStep::Candidate(candidate), Some(left @ 1..)) => {
                self.signal(data);
                self.candidates_left = Some(left - 1);
                let resolved = self.friend_at.and_then(|ip| candidate.resolved_to(ip));
                let twin = resolved.map(HandshakeStep::Candidate);
                if let Some(data) = twin.and_then(|step| step.to_signal()) {
                    self.signal(data);
                }
            }
            _ => {}
        }
    }

    fn signal(&mut self, signal: WebRtcSignal) {
        if let Some(held) = &mut self.held {
            return held.signals.push(signal);
        }
        let data = match signal {
            WebRtcSignal::Offer(sdp) => PeerSignal::Offer(sdp),
            WebRtcSignal::Answer(sdp) => PeerSignal::Answer(sdp),
            WebRtcSignal::IceCandidate(json) => PeerSignal::IceCandidate(json),
        };
        let sender = friend();
        self.send_event(PeerEvent::Signal { sender, data });
    }

    fn send_event(&self, event: PeerEvent) {
        // Fails once the task has ended, which `poll` reports.
        self.to_matchbox.unbounded_send(event).ok();
    }

    pub(crate) fn send(&mut self, message: &str) {
        let packet = Packet::copy_from_slice(message.as_bytes());
        // Fails once the task has ended, which `poll` reports.
        self.socket.channel_mut(0).try_send(packet, friend()).ok();
    }

    /// The next thing that has happened, if anything has.
    pub(crate) fn poll(&mut self, cx: &mut Context, now: Duration) -> Option<CallEvent> {
        let is_due = |held: &mut HeldAnswer| held.delay.poll_unpin(cx).is_ready();
        if let Some(held) = self.held.take_if(is_due) {
            for signal in held.signals {
                self.signal(signal);
            }
        }
        let has_ended = self.task.has_ended(cx, now.saturating_sub(self.started));
        if let Poll::Ready(Some(signal)) = self.from_matchbox.poll_next_unpin(cx) {
            let steps = HandshakeStep::from_signal(&match signal {
                PeerSignal::Offer(sdp) => WebRtcSignal::Offer(sdp),
                PeerSignal::Answer(sdp) => WebRtcSignal::Answer(sdp),
                PeerSignal::IceCandidate(json) => WebRtcSignal::IceCandidate(json),
            });
            if let Some(last) = steps.last() {
                self.addressless_since =
                    (!matches!(last, HandshakeStep::Candidate(_))).then_some(now);
            }
            return Some(CallEvent::Steps(steps));
        }
        if let Poll::Ready(Some((_, packet))) = self.socket.channel_mut(0).poll_next_unpin(cx) {
            return Some(CallEvent::Packet(packet));
        }
        match self.socket.poll_next_unpin(cx) {
            Poll::Ready(Some((_, PeerState::Connected))) => Some(CallEvent::Opened),
            Poll::Ready(_) => Some(CallEvent::Ended),
            Poll::Pending => has_ended.then_some(CallEvent::Ended),
        }
    }
}

/// The servers that our own server named and no others: matchbox's default is Google's.
fn ice_server(ice: &IceConfig) -> RtcIceServerConfig {
    let is_valid = |text: &str| (1..=128).contains(&text.len()) && text.is_ascii();
    let login = ice.login.as_ref();
    let login = login.filter(|login| is_valid(&login.user) && is_valid(&login.password));
    let is_usable = |url: &&String| {
        is_ice_url(url) && platform::can_use(url) && (url.starts_with("stun:") || login.is_some())
    };
    RtcIceServerConfig {
        urls: ice.urls.iter().filter(is_usable).take(8).cloned().collect(),
        username: login.map(|login| login.user.clone()),
        credential: login.map(|login| login.password.clone()),
    }
}

#[derive(Debug)]
struct Pipe {
    events: UnboundedReceiver<PeerEvent>,
    signals: UnboundedSender<PeerSignal>,
    /// Held until the first signal, which shows that the connection has been made.
    creating: Option<mpsc::Sender<()>>,
}

#[derive(Debug)]
struct PipeEnd(Mutex<Option<Pipe>>);

#[cfg_attr(target_family = "wasm", async_trait(?Send))]
#[cfg_attr(not(target_family = "wasm"), async_trait)]
impl SignallerBuilder for PipeEnd {
    async fn new_signaller(
        &self,
        _: Option<u16>,
        _: String,
    ) -> Result<Box<dyn Signaller>, SignalingError> {
        let pipe = self.0.lock().ok().and_then(|mut pipe| pipe.take());
        let used = || SignalingError::UserImplementationError("a call signals once".into());
        Ok(Box::new(pipe.ok_or_else(used)?))
    }
}

#[cfg_attr(target_family = "wasm", async_trait(?Send))]
#[cfg_attr(not(target_family = "wasm"), async_trait)]
impl Signaller for Pipe {
    async fn send(&mut self, request: PeerRequest) -> Result<(), SignalingError> {
        if let PeerRequest::Signal { data, .. } = request {
            self.creating = None;
            self.signals.unbounded_send(data).ok();
        }
        Ok(())
    }

    async fn next_message(&mut self) -> Result<PeerEvent, SignalingError> {
        let event = self.events.next().await;
        event.ok_or(SignalingError::StreamExhausted)
    }
}

#[cfg(test)]
mod tests {
    use mangala_room::signalling::TurnLogin;

    use super::*;

    #[test]
    fn only_valid_servers_from_our_own_are_used() {
        assert!(ice_server(&IceConfig::default()).urls.is_empty());
        let urls = [
            "stun:a.test",
            "turn:a.test:3478",
            "stun:a.test:0",
            "http://a.test",
        ];
        let mut ice = IceConfig {
            urls: urls.map(String::from).into(),
            ..IceConfig::default()
        };
        assert_eq!(ice_server(&ice).urls, urls[..1], "TURN needs a login");
        ice.login = Some(TurnLogin {
            user: "user".into(),
            password: "password".into(),
        });
        assert_eq!(ice_server(&ice).urls, urls[..2]);
    }
}
