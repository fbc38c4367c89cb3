//! Short messages at the top of any screen. A tap dismisses one, and none stops play.

use std::time::Duration;

use bevy::prelude::*;
use mangala_saves::Report;

use super::ui::{COLUMN, Ui};
use crate::{
    controls::Speech,
    language::{Words, say},
    pace::{Pace, Phase},
    platform::Signal,
    saving::Reported,
    theme::{Enter, Glyph, Layer, Role, Type, Widget, palette::*, parts::touchable},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .add_observer(post)
        .add_observer(report)
        .add_systems(Update, acknowledge.in_set(Phase::Think))
        .add_systems(Update, show.in_set(Phase::Draw));
}

const BRIEF: Duration = Duration::from_secs(3);
const MOST: usize = 4;

/// Something to tell the player.
#[derive(Event, Clone, PartialEq)]
pub enum Notice {
    /// Goes away by itself.
    Passing(String),
    /// Stays until it is tapped.
    Important(String),
}

impl Notice {
    fn text(&self) -> &str {
        let (Self::Passing(text) | Self::Important(text)) = self;
        text
    }
}

#[derive(Resource, Default)]
struct Notices {
    /// The last is the one on show, each with the real time at which it was posted.
    stack: Vec<(Notice, Duration)>,
    told_of_storage: bool,
}

fn post(
    notice: On<Notice>,
    time: Res<Time<Real>>,
    mut notices: ResMut<Notices>,
    mut speech: ResMut<Speech>,
) {
    speech.say(notice.text().into());
    notices
        .stack
        .retain(|(old, _)| matches!(old, Notice::Important(_)) && *old != *notice);
    notices.stack.truncate(MOST);
    notices.stack.push((notice.clone(), time.elapsed()));
}

fn report(
    report: On<Reported>,
    words: Res<Words>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let text = match &report.0 {
        Report::Damaged(_) => say!(words, "save-damaged"),
        Report::Newer(_) => say!(words, "save-newer"),
        Report::Forked { .. } => say!(words, "save-forked"),
        // Once is enough: every later move would fail in the same way.
        Report::Unavailable(cause) if !notices.told_of_storage => {
            warn!("cannot save: {cause}");
            notices.told_of_storage = true;
            say!(words, "save-unavailable")
        }
        _ => return,
    };
    commands.trigger(Notice::Important(text));
}

fn acknowledge(mut signals: MessageReader<Signal>, words: Res<Words>, mut commands: Commands) {
    for signal in signals.read() {
        match signal {
            Signal::Copied => commands.trigger(Notice::Passing(say!(words, "copied"))),
            Signal::Failed(cause) => {
                let text = say!(words, "device-refused", cause = cause.as_str());
                commands.trigger(Notice::Important(text));
            }
            _ => {}
        }
    }
}

fn show(mut ui: Ui, time: Res<Time<Real>>, mut notices: ResMut<Notices>, mut pace: ResMut<Pace>) {
    let stays = |(notice, since): &(Notice, Duration)| {
        matches!(notice, Notice::Important(_)) || time.elapsed() < *since + BRIEF
    };
    notices.stack.retain(stays);
    let Some((notice, _)) = notices.stack.last() else {
        return;
    };
    if matches!(notice, Notice::Passing(_)) {
        pace.tick();
    }
    let text = notice.text();
    let banner = touchable(Widget::row().gap(10.0).pad(14.0, 6.0).fill(IVORY))
        .children([
            Widget::text(text, Type::Small).ink(INK).grow(),
            Widget::glyph(Glyph::Close, 18.0, INK),
        ])
        .control(Role::Button, "notice", text)
        .changes(|notices: &mut Notices| drop(notices.stack.pop()));
    let area = Widget::column().pad(8.0, 4.0).at(ui.viewport.safe);
    ui.stage.show(
        Layer::Notice,
        area.child(banner.at_most(COLUMN).key(text).with(Enter)),
    );
}
