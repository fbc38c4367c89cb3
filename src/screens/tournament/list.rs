//! The tournaments on this device, and the ways to begin or join another.

use std::cmp::Reverse;

use bevy::prelude::*;
use mangala_saves::{DirectedTournament, Document, JoinedTournament, TournamentId};
use mangala_tournament::Tournament;

use super::{
    entering::begin,
    tabs::{Showing, direct},
    words::tournament_title,
};
use crate::{
    halls::{Attending, Directing},
    language::{isolated, say},
    pace::Phase,
    platform::Device,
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
    /// Each with its winners, if it is over.
    directed: Vec<(DirectedTournament, Vec<String>)>,
    joined: Vec<JoinedTournament>,
}

fn stored(saves: &Saves) -> (Vec<DirectedTournament>, Vec<JoinedTournament>) {
    saves.read(|library| (library.documents(), library.documents()))
}

fn open(open: On<OpenTournament>, saves: Res<Saves>, mut commands: Commands) {
    let (directed, joined) = stored(&saves);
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

fn leave(mut settings: ResMut<Settings>, device: Res<Device>, mut commands: Commands) {
    Attending::forget(&device);
    settings.open_tournament = None;
    commands.remove_resource::<Directing>();
    commands.remove_resource::<Attending>();
    commands.insert_resource(Showing::default());
}

fn load(saves: Res<Saves>, mut listed: ResMut<Listed>) {
    let (mut directed, joined) = stored(&saves);
    directed.sort_by_key(|directed| Reverse(directed.day()));
    let with_winners = |directed: DirectedTournament| {
        let winners = winners(&directed.tournament);
        (directed, winners)
    };
    listed.directed = directed.into_iter().map(with_winners).collect();
    listed.joined = joined;
}

fn winners(tournament: &Tournament) -> Vec<String> {
    let standings = tournament.is_over().then(|| tournament.standings());
    let first = standings
        .iter()
        .flatten()
        .filter(|own| own.place == 1 && !own.is_left_out);
    Vec::from_iter(first.map(|own| isolated(tournament.name(own.player))))
}

fn show(mut ui: Ui, listed: Res<Listed>) {
    let way = |id: &str, icon| {
        let lead = Widget::icon(icon, 26.0, TURQUOISE);
        entry(id, lead, ui.say(id), Some(ui.say(&format!("{id}-line"))))
    };
    let mut body = vec![Widget::column().gap(7.0).children([
        way("tournament-new", Icon::Plus).does(begin),
        way("classes", Icon::People).sends(Go(Screen::Classes)),
        way("join", Icon::Friend).sends(Go(Screen::Join)),
        way("tournament-import", Icon::Download).does(pick_file),
    ])];
    let count = listed.directed.len() + listed.joined.len();
    if count > 0 {
        let rows = ui.long_list("tournaments", count, 7.0, |index| {
            match listed.directed.get(index) {
                Some((directed, winners)) => directed_row(&ui, index, directed, winners),
                None => joined_row(&ui, index, &listed.joined[index - listed.directed.len()]),
            }
        });
        body.push(ui.section(&ui.say("tournaments-here"), rows));
    }
    ui.plain_page("tournaments", body);
}

fn directed_row(
    ui: &Ui,
    index: usize,
    directed: &DirectedTournament,
    winners: &[String],
) -> Widget {
    let tournament = &directed.tournament;
    let game = names::variant(&ui.words, tournament.terms().variant);
    let count = tournament.players().len();
    let round = tournament.rounds().len();
    let state = match round {
        _ if !winners.is_empty() => "won",
        _ if tournament.is_over() => "over",
        0 => "new",
        _ => "going",
    };
    let names = names::shortened(&winners.join(", "), 60);
    let summary = say!(
        ui.words,
        "tournament-summary",
        game,
        count,
        round,
        state,
        names
    );
    let detail = format!("{} · {summary}", names::day(&ui.words, directed.day()));
    let detail = labelled(&ui.words, directed.stamp.copy, detail);
    // Another tab may have changed it since it was listed.
    let open = move |world: &mut World| {
        if let Some((listed, _)) = world.resource::<Listed>().directed.get(index) {
            direct(world, world.resource::<Saves>().latest(listed));
        }
    };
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
    entry(&format!("tournament-{index}"), lead, title, Some(detail)).breakable()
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
