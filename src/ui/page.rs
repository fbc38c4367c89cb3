//! The frame of a page, and the buttons and sections that every screen uses.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    long_list::MeasuredList,
    navigation::{Back, Screen},
};
use crate::{
    language::{Words, say},
    theme::{
        Fade, Icon, Layer, Role, Shortcut, Stage, TextStyle, Viewport, Widget, palette::*, parts::*,
    },
};

/// Text is easiest to read in a column no wider than this.
pub const COLUMN: f32 = 520.0;
pub const MARGIN: f32 = 14.0;

/// What stays in view at the top of a page.
pub struct PageTop {
    pub title: String,
    pub back: Widget,
    /// A button after the title.
    pub action: Option<Widget>,
    pub tabs: Option<Widget>,
}

impl PageTop {
    pub const fn new(title: String, back: Widget) -> Self {
        Self {
            title,
            back,
            action: None,
            tabs: None,
        }
    }
}

/// What every screen draws with.
#[derive(SystemParam)]
pub struct Ui<'w> {
    pub words: Res<'w, Words>,
    pub viewport: Res<'w, Viewport>,
    pub stage: ResMut<'w, Stage>,
    screen: Res<'w, State<Screen>>,
    pub(super) list: Res<'w, MeasuredList>,
}

impl Ui<'_> {
    /// A message that takes no arguments.
    pub fn say(&self, id: &str) -> String {
        say!(self.words, id)
    }

    /// A button whose id is also that of its words.
    pub fn button(&self, id: &str, tone: Tone, icon: impl Into<Option<Icon>>) -> Widget {
        button(id, tone, icon, self.say(id))
    }

    /// The same in [`Tone::Plain`].
    pub fn plain(&self, id: &str, icon: impl Into<Option<Icon>>) -> Widget {
        self.button(id, Tone::Plain, icon)
    }

    /// An icon button whose id is also that of its label.
    pub fn icon(&self, id: &str, icon: Icon) -> Widget {
        icon_button(id, icon, self.say(id))
    }

    pub fn back(&self) -> Widget {
        let icon = self.icon("back", Icon::Back);
        icon.shortcut(Shortcut::Back).sends(Back)
    }

    /// `content` under a small heading in capitals.
    pub fn section(&self, title: &str, content: Widget) -> Widget {
        let title = Widget::text(self.words.capitals(title), TextStyle::Label).ink(MIST);
        Widget::column().gap(5.0).rigid().children([title, content])
    }

    /// A section that chooses one of `options`: each an id's ending, its words, and its value.
    pub fn chooser<T: PartialEq + Copy + Send + Sync + 'static>(
        &self,
        id: &str,
        options: impl IntoIterator<Item = (String, String, T)>,
        chosen: T,
        choose: impl Fn(&mut World, T) + Copy + Send + Sync + 'static,
    ) -> Widget {
        let title = self.say(id);
        let options = options.into_iter().map(|(name, label, value)| {
            choice(format!("{id}-{name}"), &title, label, value == chosen)
                .does(move |world| choose(world, value))
        });
        self.section(&title, choices(options))
    }

    /// Options for [`Ui::chooser`] whose words have the ids `{id}-{name}`.
    pub fn named<T, const N: usize>(
        &self,
        id: &str,
        options: [(&str, T); N],
    ) -> [(String, String, T); N] {
        options.map(|(name, value)| (name.into(), self.say(&format!("{id}-{name}")), value))
    }

    /// A figure in words, between the buttons `{id}-fewer` and `{id}-more`, which `set` it to one of
    /// its two `steps`.
    pub fn stepper<T: Copy + Send + Sync + 'static>(
        &self,
        id: &str,
        text: String,
        [fewer, more]: [Option<T>; 2],
        set: fn(&mut World, T),
    ) -> Widget {
        let step = |way: &str, icon, to: Option<T>| {
            let button = self.icon(&format!("{id}-{way}"), icon);
            let button = button.does(move |world| to.into_iter().for_each(|to| set(world, to)));
            button.only_if(to.is_some())
        };
        Widget::row().gap(8.0).rigid().children([
            step("fewer", Icon::Minus, fewer),
            readout(id, text, TextStyle::Strong).centred().grow(),
            step("more", Icon::Plus, more),
        ])
    }

    /// An entry with the words of `id`, over a `detail`.
    pub fn entry(&self, id: &str, icon: Icon, detail: String) -> Widget {
        entry(
            id,
            Widget::icon(icon, 24.0, GOLD),
            self.say(id),
            Some(detail),
        )
        .breakable()
    }

    /// The width of what lies in a page's column.
    pub fn column_width(&self) -> f32 {
        self.fit(COLUMN)
    }

    /// This width, or as much of it as there is between the margins.
    pub fn fit(&self, width: f32) -> f32 {
        (self.viewport.safe.width() - 2.0 * MARGIN)
            .min(width)
            .max(1.0)
    }

    /// Shows `content` in the safe area, fading in when the screen is new.
    pub fn fill_screen(&mut self, content: Widget) {
        let name = format!("{:?}", **self.screen);
        self.stage
            .show(Layer::Screen, content.at(self.viewport.safe).key(&name));
        self.stage.show(
            Layer::Callout,
            Widget::default().cover().key(name).with(Fade(NIGHT)),
        );
    }

    /// Shows a page: a title with a way back, a column that scrolls, and `footer` always in view.
    pub fn page(
        &mut self,
        title: String,
        back: Widget,
        body: impl IntoIterator<Item = Widget>,
        footer: Option<Widget>,
    ) {
        self.page_of_width(COLUMN, PageTop::new(title, back), body, footer);
    }

    /// The same up to any `width`, and with more at the top.
    pub fn page_of_width(
        &mut self,
        width: f32,
        top: PageTop,
        body: impl IntoIterator<Item = Widget>,
        footer: Option<Widget>,
    ) {
        // Another page of the same screen starts at its top.
        let page = top.title.clone();
        let title = heading("title", top.title, TextStyle::Title)
            .grow()
            .breakable();
        let bar = Widget::row()
            .gap(12.0)
            .rigid()
            .children([top.back, title])
            .children(top.action);
        let bar = match top.tabs {
            Some(tabs) if self.viewport.safe.width() / self.viewport.text_scale > 700.0 => {
                bar.child(tabs.grow())
            }
            Some(tabs) => Widget::column().gap(6.0).rigid().children([bar, tabs]),
            None => bar,
        };
        let body = Widget::column()
            .gap(14.0)
            .rigid()
            .of_width(self.fit(width))
            .children(body);
        let page = Widget::column()
            .gap(10.0)
            .pad(MARGIN, 8.0)
            .children([
                bar.of_width(self.fit(width)),
                scroller().key(page).grow().child(body),
            ])
            .children(footer.map(|footer| footer.of_width(self.column_width())));
        self.fill_screen(page);
    }

    /// Shows a page with only the title that `id` names, Back and `body`.
    pub fn plain_page(&mut self, id: &str, body: impl IntoIterator<Item = Widget>) {
        self.page(self.say(id), self.back(), body, None);
    }
}

/// Words that a screen reader, the page and the tests can find by `id`.
pub fn readout(id: &str, text: String, style: TextStyle) -> Widget {
    Widget::text(&text, style).control(Role::Text, id, text)
}
