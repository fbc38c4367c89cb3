//! The stack of screens. Home is at its foot, the top one is shown, and Back takes that one off.

use std::hash::Hash;

use bevy::{
    ecs::{entity_disabling::Disabled, schedule::ScheduleLabel, system::ScheduleSystem},
    prelude::*,
};
use mangala_rules::Set;

use crate::{
    game::{CloseMatch, Match, OnShow, OpenMatch, Rules},
    pace::{Pace, Phase},
};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .insert_resource(ScreenStack(vec![OpenScreen::default()]))
        .add_observer(go)
        .add_observer(go_back)
        .add_observer(show_match)
        .add_systems(Phase::Sync, follow_stack);
    for phase in OnScreen::PHASES {
        app.add_systems(phase, move |world: &mut World| {
            let screen = **world.resource::<State<Screen>>();
            // A screen may have nothing to do in this phase.
            world.try_run_schedule(OnScreen(screen, phase)).ok();
        });
    }
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Home,
    Options,
    Settings,
    About,
    Advanced,
    Collection,
    Persona,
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
    Wall,
    Ceremony,
    Classes,
    Class,
    Pupil,
    Roll,
    Picking,
    Assigning,
    Answers,
    Homework,
}

impl Screen {
    /// What the page's mirror calls it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Home => "home",
            Self::Options => "options",
            Self::Settings => "settings",
            Self::About => "about",
            Self::Advanced => "advanced",
            Self::Collection => "collection",
            Self::Persona => "persona",
            Self::Rules => "rules",
            Self::Friend => "friend",
            Self::Consent => "consent",
            Self::Play => "play",
            Self::Lessons => "lessons",
            Self::Lesson => "lesson",
            Self::Puzzles => "puzzles",
            Self::Puzzle => "puzzle",
            Self::History => "history",
            Self::Review => "review",
            Self::Mistake => "mistake",
            Self::Study => "study",
            Self::Analysis => "analysis",
            Self::Setup => "setup",
            Self::Progress => "progress",
            Self::Tournaments => "tournaments",
            Self::Tournament => "tournament",
            Self::Join => "join",
            Self::Visit => "visit",
            Self::Watch => "watch",
            Self::Wall => "wall",
            Self::Ceremony => "ceremony",
            Self::Classes => "classes",
            Self::Class => "class",
            Self::Pupil => "pupil",
            Self::Roll => "roll",
            Self::Picking => "picking",
            Self::Assigning => "assigning",
            Self::Answers => "answers",
            Self::Homework => "homework",
        }
    }

    /// The screen that is beneath it however it is reached. The rest open over whatever is shown.
    const fn parent(self) -> Option<Self> {
        use Screen::*;
        match self {
            Options | Friend | Lessons | Puzzles | History | Study | Tournaments => Some(Home),
            About | Advanced => Some(Settings),
            Lesson => Some(Lessons),
            Progress => Some(Study),
            Tournament | Join | Visit | Classes => Some(Tournaments),
            Wall | Ceremony => Some(Tournament),
            Class => Some(Classes),
            Pupil | Assigning | Answers => Some(Class),
            Homework => Some(Puzzles),
            _ => None,
        }
    }

    /// Opens this screen with a board of its own. `state` is whatever else it knows of that board.
    pub fn open_with_board(self, set: impl Into<Set>, state: impl Bundle, commands: &mut Commands) {
        let rules = Rules::new(set);
        commands.queue(move |world: &mut World| {
            let board = world.spawn((rules, OnShow, state)).id();
            navigate(world, |stack| stack.push(self, Some(board)));
        });
    }

    /// Runs `systems` while this screen is shown, in [`Phase::Think`] or [`Phase::Draw`].
    pub fn runs<M>(
        self,
        app: &mut App,
        phase: Phase,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) {
        assert!(OnScreen::PHASES.contains(&phase));
        app.add_systems(OnScreen(self, phase), systems);
    }
}

/// A screen's own systems, which cost nothing, even to prepare, until it is shown.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct OnScreen(Screen, Phase);

impl OnScreen {
    const PHASES: [Phase; 2] = [Phase::Think, Phase::Draw];
}

/// Opens a screen, or returns to it if it is in the stack.
#[derive(Event, Clone, Copy)]
pub struct Go(pub Screen);

/// Returns to the screen beneath.
#[derive(Event, Clone, Copy)]
pub struct Back;

/// The player has left a screen, if only to open it afresh.
#[derive(Event)]
pub struct ScreenChanged;

/// The open screens. It changes at once, and the [`State`] follows before the next drawing.
#[derive(Resource, Clone)]
pub struct ScreenStack(Vec<OpenScreen>);

#[derive(Clone, Copy, Default)]
struct OpenScreen {
    screen: Screen,
    /// It is [`Disabled`] while another screen covers it, so no query finds it.
    board: Option<Entity>,
}

impl ScreenStack {
    pub fn top(&self) -> Screen {
        self.0[self.0.len() - 1].screen
    }

    /// Whether `screen` is shown, or lies beneath the one that is.
    pub fn has(&self, screen: Screen) -> bool {
        self.position(screen).is_some()
    }

    fn boards(&self) -> Vec<Entity> {
        self.0.iter().filter_map(|open| open.board).collect()
    }

    fn position(&self, screen: Screen) -> Option<usize> {
        self.0.iter().rposition(|open| open.screen == screen)
    }

    fn go(&mut self, screen: Screen) {
        match self.position(screen) {
            Some(index) => self.0.truncate(index + 1),
            None => self.push(screen, None),
        }
    }

    fn push(&mut self, screen: Screen, board: Option<Entity>) {
        match screen.parent() {
            Some(parent) => self.go(parent),
            // One puzzle or mistake takes the place of the last.
            None if self.top() == screen => self.pop(),
            // Setting up gives way to the position that it has made.
            None if self.top() == Screen::Setup => self.pop(),
            None => {}
        }
        self.0.push(OpenScreen { screen, board });
    }

    fn pop(&mut self) {
        if self.top() != Screen::Home {
            self.0.pop();
        }
    }
}

fn go(go: On<Go>, mut commands: Commands) {
    let screen = go.0;
    commands.queue(move |world: &mut World| navigate(world, |stack| stack.go(screen)));
}

fn go_back(_: On<Back>, mut commands: Commands) {
    commands.queue(|world: &mut World| {
        // A slow frame may bring both taps of a double tap.
        if world.resource::<ScreenStack>().top() != **world.resource::<State<Screen>>() {
            return;
        }
        let has_match = match_board(world).is_some();
        navigate(world, |stack| {
            stack.pop();
            if stack.top() == Screen::Play && !has_match {
                stack.go(Screen::Home);
            }
        });
    });
}

/// A match is played over its tournament's screen, or else over Home.
fn show_match(open: On<OpenMatch>, mut commands: Commands) {
    let game = &open.0;
    let parent = match game.notes.fixture {
        None => Screen::Home,
        Some(_) if game.match_info.participants().are_apart() => Screen::Visit,
        Some(_) => Screen::Tournament,
    };
    commands.queue(move |world: &mut World| {
        navigate(world, |stack| {
            stack.go(parent);
            stack.push(Screen::Play, None);
        });
    });
}

/// Changes the stack, and brings the boards, the match and the [`State`] into line with it.
fn navigate(world: &mut World, change: impl FnOnce(&mut ScreenStack)) {
    let mut stack = world.resource::<ScreenStack>().clone();
    let earlier_boards = stack.boards();
    change(&mut stack);

    update_boards(world, &stack, earlier_boards);
    update_match(world, &stack);
    world.resource_mut::<NextState<Screen>>().set(stack.top());
    world.insert_resource(stack);
    world.resource_mut::<Pace>().settle();
    world.trigger(ScreenChanged);
}

/// Bevy changes state only before [`Update`]. A screen that was left since then has lost its board,
/// and would draw one empty frame.
fn follow_stack(world: &mut World) {
    if !matches!(world.resource(), NextState::<Screen>::Unchanged) {
        world.run_schedule(StateTransition);
    }
}

fn update_boards(world: &mut World, stack: &ScreenStack, earlier_boards: Vec<Entity>) {
    let shown = stack.0.last().and_then(|top| top.board);
    for board in earlier_boards {
        if Some(board) == shown {
            world.entity_mut(board).remove::<Disabled>();
        } else if stack.boards().contains(&board) {
            world.entity_mut(board).insert(Disabled);
        } else {
            world.despawn(board);
        }
    }
}

/// The match is never disabled: its room goes on behind a review.
fn update_match(world: &mut World, stack: &ScreenStack) {
    let Some(board) = match_board(world) else {
        return;
    };
    if !stack.has(Screen::Play) {
        world.trigger(CloseMatch);
    } else if stack.boards().is_empty() {
        world.entity_mut(board).insert(OnShow);
    } else {
        world.entity_mut(board).remove::<OnShow>();
    }
}

fn match_board(world: &mut World) -> Option<Entity> {
    let mut boards = world.query_filtered::<Entity, With<Match>>();
    boards.single(world).ok()
}
