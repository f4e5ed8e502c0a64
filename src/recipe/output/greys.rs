//! Whatever a legend tells apart by colour can be told apart in grey, there and on the board.

use std::collections::HashSet;

use kurbo::Rect;
use rayon::prelude::*;

use super::{Figure, samples};
use crate::base::monitor::Monitor;
use crate::compute::Subject;
use crate::draw::{Color, Item, Margins};
use crate::figure::Theme;
use crate::recipe::Recipe;

const MORE: [&str; 8] = [
    "walkers = 4",
    "walkers = 5\nboard = 'hex'\nmax-steps = 40",
    "command = 'place'\nplayers = 4\nradius = 9",
    "command = 'place'\nplayers = 8\nradius = 300",
    "command = 'place'\nplayers = 6\nboard = 'hex'\nradius = 20",
    "command = 'board'\nvalue = 'n % 4'\nradius = 30",
    "command = 'board'\nvalue = 'n % 3 - 1'\nradius = 30",
    "command = 'board'\nvalue = 'isprime(n)'\nradius = 30",
];

const BY_TERMS: [&str; 5] = ["A392180", "A395357", "A395486", "A395506", "A397055"];

/// A colour, and whether a stripe or a bead goes with it.
type Appearance = (Color, bool);

/// The points of Rec. 601 luma between two colours.
fn apart(a: Color, b: Color) -> f64 {
    let luma = |Color(color): Color| {
        color
            .into_iter()
            .zip([0.299, 0.587, 0.114])
            .map(|(it, weight)| f64::from(it) * weight)
            .sum::<f64>()
    };
    (luma(a) - luma(b)).abs() / 2.55
}

/// The filled squares and the level dashes of `figure`: those of its legend, or those on its boards.
fn symbols(figure: &Figure, of_legend: bool) -> Vec<Appearance> {
    let items: Vec<&Item> = figure.still().root.leaves().collect();
    let is_there = |area: Rect| figure.cell_at(area.center().into()).is_none() == of_legend;
    let each = items.windows(3).filter_map(|three| {
        let (follows_words, pair) = (matches!(three[0], Item::Text(_)), &three[1..]);
        let (area, color) = (pair[0].bounds()?, pair[0].color()?);
        let is_symbol = match pair[0] {
            Item::Fill(..) => (area.aspect_ratio_width() - 1.0).abs() < 0.01,
            Item::Shape(shape) if of_legend => shape.stroke == Some(area.height()),
            Item::Shape(shape) => shape.stroke.is_none() && shape.outline.elements().len() == 7,
            _ => false,
        };
        let has_cue = matches!(pair[1], Item::Shape(shape) if shape.stroke.is_none())
            && pair[1].bounds()?.center().distance(area.center()) < 0.5;
        let fits = !of_legend || follows_words && (20.0..30.0).contains(&area.width());
        (is_symbol && fits && is_there(area)).then_some((color, has_cue))
    });
    each.collect()
}

/// The colours of the lines of `figure`, and those of their beads.
fn strokes(figure: &Figure) -> HashSet<Appearance> {
    let (root, mut found) = (&figure.still().root, HashSet::new());
    for item in root.leaves() {
        let Item::Line(line) = item else { continue };
        line.for_each_run(line.span.clone(), root.clip.grown(1.0), |run| {
            let is_bead = run.points[0] == run.points[1];
            found.insert((line.polyline.colors()[run.colors[0] as usize], is_bead));
        });
    }
    found
}

/// What is wrong with `subject` in `theme`, and how many categories it has.
fn faults(subject: &Subject, recipe: &Recipe, theme: Theme) -> (Vec<String>, usize) {
    let style = recipe.style().unwrap().theme(theme);
    let figure = Figure::new(subject.clone(), &style).unwrap();
    let mut legend = symbols(&figure, true);
    // The tint of a visited square is no walker's colour.
    legend.retain(|(color, _)| *color != style.colors().visited(style.colors().cells[0]));
    let mut faults = Vec::new();
    let drawn: HashSet<Appearance> = match (subject.walk(), subject.placement()) {
        (Some(_), _) => strokes(&figure),
        (_, Some(_)) => symbols(&figure, false).into_iter().collect(),
        // Other values are written in their cells, so only the first four need a grey of their own.
        _ => {
            legend.truncate(4);
            legend.iter().copied().collect()
        }
    };
    let [first, second, _] = style.colors().cells;
    let board = [figure.still().background, first, second];
    for (index, own @ (color, has_cue)) in legend.iter().enumerate() {
        let others = legend[..index].iter().filter(|other| other.1 == *has_cue).map(|it| it.0);
        let others = others.chain(board.into_iter().filter(|_| subject.walk().is_some()));
        let alike = others.filter(|other| apart(*other, *color) < 15.0);
        faults.extend(alike.map(|other| format!("{color} is the grey of {other}")));
        if *has_cue && (index < 4 || !drawn.contains(own)) {
            faults.push(format!("{color} has a cue in the legend alone, or needs none"));
        }
    }
    (faults, legend.len())
}

#[test]
fn categories_stay_apart_in_grey() {
    let check = |(name, recipe): &(String, Recipe)| {
        let subject = recipe.compute(&Monitor::new()).unwrap();
        let expected = match (subject.walk(), subject.placement()) {
            (Some(walk), _) if walk.rule.walkers > 1 => walk.rule.walkers as usize,
            // These are coloured by their terms.
            _ if BY_TERMS.iter().any(|id| name.contains(id)) => return Vec::new(),
            (_, Some(placement)) => placement.pieces().len(),
            _ if subject.sweep().is_some() || subject.board_values().is_some() => 0,
            _ => return Vec::new(),
        };
        let each = [Theme::Dark, Theme::Light, Theme::Classic].into_iter().flat_map(|theme| {
            let (mut faults, listed) = faults(&subject, recipe, theme);
            faults.extend((listed < expected).then(|| format!("only {listed} in the legend")));
            faults.into_iter().map(move |fault| format!("{name:?}, {theme:?}: {fault}"))
        });
        each.collect()
    };
    let faults: Vec<String> = samples::recipes(12, &MORE).par_iter().flat_map(check).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
