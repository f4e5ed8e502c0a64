//! Past a limit, the refusal names the option and the limit. At the limit, the request is taken.

use std::fs::File;

use crate::checks::{ENDLESS, SHORT};
use crate::support::Sandbox;

fn leaps(count: u32) -> String {
    (1..=count).map(|length| format!("1,{length}")).collect::<Vec<_>>().join("+")
}

#[test]
fn each_option_is_taken_at_its_limit_and_refused_at_once_past_it() {
    let sandbox = Sandbox::new();
    let list = |item, count| vec![item; count].join(",");
    let cases: [(&str, &str, &str, &str); 16] = [
        ("--piece", "1,1000", "1,1001", "1,000"),
        ("--piece", &leaps(20), &leaps(21), "20"),
        ("--prefer", &list("min:x", 32), &list("min:x", 33), "32"),
        ("--only", &list("coprime", 32), &list("coprime", 33), "32"),
        ("--crop", "0,0,8e8,1", "0,0,800000001,1", "800,000,000"),
        ("--start", "1e17", "100000000000000001", "100,000,000,000,000,000"),
        ("--start", "1e17", "1e40", "100,000,000,000,000,000"),
        ("--max-steps", "1e12", "1000000000001", "1,000,000,000,000"),
        ("--size", "16x16", "16x15", "16"),
        ("--size", "50000x16", "50001x16", "50,000"),
        ("--duration", "600", "600.1", "600"),
        ("--hold", "600", "601", "600"),
        ("--fps", "120", "121", "120"),
        ("--title", &"é".repeat(500), &"é".repeat(501), "500"),
        ("--jobs", "1", "0", "1"),
        ("--jobs", "64", "1025", "1,024"),
    ];
    for (option, at, past, limit) in cases {
        // The filter traps the piece where it stands.
        sandbox.run(&format!("walk --only gap-over=4e9 --max-steps 9 {option} {at} -o a.txt"), 0);
        sandbox.fails(&format!("{ENDLESS} {option} {past}"), 2, &[option, &format!(" {limit}")]);
    }
}

#[test]
fn windows_and_ranges_have_limits() {
    let sandbox = Sandbox::new();
    sandbox.fails("distance --radius 5001", 2, &["--radius", "5,000"]);
    sandbox.fails("distance --to 1e9", 2, &["--to", "5,000"]);
    sandbox.fails("sweep --starts 1..100000001", 2, &["--starts", "100,000,000"]);
    // At these limits it is the memory budget that objects, before any slow work.
    sandbox.fails("distance --radius 5000 --max-memory 1MB", 1, &["--max-memory"]);
    sandbox.fails("sweep --starts 1..100000000 --max-memory 1MB", 1, &["--max-memory"]);
}

#[test]
fn pictures_have_limits() {
    let sandbox = Sandbox::new();
    for output in ["a.gif", "frames/%04d.png"] {
        let line = format!("{ENDLESS} --size 6001x6000 -o {output}");
        sandbox.fails(&line, 2, &["--size", "36,000,000"]);
    }
    sandbox.fails("walk --cell 1000", 2, &["--cell", "50,000"]);
}

#[test]
fn a_piece_cannot_run_off_the_numbers() {
    let (sandbox, line) = (Sandbox::new(), "walk --piece 1000,1000 --prefer max:number");
    sandbox.fails(&format!("{line} --max-steps 800001"), 2, &["800,000,000", "--max-steps"]);
    // The default budget ends at the last numbered cell instead.
    assert_eq!(sandbox.json(line)["end"], 1_600_000_001_u64.pow(2));
}

#[test]
fn files_have_limits() {
    let sandbox = Sandbox::new();
    sandbox.write("long.toml", format!("command = 'walk'\n#{}", "x".repeat(4_000_000)));
    sandbox.fails("render long.toml", 2, &["long.toml", "4 MB"]);
    // It is sparse, and takes no room.
    File::create(sandbox.path("huge.txt")).unwrap().set_len(4_000_000_001).unwrap();
    sandbox.fails("render huge.txt", 2, &["huge.txt", "4 GB"]);
}

#[test]
fn sources_nest_eight_deep() {
    let sandbox = Sandbox::new();
    sandbox.write("1.toml", "source = 'A316667'");
    for depth in 2..=9 {
        sandbox.write(&format!("{depth}.toml"), format!("source = '{}.toml'", depth - 1));
    }
    assert_eq!(sandbox.json("render 8.toml")["end"], 2084);
    sandbox.fails("render 9.toml", 2, &["9.toml", "limit is 8"]);
    sandbox.write("loop.toml", "source = 'loop.toml'");
    sandbox.fails("render loop.toml", 2, &["loop.toml", "limit is 8"]);
}

#[test]
fn a_gallery_is_counted_after_each() {
    let sandbox = Sandbox::new();
    let values: Vec<u32> = (1..=101).collect();
    let entry = "[[picture]]\ncommand = 'walk'\noutput = '{start}-{visits}.txt'";
    sandbox.write("g.toml", format!("{entry}\neach.start = {values:?}\neach.visits = {values:?}"));
    sandbox.fails("gallery g.toml --out site", 2, &["g.toml", "10,000"]);
}

#[test]
fn the_limits_hold_for_a_recipe_inside_a_picture() {
    let sandbox = Sandbox::new();
    let svg = sandbox.stdout(&format!("{SHORT} --size 321x123 --format svg"));
    sandbox.write("edited.svg", svg.replace("321x123", "321x99999"));
    sandbox.fails("render edited.svg", 2, &["edited.svg", "size", "50,000"]);

    let mut encoder = png::Encoder::new(File::create(sandbox.path("edited.png")).unwrap(), 1, 1);
    let original = sandbox.run(&format!("{SHORT} --size 321x123 --format png"), 0).stdout;
    let reader = png::Decoder::new(std::io::Cursor::new(original)).read_info().unwrap();
    for chunk in &reader.info().uncompressed_latin1_text {
        let text = chunk.text.replace("321x123", "321x99999");
        encoder.add_itxt_chunk(chunk.keyword.clone(), text).unwrap();
    }
    encoder.write_header().unwrap().write_image_data(&[0]).unwrap();
    sandbox.fails("render edited.png", 2, &["edited.png", "size", "50,000"]);
}

#[test]
fn reaching_the_memory_budget_is_a_clear_error() {
    let sandbox = Sandbox::new();
    sandbox.write("long.txt", "1\n10\n".repeat(100_000));
    for line in [
        "walk --visits 4 --max-steps 5e6 -o a.json",
        "distance --radius 600 -o a.json",
        "sweep --starts 1..300000 --max-steps 1 -o a.json",
        "walk --size 4000x2000 --plain -o a.png",
        "render long.txt -o a.json",
    ] {
        sandbox.fails(&format!("{line} --max-memory 1MB"), 1, &["1 MB", "--max-memory"]);
        sandbox.run(&format!("{line} --max-memory 4GB"), 0);
    }
}
