//! Files as programs save them. xlwt saved the `.xls`, and openpyxl the `.xlsx`.

use std::io::{Cursor, Write};

use mangala_files::{FileError, MAX_BYTES, text_of};
use zip::{ZipWriter, write::SimpleFileOptions};

const XLS: &[u8] = include_bytes!("fixtures/class.xls");
const XLSX: &[u8] = include_bytes!("fixtures/class.xlsx");

#[test]
fn text_is_read_in_the_encoding_that_it_was_saved_in() {
    let turkish = "Ayşe Yılmaz\nİlker Dağ\n";
    let marked = format!("\u{feff}{turkish}");
    let wide = |bytes: fn(u16) -> [u8; 2]| Vec::from_iter(marked.encode_utf16().flat_map(bytes));
    for file in [
        turkish.into(),
        marked.clone().into_bytes(),
        wide(u16::to_le_bytes),
        wide(u16::to_be_bytes),
        b"Ay\xfee Y\xfdlmaz\n\xddlker Da\xf0\n".into(),
    ] {
        assert_eq!(text_of(&file).as_deref(), Ok(turkish));
    }
    let russian = b"\xc8\xe2\xe0\xed \xcf\xe5\xf2\xf0\xee\xe2\n\xce\xeb\xfc\xe3\xe0 \xd1\xee\xea\xee\xeb\xee\xe2\xe0";
    assert_eq!(text_of(russian).unwrap(), "Иван Петров\nОльга Соколова");
}

#[test]
fn a_workbook_gives_the_rows_of_its_sheets() {
    let rows = "6-A\t\n\t\nNo\tAdı\t\tSoyadı\n372\tYİĞİT EFE\t\tIŞIK\n6-B\t\n7\tÖz, Deniz\n";
    for file in [XLS, XLSX] {
        assert_eq!(text_of(file).as_deref(), Ok(rows));
    }
}

#[test]
fn a_web_page_gives_the_rows_of_its_table() {
    let page = "<html><h1>List</h1><TABLE><tr><th colspan=2>Name<th>Age</tr>
        <tr><td>Ay&#351;e<br><b>&Ouml;z</b></td><td></td><td>9</td></tr></table>";
    let rows = "Name\t\tAge\nAyşe Öz\t\t9\n";
    assert_eq!(text_of(page.as_bytes()).as_deref(), Ok(rows));
    let page = b"<table><tr><td rowspan=2>6-A<td>Can<tr><td>Ece<tr><td>6-B<td>Naz</table>";
    assert_eq!(text_of(page).as_deref(), Ok("6-A\tCan\n\tEce\n6-B\tNaz\n"));
    assert_eq!(text_of(b"<b>\nCan").as_deref(), Ok("<b>\nCan"));
}

fn zipped(content: &[u8]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    (archive.start_file("letter.xml", SimpleFileOptions::default())).unwrap();
    archive.write_all(content).unwrap();
    archive.finish().unwrap().into_inner()
}

#[test]
fn a_file_with_no_text_is_refused_with_its_cause() {
    for (file, cause) in [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR".into(), FileError::NotText),
        (b"%PDF-1.7".into(), FileError::NotText),
        (b"C\0a\0n\0".into(), FileError::NotText),
        (vec![b' '; MAX_BYTES + 1], FileError::TooLarge),
        (XLS[..XLS.len() / 2].into(), FileError::BadWorkbook),
        (XLSX[..XLSX.len() / 2].into(), FileError::BadWorkbook),
        (zipped(b"<letter/>"), FileError::BadWorkbook),
        (zipped(&vec![b' '; 33_000_000]), FileError::LargeWorkbook),
    ] {
        assert_eq!(text_of(&file), Err(cause));
    }
}
