//! The flags, columns and fields for one's own rules, figures and families. These lists only grow.

use crate::support::Sandbox;

const FIGURE: &str = "--width 2in --dpi 72 --font-size 8pt --hide title,caption,legend,bars,close-ups,narration \
    --caption C --mark 1:L --highlight n==1 --close-up 1";
const TALK: &str = "--animation slides --chapters board,rule,run,trap,result --slow-steps 2";

/// `pointers` are JSON pointers without their first slash.
fn assert_fields(sandbox: &Sandbox, line: &str, pointers: &str) {
    let summary = sandbox.stdout(&format!("{line} --format json"));
    let summary: serde_json::Value = serde_json::from_str(&summary).unwrap();
    for pointer in pointers.split(' ').chain(["recipe"]) {
        assert!(summary.pointer(&format!("/{pointer}")).is_some(), "{line}: no {pointer}");
    }
}

fn with_files() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("b.txt", (1..=999).map(|n| format!("{n} {}\n", n % 7)).collect::<String>());
    sandbox.write("cells.txt", "5,5\n7,6\n6,4\n");
    sandbox
}

#[test]
fn summaries_keep_their_fields() {
    let sandbox = with_files();
    for (line, pointers) in [
        (format!("walk --start (1,0) --board snake {FIGURE} {TALK}"), "largest_step end_cell/1"),
        ("walk --piece queen --slide any --reach 9 --max-steps 9".into(), "ended_at_reach"),
        (
            "walk --seek --no-seek --walkers 2".into(),
            "walkers/1/outcome walkers/1/steps walkers/1/end",
        ),
        ("walk --values b.txt --prefer min:value(n) --max-steps 9".into(), "steps"),
        (format!("distance --to (1,1) {FIGURE}"), "steps"),
        (
            format!("sweep --starts 1..2 --report largest {FIGURE}"),
            "ends/0/cell ends/0/first_start",
        ),
        (
            format!("place --players 2 --avoid previous --radius 3 {FIGURE}"),
            "radius cells empty players/1/piece players/1/cells",
        ),
        ("place --mex --piece rook --radius 3".into(), "radius cells empty lowest highest"),
        (format!("board --value n --radius 3 {FIGURE}"), "radius cells empty lowest highest"),
        ("board --values b.txt".into(), "radius"),
        ("render cells.txt --columns x,-y --origin first --outcome trapped".into(), "steps"),
    ] {
        assert_fields(&sandbox, &line, pointers);
    }
}

#[test]
fn tables_keep_their_columns() {
    let sandbox = with_files();
    for (line, header) in [
        ("walk --explain step=1", "square,x,y,state,number"),
        ("place --radius 2", "square,x,y,player,turn"),
        ("place --radius 2 --mex --no-mex --avoid all", "square,x,y,player,turn"),
        ("place --radius 2 --mex", "square,x,y,value"),
        ("board --radius 2 --value x", "square,x,y,value"),
        ("sweep --vary m=2..3 --piece 1,{m}", "m,outcome,end,steps,largest"),
    ] {
        let table = sandbox.stdout(&format!("{line} --format csv"));
        assert_eq!(table.lines().next(), Some(header), "{line}");
    }
}

#[test]
fn expressions_keep_their_names() {
    let sandbox = with_files();
    let functions = "abs(n) min(n,x) max(n,x) gcd(n,x) sqrtint(n) isprime(n) issquare(n) numdiv(n) sigma(n) \
        eulerphi(n) moebius(n) omega(n) bigomega(n) hammingweight(n) bitand(n,x) bitxor(n,x) sumdigits(n,2) \
        lpf(n) gpf(n) proddigits(n) shareddigits(n,from) value(n) if(n,x,y)";
    let variables = "n square x y from dx dy length step digit_sum new_ring";
    for (option, names) in [
        ("--prefer min:", format!("{functions} {variables}")),
        (
            "--terms ",
            "step n x y from dx dy length walker choices key squares unvisited".to_owned(),
        ),
    ] {
        for name in names.split_whitespace() {
            sandbox.run(
                &format!("walk --values b.txt --max-steps 3 {option}{name} --format bfile"),
                0,
            );
        }
    }
    for line in [
        "walk --where step>1 --add-column n+1",
        "distance --terms at-distance",
        "distance --terms within-distance",
        "distance --terms distance",
        "place --radius 2 --terms player+turn",
        "board --radius 2 --value n --terms value",
    ] {
        sandbox.run(&format!("{line} --format bfile"), 0);
    }
    for piece in ["rook", "bishop", "queen", "nightrider", "anywhere"] {
        sandbox.run(&format!("walk --piece {piece} --max-steps 3 --format bfile"), 0);
    }
}

#[test]
fn pictures_keep_their_formats_and_galleries_their_flags() {
    let sandbox = Sandbox::new();
    let line = "compare A333713 A333714 --same-scale --no-same-scale --size 30mmx20mm --dpi 99";
    sandbox.run(&format!("{line} -o a.pdf -o a.jpg -o a.jpeg -o a.webp"), 0);
    sandbox.write("g.toml", "description = 'D'\n[[picture]]\nsource = 'A316667'\noutput = 'k.png'\nsection = 'S'\ndescription = 'D'\nalt = 'A'");
    sandbox.run("gallery g.toml --out site --force --dry-run --prune --match *.png", 0);
    assert_eq!(sandbox.list("."), ["a.jpeg", "a.jpg", "a.pdf", "a.webp", "g.toml"]);
}

#[test]
fn stored_comparisons_keep_their_panels() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored/v1/gallery-sources");
    for name in ["kings.toml", "kings.png"] {
        let table = Sandbox::new().stdout(&format!("render '{folder}/{name}' --format csv"));
        let lines: Vec<&str> = table.lines().collect();
        assert_eq!(lines[0], "panel,source,command,outcome,end,steps,largest");
        assert!(lines[1].starts_with("A,A333713,walk,trapped,1478,1784,"), "{table}");
        assert_eq!(lines[2..], ["B,A333714,walk,trapped,855481,1113,942676"]);
    }
}

#[test]
fn stored_figures_in_every_format_keep_every_setting() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored/v1");
    let redrawn = |format: &str| {
        let line = format!("render '{folder}/invented.{format}' --format png");
        Sandbox::new().run(&line, 0).stdout
    };
    let expected = redrawn("toml");
    for format in ["png", "pdf", "jpg", "webp"] {
        assert!(redrawn(format) == expected, "{format}");
    }
}
