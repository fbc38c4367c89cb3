//! The server's `VmRSS`, which leaves out the kernel's socket buffers.

use std::net::Ipv4Addr;

use mangala_room::Seat;
use serde_json::json;

use crate::{
    stock_server,
    support::{
        client::{Client, claim},
        eventually,
        server::Server,
    },
};

const WAITING: u64 = 5000;
const PASSING: u64 = 100_000;

/// The server's resident memory in kilobytes.
fn resident(server: &Server) -> u64 {
    let status =
        std::fs::read_to_string(format!("/proc/{}/status", server.process.0.id())).unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
    line.unwrap().trim_end_matches("kB").trim().parse().unwrap()
}

fn host(server: &Server, room: u64) -> Client {
    let address = Ipv4Addr::from_bits(10 << 24 | room as u32).to_string();
    let (client, answer) = Client::sit(
        server.address,
        room,
        claim(Seat::Host, room, None),
        &address,
    );
    assert_eq!(answer, "Seated");
    client
}

fn stock_host(server: &Server, room: u64) -> Client {
    Client::open(server.address, &format!("/{room}"), "")
}

fn waiting(name: &str, server: &Server, open: fn(&Server, u64) -> Client) {
    let before = resident(server);
    let _clients: Vec<_> = (0..WAITING).map(|room| open(server, room)).collect();
    let after = resident(server);
    let total = after as f64 / 1000.0;
    let each = (after - before) as f64 / WAITING as f64;
    println!("{name}: {WAITING} waiting rooms in {total:.1} MB, {each:.1} kB a connection");
}

pub fn measure() {
    let ours = || Server::start(&["--proxy", "127.0.0.1", "--idle-seconds", "1"]);
    waiting("ours", &ours(), host);
    waiting("stock", &stock_server(), stock_host);

    // Half the hosts leave, and half just vanish, so that their rooms must be swept.
    let server = ours();
    for room in 1..=PASSING {
        let mut client = host(&server, room);
        if room % 2 == 0 {
            client.send(json!("Leave")).next();
        }
        if room % (PASSING / 10) == 0 {
            eventually("every room is freed", || server.metric("rooms") == 0);
            println!(
                "ours: {} kB after {room} rooms have come and gone",
                resident(&server)
            );
        }
    }

    // The stock server copies every room it has ever had at each arrival, so it gets fewer.
    let server = stock_server();
    for room in 1..=WAITING {
        stock_host(&server, room);
        if room % (WAITING / 5) == 0 {
            println!(
                "stock: {} kB after {room} rooms have come and gone",
                resident(&server)
            );
        }
    }
}
