//! A set in progress: the board, the words under it, and each player's bar.

use bevy::prelude::*;
use mangala_coach::Tip;
use mangala_link::{RoomAction, Status};
use mangala_room::Persona;
use mangala_rules::{Side, Variant};

use super::{
    absence::{Absence, AwayMenu},
    agreement::{self, OfferToComputer},
    briefing::briefing,
    common::{has_ended, has_game, in_room, match_view, may_go_on_by_turns},
    hint::{AskForHint, ShownHint},
    pause::Pause,
    phrases::PhraseMenu,
    plate::plate,
    room, sending,
    waiting::AwaitingReturn,
};
use crate::{
    board::{Board, BoardView, Mark, Remark, Replay, last_move, last_move_in_brief},
    controls::Touched,
    game::{Match, MatchRequest},
    language::{Words, say},
    pace::Phase,
    players::RoomLink,
    saving::Settings,
    theme::{Icon, Shortcut, Widget, palette::*, parts::*},
    ui::{BoardLayout, Go, MoveList, Screen, Ui, far_status, ladder, status},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<Touched>, mut remark: ResMut<Remark>| remark.clear());
    Screen::Play.runs(
        app,
        Phase::Draw,
        show.run_if(has_game).run_if(not(has_ended)),
    );
}

fn show(
    mut ui: Ui,
    mut board: Board,
    current: Single<&Match>,
    (room, absence): (Option<Res<RoomLink>>, Res<Absence>),
    move_list: Option<Single<&MoveList>>,
    (settings, remark, hint): (Res<Settings>, Res<Remark>, Res<ShownHint>),
    (awaiting_return, offer): (Option<Res<AwaitingReturn>>, Option<Res<OfferToComputer>>),
) {
    let room = room.as_deref();
    let rules = *board.rules;
    let mut view = match_view(&ui, &current, &settings, room);
    view.pointer = hint.pit();
    let preview = board.preview_words();
    view.is_unnumbered = preview.is_none()
        && view.pointer.is_none()
        && move_list.is_none()
        && !board.sowing.is_showing_excerpt();
    let is_coached =
        current.notes.coached && board.is_settled() && rules.turn() == Some(current.side);
    let tip = is_coached.then(|| Tip::of(&rules.game)).flatten();
    let coaching = is_coached.then(|| tip_words(&ui.words, tip, rules.game.variant()));
    if let (Some(Tip::Threat(pit)), None) = (tip, view.pointer) {
        view.marks.push((pit.into(), Mark::Taken));
    }

    let trouble = room.and_then(|room| room::trouble(&ui.words, room));
    let to_send = sending::with_link(&current).filter(|_| board.is_settled());
    let has_news = preview.is_some()
        || trouble.is_some()
        || remark.current(rules).is_some()
        || to_send.is_some();
    let (text, colour) = preview
        .map(|text| (text, TURQUOISE))
        .or_else(|| remark.current(rules).map(|text| (text, CORAL)))
        .or_else(|| trouble.map(|text| (text, CORAL)))
        .or_else(|| Some((sending::news(&ui.words, to_send?, &view), TURQUOISE)))
        .or_else(|| hint.words(&ui.words, rules).map(|text| (text, TURQUOISE)))
        .or_else(|| agreement::waiting(&ui, offer.is_some(), room).map(|text| (text, IVORY)))
        .or_else(|| Some((room::waiting(&ui.words, room?)?, IVORY)))
        .unwrap_or_else(|| (narration(&ui, &board, &current, &view, coaching), IVORY));
    let go_on = awaiting_return.map(|_| {
        let button = ui
            .plain("continue", None)
            .style(|node| node.min_height = px(TOUCH));
        button.does(|world| _ = world.remove_resource::<AwaitingReturn>())
    });
    let way_out = room
        .and_then(|room| way_out(&ui, room, &current, &absence))
        .or(go_on);
    let lines = if current.notes.coached { 3 } else { 2 };
    let status = status(&ui, text.clone(), colour, lines);

    let bar = Bar {
        ui: &ui,
        board: &board,
        current: &current,
        view: &view,
        persona: settings.persona,
        room,
    };
    let near = current.side;
    let far = !current.side;
    let replay = bar.icon("replay", Icon::Eye, near).sends(Replay::LastTurn);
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
        let status = status.child(way_out.unwrap_or(replay));
        let far_status = far_status(&ui, text, colour);
        return BoardLayout::new(view, top, status, bottom)
            .show_for_two(far_status, &mut ui, &mut board);
    }
    let top = vec![
        bar.pause(near),
        bar.plate(far),
        ui.icon("moves", Icon::List).opens(MoveList),
        ui.icon("rules", Icon::Rules).sends(Go(Screen::Rules)),
    ];
    let (first, middle) = match to_send {
        Some(turns) => (
            Some(sending::copy_button(&ui)),
            bar_button(sending::send_button(&ui, turns)),
        ),
        None => (bar.undo(near), bar.plate(near)),
    };
    let bottom = [first, Some(middle), Some(replay), bar.help(near)];
    let bottom = Vec::from_iter(bottom.into_iter().flatten());
    let status = status.children(way_out);
    let is_tall =
        !ui.viewport.is_wide() && ui.viewport.safe.height() / ui.viewport.text_scale >= 660.0;
    let status = match briefing(&ui, &current, &rules.game, &settings) {
        Some(rules) if is_tall => Widget::column().children([rules, status]),
        // The plates say whose turn it is.
        Some(rules) if !has_news => rules,
        _ => status,
    };
    BoardLayout::new(view, top, status, bottom).show(&mut ui, &mut board);
}

/// A way out of waiting: for an answer, or for a link that may not mend by itself.
fn way_out(ui: &Ui, room: &RoomLink, current: &Match, absence: &Absence) -> Option<Widget> {
    Some(match room.view.status {
        Status::FriendLeft | Status::Left => ui.icon("home", Icon::Close).sends(Go(Screen::Home)),
        Status::Playing if room::has_asked_take_back(room) => ui
            .icon("take-back-withdraw", Icon::Close)
            .does(in_room(RoomAction::WithdrawTakeBack)),
        Status::Reconnecting if *absence == Absence::Long || may_go_on_by_turns(current, room) => {
            ui.icon("away-options", Icon::More).opens(AwayMenu)
        }
        Status::Failed(_) => ui
            .icon("room-retry", Icon::Replay)
            .changes(|room: &mut RoomLink| room.retry()),
        _ => return None,
    })
}

/// Makes the parts of a player's bar.
struct Bar<'a, 'w, 'b, 's> {
    ui: &'a Ui<'w>,
    board: &'a Board<'b, 's>,
    current: &'a Match,
    view: &'a BoardView,
    persona: Option<Persona>,
    room: Option<&'a RoomLink>,
}

impl Bar<'_, '_, '_, '_> {
    fn icon(&self, id: &str, icon: Icon, side: Side) -> Widget {
        let prefix = if side == self.view.near { "" } else { "far-" };
        icon_button(&format!("{prefix}{id}"), icon, self.ui.say(id))
    }

    fn plate(&self, side: Side) -> Widget {
        plate(
            self.ui,
            self.board,
            self.current,
            self.view,
            self.persona,
            side,
        )
    }

    fn pause(&self, side: Side) -> Widget {
        self.icon("pause", Icon::Pause, side)
            .shortcut((side == self.view.near).then_some(Shortcut::Back))
            .sends(Pause(self.view.facing(side)))
    }

    fn undo(&self, side: Side) -> Option<Widget> {
        let room = self.room.filter(|room| room.view.status == Status::Playing);
        let match_view = room.and_then(|room| room.view.match_view.as_ref());
        let can_undo = self.current.undo_length(&self.board.rules.game).is_some()
            || match_view.is_some_and(|match_view| match_view.may_ask_take_back);
        let undo = self
            .icon("undo", Icon::Undo, side)
            .sends(MatchRequest::Undo);
        (!self.current.is_strict()).then(|| undo.only_if(can_undo))
    }

    /// Phrases in a room, and otherwise the hint.
    fn help(&self, side: Side) -> Option<Widget> {
        let participants = self.current.participants();
        if participants[side].may.offer {
            return Some(self.icon("phrases", Icon::Chat, side).opens(PhraseMenu));
        }
        let may_hint = self
            .board
            .rules
            .turn()
            .is_some_and(|turn| participants[turn].may.hint);
        let hint = self.icon("hint", Icon::Hint, side).sends(AskForHint);
        (!self.current.is_strict()).then(|| hint.only_if(may_hint))
    }
}

/// What was just played, or else a greeting; and whose turn it is, or else what the coach says.
fn narration(
    ui: &Ui,
    board: &Board,
    current: &Match,
    view: &BoardView,
    coaching: Option<String>,
) -> String {
    let words = &ui.words;
    let game = board.sowing.game();
    let level = current.participants().computer_level();
    let greeting = || level.map(|level| ladder::saying(words, level, "greets"));
    let last = match board.sowing.is_showing_excerpt() {
        true => last_move(words, view, game),
        false => last_move_in_brief(words, view, game),
    };
    let last = last.or_else(|| greeting().filter(|_| game.moves().is_empty()));
    let turn = board.rules.turn().filter(|_| board.is_settled());
    let next = match coaching {
        Some(tip) => Some(tip),
        None if game.moves().is_empty() => turn.map(|turn| view.player(turn).about(words, "opens")),
        None => turn.map(|turn| view.player(turn).about(words, "to-move")),
    };
    Vec::from_iter(last.into_iter().chain(next)).join(" ")
}

fn tip_words(words: &Words, tip: Option<Tip>, variant: Variant) -> String {
    match tip {
        Some(Tip::Capture(count)) => say!(words, "tip-capture", count, game = variant.name()),
        Some(Tip::Tuzdyk) => say!(words, "tip-tuzdyk"),
        Some(Tip::ExtraTurn) => say!(words, "tip-extra-turn"),
        Some(Tip::Threat(_)) => say!(words, "tip-threat"),
        _ => say!(words, "tip-plain"),
    }
}
