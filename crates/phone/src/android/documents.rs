//! The system's file picker, which needs no permission.
//!
//! The game's process may be ended while the picker is open, so nothing about a request is kept
//! in memory: an import's request code is the number of bytes to read, and an export is staged.

use std::path::PathBuf;

use jni::Env;
use jni::objects::JObject;

use super::java::{Result, attached, attempt, call, intent, put_extra, text};
use super::main_thread::the_activity;
use crate::event::{SystemEvent, emit};
use crate::files;

const EXPORT: i32 = 0;
const CHUNK: usize = 16 * 1024;
/// What Android's `FileUtils.splitFileName` expects with an extension that it does not know.
const UNKNOWN_TYPE: &str = "application/octet-stream";

pub fn ask_where_to_keep(env: &mut Env, activity: &JObject, name: &str, content: &[u8]) -> Result {
    files::stage(&scratch(env, activity)?, name, content)?;
    let mime = mime_type(env, name)?;
    let create = intent(env, "android.intent.action.CREATE_DOCUMENT", &mime)?;
    put_extra(env, &create, "android.intent.extra.TITLE", name)?;
    open_picker(env, activity, &create, EXPORT)
}

/// The type that this phone gives to a file called `name`.
///
/// With any other, Android takes the extension for part of the name, and saves a second file as
/// `standings.csv (1)`. Its table differs between versions, so none is kept here.
fn mime_type(env: &mut Env, name: &str) -> Result<String> {
    let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
    let extension = env.new_string(extension.to_lowercase())?;
    let table = call!(env, static "android/webkit/MimeTypeMap", "getSingleton",
        () -> "android.webkit.MimeTypeMap")?;
    let mime =
        call!(env, table.l()?, "getMimeTypeFromExtension", (JString) -> JString, &extension)?
            .l()?;
    if mime.is_null() {
        return Ok(UNKNOWN_TYPE.into());
    }
    text(env, &mime)
}

pub fn ask_which_to_read(env: &mut Env, activity: &JObject, most: usize) -> Result {
    let open = intent(env, "android.intent.action.OPEN_DOCUMENT", "*/*")?;
    let code = i32::try_from(most).unwrap_or(i32::MAX).max(EXPORT + 1);
    open_picker(env, activity, &open, code)
}

fn open_picker(env: &mut Env, activity: &JObject, intent: &JObject, code: i32) -> Result {
    let openable = env.new_string("android.intent.category.OPENABLE")?;
    call!(env, intent, "addCategory", (JString) -> "android.content.Intent", &openable)?;
    call!(env, activity, "startActivityForResult",
        ("android.content.Intent", int) -> void, intent, code)?;
    Ok(())
}

/// Reads or writes the document that `answer` names.
pub fn picked(env: &mut Env, code: i32, answer: &JObject) -> Result {
    let uri = call!(env, answer, "getData", () -> "android.net.Uri")?.l()?;
    let uri = env.new_global_ref(uri)?;
    // The document may be in a cloud, and take as long as the network does.
    std::thread::Builder::new().spawn(move || {
        attempt(|env| {
            let resolver = resolver(env, the_activity()?)?;
            match code {
                EXPORT => {
                    let bytes = files::staged(&scratch(env, the_activity()?)?)?;
                    write(env, &resolver, &uri, &bytes)
                }
                most => read(env, &resolver, &uri, most.unsigned_abs() as usize),
            }
        });
    })?;
    Ok(())
}

pub fn resolver<'a>(env: &mut Env<'a>, activity: &JObject) -> Result<JObject<'a>> {
    Ok(call!(env, activity, "getContentResolver", () -> "android.content.ContentResolver")?.l()?)
}

pub fn write(env: &mut Env, resolver: &JObject, uri: &JObject, bytes: &[u8]) -> Result {
    let bytes = env.byte_array_from_slice(bytes)?;
    let open = |mode| {
        attached(|env| {
            let mode = env.new_string(mode)?;
            let stream = call!(env, resolver, "openOutputStream",
                ("android.net.Uri", JString) -> "java.io.OutputStream", uri, &mode)?;
            Ok(env.new_global_ref(stream.l()?)?)
        })
    };
    // Plain "w" leaves the tail of a longer file that is replaced, but some clouds refuse "wt".
    let stream = open("wt").or_else(|_| open("w"))?;
    then_close(&stream, |env| {
        Ok(call!(env, stream, "write", ([byte]) -> void, &bytes)?.v()?)
    })
}

fn read(env: &mut Env, resolver: &JObject, uri: &JObject, most: usize) -> Result {
    let stream = call!(env, resolver, "openInputStream",
        ("android.net.Uri") -> "java.io.InputStream", uri)?
    .l()?;
    let bytes = then_close(&stream, |env| {
        let chunk = env.new_byte_array(CHUNK)?;
        let mut bytes = Vec::new();
        while bytes.len() < most {
            let count = call!(env, stream, "read", ([byte]) -> int, &chunk)?.i()?;
            let Ok(count @ 1..) = usize::try_from(count) else {
                break;
            };
            bytes.extend(env.convert_byte_array(&chunk)?.into_iter().take(count));
        }
        bytes.truncate(most);
        Ok(bytes)
    })?;
    emit(SystemEvent::File(bytes));
    Ok(())
}

fn then_close<T>(stream: &JObject, work: impl FnOnce(&mut Env) -> Result<T>) -> Result<T> {
    let outcome = attached(work);
    let closed = attached(|env| Ok(call!(env, stream, "close", () -> void)?.v()?));
    outcome.and_then(|value| closed.map(|()| value))
}

fn scratch(env: &mut Env, activity: &JObject) -> Result<PathBuf> {
    let folder = call!(env, activity, "getCacheDir", () -> "java.io.File")?.l()?;
    Ok(text(env, &folder)?.into())
}
