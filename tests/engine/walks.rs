//! Random rules: the library against the reference walker, and its fast path against the general.

use std::collections::HashMap;

use fastrand::Rng;
use hoofprint::{Board, Expression, Key, Outcome, Rule, Walk};

use crate::entries::terms;
use crate::layout::{self, BOARDS};
use crate::reference::Reference;
use crate::spec::{Spec, UNLIMITED, any_size, pick};
use crate::support::Sandbox;

fn blockers(walk: &Walk) -> Vec<(u64, Option<u64>)> {
    walk.blockers().iter().map(|blocker| (blocker.square(), blocker.step())).collect()
}

/// How the walk ends, unless the reference cannot follow it.
fn agree(spec: &Spec) -> Option<Outcome> {
    let (line, (expected, _)) = (spec.line(), Reference::walk(spec)?);
    let walk = Walk::new(&spec.rule()).unwrap_or_else(|error| panic!("{line}: {error}"));
    let squares = expected.squares();
    let parting = walk.squares().zip(&squares).position(|(own, other)| own != *other);
    assert_eq!((parting, walk.steps() + 1), (None, squares.len() as u64), "{line}");
    assert!(walk.cells().map(|cell| (cell.x(), cell.y())).eq(expected.path.clone()), "{line}");
    let outcome = if expected.trapped { Outcome::Trapped } else { Outcome::StillMoving };
    assert_eq!(walk.outcome(), outcome, "{line}");
    assert_eq!((walk.start(), walk.end()), (spec.start, squares[squares.len() - 1]), "{line}");
    let largest = walk.largest();
    assert_eq!(Some(&largest), squares.iter().max(), "{line}");
    let largest_step = squares.iter().position(|square| *square == largest);
    assert_eq!(Some(walk.largest_step() as usize), largest_step, "{line}");
    assert_eq!(walk.lowest_unvisited(), expected.lowest_unvisited(), "{line}");
    if !spec.seek {
        assert_eq!(blockers(&walk), expected.blockers(), "{line}");
    }
    Some(outcome)
}

#[test]
fn any_rule_walks_as_the_reference_does() {
    let mut random = Rng::with_seed(2);
    let outcomes = (0..900).filter_map(|_| {
        let budget = pick(&mut random, &[0, 1, 30, 150, 600]);
        agree(&Spec { budget, ..Spec::any(&mut random) })
    });
    let (trapped, moving): (Vec<_>, _) = outcomes.partition(|end| *end == Outcome::Trapped);
    assert!(trapped.len() > 50 && moving.len() > 500, "{} and {}", trapped.len(), moving.len());
}

#[test]
fn expressions_and_every_movement_walk_as_the_reference_does() {
    let mut random = Rng::with_seed(21);
    let outcomes = (0..900).filter_map(|_| {
        let budget = pick(&mut random, &[0, 1, 30, 120]);
        agree(&Spec { budget, ..Spec::invented(&mut random) })
    });
    let (trapped, moving): (Vec<_>, _) = outcomes.partition(|end| *end == Outcome::Trapped);
    assert!(trapped.len() > 100 && moving.len() > 400, "{} and {}", trapped.len(), moving.len());
}

#[test]
fn rules_that_remember_walk_as_the_reference_does() {
    let mut random = Rng::with_seed(28);
    let outcomes = (0..700).filter_map(|_| {
        let budget = pick(&mut random, &[1, 30, 120, 400]);
        agree(&Spec { budget, ..Spec::remembering(&mut random) })
    });
    let (trapped, moving): (Vec<_>, _) = outcomes.partition(|end| *end == Outcome::Trapped);
    assert!(trapped.len() > 80 && moving.len() > 300, "{} and {}", trapped.len(), moving.len());
}

#[test]
fn a_remembering_key_has_the_values_that_it_had_in_the_walk() {
    let (mut random, sandbox) = (Rng::with_seed(29), Sandbox::new());
    for _ in 0..60 {
        let spec = Spec { budget: 60, ..Spec::remembering(&mut random) };
        let Some((_, values)) = Reference::walk(&spec) else { continue };
        let line = format!("{} --terms key --format bfile", spec.line());
        assert_eq!(terms(&sandbox.stdout(&line), spec.first as i64), values, "{line}");
    }
}

#[test]
fn a_rider_skips_only_what_cannot_win() {
    let mut random = Rng::with_seed(22);
    for round in 0..96 {
        let filters = [None, None, Some("prime"), Some("n % 7 > 1"), Some("new-direction")];
        let mut spec = Spec {
            board: BOARDS[round % BOARDS.len()].1,
            piece: pick(&mut random, &["rook", "bishop", "queen", "nightrider"]).to_owned(),
            only: pick(&mut random, &filters).into_iter().map(str::to_owned).collect(),
            slides_over: true,
            reach: pick(&mut random, &[12, 25, 60]),
            visits: pick(&mut random, &[1, 1, 2]),
            walkers: pick(&mut random, &[1, 1, 3]),
            budget: 1_500,
            ..Spec::plain(&mut random)
        };
        let key = if round % 3 == 0 { "length" } else { "number" };
        spec.prefer = vec![format!("min:{key}")];
        let (line, skipping) = (spec.line(), Walk::new(&spec.rule()).unwrap());
        // This ranks alike, but has every square of every line weighed.
        spec.prefer = vec![format!("min:{key} + 1")];
        assert!(skipping.cells().eq(Walk::new(&spec.rule()).unwrap().cells()), "{line}");
    }
}

#[test]
fn far_starts_walk_as_the_reference_does() {
    let mut random = Rng::with_seed(3);
    let walked = (0..400).filter_map(|_| {
        let spec = Spec::any(&mut random);
        // Trial division cannot go as far.
        let digits = if spec.uses("divisors") || spec.uses("prime") { 9 } else { 17 };
        let start = random.u64(100_000..10_u64.pow(digits)) >> random.u8(..digits as u8);
        agree(&Spec { start, budget: random.u64(..80), ..spec })
    });
    assert!(walked.count() > 200);
}

#[test]
fn long_plain_walks_are_the_references() {
    let mut random = Rng::with_seed(4);
    for (_, board) in BOARDS {
        for visits in [1, 2, 254, 255, 256, UNLIMITED] {
            let spec = Spec { board, visits, budget: 20_000, ..Spec::plain(&mut random) };
            assert!(agree(&spec).is_some());
        }
    }
}

#[test]
fn a_piece_trapped_on_its_last_allowed_step_is_trapped() {
    let mut random = Rng::with_seed(5);
    let mut tried = 0;
    while tried < 40 {
        let spec = Spec { budget: 300, ..Spec::any(&mut random) };
        let Some((whole, _)) = Reference::walk(&spec) else { continue };
        if let (true, steps @ 1..) = (whole.trapped, whole.path.len() as u64 - 1) {
            assert_eq!(agree(&Spec { budget: steps, ..spec.clone() }), Some(Outcome::Trapped));
            assert_eq!(agree(&Spec { budget: steps - 1, ..spec }), Some(Outcome::StillMoving));
            tried += 1;
        }
    }
}

#[test]
fn terms_of_the_key_are_its_values_when_each_square_was_chosen() {
    let (mut random, sandbox, mut tried) = (Rng::with_seed(6), Sandbox::new(), 0);
    while tried < 150 {
        let spec = Spec { budget: 200, ..Spec::any(&mut random) };
        // The reference measures turns in a unit of its own.
        let walked = Reference::walk(&spec).filter(|_| !spec.prefer[0].ends_with("left-turn"));
        let Some((_, values)) = walked else { continue };
        let line = format!("{} --terms key --format bfile", spec.line());
        assert_eq!(terms(&sandbox.stdout(&line), spec.first as i64), values, "{line}");
        tried += 1;
    }
}

#[test]
fn the_fast_path_is_the_general_path() {
    let mut random = Rng::with_seed(7);
    for round in 0..128 {
        let mut spec = Spec::plain(&mut random);
        spec.board = BOARDS[round % BOARDS.len()].1;
        spec.visits = [1, 2, 3, 5, 253, 254, 255, 256][round / BOARDS.len() % 8];
        spec.start += if round < 64 { 0 } else { any_size(&mut random, 11) };
        spec.budget = if round % 5 == 0 { 600_000 } else { 80_000 };
        spec.backtrack = round % 3 == 0;
        let line = spec.line();
        let fast = Walk::new(&spec.rule()).unwrap();
        // Every move changes the number, so this filter bars nothing.
        let general =
            Walk::new(&Spec { only: vec!["gap-over=0".to_owned()], ..spec }.rule()).unwrap();
        assert!(fast.cells().eq(general.cells()), "{line}");
        let summary = |walk: &Walk| (walk.outcome(), walk.lowest_unvisited(), blockers(walk));
        assert_eq!(summary(&fast), summary(&general), "{line}");
        assert_eq!(Some(fast.largest()), general.squares().max(), "{line}");
    }
}

#[test]
fn the_table_of_costs_gives_the_general_paths_steps() {
    let keys = ["euclid", "2*x^2+3*y^2+x*y", "n % 7", "digit_sum", "-n", "euclid * 10^8", "ring"];
    let ties = ["min:number", "max:number", "min:left-turn", "max:(step + n) % 3"];
    let filters = ["1", "n % 5 != 2", "x != y + 3"];
    let mut random = Rng::with_seed(8);
    for round in 0..210 {
        let mut spec = Spec::plain(&mut random);
        spec.board = BOARDS[round % BOARDS.len()].1;
        spec.visits = pick(&mut random, &[1, 1, 2, 5, 254]);
        spec.budget = 20_000;
        spec.backtrack = round % 5 == 0;
        let key = keys[round / BOARDS.len() % keys.len()];
        let first = if random.bool() { format!("min:{key}") } else { format!("max:-({key})") };
        spec.prefer = vec![first, pick(&mut random, &ties).to_owned()];
        spec.only = vec![pick(&mut random, &filters).to_owned()];
        let line = spec.line();
        let fast = Walk::new(&spec.rule()).unwrap();
        spec.only.push("gap-over=0".to_owned());
        let general = Walk::new(&spec.rule()).unwrap();
        assert!(fast.cells().eq(general.cells()), "{line}");
        assert_eq!(blockers(&fast), blockers(&general), "{line}");
    }
}

#[test]
fn moves_tried_from_the_lowest_up_give_the_general_paths_steps() {
    let filters = [
        "visited(x, y + 1) != 2 || n % 3",
        "n != earlier(2)",
        "(step - lastvisit(x, y)) % 9",
        "visited(x, y) == visits && n != earlier(4)",
    ];
    let mut random = Rng::with_seed(9);
    for round in 0..96 {
        let mut spec = Spec::plain(&mut random);
        spec.board = BOARDS[round % BOARDS.len()].1;
        spec.visits = pick(&mut random, &[1, 3, 5, 254, 255, 300, UNLIMITED]);
        spec.backtrack = spec.visits != UNLIMITED && random.bool();
        spec.budget = 10_000;
        spec.only = vec![pick(&mut random, &filters).to_owned()];
        let (line, fast) = (spec.line(), Walk::new(&spec.rule()).unwrap());
        // This ranks alike, but has every move weighed.
        spec.prefer = vec!["min:n + 1".to_owned()];
        assert!(fast.cells().eq(Walk::new(&spec.rule()).unwrap().cells()), "{line}");
    }
}

/// A filter that compares what is remembered of the cells nearby.
fn comparing_filter(random: &mut Rng, depth: u8) -> String {
    let cell = pick(random, &["x, y", "x, y", "x - dx, y - dy", "x + 1, y", "x - 9, y + dx \\ 2"]);
    let (visits, last) = (format!("visited({cell})"), format!("lastvisit({cell})"));
    let operator = pick(random, &["<", "<=", "==", "!=", "!=", ">=", ">"]);
    let number = pick(random, &[-1, 0, 0, 1, 2, 20, 254, 260]);
    let mut part = || comparing_filter(&mut random.fork(), depth.saturating_sub(1));
    let parts = if depth > 0 { [part(), part(), part()] } else { Default::default() };
    let [a, b, c] = &parts;
    match random.u8(..if depth > 0 { 19 } else { 12 }) {
        0 => format!("{visits} {operator} {number}"),
        1 => format!("{number} {operator} {last}"),
        2 => format!("step - {last} {operator} {number}"),
        3 => format!("visits {operator} {visits} + {number}"),
        4 => format!("-{last} {operator} -lastvisit(x, y - 1)"),
        5 => format!("earlier({}) {operator} n", pick(random, &[1, 2, 4, 5])),
        6 => format!("from - n {operator} {number} || x {operator} y || !{visits}"),
        7 => format!("visits && {last} + 1"),
        8 => format!("dx {operator} length - 4 || {visits}"),
        9 => format!("2 * {visits} {operator} visits + {last} % 5"),
        10 => format!("gcd(n, earlier(2) + step) {operator} -abs(dy) \\ 2 + 2"),
        11 => format!("at(x + 1, y) % 7 {operator} {visits} * crowding"),
        12 | 13 => format!("!({a})"),
        14 => format!("({a}) && ({b})"),
        15 => format!("if({a}, {b}, {c})"),
        _ => format!("({a}) || ({b})"),
    }
}

#[test]
fn filters_that_compare_give_the_general_paths_steps() {
    let mut random = Rng::with_seed(10);
    let long_walks = (0..700).filter(|round| {
        let mut spec = Spec::plain(&mut random);
        spec.board = BOARDS[round % BOARDS.len()].1;
        spec.visits = pick(&mut random, &[1, 3, 8, 255, UNLIMITED, UNLIMITED]);
        spec.budget = 3_000;
        spec.only = vec![comparing_filter(&mut random, 2)];
        spec.only
            .extend(pick(&mut random, &[None, None, Some("new-direction")]).map(str::to_owned));
        let (line, fast) = (spec.line(), Walk::new(&spec.rule()).unwrap());
        // This ranks alike, but has every move weighed.
        spec.prefer = vec!["min:n + 1".to_owned()];
        assert!(fast.cells().eq(Walk::new(&spec.rule()).unwrap().cells()), "{line}");
        fast.steps() > 1_000
    });
    assert!(long_walks.count() > 150);
}

#[test]
fn a_filter_that_remembers_names_the_square_on_which_it_fails() {
    // The knight's fourth term is 6.
    let test: Expression = "1 \\ (earlier(1) - 6) < 9".parse().unwrap();
    let error = Walk::new(&Rule::new().require(test)).unwrap_err().to_string();
    assert!(error.contains("on square") && error.contains("division by zero"), "{error}");
}

/// The walk outgrows its first block several times. The smaller budget has no room to keep the last
/// visits flat.
#[test]
fn last_visits_are_kept_while_the_storage_grows() {
    let rule = Rule::new().unlimited_visits().max_steps(100_000).minimize(Key::VISITS);
    let spreading = rule.minimize("lastvisit(x + 1, y)".parse::<Expression>().unwrap());
    for bytes in [1 << 30, 6 << 20] {
        let walk = Walk::new(&spreading.clone().max_memory(bytes)).unwrap();
        let mut seen = HashMap::<_, (u64, i64)>::new();
        let mut at = (0, 0);
        for (step, cell) in (0..).zip(walk.cells()) {
            assert_eq!((cell.x(), cell.y()), at, "step {step}");
            seen.insert(at, (seen.get(&at).map_or(1, |known| known.0 + 1), step));
            let of = |cell| seen.get(&cell).copied().unwrap_or((0, -1));
            let next = layout::moves(Board::Spiral, "1,2").into_iter();
            let rank = |&(x, y): &_| {
                (of((x, y)).0, of((x + 1, y)).1, layout::index(Board::Spiral, (x, y)))
            };
            at = next.map(|(x, y)| (at.0 + x, at.1 + y)).min_by_key(rank).unwrap();
        }
        assert!(walk.largest() > 300 * 300, "{}", walk.largest());
    }
}

#[test]
fn a_key_fails_only_where_it_is_needed() {
    // The start is never a candidate.
    let fails_on = |square: u64| {
        let text = format!("prefer = 'min:n + 0 % (n - {square})'");
        let recipe = hoofprint::Recipe::from_toml(&text).unwrap();
        recipe.compute(&hoofprint::Monitor::new()).err().map(|error| error.to_string())
    };
    assert!(fails_on(10).unwrap().contains("on square 10"));
    assert_eq!(fails_on(1), None);
}
