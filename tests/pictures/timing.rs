//! How long a GIF runs, and how often.

use crate::decode::{Gif, SHORT};
use crate::pixels::{decibels, draw};
use crate::support::Sandbox;

#[test]
fn the_duration_is_the_running_time_at_any_frame_rate() {
    for fps in [1, 3, 7, 24, 25, 30, 33, 50, 60, 120] {
        for (seconds, hundredths) in [("2", 200), ("1.37", 137)] {
            let gif =
                Gif::of(&format!("{SHORT} --animation draw --duration {seconds} --fps {fps}"));
            assert_eq!(gif.hundredths(), hundredths, "{seconds} s at {fps} a second");
        }
    }
}

#[test]
fn the_duration_includes_the_poster_and_the_hold() {
    for subject in [SHORT, "distance --size 240x180 --to 13"] {
        for options in ["", "--poster", "--hold 1.5", "--poster --hold 0", "--hold 3"] {
            let gif = Gif::of(&format!("{subject} --duration 3 {options}"));
            assert_eq!(gif.hundredths(), 300, "{subject} {options}");
        }
    }
}

#[test]
fn the_frame_rate_is_the_one_asked_for() {
    // This knight makes several steps in every frame, so no two frames are alike.
    for fps in [10, 30, 50] {
        let gif = Gif::of(&format!(
            "walk --size 240x180 --animation draw --duration 3 --hold 1 --fps {fps}"
        ));
        assert!(gif.frames.len().abs_diff(2 * fps + 1) <= 1, "{fps}: {}", gif.frames.len());
    }
}

#[test]
fn sixty_frames_a_second_are_not_slower_than_thirty() {
    let [thirty, sixty] =
        [30, 60].map(|fps| Gif::of(&format!("{SHORT} --animation draw --fps {fps}")));
    assert!(sixty.frames.iter().all(|frame| frame.delay >= 2));
    assert!(thirty.hundredths().abs_diff(sixty.hundredths()) <= 4);
    let said = Sandbox::new().stderr(&format!("{SHORT} --duration 1 --fps 60 -o a.gif"), 0);
    assert!(said.contains("--fps 60") && said.contains("at most 50"), "{said}");
}

#[test]
fn the_last_frame_is_held() {
    for (hold, hundredths) in [("0.4", 40), ("2", 200)] {
        let delays =
            Gif::of(&format!("{SHORT} --animation draw --duration 3 --hold {hold}")).delays();
        assert_eq!(delays[delays.len() - 1], hundredths);
    }
    let [short, long] =
        [1, 4].map(|hold| Gif::of(&format!("{SHORT} --animation draw --hold {hold}")));
    assert_eq!(long.hundredths() - short.hundredths(), 300);
}

#[test]
fn the_loop_block_counts_the_plays_after_the_first() {
    // With no block a GIF plays once. With 0 in it, it plays for ever.
    let cases = [
        ("", Some(0)),
        ("--plays forever", Some(0)),
        ("--plays 1", None),
        ("--plays 2", Some(1)),
        ("--plays 300", Some(299)),
    ];
    for (plays, expected) in cases {
        let bytes = Gif::of(&format!("{SHORT} --duration 0.2 {plays}")).bytes;
        let block = bytes.windows(15).find(|block| block.starts_with(b"NETSCAPE2.0\x03\x01"));
        assert_eq!(
            block.map(|block| u16::from_le_bytes([block[13], block[14]])),
            expected,
            "{plays}"
        );
    }
}

#[test]
fn a_poster_opens_on_the_finished_picture() {
    let likeness = |options: &str| {
        let gif = Gif::of(&format!("{SHORT} --duration 2 {options}"));
        let first = gif.screens().next().unwrap();
        decibels(&first, &draw(SHORT))
    };
    assert!(likeness("--poster") >= 40.0);
    assert!(likeness("") < 30.0);
}

#[test]
fn the_summary_gives_the_frames_seconds_and_bytes() {
    let sandbox = Sandbox::new();
    let said = sandbox.stderr(&format!("{SHORT} --duration 2.5 -o a.gif"), 0).replace(',', "");
    let gif = Gif::read(sandbox.read("a.gif"));
    for fact in [
        format!(" {} frames", gif.frames.len()),
        " 2.5 s".into(),
        format!(" {} bytes", gif.bytes.len()),
    ] {
        assert!(said.contains(&fact), "no `{fact}` in {said}");
    }
}

#[test]
fn the_wave_runs_5_to_20_seconds_at_any_radius() {
    for window in ["--radius 0", "--radius 2", "--radius 10 --to 13", "--radius 500", "--to 90000"]
    {
        let hundredths = Gif::of(&format!("distance {window} --size 160x120")).hundredths();
        assert!((500..=2000).contains(&hundredths), "{window}: {hundredths}");
    }
}

/// With no options, a story can go on a slide or in a README.
fn check_story(source: &str) {
    let gif = Gif::of(&format!("render {source}"));
    assert_eq!(gif.size, (1920, 1080));
    assert!((2500..=5000).contains(&gif.hundredths()), "{} hundredths", gif.hundredths());
    assert!(gif.frames.len() <= 1000, "{} frames", gif.frames.len());
    assert!(gif.bytes.len() <= 10_000_000, "{} bytes", gif.bytes.len());
}

#[test]
fn the_knight_s_story_fits_a_slide() {
    check_story("A316667");
}

#[test]
fn the_king_s_story_fits_a_slide() {
    check_story("A333714");
}

#[test]
fn a_far_start_s_story_fits_a_slide() {
    check_story("A307422 --start 8953");
}
