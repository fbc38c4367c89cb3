//! Who the next game is against: the ladder, or two people's names; who starts, and on what terms.

use bevy::prelude::*;
use mangala_engine::Level;
use mangala_saves::{Against, Ladder, Opener, Opponent};

use crate::{
    language::say,
    saving::{Progress, Settings},
    screens::{Go, Screen, ladder, names, seating, text_entry::Field, ui::Ui},
    theme::{Glyph, Role, Type, Widget, palette::*, parts::*},
};

/// The width that six faces need.
pub const NARROWEST: f32 = 6.0 * TOUCH + 12.0;
const LONGEST_NAME: usize = 24;

pub fn choosers(ui: &Ui, settings: &Settings, progress: &Progress, width: f32) -> Vec<Widget> {
    let kinds = [
        ("computer", Against::Computer),
        ("person", Against::Person),
        ("friend", Against::Friend),
    ];
    let size = Type::Numeral((16.0 * ui.viewport.text_scale).min(width / 19.0));
    let kinds = ui.named("against", kinds).map(|(name, label, against)| {
        sized_choice(
            format!("against-{name}"),
            &ui.say("against"),
            (label, size),
            against == settings.against,
        )
        .changes(move |it: &mut Settings| it.against = against)
    });
    let mut parts = vec![choices(kinds)];
    match settings.against {
        Against::Computer => parts.push(rungs(
            ui,
            settings.level,
            progress.ladder(settings.terms.variant),
            width,
        )),
        Against::Person => parts.extend([
            name_buttons(ui, settings),
            seating::face_to_face_switch(ui, settings),
        ]),
        Against::Friend => {}
    }
    // Lots decide who opens a match, and in a room.
    if settings.against != Against::Friend && settings.terms.sets == 1 {
        parts.push(opener(ui, settings));
    }
    let (lead, terms) = (
        Widget::glyph(Glyph::Clock, 22.0, GOLD),
        names::terms(&ui.words, settings.terms),
    );
    parts.push(entry("options", lead, ui.say("options"), Some(terms)).sends(Go(Screen::Options)));
    parts
}

/// The six opponents with their stars, and who the chosen one is.
fn rungs(ui: &Ui, chosen: Level, won: Ladder, width: f32) -> Widget {
    let side = ((width - 12.0) / 6.0 - 8.0).clamp(36.0, 60.0).floor();
    let rungs = Level::ALL.map(|level| {
        let (is_chosen, stars) = (level == chosen, won.stars(level));
        let name = names::opponent(&ui.words, Opponent::Computer(level));
        let label = format!("{name}. {}", ladder::stars_in_words(&ui.words, stars));
        let face = ladder::face(level, if is_chosen { side } else { side - 6.0 });
        touchable(Widget::column().centred().gap(2.0).pad(0.0, 3.0))
            .grow()
            .fill(if is_chosen { RAISED } else { PANEL })
            .edge(2.0, if is_chosen { TURQUOISE } else { PANEL })
            .children([
                Widget::row().centred().square(side).child(face),
                ladder::stars(stars, (side / 3.0).floor()),
            ])
            .control(Role::Radio, format!("level-{level}"), label)
            .checked(is_chosen)
            .changes(move |it: &mut Settings| it.level = level)
    });
    let (name, rank) = (
        names::computer(&ui.words, chosen),
        names::level(&ui.words, chosen),
    );
    let (next, manner) = (
        ui.say("opponent-next"),
        ui.say(&format!("opponent-{chosen}-manner")),
    );
    let label = format!("{next}: {name}, {rank}. {manner}");
    let title = (Widget::row()
        .gap(8.0)
        .wrapping()
        .style(|node| node.row_gap = px(0)))
    .children([
        Widget::text(name, Type::Title).ink(GOLD),
        caption(format!("{next} · {rank}")),
    ]);
    let words = Widget::column()
        .pad(8.0, 0.0)
        .children([title, caption(manner).ink(IVORY)]);
    (card().gap(4.0).pad(6.0, 6.0)).children([
        Widget::default().children(rungs),
        words.control(Role::Text, "opponent", label),
    ])
}

/// The first or second of two people at one device.
fn name(ui: &Ui, settings: &Settings, index: usize) -> String {
    let given = settings.names[index]
        .as_deref()
        .map(|it| names::shortened(it, 10));
    given.unwrap_or_else(|| ui.say(["player-one", "player-two"][index]))
}

fn name_buttons(ui: &Ui, settings: &Settings) -> Widget {
    let both = [0, 1].map(|index| {
        let field = Field::line("name-entry", LONGEST_NAME, move |world, name| {
            world.resource_mut::<Settings>().names[index] = Some(name).filter(|it| !it.is_empty());
        });
        let (id, name) = (format!("name-{}", index + 1), name(ui, settings, index));
        let label = say!(ui.words, "name-change", name = name.as_str());
        (button(&id, Tone::Plain, Glyph::Pencil, name).breakable())
            .control(Role::Button, id, label)
            .does(
                field
                    .holding(settings.names[index].as_deref().unwrap_or_default())
                    .opens(),
            )
    });
    ui.section(&ui.say("names"), buttons(both))
}

fn opener(ui: &Ui, settings: &Settings) -> Widget {
    let [you, them] = match settings.against {
        Against::Person => [0, 1].map(|index| name(ui, settings, index)),
        _ => [ui.say("you"), names::computer(&ui.words, settings.level)],
    };
    let openers = [
        ("you", you, Opener::You),
        ("them", them, Opener::Them),
        ("lots", ui.say("lots"), Opener::Lots),
    ];
    let openers = openers.map(|(id, name, opener)| (id.into(), name, opener));
    ui.chooser("opener", openers, settings.opener, |world, opener| {
        world.resource_mut::<Settings>().opener = opener;
    })
}
