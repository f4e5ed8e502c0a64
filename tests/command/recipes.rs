//! Recipes as people write and save them.

use crate::checks::SHORT;
use crate::support::Sandbox;

#[test]
fn a_recipe_draws_what_its_flags_draw() {
    let sandbox = Sandbox::new();
    for (recipe, line) in [
        (
            "command = 'walk'\npiece = 'king'\nprefer = ['max:divisors', 'max:number']\nplain = true",
            "walk --piece king --prefer max:divisors,max:number --plain",
        ),
        ("command = 'distance'\nradius = 4\nto = 13", "distance --radius 4 --to 13"),
        (
            "command = 'sweep'\nstarts = '1..40'\nmax-steps = 1_000",
            "sweep --starts 1..40 --max-steps 1000",
        ),
        (
            "source = 'A307422'\nstart = 8\ncolour-by = 'none'",
            "render A307422 --start 8 --color-by none",
        ),
    ] {
        sandbox.write("r.toml", format!("{recipe}\nsize = '320x180'\noutput = ['a.png', 'a.csv']"));
        sandbox.run("render r.toml", 0);
        sandbox.run(&format!("{line} --size 320x180 -o b.png -o b.csv"), 0);
        assert_eq!(sandbox.text("a.csv"), sandbox.text("b.csv"), "{line}");
        assert!(sandbox.read("a.png") == sandbox.read("b.png"), "{line}");
    }
}

#[test]
fn the_outer_source_overrides_the_inner_and_flags_override_both() {
    let sandbox = Sandbox::new();
    sandbox.write("mes recettes/base/début.toml", "source = 'A316588'\nstart = 2\nmax-steps = 5");
    sandbox.write("mes recettes/é 1.toml", "source = 'base/début.toml'\nstart = 8");
    let summary = sandbox.json("render 'mes recettes/é 1.toml'");
    assert_eq!([&summary["start"], &summary["steps"]], [8, 5]);
    let summary = sandbox.json("render 'mes recettes/é 1.toml' --max-steps 99");
    assert_eq!([&summary["end"], &summary["steps"]], [15, 41]);
}

#[test]
fn a_recipe_saved_on_windows_works() {
    let sandbox = Sandbox::new();
    let text = "\u{feff}source = 'parts\\base.toml'\r\n# Daniël\r\nstart = 8\r\n";
    sandbox.write("parts/base.toml", "\u{feff}command = \"walk\"\r\nboard = \"diagonal\"\r\n");
    sandbox.write("notepad.TOML", text);
    sandbox.write("wide.toml", text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    for name in ["notepad.TOML", "wide.toml"] {
        assert_eq!(sandbox.json(&format!("render {name}"))["end"], 15);
    }
}

#[test]
fn names_and_values_may_be_in_any_case() {
    let sandbox = Sandbox::new();
    let recipe = "Command = 'WALK'\nBOARD = 'Diagonal'\nPiece = 'Knight'\nStart = 8\n\
        Prefer = 'MIN:Number'\nTheme = 'LIGHT'\nSize = '160X90'\nOUTPUT = 'a.png'";
    sandbox.write("loud.toml", recipe);
    sandbox.run("render loud.toml", 0);
    sandbox.run("walk --board DIAGONAL --start 8 --theme Light --size 160X90 -o b.png", 0);
    sandbox.run(&format!("{SHORT} --theme light --size 160x90 -o c.png"), 0);
    let pixels = |name| image::load_from_memory(&sandbox.read(name)).unwrap();
    assert!(pixels("a.png") == pixels("c.png") && pixels("b.png") == pixels("c.png"));
}

#[test]
fn each_switch_can_be_turned_off_again() {
    let sandbox = Sandbox::new();
    let recipe = "command = 'walk'\nboard = 'diagonal'\nstart = 8\nmax-steps = 60\n\
        size = '320x180'\nduration = 0.4";
    sandbox.write("off.toml", recipe);
    let drawn = |line: &str| sandbox.run(&format!("render {line} --format gif"), 0).stdout;
    let off = drawn("off.toml");
    for switch in ["backtrack", "plain", "poster"] {
        sandbox.write("on.toml", format!("{recipe}\n{switch} = true"));
        assert!(drawn("on.toml") != off, "{switch}");
        assert!(drawn(&format!("on.toml --no-{switch}")) == off, "{switch}");
    }
    assert_eq!(sandbox.json("render A323808 --no-backtrack")["end"], 2084);
}

#[test]
fn a_fault_in_a_recipe_names_the_file_and_the_line() {
    let sandbox = Sandbox::new();
    for (fault, remedy) in [
        ("peice = 'king'", "piece"),
        ("board = 'round'", "spiral"),
        ("theme = dark", "TOML"),
        ("start = { at = 3 }", "number"),
        ("format-version = 99", "later"),
    ] {
        sandbox.write("bad.toml", format!("command = 'walk'\r\n\r\n{fault}\r\n"));
        sandbox.fails("render bad.toml", 2, &["bad.toml", "line 3", remedy]);
    }
    sandbox.write("outer.toml", "source = 'gone.toml'");
    sandbox.fails("render outer.toml", 2, &["outer.toml", "gone.toml"]);
    sandbox.write("many.toml", "[[picture]]\nsource = 'A316667'\noutput = 'a.png'");
    sandbox.fails("render many.toml", 2, &["many.toml", "hoofprint gallery"]);
}
