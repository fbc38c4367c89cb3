//! The end of a set, beside its final position: who won and why, and what to do next.

use bevy::prelude::*;
use mangala_engine::Level;
use mangala_link::{Asker, Status};
use mangala_records::{Conclusion, Tags};
use mangala_rules::{Place, Set, Side, Verdict};
use mangala_saves::{Ladder, Opponent, Parting};

use super::{
    celebration::{Celebrate, medal},
    has_ended, has_game, home_of, room,
    turning_point::{Inquest, finished},
    way_home,
};
use crate::{
    board::{Board, BoardView, Diagrams, Mark},
    controls::Speech,
    game::{InMatch, InMatchMut, Match, MatchRequest},
    language::{Words, say},
    pace::Phase,
    players::RoomLink,
    saving::{Progress, Settings},
    screens::{
        Dialog, Go, Screen,
        board_layout::{beside_board, show_with_panel},
        coach::OpenReview,
        endings, ladder, names,
        ui::Ui,
    },
    sound::Sound,
    theme::{Glyph, Role, Shortcut, Type, Widget, palette::*, parts::*},
};

pub(super) fn plugin(app: &mut App) {
    let forget = |game: InMatch, mut announced: ResMut<Announced>| {
        announced.0.take_if(|_| game.2.turn().is_some());
    };
    app.init_resource::<Announced>().add_systems(Update, forget);
    Screen::Play.runs(
        app,
        Phase::Draw,
        (show, announce).chain().run_if(has_game).run_if(has_ended),
    );
}

/// The ending that has been sounded and spoken, with the serial of its board.
#[derive(Resource, Default)]
struct Announced(Option<(u32, Set)>);

/// How the match, or the single game, ended for the player. Leaving a room gives a match up.
fn verdict(current: &Match, set: &Set) -> Option<Verdict> {
    current.verdict(set).or(match current.parting {
        Some(Parting::Left(side)) if side == current.side => Some(Verdict::Loss),
        Some(Parting::Left(_)) => Some(Verdict::Win),
        _ => None,
    })
}

/// "You win!", of the match once that is decided and else of the set.
fn headline(words: &Words, current: &Match, set: &Set, view: &BoardView) -> String {
    let (scope, verdict) = match verdict(current, set) {
        _ if current.terms.sets == 1 => ("game", set.verdict(current.side)),
        None => ("set", set.verdict(current.side)),
        decided => ("match", decided),
    };
    let winner = match verdict {
        Some(Verdict::Win) => Some(current.side),
        Some(Verdict::Loss) => Some(!current.side),
        _ => None,
    };
    endings::headline(words, scope, winner, view)
}

fn why(words: &Words, set: &Set, view: &BoardView) -> String {
    let end = Conclusion::of(set, &Tags::default());
    let why = end.map(|end| endings::why(words, end, set.game.variant(), view));
    why.unwrap_or_default()
}

/// Who at this device has won `set`, if anybody has.
fn winner_here(current: &Match, set: &Set) -> Option<Side> {
    let has_won = |&side: &Side| set.verdict(side) == Some(Verdict::Win);
    (current.participants().sides(|it| it.is_local()).into_iter()).find(has_won)
}

/// The computer's level and the stars won from it so far, if the game has just brought one.
fn stars(current: &Match, progress: &Progress) -> Option<(Level, u8)> {
    let level = current.participants().computer_level()?;
    let stars = progress.ladder(current.terms.variant).stars(level);
    progress
        .is_starred(&current.game_name())
        .then_some((level, stars))
}

/// Sounds, speaks and celebrates each ending once.
fn announce(
    (game, view, words): (InMatchMut, Res<BoardView>, Res<Words>),
    (progress, mut settings): (Res<Progress>, ResMut<Settings>),
    mut speech: ResMut<Speech>,
    mut announced: ResMut<Announced>,
    mut commands: Commands,
) {
    let (_, mut current, rules) = game.into_inner();
    let ending = Some((rules.serial(), (**rules).clone()));
    if announced.0 == ending {
        return;
    }
    (current.notes.unseen, announced.0) = (false, ending);
    let [near, far] = [current.side, !current.side].map(|side| rules.game.position().store(side));
    speech.say(format!(
        "{} {near}–{far}. {}",
        headline(&words, &current, rules, &view),
        why(&words, rules, &view)
    ));
    let stars = stars(&current, &progress);
    if let Some((level, won)) = stars {
        speech.say(ladder::stars_in_words(&words, won));
        // Whoever is beaten for the first time gives way on Home to the next.
        if won == 1 && (settings.level, settings.terms.variant) == (level, current.terms.variant) {
            settings.level = Ladder::above(level).unwrap_or(level);
        }
    }
    let happy = winner_here(&current, rules).is_some() || stars.is_some();
    commands.trigger(if happy { Sound::Win } else { Sound::Lose });
    if happy {
        commands.trigger(Celebrate(rules.game.variant()));
    }
}

fn show(
    mut ui: Ui,
    mut board: Board,
    (current, room): (Single<&Match>, Option<Res<RoomLink>>),
    (settings, progress): (Res<Settings>, Res<Progress>),
    (inquest, diagrams): (Res<Inquest>, Res<Diagrams>),
) {
    let (set, room) = (*board.rules, room.as_deref());
    let mut view = super::view(&ui, &current, &settings, room);
    let (winner, stars) = (winner_here(&current, set), stars(&current, &progress));
    view.watching = true;
    view.marks
        .extend(winner.map(|side| (Place::Store(side), Mark::Won)));
    // A game that was given up still has seeds where the medal would lie.
    if (winner.is_some() || stars.is_some()) && set.game.outcome().is_some() {
        board.overlay(medal(board.size(), stars.map(|it| it.1)), &mut ui.stage);
    }

    let ending = Ending {
        current: &current,
        set,
        view: &view,
        room,
        starred: stars.map(|it| it.0),
    };
    let body = (Widget::column().gap(6.0).rigid())
        .child(ending.summary(&ui))
        .children(ending.standing(&ui))
        .children(inquest.widget(&ui, &diagrams, &current, set))
        .children(ending.next_opponent(&ui, &progress))
        .child(caption(why(&ui.words, set, &view)).breakable());
    // It says why a button is greyed out, so it stays in view with the buttons.
    let news = room
        .and_then(|room| room::between_sets(&ui.words, room))
        .map(|text| {
            let size = Type::Numeral(13.5 * ui.viewport.text_scale.min(1.15));
            Widget::text(&text, size)
                .ink(TURQUOISE)
                .rigid()
                .control(Role::Text, "room-news", text)
        });
    let panel = (card()
        .gap(8.0)
        .pad(10.0, 10.0)
        .child(scroller().child(body)))
    .children(news)
    .child(ending.actions(&ui));
    let far = view.face_to_face.then(|| ending.for_far_player(&ui));
    show_with_panel(&mut ui, &mut board, view, far, panel);
}

/// What the parts of the result are made from.
#[derive(Clone, Copy)]
struct Ending<'a> {
    current: &'a Match,
    set: &'a Set,
    view: &'a BoardView,
    room: Option<&'a RoomLink>,
    /// The computer's level, if a star has just been won from it.
    starred: Option<Level>,
}

impl Ending<'_> {
    fn is_over(&self) -> bool {
        verdict(self.current, self.set).is_some()
    }

    /// The score, for whoever has `side`.
    fn score(&self, id: &str, side: Side, style: Type) -> Widget {
        let of = |side| {
            (
                &self.view.player(side).name,
                self.set.game.position().store(side),
            )
        };
        let [(own, won), (other, lost)] = [side, !side].map(of);
        Widget::text(format!("{own} {won} – {lost} {other}"), style).control(
            Role::Text,
            id,
            format!("{own} {won}, {other} {lost}"),
        )
    }

    fn title(&self, ui: &Ui, id: &str, style: Type) -> Widget {
        let title = headline(&ui.words, self.current, self.set, self.view);
        heading(id, title, style).ink(winner_here(self.current, self.set).map_or(IVORY, |_| GOLD))
    }

    /// Who won and the score; and where there is room, the computer's face and last word.
    fn summary(&self, ui: &Ui) -> Widget {
        let side = self.current.side;
        let has_room = ui.viewport.has_room_for_pictures();
        let level = (self.current.participants().computer_level()).filter(|_| has_room);
        let occasion = match self.set.verdict(side) {
            Some(Verdict::Win) => Some("beaten"),
            Some(Verdict::Loss) => Some("wins"),
            _ => None,
        };
        let saying = level
            .zip(occasion)
            .map(|(level, it)| caption(ladder::saying(&ui.words, level, it)));
        let words = (Widget::column().grow())
            .child(self.title(ui, "result", beside_board(ui, Type::Title)))
            .child(self.score("score", side, beside_board(ui, Type::Strong)))
            .children(saying);
        (Widget::row()
            .gap(10.0)
            .children(level.map(|it| ladder::face(it, 56.0))))
        .child(words.breakable())
    }

    /// The gist again, for somebody across the table. It shares its room with the board.
    fn for_far_player(&self, ui: &Ui) -> Widget {
        let words = Widget::column().grow().children([
            self.title(ui, "far-result", Type::Numeral(19.0)),
            self.score("far-score", !self.current.side, Type::Numeral(14.0)),
        ]);
        let has_room = ui.viewport.is_roomy() && !ui.viewport.is_low();
        let play_on = self.play_on(ui, "far-", Tone::Main).filter(|_| has_room);
        Widget::row()
            .gap(8.0)
            .pad(4.0, 2.0)
            .child(words.breakable())
            .children(play_on)
    }

    fn standing(&self, ui: &Ui) -> Option<Widget> {
        let (tally, sets) = (self.current.tally(self.set), self.current.terms.sets);
        let [near, far] = tally.half_points().map(names::points);
        let text = say!(
            ui.words,
            "standing",
            near = near,
            far = far,
            played = tally.played(),
            sets = sets
        );
        (sets > 1 || tally.played() > 1)
            .then(|| Widget::text(&text, Type::Body).control(Role::Text, "standing", text))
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
            .filter(|&it| it < level);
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
                (current.opponent, current.earlier) = (Opponent::Computer(next), default());
                current.notes.coached = false;
            }
        }))
    }

    fn play_on(&self, ui: &Ui, prefix: &str, tone: Tone) -> Option<Widget> {
        let is_possible = self.room.is_none_or(|room| {
            let asked =
                (room.view.sitting.as_ref()).is_some_and(|it| it.rematch == Some(Asker::Me));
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
        let (Self { current, set, .. }, is_over) = (*self, self.is_over());
        let wide = |button: Widget| {
            button
                .pad(8.0, 0.0)
                .style(|node| (node.flex_grow, node.min_height) = (1.0, px(TOUCH)))
        };
        let parent = home_of(current);
        let home = match parent {
            Screen::Home => ui.icon("home", Glyph::Back),
            _ => wide(way_home(ui, current)),
        };
        let home = home.shortcut(Shortcut::Back).does(move |world| {
            if is_over {
                RoomLink::quit(world);
            }
            world.trigger(Go(parent));
        });
        let is_played_out = set.game.outcome().is_some_and(|it| !it.is_agreed());
        let extra = if current.participants()[current.side].may.offer {
            Some(ui.icon("phrases", Glyph::Chat).does(Dialog::Phrases.open()))
        } else {
            (is_played_out && current.terms.sets == 1 && current.undo_length(&set.game).is_some())
                .then(|| ui.icon("undo", Glyph::Undo).sends(MatchRequest::Undo))
        };
        let review = (is_over && !set.game.moves().is_empty()).then(|| {
            ui.button("review", Tone::Plain, None)
                .sends(OpenReview::of(finished(current, set)))
        });
        let tone = self.harder().map_or(Tone::Main, |_| Tone::Plain);
        (Widget::row().gap(6.0).wrapping().rigid().child(home))
            .children(extra)
            .children(
                review
                    .into_iter()
                    .chain(self.play_on(ui, "", tone))
                    .map(wide),
            )
    }
}
