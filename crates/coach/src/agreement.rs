use mangala_engine::{Outlook, Survey};
use mangala_rules::{Game, Side};

/// Whether the computer agrees to end `game` here, at the offer of the side to move. It does once
/// half of the seeds are captured, unless `survey` expects a better result from playing on.
pub fn accepts_ending(game: &Game, survey: &Survey) -> bool {
    let position = game.position();
    let mut ended = game.clone();
    let Some(outcome) = ended.agree().and(ended.outcome()) else {
        return false;
    };
    let captured = position.store(Side::South) + position.store(Side::North);
    let offered = outcome.margin(position.turn());
    let is_no_worse = |best: &Outlook| offered.signum() <= best.seeds().signum();
    captured >= position.total() / 2 && survey.moves.first().is_some_and(is_no_worse)
}
