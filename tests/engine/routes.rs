//! A seeker's route by the definition: every shortest route is listed, and the least is taken.

use std::collections::HashSet;

use crate::layout::{self, Point};
use crate::spec::Spec;

fn onward(spec: &Spec, moves: &[Point], (x, y): Point) -> Vec<Point> {
    let points = moves.iter().map(|step| (x + step.0, y + step.1));
    points.filter(|point| layout::holds(spec.board, *point)).collect()
}

/// The cells near (0, 0) that the piece can reach from its start on an empty board.
pub fn reachable(spec: &Spec) -> HashSet<Point> {
    let moves = spec.moves();
    let mut pending = vec![spec.point(spec.start)];
    let mut found = HashSet::from([pending[0]]);
    while let Some(from) = pending.pop() {
        for to in onward(spec, &moves, from) {
            if to.0.abs().max(to.1.abs()) <= 70 && found.insert(to) {
                pending.push(to);
            }
        }
    }
    found
}

/// The cells after `from`, up to `goal`.
pub fn best(spec: &Spec, from: Point, goal: Point, is_free: &dyn Fn(Point) -> bool) -> Vec<Point> {
    let moves = spec.moves();
    let mut layers = vec![HashSet::from([goal])];
    while !layers[layers.len() - 1].contains(&from) {
        if layers.len() as u64 > spec.reach {
            return Vec::new();
        }
        let next = layers[layers.len() - 1].iter().flat_map(|point| onward(spec, &moves, *point));
        let is_new = |point: &Point| layers.iter().all(|layer| !layer.contains(point));
        layers
            .push(next.filter(|point| *point == from || is_free(*point)).filter(is_new).collect());
    }
    let mut routes = vec![vec![from]];
    for layer in layers.iter().rev().skip(1) {
        let longer = routes.iter().flat_map(|route| {
            let next = onward(spec, &moves, route[route.len() - 1]).into_iter();
            next.filter(|point| layer.contains(point)).map(|point| [&route[..], &[point]].concat())
        });
        routes = longer.collect();
    }
    let least = routes.into_iter().min_by_key(|route| {
        let mut squares: Vec<u64> = route.iter().map(|point| spec.square(*point)).collect();
        squares.sort_unstable();
        (squares.iter().sum::<u64>(), squares)
    });
    least.unwrap()[1..].to_vec()
}
