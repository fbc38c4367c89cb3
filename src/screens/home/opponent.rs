//! Who the next game is against: the ladder, two people's names or the player's friends; and on what terms.

use bevy::prelude::*;
use mangala_engine::Level;
use mangala_saves::{Against, Friend, Ladder, Opponent};

use super::friends;
use crate::{
    language::say,
    saving::{Progress, Settings},
    screens::persona::persona_entry,
    theme::{Icon, Role, TextStyle, Widget, palette::*, parts::*},
    ui::{Field, Go, Screen, Ui, ladder, names, seating},
};

/// The width that six faces need.
pub const NARROWEST: f32 = 6.0 * TOUCH + 12.0;
const LONGEST_NAME: usize = 24;

pub fn choosers(
    ui: &Ui,
    settings: &Settings,
    progress: &Progress,
    friends: &[Friend],
    width: f32,
) -> Vec<Widget> {
    let kinds = [
        ("computer", Against::Computer),
        ("person", Against::Person),
        ("friend", Against::Friend),
    ];
    let size = TextStyle::Numeral((16.0 * ui.viewport.text_scale).min(width / 19.0));
    let kinds = ui.named("against", kinds).map(|(name, label, against)| {
        let id = format!("against-{name}");
        let is_chosen = against == settings.against;
        sized_choice(id, &ui.say("against"), label, size, is_chosen)
            .changes(move |settings: &mut Settings| settings.against = against)
    });
    let won = progress.ladder(settings.terms.variant);
    let mut parts = vec![choices(kinds)];
    match settings.against {
        Against::Computer => parts.push(level_chooser(ui, settings.level, won, width)),
        Against::Person => parts.extend([
            name_buttons(ui, settings),
            seating::face_to_face_switch(ui, settings),
        ]),
        Against::Friend => {
            parts.push(persona_entry(ui, settings));
            parts.extend(friends::scores(ui, friends));
        }
    }
    let lead = Widget::icon(Icon::Clock, 22.0, GOLD);
    let terms = names::terms(&ui.words, settings.terms);
    parts.push(entry("options", lead, ui.say("options"), Some(terms)).sends(Go(Screen::Options)));
    parts
}

/// The six opponents with their stars, and who the chosen one is.
fn level_chooser(ui: &Ui, chosen: Level, won: Ladder, width: f32) -> Widget {
    let side = ((width - 12.0) / 6.0 - 8.0).clamp(36.0, 60.0).floor();
    let levels = Level::ALL.map(|level| {
        let is_chosen = level == chosen;
        let stars = won.stars(level);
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
            .changes(move |settings: &mut Settings| settings.level = level)
    });
    let name = names::computer(&ui.words, chosen);
    let rank = names::level(&ui.words, chosen);
    let rank = match chosen == won.next() && chosen != Level::ALL[0] {
        true => format!("{} · {rank}", ui.say("opponent-next")),
        false => rank,
    };
    let manner = ui.say(&format!("opponent-{chosen}-manner"));
    let label = format!("{name}, {rank}. {manner}");
    let title = Widget::row()
        .gap(8.0)
        .wrapping()
        .style(|node| node.row_gap = px(0))
        .children([
            Widget::text(name, TextStyle::Title).ink(GOLD),
            caption(rank),
        ]);
    let words = Widget::column()
        .pad(8.0, 0.0)
        .children([title, caption(manner).ink(IVORY)]);
    card().gap(4.0).pad(6.0, 6.0).children([
        Widget::default().children(levels),
        words.control(Role::Text, "opponent", label),
    ])
}

/// The first or second of two people at one device.
pub fn name(ui: &Ui, settings: &Settings, index: usize) -> String {
    let given = settings.names[index]
        .as_deref()
        .map(|name| names::shortened(name, 10));
    given.unwrap_or_else(|| ui.say(["player-one", "player-two"][index]))
}

fn name_buttons(ui: &Ui, settings: &Settings) -> Widget {
    let both = [0, 1].map(|index| {
        let field = Field::line("name-entry", LONGEST_NAME, move |world, name| {
            world.resource_mut::<Settings>().names[index] =
                Some(name).filter(|name| !name.is_empty());
        });
        let id = format!("name-{}", index + 1);
        let name = name(ui, settings, index);
        let given = settings.names[index].as_deref().unwrap_or_default();
        let label = say!(ui.words, "name-change", name = name.as_str());
        button(&id, Tone::Plain, Icon::Pencil, name)
            .breakable()
            .control(Role::Button, id, label)
            .does(field.holding(given).opens())
    });
    ui.section(&ui.say("names"), buttons(both))
}
