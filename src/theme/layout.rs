//! Gives each widget its size and place, and breaks each text into lines.
//!
//! These are the few of Bevy's systems that do so. Its plugins would bring cameras, an asset
//! server and editable text with them, and a megabyte of glyphs for each size of text.

use bevy::{
    prelude::*,
    reflect::structs::GetField,
    text::{
        ComputedTextBlock, FontCx, LayoutCx, RemSize, TextIterScratch, TextPipeline,
        detect_text_needs_rerender, load_font_assets_into_font_collection,
    },
    ui::{UiSystems, ui_layout_system, ui_surface::UiSurface, widget::measure_text_system},
    window::PrimaryWindow,
};
use parley::{AlignmentOptions, FontData, PositionedLayoutItem};

use crate::pace::Phase;

pub(super) fn plugin(app: &mut App) {
    let systems = (
        fit_to_window,
        load_font_assets_into_font_collection,
        detect_text_needs_rerender,
        measure_text_system,
        ui_layout_system,
        break_lines,
    );
    app.init_resource::<UiSurface>()
        .init_resource::<UiScale>()
        .init_resource::<RemSize>()
        .init_resource::<FontCx>()
        .init_resource::<LayoutCx>()
        .init_resource::<TextPipeline>()
        .init_resource::<TextIterScratch>()
        .add_systems(Phase::Layout, systems.chain().in_set(UiSystems::Layout));
}

/// A text as it is set, in the window's pixels from the corner of its content.
#[derive(Component, Default)]
pub struct Lines {
    /// The width of the longest, and the height of them all.
    pub size: Vec2,
    /// Their glyphs.
    pub runs: Vec<GlyphRun>,
}

/// Glyphs of one face and size, on one line.
pub struct GlyphRun {
    pub font: FontData,
    pub size: f32,
    /// Each one's number in the face, and its origin on the baseline.
    pub glyphs: Vec<(u16, Vec2)>,
}

fn fit_to_window(
    window: Single<&Window, With<PrimaryWindow>>,
    zoom: Res<UiScale>,
    mut nodes: Query<&mut ComputedUiRenderTargetInfo>,
) {
    // Bevy fills this in only from a camera, so its fields are reached by name.
    const FIELDS: &str = "Bevy's layout reads a scale and a size";
    let mut target = ComputedUiRenderTargetInfo::default();
    *target.get_field_mut("scale_factor").expect(FIELDS) = window.scale_factor() * zoom.0;
    *target.get_field_mut("physical_size").expect(FIELDS) = window.physical_size();
    for mut node in &mut nodes {
        node.set_if_neq(target);
    }
}

type Remeasured = Or<(Changed<ComputedNode>, Changed<ComputedTextBlock>)>;

fn break_lines(
    mut texts: Query<(&ComputedNode, &ComputedTextBlock, &TextLayout, &mut Lines), Remeasured>,
) {
    for (node, block, style, mut lines) in &mut texts {
        let mut text = block.buffer().clone();
        text.break_all_lines(Some(node.content_box().width()));
        text.align(style.justify.into(), AlignmentOptions::default());
        lines.size = Vec2::new(text.full_width(), text.height()).ceil();
        lines.runs.clear();
        for item in text.lines().flat_map(|line| line.items()) {
            if let PositionedLayoutItem::GlyphRun(run) = item {
                let glyphs = run.positioned_glyphs();
                let glyphs = glyphs.map(|glyph| (glyph.id as u16, Vec2::new(glyph.x, glyph.y)));
                lines.runs.push(GlyphRun {
                    font: run.run().font().clone(),
                    size: run.run().font_size(),
                    glyphs: glyphs.collect(),
                });
            }
        }
    }
}
