//! The stones and boards that stars unlock, and the choice among them.

use bevy::prelude::*;
use mangala_rules::{Game, Variant};
use mangala_saves::Prize;

use crate::{
    board::{Diagrams, Look},
    game::Match,
    language::say,
    pace::Phase,
    saving::{Progress, Settings},
    theme::{Icon, Role, TextStyle, Widget, palette::*, parts::*},
    ui::{Screen, Ui, names},
};

pub(super) fn plugin(app: &mut App) {
    Screen::Collection.runs(app, Phase::Draw, show);
}

const GAP: f32 = 6.0;

/// One tile: the `look` that choosing it leads to, and the stars that it needs.
struct Offer {
    id: &'static str,
    look: Look,
    needs: u8,
}

/// A few of the stones of `look`, side by side.
pub fn handful(look: Look, variant: Variant, size: f32) -> Widget {
    let step = size * 0.68;
    let stone = |number: u8| {
        let corner = Vec2::X * step * f32::from(number);
        Widget::picture(look.seed(variant, number)).at(Rect::from_corners(corner, corner + size))
    };
    let row = Widget::default().square(size).children((0..3).map(stone));
    row.style(|node| node.width = px((size + 2.0 * step).round()))
}

fn show(
    mut ui: Ui,
    current: Option<Single<&Match>>,
    settings: Res<Settings>,
    progress: Res<Progress>,
    diagrams: Res<Diagrams>,
) {
    let game = Game::new(current.map_or(settings.terms.variant, |current| current.terms.variant));
    let chosen = Look::chosen(&settings);
    let stars = progress.stars();
    let own = |id, look| vec![Offer { id, look, needs: 0 }];
    let mut stones = own(
        "stones-own",
        Look {
            stones: None,
            ..chosen
        },
    );
    let mut boards = own(
        "timber-own",
        Look {
            timber: None,
            ..chosen
        },
    );
    for (needs, prize) in Prize::ALL {
        let offers = match prize {
            Prize::Stones(_) => &mut stones,
            Prize::Timber(_) => &mut boards,
        };
        offers.push(Offer {
            id: names::prize_id(prize),
            look: chosen.with(prize),
            needs,
        });
    }

    let columns = if ui.viewport.is_roomy() { 3.0 } else { 2.0 };
    let width = ((ui.column_width() + GAP) / columns - GAP).floor();
    let section = |title: &str, offers: Vec<Offer>, picture: &dyn Fn(Look) -> Widget| {
        let tiles = offers.iter().map(|offer| {
            tile(&ui, offer, picture(offer.look), chosen, stars)
                .style(|node| node.width = px(width))
        });
        ui.section(
            &ui.say(title),
            Widget::default().gap(GAP).wrapping().children(tiles),
        )
    };
    let preview = diagrams.dressed(
        &game,
        chosen,
        ui.column_width().min(ui.viewport.safe.height() * 0.7),
    );
    let body = [
        Widget::row().centred().child(preview),
        caption(say!(ui.words, "collection-about", count = stars)).centred(),
        section("collection-stones", stones, &|look| {
            handful(look, game.variant(), 38.0)
        }),
        section("collection-boards", boards, &|look| {
            diagrams.dressed(&game, look, width - 16.0)
        }),
    ];
    ui.plain_page("collection", body);
}

fn tile(ui: &Ui, offer: &Offer, picture: Widget, chosen: Look, stars: u8) -> Widget {
    let Offer { id, look, needs } = *offer;
    let is_chosen = look == chosen;
    let is_locked = stars < needs && !is_chosen;
    let name = ui.say(id);
    let price = is_locked.then(|| {
        let number = Widget::text(needs.to_string(), TextStyle::Numeral(14.0));
        Widget::row()
            .gap(2.0)
            .children([Widget::icon(Icon::Star, 16.0, GOLD), number])
    });
    let state = price.or_else(|| is_chosen.then(|| Widget::icon(Icon::Check, 18.0, TURQUOISE)));
    let label = match is_locked {
        true => say!(
            ui.words,
            "collection-locked",
            name = name.as_str(),
            count = needs
        ),
        false => name.clone(),
    };
    touchable(Widget::column().pad(4.0, 6.0).gap(2.0))
        .style(|node| node.align_items = AlignItems::Center)
        .fill(if is_chosen { RAISED } else { PANEL })
        .edge(2.0, if is_chosen { TURQUOISE } else { PANEL })
        .children([
            picture,
            Widget::text(name, TextStyle::Small).centred().breakable(),
        ])
        .children(state)
        .control(Role::Radio, id, label)
        .checked(is_chosen)
        .disabled(is_locked)
        .changes(move |settings: &mut Settings| {
            if !is_locked {
                look.choose(settings);
            }
        })
}
