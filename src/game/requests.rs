//! Undo, restart, resign, agree and rematch, where nobody else's consent is needed.

use bevy::prelude::*;
use mangala_rules::{Set, Side};
use rand::RngExt;

use super::{Edit, InMatchMut, Random, clock};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(carry_out);
}

/// What a player can ask for, besides a move.
#[derive(Event, Clone, Copy, PartialEq, Eq)]
pub enum MatchRequest {
    Undo,
    Restart,
    /// This side gives up.
    Resign(Side),
    /// The next set of a match, or a rematch. The other player opens, but lots open a new match.
    PlayOn,
    /// The game ends by agreement. In a room, it is offered or accepted.
    Agree,
}

fn carry_out(
    request: On<MatchRequest>,
    game: InMatchMut,
    mut random: ResMut<Random>,
    mut commands: Commands,
) {
    let (board, mut current, set) = game.into_inner();
    let terms = current.terms;
    let afresh = |length: usize| Set {
        game: set.game.at(length.min(set.game.moves().len())),
        ..Set::new(&terms)
    };
    let edit = match (*request, set.turn(), current.undo_length(&set.game)) {
        _ if current.participants().are_apart() => return,
        (MatchRequest::Restart, ..) if current.is_strict() => return,
        (MatchRequest::Undo, _, Some(length)) if set.forfeit.is_none() && !set.game.is_agreed() => {
            Edit::Rewind(length, clock::rewind(&mut current, set, length))
        }
        (MatchRequest::Resign(side), ..) => Edit::Resign(side),
        (MatchRequest::Agree, Some(_), _) => Edit::Agree,
        (MatchRequest::Restart, Some(_), _) => {
            current.notes.restarts = current.notes.restarts.wrapping_add(1);
            current.notes.clocks.clear();
            Edit::Reset(afresh(current.notes.given))
        }
        (MatchRequest::PlayOn, None, _) => {
            let next = current.standing().next(set);
            // Lots decide who opens each match.
            let by_lot = terms.sets > 1 && next.earlier.played() == 0;
            let side = if by_lot && random.random() {
                !next.side
            } else {
                next.side
            };
            current.side = side;
            current.earlier = next.earlier;
            current.seed = random.random();
            current.notes.given = 0;
            current.notes.clocks = Vec::new();
            current.notes.by_lot = by_lot;
            current.notes.restarts = 0;
            // A position that was over before a move gives way to the usual first one.
            let set = Some(afresh(0)).filter(|set| set.turn().is_some());
            Edit::Reset(set.unwrap_or_else(|| Set::new(&terms)))
        }
        _ => return,
    };
    commands.entity(board).queue_silenced(edit);
}
