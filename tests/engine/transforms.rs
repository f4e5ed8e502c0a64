//! `--transform`, against plain functions of whole lists.

use fastrand::Rng;

use crate::entries::terms;
use crate::spec::pick;
use crate::support::Sandbox;

const NAMES: [&str; 6] = ["sums", "differences", "distinct", "records", "sort", "inverse"];

/// The first index and the terms that `name` makes of those.
fn plainly(name: &str, (first, all): (i64, Vec<i64>), offset: Option<i64>) -> (i64, Vec<i64>) {
    let kept = |keeps: fn(&[i64], i64) -> bool| {
        (0..all.len()).filter(|at| keeps(&all[..*at], all[*at])).map(|at| all[at]).collect()
    };
    let terms = match name {
        "sums" => (1..=all.len()).map(|count| all[..count].iter().sum()).collect(),
        "differences" => all.windows(2).map(|pair| pair[1] - pair[0]).collect(),
        "distinct" => kept(|before, term| !before.contains(&term)),
        "records" => kept(|before, term| before.iter().all(|earlier| *earlier < term)),
        "sort" => {
            let mut sorted = all.clone();
            sorted.sort_unstable();
            sorted
        }
        _ => {
            let lowest = offset.or(all.iter().copied().min()).unwrap_or(0);
            let places = (lowest..).map_while(|value| all.iter().position(|term| *term == value));
            return (lowest, places.map(|place| first + place as i64).collect());
        }
    };
    (first, terms)
}

#[test]
fn any_list_of_transforms_is_each_in_turn() {
    let (mut random, sandbox) = (Rng::with_seed(28), Sandbox::new());
    let sources = [
        ("walk --max-steps 90 --first 0", 0),
        ("walk --max-steps 200 --terms x --where 'y > 0'", 1),
        ("distance --radius 3", 1),
        ("board --radius 3 --first 0 --value 'x * y'", 0),
        ("sweep --starts 5..30 --board diagonal --max-steps 3000", 5),
        ("sweep --vary 'k=3..9' --prefer 'min:n%{k}' --max-steps 500 --report period", 3),
    ];
    for (source, first) in sources {
        let own = terms(&sandbox.stdout(&format!("{source} --format bfile")), first);
        for round in 0..16 {
            let mut names: Vec<&str> =
                (0..random.u8(..3)).map(|_| pick(&mut random, &NAMES)).collect();
            names.extend(NAMES.get(round));
            let offset = random.bool().then(|| random.i64(-1..4));
            let (first, expected) =
                names.iter().fold((first, own.clone()), |all, it| plainly(it, all, offset));
            let offset_flag = offset.map(|it| format!("--offset={it}")).unwrap_or_default();
            let line =
                format!("{source} --transform '{}' {offset_flag} --format bfile", names.join(","));
            assert_eq!(terms(&sandbox.stdout(&line), offset.unwrap_or(first)), expected, "{line}");
        }
    }
}

#[test]
fn terms_that_more_work_may_change_get_a_warning() {
    let sandbox = Sandbox::new();
    let lines = [
        ("walk --max-steps 9 --transform sort", true),
        ("distance --transform sort,sums", true),
        ("sweep --board diagonal --starts 1..6 --transform sums", true),
        ("walk --transform sort", false),
        ("walk --max-steps 9 --transform sums", false),
        ("distance --to 13 --transform sort", false),
        ("sweep --board diagonal --starts 1..5 --transform sort", false),
    ];
    for (line, warns) in lines {
        assert_eq!(
            sandbox.stderr(&format!("{line} --format bfile"), 0).contains("warning"),
            warns,
            "{line}"
        );
    }
}

#[test]
fn overflow_and_the_memory_budget_are_errors_that_leave_no_file() {
    let sandbox = Sandbox::new();
    for (terms, name) in [("2^62", "sums"), ("if(n % 2, 2^62, -2^62 - 1)", "differences")] {
        let said =
            sandbox.stderr(&format!("walk --terms '{terms}' --transform {name} -o b.txt"), 2);
        assert!(said.contains("overflows") && said.contains(name), "{said}");
    }
    let long = "walk --visits 4 --max-steps 9e5 --terms step --max-memory 4MB -o b.txt --transform";
    for name in ["sort", "inverse", "distinct"] {
        let said = sandbox.stderr(&format!("{long} {name}"), 1);
        assert!(said.contains("the transform needs more memory"), "{said}");
    }
    assert!(sandbox.list("").is_empty());
    sandbox.run(&format!("{long} differences,distinct"), 0);
    assert_eq!(sandbox.read("b.txt"), b"1 1\n");
}
