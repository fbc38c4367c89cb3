//! Before the first round: the title, the names, the game and the system.

use bevy::prelude::*;
use mangala_rules::Terms;
use mangala_tournament::{System, Tournament};

use super::{LONGEST_TITLE, change, pupils};
use crate::{
    halls::Directing,
    language::{isolated, say},
    screens::{names, text_entry::Field, ui::Ui},
    theme::{Glyph, Role, Type, Widget, palette::*, parts::*},
};

pub(super) fn body(ui: &Ui, tournament: &Tournament) -> Vec<Widget> {
    let (terms, system) = (tournament.terms(), tournament.system());
    let some = tournament
        .players()
        .iter()
        .take(4)
        .map(|player| isolated(&player.name));
    let (count, some) = (tournament.players().len(), Vec::from_iter(some).join(", "));
    let listed = say!(
        ui.words,
        "pupils-listed",
        count = count,
        names = names::shortened(&some, 60)
    );
    let listed = caption(listed.clone()).control(Role::Text, "pupils-listed", listed);
    let sets = [1, 3, 5].map(|it| (it.to_string(), say!(ui.words, "sets-count", count = it), it));
    let systems = System::ALL.iter().map(|&it| {
        (
            it.name().into(),
            ui.say(&format!("system-{}", it.name())),
            it,
        )
    });
    [
        title(ui, tournament),
        ui.section(
            &ui.say("tab-pupils"),
            card().children([listed, pupils::adders(ui)]),
        ),
        ui.chooser(
            "game",
            names::variants(&ui.words),
            terms.variant,
            |world, variant| {
                arrange(world, |terms, _| terms.variant = variant);
            },
        ),
        ui.chooser("sets", sets, terms.sets, |world, sets| {
            arrange(world, |terms, _| terms.sets = sets)
        }),
        ui.chooser("system", systems, system, |world, system| {
            arrange(world, |_, it| *it = system)
        })
        .child(caption(ui.say(&format!("system-{}-line", system.name())))),
    ]
    .into_iter()
    .chain((tournament.planned_rounds() > 0).then(|| rounds(ui, tournament)))
    .collect()
}

pub(super) fn title(ui: &Ui, tournament: &Tournament) -> Widget {
    let field = Field::line("tournament-title", LONGEST_TITLE, |world, title| {
        change(move |it| it.title.clone_from(&title))(world);
    });
    let (lead, detail) = (
        Widget::glyph(Glyph::Pencil, 22.0, GOLD),
        super::title(&ui.words, &tournament.title),
    );
    entry(
        "tournament-title",
        lead,
        ui.say("tournament-title"),
        Some(detail),
    )
    .does(field.holding(&tournament.title).opens())
}

/// How many rounds there are to be. A Swiss's can be changed at any time.
pub(super) fn rounds(ui: &Ui, tournament: &Tournament) -> Widget {
    let (planned, is_swiss) = (
        tournament.planned_rounds(),
        tournament.system() == System::Swiss,
    );
    let step = |id, glyph, to: usize| {
        let is_possible =
            (tournament.rounds().len().max(1)..=tournament.most_rounds()).contains(&to);
        is_swiss.then(|| {
            (ui.icon(id, glyph)
                .does(change(move |it| it.plan_rounds(to))))
            .only_if(is_possible)
        })
    };
    let text = say!(ui.words, "rounds-count", count = planned);
    let count =
        Widget::text(&text, Type::Strong)
            .centred()
            .grow()
            .control(Role::Text, "rounds", text);
    (Widget::row().gap(8.0).rigid())
        .children(step(
            "rounds-fewer",
            Glyph::Minus,
            planned.saturating_sub(1),
        ))
        .child(count)
        .children(step("rounds-more", Glyph::Plus, planned + 1))
}

fn arrange(world: &mut World, choose: impl FnOnce(&mut Terms, &mut System)) {
    let Some(mut directing) = world.get_resource_mut::<Directing>() else {
        return;
    };
    let tournament = directing.tournament();
    let (mut terms, mut system) = (tournament.terms(), tournament.system());
    choose(&mut terms, &mut system);
    if let Err(error) = directing.change(|it| it.arrange(terms, system)) {
        world.trigger(pupils::refusal(world.resource(), &error));
    }
}
