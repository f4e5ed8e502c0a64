//! Numbered PNG frames.

use crate::pixels::{draw, png};
use crate::support::Sandbox;

#[test]
fn every_frame_is_written_at_full_size() {
    let sandbox = Sandbox::new();
    sandbox.run("walk --size 241x181 --animation draw --duration 2 --fps 6 -o frames/f%04d.png", 0);
    // The held frames are there too: beamer shows each file for the same time.
    let names: Vec<String> = (0..12).map(|frame| format!("f{frame:04}.png")).collect();
    assert_eq!(sandbox.list("frames"), names);
    let frames = names.iter().map(|name| png(&sandbox.read(&format!("frames/{name}"))));
    let frames: Vec<_> = frames.collect();
    for frame in &frames {
        assert_eq!(frame.dimensions(), (241, 181));
        assert!(frame.pixels().all(|pixel| pixel[3] == 255));
    }
    assert!(frames[..9].windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn the_last_frame_is_identical_to_the_still_picture() {
    let subjects = [
        "render A316667",
        "render A316667 --animation draw --hold 0",
        "render A333714 --background transparent",
        "render A307422 --start 8953",
        "render A307422 --start 780",
        "walk --visits 2 --animation draw",
        "walk --piece king --visits unlimited --max-steps 60000 --animation draw",
        "walk --walkers 3 --animation draw",
        "distance --to 13",
        "distance --radius 300",
    ];
    for subject in subjects {
        let (sandbox, line) = (Sandbox::new(), format!("{subject} --size 961x541"));
        sandbox.run(&format!("{line} --duration 1 --fps 8 -o %d.png"), 0);
        assert_eq!(sandbox.list(".").len(), 8);
        assert!(png(&sandbox.read("7.png")) == draw(&line), "{subject}");
    }
}

#[test]
fn frames_left_from_a_longer_run_are_pointed_out() {
    let (sandbox, line) = (Sandbox::new(), "walk --size 64x48 --fps 4 -o %02d.png --duration");
    assert!(!sandbox.stderr(&format!("{line} 2"), 0).contains("earlier"));
    let said = sandbox.stderr(&format!("{line} 1"), 0);
    assert!(said.contains("04.png") && said.contains("earlier"), "{said}");
}
