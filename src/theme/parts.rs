//! The buttons, choices and panels that every screen is built from.

use bevy::prelude::*;

use super::{control::Role, palette::*, picture::Icon, typefaces::TextStyle, widget::Widget};

/// The least width and height of anything that is touched.
pub const TOUCH: f32 = 44.0;
const RADIUS: f32 = 14.0;

/// How much a button asks to be pressed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    /// The one thing that the player most likely came to do.
    Main,
    /// Anything else.
    Plain,
    /// Something that cannot be undone.
    Destructive,
}

/// The shape of anything that is touched.
pub fn touchable(widget: Widget) -> Widget {
    widget
        .round(RADIUS)
        .rigid()
        .style(|node| (node.min_width, node.min_height) = (px(TOUCH), px(TOUCH)))
}

/// A button with words, and perhaps an icon before them.
pub fn button(id: &str, tone: Tone, icon: impl Into<Option<Icon>>, label: String) -> Widget {
    let (fill, ink) = match tone {
        Tone::Main => (GOLD, INK),
        Tone::Plain => (RAISED, IVORY),
        Tone::Destructive => (CORAL, INK),
    };
    touchable(Widget::row().centred().gap(8.0).pad(12.0, 6.0).fill(fill))
        .style(|node| node.min_height = px(48))
        .children(icon.into().map(|icon| Widget::icon(icon, 22.0, ink)))
        .child(Widget::text(&label, TextStyle::Strong).ink(ink).centred())
        .control(Role::Button, id, label)
}

/// A [`button`] that fills what is left of a bar of icons, and is no taller than they are.
pub fn bar_button(button: Widget) -> Widget {
    button
        .grow()
        .pad(4.0, 0.0)
        .style(|node| node.min_height = px(TOUCH))
}

/// A round button with only an icon. The label is for screen readers.
pub fn icon_button(id: &str, icon: Icon, label: String) -> Widget {
    Widget::row()
        .centred()
        .square(TOUCH)
        .pill()
        .fill(RAISED)
        .child(Widget::icon(icon, 23.0, IVORY))
        .control(Role::Button, id, label)
}

/// A wide button in a list: something on the left, a title, and a line under it.
pub fn entry(id: &str, lead: Widget, title: String, detail: Option<String>) -> Widget {
    let label = match &detail {
        Some(detail) => format!("{title}. {detail}"),
        None => title.clone(),
    };
    let words = Widget::column()
        .grow()
        .child(Widget::text(title, TextStyle::Strong))
        .children(detail.map(caption));
    touchable(Widget::row().gap(12.0).pad(12.0, 8.0).fill(PANEL))
        .style(|node| node.min_height = px(52))
        .children([lead, words, Widget::icon(Icon::Forward, 18.0, MIST)])
        .control(Role::Button, id, label)
}

/// One of the options in [`choices`]. `group` tells a screen reader what is being chosen.
pub fn choice(id: String, group: &str, label: String, chosen: bool) -> Widget {
    let style = if chosen {
        TextStyle::Strong
    } else {
        TextStyle::Body
    };
    sized_choice(id, group, label, style, chosen)
}

/// The same, for options that must stay on one line at any text size.
pub fn sized_choice(
    id: String,
    group: &str,
    label: String,
    style: TextStyle,
    chosen: bool,
) -> Widget {
    let (fill, ink) = if chosen {
        (TURQUOISE, INK)
    } else {
        (PANEL, IVORY)
    };
    touchable(Widget::row().centred().pad(6.0, 4.0).fill(fill))
        .style(|node| node.flex_grow = 1.0)
        .child(Widget::text(&label, style).ink(ink).centred())
        .control(Role::Radio, id, format!("{group}: {label}"))
        .checked(chosen)
}

/// Options side by side, on as many lines as they need.
pub fn choices(options: impl IntoIterator<Item = Widget>) -> Widget {
    Widget::default()
        .round(RADIUS)
        .fill(PANEL)
        .rigid()
        .wrapping()
        .children(options)
}

/// A setting that is on or off. The knob's side and its tick tell which, not only its colour.
pub fn switch(id: &str, label: String, on: bool) -> Widget {
    let knob = Widget::row()
        .centred()
        .square(24.0)
        .pill()
        .fill(if on { INK } else { MIST })
        .children(on.then(|| Widget::icon(Icon::Check, 16.0, TURQUOISE)));
    let track = Widget::row()
        .pad(3.0, 3.0)
        .pill()
        .rigid()
        .fill(if on { TURQUOISE } else { RAISED })
        .style(|node| {
            node.width = px(52);
            node.justify_content = if on {
                JustifyContent::End
            } else {
                JustifyContent::Start
            };
        });
    touchable(Widget::row().gap(12.0).pad(14.0, 10.0).fill(PANEL))
        .children([
            Widget::text(&label, TextStyle::Body).grow(),
            track.child(knob),
        ])
        .control(Role::Switch, id, label)
        .checked(on)
}

/// Buttons side by side, which move to lines of their own when their words need the width.
pub fn buttons(buttons: impl IntoIterator<Item = Widget>) -> Widget {
    let share = |button: Widget| {
        button.style(|node| {
            node.flex_grow = 1.0;
            node.min_width = percent(46);
            node.max_width = percent(100);
        })
    };
    Widget::default()
        .gap(8.0)
        .rigid()
        .wrapping()
        .children(buttons.into_iter().map(share))
}

/// A heading that a screen reader can jump to.
pub fn heading(id: &str, text: String, style: TextStyle) -> Widget {
    Widget::text(&text, style).control(Role::Heading, id, text)
}

/// A quiet sentence.
pub fn caption(text: String) -> Widget {
    Widget::text(text, TextStyle::Small).ink(MIST)
}

/// A panel that holds a column.
pub fn card() -> Widget {
    Widget::column()
        .gap(10.0)
        .pad(14.0, 14.0)
        .round(RADIUS + 4.0)
        .fill(PANEL)
        .rigid()
}

/// A column that scrolls when its children need more height than it gets.
pub fn scroller() -> Widget {
    Widget::column().key("scroller").style(|node| {
        node.overflow = Overflow::scroll_y();
        node.min_height = px(0);
    })
}
