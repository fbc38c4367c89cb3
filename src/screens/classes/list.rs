//! The classes on this device.

use bevy::prelude::*;
use mangala_class::Class;
use mangala_saves::{Library, SavedClass, Stamp};
use mangala_tournament::ClassId;

use super::teaching::Teaching;
use crate::{
    language::say,
    pace::Phase,
    platform::entropy,
    saving::Saves,
    theme::{Icon, Widget, palette::*, parts::*},
    ui::{Confirm, Go, Screen, Ui, deletable, labelled, names},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Listed>()
        .add_systems(OnEnter(Screen::Classes), load);
    Screen::Classes.runs(app, Phase::Draw, show);
}

#[derive(Resource, Default)]
struct Listed(Vec<SavedClass>);

fn load(saves: Res<Saves>, mut listed: ResMut<Listed>) {
    listed.0 = saves.read(Library::classes);
}

fn teach(world: &mut World, saved: SavedClass) {
    world.insert_resource(Teaching::open(world.resource(), saved));
    world.trigger(Go(Screen::Class));
}

/// It is saved once it has a title or a pupil.
fn begin(world: &mut World) {
    let stamp = Stamp::new(ClassId(entropy()));
    teach(
        world,
        SavedClass {
            stamp,
            class: Class::default(),
        },
    );
}

/// The class with this place in the list. Another tab may have changed it since it was listed.
fn latest(world: &World, index: usize) -> Option<SavedClass> {
    Some(
        world
            .resource::<Saves>()
            .latest(world.resource::<Listed>().0.get(index)?),
    )
}

fn delete(world: &mut World, index: usize) {
    if let Some(saved) = latest(world, index) {
        world
            .resource::<Saves>()
            .write(move |library| library.delete_class(&saved));
        let _ = world.run_system_cached(load);
    }
}

fn show(mut ui: Ui, listed: Res<Listed>) {
    let rows = ui.long_list("classes", listed.0.len(), 7.0, |index| {
        let SavedClass { stamp, class } = &listed.0[index];
        let title = names::title(&ui.words, &class.title, "class");
        let label = format!("{}: {title}", ui.say("class-delete"));
        let detail = say!(ui.words, "class-summary", count = class.pupils().len());
        let detail = labelled(&ui.words, stamp.copy, detail);
        let lead = Widget::icon(Icon::People, 24.0, GOLD);
        let row = entry(&format!("class-{index}"), lead, title, Some(detail)).breakable();
        let row = row.does(move |world| {
            if let Some(saved) = latest(world, index) {
                teach(world, saved);
            }
        });
        deletable(
            row,
            index,
            label,
            Confirm::new("class-delete", move |world| delete(world, index)),
        )
    });
    let new = ui.button("class-new", Tone::Main, Icon::Plus).does(begin);
    ui.page(
        ui.say("classes"),
        ui.back(),
        [caption(ui.say("classes-about")), rows],
        Some(new),
    );
}
