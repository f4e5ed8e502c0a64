//! A signal ends a run tidily, unless it was to be ignored.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

use crate::checks::ENDLESS;
use crate::faults::shell;
use crate::support::Sandbox;

const SIGNALS: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

/// Starts `line` after the shell's `setup`, and waits until it `is_busy`.
fn started(setup: &str, sandbox: &Sandbox, line: &str, is_busy: impl Fn() -> bool) -> Child {
    for signal in SIGNALS {
        // The tests may themselves run with signals ignored. One that is caught is not handed on so.
        signal_hook::flag::register_conditional_default(signal, Arc::new(true.into())).unwrap();
    }
    let mut child = shell(&format!("ulimit -c 0; {setup}"), sandbox, line).spawn().unwrap();
    while !is_busy() {
        assert_eq!(child.try_wait().unwrap(), None, "it ended by itself");
        thread::sleep(Duration::from_millis(5));
    }
    child
}

fn send(signal: i32, child: &Child) {
    let kill = format!("kill -{signal} {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

#[test]
fn an_interrupted_walk_tidies_up_and_dies_of_the_signal() {
    for signal in SIGNALS {
        let sandbox = Sandbox::new();
        sandbox.write("old.png", "old");
        let line = format!("{ENDLESS} -o old.png -o new/deep/b.txt");
        let mut child = started(":", &sandbox, &line, || sandbox.path("new/deep").exists());
        send(signal, &child);
        assert_eq!(child.wait().unwrap().signal(), Some(signal));
        assert_eq!(sandbox.list("."), ["old.png"]);
        assert_eq!(sandbox.text("old.png"), "old");
    }
}

#[test]
fn an_ignored_signal_stays_ignored() {
    for signal in SIGNALS {
        let sandbox = Sandbox::new();
        assert!(Command::new("mkfifo").arg(sandbox.path("pipe.csv")).status().unwrap().success());
        // The run cannot end before the pipe is read, which is after the signal.
        let line = "walk -q --max-steps 1 -o pipe.csv -o new/b.txt";
        let setup = format!("trap '' {signal}");
        let mut child = started(&setup, &sandbox, line, || sandbox.path("new").exists());
        send(signal, &child);
        let pipe = sandbox.path("pipe.csv");
        thread::spawn(|| fs::read(pipe));
        assert_eq!(child.wait().unwrap().code(), Some(0), "signal {signal}");
        assert_eq!(sandbox.text("new/b.txt"), "1 1\n2 10\n");
    }
}

#[test]
fn interrupted_frames_leave_only_the_old_frames() {
    let sandbox = Sandbox::new();
    sandbox.write("frames/0001.png", "old");
    let has_files = |name: &String| {
        fs::read_dir(sandbox.path("frames").join(name)).is_ok_and(|files| files.count() > 2)
    };
    let line = "walk -q --duration 600 --fps 120 -o frames/%04d.png";
    let mut child = started(":", &sandbox, line, || sandbox.list("frames").iter().any(has_files));
    send(SIGINT, &child);
    assert_eq!(child.wait().unwrap().signal(), Some(SIGINT));
    assert_eq!(sandbox.list("frames"), ["0001.png"]);
    assert_eq!(sandbox.text("frames/0001.png"), "old");
}
