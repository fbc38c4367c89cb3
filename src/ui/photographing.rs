//! Shares a picture of something on the screen.

use bevy::{prelude::*, window::PrimaryWindow};

use crate::{
    controls::Controls,
    game::Busy,
    pace::{Pace, Phase},
    platform::{Device, Inbox, Signal},
    render::{Exposure, Graphics},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Phase::Think, share_when_ready);
}

const FILE_NAME: &str = "mangala.png";

#[derive(Component)]
#[require(Busy)]
struct Developing(Exposure);

/// Shares a picture of the control with this `id`, a few frames from now.
pub fn share_picture_of(world: &mut World, id: &str) {
    let mut windows = world.query_filtered::<&Window, With<PrimaryWindow>>();
    let is_developing = world.query::<&Developing>().single(world).is_ok();
    let (Ok(window), Some(graphics), Some(control), false) = (
        windows.single(world).cloned(),
        world.get_resource::<Graphics>(),
        world.resource::<Controls>().named(id),
        is_developing,
    ) else {
        return;
    };
    let [min, max] = [control.visible.min, control.visible.max].map(|corner| {
        let pixel = (corner * window.scale_factor()).round().as_uvec2();
        pixel.min(window.physical_size())
    });
    let part = URect { min, max };
    if !part.is_empty() {
        let exposure = Exposure::begin(&graphics.gpu.clone(), world, &window, part);
        world.spawn(Developing(exposure));
    }
}

fn share_when_ready(
    developing: Single<(Entity, &Developing)>,
    device: Res<Device>,
    inbox: Res<Inbox>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    let (entity, Developing(exposure)) = *developing;
    pace.settle();
    match exposure.develop() {
        None => return,
        Some(Ok(photograph)) => device.share_picture(FILE_NAME, photograph.to_png()),
        Some(Err(cause)) => inbox.post(Signal::Failed(cause)),
    }
    commands.entity(entity).despawn();
}
