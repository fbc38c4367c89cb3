//! Printing: a `WebView` that is never shown lays the page out, and Android's dialog does the rest.
//!
//! All of this runs on the main thread.

use std::cell::RefCell;

use jni::objects::JObject;
use jni::refs::Global;
use jni::{Env, jni_sig, jni_str};

use super::java::{Fault, Result, call, service};
use super::main_thread::the_activity;

/// A page on its way to the dialog.
struct Job {
    name: String,
    /// Nothing else holds the view until the dialog has its adapter.
    view: Global<JObject<'static>>,
}

thread_local! {
    static LOADING: RefCell<Option<Job>> = const { RefCell::new(None) };
}

/// Begins to load `page`, in place of any that is still loading. [`open_dialog`] follows.
pub fn load(env: &mut Env, activity: &JObject, name: String, page: &str) -> Result {
    if let Some(earlier) = LOADING.take() {
        call!(env, earlier.view, "destroy", () -> void)?;
    }
    let view = env.new_object(
        jni_str!("android/webkit/WebView"),
        jni_sig!(("android.content.Context") -> void),
        &[activity.into()],
    )?;
    let settings = call!(env, view, "getSettings", () -> "android.webkit.WebSettings")?.l()?;
    call!(env, settings, "setJavaScriptEnabled", (bool) -> void, false)?;
    call!(env, settings, "setBlockNetworkLoads", (bool) -> void, true)?;
    let class = jni_str!("org/mangala/game/PrintClient");
    let client = env.new_object(class, jni_sig!(() -> void), &[])?;
    call!(env, view, "setWebViewClient", ("android.webkit.WebViewClient") -> void, &client)?;

    let page = env.new_string(page)?;
    let mime = env.new_string("text/html")?;
    let encoding = env.new_string("UTF-8")?;
    let no_address = JObject::null();
    // `loadData` would read the page as a URL, and end it at the first `#`.
    call!(env, view, "loadDataWithBaseURL", (JString, JString, JString, JString, JString) -> void,
        &no_address, &page, &mime, &encoding, &no_address)?;
    let view = env.new_global_ref(view)?;
    LOADING.set(Some(Job { name, view }));
    Ok(())
}

/// Hands the page that `view` has loaded to Android's dialog.
pub fn open_dialog(env: &mut Env, view: &JObject) -> Result {
    let Some(job) = take_job(env, view)? else {
        return Ok(());
    };
    let name = env.new_string(job.name)?;
    let adapter = call!(env, view, "createPrintDocumentAdapter",
        (JString) -> "android.print.PrintDocumentAdapter", &name)?;
    let manager = service(env, the_activity()?, "print")?;
    let started = call!(env, manager, "print",
        (JString, "android.print.PrintDocumentAdapter", "android.print.PrintAttributes")
            -> "android.print.PrintJob", &name, &adapter, &JObject::null())?;
    if started.l()?.is_null() {
        return Err(Fault::Other("this device cannot print".into()));
    }
    Ok(())
}

/// Discards `view`, whose renderer has ended. That is a failure only if its page was loading.
pub fn discard(env: &mut Env, view: &JObject) -> Result {
    let job = take_job(env, view)?;
    call!(env, view, "destroy", () -> void)?;
    match job {
        Some(_) => Err(Fault::Other("the page could not be laid out".into())),
        None => Ok(()),
    }
}

/// The job that is loading, if it is that of `view`. A view may report more than once, or late.
fn take_job(env: &Env, view: &JObject) -> Result<Option<Job>> {
    LOADING.with_borrow_mut(|loading| match loading {
        Some(job) if env.is_same_object(&job.view, view)? => Ok(loading.take()),
        _ => Ok(None),
    })
}
