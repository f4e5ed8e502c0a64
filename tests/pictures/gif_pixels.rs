//! What a GIF's frames show.

use std::collections::HashMap;

use image::RgbaImage;

use crate::decode::{Gif, SHORT};
use crate::pixels::*;
use crate::support::Sandbox;

/// In a long zoom, a GIF is directed otherwise than numbered frames are.
const STORY: &str = "story --chapters board,rule,result";

/// Each screen of the GIF of `line`, with the true frame for that moment.
fn screens_and_frames(line: &str, fps: u32) -> Vec<(RgbaImage, RgbaImage)> {
    let sandbox = Sandbox::new();
    sandbox.run(&format!("{line} --fps {fps} -o a.gif -o frames/%d.png"), 0);
    let (gif, mut time) = (Gif::read(sandbox.read("a.gif")), 0);
    let paired = gif.screens().zip(gif.delays()).map(|(screen, delay)| {
        let frame = png(&sandbox.read(&format!("frames/{}.png", time * fps / 100)));
        time += delay;
        (screen, frame)
    });
    let paired: Vec<_> = paired.collect();
    assert!(paired.len() >= 5, "{line} hardly moves");
    paired
}

#[test]
fn one_palette_holds_the_exact_marker_colours() {
    for theme in ["dark", "light", "classic"] {
        let gif = Gif::of(&format!("walk --size 960x540 --duration 1 --theme {theme}"));
        assert!(gif.frames.iter().all(|frame| frame.palette.is_none()), "{theme}");
        let last = gif.last_screen();
        for color @ [red, green, blue, _] in [START, END, BLOCKER, UNVISITED] {
            assert!(
                gif.palette.contains(&[red, green, blue]) && has(&last, color),
                "{theme}: {color:x?}"
            );
        }
    }
}

#[test]
fn colours_are_not_dithered_and_do_not_flicker() {
    // Either fault would show one true colour as two, in one frame or from one to the next.
    // Only a frame that is replaced at once may stray, and at 5 a second none is.
    for subject in [&format!("walk --animation {STORY}"), "distance --radius 100"] {
        let mut shown = HashMap::new();
        for (screen, frame) in
            screens_and_frames(&format!("{subject} --size 320x240 --duration 6"), 5)
        {
            for (seen, truth) in screen.pixels().zip(frame.pixels()) {
                assert_eq!(*shown.entry(truth.0).or_insert(seen.0), seen.0, "{subject}: {truth:?}");
            }
        }
    }
}

#[test]
fn a_moving_piece_leaves_no_ghost() {
    for animation in [STORY, "draw"] {
        let line = format!("{SHORT} --duration 4 --animation {animation}");
        for (place, (screen, frame)) in screens_and_frames(&line, 5).iter().enumerate() {
            assert_eq!(share_differing(screen, frame, 80), 0.0, "{animation}, frame {place}");
        }
    }
}

#[test]
fn a_transparent_gif_leaves_no_ghost() {
    for options in [STORY, "draw", "draw --poster"] {
        let line = format!(
            "walk --size 240x180 --duration 4 --background transparent --animation {options}"
        );
        let paired = screens_and_frames(&line, 5);
        assert_eq!(paired[paired.len() - 1].0.get_pixel(0, 0)[3], 0, "{options}: it is not clear");
        for (place, (screen, frame)) in paired.iter().enumerate() {
            for (x, y, seen) in screen.enumerate_pixels() {
                // A GIF's pixel is clear or solid, so one that is half covered may go either way.
                let truth = frame.get_pixel(x, y).0;
                let is_right = match truth[3] {
                    0 => seen[3] == 0,
                    255 => difference(seen.0, truth) <= 80,
                    _ => true,
                };
                assert!(
                    is_right,
                    "{options}: frame {place} has {seen:?} at ({x}, {y}), not {truth:?}"
                );
            }
        }
    }
}

#[test]
fn only_a_frame_in_passing_strays_and_only_at_edges() {
    let line = "walk --piece camel --chapters rule --size 480x270";
    let paired = screens_and_frames(line, 25);
    let mut strays = 0;
    for (place, (screen, frame)) in paired.iter().enumerate() {
        let next = &paired[(place + 1).min(paired.len() - 1)].1;
        for (x, y, seen) in screen.enumerate_pixels() {
            let truth = frame.get_pixel(x, y);
            // The palette alone is nearer than this.
            if difference(seen.0, truth.0) > 56 {
                strays += 1;
                let around = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)];
                assert!(
                    around.iter().any(|(x, y)| frame.get_pixel(*x, *y) != truth),
                    "{place}: flat ({x}, {y})"
                );
                assert_ne!(next.get_pixel(x, y), truth, "{place}: ({x}, {y}) stays");
            }
        }
    }
    assert!(strays > 0, "no frame was coded with loss");
}

#[test]
fn frames_hold_only_what_changed() {
    let gif = Gif::of(&format!("{SHORT} --animation draw --duration 4"));
    let screens: Vec<RgbaImage> = gif.screens().collect();
    assert!(screens.len() > 40);
    for (pair, frame) in screens.windows(2).zip(&gif.frames[1..]) {
        let changed =
            pair[1].enumerate_pixels().filter(|(x, y, new)| pair[0].get_pixel(*x, *y) != *new);
        let (xs, ys): (Vec<u16>, Vec<u16>) = changed.map(|(x, y, _)| (x as u16, y as u16)).unzip();
        let span = |along: &[u16]| {
            let least = *along.iter().min().expect("a frame that changes something");
            (least, along.iter().max().unwrap() - least + 1)
        };
        assert_eq!([(frame.left, frame.width), (frame.top, frame.height)], [span(&xs), span(&ys)]);
    }
}

#[test]
fn the_last_frame_is_the_still_picture() {
    let subjects = [
        "render A316667",
        "render A316667 --animation draw",
        "render A316667 --theme light",
        "render A333714",
        "render A307422 --start 8953",
        "render A307422 --start 780",
        "render A307422 --start 8",
        "distance --to 13",
        "distance --radius 500",
    ];
    for subject in subjects {
        let line = format!("{subject} --size 961x541 --duration 1 --fps 8");
        let likeness = decibels(&Gif::of(&line).last_screen(), &draw(&line));
        assert!(likeness >= 40.0, "{subject}: {likeness:.1} dB");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn frames_are_not_held_in_memory() {
    // Even at a byte a pixel, these 1,000 frames would take over twice the 100 MB allowed.
    let line = "walk --animation draw --size 640x360 --duration 20 --hold 0 --fps 50 --jobs 2 --format gif";
    let mut shell = std::process::Command::new("sh");
    shell.args([
        "-c",
        &format!("ulimit -d 100000 && exec \"$0\" {line}"),
        env!("CARGO_BIN_EXE_hoofprint"),
    ]);
    let output = shell.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    assert!(Gif::read(output.stdout).frames.len() > 900);
}

#[test]
#[ignore = "needs ffmpeg"]
fn ffmpeg_and_gifsicle_read_the_gifs_without_complaint() {
    let sandbox = Sandbox::new();
    let lines = [
        "walk --size 321x241 --title 'Daniël ♞'",
        "walk --size 320x240 --background transparent --poster --plays 1",
        "distance --size 320x240 --to 13 --fps 50 --plays 3",
    ];
    for line in lines {
        sandbox.run(&format!("{line} --duration 3 -o a.gif"), 0);
        // Optimising makes gifsicle decode every frame.
        crate::mp4::tool(&sandbox, "gifsicle", "-O2 a.gif -o optimised.gif");
        crate::mp4::tool(&sandbox, "ffmpeg", "-v warning -i a.gif -f null -");
        let count =
            "-v warning -count_frames -show_entries stream=nb_read_frames -of csv=p=0 a.gif";
        let frames = Gif::read(sandbox.read("a.gif")).frames.len();
        assert_eq!(
            crate::mp4::tool(&sandbox, "ffprobe", count).trim(),
            frames.to_string(),
            "{line}"
        );
    }
}
