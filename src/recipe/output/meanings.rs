//! What is drawn means what it seems to: boxes, tints, colours and markers.

use std::collections::{BTreeSet, HashMap};

use kurbo::{Point, Rect};
use rayon::prelude::*;

use super::samples;
use crate::base::monitor::Monitor;
use crate::board::Cell;
use crate::compute::{Place, Subject};
use crate::draw::{Color, DisplayList, Item, Margins};
use crate::figure::{AnimationKind, Layout, Style};
use crate::recipe::Recipe;
use crate::render::raster;

const MORE: [&str; 9] = [
    "source = 'A392177'\nradius = 2000\nclose-up = '(1900,0)'",
    "source = 'A392177'\ncrop = '100,100,400,300'",
    "source = 'A316667'\nclose-up = ['start', 'step=9', 'step=999', 'end']",
    "source = 'A316667'\nsteps = '20..50'",
    "source = 'A297740'",
    "only = 'coprime'",
    "command = 'board'\nvalue = 'x * y'\nradius = 300",
    "command = 'board'\nvalue = 'sigma(n)'\nradius = 150",
    "command = 'distance'\npiece = 'giraffe'\nradius = 300",
];

fn lay_out(subject: &Subject, style: &Style) -> Layout {
    Layout::new(subject, style, &Monitor::new()).unwrap()
}

fn of_toml(text: &str) -> Layout {
    let recipe = Recipe::from_toml(text).unwrap();
    lay_out(&recipe.compute(&Monitor::new()).unwrap(), &recipe.style().unwrap())
}

fn texts(list: &DisplayList) -> impl Iterator<Item = (&str, Point)> {
    list.root.leaves().filter_map(|item| match item {
        Item::Text(text) => Some((text.string.as_str(), text.ink().center())),
        _ => None,
    })
}

/// What a check found wrong, and how many things it looked at.
#[derive(Default)]
struct Findings(Vec<String>, usize);

impl Findings {
    fn expect(&mut self, is_right: bool, fault: impl FnOnce() -> String) {
        self.1 += 1;
        self.0.extend((!is_right).then(fault));
    }
}

/// Each box in a panel is the window of another panel, and each letter of a heading points somewhere.
fn boxes(layout: &Layout, found: &mut Findings) {
    let corners = |area: Rect| {
        let inside = area.grown(-1e-4);
        [inside.origin(), Point::new(inside.x1, inside.y1)].map(|at| layout.cell_at(at))
    };
    let (panels, ink) = (layout.panel_areas(), layout.style.colors().text);
    let items: Vec<&Item> = layout.still.root.leaves().collect();
    for four in items.windows(4) {
        let [
            Item::Fill(top, color),
            Item::Fill(bottom, _),
            Item::Fill(left, _),
            Item::Fill(right, _),
        ] = four
        else {
            continue;
        };
        let inner = Rect::new(left.x1, top.y1, right.x0, bottom.y0);
        let is_box = *color == ink && (left.y0, right.y1) == (top.y1, bottom.y0);
        // A border around one cell points to that cell.
        if is_box
            && (top.x0, top.x1) == (left.x0, right.x1)
            && corners(inner)[0] != corners(inner)[1]
        {
            // One corner of a box may reach past its panel.
            let agree = |(own, other): (Option<Cell>, _)| own.is_none() || own == other;
            let is_window = panels[1..]
                .iter()
                .any(|panel| corners(inner).into_iter().zip(corners(*panel)).all(agree));
            found.expect(is_window, || format!("the box of {:?} is no window", corners(inner)));
        }
    }
    let is_letters = |text: &str| {
        text.split(", ").all(|it| it.len() == 1 && it.as_bytes()[0].is_ascii_uppercase())
    };
    let tags = texts(&layout.still).filter(|(text, _)| is_letters(text));
    let tagged: String = tags.map(|(text, _)| text).collect();
    for (letter, _) in texts(&layout.still).filter_map(|(text, _)| text.split_once("  ")) {
        found.expect(tagged.contains(letter), || format!("nothing points to {letter}"));
    }
}

/// In `area` of `list`, the numbers of the `visited` squares stand on a colour that no free one has.
fn tints(
    list: &DisplayList,
    area: Rect,
    visited: &BTreeSet<u64>,
    style: &Style,
    found: &mut Findings,
) {
    let colors = style.colors();
    let items: Vec<&Item> = list.root.leaves().collect();
    let numbered = items.windows(2).filter_map(|pair| {
        let [Item::Fill(backing, color), Item::Text(text)] = pair else { return None };
        let is_label = backing.contains(text.ink().center()) && area.contains(backing.center());
        Some((text.string.parse::<u64>().ok().filter(|_| is_label)?, *backing, *color))
    });
    let (been, free): (Vec<_>, Vec<_>) = numbered.partition(|it| visited.contains(&it.0));
    let plain: Vec<Color> = free.iter().map(|it| it.2).chain(colors.cells).collect();
    for (square, backing, color) in been {
        let is_filled = items.iter().any(|item| {
            let covers = |tile: Rect| tile != backing && tile.contains_rect(backing.grown(-3.0));
            item.color() == Some(color) && item.bounds().is_some_and(covers)
        });
        let stands_out = plain.iter().all(|other| other.distance(color) > 0.03);
        found.expect(is_filled && stands_out, || format!("{square} looks free"));
    }
}

/// The same for a close-up of a step and of the end, and for each slide.
fn visited_cells(subject: &Subject, style: &Style, found: &mut Findings) {
    let Some(walk) = subject.walk().filter(|_| subject.distances().is_none()) else { return };
    let after = |steps: u64| walk.squares().take(steps as usize + 1).collect::<BTreeSet<u64>>();
    let last = style.steps.as_ref().map_or(walk.steps(), |steps| *steps.end());
    let step = last * 2 / 3 + 1;
    let own = Style { close_ups: vec![Place::Step(step), Place::End], ..style.clone() };
    let layout = lay_out(subject, &own);
    for (area, steps) in layout.panel_areas().into_iter().zip([last, step - 1, last]) {
        tints(&layout.still, area, &after(steps), style, found);
    }
    let layout = lay_out(subject, &style.clone().animation(AnimationKind::Slides));
    for slide in layout.pages().unwrap().iter() {
        let words: Vec<&str> = texts(slide).map(|(text, _)| text).collect();
        let counter = words.windows(2).rfind(|pair| pair[0] == "step");
        if let Some(step) = counter.and_then(|pair| pair[1].replace(',', "").parse().ok()) {
            tints(slide, slide.root.clip, &after(step), style, found);
        }
    }
}

/// A colour of a close-up means what it does in the main panel, or else the close-up has a bar.
fn colors(layout: &Layout, value: &dyn Fn(Cell) -> Option<i64>, found: &mut Findings) {
    let value_at = |at: Point| value(layout.cell_at(at)?);
    let mut wordless = layout.still.clone();
    wordless.root.remove(&|item| matches!(item, Item::Text(_) | Item::Shape(_)));
    let (image, panels) =
        (raster::image(&wordless, &Monitor::new()).unwrap(), layout.panel_areas());
    // The lowest and the highest value of each colour, at the middles of a grid over `area`.
    let meanings = |area: Rect| {
        let mut all: HashMap<Color, (i64, i64)> = HashMap::new();
        for index in 0..105 * 105 {
            let share = |part: u32| (f64::from(part) + 0.5) / 105.0;
            let x = (area.x0 + share(index % 105) * area.width()).floor();
            let y = (area.y0 + share(index / 105) * area.height()).floor();
            let color = Color(image.get_pixel(x as u32, y as u32).0);
            if let Some(value) = value_at(Point::new(x + 0.5, y + 0.5)) {
                let (low, high) = all.entry(color).or_insert((value, value));
                (*low, *high) = (value.min(*low), value.max(*high));
            }
        }
        all
    };
    let main = meanings(panels[0]);
    let spread =
        main.values().map(|it| it.1).max().unwrap() - main.values().map(|it| it.0).min().unwrap();
    for panel in &panels[1..] {
        let own = meanings(*panel);
        let clashes = own.iter().any(|(color, (low, high))| {
            let alike = main.iter().filter(|(other, _)| other.distance(*color) < 0.015);
            let gaps = alike.map(|(_, other)| (other.0 - high).max(low - other.1));
            gaps.min().is_some_and(|gap| gap > spread / 4)
        });
        let under = Rect { y0: panel.y1, y1: panel.y1 + 34.0, ..*panel };
        let ends = texts(&layout.still).filter(|(_, at)| under.contains(*at));
        let ends: Vec<i64> = ends
            .filter_map(|(text, _)| text.replace(',', "").replace('−', "-").parse().ok())
            .collect();
        let highest = own.values().map(|it| it.1).max().unwrap_or(0);
        let has_bar = matches!(ends[..], [_, high] if high >= highest);
        found.expect(!clashes || has_bar, || {
            format!("a close-up has colours of its own, and {ends:?}")
        });
    }
}

#[test]
fn boxes_are_windows_and_visited_cells_look_visited_and_a_colour_has_one_meaning() {
    let check = |(name, recipe): &(String, Recipe)| {
        let (subject, style) = (recipe.compute(&Monitor::new()).unwrap(), recipe.style().unwrap());
        let (layout, mut found) =
            (lay_out(&subject, &style), [(); 3].map(|()| Findings::default()));
        boxes(&layout, &mut found[0]);
        visited_cells(&subject, &style, &mut found[1]);
        if let Some(distances) = subject.distances() {
            colors(&layout, &|cell| distances.get(cell).map(i64::from), &mut found[2]);
        } else if let Some(values) = subject.board_values() {
            colors(&layout, &|cell| values.get(cell), &mut found[2]);
        }
        found.map(|Findings(faults, count)| {
            (faults.iter().take(3).map(|it| format!("{name:?}: {it}")).collect::<Vec<_>>(), count)
        })
    };
    // These need the radius that they have.
    let more = MORE.map(|text| (text.to_owned(), Recipe::from_toml(text).unwrap()));
    let all: Vec<_> = samples::recipes(12, &[]).par_iter().chain(&more).map(check).collect();
    let faults: Vec<&String> = all.iter().flatten().flat_map(|(faults, _)| faults).collect();
    assert!(faults.is_empty(), "{faults:#?}");
    let counts = [0, 1, 2].map(|kind| all.iter().map(|found| found[kind].1).sum::<usize>());
    assert!(counts[0] > 300 && counts[1] > 5000 && counts[2] > 12, "{counts:?}");
}

/// The corners of each filled shape of `color` in the main panel, with the parts that it has.
fn shapes(layout: &Layout, color: Color) -> BTreeSet<(usize, usize)> {
    let main = layout.panel_areas()[0];
    let each = layout.still.root.leaves().filter_map(|item| {
        let Item::Shape(shape) = item else { return None };
        let is_there = shape.color == color && shape.stroke.is_none();
        let elements = shape.outline.elements();
        let parts = elements.iter().filter(|it| matches!(it, kurbo::PathEl::MoveTo(_))).count();
        (is_there && main.contains(item.bounds()?.center())).then_some((elements.len() - 1, parts))
    });
    each.collect()
}

#[test]
fn a_goal_is_no_trap_and_a_barred_move_is_no_blocker() {
    let (red, blue) = (Color::hex(0xff3131), Color::hex(0x2f8bff));
    assert_eq!(shapes(&of_toml("source = 'A316667'"), red), [(12, 1)].into());
    let route = of_toml("command = 'distance'\nradius = 200\nto = 90000");
    assert_eq!(shapes(&route, red), [(10, 1)].into());

    // It is trapped on 126, and the free squares 177 and 231 share the factor 3 with that.
    let layout = of_toml("only = 'coprime'");
    let parts: BTreeSet<usize> = shapes(&layout, blue).into_iter().map(|it| it.1).collect();
    assert_eq!(parts, [1, 2].into());
    let words: Vec<&str> = texts(&layout.still).map(|(text, _)| text).collect();
    assert!(words.contains(&"6 blockers") && words.contains(&"2 barred by the rule"), "{words:?}");
}

#[test]
fn blockers_show_however_small_the_cells_are() {
    let layout = of_toml("command = 'compare'\nvary = 'piece=knight camel zebra'");
    let main = layout.panel_areas()[0];
    let blue = layout.still.root.leaves().filter(|item| item.color() == Some(Color::hex(0x2f8bff)));
    let inside = blue.filter_map(Item::bounds).filter(|area| main.contains(area.center()));
    let thirds = inside.map(|area| (3.0 * (area.x0 - main.x0) / main.width()) as u32);
    assert_eq!(thirds.collect::<BTreeSet<_>>(), [0, 1, 2].into());
}

#[test]
fn a_piece_that_chess_lacks_is_no_pawn() {
    for (piece, token) in [("camel", Some("1,3")), ("knight", Some("♞")), ("knight+camel", None)]
    {
        for more in ["animation = 'slides'", "command = 'distance'\nradius = 4"] {
            let layout = of_toml(&format!("piece = '{piece}'\n{more}"));
            let pages = layout.pages().unwrap();
            let words: BTreeSet<&str> = pages.iter().flat_map(texts).map(|it| it.0).collect();
            assert!(!words.contains("♟") && token.is_none_or(|it| words.contains(it)), "{piece}");
        }
    }
}

#[test]
fn no_number_is_broken() {
    let layout = of_toml("command = 'board'\nvalue = 'x * 1229 + 13719 * y^3'\nradius = 4");
    let main = layout.panel_areas()[0];
    let drawn = texts(&layout.still).filter(|(_, at)| main.contains(*at)).map(|(text, at)| {
        let Cell { x, y } = layout.cell_at(at).unwrap();
        assert_eq!(text, (x * 1229 + 13719 * y.pow(3)).to_string().replace('-', "−"));
    });
    assert_eq!(drawn.count(), 81);
}

#[test]
fn entries_about_one_placement_differ() {
    let images = ["A392177", "A392178", "A392179", "A395357", "A395506"].map(|id| {
        let layout =
            of_toml(&format!("source = '{id}'\nradius = 100\nplain = true\nsize = '201x201'"));
        raster::image(&layout.still, &Monitor::new()).unwrap()
    });
    for (index, image) in images.iter().enumerate() {
        for other in &images[..index] {
            let pairs = image.pixels().zip(other.pixels());
            let unlike = pairs.filter(|(a, b)| Color(a.0).distance(Color(b.0)) > 0.08).count();
            assert!(unlike > 201 * 201 / 3, "{index}: {unlike}");
        }
    }
}

#[test]
fn a_crop_s_words_are_about_what_it_shows() {
    let recipe =
        Recipe::from_toml("command = 'place'\nradius = 600\ncrop = '100,100,400,300'").unwrap();
    let subject = recipe.compute(&Monitor::new()).unwrap();
    let (layout, placement) =
        (lay_out(&subject, &recipe.style().unwrap()), subject.placement().unwrap());
    let cells = (100..=400).flat_map(|x| (100..=300).map(move |y| Cell::new(x, y)));
    let red = cells.filter(|cell| placement.player(*cell) == Some(2)).count() as f64 / 605.01;
    let words: Vec<&str> = texts(&layout.still).map(|(text, _)| text).collect();
    assert!(words.contains(&format!("Red’s knights: {red:.1}%").as_str()), "{words:?}");
    assert!(layout.caption.contains("from (100, 100) to (400, 300)"), "{}", layout.caption);
    assert!(!layout.caption.contains("1,442,401") && layout.warnings.is_empty());
    let panels = layout.panel_areas();
    let middles = panels.iter().map(|panel| layout.cell_at(panel.center()).unwrap());
    assert!(
        panels.len() > 1 && middles.clone().all(|at| at.x.abs_diff(250) + at.y.abs_diff(200) < 2)
    );

    for (text, warning) in [
        ("command = 'place'\nradius = 20\ncrop = '0,0,30,9'", "part of it lies beyond --radius"),
        (
            "command = 'distance'\nradius = 20\ncrop = '50,50,60,60'",
            "all of it lies beyond --radius",
        ),
        ("command = 'sweep'\nstarts = '1..9'\ncrop = '0,0,5,5'", "part of it lies beyond --starts"),
        ("crop = '100,100,120,120'", "the path does not enter it"),
    ] {
        let warnings = of_toml(text).warnings;
        assert!(matches!(&warnings[..], [one] if one.contains(warning)), "{text}: {warnings:?}");
    }
}
