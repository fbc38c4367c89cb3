//! A hall on each of the three ways, with real visitors.

use mangala_hall::MAX_VISITORS;
use mangala_link::{Hall, NetworkConfig, VisitStatus};

use crate::support::{
    echo::{Caller, answer},
    eventually,
    network::{INTERNET, INTRODUCER, isolated, peer_server},
    owner::config,
    server::Server,
};

/// Fills a hall with `count` visitors, restarts its owner, and has all of them back.
fn fill(server: Option<&str>, count: usize) {
    let config = config(server);
    let mut hall = Hall::create(config.clone(), &NetworkConfig::default()).unwrap();
    let saved = hall.saved().clone();
    let caller = |number| Caller::new(&saved.invitation, server, number);
    let mut callers = Vec::from_iter((0..count).map(caller));
    let all_hear = |hall: &mut Hall, callers: &mut [Caller], word: &str| {
        answer(hall, word);
        callers
            .iter_mut()
            .map(|caller| usize::from(caller.hears(word)))
            .sum::<usize>()
            == count
    };
    let long = "ş".repeat(5000);
    eventually("all are in", || all_hear(&mut hall, &mut callers, &long));

    drop(hall);
    let mut hall = Hall::resume(saved.clone(), config.clone(), &NetworkConfig::default());
    eventually("all are back", || {
        all_hear(&mut hall, &mut callers, "again")
    });
    assert_eq!(hall.count(), count);

    if count == MAX_VISITORS {
        callers.push(caller(count));
        eventually("one more is refused", || {
            all_hear(&mut hall, &mut callers, "again")
                && callers[count].visit.status() == VisitStatus::Full
        });
        callers.pop();
    }

    hall.close(Default::default());
    eventually("all know that it is over", || {
        all_hear(&mut hall, &mut callers, "");
        hall.is_done()
            && callers
                .iter()
                .all(|caller| caller.visit.status() == VisitStatus::Over)
    });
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
