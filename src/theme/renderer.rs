//! Draws the interface straight into the window, in one pass.
//!
//! This stands in for Bevy's core pipeline and its sprite renderer. They would add a depth buffer,
//! a clearing pass and a copy of the whole screen to every frame, and to the download and the
//! start a 3D pipeline whose shaders are read whether or not they are used.

use bevy::{
    image::TextureAtlasPlugin,
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        camera::CameraRenderGraph,
        render_phase::ViewSortedRenderPhases,
        render_resource::RenderPassDescriptor,
        renderer::{FlushCommands, RenderContext, RenderGraph, RenderGraphSystems},
        view::{ExtractedView, ViewTarget},
    },
    sprite_render::{SpriteAssetEvents, extract_sprite_events},
    ui_render::{TransparentUi, UiViewTarget},
};

use super::palette::NIGHT;

/// All that Bevy's interface renderer needs beneath it, and the game's one camera.
pub struct Renderer;

impl Plugin for Renderer {
    fn build(&self, app: &mut App) {
        app.add_plugins(TextureAtlasPlugin)
            .add_systems(Startup, spawn_camera);
        let Some(renderer) = app.get_sub_app_mut(RenderApp) else {
            return;
        };
        let match_format = match_format
            .after(RenderSystems::PrepareViews)
            .before(RenderSystems::Queue);
        renderer
            .init_resource::<SpriteAssetEvents>()
            .add_systems(ExtractSchedule, extract_sprite_events)
            .add_systems(Render, match_format)
            .add_systems(RenderGraph, draw.in_set(RenderGraphSystems::Render))
            .add_systems(RenderGraph, submit.in_set(RenderGraphSystems::Submit));
    }
}

fn spawn_camera(mut commands: Commands) {
    // Bevy passes over a camera that names no schedule, though only the core pipeline runs it.
    let graph = CameraRenderGraph::new(RenderGraph);
    // Every edge is smoothed in its own shader, so multisampling would only cost battery.
    commands.spawn((Camera2d, IsDefaultUiCamera, Msaa::Off, graph));
}

/// Bevy makes its pipelines for a texture of its own, whose channels may be in another order.
fn match_format(view: Single<(&mut ExtractedView, &UiViewTarget)>, targets: Query<&ViewTarget>) {
    let (mut view, camera) = view.into_inner();
    let target = targets.get(camera.0).ok();
    if let Some(format) = target.and_then(ViewTarget::out_texture_view_format) {
        view.target_format = format;
    }
}

/// A window that is minimised or suspended has no target, and then this does not run.
fn draw(
    world: &World,
    target: Single<&ViewTarget>,
    view: Single<(Entity, &ExtractedView), With<UiViewTarget>>,
    phases: Res<ViewSortedRenderPhases<TransparentUi>>,
    mut context: RenderContext,
) {
    let (entity, view) = *view;
    let Some(window) = target.out_texture_color_attachment(Some(NIGHT.into())) else {
        return;
    };
    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        label: Some("interface"),
        color_attachments: &[Some(window)],
        ..default()
    });
    if let Some(phase) = phases.get(&view.retained_view_entity)
        && let Err(cause) = phase.render(&mut pass, world, entity)
    {
        error!("could not draw the interface: {cause}");
    }
}

fn submit(mut commands: FlushCommands) {
    commands.flush();
}
