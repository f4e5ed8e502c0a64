//! Pictures of what became of endless walks, and of obstacles.

use std::collections::{BTreeMap, BTreeSet};

use hoofprint::{Board, Cell, Expression, Rule, Walk};

use crate::pixels::*;
use crate::support::Sandbox;

fn svg(line: &str) -> String {
    Sandbox::new().stdout(&format!("{line} --format svg")).replace('\u{a0}', " ")
}

/// Requires that cells within `radius` have one colour just when they are of one `kind`.
fn assert_colored_by<K: Ord>(
    line: &str,
    radius: i64,
    cell: u32,
    kind: impl Fn(Cell) -> K,
) -> usize {
    let picture = draw(&format!("{line} --plain --cell {cell} --labels none --markers none"));
    let mut colors = BTreeMap::new();
    for (x, y) in (-radius..=radius).flat_map(|x| (-radius..=radius).map(move |y| (x, y))) {
        let centre = |cells: i64| (cells as f64 + 0.5) * f64::from(cell);
        let color = color_at(&picture, (centre(x + radius), centre(radius - y)));
        assert_eq!(
            *colors.entry(kind(Cell::new(x, y))).or_insert(color),
            color,
            "{line}: ({x}, {y})"
        );
    }
    assert_eq!(colors.values().collect::<BTreeSet<_>>().len(), colors.len(), "{line}");
    colors.len()
}

#[test]
fn a_walk_that_repeats_shows_the_way_in_and_three_periods() {
    let line = "walk --prefer 'min:n%47' --max-steps 2e4";
    let (whole, part) = (svg(line), svg(&format!("{line} --steps 0..2500")));
    for words in ["repeating every 960", "(−47, −47)", "first 4,228 steps", "steps 2,308 to 3,268"]
    {
        assert!(whole.contains(words), "{words}");
    }
    assert!(part.contains("first 2,500 steps") && part.contains("steps 1,348 to 2,308"));
    assert!(!svg(&format!("{line} --steps 0..2000")).contains("one period"));
}

#[test]
fn a_walk_that_repeats_keeps_up_with_the_others_of_a_comparison() {
    // The first has shown its three periods after 491 steps, and the second wanders.
    let picture = svg("compare --vary 'k=9 13' --prefer 'min:n%{k}' --max-steps 2000");
    assert!(picture.contains("steps 247 to 369") && !picture.contains("first 491"));
}

#[test]
fn a_map_tells_starts_that_repeat_from_those_that_wander() {
    let rule = Rule::new().minimize("n % 9".parse::<Expression>().unwrap()).max_steps(1_500);
    let walk = |cell| Walk::new(&rule.clone().start_cell(cell)).unwrap();
    let end = |walk: &Walk| (walk.steps() < 1_500).then(|| walk.end());
    let period = |walk: &Walk| walk.repeats().map(|repeat| repeat.period());
    let line = "sweep --starts 1..25 --prefer 'min:n%9' --max-steps 1500";
    let by_period = |cell| (end(&walk(cell)).is_some(), period(&walk(cell)));
    assert_eq!(assert_colored_by(&format!("{line} --report period"), 2, 8, by_period), 3);
    let by_end = |cell| (end(&walk(cell)), period(&walk(cell)).is_some());
    assert_eq!(assert_colored_by(line, 2, 8, by_end), 3);
}

#[test]
fn a_plot_counts_the_walks_that_repeat_and_those_that_wander() {
    // One king runs straight out, and the other circles ever wider.
    let line = "sweep --vary 'prefer=max:x min:number' --piece king --max-steps 999";
    for report in ["end", "period"] {
        let picture = svg(&format!("{line} --report {report}"));
        assert!(
            picture.contains("repeats: 1 walk") && picture.contains("wanders: 1 walk"),
            "{report}"
        );
    }
}

#[test]
fn obstacles_have_a_colour_of_their_own_at_any_scale() {
    let line = "distance --piece queen --obstacles 'n % 7 == 0' --radius 4";
    let terms = Sandbox::new().stdout(&format!("{line} --format bfile"));
    let distances = by_square(&terms);
    let distance = |cell| distances[&Board::Spiral.square(cell).unwrap()];
    assert_colored_by(line, 4, 8, distance);
    // Where cells are small, only its marker tells the start from the first band.
    assert_colored_by(line, 4, 2, |cell| if distance(cell) == 0 { 1 } else { distance(cell) });
    let picture = svg(line);
    assert!(picture.contains("obstacles: 11 squares") && picture.contains("inside the window"));
}

fn by_square(b_file: &str) -> BTreeMap<u64, i64> {
    let pairs = b_file.lines().filter_map(|line| line.split_once(' '));
    pairs.map(|(square, term)| (square.parse().unwrap(), term.parse().unwrap())).collect()
}
