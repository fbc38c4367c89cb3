use std::{
    io,
    net::TcpListener,
    time::{Duration, Instant},
};

use axum::{Router, routing::get};
use futures::FutureExt;
use tokio::time::{sleep, timeout};

use crate::{Metrics, ServerConfig, http, registry::SharedRegistry, websocket};

/// How long downloads and closing connections may hold up a shutdown.
const GRACE: Duration = Duration::from_secs(3);

/// What a browser sees that opens the link to a room on the Wi-Fi.
const WIFI_PAGE: &str = "Bu oda Mangala uygulamasında açılır: uygulamada oda kodunu gir.\n\
                         This room opens in the Mangala app: enter the room's code there.\n";

/// A room server. Clones share its rooms.
#[derive(Clone)]
pub struct Rooms(SharedRegistry);

impl Rooms {
    /// A server with no rooms yet.
    pub fn new(config: ServerConfig) -> Self {
        Self(SharedRegistry::new(config))
    }

    /// How busy the server is and has been.
    pub fn metrics(&self) -> Metrics {
        self.0.lock().metrics
    }

    /// Serves the rooms at `/rooms/CODE` until `stop`, on a Tokio runtime.
    ///
    /// # Errors
    /// If the listener cannot be used.
    pub async fn serve(
        self,
        listener: TcpListener,
        stop: impl Future<Output = ()> + Send + 'static,
    ) -> io::Result<()> {
        let page = Router::new().route("/", get(WIFI_PAGE));
        self.serve_with(page, listener, stop).await
    }

    /// As [`Rooms::serve`], with `site` for every other path.
    ///
    /// # Errors
    /// If the listener cannot be used.
    pub async fn serve_with(
        self,
        site: Router,
        listener: TcpListener,
        stop: impl Future<Output = ()> + Send + 'static,
    ) -> io::Result<()> {
        listener.set_nonblocking(true)?;
        let listener = tokio::net::TcpListener::from_std(listener)?;
        let routes = site.route(
            "/rooms/{code}",
            get(websocket::open).with_state(self.0.clone()),
        );
        let ServerConfig {
            keep_alive, idle, ..
        } = self.0.lock().config;
        let stop = stop.shared();
        let serving = tokio::spawn(http::serve(listener, routes, keep_alive, stop.clone()));

        let period = (idle / 2).clamp(GRACE / 10, Duration::from_secs(30));
        while timeout(period, stop.clone()).await.is_err() {
            self.0.lock().sweep(Instant::now());
        }

        self.0.lock().hang_up_on_all();
        let finishing = async {
            while !serving.is_finished() || self.metrics().connections > 0 {
                sleep(Duration::from_millis(20)).await;
            }
        };
        timeout(GRACE, finishing).await.ok();
        Ok(())
    }
}
