//! The button that leads on from a round, and the pairing that it sets going.

use bevy::prelude::*;
use mangala_tournament::{PairingError, Tournament};

use super::tabs::{Showing, Tab};
use crate::{
    calendar::Today,
    game::{Advice, Busy},
    halls::Directing,
    language::{Words, say},
    pace::Phase,
    theme::{Icon, Widget, parts::*},
    ui::{Screen, Toast, Ui},
};

pub(super) fn plugin(app: &mut App) {
    Screen::Tournament.runs(app, Phase::Think, pair);
}

/// The round after this many is being paired. A second tap thus pairs no second round.
#[derive(Component)]
#[require(Busy, DespawnOnExit::<Screen>(Screen::Tournament))]
pub(super) struct PairingAfter(usize);

/// It leads to the next round, or to the podium.
pub(super) fn footer(ui: &Ui, tournament: &Tournament, is_pairing: bool) -> Widget {
    if tournament.is_over() {
        let podium = ui.button("round-podium", Tone::Main, Icon::Trophy);
        return podium.changes(|showing: &mut Showing| showing.tab = Tab::Standings);
    }
    let played = tournament.rounds().len();
    let is_ready = tournament.check_results().is_ok();
    let tables = tournament.rounds().iter().flatten();
    let label = match tables.filter(|table| table.score.is_none()).count() {
        0 if is_pairing => say!(ui.words, "round-pairing", number = played + 1),
        0 => say!(ui.words, "round-pair", number = played + 1),
        count => say!(ui.words, "round-open", count),
    };
    let tone = if is_ready { Tone::Main } else { Tone::Plain };
    button("round-pair", tone, None, label).does(move |world| {
        world.spawn(PairingAfter(played));
    })
}

/// The pairings are those of the tournament as it stands when they come: after any change to it
/// they are asked for again.
fn pair(
    wishes: Populated<(Entity, &PairingAfter)>,
    If(mut directing): If<ResMut<Directing>>,
    mut advice: ResMut<Advice>,
    mut showing: ResMut<Showing>,
    (words, today): (Res<Words>, Res<Today>),
    mut commands: Commands,
) {
    let played = directing.tournament().rounds().len();
    if wishes.iter().any(|(_, after)| after.0 == played) {
        let pairings = match directing.tournament().check_results() {
            Ok(()) => advice.pairings(directing.tournament().clone()),
            Err(error) => Some(Err(error)),
        };
        let Some(pairings) = pairings else {
            return;
        };
        showing.round = pairings
            .err()
            .and_then(|error| earlier_round(error, played));
        match pairings {
            Ok(pairings) => directing.change(|tournament| {
                if played == 0 {
                    tournament.day = Some(today.local);
                }
                tournament.open_round(pairings);
            }),
            Err(PairingError::Over) => {}
            Err(error) => commands.trigger(Toast::Passing(refusal(
                &words,
                directing.tournament(),
                error,
            ))),
        }
    }
    for (wish, _) in &wishes {
        commands.entity(wish).despawn();
    }
}

/// The round, from 0, that lacks a result, unless it is the last of the `played` ones.
const fn earlier_round(error: PairingError, played: usize) -> Option<usize> {
    match error {
        PairingError::ResultMissing { round, .. } | PairingError::WinnerMissing { round, .. }
            if round < played =>
        {
            Some(round - 1)
        }
        _ => None,
    }
}

fn refusal(words: &Words, tournament: &Tournament, error: PairingError) -> String {
    match error {
        PairingError::ResultMissing { round, table } => {
            say!(words, "round-result-missing", round, table)
        }
        PairingError::WinnerMissing { round, table } => {
            say!(words, "round-winner-missing", round, table)
        }
        PairingError::AloneInCategory(id) => say!(words, "round-alone", name = tournament.name(id)),
        PairingError::TooFew => say!(words, "round-too-few"),
        _ => say!(words, "round-impossible"),
    }
}
