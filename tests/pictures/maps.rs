//! A map's colours are where its starts end.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use image::RgbaImage;

use crate::pixels::*;

const CELL: i64 = 6;
/// The starts fill this many antidiagonals.
const SIDE: i64 = 40;
const STARTS: i64 = SIDE * (SIDE + 1) / 2;

/// The square in `column` and `row` of the diagonal board, both from 0.
fn square((column, row): (i64, i64)) -> i64 {
    (column + row) * (column + row + 1) / 2 + row + 1
}

/// The end square and the steps of the knight from `at`, if it is trapped at all.
fn ending(mut at: (i64, i64)) -> Option<(i64, usize)> {
    let mut visited = HashSet::from([at]);
    // No trapped knight needs more than three times its start and 30,000 steps.
    for steps in 0..3 * STARTS as usize + 30_000 {
        let moves = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)];
        let open = moves.map(|(x, y)| (at.0 + x, at.1 + y)).into_iter();
        let open = open.filter(|to| to.0 >= 0 && to.1 >= 0 && !visited.contains(to));
        let Some(next) = open.min_by_key(|to| square(*to)) else {
            return Some((square(at), steps));
        };
        visited.insert(next);
        at = next;
    }
    None
}

fn starts() -> impl Iterator<Item = (i64, i64)> {
    (0..SIDE).flat_map(|column| (0..SIDE - column).map(move |row| (column, row)))
}

fn map(options: &str) -> RgbaImage {
    draw(&format!("sweep --board diagonal --starts 1..{STARTS} --plain --cell {CELL} {options}"))
}

fn color_of(map: &RgbaImage, (column, row): (i64, i64)) -> Color {
    map.get_pixel((column * CELL + CELL / 2) as u32, (row * CELL + CELL / 2) as u32).0
}

#[test]
fn starts_are_coloured_by_their_ends() {
    let map = map("");
    assert_eq!(map.dimensions(), (240, 240));
    let mut colors: BTreeMap<Option<i64>, Vec<Color>> = BTreeMap::new();
    for start in starts() {
        colors.entry(ending(start).map(|(end, _)| end)).or_default().push(color_of(&map, start));
    }
    for (end, colors) in &colors {
        assert!(colors.iter().all(|color| *color == colors[0] && *color != DARK), "{end:?}");
    }
    let mut ends: Vec<Option<i64>> = colors.keys().copied().filter(Option::is_some).collect();
    ends.sort_by_key(|end| std::cmp::Reverse(colors[end].len()));
    // The commonest ends have colours of their own, and so do starts that are still moving.
    for end in [ends[0], ends[1], ends[2], None] {
        let alike = colors.values().filter(|other| other[0] == colors[&end][0]);
        assert_eq!(alike.count(), 1, "{end:?}");
    }
    assert_eq!(color_of(&map, (SIDE - 1, SIDE - 1)), DARK, "that cell is no start");
}

#[test]
fn a_map_of_steps_grows_lighter_with_the_length() {
    let map = map("--report steps --colormap viridis");
    let greens = starts().filter_map(|start| Some((ending(start)?.1, color_of(&map, start)[1])));
    // Green rises all along viridis.
    let greens: Vec<u8> = greens.collect::<BTreeSet<_>>().into_iter().map(|(_, g)| g).collect();
    assert!(greens.is_sorted() && greens[greens.len() - 1] - greens[0] > 100, "{greens:?}");
}
