//! What the command remarks on, unasked: a known rule, a period, and a very long table.

use crate::support::Sandbox;

#[test]
fn a_walk_says_which_entry_has_its_rule() {
    let sandbox = Sandbox::new();
    let lines = [
        ("--prefer min:digit-sum", Some("A343563")),
        ("--max-steps 5 --terms x", Some("A316667")),
        ("--piece king --first 0 --only gap-over=2 --max-steps 9", Some("A383185")),
        (
            "--piece king --first 0 --only gap-over=2 --max-steps 9 --transform inverse",
            Some("A383186"),
        ),
        ("--start 2", None),
        ("--prefer 'min:n % 47' --max-steps 9", None),
    ];
    for (options, entry) in lines {
        let said = sandbox.stderr(&format!("walk {options} --format json"), 0);
        assert_eq!(said.trim().split_once("the rule of ").map(|(_, id)| id), entry, "{options}");
    }
}

#[test]
fn a_period_is_told_as_something_seen() {
    let said = Sandbox::new().stderr("walk --prefer 'min:n%47' --max-steps 2e4 --format json", 0);
    assert!(
        said.contains("still moving") && said.contains("seen to repeat with a period of 960 steps"),
        "{said}"
    );
}

#[test]
fn a_table_of_over_a_million_rows_gets_a_warning_unless_it_was_asked_for() {
    let sandbox = Sandbox::new();
    // The window is the least that holds this square: 1,001 cells a side.
    sandbox.write("far.txt", "1 1\n2 1002001\n");
    let board = "board --values far.txt --value 'listed(n)'";
    let lines = [
        ("--where 'n <= 10^6' --format csv", 1_000_001, false),
        ("--where 'n <= 10^6 + 1' --format bfile", 1_000_001, true),
        ("--radius 500 --format bfile", 1_002_001, false),
    ];
    for (options, count, warns) in lines {
        let output = sandbox.run(&format!("{board} {options}"), 0);
        assert_eq!(output.stdout.iter().filter(|byte| **byte == b'\n').count(), count);
        assert_eq!(
            String::from_utf8_lossy(&output.stderr).contains("1,000,000 rows"),
            warns,
            "{options}"
        );
    }
}

#[test]
fn a_function_is_refused_where_it_has_no_meaning() {
    let sandbox = Sandbox::new();
    sandbox.write("few.txt", "1 10\n");
    let lines = [
        ("walk --only 'step < 9^9 || earlier(0)'", "from 1 to 1,000,000"),
        ("walk --only 'earlier(10^6 + step)'", "not 1000001"),
        ("walk --only 'xof(earlier(2))'", "-1 is no square"),
        ("board --value 'yof(n - 1)'", "0 is no square"),
        ("board --value 'at(10^10, 0)'", "has no number"),
        ("board --value 'visited(x, y)'", "only in --prefer and --only"),
        ("walk --where 'earlier(1)'", "only in --prefer and --only"),
        ("walk --only 'listed(n)'", "--values FILE"),
        ("walk --only 'listed(n)' --values few.txt", "cannot tell"),
        ("sweep --vary m=1..2 --piece '1,{xof(m)}'", "needs a board"),
        ("walk --transform sums --explain 'a(3)'", "no place on the board"),
    ];
    for (line, words) in lines {
        let said = sandbox.stderr(&format!("{line} --format csv"), 2);
        assert!(said.contains(words), "{line}: {said}");
    }
}
