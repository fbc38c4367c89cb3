//! What a screen shows of the board: its wood, and the marks, words and touch area of each place.

use bevy::{ecs::system::SystemParam, prelude::*};
use mangala_locales::FluentValue;
use mangala_rules::{Pit, Place, Side, Step};

use super::{
    BoardPit, BoardView, Placement, Seed, Sowing, commentary,
    geometry::Geometry,
    marks::{self, Mark},
    placement::BoardArea,
    places::{PitOrStore, PitOrStoreItem, find},
    sowing::Hurry,
    wood::{self, Wood},
};
use crate::{
    game::{Editing, ShownRules},
    language::{Words, say},
    saving::Settings,
    theme::{
        Art, Backdrop, Enter, Highlight, Includes, Layer, Role, Shortcut, Stage, Type, Viewport,
        Widget, palette::*,
    },
    variants::PitName,
};

/// A pit was tapped, when the game had this many moves.
#[derive(EntityEvent, Clone)]
pub struct Tapped {
    pub entity: Entity,
    pub length: usize,
}

/// A pit or store was tapped while the position is being set up.
#[derive(Event, Clone)]
pub struct Picked(pub Place);

/// What a screen needs to show the board.
#[derive(SystemParam)]
pub struct Board<'w, 's> {
    pub rules: ShownRules<'w, 's>,
    pub sowing: Res<'w, Sowing>,
    view: ResMut<'w, BoardView>,
    placement: ResMut<'w, Placement>,
    woods: ResMut<'w, Assets<Wood>>,
    pits: Query<'w, 's, &'static BoardPit>,
    places: Query<'w, 's, PitOrStore>,
    seeds: Query<'w, 's, &'static Seed>,
    editing: Query<'w, 's, &'static Editing>,
    highlight: Res<'w, Highlight>,
    words: Res<'w, Words>,
    art: Res<'w, Art>,
    settings: Res<'w, Settings>,
    viewport: Res<'w, Viewport>,
}

impl Board<'_, '_> {
    /// Whether the seeds lie still in the position that the rules have.
    pub fn is_settled(&self) -> bool {
        self.sowing.is_settled(&self.rules)
    }

    /// The board, in all the room that its parent has left.
    pub fn widget(&mut self, view: BoardView, stage: &mut Stage) -> Widget {
        let (variant, across) = (self.rules.game.variant(), self.lies_across());
        let placement = &mut *self.placement;
        let fitted = (
            placement.geometry.variant,
            placement.geometry.near,
            placement.across,
        );
        if fitted != (variant, view.near, across) {
            placement.geometry = Geometry::fit(placement.area.size(), variant, view.near, across);
            placement.across = across;
        }
        *self.view = view;
        let area = Widget::default().grow().key("board").with(BoardArea);
        let area = area.style(|node| node.min_height = px(0));
        if placement.area.is_empty() {
            return area;
        }
        placement.on_show = true;

        let wood = Wood::new(&placement.geometry, &self.art);
        let wood = match placement.wood.take() {
            Some(handle) if self.woods.get(&handle) == Some(&wood) => handle,
            _ => self.woods.add(wood),
        };
        let slab = Wood::widget(placement.wood.insert(wood)).at(wood::quad(&placement.geometry));
        if let Some(callout) = self.callout() {
            stage.show(Layer::Callout, callout);
        }

        let preview = self.preview().unwrap_or_default();
        for place in &self.places {
            stage.describe(place.entity, self.place(&place, &preview));
        }
        let near = self.view.near;
        let row = |side: Side| side.pits().map(Place::Pit).chain([Place::Store(side)]);
        let in_order = row(near)
            .chain(row(!near))
            .map(|it| find(&self.places, it).0);
        let centre = Rect::from_center_size(self.placement.area.half_size(), Vec2::ZERO);
        let origin = Widget::default().at(centre).key(near.to_string());
        area.child(origin.with(Includes(in_order.collect())).child(slab))
    }

    pub fn size(&self) -> Vec2 {
        self.placement.geometry.size()
    }

    /// The most height that the board has a use for, on a screen of this size.
    pub fn tallest(&self, screen: Vec2) -> f32 {
        Geometry::tallest(screen, self.lies_across())
    }

    /// Shows `widget` over the middle of the board, to be looked at only.
    pub fn overlay(&self, widget: Widget, stage: &mut Stage) {
        let area = Widget::row().centred().at(self.placement.area);
        stage.show(
            Layer::Callout,
            area.key("overlay").with(Backdrop).child(widget),
        );
    }

    /// What the pit that is being held would do, in words.
    pub fn preview_words(&self) -> Option<String> {
        commentary::describe_preview(&self.words, &self.rules.game, &self.preview()?)
    }

    fn lies_across(&self) -> bool {
        self.settings.board_across && self.viewport.has_room_across()
    }

    fn is_playable(&self, pit: Pit) -> bool {
        self.rules.turn() == Some(pit.side())
            && (self.view.player(pit.side()).may_tap && !self.view.watching)
            && self.rules.game.check(pit).is_ok()
            && self.is_settled()
    }

    /// The steps of the pit that is being held. With hidden counts, counting is the player's job.
    fn preview(&self) -> Option<Vec<Step>> {
        let pit = self.pits.get(self.highlight.pressed?).ok()?.0;
        let mut steps = (self.rules.game.preview(pit).ok()).filter(|_| self.is_playable(pit))?;
        if self.view.hidden_counts {
            steps.truncate(1);
        }
        Some(steps)
    }

    fn callout(&self) -> Option<Widget> {
        let (step, is_chain) = self.sowing.callout()?;
        let text = commentary::callout(&self.words, step, is_chain)?;
        let fill = if matches!(step, Step::Capture { .. }) {
            CORAL
        } else {
            IVORY
        };
        let mover = self.sowing.game().moves().last()?.side();
        let words = Widget::text(&text, Type::Strong).ink(INK).centred();
        let pill = Widget::row()
            .pad(18.0, 8.0)
            .pill()
            .fill(fill)
            .edge(2.0, INK)
            .child(words);
        let pill = pill.key(text).with((Enter, Backdrop));
        let area = Widget::row().centred().at(self.placement.area);
        Some(area.turned(self.view.facing(mover)).child(pill))
    }

    /// How a pit or store looks and what it is called, with its count and marks inside it.
    fn place(&self, item: &PitOrStoreItem, preview: &[Step]) -> Widget {
        let (geometry, variant) = (&self.placement.geometry, self.rules.game.variant());
        let (place, seeds) = (item.place(), self.seeds.iter_many(item.seeds()));
        let count = seeds.filter(|seed| !seed.is_flying()).count();
        let owner = self.view.player(place.side());
        let pit = self.pits.get(item.entity).ok().map(|pit| pit.0);
        let mut label = say!(
            self.words,
            if pit.is_some() { "pit" } else { "store" },
            who = owner.person(),
            name = owner.name.as_str(),
            pit = pit.map_or(FluentValue::None, |pit| PitName(variant, pit).into()),
            count = count,
            game = variant.name(),
        );
        let outlook =
            (self.view.outlooks.iter()).find(|it| Some(it.pit) == pit && self.is_settled());
        if let Some(outlook) = outlook {
            label = format!(
                "{label}. {}",
                commentary::outlook(&self.words, variant, outlook)
            );
        }
        let (bounds, widget) = match pit {
            _ if !self.editing.is_empty() => self.editable(place, label),
            Some(pit) => (geometry.reach(pit), self.touchable(item.entity, pit, label)),
            None => {
                let id = format!("store-{}", place.side());
                (
                    geometry.hollow(place),
                    Widget::default().control(Role::Text, id, label),
                )
            }
        };

        let playable = pit.is_some_and(|pit| self.is_playable(pit));
        let counted = !self.view.hidden_counts || self.rules.turn().is_none();
        let both_ways = self.view.face_to_face;
        let count =
            counted.then(|| marks::count(geometry, place, count, (playable, both_ways), 1.0));
        let labels = count
            .into_iter()
            .chain(pit.map(|pit| marks::number(geometry, pit, both_ways)));
        let labels =
            labels.map(|(rect, label)| (rect, label.turned(self.view.facing(place.side()))));
        let marks = self
            .marks(place, playable, preview)
            .flat_map(|mark| mark.draw(geometry, place, 1.0));
        let marks = marks.chain(outlook.map(|outlook| marks::outlook(geometry, outlook)));
        let inside = |(rect, part): marks::Positioned| {
            part.at(Rect::from_corners(
                rect.min - bounds.min,
                rect.max - bounds.min,
            ))
        };
        widget.at(bounds).children(labels.chain(marks).map(inside))
    }

    fn marks(
        &self,
        place: Place,
        playable: bool,
        preview: &[Step],
    ) -> impl Iterator<Item = Mark> + use<> {
        let is = |pit: Pit| place == pit.into();
        let pointed = self.view.pointer.is_some_and(is) && self.is_settled();
        let given = self
            .view
            .marks
            .iter()
            .find(|it| it.0 == place && self.is_settled());
        let foremost = Mark::of(preview, place)
            .or(given.map(|it| it.1))
            .or_else(|| self.sowing.coming_captures().any(is).then_some(Mark::Taken))
            .or(pointed.then_some(Mark::Pointed))
            .or((self.view.chosen.is_some_and(is) && self.is_settled()).then_some(Mark::Chosen))
            .or((self.editing.iter().any(|it| it.place == place)).then_some(Mark::Edited));
        let last = self.sowing.game().moves().last().copied().is_some_and(is);
        let is_plain = self.view.marks.is_empty();
        let last = last && self.view.chosen.is_none() && is_plain;
        let plain = [
            (playable && preview.is_empty() && is_plain, Mark::Playable),
            (last, Mark::Last),
        ];
        let plain = plain
            .into_iter()
            .filter(move |&(on, _)| on && foremost.is_none());
        plain.map(|(_, mark)| mark).chain(foremost)
    }

    fn editable(&self, place: Place, label: String) -> (Rect, Widget) {
        let geometry = &self.placement.geometry;
        let (bounds, id) = match place {
            Place::Pit(pit) => (geometry.reach(pit), format!("pit-{pit}")),
            Place::Store(side) => (geometry.store_reach(side), format!("store-{side}")),
        };
        let widget = (Widget::default().round(12.0)).control(Role::Radio, id, label);
        let is_edited = self.editing.iter().any(|it| it.place == place);
        (bounds, widget.checked(is_edited).sends(Picked(place)))
    }

    fn touchable(&self, entity: Entity, pit: Pit, label: String) -> Widget {
        if self.view.watching {
            return Widget::default().control(Role::Text, format!("pit-{pit}"), label);
        }
        let turn = self
            .rules
            .turn()
            .filter(|&turn| self.view.player(turn).may_tap);
        let keyed = pit.side() == turn.unwrap_or(self.view.near);
        let widget = (Widget::default().round(12.0))
            .control(Role::Button, format!("pit-{pit}"), label)
            .disabled(!self.is_playable(pit))
            .shortcut(keyed.then_some(Shortcut::Digit(pit.number())));
        let length = self.rules.game.moves().len();
        if self.is_settled() {
            widget.sends(Tapped { entity, length })
        } else {
            widget.sends(Hurry)
        }
    }
}
