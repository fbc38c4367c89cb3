//! A win, large: over the board as the game ends, and as a picture to share.

use bevy::prelude::*;
use mangala_room::Persona;
use mangala_rules::{Game, Set, Side};
use mangala_saves::Participant;

use super::verdict::{headline, stars, winner_here};
use crate::{
    board::{BoardView, Diagrams, Look},
    game::{InMatch, Match},
    language::nickname,
    pace::Phase,
    players::own_persona,
    saving::{Progress, Settings},
    theme::{Decorative, Enter, Icon, Role, TextStyle, Widget, palette::*, parts::*},
    ui::{Screen, Ui, ladder, names, portraits, share_picture_of},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(
        |_: On<Add, ResultPicture>, mut settings: ResMut<Settings>| {
            own_persona(&mut settings);
        },
    );
    Screen::Play.runs(app, Phase::Draw, show_picture);
}

/// The card for the middle of a board of this `size`.
pub fn victory(
    ui: &Ui,
    size: Vec2,
    current: &Match,
    set: &Set,
    view: &BoardView,
    own: Option<Persona>,
    stars: Option<u8>,
) -> Widget {
    let scale = (size / Vec2::new(300.0, 330.0))
        .min_element()
        .clamp(0.5, 1.5);
    let winner = winner_here(current, set).unwrap_or(current.side);
    let participants = current.participants();
    let side = (128.0 * scale).round();
    // The character is the opponent who has given the star, or else the winner.
    let face = match participants.computer_level() {
        Some(level) => ladder::face(level, side),
        None if participants.are_apart() => portraits::of(&participants[winner], own, side),
        None => Widget::icon(Icon::Trophy, side, GOLD),
    };
    let stars = stars.map(|won| {
        let ribbon = ladder::stars(won, (48.0 * scale).round())
            .pad(10.0, 2.0)
            .pill()
            .fill(INK)
            .edge(2.0, GOLD);
        ribbon.style(|node| node.margin.top = px(-side * 0.16))
    });
    let style = if scale < 0.8 {
        TextStyle::Numeral(36.0 * scale)
    } else {
        TextStyle::Display
    };
    let title = Widget::text(headline(&ui.words, current, set, view), style);
    let [won, lost] = [winner, !winner].map(|side| set.game.position().store(side));
    Widget::column()
        .centred()
        .gap(2.0)
        .pad(12.0, 12.0 * scale)
        .round(24.0)
        .fill(INK)
        .edge(2.0, GOLD)
        .style(|node| node.width = px((270.0 * scale).max(size.x * 0.6).min(size.x).round()))
        .turned(view.facing(winner))
        .key("victory")
        .with(Enter)
        .children([title.ink(GOLD).centred().breakable(), face])
        .children(stars)
        .child(Widget::text(
            format!("{won} – {lost}"),
            TextStyle::Numeral(52.0 * scale),
        ))
}

/// The dialog that shows the picture before it is shared.
#[derive(Component, Clone)]
pub struct ResultPicture;

const PICTURE: &str = "result-picture";

fn show_picture(
    mut ui: Ui,
    _: Single<&ResultPicture>,
    game: InMatch,
    view: Res<BoardView>,
    settings: Res<Settings>,
    progress: Res<Progress>,
    diagrams: Res<Diagrams>,
) {
    let (_, current, set) = *game;
    let width = (ui.fit(380.0) - 32.0)
        .min((ui.viewport.safe.height() - 130.0) * 0.95)
        .floor();
    let scale = width / 300.0;
    let text =
        |text: String, size: f32| Widget::text(text, TextStyle::Numeral(size * scale)).centred();
    let participants = current.participants();
    // Whoever is sent it is not "you".
    let name = |side: Side, participant: &Participant| match settings.persona {
        Some(own) if participant.is_local() && view.player(side).is_you => nickname(&ui.words, own),
        _ => view.player(side).name.clone(),
    };
    let [near, far] = [current.side, !current.side].map(|side| {
        let face = portraits::of(
            &participants[side],
            settings.persona,
            (76.0 * scale).round(),
        );
        let name = text(name(side, &participants[side]), 14.0).breakable();
        Widget::column().centred().grow().children([face, name])
    });
    let [won, lost] = [current.side, !current.side].map(|side| set.game.position().store(side));
    let variant = current.terms.variant;
    let title = names::variant(&ui.words, variant);
    let label = format!(
        "{title}. {} {won}–{lost}",
        headline(&ui.words, current, set, &view)
    );
    let stars =
        stars(current, &progress).map(|(_, won)| ladder::stars(won, (34.0 * scale).round()));
    let board = diagrams.dressed(&Game::new(variant), Look::chosen(&settings), width * 0.84);
    let score = text(format!("{won} – {lost}"), 36.0).ink(GOLD).rigid();
    let inside = Widget::column()
        .centred()
        .cover()
        .key("inside")
        .with(Decorative)
        .child(text(title, 28.0).ink(GOLD))
        .child(Widget::row().of_width(width).children([near, score, far]))
        .children(stars)
        .child(board);
    let picture = Widget::default()
        .of_width(width)
        .rigid()
        .fill(NIGHT)
        .style(|node| node.height = px((width / 0.95).floor()))
        .child(inside)
        .control(Role::Image, PICTURE, label);
    let share = ui.button("picture-send", Tone::Main, Icon::Share);
    let share = share.does(|world| share_picture_of(world, PICTURE));
    ui.dialog(
        "picture",
        [picture],
        buttons([ui.closer("close", Tone::Plain, None), share]),
    );
}
