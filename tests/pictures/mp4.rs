//! MP4, with a missing ffmpeg, a dying one and the real one.

use std::fs;
use std::process::Command;

use crate::pixels::{decibels, draw, png};
use crate::support::{Sandbox, words};

const VIDEO: &str = "walk --size 321x241 --duration 2";

/// The output of another program, which must succeed without a complaint.
pub fn tool(sandbox: &Sandbox, program: &str, line: &str) -> String {
    let output = Command::new(program).args(words(line)).current_dir(sandbox.folder()).output();
    let output = output.unwrap_or_else(|error| panic!("{program}: {error}"));
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && said.is_empty(), "{program} {line}\n{said}");
    String::from_utf8(output.stdout).unwrap()
}

/// Asks for videos with only the sandbox's `bin` on the PATH, which must fail and leave no trace.
fn failure(sandbox: &Sandbox) -> String {
    sandbox.write("out/old.mp4", "old");
    fs::create_dir(sandbox.path("tmp")).unwrap();
    let [said, _] = ["out/old.mp4", "out/new/a.mp4"].map(|name| {
        let mut command = sandbox.command(&format!("{VIDEO} -o {name}"));
        command.env("PATH", sandbox.path("bin")).env("TMPDIR", sandbox.path("tmp"));
        let output = command.output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(1), "{said}");
        said
    });
    assert_eq!(sandbox.read("out/old.mp4"), b"old");
    assert_eq!(sandbox.list("out"), ["old.mp4"]);
    assert_eq!(sandbox.list("tmp"), [""; 0]);
    said
}

#[test]
fn a_missing_ffmpeg_is_found_before_the_walk() {
    let said = failure(&Sandbox::new());
    assert!(
        said.contains("needs ffmpeg") && said.contains("PATH") && said.contains(".gif"),
        "{said}"
    );
    assert!(!said.contains("trapped"), "{said}");
}

/// A sandbox whose ffmpeg lists `encoder`, and runs the shell's `script` to make `$video`.
#[cfg(unix)]
fn with_false_ffmpeg(encoder: &str, script: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let opening = format!(
        "#!/bin/sh\nPATH=/usr/bin:/bin\n[ \"$1\" = -encoders ] && exec echo ' V..... {encoder} '\n\
         for video; do :; done"
    );
    sandbox.write("script", format!("{opening}\n{script}\n"));
    // Another test's child could still hold open a file written here, and it could not be run.
    fs::create_dir(sandbox.path("bin")).unwrap();
    tool(&sandbox, "install", "-m 755 script bin/ffmpeg");
    sandbox
}

#[test]
#[cfg(unix)]
fn a_missing_encoder_is_found_before_the_walk() {
    let said = failure(&with_false_ffmpeg("libx264rgb", "exit 1"));
    assert!(said.contains("libx264") && !said.contains("trapped"), "{said}");
}

#[test]
#[cfg(unix)]
fn a_missing_temporary_folder_is_found_before_the_walk() {
    let sandbox = with_false_ffmpeg("libx264", "exit 1");
    let mut command = sandbox.command(&format!("{VIDEO} -o a.mp4"));
    command.env("PATH", sandbox.path("bin")).env("TMPDIR", sandbox.path("script"));
    let said = String::from_utf8(command.output().unwrap().stderr).unwrap();
    assert!(said.contains("TMPDIR") && !said.contains("trapped"), "{said}");
}

#[test]
fn too_long_a_side_is_found_before_the_walk() {
    let said = Sandbox::new().stderr("walk --size 17000x100 -o a.mp4", 2);
    assert!(said.contains("16,384") && !said.contains("trapped"), "{said}");
}

#[test]
#[cfg(unix)]
fn a_dying_ffmpeg_leaves_the_old_file_whole() {
    let deaths = [
        ("echo 'Out of memory' >&2; exit 1", "Out of memory"),
        ("cat >/dev/null; echo half >\"$video\"; echo 'No space left' >&2; exit 1", "TMPDIR"),
        ("echo half >\"$video\"; kill -9 $$", "signal"),
        // These two claim success: one stops reading, and one writes nothing.
        ("echo half >\"$video\"", "did not finish"),
        ("cat >/dev/null", "did not finish"),
    ];
    for (death, told) in deaths {
        let said = failure(&with_false_ffmpeg("libx264", death));
        assert!(said.contains("ffmpeg") && said.contains(told), "{death}\n{said}");
        assert!(!said.contains("libx264"), "{death}\n{said}");
    }
}

#[test]
#[ignore = "needs ffmpeg"]
fn an_odd_size_makes_a_video_that_plays_everywhere() {
    let sandbox = Sandbox::new();
    sandbox.run(&format!("{VIDEO} --fps 60 -o a.mp4"), 0);
    let entries = "stream=codec_name,width,height,pix_fmt,duration,nb_frames,\
                   color_range,color_space,color_transfer,color_primaries";
    let facts =
        tool(&sandbox, "ffprobe", &format!("-v warning -show_entries {entries} -of csv=p=0 a.mp4"));
    assert_eq!(facts.trim(), "h264,322,242,yuv420p,tv,bt709,bt709,bt709,2.000000,120");

    tool(&sandbox, "ffmpeg", "-v error -i a.mp4 -update 1 last.png");
    let last =
        image::imageops::crop_imm(&png(&sandbox.read("last.png")), 0, 0, 321, 241).to_image();
    // Thin coloured lines lose much in yuv420p, but a shifted or skewed picture scores far lower.
    let likeness = decibels(&last, &draw(VIDEO));
    assert!(likeness >= 27.0, "{likeness:.1} dB");
}

#[test]
#[ignore = "needs ffmpeg"]
fn a_video_keeps_within_max_bytes() {
    let sandbox = Sandbox::new();
    sandbox.run(&format!("{VIDEO} -o free.mp4"), 0);
    let most = sandbox.read("free.mp4").len() / 2;
    let said = sandbox.stderr(&format!("{VIDEO} --max-bytes {most} -o a.mp4"), 0);
    assert!(said.contains("gave up") && sandbox.read("a.mp4").len() <= most, "{said}");
    tool(&sandbox, "ffmpeg", "-v error -i a.mp4 -f null -");
}
