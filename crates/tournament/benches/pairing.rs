//! Times the rounds of a Swiss with random results, beside working out its standings.

use std::time::{Duration, Instant};

use mangala_rules::{Terms, Variant, Verdict, Verdict::*};
use mangala_tournament::{Categories, Entrant, Grouping, System, TableScore, Teams, Tournament};
use rand::{SeedableRng, rngs::SmallRng, seq::IndexedRandom};

const VERDICTS: [Verdict; 5] = [Win, Win, Draw, Loss, Loss];

/// With more than one category, each is paired apart, and so are 81 schools' team-mates.
fn event(players: usize, categories: usize) -> Tournament {
    let mut tournament = Tournament::new(Terms::casual(Variant::Mangala), System::Swiss);
    let entrants = (0..players).map(|number| {
        let mut entrant = Entrant::from(format!("P{number}"));
        entrant
            .groups
            .set(Grouping::Category, &format!("C{}", number % categories));
        entrant
            .groups
            .set(Grouping::School, &format!("S{}", number % 81));
        entrant
    });
    tournament.add_all(entrants).expect("there is room");
    if categories > 1 {
        tournament.arrange_categories(Categories::Apart);
        tournament.teams = Some(Teams {
            are_kept_apart: true,
            ..Teams::usual(Grouping::School)
        });
    }
    tournament
}

fn main() {
    for (players, categories) in [(250, 1), (1000, 1), (820, 2), (820, 4)] {
        let mut tournament = event(players, categories);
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
            "{players} players in {categories}, {rounds} rounds: median {median:.0?}, at most {most:.0?}; standings {ranking:.1?}"
        );
    }
}
