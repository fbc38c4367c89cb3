//! Beginning a tournament, and putting pupils on its list.

use bevy::prelude::*;
use mangala_class::Season;
use mangala_rules::Terms;
use mangala_saves::{DirectedTournament, Library, SavedClass, Stamp, TournamentId};
use mangala_tournament::{Categories, Entrant, Grouping, PlayerError, System, Tournament};

use super::tabs::direct;
use crate::{
    calendar::Today,
    halls::Directing,
    language::{Words, say},
    platform::entropy,
    saving::{Saves, Settings},
    screens::{class_list, roll::Roll},
    theme::{Icon, Widget, parts::*},
    ui::{Go, Screen, Toast, Ui, names},
};

pub(super) fn begin(world: &mut World) {
    let mut terms = Terms::casual(world.resource::<Settings>().terms.variant);
    terms.sets = 3;
    let stamp = Stamp::new(TournamentId(entropy()));
    let mut tournament = Tournament::new(terms, System::Swiss);
    tournament.day = Some(world.resource::<Today>().local);
    direct(world, DirectedTournament::new(stamp, tournament));
}

/// Asks who of a class is here, and begins a tournament with them.
pub fn begin_with_class(world: &mut World, class: SavedClass) {
    Roll::open(
        world,
        &[class],
        |_| Some(true),
        |world, pupils| {
            begin(world);
            add_seeded(world, pupils);
        },
    );
}

pub(super) fn add_buttons(ui: &Ui) -> Widget {
    let from_class = ui.plain("pupils-class", Icon::People).does(call_roll);
    buttons(
        [from_class]
            .into_iter()
            .chain(class_list::add_buttons(ui, add_players)),
    )
}

/// Offers the pupils of every class who are not on the list yet.
fn call_roll(world: &mut World) {
    let mut classes = world.resource::<Saves>().read(Library::classes);
    classes.retain(|saved| saved.stamp.copy <= Some(1));
    let Some(directing) = world.get_resource::<Directing>() else {
        return;
    };
    let players = directing.tournament().players();
    let entered = Vec::from_iter(players.iter().filter_map(|player| player.pupil));
    let is_ticked = classes.len() == 1 && entered.is_empty();
    let size = |saved: &SavedClass| saved.class.pupils().len();
    if classes.iter().map(size).sum::<usize>() == 0 {
        return world.trigger(Toast::Important(say!(
            world.resource::<Words>(),
            "pupils-no-class"
        )));
    }
    let tick = |pupil| (!entered.contains(&pupil)).then_some(is_ticked);
    Roll::open(world, &classes, tick, add_seeded);
}

/// Adds pupils of classes in the order of their ratings.
fn add_seeded(world: &mut World, mut pupils: Vec<Entrant>) {
    let played = world.resource::<Saves>().read(Library::season);
    let season = Season::of(played.iter().map(|directed| &directed.tournament));
    season.sort(&mut pupils, |entrant| entrant.pupil);
    match add_players(world, pupils) {
        Ok(notice) => {
            world.trigger(Go(Screen::Tournament));
            world.trigger(notice);
        }
        Err(error) => world.trigger(Toast::Correction(names::entry_refusal(
            world.resource(),
            &error,
        ))),
    }
}

/// Adds players to the tournament that is open, and gives the notice of that.
pub fn add_players(world: &mut World, entrants: Vec<Entrant>) -> Result<Toast, PlayerError> {
    let count = entrants.len();
    let lacks_category = (entrants.iter()).any(|own| own.groups.get(Grouping::Category).is_empty());
    let Some(mut directing) = world.get_resource_mut::<Directing>() else {
        return Err(PlayerError::TooMany(0));
    };
    let rounds_before = directing.tournament().planned_rounds();
    directing.change(|tournament| tournament.add_all(entrants))?;
    let tournament = directing.tournament();
    let rounds = tournament.planned_rounds();
    let is_longer = rounds != rounds_before && !tournament.rounds().is_empty();
    let needs_category = lacks_category && tournament.categories() == Categories::Apart;
    let words = world.resource::<Words>();
    Ok(if needs_category {
        Toast::Important(say!(words, "pupils-added-no-category", count))
    } else if is_longer {
        Toast::Important(say!(words, "pupils-added-rounds", count, rounds))
    } else {
        Toast::Passing(say!(words, "pupils-added", count))
    })
}
