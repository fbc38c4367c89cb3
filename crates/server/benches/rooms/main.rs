//! Our server and link beside matchbox's stock full-mesh server. See `docs/figures/rooms.md`.
//!
//! `cargo bench -p mangala-server -- [memory] [joining] [recovery] [waiting]`, on Linux.

mod joining;
mod memory;
mod recovery;
#[path = "../../tests/support/mod.rs"]
mod support;
mod waiting;

use std::{env, net::SocketAddr, process::Command, time::Duration};

use matchbox_signaling::SignalingServer;
use support::{network::sandbox, server::Server};

const STOCK: &str = "MANGALA_BENCH_STOCK";

fn main() {
    if env::var_os(STOCK).is_some() {
        return serve_stock();
    }
    // `cargo test --all-targets` runs this too, without the flag.
    if !env::args().any(|argument| argument == "--bench") {
        return;
    }
    if let Some(mut again) = sandbox() {
        return assert!(again.args(env::args().skip(1)).status().unwrap().success());
    }
    let chosen: Vec<_> = env::args()
        .skip(1)
        .filter(|a| !a.starts_with('-'))
        .collect();
    let parts: [(_, fn()); 4] = [
        ("memory", memory::measure),
        ("joining", joining::measure),
        ("recovery", recovery::measure),
        ("waiting", waiting::measure),
    ];
    for (name, measure) in parts {
        if chosen.is_empty() || chosen.iter().any(|chosen| chosen == name) {
            let load = std::fs::read_to_string("/proc/loadavg").unwrap();
            println!("\n{name} (load {})", load.split(' ').next().unwrap());
            measure();
        }
    }
}

#[tokio::main]
async fn serve_stock() {
    let any_port = SocketAddr::from(([127, 0, 0, 1], 0));
    let mut server = SignalingServer::full_mesh_builder(any_port).build();
    println!("http://{}", server.bind().unwrap());
    server.serve().await.unwrap();
}

/// The three ways to meet, as a name and the server that a game is given for each.
fn ways(server: &Server) -> [(&'static str, String); 3] {
    [
        ("our server", server.url()),
        ("the same Wi-Fi", String::new()),
        ("an introducer", "peerjs:ws://127.0.0.1:9000".into()),
    ]
}

fn stock_server() -> Server {
    Server::run(Command::new(env::current_exe().unwrap()).env(STOCK, "1"))
}

fn print_times(what: &str, mut times: Vec<Duration>) {
    times.sort();
    let median = times[times.len() / 2];
    let most = times[times.len() - 1];
    println!(
        "{what}: median {median:.2?}, at most {most:.2?}, of {}",
        times.len()
    );
}
