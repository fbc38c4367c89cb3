//! Shares a picture. Another app can read only what a content provider serves, and the phone's
//! gallery is one that needs no permission from Android 10 on. Before that, the player keeps a file.

use jni::objects::JObject;
use jni::{Env, jni_sig, jni_str};

use super::java::{Fault, Result, api_level, call, intent};
use super::{documents, services};

/// `MediaStore.Images.Media.EXTERNAL_CONTENT_URI`.
const GALLERY: &str = "content://media/external/images/media";
const MIME: &str = "image/png";
const FLAG_GRANT_READ_URI_PERMISSION: i32 = 1;

pub fn share(env: &mut Env, activity: &JObject, name: &str, png: &[u8]) -> Result {
    if api_level(env)? < 29 {
        return documents::ask_where_to_keep(env, activity, name, png);
    }
    let resolver = documents::resolver(env, activity)?;
    let uri = add_to_gallery(env, &resolver, name)?;
    documents::write(env, &resolver, &uri, png)?;

    let send = intent(env, "android.intent.action.SEND", MIME)?;
    let stream = env.new_string("android.intent.extra.STREAM")?;
    call!(env, send, "putExtra", (JString, "android.os.Parcelable") -> "android.content.Intent", &stream, &uri)?;
    call!(env, send, "addFlags", (int) -> "android.content.Intent", FLAG_GRANT_READ_URI_PERMISSION)?;
    services::open_share_sheet(env, activity, &send)
}

fn add_to_gallery<'a>(env: &mut Env<'a>, resolver: &JObject, name: &str) -> Result<JObject<'a>> {
    let row = env.new_object(
        jni_str!("android/content/ContentValues"),
        jni_sig!(() -> void),
        &[],
    )?;
    for (column, value) in [("_display_name", name), ("mime_type", MIME)] {
        let column = env.new_string(column)?;
        let value = env.new_string(value)?;
        call!(env, row, "put", (JString, JString) -> void, &column, &value)?;
    }
    let gallery = env.new_string(GALLERY)?;
    let gallery =
        call!(env, static "android/net/Uri", "parse", (JString) -> "android.net.Uri", &gallery)?;
    let uri = call!(env, resolver, "insert",
        ("android.net.Uri", "android.content.ContentValues") -> "android.net.Uri", &gallery, &row)?
    .l()?;
    match uri.is_null() {
        true => Err(Fault::Other("the gallery takes no picture".into())),
        false => Ok(uri),
    }
}
