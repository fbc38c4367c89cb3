//! The screens, one file each, and the way between them.

mod about;
mod backup;
mod coach;
mod connections;
mod consent;
mod endings;
mod friend;
mod home;
mod install;
mod names;
mod notices;
mod opening;
mod options;
mod play;
mod rules;
mod settings;
mod sharing;
mod table;
mod ui;

use bevy::prelude::*;

pub use opening::Opening;

use crate::{
    board::Sowing,
    game::{Leave, Rules, Seated, Sit},
    pace::{Pace, Phase},
    seats::Room,
};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .init_resource::<Dialog>()
        .add_observer(go)
        .add_observer(|_: On<Sit>, mut commands: Commands| {
            commands.insert_resource(Dialog::None);
            commands.trigger(Go(Screen::Play));
        })
        .add_plugins((
            about::plugin,
            backup::plugin,
            coach::plugin,
            connections::plugin,
            consent::plugin,
            friend::plugin,
            home::plugin,
            install::plugin,
            notices::plugin,
            opening::plugin,
            options::plugin,
            play::plugin,
            rules::plugin,
            settings::plugin,
        ));
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Home,
    Options,
    Settings,
    About,
    Rules,
    Friend,
    Consent,
    Play,
    Lessons,
    Lesson,
    Puzzles,
    Puzzle,
    History,
    Review,
}

impl Screen {
    /// Whether it shows the board outside any match.
    pub const fn has_coach(self) -> bool {
        matches!(self, Self::Lesson | Self::Puzzle | Self::Review)
    }

    /// Whether a match in progress stays open behind it.
    const fn keeps_match(self) -> bool {
        matches!(
            self,
            Self::Play | Self::Rules | Self::Settings | Self::About | Self::Consent
        )
    }

    /// Runs `systems` in a phase of every frame that shows this screen.
    fn runs<M>(
        self,
        app: &mut App,
        phase: Phase,
        systems: impl IntoScheduleConfigs<bevy::ecs::system::ScheduleSystem, M>,
    ) {
        app.add_systems(Update, systems.in_set(phase).run_if(in_state(self)));
    }
}

/// The name of what is on screen, for the [`Mirror`](crate::Mirror).
pub fn screen_name(world: &World) -> &'static str {
    let rules = world.resource::<Rules>();
    let ended = rules.turn().is_none() && world.resource::<Sowing>().is_settled(rules);
    match **world.resource::<State<Screen>>() {
        Screen::Home => "home",
        Screen::Options => "options",
        Screen::Settings => "settings",
        Screen::About => "about",
        Screen::Rules => "rules",
        Screen::Friend => "friend",
        Screen::Consent => "consent",
        Screen::Play
            if world
                .get_resource::<Room>()
                .is_some_and(|room| !room.has_met()) =>
        {
            "lobby"
        }
        Screen::Play if ended => "result",
        Screen::Play => "play",
        Screen::Lessons => "lessons",
        Screen::Lesson => "lesson",
        Screen::Puzzles => "puzzles",
        Screen::Puzzle => "puzzle",
        Screen::History => "history",
        Screen::Review => "review",
    }
}

/// Goes to a screen.
#[derive(Event, Clone, Copy)]
struct Go(Screen);

/// Does what a link, or a message with a link or code in it, asks for.
#[derive(Event)]
struct OpenLink(String);

/// The dialog that the player has opened over the screen.
#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
enum Dialog {
    #[default]
    None,
    Pause,
    Restart,
    Resign,
    QuitRoom,
    QuitLobby,
    FriendAway,
    Abandon,
    Phrases,
    ClearHistory,
    DeleteGame,
    Sets,
    HowToInstall,
}

impl Dialog {
    /// An action that opens this dialog.
    fn open(self) -> impl Fn(&mut World) + Send + Sync {
        move |world| world.insert_resource(self)
    }
}

fn go(
    go: On<Go>,
    mut next: ResMut<NextState<Screen>>,
    mut dialog: ResMut<Dialog>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    if !go.0.keeps_match() {
        commands.trigger(Leave);
    }
    next.set(go.0);
    // The rules and the settings go back to the pause menu, if that is where they were opened.
    if *dialog != Dialog::Pause || !go.0.keeps_match() {
        *dialog = Dialog::None;
    }
    pace.settle();
}

/// Where the rules and the settings go back to.
fn beneath(seated: Option<&Seated>) -> Screen {
    if seated.is_some() {
        Screen::Play
    } else {
        Screen::Home
    }
}
