use std::{
    panic::resume_unwind,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    thread,
};

/// What `job` makes of each of `items`, in their order. Each of the `threads` has an `S` of its own.
pub fn in_parallel<S: Default, T: Sync, U: Send>(
    threads: usize,
    items: &[T],
    job: impl Fn(&mut S, &T) -> U + Sync,
) -> Vec<U> {
    let next = AtomicUsize::new(0);
    let work = || {
        let mut state = S::default();
        let places = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        Vec::from_iter(places.map_while(|place| Some((place, job(&mut state, items.get(place)?)))))
    };
    let mut results = thread::scope(|scope| {
        // This thread works too, so one that the system refuses is not missed.
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
        let others = Vec::from_iter((1..threads).filter_map(spawn));
        let mut results = work();
        for other in others {
            results.extend(other.join().unwrap_or_else(|panic| resume_unwind(panic)));
        }
        results
    });
    results.sort_by_key(|&(place, _)| place);
    results.into_iter().map(|(_, result)| result).collect()
}
