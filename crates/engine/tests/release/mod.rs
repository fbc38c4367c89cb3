//! The `release-1` checkpoints, from which the solver carries on.

use std::{collections::BTreeSet, fs};

use mangala_engine::tools::{Goal, Resources, Solver};
use mangala_rules::{Game, Variant};

/// A checkpoint's header and count of boards, and its proofs, whose order means nothing.
fn contents(bytes: &[u8]) -> (&[u8], BTreeSet<&[u8]>) {
    let header = bytes.iter().position(|&byte| byte == b'\n').unwrap() + 1;
    let (start, proofs) = bytes[..bytes.len() - 4].split_at(header + 8);
    (start, proofs.chunks(12).collect())
}

#[test]
fn a_checkpoint_opens_whole_and_spares_the_work() {
    for (variant, position, boards, margins) in [
        (
            Variant::Kalah,
            "1-7-1-0-1-1-3-0-0-0-1-0-20-13-S",
            1947,
            "A:6 B:8 C:10 E:2 F:18",
        ),
        (
            Variant::Mangala,
            "0-0-2-4-0-6-0-2-0-1-1-1-15-16-S",
            2257,
            "C:-2 D:4 F:6",
        ),
    ] {
        let released = fs::read(format!("tests/fixtures/release-1/{variant}.proofs")).unwrap();
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("proofs");
        fs::write(&path, &released).unwrap();
        let resources = Resources {
            threads: 1.try_into().unwrap(),
            megabytes: 64,
            checkpoint: Some(path.clone()),
        };
        let mut solver = Solver::new(variant, resources).unwrap();
        solver.save().unwrap();
        assert!(contents(&fs::read(&path).unwrap()) == contents(&released));

        let game = Game::from_position(variant, position.parse().unwrap());
        let mut solution = solver.solve(&game, Goal::EveryMove, &mut |_| true).unwrap();
        solution.moves.sort_by_key(|bounds| bounds.pit);
        let proven = Vec::from_iter(solution.moves.iter().map(ToString::to_string));
        assert_eq!(proven.join(" "), margins);
        // Only the cheapest proofs, which are not saved, are found again.
        let again = solution.boards.checked_sub(boards).unwrap();
        assert!(again < boards / 10, "{again} boards more");
    }
}
