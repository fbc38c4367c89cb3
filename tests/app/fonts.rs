//! Every word and name can be seen.

use std::fs;

use bevy::{prelude::*, text::TextLayoutInfo};
use mangala::Signal;
use mangala_locales::Locale;
use skrifa::{FontRef, MetadataProvider};

use crate::support::Phone;

/// The small letters of Turkish, Polish, Azerbaijani, Akan, Greek, and several Cyrillic alphabets.
const ALPHABETS: &str = "çğıöşü ąćęłńóśźż ə ɛɔŋ αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋΐΰ \
    абвгдеёжзийклмнопрстуфхцчшщъыьэюя ґєії ђјљњћџ ў әғқңөұүһ";

#[test]
fn every_typeface_has_every_letter_in_both_cases() {
    let files = Locale::all().iter().flat_map(|locale| locale.files);
    let mut text: String = files.map(|file| file.1).collect();
    text.extend([ALPHABETS, &ALPHABETS.to_uppercase(), "İ•"]);
    for face in ["body", "strong", "display"] {
        let bytes = fs::read(format!("assets/fonts/{face}.ttf")).unwrap();
        let map = FontRef::new(&bytes).unwrap().charmap();
        let is_missing = |&letter: &char| !letter.is_control() && map.map(letter).is_none();
        assert_eq!(
            String::from_iter(text.chars().filter(is_missing)),
            "",
            "{face}"
        );
    }
}

#[test]
fn a_name_in_any_script_leaves_a_mark_for_each_letter() {
    for name in ["Ɛsi", "Γιώργος", "Наталья", "李明", "محمد", "राम", "🎲"]
    {
        let mut phone = Phone::open("");
        let record = format!("[Variant \"Kalah\"]\n[South \"{name}\"]\n[North \"Z\"]\n1. A a *");
        phone.taps("history").post(Signal::Pasted(record));
        let world = phone.until_it_says(name).frames(2).app.world_mut();
        let mut texts = world.query::<(&Text, &TextLayoutInfo)>();
        let (text, layout) = texts.iter(world).find(|it| it.0.contains(name)).unwrap();
        let inked = layout.glyphs.iter().map(|it| it.atlas_info.rect.size());
        assert_eq!(
            inked.filter(|size| size.max_element() > 2.0).count(),
            text.chars().filter(|it| !it.is_whitespace()).count(),
            "{}",
            text.0
        );
    }
}
