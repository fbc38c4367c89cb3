//! Certificates and result slips, as web pages to print. All their words are the caller's.

use quick_xml::escape::escape;

/// One pupil's or team's certificate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Certificate {
    /// Such as `Certificate of achievement`.
    pub heading: String,
    /// Whose it is.
    pub name: String,
    /// Such as `First place`.
    pub award: String,
    /// The event, with any category.
    pub event: String,
    /// The place from 1 to 3 that gives it a medal.
    pub medal: Option<usize>,
}

/// The words that all of an event's certificates have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signing {
    /// The event's day.
    pub date: String,
    /// The words under that, and under the line to sign on.
    pub captions: [String; 2],
}

/// The slip on which one table's players write their result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slip {
    /// The table.
    pub heading: String,
    /// The event and the round.
    pub about: String,
    /// Whoever starts, and their opponent.
    pub names: [String; 2],
}

/// A name with more letters than this is set smaller.
const LONG_NAME: usize = 28;

/// A page for each certificate.
pub fn certificates(language: &str, title: &str, all: &[Certificate], signing: &Signing) -> String {
    let date = escape(&signing.date);
    let [date_caption, signature] = signing.captions.each_ref().map(escape);
    let board = include_str!("board.svg");
    let sheet = |own: &Certificate| {
        let [heading, name, award, event] =
            [&own.heading, &own.name, &own.award, &own.event].map(escape);
        let length = if own.name.chars().count() > LONG_NAME {
            "long"
        } else {
            ""
        };
        let medal = |place| format!("<b class=\"medal place-{place}\">{place}</b>");
        let medal = own.medal.map(medal).unwrap_or_default();
        format!(
            "<section><svg viewBox=\"0 0 200 56\"><use href=\"#board\"/></svg>\
             <h1>{heading}</h1><h2 class=\"{length}\">{name}</h2><h3>{award}</h3><p>{event}</p>\
             <footer><div>{date}<small>{date_caption}</small></div>{medal}\
             <div><small>{signature}</small></div></footer></section>\n"
        )
    };
    let body = String::from_iter(all.iter().map(sheet));
    page(
        language,
        title,
        include_str!("certificates.css"),
        &format!("{board}{body}"),
    )
}

/// Slips to cut apart. `headings` stand over the names, the results and the signatures.
pub fn slips(language: &str, title: &str, all: &[Slip], headings: &[String; 3]) -> String {
    let [name, result, signature] = headings.each_ref().map(escape);
    let slip = |own: &Slip| {
        let [heading, about] = [&own.heading, &own.about].map(escape);
        let [south, north] = own.names.each_ref().map(escape);
        format!(
            "<section><h1>{heading}</h1><p>{about}</p><table>\
             <tr><th>{name}<th>{result}<th>{signature}\
             <tr><td>► {south}<td><td><tr><td>{north}<td><td></table></section>\n"
        )
    };
    let body = String::from_iter(all.iter().map(slip));
    page(language, title, include_str!("slips.css"), &body)
}

/// A web page in the language with this tag. `body` is markup.
pub(crate) fn page(language: &str, title: &str, style: &str, body: &str) -> String {
    let [language, title] = [language, title].map(escape);
    format!(
        "<!doctype html>\n<html lang=\"{language}\"><meta charset=\"utf-8\">\
         <title>{title}</title><style>{style}</style>\n{body}</html>\n"
    )
}
