//! Every catalogue entry at several sizes: its words can be read, and its legend is true.

use kurbo::Rect;
use rayon::prelude::*;

use super::Figure;
use crate::base::monitor::Monitor;
use crate::draw::{Color, DisplayList, Group, Item, Margins, Text};
use crate::recipe::{Recipe, catalogue};
use crate::render::raster;

const COLUMN: &str = "width = '3.3in'\ndpi = 150\ntheme = 'light'";
const PAGES: [&str; 6] = [
    COLUMN,
    // German has longer words.
    "width = '3.3in'\ndpi = 150\ntheme = 'light'\nlanguage = 'de'",
    "width = '7in'\ndpi = 100\ntheme = 'light'",
    "size = '1280x720'",
    "size = '720x1280'\nbackground = '#00857c'\nlanguage = 'de'",
    "size = '317x360'",
];
/// Words of the legend, each with the colour that the manual gives for its marker.
const MARKERS: [(&str, u32); 4] = [
    ("start ", 0x19c85a),
    ("trapped on ", 0xff3131),
    (" blocker", 0x2f8bff),
    ("unvisited ", 0xffdc1e),
];
/// These walk for many seconds, and look like the others that are still moving.
const SLOW: [&str; 1] = ["A398965"];

/// Each line of text, with the rectangle that it is cut to.
fn texts(group: &Group) -> Vec<(&Text, Rect)> {
    let each = group.items.iter().flat_map(|item| match item {
        Item::Group(inner) => texts(inner),
        Item::Text(text) if text.halo == 0.0 => vec![(text, group.clip)],
        _ => Vec::new(),
    });
    each.collect()
}

fn crowding(list: &DisplayList) -> Vec<String> {
    let texts = texts(&list.root);
    let mut faults = Vec::new();
    for (place, (text, clip)) in texts.iter().enumerate() {
        if !clip.grown(0.5).contains_rect(text.ink()) || text.string.ends_with('…') {
            faults.push(format!("`{}` is cut", text.string));
        }
        let others = texts[..place].iter().filter(|(other, _)| other.ink().overlaps(text.ink()));
        faults.extend(others.map(|(other, _)| format!("`{}` on `{}`", text.string, other.string)));
    }
    faults
}

/// Text that has too little contrast with over a quarter of the pixels under it.
fn faintness(list: &DisplayList) -> Vec<String> {
    let mut wordless = list.clone();
    wordless.root.remove(&|item| matches!(item, Item::Text(text) if text.halo == 0.0));
    let under = raster::image(&wordless, &Monitor::new()).unwrap();
    let is_faint = |text: &Text| {
        let ink = text.ink().round();
        let rows = ink.y0 as u32..ink.y1 as u32;
        let places = rows.flat_map(|y| (ink.x0 as u32..ink.x1 as u32).map(move |x| (x, y)));
        let pixels = places.filter_map(|(x, y)| under.get_pixel_checked(x, y));
        let faint = pixels.filter(|pixel| text.color.contrast(Color(pixel.0)) < 4.5);
        faint.count() as f64 > ink.area() / 4.0
    };
    let faint = texts(&list.root).into_iter().filter(|(text, _)| is_faint(text));
    faint.map(|(text, _)| format!("`{}` is faint", text.string)).collect()
}

/// Lines of the legend whose marker shows nowhere else.
fn idle_lines(list: &DisplayList) -> Vec<String> {
    let mut faults = Vec::new();
    for (text, _) in texts(&list.root) {
        let line = &text.string;
        let Some((_, rgb)) = MARKERS.iter().find(|(words, _)| line.contains(words)) else {
            continue;
        };
        let marked = list.root.leaves().filter(|item| item.color() == Some(Color::hex(*rgb)));
        let before = text.ink().with_origin((text.ink().x0 - 2.0 * text.size, text.ink().y0));
        let before = before.with_size((2.0 * text.size, text.ink().height()));
        let (symbols, others): (Vec<Rect>, Vec<Rect>) =
            marked.filter_map(Item::bounds).partition(|area| area.overlaps(before));
        if !symbols.is_empty() && others.is_empty() {
            faults.push(format!("`{line}` is not drawn"));
        }
    }
    faults
}

fn under_six_points(list: &DisplayList) -> Vec<String> {
    let Some(dpi) = list.dpi else { return Vec::new() };
    let points = |text: &Text| text.size * 72.0 / f64::from(dpi);
    let small = texts(&list.root).into_iter().filter(|(text, _)| points(text) < 5.999);
    small.map(|(text, _)| format!("`{}` has {:.1} pt", text.string, points(text))).collect()
}

fn recipe(source: &str, page: &str) -> Recipe {
    Recipe::from_toml(&format!("{source}\n{page}")).unwrap()
}

/// What is wrong with `source` on each of the pages.
fn faults(source: &str) -> Vec<String> {
    let subject = recipe(source, "").compute(&Monitor::new()).unwrap();
    let mut all = Vec::new();
    for page in PAGES {
        let figure = Figure::new(subject.clone(), &recipe(source, page).style().unwrap()).unwrap();
        for check in [crowding, faintness, idle_lines, under_six_points] {
            let found = check(figure.still());
            if !found.is_empty() {
                all.push(format!("{source:?}, {page:?}: {:?}", &found[..found.len().min(3)]));
            }
        }
    }
    all
}

#[test]
fn every_entry_can_be_read_at_every_size() {
    let ids = catalogue::all().iter().map(|entry| entry.id.as_str());
    let sources: Vec<String> =
        ids.filter(|id| !SLOW.contains(id)).map(|id| format!("source = '{id}'")).collect();
    let faults: Vec<String> = sources.par_iter().flat_map(|source| faults(source)).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn markers_of_one_colour_keep_the_whole_legend() {
    let markers =
        ["start", "end", "blockers", "unvisited"].map(|marker| format!("{marker} = 'black'"));
    let black = &format!("theme = \"{{ base = 'light', {} }}\"", markers.join(", "));
    let lines = |source: &str, theme: &str| {
        let recipe = recipe(source, theme);
        let subject = recipe.compute(&Monitor::new()).unwrap();
        let figure = Figure::new(subject, &recipe.style().unwrap()).unwrap();
        let texts = texts(&figure.still().root);
        texts.iter().map(|(text, _)| (text.string.clone(), text.origin)).collect::<Vec<_>>()
    };
    let knight = lines("source = 'A316667'", black);
    for line in ["start 1", "trapped on 2084", "8 blockers", "lowest unvisited 961"] {
        assert!(knight.iter().any(|(text, _)| text == line), "{line}: {knight:?}");
    }
    // Nor does a label move, or a line come back for a marker that is left out.
    for source in [
        "source = 'A316667'\nmark = ['end', 'largest']",
        "source = 'A333714'\nhide = 'close-ups'",
        "source = 'A336402'",
        "source = 'A344129'\nto = 99",
        "command = 'compare'\nvary = 'piece=knight camel'",
    ] {
        assert_eq!(lines(source, black), lines(source, "theme = 'light'"), "{source}");
    }
}

#[test]
fn marks_and_close_ups_keep_off_each_other() {
    for source in [
        "source = 'A333714'\nmark = ['a(308):the only prime', 'start', 'end', 'step=1', 'step=2']",
        "source = 'A316667'\nmark = ['end', 'largest', 'unvisited']\nhighlight = 'isprime(n)'",
        "source = 'A316667'\nclose-up = ['start', 'step=9', 'step=99', 'step=999', 'end']",
        "source = 'A333714'\nsteps = '306..307'\nlabels = 'values'",
        "source = 'A344129'\nmark = ['13:four moves away', '(9,9)']\nclose-up = '(7,3)'",
    ] {
        assert_eq!(faults(source), [""; 0]);
    }
}

#[test]
fn a_column_keeps_its_legend_and_its_numbered_close_ups() {
    // The squares are the last terms of the b-files, and A307422(8953).
    for (source, expected) in [
        ("source = 'A316667'", &["trapped on 2084", "8 blockers", "2084", "10"][..]),
        ("source = 'A333714'", &["trapped on 855481", "8 blockers", "855481", "8"]),
        ("source = 'A307422'\nstart = 8953", &["start 8953", "8953"]),
        ("source = 'A344129'", &["moves", "4"]),
    ] {
        let recipe = recipe(source, COLUMN);
        let subject = recipe.compute(&Monitor::new()).unwrap();
        let figure = Figure::new(subject, &recipe.style().unwrap()).unwrap();
        let texts = texts(&figure.still().root);
        let lines: Vec<&str> = texts.iter().map(|(text, _)| text.string.as_str()).collect();
        assert!(expected.iter().all(|line| lines.contains(line)), "{source}: {lines:?}");
    }
}
