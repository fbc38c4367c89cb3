use axum::{extract::State, http::header, response::IntoResponse};
use mangala_signalling::Rooms;

/// In Prometheus's text format.
pub(crate) async fn show(State(rooms): State<Rooms>) -> impl IntoResponse {
    let counts = rooms.metrics();
    #[rustfmt::skip]
    let metrics = [
        ("rooms", counts.rooms as u64, "Rooms held, empty ones included."),
        ("connections", counts.connections as u64, "Open WebSockets."),
        ("rooms_made_total", counts.rooms_made, "Rooms made or rebuilt."),
        ("signals_total", counts.signals, "WebRTC handshake steps passed on."),
        ("forwarded_total", counts.forwarded, "Game messages passed on where WebRTC found no path."),
        ("misses_total", counts.misses, "Claims to a room that was unknown, full, closed or taken."),
        ("limited_total", counts.limited, "Connections refused by a limit."),
    ];
    let text = metrics.map(|(name, value, help)| {
        let kind = if name.ends_with("_total") {
            "counter"
        } else {
            "gauge"
        };
        let name = format!("mangala_{name}");
        format!("# HELP {name} {help}\n# TYPE {name} {kind}\n{name} {value}\n")
    });
    let headers = [
        (header::CONTENT_TYPE, "text/plain; version=0.0.4"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    (headers, text.concat())
}
