//! Mistakes, put back on the board one after another until a good move is found.

use bevy::prelude::*;
use mangala_coach::Mistake;
use mangala_rules::Pit;
use mangala_saves::Finished;

use super::{
    analysis::OpenAnalysis,
    attempt::{Attempt, FirstTry, Solved, onward_button},
};
use crate::{
    board::{Board, Remark},
    calendar::Today,
    controls::Speech,
    language::{Words, say},
    pace::Phase,
    saving::{Saves, Training},
    theme::{Icon, palette::*},
    ui::{Back, BoardLayout, Screen, ScreenStack, Ui, banner, names, status},
    variants::PitName,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(schedule)
        .add_observer(praise)
        .add_systems(OnEnter(Screen::Mistake), go_on_after_analysis);
    Screen::Mistake.runs(app, Phase::Draw, show);
}

/// Opens one of a list of mistakes, or leaves once they are done.
#[derive(Event, Clone)]
pub struct OpenMistakes {
    mistakes: Vec<Mistake>,
    place: usize,
    /// In a game of two at one device, or of other people, they may be anybody's.
    are_own: bool,
}

impl OpenMistakes {
    pub const fn own(mistakes: Vec<Mistake>) -> Self {
        Self {
            mistakes,
            place: 0,
            are_own: true,
        }
    }

    pub fn of_game(mistakes: Vec<Mistake>, game: &Finished) -> Self {
        Self {
            are_own: game.own_side().is_some(),
            ..Self::own(mistakes)
        }
    }

    fn next(&self) -> Self {
        Self {
            place: self.place + 1,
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
    let pit = PitName(mistake.variant, mistake.played);
    say!(words, "mistake-task", pit)
}

fn praise_words(words: &Words, practising: &Practising, played: Pit) -> String {
    let mistake = practising.opened.mistake();
    let best = mistake.good[0];
    let id = if played == best {
        "mistake-best"
    } else {
        "mistake-as-good"
    };
    let praise = say!(words, id, pit = PitName(mistake.variant, best));
    match practising.will_return {
        true => format!("{praise} {}", say!(words, "mistake-returns")),
        false => praise,
    }
}

fn open(
    open: On<OpenMistakes>,
    words: Res<Words>,
    stack: Res<ScreenStack>,
    mut speech: ResMut<Speech>,
    mut commands: Commands,
) {
    let Some(mistake) = open.mistakes.get(open.place) else {
        if stack.top() == Screen::Mistake {
            commands.trigger(Back);
        }
        return;
    };
    speech.say(task(&words, mistake));
    let practising = Practising {
        opened: open.clone(),
        will_return: false,
    };
    let attempt = Attempt::new(mistake.good.clone());
    Screen::Mistake.open_with_board(mistake.game(), (practising, attempt), &mut commands);
}

/// Only a mistake that is solved can be analysed, so the way back leads to the next.
fn go_on_after_analysis(board: Single<(&Practising, &Attempt)>, mut commands: Commands) {
    let (practising, attempt) = *board;
    if attempt.solution().is_some() {
        commands.trigger(practising.opened.next());
    }
}

fn schedule(
    first: On<FirstTry>,
    today: Res<Today>,
    saves: Res<Saves>,
    mut practising: Single<&mut Practising>,
    mut training: ResMut<Training>,
) {
    if practising.opened.are_own {
        let mistake = practising.opened.mistake().clone();
        let is_found = first.is_found;
        let today = today.local;
        training.record(&saves, move |training| {
            training.practise(&mistake, is_found, today)
        });
        practising.will_return = !is_found;
    }
}

fn praise(
    solved: On<Solved>,
    practising: Single<&Practising>,
    words: Res<Words>,
    mut speech: ResMut<Speech>,
) {
    speech.say(praise_words(&words, &practising, solved.0));
}

fn show(mut ui: Ui, mut board: Board, state: Single<(&Practising, &Attempt)>, remark: Res<Remark>) {
    let (practising, attempt) = *state;
    let opened = &practising.opened;
    let mistake = opened.mistake();
    let mut view = attempt.view(&ui, &board);
    if board.rules.game.moves().is_empty() {
        view.chosen = Some(mistake.played);
    }
    let (text, colour) = match attempt.solution() {
        Some(pit) => (praise_words(&ui.words, practising, pit), TURQUOISE),
        None => attempt.status(&ui, &board, &remark, task(&ui.words, mistake)),
    };
    let number = opened.place + 1;
    let total = opened.mistakes.len();
    let title = say!(ui.words, "mistake-number", number, total);
    let top = vec![
        ui.back(),
        banner(&ui, title, names::variant(&ui.words, mistake.variant)),
        ui.icon("analysis", Icon::Lens)
            .sends(OpenAnalysis::of(&mistake.game(), 0))
            .only_if(attempt.solution().is_some()),
    ];
    let label = ui.say(if number == total { "done" } else { "next" });
    let next = onward_button(&ui, label, attempt.solution().is_some()).sends(opened.next());
    let bottom = vec![attempt.hint_button(&ui), next];
    BoardLayout::new(view, top, status(&ui, text, colour, 3), bottom).show(&mut ui, &mut board);
}
