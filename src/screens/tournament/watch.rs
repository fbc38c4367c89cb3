//! Somebody else's game, as it is played. Nothing here can change it.

use bevy::{ecs::system::SystemParam, prelude::*};
use mangala_hall::VisitorStage;
use mangala_records::Conclusion;
use mangala_rules::Side;
use mangala_saves::{Chooser, Name, Participant};
use mangala_tournament::{TableId, devices::LiveMatch};

use super::words::connection;
use crate::{
    board::{Board, BoardView, last_move},
    game::{Edit, Rules},
    halls::{Attending, Directing},
    language::isolated,
    pace::Phase,
    theme::{Widget, palette::*, parts::*},
    ui::{BoardLayout, Go, Screen, Ui, banner, endings, names, status},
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

/// Where a watched game comes from.
#[derive(SystemParam)]
struct Sources<'w> {
    directing: Option<Res<'w, Directing>>,
    attending: Option<Res<'w, Attending>>,
}

impl Sources<'_> {
    fn live(&self, table: Option<TableId>) -> Option<&LiveMatch> {
        if let Some(table) = table {
            return self.directing.as_ref()?.teacher.live(table);
        }
        match &self.attending.as_ref()?.visitor.stage {
            VisitorStage::Watching(live) => Some(live),
            _ => None,
        }
    }

    fn names_at(&self, table: TableId) -> Option<[Name; 2]> {
        let tournament = self.directing.as_ref()?.tournament();
        let table = tournament.table(table)?;
        let both = [table.south, table.north?];
        Some(both.map(|player| Name::Given(tournament.name(player).into())))
    }
}

fn open(open: On<OpenWatch>, sources: Sources, mut commands: Commands) {
    let Some(live) = sources.live(open.0) else {
        return;
    };
    // It takes the place of the visit, which would only lead here again.
    if open.0.is_none() {
        commands.trigger(Go(Screen::Tournaments));
    }
    Screen::Watch.open_with_board(live.set.clone(), Watching(open.0), &mut commands);
}

fn follow(board: Single<(Entity, &Watching, &Rules)>, sources: Sources, mut commands: Commands) {
    let (board, watching, rules) = *board;
    if let Some(live) = sources.live(watching.0).filter(|live| live.set != **rules) {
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
    let live = sources.live(watching.0);
    let first = live.map_or(Side::South, |live| live.first);
    let named = watching.0.and_then(|table| sources.names_at(table));
    let mut both = named.unwrap_or([1, 2].map(Name::Player));
    both.rotate_left(first.index());
    let both = both.map(|name| Participant::new(Chooser::Remote, name));
    let mut view = BoardView::new(&ui.words, &both.into(), first);
    view.watching = true;

    let set = &board.rules;
    let end = Conclusion::of(set, &default()).filter(|_| board.is_settled());
    let end = end.map(|end| {
        let is_single = live.is_some_and(|live| live.is_single);
        let scope = if is_single { "game" } else { "set" };
        let headline = endings::headline(&ui.words, scope, end.winner(), &view);
        let why = endings::why(&ui.words, end, set.game.variant(), &view);
        format!("{headline}. {why}")
    });
    let moved = last_move(&ui.words, &view, board.sowing.game());
    let turn = set
        .turn()
        .map(|turn| view.player(turn).about(&ui.words, "to-move"));
    let visit = sources.attending.as_ref().filter(|_| watching.0.is_none());
    let trouble = visit.and_then(|visit| connection(&ui.words, visit));
    let is_over = visit.is_some_and(|visit| visit.visitor.is_over);
    let (text, colour) = match (trouble, end) {
        (Some(over), Some(end)) if is_over => (format!("{end} {over}"), GOLD),
        (Some(trouble), _) => (trouble, CORAL),
        (None, Some(end)) => (end, GOLD),
        (None, None) => (
            Vec::from_iter(moved.into_iter().chain(turn)).join(" "),
            IVORY,
        ),
    };

    let [near, far] = view.players.each_ref().map(|player| isolated(&player.name));
    let points = live
        .map_or([0; 2], |live| live.half_sets)
        .map(names::points);
    let detail = format!("{} · {}", ui.say("watching"), points.join("–"));
    let top = vec![
        ui.back(),
        banner(&ui, format!("{near} – {far}"), detail),
        Widget::default().square(TOUCH),
    ];
    BoardLayout::new(view, top, status(&ui, text, colour, 3), Vec::new()).show(&mut ui, &mut board);
}
