//! Picking puzzles for somebody else: by hand, or a few at a time by theme and grade.

use bevy::prelude::*;
use mangala_coach::{Grade, Puzzle, Theme, puzzles};
use mangala_launch::Launch;
use mangala_rules::Variant;
use rand::seq::IndexedRandom;

use super::grid::{Pages, graded, tiles};
use crate::{
    game::Random,
    language::say,
    pace::Phase,
    platform::has_puzzles,
    theme::{Icon, Role, TextStyle, Widget, palette::*, parts::*},
    ui::{ChosenVariant, Go, Screen, Ui, names, variant_chooser},
};

pub(super) fn plugin(app: &mut App) {
    Screen::Picking.runs(app, Phase::Draw, show);
}

/// How many puzzles one tap picks.
const HANDFUL: usize = 5;

type Then = fn(&mut World, Vec<&'static Puzzle>);

/// The puzzles that have been picked, and those that are on offer.
#[derive(Resource)]
pub struct Picking {
    picked: Vec<&'static Puzzle>,
    theme: Option<Theme>,
    grade: Grade,
    /// The id of the button that ends it.
    finish: &'static str,
    then: Then,
}

impl Picking {
    pub fn open(world: &mut World, picked: Vec<&'static Puzzle>, finish: &'static str, then: Then) {
        world.insert_resource(Self {
            picked,
            theme: None,
            grade: Grade::ALL[0],
            finish,
            then,
        });
        world.trigger(Go(Screen::Picking));
    }

    /// A theme that the game lacks counts as none.
    fn theme_in(&self, variant: Variant) -> Option<Theme> {
        self.theme.filter(|&theme| has_theme(variant, theme))
    }

    fn of_the_theme(&self, variant: Variant) -> impl Iterator<Item = &'static Puzzle> + use<> {
        let theme = self.theme_in(variant);
        (puzzles(variant).iter())
            .filter(move |puzzle| theme.is_none_or(|theme| puzzle.theme == theme))
    }

    /// Those that a handful is drawn from.
    fn unpicked(&self, variant: Variant) -> Vec<&'static Puzzle> {
        let is_left =
            |puzzle: &&Puzzle| puzzle.grade() == self.grade && !self.picked.contains(puzzle);
        self.of_the_theme(variant).filter(is_left).collect()
    }

    fn room(&self) -> usize {
        Launch::MAX_PUZZLES.saturating_sub(self.picked.len())
    }
}

fn has_theme(variant: Variant, theme: Theme) -> bool {
    puzzles(variant).iter().any(|puzzle| puzzle.theme == theme)
}

fn show(mut ui: Ui, If(picking): If<Res<Picking>>, variant: Res<ChosenVariant>, pages: Res<Pages>) {
    let about = say!(ui.words, "puzzles-choose-about", most = Launch::MAX_PUZZLES);
    let mut body = vec![caption(about), variant_chooser(&ui, &variant)];
    let variant = variant.0;
    if has_puzzles(variant) {
        body.extend(filters(&ui, &picking, variant));
        let count = HANDFUL
            .min(picking.room())
            .min(picking.unpicked(variant).len());
        let label = say!(ui.words, "puzzles-draw", count);
        let draw = button("puzzles-draw", Tone::Plain, Icon::Plus, label);
        body.push(
            draw.does(|world| drop(world.run_system_cached(draw_handful)))
                .only_if(count > 0),
        );
        let is_picked = |puzzle: &Puzzle| picking.picked.contains(&puzzle);
        let offered = picking.of_the_theme(variant);
        body.extend(graded(
            &ui,
            offered,
            (picking.grade, &pages),
            is_picked,
            |puzzle| tile(&ui, "puzzle", puzzle, &picking),
        ));
    } else {
        body.push(caption(ui.say("puzzles-coming")));
    }
    if !picking.picked.is_empty() {
        let picked = (picking.picked.iter()).map(|puzzle| tile(&ui, "picked", puzzle, &picking));
        body.push(ui.section(&ui.say("puzzles-picked"), tiles(&ui, picked)));
    }
    let (then, picked) = (picking.then, picking.picked.clone());
    let count = picked.len();
    let finish = button(
        picking.finish,
        Tone::Main,
        None,
        say!(ui.words, picking.finish, count),
    );
    let finish = finish.does(move |world| then(world, picked.clone()));
    ui.page(
        ui.say("puzzles-pick"),
        ui.back(),
        body,
        Some(finish.only_if(count > 0)),
    );
}

fn filters(ui: &Ui, picking: &Picking, variant: Variant) -> [Widget; 2] {
    let themes = Theme::ALL
        .iter()
        .filter(|&&theme| has_theme(variant, theme));
    let themes = themes.map(|&theme| {
        (
            theme.name().into(),
            names::theme(&ui.words, theme),
            Some(theme),
        )
    });
    let themes = ui
        .named("themes", [("any", None)])
        .into_iter()
        .chain(themes);
    let grades = Grade::ALL.map(|grade| {
        (
            (grade as usize).to_string(),
            names::grade(&ui.words, grade),
            grade,
        )
    });
    [
        ui.chooser(
            "themes",
            themes,
            picking.theme_in(variant),
            |world, theme| world.resource_mut::<Picking>().theme = theme,
        ),
        ui.chooser("puzzles-grade", grades, picking.grade, |world, grade| {
            world.resource_mut::<Picking>().grade = grade
        }),
    ]
}

/// They are drawn by lot, so that next week's are others, and come with the easiest first.
fn draw_handful(
    mut picking: ResMut<Picking>,
    variant: Res<ChosenVariant>,
    mut random: ResMut<Random>,
) {
    let unpicked = picking.unpicked(variant.0);
    let mut drawn = Vec::from_iter(
        unpicked
            .sample(&mut **random, HANDFUL.min(picking.room()))
            .copied(),
    );
    drawn.sort_by_key(|puzzle| puzzle.rating);
    picking.picked.extend(drawn);
}

/// One that is picked has its place in the order over its number.
fn tile(ui: &Ui, id: &str, puzzle: &'static Puzzle, picking: &Picking) -> Widget {
    let number = puzzle.number().to_string();
    let order = picking
        .picked
        .iter()
        .position(|&own| own == puzzle)
        .map(|place| place + 1);
    let text = |text: String, size| Widget::text(text, TextStyle::Numeral(size));
    let (fill, faces, label) = match order {
        Some(order) => (
            TURQUOISE,
            vec![
                text(format!("{order}."), 17.0).ink(INK),
                text(number.clone(), 12.0).ink(INK),
            ],
            say!(ui.words, "puzzle-picked", number, order),
        ),
        None => (
            PANEL,
            vec![text(number.clone(), 16.0)],
            say!(ui.words, "puzzle-number", number),
        ),
    };
    touchable(Widget::column().centred().fill(fill))
        .children(faces)
        .control(Role::Switch, format!("{id}-{}", puzzle.id), label)
        .checked(order.is_some())
        .changes(move |picking: &mut Picking| {
            let was_picked = picking.picked.extract_if(.., |own| *own == puzzle).count() > 0;
            picking
                .picked
                .extend((!was_picked && picking.room() > 0).then_some(puzzle));
        })
        .only_if(order.is_some() || picking.room() > 0)
}
