//! `cargo xtask sheet`: pictures of every screen, for looking at. It needs a Vulkan driver.
//! `MANGALA_SCENES=home,review` draws only those.

#[allow(dead_code, unused_imports, reason = "it serves the tests too")]
#[path = "../tests/app/support/mod.rs"]
mod support;

use std::{
    collections::BTreeMap,
    fs,
    path::PathBuf,
    sync::{Arc, Mutex},
    time::Duration,
};

use bevy::{
    asset::RenderAssetUsages,
    camera::{ImageRenderTarget, RenderTarget},
    prelude::*,
    render::{
        render_resource::{Extent3d, TextureDimension, TextureFormat},
        view::screenshot::{Screenshot, ScreenshotCaptured},
    },
};

use mangala_saves::TextSize;

use crate::support::{
    Device, Phone, network,
    scenes::{self, SIZES, SMALLEST_ACROSS, SMART_BOARD},
};

const FORMAT: TextureFormat = TextureFormat::Rgba8UnormSrgb;
const SHEET_WIDTH: u32 = 3400;
const GAP: u32 = 12;

fn main() {
    network::enter();
    let sizes = [vec2(360.0, 740.0), SIZES[2], SIZES[3], SMART_BOARD];
    draw_sheets(TextSize::Normal, &sizes, &["en", "tr"]);
    draw_sheets(TextSize::Largest, &[SIZES[0], SMALLEST_ACROSS], &["tr"]);
    close_ups_and_a_film();
}

fn device() -> Device {
    Device {
        draws: true,
        ..default()
    }
}

/// Points the camera at an image the size of the window, with `density` pixels to a point.
fn draw_into_image(phone: &mut Phone, density: f32) -> RenderTarget {
    let size = (phone.size() * density).as_uvec2();
    let world = phone.app.world_mut();
    let handle = world.add_asset(Image::new_target_texture(size.x, size.y, FORMAT, None));
    let target = RenderTarget::Image(ImageRenderTarget {
        handle,
        scale_factor: density,
    });
    let mut cameras = world.query_filtered::<Entity, With<Camera>>();
    let camera = cameras.single(world).unwrap();
    world.entity_mut(camera).insert(target.clone());
    phone.frames(3);
    target
}

/// Gives the camera back to the window, which has no surface, so that nothing is drawn.
fn stop_drawing(phone: &mut Phone) {
    let world = phone.app.world_mut();
    let mut targets = world.query::<&mut RenderTarget>();
    *targets.single_mut(world).unwrap() = default();
}

/// Photographs each of the next frames.
fn film(
    phone: &mut Phone,
    density: f32,
    frames: usize,
    mut before_frame: impl FnMut(&mut Phone, usize),
) -> Vec<Image> {
    let target = draw_into_image(phone, density);
    let taken = Arc::new(Mutex::new(BTreeMap::new()));
    for frame in 0..frames {
        before_frame(phone, frame);
        let taken = taken.clone();
        let keep = move |shot: On<ScreenshotCaptured>| {
            taken.lock().unwrap().insert(frame, shot.image.clone());
        };
        let world = phone.app.world_mut();
        world.spawn(Screenshot(target.clone())).observe(keep);
        phone.frames(1);
    }
    stop_drawing(phone);
    phone.until("the photographs", |_| taken.lock().unwrap().len() == frames);
    std::mem::take(&mut *taken.lock().unwrap())
        .into_values()
        .collect()
}

fn photograph(phone: &mut Phone, density: f32) -> Image {
    film(phone, density, 1, |_, _| ()).remove(0)
}

/// Pictures of one size, in rows.
fn tile(pictures: &[Image]) -> Image {
    let cell = pictures[0].size() + GAP;
    let columns = (SHEET_WIDTH / cell.x).min(pictures.len() as u32);
    let rows = (pictures.len() as u32).div_ceil(columns);
    let width = columns * cell.x - GAP;
    let height = rows * cell.y - GAP;
    let size = Extent3d {
        width,
        height,
        depth_or_array_layers: 1,
    };
    let mut sheet = Image::new_fill(
        size,
        TextureDimension::D2,
        &[255; 4],
        FORMAT,
        RenderAssetUsages::all(),
    );
    for (index, picture) in (0..).zip(pictures) {
        let corner = uvec2(index % columns, index / columns) * cell;
        let bytes = picture.data.as_ref().unwrap();
        for (y, row) in (corner.y..).zip(bytes.chunks(picture.width() as usize * 4)) {
            let start = (y * width + corner.x) as usize * 4;
            sheet.data.as_mut().unwrap()[start..][..row.len()].copy_from_slice(row);
        }
    }
    sheet
}

fn write(name: &str, picture: Image) {
    let path = PathBuf::from(format!("dist/sheet/{name}.png"));
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    let picture = picture.try_into_dynamic().unwrap().to_rgb8();
    picture.save(path).unwrap();
}

fn draw_sheets(text_size: TextSize, sizes: &[Vec2], languages: &[&str]) {
    let mut sheets = BTreeMap::<_, Vec<_>>::new();
    let device = || device().with(|settings| settings.text_size = text_size);
    let wanted = std::env::var("MANGALA_SCENES").ok();
    scenes::tour(device, |scene, phone| {
        if let Some(wanted) = &wanted
            && !wanted.split(',').any(|name| name == scene)
        {
            return;
        }
        for &size in sizes {
            for language in languages {
                scenes::pose(phone, size, language);
                let name = format!("{}x{}-{language}-{}", size.x, size.y, text_size.percent());
                let density = if size == SMART_BOARD { 0.5 } else { 1.0 };
                let picture = photograph(phone, density);
                sheets.entry(name).or_default().push(picture);
            }
        }
    });
    for (name, pictures) in sheets {
        write(&name, tile(&pictures));
        println!("Wrote dist/sheet/{name}.png");
    }
}

fn close_ups_and_a_film() {
    let device = device().with(|settings| settings.lessons_offered = true);
    let mut phone = Phone::start(device, "");
    let mut pictures = vec![photograph(&mut phone, 3.0)];
    for game in ["mangala", "kalah", "oware"] {
        phone.taps(&format!("variant-{game} play pit-C pit-E"));
        pictures.push(photograph(&mut phone, 3.0));
        phone.taps("pause home");
    }
    write("close-ups", tile(&pictures));

    phone
        .taps("variant-mangala play")
        .frame_length(Duration::from_millis(66));
    let frames = film(&mut phone, 1.0, 150, |phone, frame| {
        let wanted = ["pit-D", "pit-F", "pit-E"].map(|id| phone.control(id));
        if frame % 8 == 7
            && let Some(pit) = wanted.iter().find(|pit| !pit.disabled)
        {
            phone.jab(pit.rect.center());
        }
    });
    for (index, frame) in frames.into_iter().enumerate() {
        write(&format!("film/{index:03}"), frame);
    }
    println!("Wrote dist/sheet/close-ups.png and dist/sheet/film");
}
