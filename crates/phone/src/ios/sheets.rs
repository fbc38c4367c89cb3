//! The share sheet and the file picker.

use std::cell::RefCell;
use std::env;

use objc2::rc::Retained;
use objc2::runtime::{AnyObject, NSObject, NSObjectProtocol, ProtocolObject};
use objc2::{DefinedClass, MainThreadMarker, MainThreadOnly, define_class, msg_send};
use objc2_core_foundation::{CGRect, CGSize};
use objc2_foundation::{NSArray, NSString, NSURL};
use objc2_ui_kit::{
    UIActivityViewController, UIDocumentPickerDelegate, UIDocumentPickerViewController,
    UIPopoverArrowDirection, UIViewController,
};
use objc2_uniform_type_identifiers::UTTypeData;

use super::scene;
use crate::event::{SystemEvent, emit};
use crate::files;

thread_local! {
    /// A picker does not keep its delegate alive.
    static READER: RefCell<Option<Retained<Reader>>> = const { RefCell::new(None) };
}

define_class!(
    /// Reads so many bytes of the file that the player picks.
    // SAFETY: `NSObject` asks nothing of a subclass.
    #[unsafe(super(NSObject))]
    #[thread_kind = MainThreadOnly]
    #[name = "MangalaFileReader"]
    #[ivars = usize]
    struct Reader;

    unsafe impl NSObjectProtocol for Reader {}

    // SAFETY: the method has the signature that the protocol gives it.
    unsafe impl UIDocumentPickerDelegate for Reader {
        #[unsafe(method(documentPicker:didPickDocumentsAtURLs:))]
        fn picked(&self, _: &UIDocumentPickerViewController, copies: &NSArray<NSURL>) {
            if let Some(copy) = copies.firstObject().and_then(|url| url.to_file_path()) {
                emit(match files::consume(&copy, *self.ivars()) {
                    Ok(bytes) => SystemEvent::File(bytes),
                    Err(error) => SystemEvent::Failed(error.to_string()),
                });
            }
        }
    }
);

pub fn share(main: MainThreadMarker, text: &str) -> Result<(), String> {
    open_share_sheet(main, &NSString::from_str(text))
}

pub fn share_file(main: MainThreadMarker, name: &str, content: &[u8]) -> Result<(), String> {
    let url = stage(name, content)?;
    open_share_sheet(main, &url)
}

fn stage(name: &str, content: &[u8]) -> Result<Retained<NSURL>, String> {
    let path = files::stage(&env::temp_dir(), name, content).map_err(|error| error.to_string())?;
    Ok(NSURL::from_file_path(path).ok_or("the file has no address")?)
}

fn open_share_sheet(main: MainThreadMarker, item: &AnyObject) -> Result<(), String> {
    let items = NSArray::from_slice(&[item]);
    let sheet = UIActivityViewController::alloc(main);
    // SAFETY: a string and a file's address are among the things that the sheet shares.
    present(&*unsafe {
        UIActivityViewController::initWithActivityItems_applicationActivities(sheet, &items, None)
    })
}

pub fn export(main: MainThreadMarker, name: &str, text: &str) -> Result<(), String> {
    let url = stage(name, text.as_bytes())?;
    present(
        &UIDocumentPickerViewController::initForExportingURLs_asCopy(
            UIDocumentPickerViewController::alloc(main),
            &NSArray::from_retained_slice(&[url]),
            true,
        ),
    )
}

pub fn import(main: MainThreadMarker, most: usize) -> Result<(), String> {
    // Asked for a copy, the picker fetches the file from its cloud, and no access is to be held.
    let picker = UIDocumentPickerViewController::initForOpeningContentTypes_asCopy(
        UIDocumentPickerViewController::alloc(main),
        // SAFETY: a constant of the framework.
        &NSArray::from_slice(&[unsafe { UTTypeData }]),
        true,
    );
    // SAFETY: this is `NSObject`'s initialiser.
    let reader: Retained<Reader> =
        unsafe { msg_send![super(Reader::alloc(main).set_ivars(most)), init] };
    picker.setDelegate(Some(ProtocolObject::from_ref(&*reader)));
    READER.set(Some(reader));
    present(&picker)
}

/// Shows `sheet` over the game. UIKit ignores it while another is up.
pub fn present(sheet: &UIViewController) -> Result<(), String> {
    let window = scene::window().ok_or("the game is not on the screen")?;
    let game = (window.rootViewController()).ok_or("the window is empty")?;
    // On an iPad the sheet is a popover, and one with nothing to point at ends the app.
    if let Some(popover) = sheet.popoverPresentationController() {
        popover.setSourceView(Some(&window));
        popover.setSourceRect(CGRect::new(window.bounds().mid(), CGSize::ZERO));
        popover.setPermittedArrowDirections(UIPopoverArrowDirection::empty());
    }
    game.presentViewController_animated_completion(sheet, true, None);
    Ok(())
}
