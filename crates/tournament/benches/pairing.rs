//! Times the rounds of a Swiss with random results, beside working out its standings.

use std::time::{Duration, Instant};

use mangala_rules::{Terms, Variant, Verdict};
use mangala_tournament::{Score, System, Tournament};
use rand::{SeedableRng, rngs::SmallRng, seq::IndexedRandom};

fn main() {
    for players in [250, 1000] {
        let mut tournament = Tournament::new(Terms::casual(Variant::Mangala), System::Swiss);
        let names = Vec::from_iter((0..players).map(|it| format!("P{it}")));
        tournament.add_all(&names).expect("there is room");
        let (mut rng, mut pairing, mut ranking) =
            (SmallRng::seed_from_u64(1), Vec::new(), Duration::ZERO);
        while !tournament.is_over() {
            let start = Instant::now();
            tournament.pair_next_round().expect("it can be paired");
            pairing.push(start.elapsed());
            for table in tournament.rounds()[pairing.len() - 1].clone() {
                let verdicts = [
                    Verdict::Win,
                    Verdict::Win,
                    Verdict::Draw,
                    Verdict::Loss,
                    Verdict::Loss,
                ];
                tournament.enter(
                    table.id,
                    verdicts.choose(&mut rng).map(|&it| Score::Whole(it)),
                );
            }
            let start = Instant::now();
            std::hint::black_box(tournament.standings());
            ranking = ranking.max(start.elapsed());
        }
        pairing.sort();
        let (rounds, median, most) = (
            pairing.len(),
            pairing[pairing.len() / 2],
            pairing[pairing.len() - 1],
        );
        println!(
            "{players} players, {rounds} rounds: median {median:.0?}, at most {most:.0?}; standings {ranking:.1?}"
        );
    }
}
