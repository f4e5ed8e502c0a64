//! The period of a walk, against a search that follows the definition word for word.

use fastrand::Rng;
use hoofprint::{Cell, Expression, Monitor, Outcome, Repeat, Rule, Sweep, Walk};

use crate::layout::Point;
use crate::spec::{Spec, pick};
use crate::support::Sandbox;

type Found = Option<(u64, u64, Point)>;

fn plainly(walk: &Walk) -> Found {
    let cells: Vec<Point> = walk.cells().map(|cell| (cell.x(), cell.y())).collect();
    let between =
        |from: usize, to: usize| (cells[to].0 - cells[from].0, cells[to].1 - cells[from].1);
    let steps = cells.len() - 1;
    let repeats =
        |step: usize, period| between(step - 1, step) == between(step - 1 - period, step - period);
    let period =
        (1..=steps / 8).find(|it| (steps / 2 + 1..=steps).all(|step| repeats(step, *it)))?;
    let since =
        (period + 1..=steps).rfind(|step| !repeats(*step, period)).map_or(0, |step| step - period);
    (walk.outcome() == Outcome::StillMoving)
        .then(|| (period as u64, since as u64, between(since, since + period)))
}

fn found(repeat: Option<Repeat>) -> Found {
    repeat.map(|repeat| (repeat.period(), repeat.since(), repeat.drift()))
}

fn residues(modulus: u64) -> Rule {
    Rule::new().minimize(format!("n % {modulus}").parse::<Expression>().unwrap())
}

#[test]
fn a_rules_walk_repeats_as_the_definition_says() {
    let (mut random, mut repeating) = (Rng::with_seed(1), 0);
    for _ in 0..250 {
        let mut spec = Spec { budget: random.u64(..3_000), ..Spec::plain(&mut random) };
        spec.prefer = vec![format!("min:n % {}", random.u64(1..30))];
        let walk = Walk::new(&spec.rule()).unwrap();
        assert_eq!(found(walk.repeats()), plainly(&walk), "{}", spec.line());
        repeating += u32::from(walk.repeats().is_some());
    }
    assert!((40..220).contains(&repeating), "{repeating}");
}

#[test]
fn any_list_of_moves_repeats_as_the_definition_says() {
    let (mut random, mut repeating) = (Rng::with_seed(2), 0);
    for _ in 0..1_500 {
        // The count of different moves decides how they are packed.
        let kinds = pick(&mut random, &[1, 2, 4, 8, 30, 200]);
        let (steps, period) = (random.usize(..700), random.usize(1..60));
        let is_straight = random.bool();
        let mut moves: Vec<i64> = (0..period)
            .map(|_| if is_straight && random.u8(..20) > 0 { 0 } else { random.i64(0..kinds) })
            .collect();
        moves = moves.into_iter().cycle().take(steps).collect();
        // Each flaw is anywhere, or just where it begins to count.
        for _ in 0..random.u8(..3) {
            let near_half =
                (steps / 2 + random.usize(..3)).saturating_sub(1 + period * random.usize(..2));
            let anywhere = random.usize(..=steps);
            if let Some(flaw) = moves.get_mut(pick(&mut random, &[near_half, anywhere])) {
                *flaw += 1;
            }
        }
        let rises = std::iter::once(0).chain(moves).scan(0, |y, rise| {
            *y += rise;
            Some(*y)
        });
        let cells = (0..).zip(rises).map(|(x, y)| Cell::new(x, y));
        let walk = Walk::from_cells(cells, &Rule::new(), &Monitor::new()).unwrap();
        assert_eq!(found(walk.repeats()), plainly(&walk), "{:?}", Vec::from_iter(walk.cells()));
        repeating += u32::from(walk.repeats().is_some());
    }
    assert!((400..1_200).contains(&repeating), "{repeating}");
}

#[test]
fn several_walkers_have_no_period() {
    let straight = Rule::new().maximize("x".parse::<Expression>().unwrap()).max_steps(100);
    assert!(Walk::new(&straight).unwrap().repeats().is_some());
    assert!(Walk::new(&straight.walkers(2)).unwrap().repeats().is_none());
}

#[test]
fn a_sweep_has_the_period_of_each_walk() {
    for (modulus, budget) in [(3, 200), (7, 333), (13, 900), (1_000, 150)] {
        let rule = residues(modulus).max_steps(budget);
        let sweep = Sweep::with_periods(&rule, 1..=150, &Monitor::new()).unwrap();
        for ending in sweep.endings() {
            let walk = Walk::new(&rule.clone().start(ending.start())).unwrap();
            assert_eq!(
                (ending.outcome(), found(ending.repeats())),
                (walk.outcome(), plainly(&walk))
            );
        }
    }
}

#[test]
fn the_report_and_its_columns_tell_trapped_repeating_and_wandering_walks_apart() {
    let sandbox = Sandbox::new();
    let sweep = "sweep --vary k=40..60 --prefer 'min:n%{k}' --max-steps 2e4";
    let terms = sandbox.stdout(&format!("{sweep} --report period --format bfile"));
    let table = sandbox.stdout(&format!("{sweep} --report period --format csv"));
    assert!(table.starts_with("k,outcome,end,steps,largest,period,since,dx,dy\n"));
    assert!(table.contains("\n47,still-moving,,,,960,1348,-47,-47\n"));
    let mut signs = Vec::new();
    for (modulus, line) in (40..).zip(terms.lines()) {
        let walk = Walk::new(&residues(modulus).max_steps(20_000)).unwrap();
        let none = if walk.outcome() == Outcome::Trapped { 0 } else { -1 };
        let term = plainly(&walk).map_or(none, |(period, ..)| period as i64);
        assert_eq!(line, format!("{modulus} {term}"));
        signs.push(term.signum());
    }
    assert!([-1, 0, 1].iter().all(|sign| signs.contains(sign)), "{signs:?}");
    assert!(
        sandbox
            .stdout(&format!("{sweep} --format csv"))
            .starts_with("k,outcome,end,steps,largest\n")
    );
    let starts = sandbox.stdout(
        "sweep --starts 1..1 --prefer 'min:n%47' --max-steps 2e4 --report period --format csv",
    );
    assert_eq!(
        starts,
        "start,outcome,end,steps,period,since,dx,dy\n1,still-moving,,,960,1348,-47,-47\n"
    );
}
