use mangala_rules::{Description, Variant};

/// A game fixed at compile time, so that each one's search has no branches for the others.
pub(crate) trait ConstVariant: Copy + Send + Sync + 'static {
    const VARIANT: Variant;
    const OWARE: bool = Self::VARIANT.is_oware_family();
    const DESCRIPTION: &'static Description = Self::VARIANT.description();
}

macro_rules! const_variants {
    ($($name:ident),*) => {$(
        #[derive(Clone, Copy)]
        pub(crate) struct $name;

        impl ConstVariant for $name {
            const VARIANT: Variant = Variant::$name;
        }
    )*};
}
const_variants!(Mangala, Kalah, Oware);

/// Evaluates an expression with `$name` naming the [`ConstVariant`] of a variant.
macro_rules! with_variant {
    ($variant:expr, $name:ident => $body:expr) => {
        match $variant {
            mangala_rules::Variant::Mangala => {
                type $name = $crate::const_variant::Mangala;
                $body
            }
            mangala_rules::Variant::Kalah => {
                type $name = $crate::const_variant::Kalah;
                $body
            }
            mangala_rules::Variant::Oware => {
                type $name = $crate::const_variant::Oware;
                $body
            }
        }
    };
}
pub(crate) use with_variant;
