//! The board as a widget: its wood, and each pit and store with its marks and touch area.

use bevy::{ecs::system::SystemParam, prelude::*};
use mangala_rules::{Pit, Place, Step};

use super::{
    Placement, Seed, Sowing, Stance, commentary,
    geometry::Geometry,
    marks::{self, Mark},
    placement::Room,
    sowing::Hurry,
    wood::{self, Wood},
};
use crate::{
    game::Rules,
    language::{Words, say},
    theme::{
        Art, Backdrop, Enter, Highlight, Layer, Role, Shortcut, Stage, Type, Widget, palette::*,
    },
};

/// A pit was tapped, when the game had this many moves.
#[derive(Event, Clone)]
pub struct Tapped {
    pub pit: Pit,
    pub length: usize,
}

/// What a screen needs to show the board.
#[derive(SystemParam)]
pub struct Board<'w, 's> {
    pub rules: Res<'w, Rules>,
    pub sowing: Res<'w, Sowing>,
    stance: ResMut<'w, Stance>,
    placement: ResMut<'w, Placement>,
    woods: ResMut<'w, Assets<Wood>>,
    seeds: Query<'w, 's, &'static Seed>,
    highlight: Res<'w, Highlight>,
    words: Res<'w, Words>,
    art: Res<'w, Art>,
}

impl Board<'_, '_> {
    /// Whether the seeds lie still in the position that the rules have.
    pub fn is_settled(&self) -> bool {
        self.sowing.is_settled(&self.rules)
    }

    /// The board, in all the room that its parent has left.
    pub fn widget(&mut self, stance: Stance, stage: &mut Stage) -> Widget {
        let placement = &mut *self.placement;
        let variant = self.rules.game.variant();
        if (placement.geometry.variant, placement.geometry.near) != (variant, stance.near) {
            placement.geometry = Geometry::fit(placement.room.size(), variant, stance.near);
        }
        *self.stance = stance;
        let room = Widget::default().grow().key("board").with(Room);
        let room = room.style(|node| node.min_height = px(0));
        if placement.room.is_empty() {
            return room;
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
        let places = [self.stance.near, !self.stance.near]
            .into_iter()
            .flat_map(|side| side.pits().map(Place::Pit).chain([Place::Store(side)]));
        let centre = Rect::from_center_size(self.placement.room.half_size(), Vec2::ZERO);
        let origin = Widget::default().at(centre).child(slab);
        room.child(origin.children(places.map(|place| self.place(place, &preview))))
    }

    /// What the pit that is being held would do, in words.
    pub fn foretelling(&self) -> Option<String> {
        commentary::foretell(&self.words, &self.preview()?)
    }

    fn is_playable(&self, pit: Pit) -> bool {
        self.rules.turn() == Some(pit.side())
            && self.stance.player(pit.side()).may_tap
            && self.rules.game.check(pit).is_ok()
            && self.is_settled()
    }

    /// The steps of the pit that is being held. With hidden counts, counting is the player's job.
    fn preview(&self) -> Option<Vec<Step>> {
        let pit = self
            .highlight
            .pressed
            .as_ref()?
            .strip_prefix("pit-")?
            .parse()
            .ok()?;
        let mut steps = self
            .rules
            .game
            .preview(pit)
            .ok()
            .filter(|_| self.is_playable(pit))?;
        if self.stance.hidden_counts {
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
        let area = Widget::row().centred().at(self.placement.room);
        Some(area.turned(self.stance.facing(mover)).child(pill))
    }

    /// A pit or store: one entity, with its count and marks inside it.
    fn place(&self, place: Place, preview: &[Step]) -> Widget {
        let (geometry, variant) = (&self.placement.geometry, self.rules.game.variant());
        let count = self
            .seeds
            .iter()
            .filter(|seed| seed.resting_place() == Some(place))
            .count();
        let owner = self.stance.player(place.side());
        let pit = if let Place::Pit(pit) = place {
            Some(pit)
        } else {
            None
        };
        let label = say!(
            self.words,
            if pit.is_some() { "pit" } else { "store" },
            who = owner.person(),
            name = owner.name.as_str(),
            pit = pit.map_or(0, Pit::number),
            count = count,
            game = variant.name(),
        );
        let (bounds, widget) = match pit {
            Some(pit) => (geometry.reach(pit), self.touchable(pit, label)),
            None => {
                let id = format!("store-{}", place.side());
                (
                    geometry.hollow(place),
                    Widget::default().control(Role::Text, id, label),
                )
            }
        };

        let playable = pit.is_some_and(|pit| self.is_playable(pit));
        let counted = !self.stance.hidden_counts || self.rules.turn().is_none();
        let count = counted.then(|| marks::count(geometry, place, count, playable, 1.0));
        let labels = count
            .into_iter()
            .chain(pit.map(|pit| marks::number(geometry, pit)));
        let labels =
            labels.map(|(rect, label)| (rect, label.turned(self.stance.facing(place.side()))));
        let marks = self
            .marks(place, playable, preview)
            .flat_map(|mark| mark.draw(geometry, place, 1.0));
        let inside = |(rect, part): marks::Laid| {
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
        let pointed = self.stance.pointer.is_some_and(is) && self.is_settled();
        let foremost = Mark::of(preview, place)
            .or_else(|| self.sowing.doomed().any(is).then_some(Mark::Taken))
            .or(pointed.then_some(Mark::Pointed));
        let last = self.sowing.game().moves().last().copied().is_some_and(is);
        let plain = [
            (playable && preview.is_empty(), Mark::Playable),
            (last, Mark::Last),
        ];
        let plain = plain
            .into_iter()
            .filter(move |&(on, _)| on && foremost.is_none());
        plain.map(|(_, mark)| mark).chain(foremost)
    }

    fn touchable(&self, pit: Pit, label: String) -> Widget {
        if self.stance.watching {
            return Widget::default().control(Role::Text, format!("pit-{pit}"), label);
        }
        let turn = self
            .rules
            .turn()
            .filter(|&turn| self.stance.player(turn).may_tap);
        let keyed = pit.side() == turn.unwrap_or(self.stance.near);
        let widget = (Widget::default().round(12.0))
            .control(Role::Button, format!("pit-{pit}"), label)
            .disabled(!self.is_playable(pit))
            .shortcut(keyed.then_some(Shortcut::Digit(pit.number())));
        let length = self.rules.game.moves().len();
        if self.is_settled() {
            widget.sends(Tapped { pit, length })
        } else {
            widget.sends(Hurry)
        }
    }
}
