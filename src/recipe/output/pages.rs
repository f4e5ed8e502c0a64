//! Pages of every shape, from a column to a poster.

use rayon::prelude::*;

use super::samples;
use crate::base::monitor::Monitor;
use crate::board::Cell;
use crate::compute::Subject;
use crate::draw::{Item, Text};
use crate::figure::{Layout, Length, Style};
use crate::recipe::Recipe;

const SHAPES: [(u32, u32); 5] =
    [(1080, 1920), (1080, 1350), (1080, 1080), (1024, 768), (1920, 1080)];
const INCHES: [f64; 5] = [3.0, 3.3, 4.8, 6.0, 7.0];

fn lay_out(subject: &Subject, style: &Style) -> Layout {
    Layout::new(subject, style, &Monitor::new()).unwrap()
}

fn of_toml(text: &str) -> Layout {
    let recipe = Recipe::from_toml(text).unwrap();
    lay_out(&recipe.compute(&Monitor::new()).unwrap(), &recipe.style().unwrap())
}

fn texts(layout: &Layout) -> impl Iterator<Item = &Text> {
    layout
        .still
        .root
        .leaves()
        .filter_map(|it| if let Item::Text(text) = it { Some(text) } else { None })
}

/// What `layout` lacks of its title, its caption and the close-ups that its `usual` page has.
fn dropped(layout: &Layout, usual: &Layout) -> Option<&'static str> {
    let drawn: Vec<&str> = texts(layout).map(|text| text.string.as_str()).collect();
    let drawn = drawn.join(" ");
    let lacks_close_ups = layout.panel_areas().len() == 1 && usual.panel_areas().len() > 1;
    let has_numbers = texts(layout).count() > 100;
    let lacks = [
        ("title", !drawn.contains(&layout.title)),
        ("caption", !drawn.contains(&layout.caption)),
        ("close-ups", lacks_close_ups && !has_numbers),
    ];
    lacks.into_iter().find(|(_, lacks)| *lacks).map(|(part, _)| part)
}

/// Each recipe is tried on every other page, from the one with the index `first`.
fn faults(recipe: &Recipe, first: usize) -> Vec<String> {
    let (subject, style) = (recipe.compute(&Monitor::new()).unwrap(), recipe.style().unwrap());
    let (usual, mut faults) = (lay_out(&subject, &style), Vec::new());
    let a1 = style.clone().page(Length::Millimetres(594.0), Length::Millimetres(841.0)).dpi(72);
    let pages = SHAPES.map(|(width, height)| style.clone().size(width, height));
    for page in pages.iter().chain([&a1]).skip(first).step_by(2) {
        let layout = lay_out(&subject, page);
        let (size, whole) = (layout.still.size, layout.still.root.clip);
        let share = layout.panel_areas()[0].area() / whole.area();
        let is_long = !(0.8..1.25).contains(&layout.panel_areas()[0].aspect_ratio_width());
        // A map that is not square cannot fill a page of every shape.
        if share < 0.4 && !(is_long && subject.walk().is_none()) {
            faults.push(format!("{size:?}: the main panel has {share:.2}"));
        }
        faults.extend(dropped(&layout, &usual).map(|part| format!("{size:?}: no {part}")));
        if layout.still.dpi.is_some() {
            // At 72 pixels an inch, a pixel is a point.
            let least = texts(&layout).map(|text| text.size).fold(f64::MAX, f64::min);
            let title = texts(&layout).filter(|text| layout.title.contains(&text.string));
            let title = title.map(|text| text.size).fold(0.0, f64::max);
            let margin = texts(&layout).map(|text| text.ink().x0).fold(f64::MAX, f64::min);
            if least < 14.0 || title < 48.0 || margin < 50.0 {
                faults.push(format!("A1: {least:.0} and {title:.0} pt, {margin:.0} from the side"));
            }
        }
    }
    for inches in INCHES.into_iter().skip(first).step_by(2) {
        let layout = lay_out(&subject, &style.clone().width(Length::Inches(inches)).dpi(100));
        let height = layout.still.size.1;
        faults.extend((height > 675).then(|| format!("{inches}in: {height} hundredths high")));
        faults.extend(dropped(&layout, &usual).map(|part| format!("{inches}in: no {part}")));
    }
    faults
}

#[test]
fn the_board_is_large_and_nothing_is_dropped_on_any_page() {
    let check = |(index, (name, recipe)): (usize, &(String, Recipe))| {
        faults(recipe, index % 2)
            .into_iter()
            .map(|fault| format!("{name:?}, {fault}"))
            .collect::<Vec<_>>()
    };
    let faults: Vec<String> =
        samples::recipes(12, &[]).par_iter().enumerate().flat_map(check).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_knight_s_path_is_most_of_a_square_page() {
    let layout = of_toml("source = 'A316667'\nsize = '1080x1080'");
    let main = layout.panel_areas()[0];
    let [left, right] =
        [main.x0 + 1.0, main.x1 - 1.0].map(|x| layout.cell_at((x, main.center().y).into()));
    // The path is 56 squares wide.
    let scale = main.width() / (right.unwrap().x - left.unwrap().x) as f64;
    assert!(56.0 * scale > 640.0, "{scale}");
}

#[test]
fn one_thin_walk_does_not_put_a_comparison_in_one_row() {
    let layout = of_toml(
        "command = 'compare'\nsame-scale = false\nmax-steps = 3000\npiece = 'wazir'\n\
         prefer = 'max:n * ({k} - 11)'\nvary = 'k=1..12'",
    );
    let row_of = |letter: &str| texts(&layout).find(|text| text.string == letter).unwrap().origin.y;
    assert!(row_of("L") > row_of("A") + 200.0);
}

#[test]
fn each_number_on_an_axis_is_that_of_the_cells_beside_it() {
    for (text, least) in [
        ("source = 'A316667'", 8),
        ("source = 'A333714'\nwidth = '3.1in'", 5),
        ("source = 'A392177'\ncrop = '100,-50,130,-30'\nplain = true", 8),
        ("source = 'A344129'\nsize = '1080x1080'", 6),
    ] {
        let layout = of_toml(&format!("{text}\naxes = true"));
        let main = layout.panel_areas()[0];
        let mut count = 0;
        for text in texts(&layout) {
            let Ok(number) = text.string.replace(',', "").replace('−', "-").parse::<i64>() else {
                continue;
            };
            let (at, near) = (text.ink().center(), 2.0 * text.size);
            let cell = |x, y| layout.cell_at((x, y).into());
            let beside = match (at.x < main.x0, (main.y1..main.y1 + near).contains(&at.y)) {
                (true, false) if at.y < main.y1 => cell(main.x0 + 1.0, at.y).map(Cell::y),
                (false, true) if at.x < main.x1 => cell(at.x, main.y1 - 1.0).map(Cell::x),
                _ => None,
            };
            assert!(beside.is_none_or(|beside| beside == number), "{number} by {beside:?}");
            count += usize::from(beside.is_some());
        }
        assert!(count >= least, "{text}: {count}");
    }
    let (hex, plain) = (of_toml("board = 'hex'\naxes = true"), of_toml("board = 'hex'"));
    assert!(matches!(&hex.warnings[..], [one] if one.starts_with("--axes")), "{:?}", hex.warnings);
    assert!(hex.still.root.leaves().count() == plain.still.root.leaves().count());
}

#[test]
fn papers_and_lines_have_their_sizes() {
    // ISO 216's millimetres, and letter's inches, at 254 pixels an inch.
    for (paper, size) in [
        ("A4", (2100, 2970)),
        ("a0", (8410, 11890)),
        ("A6-landscape", (1480, 1050)),
        ("letter", (2159, 2794)),
    ] {
        assert_eq!(of_toml(&format!("size = '{paper}'\ndpi = 254")).still.size, size);
    }
    for (width, pixels) in [("0.5pt", 2.0), ("0.01in", 2.88), ("2.5", 2.5), ("3px", 3.0)] {
        let layout = of_toml(&format!("line-width = '{width}'\ndpi = 288"));
        let line = layout
            .still
            .root
            .leaves()
            .find_map(|it| if let Item::Line(it) = it { Some(it) } else { None });
        assert!(
            matches!(line.unwrap().brush, crate::draw::Brush::Stroke(it) if (it - pixels).abs() < 1e-9)
        );
    }
}
