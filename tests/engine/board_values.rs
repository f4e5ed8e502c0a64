//! Values on the board, from expressions and from files.

use hoofprint::{BoardValues, Cell, Monitor, Rule};
use serde_json::Value;

use crate::layout::{self, BOARDS};
use crate::support::Sandbox;

#[test]
fn values_of_any_size_and_sign_are_kept_whole() {
    for (_, board) in BOARDS {
        let value = "x * 2^(n % 60) + y".parse().unwrap();
        let values =
            BoardValues::of(&Rule::new().board(board), &value, 7, &Monitor::new()).unwrap();
        for (x, y) in (-8..=8).flat_map(|x| (-8..=8).map(move |y| (x, y))) {
            let is_inside = layout::holds(board, (x, y)) && layout::ring(board, (x, y)) <= 7;
            let expected = is_inside.then(|| (x << ((layout::index(board, (x, y)) + 1) % 60)) + y);
            assert_eq!(values.get(Cell::new(x, y)), expected, "({x}, {y}) on {board:?}");
        }
    }
}

#[test]
fn the_ends_of_each_width_of_number_are_no_blanks() {
    for bits in [7, 15, 31] {
        let value = format!("n - 3 + 2^{bits} * if(x == 1, -1, 1)").parse().unwrap();
        let values = BoardValues::of(&Rule::new(), &value, 1, &Monitor::new()).unwrap();
        assert_eq!(values.get(Cell::new(1, 1)), Some(-1 << bits));
        assert_eq!(values.blank(), 0);
    }
}

#[test]
fn the_bare_board_has_its_squares_for_values() {
    let table = Sandbox::new().stdout("board --board quadrant --first 0 --radius 1 --format csv");
    assert_eq!(table, "square,x,y,value\n0,0,0,0\n1,1,0,1\n2,1,1,2\n3,0,1,3\n");
}

#[test]
fn a_file_gets_a_window_that_fits_it_and_blanks_where_it_has_no_term() {
    let sandbox = Sandbox::new();
    sandbox.write("b.txt", "# from 3\n3 -5\n4 7\n10 9\n");
    sandbox.run("board --values b.txt -o t.csv -o t.txt -o t.json", 0);
    let table = String::from_utf8(sandbox.read("t.csv")).unwrap();
    let rows: Vec<&str> = table.lines().skip(1).collect();
    assert_eq!(rows.len(), 25);
    assert_eq!(rows[1..5], ["2,1,0,", "3,1,1,-5", "4,0,1,7", "5,-1,1,"]);
    assert_eq!(sandbox.read("t.txt"), b"3 -5\n4 7\n");
    let summary: Value = serde_json::from_slice(&sandbox.read("t.json")).unwrap();
    let fields = ["cells", "empty", "lowest", "highest"].map(|field| summary[field].as_i64());
    assert_eq!(fields, [25, 22, -5, 9].map(Some));

    let ask = |more: &str| sandbox.stdout(&format!("board --values b.txt {more} --format bfile"));
    assert_eq!(ask("--where 'value > 0' --terms n"), "1 4\n2 10\n");
    assert_eq!(ask("--value 'value(n + 1) - value(n)'"), "3 12\n");
    assert_eq!(sandbox.stdout("board --values t.csv --format csv"), table);
}

#[test]
fn a_term_that_has_no_square_is_told_of() {
    let sandbox = Sandbox::new();
    sandbox.write("b.txt", "0 4\n1 5\n");
    assert!(sandbox.stderr("board --values b.txt --format bfile", 0).contains("--first 0"));
    assert_eq!(sandbox.stdout("board --values b.txt --first 0 --format bfile"), "0 4\n1 5\n");
}

#[test]
fn bare_terms_stand_on_the_squares_from_the_first() {
    let sandbox = Sandbox::new();
    sandbox.write("b.txt", "4, 9, 25");
    for (more, terms) in [("", "1 4\n2 9\n3 25\n"), ("--first 0", "0 4\n1 9\n2 25\n")] {
        for value in ["", "--value 'value(n)'"] {
            let line = format!("board --values b.txt {more} {value} --format bfile");
            assert_eq!(sandbox.stdout(&line), terms);
        }
    }
}

#[test]
fn a_term_past_64_bits_matters_only_where_it_is_used() {
    let sandbox = Sandbox::new();
    // Term 10 is the first that is too large, and the first beyond a radius of 1.
    let terms = (1..=12).map(|n| format!("{n} {}\n", 100_u128.pow(n)));
    sandbox.write("b.txt", format!("# powers\n{}", terms.collect::<String>()));
    for line in ["board", "board --value 'value(n) % 7'"] {
        let line = format!("{line} --values b.txt --format bfile");
        assert_eq!(sandbox.stdout(&format!("{line} --radius 1")).lines().count(), 9);
        assert!(sandbox.stderr(&line, 2).contains("term 10, on line 11"));
    }
}

#[test]
fn a_rounded_term_is_read_with_a_warning() {
    let sandbox = Sandbox::new();
    sandbox.write("b.csv", "square,value\n1,5\n2,1.23457E+11\n");
    let output = sandbox.run("board --values b.csv --format bfile", 0);
    assert_eq!(output.stdout, b"1 5\n2 123457000000\n");
    assert!(
        String::from_utf8_lossy(&output.stderr).contains("line 3: `1.23457E+11` looks rounded")
    );
}

#[test]
fn what_has_no_meaning_or_is_past_a_limit_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("long.txt", format!("1 1\n2 2\n3 {}\n", "7".repeat(300)));
    sandbox.write("far.txt", "1 1\n1000000000 2\n");
    let refusals = [
        ("board --values long.txt", "line 3"),
        ("board --values far.txt", "--radius"),
        ("board --value '1 \\ (n - 7)'", "square 7"),
        ("board --value step", "step"),
        ("board --radius 5001", "5,000"),
        ("place --radius 50001", "50,000"),
        ("place --mex --radius 5001", "5,000"),
        ("place --mex --players 3", "--mex has no players"),
        ("place --players 9", "the limit is 8"),
        ("place --players 0", "the least allowed is 1"),
        ("place --players 'knight zebar'", "zebra"),
        ("place --piece anywhere", "anywhere"),
        ("place --terms at-distance", "distance"),
        ("place --where 'value > 0'", "value"),
        ("render A392177 --start 5", "--start"),
    ];
    for (line, words) in refusals {
        let said = sandbox.stderr(&format!("{line} --format json"), 2);
        assert!(said.contains(words) && said.len() < 600, "{line}: {said}");
    }
    assert!(sandbox.stderr("place --radius 50000 --format json", 1).contains("--max-memory"));
}

#[test]
fn a_recipes_keys_tell_its_command() {
    let sandbox = Sandbox::new();
    let recipes = [
        ("players = ['king', 'zebra']", "place --players 'king zebra'"),
        ("mex = true", "place --mex"),
        ("value = 'x * y'", "board --value x*y"),
    ];
    for (key, line) in recipes {
        sandbox.write("r.toml", format!("{key}\nradius = 3"));
        let expected = sandbox.stdout(&format!("{line} --radius 3 --format csv"));
        assert_eq!(sandbox.stdout("render r.toml --format csv"), expected);
        sandbox.run("render r.toml --size 320x180 -o r.png", 0);
        assert_eq!(sandbox.stdout("render r.png --format csv"), expected);
    }
}
