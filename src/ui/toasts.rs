//! Short messages at the top of any screen. None stops play, or covers the buttons of the top bar.

use std::time::Duration;

use bevy::prelude::*;
use mangala_saves::StorageReport;

use super::{
    navigation::ScreenChanged,
    page::{MARGIN, Ui},
};
use crate::{
    controls::Speech,
    language::{Words, say},
    pace::{Pace, Phase},
    platform::Signal,
    saving::Reported,
    theme::{Enter, Icon, Layer, Role, TextStyle, Widget, palette::*, parts::*},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Toasts>()
        .add_observer(post)
        .add_observer(report)
        .add_observer(|_: On<ScreenChanged>, mut commands: Commands| commands.queue(corrected))
        .add_systems(Phase::Think, acknowledge)
        .add_systems(Phase::Draw, (show, warn_of_storage));
}

const BRIEF: Duration = Duration::from_secs(3);

/// Something to tell the player. It takes the place of an earlier one of its kind.
#[derive(Event, Clone, PartialEq)]
pub enum Toast {
    /// Goes away by itself.
    Passing(String),
    /// Stays until it is tapped.
    Important(String),
    /// Says what is in the way, such as a slip in typing. It stays until that is put right or left.
    Correction(String),
}

#[derive(Resource, Default)]
struct Toasts {
    passing: Option<Posted>,
    important: Option<Posted>,
    /// Whether the important one is a [`Toast::Correction`].
    is_correction: bool,
    told_of_storage: bool,
}

struct Posted {
    text: String,
    /// The real time of its frame.
    at: Duration,
}

fn post(
    toast: On<Toast>,
    time: Res<Time<Real>>,
    mut toasts: ResMut<Toasts>,
    mut speech: ResMut<Speech>,
) {
    let (Toast::Passing(text) | Toast::Important(text) | Toast::Correction(text)) = &*toast;
    speech.say(text.clone());
    let posted = Posted {
        text: text.clone(),
        at: time.elapsed(),
    };
    if matches!(*toast, Toast::Passing(_)) {
        toasts.passing = Some(posted);
        return;
    }
    toasts.is_correction = matches!(*toast, Toast::Correction(_));
    match &mut toasts.important {
        // The one before it has not been on screen yet.
        Some(unseen) if unseen.at == posted.at => {
            if !unseen.text.contains(text) {
                unseen.text = format!("{} {text}", unseen.text);
            }
        }
        slot => *slot = Some(posted),
    }
}

/// Takes away a [`Toast::Correction`].
pub fn corrected(world: &mut World) {
    let mut toasts = world.resource_mut::<Toasts>();
    if std::mem::take(&mut toasts.is_correction) {
        toasts.important = None;
    }
}

fn report(
    report: On<Reported>,
    words: Res<Words>,
    mut toasts: ResMut<Toasts>,
    mut commands: Commands,
) {
    let text = match &report.0 {
        StorageReport::Damaged(_) => say!(words, "save-damaged"),
        StorageReport::Newer(_) => say!(words, "save-newer"),
        StorageReport::Skipped => say!(words, "save-skipped"),
        StorageReport::Clashed => say!(words, "save-clashed"),
        // Once is enough, as a line stays on screen for as long as saves fail.
        StorageReport::Unavailable(cause) if !toasts.told_of_storage => {
            warn!("cannot save: {cause}");
            toasts.told_of_storage = true;
            say!(words, "save-unavailable")
        }
        _ => return,
    };
    commands.trigger(Toast::Important(text));
}

fn acknowledge(mut signals: MessageReader<Signal>, words: Res<Words>, mut commands: Commands) {
    for signal in signals.read() {
        match signal {
            Signal::Copied => commands.trigger(Toast::Passing(say!(words, "copied"))),
            Signal::BadFile(error) => {
                let text = say!(words, format!("file-{}", error.name()));
                commands.trigger(Toast::Important(text));
            }
            Signal::Failed(cause) => {
                let text = say!(words, "device-refused", cause = cause.as_str());
                commands.trigger(Toast::Important(text));
            }
            _ => {}
        }
    }
}

fn show(mut ui: Ui, time: Res<Time<Real>>, mut toasts: ResMut<Toasts>, mut pace: ResMut<Pace>) {
    toasts
        .passing
        .take_if(|posted| time.elapsed() >= posted.at + BRIEF);
    let banner = |text: &str, id| {
        touchable(Widget::row().gap(10.0).pad(12.0, 4.0).fill(IVORY))
            .child(Widget::text(text, TextStyle::Small).ink(INK).grow())
            .control(Role::Button, id, text)
            .key(text)
            .with(Enter)
    };
    let id = if toasts.important.is_some() {
        "notice-passing"
    } else {
        "notice"
    };
    // A passing one lies between the top bar's buttons, and one that stays lies below them.
    let passing = toasts.passing.as_ref().map(|Posted { text, .. }| {
        pace.tick();
        let between = ui.column_width() - 2.0 * (TOUCH + 6.0);
        banner(text, id)
            .of_width(between)
            .changes(|toasts: &mut Toasts| toasts.passing = None)
    });
    let important = toasts.important.as_ref().map(|Posted { text, .. }| {
        banner(text, "notice")
            .child(Widget::icon(Icon::Close, 18.0, INK))
            .of_width(ui.column_width())
            .changes(|toasts: &mut Toasts| toasts.important = None)
    });
    if passing.is_some() || important.is_some() {
        let bar = Widget::column().rigid().children(passing);
        let bar = bar.style(|node| node.min_height = px(TOUCH + 8.0));
        let area = Widget::column().gap(4.0).pad(MARGIN, 5.0).child(bar);
        let area = area.children(important).at(ui.viewport.safe).key("notices");
        ui.stage.show(Layer::Toast, area);
    }
}

/// Fills the strip that the viewport keeps free while saves fail.
fn warn_of_storage(mut ui: Ui) {
    if let Some(strip) = ui.viewport.strip {
        let text = ui.say("save-failing");
        let words = Widget::text(&text, TextStyle::Numeral(13.0)).ink(INK);
        let line = Widget::row().centred().fill(CORAL).child(words).at(strip);
        let line = line.control(Role::Text, "save-failing", text);
        ui.stage.show(Layer::Toast, line);
    }
}
