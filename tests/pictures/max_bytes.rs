//! `--max-bytes` fits an animation, or says that it cannot.

use crate::decode::Gif;
use crate::support::Sandbox;

const STORY: &str = "walk --size 320x240 --duration 6";

/// The story within `most` bytes, and what was said about it.
fn fitted(most: usize) -> (Gif, String) {
    let sandbox = Sandbox::new();
    let said = sandbox.stderr(&format!("{STORY} --max-bytes {most} -o a.gif"), 0);
    (Gif::read(sandbox.read("a.gif")), said)
}

#[test]
fn a_generous_limit_gives_up_nothing() {
    let ((gif, said), free) = (fitted(5_000_000), Gif::of(STORY));
    assert!(!said.contains("gave up"), "{said}");
    assert_eq!(gif.delays(), free.delays());
    assert!(gif.screens().eq(free.screens()));
}

#[test]
fn the_camera_goes_first_then_the_frame_rate_then_the_size() {
    let (mut bytes, mut order) = (Gif::of(STORY).bytes.len(), Vec::new());
    // Each limit is just too low for the file before it.
    while !order.contains(&"size") {
        let (gif, said) = fitted(bytes - 1);
        assert!(gif.bytes.len() < bytes);
        assert_eq!(gif.hundredths(), 600, "the running time is never given up");
        let (_, given_up) = said.split_once("gave up").expect(&said);
        let given_up = given_up.lines().next().unwrap();
        let (width, height) = gif.size;
        assert_eq!(given_up.contains(&format!("size ({width}x{height})")), width < 320, "{said}");
        assert_eq!(given_up.contains("frame rate"), !gif.delays().contains(&4), "{said}");
        for what in ["size", "frame rate", "camera"] {
            if given_up.contains(what) && !order.contains(&what) {
                order.push(what);
            }
        }
        bytes = gif.bytes.len();
    }
    assert_eq!(order, ["camera", "frame rate", "size"]);
}

#[test]
fn an_impossible_limit_fails_and_leaves_no_file() {
    let sandbox = Sandbox::new();
    sandbox.write("old.gif", "old");
    for name in ["old.gif", "new/a.gif"] {
        let said = sandbox.stderr(&format!("{STORY} --max-bytes 2kB -o {name}"), 1);
        assert!(said.contains("--max-bytes") && said.contains("does not fit"), "{said}");
    }
    assert_eq!(sandbox.list("."), ["old.gif"]);
    assert_eq!(sandbox.read("old.gif"), b"old");
}
