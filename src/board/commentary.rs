//! Moves in words: for the line under the board, the callouts over it, and screen readers.

use bevy::prelude::*;
use mangala_engine::Outlook;
use mangala_rules::{Capture, Game, Place, Step, Variant, Verdict};

use super::{
    sowing::{Callout, Sowing, StepShown},
    view::BoardView,
};
use crate::{
    controls::Speech,
    game::Rules,
    language::{Words, say},
    variants::PitName,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Remark>().add_observer(announce);
}

/// Something said to the player about the present position, such as why a pit cannot be played.
#[derive(Resource, Default)]
pub struct Remark(Option<MadeRemark>);

struct MadeRemark {
    text: String,
    /// The board's [`Rules::serial`] and its game, when this was said.
    serial: u32,
    game: Game,
}

impl Remark {
    pub fn make(&mut self, rules: &Rules, text: String, speech: &mut Speech) {
        speech.say(text.clone());
        self.0 = Some(MadeRemark {
            text,
            serial: rules.serial(),
            game: rules.game.clone(),
        });
    }

    pub fn clear(&mut self) {
        self.0 = None;
    }

    /// The remark, for as long as the game stands where it was made.
    pub fn current(&self, rules: &Rules) -> Option<String> {
        let remark = self.0.as_ref()?;
        (remark.serial == rules.serial() && remark.game == rules.game).then(|| remark.text.clone())
    }
}

fn moves_again(steps: &[Step]) -> bool {
    matches!(steps.last(), Some(Step::ExtraTurn(_)))
}

/// The last move of `game`: "Pip sowed pit 4 and took 6 stones."
pub fn last_move(words: &Words, view: &BoardView, game: &Game) -> Option<String> {
    let ids = [
        "sowed",
        "sowed-again",
        "sowed-and-took",
        "sowed-and-claimed",
    ]
    .map(Some);
    describe_last_move(words, view, game, ids)
}

/// The same beside a board that marks the pit and has no numbers: "Pip took 6 stones." A move that
/// brought nothing has no words.
pub fn last_move_in_brief(words: &Words, view: &BoardView, game: &Game) -> Option<String> {
    describe_last_move(
        words,
        view,
        game,
        [None, Some("earned-turn"), Some("took"), Some("claimed")],
    )
}

fn describe_last_move(
    words: &Words,
    view: &BoardView,
    game: &Game,
    [plain, extra_turn, capture, claim]: [Option<&str>; 4],
) -> Option<String> {
    let (&pit, earlier) = game.moves().split_last()?;
    let steps = game.at(earlier.len()).preview(pit).ok()?;
    let player = view.player(pit.side());
    let count = Step::captured(&steps);
    let id = match count {
        0 if moves_again(&steps) => extra_turn?,
        0 => plain?,
        _ if Step::claimed(&steps).is_some() => claim?,
        _ => capture?,
    };
    Some(say!(
        words,
        id,
        who = player.person(),
        name = player.name.as_str(),
        pit = PitName(game.variant(), pit),
        count,
        game = game.variant().name()
    ))
}

/// What a move leads to, and how surely: "Pit 3 wins by 4: proven."
pub fn outlook(words: &Words, variant: Variant, outlook: &Outlook) -> String {
    let id = match outlook.verdict() {
        Verdict::Win => "outlook-win",
        Verdict::Draw => "outlook-draw",
        Verdict::Loss => "outlook-loss",
    };
    let known = match (outlook.is_proven, outlook.score.proven) {
        (true, true) => "margin",
        (true, false) => "result",
        (false, _) => "nothing",
    };
    let pit = PitName(variant, outlook.pit);
    let count = outlook.seeds().abs();
    say!(words, id, pit, count, known)
}

/// What a move that is not yet played would do.
pub(super) fn describe_preview(words: &Words, game: &Game, steps: &[Step]) -> Option<String> {
    let &Step::Lift { pit: played, .. } = steps.first()? else {
        return None;
    };
    let variant = game.variant();
    let about_pit = |id: &str, pit| say!(words, id, pit = PitName(variant, pit));
    let count = Step::captured(steps);
    Some(match Step::landing(steps) {
        None => about_pit("preview-hidden", played),
        _ if Step::claimed(steps).is_some() => say!(words, "preview-claim"),
        Some(Place::Pit(pit)) if game.position().is_tuzdyk(pit) => say!(words, "preview-tuzdyk"),
        _ if count > 0 => say!(words, "preview-capture", count, game = variant.name()),
        Some(Place::Store(_)) if moves_again(steps) => say!(words, "preview-again"),
        Some(Place::Store(_)) => say!(words, "preview-store"),
        _ if steps.contains(&Step::GrandSlam) => say!(words, "callout-grand-slam"),
        Some(Place::Pit(pit)) if pit.side() == played.side() => about_pit("preview-own-pit", pit),
        Some(Place::Pit(pit)) => about_pit("preview-their-pit", pit),
    })
}

/// The name of what is happening.
pub(super) fn callout(words: &Words, callout: Callout) -> Option<String> {
    let id = match callout.step {
        Step::Capture { rule, .. } => match rule {
            Capture::Even => "callout-even",
            Capture::Tuzdyk => "callout-tuzdyk",
            Capture::EmptyPit => "callout-empty-pit",
            Capture::TwoOrThree if callout.is_chain => "callout-chain",
            Capture::TwoOrThree => "callout-two-or-three",
        },
        Step::ExtraTurn(_) => "callout-again",
        Step::GrandSlam => "callout-grand-slam",
        Step::Sweep { .. } => "callout-sweep",
        Step::Lift { .. }
        | Step::Drop(_)
        | Step::Claim(_)
        | Step::Collect { .. }
        | Step::End(_) => return None,
    };
    Some(say!(words, id))
}

fn announce(
    shown: On<StepShown>,
    sowing: Res<Sowing>,
    view: Res<BoardView>,
    words: Res<Words>,
    mut speech: ResMut<Speech>,
) {
    if let Step::Lift { .. } = shown.0
        && let Some(text) = last_move(&words, &view, sowing.game())
    {
        speech.say(text);
    }
}
