//! `cargo xtask serve`: the web app and its rooms, on this machine.

use anyhow::Result;

use crate::command::{Run, command};
use crate::toolchain::{ALL_BUT_THE_GAME, Toolchain};
use crate::web::{self, Effort};

const ADDRESS: &str = "127.0.0.1:8080";

/// Builds the app and the server, and starts the server with `flags`.
pub fn run(effort: Effort, flags: &[&str]) -> Result<()> {
    let site = web::run(effort)?;
    let host = Toolchain::host();
    (host.cargo(&format!("build {ALL_BUT_THE_GAME} --bin mangala-server"))).run()?;

    let mut server = command(host.program("debug", "mangala-server"));
    server.arg("--web").arg(site).args(flags);
    if !flags.iter().any(|flag| flag.starts_with("--listen")) {
        server.args(["--listen", ADDRESS]);
        eprintln!("Open http://{ADDRESS}/ in a browser. Ctrl-C stops the server.");
    }
    server.run()
}
