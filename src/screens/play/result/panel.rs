//! The words and buttons of a result.

use bevy::prelude::*;
use mangala_engine::Level;
use mangala_link::{Asker, Status};
use mangala_rules::{Set, Side, Verdict};
use mangala_saves::{Friend, Ladder, Opponent, Prize};
use mangala_turns::TurnGame;

use super::{
    verdict::{headline, match_verdict, why, winner_here},
    victory::ResultPicture,
};
use crate::{
    board::{BoardView, Look, Replay},
    game::{Match, MatchRequest},
    language::{isolated, say},
    players::RoomLink,
    saving::{Progress, Settings},
    screens::{
        collection::handful,
        play::{
            common::{by_turns_button, leave_button, may_go_on_by_turns},
            phrases::PhraseMenu,
            room, sending,
            turning_point::finished,
        },
        review::OpenReview,
    },
    theme::{Icon, Role, Shortcut, TextStyle, Widget, palette::*, parts::*},
    ui::{Back, Ui, beside_board, ladder, names, portraits, readout},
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
    /// Whether the board has the winner's card, and so the face, over it.
    pub is_celebrated: bool,
    /// The running score, against a friend.
    pub friend: Option<Friend>,
    pub look: Look,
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
            .children(self.running_score(ui))
            .children(turning_point)
            .children(self.prize(ui, progress))
            .children(self.next_opponent(ui, progress))
            .child(caption(why(&ui.words, set, view)).breakable());
        let to_send = sending::with_link(self.current);
        let send = to_send.map(|turns| {
            let send = bar_button(sending::send_button(ui, turns));
            Widget::row()
                .gap(6.0)
                .rigid()
                .children([sending::copy_button(ui), send])
        });
        let is_stuck = room.is_some_and(|room| may_go_on_by_turns(self.current, room));
        let by_turns = is_stuck.then(|| by_turns_button(ui, Tone::Plain));
        // It says why a button is greyed out, so it stays in view with the buttons.
        let news = room
            .and_then(|room| room::between_sets(&ui.words, room))
            .or_else(|| Some(sending::news(&ui.words, to_send?, view)))
            .map(|text| {
                let size = TextStyle::Numeral(13.5 * ui.viewport.text_scale.min(1.15));
                readout("room-news", text, size).ink(TURQUOISE).rigid()
            });
        card()
            .gap(8.0)
            .pad(10.0, 10.0)
            .child(scroller().child(body))
            .children(news)
            .children(send)
            .children(by_turns)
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
        let picture = self
            .is_celebrated
            .then(|| ui.icon("picture", Icon::Share).opens(ResultPicture));
        let face = level.filter(|_| !self.is_celebrated);
        let replay = ui.icon("replay", Icon::Eye).sends(Replay::LastTurn);
        Widget::row()
            .gap(10.0)
            .children(face.map(|level| ladder::face(level, 56.0)))
            .child(words.breakable())
            .children(
                (!self.set.game.moves().is_empty() && (has_room || picture.is_none()))
                    .then_some(replay),
            )
            .children(picture)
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
        (sets > 1 || played > 1 && self.friend.is_none()).then(|| readout(id, text, style))
    }

    fn running_score(&self, ui: &Ui) -> Option<Widget> {
        let friend = self.friend.filter(|friend| friend.tally.played() > 0)?;
        let score = portraits::running_score(&ui.words, &friend);
        Some(readout("running-score", score, TextStyle::Small).ink(GOLD))
    }

    /// The stones or the board that the star has unlocked, until they are in use.
    fn prize(&self, ui: &Ui, progress: &Progress) -> Option<Widget> {
        let prize = progress.prize_of(&self.current.result_name())?;
        let look = Some(self.look.with(prize)).filter(|&look| look != self.look)?;
        let label = say!(ui.words, "prize-won", name = ui.say(names::prize_id(prize)));
        let button = button("prize", Tone::Plain, None, label).edge(1.0, GOLD);
        let stones = (matches!(prize, Prize::Stones(_)) && ui.viewport.has_room_for_pictures())
            .then(|| handful(look, self.current.terms.variant, 30.0));
        Some(
            button
                .children(stones)
                .changes(move |settings: &mut Settings| look.choose(settings)),
        )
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
        let is_possible = is_possible && self.current.turns.iter().all(TurnGame::may_play_on);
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
        let has_other_main =
            self.harder().is_some() || current.turns.iter().any(TurnGame::is_unsent);
        let tone = if has_other_main {
            Tone::Plain
        } else {
            Tone::Main
        };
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
