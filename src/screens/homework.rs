//! A pupil's homework: its puzzles, how far they have got, and sending that to the teacher.

use bevy::prelude::*;
use mangala_class::{HomeworkId, Outcome, Task};
use mangala_saves::{Library, ReceivedHomework};

use super::{
    attempt::Tried,
    puzzles::{
        OpenHomework, OpenPuzzles, Solving, homework_summary, lacking_puzzles_in,
        once_puzzles_are_here, tiles,
    },
};
use crate::{
    language::{Words, say},
    pace::Phase,
    platform::Device,
    players::RoomServices,
    saving::Saves,
    theme::{Icon, Role, TextStyle, Widget, palette::*, parts::*},
    ui::{
        COLUMN, Confirm, Field, Go, Invitations, PageTop, Screen, ScreenChanged, ScreenStack,
        Toast, Ui, dialog, dialog_title, names, readout,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(record)
        .add_observer(keep_note);
    Screen::Homework.runs(app, Phase::Draw, (show, show_sending));
}

/// The first word of a tab's note that is about homework.
const NOTE: &str = "homework";

/// The homework that is open.
#[derive(Resource)]
struct Doing(ReceivedHomework);

#[derive(Component)]
struct SendingDialog;

/// The way back to the homework of a tab's note, if it is about one.
pub fn noted(note: &str) -> Option<OpenHomework> {
    let id = note.strip_prefix(NOTE)?.trim().parse().ok()?;
    Some(OpenHomework(HomeworkId(id)))
}

/// A reload comes back to the homework, also from one of its puzzles.
fn keep_note(
    _: On<ScreenChanged>,
    stack: Res<ScreenStack>,
    doing: Option<Res<Doing>>,
    device: Res<Device>,
) {
    match (device.page(), doing.filter(|_| stack.has(Screen::Homework))) {
        (Some(page), Some(doing)) => page.set_note(&format!("{NOTE} {}", doing.0.task.id.0)),
        _ => device.clear_note(NOTE),
    }
}

/// Keeps a task that a link has brought, unless it is here already, and opens it.
pub fn receive(world: &mut World, task: Task) {
    let id = task.id;
    let saves = world.resource::<Saves>();
    if stored(saves, id).is_none() {
        let mut homework = ReceivedHomework::new(task);
        let blank = homework.clone();
        saves.store(&mut homework, &blank, world.resource());
    }
    world.trigger(OpenHomework(id));
}

fn stored(saves: &Saves, id: HomeworkId) -> Option<ReceivedHomework> {
    let mut all = saves
        .read(Library::documents::<ReceivedHomework>)
        .into_iter();
    all.find(|homework| homework.stamp.id == id)
}

fn open(open: On<OpenHomework>, saves: Res<Saves>, mut commands: Commands) {
    if let Some(homework) = stored(&saves, open.0) {
        commands.insert_resource(Doing(homework));
        commands.trigger(Go(Screen::Homework));
    }
}

/// An action that opens the puzzle with this `place` in `task`, over the screen `over`.
pub fn opens_puzzle(
    task: &Task,
    place: usize,
    over: Screen,
) -> impl Fn(&mut World) + Send + Sync + use<> {
    let ids = task.puzzles.join(",");
    move |world| open_puzzle(world, ids.clone(), place, over)
}

fn open_puzzle(world: &mut World, ids: String, place: usize, over: Screen) {
    if let Some(variant) = lacking_puzzles_in(&ids) {
        let again = move |world: &mut World| open_puzzle(world, ids, place, over);
        return once_puzzles_are_here(variant, again)(world);
    }
    match ids.split(',').map(mangala_coach::puzzle).collect() {
        Some(set) => world.trigger(OpenPuzzles::over(over, set, place)),
        None => world.trigger(Toast::Important(say!(
            world.resource::<Words>(),
            "homework-newer"
        ))),
    }
}

fn record(
    tried: On<Tried>,
    solving: Single<&Solving>,
    If(mut doing): If<ResMut<Doing>>,
    saves: Res<Saves>,
    device: Res<Device>,
) {
    let Some(place) = solving.place_over(Screen::Homework) else {
        return;
    };
    saves.change(&mut doing.0, &device, |homework| {
        if let Some(outcome) = homework.outcomes.get_mut(place) {
            *outcome = match *tried {
                Tried::Wrong => outcome.failed(),
                Tried::Right => outcome.solved(),
                Tried::Hint => outcome.hinted(),
            };
        }
    });
}

/// An outcome in words, and the colours of its tile and of what is written on that.
pub fn outcome_look(words: &Words, outcome: Outcome) -> (String, Color, Color) {
    let (id, fill, ink) = match outcome.tries() {
        _ if outcome.is_solved() && outcome.is_hinted() => ("outcome-hinted", GOLD, INK),
        1 if outcome.is_solved() => ("outcome-solved", TURQUOISE, INK),
        _ if outcome.is_solved() => ("outcome-solved", GOLD, INK),
        _ if outcome.was_missed() => ("outcome-unsolved", CORAL, INK),
        _ => ("outcome-untried", PANEL, IVORY),
    };
    (say!(words, id, tries = outcome.tries()), fill, ink)
}

fn show(mut ui: Ui, If(doing): If<Res<Doing>>) {
    let ReceivedHomework { task, outcomes, .. } = &doing.0;
    let puzzles = outcomes
        .iter()
        .take(task.puzzles.len())
        .enumerate()
        .map(|(place, &outcome)| {
            let (said, fill, ink) = outcome_look(&ui.words, outcome);
            let number = place + 1;
            touchable(Widget::column().centred().fill(fill))
                .child(Widget::text(number.to_string(), TextStyle::Numeral(16.0)).ink(ink))
                .children(
                    outcome
                        .is_solved()
                        .then(|| Widget::icon(Icon::Check, 14.0, ink)),
                )
                .control(
                    Role::Button,
                    format!("homework-puzzle-{number}"),
                    format!("{number}. {said}"),
                )
                .does(opens_puzzle(task, place, Screen::Homework))
        });
    let mut body = vec![
        readout(
            "homework-summary",
            homework_summary(&ui.words, &doing.0),
            TextStyle::Strong,
        ),
        tiles(&ui, puzzles),
        caption(ui.say("homework-about")),
    ];
    let send = |tone| ui.button("homework-send", tone, Icon::Share).does(send);
    let is_begun = outcomes.iter().any(|&own| own != Outcome::default());
    let footer = match outcomes
        .iter()
        .take(task.puzzles.len())
        .position(|own| !own.is_solved())
    {
        Some(place) => {
            body.extend(is_begun.then(|| send(Tone::Plain)));
            let label = ui.say(if is_begun {
                "homework-go-on"
            } else {
                "homework-begin"
            });
            button("homework-go-on", Tone::Main, Icon::Play, label).does(opens_puzzle(
                task,
                place,
                Screen::Homework,
            ))
        }
        None => send(Tone::Main),
    };
    let delete = ui
        .icon("homework-forget", Icon::Bin)
        .opens(Confirm::new("homework-forget", delete));
    let top = PageTop {
        action: Some(delete),
        ..PageTop::new(names::title(&ui.words, &task.title, "homework"), ui.back())
    };
    ui.page_of_width(COLUMN, top, body, Some(footer));
}

fn delete(world: &mut World) {
    if let Some(Doing(homework)) = world.remove_resource() {
        let saves = world.resource::<Saves>();
        let latest = saves.latest(&homework);
        saves.write(move |library| library.delete_document(&latest));
    }
    world.trigger(Go(Screen::Puzzles));
}

fn send(world: &mut World) {
    match world
        .get_resource::<Doing>()
        .and_then(|doing| doing.0.number)
    {
        Some(_) => dialog::open(world, SendingDialog),
        None => number_field().open(world),
    }
}

fn number_field() -> Field {
    Field::line("homework-number", 20, |world, typed| {
        let Some(number @ 1..) = typed.trim_end_matches('.').parse::<u16>().ok() else {
            let refusal = say!(world.resource::<Words>(), "homework-bad-number");
            return world.trigger(Toast::Correction(refusal));
        };
        world.try_resource_scope(|world, mut doing: Mut<Doing>| {
            let saves = world.resource::<Saves>();
            saves.change(&mut doing.0, world.resource(), |homework| {
                homework.number = Some(number)
            });
        });
        dialog::open(world, SendingDialog);
    })
}

fn show_sending(
    mut ui: Ui,
    _: Single<&SendingDialog>,
    If(doing): If<Res<Doing>>,
    services: RoomServices,
    mut invitations: Invitations,
) {
    let Some(answer) = doing.0.answer() else {
        return;
    };
    let link = format!("{}{answer}", services.app_link());
    let number = answer.number.to_string();
    let label = say!(ui.words, "homework-as-number", number = number.as_str());
    let change = button("homework-number", Tone::Plain, Icon::Pencil, label);
    let qr = invitations.qr_picture(&ui, link.clone(), 200.0);
    let body = [
        dialog_title(ui.say("homework-send")),
        change.does(number_field().holding(&number).opens()),
    ];
    let body = body
        .into_iter()
        .chain(qr)
        .chain([caption(ui.say("homework-send-about"))]);
    let share = ui.button("homework-share", Tone::Main, Icon::Share);
    let share = share.does(move |world| world.resource::<Device>().share(&link));
    let actions = buttons([ui.closer("close", Tone::Plain, None), share]);
    ui.dialog("sending", Vec::from_iter(body), actions);
}
