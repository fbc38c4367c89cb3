//! Before the first round: the title, the names, the game and the system.

use bevy::prelude::*;
use mangala_rules::Terms;
use mangala_tournament::{System, Tournament};

use super::{entering, grouping, tabs::change, words::tournament_title};
use crate::{
    halls::Directing,
    language::{isolated, say},
    theme::{Icon, TextStyle, Widget, palette::*, parts::*},
    ui::{
        Field, Toast, Ui, clock_chooser, game_chooser,
        names::{self, LONGEST_TITLE},
        readout,
    },
};

pub(super) fn body(ui: &Ui, tournament: &Tournament) -> Vec<Widget> {
    let terms = tournament.terms();
    let pupils = card().children([first_names(ui, tournament), entering::add_buttons(ui)]);
    let game = game_chooser(ui, terms.variant, |world, variant| {
        arrange(world, |terms, _| terms.variant = variant);
    });
    let game = ui.section(&ui.say("game"), game);
    let counts = names::set_counts(&ui.words);
    let sets = ui.chooser("sets", counts, terms.sets, |world, sets| {
        arrange(world, |terms, _| terms.sets = sets);
    });
    let mut body = vec![
        title(ui, tournament),
        ui.section(&ui.say("tab-pupils"), pupils),
        game,
        sets,
        system_chooser(ui, tournament.system()),
    ];
    if tournament.planned_rounds() > 0 {
        body.push(rounds(ui, tournament));
    }
    body.extend(grouping::categories(ui, tournament));
    body.extend(grouping::teams(ui, tournament));
    body.extend(clock_chooser(ui, terms.time, |world, time| {
        arrange(world, |terms, _| terms.time = time);
    }));
    body
}

fn first_names(ui: &Ui, tournament: &Tournament) -> Widget {
    let players = tournament.players();
    let first = Vec::from_iter(players.iter().take(4).map(|player| isolated(&player.name)));
    let names = names::shortened(&first.join(", "), 60);
    let text = say!(ui.words, "pupils-listed", count = players.len(), names);
    readout("pupils-listed", text, TextStyle::Small).ink(MIST)
}

fn system_chooser(ui: &Ui, chosen: System) -> Widget {
    let systems = System::ALL.iter().map(|&system| {
        let name = system.name();
        (name.into(), ui.say(&format!("system-{name}")), system)
    });
    let choose = |world: &mut World, chosen| arrange(world, |_, system| *system = chosen);
    let about = caption(ui.say(&format!("system-{}-line", chosen.name())));
    ui.chooser("system", systems, chosen, choose).child(about)
}

pub(super) fn title(ui: &Ui, tournament: &Tournament) -> Widget {
    let field = Field::line("tournament-title", LONGEST_TITLE, |world, title| {
        change(move |tournament| tournament.title.clone_from(&title))(world);
    });
    let detail = tournament_title(&ui.words, &tournament.title);
    ui.entry("tournament-title", Icon::Pencil, detail)
        .does(field.holding(&tournament.title).opens())
}

/// How many rounds there are to be. A Swiss's can be changed at any time.
pub(super) fn rounds(ui: &Ui, tournament: &Tournament) -> Widget {
    let planned = tournament.planned_rounds();
    let text = say!(ui.words, "rounds-count", count = planned);
    if tournament.system() != System::Swiss {
        return readout("rounds", text, TextStyle::Strong).centred();
    }
    let possible = tournament.rounds().len().max(1)..=tournament.most_rounds();
    let steps = [planned.saturating_sub(1), planned + 1];
    let steps = steps.map(|to| possible.contains(&to).then_some(to));
    ui.stepper("rounds", text, steps, |world, to| {
        change(move |tournament| tournament.plan_rounds(to))(world);
    })
}

fn arrange(world: &mut World, choose: impl FnOnce(&mut Terms, &mut System)) {
    let Some(mut directing) = world.get_resource_mut::<Directing>() else {
        return;
    };
    let tournament = directing.tournament();
    let mut terms = tournament.terms();
    let mut system = tournament.system();
    choose(&mut terms, &mut system);
    if let Err(error) = directing.change(|tournament| tournament.arrange(terms, system)) {
        world.trigger(Toast::Correction(names::entry_refusal(
            world.resource(),
            &error,
        )));
    }
}
