//! The same gallery gives the same bytes.

use crate::folder::{DRAW, assert_says, drawn, files, prepared, refusal};

const GALLERY: &str = r#"[defaults]
size = "200x150"
duration = 1

# The slowest entry is first, so that the entries finish out of order.
[[picture]]
source = "A333714"
title = """Daniël's
king"""
output = ["king.png", "king.gif", "king.svg"]

[[picture]]
source = "A307422"
each.start = [8, 42, 3080]
output = "start-{start}.png"

[[picture]]
command = "distance"
output = "heat.png"

[[picture]]
command = "sweep"
starts = "1..200"
output = ["map.png", "map.csv"]
"#;

#[test]
fn a_second_run_and_other_threads_change_nothing() {
    let sandbox = drawn(GALLERY);
    let first = files(&sandbox, "out");
    // Nine outputs, six thumbnails, the record and the page.
    assert_eq!(first.len(), 17);
    sandbox.run(&format!("{DRAW} --force"), 0);
    assert!(files(&sandbox, "out") == first);
    for jobs in [1, 4] {
        sandbox.run(&format!("gallery gallery.toml --out 'ëlse where/{jobs}' --jobs {jobs}"), 0);
        assert!(files(&sandbox, &format!("ëlse where/{jobs}")) == first, "{jobs} jobs");
    }
}

#[test]
fn the_report_is_in_the_file_s_order() {
    let said = prepared(GALLERY).stderr(&format!("{DRAW} --jobs 4"), 0);
    let names =
        ["king.png", "start-8.png", "start-42.png", "start-3080.png", "heat.png", "map.png"];
    assert!(names.map(|name| said.find(name).expect(name)).is_sorted(), "{said}");
}

#[test]
fn a_gallery_saved_on_windows_is_the_same_gallery() {
    let windows = format!("\u{feff}{}", GALLERY.replace('\n', "\r\n"));
    let expected = files(&drawn(GALLERY), "out");
    assert!(files(&drawn(&windows), "out") == expected);
    let utf_16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(files(&drawn(utf_16), "out") == expected);
    assert_says(&refusal(&windows.replace("duration", "duraton")), &["line 3", "duration"]);
}
