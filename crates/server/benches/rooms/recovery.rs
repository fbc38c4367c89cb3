//! The time to the next move after a silent cut of 30 s, with both players behind symmetric NATs.
//! Two of the seconds are native WebRTC's wait before it accepts a relay. The player at rest is
//! measured on the same path.

use std::{
    thread::sleep,
    time::{Duration, Instant},
};

use crate::{
    print_times,
    support::{
        network::{Host, TURN_FLAGS, coturn},
        player::{Player, meet, play_to},
        server::Server,
    },
};

/// The time that all of a player's threads have spent on a processor.
fn processor_time(player: &Player) -> Duration {
    let threads = std::fs::read_dir(format!("/proc/{}/task", player.process_id())).unwrap();
    let stats =
        threads.flat_map(|thread| std::fs::read_to_string(thread?.path().join("schedstat")));
    let nanos = stats.map(|line| line.split(' ').next().unwrap().parse::<u64>().unwrap());
    Duration::from_nanos(nanos.sum())
}

/// Through coturn, which is the slowest path to find again.
pub fn measure() {
    let _coturn = coturn();
    let server = Server::at("198.51.100.1:8080", &TURN_FLAGS);
    let hosts = [Host::behind_symmetric_nat(), Host::behind_symmetric_nat()];
    let mut players = meet(&server.url(), &hosts);

    let rest = Duration::from_secs(20);
    let before = processor_time(&players[0]);
    sleep(rest);
    let share = (processor_time(&players[0]) - before).div_duration_f64(rest);
    println!(
        "a player at rest in a game: {:.2}% of a core",
        share * 100.0
    );

    let outages = (1..=6).map(|round| {
        let host = &hosts[round % 2];
        host.set_cut_off(true);
        // The fraction moves the network's return about within the cycle of attempts.
        sleep(Duration::from_millis(30_000 + 250 * round as u64));
        for player in &mut players {
            player.becomes("Reconnecting");
        }
        host.set_cut_off(false);
        let start = Instant::now();
        play_to(&mut players, round);
        start.elapsed()
    });
    print_times(
        "from the network's return until both have a new move",
        outages.collect(),
    );
}
