//! A dialog is an entity: [`Dialog`], and a component of its feature's that says which it is.
//!
//! A feature draws its own in a system that takes a [`Single`] of that component. One dialog is
//! open at a time, and it ends with its screen.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    navigation::{Screen, ScreenChanged},
    page::{COLUMN, MARGIN, Ui},
};
use crate::{
    pace::Phase,
    theme::{Enter, Icon, Layer, Shortcut, TextStyle, Widget, palette::*, parts::*},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(close_with_screen)
        .add_systems(Phase::Draw, show_question);
}

/// Marks the open dialog. One that is another entity's child ends with that, and not its screen.
#[derive(Component)]
pub struct Dialog;

/// Opens `dialog` in place of any other.
pub fn open(world: &mut World, dialog: impl Bundle) {
    close(world);
    world.spawn((Dialog, dialog));
}

pub fn close(world: &mut World) {
    // A change of screen that is still queued would close the next dialog too.
    world.flush();
    if let Ok(dialog) = world.query_filtered::<Entity, With<Dialog>>().single(world) {
        world.despawn(dialog);
    }
}

/// An action that closes the dialog, and then does `action`.
pub fn closing(action: impl Fn(&mut World) + Send + Sync) -> impl Fn(&mut World) + Send + Sync {
    move |world| {
        close(world);
        action(world);
    }
}

fn close_with_screen(
    _: On<ScreenChanged>,
    dialog: Single<Entity, (With<Dialog>, Without<ChildOf>)>,
    mut commands: Commands,
) {
    commands.entity(*dialog).try_despawn();
}

impl Widget {
    /// Opens `dialog` when pressed.
    pub fn opens(self, dialog: impl Bundle + Clone) -> Self {
        self.does(move |world| {
            // An earlier tap of the same frame may have left the screen.
            if matches!(world.resource(), NextState::<Screen>::Unchanged) {
                open(world, dialog.clone());
            }
        })
    }
}

pub fn dialog_title(text: String) -> Widget {
    heading("dialog-title", text, TextStyle::Title)
}

impl Ui<'_> {
    /// Shows a dialog: `body` scrolls if it must, and `actions` are always in view. When `key`
    /// changes, it slides in afresh.
    pub fn dialog(&mut self, key: &str, body: impl IntoIterator<Item = Widget>, actions: Widget) {
        self.turned_dialog(Rot2::IDENTITY, key, body, actions);
    }

    /// The same, turned towards a player who sits across the table.
    pub fn turned_dialog(
        &mut self,
        rotation: Rot2,
        key: &str,
        body: impl IntoIterator<Item = Widget>,
        actions: Widget,
    ) {
        let width = if self.viewport.is_low() {
            COLUMN
        } else {
            380.0
        };
        let body = scroller().child(Widget::column().gap(8.0).rigid().children(body));
        let panel = card()
            .edge(1.0, RAISED)
            .of_width(self.fit(width))
            .style(|node| node.max_height = percent(100))
            .children([body, actions]);
        let safe = Widget::column()
            .centred()
            .pad(MARGIN, 8.0)
            .turned(rotation)
            .at(self.viewport.safe)
            .child(panel.key(key).with(Enter));
        let scrim = Widget::default().cover().fill(SCRIM);
        self.stage.show(Layer::Dialog, scrim.child(safe));
    }

    /// A button that closes the dialog, as the back button does.
    pub fn closer(&self, id: &str, tone: Tone, icon: impl Into<Option<Icon>>) -> Widget {
        let button = self.button(id, tone, icon);
        button.shortcut(Shortcut::Back).does(close)
    }
}

/// The dialog that asks before something grave is done.
#[derive(Component, Clone)]
pub struct Confirm {
    /// Names the words of its button. `{id}-question` and `{id}-warning` stand over that.
    id: &'static str,
    action: Arc<dyn Fn(&mut World) + Send + Sync>,
    rotation: Rot2,
}

impl Confirm {
    pub fn new(id: &'static str, action: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        Self {
            id,
            action: Arc::new(action),
            rotation: Rot2::IDENTITY,
        }
    }

    /// Turns it towards a player who sits across the table.
    pub fn turned(self, rotation: Rot2) -> Self {
        Self { rotation, ..self }
    }
}

fn show_question(mut ui: Ui, question: Single<(Entity, &Confirm)>) {
    let (dialog, question) = *question;
    let Confirm {
        id,
        action,
        rotation,
    } = question.clone();
    let agree = button("confirm", Tone::Destructive, None, ui.say(id)).does(move |world| {
        // The second tap of a double tap finds it closed.
        if world.try_despawn(dialog).is_ok() {
            action(world);
        }
    });
    let body = [
        dialog_title(ui.say(&format!("{id}-question"))),
        Widget::text(ui.say(&format!("{id}-warning")), TextStyle::Body).ink(MIST),
    ];
    let answers = buttons([ui.closer("cancel", Tone::Plain, None), agree]);
    ui.turned_dialog(rotation, id, body, answers);
}

/// The `row` at `index` of a list, with a bin beside it that asks `question`.
pub fn deletable(row: Widget, index: usize, label: String, question: Confirm) -> Widget {
    let bin = icon_button(&format!("delete-{index}"), Icon::Bin, label);
    Widget::row()
        .gap(6.0)
        .children([row.grow(), bin.fill(NIGHT).opens(question)])
}
