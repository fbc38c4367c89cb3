use std::{
    io,
    net::{IpAddr, SocketAddr},
    time::Duration,
};

use async_net::TcpStream;
use async_tungstenite::{
    smol::client_async_tls_with_config,
    tungstenite::{Error, Message, client::IntoClientRequest, protocol::WebSocketConfig},
};
use futures::{
    FutureExt, StreamExt,
    channel::mpsc::UnboundedReceiver,
    future::{ready, select_ok},
    stream::LocalBoxStream,
};
use futures_timer::Delay;

use super::{native_task::MatchboxTask, types::ConnectError, wifi};
use crate::Failure;

/// How long one of a server's addresses is tried alone, before the next is tried as well.
const HEAD_START: Duration = Duration::from_millis(250);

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
    limit: usize,
    mut outgoing: UnboundedReceiver<String>,
) -> Result<LocalBoxStream<'static, String>, ConnectError> {
    let request = url.into_client_request().or(Err(ConnectError::NoAnswer))?;
    let uri = request.uri();
    let is_secure = uri.scheme_str() == Some("wss");
    let host = uri.host().unwrap_or_default().trim_matches(['[', ']']);
    let port = uri.port_u16().unwrap_or(if is_secure { 443 } else { 80 });
    let stream = connect_tcp(host, port).await;
    let stream = stream.map_err(|error| connect_error(&Error::Io(error), false))?;
    let config = WebSocketConfig::default()
        .read_buffer_size(4096)
        .max_message_size(Some(limit))
        .max_frame_size(Some(limit));
    let connected = client_async_tls_with_config(request, stream, Some(config)).await;
    let (socket, _) = connected.map_err(|error| connect_error(&error, is_secure))?;
    let (mut sender, receiver) = socket.split();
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
    Ok(texts.take_until(writing.boxed_local()).boxed_local())
}

/// Connects by whichever of IPv6 and IPv4 works: many networks offer one and drop its packets.
async fn connect_tcp(host: &str, port: u16) -> io::Result<TcpStream> {
    let found = async_net::resolve((host, port)).await?;
    let leads_with_v6 = found.first().ok_or(io::ErrorKind::NotFound)?.is_ipv6();
    let is_first = |address: &SocketAddr| address.is_ipv6() == leads_with_v6;
    let (first, second): (Vec<_>, Vec<_>) = found.into_iter().partition(is_first);
    let attempts = [(first, Duration::ZERO), (second, HEAD_START)].map(|(addresses, wait)| {
        Box::pin(async move {
            if !wait.is_zero() {
                Delay::new(wait).await;
            }
            TcpStream::connect(&addresses[..]).await
        })
    });
    let (stream, _) = select_ok(attempts).await?;
    stream.set_nodelay(true)?;
    Ok(stream)
}

fn connect_error(error: &Error, in_tls: bool) -> ConnectError {
    log::debug!("no connection to the server: {error}");
    match error {
        Error::Tls(_) => ConnectError::Tls,
        // This is how rustls reports a certificate or a record that it refuses.
        Error::Io(error) if in_tls && error.kind() == io::ErrorKind::InvalidData => {
            ConnectError::Tls
        }
        _ => ConnectError::NoAnswer,
    }
}

/// The device's addresses that may lead somewhere.
fn outward_addresses() -> io::Result<Vec<IpAddr>> {
    let interfaces = if_addrs::get_if_addrs()?.into_iter();
    let outward =
        interfaces.filter(|interface| !interface.is_loopback() && !interface.is_link_local());
    Ok(outward.map(|interface| interface.ip()).collect())
}

/// Changes when the device moves to another network.
pub(crate) fn addresses() -> Vec<IpAddr> {
    outward_addresses().unwrap_or_default()
}

pub(crate) fn is_online() -> bool {
    outward_addresses().map_or(true, |addresses| !addresses.is_empty())
}

/// Whether WebRTC can start. It opens this socket first, which fails where there is no default
/// route, as on a hotspot with no mobile data; matchbox would then panic.
pub(crate) fn can_call() -> bool {
    MatchboxTask::can_start() && rtc_mdns::MulticastSocket::new().into_std().is_ok()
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
