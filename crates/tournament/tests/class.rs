//! A class of forty plays a Swiss while messages are lost and every device restarts.

use std::time::Duration;

use mangala_room::{Record, Room};
use mangala_rules::{Side, Terms, Variant, Verdict};
use mangala_tournament::{
    Score, System, Tournament,
    devices::{Briefing, Report},
};
use rand::{RngExt, SeedableRng, rngs::SmallRng};
use serde::{Serialize, de::DeserializeOwned};

const CLASS: usize = 40;

fn terms() -> Terms {
    Terms::casual(Variant::Mangala)
}

fn class(size: usize) -> Tournament {
    let mut tournament = Tournament::new(terms(), System::Swiss);
    // Long enough for the list to take several messages.
    let names = (0..size).map(|it| format!("{it} {}", "ğ".repeat(60)));
    tournament.add_all(&Vec::from_iter(names)).unwrap();
    tournament
}

/// The teacher's end and the pupil's.
fn line(rng: &mut SmallRng) -> [Room; 2] {
    let mut key = || rng.random::<[u8; 16]>().into();
    [Record::host(terms(), key()), Record::guest(key())].map(|it| Room::open(it, key()).unwrap())
}

fn say(room: &mut Room, what: &impl Serialize) {
    room.set_note(&serde_json::to_string(what).unwrap().replace('"', "`"));
}

fn heard<T: DeserializeOwned>(room: &Room) -> Option<T> {
    Some(serde_json::from_str(&room.note().0?.replace('`', "\"")).unwrap())
}

fn score_of(table: u32) -> Score {
    Score::Sets([[2, 0], [1, 1], [0, 2]][table as usize % 3])
}

fn act(pupil: usize, report: &mut Report, briefing: Briefing) {
    match briefing {
        Briefing::Choose(_, names) => {
            let own = names
                .iter()
                .find(|it| it.1.starts_with(&format!("{pupil} ")));
            report.choice = own.map(|it| it.0);
        }
        Briefing::Entered(entry) => {
            report.table = entry.fixture.map(|it| it.table);
            report.score = report.table.map(score_of);
        }
        other => panic!("{other:?}"),
    }
}

#[test]
fn every_result_comes_in_under_loss_and_restarts() {
    let (mut rng, mut tournament) = (SmallRng::seed_from_u64(1), class(CLASS));
    let mut pupils = Vec::from_iter((0..CLASS).map(|_| (Report::default(), line(&mut rng))));
    let mut restarts = 0;
    for tick in 0.. {
        assert!(tick < 20_000, "{tournament:?}");
        let now = Duration::from_millis(250 * tick);
        if rng.random_ratio(1, 60) {
            tournament =
                serde_json::from_str(&serde_json::to_string(&tournament).unwrap()).unwrap();
            pupils.iter_mut().for_each(|it| it.1 = line(&mut rng));
            restarts += 1;
        }
        let devices = Vec::from_iter((0..CLASS).map(|it| it.to_string()));
        let briefings = tournament.briefings(devices.iter().map(String::as_str));
        for (number, (report, ends)) in pupils.iter_mut().enumerate() {
            if rng.random_ratio(1, 100) {
                *ends = line(&mut rng);
            }
            say(&mut ends[0], &briefings[number]);
            say(&mut ends[1], report);
            for from in 0..2 {
                if let Some(message) = ends[from].transmit(now).filter(|_| rng.random_ratio(7, 10))
                {
                    ends[1 - from].receive(message.as_bytes(), now).unwrap();
                }
            }
            heard(&ends[0]).inspect(|report| tournament.hear(&devices[number], report));
            heard(&ends[1])
                .into_iter()
                .for_each(|briefing| act(number, report, briefing));
        }
        let all_are_in = tournament.players().iter().all(|it| it.device.is_some());
        if all_are_in && tournament.pair_next_round().is_err() && tournament.is_over() {
            break;
        }
    }
    assert!(restarts > 2 && tournament.rounds().len() == 7);
    assert!(
        tournament
            .rounds()
            .iter()
            .flatten()
            .all(|it| it.score == Some(score_of(it.id)))
    );
    assert!((0..CLASS).all(|it| tournament.owner_of(&it.to_string()) == Some(it)));
}

#[test]
fn a_result_needs_both_players_and_the_teacher_has_the_last_word() {
    let (mut tournament, mut reports) = (class(4), vec![Report::default(); 4]);
    let round = |tournament: &mut Tournament, reports: &mut [Report]| {
        for (pupil, report) in reports.iter_mut().enumerate() {
            act(
                pupil,
                report,
                tournament.briefings([&*pupil.to_string()]).remove(0),
            );
        }
    };
    round(&mut tournament, &mut reports);
    (0..4).for_each(|it| tournament.hear(&it.to_string(), &reports[it]));
    tournament.hear("thief", &reports[0]);
    tournament.pair_next_round().unwrap();
    round(&mut tournament, &mut reports);
    let table = tournament.rounds()[0][0].clone();
    let mut report = |device: &str, verdict| {
        let mut report = reports[table.south].clone();
        report.score = Some(Score::Whole(verdict));
        tournament.hear(device, &report);
        let table = tournament.table(table.id).unwrap();
        (table.score, table.is_disputed())
    };
    assert_eq!(
        [
            report("0", Verdict::Win),
            report("1", Verdict::Win),
            report("thief", Verdict::Win)
        ],
        [(None, false); 3]
    );
    assert_eq!(report("2", Verdict::Loss), (None, true));

    let ruling = Some(Score::Forfeit(Some(Side::North)));
    tournament.enter(table.id, ruling);
    ["0", "2"]
        .into_iter()
        .for_each(|it| tournament.hear(it, &reports[table.south]));
    assert_eq!(tournament.table(table.id).unwrap().score, ruling);

    tournament.release(0);
    tournament.hear("0", &reports[0]);
    tournament.admits_devices = false;
    assert_eq!(tournament.briefings(["0"]), [Briefing::Closed]);
}
