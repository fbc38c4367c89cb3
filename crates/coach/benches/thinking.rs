//! Times hints and a review over one game of each kind, beside the top level's moves.

use std::{hint::black_box, time::Instant};

use mangala_coach::{Adviser, Answer, Question};
use mangala_engine::{Level, Stop};
use mangala_rules::{Game, Variant};

/// How many positions of a game are timed, evenly spread.
const SAMPLES: usize = 8;

fn main() {
    let (mut adviser, stop) = (Adviser::new(), Stop::default());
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
            let (median, most) = (times[SAMPLES / 2], times[SAMPLES - 1]);
            println!("{variant} {name}: median {median:.0?}, at most {most:.0?}");
        }
    }
}
