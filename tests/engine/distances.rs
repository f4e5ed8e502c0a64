//! Distances and routes, against the knight's closed form and a plain search.

use std::collections::{HashMap, VecDeque};

use fastrand::Rng;
use hoofprint::{Cell, Distances, ErrorKind, Outcome, Rule};

use crate::layout::{self, Point};
use crate::spec::{Spec, any_size, pick};

fn knight_distance(x: i64, y: i64) -> u32 {
    match (x.abs().max(y.abs()), x.abs().min(y.abs())) {
        (1, 0) => 3,
        (2, 2) => 4,
        (long, short) => {
            let least = ((long + 1) / 2).max((long + short + 2) / 3);
            (least + (least + long + short) % 2) as u32
        }
    }
}

fn window((x, y): Point, radius: i64) -> impl Iterator<Item = Point> {
    (x - radius..=x + radius).flat_map(move |x| (y - radius..=y + radius).map(move |y| (x, y)))
}

/// Searches far wider than `radius` around `source`.
fn search(spec: &Spec, source: Point, radius: i64) -> HashMap<Point, u32> {
    let mut moves = spec.moves();
    for (x, y) in layout::rides(spec.board, &spec.piece) {
        moves.extend((2..=spec.reach as i64).map(|leaps| (leaps * x, leaps * y)));
    }
    let wide = 2 * radius + 10 * spec.moves().iter().map(|step| step.0).max().unwrap();
    let (mut found, mut queue) = (HashMap::from([(source, 0)]), VecDeque::from([source]));
    while let Some(from) = queue.pop_front() {
        for to in moves.iter().map(|step| (from.0 + step.0, from.1 + step.1)) {
            let near = (to.0 - source.0).abs().max((to.1 - source.1).abs()) <= wide;
            if near && layout::holds(spec.board, to) && !found.contains_key(&to) {
                found.insert(to, found[&from] + 1);
                queue.push_back(to);
            }
        }
    }
    found
}

#[test]
fn the_knight_follows_its_closed_form() {
    for radius in [0, 1, 2, 3, 10, 300] {
        let distances = Distances::new(&Rule::new(), radius as u64).unwrap();
        for (x, y) in window((0, 0), radius) {
            assert_eq!(distances.get(Cell::new(x, y)), Some(knight_distance(x, y)), "({x}, {y})");
        }
        assert_eq!(distances.get(Cell::new(radius + 1, 0)), None);
    }
}

#[test]
fn any_piece_has_the_distances_of_the_whole_board() {
    let (mut random, mut unreachable) = (Rng::with_seed(8), 0);
    for round in 0..200 {
        let mut spec = Spec::plain(&mut random);
        spec.start += if round % 4 == 0 { any_size(&mut random, 15) } else { 0 };
        let (start, radius) = (spec.point(spec.start), random.i64(0..12));
        let (distances, expected) =
            (Distances::new(&spec.rule(), radius as u64).unwrap(), search(&spec, start, radius));
        for point @ (x, y) in window(start, radius) {
            let distance = distances.get(Cell::new(x, y));
            assert_eq!(distance, expected.get(&point).copied(), "{}: {point:?}", spec.line());
            unreachable += u32::from(distance.is_none() && layout::holds(spec.board, point));
        }
    }
    assert!(unreachable > 1_000);
}

#[test]
fn riders_have_the_distances_of_the_whole_board() {
    let mut random = Rng::with_seed(24);
    for _ in 0..40 {
        let piece = pick(&mut random, &["rook", "bishop", "queen", "nightrider", "bishop+1,2"]);
        let reach = pick(&mut random, &[2, 3, 30]);
        let spec = Spec { piece: piece.to_owned(), reach, ..Spec::plain(&mut random) };
        let (start, radius) = (spec.point(spec.start), random.i64(0..8));
        let distances = Distances::new(&spec.rule(), radius as u64).unwrap();
        let expected = search(&spec, start, 2 * radius);
        for point @ (x, y) in window(start, radius) {
            let distance = distances.get(Cell::new(x, y));
            assert_eq!(distance, expected.get(&point).copied(), "{}: {point:?}", spec.line());
        }
        let goal = (start.0 + radius, start.1);
        if let Some(distance) = expected.get(&goal) {
            let route = distances.route(spec.square(goal)).unwrap();
            assert_eq!((route.steps(), route.end()), (u64::from(*distance), spec.square(goal)));
        }
    }
}

#[test]
fn routes_are_as_long_as_the_examples_of_a344129() {
    let distances = Distances::new(&Rule::new(), 10).unwrap();
    for example in [&[1, 12, 15, 2][..], &[1, 10, 3], &[1, 14, 11, 4, 13]] {
        let goal = example[example.len() - 1];
        let route = distances.route(goal).unwrap();
        assert_eq!((route.outcome(), route.start(), route.end()), (Outcome::Arrived, 1, goal));
        let cells: Vec<Cell> = route.cells().collect();
        assert_eq!(cells.len(), example.len());
        for step in cells.windows(2) {
            assert_eq!(((step[1].x() - step[0].x()) * (step[1].y() - step[0].y())).abs(), 2);
        }
    }
}

#[test]
fn a_route_takes_the_lowest_square_that_keeps_it_shortest() {
    let (mut random, mut refused) = (Rng::with_seed(9), 0);
    for _ in 0..250 {
        let spec = Spec::plain(&mut random);
        let goal = spec.first + any_size(&mut random, 4) / 2;
        let (mut path, end) = (vec![spec.point(spec.start)], spec.point(goal));
        let left = search(&spec, end, (end.0 - path[0].0).abs().max((end.1 - path[0].1).abs()));
        let route = Distances::new(&spec.rule(), random.u64(0..4)).unwrap().route(goal);
        let Some(length) = left.get(&path[0]) else {
            assert_eq!(route.unwrap_err().kind(), ErrorKind::Request);
            refused += 1;
            continue;
        };
        for remaining in (0..*length).rev() {
            let (x, y) = path[path.len() - 1];
            let onward = spec.moves().into_iter().map(|step| (x + step.0, y + step.1));
            let shortest = onward.filter(|point| left.get(point) == Some(&remaining));
            path.push(shortest.min_by_key(|point| spec.square(*point)).unwrap());
        }
        let route: Vec<Point> = route.unwrap().cells().map(|cell| (cell.x(), cell.y())).collect();
        assert_eq!(route, path, "{} to {goal}", spec.line());
    }
    assert!((20..150).contains(&refused), "{refused}");
}
