//! What a hall may do with the file descriptors that are free, so that its owner can still save.

use mangala_hall::MAX_VISITORS;
use mangala_room::CodeKind;

use super::DOORS;
use crate::platform::descriptors;

/// The most descriptors that one visitor costs the owner.
fn per_visitor(way: CodeKind) -> usize {
    match way {
        // Both ends of the owner's WebSocket, and one of the visitor's.
        CodeKind::Wifi => 3,
        CodeKind::Server | CodeKind::Introducer => 1 + descriptors::per_call(),
    }
}

/// Whether somebody could come to every door at once. A waiting door has its WebSocket already.
pub(super) fn allows_doors(way: CodeKind) -> bool {
    descriptors::can_spare(usize::from(DOORS) * (per_visitor(way) - 1))
}

/// Whether a visitor may stay, with enough left for the doors at which others hear that it is full.
pub(super) fn allows_visitor(way: CodeKind) -> bool {
    descriptors::can_spare(usize::from(DOORS) * per_visitor(way))
}

/// Whether the owner may take a call that a visitor can do without. All may make one at once.
pub(crate) fn allows_optional_call(way: CodeKind) -> bool {
    descriptors::can_spare(MAX_VISITORS * per_visitor(way))
}
