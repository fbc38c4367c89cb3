//! Pairings and standings on paper and in a spreadsheet; class lists and whole tournaments as files.

use bevy::prelude::*;
use mangala_rules::Side;
use mangala_saves::{Backup, BackupError, Count, Directed};
use mangala_tournament::{Cell, Sheet, Tournament};

use super::{
    class_list,
    round::remark,
    standings::{columns, mark},
};
use crate::{
    halls::Directing,
    language::{Words, isolated, say},
    pace::Phase,
    platform::{Device, Signal},
    screens::{Screen, merging::merge, toasts::Toast, ui::Ui},
    theme::{Glyph, Widget, parts::Tone},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, take.in_set(Phase::Think))
        .add_systems(Update, save_each_round.in_set(Phase::Draw));
}

/// Whether a file that arrives on `screen` is a tournament or a class list.
pub fn claims(file: &str, screen: Screen) -> bool {
    let is_asked_for = matches!(screen, Screen::Tournaments | Screen::Tournament);
    Directed::is_one(file) || is_asked_for && !Backup::is_one(file)
}

fn take(mut signals: MessageReader<Signal>, screen: Res<State<Screen>>, mut commands: Commands) {
    for signal in signals.read() {
        let text = match signal {
            Signal::File(file) if claims(file, **screen) => file.clone(),
            Signal::Pasted(text) if *screen == Screen::Tournament => text.clone(),
            _ => continue,
        };
        let is_a_list = *screen == Screen::Tournament && !Directed::is_one(&text);
        commands.queue(move |world: &mut World| match is_a_list {
            true => drop(class_list::take(world, &text)),
            false => import(world, &text),
        });
    }
}

fn import(world: &mut World, file: &str) {
    let id = match Backup::read_tournament(file) {
        Ok(tournament) => {
            return merge(
                world,
                tournament,
                Some(Screen::Tournaments),
                |words, merged| {
                    let id = match merged.tournaments {
                        Count { added: 1.., .. } => "tournament-imported",
                        Count { known: 1.., .. } => "tournament-known",
                        _ => "tournament-no-space",
                    };
                    vec![say!(words, id)]
                },
            );
        }
        Err(BackupError::NotABackup) => "tournament-not-one",
        Err(BackupError::Newer) => "tournament-newer",
        Err(_) => "tournament-damaged",
    };
    world.trigger(Toast::Important(say!(world.resource::<Words>(), id)));
}

/// Where a browser may delete its saves, saves the open tournament as a file when a round is
/// paired, and when the last has ended.
fn save_each_round(
    (If(directing), device, words): (If<Res<Directing>>, Res<Device>, Res<Words>),
    mut reached: Local<usize>,
    mut commands: Commands,
) {
    let tournament = directing.tournament();
    let round = tournament.rounds().len();
    let stage = round + usize::from(tournament.is_over());
    let has_advanced = std::mem::replace(&mut *reached, stage) < stage && !directing.is_added();
    if has_advanced && device.page().is_some_and(|page| !page.keeps_saves()) {
        let name = match tournament.is_over() {
            true => "mangala-tournament-final.json".into(),
            false => format!("mangala-tournament-round-{round}.json"),
        };
        device.export_file(&name, &directing.directed().write());
        commands.trigger(Toast::Passing(say!(words, "tournament-kept")));
    }
}

/// The button that saves the whole tournament as a file.
pub(super) fn mover(ui: &Ui) -> Widget {
    ui.button("tournament-export", Tone::Plain, Glyph::Share)
        .does(|world| {
            if let Some(directing) = world.get_resource::<Directing>() {
                (world.resource::<Device>())
                    .export_file("mangala-tournament.json", &directing.directed().write());
            }
        })
}

/// The buttons that print a sheet, and save it for a spreadsheet. `sheet` gives its file's name too.
pub(super) fn buttons(
    ui: &Ui,
    sheet: impl Fn(&Words, &Tournament) -> (String, Sheet) + Copy + Send + Sync + 'static,
) -> [Widget; 2] {
    [
        ("sheet-print", Glyph::Print),
        ("sheet-export", Glyph::Upload),
    ]
    .map(|(id, glyph)| {
        ui.button(id, Tone::Plain, glyph).does(move |world| {
            let (words, device) = (world.resource::<Words>(), world.resource::<Device>());
            let Some((name, sheet)) =
                (world.get_resource::<Directing>()).map(|it| sheet(words, it.tournament()))
            else {
                return;
            };
            match glyph {
                Glyph::Print => device.print(&name, &sheet.for_printing(words.locale().tag)),
                _ => device.export_file(
                    &format!("{name}.csv"),
                    &sheet.for_excel(&say!(words, "decimal-mark")),
                ),
            }
        })
    })
}

fn sheet(words: &Words, tournament: &Tournament, of: String, headings: &[&str]) -> Sheet {
    let title = format!(
        "{} · {of}",
        isolated(&super::title(words, &tournament.title))
    );
    Sheet::new(title, headings.iter().map(|id| say!(words, id)).collect())
}

pub(super) fn pairings(words: &Words, tournament: &Tournament, round: usize) -> (String, Sheet) {
    let of = say!(
        words,
        "round-number",
        number = round + 1,
        total = tournament.planned_rounds()
    );
    let headings = [
        "sheet-table",
        "sheet-starts",
        "score",
        "sheet-opponent",
        "score",
        "sheet-note",
    ];
    let mut sheet = sheet(words, tournament, of, &headings);
    for (number, table) in (1_u32..).zip(tournament.rounds().get(round).into_iter().flatten()) {
        let mut row = vec![Cell::Number(number.into())];
        for (side, player) in Side::ALL.into_iter().zip([Some(table.south), table.north]) {
            let halves = table
                .score
                .filter(|_| player.is_some())
                .map(|score| score.half_share(side));
            row.push(Cell::Text(
                player.map_or("", |it| tournament.name(it)).into(),
            ));
            row.push(halves.map_or(Cell::Text(String::new()), |it| {
                Cell::Number(f64::from(it) / 2.0)
            }));
        }
        row.push(Cell::Text(
            remark(words, tournament, table).unwrap_or_default(),
        ));
        sheet.add(row);
    }
    (format!("mangala-round-{}", round + 1), sheet)
}

pub(super) fn standings(words: &Words, tournament: &Tournament) -> (String, Sheet) {
    let columns = columns(tournament);
    let headings = Vec::from_iter(
        ["sheet-place", "sheet-name"]
            .into_iter()
            .chain(columns.iter().map(|it| it.0))
            .chain(["sheet-note"]),
    );
    let mut sheet = sheet(words, tournament, say!(words, "tab-standings"), &headings);
    for standing in tournament.standings() {
        let who = [
            Cell::Number(standing.place as f64),
            Cell::Text(tournament.name(standing.player).into()),
        ];
        let figures = columns
            .iter()
            .map(|(_, of)| of(&standing).map_or(Cell::Text(String::new()), Cell::Number));
        let note = Cell::Text(mark(words, tournament, &standing).unwrap_or_default());
        sheet.add(who.into_iter().chain(figures).chain([note]).collect());
    }
    columns
        .iter()
        .for_each(|(id, _)| sheet.note(explanation(words, id)));
    ("mangala-standings".into(), sheet)
}

/// What the column of the standings with this id is called, and what it counts.
pub(super) fn explanation(words: &Words, id: &str) -> String {
    let [name, short, about] =
        ["", "-short", "-line"].map(|ending| say!(words, format!("{id}{ending}")));
    if name == short {
        format!("{name}: {about}")
    } else {
        format!("{name} ({short}): {about}")
    }
}
