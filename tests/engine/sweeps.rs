//! A sweep reuses one walk for the next, and must still give what each would alone.

use fastrand::Rng;
use hoofprint::{Board, Outcome, Rule, Sweep, Walk};

use crate::spec::{Spec, any_size, pick};
use crate::support::Sandbox;

/// The end and the steps of a trapped walk.
fn walked(rule: &Rule, start: u64) -> Option<(u64, u64)> {
    let walk = Walk::new(&rule.clone().start(start)).unwrap();
    (walk.outcome() == Outcome::Trapped).then(|| (walk.end(), walk.steps()))
}

fn agree(rule: &Rule, low: u64, high: u64, flags: &str) {
    let sweep = Sweep::new(rule, low..=high).unwrap();
    assert!(sweep.endings().map(|ending| ending.start()).eq(low..=high));
    for ending in sweep.endings() {
        let (start, swept) = (ending.start(), ending.end().zip(ending.steps()));
        assert_eq!(swept, walked(rule, start), "sweep {flags} --starts {low}..{high}: {start}");
    }
}

#[test]
fn any_rule_sweeps_as_it_walks() {
    let mut random = Rng::with_seed(10);
    for round in 0..150 {
        let mut spec = Spec::any(&mut random);
        if round % 3 > 0 {
            // Most rules with more visits or with backtracking are never trapped.
            (spec.visits, spec.backtrack) = (1, false);
        }
        spec.budget = pick(&mut random, &[0, 5, 60, 400]);
        agree(&spec.rule(), spec.start, spec.start + random.u64(..120), &spec.flags());
    }
}

#[test]
fn expressions_and_every_movement_sweep_as_they_walk() {
    let mut random = Rng::with_seed(22);
    for _ in 0..150 {
        let mut spec = Spec { budget: 80, ..Spec::invented(&mut random) };
        // On a small board most walks are trapped, so there are ends to compare.
        if !spec.seek {
            spec.only.push("ring < 5".to_owned());
        }
        agree(&spec.rule(), spec.first, 40, &spec.flags());
    }
}

#[test]
fn rules_that_remember_sweep_as_they_walk() {
    let mut random = Rng::with_seed(28);
    for _ in 0..120 {
        let mut spec = Spec { budget: 80, ..Spec::remembering(&mut random) };
        spec.only.push("ring < 5".to_owned());
        agree(&spec.rule(), spec.first, 30, &spec.flags());
    }
}

#[test]
fn plain_rules_sweep_as_they_walk() {
    let mut random = Rng::with_seed(11);
    for _ in 0..40 {
        let spec = Spec { budget: random.u64(..5_000), ..Spec::plain(&mut random) };
        let low = spec.first + any_size(&mut random, 5);
        agree(&spec.rule(), low, low + random.u64(..300), &spec.flags());
    }
}

#[test]
fn a_budget_at_or_just_under_a_walks_length_is_respected() {
    let mut random = Rng::with_seed(12);
    for board in [Board::Spiral, Board::Diagonal, Board::HalfPlane, Board::Quadrant] {
        let rule = Rule::new().board(board).max_steps(20_000);
        let lengths = (0..3).filter_map(|_| walked(&rule, random.u64(1..=600)));
        for budget in lengths.flat_map(|(_, steps)| [steps, steps - 1]) {
            agree(&rule.clone().max_steps(budget), 1, 600, &format!("{board:?}, {budget} steps"));
        }
    }
}

#[test]
fn threads_and_splits_change_nothing() {
    let (mut random, sandbox) = (Rng::with_seed(13), Sandbox::new());
    for round in 0..12 {
        let spec = match round % 4 {
            0 => Spec { budget: 60, ..Spec::any(&mut random) },
            _ => Spec { budget: random.u64(300..3_000), ..Spec::plain(&mut random) },
        };
        let (rule, low, high) = (spec.rule(), spec.start, spec.start + random.u64(300..1_200));
        let rows = (low..=high).map(|start| match walked(&rule, start) {
            Some((end, steps)) => format!("{start},trapped,{end},{steps}\n"),
            None => format!("{start},still-moving,,\n"),
        });
        let (expected, flags) = (rows.collect::<String>(), spec.flags());
        let swept = |low: u64, high: u64, jobs: u8| {
            let line = format!("sweep {flags} --starts {low}..{high} --jobs {jobs} --format csv");
            sandbox.stdout(&line).split_once('\n').unwrap().1.to_owned()
        };
        for jobs in [1, 5] {
            assert!(swept(low, high, jobs) == expected, "{flags} {low}..{high} on {jobs}");
        }
        let cut = random.u64(low..high);
        assert!(swept(low, cut, 2) + &swept(cut + 1, high, 3) == expected, "{flags} cut at {cut}");
    }
}

#[test]
fn parts_under_the_default_budget_join_to_the_whole() {
    let sandbox = Sandbox::new();
    let swept =
        |starts| sandbox.stdout(&format!("render A307422 --starts {starts} --format bfile"));
    assert!(["1..41", "42..42", "43..7000", "7001..9000"].map(swept).concat() == swept("1..9000"));
}
