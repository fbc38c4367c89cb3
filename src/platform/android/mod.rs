//! Android's way in.

#![expect(unsafe_code, reason = "the system finds the game by a symbol's name")]

use bevy::android::ANDROID_APP;
use bevy::android::android_activity::AndroidApp;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKey};
use bevy::prelude::*;
use bevy::window::WindowResized;
use mangala_phone::android;
use mangala_saves::{Folder, Split, Storage};

use super::phone::Phone;

/// Called on a thread of its own once the activity is made. When it returns, the activity ends.
#[unsafe(no_mangle)]
fn android_main(app: AndroidApp) {
    ANDROID_APP.get_or_init(|| app);
    let mut game = Phone {
        storage,
        describe: android::describe,
        request: android::request,
        ask_for_text: android::ask_for_text,
        conditions: android::conditions,
    }
    .game();
    game.add_systems(First, follow_size);
    if !android::back_is_a_key() {
        game.add_systems(First, ignore_back_key);
    }
    game.run();
}

/// Android's own backup takes the app's files, and leaves the second folder out.
fn storage() -> Box<dyn Storage> {
    let files = ANDROID_APP.get().and_then(AndroidApp::internal_data_path);
    let [public, private] = [files, android::folder_without_backup()]
        .map(|folder| Folder::new(folder.expect("Android gives every app both").join("saves")));
    Box::new(Split::new(public, private))
}

/// winit drops a change of size that comes while the activity is paused, as in a split screen.
fn follow_size(window: Single<(Entity, &mut Window)>, mut resizes: MessageWriter<WindowResized>) {
    let Some(surface) = ANDROID_APP.get().and_then(AndroidApp::native_window) else {
        return;
    };
    let (entity, mut window) = window.into_inner();
    // A surface that is going away gives an error code for its size.
    let size = IVec2::new(surface.width(), surface.height());
    if size.min_element() > 0 && size.as_uvec2() != window.physical_size() {
        let [width, height] = size.as_uvec2().to_array();
        window.resolution.set_physical_resolution(width, height);
        resizes.write(WindowResized {
            window: entity,
            width: window.width(),
            height: window.height(),
        });
    }
}

fn ignore_back_key(mut keys: MessageMutator<KeyboardInput>) {
    for key in keys.read() {
        if key.logical_key == Key::BrowserBack {
            key.logical_key = Key::Unidentified(NativeKey::Unidentified);
        }
    }
}
