use mangala_rules::{Description, Variant};

use crate::board::{Board, KumalakBoard, PackedBoard};

/// A game fixed at compile time, so that each one's search has no branches for the others.
pub(crate) trait ConstVariant: Copy + Send + Sync + 'static {
    type Board: Board;
    const VARIANT: Variant;
    const CAN_RECUR: bool = Self::VARIANT.can_recur();
    const DESCRIPTION: &'static Description = Self::VARIANT.description();
}

/// A game on the board that has endgame tables and a prover.
pub(crate) trait PackedVariant: ConstVariant<Board = PackedBoard> {}

impl<V: ConstVariant<Board = PackedBoard>> PackedVariant for V {}

macro_rules! const_variants {
    ($($name:ident: $board:ty),*) => {$(
        #[derive(Clone, Copy)]
        pub(crate) struct $name;

        impl ConstVariant for $name {
            type Board = $board;
            const VARIANT: Variant = Variant::$name;
        }
    )*};
}
const_variants!(
    Mangala: PackedBoard,
    Kalah: PackedBoard,
    Oware: PackedBoard,
    Togyzkumalak: KumalakBoard<9>,
    Bestemshe: KumalakBoard<5>
);

/// Evaluates an expression with `$name` naming the [`ConstVariant`] of a variant.
macro_rules! with_variant {
    ($variant:expr, $name:ident => $body:expr) => {
        with_variant!($variant, $name => $body; Mangala, Kalah, Oware, Togyzkumalak, Bestemshe)
    };
    ($variant:expr, $name:ident => $body:expr; $($game:ident),* $(; $otherwise:expr)?) => {
        match $variant {
            $(mangala_rules::Variant::$game => {
                type $name = $crate::const_variant::$game;
                $body
            })*
            $(_ => $otherwise,)?
        }
    };
}
pub(crate) use with_variant;

/// The same for a variant that is known to be a [`PackedVariant`].
macro_rules! with_packed_variant {
    ($variant:expr, $name:ident => $body:expr) => {
        $crate::const_variant::with_variant!(
            $variant, $name => $body;
            Mangala, Kalah, Oware;
            unreachable!("the game is on another board")
        )
    };
}
pub(crate) use with_packed_variant;
