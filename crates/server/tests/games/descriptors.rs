//! A full hall whose owner may have 256 files open, as on iOS and macOS.

use mangala_hall::MAX_VISITORS;
use mangala_link::VisitStatus;

use crate::support::{
    echo::Caller,
    eventually,
    network::{Host, INTERNET, INTRODUCER, isolated, peer_server},
    owner::Owner,
    server::Server,
};

/// Apple's default, which a process may raise.
const SOFT_LIMIT: &str = "-S -n 256";

/// This lowers the hard limit as well.
const HARD_LIMIT: &str = "-n 256";

/// WebRTC opens a socket for each of a device's addresses, and a phone has several.
fn phone() -> Host {
    let host = Host::new();
    host.run("ip address add 203.0.113.1/32 dev eth0; ip address add 203.0.113.2/32 dev eth0");
    host
}

/// Sends the most visitors at once. Waits until `least` are in and any others have been told that
/// the hall is full, and gives the number who are in.
fn fill(server: Option<&str>, ulimit: &str, least: usize) -> usize {
    let host = phone();
    let owner = Owner::start(&host, server, ulimit);
    let invitation = owner.next_save().saved.invitation.clone();
    let caller = |number| Caller::new(&invitation, server, number);
    let mut callers = Vec::from_iter((0..MAX_VISITORS).map(caller));
    let mut inside = 0;
    eventually("each is in or is told that it is full", || {
        let report = owner.next_save();
        inside = callers
            .iter_mut()
            .map(|caller| usize::from(caller.hears("")))
            .sum();
        let is_refused = |caller: &&Caller| caller.visit.status() == VisitStatus::Full;
        let refused = callers.iter().filter(is_refused).count();
        inside >= least && inside == report.visitors && inside + refused == MAX_VISITORS
    });
    let descriptors = owner.next_save().descriptors;
    println!("{server:?}, ulimit {ulimit}: {inside} visitors, {descriptors} descriptors");
    inside
}

fn server(flags: &[&str]) -> Server {
    Server::at(&format!("{INTERNET}:0"), flags)
}

#[test]
fn all_fit_on_the_wifi_under_a_hard_limit() {
    isolated(|| assert_eq!(fill(None, HARD_LIMIT, MAX_VISITORS), MAX_VISITORS));
}

#[test]
#[ignore = "dozens of WebRTC handshakes are slow"]
fn all_fit_on_a_server_under_a_hard_limit() {
    isolated(|| {
        let server = server(&[]);
        let inside = fill(Some(&server.url()), HARD_LIMIT, MAX_VISITORS);
        assert_eq!(inside, MAX_VISITORS);
    });
}

#[test]
#[ignore = "a hundred WebRTC handshakes are slow"]
fn with_webrtc_alone_those_who_do_not_fit_under_a_hard_limit_are_told_so() {
    isolated(|| {
        let server = server(&["--no-forwarding"]);
        let _introducer = peer_server();
        for way in [INTRODUCER, &server.url()] {
            assert!(fill(Some(way), HARD_LIMIT, 20) < MAX_VISITORS, "{way}");
        }
    });
}

#[test]
#[ignore = "a hundred WebRTC handshakes are slow"]
fn all_fit_on_each_way_under_a_soft_limit() {
    isolated(|| {
        let server = server(&[]);
        let _introducer = peer_server();
        for way in [Some(INTRODUCER), Some(&server.url()), None] {
            assert_eq!(fill(way, SOFT_LIMIT, MAX_VISITORS), MAX_VISITORS, "{way:?}");
        }
    });
}
