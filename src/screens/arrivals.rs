//! Whatever comes in from outside: the flags at a start, a link, a picked file or a pasted text.

use bevy::prelude::*;
use mangala_class::{Answer, Task};
use mangala_launch::{Launch, LaunchError};
use mangala_room::InvitationError;
use mangala_saves::{Backup, DirectedTournament};

use super::{
    class_list::{self, AddPupils},
    classes,
    friend::{self, JoinByCode},
    history,
    links::{self, ApplyLaunch, OpenLink},
    reopening, settings, tournament,
};
use crate::{
    language::{Words, say},
    platform::{Inbox, Signal},
    ui::{Screen, ScreenStack, Toast},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, take);
}

/// What the game was started with. It is removed once applied.
#[derive(Resource)]
pub struct Opening(pub Launch);

/// What a text is. Where the text cannot say, the screen that asked for it does.
enum Arrival<'a> {
    /// Saves, perhaps with a link to open once they are restored.
    Backup {
        saves: &'a str,
        link: &'a str,
    },
    Tournament(&'a str),
    ClassList(&'a str, AddPupils),
    /// Records of games, and of studies where they have comments or variations.
    Records(&'a str),
    /// Records that are all wanted as studies.
    Studies(&'a str),
    Link(&'a str),
    /// A link to something else, where a code was asked for.
    LinkForKeypad(&'a str),
    /// What should be the code or the link of a room.
    RoomCode(&'a str),
    /// What should be the address of a server or a relay.
    Connection(&'a str),
    NotALink,
    NoAnswers,
}

impl<'a> Arrival<'a> {
    fn of(signal: &'a Signal, screen: Screen) -> Option<Self> {
        match signal {
            Signal::Link(link) => Some(Self::Link(link)),
            Signal::File(text) => Some(Self::of_file(text, screen)),
            Signal::Pasted(text) => Self::of_paste(text, screen),
            _ => None,
        }
    }

    /// A phone may restart the game while its file picker is open, so any screen takes a file.
    fn of_file(text: &'a str, screen: Screen) -> Self {
        let backup = Self::Backup {
            saves: text,
            link: "",
        };
        match screen {
            _ if Backup::is_one(text) => backup,
            _ if DirectedTournament::is_one(text) => Self::Tournament(text),
            _ if text.contains(Answer::FRAGMENT) => Self::Link(text),
            Screen::Answers => Self::NoAnswers,
            Screen::Class => Self::ClassList(text, classes::add_pupils),
            Screen::Settings => backup,
            Screen::Tournaments => Self::Tournament(text),
            Screen::Tournament => Self::ClassList(text, tournament::add_players),
            Screen::Study => Self::Studies(text),
            _ => Self::Records(text),
        }
    }

    fn of_paste(text: &'a str, screen: Screen) -> Option<Self> {
        // Safari hands its saves over in this way, after the link that it was opened by.
        if let Some((link, saves)) = text.find('{').map(|start| text.split_at(start))
            && Backup::is_one(saves)
        {
            return Some(Self::Backup { saves, link });
        }
        Some(match screen {
            _ if Launch::is_in_a_fragment(text) => Self::Link(text),
            Screen::Tournament | Screen::Class | Screen::Answers => Self::of_file(text, screen),
            _ if text.contains(Task::FRAGMENT) => Self::Link(text),
            Screen::Home if has_no_link(text) => Self::NotALink,
            Screen::Home => Self::Link(text),
            Screen::Friend | Screen::Join if is_link_to_no_room(text) => Self::LinkForKeypad(text),
            Screen::Friend | Screen::Join => Self::RoomCode(text),
            Screen::History | Screen::Study if is_link_and_no_record(text) => Self::Link(text),
            Screen::History => Self::Records(text),
            Screen::Study => Self::Studies(text),
            Screen::Advanced => Self::Connection(text),
            _ => return None,
        })
    }

    fn act(self, world: &mut World) {
        match self {
            Self::Backup { saves, link } => {
                settings::restore_backup(world, saves);
                if Launch::from_link(link).is_ok() {
                    world
                        .resource::<Inbox>()
                        .post(Signal::Link(link.trim().into()));
                }
            }
            Self::Tournament(text) => tournament::import(world, text),
            Self::ClassList(text, add) => _ = class_list::preview(world, text, add),
            Self::Records(text) => history::import_records(world, text),
            Self::Studies(text) => history::import_as_studies(world, text),
            Self::Link(text) => world.trigger(OpenLink(text.into())),
            Self::LinkForKeypad(text) => {
                friend::clear_keypad(world);
                world.trigger(OpenLink(text.into()));
            }
            Self::RoomCode(text) => world.trigger(JoinByCode(text.into())),
            Self::Connection(text) => settings::set_connection(world, text),
            Self::NotALink => refuse(world, "paste-nothing"),
            Self::NoAnswers => refuse(world, "answers-none"),
        }
    }
}

fn refuse(world: &mut World, id: &str) {
    world.trigger(Toast::Important(say!(world.resource::<Words>(), id)));
}

fn has_no_link(text: &str) -> bool {
    let launch = Launch::from_link(text);
    launch == Ok(Launch::default()) || launch == Err(InvitationError::NoCode.into())
}

/// Whether it is a link of ours, or a faulty one, to something other than a room.
fn is_link_to_no_room(text: &str) -> bool {
    match Launch::from_link(text) {
        Ok(launch) => launch != Launch::default() && launch.room.is_none(),
        Err(error) => matches!(error, LaunchError::Value { .. }),
    }
}

fn is_link_and_no_record(text: &str) -> bool {
    let is_one_line = !text.trim().contains('\n');
    if is_one_line && links::awaited_puzzles(text).is_some() {
        return true;
    }
    let Ok(launch) = Launch::from_link(text) else {
        return false;
    };
    // A record's dates and numbers could pass for a code, so a code must stand by itself.
    let may_be_code = is_one_line && !text.contains('.');
    let has_address = text.contains('?') && text.contains("://");
    let invites = launch.room.is_some() || launch.hall.is_some();
    let opens_a_board =
        launch.position.is_some() || launch.moves.is_some() || !launch.puzzles.is_empty();
    opens_a_board || (invites && (may_be_code || has_address))
}

/// At a start, a link decides where the game opens, and a file goes to the screen that it opens on.
fn take(mut signals: MessageReader<Signal>, opening: Option<Res<Opening>>, mut commands: Commands) {
    let (links, others): (Vec<_>, Vec<_>) = signals
        .read()
        .filter(|signal| {
            matches!(
                signal,
                Signal::Link(_) | Signal::File(_) | Signal::Pasted(_)
            )
        })
        .cloned()
        .partition(|signal| matches!(signal, Signal::Link(_)));
    if let Some(opening) = &opening {
        commands.trigger(ApplyLaunch(opening.0.clone()));
        commands.remove_resource::<Opening>();
    }
    for link in links {
        commands.queue(move |world: &mut World| receive(world, &link));
    }
    if opening.is_some() {
        commands.run_system_cached(reopening::reopen);
    }
    for signal in others {
        commands.queue(move |world: &mut World| receive(world, &signal));
    }
}

fn receive(world: &mut World, signal: &Signal) {
    if let Some(arrival) = Arrival::of(signal, world.resource::<ScreenStack>().top()) {
        arrival.act(world);
    }
}
