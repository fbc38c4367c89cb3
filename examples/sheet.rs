//! `cargo xtask sheet`: pictures of every screen, for looking at. It needs a Vulkan driver.
//! `MANGALA_SCENES=home,review` draws only those.

#[allow(dead_code, unused_imports, reason = "it serves the tests too")]
#[path = "../tests/app/support/mod.rs"]
mod support;

use std::{collections::BTreeMap, fs, path::PathBuf, time::Duration};

use bevy::prelude::*;
use mangala::{Exposure, Gpu, Photograph};
use mangala_saves::TextSize;

use crate::support::{
    Device, Phone, network,
    scenes::{self, SIZES, SMALLEST_ACROSS, SMART_BOARD},
};

const SHEET_WIDTH: u32 = 3400;
const GAP: u32 = 12;

fn main() {
    network::enter();
    let gpu = Gpu::open(&default(), None).unwrap();
    let sizes = [vec2(360.0, 640.0), SIZES[2], SIZES[3], SMART_BOARD];
    draw_sheets(&gpu, TextSize::Normal, &sizes, &["en", "tr"]);
    draw_sheets(
        &gpu,
        TextSize::Largest,
        &[SIZES[0], SMALLEST_ACROSS],
        &["tr"],
    );
    close_ups_and_a_film(&gpu);
}

/// Gives the window `density` pixels to a point, at the same size in points.
fn set_density(phone: &mut Phone, density: f32) {
    let size = phone.size();
    let world = phone.app.world_mut();
    let mut window = world.query::<&mut Window>().single_mut(world).unwrap();
    window.resolution.set_scale_factor_override(Some(density));
    phone.resize(size).frames(3);
}

fn photograph(gpu: &Gpu, phone: &mut Phone) -> Photograph {
    let world = phone.app.world_mut();
    let window = world.query::<&Window>().single(world).unwrap().clone();
    let whole = URect::from_corners(UVec2::ZERO, window.physical_size());
    let exposure = Exposure::begin(gpu, world, &window, whole);
    gpu.device
        .poll(wgpu::PollType::wait_indefinitely())
        .unwrap();
    exposure.develop().unwrap().unwrap()
}

/// Pictures of one size, in rows.
fn tile(pictures: &[Photograph]) -> Photograph {
    let cell = pictures[0].size + GAP;
    let columns = (SHEET_WIDTH / cell.x).min(pictures.len() as u32);
    let rows = (pictures.len() as u32).div_ceil(columns);
    let size = uvec2(columns, rows) * cell - GAP;
    let mut rgba = vec![255; 4 * size.element_product() as usize];
    for (index, picture) in (0..).zip(pictures) {
        let corner = uvec2(index % columns, index / columns) * cell;
        for (y, row) in (corner.y..).zip(picture.rgba.chunks(picture.size.x as usize * 4)) {
            let start = (y * size.x + corner.x) as usize * 4;
            rgba[start..][..row.len()].copy_from_slice(row);
        }
    }
    Photograph { size, rgba }
}

fn write(name: &str, picture: Photograph) {
    let path = PathBuf::from(format!("dist/sheet/{name}.png"));
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, picture.to_png()).unwrap();
}

fn draw_sheets(gpu: &Gpu, text_size: TextSize, sizes: &[Vec2], languages: &[&str]) {
    let mut sheets = BTreeMap::<_, Vec<_>>::new();
    let device = || Device::default().with(|settings| settings.text_size = text_size);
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
                set_density(phone, if size == SMART_BOARD { 0.5 } else { 1.0 });
                let picture = photograph(gpu, phone);
                set_density(phone, 1.0);
                sheets.entry(name).or_default().push(picture);
            }
        }
    });
    for (name, pictures) in sheets {
        write(&name, tile(&pictures));
        println!("Wrote dist/sheet/{name}.png");
    }
}

fn close_ups_and_a_film(gpu: &Gpu) {
    let device = Device::default().with(|settings| settings.lessons_offered = true);
    let mut phone = Phone::start(device, "");
    set_density(&mut phone, 3.0);
    let mut pictures = vec![photograph(gpu, &mut phone)];
    for game in mangala_rules::Variant::ALL {
        phone.taps(&format!("variant-{game} play pit-C pit-E"));
        pictures.push(photograph(gpu, &mut phone));
        phone.taps("pause home");
    }
    write("close-ups", tile(&pictures));

    phone
        .taps("variant-mangala play")
        .frame_length(Duration::from_millis(66));
    set_density(&mut phone, 1.0);
    for frame in 0..150 {
        let wanted = ["pit-D", "pit-F", "pit-E"].map(|id| phone.control(id));
        if frame % 8 == 7
            && let Some(pit) = wanted.iter().find(|pit| !pit.disabled)
        {
            phone.jab(pit.rect.center());
        }
        write(
            &format!("film/{frame:03}"),
            photograph(gpu, phone.frames(1)),
        );
    }
    println!("Wrote dist/sheet/close-ups.png and dist/sheet/film");
}
