//! The activity, and the work that is queued for its thread.
//!
//! Android's main thread waits for the game's at each change of the activity's state, so the
//! game's thread never waits for the main one.

use std::sync::{Mutex, OnceLock};

use jni::Env;
use jni::objects::JObject;
use jni::refs::Global;

use super::java::{Fault, Result, attempt, call};
use crate::event::lock;

type Job = Box<dyn FnOnce(&mut Env, &JObject) -> Result + Send>;

/// The process ends with its activity, so there is only ever one.
pub static ACTIVITY: OnceLock<Global<JObject<'static>>> = OnceLock::new();
static JOBS: Mutex<Vec<Job>> = Mutex::new(Vec::new());

pub fn the_activity() -> Result<&'static JObject<'static>> {
    let activity = ACTIVITY.get().map(|activity| &**activity);
    activity.ok_or_else(|| Fault::Other("the activity has not started".into()))
}

/// Has the main thread do `job` with the activity, and tell the game if that fails.
pub fn post(job: impl FnOnce(&mut Env, &JObject) -> Result + Send + 'static) {
    lock(&JOBS).push(Box::new(job));
    attempt(|env| {
        let activity = the_activity()?;
        call!(env, activity, "runOnUiThread", ("java.lang.Runnable") -> void, activity)?;
        Ok(())
    });
}

/// Does the jobs that have been posted.
pub fn run(activity: &JObject) {
    let jobs = std::mem::take(&mut *lock(&JOBS));
    for job in jobs {
        attempt(|env| job(env, activity));
    }
}
