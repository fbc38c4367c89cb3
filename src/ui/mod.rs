//! What screens are made of: the stack that they lie in, pages, dialogs, notices and the names of things.

mod board_layout;
mod chosen_variant;
mod clock_chooser;
pub mod dialog;
pub mod endings;
mod game_tiles;
mod invitation;
pub mod ladder;
mod long_list;
mod merging;
pub mod move_list;
pub mod names;
mod navigation;
mod page;
mod paging;
pub mod paper;
mod photographing;
pub mod portraits;
pub mod seating;
mod sharing;
mod text_entry;
pub mod toasts;

use bevy::prelude::*;

pub use board_layout::{
    BoardLayout, banner, beside_board, far_status, instruction, learner_view, next_button,
    show_with_panel, status,
};
pub use chosen_variant::{ChosenVariant, variant_chooser};
pub use clock_chooser::clock_chooser;
pub use dialog::{Confirm, Dialog, deletable, dialog_title};
pub use game_tiles::{game_chooser, game_tiles};
pub use invitation::{Invitations, InvitedTo};
pub use merging::merge;
pub use move_list::MoveList;
pub use names::{counted, labelled};
pub use navigation::{Back, Go, Screen, ScreenChanged, ScreenStack};
pub use page::{COLUMN, MARGIN, PageTop, Ui, readout};
pub use paging::ColumnPage;
pub use photographing::share_picture_of;
pub use sharing::{
    export_records, paste, pick_file, share_game, share_link, share_position, share_puzzles,
};
pub use text_entry::Field;
pub use toasts::Toast;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        navigation::plugin,
        chosen_variant::plugin,
        dialog::plugin,
        invitation::plugin,
        long_list::plugin,
        merging::plugin,
        photographing::plugin,
        text_entry::plugin,
        toasts::plugin,
    ));
}
