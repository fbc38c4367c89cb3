//! Sheets, on their way to the printer or a spreadsheet.

use bevy::prelude::*;
use mangala_tournament::{ScoreSheet, SheetCell};

use super::page::Ui;
use crate::{
    language::{Words, say},
    platform::Device,
    theme::{Icon, Widget},
};

/// A sheet, and the name of its file without the ending.
pub struct NamedSheet {
    pub name: String,
    pub sheet: ScoreSheet,
}

/// The buttons that print a sheet, and save it for a spreadsheet: `{id}-print` and `{id}-export`.
pub fn sheet_buttons(
    ui: &Ui,
    id: &str,
    make: impl Fn(&World) -> Option<NamedSheet> + Copy + Send + Sync + 'static,
) -> [Widget; 2] {
    let button = |verb: &str, icon, send: fn(&Device, &Words, NamedSheet)| {
        ui.plain(&format!("{id}-{verb}"), icon).does(move |world| {
            if let Some(sheet) = make(world) {
                send(world.resource(), world.resource(), sheet);
            }
        })
    };
    [
        button("print", Icon::Print, print),
        button("export", Icon::Upload, export),
    ]
}

fn print(device: &Device, words: &Words, NamedSheet { name, sheet }: NamedSheet) {
    device.print(&name, &sheet.for_printing(words.locale().tag));
}

fn export(device: &Device, words: &Words, NamedSheet { name, sheet }: NamedSheet) {
    let text = sheet.for_excel(&say!(words, "decimal-mark"));
    device.export_file(&format!("{name}.csv"), &text);
}

pub fn text(text: impl Into<String>) -> SheetCell {
    SheetCell::Text(text.into())
}

pub fn number_or_blank(number: Option<f64>) -> SheetCell {
    number.map_or(text(""), SheetCell::Number)
}
