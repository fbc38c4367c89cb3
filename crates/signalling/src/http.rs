//! Accepts connections and speaks HTTP on them. `axum::serve` is not used: it has no timeouts.

use std::{
    io::ErrorKind,
    net::SocketAddr,
    pin::pin,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::{Duration, Instant},
};

use axum::{Router, extract::ConnectInfo};
use hyper::{
    Request,
    body::Incoming,
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::{TcpListener, TcpStream},
    sync::watch,
    time::sleep,
};
use tokio_io_timeout::TimeoutWriter;

/// How long a new connection has for its request, even when the server is short of descriptors.
const FIRST_REQUEST: Duration = Duration::from_secs(1);

/// The pause after a connection could not be accepted.
const RETRY: Duration = Duration::from_millis(100);

/// A download may stand still this many times as long as a connection may idle.
const STALL_FACTOR: u32 = 6;

/// Why connections are asked to close as soon as they have no request in hand.
#[derive(Clone, Copy, PartialEq, Eq)]
enum CloseReason {
    ShortOfDescriptors,
    Shutdown,
}

/// Serves `routes` until `stop`, and then until the responses under way are sent. A connection
/// is closed after `keep_alive` without a whole request. A WebSocket is no longer HTTP's concern.
pub(crate) async fn serve(
    listener: TcpListener,
    routes: Router,
    keep_alive: Duration,
    stop: impl Future<Output = ()>,
) {
    let closing = watch::Sender::new(CloseReason::ShortOfDescriptors);
    let mut stop = pin!(stop);
    let mut warned = false;
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            () = &mut stop => break,
        };
        match accepted {
            Ok((stream, from)) => {
                warned = false;
                tokio::spawn(answer(
                    stream,
                    from,
                    routes.clone(),
                    keep_alive,
                    closing.subscribe(),
                ));
            }
            Err(error) if error.kind() == ErrorKind::ConnectionAborted => {}
            Err(error) => {
                if !std::mem::replace(&mut warned, true) {
                    tracing::warn!("closing idle connections, as none can be accepted: {error}");
                }
                closing.send_replace(CloseReason::ShortOfDescriptors);
                sleep(RETRY).await;
            }
        }
    }
    drop(listener);
    closing.send_replace(CloseReason::Shutdown);
    closing.closed().await;
}

async fn answer(
    stream: TcpStream,
    from: SocketAddr,
    routes: Router,
    keep_alive: Duration,
    mut closing: watch::Receiver<CloseReason>,
) {
    // A handshake is many small messages, and Nagle's algorithm would hold each back.
    stream.set_nodelay(true).ok();
    let opened = Instant::now();
    let mut stream = TimeoutWriter::new(stream);
    stream.set_timeout(Some(keep_alive.saturating_mul(STALL_FACTOR)));
    let routes = TowerToHyperService::new(routes);
    let has_asked = AtomicBool::new(false);
    let service = service_fn(|mut request: Request<Incoming>| {
        has_asked.store(true, Relaxed);
        request.extensions_mut().insert(ConnectInfo(from));
        routes.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(keep_alive)
        .serve_connection(TokioIo::new(Box::pin(stream)), service)
        .with_upgrades();
    let mut connection = pin!(connection);
    loop {
        tokio::select! {
            _ = &mut connection => return,
            Ok(()) = closing.changed() => {}
        }
        if *closing.borrow() == CloseReason::Shutdown || opened.elapsed() >= FIRST_REQUEST {
            // hyper would wait for the rest of a first request that has begun.
            if !has_asked.load(Relaxed) {
                return;
            }
            connection.as_mut().graceful_shutdown();
        }
    }
}
