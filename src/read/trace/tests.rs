//! Checks each kind of trace against the walk that it spells, or the refusal that it earns.

use super::file::TraceFile;
use super::options::{Columns, TraceOptions};
use super::reading::TraceRow;
use crate::base::monitor::Monitor;
use crate::compute::Walk;
use crate::rule::Rule;

/// The rows and the warnings, or the refusal.
fn load(text: &str, columns: Option<Columns>) -> Result<(Vec<TraceRow>, Vec<String>), String> {
    let options = TraceOptions { columns, ..TraceOptions::new() };
    let monitor = Monitor::new();
    let mut warnings = Vec::new();
    let rows = TraceFile::new(text, &options, &monitor)
        .and_then(|file| file.rows(&mut warnings, &monitor).collect());
    Ok((rows.map_err(|error| error.to_string())?, warnings))
}

/// The rows in brief, such as `1 8`, `(0,0) (1,-2)` or `1(0,0)`, with a `!` for each warning.
fn brief(text: &str, columns: Option<Columns>) -> String {
    let (rows, warnings) = match load(text, columns) {
        Ok(read) => read,
        Err(refusal) => return refusal,
    };
    let spell = |row: &TraceRow| {
        let square = row.square.map(|square| square.to_string());
        let cell = row.pair.map(|[x, y]| format!("({x},{y})"));
        square.unwrap_or_default() + &cell.unwrap_or_default()
    };
    let walk: Vec<_> = rows.iter().map(spell).collect();
    walk.join(" ") + &"!".repeat(warnings.len())
}

/// Checks that each of `texts` gives the `expected` brief.
fn all_give(expected: &str, texts: &[&str]) {
    let read = texts.iter().map(|text| (text, brief(text, None)));
    let wrong: Vec<_> = read.filter(|(_, brief)| brief != expected).collect();
    assert!(wrong.is_empty(), "not {expected}: {wrong:#?}");
}

const BFILES: &[&str] = &[
    "1 1\n2 8\n3 5\n4 12\n",
    "-1\t1\r\n0\t8\r\n1  5\r\n2 12",
    "7 1\r8 8\r9 5\r10 12\r\u{1A}",
    "1 1\u{2028}2 8\u{85}3 5\r\r\n4 12",
    "# the square spiral\n\n1 1 # start\n% two\n2 8 // on\n3 5#in\n#END\n4 12\n...\n",
    "1\u{A0}1\n2\u{A0}8\n3\u{A0}5\n4\u{A0}12",
    "```text\n1,1\n2,8\n3,5\n4,12\n```",
    "sep=;\n;1;1,0\n;2;8,0\n;3;5,0\n;4;12,0\n;;",
    "n a(n)\n1 1\n2 8\n3 5\n4 12",
    "# square, step\n1 0\n8 1\n5 2\n12 3",
    ",0\n0,1\n1,8\n2,5\n3,12",
    ",square\n0,1\n1,8\n2,5\n3,12",
];

const LISTS: &[&str] = &[
    "1\n8\n\n5\n12\n",
    "Square\n1.000\n8.000\n5.000\n12.000",
    "\"\"\nsquare\n1\n8\n5\n12",
    "1,8,5,12",
    "1, 8, 5,\n12, ...",
    "1 8 5 12…",
    "1; 8; 5; 12.",
    "1->8->5->12",
    "A000001: 1, 8, 5, 12",
    "[1, 8, 5, 12, ...]",
    "[\n 1,\n 8, # on\n 5,\n 12\n]",
    "path = np.array([ 1  8\n 5 12]);",
    "Out[3]= {1, 8, 5, 12}",
    "c('1', \"8\", 5, 12)",
    "[[1], [8], [5], [12]]",
    "[1]  1  8  5\n[4] 12",
];

const CELLS: &[&str] = &[
    "x,y\n0,0\n1,-2\n-1,-1",
    "My walk;;\nRows;3;\n;;\nStep; Y ;X\n0;0;0\n1;-2,0;1,0\n2;-1;-1\n;;",
    ",x,y\n0,0.0,0.0\n1,1.0,-2.0\n2,-1.0,-1.0",
    "\"x\" \"y\"\n\"1\" 0 0\n\"2\" 1 -2\n\"3\" -1 -1",
    "note,x,y\n\"a, \"\"b\"\" # c\n7,7\",0,0\n# 1,9,9\nwait ...,+1,\u{2212}2\n,-1,-1",
    "x,y,note\n0,0,\"\n1,-2,\"\n-1,-1,",
    "Step #,colour,x (cells),y (cells)\n0,#f00,0,0\n1,,1,-2\n2,,-1,-1",
    "| x | y |\n|---|--:|\n| 0 | 0 |\n| 1 | -2 |\n| -1 | -1 |",
    "sep=:\nx:y\n0:0\n1:-2\n-1:-1",
    "# y x\n0.0e+00 0.0e+00\n-2.000000000000000000e+00 1.000000000000000000e+00\n-1 -1",
    "3 squares\nPosition x,Position y\n0,0\n1,-2\n-1,-1",
    "#,x,y\n1,0,0\n2,1,-2\n3,-1,-1",
    "[(0, 0), (1, -2),\n (-1, -1)]",
    "{{0,0},{1,-2},{-1,-1}}",
    "(0, 0)\n(1, -2)\n(-1, -1)",
    "# (y, x)\n(0, 0)\n(-2, 1)\n(-1, -1)",
];

const PRINTED_SQUARES: &[&str] = &[
    "%7 = [1, 8, 5, 12]",
    "%1 = List([1, 8, 5, 12])",
    "[1, 8, 5, 12]~",
    "[np.int64(1), np.int64(8), np.int64(5), np.int64(12)]",
    "array([ 1,  8,\n        5, 12], shape=(4,), dtype=int32)",
    "array([ 1,  8,  5, 12], shape=(4,), dtype=int32)",
    "Out[3]: deque([1, 8, 5, 12], maxlen=9)",
    "Path (4 squares): [1, 8, 5, 12]\nTrapped after 3 steps",
    "First 4 terms of knight (1, 2): 1, 8, 5, 12",
    "1, 8, 5, 12 (list; graph; refs)",
    "val res0: List[Int] = List(1, 8, 5, 12)",
    "- : int list = [1; 8; 5; 12]",
    "int path[4] = {1, 8, 5, 12};",
    "[src/main.rs:3:5] path = [\n    1,\n    8,\n    5,\n    12,\n]",
    "=> [1, 8, 5, 12]",
    "a := [ 1, 8, 5, 12 ]",
    "Any[1, 8, 5, 12]",
    "(1 8 5 12)",
    "(4) [1n, 8n, 5n, 12n]",
    "c(1L, 8L, 5L, 12L)",
    "(\n    [0] => 1\n    [1] => 8\n    [2] => 5\n    [3] => 12\n)",
    "Columns 1 through 3\n\n 1 8 5\n\nColumn 4\n\n 12",
    "0     1\n1     8\n2     5\n3    12\ndtype: int64",
    "\"\",\"x\"\n\"1\",1\n\"2\",8\n\"3\",5\n\"4\",12",
    "{\"piece\": \"a [1, 2, 3]\", \"steps\": 3,\n \"path\": [1, 8, 5, 12]}",
    "{'piece': 'knight', 'path': [1, 8, 5, 12]}",
    "[{\"step\": 0, \"square\": 1}, {\"step\": 1, \"square\": 8},\n\
      {\"square\": 5, \"step\": 2}, {\"step\": 3, \"square\": 12}]",
];

const PRINTED_CELLS: &[&str] = &[
    r##"[{"x":0,"y":0,"ink":"#f00"},{"y":-2,"x":1,"ink":"a \"b\""},{"x":-1,"y":-1}]"##,
    "[\n {\n  \"x\": 0,\n  \"y\": 0\n },\n {\"x\": 1, \"y\": -2},\n {\"x\": -1, \"y\": -1}\n]",
    "{\"x\": 0, \"y\": 0}\n{\"x\": 1, \"y\": -2}\n{\"x\": -1, \"y\": -1}",
    "{\"y\": [0, -2, -1], \"x\": [0, 1, -1]}",
    "{\"path\": [[0, 0], [1, -2], [-1, -1]], \"trapped\": false}",
    "[{'at': {'x': 0, 'y': 0}}, {'at': {'x': 1, 'y': -2}}, {'at': {'x': -1, 'y': -1}}]",
    "path = [Point(x=0, y=0), Point(x=1, y=-2), Point(x=-1, y=-1)]",
    "[Cell { x: 0, y: 0 }, Cell { x: 1, y: -2 }, Cell { x: -1, y: -1 }]",
    "[{:x=>0, :y=>0}, {:x=>1, :y=>-2}, {:x=>-1, :y=>-1}]",
    "[{0 0} {1 -2} {-1 -1}]",
    "[(np.int64(0), np.int64(0)), (np.int64(1), np.int64(-2)), (np.int64(-1), np.int64(-1))]",
    "array([[ 0,  0],\n       [ 1, -2],\n       [-1, -1]], dtype=int16)",
];

#[test]
fn printouts_of_common_languages_are_read() {
    all_give("1 8 5 12", PRINTED_SQUARES);
    all_give("(0,0) (1,-2) (-1,-1)", PRINTED_CELLS);
    all_give("1 8 5 12 9 4", &["A000001 1, 8, 5, 12, 9, 4", "squares visited 1 8 5 12 9 4"]);
    all_give(
        "1 8 5 12!",
        &["{\"leap\": [1, 2], \"path\": [1, 8, 5, 12]}", "? v\n%1 = [1, 8, 5, 12]"],
    );
}

#[test]
fn json_is_read_however_its_list_is_wrapped() {
    all_give(
        "1 8 5 12",
        &[
            r#"{"path": [[1, 8, 5, 12]]}"#,
            r#"{"result": [[1, 8, 5, 12], true]}"#,
            r#"{"path": ["1", 8.0, 5e0, 12]}"#,
            r#"[{"name": "knight", "path": [1, 8, 5, 12]}]"#,
            r#"[{"dir": "C:\\", "square": 1}, {"square": 8}, {"square": 5}, {"square": 12}]"#,
        ],
    );
    all_give(
        "(0,0) (1,-2) (-1,-1)",
        &[
            r#"{"parts": [[[0, 0], [1, -2]], [], [[-1, -1]]]}"#,
            r#"[{"at": {"y": 0, "x": 0}}, {"at": {"x": 1, "y": -2}}, {"x": -1, "y": -1}]"#,
        ],
    );
    all_give("7 9007199254740993", &[r#"{"path": [7, 9007199254740993.0]}"#]);
    assert_eq!(brief(r#"{"path": [0, 0, 2, 1]}"#, Some(Columns::Xy)), "(0,0) (2,1)");
}

#[test]
fn deeply_nested_json_is_refused() {
    for (open, close) in [("[", "]"), ("{\"a\":", "}")] {
        let text = format!("{{\"path\": [{}1{}]}}", open.repeat(50_000), close.repeat(50_000));
        assert!(brief(&text, None).starts_with("line 1: "));
    }
}

#[test]
fn quotes_hold_separators_but_a_stray_one_is_text() {
    all_give(
        "(0,0) (1,-2) (-1,-1)",
        &[
            "x, note, y\n0, \"a, 7\", 0\n1, \"b\" or \"c, d\", -2\n-1, \"\", -1",
            "x note y\n0\t\"a 7\"\t0\n\"1\"  \"b\tc\" -2\n-1 d -1",
            "note,x,y\n5\",0,0\n\",1,-2\nend,-1,-1",
            "\"x\"\u{A0}\"y\"\n\"0\"\u{A0}\"0\"\n1\u{A0}-2\n-1\u{A0}-1",
        ],
    );
    all_give("1024 2084", &["\"1\u{A0}024\"\n\"2\u{A0}084\""]);
}

#[test]
fn a_note_may_begin_like_a_comment() {
    all_give(
        "(0,0) (1,-2) (-1,-1)",
        &[
            "note,x,y\nstart,0,0\n#2,1,-2\n#not a row\nmove #3,-1,-1",
            "note,x,y\n#1,0,0\n#2,1,-2\n#3,-1,-1",
            "step,x,y\n0,0,0\n#1,9,9\n1,1,-2\n2,-1,-1",
        ],
    );
}

#[test]
fn bfiles_and_lists_give_their_squares() {
    all_give("1 8 5 12", BFILES);
    all_give("1 8 5 12", LISTS);
}

#[test]
fn tables_and_pairs_give_their_cells() {
    all_give("(0,0) (1,-2) (-1,-1)", CELLS);
}

#[test]
fn our_own_csv_gives_both() {
    let text = "step,square,x,y\n0,1,0,0\n1,10,2,-1\n2,,1,1\n3,6,,\n";
    all_give("1(0,0) 10(2,-1) (1,1) 6", &[text]);
}

#[test]
fn numbers_are_exact_in_every_spelling() {
    for (spelling, value) in [
        ("1e3", "1000"),
        ("120E-1", "12"),
        ("9.007199254740993000e+15", "9007199254740993"),
        ("9223372036854775807.0", "9223372036854775807"),
        ("0e999999", "0"),
        ("１２", "12"),
        ("1,024", "1024"),
        ("1,000", "1000"),
        ("1.234.567", "1234567"),
        ("1.234,00", "1234"),
        ("1\u{A0}024", "1024"),
        ("1'024", "1024"),
    ] {
        all_give(&format!("7 {value}"), &[&format!("1 7\n2 {spelling}")]);
    }
    all_give("7 1024", &["n;square\n1;7\n2;1.024", "square\n7\n\"1,024\""]);
}

#[test]
fn a_likely_reading_comes_with_a_warning() {
    all_give("(0,0) (1,-2) (-1,-1)!", &["0,0\n1,-2\n-1,-1"]);
    all_give("(0,0) (2,1) (1,3)!", &["0 0\n2 1\n1 3"]);
    all_give("1 8!", &["square spiral\n1 1\n2 8", "[1, 8"]);
    all_give("7 9 1024!", &["7, 9, 1,024", "7\n9\n1 024"]);
    all_give("0 2 4!", &["0,0\n1,2\n2,4"]);
    all_give("8!", &["1 8"]);
    all_give("101 102 103 104", &["101,102,103,104"]);
}

#[test]
fn the_option_settles_the_layout() {
    for (text, columns, expected) in [
        ("3 1\n5 2", Columns::Xy, "(3,1) (5,2)"),
        ("3 1\n5 2", Columns::Square, "3 1 5 2"),
        ("1 1\n2 8", Columns::Xy, "(1,1) (2,8)"),
        ("0,0,0\n1,2,1", Columns::Xy, "(0,0) (2,1)"),
        ("[0 0; 2 1]", Columns::Xy, "(0,0) (2,1)"),
        ("1 1 2 8 3 5", Columns::IndexSquare, "1 8 5"),
        ("[(0, 1), (1, 8)]", Columns::IndexSquare, "1 8"),
        ("square,x,y\n1,5,5", Columns::Xy, "(5,5)"),
        ("square,x,y\n1,5,5", Columns::Square, "1"),
        ("1,0\n8,0", Columns::Square, "1 8!"),
    ] {
        assert_eq!(brief(text, Some(columns)), expected, "{text:?}");
    }
    assert!(brief("x,y\n0,0", Some(Columns::Square)).contains("leave the option out"));
}

#[test]
fn refusals_name_the_line_and_the_cause() {
    let mut wrong = Vec::new();
    for (text, line, cause) in [
        ("1 1\n2 8\n3 5\n5 12", 4, "index 5 follows 3"),
        ("0 0\n1 7\n2 4\n2 4\n3 9", 4, "index 2 follows 2"),
        ("step,x,y\n0,0,0\n2,1,2", 3, "index 2 follows 0"),
        (",x,y\n0,0,0\n2,1,2", 3, "index 2 follows 0"),
        ("1 1\r\n\r\n2 x\r\n3 5", 3, "`x` is not a number"),
        ("[1, 8, 5, ... 9 more items]", 1, "leaves out"),
        ("[1, 8, 5]\nthen 12, 9", 2, "outside the brackets"),
        ("1, 8, 5 (a note in between) 12", 1, "where none belongs"),
        ("note,x,y\n#1,0,0\n#2,1,?\n#3,-1,-1", 3, "`?` is not a number"),
        ("x\n0\n2\n-1", 1, "no `y`"),
        ("[1, 8, 5] + [12]", 1, "outside the brackets"),
        ("[1, 8, 5]\nmore = [12, 9, 4]", 2, "outside the brackets"),
        ("[{'x': 0, 'y': 0},\n {'x': 1}]", 2, "y value is missing"),
        ("[{x: 0, y: 0}, {x: 1 024, y: 2}]", 1, "has no key"),
        ("{\n\"x\": [0, 1],\n\"y\": [0]}", 2, "y value is missing"),
        ("{\n\"path\": [1,\nnull]}", 3, "`null` is not a number"),
        ("{\"path\": [[0, 0],\r[2, -1],\r7]}", 3, "`7` does not fit the list"),
        ("{\"path\": [[1, 8, 5],\n12]}", 2, "`12` does not fit the list"),
        ("{\"path\": [[1, 8, 5], null,\n[12]]}", 2, "`[12]` does not fit the list"),
        ("[{\"from\": 1, \"to\": 8}]", 1, "names no `x` and `y`"),
        ("l, 8, 5, 12, 9, 4, 7, 2", 1, "`l` is not a number"),
        ("\u{FFFD}1\n8\n5", 1, "save it as UTF-8"),
        ("1\u{FFFD}024\u{FFFD}\n8\n5", 1, "save it as UTF-8"),
        ("path: \u{FFFD}1, 8, 5", 1, "save it as UTF-8"),
        ("x,y\n\u{FFFD}1,\u{FFFD}2\n0,0", 2, "save it as UTF-8"),
        ("x,y\n0,0\n\u{FFFD}1,2", 3, "save it as UTF-8"),
        ("1 1\n2 8\n3 ?", 3, "`?` is not a number"),
        ("? 1\n2 8\n3 5", 1, "`?` is not a number"),
        ("NaN\n8\n5", 1, "`NaN` is not a number"),
        ("1\n#N/A\n5", 2, "`#N/A` is not a number"),
        ("square\n1\n\"\"\n5", 3, "missing"),
        ("1 1\n2 8\n3 99999999999999999999", 3, "too large"),
        ("1\n1e19", 2, "too large"),
        ("x,y\n0,0\n1.5,2", 3, "`1.5` is not a whole number"),
        ("x,y\n0.000,0.000\n1.500,2.000", 3, "not a whole number"),
        ("x,y\n0,0\n1.000,2", 3, "thousands separator"),
        ("x,y\n0,0\n1,", 3, "y value is missing"),
        ("x,y\n0,0\n1,200,3", 3, "one value too many"),
        ("x,y\n0,0\n1,(2)", 3, "not a number"),
        ("x,y\n0,0\nx,y\n1,2", 3, "not a number"),
        ("x,y,note\n0,0,\"a\nb\"\n?,1", 4, "not a number"),
        ("step,x\n0,0\n1,2", 1, "no `y`"),
        ("x,y,x\n0,0,0", 1, "more than one `x`"),
        ("1 1\n2 8 5\n3 12", 2, "one value too many"),
        ("1 1\n2 8\n3\n4 12", 3, "missing"),
        ("1, 8,, 12", 1, "missing"),
        ("[1, 8, ...,\n 12]", 1, "leaves out"),
        ("1 1\n...\n9 5", 2, "leaves out"),
        ("[1, 8]\n5", 2, "outside the brackets"),
        ("[(0, 0),\n (2, 1, 3)]", 2, "one value too many"),
        ("3 1\n5 2", 2, "`--columns x,y`"),
        ("1, 8", 1, "`--columns square`"),
        ("[(0, 1), (1, 8)]", 1, "`--columns index,square`"),
        ("1 1 2 8 3 5", 1, "`--columns index,square`"),
        ("0,1,0,0\n1,10,2,-1", 1, "4 columns with no header"),
    ] {
        let said = brief(text, None);
        if !said.starts_with(&format!("line {line}: ")) || !said.contains(cause) {
            wrong.push((text, said));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_file_with_no_data_is_refused() {
    for text in ["", "# soon\n", "x,y\n", "Dear diary", "[]"] {
        assert!(brief(text, None).contains("no squares or cells"), "{text:?}");
    }
}

const SCRAPS: &str = "0019-+.,;|e\t \n\r\"'#%/=:[](){}xy…−\u{A0}\u{2028}";

#[test]
fn mangled_traces_give_a_result_or_a_refusal() {
    let alphabet: Vec<_> = SCRAPS.chars().collect();
    let options = [Columns::Square, Columns::IndexSquare, Columns::Xy].map(Some);
    let mut random = fastrand::Rng::with_seed(2084);
    for original in [BFILES, LISTS, CELLS, PRINTED_SQUARES, PRINTED_CELLS].concat() {
        for _ in 0..100 {
            let mut text: Vec<_> = original.chars().collect();
            for _ in 0..random.usize(1..6) {
                let start = random.usize(..=text.len());
                let end = text.len().min(start + random.usize(..4));
                let inserted = random.choice(&alphabet).filter(|_| random.bool());
                text.splice(start..end, inserted.copied());
            }
            let text = String::from_iter(text);
            for columns in [None, options[random.usize(..3)]] {
                match load(&text, columns) {
                    Ok((rows, _)) => assert!(!rows.is_empty(), "{text:?}"),
                    Err(refusal) => assert!(refusal.contains(';'), "{text:?}"),
                }
            }
        }
    }
}

#[test]
fn a_cell_in_brackets_follows_its_square_or_its_step() {
    let squares = ["1\t(0, 0)\n8\t(1, -2)\n", "1: (0,0)\n8: (1,-2)", "1,\"(0, 0)\"\n8,\"(1, -2)\""];
    all_give("1(0,0) 8(1,-2)", &squares);
    all_give("(0,0) (1,-2)", &["0 (0, 0)\n1 (1, -2)\n"]);
    assert!(brief("1 (0, 0)\n8 (1, -2)\n5 (2)", None).starts_with("line 3"));
}

#[test]
fn a_refusal_carries_the_option_that_would_settle_it() {
    for (text, option) in [
        ("3 1\n5 2", Some("columns")),
        ("0\n9\n2", Some("first")),
        ("square,x,y\n1,0,0\n5,2,1", Some("board")),
        ("1\n?\n3", None),
    ] {
        let read =
            Walk::from_trace(text.as_bytes(), &Rule::new(), &TraceOptions::new(), &Monitor::new());
        let error = read.unwrap_err();
        assert_eq!(error.option(), option, "{error}");
        assert!(!error.message_without_options().contains("--"), "{error}");
    }
}
