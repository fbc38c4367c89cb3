//! Who is here today: a tick for each pupil of one class, or of several.

use std::collections::BTreeMap;

use bevy::prelude::*;
use mangala_saves::SavedClass;
use mangala_tournament::{Entrant, Grouping, PupilId, names_in_order};

use crate::{
    language::{Words, say},
    pace::Phase,
    theme::{Icon, parts::*},
    ui::{Go, Screen, ScreenStack, Ui, labelled, names},
};

pub(super) fn plugin(app: &mut App) {
    Screen::Roll.runs(app, Phase::Draw, show);
}

/// The pupils to choose from, and what becomes of those who are ticked.
#[derive(Resource)]
pub struct Roll {
    pupils: Vec<(Entrant, bool)>,
    /// The names of the classes, categories and so on, each with the places of its pupils.
    groups: Vec<(String, Vec<usize>)>,
    then: fn(&mut World, Vec<Entrant>),
}

impl Roll {
    /// `tick` says of each pupil whether they start ticked, or with `None` that they are not offered.
    pub fn open(
        world: &mut World,
        classes: &[SavedClass],
        tick: impl Fn(PupilId) -> Option<bool>,
        then: fn(&mut World, Vec<Entrant>),
    ) {
        let words = world.resource::<Words>();
        let mut pupils = Vec::new();
        let mut groups = Vec::new();
        for saved in classes {
            let first = pupils.len();
            pupils.extend(entrants(saved).filter_map(|entrant| {
                let is_ticked = tick(entrant.pupil?)?;
                Some((entrant, is_ticked))
            }));
            let title = names::title(words, &saved.class.title, "class");
            groups.push((
                labelled(words, saved.stamp.copy, title),
                Vec::from_iter(first..pupils.len()),
            ));
        }
        let mut categories = BTreeMap::<_, Vec<_>>::new();
        for (place, (entrant, _)) in pupils.iter().enumerate() {
            categories
                .entry(entrant.groups.get(Grouping::Category))
                .or_default()
                .push(place);
        }
        categories.remove("");
        for name in names_in_order(categories.keys().copied()) {
            groups.push((names::shortened(name, 24), categories[name].clone()));
        }
        if classes.len() == 1 {
            groups.remove(0);
        }
        groups.insert(
            0,
            (
                say!(words, "roll-everybody"),
                Vec::from_iter(0..pupils.len()),
            ),
        );
        groups.retain(|(_, places)| !places.is_empty());
        world.insert_resource(Self {
            pupils,
            groups,
            then,
        });
        world.trigger(Go(Screen::Roll));
    }
}

/// Where the list named no class, a pupil's is the one that they are kept in.
fn entrants(saved: &SavedClass) -> impl Iterator<Item = Entrant> {
    saved.class.pupils().iter().map(|(&number, pupil)| {
        let mut groups = pupil.groups.clone();
        if groups.get(Grouping::Class).is_empty() {
            groups.set(Grouping::Class, &saved.class.title);
        }
        let class = saved.stamp.id;
        Entrant {
            name: pupil.name.clone(),
            groups,
            pupil: Some(PupilId { class, number }),
        }
    })
}

fn show(mut ui: Ui, If(roll): If<Res<Roll>>) {
    let groups = roll
        .groups
        .iter()
        .enumerate()
        .map(|(index, (name, places))| {
            let is_whole = places.iter().all(|&place| roll.pupils[place].1);
            let switch = switch(&format!("roll-group-{index}"), name.clone(), is_whole);
            switch.breakable().changes(move |roll: &mut Roll| {
                for &place in &roll.groups[index].1 {
                    roll.pupils[place].1 = !is_whole;
                }
            })
        });
    let rows = ui.long_list("roll", roll.pupils.len(), 4.0, |place| {
        let (entrant, is_ticked) = &roll.pupils[place];
        let label = [vec![entrant.name.clone()], names::groups(&entrant.groups)].concat();
        let switch = switch(&format!("roll-{place}"), label.join(" · "), *is_ticked);
        switch
            .breakable()
            .changes(move |roll: &mut Roll| roll.pupils[place].1 ^= true)
    });
    let body = [buttons(groups), ui.section(&ui.say("tab-pupils"), rows)];
    let count = roll
        .pupils
        .iter()
        .filter(|(_, is_ticked)| *is_ticked)
        .count();
    let label = say!(ui.words, "roll-done", count);
    let done = button("roll-done", Tone::Main, Icon::Check, label).does(finish);
    ui.page(
        ui.say("roll"),
        ui.back(),
        body,
        Some(done.only_if(count > 0)),
    );
}

/// `then` leaves the screen if it can use them.
fn finish(world: &mut World) {
    let is_shown = world.resource::<ScreenStack>().top() == Screen::Roll;
    if let Some(roll) = world.get_resource::<Roll>().filter(|_| is_shown) {
        let ticked = roll.pupils.iter().filter(|(_, is_ticked)| *is_ticked);
        let (then, ticked) = (
            roll.then,
            ticked.map(|(entrant, _)| entrant.clone()).collect(),
        );
        then(world, ticked);
    }
}
