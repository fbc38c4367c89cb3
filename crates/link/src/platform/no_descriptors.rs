//! On Windows and in a page, sockets and files do not count against one limit.

pub(crate) fn raise_limit() {}

pub(crate) fn can_spare(_count: usize) -> bool {
    true
}

pub(crate) fn per_call() -> usize {
    0
}
