//! A picture carries the recipe that redraws it.

use std::io::Cursor;

use crate::mp4::tool;
use crate::pixels::{draw, output, png};
use crate::support::Sandbox;

const FORMATS: [&str; 3] = ["png", "gif", "svg"];
const TITLE: &str = "Daniël & <b> ♞";

/// The keyword and the text of each UTF-8 chunk in a PNG.
fn texts(bytes: &[u8]) -> Vec<(String, String)> {
    let reader = ::png::Decoder::new(Cursor::new(bytes)).read_info().unwrap();
    let chunks = reader.info().utf8_text.iter();
    chunks.map(|chunk| (chunk.keyword.clone(), chunk.get_text().unwrap())).collect()
}

/// The keyword of a PNG's recipe, and the recipe.
fn recipe(bytes: &[u8]) -> (String, String) {
    let reader = ::png::Decoder::new(Cursor::new(bytes)).read_info().unwrap();
    let [chunk] = &reader.info().uncompressed_latin1_text[..] else { panic!("not one tEXt") };
    (chunk.keyword.clone(), chunk.text.clone())
}

/// A one-pixel PNG with `text` under `keyword`.
fn carrier(keyword: &str, text: &str) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = ::png::Encoder::new(&mut bytes, 1, 1);
    encoder.add_itxt_chunk(keyword.to_owned(), text.to_owned()).unwrap();
    encoder.write_header().unwrap().write_image_data(&[0]).unwrap();
    bytes
}

fn check_redrawing(line: &str, formats: &[&str]) {
    let sandbox = Sandbox::new();
    for format in formats {
        sandbox.run(&format!("{line} -o old.{format}"), 0);
        sandbox.run(&format!("render old.{format} -o new.{format}"), 0);
        let [old, new] = ["old", "new"].map(|name| sandbox.read(&format!("{name}.{format}")));
        assert!(old == new, "{line} as {format}");
    }
}

#[test]
fn a_picture_redrawn_from_itself_has_the_same_bytes() {
    let subjects = [
        "render A333714 --size 320x240",
        "render A307422 --start 42 --size 320x240 --theme light --poster --plays 2",
        "render A316667 --piece 1,3 --size 320x240 --background transparent",
        "walk --board hex --first 0 --max-steps 40 --plain --cell 12.5 --crop=-6,-6,6,6",
        "distance --to 500 --size 320x240 --colormap viridis --markers end",
    ];
    for subject in subjects {
        check_redrawing(&format!("{subject} --duration 0.5"), &FORMATS);
    }
    let quoting = "walk --size 320x240 --title 'é\n# end of the recipe\n# hoofprint-recipe\n'";
    check_redrawing(quoting, &["pdf", "jpg", "jpeg", "webp"]);
    check_redrawing("sweep --starts 5..300 --report steps --size 320x240", &["png", "svg"]);
    check_redrawing("render A307422 --starts 1..300 --size 320x240", &["png", "svg"]);
}

#[test]
fn any_title_survives_redrawing() {
    let long = "é".repeat(400);
    for title in [TITLE, "\"a\" \\n &amp; </metadata> 🐴", "two\nlines", "007", "true", &long] {
        check_redrawing(&format!("walk --size 400x300 --duration 0.2 --title '{title}'"), &FORMATS);
    }
}

#[test]
fn a_png_s_title_is_not_garbled() {
    let texts = texts(&output(&format!("walk --size 64x48 --title '{TITLE}'"), "png"));
    assert!(texts.contains(&("Title".to_owned(), TITLE.to_owned())), "{texts:?}");
}

#[test]
fn each_format_carries_the_same_recipe() {
    let (sandbox, line) = (Sandbox::new(), "walk --piece 1,3 --size 200x150 --duration 0.2");
    sandbox.run(&format!("{line} -o a.gif -o a.svg"), 0);
    for name in ["a.gif", "a.svg"] {
        assert!(
            sandbox.run(&format!("render {name} --format png"), 0).stdout == output(line, "png")
        );
    }
}

#[test]
fn the_recipe_spells_out_defaults_and_leaves_automatic_values_out() {
    let (_, recipe) = recipe(&output("walk", "png"));
    let lines: Vec<&str> = recipe.lines().collect();
    let expected = [
        "format-version = 1",
        "command = \"walk\"",
        "board = \"spiral\"",
        "piece = \"knight\"",
        "prefer = \"min:number\"",
        "visits = 1",
        "size = \"1920x1080\"",
        "theme = \"dark\"",
        "fps = 25",
    ];
    assert!(expected.iter().all(|line| lines.contains(line)), "{recipe}");
    for key in ["title", "cell", "line-width", "duration", "max-steps", "output", "jobs"] {
        assert!(!lines.iter().any(|line| line.starts_with(&format!("{key} "))), "{recipe}");
    }
}

#[test]
fn a_picture_holds_no_output_name_job_count_or_path() {
    let (here, there) = (Sandbox::new(), Sandbox::new());
    there.write(
        "private/mine.toml",
        "command = 'walk'\nsize = '64x48'\nduration = 0.2\noutput = 'x.png'",
    );
    let file = there.path("private/mine.toml");
    for format in FORMATS {
        here.run(&format!("walk --size 64x48 --duration 0.2 -o a.{format}"), 0);
        there.run(
            &format!("render '{}' --jobs 3 --max-memory 1GB -q -o far/b.{format}", file.display()),
            0,
        );
        assert!(
            here.read(&format!("a.{format}")) == there.read(&format!("far/b.{format}")),
            "{format}"
        );
    }
}

#[test]
fn options_override_a_picture_s_recipe() {
    let sandbox = Sandbox::new();
    sandbox.run("render A333714 --theme light --plain --size 200x150 -o old.png", 0);
    sandbox.run("render old.png --size 641x480 --no-plain -o new.png", 0);
    let new = png(&sandbox.read("new.png"));
    assert_eq!(new.dimensions(), (641, 480));
    assert!(new == draw("render A333714 --theme light --size 641x480"));
}

#[test]
fn a_picture_of_a_trace_says_that_it_needs_that_file() {
    let sandbox = Sandbox::new();
    sandbox.write("secret-name.txt", "1, 10, 3, 6, 9\n");
    for format in FORMATS {
        sandbox
            .run(&format!("render secret-name.txt --size 200x150 --duration 0.2 -o a.{format}"), 0);
        let said = sandbox.stderr(&format!("render a.{format} -o b.png"), 2);
        assert!(said.contains("needs that file") && said.contains("--size 200x150"), "{said}");
        assert!(!String::from_utf8_lossy(&sandbox.read(&format!("a.{format}"))).contains("secret"));
    }
    assert!(!sandbox.path("b.png").exists());
}

#[test]
fn a_picture_s_recipe_is_held_to_the_limits() {
    let (sandbox, (keyword, _)) = (Sandbox::new(), recipe(&output("walk --size 64x48", "png")));
    sandbox.write("trace.txt", "1, 10, 3\n");
    let cases = [
        ("command = 'walk'\nsize = '900000x900000'", ["size", "limit"]),
        ("command = 'distance'\nradius = 99999999", ["radius", "limit"]),
        ("command = 'walk'\npiece = '1,99999999'", ["piece", "limit"]),
        ("command = 'sweep'\nstarts = '1..99999999999'", ["starts", "limit"]),
        ("format-version = 999\nnovelty = true", ["999", "later"]),
        // A picture from a stranger must not choose which files are read or written.
        ("command = 'walk'\noutput = 'elsewhere.png'", ["output", "line 2"]),
        ("source = 'trace.txt'", ["trace.txt", "a.png"]),
    ];
    for (text, told) in cases {
        sandbox.write("a.png", carrier(&keyword, text));
        let said = sandbox.stderr("render a.png", 2);
        assert!(told.iter().all(|word| said.contains(word)), "{text}\n{said}");
        assert_eq!(sandbox.list("."), ["a.png", "trace.txt"]);
    }
}

#[test]
fn another_program_s_picture_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("a.png", carrier("Comment", "a photograph"));
    sandbox.write("a.svg", "<svg xmlns='http://www.w3.org/2000/svg'/>");
    for name in ["a.png", "a.svg"] {
        let said = sandbox.stderr(&format!("render {name}"), 2);
        assert!(said.contains(name) && said.contains("no recipe"), "{said}");
    }
}

#[test]
fn a_recipe_is_found_after_the_pixels_too() {
    use ::png::text_metadata::{ITXtChunk, TEXtChunk, ZTXtChunk};

    let line = "walk --piece 1,3 --size 64x48";
    let original = output(line, "png");
    let (keyword, text) = recipe(&original);
    for kind in ["tEXt", "zTXt", "iTXt"] {
        let mut bytes = Vec::new();
        let mut writer = ::png::Encoder::new(&mut bytes, 1, 1).write_header().unwrap();
        writer.write_image_data(&[0]).unwrap();
        let written = match kind {
            "tEXt" => writer.write_text_chunk(&TEXtChunk::new(&keyword, &text)),
            "zTXt" => writer.write_text_chunk(&ZTXtChunk::new(&keyword, &text)),
            _ => writer.write_text_chunk(&ITXtChunk::new(&keyword, &text)),
        };
        written.and_then(|()| writer.finish()).unwrap();
        let sandbox = Sandbox::new();
        sandbox.write("a.png", bytes);
        assert!(sandbox.run("render a.png --format png", 0).stdout == original, "{kind}");
    }
}

#[test]
#[ignore = "needs ImageMagick"]
fn a_recipe_survives_imagemagick() {
    let sandbox = Sandbox::new();
    // A long recipe is compressed on the way.
    for title in [TITLE.to_owned(), "é".repeat(400)] {
        sandbox.run(&format!("walk --size 400x300 --title '{title}' -o a.png"), 0);
        sandbox.write("small.png", sandbox.read("a.png"));
        // Other programs go by the name `convert` too.
        tool(&sandbox, "mogrify", "-resize 50% small.png");
        assert!(sandbox.read("small.png") != sandbox.read("a.png"));
        assert!(sandbox.run("render small.png --format png", 0).stdout == sandbox.read("a.png"));
    }
}
