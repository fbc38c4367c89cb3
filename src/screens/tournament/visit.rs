//! A pupil's view of a tournament: picking their name, their table, and going to their game.

use bevy::prelude::*;
use mangala_hall::VisitorStage;
use mangala_link::VisitStatus;
use mangala_room::Invitation;
use mangala_rules::Side;
use mangala_saves::TournamentTable;
use mangala_tournament::devices::PupilStatus;

use super::{
    watch::OpenWatch,
    words::{connection, tournament_title},
};
use crate::{
    controls::Speech,
    game::{InMatch, Match},
    halls::{Arrived, Attending, PlayFixture},
    language::{Words, say},
    pace::Phase,
    players::RoomLink,
    theme::{Icon, Role, TextStyle, Widget, palette::*, parts::*},
    ui::{Go, Screen, Ui, names, readout},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<Arrived>, mut commands: Commands| commands.trigger(Go(Screen::Visit)))
        // A game's room is opened while players think, and must be there when it is first drawn.
        .add_systems(Update, send_to_game);
    let leave = |mut commands: Commands| commands.trigger(Go(Screen::Tournaments));
    let has_left = not(resource_exists::<Attending>);
    Screen::Visit.runs(app, Phase::Think, leave.run_if(has_left));
    Screen::Visit.runs(app, Phase::Draw, show);
}

/// A game that the pupil is to go to.
#[derive(PartialEq)]
struct DueGame {
    table: TournamentTable,
    /// The room that the other pupil has made for it.
    offered: Option<Invitation>,
}

/// Takes the pupil to each game once, as soon as it has a room, unless they are busy with another.
fn send_to_game(
    If(attending): If<Res<Attending>>,
    screen: Res<State<Screen>>,
    game: Option<InMatch>,
    room: Option<Res<RoomLink>>,
    mut sent_to: Local<Option<DueGame>>,
    mut commands: Commands,
) {
    if let (VisitorStage::Watching(_), Screen::Visit) = (&attending.visitor.stage, **screen) {
        return commands.trigger(OpenWatch(None));
    }
    let Some(fixture) = attending
        .visitor
        .fixture()
        .filter(|fixture| fixture.side == Side::South || fixture.room.is_some())
    else {
        return;
    };
    let id = attending.id();
    let offered = fixture.room.clone().filter(|_| fixture.side == Side::North);
    let table = TournamentTable {
        tournament: id,
        table: fixture.table,
    };
    let due = Some(DueGame { table, offered });
    let is_this_game = |current: &Match| current.notes.fixture == Some(table);
    let may_send = match game.as_deref() {
        Some((_, current, _)) if is_this_game(current) => {
            // The room that the pupil is in may have moved, or been made anew.
            let here = room.map(|room| room.view.invitation.clone());
            fixture.side == Side::North && fixture.room != here
        }
        Some((_, current, _)) => current
            .notes
            .fixture
            .is_some_and(|other| other.tournament == id),
        None => *screen == Screen::Visit,
    };
    if *sent_to != due && may_send {
        commands.trigger(PlayFixture);
    }
    if may_send
        || game
            .as_deref()
            .is_some_and(|(_, current, _)| is_this_game(current))
    {
        *sent_to = due;
    }
}

fn show(
    mut ui: Ui,
    If(attending): If<Res<Attending>>,
    mut speech: ResMut<Speech>,
    mut spoken: Local<String>,
) {
    let (title, news, rest) = match &attending.visitor.stage {
        VisitorStage::Choosing { title, names: free } => {
            let names = free.iter().enumerate().map(|(index, &(choice, ref name))| {
                let lead = Widget::icon(Icon::Person, 22.0, MIST);
                entry(&format!("name-{index}"), lead, name.clone(), None)
                    .breakable()
                    .changes(move |attending: &mut Attending| {
                        attending.visitor.report.choice = Some(choice)
                    })
            });
            let news = ui.say(if free.is_empty() {
                "visit-no-names"
            } else {
                "visit-choose"
            });
            let unproven = attending
                .visitor
                .peer()
                .filter(|_| attending.visitor.owner.is_none());
            let check = unproven.map(|owner| {
                let text = say!(ui.words, "visit-check", sign = owner.sign.to_string());
                readout("visit-check", text, TextStyle::Body)
                    .ink(GOLD)
                    .centred()
            });
            (
                title.as_str(),
                news,
                Some(Widget::column().gap(6.0).children(check).children(names)),
            )
        }
        VisitorStage::Entered(entry) => (
            entry.title.as_str(),
            table(&ui.words, &attending, entry),
            Some(standing(&ui, entry)),
        ),
        VisitorStage::Waiting { is_late } if attending.status() == Some(VisitStatus::Inside) => {
            let id = if *is_late { "visit-late" } else { "visit-wait" };
            let sign = attending.visitor.peer().map(|owner| {
                let digits = readout(
                    "visit-sign",
                    owner.sign.to_string(),
                    TextStyle::Numeral(44.0),
                );
                card().child(digits.ink(GOLD).centred())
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
    let news = (!news.is_empty()).then(|| readout("status", news, TextStyle::Title).centred());
    let trouble = trouble.map(|text| {
        readout("room-error", text, TextStyle::Body)
            .ink(CORAL)
            .centred()
    });
    let play = attending.visitor.fixture().map(|fixture| {
        ui.button("visit-play", Tone::Main, Icon::Play)
            .sends(PlayFixture)
            .only_if(fixture.side == Side::South || fixture.room.is_some())
    });
    let mut body = vec![card().children(news).children(trouble)];
    body.extend(rest);
    ui.page(tournament_title(&ui.words, title), ui.back(), body, play);
}

/// What the pupil is to do.
fn table(words: &Words, attending: &Attending, entry: &PupilStatus) -> String {
    let round = entry.round.number;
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
        return say!(words, "visit-bye", round);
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
            say!(words, id, round, name, score = score.join("–"))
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
            let starts = match fixture.side {
                Side::South => say!(words, "visit-you-start"),
                Side::North => say!(words, "visit-they-start"),
            };
            let game = say!(words, id, round, table = fixture.number, name);
            format!("{game} {starts}")
        }
    }
}

fn standing(ui: &Ui, entry: &PupilStatus) -> Widget {
    let place = entry.place.number;
    let total = entry.place.total;
    let points = names::points_in_words(&ui.words, entry.half_points);
    let text = say!(ui.words, "visit-standing", points, place, total);
    let has_medal = entry.is_over && place <= 3;
    let icon = if has_medal {
        Icon::Trophy
    } else {
        Icon::Person
    };
    let label = format!("{}. {text}", entry.name);
    let words = Widget::column()
        .grow()
        .child(Widget::text(&entry.name, TextStyle::Strong).breakable())
        .children((entry.round.number > 0).then(|| caption(text)));
    let row = Widget::row()
        .gap(12.0)
        .children([Widget::icon(icon, 32.0, GOLD), words]);
    card().child(row).control(Role::Text, "standing", label)
}
