//! An `AlertDialog` around an `EditText`. It has a window of its own, so the keyboard works as in
//! any other app, which it does not in a `NativeActivity`'s.

use std::cell::RefCell;

use jni::objects::JObject;
use jni::refs::Global;
use jni::{Env, jni_sig, jni_str};
use mangala_text_entry::TextPrompt;

use super::java::{Result, call, text};
use crate::text_entry;

/// `android.R.id.edit`.
const FIELD: i32 = 0x0102_0003;
const TYPE_CLASS_TEXT: i32 = 1;
const TYPE_TEXT_FLAG_CAP_SENTENCES: i32 = 0x4000;
const TYPE_TEXT_FLAG_MULTI_LINE: i32 = 0x2_0000;
const SOFT_INPUT_STATE_ALWAYS_VISIBLE: i32 = 5;
const SOFT_INPUT_ADJUST_RESIZE: i32 = 0x10;

thread_local! {
    static LATEST: RefCell<Option<Global<JObject<'static>>>> = const { RefCell::new(None) };
}

/// This runs on the main thread.
pub fn show(env: &mut Env, activity: &JObject, prompt: &TextPrompt) -> Result {
    let is_open = LATEST.with_borrow(|latest| match latest {
        Some(dialog) => call!(env, dialog, "isShowing", () -> bool)?.z(),
        None => Ok(false),
    })?;
    if is_open {
        return Ok(());
    }
    let field = field(env, activity, prompt)?;
    let builder = env.new_object(
        jni_str!("android/app/AlertDialog$Builder"),
        jni_sig!(("android.content.Context") -> void),
        &[activity.into()],
    )?;
    let title = env.new_string(&prompt.title)?;
    let accept = env.new_string(&prompt.accept)?;
    let cancel = env.new_string(&prompt.cancel)?;
    call!(env, builder, "setTitle",
        ("java.lang.CharSequence") -> "android.app.AlertDialog$Builder", &title)?;
    call!(env, builder, "setView",
        ("android.view.View") -> "android.app.AlertDialog$Builder", &field)?;
    call!(env, builder, "setPositiveButton",
        ("java.lang.CharSequence", "android.content.DialogInterface$OnClickListener")
            -> "android.app.AlertDialog$Builder", &accept, activity)?;
    call!(env, builder, "setNegativeButton",
        ("java.lang.CharSequence", "android.content.DialogInterface$OnClickListener")
            -> "android.app.AlertDialog$Builder", &cancel, &JObject::null())?;
    let dialog = call!(env, builder, "create", () -> "android.app.AlertDialog")?.l()?;
    // A stray touch must not throw away what was typed.
    call!(env, dialog, "setCanceledOnTouchOutside", (bool) -> void, false)?;
    let window = call!(env, dialog, "getWindow", () -> "android.view.Window")?.l()?;
    let keyboard = SOFT_INPUT_STATE_ALWAYS_VISIBLE | SOFT_INPUT_ADJUST_RESIZE;
    call!(env, window, "setSoftInputMode", (int) -> void, keyboard)?;
    call!(env, dialog, "show", () -> void)?;
    call!(env, field, "requestFocus", () -> bool)?;
    LATEST.set(Some(env.new_global_ref(dialog)?));
    Ok(())
}

fn field<'a>(env: &mut Env<'a>, activity: &JObject, prompt: &TextPrompt) -> Result<JObject<'a>> {
    let field = env.new_object(
        jni_str!("android/widget/EditText"),
        jni_sig!(("android.content.Context") -> void),
        &[activity.into()],
    )?;
    let lines = i32::from(prompt.is_multiline) * TYPE_TEXT_FLAG_MULTI_LINE;
    let kind = TYPE_CLASS_TEXT | TYPE_TEXT_FLAG_CAP_SENTENCES | lines;
    call!(env, field, "setId", (int) -> void, FIELD)?;
    call!(env, field, "setInputType", (int) -> void, kind)?;
    // Unlike `setText`, this leaves the cursor at the end.
    let text = env.new_string(&prompt.text)?;
    call!(env, field, "append", ("java.lang.CharSequence") -> void, &text)?;
    Ok(field)
}

/// Gives the game what the field of `dialog` holds.
pub fn accept(env: &mut Env, dialog: &JObject) -> Result {
    let field = call!(env, dialog, "findViewById", (int) -> "android.view.View", FIELD)?.l()?;
    let typed = call!(env, field, "getText", () -> "android.text.Editable")?.l()?;
    text_entry::deliver(text(env, &typed)?);
    Ok(())
}
