//! Watches long work: holds it to the memory budget, passes on its progress, and stops it on request.

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use super::error::{Error, Result};
use super::message::message;
use super::option_name::OptionName::MaxMemory;
use super::sync::locked;
use super::{limits, words};

/// The stage whose total is a step budget.
pub(crate) const WALKING: &str = "walking";

/// How far one stage of the work has come.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    stage: &'static str,
    done: u64,
    total: u64,
    /// Where the stage is made of many walks: the steps and the budget of the one on this thread.
    pub(crate) walk: Option<[u64; 2]>,
}

impl Progress {
    /// What is being done, such as `walking` or `drawing`. The wording may change.
    pub fn stage(&self) -> &'static str {
        self.stage
    }

    /// The steps, cells, rows or frames that are finished.
    pub fn done(&self) -> u64 {
        self.done
    }

    /// The most that there can be. A piece that is trapped stops short of it.
    pub fn total(&self) -> u64 {
        self.total
    }
}

/// A memory budget for some work, a listener to its progress, and a way to cancel it.
///
/// Clones are cancelled together, so one can be handed to another thread or to the listener.
///
/// ```
/// use hoofprint::{ErrorKind, Monitor, Rule, Walk};
///
/// let monitor = Monitor::new();
/// let handle = monitor.clone();
/// let monitor = monitor.on_progress(move |progress| {
///     if progress.done() > 50_000 {
///         handle.cancel();
///     }
/// });
/// let stopped = Walk::with_monitor(&Rule::new().visits(4), &monitor).unwrap_err();
/// assert_eq!(stopped.kind(), ErrorKind::Cancelled);
/// ```
#[derive(Clone)]
#[must_use]
pub struct Monitor {
    pub(crate) memory: u64,
    listener: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
    cancelled: Arc<AtomicBool>,
}

impl Default for Monitor {
    fn default() -> Self {
        Self::new()
    }
}

impl Monitor {
    /// A budget of 1.5 GB, and no listener.
    pub fn new() -> Self {
        Self { memory: limits::DEFAULT_MEMORY, listener: None, cancelled: Arc::default() }
    }

    /// Sets the memory budget in bytes. It stands in place of a rule's or a recipe's own.
    pub fn max_memory(self, bytes: u64) -> Self {
        Self { memory: bytes, ..self }
    }

    /// Sets the listener. It is called often, and from any thread.
    pub fn on_progress(self, listener: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { listener: Some(Arc::new(listener)), ..self }
    }

    /// Makes all the work that this monitor watches stop soon, with
    /// [`ErrorKind::Cancelled`](crate::ErrorKind::Cancelled).
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// Tells the listener, and fails once the work is cancelled.
    pub(crate) fn report(&self, stage: &'static str, done: u64, total: u64) -> Result<()> {
        if let Some(listener) = &self.listener {
            listener(Progress { stage, done, total, walk: None });
        }
        if self.cancelled.load(Relaxed) { Err(Error::cancelled()) } else { Ok(()) }
    }

    /// The same monitor, with every stage reported as `stage`.
    pub(crate) fn renamed(&self, stage: &'static str) -> Self {
        let Some(listener) = self.listener.clone() else { return self.clone() };
        self.clone().on_progress(move |progress| listener(Progress { stage, ..progress }))
    }

    /// Fails if `work` may not hold `bytes`.
    pub(crate) fn allow(&self, work: &str, bytes: u64) -> Result<()> {
        if bytes <= self.memory {
            return Ok(());
        }
        let budget = words::bytes(self.memory);
        Err(Error::out_of_memory(message![
            format!("{work} needs more memory than the budget of {budget}; raise "),
            MaxMemory,
            ", or ask for less",
        ]))
    }

    /// The same monitor with no listener.
    pub(crate) fn silent(&self) -> Self {
        Self { listener: None, ..self.clone() }
    }
}

/// Counts the parts of one stage, which run side by side.
pub(crate) struct Parts {
    stage: &'static str,
    total: u64,
    /// It stays locked during a report, so that the listener never sees it fall.
    finished: Arc<Mutex<u64>>,
    monitor: Monitor,
}

impl Parts {
    pub(crate) fn new(stage: &'static str, total: u64, monitor: &Monitor) -> Self {
        Self { stage, total, finished: Arc::default(), monitor: monitor.clone() }
    }

    /// Counts `more` parts as finished, and fails once the work is cancelled.
    pub(crate) fn finish(&self, more: u64) -> Result<()> {
        let mut finished = locked(&self.finished);
        *finished += more;
        self.monitor.report(self.stage, *finished, self.total)
    }

    /// The monitor of one of `threads` that share the memory that is left after `held` bytes. What
    /// it reports is passed on as progress of the whole stage, with the steps of any walk.
    pub(crate) fn share(&self, held: u64, threads: usize) -> Monitor {
        let memory = self.monitor.memory.saturating_sub(held) / threads.max(1) as u64;
        let share = self.monitor.clone().max_memory(memory);
        let Some(listener) = self.monitor.listener.clone() else { return share };
        let (stage, total, finished) = (self.stage, self.total, self.finished.clone());
        share.on_progress(move |part| {
            let walk = part.walk.or((part.stage == WALKING).then_some([part.done, part.total]));
            let finished = locked(&finished);
            listener(Progress { stage, done: *finished, total, walk });
        })
    }
}

impl fmt::Debug for Monitor {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Monitor").field("memory", &self.memory).finish_non_exhaustive()
    }
}

/// The error for an allocation that the system refused.
pub(crate) fn out_of_memory<E>(_: E) -> Error {
    Error::out_of_memory(message![
        "the system has no more memory to give; ask for less, or lower ",
        MaxMemory
    ])
}

/// `vec![value; length]`, but an error where that would abort.
pub(crate) fn filled<T: Clone>(value: T, length: usize) -> Result<Vec<T>> {
    let mut values = Vec::new();
    values.try_reserve_exact(length).map_err(out_of_memory)?;
    values.resize(length, value);
    Ok(values)
}

/// Makes room for `more` items, growing by a quarter so that little of the budget lies idle.
pub(crate) fn make_room<T>(values: &mut Vec<T>, more: usize) -> Result<()> {
    if values.capacity() - values.len() >= more {
        return Ok(());
    }
    values.try_reserve_exact(more.max(values.len() / 4)).map_err(out_of_memory)
}
