//! Each entry makes what the same options make on the command line.

use crate::folder::{DRAW, drawn, outputs, prepared};
use crate::support::Sandbox;

/// Requires just these outputs, each with the bytes that its command writes.
#[track_caller]
fn assert_outputs(gallery: &Sandbox, expected: &[(&str, &str)]) {
    let mut outputs = outputs(gallery);
    for (name, line) in expected {
        let alone = Sandbox::new();
        alone.run(&format!("{line} -o {name}"), 0);
        assert!(outputs.remove(*name).expect(name) == alone.read(name), "{name} is not `{line}`");
    }
    assert_eq!(outputs.into_keys().collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn an_entry_overrides_the_defaults_and_both_override_the_source() {
    let gallery = drawn(
        r#"
        [defaults]
        size = "120x90"
        theme = "light"
        plain = true

        [[picture]]
        source = "A333714"
        output = "king.png"

        [[picture]]
        source = "A316667"
        piece = "1,3"
        theme = "classic"
        plain = false
        output = "camel.png"

        [[picture]]
        command = "distance"
        size = [90, 90]
        output = "deep/er/heat.png"
        "#,
    );
    assert_outputs(
        &gallery,
        &[
            ("king.png", "render A333714 --size 120x90 --theme light --plain"),
            ("camel.png", "render A316667 --piece 1,3 --size 120x90 --theme classic --no-plain"),
            ("deep/er/heat.png", "distance --size 90x90 --theme light --plain"),
        ],
    );
}

#[test]
fn each_makes_every_combination_and_fills_in_names_and_titles() {
    let gallery = drawn(
        r#"
        [[picture]]
        source = "A307422"
        each.start = [8, 42]
        each.theme = ["dark", "light"]
        size = "400x300"
        title = "From {start} {as it were}"
        output = "{source}-{start}-{theme}.png"
        "#,
    );
    let line = |start, theme| {
        format!(
            "render A307422 --size 400x300 --start {start} --theme {theme} --title 'From {start} {{as it were}}'"
        )
    };
    assert_outputs(
        &gallery,
        &[
            ("A307422-8-dark.png", &line(8, "dark")),
            ("A307422-8-light.png", &line(8, "light")),
            ("A307422-42-dark.png", &line(42, "dark")),
            ("A307422-42-light.png", &line(42, "light")),
        ],
    );
}

#[test]
fn each_takes_a_range_and_a_picture_may_vary_within_itself() {
    let gallery = drawn(
        r#"
        [[picture]]
        source = ["A316667", "A316588"]
        each.start = "7..8"
        vary.m = "2..3"
        piece = "1,{m}"
        max-steps = 5000
        output = "{start}.csv"
        "#,
    );
    let line = |start| {
        format!(
            "compare A316667 A316588 --start {start} --vary m=2..3 --piece '1,{{m}}' --max-steps 5000"
        )
    };
    assert_outputs(&gallery, &[("7.csv", &line(7)), ("8.csv", &line(8))]);
}

#[test]
fn the_defaults_can_vary_and_name_the_outputs() {
    let gallery = drawn(
        r#"
        [defaults]
        size = "64x48"
        each.theme = ["dark", "light"]
        output = "{source}-{theme}.png"

        [[picture]]
        each.source = ["A316667", "A316588"]
        "#,
    );
    assert_outputs(
        &gallery,
        &[
            ("A316667-dark.png", "render A316667 --size 64x48 --theme dark"),
            ("A316667-light.png", "render A316667 --size 64x48 --theme light"),
            ("A316588-dark.png", "render A316588 --size 64x48 --theme dark"),
            ("A316588-light.png", "render A316588 --size 64x48 --theme light"),
        ],
    );
}

#[test]
fn an_entry_s_own_value_replaces_an_each_in_the_defaults() {
    let gallery = drawn(
        r#"
        [defaults]
        size = "64x48"
        each.theme = ["dark", "light"]

        [[picture]]
        command = "walk"
        theme = "classic"
        output = "walk-{theme}.png"

        [[picture]]
        command = "distance"
        each.theme = ["classic"]
        output = "distance-{theme}.png"
        "#,
    );
    assert_outputs(
        &gallery,
        &[
            ("walk-classic.png", "walk --size 64x48 --theme classic"),
            ("distance-classic.png", "distance --size 64x48 --theme classic"),
        ],
    );
}

#[test]
fn one_entry_can_have_an_output_in_every_format() {
    let names = ["a.png", "a.svg", "a.gif", "a.txt", "a.csv", "a.json"];
    let gallery = drawn(format!(
        "[[picture]]\ncommand = 'walk'\nsize = '64x48'\nduration = 1\noutput = {names:?}"
    ));
    assert_outputs(&gallery, &names.map(|name| (name, "walk --size 64x48 --duration 1")));
    assert!(gallery.read("out/a.txt").ends_with(b"\n2016 2084\n"));
}

#[test]
fn sources_are_found_beside_the_gallery_file() {
    let sandbox = Sandbox::new();
    sandbox.write("talk/mine.txt", "1, 10, 3\n");
    sandbox.write("talk/gallery.toml", "[[picture]]\nsource = 'mine.txt'\noutput = 'b.txt'");
    sandbox.write("mine.txt", "1, 12, 9\n");
    sandbox.run("gallery talk/gallery.toml --out out", 0);
    assert_eq!(sandbox.read("out/b.txt"), b"1 1\n2 10\n3 3\n");
}

#[test]
fn files_that_the_gallery_does_not_name_are_left_alone() {
    let sandbox = prepared(crate::folder::KNIGHT);
    sandbox.write("out/notes.txt", "mine");
    sandbox.write("out/knight.png", "old");
    assert_eq!(sandbox.stdout(DRAW), "");
    assert_eq!(sandbox.read("out/notes.txt"), b"mine");
    assert!(sandbox.read("out/knight.png").starts_with(b"\x89PNG"));
}
