use std::net::{IpAddr, Ipv4Addr, SocketAddrV4};

use futures::{StreamExt, channel::mpsc::UnboundedReceiver, future::ready, stream::LocalBoxStream};
use js_sys::{Reflect, global};
use mangala_room::Code;
use ws_stream_wasm::{WsMessage, WsMeta};

use super::types::{ConnectError, Purpose};
use crate::Failure;

/// Runs a task on the page's event loop.
pub(crate) fn spawn<F: Future<Output = ()> + 'static>(
    task: impl FnOnce() -> F,
) -> Result<(), Failure> {
    wasm_bindgen_futures::spawn_local(task());
    Ok(())
}

/// Opens a WebSocket. Polling the incoming messages also sends the outgoing ones.
pub(crate) async fn connect(
    url: String,
    _limit: usize,
    outgoing: UnboundedReceiver<String>,
) -> Result<LocalBoxStream<'static, String>, ConnectError> {
    let (_, socket) = WsMeta::connect(url, None)
        .await
        .or(Err(ConnectError::NoAnswer))?;
    let (sender, receiver) = socket.split();
    let writing = outgoing.map(WsMessage::Text).map(Ok).forward(sender);
    let texts = receiver.filter_map(|message| match message {
        WsMessage::Text(text) => ready(Some(text)),
        WsMessage::Binary(_) => ready(None),
    });
    Ok(texts.take_until(writing).boxed_local())
}

pub(crate) fn is_online() -> bool {
    let navigator = Reflect::get(&global(), &"navigator".into());
    let online = navigator.and_then(|navigator| Reflect::get(&navigator, &"onLine".into()));
    online.ok().and_then(|online| online.as_bool()) != Some(false)
}

/// A page learns only whether it has any address.
pub(crate) fn addresses() -> Vec<IpAddr> {
    Vec::from_iter(is_online().then_some(Ipv4Addr::UNSPECIFIED.into()))
}

/// Whether the browser has WebRTC. Privacy settings can take it away.
pub(crate) fn can_call() -> bool {
    Reflect::get(&global(), &"RTCPeerConnection".into()).is_ok_and(|class| class.is_function())
}

/// A browser's socket reaches every address, loopback included.
pub(crate) fn reachable(friend: IpAddr) -> IpAddr {
    friend
}

/// Browsers speak to STUN and TURN servers over UDP, TCP and TLS.
pub(crate) fn can_use(_ice_url: &str) -> bool {
    true
}

/// A page cannot listen for connections, so it never hosts.
pub(crate) enum Hosting {}

impl Hosting {
    pub(crate) fn anywhere(_port: u16, _: Purpose) -> Result<Self, Failure> {
        Err(Failure::NoServer)
    }

    pub(crate) fn code(&self) -> Code {
        match *self {}
    }

    pub(crate) fn is_own(_ip: Ipv4Addr) -> bool {
        false
    }

    pub(crate) fn at(_address: SocketAddrV4, _: Purpose) -> Option<Self> {
        None
    }
}
