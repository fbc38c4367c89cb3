//! The game that lessons, puzzles, analysis and progress are of. It starts as the one on Home.

use bevy::prelude::*;
use mangala_rules::Variant;

use super::{game_tiles::game_chooser, navigation::Screen, page::Ui};
use crate::{saving::Settings, theme::Widget};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ChosenVariant>()
        .add_systems(OnExit(Screen::Home), follow_home);
}

#[derive(Resource, Default)]
pub struct ChosenVariant(pub Variant);

fn follow_home(settings: Res<Settings>, mut chosen: ResMut<ChosenVariant>) {
    chosen.0 = settings.terms.variant;
}

pub fn variant_chooser(ui: &Ui, chosen: &ChosenVariant) -> Widget {
    let choose = |world: &mut World, variant| world.insert_resource(ChosenVariant(variant));
    game_chooser(ui, chosen.0, choose)
}
