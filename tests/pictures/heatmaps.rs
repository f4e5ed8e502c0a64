//! A heatmap's colours are its distances.

use std::collections::{BTreeMap, BTreeSet};

use crate::pixels::*;

/// The closed form for the fewest knight moves to (x, y).
fn knight_moves(x: i32, y: i32) -> i32 {
    match (x.abs().max(y.abs()), x.abs().min(y.abs())) {
        (1, 0) => 3,
        (2, 2) => 4,
        (long, short) => {
            let least = ((long + 1) / 2).max((long + short + 2) / 3);
            least + (least + long + short) % 2
        }
    }
}

#[test]
fn cells_have_the_same_colour_just_when_they_are_equally_far() {
    // A window that is not centred on the start shows a mirror image or a shift.
    for (cell, theme) in [(30, "dark"), (31, "light"), (30, "classic")] {
        let picture = draw(&format!(
            "distance --radius 8 --plain --crop=-3,-5,8,4 --cell {cell} --theme {theme} --labels none --markers none"
        ));
        assert_eq!(picture.dimensions(), (12 * cell, 10 * cell));
        let mut colors = BTreeMap::new();
        for (x, y) in (-3..=8).flat_map(|x| (-5..=4).map(move |y| (x, y))) {
            let centre = |cells: i32| (f64::from(cells) + 0.5) * f64::from(cell);
            let color = color_at(&picture, (centre(x + 3), centre(4 - y)));
            assert_eq!(*colors.entry(knight_moves(x, y)).or_insert(color), color, "({x}, {y})");
        }
        assert_eq!(colors.values().collect::<BTreeSet<_>>().len(), colors.len(), "{theme}");
    }
}

#[test]
fn the_start_is_in_the_middle_at_odd_and_even_sizes() {
    for radius in [4, 30, 400] {
        for (width, height) in [(300, 300), (301, 301), (400, 301)] {
            let line = format!("distance --radius {radius} --plain --size {width}x{height}");
            let start = middle(&places(&draw(&line), START));
            let expected = (f64::from(width) / 2.0, f64::from(height) / 2.0);
            assert!(apart(start, expected) <= 1.0, "{line}: {start:?}");
        }
    }
}

#[test]
fn a_window_of_even_size_has_its_start_off_centre() {
    let picture = draw("distance --plain --crop=-2,-2,3,3 --cell 40");
    assert!(apart(middle(&places(&picture, START)), (100.0, 140.0)) <= 1.0);
}

#[test]
fn a_route_ends_on_its_goal() {
    // Square 28 of the spiral is at (3, 0), and 30 at (3, 2).
    let picture = draw("distance --radius 4 --to 30 --plain --cell 40");
    let [start, goal] = [START, END].map(|color| middle(&places(&picture, color)));
    assert!(apart(goal, (start.0 + 120.0, start.1 - 80.0)) <= 1.5, "{start:?} to {goal:?}");
}

#[test]
fn cells_that_cannot_be_reached_look_like_no_distance() {
    // A camel keeps to the colour of its square.
    let picture =
        draw("distance --piece 1,3 --radius 4 --plain --cell 30 --labels none --markers none");
    let mut colors = [BTreeSet::new(), BTreeSet::new()];
    for (column, row) in (0..9).flat_map(|column| (0..9).map(move |row| (column, row))) {
        let place = (f64::from(30 * column + 6), f64::from(30 * row + 15));
        colors[(column + row) as usize % 2].insert(color_at(&picture, place));
    }
    assert_eq!(colors[1].len(), 1);
    assert!(colors[0].len() > 3 && colors[0].is_disjoint(&colors[1]));
}

#[test]
fn a_large_heatmap_has_no_moire() {
    // The distance flips parity from cell to cell. Averaged, it only ever grows along an axis.
    let picture = draw("distance --radius 200 --plain --size 333x333 --labels none --markers none");
    let lightness = |x| picture.get_pixel(x, 166).0[..3].iter().map(|c| i32::from(*c)).sum::<i32>();
    let changes: Vec<i32> = (175..330).map(|x| lightness(x + 1) - lightness(x)).collect();
    let mut bands = (175..330).map(|x| picture.get_pixel(x, 166).0).collect::<Vec<_>>();
    bands.dedup();
    let turns = changes.windows(2).filter(|pair| pair[0] * pair[1] < -16).count();
    assert!(bands.len() >= 4 && turns <= 16, "{} colours, {turns} turns", bands.len());
}
