//! A page's way to Android's print dialog.

use mangala_phone::{Request, SystemEvent};

use crate::machine::act;
use crate::{Game, journal_of};

const LOADS: &str = "loads text/html in UTF-8";

fn print(page: &str) -> String {
    journal_of(Request::Print {
        name: "Sıralama".into(),
        page: page.into(),
    })
}

fn printed(page: &str) -> String {
    format!("prints Sıralama as Sıralama: {page}")
}

pub fn prints_a_page_once_it_has_loaded(game: &Game) {
    let page = "<!doctype html><p style='color: #000'>Işıl, ليلى 🎲 100%";
    assert_eq!(print(page), LOADS);
    act("collect garbage", "");
    assert_eq!(act("finish loading", page), printed(page));
    assert_eq!(act("finish loading", page), "", "one dialog for one page");
    act("collect garbage", "");
    assert_eq!(
        act("finish loading", page),
        "collected",
        "no view is leaked"
    );
    assert_eq!(game.heard(), []);
}

pub fn prints_only_the_latest_page(game: &Game) {
    print("first");
    assert_eq!(print("second"), format!("destroys first; {LOADS}"));
    assert_eq!(act("finish loading", "first"), "");
    assert_eq!(act("finish loading", "second"), printed("second"));
    assert_eq!(act("lose renderer", "second"), "destroys second");
    assert_eq!(game.heard(), []);
}

pub fn reports_failures(game: &Game) {
    print("heavy");
    assert_eq!(act("lose renderer", "heavy"), "destroys heavy");
    act("lose printing", "");
    assert_eq!(print("refused"), LOADS);
    assert_eq!(act("finish loading", "refused"), "");
    act("lose WebView", "");
    assert_eq!(print("unread"), "");
    let reasons = [
        "the page could not be laid out",
        "this device cannot print",
        "java.lang.RuntimeException: no WebView",
    ];
    let failures = reasons.map(|reason| SystemEvent::Failed(reason.into()));
    assert_eq!(game.heard(), failures);
}
