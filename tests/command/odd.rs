//! Requests that are odd but fair.

use crate::support::Sandbox;

/// Draws `line` in every kind of picture, and gives its summary.
fn drawn(line: &str) -> serde_json::Value {
    let sandbox = Sandbox::new();
    sandbox.run(&format!("{line} -o a.png -o a.json"), 0);
    assert_eq!(sandbox.size("a.png"), (1920, 1080), "{line}");
    sandbox
        .run(&format!("{line} --size 64x48 --duration 2 -o b.png -o b.gif -o b.svg -o b.pdf"), 0);
    assert_eq!([sandbox.size("b.png"), sandbox.size("b.gif")], [(64, 48); 2], "{line}");
    assert!(sandbox.text("b.svg").trim_end().ends_with("</svg>"), "{line}");
    serde_json::from_slice(&sandbox.read("a.json")).unwrap()
}

#[test]
fn a_walk_of_no_steps() {
    let summary = drawn("walk --max-steps 0");
    assert_eq!([&summary["steps"], &summary["squares"], &summary["end"]], [0, 1, 1]);
    assert_eq!(summary["outcome"], "still-moving");
    assert_eq!(drawn("walk --only gap-over=100")["outcome"], "trapped");
}

#[test]
fn a_window_of_one_cell() {
    assert_eq!(drawn("distance --radius 0")["cells"], 1);
    assert_eq!(drawn("distance --radius 0 --to 13")["steps"], 4);
}

#[test]
fn a_start_very_far_out() {
    let far = 1_000_000_000_000_000_u64;
    for board in ["spiral", "diagonal", "hex"] {
        let place = format!("--board {board} --start {far}");
        let summary = drawn(&format!("walk {place} --max-steps 5000"));
        assert_eq!([&summary["start"], &summary["largest"]], [far, far]);
        assert_eq!(drawn(&format!("distance {place}"))["reachable"], 21 * 21);
    }
}

#[test]
fn a_very_long_leap() {
    assert_eq!(drawn("walk --piece 1,200 --max-steps 100")["steps"], 100);
    // Its two parts are coprime and their sum is odd, so it reaches every cell.
    assert_eq!(drawn("distance --piece 1,200 --radius 3")["reachable"], 49);
}

#[test]
fn a_piece_that_runs_straight_out() {
    let line = "walk --piece king --prefer max:number";
    assert_eq!(drawn(&format!("{line} --max-steps 20000"))["end"], 40_001_u64.pow(2));
    // With the default budget, too.
    let sandbox = Sandbox::new();
    sandbox.run(&format!("{line} --size 640x360 -o a.png -o a.json"), 0);
    assert!(sandbox.text("a.json").contains(&20_000_001_u64.pow(2).to_string()));
}

#[test]
fn a_sweep_of_one_start_or_with_no_end() {
    let sandbox = Sandbox::new();
    for starts in ["1..1", "1..50 --max-steps 0", "1e15..1000000000000009 --max-steps 99"] {
        sandbox.run(&format!("sweep --starts {starts} --size 640x360 -o a.png -o a.svg"), 0);
        assert_eq!(sandbox.size("a.png"), (640, 360));
    }
}

#[test]
fn a_leap_far_longer_than_the_view() {
    let sandbox = Sandbox::new();
    let line = "walk --piece 999,1000 --max-steps 60 --size 320x180 --cell 20 --animation draw";
    sandbox.run(&format!("{line} --duration 0.7 -o a.gif"), 0);
    assert_eq!(sandbox.size("a.gif"), (320, 180));
}
