//! Shorthand for calling Java.

use jni::errors::Error;
use jni::objects::{JObject, JString};
use jni::{Env, JavaVM, jni_sig, jni_str};

use crate::event::{SystemEvent, emit};

pub type Result<T = ()> = std::result::Result<T, Fault>;

/// Why a request failed.
#[derive(Debug)]
pub enum Fault {
    Java(Error),
    Other(String),
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self::Java(error)
    }
}

impl From<std::io::Error> for Fault {
    fn from(error: std::io::Error) -> Self {
        Self::Other(error.to_string())
    }
}

/// `call!(env, object, "method", (parameter types) -> type, arguments…)`, or with
/// `static "class/Name"` for the object.
macro_rules! call {
    ($env:expr, static $class:tt, $name:tt, $takes:tt -> $gives:tt $(, $value:expr)*) => {
        $env.call_static_method(
            jni::jni_str!($class),
            jni::jni_str!($name),
            jni::jni_sig!($takes -> $gives),
            &[$($value.into()),*],
        )
    };
    ($env:expr, $object:expr, $name:tt, $takes:tt -> $gives:tt $(, $value:expr)*) => {
        $env.call_method(
            &$object,
            jni::jni_str!($name),
            jni::jni_sig!($takes -> $gives),
            &[$($value.into()),*],
        )
    };
}
pub(super) use call;

/// Does `work` on this thread. A Java exception becomes the error, and is no longer pending.
pub fn attached<T>(work: impl FnOnce(&mut Env) -> Result<T>) -> Result<T> {
    JavaVM::singleton()?.attach_current_thread(work)
}

/// Does `work` on this thread, and tells the game if it fails.
pub fn attempt(work: impl FnOnce(&mut Env) -> Result) {
    if let Err(fault) = attached(work) {
        emit(SystemEvent::Failed(match fault {
            Fault::Java(Error::CaughtJavaException { name, msg, .. }) => format!("{name}: {msg}"),
            Fault::Java(error) => error.to_string(),
            Fault::Other(reason) => reason,
        }));
    }
}

/// The phone's API level.
pub fn api_level(env: &mut Env) -> Result<i32> {
    let class = jni_str!("android/os/Build$VERSION");
    let level = env.get_static_field(class, jni_str!("SDK_INT"), jni_sig!(int))?;
    Ok(level.i()?)
}

/// One of the system's services, by name.
pub fn service<'a>(env: &mut Env<'a>, activity: &JObject, name: &str) -> Result<JObject<'a>> {
    let name = env.new_string(name)?;
    Ok(call!(env, activity, "getSystemService", (JString) -> JObject, &name)?.l()?)
}

/// What `object` spells, or nothing if it is null.
pub fn text(env: &mut Env, object: &JObject) -> Result<String> {
    if object.is_null() {
        return Ok(String::new());
    }
    let string = call!(env, object, "toString", () -> JString)?.l()?;
    Ok(env.cast_local::<JString>(string)?.try_to_string(env)?)
}

/// An intent to do `action` with data of the type `mime`.
pub fn intent<'a>(env: &mut Env<'a>, action: &str, mime: &str) -> Result<JObject<'a>> {
    let action = env.new_string(action)?;
    let mime = env.new_string(mime)?;
    let class = jni_str!("android/content/Intent");
    let intent = env.new_object(class, jni_sig!((JString) -> void), &[(&action).into()])?;
    call!(env, intent, "setType", (JString) -> "android.content.Intent", &mime)?;
    Ok(intent)
}

/// Adds a named text to `intent`.
pub fn put_extra(env: &mut Env, intent: &JObject, name: &str, value: &str) -> Result {
    let name = env.new_string(name)?;
    let value = env.new_string(value)?;
    call!(env, intent, "putExtra", (JString, JString) -> "android.content.Intent", &name, &value)?;
    Ok(())
}
