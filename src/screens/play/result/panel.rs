//! The words and buttons of a result.

use bevy::prelude::*;
use mangala_engine::Level;
use mangala_link::{Asker, Status};
use mangala_rules::{Set, Side, Verdict};
use mangala_saves::{Ladder, Opponent};

use super::verdict::{headline, match_verdict, why, winner_here};
use crate::{
    board::{BoardView, Replay},
    game::{Match, MatchRequest},
    language::{isolated, say},
    players::RoomLink,
    saving::{Progress, Settings},
    screens::{
        play::{common::leave_button, phrases::PhraseMenu, room, turning_point::finished},
        review::OpenReview,
    },
    theme::{Icon, Role, Shortcut, TextStyle, Widget, palette::*, parts::*},
    ui::{Back, Ui, beside_board, ladder, names, readout},
};

/// What the parts of the result are made from.
#[derive(Clone, Copy)]
pub struct ResultPanel<'a> {
    pub current: &'a Match,
    pub set: &'a Set,
    pub view: &'a BoardView,
    pub room: Option<&'a RoomLink>,
    /// The computer's level, if a star has just been won from it.
    pub starred: Option<Level>,
}

impl ResultPanel<'_> {
    /// The panel, with the `turning_point` of a loss in it.
    pub fn panel(&self, ui: &Ui, progress: &Progress, turning_point: Option<Widget>) -> Widget {
        let Self {
            set, view, room, ..
        } = *self;
        let body = Widget::column()
            .gap(6.0)
            .rigid()
            .child(self.summary(ui))
            .children(self.standing(ui, "standing", self.current.side, TextStyle::Body))
            .children(turning_point)
            .children(self.next_opponent(ui, progress))
            .child(caption(why(&ui.words, set, view)).breakable());
        // It says why a button is greyed out, so it stays in view with the buttons.
        let news = room
            .and_then(|room| room::between_sets(&ui.words, room))
            .map(|text| {
                let size = TextStyle::Numeral(13.5 * ui.viewport.text_scale.min(1.15));
                readout("room-news", text, size).ink(TURQUOISE).rigid()
            });
        card()
            .gap(8.0)
            .pad(10.0, 10.0)
            .child(scroller().child(body))
            .children(news)
            .child(self.actions(ui))
    }

    fn is_over(&self) -> bool {
        match_verdict(self.current, self.set).is_some()
    }

    /// The score, for whoever has `side`.
    fn score(&self, id: &str, side: Side, style: TextStyle) -> Widget {
        let [own, other] = [side, !side].map(|side| isolated(&self.view.player(side).name));
        let [won, lost] = [side, !side].map(|side| self.set.game.position().store(side));
        let label = format!("{own} {won}, {other} {lost}");
        Widget::text(format!("{own} {won} – {lost} {other}"), style).control(Role::Text, id, label)
    }

    fn title(&self, ui: &Ui, id: &str, style: TextStyle) -> Widget {
        let title = headline(&ui.words, self.current, self.set, self.view);
        heading(id, title, style).ink(winner_here(self.current, self.set).map_or(IVORY, |_| GOLD))
    }

    /// Who won and the score; and where there is room, the computer's face and last word.
    fn summary(&self, ui: &Ui) -> Widget {
        let side = self.current.side;
        let has_room = ui.viewport.has_room_for_pictures();
        let level = self
            .current
            .participants()
            .computer_level()
            .filter(|_| has_room);
        let occasion = match self.set.verdict(side) {
            Some(Verdict::Win) => Some("beaten"),
            Some(Verdict::Loss) => Some("wins"),
            _ => None,
        };
        let saying = level
            .zip(occasion)
            .map(|(level, occasion)| caption(ladder::saying(&ui.words, level, occasion)));
        let words = Widget::column()
            .grow()
            .child(self.title(ui, "result", beside_board(ui, TextStyle::Title)))
            .child(self.score("score", side, beside_board(ui, TextStyle::Strong)))
            .children(saying);
        let replay = ui.icon("replay", Icon::Eye).sends(Replay::LastTurn);
        Widget::row()
            .gap(10.0)
            .children(level.map(|level| ladder::face(level, 56.0)))
            .child(words.breakable())
            .children((!self.set.game.moves().is_empty()).then_some(replay))
    }

    /// The gist again, for somebody across the table. It shares its room with the board.
    pub fn for_far_player(&self, ui: &Ui) -> Widget {
        let side = !self.current.side;
        let small = TextStyle::Numeral(12.5);
        let why = why(&ui.words, self.set, self.view);
        let words = Widget::column()
            .grow()
            .child(self.title(ui, "far-result", TextStyle::Numeral(19.0)))
            .child(self.score("far-score", side, TextStyle::Numeral(14.0)))
            .children(self.standing(ui, "far-standing", side, small))
            .child(readout("far-why", why, small).ink(MIST));
        let has_room = ui.viewport.is_roomy() && !ui.viewport.is_low();
        let play_on = self.play_on(ui, "far-", Tone::Main).filter(|_| has_room);
        Widget::row()
            .gap(8.0)
            .pad(4.0, 2.0)
            .child(words.breakable())
            .children(play_on)
    }

    /// The points so far, for whoever has `side`.
    fn standing(&self, ui: &Ui, id: &str, side: Side, style: TextStyle) -> Option<Widget> {
        let tally = self.current.tally(self.set);
        let sets = self.current.terms.sets;
        let [mut near, mut far] = tally.half_points().map(names::points);
        if side != self.current.side {
            std::mem::swap(&mut near, &mut far);
        }
        let played = tally.played();
        let text = say!(ui.words, "standing", near, far, played, sets);
        (sets > 1 || played > 1).then(|| readout(id, text, style))
    }

    /// The next level up, after a star.
    fn harder(&self) -> Option<Level> {
        Ladder::above(self.starred?)
    }

    /// Offers that, or an easier opponent after a run of losses.
    fn next_opponent(&self, ui: &Ui, progress: &Progress) -> Option<Widget> {
        let level = self
            .current
            .participants()
            .computer_level()
            .filter(|_| self.is_over())?;
        let easier = progress
            .suggestion(self.current.terms.variant, level)
            .filter(|&suggested| suggested < level);
        let (next, id, tone) = match self.harder() {
            Some(next) => (next, "opponent-play-next", Tone::Main),
            None => (easier?, "suggest-easier", Tone::Plain),
        };
        let label = say!(ui.words, id, name = names::computer(&ui.words, next));
        let button = button("suggestion", tone, None, label).child(ladder::face(next, 36.0));
        Some(button.does(move |world| {
            world.resource_mut::<Settings>().level = next;
            world.trigger(MatchRequest::PlayOn);
            if let Ok(mut current) = world.query::<&mut Match>().single_mut(world) {
                current.opponent = Opponent::Computer(next);
                current.earlier = default();
                current.notes.coached = false;
            }
        }))
    }

    fn play_on(&self, ui: &Ui, prefix: &str, tone: Tone) -> Option<Widget> {
        let is_possible = self.room.is_none_or(|room| {
            let asked = room
                .view
                .match_view
                .as_ref()
                .is_some_and(|match_view| match_view.rematch == Some(Asker::Me));
            room.view.status == Status::Playing && !asked
        });
        let id = if self.is_over() {
            "rematch"
        } else {
            "next-set"
        };
        let button =
            button(&format!("{prefix}{id}"), tone, None, ui.say(id)).sends(MatchRequest::PlayOn);
        (!self.is_over() || self.current.notes.fixture.is_none())
            .then(|| button.only_if(is_possible))
    }

    fn actions(&self, ui: &Ui) -> Widget {
        let Self { current, set, .. } = *self;
        let is_over = self.is_over();
        let wide = |button: Widget| {
            button
                .pad(8.0, 0.0)
                .style(|node| (node.flex_grow, node.min_height) = (1.0, px(TOUCH)))
        };
        let home = match current.notes.fixture {
            None => ui.icon("home", Icon::Back),
            Some(_) => wide(leave_button(ui, current)),
        };
        let home = home.shortcut(Shortcut::Back).does(move |world| {
            if is_over {
                RoomLink::quit(world);
            }
            world.trigger(Back);
        });
        let is_played_out = set.game.outcome().is_some() && !set.game.is_agreed();
        let extra = if current.participants()[current.side].may.offer {
            Some(ui.icon("phrases", Icon::Chat).opens(PhraseMenu))
        } else {
            (is_played_out && current.terms.sets == 1 && current.undo_length(&set.game).is_some())
                .then(|| ui.icon("undo", Icon::Undo).sends(MatchRequest::Undo))
        };
        let review = (is_over && !set.game.moves().is_empty()).then(|| {
            ui.plain("review", None)
                .sends(OpenReview::of(finished(current, set)))
        });
        let tone = self.harder().map_or(Tone::Main, |_| Tone::Plain);
        Widget::row()
            .gap(6.0)
            .wrapping()
            .rigid()
            .child(home)
            .children(extra)
            .children(
                review
                    .into_iter()
                    .chain(self.play_on(ui, "", tone))
                    .map(wide),
            )
    }
}
