//! Before a game's first lesson: its aim, whose row is whose, the direction, and hold-to-preview.

use bevy::prelude::*;
use mangala_rules::{Game, Pit, Place, Side, Variant};

use super::{
    exercise::{Exercise, record_finished, top_bar},
    lesson::OpenLesson,
};
use crate::{
    board::{Board, BoardPit, Mark},
    controls::Speech,
    language::{Words, say},
    pace::{Pace, Phase},
    theme::{Highlight, palette::*, parts::*},
    ui::{BoardLayout, Screen, Ui, instruction, learner_view, next_button},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open);
    Screen::Lesson.runs(app, Phase::Think, think);
    Screen::Lesson.runs(app, Phase::Draw, show);
}

/// A press of this many seconds is a hold.
const HOLD: f32 = 0.5;

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Aim,
    Row,
    Direction,
    Hold,
}

const PAGES: [Page; 4] = [Page::Aim, Page::Row, Page::Direction, Page::Hold];

/// Opens a page of a game's introduction.
#[derive(Event, Clone, Copy)]
pub struct OpenIntroduction {
    variant: Variant,
    page: usize,
}

impl OpenIntroduction {
    pub const fn of(variant: Variant) -> Self {
        Self { variant, page: 0 }
    }

    /// What it is recorded as, among the lessons that are finished.
    pub fn id(self) -> String {
        format!("{}-board", self.variant)
    }
}

#[derive(Component)]
struct Introducing {
    at: OpenIntroduction,
    /// For how many seconds a pit has been held.
    held: f32,
    has_tapped: bool,
}

impl Introducing {
    const fn page(&self) -> Page {
        PAGES[self.at.page]
    }

    /// The pit that shows the direction, and that the learner holds: it reaches the other row.
    fn example(&self) -> Pit {
        let last_but_one = self.at.variant.shape().row(Side::South).nth_back(1);
        last_but_one.expect("a row has several pits")
    }

    fn has_held(&self) -> bool {
        self.held >= HOLD
    }

    fn words(&self, words: &Words) -> String {
        let id = match self.page() {
            Page::Aim => "introduction-aim",
            Page::Row => "introduction-row",
            Page::Direction => "introduction-direction",
            Page::Hold if self.has_held() => "introduction-hold-done",
            Page::Hold if self.has_tapped => "introduction-hold-tapped",
            Page::Hold => "introduction-hold",
        };
        say!(words, id, game = self.at.variant.name())
    }

    fn marks(&self) -> Vec<(Place, Mark)> {
        let shape = self.at.variant.shape();
        match self.page() {
            Page::Aim => vec![(Place::Store(Side::South), Mark::Described)],
            Page::Row => Vec::from_iter(
                shape
                    .row(Side::South)
                    .map(|pit| (pit.into(), Mark::Described)),
            ),
            Page::Direction => Vec::from_iter(shape.pits().map(|pit| (pit.into(), Mark::Onward))),
            Page::Hold if self.has_held() => Vec::new(),
            Page::Hold => vec![(self.example().into(), Mark::Asked)],
        }
    }
}

fn open(
    open: On<OpenIntroduction>,
    words: Res<Words>,
    mut speech: ResMut<Speech>,
    mut commands: Commands,
) {
    let introducing = Introducing {
        at: *open,
        held: 0.0,
        has_tapped: false,
    };
    speech.say(introducing.words(&words));
    Screen::Lesson.open_with_board(Game::new(open.variant), introducing, &mut commands);
}

fn think(
    mut introducing: Single<&mut Introducing>,
    highlight: Res<Highlight>,
    pits: Query<&BoardPit>,
    time: Res<Time<Real>>,
    mut pace: ResMut<Pace>,
    mut was_held: Local<bool>,
    mut exercise: Exercise,
) {
    let is_held = highlight
        .pressed
        .is_some_and(|control| pits.contains(control));
    // The frame that a touch wakes has the whole rest before it for its length.
    let held_on = std::mem::replace(&mut *was_held, is_held) && is_held;
    match introducing.page() {
        Page::Direction if exercise.is_untouched() => exercise.reply(introducing.example()),
        Page::Hold if introducing.has_held() => {}
        Page::Hold if is_held => {
            introducing.held += time.delta_secs() * f32::from(held_on);
            pace.settle();
            if introducing.has_held() {
                exercise.speech.say(introducing.words(&exercise.words));
            }
        }
        Page::Hold if exercise.answer().is_some() => {
            introducing.has_tapped = true;
            exercise.speech.say(introducing.words(&exercise.words));
            exercise.take_back();
        }
        _ => introducing.held = 0.0,
    }
}

fn show(mut ui: Ui, mut board: Board, introducing: Single<&Introducing>) {
    let at = introducing.at;
    let page = introducing.page();
    let mut view = learner_view(&ui.words, &board.rules);
    view.is_unnumbered = true;
    view.marks = introducing.marks();
    view.watching = page != Page::Hold;
    // Not everybody can hold a finger on the glass, so the last page may be passed over.
    let is_done = page != Page::Hold || introducing.has_held();
    let tone = if is_done { Tone::Main } else { Tone::Plain };
    let next = next_button(ui.say("next"), tone);
    let next = match at.page + 1 {
        page if page < PAGES.len() => next.sends(OpenIntroduction { page, ..at }),
        _ => next.does(move |world| {
            record_finished(world, at.id());
            world.trigger(OpenLesson::first(at.variant, 0));
        }),
    };
    let colour = if introducing.has_held() {
        TURQUOISE
    } else {
        IVORY
    };
    let top = top_bar(&ui, ui.say("introduction"), at.page, PAGES.len(), at);
    let status = instruction(&ui, introducing.words(&ui.words), colour);
    BoardLayout::new(view, top, status, vec![next]).show(&mut ui, &mut board);
}
