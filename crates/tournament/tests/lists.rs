//! Class lists as people save them, and sheets as Excel and a browser open them.

use mangala_tournament::{Cell, ClassList, ListError, Sheet};

#[test]
fn a_list_as_people_save_it_reads_like_a_clean_one() {
    for text in [
        "Ayşe Yılmaz\nCan Işık\nDeniz Öz",
        "\u{feff} Ayşe  Yılmaz \r\n\r\nCan\u{a0}Işık\r\nDeniz Öz\r\n",
        "Ays\u{327}e Yılmaz\nCan Işık\nDeniz O\u{308}z",
        "5-A\n1. Ayşe Yılmaz\n2) Can Işık\n3 - Deniz Öz",
        "5/A Sınıfı\nAyşe Yılmaz\nCan Işık\nDeniz Öz\nToplam: 3",
        "- Ayşe Yılmaz\n- Can Işık\n- Deniz Öz",
        "Ayşe,Yılmaz\nCan,Işık\nDeniz,Öz",
        "Mangala;;;\n;;;\n1;412;Ayşe;Yılmaz\n2;77;Can;Işık\n3;9;Deniz;Öz",
        "1\tAyşe Yılmaz\tKız\t5-A\n2\tCan Işık\tErkek\t5-A\n3\tDeniz Öz\tKız\t5-B",
        "sep=;\nATATÜRK İLKOKULU;;;\nS.No;SOYADI;ADI;Baba Adı\n1;Yılmaz;Ayşe;Ali\n2;Işık;Can;Veli\n3;Öz;Deniz;Oğuz",
        "No|Öğrencinin Adı Soyadı|Veli\n1|\"Ayşe Yılmaz\"|Ali\n2|Can Işık|Veli\n3|Deniz Öz|Oğuz",
        "No,Name,No,Name\n1,Ayşe Yılmaz,3,Deniz Öz\n2,Can Işık,,",
    ] {
        let wide = Vec::from_iter(
            format!("\u{feff}{text}")
                .encode_utf16()
                .flat_map(u16::to_le_bytes),
        );
        for bytes in [text.as_bytes(), &wide] {
            let names = ClassList::read(bytes).map(|it| it.names);
            assert_eq!(
                names,
                Ok(["Ayşe Yılmaz", "Can Işık", "Deniz Öz"]
                    .map(String::from)
                    .into()),
                "{text}"
            );
        }
    }
    assert_eq!(
        ClassList::read(b"Ay\xfee\nI\xfe\xfdl").unwrap().names,
        ["Ayşe", "Işıl"]
    );
    let odd = ["=1+1", "Öz, Deniz", "Player 1", "O'Neil", "<b>"];
    assert_eq!(
        ClassList::read(odd.join("\n").as_bytes()).unwrap().names,
        odd
    );
}

#[test]
fn a_list_that_would_need_a_guess_names_the_cause() {
    for (text, error) in [
        ("PK\x03\x04", ListError::NotText),
        (" \n;;\n", ListError::NoNames),
        (
            "Ayşe;Yılmaz;Ankara\nCan;Işık;İzmir",
            ListError::UnclearColumns,
        ),
        ("Ayşe\n\n\"Can\nDeniz", ListError::OpenQuote(3)),
        (&format!("Ayşe\n{}", "x".repeat(81)), ListError::LongName(2)),
        (&"Ali\n".repeat(1001), ListError::TooManyNames),
    ] {
        assert_eq!(ClassList::read(text.as_bytes()), Err(error));
    }
}

#[test]
fn a_name_stays_text_in_a_sheet() {
    let mut sheet = Sheet::new("<i>".into(), vec!["Adı".into(), "Puan".into()]);
    sheet.add(vec![Cell::Text("=A1;<script>".into()), Cell::Number(2.5)]);
    assert_eq!(
        sheet.for_excel(),
        "\u{feff}Adı;Puan\r\n\"'=A1;<script>\";2,5\r\n"
    );
    let page = sheet.for_printing("tr");
    assert!(page.contains("<td>=A1;&lt;script&gt;</td><td>2½</td>") && !page.contains("<i>"));
}
