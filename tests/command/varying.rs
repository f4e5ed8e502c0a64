//! `--vary` and `compare`: their data, their recipes and their errors. The leapers' terms are from
//! A323469, A323471 and A323749.

use serde_json::{Value, json};

use crate::support::Sandbox;

const LEAPERS: &str = "sweep --vary m=2..4 --piece '1,{m}' --report squares";

#[test]
fn a_b_file_is_indexed_by_a_lone_range_and_otherwise_from_one() {
    let terms = |line: &str| Sandbox::new().stdout(&format!("{line} --format bfile"));
    assert_eq!(terms(LEAPERS), "2 2016\n3 3723\n4 13103\n");
    assert_eq!(terms(&format!("{LEAPERS} --offset 0")), "0 2016\n1 3723\n2 13103\n");
    assert_eq!(terms(&LEAPERS.replace("m=2..4", "'m=4 2'")), "1 13103\n2 2016\n");
    assert_eq!(terms(&format!("{LEAPERS} --max-steps 3000")), "2 2016\n3 -1\n4 -1\n");
    assert_eq!(terms("render A323749 --vary m=2..3 --vary k=1..m-1"), "2 2016\n3 3723\n4 4634\n");
}

#[test]
fn a_recipe_takes_a_range_or_an_array() {
    let sandbox = Sandbox::new();
    sandbox.write("a.toml", "vary.piece = ['knight', '1, 3']\nvary.max-steps = '3721..3722'");
    let expected = "piece,max-steps,outcome,end,steps,largest\n\
                    knight,3721,trapped,2084,2015,3199\nknight,3722,trapped,2084,2015,3199\n\
                    \"1, 3\",3721,still-moving,,,\n\"1, 3\",3722,trapped,7081,3722,9173\n";
    assert_eq!(sandbox.stdout("render a.toml --format csv"), expected);
    sandbox.run("render a.toml --size 640x360 -o a.png", 0);
    assert_eq!(sandbox.stdout("render a.png --format csv"), expected);
}

#[test]
fn options_over_a_source_change_what_it_varies() {
    let summary = |line: &str| -> Value {
        serde_json::from_str(&Sandbox::new().stdout(&format!("render {line} --format json")))
            .unwrap()
    };
    let made = summary("A316667 --vary 'piece=knight camel'");
    assert_eq!(
        (&made["walks"], &made["longest"]["values"]),
        (&json!(2), &json!({"piece": "camel"}))
    );
    assert_eq!(made["recipe"]["vary"], json!(["piece=knight camel"]));
    assert_eq!(summary("A306421 --visits 2")["end"], 124_561);
    assert_eq!(summary("A323471 --vary m=2..3 --start 2")["longest"]["start"], 2);
}

#[test]
fn what_cannot_be_varied_is_refused_before_any_walk() {
    let cases = [
        ("sweep --vary m=5..2 --piece '1,{m}'", "the range is empty"),
        ("sweep --vary m=1..1 --vary k=1..m-1 --piece '{k},{m}'", "the range is empty"),
        ("sweep --vary m=1..3 --piece '1,{k}'", "no varied name `k`"),
        ("sweep --vary k=1..m --vary m=1..3 --piece '{k},{m}'", "no variable `m`"),
        ("walk --piece '1,{m}'", "add --vary m="),
        ("sweep --vary m=1..3", "nothing uses it"),
        ("sweep --vary 'peice=knight camel'", "did you mean `piece`"),
        ("sweep --vary visits=1..2 --vary visits=3", "twice"),
        ("sweep --vary m=1..3 --piece '1,{m'", "brace"),
        ("sweep --vary 'p=knight king' --piece '1,{p+1}'", "whole number"),
        ("sweep --vary visits", "NAME=VALUES"),
        ("sweep --vary start=1..1e12", "the limit is 100,000"),
        ("sweep --vary m=1..999 --vary k=1..999 --piece '{m},{k}'", "the limit is 100,000"),
        ("sweep --vary visits=1..3 --starts 1..5e7", "the limit is 100,000,000"),
        ("sweep --vary m=998..1002 --piece '1,{m}'", "m = 1001"),
        ("render A344129 --vary radius=1..3", "compare"),
        ("sweep --vary start=1..3 -o a.gif", "compare"),
        ("sweep --vary visits=1..3 --starts 1..1e6", "the walks in a picture"),
        ("sweep --vary visits=1..2 --mark end", "--mark"),
        ("compare", "nothing to compare"),
        ("compare --vary start=1..37", "36 panels"),
        ("compare A316667 A333714 --vary start=1..19", "36 panels"),
        ("compare A316667 A333714 -o a.txt", "no b-file"),
        ("compare A316667 absent.toml", "absent.toml"),
        ("compare A307422 A309918 -o a.gif", "no animation"),
    ];
    for (line, expected) in cases {
        let sandbox = Sandbox::new();
        let said = sandbox.stderr(line, 2);
        assert!(said.contains(expected) && !said.contains("trapped"), "{line}: {said}");
        assert!(sandbox.list(".").is_empty(), "{line}");
    }
}

#[test]
fn the_first_walk_that_fails_names_its_values() {
    for jobs in [1, 4] {
        let line = format!(
            "sweep --vary 'k=3 2 1 0 -1 0' --vary visits=1..2 --only '9 \\ {{k}}' --max-steps 999 -j {jobs}"
        );
        let output = Sandbox::new().command(&line).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && said.contains("k = 0, visits = 1: "), "{said}");
    }
}

#[test]
fn a_comparison_has_a_row_for_each_panel() {
    let sandbox = Sandbox::new();
    sandbox.write("in/camel.toml", "piece = 'camel'");
    sandbox.write("in/mine.txt", "1\n10\n3\n");
    sandbox.write("in/all.toml", "source = ['A316667', 'camel.toml', 'mine.txt', {radius = 2}]");
    let expected = "panel,source,command,outcome,end,steps,largest\n\
                    A,A316667,walk,trapped,2084,2015,3199\nB,camel.toml,walk,trapped,7081,3722,9173\n\
                    C,mine.txt,walk,still-moving,,,\nD,,distance,,,,\n";
    assert_eq!(sandbox.stdout("render in/all.toml --format csv"), expected);
    sandbox.run("render in/all.toml --size 640x360 -o all.png", 0);
    assert!(
        sandbox.stderr("render all.png -o again.png", 2).contains("panel C was drawn from a trace")
    );
    assert!(sandbox.stderr("compare in/all.toml A316667", 2).contains("a comparison itself"));
    assert!(sandbox.stderr("compare A316667 in/mine.txt -o in/mine.txt", 2).contains("source"));
    sandbox.write("loop.toml", "source = ['loop.toml', 'loop.toml']");
    assert!(sandbox.stderr("render loop.toml", 2).contains("name itself"));
}

#[test]
fn options_of_a_comparison_override_each_source() {
    let line =
        "compare A316667 A333714 --vary 'piece=camel zebra' --prefer min:number --format csv";
    let rows = Sandbox::new().stdout(line);
    let ends: Vec<&str> = rows.lines().map(|row| row.split(',').nth(5).unwrap()).collect();
    assert_eq!(ends, ["end", "7081", "4698", "7081", "4698"]);
}
