//! The game's window: under the system's bars and notches, and lit for as long as it is needed.
//!
//! Android 11 deprecated these calls for bars, but they are the only ones that every version has.

use std::sync::Mutex;

use jni::objects::JObject;
use jni::{Env, jni_sig, jni_str};

use super::java::{Result, api_level, call};
use crate::event::{SystemEvent, emit, lock};

const FLAG_KEEP_SCREEN_ON: i32 = 0x80;
const SYSTEM_UI_FLAG_LAYOUT_STABLE: i32 = 0x100;
const SYSTEM_UI_FLAG_LAYOUT_HIDE_NAVIGATION: i32 = 0x200;
const SYSTEM_UI_FLAG_LAYOUT_FULLSCREEN: i32 = 0x400;

static INSETS: Mutex<[f32; 4]> = Mutex::new([0.0; 4]);

pub fn insets() -> [f32; 4] {
    *lock(&INSETS)
}

/// Lays the window out from edge to edge, as Android 15 does unasked, and listens for its insets.
pub fn fill(env: &mut Env, activity: &JObject) -> Result {
    let window = call!(env, activity, "getWindow", () -> "android.view.Window")?.l()?;
    let view = call!(env, window, "getDecorView", () -> "android.view.View")?.l()?;
    let flags = SYSTEM_UI_FLAG_LAYOUT_STABLE
        | SYSTEM_UI_FLAG_LAYOUT_HIDE_NAVIGATION
        | SYSTEM_UI_FLAG_LAYOUT_FULLSCREEN;
    call!(env, view, "setSystemUiVisibility", (int) -> void, flags)?;
    call!(env, view, "setOnApplyWindowInsetsListener",
        ("android.view.View$OnApplyWindowInsetsListener") -> void, activity)?;
    Ok(())
}

/// The flag belongs to the window, which outlives its surfaces and lasts as long as the process.
/// Android heeds it only while the window shows.
pub fn keep_on(env: &mut Env, activity: &JObject, on: bool) -> Result {
    let window = call!(env, activity, "getWindow", () -> "android.view.Window")?.l()?;
    let flags = if on { FLAG_KEEP_SCREEN_ON } else { 0 };
    call!(env, window, "setFlags", (int, int) -> void, flags, FLAG_KEEP_SCREEN_ON)?;
    Ok(())
}

/// Keeps what `insets` says, and tells the game if that is new.
pub fn measure(env: &mut Env, activity: &JObject, insets: &JObject) -> Result {
    let bars = [
        call!(env, insets, "getSystemWindowInsetTop", () -> int)?.i()?,
        call!(env, insets, "getSystemWindowInsetRight", () -> int)?.i()?,
        call!(env, insets, "getSystemWindowInsetBottom", () -> int)?.i()?,
        call!(env, insets, "getSystemWindowInsetLeft", () -> int)?.i()?,
    ];
    let notches = notches(env, insets)?;
    let density = density(env, activity)?;
    let covered = std::array::from_fn(|edge| bars[edge].max(notches[edge]) as f32 / density);
    if std::mem::replace(&mut *lock(&INSETS), covered) != covered {
        emit(SystemEvent::Changed);
    }
    Ok(())
}

fn notches(env: &mut Env, insets: &JObject) -> Result<[i32; 4]> {
    if api_level(env)? < 28 {
        return Ok([0; 4]);
    }
    let cutout = call!(env, insets, "getDisplayCutout", () -> "android.view.DisplayCutout")?.l()?;
    if cutout.is_null() {
        return Ok([0; 4]);
    }
    Ok([
        call!(env, cutout, "getSafeInsetTop", () -> int)?.i()?,
        call!(env, cutout, "getSafeInsetRight", () -> int)?.i()?,
        call!(env, cutout, "getSafeInsetBottom", () -> int)?.i()?,
        call!(env, cutout, "getSafeInsetLeft", () -> int)?.i()?,
    ])
}

/// Pixels to a logical pixel: the same figure as winit's scale factor.
fn density(env: &mut Env, activity: &JObject) -> Result<f32> {
    let resources = call!(env, activity, "getResources", () -> "android.content.res.Resources")?;
    let metrics =
        call!(env, resources.l()?, "getDisplayMetrics", () -> "android.util.DisplayMetrics")?;
    let density = env.get_field(metrics.l()?, jni_str!("density"), jni_sig!(float))?;
    Ok(density.f()?)
}
