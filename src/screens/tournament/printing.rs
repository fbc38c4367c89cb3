//! Certificates and result slips, and the dialog with all that can be printed of the standings.

use bevy::prelude::*;
use mangala_tournament::{
    Tournament,
    paper::{self, Certificate, Signing, Slip},
};

use super::{
    podium::{MEDALS, Ranking, rankings},
    sheets,
    words::{remark, round_title, tournament_title},
};
use crate::{
    halls::Directing,
    language::{Words, say},
    pace::Phase,
    platform::Device,
    theme::{Icon, Widget, parts::*},
    ui::{Screen, Ui, dialog_title, names},
};

pub(super) fn plugin(app: &mut App) {
    Screen::Tournament.runs(app, Phase::Draw, show);
}

#[derive(Component, Clone)]
pub(super) struct PaperDialog;

fn show(mut ui: Ui, _: Single<&PaperDialog>, directing: If<Res<Directing>>) {
    let is_over = directing.tournament().is_over();
    let certificates = [
        ("certificates-winners", MEDALS),
        ("certificates-all", usize::MAX),
    ];
    let certificates = certificates.map(|(id, last_place)| {
        let print = prints("mangala-certificates", move |words, directing| {
            certificates_page(words, directing, last_place)
        });
        ui.plain(id, Icon::Print).does(print).only_if(is_over)
    });
    let wait = (!is_over).then(|| caption(ui.say("certificates-later")));
    let body = [
        dialog_title(ui.say("paper")),
        ui.section(&ui.say("certificates"), buttons(certificates))
            .children(wait),
        ui.section(
            &ui.say("crosstable"),
            buttons(sheets::buttons(&ui, "crosstable", sheets::crosstable)),
        ),
    ];
    ui.dialog("paper", body, ui.closer("close", Tone::Main, None));
}

pub(super) fn slips_button(ui: &Ui, round: usize) -> Widget {
    let print = prints("mangala-slips", move |words, directing| {
        slips_page(words, directing.tournament(), round)
    });
    ui.plain("slips", Icon::Print).does(print)
}

/// An action that prints a page of the tournament that is open.
fn prints(
    name: &'static str,
    page: impl Fn(&Words, &Directing) -> String + Send + Sync,
) -> impl Fn(&mut World) + Send + Sync {
    move |world| {
        if let Some(directing) = world.get_resource::<Directing>() {
            world
                .resource::<Device>()
                .print(name, &page(world.resource(), directing));
        }
    }
}

fn slips_page(words: &Words, tournament: &Tournament, round: usize) -> String {
    let title = tournament_title(words, &tournament.title);
    let of_round = round_title(words, tournament, round);
    let tables = (1..).zip(tournament.rounds().get(round).into_iter().flatten());
    let slips = tables.filter_map(|(number, table)| {
        let about = [title.clone(), of_round.clone()]
            .into_iter()
            .chain(remark(words, tournament, table));
        Some(Slip {
            heading: say!(words, "slip-table", number),
            about: Vec::from_iter(about).join(" · "),
            names: [table.south, table.north?].map(|id| tournament.name(id).into()),
        })
    });
    let headings = ["sheet-name", "score", "sheet-signature"].map(|id| say!(words, id));
    paper::slips(
        words.locale().tag,
        &title,
        &Vec::from_iter(slips),
        &headings,
    )
}

/// A certificate for each pupil down to `last_place`, and for each team that has a medal.
fn certificates_page(words: &Words, directing: &Directing, last_place: usize) -> String {
    let tournament = directing.tournament();
    let game = names::variant(words, tournament.terms().variant);
    let event = match tournament.title.as_str() {
        "" => say!(words, "certificate-event", game),
        title => title.into(),
    };
    let mut all = Vec::new();
    for Ranking { title, rows, teams } in rankings(words, tournament, directing.standings()) {
        let event = Vec::from_iter([event.clone()].into_iter().chain(title)).join(" · ");
        let mut award = |name: &str, place: usize, has_medal: bool| {
            let kind = if has_medal { "medal" } else { "part" };
            all.push(Certificate {
                heading: say!(words, format!("certificate-{kind}")),
                name: name.into(),
                award: say!(words, "certificate-place", place),
                event: event.clone(),
                medal: has_medal.then_some(place),
            });
        };
        for row in rows
            .iter()
            .filter(|row| !row.is_left_out && row.place <= last_place)
        {
            if let Some(name) = tournament.players()[row.seed].own_name() {
                award(name, row.place, row.place <= MEDALS);
            }
        }
        for team in teams.iter().filter(|team| team.place <= MEDALS) {
            award(&team.name, team.place, true);
        }
    }
    let signing = Signing {
        date: names::day(words, directing.directed().day()),
        captions: ["sheet-date", "sheet-signature"].map(|id| say!(words, id)),
    };
    paper::certificates(words.locale().tag, &event, &all, &signing)
}
