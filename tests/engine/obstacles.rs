//! Distances and routes around obstacles, against a plain search.

use std::collections::{HashMap, VecDeque};

use fastrand::Rng;
use hoofprint::{Cell, Distances, ErrorKind, Monitor};

use crate::layout::{self, Point};
use crate::spec::{Spec, pick};
use crate::support::Sandbox;

/// Every move of the piece, with a rider's long ones.
fn moves(spec: &Spec) -> Vec<Point> {
    let rides = layout::rides(spec.board, &spec.piece).into_iter();
    let long = rides.flat_map(|(x, y)| (2..=spec.reach as i64).map(move |it| (it * x, it * y)));
    long.chain(spec.moves()).collect()
}

fn search(spec: &Spec, source: Point, is_open: impl Fn(Point) -> bool) -> HashMap<Point, u32> {
    let (mut found, mut queue) = (HashMap::from([(source, 0)]), VecDeque::from([source]));
    let moves = moves(spec);
    while let Some(from) = queue.pop_front() {
        for to in moves.iter().map(|step| (from.0 + step.0, from.1 + step.1)) {
            if is_open(to) && !found.contains_key(&to) {
                found.insert(to, found[&from] + 1);
                queue.push_back(to);
            }
        }
    }
    found
}

#[test]
fn any_piece_goes_around_obstacles_and_keeps_to_the_window() {
    let (mut random, mut routes) = (Rng::with_seed(28), 0);
    for round in 0..200 {
        let mut spec = Spec { reach: pick(&mut random, &[2, 30]), ..Spec::plain(&mut random) };
        if round % 2 == 0 {
            spec.piece =
                pick(&mut random, &["rook", "bishop", "nightrider", "rook+1,2"]).to_owned();
        }
        let (start, radius) = (spec.point(spec.start), random.i64(0..9));
        let (modulus, barred) = (random.u64(3..12), random.u64(1..3));
        let line = format!("{} --obstacles 'n % {modulus} < {barred}'", spec.line());
        let is_inside = |(x, y): Point| {
            (x - start.0).abs().max((y - start.1).abs()) <= radius
                && layout::holds(spec.board, (x, y))
        };
        let is_open = |at| is_inside(at) && (at == start || spec.square(at) % modulus >= barred);
        let test = format!("n % {modulus} < {barred}").parse().unwrap();
        let distances =
            Distances::with_obstacles(&spec.rule(), &test, radius as u64, &Monitor::new()).unwrap();
        let expected = search(&spec, start, is_open);
        let around = (-radius - 1..=radius + 1)
            .flat_map(|x| (-radius - 1..=radius + 1).map(move |y| (start.0 + x, start.1 + y)));
        let around: Vec<Point> = around.filter(|at| layout::holds(spec.board, *at)).collect();
        for &at in &around {
            let cell = Cell::new(at.0, at.1);
            assert_eq!(distances.get(cell), expected.get(&at).copied(), "{line}: {at:?}");
            assert_eq!(
                distances.is_obstacle(cell),
                is_inside(at) && !is_open(at),
                "{line}: {at:?}"
            );
        }
        let goal = pick(&mut random, &around);
        let route = distances.route(spec.square(goal));
        let Some(length) = expected.get(&goal) else {
            assert_eq!(route.unwrap_err().kind(), ErrorKind::Request, "{line}");
            continue;
        };
        let (left, mut path) = (search(&spec, goal, is_open), vec![start]);
        for remaining in (0..*length).rev() {
            let (x, y) = path[path.len() - 1];
            let onward = moves(&spec).into_iter().map(|step| (x + step.0, y + step.1));
            let shortest = onward.filter(|point| left.get(point) == Some(&remaining));
            path.push(shortest.min_by_key(|point| spec.square(*point)).unwrap());
        }
        assert!(route.unwrap().cells().map(|cell| (cell.x(), cell.y())).eq(path), "{line}");
        routes += 1;
    }
    assert!(routes > 25, "{routes}");
}

#[test]
fn the_key_makes_a_distance_in_which_an_obstacle_has_none() {
    let sandbox = Sandbox::new();
    sandbox.write("maze.toml", "piece = 'wazir'\nobstacles = 'n < 3'\nonly = 'n > 5'");
    let terms = sandbox.stdout("render maze.toml --radius 1 --format bfile");
    assert_eq!(terms, "1 0\n2 -1\n3 2\n4 1\n5 2\n6 1\n7 2\n8 1\n9 2\n");
    assert!(sandbox.stderr("render maze.toml --to 2 --format json", 2).contains("is an obstacle"));
    assert!(sandbox.stderr("distance --obstacles 'from > 2' --format json", 2).contains("`from`"));
    assert!(
        !sandbox.stderr("render A344129 --obstacles 'n == 2' --format json", 0).contains("A344129")
    );
}
