//! Each game's wood, carved by a shader to fit a [`Geometry`].

use bevy::{
    asset::{load_internal_asset, uuid_handle},
    prelude::*,
    render::render_resource::{AsBindGroup, ShaderType},
    shader::{Shader, ShaderRef},
};

use super::geometry::Geometry;
use crate::{
    theme::{Art, Backdrop, Widget},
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

/// The size of the wood's details, 1.0 on a phone.
fn unit(geometry: &Geometry) -> f32 {
    geometry.pitch / 72.0
}

/// The board and its shadow, about the board's centre.
pub fn quad(geometry: &Geometry) -> Rect {
    Rect::from_center_size(Vec2::ZERO, geometry.size()).inflate(14.0 * unit(geometry))
}

impl Wood {
    pub fn new(geometry: &Geometry, art: &Art) -> Self {
        let (half, rim, pitch) = (geometry.half, geometry.rim, geometry.pitch);
        let look = presentation(geometry.variant);
        let linear = |[r, g, b]: [u8; 3]| Color::srgb_u8(r, g, b).to_linear().to_vec3();
        let (length, bowl_wall) = match look.has_bowls {
            true => (3.0 * pitch + rim * 0.62, rim * 0.34),
            false => (half.x, 0.0),
        };
        let size = quad(geometry).size();
        Self {
            carving: Carving {
                quad: size
                    .extend(f32::from(geometry.upright))
                    .extend(unit(geometry)),
                slab: Vec4::new(length, half.y, rim * look.corner, rim),
                pit: geometry.pit.extend(pitch).extend(geometry.row),
                store: geometry.store.extend(geometry.store_at).extend(bowl_wall),
                dark: linear(look.wood[0]).extend(look.has_tiles.into()),
                light: linear(look.wood[1]).extend(look.gloss),
            },
            tiles: art.iznik.clone(),
        }
    }

    /// A widget that this wood fills. It should lie at the [`quad`].
    pub fn widget(wood: &Handle<Self>) -> Widget {
        let key = wood.id().to_string();
        Widget::default()
            .key(key)
            .with((MaterialNode(wood.clone()), Backdrop))
    }
}
