//! The command under each picture makes that picture.

#![cfg(unix)]

use std::path::Path;
use std::process::Command;

use crate::folder::{DRAW, between, files, outputs, page, prepared, unescaped};
use crate::support::Sandbox;

const TRACE: (&str, &str) = ("my walk.txt", "1, 10, 3, 6, 9\n");
const GALLERY: &str = r#"
[defaults]
size = "400x300"
duration = 0.3

[[picture]]
source = "A333714"
output = ["king.png", "king.svg", "king.gif", "king.txt"]

[[picture]]
source = "A307422"
each.start = [1, 8]
title = "-{start}: it's \"$HOME\" `id` & <b> ♞ \\ ; * !"
output = "a folder/it's {start}.png"

[[picture]]
source = "A307422"
starts = [1, 300]
report = "steps"
output = "map.png"

[[picture]]
source = "A323749"
vary.m = "2..4"
vary.k = "1..m-1"
start = 2
output = "grid.png"

[[picture]]
source = ["A333714", "A316667"]
piece = "knight"
same-scale = false
max-steps = 300
output = "pair.png"

[[picture]]
source = "A307422"
command = "walk"
output = "first.png"

[[picture]]
source = "A333714"
piece = "1,2+0,1"
max-steps = 200
output = "no-longer-the-king.png"

[[picture]]
source = "A316667"
command = "distance"
output = "not-a-walk.png"

[[picture]]
command = "walk"
board = "hex"
first = 0
max-steps = 50
crop = [-5, -5, 5, 5]
plain = true
markers = ["start", "end"]
background = '#102030'
output = "-dash.png"

[[picture]]
command = "distance"
to = 13
fps = 10
output = "wave/%02d.png"

[[picture]]
command = "walk"
theme = "dark"
plain = false
format = "svg"
output = "no-extension"

[[picture]]
source = "my walk.txt"
piece = "knight"
output = "trace.png"

[[picture]]
source = "recipe.toml"
plain = false
output = "from-recipe.png"

[[picture]]
source = "old.png"
cell = 9
output = "redrawn.png"
"#;

#[test]
fn each_command_on_the_page_makes_the_same_bytes() {
    let (gallery, by_hand) = (prepared(GALLERY), Sandbox::new());
    gallery.write(TRACE.0, TRACE.1);
    gallery.write("recipe.toml", "source = 'A316588'\nplain = true\ntheme = 'light'");
    gallery.run("render A316667 --size 64x48 --theme classic -o old.png", 0);
    gallery.run(DRAW, 0);

    by_hand.write(TRACE.0, TRACE.1);
    let programs = Path::new(env!("CARGO_BIN_EXE_hoofprint")).parent().unwrap();
    let commands: Vec<String> =
        between(&page(&gallery), "<code>", "</code>").into_iter().map(unescaped).collect();
    assert_eq!(commands.len(), 15);
    for command in &commands {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", command]).env("PATH", programs).current_dir(by_hand.folder());
        let output = shell.output().unwrap();
        assert!(output.status.success(), "{command}\n{}", String::from_utf8_lossy(&output.stderr));
    }

    let (mut made, expected) = (files(&by_hand, "."), outputs(&gallery));
    made.remove(TRACE.0);
    assert_eq!(made.keys().collect::<Vec<_>>(), expected.keys().collect::<Vec<_>>());
    let differing: Vec<&String> =
        made.keys().filter(|name| made[*name] != expected[*name]).collect();
    assert!(differing.is_empty(), "{differing:?} differ:\n{}", commands.join("\n"));
}
