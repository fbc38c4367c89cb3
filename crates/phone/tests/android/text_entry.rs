//! The dialog that the player types in.

use std::sync::mpsc::channel;

use mangala_phone::{android::ask_for_text, text_entry};
use mangala_text_entry::TextPrompt;

use crate::machine::act;

pub fn gives_what_is_accepted() {
    let (sender, typed) = channel();
    text_entry::listen(move |text| sender.send(text).unwrap());
    let journal_of = |prompt: &TextPrompt| {
        ask_for_text(prompt.clone());
        act("nothing", "")
    };
    let line = TextPrompt::new("Ad", "Kaydet", "Vazgeç").with_text("Işıl");
    let opened = "keyboard 15; Ad [Kaydet, Vazgeç]; focus";
    assert_eq!(journal_of(&line), format!("field 4001; {opened}"));
    assert_eq!(journal_of(&line), "", "a second tap opens nothing");
    act("type", " is thrown away");
    act("press", "Vazgeç");

    assert_eq!(
        journal_of(&line.multiline()),
        format!("field 24001; {opened}")
    );
    act("type", "\nƐsi 🎲");
    act("touch outside", "");
    act("press", "Kaydet");
    assert_eq!(Vec::from_iter(typed.try_iter()), ["Işıl\nƐsi 🎲"]);
}
