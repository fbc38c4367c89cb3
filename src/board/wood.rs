//! Each game's wood, carved by a shader to fit a [`Geometry`]. So it is sharp at any density, and
//! costs no download.

use bevy::{
    asset::{load_internal_asset, uuid_handle},
    prelude::*,
    render::render_resource::{AsBindGroup, ShaderType},
    shader::{Shader, ShaderRef},
};

use super::geometry::{Geometry, Positioned};
use crate::{
    theme::{Art, Decorative, Widget},
    variants::presentation,
};

const SHADER: Handle<Shader> = uuid_handle!("5b7c0a52-6d0e-4f0b-9c55-3f1d8e2a7b41");

pub(super) fn plugin(app: &mut App) {
    load_internal_asset!(
        app,
        SHADER,
        "../../assets/shaders/wood.wgsl",
        Shader::from_wgsl
    );
    app.add_plugins(UiMaterialPlugin::<Wood>::default());
}

#[derive(Asset, TypePath, AsBindGroup, Clone, PartialEq)]
pub struct Wood {
    #[uniform(0)]
    carving: Carving,
    #[texture(1)]
    #[sampler(2)]
    tiles: Handle<Image>,
}

/// The shader says what each field holds.
#[derive(ShaderType, Clone, PartialEq)]
struct Carving {
    quad: Vec4,
    slab: Vec4,
    pit: Vec4,
    store: Vec4,
    dark: Vec4,
    light: Vec4,
}

impl UiMaterial for Wood {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }
}

/// 1.0 on a phone.
fn detail_scale(geometry: &Geometry) -> f32 {
    geometry.pitch / 72.0
}

/// The board and its shadow, about the board's centre.
fn quad(geometry: &Geometry) -> Rect {
    Rect::from_center_size(Vec2::ZERO, geometry.size()).inflate(14.0 * detail_scale(geometry))
}

impl Wood {
    pub fn new(geometry: &Geometry, art: &Art) -> Self {
        let half_size = geometry.half_size;
        let border = geometry.border;
        let pitch = geometry.pitch;
        let pit = geometry.pit_half_size;
        let store = geometry.store_half_size;
        let look = presentation(geometry.variant);
        let linear = |[r, g, b]: [u8; 3]| Color::srgb_u8(r, g, b).to_linear().to_vec3();
        let (half_length, bowl_wall) = match look.has_bowls {
            true => (3.0 * pitch + border * 0.62, border * 0.34),
            false => (half_size.x, 0.0),
        };
        let size = quad(geometry).size();
        let upright = f32::from(geometry.is_upright);
        Self {
            carving: Carving {
                quad: Vec4::new(size.x, size.y, upright, detail_scale(geometry)),
                slab: Vec4::new(
                    half_length,
                    half_size.y,
                    border * look.corner_radius,
                    border,
                ),
                pit: Vec4::new(pit.x, pit.y, pitch, geometry.row_offset),
                store: Vec4::new(store.x, store.y, geometry.store_offset, bowl_wall),
                dark: linear(look.darkest_wood).extend(look.has_tiles.into()),
                light: linear(look.lightest_wood).extend(look.gloss),
            },
            tiles: art.iznik.clone(),
        }
    }

    /// The widget that this wood fills.
    pub fn slab(wood: &Handle<Self>, geometry: &Geometry) -> Positioned {
        Positioned {
            rect: quad(geometry),
            widget: Widget::default()
                .key(wood.id().to_string())
                .with((MaterialNode(wood.clone()), Decorative)),
        }
    }
}
