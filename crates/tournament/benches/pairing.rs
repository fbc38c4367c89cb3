//! Times the rounds of a Swiss with random results, beside working out its standings.

use std::time::{Duration, Instant};

use mangala_rules::{Terms, Variant, Verdict, Verdict::*};
use mangala_tournament::{System, TableScore, Tournament};
use rand::{SeedableRng, rngs::SmallRng, seq::IndexedRandom};

const VERDICTS: [Verdict; 5] = [Win, Win, Draw, Loss, Loss];

fn main() {
    for players in [250, 1000] {
        let mut tournament = Tournament::new(Terms::casual(Variant::Mangala), System::Swiss);
        let names = Vec::from_iter((0..players).map(|number| format!("P{number}")));
        tournament.add_all(&names).expect("there is room");
        let mut rng = SmallRng::seed_from_u64(1);
        let mut pairing = Vec::new();
        let mut ranking = Duration::ZERO;
        while !tournament.is_over() {
            let start = Instant::now();
            tournament.pair_next_round().expect("it can be paired");
            pairing.push(start.elapsed());
            for table in tournament.rounds()[pairing.len() - 1].clone() {
                let verdict = VERDICTS.choose(&mut rng).copied();
                tournament.enter(table.id, verdict.map(TableScore::Whole));
            }
            let start = Instant::now();
            std::hint::black_box(tournament.standings());
            ranking = ranking.max(start.elapsed());
        }
        pairing.sort();
        let rounds = pairing.len();
        let median = pairing[rounds / 2];
        let most = pairing[rounds - 1];
        println!(
            "{players} players, {rounds} rounds: median {median:.0?}, at most {most:.0?}; standings {ranking:.1?}"
        );
    }
}
