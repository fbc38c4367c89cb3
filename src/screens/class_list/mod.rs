//! How names come into a tournament or a class: typed, pasted or from a file, and through a preview.

mod groups;
mod table;

use bevy::prelude::*;
use mangala_tournament::{
    ClassList, Entrant, ListError, MAX_FILE, MAX_NAME, MAX_PLAYERS, PlayerError,
};

pub use groups::group_entries;
pub use table::show;

use crate::{
    language::{Words, say},
    pace::Phase,
    theme::{Icon, Shortcut, Widget},
    ui::{Field, ScreenChanged, Toast, Ui, dialog, names, paste, pick_file, toasts},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Phase::Draw, groups::show_sources)
        .add_observer(|_: On<ScreenChanged>, mut commands: Commands| {
            commands.remove_resource::<Preview>()
        });
}

/// Adds pupils to whatever the list is for, and gives the notice of that.
pub type AddPupils = fn(&mut World, Vec<Entrant>) -> Result<Toast, PlayerError>;

/// The list that is being looked at, of which nobody has been added yet.
#[derive(Resource)]
pub struct Preview {
    list: ClassList,
    add: AddPupils,
    /// The first column in view, once the teacher has paged from where the names are.
    first_column: Option<usize>,
    more_pages: usize,
}

/// The buttons that ask for names.
pub fn add_buttons(ui: &Ui, add: AddPupils) -> [Widget; 3] {
    [
        ui.plain("pupils-type", Icon::Pencil)
            .does(field(add).opens()),
        ui.plain("pupils-paste", Icon::Paste)
            .shortcut(Shortcut::Paste)
            .does(paste),
        ui.plain("pupils-file", Icon::Download).does(pick_file),
    ]
}

/// One name a line is added at once, and anything else is shown first. What was typed is offered
/// again if it cannot be used.
fn field(add: AddPupils) -> Field {
    let take = move |world: &mut World, text: String| {
        let is_used = match ClassList::read(&text) {
            _ if text.trim().is_empty() => true,
            Ok(list) if list.is_plain() => add_list(world, &list, add),
            _ => preview(world, &text, add),
        };
        if !is_used {
            field(add).holding(&text).open(world);
        }
    };
    Field::line("pupils-prompt", MAX_FILE, take).multiline()
}

/// Shows a list, and tells whether it could be read.
pub fn preview(world: &mut World, text: &str, add: AddPupils) -> bool {
    dialog::close(world);
    toasts::corrected(world);
    match ClassList::read(text) {
        Ok(list) => world.insert_resource(Preview {
            list,
            add,
            first_column: None,
            more_pages: 0,
        }),
        Err(error) => {
            world.trigger(Toast::Correction(explain(world.resource(), &error)));
            return false;
        }
    }
    true
}

/// Adds its pupils, says what came of that, and tells whether it could.
fn add_list(world: &mut World, list: &ClassList, add: AddPupils) -> bool {
    toasts::corrected(world);
    let added = match list.entrants() {
        Ok(entrants) => {
            add(world, entrants).map_err(|error| names::entry_refusal(world.resource(), &error))
        }
        Err(error) => Err(explain(world.resource(), &error)),
    };
    let is_added = added.is_ok();
    world.trigger(added.unwrap_or_else(Toast::Correction));
    is_added
}

fn explain(words: &Words, error: &ListError) -> String {
    match *error {
        ListError::TooLarge => say!(words, "list-too-large", most = MAX_FILE >> 20),
        ListError::TooManyNames => say!(words, "pupils-too-many", most = MAX_PLAYERS),
        ListError::OpenQuote(line) => say!(words, "list-open-quote", line),
        ListError::LongName(line) => say!(words, "list-long-name", line, most = MAX_NAME),
        ListError::LongGroup(line) => say!(words, "list-long-group", line, most = MAX_NAME),
        ListError::NoNames => say!(words, "list-no-names"),
    }
}
