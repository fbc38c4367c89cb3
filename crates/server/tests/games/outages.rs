//! A break is put down to the right side, and a game outlives it.

use std::{io::Write, net::TcpListener, thread};

use mangala_room::{Code, Invitation};

use crate::{
    joining::PUBLIC,
    support::{
        network::{Host, INTERNET, INTRODUCER, isolated, peer_server},
        player::{Player, finish, meet, play_to},
        server::Server,
    },
};

/// `start` starts the server or introducer at `url`.
fn each_side_is_blamed_in_turn<Running>(url: &str, start: impl Fn() -> Running) {
    let running = start();
    let hosts = [Host::new(), Host::new()];
    let mut players = meet(url, &hosts);
    play_to(&mut players, 4);
    players[1].kill();
    assert_eq!(players[0].blames("FriendAway").status, "Reconnecting");
    drop(running);
    players[0].blames("ServerDown");
    hosts[0].run("ip address flush dev eth0");
    players[0].blames("NoNetwork");
    let _running = start();
    hosts[0].configure("198.51.100.200", INTERNET);
    players[0].blames("FriendAway");
    players[1].restart();
    finish(&mut players, "PeerToPeer");
}

#[test]
fn on_a_server_the_friend_the_server_and_the_network_are_told_apart() {
    isolated(|| {
        each_side_is_blamed_in_turn(&format!("http://{PUBLIC}"), || Server::at(PUBLIC, &[]));
    });
}

#[test]
fn on_an_introducer_the_friend_the_server_and_the_network_are_told_apart() {
    isolated(|| each_side_is_blamed_in_turn(INTRODUCER, peer_server));
}

#[test]
fn a_failed_tls_handshake_is_named() {
    isolated(|| {
        // As a Wi-Fi's sign-in page answers, whatever it is asked.
        let portal = TcpListener::bind((INTERNET, 443)).unwrap();
        thread::spawn(move || {
            let greet = |mut stream: std::net::TcpStream| {
                stream
                    .write_all(b"HTTP/1.1 302 Found\r\n\r\n")
                    .map(|()| stream)
            };
            portal.incoming().flatten().map(greet).collect::<Vec<_>>()
        });
        let machine = Host::new();
        for server in ["https://198.51.100.1", "peerjs:wss://198.51.100.1"] {
            Player::start(&machine, &["--server", server]).blames("Tls");
        }
    });
}

#[test]
fn a_guest_who_is_told_of_no_room_gets_in_when_the_host_brings_it_back() {
    isolated(|| {
        let server = Server::at(PUBLIC, &[]);
        let hosts = [Host::new(), Host::new()];
        let mut host = Player::start(&hosts[0], &["--server", &server.url()]);
        let link = host.becomes("WaitingForGuest").link;
        host.kill();
        drop(server);
        let _server = Server::at(PUBLIC, &[]);
        let mut guest = Player::start(&hosts[1], &[&link]);
        guest.becomes("Failed(UnknownRoom)");
        host.restart();
        finish(&mut [host, guest], "PeerToPeer");
    });
}

fn code(link: &str) -> Code {
    Invitation::find(link).unwrap().code
}

fn meet_on_wifi([first, second]: &[Host; 2]) -> [Player<'_>; 2] {
    let mut host = Player::start(first, &[]);
    let guest = Player::start(second, &[&host.becomes("WaitingForGuest").link]);
    [host, guest]
}

#[test]
fn a_wifi_game_goes_on_by_a_new_code_when_the_hosts_address_changes() {
    isolated(|| {
        let hosts = [Host::new(), Host::new()];
        let mut players = meet_on_wifi(&hosts);
        let before = play_to(&mut players, 4);
        hosts[0].configure("198.51.100.200", INTERNET);
        let moved =
            players[0].until(|report| report.link != before.link && report.outage == "FriendAway");
        players[1].blames("FriendAway");
        players[1].rejoin(&code(&moved.link).grouped());
        assert_eq!(players[1].becomes("Playing").moves, before.moves);
        players[1].restart();
        finish(&mut players, "PeerToPeer");
    });
}

#[test]
fn a_wifi_code_that_comes_round_again_opens_the_new_room() {
    isolated(|| {
        let hosts = [Host::new(), Host::new()];
        let mut players = meet_on_wifi(&hosts);
        let old = code(&play_to(&mut players, 4).link);
        let [mut host, mut guest] = players;
        host.kill();
        guest.kill();
        // With every other port in use, the new room gets the old one's code.
        let at = old.wifi_host().unwrap();
        let mut others = Vec::new();
        let host = loop {
            let mut host = Player::start(&hosts[0], &[]);
            if code(&host.becomes("WaitingForGuest").link).wifi_host() == Some(at) {
                break host;
            }
            others.push(host);
        };
        guest.rejoin(&old.grouped());
        assert_eq!(guest.becomes("Playing").moves, "");
        finish(&mut [host, guest], "PeerToPeer");
    });
}
