//! From Safari to the game on an iPhone's Home Screen. The two have saves of their own, and links
//! open only in Safari, so whatever goes from one to the other is copied and pasted.

use bevy::prelude::*;
use mangala_launch::Launch;
use mangala_saves::Backup;

use super::{OpenLink, backup, ui::Ui};
use crate::{
    pace::Phase,
    platform::{Device, Inbox, Installation, Signal},
    saving::Settings,
    theme::{Enter, Glyph, Layer, Role, Type, Widget, palette::*, parts::*},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(notice_link)
        .add_systems(PreUpdate, take_pasted)
        .add_systems(Update, offer_link.in_set(Phase::Draw));
}

/// The link that has opened in Safari, until the player answers the offer to copy it.
#[derive(Resource)]
struct Offered(String);

fn is_in_safari(device: &Device) -> bool {
    device
        .page()
        .is_some_and(|page| page.installation() == Installation::ByHand)
}

/// The button that copies all the saves, in Safari.
pub fn copy_button(ui: &Ui, device: &Device) -> Option<Widget> {
    is_in_safari(device).then(|| {
        ui.button("handover-copy", Tone::Plain, Glyph::Copy)
            .does(|world| {
                if let Some(saves) = backup::written(world) {
                    world.resource::<Device>().copy(&saves);
                }
            })
    })
}

fn notice_link(link: On<OpenLink>, device: Res<Device>, mut commands: Commands) {
    let is_an_invitation = |launch: Launch| {
        launch.room.is_some() || launch.hall.is_some() || !launch.puzzles.is_empty()
    };
    if is_in_safari(&device) && Launch::from_link(&link.0).is_ok_and(is_an_invitation) {
        commands.insert_resource(Offered(link.0.clone()));
    }
}

/// Play goes on behind it.
fn offer_link(mut ui: Ui, _: If<Res<Offered>>) {
    let question = ui.say("handover-question");
    let question = (Widget::text(&question, Type::Small).grow()).control(
        Role::Text,
        "handover-question",
        question,
    );
    let decline = (ui.icon("handover-decline", Glyph::Close))
        .does(|world| drop(world.remove_resource::<Offered>()));
    let copy = ui
        .button("handover-link", Tone::Main, Glyph::Copy)
        .does(copy_link);
    let offer = (card().edge(1.0, GOLD).of_width(ui.column_width()))
        .children([Widget::row().gap(8.0).children([question, decline]), copy]);
    let area = (Widget::column().pad(0.0, 8.0).at(ui.viewport.safe))
        .style(|node| node.justify_content = JustifyContent::End);
    ui.stage
        .show(Layer::Toast, area.child(offer.key("handover").with(Enter)));
}

/// Once Safari holds a seat or a name, the link alone would find it taken: the saves go with it.
fn copy_link(world: &mut World) {
    let Some(Offered(mut text)) = world.remove_resource() else {
        return;
    };
    let settings = world.resource::<Settings>();
    if (settings.open_room.is_some() || settings.open_tournament.is_some())
        && let Some(saves) = backup::written(world)
    {
        text = format!("{text}\n{saves}");
    }
    world.resource::<Device>().copy(&text);
}

/// Makes pasted saves a backup's file, on any screen. A link above them opens once that is restored.
fn take_pasted(mut signals: MessageMutator<Signal>, inbox: Res<Inbox>) {
    for signal in signals.read() {
        if let Some(text) = signal.pasted()
            && let Some((link, saves)) = text.find('{').map(|start| text.split_at(start))
            && Backup::is_one(saves.as_bytes())
        {
            if Launch::from_link(link).is_ok() {
                inbox.post(Signal::Link(link.trim().into()));
            }
            *signal = Signal::File(saves.into());
        }
    }
}
