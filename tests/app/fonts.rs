//! Every word and name can be seen.

use std::{collections::HashSet, fs};

use bevy::{prelude::*, text::ComputedTextBlock};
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

/// History, with a game between these two.
fn listing(south: &str, north: &str) -> Phone {
    let mut phone = Phone::open("");
    let record = format!("[Variant \"Kalah\"]\n[South \"{south}\"]\n[North \"{north}\"]\n1. A a *");
    phone.taps("history").post(Signal::Pasted(record));
    phone.until_it_says(south).frames(3);
    phone
}

/// The text on screen that has `words` in it, and its glyphs from left to right, each with whether
/// its run goes from right to left.
fn drawn(phone: &mut Phone, words: &str) -> (String, Vec<(u32, bool)>) {
    let world = phone.app.world_mut();
    let mut texts = world.query::<(&Text, &ComputedTextBlock)>();
    let (text, block) = texts
        .iter(world)
        .find(|(text, _)| text.contains(words))
        .expect(words);
    let mut glyphs = Vec::new();
    for line in block.buffer().lines() {
        for run in line.runs() {
            for cluster in run.visual_clusters() {
                let inked = cluster.glyphs().filter(|glyph| glyph.advance > 0.0);
                glyphs.extend(inked.map(|glyph| (glyph.id, run.is_rtl())));
            }
        }
    }
    (text.0.clone(), glyphs)
}

#[test]
fn a_name_is_drawn_with_no_empty_box() {
    for name in ["Ɛsi", "Γιώργος", "Наталья", "محمد", "پریسا، ۱۲"] {
        let (_, glyphs) = drawn(&mut listing(name, "Zeynep"), name);
        assert!(
            glyphs.len() > 6 && glyphs.iter().all(|&(id, _)| id != 0),
            "{name}"
        );
    }
}

#[test]
fn arabic_is_joined_and_runs_leftwards_in_a_sentence_that_does_not() {
    let (_, glyphs) = drawn(&mut listing("ممم", "نور"), "ممم");
    let runs = Vec::from_iter(glyphs.chunk_by(|left, right| left.1 == right.1));
    let [_game, south, _dash, north] = runs[..] else {
        panic!("{runs:?}")
    };
    assert!(south[0].1 && north[0].1);
    assert_eq!(
        HashSet::<_>::from_iter(south).len(),
        3,
        "one letter has three shapes"
    );

    let (_, alone) = drawn(&mut listing("ممم", "Zeynep"), "ممم");
    assert!(
        alone.starts_with(&glyphs[..runs[0].len() + 3]),
        "South is named first"
    );
}

#[test]
fn what_no_face_has_is_left_out_of_the_picture_and_kept_in_the_data() {
    let name = "Ece🎲\u{fe0f}李राम";
    let mut phone = listing(name, "Zeynep");
    let (text, glyphs) = drawn(&mut phone, "Zeynep");
    assert!(glyphs.iter().all(|&(id, _)| id != 0));
    assert_eq!(text, "Kalah · Ece – Zeynep");
    assert_eq!(phone.library().history()[0].tag("South"), Some(name));
}
