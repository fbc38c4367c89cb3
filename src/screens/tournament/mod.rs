//! Tournaments: those that this device runs or has joined, and watching a game.

mod arranging;
mod class_list;
mod devices;
mod files;
mod pupils;
mod round;
mod running;
mod standings;
mod table;
mod visit;
mod watch;

use bevy::prelude::*;
use mangala_rules::Terms;
use mangala_saves::{Directed, Joined, Stamp};
use mangala_tournament::{System, Tournament};

pub use files::claims;

use super::{Dialog, Go, Screen, merging::labelled, names, ui::Ui};
use crate::{
    halls::{Attending, Directing},
    language::{Words, say},
    pace::Phase,
    platform::{Device, entropy},
    saving::{Saves, Settings},
    theme::{Glyph, Widget, palette::*, parts::*},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Listed>()
        .add_observer(open)
        .add_plugins((
            class_list::plugin,
            files::plugin,
            running::plugin,
            visit::plugin,
            watch::plugin,
        ))
        .add_systems(OnEnter(Screen::Tournaments), (leave, load))
        .add_systems(
            OnTransition {
                exited: Screen::Play,
                entered: Screen::Home,
            },
            leave,
        );
    Screen::Tournaments.runs(app, Phase::Draw, show);
}

/// The letters of a title that are shown.
const LONGEST_TITLE: usize = 40;

/// Opens the stored tournament with this id, whether it is run here or joined.
#[derive(Event, Clone)]
pub struct OpenTournament(pub u64);

#[derive(Resource, Default)]
struct Listed {
    directed: Vec<Directed>,
    joined: Vec<Joined>,
    /// The row that the open dialog is about.
    chosen: usize,
}

/// What a tournament is called, given its title.
fn title(words: &Words, title: &str) -> String {
    match title {
        "" => say!(words, "tournament"),
        title => names::shortened(title, LONGEST_TITLE),
    }
}

/// An action that changes the tournament that is open.
fn change(
    change: impl Fn(&mut Tournament) + Send + Sync + 'static,
) -> impl Fn(&mut World) + Send + Sync {
    move |world| {
        if let Some(mut directing) = world.get_resource_mut::<Directing>() {
            directing.change(&change);
        }
    }
}

fn open(open: On<OpenTournament>, saves: Res<Saves>, mut commands: Commands) {
    let (directed, joined) = saves.read(|it| (it.shelved::<Directed>(), it.shelved::<Joined>()));
    if let Some(directed) = directed.into_iter().find(|it| it.stamp.id == open.0) {
        commands.queue(|world: &mut World| direct(world, directed));
    } else if let Some(joined) = joined.into_iter().find(|it| it.stamp.id == open.0) {
        commands.insert_resource(Attending::open(joined));
        commands.trigger(Go(Screen::Visit));
    }
}

fn direct(world: &mut World, directed: Directed) {
    world.insert_resource(Directing::open(directed));
    world.trigger(Go(Screen::Tournament));
}

/// Opens the tournament in a row of the list. Another tab may have changed it since.
fn open_row(world: &mut World, row: usize) {
    let listed = world.resource::<Listed>();
    match listed.directed.get(row) {
        Some(directed) => direct(world, world.resource::<Saves>().latest(directed)),
        None => {
            let id = listed
                .joined
                .get(row - listed.directed.len())
                .map(|it| it.stamp.id);
            id.into_iter()
                .for_each(|id| world.trigger(OpenTournament(id)));
        }
    }
}

fn begin(world: &mut World) {
    let mut terms = Terms::casual(world.resource::<Settings>().terms.variant);
    terms.sets = 3;
    direct(
        world,
        Directed::new(Stamp::new(entropy()), Tournament::new(terms, System::Swiss)),
    );
}

fn leave(mut settings: ResMut<Settings>, device: Res<Device>, mut commands: Commands) {
    Attending::forget(&device);
    settings.open_tournament = None;
    commands.remove_resource::<Directing>();
    commands.remove_resource::<Attending>();
    commands.insert_resource(running::Showing::default());
}

fn load(saves: Res<Saves>, mut listed: ResMut<Listed>) {
    (listed.directed, listed.joined) = saves.read(|it| (it.shelved(), it.shelved()));
}

fn delete(saves: Res<Saves>, mut listed: ResMut<Listed>) {
    let Listed {
        directed,
        joined,
        chosen,
    } = &mut *listed;
    match chosen.checked_sub(directed.len()) {
        None => {
            let directed = directed.remove(*chosen);
            saves.write(move |library| library.throw_away(&directed));
        }
        Some(place) if place < joined.len() => {
            let joined = joined.remove(place);
            saves.write(move |library| library.throw_away(&joined));
        }
        Some(_) => {}
    }
    (*directed, *joined) = saves.read(|it| (it.shelved(), it.shelved()));
}

fn show(mut ui: Ui, listed: Res<Listed>, dialog: Res<Dialog>) {
    let directed = listed.directed.iter().map(
        |Directed {
             stamp, tournament, ..
         }| {
            let (count, round) = (tournament.players().len(), tournament.rounds().len());
            let state = if tournament.is_over() {
                "over"
            } else if round == 0 {
                "new"
            } else {
                "going"
            };
            let game = names::variant(&ui.words, tournament.terms().variant);
            let detail = say!(
                ui.words,
                "tournament-summary",
                game = game,
                count = count,
                round = round,
                state = state
            );
            (
                Glyph::Trophy,
                title(&ui.words, &tournament.title),
                labelled(&ui.words, stamp.copy, detail),
            )
        },
    );
    let joined = listed.joined.iter().map(|Joined { entry, .. }| {
        let (name, called) = entry
            .as_ref()
            .map(|it| (it.name.as_str(), it.title.as_str()))
            .unwrap_or_default();
        let detail = say!(ui.words, "tournament-joined", name = name);
        (Glyph::Person, title(&ui.words, called), detail)
    });
    let rows = directed
        .chain(joined)
        .enumerate()
        .map(|(index, (glyph, title, detail))| {
            let label = format!("{}: {title}", ui.say("tournament-delete"));
            let delete = icon_button(&format!("delete-{index}"), Glyph::Bin, label).fill(NIGHT);
            let delete = delete.does(move |world| {
                world.resource_mut::<Listed>().chosen = index;
                world.insert_resource(Dialog::DeleteTournament);
            });
            let row = entry(
                &format!("tournament-{index}"),
                Widget::glyph(glyph, 24.0, GOLD),
                title,
                Some(detail),
            );
            Widget::row()
                .gap(6.0)
                .children([row.grow().does(move |world| open_row(world, index)), delete])
        });
    let rows = Widget::column().gap(7.0).children(rows);
    let way = |id: &str, glyph| {
        entry(
            id,
            Widget::glyph(glyph, 26.0, TURQUOISE),
            ui.say(id),
            Some(ui.say(&format!("{id}-line"))),
        )
    };
    let ways = Widget::column().gap(7.0).children([
        way("tournament-new", Glyph::Plus).does(begin),
        way("join", Glyph::Friend).sends(Go(Screen::Join)),
        way("tournament-import", Glyph::Download)
            .does(|world| (world.resource::<Device>()).import_file()),
    ]);
    let has_any = listed.directed.len() + listed.joined.len() > 0;
    let rows = has_any.then(|| ui.section(&ui.say("tournaments-here"), rows));
    ui.page_under(Screen::Home, "tournaments", [ways].into_iter().chain(rows));
    if *dialog == Dialog::DeleteTournament {
        ui.confirm("tournament-delete", |world| {
            drop(world.run_system_cached(delete))
        });
    }
}
