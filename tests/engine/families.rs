//! Each row of a sweep over rules is what that rule's walk gives alone.

use fastrand::Rng;
use hoofprint::{
    ErrorKind, Family, Format, Monitor, Outcome, Piece, Report, Rule, Subject, Sweep, Walk,
};

use crate::spec::{Spec, pick};
use crate::support::Sandbox;

/// The end, the steps and the largest square of a trapped walk.
fn walked(rule: &Rule) -> [Option<u64>; 3] {
    let walk = Walk::new(rule).unwrap();
    let largest = walk.squares().max().unwrap();
    [walk.end(), walk.steps(), largest].map(|it| (walk.outcome() == Outcome::Trapped).then_some(it))
}

/// The same as the last four fields of a CSV.
fn fields(rule: &Rule) -> String {
    match walked(rule) {
        [Some(end), Some(steps), Some(largest)] => format!("trapped,{end},{steps},{largest}"),
        _ => "still-moving,,,".to_owned(),
    }
}

/// A rule of any kind, of which many are trapped within their budget.
fn spec(random: &mut Rng) -> Spec {
    let mut spec = match random.u8(..3) {
        0 => return Spec { budget: 4_000, ..Spec::plain(random) },
        1 => Spec::any(random),
        _ => Spec::invented(random),
    };
    if !spec.seek {
        spec.only.push("ring < 5".to_owned());
    }
    Spec { budget: pick(random, &[0, 30, 200]), ..spec }
}

#[test]
fn any_rules_end_as_they_do_alone() {
    let mut random = Rng::with_seed(40);
    let specs: Vec<Spec> = (0..300).map(|_| spec(&mut random)).collect();
    let rules = specs.iter().map(|spec| ([spec.flags()], spec.rule()));
    let family = Family::new(["flags"], rules, &Monitor::new()).unwrap();
    assert_eq!(family.rows().count(), specs.len());
    for ((values, ending), spec) in family.rows().zip(&specs) {
        assert_eq!(values, [spec.flags()]);
        let swept = [ending.end(), ending.steps(), ending.largest()];
        assert_eq!(swept, walked(&spec.rule()), "{}", spec.flags());
    }
    assert!(family.rows().filter(|(_, ending)| ending.steps() > Some(5)).count() > 50);
}

#[test]
fn a_walk_that_is_reused_passes_on_its_largest_square() {
    let mut random = Rng::with_seed(41);
    for _ in 0..30 {
        let spec = spec(&mut random);
        let starts = spec.first..=random.u64(30..200);
        for ending in Sweep::with_largest(&spec.rule(), starts, &Monitor::new()).unwrap().endings()
        {
            let alone = walked(&spec.rule().start(ending.start()));
            assert_eq!(ending.largest(), alone[2], "{} from {}", spec.flags(), ending.start());
        }
    }
    let without = Subject::reported(Sweep::new(&Rule::new(), 1..=2).unwrap(), Report::Largest);
    assert!(without.write(Format::BFile, Vec::new()).is_err());
}

#[test]
fn the_rows_and_their_order_do_not_depend_on_the_threads() {
    let (mut random, sandbox) = (Rng::with_seed(42), Sandbox::new());
    for _ in 0..3 {
        let (most, start) = (random.u32(3..7), random.u64(1..50));
        let mut expected = "m,k,visits,start,outcome,end,steps,largest\n".to_owned();
        for (m, k) in (1..=most).flat_map(|m| (1..m).map(move |k| (m, k))) {
            for (visits, from) in [(2, start), (2, start + 1), (1, start), (1, start + 1)] {
                let rule = Rule::new().piece(Piece::leaper(k, m + 1).unwrap()).visits(visits);
                let fields = fields(&rule.start(from).max_steps(5_000));
                expected += &format!("{m},{k},{visits},{from},{fields}\n");
            }
        }
        for jobs in [1, 2, 7] {
            let line = format!(
                "sweep --vary m=1..{most} --vary 'k=1..m - 1' --vary 'visits=2 1' --starts {start}..{} \
                 --piece '{{k}},{{m+1}}' --max-steps 5000 --jobs {jobs} --format csv",
                start + 1
            );
            assert_eq!(sandbox.stdout(&line), expected, "{line}");
        }
    }
}

#[test]
fn a_family_can_be_cancelled() {
    let monitor = Monitor::new();
    let handle = monitor.clone();
    let monitor = monitor.on_progress(move |progress| {
        if progress.done() == 3 && progress.total() == 50 {
            handle.cancel();
        }
    });
    let rules = (1..=50).map(|start| ([start], Rule::new().start(start)));
    assert_eq!(Family::new(["start"], rules, &monitor).unwrap_err().kind(), ErrorKind::Cancelled);
}
