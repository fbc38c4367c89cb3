//! One table's result, and playing or watching its match on this device.

use bevy::prelude::*;
use mangala_rules::{Side, Verdict};
use mangala_saves::{Opener, Opponent, TournamentTable};
use mangala_tournament::{Table, TableId, TableScore};

use super::{tabs::change, watch::OpenWatch, words::written};
use crate::{
    game::{OpenMatch, Random, unfinished},
    halls::Directing,
    language::{isolated, say},
    pace::Phase,
    theme::{Icon, TextStyle, Widget, palette::*, parts::*},
    ui::{Confirm, Screen, Ui, dialog, dialog_title, names},
};

pub(super) fn plugin(app: &mut App) {
    Screen::Tournament.runs(app, Phase::Draw, show);
}

#[derive(Component, Clone)]
pub(super) struct TableDialog(pub TableId);

fn show(mut ui: Ui, open: Single<&TableDialog>, directing: If<Res<Directing>>) {
    let tournament = directing.tournament();
    let id = open.0;
    let Some(
        table @ &Table {
            north: Some(north), ..
        },
    ) = tournament.table(id)
    else {
        return;
    };
    let both = [table.south, north].map(|player| tournament.name(player));
    let [south, north] = names::shortened_apart(both, 24);
    let title = format!("{} – {}", isolated(&south), isolated(&north));
    let mut body = vec![dialog_title(title).breakable()];
    for (name, reported) in [&south, &north].into_iter().zip(table.reported) {
        if let Some(score) = reported.filter(|_| reported != table.score) {
            let name = name.as_str();
            let text = say!(ui.words, "score-reported", name, score = written(score));
            body.push(Widget::text(text, TextStyle::Small).ink(CORAL));
        }
    }

    let group = ui.say("score");
    let option = |name: &str, label: String, score: TableScore| {
        let is_entered = table.score == Some(score);
        choice(format!("score-{name}"), &group, label, is_entered)
            .edge(1.0, RAISED)
            .does(enter(id, Some(score)))
    };
    let won = |name: &str| say!(ui.words, "score-won", name);
    body.push(Widget::column().gap(4.0).children([
        option("south", won(&south), TableScore::Whole(Verdict::Win)),
        option(
            "draw",
            ui.say("verdict-draw"),
            TableScore::Whole(Verdict::Draw),
        ),
        option("north", won(&north), TableScore::Whole(Verdict::Loss)),
    ]));
    let sets = tournament.terms().sets;
    if sets > 1 {
        let options = TableScore::all_by_sets(sets).into_iter().map(|score| {
            let name = written(score).replace('–', "-").replace('½', ".5");
            option(&name, written(score), score).style(|node| node.min_width = percent(30))
        });
        body.push(ui.section(&ui.say("score-by-sets"), choices(options).gap(4.0)));
    }
    body.push(actions(&ui, &directing, table));
    let absent = |name: &str| say!(ui.words, "score-absent", name);
    let won_by = |side| TableScore::Forfeit(Some(side));
    let forfeits = Widget::column().gap(4.0).children([
        option("south-absent", absent(&south), won_by(Side::North)),
        option("north-absent", absent(&north), won_by(Side::South)),
        option(
            "both-absent",
            ui.say("score-both-absent"),
            TableScore::Forfeit(None),
        ),
    ]);
    body.push(ui.section(&ui.say("table-forfeit"), forfeits));
    ui.dialog("table", body, ui.closer("close", Tone::Plain, None));
}

fn actions(ui: &Ui, directing: &Directing, table: &Table) -> Widget {
    let id = table.id;
    let mut actions = Vec::new();
    if directing.teacher.live(id).is_some() {
        actions.push(
            ui.plain("table-watch", Icon::Eye)
                .sends(OpenWatch(Some(id))),
        );
    }
    if table.score.is_none() {
        actions.push(
            ui.plain("table-play", Icon::Play)
                .does(move |world| play(world, id)),
        );
    }
    if table.score.is_some() || table.reported != [None; 2] {
        actions.push(ui.plain("table-clear", Icon::Undo).does(enter(id, None)));
    }
    buttons(actions)
}

/// An action that enters a result, but asks first if that would erase others.
fn enter(id: TableId, score: Option<TableScore>) -> impl Fn(&mut World) + Send + Sync {
    move |world| {
        let directing = world.get_resource::<Directing>();
        let erases =
            directing.is_some_and(|directing| directing.tournament().erased_by(id, score) > 0);
        let enter = change(move |tournament| tournament.enter(id, score));
        match erases {
            true => dialog::open(world, Confirm::new("table-erase", enter)),
            false => dialog::closing(enter)(world),
        }
    }
}

/// Begins the table's match on this device, or goes on with it.
fn play(world: &mut World, id: TableId) {
    let Some(directing) = world.get_resource::<Directing>() else {
        return;
    };
    let tournament = directing.tournament();
    let fixture = Some(TournamentTable {
        tournament: directing.directed().stamp.id,
        table: id,
    });
    let Some(table) = tournament.table(id) else {
        return;
    };
    let terms = tournament.terms();
    let names =
        [Some(table.south), table.north].map(|player| Some(tournament.name(player?).to_owned()));
    let mut begun = unfinished(world.resource(), world.resource()).into_iter();
    if let Some(game) = begun
        .find(|game| game.notes.fixture == fixture && directing.directed().has_fixture(&game.notes))
    {
        return world.trigger(OpenMatch(game));
    }
    let mut game = world
        .resource_mut::<Random>()
        .new_match(terms, Opponent::Person, Opener::You);
    game.notes.names = names;
    game.notes.fixture = fixture;
    world.trigger(OpenMatch(game));
}
