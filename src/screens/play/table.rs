//! A set in progress: the board, the words under it, and each player's bar.

use bevy::prelude::*;
use mangala_coach::Tip;
use mangala_rules::Side;

use super::{
    Resumed,
    absence::Absence,
    agreement, has_ended, has_game,
    hint::{self, Hint},
    pause::Pause,
    plate::plate,
    room,
};
use crate::{
    board::{Board, BoardView, Mark, Remark, Replay, last_move},
    game::{Match, MatchRequest},
    language::say,
    pace::Phase,
    players::RoomLink,
    saving::Settings,
    screens::{
        Dialog, Go, Screen,
        board_layout::{BoardLayout, far_status, status},
        ladder,
        ui::Ui,
    },
    theme::{Glyph, Shortcut, Widget, palette::*, parts::*},
};

pub(super) fn plugin(app: &mut App) {
    Screen::Play.runs(
        app,
        Phase::Draw,
        show.run_if(has_game).run_if(not(has_ended)),
    );
}

fn show(
    mut ui: Ui,
    mut board: Board,
    (current, room, absence): (Single<&Match>, Option<Res<RoomLink>>, Res<Absence>),
    (settings, remark, hint): (Res<Settings>, Res<Remark>, Res<Hint>),
    (resumed, offer): (Option<Res<Resumed>>, Option<Res<agreement::Offer>>),
) {
    let (room, rules) = (room.as_deref(), *board.rules);
    let mut view = super::view(&ui, &current, &settings, room);
    view.pointer = hint.pit();
    let is_coached =
        current.notes.coached && board.is_settled() && rules.turn() == Some(current.side);
    let tip = is_coached.then(|| Tip::of(&rules.game));
    if let (Some(Some(Tip::Threat(pit))), None) = (tip, view.pointer) {
        view.marks.push((pit.into(), Mark::Taken));
    }

    let trouble = room.and_then(|room| room::trouble(&ui.words, room));
    let (text, colour) = (trouble.map(|text| (text, CORAL)))
        .or_else(|| board.preview_words().map(|text| (text, TURQUOISE)))
        .or_else(|| remark.current(rules).map(|text| (text, CORAL)))
        .or_else(|| hint.words(&ui.words, rules).map(|text| (text, TURQUOISE)))
        .or_else(|| agreement::waiting(&ui, offer.is_some(), room).map(|text| (text, IVORY)))
        .or_else(|| Some((room::waiting(&ui.words, room?)?, IVORY)))
        .unwrap_or_else(|| (narration(&ui, &board, &current, &view, tip), IVORY));
    let go_on = resumed.map(|_| {
        let button = ui
            .button("continue", Tone::Plain, None)
            .style(|node| node.min_height = px(TOUCH));
        button.does(|world| _ = world.remove_resource::<Resumed>())
    });
    let way_out = room
        .and_then(|room| room::way_out(&ui, room, &absence))
        .or(go_on);
    let lines = if current.notes.coached { 3 } else { 2 };
    let status = status(&ui, text.clone(), colour, lines);

    let bar = Bar {
        ui: &ui,
        board: &board,
        current: &current,
        view: &view,
        room,
    };
    let (near, far) = (current.side, !current.side);
    let replay = bar.icon("replay", Glyph::Eye, near).sends(Replay::LastTurn);
    let replay = replay.only_if(board.is_settled() && !rules.game.moves().is_empty());
    if view.face_to_face {
        let [top, bottom] = [far, near].map(|side| {
            let parts = [
                Some(bar.pause(side)),
                bar.undo(side),
                Some(bar.plate(side)),
                bar.help(side),
            ];
            Vec::from_iter(parts.into_iter().flatten())
        });
        let (status, far_status) = (
            status.child(way_out.unwrap_or(replay)),
            far_status(&ui, text, colour),
        );
        return BoardLayout {
            view,
            top,
            status,
            bottom,
        }
        .show_for_two(far_status, &mut ui, &mut board);
    }
    let top = vec![
        bar.pause(near),
        bar.plate(far),
        ui.icon("moves", Glyph::List).does(Dialog::Moves.open()),
        ui.icon("rules", Glyph::Rules).sends(Go(Screen::Rules)),
    ];
    let bottom = [
        bar.undo(near),
        Some(bar.plate(near)),
        Some(replay),
        bar.help(near),
    ];
    let (status, bottom) = (
        status.children(way_out),
        Vec::from_iter(bottom.into_iter().flatten()),
    );
    BoardLayout {
        view,
        top,
        status,
        bottom,
    }
    .show(&mut ui, &mut board);
}

/// Makes the parts of a player's bar.
struct Bar<'a, 'w, 'b, 's> {
    ui: &'a Ui<'w>,
    board: &'a Board<'b, 's>,
    current: &'a Match,
    view: &'a BoardView,
    room: Option<&'a RoomLink>,
}

impl Bar<'_, '_, '_, '_> {
    fn icon(&self, id: &str, glyph: Glyph, side: Side) -> Widget {
        let prefix = if side == self.view.near { "" } else { "far-" };
        icon_button(&format!("{prefix}{id}"), glyph, self.ui.say(id))
    }

    fn plate(&self, side: Side) -> Widget {
        plate(self.ui, self.board, self.current, self.view, side)
    }

    fn pause(&self, side: Side) -> Widget {
        (self.icon("pause", Glyph::Pause, side))
            .shortcut((side == self.view.near).then_some(Shortcut::Back))
            .sends(Pause(self.view.facing(side)))
    }

    fn undo(&self, side: Side) -> Option<Widget> {
        let can_undo = self.current.undo_length(&self.board.rules.game).is_some()
            || self.room.is_some_and(room::may_ask_take_back);
        let undo = self
            .icon("undo", Glyph::Undo, side)
            .sends(MatchRequest::Undo);
        (!self.current.is_strict()).then(|| undo.only_if(can_undo))
    }

    /// Phrases in a room, and otherwise the hint.
    fn help(&self, side: Side) -> Option<Widget> {
        let participants = self.current.participants();
        if participants[side].may.offer {
            return Some(
                self.icon("phrases", Glyph::Chat, side)
                    .does(Dialog::Phrases.open()),
            );
        }
        let may_hint = (self.board.rules.turn()).is_some_and(|turn| participants[turn].may.hint);
        let hint = self.icon("hint", Glyph::Hint, side).sends(hint::Ask);
        (!self.current.is_strict()).then(|| hint.only_if(may_hint))
    }
}

/// What was just played, or else a greeting; and whose turn it is, or else what the coach says.
fn narration(
    ui: &Ui,
    board: &Board,
    current: &Match,
    view: &BoardView,
    tip: Option<Option<Tip>>,
) -> String {
    let (words, game) = (&ui.words, board.sowing.game());
    let greeting = || {
        Some(ladder::saying(
            words,
            current.participants().computer_level()?,
            "greets",
        ))
    };
    let turn = board.rules.turn().filter(|_| board.is_settled());
    let next = match tip {
        Some(Some(Tip::Capture(count))) => Some(say!(
            words,
            "tip-capture",
            count = count,
            game = game.variant().name()
        )),
        Some(Some(Tip::ExtraTurn)) => Some(ui.say("tip-extra-turn")),
        Some(Some(Tip::Threat(_))) => Some(ui.say("tip-threat")),
        Some(_) => Some(ui.say("tip-plain")),
        None if game.moves().is_empty() => turn.map(|turn| view.player(turn).about(words, "opens")),
        None => turn.map(|turn| view.player(turn).about(words, "to-move")),
    };
    Vec::from_iter(
        last_move(words, view, game)
            .or_else(greeting)
            .into_iter()
            .chain(next),
    )
    .join(" ")
}
