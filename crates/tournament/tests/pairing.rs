//! Seeded tournaments of every size, with draws, byes, absences and withdrawals.

use std::collections::HashSet;

use mangala_rules::{Side, Terms, Variant, Verdict};
use mangala_tournament::{
    Attendance::{self, MissesNextRound, Present, Withdrawn},
    MedalMatch, PairingError, PlayerId, System, TableScore, Tournament,
    devices::PupilReport,
};
use rand::{RngExt, SeedableRng, rngs::SmallRng};

const WIN: TableScore = TableScore::Whole(Verdict::Win);
const LOSS: TableScore = TableScore::Whole(Verdict::Loss);

fn of(players: usize, system: System) -> Tournament {
    let mut tournament = Tournament::new(Terms::casual(Variant::Mangala), system);
    let names = Vec::from_iter((1..=players).map(|number| number.to_string()));
    tournament.add_all(&names).unwrap();
    tournament
}

fn id(tournament: &Tournament, seed: usize) -> PlayerId {
    tournament.players()[seed].id
}

fn mark(tournament: &mut Tournament, seed: usize, attendance: Attendance) {
    tournament.set_attendance(id(tournament, seed), attendance);
}

fn higher_seed_wins(south: PlayerId, north: PlayerId) -> TableScore {
    if south < north { WIN } else { LOSS }
}

fn score(tournament: &mut Tournament, mut score: impl FnMut(PlayerId, PlayerId) -> TableScore) {
    for table in tournament.rounds().last().unwrap().clone() {
        if let (Some(north), None) = (table.north, table.score) {
            tournament.enter(table.id, Some(score(table.south, north)));
        }
    }
}

fn play_out(tournament: &mut Tournament) {
    while tournament.pair_next_round().is_ok() {
        score(tournament, higher_seed_wins);
    }
    assert!(tournament.is_over());
}

fn round(tournament: &Tournament, round: usize) -> String {
    let tables = tournament.rounds()[round].iter();
    let names = tables.map(|table| {
        let names = table.players().map(|(_, player)| tournament.name(player));
        Vec::from_iter(names).join("-")
    });
    Vec::from_iter(names).join(" ")
}

/// Each pair that has met, both ways round. A bye is a meeting with oneself.
fn met(tournament: &Tournament) -> HashSet<(PlayerId, PlayerId)> {
    let mut met = HashSet::new();
    for table in tournament.rounds().iter().flatten() {
        let north = table.north.unwrap_or(table.south);
        assert!(met.insert((table.south, north)), "{tournament:?}");
        met.insert((north, table.south));
    }
    met
}

/// How many matches there have been, and between how many different pairs.
fn matches_and_pairs(tournament: &Tournament) -> [usize; 2] {
    let tables = tournament.rounds().iter().flatten();
    let matches = Vec::from_iter(tables.filter_map(|table| Some((table.south, table.north?))));
    let sorted = matches.iter().map(|&(a, b)| (a.min(b), a.max(b)));
    [matches.len(), HashSet::<_>::from_iter(sorted).len()]
}

/// Tries every way.
fn can_be_paired(left: &[PlayerId], met: &HashSet<(PlayerId, PlayerId)>) -> bool {
    let Some((&first, rest)) = left.split_first() else {
        return true;
    };
    let bye = (left.len() % 2 == 1).then_some(first);
    (rest.iter().copied().chain(bye)).any(|other| {
        let rest = Vec::from_iter(rest.iter().copied().filter(|&player| player != other));
        !met.contains(&(first, other)) && can_be_paired(&rest, met)
    })
}

#[test]
fn a_swiss_keeps_the_basic_rules_and_is_paired_whenever_it_can_be() {
    let sizes = (2..=12)
        .flat_map(|size| [size; 12])
        .chain(13..=40)
        .chain([63, 100, 250, 257, 420]);
    for (seed, size) in (0..).zip(sizes) {
        let mut rng = SmallRng::seed_from_u64(seed);
        let mut tournament = of(size, System::Swiss);
        if size <= 12 {
            tournament.plan_rounds(size);
        }
        while !tournament.is_over() {
            let mut present = Vec::from_iter(tournament.players().iter().map(|player| player.id));
            present.retain(|&player| tournament.attendance(player) == Present);
            if let Err(error) = tournament.pair_next_round() {
                let is_impossible = error == PairingError::Impossible
                    && !can_be_paired(&present, &met(&tournament));
                assert!(is_impossible || present.len() < 2, "seed {seed}: {error}");
                break;
            }
            let tables = tournament.rounds().last().unwrap();
            let seats = tables.iter().flat_map(|table| table.players());
            let mut seated = Vec::from_iter(seats.map(|(_, player)| player));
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
                TableScore::Whole(Verdict::Draw),
                TableScore::Forfeit(Some(Side::North)),
            ];
            score(&mut tournament, |_, _| scores[rng.random_range(0..8)]);
            match rng.random_range(0..8) {
                0 => mark(&mut tournament, rng.random_range(0..size), Withdrawn),
                1 => mark(&mut tournament, rng.random_range(0..size), MissesNextRound),
                2 if size > 12 => tournament.add_all(["Late"]).unwrap(),
                _ => {}
            }
        }
        // With room to choose, nobody has a side three times running or three times more often.
        for player in tournament.players()[..size].iter().filter(|_| size > 12) {
            let tables = tournament.rounds().iter().flatten();
            let sides: Vec<i32> = tables
                .filter(|table| table.is_played())
                .flat_map(|table| table.players())
                .filter(|&(_, seated)| seated == player.id)
                .map(|(side, _)| if side == Side::South { 1 } else { -1 })
                .collect();
            let surplus = |sides: &[i32]| sides.iter().sum::<i32>().abs();
            assert!(surplus(&sides) <= 2, "seed {seed}");
            assert!(sides.windows(3).all(|run| surplus(run) < 3), "seed {seed}");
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
        .map(|placing| placing.half_points / 2);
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
    assert_eq!(
        [0, 1, 2, 3, 4].map(|number| round(&tournament, number)),
        table
    );

    for (size, late) in (2..12).flat_map(|size| (0..3).map(move |late| (size, late))) {
        let mut tournament = of(size, System::RoundRobin);
        tournament.pair_next_round().unwrap();
        score(&mut tournament, |_, _| WIN);
        tournament.add_all(vec!["Late"; late]).unwrap();
        let planned = tournament.planned_rounds();
        play_out(&mut tournament);
        let all = (size + late) * (size + late - 1) / 2;
        assert_eq!(matches_and_pairs(&tournament), [all; 2]);
        assert_eq!(tournament.rounds().len(), planned);
    }
}

#[test]
fn a_knockout_is_seeded_and_follows_a_correction() {
    for size in (2..40).chain([250]) {
        let mut tournament = of(size, System::Knockout);
        play_out(&mut tournament);
        let mut first = places(&tournament).into_iter().take(4);
        assert!(first.all(|(seed, place)| seed == place), "{size}");
    }
    let mut tournament = of(6, System::Knockout);
    play_out(&mut tournament);
    assert_eq!(round(&tournament, 0), "4-5 3-6 1 2");
    tournament.enter(tournament.rounds()[0][0].id, Some(LOSS));
    assert_eq!(round(&tournament, 1), "1-5 2-3");
    assert_eq!(
        Vec::from_iter(tournament.rounds()[1].iter().map(|table| table.score)),
        [None, Some(WIN)]
    );
    tournament.enter(
        tournament.rounds()[1][0].id,
        Some(TableScore::Whole(Verdict::Draw)),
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
    tournament.read_rounds(rounds).unwrap();
    let standings = "place,name,points,between,buchholz,sonneborn_berger
1,2,3,,3,3\n2,6,2,,3,1.5\n3,1,1.5,,6,2\n3,3,1.5,,6,2\n5,4,1,,3,0\n6,5,0,,6,0\n";
    assert_eq!(tournament.write_standings(), standings);

    let mut tournament = of(4, System::Swiss);
    let rounds =
        "round,south,north,south_points,north_points\n1,1,2,0,1\n2,1,3,1,0\n2,2,4,0,1\n3,3,4,0,1";
    tournament.read_rounds(rounds).unwrap();
    assert_eq!(
        Vec::from_iter(
            tournament
                .standings()
                .iter()
                .map(|placing| placing.seed + 1)
        ),
        [4, 2, 1, 3]
    );
}

const HEADER: &str = "round,south,north,south_points,north_points";

#[test]
fn a_swiss_can_go_on_until_everybody_has_met_everybody() {
    let sizes = (3..=12)
        .flat_map(|size| [size; 10])
        .chain([6; 40])
        .chain([13, 18, 24]);
    for (seed, size) in (0..).zip(sizes) {
        let mut rng = SmallRng::seed_from_u64(seed);
        let mut tournament = of(size, System::Swiss);
        tournament.plan_rounds(size);
        for _ in 0..tournament.most_rounds() {
            assert_eq!(tournament.pair_next_round(), Ok(()), "{size}, seed {seed}");
            score(&mut tournament, |_, _| [WIN, LOSS][rng.random_range(0..2)]);
        }
        assert_eq!(met(&tournament).len(), size * (size - 1 + size % 2));
    }
}

#[test]
fn who_misses_a_round_misses_that_one_alone() {
    let mut tournament = of(5, System::Swiss);
    mark(&mut tournament, 4, MissesNextRound);
    tournament.pair_next_round().unwrap();
    mark(&mut tournament, 0, MissesNextRound);
    let table = tournament.rounds()[0][0].id;
    tournament.enter(table, Some(WIN));
    tournament.enter(table, None);
    assert_eq!(tournament.rounds()[0][0].score, None);

    tournament.take_back_round();
    tournament.pair_next_round().unwrap();
    assert_eq!(round(&tournament, 0), "1-3 4-2");
    let attendances = [0, 4].map(|seed| tournament.attendance(id(&tournament, seed)));
    assert_eq!(attendances, [MissesNextRound, Present]);
}

#[test]
fn a_latecomer_changes_no_swiss_and_can_be_taken_off_until_paired() {
    let mut tournament = of(8, System::Swiss);
    tournament.pair_next_round().unwrap();
    tournament.add_all(["Slip", "Late"]).unwrap();
    assert_eq!(tournament.planned_rounds(), 3);
    mark(&mut tournament, 8, MissesNextRound);
    score(&mut tournament, |_, _| WIN);
    tournament.pair_next_round().unwrap();
    let before = round(&tournament, 1);
    tournament.remove(id(&tournament, 0));
    tournament.remove(id(&tournament, 8));
    assert_eq!(
        (
            tournament.players().len(),
            tournament.name(id(&tournament, 8))
        ),
        (9, "Late")
    );
    assert_eq!(round(&tournament, 1), before);
}

#[test]
fn a_round_robin_from_a_file_takes_a_latecomer_anywhere_in_its_list() {
    for (size, late) in (4..9).flat_map(|size| (0..size).map(move |late| (size, late))) {
        let mut first = of(size, System::RoundRobin);
        first.remove(id(&first, late));
        first.pair_next_round().unwrap();
        score(&mut first, |_, _| WIN);
        let mut tournament = of(size, System::RoundRobin);
        tournament.read_rounds(&first.write_latest_round()).unwrap();
        play_out(&mut tournament);
        assert_eq!(matches_and_pairs(&tournament), [size * (size - 1) / 2; 2]);
    }
}

#[test]
fn results_are_read_wherever_their_header_stands() {
    let rows = "1,1,2,1,0\n1,3,4,0,1";
    let [first, last] = [
        format!("Cup\n{HEADER}\n{rows}"),
        format!("Cup\n{rows}\n{HEADER}"),
    ]
    .map(|text| {
        let mut tournament = of(4, System::Swiss);
        tournament.read_rounds(&text).unwrap();
        tournament
    });
    assert_eq!((round(&last, 0), last), ("1-2 3-4".into(), first));
}

fn places(tournament: &Tournament) -> Vec<(usize, usize)> {
    let standings = tournament.standings().into_iter();
    standings
        .map(|placing| (placing.seed + 1, placing.place))
        .collect()
}

#[test]
fn nobody_gets_a_medal_for_a_match_that_they_did_not_come_to() {
    let mut tournament = of(4, System::Knockout);
    play_out(&mut tournament);
    let last = tournament.rounds()[1].clone();
    let medals = Vec::from_iter(last.iter().map(|table| tournament.medal_match(table)));
    assert_eq!(
        medals,
        [Some(MedalMatch::Final), Some(MedalMatch::ThirdPlace)]
    );
    assert_eq!(tournament.medal_match(&tournament.rounds()[0][0]), None);

    let mut no_final = tournament.clone();
    no_final.enter(last[0].id, Some(TableScore::Forfeit(None)));
    assert_eq!(places(&no_final), [(3, 3), (1, 4), (2, 4), (4, 4)]);
    tournament.enter(
        tournament.rounds()[0][1].id,
        Some(TableScore::Forfeit(None)),
    );
    assert_eq!(places(&tournament), [(1, 1), (4, 2), (2, 4), (3, 4)]);
}

#[test]
fn an_undo_takes_back_one_change_and_nothing_that_came_since() {
    let mut tournament = of(8, System::Knockout);
    play_out(&mut tournament);
    let finished = tournament.clone();
    let table = tournament.rounds()[0][0].id;
    assert_eq!(
        [WIN, LOSS].map(|score| tournament.erased_by(table, Some(score))),
        [0, 3]
    );
    tournament.enter(table, Some(LOSS));
    let slip = tournament.change_since(&finished).unwrap();
    tournament.rename(id(&tournament, 7), "Ece").unwrap();
    assert!(tournament.undo(&slip));
    assert_eq!(
        (tournament.rounds(), tournament.name(id(&tournament, 7))),
        (finished.rounds(), "Ece")
    );
    assert_eq!(Tournament::from_parts(&finished.parts()), Some(finished));
}

#[test]
fn an_undo_never_costs_a_result_that_has_come_since() {
    let mut tournament = of(4, System::Swiss);
    let before = tournament.clone();
    tournament.pair_next_round().unwrap();
    let pairing = tournament.change_since(&before).unwrap();
    assert!(tournament.clone().undo(&pairing));
    tournament.enter(tournament.rounds()[0][0].id, Some(WIN));
    assert!(!tournament.undo(&pairing) && tournament.rounds().len() == 1);
}

/// Buchholz and Sonneborn-Berger are TieBreakServer's, for the same rounds.
#[test]
fn nobody_drops_because_an_opponent_went_home() {
    let mut tournament = of(5, System::Swiss);
    let rounds = "1,1,4,1,0\n1,2,3,1,0\n1,5,,1,\n2,1,2,0,1\n2,5,3,0,0\n3,2,5,0,1\n3,3,1,1,0";
    tournament
        .read_rounds(&format!("{HEADER}\n{rounds}"))
        .unwrap();
    assert_eq!(
        tournament.write_standings(),
        "place,name,points,between,buchholz,sonneborn_berger\n\
         1,5,2,1,4.5,3.5\n2,2,2,0,4,2\n3,3,1,1,4,1\n4,1,1,0,4,1\n5,4,0,,1,0\n"
    );
}

#[test]
fn whoever_misses_over_half_of_a_round_robin_counts_for_nobody() {
    for (rounds_played, is_left_out) in [(2, true), (3, false)] {
        let mut tournament = of(6, System::RoundRobin);
        for _ in 0..rounds_played {
            tournament.pair_next_round().unwrap();
            score(&mut tournament, higher_seed_wins);
        }
        mark(&mut tournament, 0, Withdrawn);
        play_out(&mut tournament);
        let standings = tournament.standings();
        let points: u32 = standings
            .iter()
            .map(|placing| placing.half_points / 2)
            .sum();
        assert_eq!(points, if is_left_out { 10 } else { 15 });
        assert_eq!(
            (
                standings[5].is_left_out,
                tournament.write_standings().lines().count()
            ),
            (is_left_out, 7 - usize::from(is_left_out))
        );
    }
}

#[test]
fn a_name_that_is_taken_off_leaves_the_rounds_as_they_were() {
    let mut tournament = of(9, System::Swiss);
    tournament.pair_next_round().unwrap();
    tournament.remove(id(&tournament, 8));
    assert_eq!(
        (tournament.players().len(), tournament.planned_rounds()),
        (8, 5)
    );
}

#[test]
fn a_lone_finalist_who_has_gone_home_has_no_medal() {
    let mut tournament = of(4, System::Knockout);
    tournament.pair_next_round().unwrap();
    let top_seed = id(&tournament, 0);
    score(&mut tournament, |south, _| {
        if south == top_seed {
            TableScore::Forfeit(None)
        } else {
            WIN
        }
    });
    mark(&mut tournament, 1, Withdrawn);
    tournament.pair_next_round().unwrap();
    let finalist = tournament
        .standings()
        .into_iter()
        .find(|placing| placing.seed == 1);
    assert_eq!(finalist.unwrap().place, 4);
    assert_eq!(
        Tournament::from_parts(&tournament.parts()),
        Some(tournament)
    );
}

#[test]
fn an_id_is_never_given_out_again() {
    let mut tournament = of(2, System::Swiss);
    let mut ids = HashSet::new();
    for is_undone in [true, false, true, false] {
        let before = tournament.clone();
        tournament.add_all(["Late"]).unwrap();
        let late = id(&tournament, 2);
        assert!(ids.insert(late));
        match is_undone {
            true => assert!(tournament.undo(&tournament.change_since(&before).unwrap())),
            false => tournament.remove(late),
        }
        assert_eq!(tournament.player(late), None);
        let stored = serde_json::to_string(&tournament).unwrap();
        tournament = serde_json::from_str(&stored).unwrap();
        tournament = Tournament::from_parts(&tournament.parts()).unwrap();
    }
}

#[test]
fn a_choice_follows_its_player_and_lapses_when_a_device_is_unlinked() {
    let mut tournament = of(3, System::Swiss);
    let second = id(&tournament, 1);
    let report = PupilReport {
        choice: Some(tournament.free_names()[1].0),
        ..PupilReport::default()
    };
    tournament.remove(id(&tournament, 0));
    assert!(tournament.apply_report("phone", &report));
    assert_eq!(tournament.owner_of("phone"), Some(second));
    tournament.unlink_device(second);
    assert!(!tournament.apply_report("phone", &report));
}

#[test]
fn two_devices_give_one_latecomer_one_id_and_different_ones_their_own() {
    let [ece, ece_too, can] = ["Ece", "Ece", "Can"].map(|name| {
        let mut tournament = of(2, System::Swiss);
        tournament.add_all([name]).unwrap();
        tournament
    });
    assert_eq!(ece.parts(), ece_too.parts());
    let mut parts = ece.parts();
    parts.extend(can.parts());
    assert_eq!(Tournament::from_parts(&parts).unwrap().players().len(), 4);
}
