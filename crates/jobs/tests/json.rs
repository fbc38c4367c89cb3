//! A Web Worker, which is given its jobs as JSON, comes to what a thread does.

use mangala_coach::{Adviser, Answer, Question};
use mangala_engine::{Level, Stop};
use mangala_jobs::{Job, Numbered, Outcome, run_json};
use mangala_rules::{Game, Terms, Variant, Verdict};
use mangala_tournament::{Attendance, PairingError, System, TableScore, Tournament};

/// The outcome of `job`, once it has been seen to be the same both ways.
fn outcome(body: Job) -> Outcome {
    let job = Numbered { id: 7, body };
    let direct = job.run(&mut Adviser::new(), &Stop::default());
    let json = run_json(&serde_json::to_string(&job).unwrap(), &mut Adviser::new()).unwrap();
    assert_eq!(serde_json::from_str(&json).ok().as_ref(), Some(&direct));
    assert_eq!(direct.id, 7);
    direct.body
}

#[test]
fn questions_and_surveys() {
    let ending = "0-0-0-0-1-1-2-3-0-2-1-1-17-20-S".parse().unwrap();
    let game = || Game::from_position(Variant::Mangala, ending);
    let (level, seed) = (Level::ALL[1], u64::MAX);
    for question in [
        Question::Move {
            game: game(),
            level,
            seed,
        },
        Question::Hint { game: game() },
        Question::Assess { game: game() },
    ] {
        assert_ne!(
            outcome(Job::Answer(question)),
            Outcome::Answer(Answer::None)
        );
    }
    assert!(matches!(
        outcome(Job::Survey(game(), 0)),
        Outcome::Survey(_)
    ));
}

#[test]
fn pairings_with_a_name_taken_off_and_a_pupil_away() {
    for &system in System::ALL {
        let mut tournament = Tournament::new(Terms::casual(Variant::Mangala), system);
        tournament.add_all(('A'..='H').map(String::from)).unwrap();
        tournament.remove(tournament.players()[2].id);
        for round in 1..=3 {
            let Outcome::Pairings(Ok(pairings)) = outcome(Job::Pair(tournament.clone())) else {
                panic!("round {round} of a {system:?}");
            };
            tournament.open_round(&pairings);
            assert!(matches!(
                outcome(Job::Pair(tournament.clone())),
                Outcome::Pairings(Err(PairingError::ResultMissing { .. }))
            ));
            for table in tournament.rounds()[round - 1].clone() {
                tournament.enter(table.id, Some(TableScore::Whole(Verdict::Win)));
            }
            tournament.set_attendance(tournament.players()[round].id, Attendance::MissesNextRound);
        }
    }
}

#[test]
fn what_is_no_job_is_refused() {
    let illegal = r#"{"id":9,"body":{"Answer":{"hint":{"game":
        {"variant":"oware","start":"4-4-4-4-4-4-4-4-4-4-4-4-0-0-S","moves":"AA"}}}}}"#;
    assert!(run_json(&illegal.replace("AA", "Aa"), &mut Adviser::new()).is_ok());
    for job in ["", r#"{"id":-1}"#, r#"{"id":3}"#, illegal] {
        assert!(run_json(job, &mut Adviser::new()).is_err(), "{job}");
    }
}
