//! Turns a request into a WebSocket for the [`TwoSeats`] topology.
//!
//! matchbox_signaling's own route is not used: it takes messages of 64 MiB, queues without bound,
//! and gives each connection a 128 KiB buffer, none of which can be set.

use std::{
    net::{IpAddr, SocketAddr},
    pin::pin,
    time::Duration,
};

use axum::{
    extract::{
        ConnectInfo, Path, RawQuery, State, WebSocketUpgrade,
        ws::{Message, WebSocket},
    },
    http::{HeaderMap, StatusCode},
    response::{IntoResponse, Response},
};
use futures::{SinkExt, StreamExt, stream::SplitSink};
use mangala_room::{Code, signalling::MAX_MESSAGE};
use matchbox_signaling::{NoCallbacks, SignalingTopology, WsStateMeta};
use tokio::{
    sync::mpsc::{UnboundedReceiver, unbounded_channel},
    time::timeout,
};

use crate::{connection::ConnectRequest, registry::SharedRegistry, topology::TwoSeats};

/// A device is dropped when this many messages wait for it, or one takes this long to go out.
const MAX_QUEUE: usize = 128;
const WRITE_WITHIN: Duration = Duration::from_secs(5);

/// The most letters of a hall's password that are read.
const MAX_PASSWORD: usize = 64;

/// How long one half of a connection outlives the other, so that a refusal is not cut off.
const LINGER: Duration = Duration::from_secs(1);

pub(crate) async fn open(
    State(registry): State<SharedRegistry>,
    Path(code): Path<String>,
    RawQuery(query): RawQuery,
    ConnectInfo(from): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let code = match code.parse::<Code>() {
        Ok(code) => code,
        Err(error) => return (StatusCode::NOT_FOUND, error.to_string()).into_response(),
    };
    let address = client_address(from.ip(), &headers, &registry.lock().config.proxies);
    let password = query.as_ref().and_then(|query| query.strip_prefix("hall="));
    let request = ConnectRequest {
        registry,
        code,
        hall: password.map(|password| password.chars().take(MAX_PASSWORD).collect()),
        address,
    };
    upgrade
        .max_message_size(MAX_MESSAGE)
        .max_frame_size(MAX_MESSAGE)
        .read_buffer_size(1024)
        .write_buffer_size(0)
        .on_upgrade(|socket| run_connection(socket, request))
}

async fn run_connection(socket: WebSocket, request: ConnectRequest) {
    let (sink, receiver) = socket.split();
    let (sender, queue) = unbounded_channel();
    let mut writing = pin!(write(sink, queue));
    let mut reading = TwoSeats::state_machine(WsStateMeta {
        room: request.code.to_string(),
        peer_id: uuid::Uuid::new_v4().into(),
        sender,
        receiver,
        callbacks: NoCallbacks::default(),
        state: request,
    });
    tokio::select! {
        () = &mut reading => timeout(LINGER, writing).await.ok(),
        () = &mut writing => timeout(LINGER, reading).await.ok(),
    };
}

async fn write(
    mut sink: SplitSink<WebSocket, Message>,
    mut queue: UnboundedReceiver<Result<Message, axum::Error>>,
) {
    while let Some(Ok(message)) = queue.recv().await {
        let is_last = matches!(message, Message::Close(_));
        let sent = timeout(WRITE_WITHIN, sink.send(message)).await;
        if is_last || !matches!(sent, Ok(Ok(()))) || queue.len() > MAX_QUEUE {
            return;
        }
    }
    sink.close().await.ok();
}

/// The nearest hop that is not one of our proxies. What lies beyond it, the client could have written.
fn client_address(from: IpAddr, headers: &HeaderMap, proxies: &[IpAddr]) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").iter().rev();
    let mut hops = lines.flat_map(|line| line.to_str().unwrap_or_default().rsplit(','));
    let mut client = from.to_canonical();
    while proxies.contains(&client)
        && let Some(Ok(hop)) = hops.next().map(|hop| hop.trim().parse::<IpAddr>())
    {
        client = hop.to_canonical();
    }
    client
}
