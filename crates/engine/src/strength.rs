/// How a level finds its moves: some by a search, and the rest by eye, as a novice does.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Strength {
    /// By eye: the sowings looked at, the first included.
    pub(crate) lookahead: u32,
    /// By eye: the percentage of times that each further seed of a long sowing is counted right.
    pub(crate) counting: u32,
    /// By eye: the percentage of times that the board is remembered past each imagined sowing.
    pub(crate) foresight: u32,
    /// The percentage of moves that it searches for.
    pub(crate) searching: u32,
    /// The positions that a search visits.
    pub(crate) nodes: u64,
    /// It may play any move less than this many centiseeds from the best it found.
    pub(crate) spread: i32,
}

impl Strength {
    /// The top level's, which always searches.
    pub(crate) const fn top(nodes: u64) -> Self {
        Self {
            lookahead: 1,
            counting: 100,
            foresight: 100,
            searching: 100,
            nodes,
            spread: 8,
        }
    }
}
