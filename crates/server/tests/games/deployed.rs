//! With the files in `deploy/`, and on the networks that phones really have.

use std::{fs, net::TcpStream, process::Command, thread::sleep, time::Duration};

use mangala_room::Seat;
use tempfile::TempDir;

use crate::{
    joining::PUBLIC,
    support::{
        Process,
        client::{Client, claim},
        eventually,
        network::{Host, INTERNET, TURN_FLAGS, coturn, isolated},
        player::{Player, finish, meet, play_to},
        server::Server,
    },
};

fn two_nats() -> [Host; 2] {
    [Host::behind_symmetric_nat(), Host::behind_symmetric_nat()]
}

#[test]
#[ignore = "needs coturn and nftables"]
fn symmetric_nats_are_crossed_through_coturn_and_not_without_its_login() {
    isolated(|| {
        let _coturn = coturn();
        let hosts = two_nats();
        let wrong_secret = [&TURN_FLAGS[..4], &["another secret"]].concat();
        let server = Server::at(PUBLIC, &wrong_secret);
        let mut host = Player::start(&hosts[0], &["--server", &server.url()]);
        let mut guest = Player::start(&hosts[1], &[&host.becomes("WaitingForGuest").link]);
        guest.becomes("Failed(NoPath)");
        drop(server);

        let server = Server::at(PUBLIC, &TURN_FLAGS);
        let mut players = [host, guest];
        play_to(&mut players, 4);
        drop(server);
        finish(&mut players, "PeerToPeer");
    });
}

#[test]
#[ignore = "needs nftables"]
fn with_no_path_at_all_the_server_forwards() {
    isolated(|| {
        let server = Server::at(PUBLIC, &[]);
        let hosts = two_nats();
        finish(&mut meet(&server.url(), &hosts), "Forwarded");
        assert!(server.metric("forwarded_total") > 0);
    });
}

#[test]
#[ignore = "needs coturn and nftables, and waits for a minute"]
fn a_game_outlasts_a_partition_of_thirty_seconds_on_either_side() {
    isolated(|| {
        let _coturn = coturn();
        let server = Server::at(PUBLIC, &TURN_FLAGS);
        let hosts = two_nats();
        let mut players = meet(&server.url(), &hosts);
        for (host, moves) in hosts.iter().zip([4, 8]) {
            play_to(&mut players, moves);
            host.set_cut_off(true);
            // Whoever is to move does so into the void.
            players
                .iter_mut()
                .for_each(|player| player.order(moves + 1));
            sleep(Duration::from_secs(30));
            for player in &mut players {
                player.becomes("Reconnecting");
            }
            host.set_cut_off(false);
        }
        finish(&mut players, "PeerToPeer");
    });
}

/// nginx with the configuration that we ship, a second server, and a port without TLS for players.
fn nginx(folder: &TempDir) -> Process {
    let site = include_str!("../../../../deploy/nginx.conf")
        .replace("#server ", "server ")
        .replace("listen 443 ", "listen 8000; listen 443 ")
        .replace("/etc/letsencrypt/live/mangala.example.org/", "")
        .replace("/var/log/nginx/", "");
    let temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
    let temporary = temporary
        .map(|kind| format!("{kind}_temp_path .;"))
        .concat();
    let config = format!(
        "user root; daemon off; master_process off; pid pid; events {{}}
         http {{ access_log off; {temporary}\n{site} }}"
    );
    fs::write(folder.path().join("nginx.conf"), config).unwrap();
    let certify = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes \
                   -subj /CN=mangala.example.org -keyout privkey.pem -out fullchain.pem";
    let mut openssl = Command::new("openssl");
    let made = openssl
        .args(certify.split(' '))
        .current_dir(folder)
        .output();
    assert!(made.unwrap().status.success());
    let mut nginx = Command::new("nginx");
    nginx
        .args(["-e", "stderr", "-c", "nginx.conf", "-p"])
        .arg(folder.path());
    let process = Process::start(&mut nginx);
    eventually("nginx listens", || {
        TcpStream::connect((INTERNET, 8000)).is_ok()
    });
    process
}

#[test]
#[ignore = "needs nginx, openssl and curl"]
fn nginx_spreads_rooms_over_two_servers_and_moves_them_when_one_dies() {
    isolated(|| {
        let start = |address| Server::at(address, &["--proxy", "127.0.0.1"]);
        let mut servers = vec![start("127.0.0.1:8080"), start("127.0.0.1:8081")];
        let folder = TempDir::new().unwrap();
        let _nginx = nginx(&folder);
        let front = "198.51.100.1:8000".parse().unwrap();

        let mut curl = Command::new("curl");
        curl.args([
            "--silent",
            "--noproxy",
            "*",
            "--cacert",
            "fullchain.pem",
            "--resolve",
        ]);
        curl.args([
            "mangala.example.org:443:127.0.0.1",
            "https://mangala.example.org/healthz",
        ]);
        assert_eq!(curl.current_dir(&folder).output().unwrap().stdout, b"ok\n");

        let machine = Host::new();
        let mut wary = Player::start(&machine, &["https://198.51.100.1/?room=12345671"]);
        assert_eq!(
            wary.blames("Tls").status,
            "Failed(Unreachable)",
            "nobody vouches for it"
        );

        for room in 0..100 {
            let (_host, _) = Client::sit(front, room, claim(Seat::Host, room, None), "");
            let (mut guest, _) =
                Client::sit(front, room, claim(Seat::Guest, 999, None), "10.0.0.1");
            assert_eq!(guest.next()["Ways"]["friend_at"], INTERNET, "room {room}");
        }
        for server in &servers {
            assert!((25..=75).contains(&server.metric("rooms")));
        }
        let is_quiet = |server: &Server| server.metric("connections") == 0;
        eventually("all have hung up", || servers.iter().all(is_quiet));

        let hosts = [Host::new(), Host::new()];
        let mut players = meet(&format!("http://{front}"), &hosts);
        play_to(&mut players, 4);
        servers.retain(is_quiet);
        assert_eq!(servers.len(), 1, "both players are on one server");
        players[1].restart();
        finish(&mut players, "PeerToPeer");
    });
}
