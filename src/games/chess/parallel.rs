//! Shares independent pieces of work among the cores.

use std::num::NonZero;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use crate::base::interrupt::{Cancelled, Interrupt};
use crate::base::progress::Progress;

/// The result of `work` on each item, in order. `work` must give up soon after an interrupt.
pub(super) fn map<T: Sync, R: Send + Sync>(
    items: &[T],
    interrupt: &Interrupt,
    progress: &Progress,
    work: impl Fn(&T) -> R + Sync,
) -> Result<Vec<R>, Cancelled> {
    let results: Vec<OnceLock<R>> = items.iter().map(|_| OnceLock::new()).collect();
    let next = AtomicUsize::new(0);
    let worker = || {
        while let index = next.fetch_add(1, Ordering::Relaxed)
            && index < items.len()
            && !interrupt.is_raised()
        {
            results[index].get_or_init(|| work(&items[index]));
            progress.advance(1);
        }
    };
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    thread::scope(|scope| {
        // This thread works too, so all gets done even if no other can be started.
        (1..cores.min(items.len()))
            .for_each(|_| drop(thread::Builder::new().spawn_scoped(scope, worker)));
        worker();
    });
    interrupt.check()?;
    results.into_iter().map(|result| result.into_inner().ok_or(Cancelled)).collect()
}
