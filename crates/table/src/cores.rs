//! Spreading costly checks over the computer's cores. Nothing else in the crate knows of threads.

/// Below this many operations on a curve, each about 50 µs, waking a thread costs more than it saves.
#[cfg(not(target_family = "wasm"))]
const WORTH_SPREADING: usize = 24;

/// What `check` makes of each item, in order. All of them together take about this many `curve_operations`.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn map<T: Sync, R: Send>(items: &[T], curve_operations: usize, check: impl Fn(&T) -> R + Sync) -> Vec<R> {
    use rayon::prelude::*;

    if items.len() > 1
        && curve_operations >= WORTH_SPREADING
        && let Some(pool) = pool()
    {
        return pool.install(|| items.par_iter().map(&check).collect());
    }
    items.iter().map(check).collect()
}

#[cfg(target_family = "wasm")]
pub(crate) fn map<T, R>(items: &[T], _curve_operations: usize, check: impl Fn(&T) -> R) -> Vec<R> {
    items.iter().map(check).collect()
}

/// Does `work` on another core, and `aside` here meanwhile. With no other core, `aside` is left undone.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn meanwhile<T: Send, A>(mut work: impl FnMut() -> T + Send, aside: impl FnOnce() -> A) -> (T, Option<A>) {
    let mut done = None;
    let made = pool().map(|pool| {
        pool.in_place_scope(|scope| {
            scope.spawn(|_| done = Some(work()));
            aside()
        })
    });
    (done.unwrap_or_else(work), made)
}

#[cfg(target_family = "wasm")]
pub(crate) fn meanwhile<T, A>(mut work: impl FnMut() -> T, _aside: impl FnOnce() -> A) -> (T, Option<A>) {
    (work(), None)
}

/// Started at its first use, and asleep between uses. `None` on one core, or where no thread can be started, which
/// Rayon's global pool would answer with a panic.
#[cfg(not(target_family = "wasm"))]
fn pool() -> Option<&'static rayon::ThreadPool> {
    /// Few rounds have more seals than this.
    const MAX_THREADS: usize = 8;
    static POOL: std::sync::OnceLock<Option<rayon::ThreadPool>> = std::sync::OnceLock::new();

    let start = || {
        #[expect(clippy::disallowed_methods, reason = "the number of threads changes no result")]
        let cores = std::thread::available_parallelism().ok().filter(|cores| cores.get() > 1)?;
        let builder = rayon::ThreadPoolBuilder::new().num_threads(cores.get().min(MAX_THREADS));
        builder.thread_name(|number| format!("checks-{number}")).build().ok()
    };
    POOL.get_or_init(start).as_ref()
}
