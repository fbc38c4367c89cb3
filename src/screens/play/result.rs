//! The end of a set: who won and why, the score, and what to do next.

use bevy::prelude::*;
use mangala_engine::Level;
use mangala_link::{Asker, Status};
use mangala_records::{Conclusion, Tags};
use mangala_rules::{Set, Side, Verdict};
use mangala_saves::{Opponent, Parting};

use super::{confetti::Celebrate, has_game, home_of, room, way_home};
use crate::{
    board::{BoardView, Sowing},
    controls::Speech,
    game::{InMatch, InMatchMut, Match, MatchRequest, ShownRules},
    language::{Words, say},
    pace::Phase,
    players::RoomLink,
    saving::{Progress, Settings},
    screens::{Dialog, Go, Screen, coach::OpenReview, endings, names, ui::Ui},
    sound::Sound,
    theme::{Glyph, Role, Shortcut, Type, Widget, palette::*, parts::*},
};

pub(super) fn plugin(app: &mut App) {
    let ended = |rules: Option<ShownRules>, sowing: Res<Sowing>| {
        rules.is_some_and(|rules| rules.turn().is_none() && sowing.is_settled(&rules))
    };
    let undisturbed = |dialog: Res<Dialog>| *dialog == Dialog::None;
    let systems = (announce, show.run_if(undisturbed)).after(super::show);
    let forget = |rules: ShownRules, mut announced: ResMut<Announced>| {
        announced.0.take_if(|_| rules.turn().is_some());
    };
    app.init_resource::<Announced>().add_systems(Update, forget);
    Screen::Play.runs(app, Phase::Draw, systems.run_if(has_game).run_if(ended));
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

/// Whether somebody at this device has won `set`.
fn is_won_here(current: &Match, set: &Set) -> bool {
    let has_won = |side: Side| set.verdict(side) == Some(Verdict::Win);
    (current.participants().sides(|it| it.is_local()).into_iter()).any(has_won)
}

/// Sounds, speaks and celebrates each ending once.
fn announce(
    (game, view, words): (InMatchMut, Res<BoardView>, Res<Words>),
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
    let happy = is_won_here(&current, rules);
    commands.trigger(if happy { Sound::Win } else { Sound::Lose });
    if happy {
        commands.trigger(Celebrate(rules.game.variant()));
    }
}

fn show(
    mut ui: Ui,
    (game, view, progress): (InMatch, Res<BoardView>, Res<Progress>),
    room: Option<Res<RoomLink>>,
) {
    let ((_, current, set), room) = (*game, room.as_deref());
    let over = verdict(current, set).is_some();
    let emblem = match set.verdict(current.side) {
        Some(Verdict::Draw) => Glyph::People,
        _ if is_won_here(current, set) => Glyph::Trophy,
        _ => Glyph::Flag,
    };
    let emblem = (ui.viewport.safe.height() > 600.0).then(|| {
        let medal = Widget::row()
            .centred()
            .square(68.0)
            .pill()
            .fill(RAISED)
            .edge(2.0, GOLD);
        Widget::row()
            .centred()
            .child(medal.child(Widget::glyph(emblem, 40.0, GOLD)))
    });
    let title = heading(
        "result",
        headline(&ui.words, current, set, &view),
        Type::Title,
    )
    .centred();
    let reason = caption(why(&ui.words, set, &view)).centred();
    let tally = current.tally(set);
    let standing = (current.terms.sets > 1 || tally.played() > 1).then(|| {
        let [near, far] = tally.half_points().map(names::points);
        let text = say!(
            ui.words,
            "standing",
            near = near,
            far = far,
            played = tally.played(),
            sets = current.terms.sets
        );
        Widget::text(&text, Type::Strong)
            .centred()
            .control(Role::Text, "standing", text)
    });
    let news = room.and_then(|room| room::between_sets(&ui.words, room));
    let news = news.map(|text| Widget::text(text, Type::Small).ink(TURQUOISE).centred());
    let participants = current.participants();
    let suggestion = (participants.computer_level().filter(|_| over)).and_then(|level| {
        let next = progress.suggestion(current.terms.variant, level)?;
        Some(suggest(&ui, level, next))
    });

    let plain = |id, glyph| ui.button(id, Tone::Plain, glyph);
    let mut extras = Vec::new();
    if participants[current.side].may.offer {
        extras.push(plain("phrases", Glyph::Chat).does(Dialog::Phrases.open()));
    } else if over
        && set.forfeit.is_none()
        && current.terms.sets == 1
        && current.undo_length(&set.game).is_some()
    {
        extras.push(plain("undo", Glyph::Undo).sends(MatchRequest::Undo));
    }
    if over && !set.game.moves().is_empty() {
        let review = OpenReview::of_match(current, set);
        extras.push(plain("review", Glyph::Graph).does(move |world| {
            RoomLink::quit(world);
            world.trigger(review.clone());
        }));
    }
    let parent = home_of(current);
    let home = way_home(&ui, current)
        .shortcut(Shortcut::Back)
        .does(move |world| {
            if over {
                RoomLink::quit(world);
            }
            world.trigger(Go(parent));
        });
    let can_play_on = room.is_none_or(|room| {
        let asked = room
            .view
            .sitting
            .as_ref()
            .is_some_and(|it| it.rematch == Some(Asker::Me));
        room.view.status == Status::Playing && !asked
    });
    let play_on = ui.button(
        if over { "rematch" } else { "next-set" },
        Tone::Main,
        Glyph::Play,
    );
    let play_on = play_on.sends(MatchRequest::PlayOn).only_if(can_play_on);
    let play_on = (!over || current.notes.fixture.is_none()).then_some(play_on);

    let body = emblem
        .into_iter()
        .chain([title, scores(current, set, &view), reason]);
    let body = body
        .chain(standing)
        .chain(news)
        .chain(suggestion)
        .chain([buttons(extras)]);
    ui.dialog("result", body, buttons([home].into_iter().chain(play_on)));
}

fn scores(current: &Match, set: &Set, view: &BoardView) -> Widget {
    let score = |side| {
        (
            view.player(side).name.clone(),
            set.game.position().store(side),
        )
    };
    let [near, far] = [current.side, !current.side].map(|side| {
        let (name, score) = score(side);
        let ink = if set.verdict(side) == Some(Verdict::Win) {
            GOLD
        } else {
            IVORY
        };
        let number = Widget::text(score.to_string(), Type::Display).ink(ink);
        Widget::column()
            .centred()
            .grow()
            .children([number, caption(name).centred()])
    });
    let label = [current.side, !current.side]
        .map(score)
        .map(|(name, score)| format!("{name} {score}"));
    (Widget::row().pad(0.0, 4.0).round(14.0).fill(NIGHT))
        .children([near, Widget::text("–", Type::Title).ink(MIST), far])
        .control(Role::Text, "score", label.join(", "))
}

/// Offers a rematch at another level.
fn suggest(ui: &Ui, level: Level, next: Level) -> Widget {
    let id = if next > level {
        "suggest-harder"
    } else {
        "suggest-easier"
    };
    let label = say!(ui.words, id, level = next.number());
    button("suggestion", Tone::Plain, Glyph::Star, label)
        .edge(1.0, GOLD)
        .does(move |world| {
            world.resource_mut::<Settings>().level = next;
            world.trigger(MatchRequest::PlayOn);
            if let Ok(mut current) = world.query::<&mut Match>().single_mut(world) {
                (current.opponent, current.earlier) = (Opponent::Computer(next), default());
            }
        })
}
