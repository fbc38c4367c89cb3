//! The rankings that an event has, and the podium of each.

use bevy::prelude::*;
use mangala_tournament::{Placing, TeamPlacing, Tournament};

use crate::{
    language::{Words, isolated, say},
    theme::{Enter, Icon, Role, TextStyle, Widget, palette::*},
    ui::{Ui, names},
};

/// How many places have a medal.
pub(super) const MEDALS: usize = 3;

/// The pupils of one category, or else the teams.
pub(super) struct Ranking<'a> {
    /// There is none where everybody is ranked together.
    pub title: Option<String>,
    pub rows: &'a [Placing],
    pub teams: Vec<TeamPlacing>,
}

/// There is one at least.
pub(super) fn rankings<'a>(
    words: &Words,
    tournament: &Tournament,
    standings: &'a [Placing],
) -> Vec<Ranking<'a>> {
    let category = |row: &Placing| tournament.category(row.player);
    let categories =
        Vec::from_iter(standings.chunk_by(|one, next| category(one) == category(next)));
    let of_pupils = |title, rows| Ranking {
        title,
        rows,
        teams: Vec::new(),
    };
    let mut all = match categories[..] {
        [] | [_] => vec![of_pupils(None, standings)],
        _ => Vec::from_iter(categories.into_iter().map(|rows| {
            of_pupils(
                Some(names::title(words, category(&rows[0]), "category-none")),
                rows,
            )
        })),
    };
    let teams = tournament.team_standings(standings);
    if !teams.is_empty() {
        let title = Some(say!(words, "teams"));
        all.push(Ranking {
            title,
            rows: &[],
            teams,
        });
    }
    all
}

impl Ranking<'_> {
    /// Those who share `place`. It is empty if nobody has it.
    pub(super) fn names_at(&self, tournament: &Tournament, place: usize) -> String {
        let pupils = (self.rows.iter()).filter(|row| row.place == place && !row.is_left_out);
        let teams = self.teams.iter().filter(|team| team.place == place);
        let names = (pupils.map(|row| tournament.name(row.player)))
            .chain(teams.map(|team| team.name.as_str()));
        Vec::from_iter(names.map(isolated)).join(", ")
    }

    /// The places from `best_shown` down have their names, in letters about `size` high. The
    /// champion's is the largest, and has the podium's whole width.
    pub(super) fn podium(
        &self,
        ui: &Ui,
        tournament: &Tournament,
        best_shown: usize,
        size: f32,
    ) -> Widget {
        let name = |place: usize, scale: f32, ink| {
            let names = self.names_at(tournament, place);
            let label = say!(ui.words, "podium-place", place, names = names.as_str());
            let scale = match names.chars().count() {
                ..=26 => scale,
                27..=70 => 0.7 * scale,
                _ => 0.55 * scale,
            };
            let text = Widget::text(
                names::shortened(&names, 120),
                TextStyle::Numeral(size * scale),
            );
            let text = text.ink(ink).centred().breakable().control(
                Role::Text,
                format!("podium-{place}"),
                label,
            );
            (place >= best_shown && !names.is_empty()).then(|| text.with(Enter))
        };
        let steps =
            [(2, MIST, 2.8), (1, GOLD, 4.0), (3, BRONZE, 2.0)].map(|(place, colour, height)| {
                let number =
                    Widget::text(place.to_string(), TextStyle::Numeral(size * 1.5)).ink(INK);
                let block = Widget::row()
                    .centred()
                    .round(size * 0.4)
                    .fill(colour)
                    .rigid()
                    .child(number);
                let above = match place {
                    1 => Some(Widget::row().centred().child(Widget::icon(
                        Icon::Trophy,
                        size * 2.4,
                        GOLD,
                    ))),
                    _ => name(place, 1.0, IVORY),
                };
                let step = Widget::column().gap(size * 0.3).grow().children(above);
                step.child(block.style(|node| node.height = px(size * height)))
            });
        let steps = Widget::default().gap(size * 0.4).children(steps);
        Widget::column()
            .gap(size * 0.4)
            .rigid()
            .children(name(1, 2.0, GOLD))
            .child(steps.style(|node| node.align_items = AlignItems::End))
    }
}
