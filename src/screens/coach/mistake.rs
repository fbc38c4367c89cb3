//! The player's own mistakes, put back on the board one after another until a good move is found.

use bevy::prelude::*;
use mangala_coach::Mistake;
use mangala_rules::Pit;

use super::{
    OpenReview,
    attempt::{Attempt, FirstTry, Solved},
};
use crate::{
    board::{Board, Remark},
    calendar::Today,
    controls::Speech,
    language::{Words, say},
    pace::Phase,
    saving::{Saves, Training},
    screens::{
        Go, Screen,
        board_layout::{BoardLayout, banner, status},
        names,
        study::{Back, OpenAnalysis},
        ui::Ui,
    },
    theme::{Glyph, Shortcut, palette::*, parts::*},
    variants::PitName,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(schedule)
        .add_observer(praise);
    Screen::Mistake.runs(app, Phase::Draw, show);
}

/// Opens one of a list of mistakes, or leaves once they are done.
#[derive(Event, Clone)]
pub struct OpenMistakes {
    mistakes: Vec<Mistake>,
    place: usize,
    source: Source,
}

/// Where the mistakes come from, which is also where the player goes back to.
#[derive(Clone)]
enum Source {
    Review(Box<OpenReview>),
    /// They are due today, and were opened from this screen.
    Due(Screen),
}

impl OpenMistakes {
    pub fn of_review(mistakes: Vec<Mistake>, review: OpenReview) -> Self {
        let (place, source) = (0, Source::Review(review.into()));
        Self {
            mistakes,
            place,
            source,
        }
    }

    pub const fn due(mistakes: Vec<Mistake>, parent: Screen) -> Self {
        Self {
            mistakes,
            place: 0,
            source: Source::Due(parent),
        }
    }

    fn at(&self, place: usize) -> Self {
        Self {
            place,
            ..self.clone()
        }
    }

    fn mistake(&self) -> &Mistake {
        &self.mistakes[self.place]
    }
}

#[derive(Component)]
struct Practising {
    opened: OpenMistakes,
    will_return: bool,
}

fn task(words: &Words, mistake: &Mistake) -> String {
    say!(
        words,
        "mistake-task",
        pit = PitName(mistake.variant, mistake.played)
    )
}

fn praise_words(words: &Words, practising: &Practising, played: Pit) -> String {
    let mistake = practising.opened.mistake();
    let best = mistake.good[0];
    let id = if played == best {
        "mistake-best"
    } else {
        "mistake-as-good"
    };
    let returns = practising
        .will_return
        .then(|| say!(words, "mistake-returns"));
    let praise = say!(words, id, pit = PitName(mistake.variant, best));
    Vec::from_iter([praise].into_iter().chain(returns)).join(" ")
}

fn open(
    open: On<OpenMistakes>,
    (words, mut speech): (Res<Words>, ResMut<Speech>),
    mut commands: Commands,
) {
    let Some(mistake) = open.mistakes.get(open.place) else {
        return match open.source.clone() {
            Source::Review(review) => commands.trigger(*review),
            Source::Due(parent) => commands.trigger(Go(parent)),
        };
    };
    speech.say(task(&words, mistake));
    let (opened, will_return) = (open.clone(), false);
    let state = (
        Practising {
            opened,
            will_return,
        },
        Attempt::new(mistake.good.clone()),
    );
    Screen::Mistake.open_with_board(mistake.game(), state, &mut commands);
}

fn schedule(
    first: On<FirstTry>,
    (today, saves): (Res<Today>, Res<Saves>),
    (mut practising, mut training): (Single<&mut Practising>, ResMut<Training>),
) {
    let (opened, is_found, today) = (&practising.opened, first.is_found, today.local);
    // In a game of two at one device, or of other people, the mistakes may be anybody's.
    if !matches!(&opened.source, Source::Review(it) if it.game.own_side().is_none()) {
        let mistake = opened.mistake().clone();
        training.record(&saves, move |it| it.practise(&mistake, is_found, today));
        practising.will_return = !is_found;
    }
}

fn praise(
    solved: On<Solved>,
    (practising, words): (Single<&Practising>, Res<Words>),
    mut speech: ResMut<Speech>,
) {
    speech.say(praise_words(&words, &practising, solved.0));
}

fn show(mut ui: Ui, mut board: Board, state: Single<(&Practising, &Attempt)>, remark: Res<Remark>) {
    let (practising, attempt) = *state;
    let (opened, mistake) = (&practising.opened, practising.opened.mistake());
    let mut view = attempt.view(&ui, &board);
    view.chosen = board
        .rules
        .game
        .moves()
        .is_empty()
        .then_some(mistake.played);
    let (text, colour) = match attempt.solution() {
        Some(pit) => (praise_words(&ui.words, practising, pit), TURQUOISE),
        None => attempt.status(&ui, &board, &remark, task(&ui.words, mistake)),
    };
    let (number, total) = (opened.place + 1, opened.mistakes.len());
    let title = say!(ui.words, "mistake-number", number = number, total = total);
    // This one is solved by then, so the way back leads to the next.
    let analysis = OpenAnalysis::of(&mistake.game(), 0).going_back(Back::by(opened.at(number)));
    let analyse = ui.icon("analysis", Glyph::Lens).sends(analysis);
    let top = vec![
        ui.back().sends(opened.at(total)),
        banner(&ui, title, names::variant(&ui.words, mistake.variant)),
        analyse.only_if(attempt.solution().is_some()),
    ];
    let (tone, label) = match attempt.solution() {
        None => (Tone::Plain, "mistake-skip"),
        Some(_) if number == total => (Tone::Main, "done"),
        Some(_) => (Tone::Main, "next"),
    };
    let next = slim(button("next", tone, None, ui.say(label))).shortcut(Shortcut::Next);
    let bottom = vec![attempt.hint_button(&ui), next.sends(opened.at(number))];
    let status = status(&ui, text, colour, 3);
    BoardLayout {
        view,
        top,
        status,
        bottom,
    }
    .show(&mut ui, &mut board);
}
