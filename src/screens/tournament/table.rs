//! One table's result, and playing or watching its match on this device.

use bevy::prelude::*;
use mangala_rules::{Side, Verdict};
use mangala_saves::{Opener, Opponent};
use mangala_tournament::{Score, TableId};

use super::{change, round::written, watch::OpenWatch};
use crate::{
    game::{OpenMatch, Random, new_game, unfinished},
    halls::Directing,
    language::{isolated, say},
    screens::{Dialog, names, ui::Ui},
    theme::{Glyph, Type, Widget, palette::*, parts::*},
};

pub(super) fn dialog(ui: &mut Ui, directing: &Directing, id: TableId) {
    let tournament = directing.tournament();
    let Some((table, north)) = tournament.table(id).and_then(|it| Some((it, it.north?))) else {
        return;
    };
    let [south, north] =
        names::shortened_apart([table.south, north].map(|it| tournament.name(it)), 24);
    let option = |name: &str, label: String, score: Score| {
        choice(
            format!("score-{name}"),
            &ui.say("score"),
            label,
            table.score == Some(score),
        )
        .edge(1.0, RAISED)
        .does(enter(id, Some(score)))
    };
    let about = |id: &str, name: &str| say!(ui.words, id, name = name);
    let whole = Widget::column().gap(4.0).children([
        option(
            "south",
            about("score-won", &south),
            Score::Whole(Verdict::Win),
        ),
        option("draw", ui.say("verdict-draw"), Score::Whole(Verdict::Draw)),
        option(
            "north",
            about("score-won", &north),
            Score::Whole(Verdict::Loss),
        ),
    ]);
    let sets = tournament.terms().sets;
    let by_sets = (sets > 1).then(|| {
        let options = Score::all_by_sets(sets).into_iter().map(|score| {
            let name = written(score).replace('–', "-").replace('½', ".5");
            option(&name, written(score), score).style(|node| node.min_width = percent(30))
        });
        ui.section(&ui.say("score-by-sets"), choices(options).gap(4.0))
    });
    let forfeits = Widget::column().gap(4.0).children([
        option(
            "south-absent",
            about("score-absent", &south),
            Score::Forfeit(Some(Side::North)),
        ),
        option(
            "north-absent",
            about("score-absent", &north),
            Score::Forfeit(Some(Side::South)),
        ),
        option(
            "both-absent",
            ui.say("score-both-absent"),
            Score::Forfeit(None),
        ),
    ]);
    let reports = [&south, &north]
        .into_iter()
        .zip(table.reported)
        .filter_map(|(name, score)| {
            let text = say!(
                ui.words,
                "score-reported",
                name = name.as_str(),
                score = written(score?)
            );
            (score != table.score).then(|| Widget::text(text, Type::Small).ink(CORAL))
        });

    let plain = |id, glyph| ui.button(id, Tone::Plain, glyph);
    let is_fresh = table.score.is_none() && table.reported == [None; 2];
    let actions = [
        (directing.teacher.live(id).is_some())
            .then(|| plain("table-watch", Glyph::Eye).sends(OpenWatch(Some(id)))),
        (table.score.is_none())
            .then(|| plain("table-play", Glyph::Play).does(move |world| play(world, id))),
        (!is_fresh).then(|| plain("table-clear", Glyph::Undo).does(enter(id, None))),
    ];
    let title = heading(
        "dialog-title",
        format!("{} – {}", isolated(&south), isolated(&north)),
        Type::Title,
    )
    .breakable();
    let body = [title]
        .into_iter()
        .chain(reports)
        .chain([whole])
        .chain(by_sets);
    let body = body.chain([
        buttons(actions.into_iter().flatten()),
        ui.section(&ui.say("table-forfeit"), forfeits),
    ]);
    let body = Vec::from_iter(body);
    ui.dialog("table", body, ui.closer("close", Tone::Plain, None));
}

/// An action that enters a result, but asks first if that would erase others.
fn enter(id: TableId, score: Option<Score>) -> impl Fn(&mut World) + Send + Sync {
    move |world| {
        let directing = world.get_resource::<Directing>();
        match directing.is_some_and(|it| it.tournament().erased_by(id, score) > 0) {
            true => world.insert_resource(Dialog::Erase(id, score)),
            false => Dialog::closing(change(move |it| it.enter(id, score)))(world),
        }
    }
}

/// Begins the table's match on this device, or goes on with it.
fn play(world: &mut World, id: TableId) {
    let Some(directing) = world.get_resource::<Directing>() else {
        return;
    };
    let (tournament, fixture) = (
        directing.tournament(),
        Some((directing.directed().stamp.id, id)),
    );
    let Some(table) = tournament.table(id) else {
        return;
    };
    let (terms, names) = (
        tournament.terms(),
        [Some(table.south), table.north].map(|it| Some(tournament.name(it?).to_owned())),
    );
    let mut begun = unfinished(world.resource(), world.resource()).into_iter();
    if let Some(game) = begun
        .find(|game| game.notes.fixture == fixture && directing.directed().has_fixture(&game.notes))
    {
        return world.trigger(OpenMatch(game));
    }
    let mut game = new_game(
        terms,
        Opponent::Person,
        Opener::You,
        &mut world.resource_mut::<Random>(),
    );
    (game.notes.names, game.notes.fixture) = (names, fixture);
    world.trigger(OpenMatch(game));
}
