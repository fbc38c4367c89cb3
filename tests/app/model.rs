//! Two people who do things in any order, beside a model of what should be counted and timed.

use mangala::Signal;
use mangala_rules::{Game, Side, Tally, Terms, TimeControl, Variant, Verdict};
use mangala_saves::Against;
use rand::{RngExt, SeedableRng, rngs::SmallRng};

use crate::{
    counting::{results, rows},
    support::{Device, Phone},
};

const SECONDS: u32 = 900;
const INCREMENT: u32 = 10;
/// What the taps of one act may cost the player to move, in seconds.
const SLACK: u32 = 4;
/// Twenty seconds.
const WAIT: usize = 80;

const TERMS: Terms = Terms {
    seeds_per_pit: 3,
    time: Some(TimeControl {
        seconds: SECONDS as u16,
        increment: INCREMENT as u8,
    }),
    ..Terms::casual(Variant::Mangala)
};

struct Model {
    game: Game,
    /// The side of Player 1.
    side: Side,
    resigned: Option<Side>,
    /// Both clocks, South's first: now, and as they stood after each number of moves.
    clocks: [u32; 2],
    earlier_clocks: Vec<[u32; 2]>,
    /// Player 1's verdict in each game before this one.
    history: Vec<Verdict>,
}

impl Model {
    fn new(side: Side, history: Vec<Verdict>) -> Self {
        Self {
            game: Game::from_position(TERMS.variant, TERMS.start()),
            side,
            resigned: None,
            clocks: [SECONDS; 2],
            earlier_clocks: vec![[SECONDS; 2]],
            history,
        }
    }

    fn verdict(&self) -> Option<Verdict> {
        let winner = match self.resigned {
            Some(loser) => Some(!loser),
            None => self.game.outcome()?.winner(),
        };
        Some(
            winner.map_or(Verdict::Draw, |winner| match winner == self.side {
                true => Verdict::Win,
                false => Verdict::Loss,
            }),
        )
    }

    fn verdicts(&self) -> Vec<Verdict> {
        self.history.iter().copied().chain(self.verdict()).collect()
    }

    fn undo(&mut self) {
        self.earlier_clocks.pop();
        self.game.rewind(self.earlier_clocks.len() - 1);
        self.clocks = *self.earlier_clocks.last().unwrap();
    }

    /// Checks the screen, and takes over the little time that the taps have cost.
    fn check(&mut self, phone: &Phone, act: &str) {
        assert_eq!(phone.position(), self.game.to_string(), "after {act}");
        assert_eq!(
            phone.screen() == "result",
            self.verdict().is_some(),
            "after {act}"
        );
        if self.verdict().is_some() {
            return;
        }
        for (side, plate) in [(self.side, "near-player"), (!self.side, "far-player")] {
            let label = phone.label(plate);
            let time = label
                .split(", ")
                .find_map(|part| part.split_once(':'))
                .unwrap();
            let shown = 60 * time.0.parse::<u32>().unwrap() + time.1.parse::<u32>().unwrap();
            let expected = &mut self.clocks[side.index()];
            assert!(
                shown.abs_diff(*expected) <= SLACK,
                "after {act}: {label}, not {expected} s"
            );
            *expected = shown;
        }
    }
}

/// Checks History and Results, as another window of the same device shows them.
fn check_counts(phone: &mut Phone, model: &Model) {
    // Only then is all that was played in storage.
    if phone
        .post(Signal::Hidden)
        .post(Signal::Shown)
        .find("resume")
        .is_some()
    {
        phone.taps("resume");
    }
    let mut other = Phone::start(phone.device.clone(), "");
    let verdicts = model.verdicts();
    let Tally {
        wins,
        draws,
        losses,
    } = verdicts.iter().copied().collect();
    let line = format!("Won {wins} · drawn {draws} · lost {losses}");
    assert_eq!(
        results(&mut other),
        Vec::from_iter((!verdicts.is_empty()).then_some(line))
    );
    assert_eq!(other.library().history().len(), verdicts.len());
    let listed = rows(&mut other);
    let listed = listed.iter().filter(|row| !row.starts_with("Continue"));
    for (row, verdict) in listed.zip(verdicts.iter().rev()) {
        let start = ["Player 1 won", "Drawn", "Player 2 won"][*verdict as usize];
        assert!(row.starts_with(start), "{row}, not {start}");
    }
}

fn act(phone: &mut Phone, model: &mut Model, random: &mut SmallRng) -> &'static str {
    let moves = model.game.moves().len();
    let roll = random.random_range(0..100);
    let Some(turn) = model.game.turn().filter(|_| model.resigned.is_none()) else {
        if model.resigned.is_none() && roll < 60 {
            phone.taps("undo");
            model.undo();
            return "an undo of the end";
        }
        phone.taps("rematch ready");
        *model = Model::new(!model.side, model.verdicts());
        return "a rematch";
    };
    match roll {
        0..6 if moves > 0 => {
            phone.taps("undo");
            model.undo();
            "an undo"
        }
        6..9 if moves > 0 => {
            phone.tap("replay").frames(WAIT);
            model.clocks[turn.index()] -= 20;
            "a replay and a wait"
        }
        9..12 => {
            phone
                .post(Signal::Hidden)
                .frames(WAIT)
                .post(Signal::Shown)
                .taps("resume");
            "a time in the background"
        }
        12..14 => {
            phone
                .taps("pause settings back")
                .frames(WAIT)
                .taps("resume");
            "a visit to the settings"
        }
        14..16 if moves > 0 => {
            phone.taps("pause home continue");
            "a visit to Home"
        }
        16 => {
            let loser = [turn, !turn][random.random_range(0..2)];
            phone.taps("pause resign").taps(if loser == turn {
                "confirm"
            } else {
                "confirm-other"
            });
            model.resigned = Some(loser);
            "a resignation"
        }
        17 => {
            phone.taps("pause restart confirm ready");
            *model = Model::new(model.side, model.verdicts());
            "a restart"
        }
        _ => {
            let legal: Vec<_> = model.game.legal_moves().collect();
            let pit = legal[random.random_range(0..legal.len())];
            phone.sow(pit);
            model.game.play(pit).unwrap();
            model.clocks[turn.index()] += INCREMENT;
            model.earlier_clocks.push(model.clocks);
            "a move"
        }
    }
}

fn agree_with_the_model(seed: u64, acts: usize) {
    let device = Device::default()
        .with(|settings| (settings.against, settings.terms) = (Against::Person, TERMS));
    let mut phone = Phone::start(device, "");
    let mut random = SmallRng::seed_from_u64(seed);
    let mut model = Model::new(Side::South, Vec::new());
    phone.taps("play ready");
    for _ in 0..acts {
        let before = model.verdict();
        let act = act(&mut phone, &mut model, &mut random);
        model.check(&phone, act);
        if model.verdict() != before {
            check_counts(&mut phone, &model);
        }
    }
    assert!(
        model.verdicts().len() >= 2,
        "too few games ended to show anything"
    );
}

#[test]
fn history_results_and_clocks_agree_with_a_model() {
    agree_with_the_model(1, 200);
}

#[test]
#[ignore = "takes minutes"]
fn history_results_and_clocks_agree_with_a_model_for_longer() {
    (2..5).for_each(|seed| agree_with_the_model(seed, 500));
}
