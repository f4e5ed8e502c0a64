//! Frames are painted in parts and on top of earlier work. That must never show.

use std::sync::{Arc, Mutex};

use kurbo::{Rect, Shape, Vec2};

use super::{Figure, Format};
use crate::base::monitor::Monitor;
use crate::draw::{Brush, Color, DisplayList, Group, Item, Text};
use crate::recipe::Recipe;
use crate::render::raster::{Canvas, Painter, Snapped};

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

/// The figure of `recipe`, whose lines are parted by semicolons.
fn figure(recipe: &str) -> Figure {
    let recipe = Recipe::from_toml(&recipe.replace("; ", "\n")).unwrap();
    Figure::new(recipe.compute(&Monitor::new()).unwrap(), &recipe.style().unwrap()).unwrap()
}

fn afresh(list: &DisplayList) -> Canvas {
    let list = Snapped::new(list);
    Painter::default().paint(&list, list.area)
}

/// The items that are no groups, each with the rectangle that it is cut to.
fn leaves(group: &Group) -> Vec<(&Item, Rect)> {
    let each = group.items.iter().flat_map(|item| match item {
        Item::Group(inner) => leaves(inner),
        Item::Dissolve(dissolve) => dissolve.sides.iter().flat_map(leaves).collect(),
        leaf => vec![(leaf, group.clip)],
    });
    each.collect()
}

fn first_difference(a: &Canvas, b: &Canvas) -> Option<(usize, usize)> {
    assert!(a.area == b.area);
    let place = a.pixels().iter().zip(b.pixels()).position(|(a, b)| a != b)?;
    Some((place % a.area.width(), place / a.area.width()))
}

/// Gives whether any frame had a shaded path.
fn check_frames(recipe: &str) -> bool {
    let figure = figure(&format!("{recipe}; size = '481x301'; duration = 10; fps = 8"));
    let (mut frames, expected) = (figure.frames().unwrap(), figure.frames().unwrap().animation);
    let (mut number, mut before, mut shaded) = (0, None, false);
    while let Some((frame, changed)) = frames.advance().unwrap() {
        let list = expected.frame(number);
        assert_eq!(first_difference(frame, &afresh(&list)), None, "{recipe}: frame {number}");
        assert!(changed || before.as_ref() == Some(frame), "{recipe}: frame {number} changed");
        shaded |= leaves(&list.root).iter().any(
            |(item, _)| matches!(item, Item::Line(line) if matches!(line.brush, Brush::Shade(_))),
        );
        (number, before) = (number + 1, Some(frame.clone()));
    }
    assert_eq!(number, 80);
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
        let figure = figure(&format!("{recipe}; size = '961x541'"));
        let (list, expected) = (Snapped::new(figure.still()), afresh(figure.still()));
        // A picture too large to tally at once is painted with nothing kept between bands.
        for (painter, rows) in
            [(Painter::for_still(&list, &Monitor::new()), 37), (Painter::default(), 100)]
        {
            let mut joined = Canvas::new(list.area, Color::CLEAR);
            list.area.bands(rows).for_each(|band| joined.paste(&painter.paint(&list, band)));
            assert_eq!(first_difference(&joined, &expected), None, "{recipe}: {rows} rows");
        }
    }
}

#[test]
fn drawing_reports_as_it_begins_and_after_every_band() {
    let reports = Arc::new(Mutex::new(Vec::new()));
    let heard = reports.clone();
    let monitor = Monitor::new().on_progress(move |progress| {
        heard.lock().unwrap().push((progress.done(), progress.total()));
    });
    let recipe = Recipe::from_toml(KNIGHT).unwrap();
    let subject = recipe.compute(&Monitor::new()).unwrap();
    let figure = Figure::with_monitor(subject, &recipe.style().unwrap(), &monitor).unwrap();
    figure.write(Format::Png, &mut Vec::new()).unwrap();
    let reports = reports.lock().unwrap();
    assert_eq!([reports[0], reports[reports.len() - 1]], [(0, 1080), (1080, 1080)]);
    let is_small_step = |pair: &[(u64, u64)]| (1..108).contains(&(pair[1].0 - pair[0].0));
    assert!(reports.windows(2).all(is_small_step), "{reports:?}");
}

#[test]
fn a_race_tells_no_step_before_its_counter_does() {
    let figure = figure("command = 'compare'; vary = 'piece=knight camel zebra'; fps = 5");
    let animation = figure.frames().unwrap().animation;
    let (mut counter, mut verdicts) = (0, 0);
    for frame in animation.moving.clone() {
        let list = animation.frame(frame);
        let texts = leaves(&list.root).into_iter().filter_map(|(item, _)| match item {
            Item::Text(text) => Some(text),
            _ => None,
        });
        let words: Vec<Text> = texts.flat_map(Text::words).collect();
        // Only a count of steps has a comma before three digits, and the title has the largest.
        let is_count = |word: &&Text| word.string.split_once(',').is_some_and(|it| it.1.len() >= 3);
        let counts = words.iter().filter(is_count);
        let counts =
            counts.filter_map(|it| Some((it.string.replace(',', "").parse().ok()?, it.size)));
        let counts: Vec<(u64, f64)> = counts.collect();
        counter = counts.iter().filter(|it| it.1 > 30.0).map(|it| it.0).fold(counter, u64::max);
        assert!(counts.iter().all(|(steps, _)| *steps <= counter), "{counts:?} at {counter}");
        if words.iter().any(|word| word.string == "longest:") {
            assert_eq!(counter, 4633);
            verdicts += 1;
        }
    }
    assert!(verdicts >= 10, "{verdicts}");
}

/// The room of the piece in `list`, with the rectangle that it may be drawn in. That of the long
/// leaper is the disc under its leap.
fn piece(list: &DisplayList) -> Option<(Rect, Rect)> {
    leaves(&list.root).array_windows().find_map(|[(under, _), (item, clip)]| match item {
        Item::Text(text) if text.string == "1,7" => Some((under.bounds()?, *clip)),
        Item::Text(text) if text.halo == 0.0 && "♚♛♜♝♞".contains(&text.string) => {
            Some((inked(text), *clip))
        }
        _ => None,
    })
}

/// The box around the ink of a text of one glyph.
fn inked(text: &Text) -> Rect {
    let (glyph, x) = text.glyphs().next().unwrap();
    glyph.outline(text.size).bounding_box() + Vec2::new(x, text.origin.y)
}

#[test]
fn the_piece_is_never_cut_off_at_any_size() {
    let mut complaints = Vec::new();
    for walk in [SHORT, KING, FAR_START, LONG_LEAPER, STILL_MOVING, HEX] {
        for size in ["1920x1080", "600x900", "480x270"] {
            let figure =
                figure(&format!("{walk}; size = '{size}'; chapters = 'rule,run,trap'; fps = 10"));
            let animation = figure.frames().unwrap().animation;
            let is_whole = |frame: &u64| {
                piece(&animation.frame(*frame))
                    .is_some_and(|(piece, room)| room.contains_rect(piece))
            };
            let cut = animation.moving.clone().find(|frame| !is_whole(frame));
            complaints.extend(cut.map(|frame| format!("{walk} at {size}: frame {frame}")));
        }
    }
    assert!(complaints.is_empty(), "{complaints:#?}");
}
