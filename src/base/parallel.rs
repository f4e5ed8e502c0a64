//! Does many pieces of work side by side, within one memory budget.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use super::error::Result;
use super::monitor::{Monitor, Parts};
use super::sync::locked;

/// Calls `round` with the `threads` among which it is to share the memory, and which it lowers if it
/// has work for fewer. While it runs out of memory it is called again with half as many, so that
/// each has a larger share.
pub(crate) fn in_rounds(
    mut threads: usize,
    mut round: impl FnMut(&mut usize) -> Result<()>,
) -> Result<()> {
    loop {
        match round(&mut threads) {
            Err(error) if error.is_out_of_memory() && threads > 1 => threads = threads.div_ceil(2),
            result => return result,
        }
    }
}

/// The result of `work` on each of `items`, in order, or the error of the first that fails.
/// `bytes` is the memory that a result keeps, and `stage` names the work in the progress.
///
/// A free thread takes the next item, so a long one holds up no other. One that outgrows its
/// thread's share of the memory goes again among fewer threads.
pub(crate) fn side_by_side<I: Sync, T: Send>(
    items: &[I],
    stage: &'static str,
    monitor: &Monitor,
    bytes: fn(&T) -> u64,
    work: impl Fn(&I, &Monitor) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    side_by_side_on(rayon::current_num_threads(), items, stage, monitor, bytes, work)
}

/// The same as [`side_by_side`], with at most `threads` items at a time.
pub(crate) fn side_by_side_on<I: Sync, T: Send>(
    threads: usize,
    items: &[I],
    stage: &'static str,
    monitor: &Monitor,
    bytes: fn(&T) -> u64,
    work: impl Fn(&I, &Monitor) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    let finished = Mutex::new(BTreeMap::new());
    let held = AtomicU64::new(0);
    let parts = Parts::new(stage, items.len() as u64, monitor);
    parts.finish(0)?;
    in_rounds(threads, |threads| {
        let left: Vec<usize> =
            (0..items.len()).filter(|index| !locked(&finished).contains_key(index)).collect();
        *threads = left.len().min(*threads);
        let threads = *threads;
        let next = AtomicUsize::new(0);
        let errors = Mutex::new(BTreeMap::new());
        let attempt = |index: usize| {
            let result = work(&items[index], &parts.share(held.load(Relaxed), threads))?;
            held.fetch_add(bytes(&result), Relaxed);
            locked(&finished).insert(index, result);
            parts.finish(1)
        };
        let take_turns = || {
            while locked(&errors).is_empty()
                && let Some(&index) = left.get(next.fetch_add(1, Relaxed))
            {
                if let Err(error) = attempt(index) {
                    locked(&errors).insert(index, error);
                }
            }
        };
        rayon::scope(|scope| (0..threads).for_each(|_| scope.spawn(|_| take_turns())));
        // Items are taken in order, so every one before the first failure is finished.
        locked(&errors).pop_first().map_or(Ok(()), |(_, error)| Err(error))
    })?;
    Ok(std::mem::take(&mut *locked(&finished)).into_values().collect())
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::channel;
    use std::time::Duration;

    use super::*;
    use crate::base::error::Error;

    fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(work)
    }

    #[test]
    fn a_long_item_holds_up_no_other() {
        let (sender, receiver) = channel();
        let receiver = Mutex::new(receiver);
        // The first item lasts until all the others are done.
        let work = |item: &u32, _: &Monitor| {
            if *item == 0 {
                for _ in 1..50 {
                    let wait = locked(&receiver).recv_timeout(Duration::from_secs(60));
                    wait.map_err(|_| Error::request("an item waits behind the long one"))?;
                }
            } else {
                sender.send(()).unwrap();
            }
            Ok(*item)
        };
        let items: Vec<u32> = (0..50).collect();
        let results = on_threads(2, || side_by_side(&items, "", &Monitor::new(), |_| 0, work));
        assert_eq!(results.unwrap(), items);
    }

    #[test]
    fn an_item_may_have_all_the_memory_that_the_results_leave() {
        let run = |needs: &[u64], kept: fn(&u64) -> u64| {
            let work = |need: &u64, monitor: &Monitor| monitor.allow("it", *need).map(|()| *need);
            on_threads(4, || side_by_side(needs, "", &Monitor::new().max_memory(100), kept, work))
        };
        assert_eq!(run(&[10, 100, 40, 10, 90], |_| 0).unwrap(), [10, 100, 40, 10, 90]);
        assert!(run(&[10, 101], |_| 0).is_err());
        assert!(run(&[60, 60], |need| *need).is_err());
    }

    #[test]
    fn only_running_out_of_memory_is_tried_again() {
        let rounds = |error: fn() -> Error| {
            let mut rounds = Vec::new();
            let result = in_rounds(5, |threads| {
                rounds.push(*threads);
                Err(error())
            });
            assert!(result.is_err());
            rounds
        };
        assert_eq!(rounds(|| Error::out_of_memory("no room")), [5, 3, 2, 1]);
        assert_eq!(rounds(|| Error::failure("the disk is full")), [5]);
    }
}
