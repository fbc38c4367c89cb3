use std::{fs, thread::sleep, time::Duration};

use crate::{
    support::{
        network::{Host, INTRODUCER, peer_server},
        player::Player,
        server::Server,
    },
    ways,
};

const WATCH_FOR: Duration = Duration::from_secs(60);

/// The processor time of a host who waits for a guest, by each way, and of a guest who looks for one.
pub fn measure() {
    let server = Server::at("198.51.100.1:8080", &[]);
    let _introducer = peer_server();
    let machine = Host::new();
    let hosts = ways(&server).map(|(name, address)| {
        let address = address.replace("127.0.0.1", "198.51.100.1");
        let flags = ["--server", &address];
        let mut host = Player::start(&machine, if address.is_empty() { &[] } else { &flags });
        host.becomes("WaitingForGuest");
        (format!("a host, by {name}"), host)
    });
    let mut guest = Player::start(&machine, &["--server", INTRODUCER, "0000 0000 0000"]);
    guest.becomes("WaitingForHost");
    let mut players = Vec::from(hosts);
    players.push(("a guest, by an introducer".into(), guest));

    let before: Vec<_> = players.iter().map(|(_, player)| busy(player)).collect();
    sleep(WATCH_FOR);
    for ((name, player), before) in players.iter().zip(before) {
        let share = (busy(player) - before).div_duration_f64(WATCH_FOR);
        println!("{name}: {:.3}% of a core", 100.0 * share);
    }
}

/// How long the player's threads have run.
fn busy(player: &Player) -> Duration {
    let threads = fs::read_dir(format!("/proc/{}/task", player.process_id())).unwrap();
    let stats = threads.flat_map(|thread| fs::read_to_string(thread?.path().join("schedstat")));
    let nanos = stats.map(|stat| stat.split(' ').next().unwrap().parse::<u64>().unwrap());
    Duration::from_nanos(nanos.sum())
}
