//! Categories, teams, the countdown and paper.

use std::collections::BTreeSet;

use mangala_rules::{Terms, Variant, Verdict};
use mangala_tournament::{
    Attendance, Categories, ClassList, GroupSource, Grouping, ListError, MedalMatch, PairingError,
    RoundTimer, System, TableScore, Teams, Tournament, names_in_order,
    paper::{self, Certificate, Signing, Slip},
};

/// `P0`, `P1` and so on, in categories of these sizes, and dealt into four schools.
fn event(system: System, sizes: &[usize], categories: Categories) -> Tournament {
    let categories_of = (0..)
        .zip(sizes)
        .flat_map(|(age, &size)| vec![8 + 2 * age; size]);
    let rows = categories_of
        .enumerate()
        .map(|(seed, age)| format!("P{seed};U{age};S{}\n", seed % 4));
    let list = format!("Name;Category;School\n{}", String::from_iter(rows));
    let mut tournament = Tournament::new(Terms::casual(Variant::Mangala), system);
    tournament
        .add_all(ClassList::read(&list).unwrap().entrants().unwrap())
        .unwrap();
    tournament.arrange_categories(categories);
    tournament
}

/// The higher seed wins every match.
fn play_round(tournament: &mut Tournament) {
    tournament.pair_next_round().unwrap();
    for table in tournament.rounds().last().unwrap().clone() {
        let verdict = if Some(table.south) < table.north {
            Verdict::Win
        } else {
            Verdict::Loss
        };
        if table.score.is_none() {
            tournament.enter(table.id, Some(TableScore::Whole(verdict)));
        }
    }
}

fn played(mut tournament: Tournament) -> Tournament {
    while !tournament.is_over() {
        play_round(&mut tournament);
    }
    tournament
}

fn first_places(tournament: &Tournament) -> Vec<&str> {
    let first = tournament
        .standings()
        .into_iter()
        .filter(|own| own.place == 1);
    Vec::from_iter(first.map(|own| tournament.name(own.player)))
}

/// The names at each table that has two.
fn matches(tournament: &Tournament) -> Vec<[&str; 2]> {
    let tables = tournament.rounds().iter().flatten();
    Vec::from_iter(
        tables.filter_map(|table| Some([table.south, table.north?].map(|id| tournament.name(id)))),
    )
}

fn groups(list: &ClassList) -> Vec<String> {
    let entrants = list.entrants().unwrap().into_iter();
    Vec::from_iter(entrants.map(|own| {
        Grouping::ALL
            .map(|grouping| own.groups.get(grouping))
            .join("|")
    }))
}

#[test]
fn a_list_keeps_its_classes_categories_and_schools() {
    for (text, expected) in [
        (
            "No;Adı Soyadı;Sınıfı;Yaş Grubu;Okulu\n1;Ayşe Öz;5-A;Minikler;Ata\n2;Can Ak;5/a; MİNİKLER;\n3;Ece Su;6-B;12+;ata",
            &["5-A|Minikler|Ata", "5-A|Minikler|", "6-B|12+|Ata"][..],
        ),
        (
            "6. Sınıf / A Şubesi Sınıf Listesi;\nNo;Adı\n1;Ayşe\nToplam: 1;\n6. Sınıf / B Şubesi Sınıf Listesi;\nNo;Adı\n1;Can",
            &["6-A||", "6-B||"],
        ),
        (
            "No,Name,Class,No,Name,Class\n1,Ayşe,5-A,2,Can,5-B",
            &["5-A||", "5-B||"],
        ),
        ("Name,Age group\nAyşe,12\nCan,12+", &["|12|", "|12+|"]),
        (
            "Name;Class\nAyşe;6-C\nCan;6-Ç\nEce;6ç\nSu;1-2\nAli;12",
            &["6-C||", "6-Ç||", "6-Ç||", "1-2||", "12||"],
        ),
        (
            "Adı;Sınıfı;Şubesi\nAyşe;6;A\nCan;6. Sınıf;B",
            &["6-A||", "6-B||"],
        ),
        ("Ayşe\nCan", &["||", "||"]),
    ] {
        assert_eq!(groups(&ClassList::read(text).unwrap()), expected, "{text}");
    }

    let mut list = ClassList::read("Name;Class;Born\nAyşe;5-A;2016").unwrap();
    list.choose_group_source(Grouping::Class, None);
    list.choose_group_source(
        Grouping::Category,
        list.column_headed("BORN").map(GroupSource::Column),
    );
    assert_eq!(groups(&list), ["|2016|"]);
    let list = ClassList::read(&format!("Name;School\nAyşe;{}", "x".repeat(81))).unwrap();
    assert_eq!(list.entrants(), Err(ListError::LongGroup(2)));
    assert_eq!(
        names_in_order(["10-A", "", "9-B", "9-A", "9-B"]),
        ["9-A", "9-B", "10-A", ""]
    );
}

#[test]
fn a_category_that_plays_apart_goes_as_it_would_by_itself() {
    for &system in System::ALL {
        let whole = played(event(system, &[5, 16, 2], Categories::Apart));
        assert_eq!(first_places(&whole), ["P0", "P5", "P21"], "{system:?}");

        let mut alone = event(system, &[5], Categories::Together);
        alone.plan_rounds(whole.rounds().len());
        let alone = played(alone);
        let is_first_five = |name: &&str| name[1..].parse::<usize>().unwrap() < 5;
        let mut own = matches(&whole);
        own.retain(|names| names.iter().any(is_first_five));
        assert_eq!(own, matches(&alone), "{system:?}");
        assert_eq!(whole.standings()[..5], alone.standings(), "{system:?}");

        let stored = serde_json::to_string(&whole).unwrap();
        assert_eq!(serde_json::from_str::<Tournament>(&stored).unwrap(), whole);
        assert_eq!(Tournament::from_parts(&whole.parts()), Some(whole));
    }
}

#[test]
fn each_category_of_a_knockout_has_its_own_final_and_follows_a_correction() {
    let mut whole = played(event(System::Knockout, &[4, 8], Categories::Apart));
    let finals = |round: usize| {
        let tables = whole.rounds()[round].iter();
        tables
            .filter(|table| whole.medal_match(table) == Some(MedalMatch::Final))
            .count()
    };
    assert_eq!([0, 1, 2].map(finals), [0, 1, 1]);
    let semi_final = whole.rounds()[0][0].id;
    let upset = Some(TableScore::Whole(Verdict::Loss));
    assert_eq!(whole.erased_by(semi_final, upset), 2);
    whole.enter(semi_final, upset);
    assert!(!whole.is_over() && whole.rounds()[2].iter().all(|table| table.score.is_some()));
}

#[test]
fn a_category_that_rests_or_gains_a_latecomer_plays_on() {
    let mut swiss = event(System::Swiss, &[2, 8], Categories::Apart);
    swiss.set_attendance(swiss.players()[0].id, Attendance::MissesNextRound);
    play_round(&mut swiss);
    assert_eq!(swiss.rounds()[0].len(), 4);
    let swiss = played(swiss);
    assert!(matches(&swiss).iter().any(|names| names.contains(&"P0")));

    let mut league = played(event(System::RoundRobin, &[2, 6], Categories::Apart));
    league.add_all(["Late"]).unwrap();
    let [first, late] = [0, 8].map(|seed| league.players()[seed].id);
    league.regroup(late, Grouping::Category, "u8");
    league.regroup(first, Grouping::Category, "U10");
    assert_eq!([first, late].map(|id| league.category(id)), ["U8", "U8"]);
    let league = played(league);
    assert_eq!(
        matches(&league)
            .iter()
            .filter(|names| names.contains(&"Late"))
            .count(),
        2
    );
}

#[test]
fn nobody_wins_by_being_alone_in_a_category() {
    let mut swiss = event(System::Swiss, &[4, 1], Categories::Apart);
    let alone = swiss.players()[4].id;
    assert_eq!(
        swiss.pair_next_round(),
        Err(PairingError::AloneInCategory(alone))
    );
    swiss.remove(alone);
    play_round(&mut swiss);
    swiss.add_all(["P0"]).unwrap();
    let late = *played(swiss.clone()).standings().last().unwrap();
    assert!(late.is_left_out);
    assert_eq!(
        (
            swiss.name(late.player),
            swiss.players()[late.seed].own_name()
        ),
        ("P0 (2)", Some("P0"))
    );
}

#[test]
fn categories_that_play_together_are_ranked_apart() {
    let open = played(event(System::RoundRobin, &[3, 3], Categories::Together));
    let rows = open.standings().into_iter();
    let rows = Vec::from_iter(rows.map(|own| (own.seed, own.place, own.half_points)));
    assert_eq!(
        rows,
        [
            (0, 1, 10),
            (1, 2, 8),
            (2, 3, 6),
            (3, 1, 4),
            (4, 2, 2),
            (5, 3, 0)
        ]
    );
    let second = &open.crosstable()[1];
    let met = second.encounters.iter().flatten();
    let met = BTreeSet::from_iter(met.map(|own| (own.opponent.unwrap(), own.half_points.unwrap())));
    assert_eq!(met, [(1, 0), (3, 2), (4, 2), (5, 2), (6, 2)].into());
}

#[test]
fn a_team_has_the_points_of_its_best() {
    let mut league = played(event(System::RoundRobin, &[7], Categories::Together));
    league.teams = Some(Teams {
        counted: 2,
        ..Teams::usual(Grouping::School)
    });
    // Seeds 0 to 6 have 6 to 0 points, and S0 has the seeds 0 and 4.
    assert_eq!(
        league.write_team_standings(),
        "place,team,points\n1,S0,8\n2,S1,6\n3,S2,4\n4,S3,3\n"
    );
    league.regroup(league.players()[5].id, Grouping::School, "S3");
    league.teams = Some(Teams::usual(Grouping::School));
    assert!(
        league.write_team_standings().ends_with("3,S2,4\n4,S3,4\n"),
        "4 and 0 are more than 3 and 1"
    );
}

#[test]
fn team_mates_are_kept_apart_for_as_long_as_they_can_be() {
    let mates = |size: usize, are_kept_apart, rounds| {
        let mut swiss = event(System::Swiss, &[size], Categories::Together);
        swiss.teams = Some(Teams {
            are_kept_apart,
            ..Teams::usual(Grouping::School)
        });
        swiss.plan_rounds(rounds);
        let school = |name: &str| name[1..].parse::<usize>().unwrap() % 4;
        matches(&played(swiss))
            .iter()
            .filter(|[one, other]| school(one) == school(other))
            .count()
    };
    assert!(mates(24, false, 6) >= 12);
    assert_eq!(mates(24, true, 6), 0);
    assert_eq!(mates(304, true, 3), 0);
    assert_eq!(mates(8, true, 7), 4);
}

#[test]
fn the_countdown_runs_pauses_and_is_wound_up_for_each_round() {
    let mut timer = RoundTimer::new(10);
    timer.toggle(1000);
    assert_eq!((timer.left(1100), timer.is_running(1100)), (500, true));
    timer.toggle(1100);
    timer.set_minutes(15);
    assert_eq!((timer.left(9000), timer.is_running(9000)), (800, false));
    timer.toggle(9000);
    assert_eq!((timer.left(20_000), timer.is_running(20_000)), (0, false));

    let mut swiss = event(System::Swiss, &[4], Categories::Together);
    swiss.timer = timer;
    play_round(&mut swiss);
    assert_eq!(swiss.timer, RoundTimer::new(15));
}

#[test]
fn what_people_type_stays_text_on_paper() {
    let text = || String::from("<b>Ali & Veli</b>");
    let certificate = Certificate {
        heading: text(),
        name: text(),
        award: text(),
        event: text(),
        medal: Some(1),
    };
    let signing = Signing {
        date: text(),
        captions: [text(), text()],
    };
    let slip = Slip {
        heading: text(),
        about: text(),
        names: [text(), text()],
    };
    for page in [
        paper::certificates("tr", &text(), &[certificate], &signing),
        paper::slips("tr", &text(), &[slip], &[text(), text(), text()]),
    ] {
        assert_eq!(page.matches("&lt;b&gt;Ali &amp; Veli").count(), 8, "{page}");
        assert!(!page.contains("<b>"));
    }
}
