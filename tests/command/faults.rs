//! When the world fails, old files stay whole and nothing is left lying about.

use std::fs::{self, Permissions};
use std::io::Read;
use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
use std::process::{Command, Output, Stdio};
use std::thread;

use crate::checks::{ENDLESS, SHORT};
use crate::support::{Sandbox, words};

const TWO_TERMS: &str = "1 1\n2 10\n";

/// `line` in a shell that first runs `setup`.
pub fn shell(setup: &str, sandbox: &Sandbox, line: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("{setup}; exec \"$@\""), "sh", env!("CARGO_BIN_EXE_hoofprint")]);
    shell.args(words(line)).current_dir(sandbox.folder());
    shell
}

fn after(setup: &str, sandbox: &Sandbox, line: &str) -> Output {
    shell(setup, sandbox, line).output().unwrap()
}

fn said(output: &Output) -> String {
    String::from_utf8_lossy(&output.stderr).into_owned()
}

#[test]
fn a_full_disk_leaves_the_old_file_and_no_temporary_one() {
    for name in ["a.png", "a.svg", "a.gif", "a.txt", "a.csv", "a.json", "%d.png"] {
        // With one block, only the flush at the end fails for most formats.
        for blocks in if name == "a.json" { 0..1 } else { 0..2 } {
            let sandbox = Sandbox::new();
            let old = name.replace("%d", "0");
            sandbox.write(&old, "old");
            let setup = format!("ulimit -f {blocks}");
            let output =
                after(&setup, &sandbox, &format!("walk --size 320x180 --duration 1 -o {name}"));
            assert_eq!(output.status.code(), Some(1), "{name}: {}", said(&output));
            assert!(said(&output).contains(&format!("cannot write {name}")), "{}", said(&output));
            assert_eq!(sandbox.text(&old), "old");
            assert_eq!(sandbox.list("."), [old]);
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_standard_output_is_a_failure_and_a_full_log_is_none() {
    let sandbox = Sandbox::new();
    let full = || fs::File::options().write(true).open("/dev/full").unwrap();
    let formats = ["png", "svg", "pdf", "jpeg", "webp", "gif", "bfile", "csv", "json"];
    let lines =
        formats.map(|format| format!("{SHORT} --size 64x48 --duration 1 --format {format}"));
    for line in lines.iter().map(String::as_str).chain(["list", "completions bash"]) {
        let output = sandbox.command(line).stdout(full()).output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{line}: {}", said(&output));
    }
    let output =
        sandbox.command("walk --max-steps 1 --format bfile").stderr(full()).output().unwrap();
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(0), TWO_TERMS.as_bytes()));
}

#[test]
fn an_unwritable_place_is_found_before_the_slow_work() {
    let sandbox = Sandbox::new();
    sandbox.write("plain", "old");
    sandbox.write("folder.png/inside", "old");
    for name in ["plain/a.png", "plain/deep/a.txt", "plain/%04d.png", "folder.png", "new.png/"] {
        sandbox.fails(&format!("{ENDLESS} -o new/first.csv -o {name}"), 1, &[name]);
    }
    assert_eq!([sandbox.text("plain"), sandbox.text("folder.png/inside")], ["old"; 2]);
}

#[test]
fn an_output_that_fails_costs_no_other() {
    let sandbox = Sandbox::new();
    let line =
        "walk --size 320x180 --duration 1 --max-bytes 1KB -o a.gif -o a.txt -o b.gif -o a.png";
    let said = sandbox.stderr(line, 1);
    let error = &said[said.find("error: ").unwrap()..];
    assert!(["a.gif", "b.gif", "--max-bytes"].iter().all(|part| error.contains(part)), "{said}");
    assert_eq!(sandbox.list("."), ["a.png", "a.txt"]);
    assert_eq!(sandbox.text("a.txt").lines().count(), 2016);
}

#[test]
fn a_picture_that_cannot_be_laid_out_costs_no_data() {
    let sandbox = Sandbox::new();
    let said = sandbox.stderr("walk --steps 5000..6000 -o a.png -o a.svg -o a.txt", 2);
    assert_eq!(said.matches("--steps").count(), 1, "{said}");
    assert_eq!(sandbox.list("."), ["a.txt"]);
}

#[test]
fn numbered_frames_appear_all_or_none() {
    let sandbox = Sandbox::new();
    sandbox.write("f/1.png", "old");
    sandbox.write("f/3.png/inside", "old");
    sandbox.fails(&format!("{SHORT} --size 64x48 --duration 1 -o f/%d.png"), 1, &["f/3.png"]);
    assert_eq!(sandbox.list("f"), ["1.png", "3.png"]);
    assert_eq!([sandbox.text("f/1.png"), sandbox.text("f/3.png/inside")], ["old"; 2]);
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs strace"]
fn every_file_is_synced_before_it_is_renamed() {
    let sandbox = Sandbox::new();
    let mut strace = Command::new("strace");
    strace
        .args(words("-f -y -o log -e trace=/^(fsync|rename)"))
        .arg(env!("CARGO_BIN_EXE_hoofprint"));
    strace.args(words("walk -q --size 64x48 --duration 1 --fps 3 -o a.txt -o f/%d.png"));
    assert!(strace.current_dir(sandbox.folder()).status().unwrap().success());
    let log = sandbox.text("log");
    let renames: Vec<usize> = log.match_indices(" rename").map(|(place, _)| place).collect();
    assert_eq!(renames.len(), 4, "{log}");
    for place in renames {
        let from = log[place..].split('"').nth(1).unwrap();
        let name = from.rsplit('/').next().unwrap();
        assert!(log[..place].contains(&format!("/{name}>")), "{from} in\n{log}");
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs strace"]
fn a_share_that_cannot_sync_gets_the_file_and_a_failing_disk_does_not() {
    for (error, is_written) in [("45", true), ("25", true), ("EOPNOTSUPP", true), ("EIO", false)] {
        let sandbox = Sandbox::new();
        sandbox.write("a.txt", "old");
        let mut strace = Command::new("strace");
        strace.args(words(&format!("-f -o log -e inject=fsync:error={error}")));
        strace.arg(env!("CARGO_BIN_EXE_hoofprint"));
        strace.args(words("walk --max-steps 1 --size 64x48 --duration 0.1 -o a.txt -o f/%d.png"));
        let output = strace.current_dir(sandbox.folder()).output().unwrap();
        assert_eq!(output.status.success(), is_written, "{error}: {}", said(&output));
        assert_eq!(sandbox.text("a.txt"), if is_written { TWO_TERMS } else { "old" });
        assert_eq!(sandbox.path("f/0.png").exists(), is_written);
    }
}

#[test]
fn no_detour_gets_past_a_guard() {
    let sandbox = Sandbox::new();
    sandbox.write("t.txt", TWO_TERMS);
    symlink("t.txt", sandbox.path("link.txt")).unwrap();
    symlink("new/../b.txt", sandbox.path("dangling.txt")).unwrap();
    for name in ["new/../t.txt", "a/b/../../t.txt", "a/../b/../link.txt"] {
        for command in ["render t.txt", "board --values t.txt"] {
            sandbox.fails(&format!("{command} -o {name}"), 2, &["would be lost"]);
        }
    }
    for name in ["new/../b.txt", "dangling.txt"] {
        sandbox.fails(&format!("walk -o b.txt -o {name}"), 2, &["twice"]);
    }
    assert_eq!(sandbox.text("t.txt"), TWO_TERMS);
    sandbox.run("walk --max-steps 1 -o new/../c.txt", 0);
    assert_eq!(sandbox.text("c.txt"), TWO_TERMS);
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let sandbox = Sandbox::new();
    let formats = ["png", "svg", "pdf", "jpeg", "webp", "gif", "bfile", "csv", "json"];
    let lines = formats.map(|format| format!("walk -q --size 320x180 --format {format}"));
    for line in lines.iter().map(String::as_str).chain(["list", "completions zsh", "--help"]) {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = sandbox.command(line).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), said(&output).as_str()), (Some(0), ""), "{line}");
    }
    assert!(sandbox.list(".").is_empty());
}

#[test]
fn a_reader_that_has_seen_enough_costs_no_other_output() {
    let sandbox = Sandbox::new();
    let line = "walk -q --visits 3 --max-steps 99999 --format bfile -o - -o b.txt";
    let mut child = sandbox.command(line).stdout(Stdio::piped()).spawn().unwrap();
    let mut opening = [0; TWO_TERMS.len()];
    child.stdout.take().unwrap().read_exact(&mut opening).unwrap();
    assert!(child.wait().unwrap().success());
    assert_eq!(opening, TWO_TERMS.as_bytes());
    assert_eq!(sandbox.text("b.txt").lines().count(), 100_000);
}

#[test]
fn dev_stdout_is_written_to_wherever_it_leads() {
    let sandbox = Sandbox::new();
    let line = "walk --max-steps 1 --format bfile -o /dev/stdout";
    assert_eq!(sandbox.stdout(line), TWO_TERMS);
    assert!(after("exec > log; echo before", &sandbox, line).status.success());
    assert_eq!(sandbox.text("log"), format!("before\n{TWO_TERMS}"));
}

#[test]
fn a_named_pipe_is_written_to_and_stays_a_pipe() {
    let sandbox = Sandbox::new();
    let pipe = sandbox.path("pipe.txt");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let reader = thread::spawn(move || fs::read_to_string(pipe).unwrap());
    sandbox.run("walk --max-steps 1 -o pipe.txt", 0);
    assert!(fs::metadata(sandbox.path("pipe.txt")).unwrap().file_type().is_fifo());
    assert_eq!(reader.join().unwrap(), TWO_TERMS);
    assert_eq!(sandbox.list("."), ["pipe.txt"]);
}

#[test]
fn new_files_follow_the_umask_and_old_ones_keep_their_permissions() {
    for (umask, file, folder) in [("022", 0o644, 0o755), ("007", 0o660, 0o770)] {
        let sandbox = Sandbox::new();
        sandbox.write("old.txt", "old");
        fs::set_permissions(sandbox.path("old.txt"), Permissions::from_mode(0o604)).unwrap();
        let line = format!("{SHORT} --size 64x48 --duration 0.2 -o a.png -o f/%d.png -o old.txt");
        assert!(after(&format!("umask {umask}"), &sandbox, &line).status.success());
        let mode = |name| fs::metadata(sandbox.path(name)).unwrap().permissions().mode() & 0o777;
        assert_eq!(["a.png", "f/1.png", "f", "old.txt"].map(mode), [file, file, folder, 0o604]);
    }
}

#[test]
fn a_link_is_written_through() {
    let sandbox = Sandbox::new();
    sandbox.write("real/old.txt", "old");
    for name in ["old.txt", "new.txt"] {
        symlink(format!("real/{name}"), sandbox.path(name)).unwrap();
        sandbox.run(&format!("walk --max-steps 1 -o {name}"), 0);
        assert!(sandbox.path(name).is_symlink(), "{name}");
        assert_eq!(sandbox.text(&format!("real/{name}")), TWO_TERMS);
    }
    symlink("loop.txt", sandbox.path("loop.txt")).unwrap();
    sandbox.fails("walk -o loop.txt", 1, &["loop.txt"]);
}

#[test]
#[cfg(target_os = "linux")]
fn odd_requests_and_refusals_fit_under_a_memory_cap() {
    let sandbox = Sandbox::new();
    for (line, code) in [
        ("walk --start 1000000000000000 --max-steps 1e6", 0),
        ("walk --piece 1,200 --max-steps 1e6", 0),
        ("walk --piece 1000,1000 --prefer max:number --max-steps 5e5", 0),
        ("distance --piece 999,1000 --radius 5000 --max-memory 100MB", 1),
        ("sweep --starts 1..1e9", 2),
    ] {
        let output = after("ulimit -v 2000000", &sandbox, &format!("{line} --size 320x180 -j 2"));
        assert_eq!(output.status.code(), Some(code), "{line}: {}", said(&output));
    }
}
