//! A pupil's view of a tournament: picking their name, their table, and going to their game.

use bevy::prelude::*;
use mangala_hall::Stage;
use mangala_link::{Failure, VisitStatus};
use mangala_room::Invitation;
use mangala_rules::Side;
use mangala_tournament::{TableId, devices::Entry};

use super::watch::OpenWatch;
use crate::{
    controls::Speech,
    game::{InMatch, Match},
    halls::{Arrived, Attending, PlayFixture},
    language::{Words, say},
    pace::Phase,
    players::RoomLink,
    screens::{Go, Screen, names, ui::Ui},
    theme::{Glyph, Role, Type, Widget, palette::*, parts::*},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<Arrived>, mut commands: Commands| commands.trigger(Go(Screen::Visit)))
        .add_systems(Update, send_to_game.in_set(Phase::Think));
    Screen::Visit.runs(app, Phase::Draw, show);
}

/// Takes the pupil to each game once, as soon as it has a room, unless they are busy with another.
fn send_to_game(
    (If(attending), screen): (If<Res<Attending>>, Res<State<Screen>>),
    (game, room): (Option<InMatch>, Option<Res<RoomLink>>),
    mut sent: Local<Option<(u64, TableId, Option<Invitation>)>>,
    mut commands: Commands,
) {
    if let (Stage::Watching(_), Screen::Visit) = (&attending.visitor.stage, **screen) {
        return commands.trigger(OpenWatch(None));
    }
    let Some(fixture) = attending
        .visitor
        .fixture()
        .filter(|it| it.side == Side::South || it.room.is_some())
    else {
        return;
    };
    let (id, offered) = (
        attending.id(),
        fixture.room.clone().filter(|_| fixture.side == Side::North),
    );
    let due = Some((id, fixture.table, offered));
    let is_for = |current: &Match, table| current.notes.fixture == Some((id, table));
    let is_free = match game.as_deref() {
        Some((_, current, _)) if is_for(current, fixture.table) => {
            // The room that the pupil is in may have moved, or been made anew.
            let here = room.map(|it| it.view.invitation.clone());
            fixture.side == Side::North && fixture.room != here
        }
        Some((_, current, _)) => current.notes.fixture.is_some_and(|it| it.0 == id),
        None => *screen == Screen::Visit,
    };
    if *sent != due && is_free {
        commands.trigger(PlayFixture);
    }
    if is_free || game.is_some_and(|it| is_for(it.1, fixture.table)) {
        *sent = due;
    }
}

/// How the connection stands, unless all is well.
pub(super) fn connection(words: &Words, attending: &Attending) -> Option<String> {
    let has_been_in = attending.visitor.stage != Stage::Outside;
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

fn show(
    mut ui: Ui,
    attending: Option<Res<Attending>>,
    (mut speech, mut spoken): (ResMut<Speech>, Local<String>),
    mut commands: Commands,
) {
    let Some(attending) = attending else {
        return commands.trigger(Go(Screen::Tournaments));
    };
    let (title, news, rest) = match &attending.visitor.stage {
        Stage::Choosing { title, names: free } => {
            let names = free.iter().enumerate().map(|(index, &(choice, ref name))| {
                let lead = Widget::glyph(Glyph::Person, 22.0, MIST);
                entry(&format!("name-{index}"), lead, name.clone(), None)
                    .breakable()
                    .changes(move |it: &mut Attending| it.visitor.report.choice = Some(choice))
            });
            let news = ui.say(if free.is_empty() {
                "visit-no-names"
            } else {
                "visit-choose"
            });
            let unproven = attending
                .visitor
                .met()
                .filter(|_| attending.visitor.owner.is_none());
            let check = unproven.map(|(_, sign)| {
                let text = say!(ui.words, "visit-check", sign = sign.to_string());
                (Widget::text(&text, Type::Body).ink(GOLD).centred()).control(
                    Role::Text,
                    "visit-check",
                    text,
                )
            });
            (
                title.as_str(),
                news,
                Some(Widget::column().gap(6.0).children(check).children(names)),
            )
        }
        Stage::Entered(entry) => (
            entry.title.as_str(),
            table(&ui.words, &attending, entry),
            Some(standing(&ui, entry)),
        ),
        Stage::Waiting { is_late } if attending.status() == Some(VisitStatus::Inside) => {
            let id = if *is_late { "visit-late" } else { "visit-wait" };
            let sign = attending.visitor.met().map(|(_, sign)| {
                let sign = sign.to_string();
                let digits = Widget::text(&sign, Type::Numeral(44.0)).ink(GOLD).centred();
                card().child(digits.control(Role::Text, "visit-sign", sign))
            });
            ("", ui.say(id), sign)
        }
        _ => ("", String::new(), None),
    };
    let trouble = connection(&ui.words, &attending);
    let said = format!("{news} {}", trouble.as_deref().unwrap_or_default());
    if *spoken != said {
        speech.say(said.clone());
        *spoken = said;
    }
    let news = (!news.is_empty()).then(|| {
        Widget::text(&news, Type::Title)
            .centred()
            .control(Role::Text, "status", news)
    });
    let trouble = trouble.map(|it| {
        Widget::text(&it, Type::Body)
            .ink(CORAL)
            .centred()
            .control(Role::Text, "room-error", it)
    });
    let play = attending.visitor.fixture().map(|fixture| {
        (ui.button("visit-play", Tone::Main, Glyph::Play)
            .sends(PlayFixture))
        .only_if(fixture.side == Side::South || fixture.room.is_some())
    });
    let (title, back) = (
        super::title(&ui.words, title),
        ui.back().sends(Go(Screen::Tournaments)),
    );
    ui.page(
        title,
        back,
        [card().children(news).children(trouble)]
            .into_iter()
            .chain(rest),
        play,
    );
}

/// What the pupil is to do.
fn table(words: &Words, attending: &Attending, entry: &Entry) -> String {
    let round = entry.rounds[0];
    let Some(fixture) = entry.fixture.as_ref().filter(|_| !entry.is_over) else {
        let id = if entry.is_over {
            "visit-over"
        } else if round == 0 {
            "visit-soon"
        } else {
            "visit-not-paired"
        };
        return say!(words, id);
    };
    if attending.visitor.is_over && fixture.score.is_none() {
        return String::new();
    }
    let Some(name) = fixture.opponent.as_deref() else {
        return say!(words, "visit-bye", round = round);
    };
    match fixture.score {
        Some(score) => {
            let score =
                [fixture.side, !fixture.side].map(|side| names::points(score.half_share(side)));
            let id = if attending.visitor.is_over {
                "visit-last-result"
            } else {
                "visit-result"
            };
            say!(
                words,
                id,
                round = round,
                name = name,
                score = score.join("–")
            )
        }
        None if fixture.is_on_devices && attending.visitor.fixture().is_none() => {
            say!(words, "visit-reported")
        }
        None => {
            let id = if fixture.is_on_devices {
                "visit-on-devices"
            } else {
                "visit-on-wood"
            };
            let starts = say!(
                words,
                if fixture.side == Side::South {
                    "visit-you-start"
                } else {
                    "visit-they-start"
                }
            );
            format!(
                "{} {starts}",
                say!(
                    words,
                    id,
                    round = round,
                    table = fixture.number,
                    name = name
                )
            )
        }
    }
}

fn standing(ui: &Ui, entry: &Entry) -> Widget {
    let (halves, [place, total]) = (entry.half_points, entry.place);
    let points = say!(
        ui.words,
        "points",
        points = names::points(halves),
        halves = halves
    );
    let text = say!(
        ui.words,
        "visit-standing",
        points = points,
        place = place,
        total = total
    );
    let has_won = entry.is_over && place <= 3;
    let glyph = Widget::glyph(
        if has_won {
            Glyph::Trophy
        } else {
            Glyph::Person
        },
        32.0,
        GOLD,
    );
    let words = Widget::column()
        .grow()
        .child(Widget::text(&entry.name, Type::Strong).breakable());
    let words = words.children((entry.rounds[0] > 0).then(|| caption(text.clone())));
    (card().child(Widget::row().gap(12.0).children([glyph, words]))).control(
        Role::Text,
        "standing",
        format!("{}. {text}", entry.name),
    )
}
