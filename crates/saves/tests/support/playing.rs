//! A match against the computer, played as the game plays and saves it.

use mangala_engine::Level;
use mangala_rules::{Forfeit, Set, Side, Tally, Terms, Variant};
use mangala_saves::{
    Finished, HistoryEntry, Library, MatchId, MatchInfo, MatchNotes, Opponent, Progress, SavedGame,
};

pub const PIP: Level = Level::ALL[0];

pub fn new_match(id: u64, sets: u8) -> SavedGame {
    let terms = Terms {
        sets,
        ..Terms::casual(Variant::Kalah)
    };
    let match_info = MatchInfo {
        id: MatchId(id),
        terms,
        opponent: Opponent::Computer(PIP),
        side: Side::South,
        earlier: Tally::default(),
        seed: 0,
        room: None,
        turns: None,
    };
    SavedGame {
        saved_at: 1000,
        match_info,
        set: Set::new(&terms),
        notes: MatchNotes::default(),
    }
}

/// What a player does in a match.
#[derive(Clone, Copy, Debug)]
pub enum Turn {
    /// The legal move in this place, counted round.
    Move(usize),
    Undo,
    Win,
    Lose,
    /// The next set or a rematch, with this seed.
    PlayOn(u32),
}

/// Takes a turn if it can be taken, and saves what comes of it.
pub fn take(library: &mut Library, game: &mut SavedGame, turn: Turn) {
    let before = game.clone();
    let own = game.match_info.side;
    let set = &mut game.set;
    let moves = before.set.game.moves().len();
    match (turn, set.turn()) {
        (Turn::Move(place), Some(_)) => {
            let legal = Vec::from_iter(set.game.legal_moves());
            set.play(legal[place % legal.len()]).unwrap();
        }
        (Turn::Undo, _) if moves > 0 && set.forfeit.is_none() => set.game.rewind(moves - 1),
        (Turn::Win, Some(_)) => set.forfeit = Some(Forfeit::Resigned(!own)),
        (Turn::Lose, Some(_)) => set.forfeit = Some(Forfeit::Resigned(own)),
        (Turn::PlayOn(seed), None) => {
            let info = &mut game.match_info;
            let next = before.match_info.standing().next(set);
            (info.side, info.earlier, info.seed) = (next.side, next.earlier, seed);
            *set = Set::new(&info.terms);
            if info.earlier.played() == 0 {
                game.notes.first_seed = seed;
            }
        }
        _ => return,
    }
    game.revise(&before);
    let finished = Finished::of(game);
    if game.set.turn().is_none() {
        if let Some(verdict) = HistoryEntry::from(finished.clone()).result() {
            let name = finished.entry_name().unwrap();
            library.update(|progress: &mut Progress| {
                progress.count(name, Variant::Kalah, PIP, verdict)
            });
        }
        library.archive(finished);
    } else if before.set.turn().is_none() && matches!(turn, Turn::Undo) {
        library.retract(&Finished::of(&before));
    }
    library.save(game, Some(&before));
}

/// Takes these turns, and leaves for Home.
pub fn play(library: &mut Library, mut game: SavedGame, turns: &[Turn]) -> SavedGame {
    turns
        .iter()
        .for_each(|&turn| take(library, &mut game, turn));
    if !game.can_continue() {
        library.discard(&game);
    }
    game
}

pub fn stars(library: &mut Library) -> u8 {
    library.load::<Progress>().ladder(Variant::Kalah).stars(PIP)
}
