use axum::{extract::State, http::header, response::IntoResponse};
use mangala_signalling::Rooms;

/// The census, in Prometheus's text format.
pub(crate) async fn show(State(rooms): State<Rooms>) -> impl IntoResponse {
    let census = rooms.census();
    #[rustfmt::skip]
    let metrics = [
        ("rooms", census.rooms as u64, "Rooms held, empty ones included."),
        ("connections", census.connections as u64, "Open WebSockets."),
        ("rooms_made_total", census.rooms_made, "Rooms made or rebuilt."),
        ("signals_total", census.signals, "WebRTC handshake steps passed on."),
        ("forwarded_total", census.forwarded, "Game messages passed on where WebRTC found no path."),
        ("misses_total", census.misses, "Claims to a room that was unknown, full, closed or taken."),
        ("limited_total", census.limited, "Connections refused by a limit."),
    ];
    let text = metrics.map(|(name, value, help)| {
        let kind = ["gauge", "counter"][usize::from(name.ends_with("_total"))];
        let name = format!("mangala_{name}");
        format!("# HELP {name} {help}\n# TYPE {name} {kind}\n{name} {value}\n")
    });
    let headers = [
        (header::CONTENT_TYPE, "text/plain; version=0.0.4"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    (headers, text.concat())
}
