//! A hall on each of the three ways, with real visitors.

use std::collections::BTreeSet;

use mangala_link::{Hall, Identity, MAX_VISITORS, Network, Visit, VisitStatus};

use crate::support::{
    eventually,
    network::{INTERNET, INTRODUCER, isolated, peer_server},
    owner::config,
    server::Server,
};

/// Fills a hall with `count` visitors, restarts its owner, and has all of them back.
fn fill(server: Option<&str>, count: usize) {
    let config = config(server);
    let mut hall = Hall::create(config.clone(), &Network::default()).unwrap();
    let saved = hall.saved().clone();
    let visit = |number: usize| {
        let (invitation, who) = (saved.invitation.clone(), (Identity::random(), None));
        let mut visit = Visit::new(invitation, who, config.clone(), &Network::default());
        visit.say(number.to_string());
        visit
    };
    let mut visits = Vec::from_iter((0..count).map(visit));
    let answer = |hall: &mut Hall, visits: &mut [Visit], word: &str| {
        hall.poll();
        let said = Vec::from_iter(
            hall.visitors()
                .map(|(name, text)| (name.to_owned(), format!("{word}{text}"))),
        );
        said.iter().for_each(|(name, text)| hall.tell(name, text));
        visits.iter_mut().for_each(Visit::poll);
        (0..count).all(|it| visits[it].heard() == Some(&format!("{word}{it}")))
    };
    let long = "ş".repeat(5000);
    eventually("all are in", || answer(&mut hall, &mut visits, &long));
    let names = |hall: &Hall| BTreeSet::from_iter(hall.visitors().map(|it| it.0.to_owned()));
    let before = names(&hall);

    drop(hall);
    let mut hall = Hall::resume(saved.clone(), config.clone(), &Network::default());
    eventually("all are back", || answer(&mut hall, &mut visits, "again"));
    assert!(names(&hall) == before && before.len() == count);

    if count == MAX_VISITORS {
        visits.push(visit(count));
        eventually("one more is refused", || {
            answer(&mut hall, &mut visits, "again") && visits[count].status() == VisitStatus::Full
        });
    }
}

fn on_each_way(count: usize) {
    let server = Server::at(&format!("{INTERNET}:0"), &[]);
    fill(Some(&server.url()), count);
    fill(None, count);
    let _introducer = peer_server();
    fill(Some(INTRODUCER), count);
}

#[test]
fn visitors_come_in_and_come_back_on_each_way() {
    isolated(|| on_each_way(3));
}

#[test]
#[ignore = "three hundred WebRTC handshakes take minutes"]
fn each_way_holds_the_most_visitors_and_refuses_one_more() {
    isolated(|| on_each_way(MAX_VISITORS));
}
