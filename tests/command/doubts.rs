//! Traces that are not what they seem get a message that names the cause, and advice that works.

use crate::support::Sandbox;

/// The first terms of A316667, and their cells.
const KNIGHT: [u64; 16] = [1, 10, 3, 6, 9, 4, 7, 2, 5, 8, 11, 14, 29, 32, 15, 12];
const XS: [i64; 16] = [0, 2, 1, -1, 1, 0, -1, 1, -1, 0, 2, 1, 3, 2, 0, 2];
const YS: [i64; 16] = [0, -1, 1, 0, -1, 1, -1, 0, 1, -1, 0, 2, 1, 3, 2, 1];

/// The knight's walk below `header`, with a line made of each square, x and y.
fn table(header: &str, line: impl Fn(u64, i64, i64) -> String) -> String {
    let rows = (0..KNIGHT.len()).map(|step| line(KNIGHT[step], XS[step], YS[step]) + "\n");
    header.to_owned() + &rows.collect::<String>()
}

fn squares() -> String {
    table("", |square, _, _| square.to_string())
}

/// What `render` says of `text`, and the squares that it reads. It must exit with `code`.
fn render(text: impl AsRef<[u8]>, flags: &str, code: i32) -> (String, Vec<u64>) {
    let sandbox = Sandbox::new();
    sandbox.write("t.txt", text);
    let output = sandbox.run(&format!("render t.txt {flags} --format bfile"), code);
    let terms = String::from_utf8(output.stdout).unwrap();
    let squares = terms.lines().map(|line| line.split_once(' ').unwrap().1.parse().unwrap());
    (String::from_utf8(output.stderr).unwrap(), squares.collect())
}

#[track_caller]
fn says(text: impl AsRef<[u8]>, flags: &str, code: i32, part: &str) -> String {
    let (said, _) = render(text, flags, code);
    assert!(said.contains(part), "no `{part}` in: {said}");
    said
}

#[track_caller]
fn is_the_knight(text: impl AsRef<[u8]>, flags: &str) {
    let (said, squares) = render(text, flags, 0);
    assert!(squares == KNIGHT && !said.contains("warning"), "{squares:?}: {said}");
}

fn b_file(line: &str) -> String {
    Sandbox::new().stdout(&format!("{line} --format bfile"))
}

#[test]
fn a_mirror_or_a_shift_is_named_with_the_options_that_undo_it() {
    for (text, flags) in [
        (table("x,y\n", |_, x, y| format!("{x},{}", -y)), "--columns x,-y"),
        (table("x,y\n", |_, x, y| format!("{},{}", x + 7, y - 9)), "--origin first"),
        (table("row,col\n", |_, x, y| format!("{},{}", 20 - y, x + 20)), "--origin first"),
        (
            table("", |_, x, y| format!("({}, {})", 30 - y, x + 30)),
            "--columns row,col --origin first",
        ),
    ] {
        says(&text, "", 0, &format!("`{flags}`"));
        is_the_knight(&text, flags);
    }
    says(table("x,y\n", |_, x, y| format!("{},{y}", -x)), "", 0, "rewritten as (-x, y)");
}

#[test]
fn the_file_or_the_options_say_which_way_y_runs() {
    is_the_knight(table("col,row\n", |_, x, y| format!("{x},{}", -y)), "");
    is_the_knight(table("row,col\n", |_, x, y| format!("{},{x}", -y)), "--columns col,row");
    is_the_knight(table("y,x,square\n", |square, x, y| format!("{},{x},{square}", -y)), "");
    is_the_knight(table("", |_, x, y| format!("{x} {}", -y)), "--columns col,row");
    is_the_knight(table("", |_, x, y| format!("{x} {y}")), "--columns 'x, y'");
    is_the_knight(table("", |_, x, y| format!("{} {}", x + 40, y + 9)), "--origin 40,9");
    let shifted = table("", |_, x, y| format!("{} {}", -3 - y, x + 8));
    is_the_knight(shifted, "--columns row,col --origin -3,8");
}

#[test]
fn the_board_or_the_first_square_that_fits_is_named() {
    for flags in ["--board diagonal", "--board hex", "--first 0", "--board diamond --first 0"] {
        let text = b_file(&format!("walk {flags} --max-steps 40"));
        let code = if flags.contains("first") { 2 } else { 0 };
        says(&text, "", code, &format!("a knight with `{flags}`"));
        says(&text, "--piece knight", 2, &format!("a knight with `{flags}`"));
        assert!(!says(&text, flags, 0, "knight").contains("warning"));
    }
}

#[test]
fn the_few_lines_that_do_not_fit_are_named() {
    let typo = squares().replace("\n14\n", "\n41\n");
    let said = says(&typo, "", 0, "all steps are a knight's but those to and from line 12");
    assert!(said.contains("path from 1") && !said.contains("compound"), "{said}");
    says(typo.replace('\n', ", "), "", 0, "line 1 (item 12)");
    // Two knight's moves make one of a camel, so this could pass for a gnu.
    says(squares().replace("\n7\n", "\n"), "", 0, "a knight's but the one to line 7");
    let headed = table("0,1\n", |_, x, y| format!("{x},{y}"));
    says(headed, "", 0, "the one from line 1, which may be a header");
}

#[test]
fn a_slip_costs_the_title_its_piece_and_not_its_trap() {
    let sandbox = Sandbox::new();
    sandbox.write("whole.txt", b_file("walk").replace("\n12 14\n", "\n12 9999\n"));
    sandbox.write("short.txt", squares().replace("\n14\n", "\n41\n"));
    for (trace, title) in
        [("whole.txt", "A path trapped after 2,015 steps"), ("short.txt", "A path of 15 steps")]
    {
        let svg = sandbox.stdout(&format!("render {trace} --size 160x90 --format svg"));
        assert!(svg.contains(title), "{trace}");
    }
}

#[test]
fn an_irregular_path_is_drawn_with_a_warning() {
    let lengths = b_file("sweep --starts 1..25 --report squares");
    let tour = "1 14 9 20 3\n24 19 2 15 10\n13 8 25 4 21\n18 23 6 11 16\n7 12 17 22 5\n";
    for text in [lengths.as_str(), tour] {
        let (said, squares) = render(text, "", 0);
        assert!(said.contains("may not be a walk") && said.contains("path from"), "{said}");
        assert_eq!(squares.len(), 25);
    }
}

#[test]
fn true_walks_get_no_warning() {
    for rule in [
        "--piece knight+5,7",
        "--piece wazir+knight+camel --prefer max:prime",
        "--piece king --prefer max:divisors",
        "--prefer min:euclid --visits 3",
        "--start 500",
    ] {
        let (said, _) = render(b_file(&format!("walk {rule} --max-steps 3000")), "", 0);
        assert!(!said.contains("warning") && !said.contains("path"), "{rule}: {said}");
    }
}

#[test]
fn other_kinds_of_file_are_told_what_they_are() {
    for (line, what) in [
        ("distance --radius 3 --format csv", "table of distances"),
        ("sweep --starts 1..5 --format csv", "table of a sweep"),
        ("walk --format json", "summary"),
        ("sweep --starts 1..5 --format json", "summary"),
    ] {
        says(Sandbox::new().stdout(line), "", 2, what);
    }
    let own = table("square,x,y,distance\n", |square, x, y| format!("{square},{x},{y},2.2"));
    is_the_knight(own, "");
    says("b1 c3 e4 g5 f7", "", 2, "algebraic notation");
    says("1. Nf3\n2. Ne5\n3. Nc4\n", "", 2, "algebraic notation");
}

#[test]
fn counting_from_0_is_advised_only_where_it_helps() {
    for piece in ["knight", "wazir"] {
        let distances = b_file(&format!("distance --piece {piece}"));
        assert!(!says(&distances, "", 2, "such as distances").contains("--first"));
    }
    says(b_file("distance"), "--first 0", 0, "may not be a walk");
    assert!(!says(squares().replace("\n14\n", "\n0\n"), "", 2, "line 12").contains("--first"));
}

#[test]
fn a_trace_is_held_against_a_given_rule() {
    // 3 to 6 is the first step between numbers with a common factor.
    says(squares(), "--only coprime", 0, "line 4 breaks the rule: it goes from 3 to 6");
    says(squares(), "--prefer max:number", 0, "from 1 to 10, where the rule takes 24");
    let rule = "--prefer min:digit-sum --only new-ring";
    let own = b_file(&format!("walk {rule} --backtrack --max-steps 5000"));
    for flags in [&format!("{rule} --backtrack"), "--prefer min:number --only none"] {
        assert!(!says(&own, flags, 0, "knight").contains("warning"), "{flags}");
    }
    let own = b_file(&format!("walk {rule} --max-steps 99"));
    assert!(!says(own, "--only new-ring", 0, "knight").contains("warning"));
}

#[test]
fn a_picture_keeps_the_options_of_its_trace() {
    let sandbox = Sandbox::new();
    sandbox.write("t.txt", table("", |_, x, y| format!("{} {}", 5 - y, x - 5)));
    sandbox.write("scribble.txt", "1, 77, 5, 300, 12");
    let flags = "--columns row,col --origin 5,-5 --outcome trapped";
    for trace in [&format!("t.txt {flags}"), "scribble.txt --outcome trapped"] {
        assert_eq!(sandbox.json(&format!("render {trace}"))["outcome"], "trapped");
        sandbox.run(&format!("render {trace} --size 320x180 --duration 1 -o a.gif"), 0);
    }
    sandbox.run(&format!("render t.txt {flags} --size 160x90 -o a.png"), 0);
    let said = sandbox.stderr("render a.png", 2);
    assert!(said.replace('\'', "").contains(flags), "{said}");
}

#[test]
fn other_encodings_read_only_where_no_value_depends_on_them() {
    let plain = table("x,y\n", |_, x, y| format!("{x},{y}"));
    is_the_knight([b"Caf\xE9 \x96 tour\n# d\xE9but\n", plain.as_bytes()].concat(), "");
    let wide = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    is_the_knight(wide(&format!("\u{FEFF}{plain}")), "");
    // An en dash for a minus, a no-break space between thousands, and UTF-16 with no mark.
    for bytes in [&b"x,y\n0,0\n2,\x961\n"[..], b"1\xA0024\n7\n", &wide(&plain)] {
        says(bytes, "", 2, "save it as UTF-8");
    }
    let sandbox = Sandbox::new();
    sandbox.write("r.toml", b"start = 8\ntitle = 'Caf\xE9'\n");
    sandbox.fails("render r.toml", 2, &["line 2", "save it as UTF-8"]);
    sandbox.write("g.toml", b"title = 'Caf\xE9'\n[[picture]]\noutput = 'a.png'\n");
    sandbox.fails("gallery g.toml --out site", 2, &["line 1", "save it as UTF-8"]);
}
