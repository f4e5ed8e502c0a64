//! Rules that remember, walks that repeat, obstacles, the Hilbert board and transformed terms.

use hoofprint::{
    Board, Cell, Distances, Error, Expression, Format, Monitor, OptionInfo, OptionKind, Piece,
    Recipe, Repeat, Report, Rule, Subject, Sweep, Walk,
};
use serde_json::{Value, json};

use crate::support::Sandbox;

#[test]
fn the_library_keeps_periods_and_obstacles() -> Result<(), Error> {
    let monitor = &Monitor::new();
    let rule = Rule::new().minimize("n % 47".parse::<Expression>()?).max_steps(20_000);
    let repeat: Repeat = Walk::new(&rule)?.repeats().unwrap();
    assert_eq!((repeat.period(), repeat.since(), repeat.drift()), (960, 1348, (-47, -47)));
    let sweep = Sweep::with_periods(&rule, 1..=1, monitor)?;
    assert_eq!(sweep.ending(1).unwrap().repeats(), Some(repeat));
    let mut terms = Vec::new();
    Subject::reported(sweep, Report::Period).write(Format::BFile, &mut terms)?;
    assert_eq!(terms, b"1 960\n");

    assert_eq!(Walk::new(&Rule::new())?.lowest_unvisited_allowed(), Some(961));
    assert_eq!(Board::Hilbert.cell(17), Some(Cell::new(4, 0)));

    let king = Rule::new().piece(Piece::king());
    let walled = Distances::with_obstacles(&king, &"x == 1 && y < 2".parse()?, 3, monitor)?;
    assert!(walled.is_obstacle(Cell::new(1, 0)));
    assert_eq!(walled.get(Cell::new(2, 0)), Some(4));
    let mut svg = Vec::new();
    Subject::from(walled).write(Format::Svg, &mut svg)?;
    let again = Recipe::from_picture(&svg)?.compute(monitor)?;
    assert!(again.distances().unwrap().is_obstacle(Cell::new(1, 0)));

    assert_eq!(OptionInfo::named("transform")?.kind(), OptionKind::ChoiceSequence);
    Ok(())
}

#[test]
fn the_command_keeps_its_new_names_and_fields() {
    let sandbox = Sandbox::new();
    let summary = |line: &str| -> Value {
        serde_json::from_str(&sandbox.stdout(&format!("{line} --format json"))).unwrap()
    };
    let repeating = summary("walk --prefer 'min:n%47' --max-steps 2e4");
    assert_eq!(repeating["repeats"], json!({"period": 960, "since": 1348, "drift": [-47, -47]}));
    assert_eq!(summary("walk").get("repeats"), Some(&Value::Null));
    assert_eq!(summary("walk --piece camel")["lowest_unvisited_allowed"].as_u64().unwrap() % 2, 1);
    assert_eq!(summary("distance --radius 1 --obstacles 'n < 4'")["obstacles"], 2);
    assert_eq!(
        summary("sweep --starts 1..3 --prefer max:x --max-steps 99 --report period")["repeating"],
        3
    );

    let terms = |line: &str| sandbox.stdout(&format!("{line} --format bfile"));
    let key =
        "100*walker + visited(0, 0) + lastvisit(0, 0) + earlier(1) + at(0, 1) + xof(10) + yof(10)";
    assert_eq!(
        terms(&format!("walk --max-steps 1 --prefer 'min:{key}' --terms key")),
        "1 103\n2 107\n"
    );
    sandbox.write("members.txt", "1 1\n2 3\n");
    assert_eq!(
        terms("board --board hilbert --values members.txt --value 'listed(n)'"),
        "1 1\n2 0\n3 1\n"
    );
    let all = "sums,differences,distinct,records,sort,inverse";
    assert_eq!(terms(&format!("board --radius 1 --where 'n < 4' --transform {all}")), "2 1\n3 2\n");
    assert_eq!(terms("sweep --starts 1..1 --offset 7"), "7 2084\n");
}

#[test]
fn a_varied_name_sets_a_later_option_only_where_no_braces_use_it() {
    let sandbox = Sandbox::new();
    let recipes = |options: &str| {
        let summary = sandbox.stdout(&format!("compare maze.toml {options} --format json"));
        let summary: Value = serde_json::from_str(&summary).unwrap();
        summary["panels"][0]["summary"]["recipe"].clone()
    };
    sandbox.write("maze.toml", "command = 'distance'");
    assert_eq!(recipes("--vary 'obstacles=n%3 n%5'")["obstacles"], "n%3");
    let own = recipes("--vary obstacles=3..4 --piece '1,{obstacles}'");
    assert_eq!((own.get("obstacles"), &own["piece"]), (None, &json!("camel")));
    assert_eq!(recipes("--vary obstacles=3..4 --vary radius=1..obstacles").get("obstacles"), None);
    assert_eq!(recipes("--vary obstacles=3..4 --obstacles 'n%{obstacles}'")["obstacles"], "n%3");
    for name in ["obstacles", "transform", "axes", "language"] {
        let line = format!("sweep --vary {name}=2..3 --piece '1,{{{name}}}' --format bfile");
        assert_eq!(sandbox.stdout(&line), "2 2084\n3 7081\n");
    }
}
