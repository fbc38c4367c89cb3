//! From a phone to a wall: what grows, and what keeps its room.

use bevy::prelude::*;
use mangala_saves::TextSize;

use crate::support::{
    Device, Phone,
    scenes::{SMALLEST_ACROSS, SMART_BOARD},
};

#[test]
fn a_smart_board_shows_everything_larger_and_is_touched_and_scrolled_as_drawn() {
    let mut phone = Phone::open("");
    phone.resize(SMART_BOARD).settle().taps("rules");
    assert!(phone.control("back").rect.width() >= 76.0);
    let top = phone.control("rules-mangala-sowing").rect.min.y;
    assert!(phone.control("rules-mangala-sowing-diagram").rect.width() > 900.0);
    phone.drag(SMART_BOARD / 2.0, Vec2::Y * -200.0);
    assert!((top - 200.0 - phone.control("rules-mangala-sowing").rect.min.y).abs() < 2.0);

    phone.taps("back lessons lesson-mangala-sowing");
    assert!(
        phone.control("status").rect.height() >= 44.0,
        "a line of 36-pixel letters"
    );
    assert!(phone.control("pit-A").rect.width() > 180.0);
    phone.taps("pit-A").until_enabled("next");
}

#[test]
fn a_lesson_keeps_its_board_on_the_smallest_screen_with_the_largest_text() {
    let mut phone = Phone::start(
        Device::default().with(|settings| settings.text_size = TextSize::Largest),
        "lang=tr",
    );
    phone
        .taps("lessons lesson-mangala-empty-pit")
        .resize(SMALLEST_ACROSS)
        .settle();
    let pit = phone.control("pit-A").rect.size();
    assert!(pit.x >= 58.0 && pit.y >= 80.0, "{pit}");
}

#[test]
fn home_needs_no_scrolling_on_a_smart_board() {
    let mut phone = Phone::open("");
    phone.taps("more");
    for against in ["computer", "person"] {
        let options = phone
            .resize(SMART_BOARD)
            .settle()
            .taps(&format!("against-{against}"))
            .control("options")
            .rect;
        phone.drag(options.center(), Vec2::Y * -200.0);
        assert_eq!(phone.control("options").rect, options, "{against}");
    }
}
