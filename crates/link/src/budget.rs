//! What a hall may do with the file descriptors that are free, so that its owner can still save.

use mangala_hall::MAX_VISITORS;
use mangala_room::CodeKind;

use crate::platform::descriptors;

/// How many of a hall's channels wait for visitors at any time.
pub(crate) const LISTENERS: u8 = 8;

/// The most descriptors that one visitor costs the owner.
fn per_visitor(kind: CodeKind) -> usize {
    match kind {
        // Both ends of the owner's WebSocket, and one of the visitor's.
        CodeKind::Wifi => 3,
        CodeKind::Server | CodeKind::Introducer => 1 + descriptors::per_call(),
    }
}

/// Whether somebody could come to every listener at once. One that waits has its WebSocket already.
pub(crate) fn allows_listeners(kind: CodeKind) -> bool {
    descriptors::can_spare(usize::from(LISTENERS) * (per_visitor(kind) - 1))
}

/// Whether a visitor may stay, with enough left for the listeners at which others hear that it is full.
pub(crate) fn allows_visitor(kind: CodeKind) -> bool {
    descriptors::can_spare(usize::from(LISTENERS) * per_visitor(kind))
}

/// Whether the owner may take a call that a visitor can do without. All may make one at once.
pub(crate) fn allows_optional_call(kind: CodeKind) -> bool {
    descriptors::can_spare(MAX_VISITORS * per_visitor(kind))
}
