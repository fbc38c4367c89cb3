use std::fs;

use crate::{
    joining::PUBLIC,
    support::{
        eventually,
        network::{Host, INTERNET, INTRODUCER, isolated, peer_server},
        player::{Player, finish, meet, play_to},
        server::Server,
    },
};

#[test]
fn either_side_is_killed_and_comes_back_from_an_old_save() {
    isolated(|| {
        let server = Server::at(PUBLIC, &[]);
        let hosts = [Host::new(), Host::new()];
        let mut players = meet(&server.url(), &hosts);
        for (who, moves) in [(0, 4), (1, 8)] {
            let old = fs::read(players[who].save()).unwrap();
            let before = play_to(&mut players, moves);
            players[who].kill();
            players[1 - who].becomes("Reconnecting");
            Player::start(&hosts[who], &[&before.link]).becomes("Failed(Full)");
            fs::write(players[who].save(), old).unwrap();
            players[who].restart();
            assert_eq!(players[who].becomes("Playing").moves, before.moves);
        }
        finish(&mut players, "PeerToPeer");
    });
}

#[test]
fn the_game_goes_on_when_the_server_is_killed() {
    isolated(|| {
        let hosts = [Host::new(), Host::new()];
        let server = Server::at(PUBLIC, &["--no-forwarding"]);
        let mut players = meet(&server.url(), &hosts);
        play_to(&mut players, 4);
        drop(server);
        std::thread::sleep(mangala_room::SILENCE + mangala_room::HEARTBEAT);
        finish(&mut players, "PeerToPeer");
    });
}

#[test]
fn a_server_that_has_forgotten_the_room_learns_it_from_either_player() {
    isolated(|| {
        let mut server = Server::at(PUBLIC, &[]);
        let hosts = [Host::new(), Host::new()];
        let mut players = meet(&server.url(), &hosts);
        for (first, moves) in [(0, 4), (1, 8)] {
            let link = play_to(&mut players, moves).link;
            players.iter_mut().for_each(Player::kill);
            drop(server);
            server = Server::at(PUBLIC, &[]);
            Player::start(&hosts[0], &[&link]).becomes("Failed(UnknownRoom)");
            players[first].restart();
            eventually("the room is rebuilt", || server.metric("rooms") == 1);
            Player::start(&hosts[0], &[&link]).becomes("Failed(Full)");
            players[1 - first].restart();
        }
        finish(&mut players, "PeerToPeer");
    });
}

#[test]
fn a_player_moves_to_another_network() {
    isolated(|| {
        let hosts = [Host::new(), Host::new()];
        let server = Server::at(PUBLIC, &["--no-forwarding"]);
        let mut players = meet(&server.url(), &hosts);
        play_to(&mut players, 4);
        hosts[0].configure("198.51.100.200", INTERNET);
        finish(&mut players, "PeerToPeer");
    });
}

fn a_second_copy_takes_the_seat_over(url: &str) {
    let hosts = [Host::new(), Host::new()];
    let mut players = meet(url, &hosts);
    play_to(&mut players, 4);
    let [host, mut first] = players;
    // In a file of its own, since both go on saving.
    let copy = first.save().with_file_name("copy.json");
    fs::copy(first.save(), &copy).unwrap();
    let second = Player::start(&hosts[1], &["--save", copy.to_str().unwrap()]);
    first.becomes("Failed(OpenedElsewhere)");
    finish(&mut [host, second], "PeerToPeer");
}

#[test]
fn a_second_copy_of_the_app_takes_the_seat_over_on_a_server_and_on_an_introducer() {
    isolated(|| {
        let server = Server::at(PUBLIC, &[]);
        let _introducer = peer_server();
        a_second_copy_takes_the_seat_over(&server.url());
        a_second_copy_takes_the_seat_over(INTRODUCER);
    });
}

#[test]
fn a_player_who_was_away_learns_that_the_friend_left() {
    isolated(|| {
        let server = Server::at(PUBLIC, &[]);
        let hosts = [Host::new(), Host::new()];
        let [mut host, mut guest] = meet(&server.url(), &hosts);
        guest.kill();
        host.blames("FriendAway");
        host.order("leave");
        // It stays for as long as it runs, since the friend may have a move to tell it.
        host.becomes("Left");
        std::thread::sleep(mangala_room::SILENCE);
        host.kill();
        eventually("both are gone", || server.metric("connections") == 0);
        guest.restart();
        guest.becomes("FriendLeft");
    });
}
