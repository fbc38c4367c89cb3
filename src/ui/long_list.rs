//! Lists of which only the rows near the window exist, so that a thousand scroll as a dozen do.
//!
//! Blank space stands for the other rows. A row that has not been seen is taken to be as tall as
//! the first one that was.

use std::ops::Range;

use bevy::{prelude::*, ui::UiSystems};

use super::page::Ui;
use crate::{
    pace::{Pace, Phase},
    theme::{Widget, bounds},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MeasuredList>()
        .add_systems(Phase::Layout, measure.after(UiSystems::Layout));
}

/// A list as long as a class is all there, for a screen reader to go through as it likes.
const MOST_WHOLE: usize = 40;
/// How many rows exist beyond each edge of the window, for the focus to move on to.
const BEYOND: usize = 3;
/// Stands in until a row has been measured. Few are lower.
const FIRST_GUESS: f32 = 36.0;

#[derive(Component)]
struct List(&'static str);

#[derive(Component)]
struct Row(usize);

/// What the layout has shown of the one such list on screen.
#[derive(Resource, Default)]
pub struct MeasuredList {
    name: &'static str,
    /// Where it begins in the window.
    top: f32,
    width: f32,
    usual_height: Option<f32>,
    /// Those of its first rows, each with the gap below it.
    heights: Vec<f32>,
}

impl MeasuredList {
    fn height(&self, row: usize) -> f32 {
        let known = self.heights.get(row).copied().or(self.usual_height);
        known.unwrap_or(FIRST_GUESS)
    }

    /// Which of `count` rows to describe, for a window of this height.
    fn rows_near(&self, count: usize, window: f32) -> Range<usize> {
        let rows_above = |line: f32| {
            let mut bottom = self.top;
            let is_above = |&row: &usize| {
                bottom += self.height(row);
                bottom < line
            };
            (0..count).take_while(is_above).count()
        };
        rows_above(0.0).saturating_sub(BEYOND)..count.min(rows_above(window) + 1 + BEYOND)
    }
}

impl Ui<'_> {
    /// A column of `count` rows, `gap` apart, which `row` describes by their places.
    pub fn long_list(
        &self,
        name: &'static str,
        count: usize,
        gap: f32,
        row: impl Fn(usize) -> Widget,
    ) -> Widget {
        match count {
            ..=MOST_WHOLE => Widget::column()
                .gap(gap)
                .rigid()
                .children((0..count).map(row)),
            _ => self.rows_near_the_window(name, count, gap, row),
        }
    }

    /// The same, however few there are.
    pub fn rows_near_the_window(
        &self,
        name: &'static str,
        count: usize,
        gap: f32,
        row: impl Fn(usize) -> Widget,
    ) -> Widget {
        let unmeasured = MeasuredList::default();
        let list = if self.list.name == name {
            &*self.list
        } else {
            &unmeasured
        };
        let near = list.rows_near(count, self.viewport.safe.max.y);
        let blank = |rows: Range<usize>| {
            let height = rows.map(|row| list.height(row)).sum::<f32>();
            Widget::default()
                .rigid()
                .style(|node| node.height = px(height))
        };
        let rows = near.clone().map(|place| {
            Widget::column()
                .rigid()
                .style(|node| node.padding.bottom = px(gap))
                .key(place.to_string())
                .with(Row(place))
                .child(row(place))
        });
        Widget::column()
            .rigid()
            .key(name)
            .with(List(name))
            .child(blank(0..near.start))
            .children(rows)
            .child(blank(near.end..count))
    }
}

fn measure(
    list: Query<(&List, &ComputedNode, &UiGlobalTransform)>,
    rows: Query<(&Row, &ComputedNode)>,
    mut measured: ResMut<MeasuredList>,
    mut pace: ResMut<Pace>,
) {
    let Ok((&List(name), node, transform)) = list.single() else {
        *measured = default();
        return;
    };
    let width = node.size().x;
    if (measured.name, measured.width) != (name, width) {
        *measured = MeasuredList {
            name,
            width,
            ..default()
        };
    }
    for (&Row(row), node) in &rows {
        let height = node.unrounded_size().y * node.inverse_scale_factor();
        let usual = *measured.usual_height.get_or_insert(height);
        if measured.heights.len() <= row {
            measured.heights.resize(row + 1, usual);
        }
        measured.heights[row] = height;
    }
    let top = bounds(node, transform).min.y;
    if std::mem::replace(&mut measured.top, top) != top {
        pace.settle();
    }
}
