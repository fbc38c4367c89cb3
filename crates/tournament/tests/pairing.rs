//! Seeded tournaments of every size, with draws, byes, absences and withdrawals.

use std::collections::HashSet;

use mangala_rules::{Side, Terms, Variant, Verdict};
use mangala_tournament::{Attendance, PairingError, Score, System, Tournament};
use rand::{RngExt, SeedableRng, rngs::SmallRng};

const WIN: Score = Score::Whole(Verdict::Win);
const LOSS: Score = Score::Whole(Verdict::Loss);

fn of(players: usize, system: System) -> Tournament {
    let mut tournament = Tournament::new(Terms::casual(Variant::Mangala), system);
    tournament
        .add_all(&Vec::from_iter((1..=players).map(|it| it.to_string())))
        .unwrap();
    tournament
}

fn score(tournament: &mut Tournament, mut score: impl FnMut(usize, usize) -> Score) {
    for table in tournament.rounds().last().unwrap().clone() {
        if let (Some(north), None) = (table.north, table.score) {
            tournament.enter(table.id, Some(score(table.south, north)));
        }
    }
}

fn play_out(tournament: &mut Tournament) {
    while tournament.pair_next_round().is_ok() {
        score(
            tournament,
            |south, north| if south < north { WIN } else { LOSS },
        );
    }
    assert!(tournament.is_over());
}

fn round(tournament: &Tournament, round: usize) -> String {
    let tables = tournament.rounds()[round].iter();
    let names = tables
        .map(|table| Vec::from_iter(table.players().map(|it| tournament.name(it.1))).join("-"));
    Vec::from_iter(names).join(" ")
}

/// Each pair that has met, both ways round. A bye is a meeting with oneself.
fn met(tournament: &Tournament) -> HashSet<(usize, usize)> {
    let mut met = HashSet::new();
    for table in tournament.rounds().iter().flatten() {
        let north = table.north.unwrap_or(table.south);
        assert!(met.insert((table.south, north)), "{tournament:?}");
        met.insert((north, table.south));
    }
    met
}

/// Tries every way.
fn can_be_paired(left: &[usize], met: &HashSet<(usize, usize)>) -> bool {
    let Some((&first, rest)) = left.split_first() else {
        return true;
    };
    let bye = (left.len() % 2 == 1).then_some(first);
    (rest.iter().copied().chain(bye)).any(|other| {
        let rest = Vec::from_iter(rest.iter().copied().filter(|&it| it != other));
        !met.contains(&(first, other)) && can_be_paired(&rest, met)
    })
}

#[test]
fn a_swiss_keeps_the_basic_rules_and_is_paired_whenever_it_can_be() {
    let sizes = (2..=12)
        .flat_map(|it| [it; 12])
        .chain(13..=40)
        .chain([63, 100, 250]);
    for (seed, size) in (0..).zip(sizes) {
        let (mut rng, mut tournament) = (SmallRng::seed_from_u64(seed), of(size, System::Swiss));
        if size <= 12 {
            tournament.plan_rounds(size);
        }
        while !tournament.is_over() {
            let present = tournament
                .players()
                .iter()
                .map(|it| it.attendance == Attendance::Present);
            let present = Vec::from_iter((0..).zip(present).filter(|it| it.1).map(|it| it.0));
            if let Err(error) = tournament.pair_next_round() {
                let is_impossible = error == PairingError::Impossible
                    && !can_be_paired(&present, &met(&tournament));
                assert!(is_impossible || present.len() < 2, "seed {seed}: {error}");
                break;
            }
            let tables = tournament.rounds().last().unwrap();
            let mut seated =
                Vec::from_iter(tables.iter().flat_map(|it| it.players().map(|it| it.1)));
            seated.sort_unstable();
            assert_eq!(seated, present, "seed {seed}");
            met(&tournament);
            let scores = [
                WIN,
                WIN,
                WIN,
                LOSS,
                LOSS,
                LOSS,
                Score::Whole(Verdict::Draw),
                Score::Forfeit(Some(Side::North)),
            ];
            score(&mut tournament, |_, _| scores[rng.random_range(0..8)]);
            match rng.random_range(0..8) {
                0 => tournament.set_attendance(rng.random_range(0..size), Attendance::Withdrawn),
                1 => tournament
                    .set_attendance(rng.random_range(0..size), Attendance::MissesNextRound),
                2 if size > 12 => tournament.add_all(&["Late".into()]).unwrap(),
                _ => {}
            }
        }
        // With room to choose, nobody has a side three times running or three times more often.
        for player in (0..size).filter(|_| size > 12) {
            let played = tournament
                .rounds()
                .iter()
                .flatten()
                .filter(|it| it.is_played());
            let seats = played
                .flat_map(|it| it.players())
                .filter(|it| it.1 == player);
            let sides =
                Vec::from_iter(seats.map(|it| if it.0 == Side::South { 1_i32 } else { -1 }));
            assert!(sides.iter().sum::<i32>().abs() <= 2, "seed {seed}");
            assert!(
                sides.windows(3).all(|it| it.iter().sum::<i32>().abs() < 3),
                "seed {seed}"
            );
        }
        let stored = serde_json::to_string(&tournament).unwrap();
        assert_eq!(
            serde_json::from_str::<Tournament>(&stored).unwrap(),
            tournament
        );
    }
}

#[test]
fn a_swiss_pairs_the_upper_half_with_the_lower_and_then_equal_scores() {
    let mut tournament = of(9, System::Swiss);
    tournament.pair_next_round().unwrap();
    assert_eq!(round(&tournament, 0), "1-5 6-2 3-7 8-4 9");
    assert_eq!(
        tournament.pair_next_round(),
        Err(PairingError::ResultMissing { round: 1, table: 1 })
    );

    let mut tournament = of(16, System::Swiss);
    tournament.plan_rounds(4);
    play_out(&mut tournament);
    let points = tournament
        .standings()
        .into_iter()
        .map(|it| it.half_points / 2);
    assert_eq!(
        Vec::from_iter(points),
        [4, 3, 3, 3, 3, 2, 2, 2, 2, 2, 2, 1, 1, 1, 1, 0]
    );
}

#[test]
fn a_round_robin_follows_bergers_table_and_takes_in_latecomers() {
    let mut tournament = of(6, System::RoundRobin);
    play_out(&mut tournament);
    let table = [
        "1-6 2-5 3-4",
        "6-4 5-3 1-2",
        "2-6 3-1 4-5",
        "6-5 1-4 2-3",
        "3-6 4-2 5-1",
    ];
    assert_eq!([0, 1, 2, 3, 4].map(|it| round(&tournament, it)), table);

    for (size, late) in (2..12).flat_map(|size| (0..3).map(move |late| (size, late))) {
        let mut tournament = of(size, System::RoundRobin);
        tournament.pair_next_round().unwrap();
        score(&mut tournament, |_, _| WIN);
        tournament.add_all(&vec!["Late".into(); late]).unwrap();
        let planned = tournament.planned_rounds();
        play_out(&mut tournament);
        let matches = tournament
            .rounds()
            .iter()
            .flatten()
            .filter_map(|it| Some((it.south, it.north?)));
        let pairs = HashSet::<_>::from_iter(matches.clone().map(|(a, b)| (a.min(b), a.max(b))));
        let all = (size + late) * (size + late - 1) / 2;
        assert_eq!(
            (pairs.len(), matches.count(), tournament.rounds().len()),
            (all, all, planned)
        );
    }
}

#[test]
fn a_knockout_is_seeded_and_follows_a_correction() {
    for size in (2..40).chain([250]) {
        let mut tournament = of(size, System::Knockout);
        play_out(&mut tournament);
        let first = tournament
            .standings()
            .into_iter()
            .take(4)
            .map(|it| (it.player + 1, it.place));
        assert!(
            first.into_iter().all(|(seed, place)| seed == place),
            "{size}"
        );
    }
    let mut tournament = of(6, System::Knockout);
    play_out(&mut tournament);
    assert_eq!(round(&tournament, 0), "4-5 3-6 1 2");
    tournament.enter(tournament.rounds()[0][0].id, Some(LOSS));
    assert_eq!(round(&tournament, 1), "1-5 2-3");
    assert_eq!(
        Vec::from_iter(tournament.rounds()[1].iter().map(|it| it.score)),
        [None, Some(WIN)]
    );
    tournament.enter(
        tournament.rounds()[1][0].id,
        Some(Score::Whole(Verdict::Draw)),
    );
    assert_eq!(
        tournament.check_results(),
        Err(PairingError::WinnerMissing { round: 2, table: 1 })
    );
    tournament.enter(tournament.rounds()[1][0].id, Some(LOSS));
    assert_eq!(round(&tournament, 2), "5-2 1-3");
}

#[test]
fn ties_are_broken_by_the_game_between_then_buchholz_then_sonneborn_berger() {
    let mut tournament = of(6, System::Swiss);
    let rounds = "round,south,north,south_points,north_points
        1,1,4,1,0\n1,5,2,0,1\n1,3,6,0.5,0.5\n2,2,1,1,0\n2,4,3,0,1\n2,6,5,1,0\n3,3,2,0,1\n3,1,6,0.5,0.5\n3,5,4,0,1";
    tournament.read_rounds(rounds.as_bytes()).unwrap();
    let standings = "place,name,points,between,buchholz,sonneborn_berger
1,2,3,,3,3\n2,6,2,,3,1.5\n3,1,1.5,,6,2\n3,3,1.5,,6,2\n5,4,1,,3,0\n6,5,0,,6,0\n";
    assert_eq!(tournament.write_standings(), standings);

    let mut tournament = of(4, System::Swiss);
    let rounds =
        "round,south,north,south_points,north_points\n1,1,2,0,1\n2,1,3,1,0\n2,2,4,0,1\n3,3,4,0,1";
    tournament.read_rounds(rounds.as_bytes()).unwrap();
    assert_eq!(
        Vec::from_iter(tournament.standings().iter().map(|it| it.player + 1)),
        [4, 2, 1, 3]
    );
}
