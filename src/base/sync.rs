//! Data that threads share.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Locks `shared`. Another thread's panic is reported by itself, so poison is passed over.
pub(crate) fn locked<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
