//! The system's printing.

use std::ptr::NonNull;

use block2::RcBlock;
use objc2::runtime::Bool;
use objc2::{AnyThread, MainThreadMarker};
use objc2_core_foundation::{CGRect, CGSize};
use objc2_foundation::{NSError, NSString};
use objc2_ui_kit::{
    UIDevice, UIEdgeInsets, UIMarkupTextPrintFormatter, UIPrintInfo, UIPrintInteractionController,
    UIUserInterfaceIdiom,
};

use super::scene;
use crate::event::{SystemEvent, emit};

/// Half an inch, in points. Left alone, a formatter fills all that the printer can reach.
const MARGIN: f64 = 36.0;

pub fn open_dialog(main: MainThreadMarker, name: &str, page: &str) -> Result<(), String> {
    let window = scene::window().ok_or("the game is not on the screen")?;
    if !UIPrintInteractionController::isPrintingAvailable(main) {
        return Err("this device cannot print".into());
    }
    let job = UIPrintInfo::printInfo(main);
    job.setJobName(&NSString::from_str(name));
    let dialog = UIPrintInteractionController::sharedPrintController(main);
    dialog.setPrintInfo(Some(&job));
    let formatter = UIMarkupTextPrintFormatter::initWithMarkupText(
        UIMarkupTextPrintFormatter::alloc(),
        &NSString::from_str(page),
    );
    formatter.setPerPageContentInsets(UIEdgeInsets {
        top: MARGIN,
        left: MARGIN,
        bottom: MARGIN,
        right: MARGIN,
    });
    dialog.setPrintFormatter(Some(&formatter));

    let report = RcBlock::new(report_failure);
    let report = RcBlock::as_ptr(&report);
    let is_ipad = UIDevice::currentDevice(main).userInterfaceIdiom() == UIUserInterfaceIdiom::Pad;
    // SAFETY: the block lives until this function ends, and UIKit keeps a copy of its own.
    let is_shown = unsafe {
        if is_ipad {
            // There the dialog may be a popover, which needs something to point at.
            let middle = CGRect::new(window.bounds().mid(), CGSize::new(1.0, 1.0));
            dialog.presentFromRect_inView_animated_completionHandler(middle, &window, true, report)
        } else {
            dialog.presentAnimated_completionHandler(true, report)
        }
    };
    if !is_shown {
        return Err("printing could not be opened".into());
    }
    Ok(())
}

/// A job that the player cancels is not completed either, but has no error.
fn report_failure(_: NonNull<UIPrintInteractionController>, _completed: Bool, error: *mut NSError) {
    // SAFETY: UIKit passes a live error, or nil.
    if let Some(error) = unsafe { error.as_ref() } {
        emit(SystemEvent::Failed(error.to_string()));
    }
}
