//! The options for inventing a rule: what they refuse, what they warn of, and what pictures keep.

use serde_json::{Value, json};

use crate::support::Sandbox;

const SMALL: &str = "--max-steps 20 --size 200x120";

#[test]
fn a_combination_with_no_meaning_is_refused() {
    let sandbox = Sandbox::new();
    let refusals = [
        ("walk --seek --prefer max:n", "no --prefer"),
        ("walk --seek --only prime", "--only"),
        ("walk --seek --piece rook", "needs a leaper"),
        ("walk --seek --visits 2", "--visits"),
        ("walk --seek --walkers 2", "--walkers has no meaning"),
        ("walk --walkers 2 --backtrack", "--walkers has no meaning"),
        ("walk --piece anywhere+knight", "alone"),
        ("walk --piece anywhere --reach 5001", "the limit is 5,000"),
        ("walk --walkers 1001", "the limit is 1,000"),
        ("distance --piece anywhere", "no distances"),
        ("render A344129 --walkers 2", "one piece"),
        ("walk --terms at-distance", "hoofprint distance"),
        ("walk --terms unvisted", "also takes squares, key, unvisited"),
        ("walk --terms unvisited --where step", "no variable `step`"),
        ("walk --start 1e15 --max-steps 1 --terms unvisited -o a.txt", "the limit of"),
        ("distance --terms unvisited", "about a walk"),
        ("distance --where from", "no variable `from`"),
        ("render A307422 --where n", "a sweep takes no"),
        ("walk --board diagonal --start '(3,4)'", "x >= 0 and y <= 0"),
        ("walk --start 3,4", "'(3,-4)'"),
    ];
    for (line, cause) in refusals {
        let said = sandbox.stderr(line, 2);
        assert!(said.contains(cause), "{line}: {said}");
    }
    assert!(sandbox.list("").is_empty());
}

#[test]
fn an_option_at_its_default_is_never_refused() {
    let defaults =
        "--slide first --reach 1000 --no-seek --walkers 1 --prefer min:number --only none";
    for source in ["A344129", "A344046", "A307422 --starts 1..3", "A323808 --max-steps 9"] {
        let seek = if source == "A344046" { "--seek" } else { "" };
        let line = format!("render {source} {defaults} {seek} --terms squares --format json");
        assert!(Sandbox::new().stderr(&line, 0).starts_with(&source[..7]), "{line}");
    }
}

#[test]
fn likely_slips_get_a_warning() {
    let sandbox = Sandbox::new();
    let said = |options: &str| sandbox.stderr(&format!("{options} --format json"), 0);
    let comma = said("walk --start 1,100 --max-steps 0");
    assert!(comma.contains("'(1,100)'") && comma.contains("from 1100"), "{comma}");
    assert!(said("walk --piece queen --max-steps 9").contains("--slide any"));
    assert!(said("walk --explain end").contains("writes a CSV"));
    assert!(said("walk --piece rook --only 'n < 0'").contains("--reach"));
    for fine in ["--start 1,000,000", "--start '(1,100)'", "--piece queen --slide any"] {
        assert!(!said(&format!("walk {fine} --max-steps 9")).contains("warning"), "{fine}");
    }
}

#[test]
fn a_cell_names_a_start_or_a_goal() {
    let sandbox = Sandbox::new();
    let route = |ends| sandbox.stdout(&format!("distance {ends} --format csv"));
    assert_eq!(route("--start '(2, -1)' --to '(-1,1)'"), route("--start 10 --to 5"));
}

#[test]
fn a_picture_keeps_every_option_of_a_rule_and_a_query() {
    let sandbox = Sandbox::new();
    let rule = "--board snake --start '(2,3)' --piece rook+knight --slide any --reach 3 --walkers 2 \
                --only 'n % 5, gcd(n, 6) < 6' --prefer 'max:n \\ 9, min:x'";
    let query = "--terms -n --where 'step != 2' --add-column 'min(x, y)' --add-column key";
    sandbox.run(&format!("walk {rule} {query} {SMALL} -o a.svg -o a.csv -o a.txt -o a.json"), 0);
    sandbox.run("render a.svg -o b.svg -o b.csv -o b.txt -o b.json", 0);
    for format in ["svg", "csv", "txt", "json"] {
        assert!(sandbox.read(&format!("a.{format}")) == sandbox.read(&format!("b.{format}")));
    }
    assert!(sandbox.read("a.csv").starts_with(b"step,square,x,y,walker,\"min(x, y)\",key\n"));
    let svg = String::from_utf8(sandbox.read("a.svg")).unwrap().replace("&quot;", "\"");
    assert!(svg.contains("add-column = [\"min(x, y)\", \"key\"]"));
}

#[test]
fn a_summary_has_a_recipe_that_gives_it_again() {
    let sandbox = Sandbox::new();
    let summary = sandbox.stdout("render A336413 --theme light --format json");
    let recipe = serde_json::from_str::<Value>(&summary).unwrap()["recipe"].take();
    assert_eq!((&recipe["piece"], &recipe["reach"]), (&json!("rook"), &json!(1000)));
    assert!(recipe.get("theme").is_none());
    let lines = recipe.as_object().unwrap().iter().map(|(key, value)| format!("{key} = {value}\n"));
    sandbox.write("again.toml", lines.collect::<String>());
    assert_eq!(sandbox.stdout("render again.toml --format json"), summary);
}

#[test]
fn values_come_from_a_file_that_a_picture_then_needs() {
    let sandbox = Sandbox::new();
    let rule = "--piece king --only 'n < 4' --prefer 'max:value(n)'";
    let files = [
        "# A comment\n1 0\n2 5\n3 7\n",
        "\u{feff}value;x;Square\r\n7;1;3\r\n0;0;1\r\n5;1;2\r\n",
        "n,a(n)\n0,9\n1,0\n2,5\n3,7",
    ];
    for file in files {
        sandbox.write("own/b.txt", file);
        let terms = sandbox.stdout(&format!("walk {rule} --values own/b.txt --format bfile"));
        assert_eq!(terms, "1 1\n2 3\n3 2\n", "{file}");
    }
    sandbox.write("own/r.toml", "values = 'b.txt'\nterms = 'value(n)'\nmax-steps = 0");
    assert_eq!(sandbox.stdout("render own/r.toml --format bfile"), "1 0\n");
    assert!(sandbox.stderr("render own/r.toml -o own/b.txt", 2).contains("would be lost"));

    sandbox.run(&format!("walk {rule} --values own/b.txt {SMALL} -o a.svg"), 0);
    assert!(!String::from_utf8(sandbox.read("a.svg")).unwrap().contains("b.txt"));
    assert!(sandbox.stderr("render a.svg", 2).contains("needs that file"));
    sandbox.run("render a.svg --values own/b.txt -o b.svg", 0);
    assert!(sandbox.read("a.svg") == sandbox.read("b.svg"));

    for (file, cause) in
        [("1 0\n2 x\n", "line 2"), ("1 0\n2 4\n1 3\n", "line 3"), ("x,y\n7,1\n9,2", "cells")]
    {
        sandbox.write("bad.txt", file);
        let said = sandbox.stderr("walk --values bad.txt", 2);
        assert!(said.contains("--values bad.txt") && said.contains(cause), "{said}");
    }
}

#[test]
fn a_riders_trace_is_held_against_its_rule() {
    let sandbox = Sandbox::new();
    sandbox.run("render A336413 -o rook.txt", 0);
    let line = "render rook.txt --piece rook --only 'isprime(n)' --format json";
    let said = sandbox.stderr(&format!("{line} --prefer min:length"), 0);
    assert!(said.contains("trapped on 2179") && !said.contains("breaks"), "{said}");
    assert!(sandbox.stderr(&format!("{line} --prefer max:length"), 0).contains("breaks the rule"));
}

#[test]
fn captions_state_the_rule() {
    let sandbox = Sandbox::new();
    let captions = [
        ("render A330008", "lowest unvisited prime or, if there is none, to the lowest"),
        ("render A326922", "Each term is a visited square’s distance"),
        ("render A326413", "the squares hold the digits of 0, 1, 2"),
        ("render A336402", "On each line, the queen sees the first prime"),
        ("walk --prefer 'min:2*x^2+y^2'", "with the lowest 2x² + y²"),
        ("walk --only 'n % 3 != 1'", "square where n mod 3 ≠ 1"),
    ];
    for (line, words) in captions {
        let svg = sandbox.stdout(&format!("{line} {SMALL} --format svg"));
        assert!(svg.contains(words), "{line}");
    }
}
