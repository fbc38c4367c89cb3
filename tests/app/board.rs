//! The board as entities.

use bevy::prelude::*;
use mangala::{BoardPit, BoardStore, Contents, Control, Seed};
use mangala_rules::{Game, Pit, Place, Variant};

use crate::support::Phone;

/// Each pit and store, with its entity and its seeds.
fn places(phone: &mut Phone) -> Vec<(Place, Entity, Vec<Entity>)> {
    let world = phone.app.world_mut();
    let mut places = world.query::<(Entity, AnyOf<(&BoardPit, &BoardStore)>, Option<&Contents>)>();
    let places = places.iter(world).map(|(entity, (pit, store), seeds)| {
        let place = pit.map_or_else(|| Place::Store(**store.unwrap()), |pit| Place::Pit(**pit));
        (
            place,
            entity,
            seeds.map_or(Vec::new(), |seeds| seeds.to_vec()),
        )
    });
    let mut places: Vec<_> = places.collect();
    places.sort_by_key(|(place, ..)| place.index());
    places
}

#[test]
fn the_same_seeds_pass_from_place_to_place() {
    let mut phone = Phone::open("variant=kalah&vs=person");
    let mut game = Game::new(Variant::Kalah);
    let before = places(&mut phone);
    let pit = Pit::from_letter('C').unwrap();
    game.play(pit).unwrap();
    let after = places(phone.sow(pit));
    for (place, _, seeds) in &after {
        assert_eq!(seeds.len(), usize::from(game.position().seeds(*place)));
    }
    let gained = |(before, after): (&(_, _, Vec<Entity>), &(_, _, Vec<Entity>))| {
        after.2.get(before.2.len()).copied()
    };
    let mut sown: Vec<_> = before.iter().zip(&after).filter_map(gained).collect();
    let mut lifted = before[Place::Pit(pit).index()].2.clone();
    sown.sort();
    lifted.sort();
    assert_eq!(sown, lifted);
}

#[test]
fn the_pits_are_the_controls_and_outlive_the_screen() {
    let mut phone = Phone::open("vs=person");
    let entities =
        |phone: &mut Phone| Vec::from_iter(places(phone).into_iter().map(|(_, entity, _)| entity));
    let first = entities(&mut phone);
    assert_eq!(first.len(), 14);
    assert_eq!(
        phone.app.world().get::<Control>(first[0]).unwrap().id,
        "pit-A"
    );

    phone.tap("pit-A").taps("pause home");
    assert!(phone.find("pit-A").is_none());
    let world = phone.app.world_mut();
    assert_eq!(world.query::<&Seed>().iter(world).count(), 0);
    assert_eq!(entities(phone.taps("puzzles today-puzzle")), first);
    phone.check_seeds();
}

#[test]
fn only_pits_that_can_be_played_are_ringed() {
    let ringed = |phone: &mut Phone| {
        let world = phone.app.world_mut();
        let mut marks = world.query_filtered::<(&Node, &ChildOf), Without<Children>>();
        let rings = marks.iter(world).filter(|(node, ChildOf(parent))| {
            world.get::<BoardPit>(*parent).is_some() && node.border.top == px(2)
        });
        rings.count()
    };
    let mut phone = Phone::open("vs=person&position=0-0-0-0-0-1-3-0-2-0-0-4-18-20-S");
    assert_eq!(ringed(&mut phone), 1);
    phone.play_out().taps("review");
    assert_eq!(ringed(&mut phone), 0);
}
