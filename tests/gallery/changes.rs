//! A run draws only what has changed, and leaves the folder as a fresh run would.

use std::fs::{self, File};
use std::time::SystemTime;

use crate::folder::{DRAW, KNIGHT, assert_says, between, drawn, files, page, prepared};
use crate::support::Sandbox;

const RECORD: &str = "out/thumbnails/record.txt";
const GALLERY: &str = r#"
[defaults]
size = "96x64"
max-steps = 40

[[picture]]
source = "recipe.toml"
output = "recipe.png"

[[picture]]
source = "trace.txt"
output = ["trace.png", "trace.csv"]

[[picture]]
only = "value(n) > 0"
values = "values.txt"
output = "values.png"

[[picture]]
theme = "theme.toml"
title = "Themed"
description = "In my colours."
output = "themed.png"

[[picture]]
duration = 0.4
fps = 10
animation = "draw"
output = "frames/%02d.png"
"#;

fn whole() -> Sandbox {
    let sandbox = prepared(GALLERY);
    let font = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/fonts/Inter-Regular.otf");
    sandbox.write("font.otf", fs::read(font).unwrap());
    sandbox.write("theme.toml", "font = 'font.otf'\nstart = '#00ff00'\n");
    sandbox.write("recipe.toml", "piece = '1,3'\n");
    sandbox.write("trace.txt", "1, 10, 3, 6\n");
    sandbox.write("values.txt", (1..400).map(|n| format!("{n} 1\n")).collect::<String>());
    sandbox.run(DRAW, 0);
    sandbox
}

fn replace(sandbox: &Sandbox, name: &str, old: &str, new: &str) {
    let text = String::from_utf8(sandbox.read(name)).unwrap();
    assert!(text.contains(old), "no `{old}` in {name}");
    sandbox.write(name, text.replacen(old, new, 1));
}

fn set_time(sandbox: &Sandbox, name: &str) {
    let file = File::options().write(true).open(sandbox.path(name)).unwrap();
    file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
}

/// The files that a run with `flags` writes, but for the thumbnails and the record.
fn touched(sandbox: &Sandbox, flags: &str) -> Vec<String> {
    files(sandbox, "out").keys().for_each(|name| set_time(sandbox, &format!("out/{name}")));
    sandbox.run(&format!("{DRAW} {flags}"), 0);
    let time = |name: &str| fs::metadata(sandbox.path("out").join(name)).unwrap().modified();
    let names = files(sandbox, "out").into_keys().filter(|name| !name.starts_with("thumbnails/"));
    names.filter(|name| time(name).unwrap() != SystemTime::UNIX_EPOCH).collect()
}

#[track_caller]
fn assert_fresh(sandbox: &Sandbox) {
    let _ = fs::remove_dir_all(sandbox.path("fresh"));
    sandbox.run("gallery gallery.toml --out fresh", 0);
    let (out, fresh) = (files(sandbox, "out"), files(sandbox, "fresh"));
    assert_eq!(out.keys().collect::<Vec<_>>(), fresh.keys().collect::<Vec<_>>());
    assert_eq!(out.keys().find(|name| out[*name] != fresh[*name]), None);
    assert_eq!(sandbox.list("out"), sandbox.list("fresh"));
}

#[test]
fn times_do_not_count_and_force_draws_all() {
    let sandbox = whole();
    for name in ["gallery.toml", "trace.txt", "font.otf"] {
        set_time(&sandbox, name);
    }
    assert_eq!(touched(&sandbox, ""), [""; 0]);
    // Five files and four frames.
    assert_eq!(touched(&sandbox, "--force").len(), 9);
}

#[test]
fn an_edit_redraws_its_own_picture_and_says_why() {
    let sandbox = whole();
    for (file, old, new, picture, why) in [
        ("gallery.toml", "Themed", "Mine", "themed.png", "its recipe has changed"),
        ("recipe.toml", "1,3", "2,3", "recipe.png", "recipe.toml has changed"),
        ("trace.txt", "6", "8", "trace.png, trace.csv", "trace.txt has changed"),
        ("values.txt", "\n10 1", "\n10 0", "values.png", "values.txt has changed"),
        ("theme.toml", "00ff00", "00ffff", "themed.png", "theme.toml has changed"),
        ("out/trace.csv", "step", "leap", "trace.png, trace.csv", "trace.csv has changed"),
    ] {
        replace(&sandbox, file, old, new);
        let before = files(&sandbox, "out");
        let said = sandbox.stdout(&format!("{DRAW} --dry-run"));
        assert_eq!(said, format!("would draw {picture}: {why}\n"));
        assert!(files(&sandbox, "out") == before);
        let touched = touched(&sandbox, "");
        assert!(touched.iter().all(|name| picture.contains(name) || name == "index.html"));
    }
    assert_fresh(&sandbox);
}

#[test]
fn a_font_counts_and_so_does_each_frame_and_thumbnail() {
    let sandbox = whole();
    sandbox.write("font.otf", [sandbox.read("font.otf"), vec![0; 4]].concat());
    fs::remove_file(sandbox.path("out/frames/02.png")).unwrap();
    fs::remove_file(sandbox.path("out/thumbnails/recipe.png.png")).unwrap();
    let said = sandbox.stdout(&format!("{DRAW} --dry-run"));
    assert_says(
        &said,
        &["font.otf has changed", "frames/02.png is gone", "recipe.png.png is gone"],
    );
    assert_eq!(said.lines().count(), 3);
    sandbox.run(DRAW, 0);
    assert_fresh(&sandbox);
}

#[test]
fn a_comparison_follows_the_files_of_its_panels() {
    let sandbox =
        prepared("[[picture]]\nsource = ['A316667', 't.txt']\nsize = '96x64'\noutput = 'a.png'");
    sandbox.write("t.txt", "1, 10, 3, 6");
    sandbox.run(DRAW, 0);
    assert_eq!(touched(&sandbox, ""), [""; 0]);
    assert_says(&page(&sandbox), &["Start</li>"]);
    sandbox.write("t.txt", "1, 10, 3, 8");
    assert_eq!(
        sandbox.stdout(&format!("{DRAW} --dry-run")),
        "would draw a.png: t.txt has changed\n"
    );
}

#[test]
fn the_page_s_words_cost_no_picture() {
    let sandbox = whole();
    replace(&sandbox, "gallery.toml", "description = \"In my", "section = 'New'\nalt = \"Its");
    assert_eq!(touched(&sandbox, ""), ["index.html"]);
    assert_fresh(&sandbox);
}

#[test]
fn a_shorter_animation_takes_its_old_frames_away() {
    let sandbox = whole();
    replace(&sandbox, "gallery.toml", "0.4", "0.2");
    assert!(!sandbox.stderr(DRAW, 0).contains("warning"));
    assert_eq!(sandbox.list("out/frames"), ["00.png", "01.png"]);
    assert_fresh(&sandbox);
    sandbox.write("out/frames/02.png", "mine");
    assert_says(&sandbox.stderr(DRAW, 0), &["warning", "02.png"]);
}

#[test]
fn old_files_get_a_note_and_prune_removes_only_hoofprint_s_own() {
    let sandbox = whole();
    replace(&sandbox, "gallery.toml", "trace.png\", \"trace.csv", "mine.png");
    replace(&sandbox, "gallery.toml", "frames/", "film/");
    sandbox.write("out/trace.csv", "edited");
    sandbox.write("out/notes.txt", "mine");
    for _ in 0..2 {
        let said = sandbox.stderr(DRAW, 0);
        assert_says(
            &said,
            &["--prune to remove: frames/00.png", "trace.png", "removed: trace.csv"],
        );
    }
    let said = sandbox.stdout(&format!("{DRAW} --prune --dry-run"));
    assert!(said.ends_with("03.png\nwould remove trace.png\n"), "{said}");
    assert!(sandbox.path("out/trace.png").exists());
    sandbox.run(&format!("{DRAW} --prune"), 0);
    for name in ["out/trace.csv", "out/notes.txt"] {
        fs::remove_file(sandbox.path(name)).expect(name);
    }
    assert_fresh(&sandbox);
}

#[test]
fn prune_spares_an_old_output_that_is_now_a_source() {
    let sandbox = drawn(KNIGHT);
    sandbox.write("gallery.toml", "[[picture]]\nsource = 'out/knight.png'\noutput = 'again.png'");
    sandbox.run(&format!("{DRAW} --prune"), 0);
    assert_eq!(sandbox.list("out"), ["again.png", "index.html", "knight.png", "thumbnails"]);
}

#[test]
#[cfg(unix)]
fn prune_follows_no_link_out_of_the_folder() {
    let sandbox = drawn(KNIGHT.replace("knight", "old/knight"));
    fs::rename(sandbox.path("out/old"), sandbox.path("kept")).unwrap();
    std::os::unix::fs::symlink(sandbox.path("kept"), sandbox.path("out/old")).unwrap();
    sandbox.write("gallery.toml", KNIGHT);
    sandbox.run(&format!("{DRAW} --prune"), 0);
    assert_eq!(sandbox.list("kept"), ["knight.png"]);
}

#[test]
fn match_chooses_pictures_and_the_page_keeps_the_others() {
    let sandbox = whole();
    let touched = touched(&sandbox, "--force --prune --match '*.csv' --match 'rec?pe.png'");
    assert_eq!(touched, ["recipe.png", "trace.csv", "trace.png"]);
    assert_fresh(&sandbox);
    fs::remove_dir_all(sandbox.path("out")).unwrap();
    sandbox.run(&format!("{DRAW} --match 'the*'"), 0);
    assert_eq!(between(&page(&sandbox), "<article", ">").len(), 1);
    assert_says(&sandbox.stderr(&format!("{DRAW} --match themed"), 2), &["no output", "*"]);
    assert_says(&sandbox.stderr(&format!("{DRAW} --match '[a'"), 2), &["--match [a"]);
}

#[test]
fn a_damaged_record_costs_only_a_redraw() {
    let sandbox = whole();
    replace(&sandbox, RECORD, "Themed", "Wrong");
    assert_eq!(touched(&sandbox, ""), ["themed.png"]);
    let record = sandbox.read(RECORD);
    sandbox.write(RECORD, &record[..record.len() - 9]);
    assert_eq!(touched(&sandbox, "").len(), 4);
    sandbox.write(RECORD, b"\xff\0 {");
    sandbox.run(DRAW, 0);
    assert_fresh(&sandbox);
}

#[test]
fn a_killed_run_keeps_what_it_finished() {
    let endless = "[[picture]]\nvisits = 9\nmax-steps = '1e9'\noutput = 'slow.png'";
    let sandbox = prepared(format!("{KNIGHT}{endless}"));
    let mut child = sandbox.command(&format!("{DRAW} --jobs 1 --quiet")).spawn().unwrap();
    while !fs::read(sandbox.path(RECORD)).is_ok_and(|record| record.ends_with(b"}\n")) {
        assert_eq!(child.try_wait().unwrap(), None);
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    child.kill().and_then(|()| child.wait()).unwrap();
    assert_eq!(sandbox.stdout(&format!("{DRAW} --dry-run")), "would draw slow.png: it is new\n");
}

#[test]
fn a_dry_run_makes_no_folder_and_a_warning_outlives_its_run() {
    let sandbox = prepared("[[picture]]\nsource = 't.txt'\nsize = '64x48'\noutput = 'a.png'");
    sandbox.write("t.txt", "1, 77, 5, 300, 12");
    sandbox.run(&format!("{DRAW} --dry-run"), 0);
    assert_eq!(sandbox.list("."), ["gallery.toml", "t.txt"]);
    for count in ["1 drawn", "1 unchanged"] {
        assert_says(&sandbox.stderr(DRAW, 0), &["may not be a walk", count]);
    }
}
