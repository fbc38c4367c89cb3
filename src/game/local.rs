//! Undo, restart, resign and rematch, where nobody else's consent is needed.

use bevy::prelude::*;
use mangala_rules::{Forfeit, Game, Set, Tally};
use mangala_saves::{Opponent, Sitting};
use rand::RngExt;

use super::{Dice, Rules, Seated};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(grant);
}

/// What a player can ask for, besides a move.
#[derive(Event, Clone, Copy, PartialEq, Eq)]
pub enum Request {
    Undo,
    Restart,
    Resign,
    /// The next set of a match, or a rematch. The other player opens.
    PlayOn,
}

/// How many moves an undo would leave: all before the last one made by someone at this device.
pub fn undo_length(sitting: &Sitting, game: &Game) -> Option<usize> {
    let shared = sitting.opponent == Opponent::Person;
    game.moves()
        .iter()
        .rposition(|pit| shared || pit.side() == sitting.side)
}

fn grant(
    request: On<Request>,
    If(mut seated): If<ResMut<Seated>>,
    mut rules: ResMut<Rules>,
    mut dice: ResMut<Dice>,
) {
    if seated.opponent == Opponent::Friend {
        return;
    }
    let set = &rules.set;
    let afresh = Set {
        game: set.game.at(0),
        ..Set::new(&seated.terms)
    };
    match (*request, set.turn()) {
        (Request::Undo, _) => {
            if let Some(length) = undo_length(&seated, &set.game).filter(|_| set.forfeit.is_none())
            {
                rules.set.game.rewind(length);
            }
        }
        (Request::Resign, Some(turn)) => {
            let shared = seated.opponent == Opponent::Person;
            rules.set.forfeit = Some(Forfeit::Resigned(if shared { turn } else { seated.side }));
        }
        (Request::Restart, Some(_)) => {
            seated.seed = dice.random();
            rules.lay(afresh);
        }
        (Request::PlayOn, None) => {
            let match_over = seated.terms.sets > 1 && seated.verdict(set).is_some();
            seated.earlier = if match_over {
                Tally::default()
            } else {
                seated.tally(set)
            };
            seated.side = !seated.side;
            seated.seed = dice.random();
            // A position that was over before a move gives way to the usual first one.
            let playable = afresh.turn().is_some();
            rules.lay(if playable {
                afresh
            } else {
                Set::new(&seated.terms)
            });
        }
        _ => {}
    }
}
