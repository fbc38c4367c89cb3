//! Class lists as people save them, and sheets as Excel and a browser open them.

use mangala_tournament::{ClassList, Doubt, ListError, ScoreSheet, SheetCell};

/// The names of a list that leaves no doubt.
fn names(text: &str) -> Result<Vec<String>, ListError> {
    let list = ClassList::read(text)?;
    assert_eq!(list.doubt(), None, "{text}");
    names_of(&list)
}

fn names_of(list: &ClassList) -> Result<Vec<String>, ListError> {
    Ok(Vec::from_iter(
        list.entrants()?.into_iter().map(|own| own.name),
    ))
}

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
        "1\tAyşe Yılmaz\t3\tDeniz Öz\n2\tCan Işık\t\t",
        "Ayşe Yılmaz\rCan Işık\rDeniz Öz",
        "Ayşe Yılmaz, Can Işık,\nDeniz Öz",
        "Ayşe Yılmaz, Can Işık, Deniz Öz",
        "Name,Role\nAyşe Yılmaz,Sporcu\nCan Işık,Student\nDeniz Öz,Coach",
        "No;Sporcu;Kulüp\n1;Ayşe Yılmaz;Yıldız\n2;Can Işık;Yıldız\n3;Deniz Öz;Ay",
        "Name,First name,Last name\nAyşe Y,Ayşe,Yılmaz\nCan I,Can,Işık\nDeniz Ö,Deniz,Öz",
        "No,Name\n1,\"Ayşe\nYılmaz\"\n2,Can Işık\n3,Deniz Öz",
        "No;Ad Soyad\n1;Ayşe Yılmaz\n;Page 1/2\nNo;Ad Soyad\n2;Can Işık\n3;Deniz Öz\n;Page 2/2",
        "Students\nFirst name,Last name\nAyşe,Yılmaz\nCan,Işık\nDeniz,Öz",
        "Öğrenciler\nNo;Adı;Soyadı\n1;Ayşe;Yılmaz\n2;Can;Işık\n3;Deniz;Öz",
        "Pupil's name\nAyşe Yılmaz\nCan Işık\nDeniz Öz",
        "1 72 Ayşe Yılmaz Kız Yatılı\n2 9 Can Işık Erkek\n3 5 Deniz Öz Kız Yatılı",
        "Papatyalar\n1. Ayşe Yılmaz\n2. Can Işık\n\nLaleler\n1. Deniz Öz",
        &e_okul(&["1;72;;Ayşe;;Yılmaz;Kız", "2;9;;Can;;Işık;Erkek"], ";")
            .replace("END", &e_okul(&["1;5;;Deniz;;Öz;Kız"], ";")),
        &e_okul(
            &[
                "1 72 Ayşe Yılmaz Kız",
                "2 9 Can Işık Erkek",
                "3 5 Deniz Öz Kız",
            ],
            " ",
        )
        .replace("END", "OOG01001R020"),
    ] {
        let text = text.replace("END", ";;;;;;02.01.2027;09:00:00");
        assert_eq!(
            names(&text).unwrap(),
            ["Ayşe Yılmaz", "Can Işık", "Deniz Öz"],
            "{text}"
        );
    }
    let odd = ["=1+1", "Öz, Deniz", "Player 1", "O'Neil", "<b>"];
    assert_eq!(names(&odd.join("\n")).unwrap(), odd);
    assert_eq!(
        names("Name\nÖz, Can\nÖz, Ece").unwrap(),
        ["Öz, Can", "Öz, Ece"]
    );
}

/// One class's page of e-Okul's report, as cells or as the text of its PDF.
fn e_okul(pupils: &[&str], separator: &str) -> String {
    let above = "T.C.;;;;;;\nKUYULU VALİLİĞİ;;;;;;\n5. Sınıf / C Şubesi Sınıf Listesi;;;;;;\n\
        Sınıf Öğretmeni: EDA AK;;;;;Sınıf Başkanı:;\nS.No;Öğrenci No;;Adı;;Soyadı;Cinsiyeti";
    let below = "Kız Öğrenci Sayısı :;;;2;;Toplam Öğrenci Sayısı :;3\nEND";
    format!("{above}\n{}\n{below}", pupils.join("\n")).replace(';', separator)
}

#[test]
fn a_guess_that_is_not_sure_says_so_and_is_put_right() {
    for text in [
        "Ayşe;Yılmaz;Ankara\nCan;Işık;İzmir",
        "Ayşe Yılmaz,Student\nCan Işık,Captain\nEce Ak,Student",
        "Ayşe Yılmaz;Ali Yılmaz\nCan Işık;Eda Işık",
    ] {
        assert_eq!(ClassList::read(text).unwrap().doubt(), Some(Doubt::Columns));
    }
    let mut list = ClassList::read("Yılmaz;Ayşe;Ankara\nIşık;Can;İzmir").unwrap();
    list.toggle_column(0);
    list.toggle_column(0);
    assert_eq!(
        (names_of(&list).unwrap().join(", "), list.doubt()),
        ("Ayşe Yılmaz, Can Işık".into(), None)
    );
    list.set_pupil(0, false);
    list.set_side_by_side(true);
    assert_eq!(names_of(&list).unwrap(), ["Can", "Işık"]);

    let mut list = ClassList::read("1. Ayşe\r\n\r\n2. Can\r\nDeniz").unwrap();
    assert_eq!(list.doubt(), Some(Doubt::Row(4)));
    list.set_pupil(2, true);
    assert_eq!(names_of(&list).unwrap(), ["Ayşe", "Can", "Deniz"]);
    assert!(!ClassList::read("Yılmaz, Ali").unwrap().is_plain());
    let sorted = ClassList::read("1;Ayşe\n2;Can\nNo;Name\n3;Deniz").unwrap();
    assert_eq!(sorted.doubt(), Some(Doubt::Row(1)));
}

#[test]
fn a_list_that_cannot_be_used_names_the_cause() {
    for (text, error) in [
        (" \n;;\n", ListError::NoNames),
        (&";;;\n".repeat(500_000), ListError::NoNames),
        ("Ayşe\n\n\"Can\nDeniz", ListError::OpenQuote(3)),
        (&format!("Ayşe\n{}", "x".repeat(81)), ListError::LongName(2)),
        (&"Ali\n".repeat(1001), ListError::TooManyNames),
        (&"Ali\n".repeat(1_000_000), ListError::TooManyNames),
        (&"Ali\n".repeat(2_000_000), ListError::TooLarge),
    ] {
        assert_eq!(names(text), Err(error));
    }
}

#[test]
fn a_name_stays_text_in_a_sheet() {
    let mut sheet = ScoreSheet::new("<i>".into(), vec!["Adı".into(), "Puan".into()]);
    sheet.add(vec![
        SheetCell::Text("=A1;<script>".into()),
        SheetCell::Number(2.5),
    ]);
    assert_eq!(
        [",", "."].map(|mark| sheet.for_excel(mark)),
        [
            "\u{feff}Adı;Puan\r\n\"'=A1;<script>\";2,5\r\n",
            "\u{feff}Adı,Puan\r\n'=A1;<script>,2.5\r\n"
        ]
    );
    let page = sheet.for_printing("tr");
    assert!(page.contains("<td>=A1;&lt;script&gt;</td><td>2½</td>") && !page.contains("<i>"));
}
