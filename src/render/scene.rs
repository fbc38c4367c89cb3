//! Lists the quads of everything on screen, from the back.

use bevy::{ecs::query::QueryData, math::Affine2, prelude::*};

use super::{
    glyphs::{Glyph, GlyphSheet},
    quad::{Ink, Quad},
    sheets::{COLUMNS, Sheet},
    textures::Source,
};
use crate::theme::{FreePicture, GlyphRun, Layer, Lines, Picture, Swelling};

/// What one frame draws.
#[derive(Default)]
pub struct Scene {
    pub quads: Vec<Quad>,
    /// Each change of picture, and the first quad that it holds for.
    pub sources: Vec<(Source, u32)>,
}

#[derive(QueryData)]
struct Looks {
    style: &'static Node,
    node: &'static ComputedNode,
    transform: &'static UiGlobalTransform,
    visibility: &'static Visibility,
    fill: &'static BackgroundColor,
    edge: &'static BorderColor,
    outline: Option<&'static Outline>,
    picture: Option<&'static Picture>,
    text: Option<(&'static Lines, &'static TextColor)>,
    swelling: Option<&'static Swelling>,
    depth: Option<&'static GlobalZIndex>,
    children: Option<&'static Children>,
}

type Roots = QueryState<(Entity, &'static GlobalZIndex), Without<ChildOf>>;

/// Finds what there is to draw in a world.
pub struct Composer {
    roots: Roots,
    widgets: QueryState<Looks>,
    free_pictures: QueryState<&'static FreePicture>,
}

impl Composer {
    pub fn new(world: &mut World) -> Self {
        Self {
            roots: world.query_filtered(),
            widgets: world.query(),
            free_pictures: world.query(),
        }
    }

    /// The scene in `window`. The glyphs that it needs are added to `glyphs`.
    pub fn compose(&mut self, world: &World, window: &Window, glyphs: &mut GlyphSheet) -> Scene {
        let scale = window.scale_factor() * world.resource::<UiScale>().0;
        let window = window.physical_size().as_vec2();
        let whole = Inherited {
            clip: Rect::from_corners(Vec2::ZERO, window),
            swelling: Affine2::IDENTITY,
        };
        let roots = self.roots.iter(world);
        let mut pass = Pass {
            widgets: &self.widgets.query(world),
            waiting: Vec::from_iter(roots.map(|(root, &depth)| (depth, root, whole))),
            scene: Scene::default(),
            glyphs,
            window,
        };
        let mut free = Vec::from_iter(self.free_pictures.iter(world));
        free.sort_by_key(|free| free.height);
        for layer in Layer::ALL {
            let depth = layer.depth();
            while let Some(index) = pass.waiting.iter().position(|&(own, ..)| own.0 <= depth.0) {
                let (_, entity, inherited) = pass.waiting.remove(index);
                pass.add_tree(entity, inherited, depth);
            }
            for free in free.iter().filter(|free| free.layer == layer) {
                pass.add_free_picture(free, scale, whole.clip);
            }
        }
        pass.scene
    }
}

/// What a widget passes on to all that is in it.
#[derive(Clone, Copy)]
struct Inherited {
    clip: Rect,
    swelling: Affine2,
}

struct Pass<'a, 'w, 's> {
    widgets: &'a Query<'w, 's, Looks>,
    /// The widgets that are drawn when their layer's turn comes.
    waiting: Vec<(GlobalZIndex, Entity, Inherited)>,
    scene: Scene,
    glyphs: &'a mut GlyphSheet,
    window: Vec2,
}

impl Pass<'_, '_, '_> {
    fn add_tree(&mut self, entity: Entity, mut inherited: Inherited, depth: GlobalZIndex) {
        let widgets = self.widgets;
        let Ok(widget) = widgets.get(entity) else {
            return;
        };
        if widget.visibility == Visibility::Hidden {
            return;
        }
        if let Some(&own) = widget.depth.filter(|&&own| own.0 > depth.0) {
            return self.waiting.push((own, entity, inherited));
        }
        if let Some(&Swelling(scale)) = widget.swelling {
            let shift = widget.transform.translation * (1.0 - scale);
            inherited.swelling *=
                Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, shift);
        }
        let transform = inherited.swelling * widget.transform.affine();
        // Far enough from its centre for any turn of it, and for its outline.
        let reach = Vec2::splat(widget.node.outlined_node_size().length());
        let is_in_view = !Rect::from_center_size(transform.translation, reach)
            .intersect(inherited.clip)
            .is_empty();
        if is_in_view && !widget.node.is_empty() {
            self.add_widget(&widget, transform, inherited.clip);
        }

        let Some(children) = widget.children else {
            return;
        };
        let style = widget.style;
        let own = widget
            .node
            .resolve_clip_rect(style.overflow, style.overflow_clip_margin);
        let scale = inherited.swelling.matrix2.x_axis.x;
        let [min, max] = [own.min, own.max].map(|corner| transform.translation + corner * scale);
        inherited.clip = inherited.clip.intersect(Rect { min, max });
        for &child in children {
            self.add_tree(child, inherited, depth);
        }
    }

    fn add_widget(&mut self, widget: &LooksItem, transform: Affine2, clip: Rect) {
        let node = widget.node;
        let window = self.window;
        let quad = |colour| Quad::new(transform, colour, clip, window);
        let whole = node.border_box();
        // A widget's corners are all alike, and so are its edges.
        let radius = node.border_radius.top_left;
        let edge = node.border.min_inset.x;

        if !widget.fill.is_fully_transparent() {
            let inside = quad(widget.fill.0).over(whole.inflate(-edge));
            self.scene
                .quads
                .push(inside.rounded((radius - edge).max(0.0)));
        }
        if edge > 0.0 {
            self.scene
                .quads
                .push(quad(widget.edge.top).over(whole).rounded(radius).ring(edge));
        }
        if let Some(outline) = widget.outline.filter(|it| !it.color.is_fully_transparent()) {
            let around = Rect::from_center_size(Vec2::ZERO, node.outlined_node_size());
            let ring = quad(outline.color).over(around).ring(node.outline_width());
            self.scene
                .quads
                .push(ring.rounded(node.outline_radius().top_left));
        }
        if let Some(picture) = widget.picture {
            let tinted = quad(tint(picture)).over(whole).rounded(radius);
            self.add_picture(picture, whole.size(), tinted);
        }
        if let Some((lines, colour)) = widget.text {
            let corner = node.content_box().min;
            for run in &lines.runs {
                // A long text has most of its lines out of view.
                let Some(&(_, start)) = run.glyphs.first() else {
                    continue;
                };
                let baseline = transform.transform_point2(corner + start).y;
                let height = 2.0 * run.size;
                if (clip.min.y - height..clip.max.y + height).contains(&baseline) {
                    self.add_run(run, corner, quad(colour.0));
                }
            }
        }
    }

    fn add_run(&mut self, run: &GlyphRun, corner: Vec2, quad: Quad) {
        for &(number, origin) in &run.glyphs {
            if let Some(Glyph { texels, offset }) = self.glyphs.glyph(run, number) {
                let min = corner + origin + offset;
                let max = min + texels.size();
                self.scene
                    .quads
                    .push(quad.over(Rect { min, max }).showing(Ink::Glyph, texels));
            }
        }
    }

    fn add_free_picture(&mut self, free: &FreePicture, scale: f32, clip: Rect) {
        if free.side > 0.0 {
            let transform = Affine2::from_translation(free.centre * scale);
            let size = Vec2::splat(free.side * scale);
            let quad = Quad::new(transform, tint(&free.picture), clip, self.window);
            self.add_picture(
                &free.picture,
                size,
                quad.over(Rect::from_center_size(Vec2::ZERO, size)),
            );
        }
    }

    fn add_picture(&mut self, picture: &Picture, size: Vec2, quad: Quad) {
        let cell = |sheet: Sheet, number| (Source::Sheet(sheet), sheet.cell(number));
        let all = |size| Rect::from_corners(Vec2::ZERO, size);
        let (source, texels) = match *picture {
            Picture::Icon(icon, _) => cell(Sheet::Icons, icon as u8),
            Picture::Seed(material, look) => {
                cell(Sheet::Seeds, material as u8 * COLUMNS + look % COLUMNS)
            }
            Picture::Face(level) => cell(Sheet::Faces, level.number() - 1),
            Picture::Persona(face) => cell(Sheet::Personas, face % COLUMNS),
            Picture::Tile => cell(Sheet::Tile, 0),
            Picture::Wood(carving) => {
                // Its shadow may reach past a window that is as large as a texture can be.
                let size = size.min(Vec2::splat(self.window.max_element())).as_uvec2();
                (Source::Wood(carving, size), all(size.as_vec2()))
            }
            Picture::Bitmap(ref bitmap) => (
                Source::Bitmap(bitmap.clone()),
                all(Vec2::splat(bitmap.side as f32)),
            ),
        };
        let Scene { quads, sources } = &mut self.scene;
        if sources.last().is_none_or(|(last, _)| *last != source) {
            sources.push((source, quads.len() as u32));
        }
        quads.push(quad.showing(Ink::Picture, texels));
    }
}

const fn tint(picture: &Picture) -> Color {
    match *picture {
        Picture::Icon(_, colour) => colour,
        _ => Color::WHITE,
    }
}
