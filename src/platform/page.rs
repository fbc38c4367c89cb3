//! What the game asks of the web page that it runs in.

/// A web page around the game. It takes over the keyboard and the screen reader.
pub trait Page {
    /// The app's own address, with no query.
    fn address(&self) -> &str;

    /// Lays elements over the canvas as this [`Mirror`](crate::Mirror), in JSON, describes.
    fn mirror(&self, json: &str);

    /// What [`Page::set_note`] was last told in this tab, before a reload too.
    fn note(&self) -> String;

    /// Keeps a note for this tab alone.
    fn set_note(&self, note: &str);

    /// Whether, and how, the page can be installed as an app.
    fn installation(&self) -> Installation;

    /// Shows the browser's install prompt.
    fn install(&self);

    /// Whether the browser deletes a site's data after a week away, as Safari does in a tab.
    fn may_be_evicted(&self) -> bool;

    /// Whether the browser has promised to keep the saves until the player deletes them.
    fn keeps_saves(&self) -> bool;

    /// Whether writes that the storage has taken are still on their way to the disk.
    fn is_writing(&self) -> bool;

    /// Whether some of those writes were refused in the end.
    fn is_refusing(&self) -> bool;
}

/// How a web page can be installed as an app.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Installation {
    /// It cannot, or it already is.
    #[default]
    No,
    /// Through [`Page::install`].
    Prompt,
    /// Through the browser's share menu, as on iOS.
    ByHand,
}
