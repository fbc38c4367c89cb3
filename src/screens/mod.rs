//! The screens, one file each, and the way between them.

mod about;
mod backup;
mod board_layout;
mod coach;
mod connections;
mod consent;
mod endings;
mod friend;
mod handover;
mod home;
mod install;
mod invitation;
mod ladder;
mod merging;
mod move_list;
mod names;
mod opening;
mod options;
mod play;
mod rules;
mod seating;
mod settings;
mod sharing;
mod study;
mod text_entry;
mod toasts;
mod tournament;
mod ui;

use bevy::prelude::*;
use mangala_rules::Game;
use mangala_tournament::{Score, TableId};

pub use opening::Opening;

use crate::{
    game::{CloseMatch, Match, OnShow, OpenMatch, Rules},
    pace::{Pace, Phase},
    players::RoomLink,
};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .init_resource::<Dialog>()
        .add_observer(go)
        .add_observer(|_: On<OpenMatch>, mut commands: Commands| {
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
            toasts::plugin,
            opening::plugin,
            options::plugin,
            play::plugin,
            rules::plugin,
            settings::plugin,
        ))
        .add_plugins((
            handover::plugin,
            invitation::plugin,
            merging::plugin,
            study::plugin,
            text_entry::plugin,
            tournament::plugin,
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
    Mistake,
    Study,
    Analysis,
    Setup,
    Progress,
    Tournaments,
    Tournament,
    Join,
    Visit,
    Watch,
}

impl Screen {
    /// Whether it shows a board of its own in front of a match that has ended.
    const fn looks_back(self) -> bool {
        matches!(
            self,
            Self::Review | Self::Mistake | Self::Analysis | Self::Setup
        )
    }

    /// Whether a match in progress stays open behind it.
    const fn keeps_match(self) -> bool {
        self.looks_back()
            || matches!(
                self,
                Self::Play | Self::Rules | Self::Settings | Self::About | Self::Consent
            )
    }

    /// Goes to this screen with a board of its own, which it keeps until the next [`Go`].
    /// `state` is whatever else the screen knows of that board.
    fn open_with_board(self, game: Game, state: impl Bundle, commands: &mut Commands) {
        commands.trigger(Go(self));
        commands.spawn((Rules::new(game), OnShow, state));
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
pub fn screen_name(world: &World, ended: bool) -> &'static str {
    let room = world.get_resource::<RoomLink>();
    match **world.resource::<State<Screen>>() {
        Screen::Home => "home",
        Screen::Options => "options",
        Screen::Settings => "settings",
        Screen::About => "about",
        Screen::Rules => "rules",
        Screen::Friend => "friend",
        Screen::Consent => "consent",
        Screen::Play if room.is_some_and(|room| !room.has_met()) => "lobby",
        Screen::Play if ended => "result",
        Screen::Play => "play",
        Screen::Lessons => "lessons",
        Screen::Lesson => "lesson",
        Screen::Puzzles => "puzzles",
        Screen::Puzzle => "puzzle",
        Screen::History => "history",
        Screen::Review => "review",
        Screen::Mistake => "mistake",
        Screen::Study => "study",
        Screen::Analysis => "analysis",
        Screen::Setup => "setup",
        Screen::Progress => "progress",
        Screen::Tournaments => "tournaments",
        Screen::Tournament => "tournament",
        Screen::Join => "join",
        Screen::Visit => "visit",
        Screen::Watch => "watch",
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
    Ready,
    Pause,
    Agree,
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
    Moves,
    More,
    PlayOn,
    DeleteLine,
    DeleteStudy,
    DeleteTournament,
    Table(TableId),
    /// Whether to enter this result, which erases later ones.
    Erase(TableId, Option<Score>),
    Pupil(usize),
    TakeBackRound,
    CloseHall,
    Gallery,
}

impl Dialog {
    /// An action that opens this dialog.
    fn open(self) -> impl Fn(&mut World) + Send + Sync {
        move |world| world.insert_resource(self)
    }

    /// An action that closes the dialog, and then does `action`.
    fn closing(action: impl Fn(&mut World) + Send + Sync) -> impl Fn(&mut World) + Send + Sync {
        move |world| {
            world.insert_resource(Self::None);
            action(world);
        }
    }
}

fn go(
    go: On<Go>,
    boards: Query<(Entity, Has<Match>), With<Rules>>,
    mut next: ResMut<NextState<Screen>>,
    mut dialog: ResMut<Dialog>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    for (board, _) in boards.iter().filter(|&(_, is_match)| !is_match) {
        commands.entity(board).despawn();
    }
    for (board, _) in boards.iter().filter(|&(_, is_match)| is_match) {
        match go.0.looks_back() {
            true => commands.entity(board).try_remove::<OnShow>(),
            false => commands.entity(board).try_insert(OnShow),
        };
    }
    if !go.0.keeps_match() {
        commands.trigger(CloseMatch);
    }
    next.set(go.0);
    // The rules and the settings go back to the pause menu, if that is where they were opened.
    if *dialog != Dialog::Pause || !go.0.keeps_match() {
        *dialog = Dialog::None;
    }
    pace.settle();
}

/// Where the rules and the settings go back to.
fn beneath(current: Option<Single<&Match>>) -> Screen {
    current.map_or(Screen::Home, |_| Screen::Play)
}
