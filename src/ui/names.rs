//! What things are called, wherever they appear.

use bevy::prelude::*;
use chrono::{DateTime, Datelike, NaiveDate};
use mangala_coach::{Grade, Reason, Theme};
use mangala_engine::Level;
use mangala_link::{Failure, Outage, View};
use mangala_locales::FluentValue;
use mangala_room::{InvitationError, Persona};
use mangala_rules::{Pit, Terms, TimeControl, Variant};
use mangala_saves::{Opponent, Prize, SavedGame, Stones, Timber};
use mangala_tournament::{Grouping, Groups, MAX_NAME, PlayerError};

use crate::{
    language::{Words, nickname, say},
    theme::Icon,
    variants::PitName,
};

/// The most letters in the title of a tournament, a class or a homework.
pub const LONGEST_TITLE: usize = 60;

pub fn variant(words: &Words, variant: Variant) -> String {
    say!(words, format!("variant-{variant}"))
}

pub fn level(words: &Words, level: Level) -> String {
    say!(words, format!("level-{level}"))
}

/// The opponent that the computer is at `level`.
pub fn computer(words: &Words, level: Level) -> String {
    say!(words, format!("opponent-{level}"))
}

pub fn opponent(words: &Words, opponent: Opponent) -> String {
    match opponent {
        Opponent::Computer(level) => {
            let name = computer(words, level);
            say!(words, "computer-at-level", name, level = level.number())
        }
        Opponent::Person => say!(words, "against-person"),
        Opponent::Friend => say!(words, "against-friend"),
    }
}

pub const fn icon(opponent: Opponent) -> Icon {
    match opponent {
        Opponent::Computer(_) => Icon::Computer,
        Opponent::Person => Icon::People,
        Opponent::Friend => Icon::Friend,
    }
}

/// "Mangala · Cotton, level 3", or with the nickname of a `friend` who has one.
pub fn pairing(words: &Words, game: Variant, against: Opponent, friend: Option<Persona>) -> String {
    let name = friend.map_or_else(
        || opponent(words, against),
        |friend| nickname(words, friend),
    );
    format!("{} · {name}", variant(words, game))
}

pub fn saved_game(words: &Words, game: &SavedGame) -> String {
    let info = &game.match_info;
    pairing(words, info.terms.variant, info.opponent, game.notes.friend)
}

/// The id of a prize's name, and of the control that chooses it.
pub const fn prize_id(prize: Prize) -> &'static str {
    match prize {
        Prize::Stones(Stones::Amber) => "stones-amber",
        Prize::Stones(Stones::Pearls) => "stones-pearls",
        Prize::Stones(Stones::Emeralds) => "stones-emeralds",
        Prize::Stones(Stones::Sapphires) => "stones-sapphires",
        Prize::Stones(Stones::Rubies) => "stones-rubies",
        Prize::Timber(Timber::Cherry) => "timber-cherry",
        Prize::Timber(Timber::Olive) => "timber-olive",
        Prize::Timber(Timber::Ebony) => "timber-ebony",
        Prize::Timber(Timber::Lacquer) => "timber-lacquer",
    }
}

fn time_control(words: &Words, time: TimeControl) -> String {
    let minutes = time.seconds / 60;
    say!(words, "time-control", minutes, seconds = time.increment)
}

/// What sets these terms apart from a plain game's.
pub fn terms(words: &Words, terms: Terms) -> String {
    let seeds = terms.seeds_per_pit;
    let is_usual = terms.start() == terms.variant.start();
    let parts = [
        Some(say!(words, "sets-count", count = terms.sets)),
        terms.time.map(|time| time_control(words, time)),
        (!is_usual).then(|| say!(words, "seeds-per-pit", count = seeds)),
        terms.hidden_counts.then(|| say!(words, "hidden-counts")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// A tournament score, from twice its value: "1½".
pub fn points(halves: u32) -> String {
    match (halves / 2, halves % 2) {
        (whole, 0) => whole.to_string(),
        (0, _) => "½".into(),
        (whole, _) => format!("{whole}½"),
    }
}

/// Why a move is good, to follow the pit's number. `who` is "you" if it is the player's own.
pub fn reason(words: &Words, reason: Reason, game: Variant, who: &str) -> String {
    let (id, count, pit) = match reason {
        Reason::Wins => ("wins", 0, None),
        Reason::OnlyMove => ("only-move", 0, None),
        Reason::Captures { count } => ("captures", count, None),
        Reason::ClaimsTuzdyk => ("claims-tuzdyk", 0, None),
        Reason::EndsGame => ("ends-game", 0, None),
        Reason::ExtraTurnThenCapture { count } => ("again-then-captures", count, None),
        Reason::ExtraTurn => ("again", 0, None),
        Reason::Saves { pit, count } => ("saves", count, Some(PitName(game, pit))),
        Reason::SetsUpCapture { count } => ("sets-up", count, None),
        Reason::Feeds => ("feeds", 0, None),
        Reason::LeavesNoCapture => ("leaves-nothing", 0, None),
        Reason::Threatens { count } => ("threatens", count, None),
        Reason::ForcesWin => ("forces-win", 0, None),
        Reason::LongRun => ("long-run", 0, None),
    };
    let pit = pit.map_or(FluentValue::None, FluentValue::from);
    let game = game.name();
    say!(words, format!("reason-{id}"), count, pit, game, who)
}

pub fn grade(words: &Words, grade: Grade) -> String {
    let id = match grade {
        Grade::Easy => "grade-easy",
        Grade::Medium => "grade-medium",
        Grade::Hard => "grade-hard",
    };
    say!(words, id)
}

/// The choices of how many sets a match has.
pub fn set_counts(words: &Words) -> [(String, String, u8); 3] {
    [1, 3, 5].map(|count| (count.to_string(), say!(words, "sets-count", count), count))
}

/// A score in words: "1½ points".
pub fn points_in_words(words: &Words, halves: u32) -> String {
    say!(words, "points", points = points(halves), halves)
}

pub fn theme(words: &Words, theme: Theme) -> String {
    say!(words, format!("theme-{}", theme.name()))
}

/// A line of play by its pits, turn after turn: "4+5, 1, 3".
pub fn line(game: Variant, line: &[Pit]) -> String {
    let turn = |turn: &[Pit]| {
        let pits = turn.iter().map(|&pit| PitName(game, pit).to_string());
        Vec::from_iter(pits).join("+")
    };
    let turns = line.chunk_by(|one, next| one.side() == next.side());
    Vec::from_iter(turns.map(turn)).join(", ")
}

pub fn date(words: &Words, date: NaiveDate) -> String {
    let year = date.year().to_string();
    say!(words, "date", year, month = date.month(), day = date.day())
}

/// The date of a day that is counted from 1970.
pub fn day(words: &Words, day: u32) -> String {
    let midnight = DateTime::from_timestamp(i64::from(day) * 86_400, 0);
    date(words, midnight.unwrap_or_default().date_naive())
}

/// A title that a teacher gave, or else the words with the id `untitled`.
pub fn title(words: &Words, title: &str, untitled: &str) -> String {
    match title {
        "" => say!(words, untitled),
        title => shortened(title, LONGEST_TITLE),
    }
}

/// The id of a grouping's name.
pub const fn grouping_id(grouping: Grouping) -> &'static str {
    match grouping {
        Grouping::Class => "group-class",
        Grouping::Category => "group-category",
        Grouping::School => "group-school",
    }
}

/// A pupil's class, category and school.
pub fn groups(groups: &Groups) -> Vec<String> {
    Vec::from_iter(groups.iter().map(|(_, name)| shortened(name, 24)))
}

pub fn entry_refusal(words: &Words, error: &PlayerError) -> String {
    match *error {
        PlayerError::TooMany(most) => say!(words, "pupils-too-many", most),
        PlayerError::KnockoutHasBegun => say!(words, "pupils-knockout-begun"),
        PlayerError::BadName => say!(words, "pupils-bad-name", most = MAX_NAME),
    }
}

pub fn failure(words: &Words, failure: Failure) -> String {
    let id = match failure {
        Failure::UnknownRoom => "room-unknown",
        Failure::Full => "room-full",
        Failure::Unreachable => "room-unreachable",
        Failure::Incompatible => "room-incompatible",
        Failure::TooManyAttempts => "room-too-many-attempts",
        Failure::NoNetwork => "room-no-network",
        Failure::NoServer => "room-no-server",
        Failure::NoPath => "room-no-path",
        Failure::OpenedElsewhere => "room-opened-elsewhere",
        Failure::BrokeRules => "room-broke-rules",
        Failure::Damaged => "room-damaged",
    };
    say!(words, id)
}

/// Why a room has failed, as closely as is known.
pub fn failure_of(words: &Words, view: &View, cause: Failure) -> String {
    match view.outage {
        Some(Outage::Outdated) => say!(words, "room-outdated"),
        Some(Outage::FriendOutdated) => say!(words, "room-friend-outdated"),
        Some(Outage::Tls) => say!(words, "room-tls"),
        Some(Outage::KeptApart) => say!(words, "room-kept-apart"),
        Some(Outage::FriendAway) if cause == Failure::Unreachable => say!(words, "room-no-host"),
        _ => failure(words, cause),
    }
}

pub fn bad_invitation(words: &Words, error: InvitationError) -> String {
    let id = match error {
        InvitationError::Incomplete => "code-incomplete",
        InvitationError::Typo => "code-typo",
        InvitationError::Address(_) => "code-bad-link",
        InvitationError::TooLong => "code-too-long",
        InvitationError::NoCode => "code-missing",
    };
    say!(words, id)
}

/// `text`, cut to `most` letters.
pub fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

/// Two names, each cut to about `most` letters, with the first place in which they differ kept.
pub fn shortened_apart(names: [&str; 2], most: usize) -> [String; 2] {
    let [one, other] = names.map(str::chars);
    let alike = one
        .zip(other)
        .take_while(|(one, other)| one == other)
        .count();
    names.map(|name| match alike < most {
        true => shortened(name, most),
        false => {
            let rest = String::from_iter(name.chars().skip(alike - most / 4));
            shortened(name, most / 2) + &shortened(&rest, most / 2)
        }
    })
}

/// A sentence for each message whose count is not 0.
pub fn counted<const N: usize>(words: &Words, counts: [(&str, usize); N]) -> Vec<String> {
    let counts = counts.into_iter().filter(|&(_, count)| count > 0);
    Vec::from_iter(counts.map(|(id, count)| say!(words, id, count)))
}

/// `text`, after the words that tell one copy from another where there are several.
pub fn labelled(words: &Words, copy: Option<usize>, text: String) -> String {
    match copy {
        Some(number) => format!("{} · {text}", say!(words, "copy-number", number)),
        None => text,
    }
}
