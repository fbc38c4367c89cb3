//! Serves the web app and introduces the players of its rooms. See `docs/server.md`.

mod app_links;
mod files;
mod flags;
mod metrics;

use std::{net::TcpListener, process::ExitCode};

use axum::routing::get;
use clap::Parser;
use mangala_signalling::Rooms;

use crate::flags::Flags;

fn main() -> ExitCode {
    let outcome = match Flags::try_parse() {
        Ok(flags) => run(&flags),
        Err(help) if !help.use_stderr() => help.exit(),
        Err(error) => {
            let text = error.to_string();
            let cause = text.split("\n\n").next().unwrap_or_default();
            let words = cause.trim_start_matches("error: ").split_whitespace();
            Err(words.collect::<Vec<_>>().join(" "))
        }
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("mangala-server: {cause}");
            ExitCode::FAILURE
        }
    }
}

#[tokio::main]
async fn run(flags: &Flags) -> Result<(), String> {
    let logs = tracing_subscriber::fmt().with_writer(std::io::stderr);
    logs.with_ansi(false).with_max_level(flags.log).init();

    let rooms = Rooms::new(flags.config()?);
    let site = files::routes(flags.web.as_deref())?
        .merge(flags.app_links.routes())
        .route("/healthz", get("ok\n"))
        .route("/metrics", get(metrics::show).with_state(rooms.clone()));
    let cannot_listen = |error| format!("cannot listen on {}: {error}", flags.listen);
    let listener = TcpListener::bind(flags.listen).map_err(cannot_listen)?;
    let address = listener.local_addr().map_err(cannot_listen)?;
    let stop = stop_signal().map_err(|error| format!("cannot watch for signals: {error}"))?;

    println!("http://{address}");
    tracing::info!("listening on {address}");
    let served = rooms.serve_with(site, listener, stop).await;
    tracing::info!("stopped");
    served.map_err(cannot_listen)
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { interrupt.recv().await.unwrap_or_default() })
}
