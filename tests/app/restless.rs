//! A player who does anything at any moment.

use std::{collections::BTreeSet, time::Duration};

use bevy::{input::touch::TouchPhase, prelude::*};
use mangala::Signal;
use rand::{RngExt, SeedableRng, rngs::SmallRng};

use crate::support::{
    Device, Phone, network,
    scenes::{SIZES, seasoned},
    school,
};

fn fidget(phone: &mut Phone, random: &mut SmallRng) {
    let anywhere = phone.size() * vec2(random.random(), random.random());
    let controls = phone.mirror().controls;
    let usable: Vec<_> = controls
        .iter()
        .filter(|control| control.is_interactive() && !control.visible.is_empty())
        .collect();
    assert!(!usable.is_empty(), "a dead end: {}", phone.describe());
    let on_a_control = usable[random.random_range(0..usable.len())]
        .visible
        .center();
    let phases = [
        TouchPhase::Started,
        TouchPhase::Moved,
        TouchPhase::Ended,
        TouchPhase::Canceled,
    ];
    match random.random_range(0..100) {
        0..55 => phone.jab(on_a_control),
        55..62 => phone.jab(anywhere),
        62..67 => phone.jab(on_a_control).jab(on_a_control),
        67..82 => {
            let at = if random.random() {
                anywhere
            } else {
                on_a_control
            };
            phone.touch(
                random.random_range(0..3),
                phases[random.random_range(0..4)],
                at,
            )
        }
        82..87 => phone.jab(
            phone
                .find("undo")
                .map_or(anywhere, |undo| undo.rect.center()),
        ),
        87..93 => phone.post(Signal::Back),
        93..96 => phone.resize(SIZES[random.random_range(0..4)]),
        96..98 => phone.post(Signal::Hidden).post(Signal::Shown),
        _ => phone.post(Signal::Key(random.random_range(0..10).to_string())),
    };
    phone.frame_length(Duration::from_millis(random.random_range(8..250)));
    // One time in four, the next act comes before the screen has answered this one.
    phone.frames(usize::from(random.random_ratio(3, 4)));
}

fn device() -> Device {
    let server = network::serve();
    seasoned(Device::default().with(|settings| settings.server = Some(server)))
}

/// Phones on the screens of a teacher's month, which lie too deep to be stumbled on.
fn at_school() -> Vec<Phone> {
    let teacher = |taps: &str| {
        let mut phone = school::teacher(device());
        phone.taps(taps);
        phone
    };
    let assigning = "tab-homework homework-new homework-puzzles puzzles-draw puzzles-take";
    let championship = "tournament-new roll-done notice categories-apart teams-class \
        rounds-fewer rounds-fewer rounds-fewer";

    let mut answers = teacher(assigning);
    let link = answers.sent_by("homework-set");
    answers.post(Signal::Pasted(school::chat(&link, 2..22)));
    let mut homework = Phone::start(device(), "");
    homework.post(Signal::Link(link));
    let mut wall = teacher(championship);
    wall.taps("round-pair wall");
    let mut ceremony = teacher(championship);
    (0..2).for_each(|_| school::play_round(&mut ceremony));
    ceremony.taps("round-podium ceremony");

    let others = ["pupil-8", "tournament-new", assigning].map(teacher);
    Vec::from_iter(
        [answers, homework, wall, ceremony]
            .into_iter()
            .chain(others),
    )
}

/// Gives the screens that were visited.
fn be_restless(mut phone: Phone, seed: u64, acts: usize) -> BTreeSet<&'static str> {
    let mut random = SmallRng::seed_from_u64(seed);
    let mut visited = BTreeSet::from([phone.frames(10).screen()]);
    for act in 1..=acts {
        fidget(&mut phone, &mut random);
        visited.insert(phone.screen());
        if act % 50 == 0 && !phone.frames(2).position().is_empty() {
            phone
                .frame_length(Duration::from_millis(250))
                .settle()
                .check_seeds();
        }
        // Left alone, it would spend all its time in one long game.
        if act % 100 == 0 && phone.find("pause").is_some() && random.random() {
            phone.jab(phone.control("pause").rect.center()).frames(3);
            phone
                .jab(
                    phone
                        .find("home")
                        .map_or(Vec2::ZERO, |home| home.rect.center()),
                )
                .frames(2);
        }
    }
    visited
}

#[test]
fn nothing_breaks_in_three_thousand_random_acts() {
    network::isolated(|| assert!(be_restless(Phone::launch(device(), ""), 1, 3_000).len() >= 8));
}

#[test]
#[ignore = "takes minutes"]
fn nothing_breaks_in_a_hundred_thousand_random_acts() {
    network::isolated(|| {
        let from = |query| Phone::launch(device(), query);
        let mut visited = be_restless(from("tournament=44528924"), 0, 1_000);
        for (seed, phone) in (12..).zip(at_school()) {
            visited.extend(be_restless(phone, seed, 2_000));
        }
        visited.extend((2..12).flat_map(|seed| be_restless(from(""), seed, 10_000)));
        // All but Consent, which needs an introducer, and Watch, which needs a second device.
        assert_eq!(visited.len(), 37, "{visited:?}");
    });
}
