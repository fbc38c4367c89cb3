use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::{Game, MovesError, Pit, Variant};

/// A game with variations and comments. A position in it is named by its line: the moves that
/// lead to it. Of the moves from a position, the first continues the main line.
///
/// ```
/// use mangala_rules::{Game, GameTree, Variant, format_moves, parse_moves};
///
/// let mut tree = GameTree::new(&Game::new(Variant::Kalah));
/// let (first, other) = (parse_moves("CFa")?, parse_moves("CDb")?);
/// tree.add(&first)?;
/// tree.add(&other)?;
/// tree.set_comment(&other[..2], "Keeps F for later.");
/// assert_eq!(format_moves(&tree.continuations(&first[..1])), "FD");
/// tree.promote(&other);
/// assert_eq!(tree.main_line().moves(), other);
/// # Ok::<(), mangala_rules::MovesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct GameTree {
    start: Game,
    /// The first position, and then each move directly before all that follow from it. A flat list
    /// needs no recursion, however long a line is.
    nodes: Vec<Node>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Node {
    /// The length of its line.
    depth: usize,
    pit: Option<Pit>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    comment: String,
}

impl GameTree {
    /// A tree whose only line is `game`.
    pub fn new(game: &Game) -> Self {
        let mut tree = Self {
            start: game.at(0),
            nodes: vec![Node::default()],
        };
        tree.insert(game.moves());
        tree
    }

    /// The game that it is of.
    pub const fn variant(&self) -> Variant {
        self.start.variant()
    }

    /// The game after `line`, whether or not the tree has it.
    ///
    /// # Errors
    /// At the first illegal move.
    pub fn game(&self, line: &[Pit]) -> Result<Game, MovesError> {
        let mut game = self.start.clone();
        game.play_all(&crate::format_moves(line)).map(|()| game)
    }

    /// The game at the end of the main line.
    pub fn main_line(&self) -> Game {
        let nodes = self.nodes.iter().enumerate();
        let main = nodes.take_while(|(index, node)| node.depth == *index);
        let line: Vec<_> = main.filter_map(|(_, node)| node.pit).collect();
        self.game(&line).expect("every line was checked")
    }

    /// The moves that the tree has after `line`, the main one first.
    pub fn continuations(&self, line: &[Pit]) -> Vec<Pit> {
        let children = self.find(line).into_iter().flat_map(|at| self.children(at));
        children.filter_map(|child| self.nodes[child].pit).collect()
    }

    /// The line of every position with its comment, each before those that follow from it.
    pub fn lines(&self) -> impl Iterator<Item = (Vec<Pit>, &str)> {
        let mut line = Vec::new();
        self.nodes.iter().map(move |node| {
            line.truncate(node.depth.saturating_sub(1));
            line.extend(node.pit);
            (line.clone(), node.comment.as_str())
        })
    }

    /// How many moves it has, in all its lines together.
    pub fn move_count(&self) -> usize {
        self.nodes.len() - 1
    }

    /// How many of the moves of `line` it has, from the first.
    pub fn shared_length(&self, line: &[Pit]) -> usize {
        let mut at = 0;
        for (length, &pit) in line.iter().enumerate() {
            match self.child(at, pit) {
                Some(child) => at = child,
                None => return length,
            }
        }
        line.len()
    }

    /// Adds whatever it lacks of `line`, after the variations that are there.
    ///
    /// # Errors
    /// At the first illegal move. The tree is then unchanged.
    pub fn add(&mut self, line: &[Pit]) -> Result<(), MovesError> {
        self.game(line).map(|_| self.insert(line))
    }

    /// Removes the last move of `line`, and all that follows from it.
    pub fn delete(&mut self, line: &[Pit]) {
        if let Some(at @ 1..) = self.find(line) {
            self.nodes.drain(self.subtree(at));
        }
    }

    /// Makes `line` the beginning of the main line, as far as the tree has it.
    pub fn promote(&mut self, line: &[Pit]) {
        // Each move that is done lies directly after the one before it.
        for (parent, &pit) in line.iter().enumerate() {
            let Some(moved) = self.child(parent, pit).map(|child| self.subtree(child)) else {
                return;
            };
            self.nodes[parent + 1..moved.end].rotate_right(moved.len());
        }
    }

    /// The comment on the position after `line`. It is empty if there is none.
    pub fn comment(&self, line: &[Pit]) -> &str {
        self.find(line).map_or("", |at| &self.nodes[at].comment)
    }

    /// Replaces that comment, if the tree has `line`.
    pub fn set_comment(&mut self, line: &[Pit], comment: &str) {
        if let Some(at) = self.find(line) {
            self.nodes[at].comment = comment.into();
        }
    }

    fn insert(&mut self, line: &[Pit]) {
        let mut at = 0;
        for (depth, &pit) in (1..).zip(line) {
            at = self.child(at, pit).unwrap_or_else(|| {
                let end = self.subtree(at).end;
                let node = Node {
                    depth,
                    pit: Some(pit),
                    comment: String::new(),
                };
                self.nodes.insert(end, node);
                end
            });
        }
    }

    fn find(&self, line: &[Pit]) -> Option<usize> {
        line.iter().try_fold(0, |at, &pit| self.child(at, pit))
    }

    fn child(&self, at: usize, pit: Pit) -> Option<usize> {
        self.children(at)
            .find(|&child| self.nodes[child].pit == Some(pit))
    }

    fn children(&self, at: usize) -> impl Iterator<Item = usize> {
        let depth = self.nodes[at].depth + 1;
        (self.descendants(at)).filter(move |&index| self.nodes[index].depth == depth)
    }

    fn descendants(&self, at: usize) -> impl Iterator<Item = usize> {
        (at + 1..self.nodes.len())
            .take_while(move |&index| self.nodes[index].depth > self.nodes[at].depth)
    }

    fn subtree(&self, at: usize) -> Range<usize> {
        at..at + 1 + self.descendants(at).count()
    }
}

/// A tree as it is read, before its moves have been checked against the rules.
#[derive(Deserialize)]
struct Unchecked {
    start: Game,
    nodes: Vec<Node>,
}

impl TryFrom<Unchecked> for GameTree {
    type Error = &'static str;

    fn try_from(Unchecked { start, nodes }: Unchecked) -> Result<Self, Self::Error> {
        const BROKEN: &str = "a move is illegal, is listed twice, or follows from none";
        let (root, moves) = nodes.split_first().ok_or(BROKEN)?;
        let mut game = start.clone();
        // The moves so far from each position of the present line.
        let mut tried = vec![Vec::new()];
        for node in moves {
            let pit = node.pit.ok_or(BROKEN)?;
            if !(1..=tried.len()).contains(&node.depth) {
                return Err(BROKEN);
            }
            let before = node.depth - 1;
            game.rewind(before);
            tried.truncate(node.depth);
            if tried[before].contains(&pit) || game.play(pit).is_err() {
                return Err(BROKEN);
            }
            tried[before].push(pit);
            tried.push(Vec::new());
        }
        let is_rooted = (root.depth, root.pit) == (0, None) && start.moves().is_empty();
        is_rooted.then_some(Self { start, nodes }).ok_or(BROKEN)
    }
}
