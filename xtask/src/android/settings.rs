//! What both ways of building the Android packages must agree on.

/// Android 8, the first with AAudio, through which the game plays its sounds.
pub const OLDEST_API: &str = "26";
/// What Google Play asks of a new upload.
pub const TARGET_API: &str = "36";
/// Newer phones have pages of 16 KB, and load no library laid out for smaller ones.
pub const PAGES: &str = "-Wl,-z,max-page-size=16384,-z,common-page-size=16384";

/// Lets TalkBack's hover events past winit: see `crates/phone/src/android/talkback.rs`.
pub const HOVER: &str = "-Wl,--wrap=AInputQueue_finishEvent";
