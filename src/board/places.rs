//! Where seeds can be: the pits of the board on show, two stores and the hand. Each is an entity.

use bevy::{ecs::query::QueryData, prelude::*};
use mangala_rules::{Pit, Place, Shape, Side};

use super::placement::Placement;
use crate::{pace::Phase, theme::Layer};

pub(super) fn plugin(app: &mut App) {
    let world = app.world_mut();
    let root = ChildOf(world.spawn((BoardRoot, Layer::Board.depth())).id());
    world.spawn_batch(Side::ALL.map(|side| (BoardStore(side), root.clone())));
    world.spawn(Hand(Place::Store(Side::South)));
    app.add_systems(Phase::Stage, place_root);
}

/// The parent of the pits and stores, at the board's centre.
#[derive(Component)]
#[require(Node)]
pub(super) struct BoardRoot;

/// A pit on the board.
#[derive(Component, Deref)]
#[require(Node)]
pub struct BoardPit(pub Pit);

/// A player's store on the board.
#[derive(Component, Deref)]
#[require(Node)]
pub struct BoardStore(pub Side);

/// Holds the seeds that are being sown, over this place.
#[derive(Component)]
pub(super) struct Hand(pub Place);

/// The pit, store or hand that a seed is in, or is flying to.
#[derive(Component)]
#[relationship(relationship_target = Contents)]
pub struct LiesIn(pub Entity);

/// The seeds of a pit, store or hand, the lowest first. An empty one lacks this component.
#[derive(Component, Deref)]
#[relationship_target(relationship = LiesIn)]
pub struct Contents(Vec<Entity>);

/// A pit or a store, and its seeds.
#[derive(QueryData)]
pub struct PitOrStore {
    pub entity: Entity,
    kind: AnyOf<(&'static BoardPit, &'static BoardStore)>,
    contents: Option<&'static Contents>,
}

impl<'w> PitOrStoreItem<'w, '_> {
    pub fn place(&self) -> Place {
        match self.kind {
            (Some(pit), _) => Place::Pit(pit.0),
            (_, Some(store)) => Place::Store(store.0),
            (None, None) => unreachable!("the query has one or the other"),
        }
    }

    pub fn seeds(&self) -> &'w [Entity] {
        self.contents.map_or(&[], |seeds| seeds)
    }
}

pub fn find<'w, 's>(places: &'w Query<'_, 's, PitOrStore>, place: Place) -> PitOrStoreItem<'w, 's> {
    let found = places.iter().find(|item| item.place() == place);
    found.expect("the board has the place")
}

/// Gives the board the pits of `shape`, and no others.
pub(super) fn carve(
    In(shape): In<Shape>,
    pits: Query<(Entity, &BoardPit)>,
    root: Single<Entity, With<BoardRoot>>,
    mut commands: Commands,
) {
    for (entity, _) in pits.iter().filter(|(_, pit)| !shape.has(pit.0)) {
        commands.entity(entity).despawn();
    }
    for pit in shape
        .pits()
        .filter(|&pit| pits.iter().all(|(_, known)| known.0 != pit))
    {
        commands.spawn((BoardPit(pit), ChildOf(*root)));
    }
}

fn place_root(
    mut placement: ResMut<Placement>,
    root: Single<(&mut Node, &mut Visibility), With<BoardRoot>>,
) {
    let (mut node, mut visibility) = root.into_inner();
    let centre = placement.area.center();
    node.set_if_neq(Node {
        position_type: PositionType::Absolute,
        left: px(centre.x),
        top: px(centre.y),
        ..default()
    });
    visibility.set_if_neq(match std::mem::take(&mut placement.is_on_show) {
        true => Visibility::Inherited,
        false => Visibility::Hidden,
    });
}
