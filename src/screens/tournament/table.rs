//! One table's result, and playing or watching its match on this device.

use bevy::prelude::*;
use mangala_rules::{Side, Verdict};
use mangala_saves::{Opener, Opponent};
use mangala_tournament::{Score, TableId};

use super::{change, round::written, watch::OpenWatch};
use crate::{
    game::{OpenMatch, Random, change_notes, new_game, unfinished},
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
    let [south, north] = [table.south, north].map(|it| names::shortened(tournament.name(it), 24));
    let option = |name: &str, label: String, score: Score| {
        choice(
            format!("score-{name}"),
            &ui.say("score"),
            label,
            table.score == Some(score),
        )
        .edge(1.0, RAISED)
        .does(Dialog::closing(change(move |it| it.enter(id, Some(score)))))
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
        (directing.live.contains_key(&id))
            .then(|| plain("table-watch", Glyph::Eye).sends(OpenWatch(Some(id)))),
        (table.score.is_none())
            .then(|| plain("table-play", Glyph::Play).does(move |world| play(world, id))),
        (!is_fresh).then(|| {
            plain("table-clear", Glyph::Undo)
                .does(Dialog::closing(change(move |it| it.enter(id, None))))
        }),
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

/// Begins the table's match on this device, or goes on with it.
fn play(world: &mut World, id: TableId) {
    let Some(directing) = world.get_resource::<Directing>() else {
        return;
    };
    let (tournament, fixture) = (
        directing.tournament(),
        Some((directing.directed.stamp.id, id)),
    );
    let Some(table) = tournament.table(id) else {
        return;
    };
    let (terms, names) = (
        tournament.terms(),
        [Some(table.south), table.north].map(|it| Some(tournament.name(it?).to_owned())),
    );
    let mut begun = unfinished(world.resource(), world.resource()).into_iter();
    if let Some((game, _)) = begun.find(|(_, notes)| notes.fixture == fixture) {
        return world.trigger(OpenMatch(game));
    }
    let game = new_game(
        terms,
        Opponent::Person,
        Opener::You,
        &mut world.resource_mut::<Random>(),
    );
    world.trigger(OpenMatch(game));
    world.flush();
    change_notes(world, |notes| {
        (notes.names, notes.fixture) = (names, fixture)
    });
}
