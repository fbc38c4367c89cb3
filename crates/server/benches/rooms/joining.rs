//! The time until two native players on one machine both hold the first move, with forwarding off.
//! For the stock server it is two bare matchbox sockets, until a first packet arrives.

use std::{
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use futures::{StreamExt, executor::block_on};
use mangala_link::{Config, Link, NetworkConfig, RoomAction, Status};
use mangala_rules::{Pit, Terms, Variant};
use matchbox_socket::{RtcIceServerConfig, WebRtcSocket};

use crate::{
    print_times, stock_server,
    support::{
        PATIENCE,
        network::{Host, INTRODUCER, STUN, peer_server, rented_coturn},
        player::Player,
        server::Server,
    },
    ways,
};

pub fn measure() {
    let server = Server::start(&["--no-forwarding"]);
    let stock = stock_server();
    let _introducer = peer_server();
    for (name, address) in ways(&server) {
        let what = format!("by {name}, from the last digit until both have the first move");
        print_times(&what, (0..20).map(|_| ours(&address)).collect());
    }
    let stock = (0..20).map(|room| bare_sockets(&stock, room)).collect();
    print_times("stock, from joining until a first packet arrives", stock);
    let _coturn = rented_coturn();
    let times = (0..3).map(|_| no_path()).collect();
    print_times("between symmetric NATs, until both are told", times);
}

fn ours(server: &str) -> Duration {
    let this_thread = thread::current();
    let config = Config {
        server: server.parse().ok(),
        app: None,
        wake: Arc::new(move || this_thread.unpark()),
    };
    let host = Link::create(
        Terms::casual(Variant::Mangala),
        config.clone(),
        &NetworkConfig::default(),
    )
    .unwrap();
    while host.view().status != Status::WaitingForGuest {
        thread::park();
    }
    let start = Instant::now();
    let guest = Link::join(
        host.view().invitation.code.into(),
        config,
        &NetworkConfig::default(),
        &[],
    )
    .unwrap();
    let has_move = |link: &Link| {
        link.act(RoomAction::Play(Pit::from_letter('A').unwrap()))
            .ok();
        link.view()
            .match_view
            .is_some_and(|s| !s.set.game.moves().is_empty())
    };
    while !(has_move(&host) & has_move(&guest)) {
        assert!(start.elapsed() < PATIENCE);
        thread::park_timeout(PATIENCE);
    }
    start.elapsed()
}

fn no_path() -> Duration {
    let hosts = [(); 2].map(|()| Host::behind_symmetric_nat());
    let flags = ["--introducer", INTRODUCER, "--stun", STUN];
    let mut host = Player::start(&hosts[0], &flags);
    let code = host.becomes("WaitingForGuest").link;
    let start = Instant::now();
    let mut guest = Player::start(&hosts[1], &[&flags[..], &[&code]].concat());
    host.becomes("Failed(NoPath)");
    guest.becomes("Failed(NoPath)");
    start.elapsed()
}

fn bare_sockets(server: &Server, room: u32) -> Duration {
    let open = || {
        let none = RtcIceServerConfig {
            urls: Vec::new(),
            username: None,
            credential: None,
        };
        let builder = WebRtcSocket::builder(format!("ws://{}/{room}", server.address));
        let (socket, task) = builder.ice_server(none).add_reliable_channel().build();
        thread::spawn(|| block_on(task));
        socket
    };
    let mut host = open();
    while host.id().is_none() {
        thread::sleep(Duration::from_millis(10));
    }
    let start = Instant::now();
    let mut guest = open();
    let (peer, _) = block_on(host.next()).unwrap();
    host.channel_mut(0).send("A".into(), peer);
    block_on(guest.channel_mut(0).next()).unwrap();
    start.elapsed()
}
