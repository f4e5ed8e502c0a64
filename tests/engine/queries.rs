//! The tables of walks and distances, asked what A333714 states, and held to the reference walker.

use fastrand::Rng;
use serde_json::{Value, json};

use crate::entries::terms;
use crate::reference::Reference;
use crate::spec::Spec;
use crate::support::Sandbox;

fn king(options: &str) -> String {
    Sandbox::new().stdout(&format!("render A333714 {options}"))
}

fn rows(csv: &str) -> Vec<&str> {
    csv.lines().skip(1).collect()
}

/// The step and the square of each row that `test` keeps.
fn steps_where(test: &str) -> Vec<(u64, u64)> {
    let csv = king(&format!("--where '{test}' --format csv"));
    let numbers = |row: &str| {
        let mut fields = row.split(',').map(|field| field.parse().unwrap());
        (fields.next().unwrap(), fields.next().unwrap())
    };
    rows(&csv).into_iter().map(numbers).collect()
}

#[test]
fn each_statement_of_a333714_is_one_command() {
    assert_eq!(terms(&king("--where 'n % 2 == 0' --format bfile"), 1).len(), 929);
    assert_eq!(terms(&king("--where 'n % 2 && step > 0' --format bfile"), 1).len(), 184);
    assert_eq!(steps_where("isprime(n)"), [(307, 108_223)]);
    assert_eq!(steps_where("choices == 1"), [(307, 108_223)]);
    assert_eq!(steps_where("n < from")[0], (166, 108_230));
    assert_eq!(steps_where("key >= 180"), [(679, 388_080)]);
    assert_eq!(terms(&king("--terms 'numdiv(n)' --format bfile"), 1)[679], 180);
    assert_eq!(steps_where("step > 1 && (dx != 1 || dy != -1)")[0], (112, 50_622));
    let summary: Value = serde_json::from_str(&king("--format json")).unwrap();
    assert_eq!((&summary["largest"], &summary["largest_step"]), (&json!(942_676), &json!(1049)));
    assert_eq!(terms(&king("--terms unvisited --where 'n < 4' --format bfile"), 1), [2, 3]);
}

#[test]
fn a_step_is_explained_by_any_of_its_places() {
    let csv = king("--explain 'a(113)' --format csv");
    assert!(csv.starts_with("square,x,y,state,divisors,number\n"));
    let open = rows(&csv).into_iter().filter(|row| !row.contains("visited"));
    let open: Vec<&str> = open.map(|row| row.split(',').next().unwrap()).collect();
    assert_eq!(open, ["48841", "48842", "49727", "49729", "50622", "50623", "50624"]);
    assert!(csv.contains("\n50622,109,-112,chosen,32,50622\n"), "{csv}");
    assert!(csv.contains("\n50624,111,-112,legal,28,50624\n"), "{csv}");
    for place in ["50622", "step=112", "'(109, -112)'", "'a(112)' --offset 0"] {
        assert_eq!(king(&format!("--explain {place}")), csv);
    }
    assert_eq!(king("--where prime --explain 'a(1)'"), king("--explain 108223"));
    assert_eq!(king("--explain largest"), king("--explain 'a(1050)'"));
    let last = king("--explain end");
    assert!(last.matches("visited").count() == 6 && last.contains("\n862894,"), "{last}");
    let sandbox = Sandbox::new();
    for (place, cause) in [("start", "no step"), ("2", "never"), ("'a(1115)'", "a(1114)")] {
        assert!(sandbox.stderr(&format!("render A333714 --explain {place}"), 2).contains(cause));
    }
    assert_eq!(
        sandbox.stdout("walk --only 'n > 20' --explain step=1").matches("barred").count(),
        6
    );
}

#[test]
fn the_columns_of_a_walk_are_the_references() {
    let (mut random, sandbox, mut tried) = (Rng::with_seed(23), Sandbox::new(), 0);
    while tried < 60 {
        let spec = Spec { budget: 40, ..Spec::invented(&mut random) };
        let Some((expected, _)) = Reference::walk(&spec) else { continue };
        let columns = "--add-column from --add-column choices --add-column walker";
        let csv = sandbox.stdout(&format!("{} {columns} --format csv", spec.line()));
        let found = rows(&csv).into_iter().map(|row| {
            let last: Vec<u64> = row.rsplit(',').take(3).map(|n| n.parse().unwrap()).collect();
            [last[2], last[1], last[0]]
        });
        assert_eq!(found.collect::<Vec<_>>(), expected.rows, "{}", spec.line());
        tried += 1;
    }
}

#[test]
fn distances_are_queried_too() {
    let sandbox = Sandbox::new();
    let line = "distance --piece ferz --radius 1 --where 'y > 0' --add-column 'min(distance, x)'";
    assert_eq!(
        sandbox.stdout(&format!("{line} --format csv")),
        "square,x,y,distance,\"min(distance, x)\"\n3,1,1,1,1\n4,0,1,,-1\n5,-1,1,1,-1\n"
    );
    assert_eq!(sandbox.stdout(&format!("{line} --terms n --format bfile")), "1 3\n2 4\n3 5\n");
    // A018842. A radius of 7 holds only a part of distance 4.
    let counts =
        sandbox.stdout("distance --radius 7 --terms at-distance --offset 1 --format bfile");
    assert_eq!(terms(&counts, 1), [1, 8, 32, 68]);
}

#[test]
fn summaries_give_cells_and_first_starts() {
    let summary = |line| serde_json::from_str::<Value>(&Sandbox::new().stdout(line)).unwrap();
    assert_eq!(summary("walk --format json")["end_cell"], json!([10, 23]));
    // A307422: 3 and 9 both end on 561, which is on the left edge.
    assert_eq!(
        summary("sweep --board diagonal --starts 2..9 --format json")["ends"][0],
        json!({"square": 561, "count": 2, "cell": [0, -32], "first_start": 3})
    );
    assert_eq!(summary("walk --piece rook --only 'n < 0' --format json")["ended_at_reach"], true);
    assert_eq!(summary("render A336413 --format json")["ended_at_reach"], false);
}
