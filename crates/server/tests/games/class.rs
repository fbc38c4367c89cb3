//! A whole class, each pupil a process of its own, through the real PeerServer.

use std::{env, process::Command};

use mangala_hall::Teacher;
use mangala_link::{Hall, NetworkConfig};
use mangala_rules::{Terms, Variant};
use mangala_tournament::{System, Tournament};

use crate::support::{
    Process, eventually,
    network::{INTRODUCER, isolated, peer_server},
    owner::config,
};

const PUPILS: usize = 40;

#[test]
#[ignore = "sixty WebRTC handshakes and twenty games are slow"]
fn a_class_of_forty_finishes_a_round() {
    isolated(|| {
        let _introducer = peer_server();
        let mut tournament = Tournament::new(Terms::casual(Variant::Kalah), System::Swiss);
        let names = Vec::from_iter((1..=PUPILS).map(|number| format!("Pupil {number}")));
        tournament.add_all(&names).unwrap();
        let mut hall = Hall::create(config(Some(INTRODUCER)), &NetworkConfig::default()).unwrap();
        let code = hall.saved().invitation.code.to_string();
        let program = env::current_exe()
            .unwrap()
            .with_file_name("../examples/pupil");
        let start = |name| Process::start(Command::new(&program).args([INTRODUCER, &code, name]));
        let _pupils = Vec::from_iter(names.iter().map(|name| start(name)));

        let mut teacher = Teacher::default();
        let mut teach = |tournament: &mut Tournament| {
            for event in hall.poll(|_| true) {
                teacher.handle(event, tournament);
            }
            let waiting = teacher.waiting(tournament).into_iter();
            for device in Vec::from_iter(waiting.map(|peer| peer.key.clone())) {
                teacher.let_in(&device, tournament);
            }
            hall.send(teacher.updates(tournament));
        };
        eventually("all have a name", || {
            teach(&mut tournament);
            tournament.pupil_statuses().len() == PUPILS
        });
        tournament.pair_next_round().unwrap();
        eventually("every result is in", || {
            teach(&mut tournament);
            tournament.check_results().is_ok()
        });
    });
}
