//! The Android half, run in a desktop's Java machine against a fake of Android. Needs a JDK.

#![cfg(target_os = "linux")]

mod machine;
mod printing;
mod smali;
mod talkback;
mod text_entry;

use std::fs;
use std::path::Path;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use mangala_phone::android::{
    back_is_a_key, conditions, folder_without_backup, lacks_vulkan, request,
};
use mangala_phone::{Request, SystemEvent, listen};

use self::machine::act;

const LINK: &str = "https://example.org/?room=123455";

/// The game's side.
struct Game(Receiver<SystemEvent>);

impl Game {
    fn heard(&self) -> Vec<SystemEvent> {
        self.0.try_iter().collect()
    }

    fn awaits(&self) -> SystemEvent {
        self.0.recv_timeout(Duration::from_secs(30)).unwrap()
    }
}

fn journal_of(wish: Request) -> String {
    request(wish);
    act("nothing", "")
}

/// One test, because a process has one Java machine and one activity.
#[test]
fn a_life_of_the_app() {
    let folder = tempfile::tempdir().unwrap();
    machine::start(folder.path());
    assert_eq!(act("launch", LINK), "layout 700; volume 3; game starts");
    let (sender, receiver) = channel();
    listen(move |event| sender.send(event).unwrap());
    let game = Game(receiver);
    assert_eq!(game.heard(), [SystemEvent::Link(LINK.into())]);

    act("swipe back", "");
    assert_eq!(game.heard(), [SystemEvent::Back]);
    assert_eq!(journal_of(Request::Leave), "to the back");

    for version in [26, 28, 29, 33, 36] {
        act("be version", &version.to_string());
        only_fresh_links_are_followed(&game);
        insets_are_bars_and_notches(&game, version);
        taps_suit_the_version(version);
        exports_have_the_phones_own_types(version);
        pictures_are_shared_or_else_kept(folder.path(), version);
        assert_eq!(back_is_a_key(), version < 36);
    }
    text_is_copied_pasted_and_shared(&game);
    files_are_exported(&game, folder.path());
    files_are_imported(&game, folder.path());
    the_screen_stays_on_until_it_is_let_go(&game);
    printing::prints_a_page_once_it_has_loaded(&game);
    printing::prints_only_the_latest_page(&game);
    printing::reports_failures(&game);
    talkback::reads_and_presses(&game);
    text_entry::gives_what_is_accepted();
    refusals_are_reported_or_ignored(&game);

    assert_eq!(conditions().languages, ["tr-TR", "en-GB"]);
    assert!(conditions().reduced_motion);
    assert_eq!(folder_without_backup(), Some("/data/no_backup".into()));
    assert!(!lacks_vulkan());
    act("lose Vulkan", "");
    assert!(lacks_vulkan());

    assert_eq!(act("destroy", ""), "kill 77");
    assert_eq!(game.heard(), []);
}

fn only_fresh_links_are_followed(game: &Game) {
    act("launch", "");
    act("open", "");
    act("restore", LINK);
    act("launch from recents", LINK);
    assert_eq!(game.heard(), []);
    act("open", "mangala://open?room=123455");
    let link = SystemEvent::Link("mangala://open?room=123455".into());
    assert_eq!(game.heard(), [link]);
}

fn insets_are_bars_and_notches(game: &Game, version: u8) {
    act("lay out", "plain");
    assert_eq!(conditions().insets, [24.0, 48.0, 10.0, 0.0]);
    game.heard();
    act("lay out", "notched");
    act("lay out", "notched");
    if version < 28 {
        assert_eq!(game.heard(), []);
    } else {
        assert_eq!(conditions().insets, [24.0, 48.0, 10.0, 45.0]);
        assert_eq!(game.heard(), [SystemEvent::Changed]);
    }
}

fn taps_suit_the_version(version: u8) {
    let expected = match version {
        ..29 => ["vibrate 12 ms at -1", "vibrate 35 ms at -1"],
        29.. => ["vibrate effect 2", "vibrate effect 5"],
    };
    assert_eq!([Request::Tick, Request::Thump].map(journal_of), expected);
}

fn text_is_copied_pasted_and_shared(game: &Game) {
    let text = "Işıl'ın odası 🎲\n123 455";
    request(Request::Paste);
    request(Request::Copy(text.into()));
    request(Request::Paste);
    let pasted = |text: &str| SystemEvent::Pasted(text.into());
    assert_eq!(
        game.heard(),
        [pasted(""), SystemEvent::Copied, pasted(text)]
    );
    assert_eq!(
        journal_of(Request::Share(text.into())),
        format!(
            "chooser of android.intent.action.SEND text/plain android.intent.extra.TEXT={text}"
        )
    );
}

fn the_screen_stays_on_until_it_is_let_go(game: &Game) {
    assert_eq!(act("show flags", ""), "10100");
    request(Request::KeepScreenOn(true));
    request(Request::KeepScreenOn(true));
    assert_eq!(act("show flags", ""), "10180");
    request(Request::Leave);
    act("open", "");
    act("lay out", "notched");
    assert_eq!(act("show flags", ""), "10180");
    request(Request::KeepScreenOn(false));
    assert_eq!(act("show flags", ""), "10100");
    assert_eq!(game.heard(), []);
}

fn exports_have_the_phones_own_types(version: u8) {
    let unknown = "application/octet-stream";
    let json = if version < 29 {
        unknown
    } else {
        "application/json"
    };
    let workbook = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
    for (name, mime) in [
        ("standings.csv", "text/comma-separated-values"),
        ("3. tur.CSV", "text/comma-separated-values"),
        ("standings.html", "text/html"),
        ("standings.xlsx", workbook),
        ("licences.txt", "text/plain"),
        ("backup.json", json),
        ("games.ogn", unknown),
        ("csv", unknown),
    ] {
        let journal = journal_of(Request::Export {
            name: name.into(),
            text: String::new(),
        });
        assert_eq!(journal.split(' ').nth(1), Some(mime), "{name}");
    }
}

fn pictures_are_shared_or_else_kept(folder: &Path, version: u8) {
    let journal = journal_of(Request::SharePicture {
        name: "mangala.png".into(),
        png: vec![0x89, version],
    });
    if version < 29 {
        assert!(
            journal.starts_with("android.intent.action.CREATE_DOCUMENT"),
            "{journal}"
        );
        return;
    }
    let picture = folder.join("gallery");
    assert_eq!(
        journal,
        format!(
            "add {{_display_name=mangala.png, mime_type=image/png}} to \
             content://media/external/images/media; wrote with wt; chooser of \
             android.intent.action.SEND image/png android.intent.extra.STREAM={} flags 1",
            picture.display()
        )
    );
    assert_eq!(fs::read(picture).unwrap(), [0x89, version]);
}

fn files_are_exported(game: &Game, folder: &Path) {
    for (place, mode) in [("phone", "wt"), ("cloud", "w")] {
        let name = "oyun.ogn".into();
        let text = format!("[Event \"Şenlik {place}\"]");
        assert_eq!(
            journal_of(Request::Export {
                name,
                text: text.clone()
            }),
            "android.intent.action.CREATE_DOCUMENT application/octet-stream \
             android.intent.extra.TITLE=oyun.ogn android.intent.category.OPENABLE"
        );
        let path = folder.join(place);
        let mut journal = act("pick", path.to_str().unwrap());
        if journal.is_empty() {
            journal = act("wait", "");
        }
        assert_eq!(journal, format!("wrote with {mode}"));
        assert_eq!(fs::read_to_string(path).unwrap(), text);
    }
    act("cancel", "");
    assert_eq!(game.heard(), []);
}

fn files_are_imported(game: &Game, folder: &Path) {
    let path = folder.join("games.ogn");
    let bytes: Vec<u8> = (0..=255).cycle().take(40_000).collect();
    fs::write(&path, &bytes).unwrap();
    for most in [1, 2500, 40_000, usize::MAX] {
        assert_eq!(
            journal_of(Request::Import(most)),
            "android.intent.action.OPEN_DOCUMENT */* android.intent.category.OPENABLE"
        );
        act("pick", path.to_str().unwrap());
        assert!(game.awaits() == SystemEvent::File(bytes[..most.min(bytes.len())].into()));
    }
    act("pick", folder.join("gone").to_str().unwrap());
    let SystemEvent::Failed(reason) = game.awaits() else {
        panic!("a missing file was read");
    };
    assert!(reason.contains("FileNotFoundException"), "{reason}");
}

fn refusals_are_reported_or_ignored(game: &Game) {
    act("lose motor", "");
    act("lose picker", "");
    request(Request::Tick);
    request(Request::Import(1));
    request(Request::Copy("still working".into()));
    let refusal = SystemEvent::Failed("java.lang.RuntimeException: no picker".into());
    assert_eq!(game.heard(), [refusal, SystemEvent::Copied]);
}
