//! The moves of one position: in what order they are tried, and how hard.

use super::{Candidate, INFINITY, Search, THOROUGH_FROM, Value};
use crate::{trail::Node, variants::Rules};

impl<R: Rules> Search<'_, R> {
    /// The best value among the moves, and its pit.
    #[inline(always)]
    pub(super) fn try_moves(
        &mut self,
        node: &Node,
        favourite: Option<usize>,
        depth: i32,
        mut alpha: i32,
        beta: i32,
    ) -> (Value, usize) {
        let (mut best, mut best_pit) = (Value::proven(-INFINITY), 0);
        let mut untried = node.board.moves::<R>();
        let mut queue = [Candidate::default(); 6];
        let mut queued = 0;
        // The move that was best before often settles it, and then the others need no sowing.
        if let Some(pit) = favourite.filter(|&pit| untried.remove(pit)) {
            (queue[0], queued) = (self.glance(node, pit), 1);
        }
        for tried in 0..6 {
            if tried == queued {
                for pit in untried.by_ref() {
                    let candidate = self.glance(node, pit);
                    let Value { centiseeds, proven } = candidate.glance;
                    if centiseeds >= beta && (proven || depth == 1) {
                        return (candidate.glance, pit);
                    }
                    let mut place = queued;
                    while place > tried && queue[place - 1].glance.centiseeds < centiseeds {
                        queue[place] = queue[place - 1];
                        place -= 1;
                    }
                    queue[place] = candidate;
                    queued += 1;
                }
                if tried == queued {
                    break;
                }
            }
            let candidate = &queue[tried];
            let value = if tried == 0 {
                self.follow(node, candidate, depth, alpha, beta)
            } else {
                let late = match depth {
                    3..6 => 1,
                    6..THOROUGH_FROM => 1 + i32::from(tried >= 3),
                    _ => 0,
                };
                self.challenge(node, candidate, depth, late, alpha, beta)
            };
            if value.centiseeds >= beta {
                return (value, candidate.pit);
            }
            best.proven &= value.proven;
            if value.centiseeds > best.centiseeds {
                (best.centiseeds, best_pit) = (value.centiseeds, candidate.pit);
                alpha = alpha.max(value.centiseeds);
            }
        }
        (best, best_pit)
    }

    /// Values a move that is not expected to beat `alpha`: cheaply at first, `late` turns less
    /// deeply, and properly only if it does.
    #[inline(always)]
    fn challenge(
        &mut self,
        from: &Node,
        candidate: &Candidate,
        depth: i32,
        late: i32,
        alpha: i32,
        beta: i32,
    ) -> Value {
        let mut value = self.follow(from, candidate, depth - late, alpha, alpha + 1);
        if value.centiseeds > alpha && late > 0 && !value.proven {
            value = self.follow(from, candidate, depth, alpha, alpha + 1);
        }
        if value.centiseeds > alpha
            && beta - alpha > 1
            && !(value.proven && value.centiseeds >= beta)
        {
            value = self.follow(from, candidate, depth, alpha, beta);
        }
        value
    }
}
