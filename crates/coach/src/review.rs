use std::cmp::Reverse;

use mangala_engine::Margin;
use mangala_rules::{Game, Pit, Side};

use crate::{Assessment, Mistake, Question, Reason, Theme};

/// A smaller difference between two estimates says more about the search than about the move.
/// This and the margins below are for a game of 48 seeds, and grow with a game that has more.
const NOTICEABLE_CENTISEEDS: i32 = 100;

/// A move with this much [`Comparison::swing`] is a mistake: two seeds in a level game, or six of a
/// lead of ten.
const MISTAKE_SWING: i32 = 200;

/// The swing at which a move's accuracy is halved.
const HALVING_SWING: f32 = 200.0;

/// A look back over a game, which fills in one [`Assessment`] at a time and is usable throughout.
///
/// A *ply* is a number of moves played: ply 0 is the first position, and the move "at" a ply is
/// the one played from there.
///
/// ```
/// use mangala_coach::{Adviser, Answer, Review};
/// use mangala_engine::Stop;
/// use mangala_rules::{Game, Variant};
///
/// let mut game = Game::from_position(Variant::Kalah, "0-0-0-1-0-1-0-3-0-0-0-1-20-22-S".parse()?);
/// game.play_all("FD")?;
/// let mut review = Review::new(game);
/// let mut adviser = Adviser::new();
/// while let Some(question) = review.next_question() {
///     if let Answer::Assessment(assessment) = adviser.answer(&question, &Stop::default()) {
///         review.record(assessment);
///     }
/// }
/// assert!(review.leads().all(|lead| lead.is_some_and(|lead| lead.centiseeds > 0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    game: Game,
    /// How many moves were on the board when the players took over. Nobody is judged by them.
    given: usize,
    /// One for each ply at which a move could be played.
    assessments: Vec<Option<Assessment>>,
}

/// How far a [`Review`] has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReviewProgress {
    /// Positions assessed.
    pub done: usize,
    /// Positions to assess in all. It is 0 for a game that was over before any move.
    pub total: usize,
}

/// A move that was better than the one played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BetterMove {
    /// How many moves had been played.
    pub ply: usize,
    /// The move that was played.
    pub played: Pit,
    /// The better move.
    pub pit: Pit,
    /// What it would have achieved.
    pub reason: Reason,
    /// How much of the mover's final margin the played move gave up: a seed or more.
    pub cost: Margin,
}

impl Review {
    /// A review with nothing assessed yet. The game need not be over.
    pub fn new(game: Game) -> Self {
        Self::taken_over(game, 0)
    }

    /// The same for a game whose players took over after `given` moves.
    pub fn taken_over(game: Game, given: usize) -> Self {
        let plies = game.moves().len() + usize::from(game.outcome().is_none());
        Self {
            game,
            given,
            assessments: vec![None; plies],
        }
    }

    /// The game under review.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// What to ask next, or `None` once all is assessed. It stays the same until it is answered.
    ///
    /// The review works back from the end, so that what is proven there serves the moves before.
    pub fn next_question(&self) -> Option<Question> {
        let ply = self.assessments.iter().rposition(Option::is_none)?;
        Some(Question::Assess {
            game: self.game.at(ply),
        })
    }

    /// Takes an answer in. One about a position that is not this game's is ignored.
    pub fn record(&mut self, assessment: Assessment) {
        if self.game.positions().get(assessment.ply) == Some(&assessment.position)
            && let Some(place) = self.assessments.get_mut(assessment.ply)
        {
            *place = Some(assessment);
        }
    }

    /// How much is assessed.
    pub fn progress(&self) -> ReviewProgress {
        ReviewProgress {
            done: self.assessments.iter().flatten().count(),
            total: self.assessments.len(),
        }
    }

    /// The final margin that South could expect at `ply`, once that is assessed.
    pub fn lead(&self, ply: usize) -> Option<Margin> {
        if ply == self.game.moves().len()
            && let Some(outcome) = self.game.outcome()
        {
            return Some(Margin::proven(100 * outcome.margin(Side::South)));
        }
        let assessment = self.assessments.get(ply)?.as_ref()?;
        let (_, best) = assessment.scores.first()?;
        let centiseeds = match assessment.position.turn() {
            Side::South => best.centiseeds,
            Side::North => -best.centiseeds,
        };
        // A move that is only estimated might yet turn out better than a proven one.
        let proven = assessment.scores.iter().all(|(_, score)| score.proven);
        Some(Margin { centiseeds, proven })
    }

    /// [`Review::lead`] at every ply, from the first position to the last: the graph.
    pub fn leads(&self) -> impl ExactSizeIterator<Item = Option<Margin>> {
        (0..self.game.positions().len()).map(|ply| self.lead(ply))
    }

    /// The better move at `ply`. `None` if the move played was about as good as any, or is not
    /// assessed yet.
    pub fn better(&self, ply: usize) -> Option<BetterMove> {
        let comparison @ Comparison { best, played, .. } = self.comparison(ply)?;
        let cost = Margin {
            centiseeds: best.centiseeds - played.centiseeds,
            proven: best.proven && played.proven,
        };
        let hint = self.assessments[ply].as_ref()?.best;
        comparison.is_noticeable().then(|| BetterMove {
            ply,
            played: self.game.moves()[ply],
            pit: hint.pit,
            reason: hint.reason,
            cost,
        })
    }

    /// The moves of either side that did most to decide the game, in the order played: three, or
    /// two if the next mattered far less, or fewer in a game with fewer mistakes.
    pub fn deciding_moves(&self) -> Vec<BetterMove> {
        let plies = 0..self.game.moves().len();
        let mut mistakes = Vec::from_iter(plies.filter_map(|ply| self.better(ply)));
        let swing = |better: &BetterMove| self.comparison(better.ply).map_or(0, Comparison::swing);
        mistakes.sort_by_key(|better| Reverse(swing(better)));
        let third_matters = mistakes.len() > 2 && 4 * swing(&mistakes[2]) >= swing(&mistakes[0]);
        mistakes.truncate(if third_matters { 3 } else { 2 });
        mistakes.sort_by_key(|better| better.ply);
        mistakes
    }

    /// The mistake that did most to decide the game: the loser's, if somebody lost.
    pub fn turning_point(&self) -> Option<BetterMove> {
        let winner = self.game.outcome().and_then(|outcome| outcome.winner());
        self.worst_mistake(|side| Some(side) != winner)
    }

    /// The mistake of any of `sides` that gave most away. One that the opponent later made good
    /// comes after any that they did not.
    pub fn worst_mistake(&self, sides: impl Fn(Side) -> bool) -> Option<BetterMove> {
        let plies = (0..self.game.moves().len())
            .filter(|&ply| sides(self.game.moves()[ply].side()))
            .filter(|&ply| self.mistake(ply).is_some());
        let weight = |&ply: &usize| {
            (
                !self.is_made_good(ply),
                self.comparison(ply).map(Comparison::swing),
            )
        };
        self.better(plies.max_by_key(weight)?)
    }

    /// How well `side` chose, from 0 to 100: the mean over the moves in which they could have gone
    /// wrong, or with none, over all that had a choice. A best move counts 100, and one that gives
    /// away two seeds of a level game about 30.
    pub fn accuracy(&self, side: Side) -> Option<u8> {
        let could_go_wrong = self.choices(side).any(|ply| self.allows_mistake(ply));
        let plies = (self.choices(side)).filter(|&ply| !could_go_wrong || self.allows_mistake(ply));
        let mark =
            |comparison: Comparison| 100.0 * (-comparison.swing() as f32 / HALVING_SWING).exp2();
        let marks = Vec::from_iter(plies.filter_map(|ply| self.comparison(ply)).map(mark));
        (!marks.is_empty()).then(|| (marks.iter().sum::<f32>() / marks.len() as f32).round() as u8)
    }

    /// The move at `ply`, if it gave away a good part of its player's chances.
    pub fn mistake(&self, ply: usize) -> Option<Mistake> {
        let better = self.better(ply)?;
        let good = self.good_moves(ply);
        (!good.contains(&better.played)).then(|| Mistake {
            variant: self.game.variant(),
            position: self.game.positions()[ply],
            played: better.played,
            good,
        })
    }

    /// Every mistake of `side`, in the order played.
    pub fn mistakes(&self, side: Side) -> Vec<Mistake> {
        Vec::from_iter(self.choices(side).filter_map(|ply| self.mistake(ply)))
    }

    /// Each time that `side` could have gone wrong: the kind of the best move, and whether they did.
    pub fn chances(&self, side: Side) -> Vec<(Theme, bool)> {
        let chance = |ply: usize| {
            let theme = Theme::of(&self.game.at(ply), &self.good_moves(ply)[..1]);
            (theme, self.mistake(ply).is_some())
        };
        let tests = self.choices(side).filter(|&ply| self.allows_mistake(ply));
        tests.map(chance).collect()
    }

    /// Whether the mover at `ply` was ahead at a later move of theirs.
    fn is_made_good(&self, ply: usize) -> bool {
        let plies = self.choices(self.game.moves()[ply].side());
        let later = plies.filter(|&later| later > ply);
        later
            .filter_map(|ply| self.comparison(ply))
            .any(|comparison| comparison.best.centiseeds > 0)
    }

    /// Whether some move at `ply`, which is assessed, would be a mistake.
    fn allows_mistake(&self, ply: usize) -> bool {
        self.good_moves(ply).len() < self.scores(ply).len()
    }

    /// The moves at `ply` that are no mistake, the best first.
    fn good_moves(&self, ply: usize) -> Vec<Pit> {
        let scores = self.scores(ply);
        let is_good = |played: Margin| {
            let comparison = self.compare(scores[0].1, played);
            !comparison.is_noticeable() || comparison.swing() < MISTAKE_SWING
        };
        let good = scores.iter().filter(|&&(_, score)| is_good(score));
        good.map(|&(pit, _)| pit).collect()
    }

    /// The plies at which `side` played one of several moves.
    fn choices(&self, side: Side) -> impl Iterator<Item = usize> {
        let moves = self.game.moves();
        let plies = self.given..moves.len();
        plies.filter(move |&ply| moves[ply].side() == side && self.scores(ply).len() > 1)
    }

    fn comparison(&self, ply: usize) -> Option<Comparison> {
        let pit = self.game.moves().get(ply).filter(|_| ply >= self.given)?;
        let scores = self.scores(ply);
        let &(_, best) = scores.first()?;
        let &(_, played) = scores.iter().find(|(scored, _)| scored == pit)?;
        Some(self.compare(best, played))
    }

    fn compare(&self, best: Margin, played: Margin) -> Comparison {
        let scale = i32::from(self.game.variant().shape().usual_seeds()) / 48;
        Comparison {
            best,
            played,
            scale,
        }
    }

    /// Every move at `ply` and its score, best first. None until it is assessed.
    fn scores(&self, ply: usize) -> &[(Pit, Margin)] {
        match self.assessments.get(ply) {
            Some(Some(assessment)) => &assessment.scores,
            _ => &[],
        }
    }
}

/// The scores of the best move and of the one played.
#[derive(Clone, Copy)]
struct Comparison {
    best: Margin,
    played: Margin,
    /// How many times 48 seeds the game has.
    scale: i32,
}

impl Comparison {
    const fn is_noticeable(self) -> bool {
        let Self {
            best,
            played,
            scale,
        } = self;
        // Proven margins differ by a seed at least, and that may change the result.
        let scale = if best.proven && played.proven {
            1
        } else {
            scale
        };
        best.centiseeds - played.centiseeds >= NOTICEABLE_CENTISEEDS * scale
    }

    /// How much the move changed who would win. Two seeds matter in a close game and not in a rout,
    /// so margins are flattened towards ±1000; a proven change of result outweighs any estimate.
    fn swing(self) -> i32 {
        let Self {
            best,
            played,
            scale,
        } = self;
        let chances =
            |score: Margin| 1000 * score.centiseeds / (score.centiseeds.abs() + 400 * scale);
        let swing = chances(best) - chances(played);
        let same_result = best.centiseeds.signum() == played.centiseeds.signum();
        match (best.proven && played.proven, same_result) {
            (true, true) => swing / 10,
            (true, false) => swing + 2000,
            (false, _) => swing,
        }
    }
}
