//! A tournament of hundreds: its lists have only the rows in view, and it is paired off the frame.

use bevy::{input::keyboard::Key, prelude::*};
use mangala::Placed;
use mangala_saves::DirectedTournament;

use crate::{
    support::{Device, Phone},
    tournaments::teacher,
};

/// Every seventh name takes more than a line.
fn of(players: usize) -> Phone {
    let name = |number| match number % 7 {
        0 => format!("Abdurrahman Muhammet Karaosmanoğulları {number}x"),
        _ => format!("Ece {number}x"),
    };
    teacher(
        Device::default(),
        &Vec::from_iter((0..players).map(name)).join("\n"),
    )
}

fn rows(phone: &Phone, prefix: &str) -> Vec<(usize, Placed)> {
    let numbered = |row: Placed| Some((row.id.strip_prefix(prefix)?.parse().ok()?, row));
    phone
        .mirror()
        .controls
        .into_iter()
        .filter_map(numbered)
        .collect()
}

#[test]
fn each_list_scrolls_evenly_from_end_to_end_with_few_rows_at_a_time() {
    let mut phone = of(120);
    phone.taps("round-pair");
    for (tab, prefix, count) in [
        ("round", "table-", 60),
        ("standings", "standing-", 120),
        ("pupils", "pupil-", 120),
    ] {
        phone.taps(&format!("tab-{tab}"));
        let middle = phone.size() / 2.0;
        let mut seen = std::collections::BTreeSet::new();
        for way in [-1.0, 1.0] {
            loop {
                let before = rows(&phone, prefix);
                assert!(before.len() < 30, "{tab}");
                let in_view = before.iter().filter(|(_, row)| !row.visible.is_empty());
                seen.extend(in_view.map(|(number, _)| *number));
                let after = rows(phone.drag(middle, Vec2::Y * way * 330.0), prefix);
                let shift = |(_, row): &(usize, Placed)| {
                    Some(phone.find(&row.id)?.rect.min.y - row.rect.min.y)
                };
                let shifts = Vec::from_iter(before.iter().filter_map(shift));
                assert!(
                    shifts.iter().all(|shift| (shift - shifts[0]).abs() <= 1.0),
                    "{tab}: {shifts:?}"
                );
                assert!(
                    after
                        .windows(2)
                        .all(|pair| pair[0].1.rect.max.y < pair[1].1.rect.min.y)
                );
                if shifts[0] == 0.0 {
                    break;
                }
                let is_at_an_end = seen.len() + 20 > count && way < 0.0 || after[0].0 <= 1;
                assert!(
                    is_at_an_end || (shifts[0] - way * 330.0).abs() <= 1.0,
                    "{tab}: {shifts:?}"
                );
            }
        }
        assert_eq!(seen.len(), count, "{tab}");
    }
}

#[test]
fn the_keyboard_reaches_the_last_of_a_long_list() {
    let mut phone = of(90);
    phone.taps("tab-pupils");
    assert!(phone.find("pupil-89").is_none());
    for _ in 0..110 {
        if phone.key(Key::Tab).frames(1).find("pupil-89").is_some() {
            return;
        }
    }
    panic!("{}", phone.describe());
}

#[test]
fn a_round_is_paired_after_the_frame_of_its_tap_and_once_however_often_that_is_tapped() {
    let mut phone = of(300);
    let button = phone.control("round-pair").rect.center();
    phone.jab(button).jab(button).frames(1);
    assert!(phone.mirror().busy && phone.label("round-pair") == "Pairing round 1…");
    phone.settle();
    assert!(phone.label("round").starts_with("Round 1 of") && phone.find("notice").is_none());
    let stored = phone.library().documents::<DirectedTournament>();
    assert_eq!(
        Vec::from_iter(stored[0].tournament.rounds().iter().map(Vec::len)),
        [150]
    );
}
