//! Asks the system for memory.
#![allow(unsafe_code, reason = "asking for huge pages has no safe form")]

use std::collections::TryReserveError;

/// Whether the system would hand over this much more memory.
pub(super) fn has_room(bytes: usize) -> bool {
    let mut trial = Vec::<u8>::new();
    let granted = trial.try_reserve_exact(bytes).is_ok();
    // An allocation that is never used may be optimised away, and taken to have succeeded.
    std::hint::black_box(trial);
    granted
}

/// Makes room for `length` items, in huge pages where there are any. The system hands the memory
/// over only as it is used.
pub(super) fn reserve<T>(items: &mut Vec<T>, length: usize) -> Result<(), TryReserveError> {
    let more = length.saturating_sub(items.len());
    items.try_reserve_exact(more)?;
    #[cfg(target_os = "linux")]
    {
        const HUGE_PAGE: usize = 2 << 20;
        let start = items.as_mut_ptr().cast::<u8>();
        let skipped = start.align_offset(HUGE_PAGE);
        if let Some(bytes) = (length * size_of::<T>()).checked_sub(skipped) {
            // SAFETY: the range lies within the vector, and this advice leaves its contents alone.
            unsafe { libc::madvise(start.add(skipped).cast(), bytes, libc::MADV_HUGEPAGE) };
        }
    }
    Ok(())
}
