//! Watches long work: holds it to the memory budget and passes on its progress.

use super::error::{Error, Result};
use super::{limits, words};

/// Hears the stage's name, the work done and the work in all.
pub(crate) type Listener<'a> = &'a (dyn Fn(&'static str, u64, u64) + Sync);

/// The memory budget of one piece of work, and who hears of its progress.
#[derive(Clone, Copy)]
pub(crate) struct Monitor<'a> {
    pub(crate) memory: u64,
    pub(crate) listener: Option<Listener<'a>>,
}

impl Default for Monitor<'_> {
    fn default() -> Self {
        Self::silent(limits::DEFAULT_MEMORY)
    }
}

impl Monitor<'_> {
    pub(crate) fn silent(memory: u64) -> Self {
        Self { memory, listener: None }
    }
    pub(crate) fn report(&self, stage: &'static str, done: u64, total: u64) {
        if let Some(listener) = self.listener {
            listener(stage, done, total);
        }
    }

    /// Fails if `work` may not hold `bytes`.
    pub(crate) fn allow(&self, work: &str, bytes: u64) -> Result<()> {
        if bytes <= self.memory {
            return Ok(());
        }
        Err(Error::failure(format!(
            "{work} needs more memory than the budget of {}; raise --max-memory, or ask for less",
            words::bytes(self.memory)
        )))
    }

    /// A silent monitor for one of `parts` pieces of work that run side by side in what is left
    /// after `held` bytes.
    pub(crate) fn share(&self, held: u64, parts: usize) -> Monitor<'static> {
        Monitor { memory: self.memory.saturating_sub(held) / parts.max(1) as u64, listener: None }
    }
}

/// The error for an allocation that the system refused.
pub(crate) fn out_of_memory<E>(_: E) -> Error {
    Error::failure("the system has no more memory to give; ask for less, or lower --max-memory")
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
