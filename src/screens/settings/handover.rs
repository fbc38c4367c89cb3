//! From Safari to the game on an iPhone's Home Screen. The two have saves of their own, and links
//! open only in Safari, so whatever goes from one to the other is copied and pasted.

use bevy::prelude::*;
use mangala_launch::Launch;
use mangala_saves::Library;

use crate::{
    game::Played,
    language::{Words, say},
    pace::Phase,
    platform::{Device, Installation},
    saving::Saves,
    screens::links::OpenLink,
    theme::{Enter, Icon, Layer, TextStyle, Widget, palette::*, parts::*},
    ui::{Toast, Ui, readout},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(notice_link)
        .add_observer(|_: On<Played>, mut commands: Commands| commands.remove_resource::<Offered>())
        .add_systems(Phase::Draw, offer_link);
}

/// The link that has opened in Safari, until the player answers the offer to copy it, or moves.
#[derive(Resource)]
struct Offered {
    link: String,
    /// Whether it leads to a seat or a name, which Safari may have taken by then.
    takes_a_place: bool,
}

pub fn is_in_safari(device: &Device) -> bool {
    device
        .page()
        .is_some_and(|page| page.installation() == Installation::ByHand)
}

fn notice_link(link: On<OpenLink>, device: Res<Device>, mut commands: Commands) {
    let launch = Launch::from_link(&link.0).unwrap_or_default();
    let takes_a_place = launch.room.is_some() || launch.hall.is_some();
    let needs_saves = Launch::is_in_a_fragment(&link.0) || !launch.puzzles.is_empty();
    if is_in_safari(&device) && (takes_a_place || needs_saves) {
        let link = link.0.clone();
        commands.insert_resource(Offered {
            link,
            takes_a_place,
        });
    }
}

/// It lies below the top bar, as a notice does, and play goes on around it.
fn offer_link(mut ui: Ui, _: If<Res<Offered>>) {
    let question = ui.say("handover-question");
    let question = readout("handover-question", question, TextStyle::Small).grow();
    let copy = ui
        .icon("handover-link", Icon::Copy)
        .edge(1.0, GOLD)
        .does(copy_link);
    let decline = ui
        .icon("handover-decline", Icon::Close)
        .does(|world| drop(world.remove_resource::<Offered>()));
    let offer = Widget::row()
        .gap(6.0)
        .pad(10.0, 6.0)
        .round(12.0)
        .fill(PANEL)
        .edge(1.0, GOLD)
        .of_width(ui.column_width())
        .children([question, copy, decline]);
    let area = Widget::column().pad(0.0, TOUCH + 17.0).at(ui.viewport.safe);
    ui.stage
        .show(Layer::Toast, area.child(offer.key("handover").with(Enter)));
}

/// Once Safari holds a seat or a name, the link alone would find it taken, so that goes with it.
fn copy_link(world: &mut World) {
    let Some(Offered {
        mut link,
        takes_a_place,
    }) = world.remove_resource()
    else {
        return;
    };
    let place = world.resource::<Saves>().read(Library::open_place);
    if let Some(Ok(place)) = place.filter(|_| takes_a_place).map(|place| place.write()) {
        link = format!("{link}\n{place}");
        let warning = say!(world.resource::<Words>(), "handover-private");
        world.trigger(Toast::Important(warning));
    }
    world.resource::<Device>().copy(&link);
}
