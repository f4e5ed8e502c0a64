//! B-files, CSV and JSON. The terms are those of A316667, A344129 and A307422.

use serde_json::{Value, json};

use crate::checks::SHORT;
use crate::support::Sandbox;

fn printed(line: &str) -> String {
    Sandbox::new().stdout(line)
}

/// A summary may have more fields than these.
#[track_caller]
fn has_fields(line: &str, expected: Value) {
    let summary = Sandbox::new().json(line);
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(summary.get(field), Some(value), "{field} of {line}");
    }
}

#[test]
fn a_walks_b_file_is_indexed_from_the_offset() {
    let b_file = |flags| printed(&format!("walk --max-steps 3 --format bfile {flags}"));
    assert_eq!(b_file(""), "1 1\n2 10\n3 3\n4 6\n");
    assert_eq!(b_file("--first 0"), "0 0\n1 9\n2 2\n3 5\n");
    assert_eq!(b_file("--offset 7"), "7 1\n8 10\n9 3\n10 6\n");
    assert_eq!(b_file("--offset -1"), "-1 1\n0 10\n1 3\n2 6\n");
    assert_eq!(b_file("--prefer min:euclid --terms key"), "1 0\n2 5\n3 2\n4 1\n");
}

#[test]
fn a_walks_csv_has_its_steps_squares_and_cells() {
    let expected = "step,square,x,y\n0,1,0,0\n1,10,2,-1\n2,3,1,1\n3,6,-1,0\n";
    assert_eq!(printed("walk --max-steps 3 --format csv"), expected);
}

#[test]
fn a_trapped_walks_summary_has_its_blockers() {
    let blockers = [(9, 2), (19, 8), (34, 24), (35, 40)]
        .map(|(square, step)| json!({"square": square, "step": step}));
    let expected = json!({"outcome": "trapped", "steps": 41, "squares": 42, "start": 8, "end": 15,
        "largest": 68, "lowest_unvisited": 36, "blockers": blockers});
    has_fields(SHORT, expected);
}

#[test]
fn a_moving_walks_summary_has_none() {
    let expected = json!({"outcome": "still-moving", "steps": 3, "squares": 4, "start": 1, "end": 6,
        "largest": 10, "lowest_unvisited": 2, "blockers": []});
    has_fields("walk --max-steps 3", expected);
}

#[test]
fn a_blocker_that_a_filter_bars_has_no_step() {
    let blockers = [2, 4, 6, 8].map(|square| json!({"square": square, "step": null}));
    has_fields("walk --piece wazir --only gap-over=7", json!({"steps": 0, "blockers": blockers}));
}

#[test]
fn a_budget_can_be_spelled_in_several_ways() {
    for budget in ["1000", "1e3", "1k", "1,000", "0.001M"] {
        has_fields(&format!("walk --max-steps {budget}"), json!({"steps": 1000}));
    }
}

#[test]
fn a_distances_b_file_stops_before_the_first_square_outside_the_window() {
    let b_file = |flags| printed(&format!("distance --radius 1 --format bfile {flags}"));
    assert_eq!(b_file(""), "1 0\n2 3\n3 2\n4 3\n5 2\n6 3\n7 2\n8 3\n9 2\n");
    // Square 5 is in the window, but 4 is not.
    assert_eq!(b_file("--board diagonal --piece wazir"), "1 0\n2 1\n3 1\n");
    assert_eq!(b_file("--board quadrant --piece ferz --first 0"), "0 0\n1 -1\n2 1\n3 -1\n");
}

#[test]
fn a_distances_csv_leaves_the_unreachable_empty() {
    let line = "distance --radius 1 --board diagonal --piece ferz";
    let expected = "square,x,y,distance\n1,0,0,0\n2,1,0,\n3,0,-1,\n5,1,-1,1\n";
    assert_eq!(printed(&format!("{line} --format csv")), expected);
    has_fields(line, json!({"cells": 4, "reachable": 2, "unreachable": 2, "farthest": 1}));
    has_fields("distance", json!({"start": 1, "radius": 10, "cells": 441}));
}

#[test]
fn a_route_is_written_as_a_walk() {
    assert_eq!(printed("distance --to 3 --format bfile"), "1 1\n2 10\n3 3\n");
    let expected = "step,square,x,y\n0,1,0,0\n1,10,2,-1\n2,3,1,1\n";
    assert_eq!(printed("distance --to 3 --format csv"), expected);
    let expected = json!({"outcome": "arrived", "steps": 2, "squares": 3, "start": 1, "end": 3,
        "largest": 10, "lowest_unvisited": 2, "blockers": []});
    has_fields("distance --to 3", expected);
    has_fields("distance --to 1", json!({"outcome": "arrived", "steps": 0}));
}

#[test]
fn a_sweeps_b_file_is_indexed_by_start() {
    let b_file = |flags| printed(&format!("sweep --board diagonal --format bfile {flags}"));
    assert_eq!(b_file("--starts 5..8"), "5 2701\n6 -1\n7 78\n8 15\n");
    assert_eq!(b_file("--starts 8..8 --report steps"), "8 41\n");
    assert_eq!(b_file("--starts 8..8 --report squares"), "8 42\n");
    assert_eq!(b_file("--starts 6..6 --report squares"), "6 -1\n");
}

#[test]
fn a_sweeps_csv_leaves_the_still_moving_empty() {
    let csv = |starts| printed(&format!("sweep --board diagonal --format csv --starts {starts}"));
    assert_eq!(csv("8..8"), "start,outcome,end,steps\n8,trapped,15,41\n");
    assert_eq!(csv("6..6"), "start,outcome,end,steps\n6,still-moving,,\n");
}

#[test]
fn a_sweeps_summary_has_the_commonest_end_first() {
    let line = "sweep --board diagonal --starts 1..53";
    has_fields(line, json!({"starts": 53, "trapped": 50, "still_moving": 3}));
    let summary = Sandbox::new().json(line);
    assert_eq!(
        summary["ends"][0],
        json!({"square": 28, "count": 4, "cell": [0, -6], "first_start": 34})
    );
    let ends = summary["ends"].as_array().unwrap();
    let counts: Vec<u64> = ends.iter().map(|end| end["count"].as_u64().unwrap()).collect();
    assert!(counts.is_sorted_by(|one, next| one >= next));
    assert_eq!(counts.iter().sum::<u64>(), 50);
}

#[test]
fn a_sweeps_entry_with_a_start_is_that_one_walk() {
    has_fields("render a307422 --start 8953", json!({"outcome": "trapped", "end": 4772}));
}
