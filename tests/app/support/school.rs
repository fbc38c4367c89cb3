//! A teacher's class, and pupils who do its homework.

use mangala::Signal;
use mangala_class::{Answer, Outcome};
use mangala_launch::Launch;

use super::{Device, Phone};

/// 24 pupils of three classes, as e-Okul lists them, with a column for two age groups.
pub fn class_list() -> String {
    let given = [
        "Ayşe",
        "Can",
        "Deniz",
        "Ece",
        "Fırat",
        "Gül",
        "Işıl",
        "Abdurrahman",
    ];
    let surnames = ["Yılmaz", "Öz", "Büyükkaraosmanoğlu"];
    let mut list = String::new();
    for (branch, surname) in ["A", "B", "C"].into_iter().zip(surnames) {
        list += &format!(
            "6. Sınıf / {branch} Şubesi Sınıf Listesi;;;;\nS.No;Adı;Soyadı;Cinsiyeti;Yaş Grubu\n"
        );
        for (number, name) in (1..).zip(given) {
            let category = ["Yıldızlar", "Minikler"][number % 2];
            list += &format!("{number};{name};{surname};Kız;{category}\n");
        }
    }
    list
}

/// A teacher at that class's page.
pub fn teacher(device: Device) -> Phone {
    let mut phone = Phone::start(device, "");
    phone
        .taps("tournaments classes class-new")
        .post(Signal::File(class_list()));
    phone.settle().taps("list-add notice");
    phone
}

/// A chat in which these pupils answer the homework of `link`. Most go wrong at its second puzzle.
pub fn chat(link: &str, numbers: impl Iterator<Item = u16>) -> String {
    let task = Launch::from_link(link).unwrap().homework.unwrap();
    let message = |number: u16| {
        let untried = Outcome::default();
        let outcome = |place: usize| match (place, (usize::from(number) + place) % 7) {
            (1, _) => untried.failed().solved(),
            (_, 0) => untried.hinted().solved(),
            (_, 1) => untried.failed(),
            _ => untried.solved(),
        };
        let outcomes = (0..task.puzzles.len()).map(outcome).collect();
        let answer = Answer {
            homework: task.id,
            number,
            outcomes,
        };
        format!("[5.01.2027 18:02] Veli {number}: Hocam ödev https://mangala.test/{answer}\n")
    };
    numbers.map(message).collect()
}

/// Pairs a round and enters its results. The name that is first in the alphabet wins.
pub fn play_round(phone: &mut Phone) {
    phone.taps("round-pair");
    for table in (1..).map(|number| format!("table-{number}")) {
        let Some(found) = phone.find(&table) else {
            return;
        };
        let (_, names) = found.label.split_once(": ").unwrap_or_default();
        if let Some((south, north)) = names.split_once(" starts against ") {
            phone.taps(&table).taps(if south < north {
                "score-south"
            } else {
                "score-north"
            });
        }
    }
}
