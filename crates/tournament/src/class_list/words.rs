//! The words by which a class list's headings, titles and numbers are known.

use crate::{cells::folded, groups::Grouping};

/// What a heading says that its column holds, the most telling first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Heading {
    FullName,
    GivenName,
    /// `Name`, which may be either.
    Name,
    /// `Student`, which may as well be a pupil's role as a heading.
    Person,
    Surname,
}

/// Folded, and with any of [`PEOPLE`] before them taken off: `Pupil's name` leaves `sname`.
const HEADINGS: [(Heading, &str); 4] = [
    (
        Heading::FullName,
        "adsoyad adisoyadi adsoyadi adivesoyadi advesoyad isimsoyisim isimsoyad \
         soyadiadi soyadad fullname namesurname nameandsurname",
    ),
    (Heading::GivenName, "ad adi firstname givenname forename"),
    (Heading::Name, "isim ismi isimler name names sname snames"),
    (
        Heading::Surname,
        "soyad soyadi soyisim surname lastname familyname",
    ),
];
const PEOPLE: &str = "ogrencinin ogrenci oyuncunun oyuncu sporcunun sporcu katilimci student pupil player participant";

/// The headings over groups, folded.
const GROUPINGS: [(Grouping, &str); 3] = [
    (
        Grouping::Class,
        "sinif sinifi sube subesi sinifsube sinifisubesi class form",
    ),
    (
        Grouping::Category,
        "kategori kategorisi yasgrubu grup grubu category agegroup group",
    ),
    (
        Grouping::School,
        "okul okulu okuladi kurum kurumu kulup kulubu school schoolname club",
    ),
];

/// Words that make a line a title or a total.
const TITLES: &str = "liste listesi sinif sinifi subesi okulu ilkokulu ortaokulu lisesi turnuva \
    turnuvasi toplam mevcudu sayisi sayfa list class school tournament total roster tc valiligi \
    kaymakamligi mudurlugu cinsiyeti";

const GENDERS: &str = "k e kiz erkek f m female male girl boy";

fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

pub(super) fn heading(cell: &str) -> Option<Heading> {
    let word = folded(cell);
    let rest = PEOPLE
        .split(' ')
        .find_map(|person| word.strip_prefix(person));
    if matches!(rest, Some("" | "s" | "ler" | "lar")) {
        return Some(Heading::Person);
    }
    let word = rest.unwrap_or(&word);
    let known = HEADINGS.iter().find(|(_, words)| is_among(words, word));
    known.map(|&(kind, _)| kind)
}

pub(super) fn is_branch(heading: &str) -> bool {
    is_among("sube subesi", &folded(heading))
}

pub(super) fn grouping(heading: &str) -> Option<Grouping> {
    let word = folded(heading);
    let known = GROUPINGS.iter().find(|(_, words)| is_among(words, &word));
    known.map(|&(grouping, _)| grouping)
}

/// The class that a title names, as `6-A`: from `6/A`, or from `6. Sınıf / A Şubesi`.
pub(super) fn class_named_in(title: &str) -> Option<String> {
    let mut words = Vec::from_iter(title.split([' ', '.', '/', '-']));
    words.retain(|word| !["", "sinif"].contains(&folded(word).as_str()));
    words.windows(2).find_map(|pair| {
        let grade = pair[0]
            .parse::<u8>()
            .ok()
            .filter(|grade| (1..=12).contains(grade))?;
        let is_branch = pair[1].chars().count() == 1 && pair[1].contains(char::is_uppercase);
        is_branch.then(|| format!("{grade}-{}", pair[1]))
    })
}

/// Other words may follow it, as in `Kız Yatılı`; but a lone letter before them is an initial.
pub(super) fn is_gender(cell: &str) -> bool {
    let word = cell.split_once(' ').map(|(first, _)| folded(first));
    let word = word.filter(|word| word.len() > 1);
    is_among(GENDERS, &word.unwrap_or_else(|| folded(cell)))
}

/// What stands before the last gender in `line`, and the rest of it, such as `Kız Yatılı`.
pub(super) fn split_gender(line: &str) -> Option<(&str, &str)> {
    line.rmatch_indices(' ')
        .map(|(space, _)| (&line[..space], &line[space + 1..]))
        .find(|(_, rest)| is_gender(rest))
}

/// Whether `text` is a title, a label, a total or a page's number, and so no name.
pub(super) fn is_title(text: &str) -> bool {
    let after_grade = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let branch = after_grade.trim_start_matches(['-', '/']);
    let is_class = after_grade.len() < text.len() && branch.chars().count() == 1;
    let is_fraction = |word: &str| word.contains('/') && !word.contains(char::is_alphabetic);
    let is_title_word = |word: &str| is_among(TITLES, &folded(word));
    is_class
        || text.contains(':')
        || text.split(' ').any(is_fraction)
        || text.split([' ', '/']).any(is_title_word)
}

/// The bullet or the numbers that `cell` begins with, and what follows them.
pub(super) fn split_number(cell: &str) -> (&str, &str) {
    fn after_one(text: &str) -> Option<&str> {
        let bullets = ["- ", "* ", "• ", "– "];
        let after_bullet = bullets.iter().find_map(|bullet| text.strip_prefix(bullet));
        let after_digits = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let rest = after_digits.trim_start_matches(['.', ')', '-', '–', ':', ' ']);
        let is_apart = rest.len() < after_digits.len() || rest.is_empty();
        after_bullet.or((after_digits.len() < text.len() && is_apart).then_some(rest))
    }
    // A pupil's number at the school may follow the line's.
    let rest = std::iter::successors(Some(cell), |text| after_one(text)).last();
    let (number, rest) = cell.split_at(cell.len() - rest.unwrap_or(cell).len());
    (number.trim_end(), rest)
}
