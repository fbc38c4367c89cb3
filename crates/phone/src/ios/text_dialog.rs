//! An alert with a field, for one line, and a sheet with a text view, for many.

use std::ptr::NonNull;

use block2::RcBlock;
use mangala_text_entry::TextPrompt;
use objc2::rc::{Retained, Weak};
use objc2::{MainThreadMarker, MainThreadOnly};
use objc2_foundation::{NSArray, NSString};
use objc2_ui_kit::{
    NSLayoutConstraint, UIAction, UIAlertAction, UIAlertActionStyle, UIAlertController,
    UIAlertControllerStyle, UIBarButtonItem, UIColor, UIFont, UIFontTextStyleBody,
    UINavigationController, UITextField, UITextView, UIViewController,
};

use super::sheets::present;
use crate::text_entry;

pub fn show(main: MainThreadMarker, prompt: &TextPrompt) -> Result<(), String> {
    match prompt.is_multiline {
        true => show_sheet(main, prompt),
        false => present(&alert(main, prompt)),
    }
}

fn alert(main: MainThreadMarker, prompt: &TextPrompt) -> Retained<UIAlertController> {
    let alert = UIAlertController::alertControllerWithTitle_message_preferredStyle(
        Some(&NSString::from_str(&prompt.title)),
        None,
        UIAlertControllerStyle::Alert,
        main,
    );
    alert.addTextFieldWithConfigurationHandler(None);
    let field: Option<Retained<UITextField>> =
        alert.textFields().and_then(|fields| fields.firstObject());
    if let Some(field) = &field {
        field.setText(Some(&NSString::from_str(&prompt.text)));
    }
    let deliver = RcBlock::new(move |_: NonNull<UIAlertAction>| {
        let typed = field.as_ref().and_then(|field| field.text());
        text_entry::deliver(typed.map(|text| text.to_string()).unwrap_or_default());
    });
    let button = |label: &str, style, handler| {
        let label = NSString::from_str(label);
        UIAlertAction::actionWithTitle_style_handler(Some(&label), style, handler, main)
    };
    let accept = button(&prompt.accept, UIAlertActionStyle::Default, Some(&*deliver));
    alert.addAction(&button(&prompt.cancel, UIAlertActionStyle::Cancel, None));
    alert.addAction(&accept);
    alert.setPreferredAction(Some(&accept));
    alert
}

fn show_sheet(main: MainThreadMarker, prompt: &TextPrompt) -> Result<(), String> {
    let page = UIViewController::new(main);
    let view = page.view().ok_or("the sheet is empty")?;
    view.setBackgroundColor(Some(&UIColor::systemBackgroundColor()));
    let field = UITextView::new(main);
    field.setText(Some(&NSString::from_str(&prompt.text)));
    // SAFETY: a constant of the framework.
    field.setFont(Some(&UIFont::preferredFontForTextStyle(unsafe {
        UIFontTextStyleBody
    })));
    field.setTranslatesAutoresizingMaskIntoConstraints(false);
    view.addSubview(&field);
    let margins = view.layoutMarginsGuide();
    let keyboard = view.keyboardLayoutGuide();
    let edges = [
        (field.topAnchor()).constraintEqualToAnchor(&margins.topAnchor()),
        (field.leadingAnchor()).constraintEqualToAnchor(&margins.leadingAnchor()),
        (field.trailingAnchor()).constraintEqualToAnchor(&margins.trailingAnchor()),
        (field.bottomAnchor()).constraintEqualToAnchor(&keyboard.topAnchor()),
    ];
    NSLayoutConstraint::activateConstraints(&NSArray::from_retained_slice(&edges), main);

    let button = |label: &str, accepts: bool| {
        // The page holds its buttons, which must not hold it in turn.
        let page = Weak::from_retained(&page);
        let field = field.clone();
        let close = RcBlock::new(move |_: NonNull<UIAction>| {
            if accepts {
                text_entry::deliver(field.text().to_string());
            }
            if let Some(page) = page.load() {
                page.dismissViewControllerAnimated_completion(true, None);
            }
        });
        // SAFETY: the block is alive, and the action copies it.
        let action = unsafe { UIAction::actionWithHandler(RcBlock::as_ptr(&close), main) };
        action.setTitle(&NSString::from_str(label));
        UIBarButtonItem::initWithPrimaryAction(UIBarButtonItem::alloc(main), Some(&action))
    };
    let bar = page.navigationItem();
    bar.setTitle(Some(&NSString::from_str(&prompt.title)));
    bar.setLeftBarButtonItem(Some(&button(&prompt.cancel, false)));
    bar.setRightBarButtonItem(Some(&button(&prompt.accept, true)));

    let sheet = UINavigationController::alloc(main);
    let sheet = UINavigationController::initWithRootViewController(sheet, &page);
    // A stray swipe must not throw away what was typed.
    sheet.setModalInPresentation(true);
    present(&sheet)?;
    field.becomeFirstResponder();
    Ok(())
}
