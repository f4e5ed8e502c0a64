//! A user's own walk, through `render`.

use std::fs::File;

use crate::checks::{BOARDS, SHORT};
use crate::support::Sandbox;

#[test]
fn own_data_reads_back_to_the_same_walk_on_every_board() {
    let sandbox = Sandbox::new();
    // A summary ends with its recipe, which differs for a trace.
    let result = |name| sandbox.text(name).split("\"recipe\"").next().unwrap().to_owned();
    for board in BOARDS {
        for (first, flags) in [
            (1, ""),
            (0, "--piece king --prefer min:divisors"),
            (1, "--piece 1,3 --start 1e12 --offset -5"),
            (1, "--piece wazir --offset 0"),
        ] {
            let board = format!("--board {board} --first {first}");
            let line = format!("walk {board} {flags} --max-steps 3000");
            sandbox.run(&format!("{line} -o b.txt -o t.csv -o s.json"), 0);
            for trace in ["b.txt", "t.csv"] {
                sandbox.run(&format!("render {trace} {board} -o again.csv -o again.json"), 0);
                assert!(sandbox.read("again.csv") == sandbox.read("t.csv"), "{trace} of {line}");
                assert_eq!(result("again.json"), result("s.json"), "{trace} of {line}");
            }
        }
    }
}

#[test]
fn a_trace_can_come_from_standard_input() {
    let sandbox = Sandbox::new();
    let piped = |text: &str| {
        sandbox.write("input", text);
        let input = File::open(sandbox.path("input")).unwrap();
        sandbox.command("render - --format bfile").stdin(input).output().unwrap()
    };
    assert_eq!(piped("1, 10, 3, 6").stdout, b"1 1\n2 10\n3 3\n4 6\n");
    let refused = piped("1\n10\nthree\n");
    assert_eq!(refused.status.code(), Some(2));
    assert!(String::from_utf8(refused.stderr).unwrap().contains("standard input: line 3"));
}

#[test]
fn the_piece_is_worked_out_from_the_steps() {
    let sandbox = Sandbox::new();
    for (board, piece) in [
        ("spiral", "camel"),
        ("spiral", "king"),
        ("diagonal", "zebra"),
        ("diamond", "gnu"),
        ("hex", "knight"),
        ("hex", "king"),
    ] {
        let rule = format!("--board {board} --piece {piece} --prefer min:digit-sum");
        sandbox.run(&format!("walk {rule} --max-steps 200 -o b.txt"), 0);
        let said = sandbox.stderr(&format!("render b.txt --board {board} --format json"), 0);
        assert!(said.contains(piece), "{piece} on {board}: {said}");
    }
}

#[test]
fn the_end_is_a_trap_only_if_it_is_one() {
    let sandbox = Sandbox::new();
    let whole = sandbox.stdout(&format!("{SHORT} --format bfile"));
    sandbox.write("whole.txt", &whole);
    sandbox.write("cut.txt", whole.strip_suffix("42 15\n").unwrap());
    for (trace, outcome, blockers) in [
        ("whole.txt", "trapped", 4),
        ("cut.txt", "still-moving", 0),
        ("whole.txt --piece knight+5,7", "still-moving", 0),
        ("whole.txt --visits 2", "still-moving", 0),
    ] {
        let summary = sandbox.json(&format!("render {trace} --board diagonal"));
        assert_eq!(summary["outcome"], outcome, "{trace}");
        assert_eq!(summary["blockers"].as_array().unwrap().len(), blockers, "{trace}");
    }
}

#[test]
fn a_trace_gets_pictures_which_say_that_they_need_it() {
    let sandbox = Sandbox::new();
    sandbox.write("my walk.csv", "x,y\n0,0\n2,-1\n1,1\n");
    sandbox.run("render 'my walk.csv' --size 160x90 --duration 1 -o a.png -o a.gif", 0);
    for name in ["a.png", "a.gif"] {
        assert_eq!(sandbox.size(name), (160, 90));
        sandbox.fails(&format!("render {name}"), 2, &[name, "trace"]);
    }
}

#[test]
fn columns_settle_what_two_bare_columns_are() {
    let sandbox = Sandbox::new();
    sandbox.write("two.txt", "1 1\n2 2\n");
    let read = |columns| sandbox.stdout(&format!("render two.txt {columns} --format bfile"));
    assert_eq!(read(""), "1 1\n2 2\n");
    assert_eq!(read("--columns index,square"), "1 1\n2 2\n");
    assert_eq!(read("--columns x,y"), "1 3\n2 13\n");
}

#[test]
fn a_refusal_names_the_file_the_line_and_the_cause() {
    let sandbox = Sandbox::new();
    for (text, flags, line, cause) in [
        ("1 1\n2 10\n3 3\n4 6\n6 4\n7 7\n8 2\n", "", 5, "index"),
        ("# mine\n1\n10\n0\n", "", 4, "--first 0"),
        ("x,y\n0,0\n2,-1\n1.5,1\n", "", 4, "1.5"),
        ("x,y\n0,0\n-1,2\n", "--board quadrant", 3, "--board"),
        ("square,x,y\n1,0,0\n8,2,-1\n", "", 3, "--board"),
        ("1\n10\n3\n2\n", "--piece knight", 4, "--piece"),
        ("1\n10\n9000000000000000000\n", "", 3, "too large"),
    ] {
        sandbox.write("mine.txt", text);
        let parts = ["mine.txt", &format!("line {line}"), cause];
        sandbox.fails(&format!("render mine.txt {flags}"), 2, &parts);
    }
    sandbox.write("mine.txt", "# nothing yet\n");
    sandbox.fails("render mine.txt", 2, &["mine.txt", "no squares"]);
}
