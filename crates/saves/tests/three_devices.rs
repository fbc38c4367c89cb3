//! Three devices with wrong clocks play, edit, delete, back up, export and restore in any order.

mod support;

use std::collections::BTreeSet;

use mangala_rules::{Game, GameTree, Terms, Variant, Verdict, format_moves};
use mangala_saves::{
    Backup, ChangeId, DirectedTournament, Document, Finished, Library, Merged, Stamp, Study,
    StudyId, TournamentId,
};
use mangala_tournament::{System, TableScore, Tournament};
use rand::{
    RngExt, SeedableRng,
    rngs::SmallRng,
    seq::{IndexedRandom, SliceRandom},
};
use support::{
    device, merge,
    playing::{Turn, new_match, play, stars},
};

/// Something that a player has made: a study's move or comment, or a tournament's name or result.
type Fact = String;

fn study_facts(study: &Study) -> BTreeSet<Fact> {
    let facts = study.tree.lines().flat_map(|(line, comment)| {
        let line = format!("{} {}", study.stamp.id.0, format_moves(&line));
        [
            (!comment.is_empty()).then(|| format!("{line} {comment}")),
            Some(line),
        ]
    });
    facts.flatten().collect()
}

fn tournament_facts(
    DirectedTournament {
        stamp, tournament, ..
    }: &DirectedTournament,
) -> BTreeSet<Fact> {
    let names = tournament
        .players()
        .iter()
        .map(|player| player.name.clone());
    let tables = tournament
        .rounds()
        .iter()
        .flatten()
        .filter(|table| table.north.is_some());
    let scores = tables.filter_map(|table| Some(format!("{} {:?}", table.id.0, table.score?)));
    names
        .chain(scores)
        .map(|fact| format!("{} {fact}", stamp.id.0))
        .collect()
}

/// A game's name and all that has happened in it, worked out afresh from its record.
fn story(game: &Finished) -> String {
    let detours = game.tag("MangalaDetours").unwrap_or_default();
    let standing = detours.chars().fold(
        0,
        |moves, letter| if letter == '<' { moves - 1 } else { moves + 1 },
    );
    let moves = format_moves(&game.set.game.moves()[standing..]);
    let ending = game
        .set
        .forfeit
        .map(|forfeit| format!(" {forfeit:?}"))
        .unwrap_or_default();
    format!("{} {detours}{moves}{ending}", game.name().unwrap())
}

/// All that the player sees, in an order of its own.
#[derive(Debug, Default, PartialEq)]
struct View {
    /// Each set's story, whether it is the player's, and whether its entry can be continued.
    sets: BTreeSet<(String, bool, bool)>,
    entries: usize,
    documents: BTreeSet<BTreeSet<Fact>>,
    stars: u8,
}

impl View {
    fn of(library: &mut Library) -> Self {
        let entries = library.entries();
        let mut sets = BTreeSet::new();
        for entry in &entries {
            for set in entry.sets() {
                let is_new = sets.insert((story(set), set.played.is_some(), entry.save.is_some()));
                let is_shared = entry.copy().is_some() && set != entry.last();
                assert!(is_new || is_shared, "doubled");
            }
        }
        let studies = Vec::from_iter(library.documents().iter().map(study_facts));
        let tournaments = Vec::from_iter(library.documents().iter().map(tournament_facts));
        Self {
            sets,
            entries: entries.len(),
            documents: studies.into_iter().chain(tournaments).collect(),
            stars: stars(library),
        }
    }

    /// Fails unless it has all of `other`, but for what some player has `withdrawn`.
    #[track_caller]
    fn assert_has(&self, other: &Self, withdrawn: &BTreeSet<Fact>) {
        // A set that is only laid out has nothing to lose.
        for (story, is_own, _) in other.sets.iter().filter(|set| !set.0.ends_with(' ')) {
            let mut sets = self.sets.iter();
            assert!(
                sets.any(|set| set.0.starts_with(story) && set.1 >= *is_own),
                "{story} is lost"
            );
        }
        for fact in other.documents.iter().flatten() {
            let is_kept = self.documents.iter().any(|facts| facts.contains(fact));
            assert!(is_kept || withdrawn.contains(fact), "{fact} is lost");
        }
        assert!(self.stars >= other.stars);
    }
}

struct World {
    random: SmallRng,
    /// Every file so far, with what it gives a new device.
    files: Vec<(Backup, View)>,
    /// What a player has changed or taken away.
    withdrawn: BTreeSet<Fact>,
    clashes: usize,
}

impl World {
    fn act(&mut self, library: &mut Library) {
        match self.random.random_range(0..20) {
            0..6 => self.play(library),
            6..8 => self.study(library),
            8..11 => self.direct(library),
            11 => self.delete(library),
            12..15 => self.save_a_file(library),
            _ => self.restore(library),
        }
    }

    /// A time that has nothing to do with the order of events.
    fn now(&mut self) -> u64 {
        self.random.random_range(1..1_000_000)
    }

    fn play(&mut self, library: &mut Library) {
        let mut games = library.games();
        games.push(new_match(
            self.random.random(),
            *[1, 3].choose(&mut self.random).unwrap(),
        ));
        let mut game = games.choose(&mut self.random).unwrap().clone();
        game.saved_at = 1000 * self.now();
        let turns = [(); 3].map(|()| match self.random.random_range(0..10) {
            0..4 => Turn::Move(self.random.random_range(0..2)),
            4 => Turn::Undo,
            5 | 6 => Turn::Win,
            7 => Turn::Lose,
            _ => Turn::PlayOn(self.random.random()),
        });
        play(library, game, &turns);
    }

    fn edit<T: Document>(
        &mut self,
        library: &mut Library,
        (new, facts): (T, fn(&T) -> BTreeSet<Fact>),
        change: impl FnOnce(&mut T, &mut SmallRng),
    ) {
        let before = library
            .documents::<T>()
            .choose(&mut self.random)
            .cloned()
            .unwrap_or(new);
        let mut after = before.clone();
        change(&mut after, &mut self.random);
        after.revise(&before, ChangeId(self.random.random()), self.now());
        library.store(&after);
        self.withdrawn.extend(&facts(&before) - &facts(&after));
    }

    fn study(&mut self, library: &mut Library) {
        let tree = GameTree::new(&Game::new(Variant::Kalah));
        let new = Study::new(Stamp::new(StudyId(self.random.random_range(0..2))), tree);
        self.edit(library, (new, study_facts), |Study { tree, .. }, random| {
            let lines = Vec::from_iter(tree.lines().map(|(line, _)| line));
            let line = lines.choose(random).unwrap();
            let legal = Vec::from_iter(tree.game(line).unwrap().legal_moves());
            match random.random_range(0..7) {
                0 => tree.delete(line),
                1 => tree.promote(line),
                2 | 3 => tree.set_comment(line, &random.random::<u32>().to_string()),
                _ => tree
                    .add(&[&line[..], &[*legal.choose(random).unwrap()]].concat())
                    .unwrap(),
            }
        });
    }

    fn direct(&mut self, library: &mut Library) {
        let system = *[System::Swiss, System::Knockout]
            .choose(&mut self.random)
            .unwrap();
        let mut tournament = Tournament::new(Terms::casual(Variant::Kalah), system);
        tournament.add_all(["Ali", "Can", "Ece", "Gül"]).unwrap();
        let new =
            DirectedTournament::new(Stamp::new(TournamentId(self.random.random())), tournament);
        self.edit(
            library,
            (new, tournament_facts),
            |DirectedTournament { tournament, .. }, random| {
                let tables =
                    Vec::from_iter(tournament.rounds().iter().flatten().map(|table| table.id));
                let name = random.random::<u32>().to_string();
                let verdict = *[Verdict::Win, Verdict::Loss].choose(random).unwrap();
                match (random.random_range(0..10), tables.choose(random)) {
                    (0, _) => drop(
                        tournament
                            .rename(tournament.players()[random.random_range(0..4)].id, &name),
                    ),
                    (1, _) => drop(tournament.add_all([name])),
                    (2, _) => tournament.take_back_round(),
                    (3..8, Some(&table)) => {
                        tournament.enter(table, Some(TableScore::Whole(verdict)))
                    }
                    (8, _) if let [_, _, _, _, .., latecomer] = tournament.players() => {
                        tournament.remove(latecomer.id)
                    }
                    _ => drop(tournament.pair_next_round()),
                }
            },
        );
    }

    fn delete(&mut self, library: &mut Library) {
        match self.random.random_range(0..4) {
            0 => library.clear_history(),
            1 => library
                .documents::<Study>()
                .iter()
                .take(1)
                .for_each(|document| library.delete_document(document)),
            2 => library
                .documents::<DirectedTournament>()
                .iter()
                .take(1)
                .for_each(|document| library.delete_document(document)),
            _ => {
                if let Some(entry) = library.entries().choose(&mut self.random) {
                    library.delete(entry);
                    entry.save.iter().for_each(|game| library.discard(game));
                }
            }
        }
    }

    fn save_a_file(&mut self, library: &mut Library) {
        let kind = self.random.random_range(0..6);
        let view = View::of(library);
        let file = match (kind, library.documents::<DirectedTournament>().first()) {
            (0, _) => Backup::of_games(support::export(library)),
            (1, _) => {
                Backup::of_games(support::export(library).into_iter().map(Finished::disowned))
            }
            (2, Some(directed)) => Backup::read_tournament(&directed.write()).unwrap(),
            (3, _) => Backup::of_studies(library.documents::<Study>().iter().map(|study| {
                let reading = mangala_records::read_text(&study.write()).unwrap();
                Study::read(&reading.games[0].record, &reading.annotations[0], 0)
                    .unwrap()
                    .study
            })),
            _ => support::backup(library),
        };
        let mut new = device();
        merge(&mut new, &file);
        let carried = View::of(&mut new);
        if kind > 3 {
            carried.assert_has(&view, &self.withdrawn);
        }
        self.files.push((file, carried));
    }

    fn restore(&mut self, library: &mut Library) {
        let Some((file, carried)) = self.files.choose(&mut self.random) else {
            return;
        };
        let before = View::of(library);
        self.clashes += merge(library, file).clashes;
        let after = View::of(library);
        let stored = library.backup();
        after.assert_has(&before, &self.withdrawn);
        after.assert_has(carried, &self.withdrawn);

        let Merged {
            games,
            history,
            studies,
            tournaments,
            clashes,
            ..
        } = merge(library, file);
        assert_eq!(
            [
                games.added,
                history.added,
                studies.added,
                tournaments.added,
                clashes
            ],
            [0; 5]
        );
        assert_eq!(library.backup(), stored, "a second merge changes nothing");
    }

    /// What a new device has once it has merged every file, in some order.
    fn all_files(&mut self) -> View {
        let mut library = device();
        self.files.shuffle(&mut self.random);
        for (file, _) in &self.files {
            merge(&mut library, file);
        }
        View::of(&mut library)
    }
}

#[test]
fn nothing_is_lost_or_doubled_and_the_order_of_merges_does_not_matter() {
    let mut clashes = 0;
    for seed in 0..40 {
        println!("seed {seed}");
        let mut world = World {
            random: SmallRng::seed_from_u64(seed),
            files: Vec::new(),
            withdrawn: BTreeSet::new(),
            clashes: 0,
        };
        let mut devices = [(); 3].map(|()| device());
        for _ in 0..150 {
            let library = &mut devices[world.random.random_range(0..3)];
            world.act(library);
        }
        assert_eq!(world.all_files(), world.all_files());
        assert!(devices.iter_mut().all(|library| !library.is_failing()));
        clashes += world.clashes;
    }
    assert!(clashes > 40, "only {clashes} clashes were tried");
}
