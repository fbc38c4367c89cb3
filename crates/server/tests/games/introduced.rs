//! Rooms found through the real PeerServer, as a fresh install's default.

use std::{fs, thread::sleep, time::Duration};

use mangala_room::Code;

use crate::{
    joining::PUBLIC,
    support::{
        network::{Host, INTERNET, INTRODUCER, RELAY, STUN, isolated, peer_server, rented_coturn},
        player::{Player, finish, play_to},
        server::Server,
    },
};

pub const FRESH: [&str; 2] = ["--introducer", INTRODUCER];

/// A host, and a guest who has typed the code that the host read aloud.
pub fn introduce<'a>(flags: &[&str], [first, second]: &'a [Host; 2]) -> [Player<'a>; 2] {
    let mut host = Player::start(first, flags);
    let code: Code = host.becomes("WaitingForGuest").link.parse().unwrap();
    let guest = Player::start(second, &[flags, &[&code.grouped()]].concat());
    [host, guest]
}

#[test]
fn a_game_is_played_to_the_end_although_the_introducer_dies() {
    isolated(|| {
        let introducer = peer_server();
        let hosts = [Host::new(), Host::new()];
        let mut players = introduce(&FRESH, &hosts);
        play_to(&mut players, 4);
        drop(introducer);
        sleep(mangala_room::SILENCE + mangala_room::HEARTBEAT);
        finish(&mut players, "PeerToPeer");
        players[0].order("leave");
        players[1].becomes("FriendLeft");
    });
}

#[test]
fn a_friend_who_comes_while_the_host_is_sending_the_link_waits() {
    isolated(|| {
        let _introducer = peer_server();
        let hosts = [Host::new(), Host::new()];
        let mut host = Player::start(&hosts[0], &["--server", INTRODUCER]);
        let link = host.becomes("WaitingForGuest").link;
        host.kill();
        let mut guest = Player::start(&hosts[1], &[&link]);
        guest.becomes("WaitingForHost");
        host.restart();
        finish(&mut [host, guest], "PeerToPeer");
    });
}

#[test]
fn either_side_restarts_from_an_old_save_and_then_both_do_on_another_day() {
    isolated(|| {
        let mut introducer = peer_server();
        let hosts = [Host::new(), Host::new()];
        let mut players = introduce(&FRESH, &hosts);
        play_to(&mut players, 0);
        for (who, moves) in [(0, 4), (1, 8)] {
            let old = fs::read(players[who].save()).unwrap();
            let before = play_to(&mut players, moves);
            players[who].kill();
            players[1 - who].blames("FriendAway");
            fs::write(players[who].save(), old).unwrap();
            players[who].restart();
            assert_eq!(players[who].becomes("Playing").moves, before.moves);
        }
        for (first, moves) in [(0, 10), (1, 12)] {
            players.iter_mut().for_each(Player::kill);
            drop(introducer);
            introducer = peer_server();
            players[first].restart();
            players[first].blames("FriendAway");
            players[1 - first].restart();
            play_to(&mut players, moves);
        }
        finish(&mut players, "PeerToPeer");
    });
}

#[test]
fn each_player_moves_to_another_network() {
    isolated(|| {
        let _introducer = peer_server();
        let hosts = [Host::new(), Host::new()];
        let mut players = introduce(&FRESH, &hosts);
        for (who, moves) in [(0, 4), (1, 8)] {
            play_to(&mut players, moves);
            hosts[who].configure(&format!("198.51.100.20{who}"), INTERNET);
        }
        finish(&mut players, "PeerToPeer");
    });
}

#[test]
fn a_player_with_a_server_of_their_own_joins_all_three_kinds_of_code() {
    isolated(|| {
        let _introducer = peer_server();
        let server = Server::at(PUBLIC, &[]);
        let hosts = [Host::new(), Host::new()];
        let url = server.url();
        let own = [&FRESH[..], &["--server", &url]].concat();
        for (flags, digits) in [(&own[..], 8), (&FRESH, 12), (&[], 12)] {
            let mut host = Player::start(&hosts[0], flags);
            let link = host.becomes("WaitingForGuest").link;
            let code = link.rsplit('=').next().unwrap();
            assert_eq!(code.len(), digits, "{link}");
            let guest = Player::start(&hosts[1], &[&own[..], &[code]].concat());
            play_to(&mut [host, guest], 2);
        }
    });
}

#[test]
#[ignore = "needs coturn and nftables"]
fn two_homes_behind_their_own_nats_play_with_stun_alone() {
    isolated(|| {
        let _services = (peer_server(), rented_coturn());
        let hosts = [Host::behind_nat(), Host::behind_nat()];
        let mut players = introduce(&[&FRESH[..], &["--stun", STUN]].concat(), &hosts);
        play_to(&mut players, 4);
        hosts[1].set_cut_off(true);
        players[0].blames("FriendAway");
        players[1].blames("ServerDown");
        sleep(Duration::from_secs(5));
        hosts[1].set_cut_off(false);
        finish(&mut players, "PeerToPeer");
    });
}

#[test]
#[ignore = "needs coturn and nftables"]
fn symmetric_nats_are_told_so_and_play_once_one_of_them_has_a_relay() {
    isolated(|| {
        let _services = (peer_server(), rented_coturn());
        let hosts = [Host::behind_symmetric_nat(), Host::behind_symmetric_nat()];
        let flags = [&FRESH[..], &["--stun", STUN]].concat();
        let [mut host, mut guest] = introduce(&flags, &hosts);
        host.becomes("Failed(NoPath)");
        guest.becomes("Failed(NoPath)");
        guest.kill();
        let save = guest.save();
        let relayed = ["--relay", RELAY, "--save", save.to_str().unwrap()];
        let guest = Player::start(&hosts[1], &[&flags[..], &relayed].concat());
        finish(&mut [host, guest], "PeerToPeer");
    });
}

#[test]
#[ignore = "needs nftables"]
fn where_ipv4_has_no_path_ipv6_is_used_for_the_introducer_and_the_game() {
    isolated(|| {
        let _introducer = peer_server();
        let hosts = [(); 2].map(|()| Host::behind_symmetric_nat().with_ipv6());
        let flags = ["--introducer", "peerjs:ws://[2001:db8::1]:9000"];
        finish(&mut introduce(&flags, &hosts), "PeerToPeer");
    });
}
