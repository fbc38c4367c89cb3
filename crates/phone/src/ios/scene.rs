//! The scene life cycle, which iOS 27 demands and winit 0.30 knows nothing of.
//!
//! `Info.plist` names the delegate below. It receives links, and it puts winit's window into the
//! scene, outside which a window never reaches the screen.

use std::cell::{Cell, RefCell};
use std::ffi::c_void;
use std::ptr::NonNull;

use objc2::rc::Retained;
use objc2::runtime::NSObjectProtocol;
use objc2::{ClassType, MainThreadMarker, MainThreadOnly, define_class, msg_send, sel};
use objc2_foundation::{NSNotification, NSNotificationCenter, NSSet, NSURL, NSUserActivity};
use objc2_ui_kit::{
    UIApplication, UIApplicationDidBecomeActiveNotification, UICoordinateSpace, UIOpenURLContext,
    UIResponder, UIScene, UISceneConnectionOptions, UISceneDelegate, UISceneSession, UIView,
    UIWindow, UIWindowScene, UIWindowSceneDelegate,
};

use super::{main_thread::after_this_event, voiceover};
use crate::event::{SystemEvent, emit};

/// Gives the `UIView` that the game draws in, once there is one.
pub type FindView = fn() -> Option<NonNull<c_void>>;

thread_local! {
    static FIND_VIEW: Cell<FindView> = const { Cell::new(|| None) };
    static WINDOW: RefCell<Option<Retained<UIWindow>>> = const { RefCell::new(None) };
}

define_class!(
    // SAFETY: `UIResponder` asks nothing of a subclass. UIKit makes the instance, so it has no
    // fields to set up.
    #[unsafe(super(UIResponder))]
    #[thread_kind = MainThreadOnly]
    #[name = "MangalaSceneDelegate"]
    struct SceneDelegate;

    impl SceneDelegate {
        /// winit makes its window on this same notification.
        #[unsafe(method(applicationBecameActive:))]
        fn became_active(&self, _: &NSNotification) {
            after_this_event(show_window);
        }
    }

    unsafe impl NSObjectProtocol for SceneDelegate {}

    // SAFETY: each method has the signature that the protocol gives it.
    unsafe impl UISceneDelegate for SceneDelegate {
        #[unsafe(method(scene:willConnectToSession:options:))]
        fn connect(&self, _: &UIScene, _: &UISceneSession, options: &UISceneConnectionOptions) {
            // SAFETY: the selector is defined above, and takes a notification.
            unsafe {
                NSNotificationCenter::defaultCenter().addObserver_selector_name_object(
                    self,
                    sel!(applicationBecameActive:),
                    Some(UIApplicationDidBecomeActiveNotification),
                    None,
                );
            }
            follow_opening_links(options);
        }

        #[unsafe(method(scene:openURLContexts:))]
        fn open(&self, _: &UIScene, contexts: &NSSet<UIOpenURLContext>) {
            follow(contexts.iter().map(|context| context.URL()));
        }

        #[unsafe(method(scene:continueUserActivity:))]
        fn continue_activity(&self, _: &UIScene, activity: &NSUserActivity) {
            follow(activity.webpageURL());
        }
    }

    unsafe impl UIWindowSceneDelegate for SceneDelegate {}
);

/// Makes the delegate's class known to the runtime, where UIKit looks it up by name.
pub fn register(find_view: FindView) {
    FIND_VIEW.set(find_view);
    SceneDelegate::class();
}

/// The game's window, once it is on the screen.
pub fn window() -> Option<Retained<UIWindow>> {
    WINDOW.with_borrow(Clone::clone)
}

fn follow_opening_links(options: &UISceneConnectionOptions) {
    // SAFETY: these are the properties' types. The bindings would panic on nil, which the
    // headers rule out, so they are not relied on at every launch.
    let contexts: Option<Retained<NSSet<UIOpenURLContext>>> =
        unsafe { msg_send![options, URLContexts] };
    let activities: Option<Retained<NSSet<NSUserActivity>>> =
        unsafe { msg_send![options, userActivities] };
    follow((contexts.into_iter().flatten()).map(|context| context.URL()));
    follow((activities.into_iter().flatten()).filter_map(|activity| activity.webpageURL()));
}

fn follow(links: impl IntoIterator<Item = Retained<NSURL>>) {
    for link in links.into_iter().filter_map(|link| link.absoluteString()) {
        emit(SystemEvent::Link(link.to_string()));
    }
}

/// Runs at each activation, since iOS may replace the scene of an app in the background.
fn show_window(main: MainThreadMarker) {
    // SAFETY: the caller of `prepare` vouches for the pointer.
    let view = FIND_VIEW.get()().map(|view| unsafe { view.cast::<UIView>().as_ref() });
    let scenes = UIApplication::sharedApplication(main).connectedScenes();
    let scene = (scenes.iter()).find_map(|scene| scene.downcast::<UIWindowScene>().ok());
    let (Some(window), Some(scene)) = (window().or_else(|| view?.window()), scene) else {
        return;
    };
    view.into_iter().for_each(voiceover::attach);
    if window.windowScene().as_ref() != Some(&scene) {
        window.setWindowScene(Some(&scene));
        // winit sized it for the whole screen, which an iPad's scene need not fill.
        #[expect(deprecated, reason = "its successor needs iOS 26")]
        window.setFrame(scene.coordinateSpace().bounds());
        window.makeKeyAndVisible();
    }
    WINDOW.set(Some(window));
    emit(SystemEvent::Changed);
}
