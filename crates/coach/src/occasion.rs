use mangala_rules::{Game, Side, Step};

/// A capture of more than this percentage of the game's seeds is a big one.
const BIG_CAPTURE: u32 = 10;
/// So many extra turns on end are a run.
const RUN: usize = 2;
/// After a remark, the computer keeps quiet for this many moves.
const QUIET_MOVES: usize = 10;

/// Something in a game that the computer remarks on.
///
/// ```
/// use mangala_coach::Occasion;
/// use mangala_rules::{Game, Side, Variant};
///
/// let mut game = Game::from_position(Variant::Mangala, "2-2-5-4-1-3-5-2-4-3-3-3-5-6-S".parse()?);
/// game.play_all("D")?;
/// assert_eq!(Occasion::of(&game, Side::South), None);
/// game.play_all("C")?;
/// assert_eq!(Occasion::of(&game, Side::South), Some(Occasion::PlayersRun));
/// assert_eq!(Occasion::of(&game, Side::North), None);
/// game.play_all("E")?;
/// assert_eq!(Occasion::of(&game, Side::South), None, "it has only just spoken");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    /// The player has made a big capture.
    PlayersCapture,
    /// The computer has.
    OwnCapture,
    /// The player has earned one extra turn after another.
    PlayersRun,
}

impl Occasion {
    /// What the last move of `game` gives the opponent of the `player` to say, if anything.
    pub fn of(game: &Game, player: Side) -> Option<Self> {
        let mut replay = game.at(0);
        let mut run = 0;
        let mut quiet_until = 0;
        let mut latest = None;
        for (number, &pit) in game.moves().iter().enumerate() {
            let steps = replay.play(pit).ok()?;
            let is_players = pit.side() == player;
            run = match steps.last() {
                Some(Step::ExtraTurn(_)) if is_players => run + 1,
                _ => 0,
            };
            let seeds = u32::from(game.variant().shape().usual_seeds());
            latest = match 100 * u32::from(Step::captured(&steps)) > BIG_CAPTURE * seeds {
                _ if number < quiet_until || replay.turn().is_none() => None,
                true if is_players => Some(Self::PlayersCapture),
                true => Some(Self::OwnCapture),
                false => (run >= RUN).then_some(Self::PlayersRun),
            };
            if latest.is_some() {
                quiet_until = number + 1 + QUIET_MOVES;
            }
        }
        latest
    }
}
