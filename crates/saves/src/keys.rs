//! Where things lie in a [`Storage`](crate::Storage).
//!
//! A key is a name such as `settings`, or a collection and a name such as `games/1f`. That is the
//! base key of a game or document, whose other states lie under `games/1f-2` and so on.

pub(crate) const GAMES: &str = "games";
pub(crate) const HISTORY: &str = "history";
/// The collection that unreadable documents are moved to.
pub(crate) const SET_ASIDE: &str = "set-aside";
/// While games are imported, bytes are held under this key so that they are free afterwards.
pub(crate) const RESERVED_SPACE: &str = "ballast";

pub(crate) fn base_of(key: &str) -> &str {
    key.split_once('-').map_or(key, |(base, _)| base)
}

pub(crate) fn collection_of(key: &str) -> &str {
    key.split_once('/')
        .map_or(key, |(collection, _)| collection)
}

pub(crate) fn game(id: crate::MatchId) -> String {
    format!("{GAMES}/{id}")
}

pub(crate) fn document(collection: &str, id: impl Into<u64>) -> String {
    format!("{collection}/{:08x}", id.into())
}

pub(crate) fn history_page(number: u64) -> String {
    format!("{HISTORY}/{number:06}")
}
