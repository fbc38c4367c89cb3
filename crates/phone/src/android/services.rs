//! The clipboard, the share sheet, the motor and the player's settings.

use jni::Env;
use jni::objects::JObject;

use super::java::{Result, api_level, call, intent, put_extra, service, text};
use crate::event::{SystemEvent, emit};

const EFFECT_TICK: i32 = 2;
const EFFECT_HEAVY_CLICK: i32 = 5;
const DEFAULT_AMPLITUDE: i32 = -1;

pub fn copy(env: &mut Env, activity: &JObject, words: &str) -> Result {
    let label = env.new_string("Mangala")?;
    let words = env.new_string(words)?;
    let clip = call!(env, static "android/content/ClipData", "newPlainText",
        ("java.lang.CharSequence", "java.lang.CharSequence") -> "android.content.ClipData",
        &label, &words)?;
    let clipboard = service(env, activity, "clipboard")?;
    call!(env, clipboard, "setPrimaryClip", ("android.content.ClipData") -> void, &clip)?;
    emit(SystemEvent::Copied);
    Ok(())
}

pub fn paste(env: &mut Env, activity: &JObject) -> Result {
    let clipboard = service(env, activity, "clipboard")?;
    let clip = call!(env, clipboard, "getPrimaryClip", () -> "android.content.ClipData")?.l()?;
    let mut words = JObject::null();
    if !clip.is_null() {
        let item = call!(env, clip, "getItemAt", (int) -> "android.content.ClipData$Item", 0)?;
        // A browser may copy a link as a URI, which has no text until it is coerced.
        words = call!(env, item.l()?, "coerceToText",
            ("android.content.Context") -> "java.lang.CharSequence", activity)?
        .l()?;
    }
    emit(SystemEvent::Pasted(text(env, &words)?));
    Ok(())
}

pub fn share(env: &mut Env, activity: &JObject, words: &str) -> Result {
    let send = intent(env, "android.intent.action.SEND", "text/plain")?;
    put_extra(env, &send, "android.intent.extra.TEXT", words)?;
    open_share_sheet(env, activity, &send)
}

pub fn open_share_sheet(env: &mut Env, activity: &JObject, send: &JObject) -> Result {
    let sheet = call!(env, static "android/content/Intent", "createChooser",
        ("android.content.Intent", "java.lang.CharSequence") -> "android.content.Intent",
        send, &JObject::null())?;
    call!(env, activity, "startActivity", ("android.content.Intent") -> void, &sheet)?;
    Ok(())
}

pub fn vibrate(env: &mut Env, activity: &JObject, heavy: bool) -> Result {
    let (tuned, milliseconds) = if heavy {
        (EFFECT_HEAVY_CLICK, 35_i64)
    } else {
        (EFFECT_TICK, 12)
    };
    let effect = if api_level(env)? >= 29 {
        call!(env, static "android/os/VibrationEffect", "createPredefined",
            (int) -> "android.os.VibrationEffect", tuned)?
    } else {
        call!(env, static "android/os/VibrationEffect", "createOneShot",
            (long, int) -> "android.os.VibrationEffect", milliseconds, DEFAULT_AMPLITUDE)?
    };
    let motor = service(env, activity, "vibrator")?;
    call!(env, motor, "vibrate", ("android.os.VibrationEffect") -> void, &effect)?;
    Ok(())
}

/// Unlike the system property that `sys-locale` reads, this holds the whole list.
pub fn languages(env: &mut Env) -> Result<Vec<String>> {
    let list =
        call!(env, static "android/os/LocaleList", "getDefault", () -> "android.os.LocaleList")?;
    let tags = call!(env, list.l()?, "toLanguageTags", () -> JString)?.l()?;
    let tags = text(env, &tags)?;
    Ok(tags.split_terminator(',').map(String::from).collect())
}

pub fn animations_are_off(env: &mut Env) -> Result<bool> {
    let enabled =
        call!(env, static "android/animation/ValueAnimator", "areAnimatorsEnabled", () -> bool)?;
    Ok(!enabled.z()?)
}

pub fn has_feature(env: &mut Env, activity: &JObject, name: &str) -> Result<bool> {
    let name = env.new_string(name)?;
    let packages =
        call!(env, activity, "getPackageManager", () -> "android.content.pm.PackageManager")?;
    Ok(call!(env, packages.l()?, "hasSystemFeature", (JString) -> bool, &name)?.z()?)
}
