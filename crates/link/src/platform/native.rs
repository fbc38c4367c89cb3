use std::{net::IpAddr, time::Duration};

use async_tungstenite::{
    smol::connect_async_with_config,
    tungstenite::{Message, protocol::WebSocketConfig},
};
use futures::{
    FutureExt, StreamExt, channel::mpsc::UnboundedReceiver, future::ready, stream::LocalBoxStream,
};
use mangala_room::lobby::MAX_MESSAGE;

use super::wifi;
use crate::Failure;

/// Runs a task on a thread of its own.
pub(crate) fn spawn<F: Future<Output = ()>>(
    task: impl FnOnce() -> F + Send + 'static,
) -> Result<(), Failure> {
    let thread = std::thread::Builder::new().name("room link".into());
    let spawned = thread.spawn(|| futures::executor::block_on(task()));
    spawned.map(drop).map_err(|_| Failure::NoNetwork)
}

/// Opens a WebSocket. Polling the incoming messages also sends the outgoing ones.
pub(crate) async fn connect(
    url: String,
    mut outgoing: UnboundedReceiver<String>,
) -> Option<LocalBoxStream<'static, String>> {
    let limit = Some(2 * MAX_MESSAGE);
    let config = WebSocketConfig::default().read_buffer_size(4096);
    let config = config.max_message_size(limit).max_frame_size(limit);
    let connected = connect_async_with_config(url, Some(config)).await;
    let log = |error: &_| log::debug!("no connection to the room server: {error}");
    let (mut sender, receiver) = connected.inspect_err(log).ok()?.0.split();
    let writing = async move {
        while let Some(text) = outgoing.next().await
            && sender.send(Message::text(text)).await.is_ok()
        {}
    };
    let messages = receiver.take_while(|message| ready(message.is_ok()));
    let texts = messages.filter_map(|message| match message {
        Ok(Message::Text(text)) => ready(Some(text.to_string())),
        _ => ready(None),
    });
    Some(texts.take_until(writing.boxed_local()).boxed_local())
}

pub(crate) fn is_online() -> bool {
    let is_outward = |face: &if_addrs::Interface| !face.is_loopback() && !face.is_link_local();
    if_addrs::get_if_addrs().map_or(true, |faces| faces.iter().any(is_outward))
}

/// Whether WebRTC can start. It opens this socket first, which fails where there is no default
/// route, as on a hotspot with no mobile data; matchbox would then panic.
pub(crate) fn can_call() -> bool {
    rtc_mdns::MulticastSocket::new().into_std().is_ok()
}

/// Native WebRTC has no socket on loopback, so a friend on this machine goes by its other address.
pub(crate) fn reachable(friend: IpAddr) -> IpAddr {
    let own = friend.is_loopback().then(wifi::own_address).flatten();
    own.map_or(friend, IpAddr::V4)
}

/// Native WebRTC speaks to STUN and TURN servers over UDP alone.
pub(crate) fn can_use(ice_url: &str) -> bool {
    !ice_url.starts_with("turns:") && !ice_url.ends_with("transport=tcp")
}

/// Nothing needs holding here: matchbox closes a native connection when it is dropped.
#[derive(Default)]
pub(crate) struct Tether(());

impl Tether {
    pub(crate) fn around<T>(&mut self, _age: Duration, poll: impl FnOnce() -> T) -> T {
        poll()
    }
}
