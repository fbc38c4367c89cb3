use mangala_rules::{Game, Pit, Step};

use crate::threat::threatened;

/// What a beginner should look for before moving. It takes no search, and names no move.
///
/// ```
/// use mangala_coach::Tip;
/// use mangala_rules::{Game, Variant};
///
/// assert_eq!(Tip::of(&Game::new(Variant::Mangala)), Some(Tip::ExtraTurn));
/// assert_eq!(Tip::of(&Game::new(Variant::Oware)), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tip {
    /// Some move makes a tuzdyk.
    Tuzdyk,
    /// Some move captures this many seeds.
    Capture(u8),
    /// Some move earns another.
    ExtraTurn,
    /// The opponent could capture this pit of the mover's.
    Threat(Pit),
}

impl Tip {
    /// The most pressing thing for the side to move, if there is any.
    pub fn of(game: &Game) -> Option<Self> {
        game.turn()?;
        let moves = Vec::from_iter(game.legal_moves().flat_map(|pit| game.preview(pit)));
        let most = moves.iter().map(|steps| Step::captured(steps)).max()?;
        let earns_another = |steps: &Vec<Step>| matches!(steps.last(), Some(Step::ExtraTurn(_)));
        if moves.iter().any(|steps| Step::claimed(steps).is_some()) {
            Some(Self::Tuzdyk)
        } else if most > 0 {
            Some(Self::Capture(most))
        } else if moves.iter().any(earns_another) {
            Some(Self::ExtraTurn)
        } else {
            let seeds = |&pit: &Pit| game.position().seeds(pit);
            let fullest = threatened(game).into_iter().max_by_key(seeds);
            fullest.map(Self::Threat)
        }
    }
}
