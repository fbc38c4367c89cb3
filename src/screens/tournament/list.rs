//! The tournaments on this device, and the ways to begin or join another.

use bevy::prelude::*;
use mangala_rules::Terms;
use mangala_saves::{DirectedTournament, Document, JoinedTournament, Stamp, TournamentId};
use mangala_tournament::{System, Tournament};

use super::{tabs::Showing, words::tournament_title};
use crate::{
    halls::{Attending, Directing},
    language::say,
    pace::Phase,
    platform::{Device, entropy},
    saving::{Saves, Settings},
    theme::{Icon, Widget, palette::*, parts::*},
    ui::{Confirm, Go, Screen, Ui, deletable, labelled, names, pick_file},
};

pub(super) fn plugin(app: &mut App) {
    let match_to_home = OnTransition {
        exited: Screen::Play,
        entered: Screen::Home,
    };
    app.init_resource::<Listed>()
        .add_observer(open)
        .add_systems(OnEnter(Screen::Tournaments), (leave, load))
        .add_systems(match_to_home, leave);
    Screen::Tournaments.runs(app, Phase::Draw, show);
}

/// Opens the stored tournament with this id, whether it is run here or joined.
#[derive(Event, Clone)]
pub struct OpenTournament(pub TournamentId);

#[derive(Resource, Default)]
struct Listed {
    directed: Vec<DirectedTournament>,
    joined: Vec<JoinedTournament>,
}

impl Listed {
    fn read(saves: &Saves) -> Self {
        saves.read(|library| Self {
            directed: library.documents(),
            joined: library.documents(),
        })
    }
}

fn open(open: On<OpenTournament>, saves: Res<Saves>, mut commands: Commands) {
    let Listed { directed, joined } = Listed::read(&saves);
    if let Some(directed) = directed
        .into_iter()
        .find(|directed| directed.stamp.id == open.0)
    {
        commands.queue(|world: &mut World| direct(world, directed));
    } else if let Some(joined) = joined.into_iter().find(|joined| joined.stamp.id == open.0) {
        commands.insert_resource(Attending::open(joined));
        commands.trigger(Go(Screen::Visit));
    }
}

fn direct(world: &mut World, directed: DirectedTournament) {
    world.insert_resource(Directing::open(directed));
    world.trigger(Go(Screen::Tournament));
}

fn begin(world: &mut World) {
    let mut terms = Terms::casual(world.resource::<Settings>().terms.variant);
    terms.sets = 3;
    let stamp = Stamp::new(TournamentId(entropy()));
    let tournament = Tournament::new(terms, System::Swiss);
    direct(world, DirectedTournament::new(stamp, tournament));
}

fn leave(mut settings: ResMut<Settings>, device: Res<Device>, mut commands: Commands) {
    Attending::forget(&device);
    settings.open_tournament = None;
    commands.remove_resource::<Directing>();
    commands.remove_resource::<Attending>();
    commands.insert_resource(Showing::default());
}

fn load(saves: Res<Saves>, mut listed: ResMut<Listed>) {
    *listed = Listed::read(&saves);
}

fn show(mut ui: Ui, listed: Res<Listed>) {
    let way = |id: &str, icon| {
        let lead = Widget::icon(icon, 26.0, TURQUOISE);
        entry(id, lead, ui.say(id), Some(ui.say(&format!("{id}-line"))))
    };
    let mut body = vec![Widget::column().gap(7.0).children([
        way("tournament-new", Icon::Plus).does(begin),
        way("join", Icon::Friend).sends(Go(Screen::Join)),
        way("tournament-import", Icon::Download).does(pick_file),
    ])];
    let mut rows = Vec::new();
    for directed in &listed.directed {
        rows.push(directed_row(&ui, rows.len(), directed));
    }
    for joined in &listed.joined {
        rows.push(joined_row(&ui, rows.len(), joined));
    }
    if !rows.is_empty() {
        let rows = Widget::column().gap(7.0).children(rows);
        body.push(ui.section(&ui.say("tournaments-here"), rows));
    }
    ui.plain_page("tournaments", body);
}

fn directed_row(ui: &Ui, index: usize, directed: &DirectedTournament) -> Widget {
    let tournament = &directed.tournament;
    let game = names::variant(&ui.words, tournament.terms().variant);
    let count = tournament.players().len();
    let round = tournament.rounds().len();
    let state = match round {
        _ if tournament.is_over() => "over",
        0 => "new",
        _ => "going",
    };
    let detail = say!(ui.words, "tournament-summary", game, count, round, state);
    let detail = labelled(&ui.words, directed.stamp.copy, detail);
    let listed = directed.clone();
    // Another tab may have changed it since it was listed.
    let open = move |world: &mut World| direct(world, world.resource::<Saves>().latest(&listed));
    let row = row(ui, index, Icon::Trophy, &tournament.title, detail).does(open);
    with_bin(ui, row, index, &tournament.title, directed.clone())
}

fn joined_row(ui: &Ui, index: usize, joined: &JoinedTournament) -> Widget {
    let entry = joined.entry.as_deref();
    let title = entry.map_or("", |entry| &entry.title);
    let name = entry.map_or("", |entry| &entry.name);
    let detail = say!(ui.words, "tournament-joined", name);
    let row = row(ui, index, Icon::Person, title, detail).sends(OpenTournament(joined.stamp.id));
    with_bin(ui, row, index, title, joined.clone())
}

fn row(ui: &Ui, index: usize, icon: Icon, title: &str, detail: String) -> Widget {
    let lead = Widget::icon(icon, 24.0, GOLD);
    let title = tournament_title(&ui.words, title);
    entry(&format!("tournament-{index}"), lead, title, Some(detail))
}

fn with_bin(
    ui: &Ui,
    row: Widget,
    index: usize,
    title: &str,
    document: impl Document + Send + Sync + 'static,
) -> Widget {
    let title = tournament_title(&ui.words, title);
    let label = format!("{}: {title}", ui.say("tournament-delete"));
    let delete = move |world: &mut World| {
        let document = document.clone();
        world
            .resource::<Saves>()
            .write(move |library| library.delete_document(&document));
        let _ = world.run_system_cached(load);
    };
    deletable(row, index, label, Confirm::new("tournament-delete", delete))
}
