//! Frames are painted in parts and on top of earlier work. That must never show.

use super::{Edition, Reel};
use crate::base::monitor::Monitor;
use crate::draw::Color;
use crate::draw::font::{Run, Weight};
use crate::figure::geometry::{Pixels, Rect};
use crate::figure::sheet::{Brush, Ink, Item, Scene, Text};
use crate::figure::theme::END;
use crate::recipe::{Plan, Recipe, Subject};
use crate::render::raster::{Canvas, Painter};

const KNIGHT: &str = "command = 'walk'";
const SHORT: &str = "command = 'walk'; board = 'diagonal'; start = 8";
const KING: &str = "source = 'A333714'";
const FAR_START: &str = "command = 'walk'; board = 'diagonal'; start = 8953";
const STILL_MOVING: &str = "command = 'walk'; board = 'diagonal'; start = 780; max-steps = 3000";
const LONG_LEAPER: &str = "command = 'walk'; piece = '1,7'";
const HEX: &str = "command = 'walk'; board = 'hex'; max-steps = 500";
/// So many steps that they are shaded, not stroked.
const DENSE: &str = "command = 'walk'; visits = 2; max-steps = 120000";
const WAVE: &str = "command = 'distance'; to = 13";
const WIDE_WAVE: &str = "command = 'distance'; radius = 200; to = 90000";

/// Hands `check` the edition of `recipe`, whose lines are parted by semicolons.
fn with_edition(recipe: &str, check: impl FnOnce(&Edition)) {
    let plan = Plan::new(&Recipe::from_toml(&recipe.replace("; ", "\n")).unwrap()).unwrap();
    let subject = Subject::compute(&plan, &Monitor::new()).unwrap();
    check(&Edition::new(&plan, &subject, &Monitor::new()));
}

fn afresh(scene: &Scene) -> Canvas {
    Painter::default().paint(scene, Pixels::sized(scene.size))
}

fn first_difference(a: &Canvas, b: &Canvas) -> Option<(usize, usize)> {
    assert!(a.area == b.area);
    let place = a.pixels().iter().zip(b.pixels()).position(|(a, b)| a != b)?;
    Some((place % a.area.width(), place / a.area.width()))
}

/// Gives whether any frame had a shaded path.
fn check_frames(recipe: &str) -> bool {
    let mut shaded = false;
    with_edition(&format!("{recipe}; size = '481x301'; duration = 10; fps = 8"), |edition| {
        let (reel, mut number, mut before) = (edition.reel().unwrap(), 0, None);
        let mut compare = |frame: &Canvas, changed: bool| {
            let scene = reel.scene(number);
            assert_eq!(first_difference(frame, &afresh(&scene)), None, "{recipe}: frame {number}");
            assert!(changed || before.as_ref() == Some(frame), "{recipe}: frame {number} changed");
            let is_shaded = |item: &Item| matches!(&item.ink, Ink::Line(line) if matches!(line.brush, Brush::Shade(_)));
            shaded |= scene.items.iter().any(is_shaded);
            (number, before) = (number + 1, Some(frame.clone()));
            Ok(())
        };
        reel.for_each_frame(&mut compare).unwrap();
        assert_eq!(number, 80);
    });
    shaded
}

#[test]
fn a_story_s_frames_equal_frames_painted_afresh() {
    for walk in [KNIGHT, SHORT, KING, FAR_START, STILL_MOVING, HEX] {
        check_frames(walk);
    }
    check_frames(&format!("{KNIGHT}; poster = true; background = 'transparent'"));
    assert!(check_frames(DENSE));
}

#[test]
fn a_drawing_s_frames_equal_frames_painted_afresh() {
    for walk in [KNIGHT, SHORT, FAR_START] {
        check_frames(&format!("{walk}; animation = 'draw'"));
    }
    check_frames(&format!("{KING}; animation = 'draw'; color-by = 'direction'; poster = true"));
    assert!(check_frames(&format!("{DENSE}; animation = 'draw'")));
}

#[test]
fn a_wave_s_frames_equal_frames_painted_afresh() {
    check_frames(WAVE);
    check_frames(WIDE_WAVE);
}

#[test]
fn a_picture_painted_in_bands_equals_the_whole() {
    let map = "command = 'sweep'; board = 'diagonal'; starts = '1..2000'";
    for recipe in [KNIGHT, SHORT, KING, FAR_START, HEX, DENSE, WAVE, WIDE_WAVE, map] {
        with_edition(&format!("{recipe}; size = '961x541'"), |edition| {
            let scene = edition.picture().unwrap().still();
            let (whole, expected) = (Pixels::sized(scene.size), afresh(&scene));
            // A picture too large to tally at once is painted with nothing kept between bands.
            for (painter, rows) in [(Painter::for_still(&scene), 37), (Painter::default(), 100)] {
                let mut joined = Canvas::new(whole, Color::CLEAR);
                for top in (0..whole.bottom).step_by(rows as usize) {
                    let band = Pixels { top, bottom: whole.bottom.min(top + rows), ..whole };
                    joined.paste(&painter.paint(&scene, band));
                }
                assert_eq!(first_difference(&joined, &expected), None, "{recipe}: {rows} rows");
            }
        });
    }
}

/// The chess piece in `scene`, with the pixels that it may be drawn on.
fn piece(scene: &Scene) -> Option<(&Text, Pixels)> {
    let symbols = Run::new("♚♛♜♝♞♟", Weight::Regular).glyphs;
    scene.items.iter().find_map(|item| match &item.ink {
        Ink::Text(text) if text.rim == 0.0 => {
            let is_piece = matches!(text.glyphs[..], [(glyph, _)] if symbols.iter().any(|(symbol, _)| *symbol == glyph));
            is_piece.then_some((text, item.area))
        }
        _ => None,
    })
}

/// The box around the ink of a text of one glyph.
fn inked(text: &Text) -> Rect {
    let (glyph, x) = text.glyphs[0];
    let ink = text.outline(glyph).unwrap().compute_tight_bounds().unwrap();
    let top = f64::from(text.baseline) + f64::from(ink.top());
    Rect::new(x + f64::from(ink.left()), top, ink.width().into(), ink.height().into())
}

/// Whether the end's marker shows whole, or else an arrowhead: four corners in the piece's `color`.
fn shows_end(scene: &Scene, trapped: bool, color: Color) -> bool {
    scene.items.iter().filter(|item| !item.is_cut).any(|item| match &item.ink {
        Ink::Fill(fill) => trapped && *fill == END,
        Ink::Shape(shape) if trapped => shape.color == END,
        Ink::Shape(shape) => {
            shape.color == color && shape.path().is_some_and(|path| path.points().len() == 4)
        }
        _ => false,
    })
}

/// Gives a complaint if the piece, or the end that takes its place, is ever out of view.
fn lost_from_view(reel: &Reel, trapped: bool) -> Option<String> {
    // The finished picture is left out, since its legend has markers too.
    let moving = (0..reel.timing.frames).take_while(|frame| reel.timing.moment(*frame).is_some());
    let (frames, mut color, mut verdict) = (moving.count() as u64, Color::CLEAR, None);
    for frame in 0..frames {
        let scene = reel.scene(frame);
        let Some((text, room)) = piece(&scene) else {
            verdict = verdict.or(Some(frame));
            if !shows_end(&scene, trapped, color) {
                return Some(format!("frame {frame} of {frames} shows no piece and no whole end"));
            }
            continue;
        };
        if verdict.is_some() || !room.rect().holds(inked(text)) {
            return Some(format!(
                "the piece is cut in frame {frame} of {frames}, or was away before"
            ));
        }
        color = text.color;
    }
    let is_late = verdict.is_some_and(|verdict| 2 * verdict > frames);
    (!is_late).then(|| format!("the verdict is at {verdict:?} of {frames} frames"))
}

#[test]
fn the_piece_is_in_view_until_the_verdict_and_the_end_from_then_on() {
    let walks = [
        (SHORT, true),
        (KING, true),
        (FAR_START, true),
        (LONG_LEAPER, true),
        (STILL_MOVING, false),
        (HEX, false),
    ];
    let mut complaints = Vec::new();
    for (walk, trapped) in walks {
        for size in ["1920x1080", "600x900", "480x270"] {
            with_edition(&format!("{walk}; size = '{size}'"), |edition| {
                let complaint = lost_from_view(&edition.reel().unwrap(), trapped);
                complaints
                    .extend(complaint.map(|complaint| format!("{walk} at {size}: {complaint}")));
            });
        }
    }
    assert!(complaints.is_empty(), "{complaints:#?}");
}
