//! About: the version, the privacy policy, and the licences of what the game is made with.

use bevy::prelude::*;

use super::{Screen, ui::Ui};
use crate::{
    language::say,
    pace::Phase,
    platform::{Device, deferred},
    theme::{Glyph, Shortcut, Type, Widget, palette::GOLD, parts::*},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::About), |world: &mut World| {
        world.insert_resource(OpenLicence(None));
    });
    Screen::About.runs(app, Phase::Draw, show);
}

/// `cargo xtask licences` writes this. A form feed begins each notice, and then comes its title.
fn licences() -> Option<&'static str> {
    str::from_utf8(deferred("licences.txt")?).ok()
}

/// Which notice is being read, if any.
#[derive(Resource)]
struct OpenLicence(Option<usize>);

fn open(number: Option<usize>) -> impl Fn(&mut OpenLicence) {
    move |open| open.0 = number
}

/// A paragraph whose first line is its heading.
fn titled(id: &str, text: &str, style: Type) -> Widget {
    let (title, text) = text.trim().split_once('\n').unwrap_or_default();
    let title = heading(id, title.into(), Type::Strong).ink(GOLD);
    // A notice comes broken into lines that are wider than a phone.
    let join_lines = |lines: &str| Vec::from_iter(lines.split_whitespace()).join(" ");
    let text = Vec::from_iter(text.split("\n\n").map(join_lines)).join("\n\n");
    card().children([title, Widget::text(text, style)])
}

fn show(mut ui: Ui, licence: Res<OpenLicence>) {
    let all = licences();
    if let Some((number, all)) = licence.0.zip(all) {
        return show_licence(&mut ui, all, number);
    }
    let version = say!(
        ui.words,
        "about-version",
        version = env!("CARGO_PKG_VERSION")
    );
    let policy = ui.words.locale().privacy_policy().split("\n\n").enumerate();
    let policy = policy.map(|(index, part)| titled(&format!("privacy-{index}"), part, Type::Body));
    let licences = buttons(
        [
            (ui.button("licences", Tone::Plain, None)).changes(open(Some(0))),
            (ui.button("licences-save", Tone::Plain, Glyph::Upload)).does(move |world| {
                (world.resource::<Device>())
                    .export_file("mangala-licences.txt", all.unwrap_or_default());
            }),
        ]
        .map(|it| it.only_if(all.is_some())),
    );
    let body = [
        Widget::text(version, Type::Body),
        licences,
        ui.section(
            &ui.say("privacy"),
            Widget::column().gap(8.0).children(policy),
        ),
    ];
    ui.page_under(Screen::Settings, "about", body);
}

/// One notice at a time: together they are a book.
fn show_licence(ui: &mut Ui, all: &str, number: usize) {
    let notices: Vec<_> = all.split('\u{c}').skip(1).collect();
    let turn =
        |id, glyph, by| (ui.icon(id, glyph)).changes(open(Some((number + by) % notices.len())));
    let footer = Widget::row().gap(24.0).centred().children([
        turn("licence-previous", Glyph::Back, notices.len() - 1).shortcut(Shortcut::Previous),
        turn("next", Glyph::Forward, 1).shortcut(Shortcut::Next),
    ]);
    let (back, notice) = (
        ui.back().changes(open(None)),
        titled("licence", notices[number], Type::Small),
    );
    let title = say!(
        ui.words,
        "licence-number",
        number = number + 1,
        total = notices.len()
    );
    ui.page(title, back, [notice], Some(footer));
}
