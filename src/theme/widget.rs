//! The description of a piece of screen.

use bevy::prelude::*;

use super::{
    control::Control,
    palette,
    picture::{Icon, Picture},
    typefaces::TextStyle,
};

type Attachment = Box<dyn FnOnce(&mut EntityWorldMut) + Send + Sync>;

/// A box, a text or a picture, and what lies inside it.
#[derive(Default)]
#[must_use]
pub struct Widget {
    pub(super) key: String,
    pub(super) node: Node,
    pub(super) fill: Option<Color>,
    pub(super) edge: Option<Color>,
    pub(super) rotation: Rot2,
    pub(super) content: Content,
    pub(super) control: Option<Control>,
    pub(super) attachments: Vec<Attachment>,
    pub(super) children: Vec<Widget>,
}

#[derive(Component, Clone, Default, PartialEq)]
pub(super) enum Content {
    #[default]
    Nothing,
    Text {
        text: String,
        style: TextStyle,
        color: Color,
        justify: Justify,
        linebreak: LineBreak,
    },
    Picture(Picture),
}

/// The kinds of widget.
impl Widget {
    /// Children side by side, centred on one line.
    pub fn row() -> Self {
        Self::default().style(|node| node.align_items = AlignItems::Center)
    }

    /// Children one below another, each as wide as the column.
    pub fn column() -> Self {
        Self::default().style(|node| node.flex_direction = FlexDirection::Column)
    }

    /// Ivory text that wraps.
    pub fn text(text: impl Into<String>, style: TextStyle) -> Self {
        let content = Content::Text {
            text: text.into(),
            style,
            color: palette::IVORY,
            justify: default(),
            linebreak: default(),
        };
        let widget = Self {
            content,
            ..default()
        };
        // Bevy measures a text's overflow at its least width, and a page would scroll that far.
        widget.style(|node| node.overflow = Overflow::clip_y())
    }

    /// A picture, stretched to the widget's size.
    pub fn picture(picture: Picture) -> Self {
        Self {
            content: Content::Picture(picture),
            ..default()
        }
    }

    /// An icon.
    pub fn icon(icon: Icon, size: f32, color: Color) -> Self {
        Self::picture(Picture::Icon(icon, color)).square(size)
    }
}

/// Layout and looks. Lengths are in the units of the [`Viewport`](super::Viewport).
impl Widget {
    pub fn style(mut self, change: impl FnOnce(&mut Node)) -> Self {
        change(&mut self.node);
        self
    }

    pub fn child(self, child: Self) -> Self {
        self.children([child])
    }

    pub fn children(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    pub fn gap(self, gap: f32) -> Self {
        self.style(|node| (node.row_gap, node.column_gap) = (px(gap), px(gap)))
    }

    pub fn pad(self, across: f32, down: f32) -> Self {
        self.style(|node| node.padding = UiRect::axes(px(across), px(down)))
    }

    /// Takes an equal share of the room that its parent has left.
    pub fn grow(self) -> Self {
        self.style(|node| {
            node.flex_grow = 1.0;
            node.flex_shrink = 1.0;
            node.flex_basis = px(0);
            if node.min_width == Val::Auto {
                node.min_width = px(0);
            }
        })
    }

    /// Keeps its size however little room there is.
    pub fn rigid(self) -> Self {
        self.style(|node| node.flex_shrink = 0.0)
    }

    pub fn square(self, side: f32) -> Self {
        self.style(|node| (node.width, node.height) = (px(side), px(side)))
            .rigid()
    }

    /// This wide, and centred in its parent. A `max_width` would not do: the layout measures
    /// the height of what wraps before it applies that.
    pub fn of_width(self, width: f32) -> Self {
        self.style(|node| {
            node.width = px(width);
            node.align_self = AlignSelf::Center;
        })
    }

    /// Moves children to further lines when they need the width.
    pub fn wrapping(self) -> Self {
        self.style(|node| node.flex_wrap = FlexWrap::Wrap)
    }

    /// Lies at `rect` in its parent, outside the flow.
    pub fn at(self, rect: Rect) -> Self {
        self.style(|node| {
            node.position_type = PositionType::Absolute;
            node.left = px(rect.min.x);
            node.top = px(rect.min.y);
            node.width = px(rect.width());
            node.height = px(rect.height());
        })
    }

    /// Lies over the whole of its parent.
    pub fn cover(self) -> Self {
        self.style(|node| {
            node.position_type = PositionType::Absolute;
            node.left = px(0);
            node.top = px(0);
            node.right = px(0);
            node.bottom = px(0);
        })
    }

    /// Centres a text's lines, or a box's children.
    pub fn centred(mut self) -> Self {
        if let Content::Text { justify, .. } = &mut self.content {
            *justify = Justify::Center;
        }
        self.style(|node| {
            node.align_items = AlignItems::Center;
            node.justify_content = JustifyContent::Center;
        })
    }

    /// For what people have typed: in it and its children, a word too long for its line is broken.
    pub fn breakable(mut self) -> Self {
        if let Content::Text { linebreak, .. } = &mut self.content {
            *linebreak = LineBreak::WordOrCharacter;
        }
        self.children = self.children.into_iter().map(Self::breakable).collect();
        self
    }

    pub fn round(self, radius: f32) -> Self {
        self.style(|node| node.border_radius = BorderRadius::all(px(radius)))
    }

    /// Rounds its short ends completely.
    pub fn pill(self) -> Self {
        self.style(|node| node.border_radius = BorderRadius::MAX)
    }

    pub fn fill(mut self, color: Color) -> Self {
        self.fill = Some(color);
        self
    }

    pub fn edge(mut self, width: f32, color: Color) -> Self {
        self.edge = Some(color);
        self.style(|node| node.border = UiRect::all(px(width)))
    }

    /// Colours a text.
    pub fn ink(mut self, ink: Color) -> Self {
        if let Content::Text { color, .. } = &mut self.content {
            *color = ink;
        }
        self
    }

    /// Turns it clockwise about its centre.
    pub fn turned(mut self, rotation: Rot2) -> Self {
        self.rotation = rotation;
        self
    }

    /// Tells it from its siblings: a widget with another key is another entity.
    pub fn key(mut self, key: impl Into<String>) -> Self {
        self.key = key.into();
        self
    }

    /// Gives its entity more components, once, when it is spawned. It needs a [`Widget::key`].
    pub fn with(mut self, bundle: impl Bundle) -> Self {
        self.attachments.push(Box::new(|entity| {
            entity.insert(bundle);
        }));
        self
    }
}
