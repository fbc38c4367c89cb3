use mangala_room::{Code, Invitation, Seat};
use serde_json::json;

use crate::support::{
    client::{Client, claim},
    network::{Host, INTERNET, isolated},
    player::{Player, finish, play_to},
    server::Server,
};

pub const PUBLIC: &str = "198.51.100.1:8080";

#[test]
fn a_game_goes_peer_to_peer_and_a_third_person_is_turned_away() {
    isolated(|| {
        let server = Server::at(PUBLIC, &[]);
        let hosts = [Host::new(), Host::new()];
        let mut host = Player::start(&hosts[0], &["--server", &server.url()]);
        let link = host.becomes("WaitingForGuest").link;
        let mut guest = Player::start(&hosts[1], &[&link]);
        let first = guest.until(|report| !["", "Connecting"].contains(&report.status.as_str()));
        assert_eq!(first.status, "Playing", "no flash of waiting for the host");
        let mut players = [host, guest];
        play_to(&mut players, 4);
        Player::start(&hosts[1], &[&link]).becomes("Failed(Full)");
        finish(&mut players, "PeerToPeer");
        players[1].order("leave");
        players[0].becomes("FriendLeft");
    });
}

#[test]
fn a_friend_who_comes_first_waits_for_the_host() {
    isolated(|| {
        let server = Server::at(PUBLIC, &[]);
        let hosts = [Host::new(), Host::new()];
        let mut host = Player::start(&hosts[0], &["--server", &server.url()]);
        let code = Invitation::find(&host.becomes("WaitingForGuest").link)
            .unwrap()
            .code;
        host.kill();
        let mut guest = Player::start(&hosts[1], &["--server", &server.url(), &code.grouped()]);
        guest.becomes("WaitingForHost");
        host.restart();
        finish(&mut [host, guest], "PeerToPeer");
    });
}

#[test]
fn each_failure_has_its_own_name() {
    isolated(|| {
        let server = Server::at(PUBLIC, &[]);
        let host = Host::new();
        let offline = Host::offline();
        let link = format!("{}/?room=12345671", server.url());
        let mut unknown = Player::start(&host, &[&link]);
        let mut unreachable = Player::start(&host, &[&link.replace("8080", "8081")]);
        let mut no_network = Player::start(&offline, &[&link]);
        unknown.becomes("Failed(UnknownRoom)");
        no_network.becomes("Failed(NoNetwork)");
        unreachable.becomes("Failed(Unreachable)");
        let _strict = Server::at("198.51.100.1:8081", &["--attempts", "0"]);
        unreachable.becomes("Failed(TooManyAttempts)");
    });
}

#[test]
fn a_guest_of_another_version_or_with_a_garbled_handshake_does_no_harm() {
    isolated(|| {
        let server = Server::at(PUBLIC, &[]);
        let hosts = [Host::new(), Host::new()];
        let mut host = Player::start(&hosts[0], &["--server", &server.url()]);
        let link = host.becomes("WaitingForGuest").link;
        let code: Code = Invitation::find(&link).unwrap().code;
        let mut other = Client::open(server.address, &format!("/rooms/{code}"), "");
        other.send(json!({ "Sit": claim(Seat::Guest, 1, None) }));
        let receiver = other.drain().last().unwrap()["NewPeer"].clone();
        let session = json!({ "ufrag": "", "password": "", "fingerprint": "", "passive": true });
        for data in [
            json!({ "Offer": "not a session description" }),
            json!({ "Call": [1, { "Offer": session }] }),
            json!({ "Call": [1, { "Answer": session }] }),
            json!({ "Forward": r#"{"v":2}"# }),
        ] {
            other.send(json!({ "Signal": { "receiver": receiver, "data": data } }));
        }
        host.becomes("Failed(Incompatible)");
        other.send(json!("Leave")).drain();
        host.becomes("WaitingForGuest");
        finish(
            &mut [host, Player::start(&hosts[1], &[&link])],
            "PeerToPeer",
        );
    });
}

#[test]
fn with_no_server_the_host_serves_the_room_on_its_wifi() {
    isolated(|| {
        let hosts = [Host::new(), Host::new()];
        let mut host = Player::start(&hosts[0], &[]);
        let link = host.becomes("WaitingForGuest").link;
        assert!(link.starts_with("http://198.51.100.2:"), "{link}");
        let code = Invitation::find(&link).unwrap().code;
        let mut players = [host, Player::start(&hosts[1], &[&code.grouped()])];
        play_to(&mut players, 5);
        players[0].restart();
        finish(&mut players, "PeerToPeer");
    });
}

#[test]
fn a_hotspot_with_no_route_out_still_carries_a_game() {
    isolated(|| {
        let hosts = [Host::new(), Host::new()];
        hosts[0].run("ip route delete default");
        let mut host = Player::start(&hosts[0], &[]);
        let guest = Player::start(&hosts[1], &[&host.becomes("WaitingForGuest").link]);
        finish(&mut [host, guest], "Forwarded");
    });
}

#[test]
fn a_waiting_host_whose_wifi_address_changes_gets_a_new_code() {
    isolated(|| {
        let hosts = [Host::new(), Host::new()];
        let mut host = Player::start(&hosts[0], &[]);
        host.becomes("WaitingForGuest");
        host.kill();
        hosts[0].configure("198.51.100.200", INTERNET);
        host.restart();
        let link = host.becomes("WaitingForGuest").link;
        assert!(link.starts_with("http://198.51.100.200:"), "{link}");
        finish(
            &mut [host, Player::start(&hosts[1], &[&link])],
            "PeerToPeer",
        );
    });
}

#[test]
fn a_host_whose_code_is_in_use_draws_another() {
    isolated(|| {
        let server = Server::at(PUBLIC, &[]);
        let machine = Host::new();
        let mut host = Player::start(&machine, &["--server", &server.url()]);
        let first = Invitation::find(&host.becomes("WaitingForGuest").link).unwrap();
        host.kill();
        drop(server);
        let server = Server::at(PUBLIC, &[]);
        let mut other = Client::open(server.address, &format!("/rooms/{}", first.code), "");
        other
            .send(json!({ "Sit": claim(Seat::Host, 1, None) }))
            .drain();
        host.restart();
        assert_ne!(host.becomes("WaitingForGuest").link, first.to_string());
    });
}
