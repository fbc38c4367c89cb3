//! A table that is wider than the screen shows some of its columns at a time.

use std::ops::Range;

use bevy::prelude::*;

use super::page::Ui;
use crate::{
    language::say,
    theme::{Icon, Widget, parts::*},
};

/// The columns that are in view.
pub struct ColumnPage {
    pub shown: Range<usize>,
    total: usize,
}

impl ColumnPage {
    /// As many of `total` as are `fitting`, from `first` if there are so many after it.
    pub fn new(first: usize, fitting: usize, total: usize) -> Self {
        let count = fitting.max(1).min(total);
        let first = first.min(total - count);
        let shown = first..first + count;
        Self { shown, total }
    }

    /// The buttons that `turn` to another first column, `step` away. There are none if all fit.
    pub fn pager(&self, ui: &Ui, step: usize, turn: fn(&mut World, usize)) -> Option<Widget> {
        let Range { start, end } = self.shown;
        let total = self.total;
        let button = |id, icon, to: usize| ui.icon(id, icon).does(move |world| turn(world, to));
        let text = say!(
            ui.words,
            "list-columns",
            first = start + 1,
            last = end,
            total
        );
        (self.shown.len() < total).then(|| {
            Widget::row().gap(8.0).children([
                button("list-left", Icon::Back, start.saturating_sub(step)).only_if(start > 0),
                caption(text).centred().grow(),
                button("list-right", Icon::Forward, start + step).only_if(end < total),
            ])
        })
    }
}
