//! What a terminal shows. util-linux's `script` provides one.

use std::io::Read;
use std::process::{Command, Stdio};

use crate::support::Sandbox;

/// Runs the shell's `line` on a terminal of the kind `term`, and gives all that it shows.
/// `$HOOFPRINT` is the program.
fn shown(term: &str, line: &str) -> String {
    let sandbox = Sandbox::new();
    let mut script = Command::new("script");
    script.args(["-qec", line, "/dev/null"]).current_dir(sandbox.folder());
    script.env("TERM", term).env("HOOFPRINT", env!("CARGO_BIN_EXE_hoofprint"));
    for name in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "CI", "SHELL"] {
        script.env_remove(name);
    }
    let mut child = script.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut text = String::new();
    child.stdout.take().unwrap().read_to_string(&mut text).unwrap();
    child.wait().unwrap();
    text
}

/// A run that has nothing to report for two seconds, while it waits for its pipe's reader.
const STALLED: &str =
    "mkfifo a.png; (sleep 2; cat a.png >/dev/null) & \"$HOOFPRINT\" walk --format csv -o a.png";

#[test]
#[ignore = "needs script"]
fn the_bar_keeps_time_while_the_work_says_nothing() {
    let text = shown("xterm", STALLED);
    assert!(text.contains("drawing, 1s"), "{text:?}");
    assert!(text.contains("\x1b[33mwarning:"), "{text:?}");
}

#[test]
#[ignore = "needs script"]
fn a_dumb_terminal_gets_no_bar_or_colour() {
    let text = shown("dumb", &format!("{STALLED}; \"$HOOFPRINT\" walk --start 0"));
    assert!(text.contains("warning: ") && text.contains("error: "), "{text:?}");
    assert!(!text.contains('\x1b') && !text.contains("drawing"), "{text:?}");
}

#[test]
#[ignore = "needs script"]
fn slow_work_shows_how_far_it_has_come() {
    let endless = "--visits unlimited --prefer min:divisors --max-steps 1e12";
    for (line, words) in [
        (
            format!("sweep --starts 1..4 {endless}"),
            ["0 of 4 done; walking", " of 1,000,000,000,000"],
        ),
        ("walk --piece anywhere --only 'n<3' --reach 5000".to_owned(), ["searching", " of 5,000"]),
    ] {
        let text = shown("xterm", &format!("stty cols 120; timeout 2 \"$HOOFPRINT\" {line}"));
        assert!(words.iter().all(|word| text.contains(word)), "{text:?}");
    }
}
