//! Placements and `--mex` against programs that try every square against every piece.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;
use hoofprint::{Avoid, Board, BoardValues, Cell, Monitor, Placement, Players, Rule};
use serde_json::{Value, json};

use crate::layout::{self, BOARDS, Point};
use crate::spec::pick;
use crate::support::Sandbox;

const LEAPERS: [&str; 9] = ["1,2", "1,2", "king", "0,1", "1,1", "2,3", "0,3+1,1", "1,9", "3,70"];
const RIDERS: [&str; 5] = ["queen", "rook", "bishop", "nightrider", "rook+1,2"];
const AVOIDED: [(&str, Avoid); 3] =
    [("others", Avoid::Others), ("all", Avoid::All), ("previous", Avoid::Previous)];

/// The squares within `radius` by their index, rising.
fn window(board: Board, radius: i64) -> Vec<(u64, Point)> {
    let all = (-radius..=radius).flat_map(|x| (-radius..=radius).map(move |y| (x, y)));
    let inside = all.filter(|at| layout::holds(board, *at) && layout::ring(board, *at) <= radius);
    let mut window: Vec<_> = inside.map(|at| (layout::index(board, at), at)).collect();
    window.sort_unstable();
    window
}

fn is_along(ride: Point, from: Point, to: Point) -> bool {
    let step = (to.0 - from.0, to.1 - from.1);
    let times = step.0.abs().max(step.1.abs()) / ride.0.abs().max(ride.1.abs());
    step == (ride.0 * times, ride.1 * times)
}

/// The player and the turn of each piece, once all the squares up to the index `last` are settled.
fn played(board: Board, pieces: &[&str], avoid: Avoid, last: u64) -> HashMap<Point, (usize, u64)> {
    let count = pieces.len();
    let moves: Vec<_> = pieces.iter().map(|piece| layout::moves(board, piece)).collect();
    let rides: Vec<_> = pieces.iter().map(|piece| layout::rides(board, piece)).collect();
    let mut leapt_to = vec![HashSet::new(); count];
    let mut armies = vec![Vec::new(); count];
    let mut taken = HashMap::new();
    let mut lowest = vec![0; count];
    for (turn, player) in (1..).zip((0..count).cycle()) {
        let is_avoided = |other: &usize| match avoid {
            Avoid::Others => *other != player,
            Avoid::Previous => *other == (player + count - 1) % count,
            _ => true,
        };
        let attacks = |other: usize, at: Point| {
            let is_ridden =
                |ride: &Point| armies[other].iter().any(|from| is_along(*ride, *from, at));
            leapt_to[other].contains(&at) || rides[other].iter().any(is_ridden)
        };
        let at = loop {
            let at = layout::point(board, lowest[player]);
            let mut avoided = (0..count).filter(is_avoided);
            if !taken.contains_key(&at) && !avoided.any(|other| attacks(other, at)) {
                break at;
            }
            lowest[player] += 1;
        };
        taken.insert(at, (player + 1, turn));
        armies[player].push(at);
        leapt_to[player].extend(moves[player].iter().map(|leap| (at.0 + leap.0, at.1 + leap.1)));
        if lowest.iter().all(|index| *index > last) {
            break;
        }
    }
    taken
}

fn check(board: Board, pieces: &[&str], avoid: Avoid, radius: i64) {
    let case = format!("{pieces:?} avoiding {avoid:?} on {board:?} to radius {radius}");
    let players: Players = pieces.join(" ").parse().unwrap();
    let ours = Placement::new(&Rule::new().board(board), &players, avoid, radius as u64).unwrap();
    let window = window(board, radius);
    let expected = played(board, pieces, avoid, window[window.len() - 1].0);
    let mut held = vec![0; pieces.len()];
    for (_, at) in &window {
        let cell = Cell::new(at.0, at.1);
        let found = ours.player(cell).zip(ours.turn(cell));
        assert_eq!(found, expected.get(at).copied(), "{at:?} of {case}");
        if let Some((player, _)) = found {
            held[player - 1] += 1;
        }
    }
    assert_eq!(ours.held(), held, "{case}");
    assert_eq!(ours.cells(), window.len() as u64, "{case}");
}

#[test]
fn random_leapers_play_as_the_reference_does() {
    let mut random = Rng::with_seed(17);
    for _ in 0..150 {
        let count = pick(&mut random, &[1, 2, 2, 2, 3, 3, 4, 8]);
        let pieces: Vec<&str> = (0..count).map(|_| pick(&mut random, &LEAPERS)).collect();
        let radius = pick(&mut random, &[0, 1, 2, 7, 20, 45]);
        check(pick(&mut random, &BOARDS).1, &pieces, pick(&mut random, &AVOIDED).1, radius);
    }
}

#[test]
fn random_riders_play_as_the_reference_does() {
    let mut random = Rng::with_seed(18);
    for _ in 0..150 {
        let others = [&RIDERS[..], &LEAPERS[..4]].concat();
        let mut pieces = vec![pick(&mut random, &RIDERS)];
        pieces.extend((0..random.u8(..4)).map(|_| pick(&mut random, &others)));
        random.shuffle(&mut pieces);
        let radius = random.i64(0..9);
        check(pick(&mut random, &BOARDS).1, &pieces, pick(&mut random, &AVOIDED).1, radius);
    }
}

/// Only on long sides are the players apart for whole words of squares.
#[test]
fn far_out_each_board_is_filled_as_the_reference_fills_it() {
    for (_, board) in BOARDS {
        check(board, &["1,2", "1,2"], Avoid::Others, 150);
        check(board, &["1,2", "3,4", "1,1"], Avoid::Previous, 110);
        check(board, &["1,2"; 8], Avoid::Others, 80);
        check(board, &["king", "0,2", "1,2"], Avoid::All, 80);
    }
}

#[test]
fn to_radius_5000_the_knights_hold_what_other_programs_find() {
    let summary = Sandbox::new().stdout("place --radius 5000 --format json");
    let summary: Value = serde_json::from_str(&summary).unwrap();
    let players = json!([
        {"piece": "knight", "cells": 49_739_615},
        {"piece": "knight", "cells": 49_734_937},
    ]);
    assert_eq!(summary["players"], players);
    assert_eq!(summary["cells"], 10_001 * 10_001);
    assert_eq!(summary["empty"], 10_001 * 10_001 - 49_739_615 - 49_734_937);
}

#[test]
fn the_table_has_the_whole_window_and_the_b_file_stops_at_its_first_gap() {
    let sandbox = Sandbox::new();
    for ((name, board), (whose, avoid)) in BOARDS.into_iter().zip(AVOIDED.into_iter().cycle()) {
        let place = format!("place --board {name} --players '1,2 king 2,3' --avoid {whose}");
        sandbox.run(&format!("{place} --radius 6 -o table.csv -o terms.txt"), 0);
        let window = window(board, 6);
        let taken = played(board, &["1,2", "king", "2,3"], avoid, window[window.len() - 1].0);
        let mut table = "square,x,y,player,turn\n".to_owned();
        let mut terms = String::new();
        for (row, (index, at)) in (0..).zip(window) {
            let (player, turn) = taken.get(&at).copied().unwrap_or_default();
            table += &format!("{},{},{},{player},{turn}\n", index + 1, at.0, at.1);
            if row == index {
                terms += &format!("{} {player}\n", index + 1);
            }
        }
        assert_eq!(sandbox.read("table.csv"), table.as_bytes(), "{place}");
        assert_eq!(sandbox.read("terms.txt"), terms.as_bytes(), "{place}");
    }
}

fn check_mex(board: Board, piece: &str, radius: i64) {
    let rule = Rule::new().board(board).piece(piece.parse().unwrap());
    let ours = BoardValues::mex(&rule, radius as u64, &Monitor::new()).unwrap();
    let (moves, rides) = (layout::moves(board, piece), layout::rides(board, piece));
    let window = window(board, radius);
    let mut valued: Vec<(Point, i64)> = Vec::new();
    for at in (0..=window[window.len() - 1].0).map(|index| layout::point(board, index)) {
        let is_met = |from: Point| {
            moves.contains(&(at.0 - from.0, at.1 - from.1))
                || rides.iter().any(|ride| is_along(*ride, from, at))
        };
        let met: HashSet<i64> =
            valued.iter().filter(|(from, _)| is_met(*from)).map(|(_, value)| *value).collect();
        valued.push((at, (0..).find(|value| !met.contains(value)).unwrap()));
    }
    for (index, (x, y)) in window {
        let expected = Some(valued[index as usize].1);
        assert_eq!(ours.get(Cell::new(x, y)), expected, "({x}, {y}) for {piece} on {board:?}");
    }
}

#[test]
fn each_square_gets_the_least_value_that_no_move_meets() {
    let mut random = Rng::with_seed(19);
    for _ in 0..60 {
        let piece = pick(&mut random, &[&LEAPERS[..], &RIDERS[..]].concat());
        check_mex(pick(&mut random, &BOARDS).1, piece, random.i64(0..9));
    }
    // Its values pass 64 and 128, where they need more words and more bytes.
    check_mex(Board::Quadrant, "queen", 70);
}

#[test]
fn a_rooks_values_from_the_corner_are_nim_sums() {
    let rule = Rule::new().board(Board::Diagonal).piece("rook".parse().unwrap());
    let values = BoardValues::mex(&rule, 600, &Monitor::new()).unwrap();
    for cell in (1..=180_000).filter_map(|square| Board::Diagonal.cell(square)) {
        assert_eq!(values.get(cell), Some(cell.x().abs() ^ cell.y().abs()), "{cell:?}");
    }
}
