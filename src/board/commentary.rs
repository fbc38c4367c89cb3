//! Moves in words: for the line under the board, the callouts over it, and screen readers.

use bevy::prelude::*;
use mangala_engine::Outlook;
use mangala_rules::{Capture, Game, Place, Step, Variant, Verdict};

use super::{BoardView, Shown, Sowing};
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
pub struct Remark(Option<(u32, Game, String)>);

impl Remark {
    pub fn make(&mut self, rules: &Rules, text: String, speech: &mut Speech) {
        speech.say(text.clone());
        self.0 = Some((rules.serial(), rules.game.clone(), text));
    }

    pub fn clear(&mut self) {
        self.0 = None;
    }

    /// The remark, for as long as the game stands where it was made.
    pub fn current(&self, rules: &Rules) -> Option<String> {
        let (serial, game, text) = self.0.as_ref()?;
        (*serial == rules.serial() && *game == rules.game).then(|| text.clone())
    }
}

fn moves_again(steps: &[Step]) -> bool {
    matches!(steps.last(), Some(Step::ExtraTurn(_)))
}

/// The last move of `game`: "Pip sowed pit 4 and took 6 stones."
pub fn last_move(words: &Words, view: &BoardView, game: &Game) -> Option<String> {
    let (&pit, earlier) = game.moves().split_last()?;
    let steps = game.at(earlier.len()).preview(pit).ok()?;
    let (player, count) = (view.player(pit.side()), Step::captured(&steps));
    let id = match count {
        0 if moves_again(&steps) => "sowed-again",
        0 => "sowed",
        _ => "sowed-and-took",
    };
    let (who, name) = (player.person(), player.name.as_str());
    Some(say!(
        words,
        id,
        who = who,
        name = name,
        pit = PitName(game.variant(), pit),
        count = count,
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
    let (pit, count) = (PitName(variant, outlook.pit), outlook.seeds().abs());
    say!(words, id, pit = pit, count = count, known = known)
}

/// What a move that is not yet played would do.
pub(super) fn describe_preview(words: &Words, game: &Game, steps: &[Step]) -> Option<String> {
    let Some(Step::Lift { pit: played, .. }) = steps.first() else {
        return None;
    };
    let Some(landing) = Step::landing(steps) else {
        return Some(say!(
            words,
            "preview-hidden",
            pit = PitName(game.variant(), *played)
        ));
    };
    Some(match (landing, Step::captured(steps)) {
        (_, count @ 1..) => say!(
            words,
            "preview-capture",
            count = count,
            game = game.variant().name()
        ),
        (Place::Store(_), _) if moves_again(steps) => say!(words, "preview-again"),
        (Place::Store(_), _) => say!(words, "preview-store"),
        _ if steps.contains(&Step::GrandSlam) => say!(words, "callout-grand-slam"),
        (Place::Pit(pit), _) if pit.side() == played.side() => {
            say!(words, "preview-own-pit", pit = PitName(game.variant(), pit))
        }
        (Place::Pit(pit), _) => say!(
            words,
            "preview-their-pit",
            pit = PitName(game.variant(), pit)
        ),
    })
}

/// The name of what is happening.
pub(super) fn callout(words: &Words, step: Step, is_chain: bool) -> Option<String> {
    let id = match step {
        Step::Capture { rule, .. } => match rule {
            Capture::Even => "callout-even",
            Capture::EmptyPit => "callout-empty-pit",
            Capture::TwoOrThree if is_chain => "callout-chain",
            Capture::TwoOrThree => "callout-two-or-three",
        },
        Step::ExtraTurn(_) => "callout-again",
        Step::GrandSlam => "callout-grand-slam",
        Step::Sweep { .. } => "callout-sweep",
        Step::Lift { .. } | Step::Drop(_) | Step::End(_) => return None,
    };
    Some(say!(words, id))
}

fn announce(
    shown: On<Shown>,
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
