//! Somebody else's game, as it is played. Nothing here can change it.

use bevy::prelude::*;
use mangala_hall::Stage;
use mangala_rules::{Game, Side};
use mangala_saves::{Chooser, Name, Participant};
use mangala_tournament::{TableId, devices::Live};

use super::visit::connection;
use crate::{
    board::{Board, BoardView, last_move},
    game::{Edit, Rules},
    halls::{Attending, Directing},
    language::isolated,
    pace::Phase,
    screens::{
        Go, Screen,
        board_layout::{BoardLayout, banner, status},
        endings, names,
        ui::Ui,
    },
    theme::{Widget, palette::*, parts::TOUCH},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open);
    Screen::Watch.runs(app, Phase::Think, follow);
    Screen::Watch.runs(app, Phase::Draw, show);
}

/// Watches a table of the tournament that this device runs, or with none, the hall that it visits.
#[derive(Event, Clone, Copy)]
pub(super) struct OpenWatch(pub Option<TableId>);

#[derive(Component)]
struct Watching(Option<TableId>);

type Sources<'w> = (Option<Res<'w, Directing>>, Option<Res<'w, Attending>>);

fn live<'a>(table: Option<TableId>, (directing, attending): &'a Sources) -> Option<&'a Live> {
    match (table, attending.as_ref().map(|it| &it.visitor.stage)) {
        (Some(table), _) => directing.as_ref()?.teacher.live(table),
        (None, Some(Stage::Watching(live))) => Some(live),
        (None, _) => None,
    }
}

fn open(open: On<OpenWatch>, sources: Sources, mut commands: Commands) {
    let game: Option<Game> = live(open.0, &sources).map(|it| it.set.game.clone());
    if let Some(game) = game {
        Screen::Watch.open_with_board(game, Watching(open.0), &mut commands);
    }
}

fn follow(board: Single<(Entity, &Watching, &Rules)>, sources: Sources, mut commands: Commands) {
    let (board, watching, rules) = *board;
    if let Some(live) = live(watching.0, &sources).filter(|it| it.set != **rules) {
        // The two devices of a table report in turn, and one may be a move behind.
        let is_behind =
            rules.game.moves().starts_with(live.set.game.moves()) && watching.0.is_some();
        let is_next_set = rules.turn().is_none() && live.set.turn().is_some();
        let edit = if is_next_set {
            Edit::Reset
        } else {
            Edit::Follow
        };
        if is_next_set || !is_behind || live.set.game == rules.game {
            commands
                .entity(board)
                .queue_silenced(edit(live.set.clone()));
        }
    }
}

fn show(mut ui: Ui, mut board: Board, watching: Single<&Watching>, sources: Sources) {
    let live = live(watching.0, &sources);
    let (first, half_sets) = live.map_or((Side::South, [0; 2]), |it| (it.first, it.half_sets));
    let table = watching
        .0
        .zip(sources.0.as_ref())
        .and_then(|(id, directing)| {
            let (tournament, table) = (directing.tournament(), directing.tournament().table(id)?);
            Some([table.south, table.north?].map(|it| Name::Given(tournament.name(it).into())))
        });
    let mut both = table
        .unwrap_or([1, 2].map(Name::Player))
        .map(|it| Participant::new(Chooser::Remote, it));
    both.rotate_left(first.index());
    let view = BoardView {
        watching: true,
        ..BoardView::new(&ui.words, &both.into(), first)
    };

    let set = &board.rules;
    let end = mangala_records::Conclusion::of(set, &default()).filter(|_| board.is_settled());
    let end = end.map(|it| {
        let why = endings::why(&ui.words, it, set.game.variant(), &view);
        let scope = if live.is_some_and(|live| live.is_single) {
            "game"
        } else {
            "set"
        };
        format!(
            "{}. {why}",
            endings::headline(&ui.words, scope, it.winner(), &view)
        )
    });
    let turn = set
        .turn()
        .map(|turn| view.player(turn).about(&ui.words, "to-move"));
    let moved = last_move(&ui.words, &view, board.sowing.game())
        .into_iter()
        .chain(turn);
    let trouble = sources
        .1
        .as_ref()
        .filter(|_| watching.0.is_none())
        .and_then(|it| connection(&ui.words, it));
    let is_over = (sources.1.as_ref()).is_some_and(|it| watching.0.is_none() && it.visitor.is_over);
    let (text, colour) = match (trouble, end) {
        (Some(over), Some(end)) if is_over => (format!("{end} {over}"), GOLD),
        (Some(trouble), _) => (trouble, CORAL),
        (None, Some(end)) => (end, GOLD),
        (None, None) => (Vec::from_iter(moved).join(" "), IVORY),
    };
    let [near, far] = view.players.each_ref().map(|player| isolated(&player.name));
    let detail = format!(
        "{} · {}",
        ui.say("watching"),
        half_sets.map(names::points).join("–")
    );
    let back = ui.back().sends(Go(watching
        .0
        .map_or(Screen::Tournaments, |_| Screen::Tournament)));
    let top = vec![
        back,
        banner(&ui, format!("{near} – {far}"), detail),
        Widget::default().square(TOUCH),
    ];
    let (status, bottom) = (status(&ui, text, colour, 3), Vec::new());
    BoardLayout {
        view,
        top,
        status,
        bottom,
    }
    .show(&mut ui, &mut board);
}
