//! VoiceOver, through AccessKit's adapter, which waits until it is asked for the screen.

use std::cell::OnceCell;
use std::ptr;

use accesskit::TreeUpdate;
use accesskit_ios::SubclassingAdapter;
use objc2_ui_kit::UIView;

use crate::screen_reader::Handler;

thread_local! {
    static ADAPTER: OnceCell<SubclassingAdapter> = const { OnceCell::new() };
}

/// Makes the game's view answer VoiceOver. Calling it again does nothing.
pub fn attach(view: &UIView) {
    let view = ptr::from_ref(view).cast_mut().cast();
    ADAPTER.with(|adapter| {
        // SAFETY: the pointer is a live view's, which the adapter retains.
        adapter.get_or_init(|| unsafe { SubclassingAdapter::new(view, Handler, Handler, Handler) });
    });
}

pub fn update(tree: TreeUpdate) {
    let events = ADAPTER.with(|adapter| adapter.get()?.update_if_active(|| tree));
    if let Some(events) = events {
        events.raise();
    }
}
