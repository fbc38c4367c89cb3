//! Times hints, surveys and reviews over one game of each kind, beside the top level's moves.

use std::{hint::black_box, time::Instant};

use mangala_coach::{Adviser, Answer, Question, Review};
use mangala_engine::{Engine, Level, Stop};
use mangala_rules::{Game, Variant};

/// How many positions of a game are timed, evenly spread.
const SAMPLES: usize = 8;

/// The length of the game that is reviewed.
const MOVES: usize = 60;

/// Reviews the first game between two level 3s that is long enough, with an adviser that is new.
fn time_a_review(variant: Variant) {
    let mut adviser = Adviser::new();
    let stop = Stop::default();
    let play = |seed| {
        let mut game = Game::new(variant);
        let level = Level::ALL[2];
        while let Some(pit) = Engine::new().choose(&game, level, seed, &stop) {
            game.play(pit).expect("the engine plays by the rules");
        }
        (game.moves().len() >= MOVES).then(|| game.at(MOVES))
    };
    let mut review = Review::new((0..).find_map(play).expect("some game is that long"));
    let start = Instant::now();
    while let Some(question) = review.next_question()
        && let Answer::Assessment(assessment) = adviser.answer(&question, &stop)
    {
        review.record(assessment);
    }
    println!("{variant} review of {MOVES} moves: {:.1?}", start.elapsed());

    let first_figures = |ply| {
        let game = review.game().at(ply);
        let start = Instant::now();
        black_box(Adviser::new().survey(&game, 0, &stop));
        start.elapsed()
    };
    let most = (0..MOVES).map(first_figures).max().unwrap_or_default();
    println!("{variant} first figures of an analysis: at most {most:.0?}");
}

fn main() {
    Variant::ALL.into_iter().for_each(time_a_review);
    let mut adviser = Adviser::new();
    let stop = Stop::default();
    let ask_move = |game, level: usize| Question::Move {
        game,
        level: Level::ALL[level - 1],
        seed: 1,
    };
    for variant in Variant::ALL {
        let mut game = Game::new(variant);
        while let Answer::Move(pit) = adviser.answer(&ask_move(game.clone(), 3), &stop) {
            game.play(pit).expect("the engine plays by the rules");
        }
        let questions: [(_, &dyn Fn(Game) -> Question); 3] = [
            ("assessment", &|game| Question::Assess { game }),
            ("hint", &|game| Question::Hint { game }),
            ("level 6 move", &|game| ask_move(game, 6)),
        ];
        for (name, ask) in questions {
            let time = |sample| {
                let question = ask(game.at(sample * game.moves().len() / SAMPLES));
                let start = Instant::now();
                black_box(adviser.answer(&question, &stop));
                start.elapsed()
            };
            let mut times: Vec<_> = (0..SAMPLES).map(time).collect();
            times.sort();
            let median = times[SAMPLES / 2];
            let most = times[SAMPLES - 1];
            println!("{variant} {name}: median {median:.0?}, at most {most:.0?}");
        }
    }
}
