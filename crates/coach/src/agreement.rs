use mangala_engine::Survey;
use mangala_rules::{Game, Side};

/// Whether the computer agrees to end `game` here, at the offer of the side to move. It does once
/// half of the seeds are captured, unless `survey` expects a better result from playing on.
pub fn accepts_ending(game: &Game, survey: &Survey) -> bool {
    let (position, mut ended) = (game.position(), game.clone());
    let captured: u8 = Side::ALL.map(|side| position.store(side)).iter().sum();
    let outcome = ended.agree().and(ended.outcome());
    outcome
        .zip(survey.moves.first())
        .is_some_and(|(outcome, best)| {
            let offered = outcome.margin(position.turn());
            captured >= position.total() / 2 && offered.signum() <= best.seeds().signum()
        })
}
