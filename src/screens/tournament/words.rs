//! What the screens and the sheets say of a tournament.

use bevy::prelude::*;
use mangala_hall::VisitorStage;
use mangala_link::{Failure, VisitStatus};
use mangala_rules::Side;
use mangala_tournament::{
    Attendance, Categories, MedalMatch, Placing, System, Table, TableScore, TeamPlacing, Tournament,
};

use crate::{
    halls::Attending,
    language::{Words, say},
    ui::names,
};

/// What a tournament is called, given its title.
pub(super) fn tournament_title(words: &Words, title: &str) -> String {
    names::title(words, title, "tournament")
}

/// `round` is counted from 0.
pub(super) fn round_title(words: &Words, tournament: &Tournament, round: usize) -> String {
    say!(
        words,
        "round-number",
        number = round + 1,
        total = tournament.planned_rounds()
    )
}

/// Those who count for a team, each with their points.
pub(super) fn counted_pupils(tournament: &Tournament, team: &TeamPlacing) -> String {
    let scored = |own: &Placing| {
        format!(
            "{} {}",
            tournament.name(own.player),
            names::points(own.half_points)
        )
    };
    Vec::from_iter(team.counted.iter().map(scored)).join(", ")
}

/// A result as it is written, with South first: `2–1`.
pub(super) fn written(score: TableScore) -> String {
    Side::ALL
        .map(|side| names::points(score.half_share(side)))
        .join("–")
}

pub(super) fn remark(words: &Words, tournament: &Tournament, table: &Table) -> Option<String> {
    let state = match table.score {
        _ if table.north.is_none() => Some("table-bye"),
        Some(TableScore::Forfeit(_)) => Some("table-forfeit"),
        None if table.is_disputed() => Some("table-disputed"),
        None if tournament.is_on_devices(table) => Some("table-on-devices"),
        _ => None,
    };
    let medal = tournament.medal_match(table).map(|medal| match medal {
        MedalMatch::Final => "table-final",
        MedalMatch::ThirdPlace => "table-third-place",
    });
    let category = Some(tournament.category(table.south))
        .filter(|own| tournament.categories() == Categories::Apart && !own.is_empty());
    let category = category.map(|own| names::shortened(own, 24));
    let said = medal.into_iter().chain(state).map(|id| say!(words, id));
    let remarks = Vec::from_iter(category.into_iter().chain(said));
    (!remarks.is_empty()).then(|| remarks.join(" · "))
}

/// Something that the places go by.
pub(super) struct Criterion {
    /// The id of its name.
    pub id: &'static str,
    pub figure: fn(&Placing) -> Option<f64>,
}

/// What the places go by, in order.
pub(super) fn criteria(tournament: &Tournament) -> Vec<Criterion> {
    let by = |id, figure| Criterion { id, figure };
    let all = [
        by("by-points", |row| Some(f64::from(row.half_points) / 2.0)),
        by("by-between", |row| {
            Some(f64::from(row.half_points_between?) / 2.0)
        }),
        by("by-buchholz", |row| {
            Some(f64::from(row.half_buchholz) / 2.0)
        }),
        by("by-sonneborn-berger", |row| {
            Some(f64::from(row.quarter_sonneborn_berger) / 4.0)
        }),
        by("by-sets", |row| Some(f64::from(row.half_set_lead) / 2.0)),
    ];
    let applies = |criterion: &Criterion| match (tournament.system(), criterion.id) {
        (System::Knockout, _) | (System::RoundRobin, "by-buchholz") => false,
        (_, "by-sets") => tournament.terms().sets > 1,
        _ => true,
    };
    all.into_iter().filter(applies).collect()
}

/// What else there is to say of a player.
pub(super) fn mark(words: &Words, tournament: &Tournament, standing: &Placing) -> Option<String> {
    let mut marks = Vec::new();
    if tournament.attendance(standing.player) == Attendance::Withdrawn {
        marks.push(say!(words, "attendance-withdrawn"));
    }
    if standing.is_left_out {
        marks.push(say!(words, "standing-left-out"));
    }
    (!marks.is_empty()).then(|| marks.join(" · "))
}

/// What the column of the standings with this id is called, and what it counts.
pub(super) fn explanation(words: &Words, id: &str) -> String {
    let [name, short, about] =
        ["", "-short", "-line"].map(|ending| say!(words, format!("{id}{ending}")));
    if name == short {
        format!("{name}: {about}")
    } else {
        format!("{name} ({short}): {about}")
    }
}

/// How the connection stands, unless all is well.
pub(super) fn connection(words: &Words, attending: &Attending) -> Option<String> {
    let has_been_in = attending.visitor.stage != VisitorStage::Outside;
    Some(match attending.status() {
        Some(VisitStatus::KeptApart) => say!(words, "room-kept-apart"),
        Some(VisitStatus::Over) => say!(words, "visit-ended"),
        Some(VisitStatus::OwnerOutdated) => say!(words, "visit-outdated"),
        Some(VisitStatus::Inside) => return None,
        None => say!(words, "internet-needed"),
        Some(VisitStatus::Full) => say!(words, "visit-full"),
        Some(VisitStatus::OtherOwner) => say!(words, "visit-other"),
        Some(VisitStatus::Unanswered) if !has_been_in => {
            say!(words, "visit-unknown")
        }
        Some(VisitStatus::Failed(failure)) if !has_been_in || failure == Failure::NoNetwork => {
            names::failure(words, failure)
        }
        Some(_) if has_been_in => say!(words, "visit-away"),
        Some(_) => say!(words, "room-connecting"),
    })
}
