//! One game, while its moves are being read.

use mangala_rules::{Forfeit, Game, IllegalMove, Pit, Set, Side};

use crate::{
    Fault, MAX_MOVES, Notice, Record, Tags,
    error::excerpt,
    header::{self, ROSTER, UNKNOWN},
};

/// A game that was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Read {
    /// The game and its tags.
    pub record: Record,
    /// What the player should be told about it. Usually nothing.
    pub notices: Vec<Notice>,
}

pub(crate) struct Draft {
    tags: Tags,
    game: Game,
    /// The latest move number written.
    pub(crate) number: Option<usize>,
    moves_after_end: usize,
}

impl Draft {
    pub(crate) fn new(mut tags: Tags) -> Result<Self, Fault> {
        let game = header::take_game(&mut tags)?;
        tags.rename("P1", "South");
        tags.rename("P2", "North");
        for name in ROSTER {
            if tags.get(name) == Some(UNKNOWN) {
                tags.remove(name);
            }
        }
        Ok(Self {
            tags,
            game,
            number: None,
            moves_after_end: 0,
        })
    }

    pub(crate) fn play(&mut self, pit: Pit) -> Result<(), Fault> {
        let sowing = self.game.moves().len() + 1;
        match self.game.play(pit) {
            Ok(_) if sowing > MAX_MOVES => return Err(Fault::TooManyMoves),
            Ok(_) => {}
            Err(IllegalMove::GameOver) => self.moves_after_end += 1,
            Err(reason) => {
                let number = self.number.unwrap_or(sowing);
                return Err(Fault::IllegalMove {
                    number,
                    sowing,
                    pit,
                    reason,
                });
            }
        }
        Ok(())
    }

    /// Ends the game. `closing` is the result that follows the moves, if one does.
    pub(crate) fn finish(mut self, closing: Option<&str>) -> Read {
        let tagged = header::take(&mut self.tags, "Result");
        let results = [tagged.as_deref(), closing];
        let result = results.into_iter().flatten().find(|&result| result != "*");
        let clock = header::take_clock(&mut self.tags);
        let mut forfeit = None;
        let mut notices = Vec::new();

        if self.moves_after_end > 0 {
            // The recorded result is that of a longer game.
            let count = self.moves_after_end;
            notices.push(Notice::MovesAfterEnd { count });
        } else if let Some(result) = result {
            let claim = Claim::parse(result);
            forfeit = claim.and_then(|claim| self.take_forfeit(claim));
            if forfeit.is_none() && !claim.is_some_and(|claim| claim.holds(&self.game)) {
                let recorded = excerpt(result);
                notices.push(Notice::ResultDiffers { recorded });
            }
        }
        let Self { tags, game, .. } = self;
        let set = Set {
            game,
            clock,
            forfeit,
        };
        Read {
            record: Record { set, tags },
            notices,
        }
    }

    /// A win before the end of the game is a resignation, unless a tag says it was on time.
    fn take_forfeit(&mut self, claim: Claim) -> Option<Forfeit> {
        let loser = !claim.winner()?;
        let stated = self.tags.get("Termination").unwrap_or_default().trim();
        let is_stated = |&kind: &Forfeit| header::termination(kind).eq_ignore_ascii_case(stated);
        let resigned = Forfeit::Resigned(loser);
        let stated = [resigned, Forfeit::OutOfTime(loser)]
            .into_iter()
            .find(is_stated);
        let forfeit = stated.or(self.game.outcome().is_none().then_some(resigned))?;
        self.tags.remove("Termination");
        Some(forfeit)
    }
}

/// A recorded result.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Claim {
    /// South's seeds and North's; or their points, as `1-0` and `0-1`.
    Scores([u8; 2]),
    Draw,
}

impl Claim {
    fn parse(result: &str) -> Option<Self> {
        let (south, north) = result.split_once(['-', '–', '—', '−'])?;
        match [south, north].map(str::trim) {
            ["1/2", "1/2"] | ["½", "½"] => Some(Self::Draw),
            [south, north] => Some(Self::Scores([south.parse().ok()?, north.parse().ok()?])),
        }
    }

    /// Who won, if the result is in points.
    const fn winner(self) -> Option<Side> {
        match self {
            Self::Scores([1, 0]) => Some(Side::South),
            Self::Scores([0, 1]) => Some(Side::North),
            _ => None,
        }
    }

    fn holds(self, game: &Game) -> bool {
        game.outcome()
            .is_some_and(|outcome| match (self, self.winner()) {
                (Self::Scores(scores), None) => scores == Side::ALL.map(|side| outcome.score(side)),
                (_, winner) => winner == outcome.winner(),
            })
    }
}
