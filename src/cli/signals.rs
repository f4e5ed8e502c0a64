//! The signals that end a run: tidy up, then die of the signal itself.
//!
//! A shell leaves its loop only if the child died of the signal, not if it exited with 130.

use std::ffi::c_int;
use std::io;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};
use std::{process, thread};

use signal_hook::consts::signal::*;

/// The signal that has arrived, or 0.
static ARRIVED: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// The signal that has arrived, if one has.
pub(super) fn arrived() -> Option<c_int> {
    match ARRIVED.load(SeqCst) {
        0 => None,
        signal => Some(signal as c_int),
    }
}

/// Ends the process as `signal` would have.
pub(super) fn die_of(signal: c_int) -> ! {
    // Windows has no death by a signal, so there the exit code tells of it.
    if cfg!(unix) {
        let _ = signal_hook::low_level::emulate_default_handler(signal);
    }
    process::exit(128 + signal)
}

/// Calls `on_signal`, on a thread of its own, when a signal asks the process to end. A signal that
/// the caller had set to be ignored, as `nohup` does, stays ignored.
#[cfg(unix)]
pub(super) fn watch(on_signal: fn(c_int)) -> io::Result<()> {
    // Once this is caught, a write past `ulimit -f` fails as one to a full disk does.
    signal_hook::flag::register(SIGXFSZ, Arc::default())?;
    let mut heeded = vec![SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXCPU, SIGALRM, SIGUSR1, SIGUSR2];
    // Asking `sigaction` takes unsafe code, so the kernel's report or the shell is asked.
    match ignored_mask() {
        Some(mask) => heeded.retain(|signal| mask & (1 << (signal - 1)) == 0),
        None => heeded = trappable(&heeded)?,
    }
    let mut signals = signal_hook::iterator::Signals::new([0; 0])?;
    let handle = signals.handle();
    // The thread comes first: a signal that is caught with nobody listening would be lost.
    thread::Builder::new().spawn(move || signals.forever().for_each(on_signal))?;
    for signal in heeded {
        handle.add_signal(signal)?;
        signal_hook::flag::register_usize(signal, ARRIVED.clone(), signal as usize)?;
    }
    Ok(())
}

/// Calls `on_signal`, on a thread of its own, after Ctrl-C. Here a signal cannot be waited for.
#[cfg(not(unix))]
pub(super) fn watch(on_signal: fn(c_int)) -> io::Result<()> {
    thread::Builder::new().spawn(move || {
        loop {
            thread::sleep(std::time::Duration::from_millis(50));
            if let Some(signal) = arrived() {
                on_signal(signal);
            }
        }
    })?;
    signal_hook::flag::register_usize(SIGINT, ARRIVED.clone(), SIGINT as usize).map(drop)
}

/// A bit for each ignored signal, on a system that lists them as Linux does.
#[cfg(unix)]
fn ignored_mask() -> Option<u128> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    u128::from_str_radix(mask.trim(), 16).ok()
}

/// Those of `signals` that are not ignored. A shell inherits that, and POSIX forbids it to trap them.
#[cfg(unix)]
fn trappable(signals: &[c_int]) -> io::Result<Vec<c_int>> {
    let script = r#"for s; do trap "echo $s" "$s"; kill -"$s" $$; done"#;
    let mut shell = process::Command::new("/bin/sh");
    shell.args(["-c", script, "sh"]).args(signals.iter().map(c_int::to_string));
    let trapped = shell.output()?.stdout;
    Ok(String::from_utf8_lossy(&trapped).lines().filter_map(|line| line.parse().ok()).collect())
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    /// Linux never asks the shell, so this test runs itself again with a signal ignored.
    #[test]
    fn the_shell_knows_which_signals_are_ignored() {
        if std::env::var_os("HOOFPRINT_HUP_IS_IGNORED").is_some() {
            return assert_eq!(trappable(&[SIGHUP, SIGTERM]).unwrap(), [SIGTERM]);
        }
        let mut again = process::Command::new("nohup");
        again.arg(std::env::current_exe().unwrap()).arg("the_shell_knows_which_signals");
        let output = again.env("HOOFPRINT_HUP_IS_IGNORED", "1").output().unwrap();
        let report = String::from_utf8_lossy(&output.stdout);
        assert!(report.contains("ok. 1 passed"), "{report}");
    }
}
