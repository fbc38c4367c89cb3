//! What a screen shows of the board: its wood, and the marks, words and touch area of each place.

use bevy::{ecs::system::SystemParam, prelude::*};
use mangala_engine::Outlook;
use mangala_locales::FluentValue;
use mangala_rules::{Pit, Place, Side, Step};

use super::{
    commentary,
    geometry::{Geometry, Positioned},
    labels::{self, CountStyle},
    look::Look,
    marks::{self, Mark},
    placement::{BoardArea, Placement},
    places::{BoardPit, PitOrStore, PitOrStoreItem, find},
    seeds::Seed,
    sowing::{Hurry, Sowing},
    view::BoardView,
    wood,
};
use crate::{
    game::{Editing, ShownRules},
    language::{Words, say},
    saving::Settings,
    theme::{
        Decorative, Enter, Highlight, Layer, ReadingOrder, Role, Shortcut, Stage, TextStyle,
        Viewport, Widget, palette::*,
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
    pits: Query<'w, 's, &'static BoardPit>,
    places: Query<'w, 's, PitOrStore>,
    seeds: Query<'w, 's, &'static Seed>,
    editing: Query<'w, 's, &'static Editing>,
    highlight: Res<'w, Highlight>,
    words: Res<'w, Words>,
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
        let variant = self.rules.game.variant();
        let wants_across = self.wants_across();
        let near = view.near;
        self.placement
            .choose(variant, Look::chosen(&self.settings), near, wants_across);
        *self.view = view;
        let area = Widget::default().grow().key("board").with(BoardArea);
        let area = area.style(|node| node.min_height = px(0));
        // The pits of another board are carved a frame later.
        if self.placement.area.is_empty() || self.pits.count() != variant.shape().pits().count() {
            return area;
        }
        self.placement.is_on_show = true;

        if let Some(callout) = self.callout() {
            stage.show(Layer::Callout, callout);
        }
        let preview = self.preview().unwrap_or_default();
        for place in &self.places {
            stage.describe(place.entity, self.place(&place, &preview));
        }
        let row = |side: Side| {
            variant
                .shape()
                .row(side)
                .map(Place::Pit)
                .chain([Place::Store(side)])
        };
        let places = row(near).chain(row(!near));
        let entities = Vec::from_iter(places.map(|place| find(&self.places, place).entity));
        let centre = Rect::from_center_size(self.placement.area.half_size(), Vec2::ZERO);
        let slab = wood::slab(&self.placement.geometry);
        let origin = Widget::default()
            .at(centre)
            .key(format!("{variant} {near}"))
            .with(ReadingOrder(entities))
            .child(slab.widget.at(slab.rect));
        area.child(origin)
    }

    pub fn size(&self) -> Vec2 {
        self.placement.geometry.size()
    }

    /// The most height that the board has a use for, on a screen of this size.
    pub fn tallest(&self, screen: Vec2) -> f32 {
        Geometry::tallest(screen, self.wants_across())
    }

    /// Shows `widget` over the middle of the board, to be looked at only.
    pub fn overlay(&self, widget: Widget, stage: &mut Stage) {
        let area = Widget::row().centred().at(self.placement.area);
        stage.show(
            Layer::Callout,
            area.key("overlay").with(Decorative).child(widget),
        );
    }

    /// Shows `widget` over the board's upper edge, to be looked at only.
    pub fn banner(&self, widget: Widget, stage: &mut Stage) {
        let area = Widget::column().style(|node| node.align_items = AlignItems::Center);
        let area = area.at(self.placement.area).key("banner").with(Decorative);
        stage.show(Layer::Callout, area.child(widget));
    }

    /// What the pit that is being held would do, in words.
    pub fn preview_words(&self) -> Option<String> {
        commentary::describe_preview(&self.words, &self.rules.game, &self.preview()?)
    }

    fn wants_across(&self) -> bool {
        self.settings.board_across
            && self.viewport.has_room_across()
            && Geometry::fits_across(self.rules.game.variant(), self.viewport.safe.width() - 16.0)
    }

    fn is_playable(&self, pit: Pit) -> bool {
        self.rules.turn() == Some(pit.side())
            && self.view.player(pit.side()).may_tap
            && !self.view.watching
            && self.rules.game.check(pit).is_ok()
            && self.is_settled()
    }

    /// The steps of the pit that is being held. With hidden counts, counting is the player's job.
    fn preview(&self) -> Option<Vec<Step>> {
        let pit = self.pits.get(self.highlight.pressed?).ok()?.0;
        if !self.is_playable(pit) {
            return None;
        }
        let mut steps = self.rules.game.preview(pit).ok()?;
        if self.view.hidden_counts {
            steps.truncate(1);
        }
        Some(steps)
    }

    fn callout(&self) -> Option<Widget> {
        let callout = self.sowing.callout?;
        let text = commentary::callout(&self.words, callout)?;
        let is_capture = matches!(callout.step, Step::Capture { .. });
        let mover = self.sowing.game().moves().last()?.side();
        let pill = Widget::row()
            .pad(18.0, 8.0)
            .pill()
            .fill(if is_capture { CORAL } else { IVORY })
            .edge(2.0, INK)
            .child(Widget::text(&text, TextStyle::Strong).ink(INK).centred())
            .key(text)
            .with((Enter, Decorative));
        let area = Widget::row().centred().at(self.placement.area);
        Some(area.turned(self.view.facing(mover)).child(pill))
    }

    /// A pit or store, with its labels and marks inside it.
    fn place(&self, item: &PitOrStoreItem, preview: &[Step]) -> Widget {
        let geometry = &self.placement.geometry;
        let place = item.place();
        let seeds = self.seeds.iter_many(item.seeds());
        let count = seeds.filter(|seed| !seed.is_flying()).count();
        let is_playable = matches!(place, Place::Pit(pit) if self.is_playable(pit));

        let mut parts = self.labels(place, count, is_playable);
        parts.extend(self.tuzdyk_marker(place));
        for mark in self.marks(place, is_playable, preview) {
            parts.extend(mark.draw(geometry, place, 1.0));
        }
        if let Some(outlook) = self.outlook(place) {
            parts.push(labels::outlook(geometry, outlook));
        }
        let bounds = match place {
            Place::Store(_) if self.editing.is_empty() => geometry.hollow(place),
            _ => geometry.touch_area(place),
        };
        let inside = |part: Positioned| part.widget.at(part.rect.translate(-bounds.min));
        self.control(item, self.spoken_label(place, count))
            .at(bounds)
            .children(parts.into_iter().map(inside))
    }

    fn is_tuzdyk(&self, place: Place) -> bool {
        matches!(place, Place::Pit(pit) if self.sowing.is_tuzdyk(pit))
    }

    fn tuzdyk_marker(&self, place: Place) -> Option<Positioned> {
        let pit = match place {
            Place::Pit(pit) => pit,
            Place::Store(side) => self.sowing.game().position().tuzdyk(side)?,
        };
        let [in_pit, at_store] = (self.sowing.is_tuzdyk(pit))
            .then(|| marks::tuzdyk(&self.placement.geometry, pit, 1.0))?;
        Some(if place == pit.into() {
            in_pit
        } else {
            at_store
        })
    }

    fn outlook(&self, place: Place) -> Option<&Outlook> {
        let mut outlooks = self.view.outlooks.iter();
        outlooks.find(|outlook| place == outlook.pit.into() && self.is_settled())
    }

    fn spoken_label(&self, place: Place, count: usize) -> String {
        let variant = self.rules.game.variant();
        let owner = self.view.player(place.side());
        let (id, pit_name) = match place {
            Place::Pit(pit) if self.is_tuzdyk(place) => {
                ("pit-tuzdyk", PitName(variant, pit).into())
            }
            Place::Pit(pit) => ("pit", PitName(variant, pit).into()),
            Place::Store(_) => ("store", FluentValue::None),
        };
        let label = say!(
            self.words,
            id,
            who = owner.person(),
            name = owner.name.as_str(),
            pit = pit_name,
            count,
            game = variant.name(),
        );
        let Some(outlook) = self.outlook(place) else {
            return label;
        };
        let outlook = commentary::outlook(&self.words, variant, outlook);
        format!("{label}. {outlook}")
    }

    fn labels(&self, place: Place, count: usize, is_playable: bool) -> Vec<Positioned> {
        let geometry = &self.placement.geometry;
        let is_read_both_ways = self.view.face_to_face;
        let mut parts = Vec::new();
        let is_counted = !self.view.hidden_counts || self.rules.turn().is_none();
        if is_counted && !self.is_tuzdyk(place) {
            let style = CountStyle {
                is_playable,
                is_read_both_ways,
            };
            parts.push(labels::count(geometry, place, count, style, 1.0));
        }
        if let Place::Pit(pit) = place
            && !self.view.is_unnumbered
        {
            parts.push(labels::number(geometry, pit, is_read_both_ways));
        }
        let face_owner = |label: Positioned| Positioned {
            widget: label.widget.turned(self.view.facing(place.side())),
            ..label
        };
        parts.into_iter().map(face_owner).collect()
    }

    fn marks(&self, place: Place, is_playable: bool, preview: &[Step]) -> Vec<Mark> {
        if let Some(mark) = self.overriding_mark(place, preview) {
            return vec![mark];
        }
        let mut marks = Vec::new();
        if !self.view.marks.is_empty() {
            return marks;
        }
        if is_playable && preview.is_empty() {
            marks.push(Mark::Playable);
        }
        let last_move = self.sowing.game().moves().last().copied();
        if last_move.map(Place::Pit) == Some(place) && self.view.chosen.is_none() {
            marks.push(Mark::Last);
        }
        marks
    }

    /// A mark that takes the place of all others.
    fn overriding_mark(&self, place: Place, preview: &[Step]) -> Option<Mark> {
        let is_settled = self.is_settled();
        let is_here = |pit: Pit| place == pit.into();
        let given = self.view.marks.iter().find(|(marked, _)| *marked == place);
        if let Some(mark) = Mark::of(preview, place) {
            Some(mark)
        } else if is_settled && let Some(&(_, mark)) = given {
            Some(mark)
        } else if self.sowing.coming_captures().any(is_here) {
            Some(Mark::Taken)
        } else if is_settled && self.view.pointer.is_some_and(is_here) {
            Some(Mark::Pointed)
        } else if is_settled && self.view.chosen.is_some_and(is_here) {
            Some(Mark::Chosen)
        } else {
            self.is_edited(place).then_some(Mark::Edited)
        }
    }

    fn is_edited(&self, place: Place) -> bool {
        self.editing.iter().any(|editing| editing.place == place)
    }

    fn control(&self, item: &PitOrStoreItem, label: String) -> Widget {
        let place = item.place();
        let id = match place {
            Place::Pit(pit) => format!("pit-{pit}"),
            Place::Store(side) => format!("store-{side}"),
        };
        match place {
            _ if !self.editing.is_empty() => Widget::default()
                .round(12.0)
                .control(Role::Radio, id, label)
                .checked(self.is_edited(place))
                .sends(Picked(place)),
            Place::Pit(pit) if !self.view.watching => self.pit_button(item.entity, pit, id, label),
            _ => Widget::default().control(Role::Text, id, label),
        }
    }

    fn pit_button(&self, entity: Entity, pit: Pit, id: String, label: String) -> Widget {
        let keyboard_side = match self.rules.turn() {
            Some(turn) if self.view.player(turn).may_tap => turn,
            _ => self.view.near,
        };
        let button = Widget::default()
            .round(12.0)
            .control(Role::Button, id, label)
            .disabled(!self.is_playable(pit))
            .shortcut((pit.side() == keyboard_side).then_some(Shortcut::Digit(pit.number())));
        if self.is_settled() {
            let length = self.rules.game.moves().len();
            button.sends(Tapped { entity, length })
        } else {
            button.sends(Hurry)
        }
    }
}
