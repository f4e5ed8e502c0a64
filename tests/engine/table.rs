//! The table of A307422 for small t, and the ends of A306291.

use std::collections::HashMap;

use hoofprint::{Board, Outcome, Rule, Sweep, Walk};
use serde_json::Value;

use crate::support::Sandbox;

const SINGULAR: [(u64, u64); 6] = [
    (2228, 5299),
    (3569, 9487),
    (27_256, 50_254),
    (187_573, 208_320),
    (191_268, 486_688),
    (200_657, 486_688),
];

/// The rows whose ends are off the left edge.
fn off_the_edge(t: u64) -> [(u64, u64); 3] {
    [(589, 4771), (1813, 45_735), (3745, 194_995)]
        .map(|(linear, constant)| ((9 * t * t + linear * t) / 2 + constant, constant + 1))
}

/// The rows that start one leap from an endless start.
fn interrupted(t: u64) -> [(u64, u64); 3] {
    let quadratic = |linear, constant| 72 * t * t + linear * t + constant;
    [
        (quadratic(222, 170), quadratic(738, 1891)),
        (quadratic(270, 252), quadratic(786, 2145)),
        (quadratic(318, 350), quadratic(666, 1540)),
    ]
}

fn endless(count: u64) -> impl Iterator<Item = u64> {
    (1..=count).map(|t| 8 * t * t - 2 * t).chain([42])
}

fn diagonal() -> Rule {
    Rule::new().board(Board::Diagonal)
}

#[test]
fn each_trapped_row_holds_for_a_walk() {
    let rows = (1..=12).flat_map(|t| [off_the_edge(t), interrupted(t)].concat());
    for (start, end) in rows.chain(SINGULAR).chain([(4011, 231), (8, 15)]) {
        let walk = Walk::new(&diagonal().start(start)).unwrap();
        assert_eq!((walk.outcome(), walk.end()), (Outcome::Trapped, end), "from {start}");
    }
}

#[test]
fn the_endless_rows_are_still_moving_after_ten_million_steps() {
    for start in endless(4) {
        let walk = Walk::new(&diagonal().start(start)).unwrap();
        assert_eq!(walk.outcome(), Outcome::StillMoving, "from {start}");
        assert!(walk.steps() >= 10_000_000, "from {start}");
    }
}

#[test]
fn the_default_budget_grows_with_the_start() {
    let walk = Walk::new(&diagonal().start(9_939_110)).unwrap();
    assert_eq!((walk.outcome(), walk.steps()), (Outcome::Trapped, 20_207_621));
}

#[test]
fn a_sweep_holds_every_row_and_ends_on_the_left_edge_otherwise() {
    let rows = (1..=200).flat_map(|t| [off_the_edge(t), interrupted(t)].concat()).chain(SINGULAR);
    let mut table: HashMap<u64, Option<u64>> = rows.map(|(from, to)| (from, Some(to))).collect();
    table.extend(endless(200).map(|start| (start, None)));
    let left_edge: Vec<u64> = (1..2_000).map(|t| (t * t + 9 * t) / 2 + 10).collect();
    let sweep = Sweep::new(&diagonal(), 1..=201_000).unwrap();
    assert_eq!(sweep.endings().count(), 201_000);
    for ending in sweep.endings() {
        match table.get(&ending.start()) {
            Some(end) => assert_eq!(ending.end(), *end, "{ending:?}"),
            None => assert!(left_edge.binary_search(&ending.end().unwrap()).is_ok(), "{ending:?}"),
        }
        assert!(!matches!(ending.end(), Some(14_535 | 49_770)), "{ending:?}");
    }
}

#[test]
fn spiral_starts_end_on_1518_squares_and_most_often_on_404() {
    let summary = Sandbox::new().stdout("sweep --starts 1..110000 --format json");
    let summary: Value = serde_json::from_str(&summary).unwrap();
    assert_eq!(summary["ends"].as_array().unwrap().len(), 1518);
    assert_eq!(summary["ends"][0]["square"], 404);
    assert_eq!(summary["trapped"], 110_000);
}
