//! About: the version, the privacy policy, and the licences of what the game is made with.

use std::sync::OnceLock;

use bevy::prelude::*;

use crate::{
    language::say,
    pace::Phase,
    platform::{Device, deferred},
    theme::{Icon, Shortcut, TextStyle, Widget, palette::*, parts::*},
    ui::{Screen, Ui},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::About), |world: &mut World| {
        world.insert_resource(OpenLicence(None));
    });
    Screen::About.runs(app, Phase::Draw, show);
}

/// The file that `cargo xtask licences` writes.
struct Licences {
    text: &'static str,
    /// A form feed begins each, and then comes its title.
    notices: Vec<&'static str>,
}

fn licences() -> Option<&'static Licences> {
    static READ: OnceLock<Licences> = OnceLock::new();
    let file = deferred("licences.txt")?;
    Some(READ.get_or_init(|| {
        let text = str::from_utf8(file).unwrap_or_default();
        let notices = text.split('\u{c}').skip(1).collect();
        Licences { text, notices }
    }))
}

/// Which notice is being read, if any.
#[derive(Resource)]
struct OpenLicence(Option<usize>);

fn open(number: Option<usize>) -> impl Fn(&mut OpenLicence) {
    move |open| open.0 = number
}

/// A paragraph whose first line is its heading.
fn titled(id: &str, text: &str, style: TextStyle) -> Widget {
    let (title, text) = text.trim().split_once('\n').unwrap_or_default();
    let title = heading(id, title.into(), TextStyle::Strong).ink(GOLD);
    // A notice comes broken into lines that are wider than a phone.
    let join_lines = |lines: &str| Vec::from_iter(lines.split_whitespace()).join(" ");
    let text = Vec::from_iter(text.split("\n\n").map(join_lines)).join("\n\n");
    card().children([title, Widget::text(text, style)])
}

fn show(mut ui: Ui, licence: Res<OpenLicence>) {
    let all = licences();
    if let Some((number, all)) = licence.0.zip(all) {
        return show_licence(&mut ui, &all.notices, number);
    }
    let version = env!("CARGO_PKG_VERSION");
    let version = say!(ui.words, "about-version", version);
    let policy = ui.words.locale().privacy_policy().split("\n\n").enumerate();
    let policy =
        policy.map(|(index, part)| titled(&format!("privacy-{index}"), part, TextStyle::Body));
    let licences = buttons(
        [
            ui.plain("licences", None).changes(open(Some(0))),
            ui.plain("licences-save", Icon::Upload).does(move |world| {
                world
                    .resource::<Device>()
                    .export_file("mangala-licences.txt", all.map_or("", |all| all.text));
            }),
        ]
        .map(|button| button.only_if(all.is_some())),
    );
    let body = [
        Widget::text(version, TextStyle::Body),
        licences,
        ui.section(
            &ui.say("privacy"),
            Widget::column().gap(8.0).children(policy),
        ),
    ];
    ui.plain_page("about", body);
}

/// One notice at a time: together they are a book.
fn show_licence(ui: &mut Ui, notices: &[&str], number: usize) {
    let turn = |id, icon, by| {
        ui.icon(id, icon)
            .changes(open(Some((number + by) % notices.len())))
    };
    let footer = Widget::row().gap(24.0).centred().children([
        turn("licence-previous", Icon::Back, notices.len() - 1).shortcut(Shortcut::Previous),
        turn("next", Icon::Forward, 1).shortcut(Shortcut::Next),
    ]);
    let back = ui.back().changes(open(None));
    let notice = titled("licence", notices[number], TextStyle::Small);
    let total = notices.len();
    let title = say!(ui.words, "licence-number", number = number + 1, total);
    ui.page(title, back, [notice], Some(footer));
}
