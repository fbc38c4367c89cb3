//! Colours are linear light, as on the GPU; a `Vec4` has its alpha premultiplied.

use glam::{Vec3, Vec4};

/// Towards the lamp: x runs right, y down and z out of the screen, so it hangs top left.
pub const LAMP: Vec3 = Vec3::new(-0.46, -0.56, 0.689);

/// The linear colour of an sRGB code such as `0x2fb5b0`.
pub fn rgb(code: u32) -> Vec3 {
    let [_, channels @ ..] = code.to_be_bytes();
    Vec3::from(channels.map(|byte| match f32::from(byte) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        light => ((light + 0.055) / 1.055).powf(2.4),
    }))
}

/// The sRGB value, from 0 to 1, of a linear channel.
pub fn encode(linear: f32) -> f32 {
    match linear.clamp(0.0, 1.0) {
        dark @ ..=0.003_130_8 => dark * 12.92,
        light => 1.055 * light.powf(1.0 / 2.4) - 0.055,
    }
}

/// A layer of `colour` that hides the fraction `cover` of what lies under it.
pub fn layer(colour: Vec3, cover: f32) -> Vec4 {
    colour.extend(1.0) * cover
}

/// `top` laid over `under`.
pub fn over(top: Vec4, under: Vec4) -> Vec4 {
    top + under * (1.0 - top.w)
}

/// Eases from 0 at `from` to 1 at `to`, which may lie either way round.
pub fn ramp(from: f32, to: f32, at: f32) -> f32 {
    let t = ((at - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// 1 where `distance` is negative and 0 where it is positive, with an edge `blur` wide.
pub fn inside(distance: f32, blur: f32) -> f32 {
    ramp(blur / 2.0, -blur / 2.0, distance)
}

/// A bell curve that is 1 at no `distance` and about a third at `width`.
pub fn bell(distance: f32, width: f32) -> f32 {
    (-(distance / width).powi(2)).exp()
}
