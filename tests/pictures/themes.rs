//! Theme files.

use hoofprint::{CustomTheme, Format, Recipe};

use crate::pixels::*;
use crate::support::Sandbox;

const THEME: &str = "base = 'light'\nbackground = 'ivory'\ntext = '#203040'\n\
    ramp = ['teal', 'teal']\nplayers = ['#a0522d', 'indigo']\n\
    start = 'navy'\nend = 'maroon'\nblockers = 'olive'\nunvisited = 'purple'\n";
const IVORY: Color = [255, 255, 240, 255];
const MARKERS: [Color; 4] =
    [[0, 0, 128, 255], [128, 0, 0, 255], [128, 128, 0, 255], [128, 0, 128, 255]];
const FONT: &[u8] = include_bytes!("../../assets/fonts/Inter-SemiBold.otf");
const WALK: &str = "render A316667 --size 960x540";

fn with_files() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("look/t.toml", THEME);
    sandbox.write("look/bold.toml", format!("{THEME}font = 'fonts/own.otf'"));
    sandbox.write("look/fonts/own.otf", FONT);
    sandbox
}

#[test]
fn every_colour_is_drawn() {
    let sandbox = with_files();
    sandbox.run(&format!("{WALK} --theme look/t.toml --duration 0.1 -o a.png -o a.gif"), 0);
    let picture = png(&sandbox.read("a.png"));
    assert_eq!(color_at(&picture, (0.0, 0.0)), IVORY);
    let gif = sandbox.read("a.gif");
    for color in MARKERS {
        assert!(has(&picture, color), "{color:?}");
        assert!(gif[13..][..768].chunks(3).any(|entry| entry == &color[..3]), "{color:?}");
    }
    assert!(has(&picture, [0x20, 0x30, 0x40, 255]) && has(&picture, [0, 128, 128, 255]));
    assert!(!has(&picture, START) && !has(&picture, END));

    sandbox.run("walk --walkers 2 --max-steps 20 --plain --theme look/t.toml -o b.png", 0);
    let walkers = png(&sandbox.read("b.png"));
    assert!(has(&walkers, [0xa0, 0x52, 0x2d, 255]) && has(&walkers, [75, 0, 130, 255]));
}

#[test]
fn the_accent_and_the_board_are_drawn() {
    const ACCENT: Color = [0xa0, 0x30, 0, 255];
    const BOARD: Color = [0xd0, 0xe8, 0xd0, 255];
    let sandbox = Sandbox::new();
    sandbox.write("t.toml", "base = 'light'\naccent = '#a03000'\nboard = '#d0e8d0'");
    let slides = "--animation slides --chapters board --hide title";
    for (line, colors) in [
        ("render A316667 -o 0.png".to_owned(), &[ACCENT, BOARD][..]),
        (format!("{WALK} {slides} -o %d.png"), &[ACCENT, BOARD]),
        ("compare --vary 'start=1 2' --max-steps 99 -o 0.png".to_owned(), &[ACCENT]),
        ("place --radius 3 --size 640x360 -o 0.png".to_owned(), &[BOARD]),
    ] {
        sandbox.run(&format!("{line} --theme t.toml"), 0);
        let picture = png(&sandbox.read("0.png"));
        assert!(colors.iter().all(|color| has(&picture, *color)), "{line}");
    }
    let theme = CustomTheme::new(hoofprint::Theme::Light)
        .accent(image::Rgb([0xa0, 0x30, 0]))
        .board(image::Rgb([0xd0, 0xe8, 0xd0]));
    let mut written = Vec::new();
    let recipe = Recipe::from_toml("command = 'place'\nradius = 3\nsize = '640x360'").unwrap();
    recipe.custom_theme(theme).write(Format::Png, &mut written).unwrap();
    assert!(written == sandbox.read("0.png"));
}

/// Whether the hue is from 245 to 295 degrees, and can be seen.
fn is_violet([red, green, blue, _]: Color) -> bool {
    let (chroma, reddening) =
        (f64::from(blue) - f64::from(green), f64::from(red) - f64::from(green));
    chroma > 60.0 && (0.08..0.92).contains(&(reddening / chroma))
}

#[test]
fn a_theme_of_one_s_own_has_none_of_the_violet() {
    let slides = "--animation slides --slow-steps 1 -o out/%d.png";
    let lines = [
        format!("render A316667 --hide close-ups --chapters board,rule,run {slides}"),
        format!("render A392177 --radius 9 {slides}"),
        format!("render A344129 {slides}"),
        format!("compare --vary 'piece=knight camel' --max-steps 300 {slides}"),
        "walk --walkers 3 --max-steps 300 -o out/a.png".to_owned(),
        "walk --color-by direction --max-steps 300 -o out/a.png".to_owned(),
        "sweep --board diagonal --starts 1..200 -o out/a.png".to_owned(),
        "sweep --vary start=1..9 --board diagonal -o out/a.png".to_owned(),
        "place --players 8 --radius 4 -o out/a.png".to_owned(),
        "board --value 'n % 8' --radius 4 -o out/a.png".to_owned(),
    ];
    let violets = |line: &str, theme: &str| {
        let sandbox = Sandbox::new();
        sandbox.run(&format!("{line} --size 640x360 --theme {theme}"), 0);
        let each = sandbox.list("out").into_iter().map(|name| {
            png(&sandbox.read(&format!("out/{name}"))).pixels().filter(|it| is_violet(it.0)).count()
        });
        each.sum::<usize>()
    };
    assert!(violets(&lines[0], "dark") > 1000 && violets(&lines[4], "light") > 1000);
    for theme in [r#"'{accent="orange"}'"#, r#"'{base="light", ramp=["teal", "olive"]}'"#] {
        for line in &lines {
            // Where a red edge meets a blue one, a pixel may be violet.
            assert!(violets(line, theme) < 5, "{line} in {theme}");
        }
    }
}

#[test]
fn a_picture_keeps_the_colours_and_says_that_it_needs_the_font() {
    let sandbox = with_files();
    sandbox.run(&format!("{WALK} --theme look/t.toml -o plain.svg"), 0);
    sandbox.run(&format!("{WALK} --theme look/bold.toml -o bold.svg"), 0);
    let [plain, bold] = ["plain.svg", "bold.svg"].map(|name| sandbox.read(name));
    assert!(!String::from_utf8_lossy(&bold).contains("own.otf"));
    assert!(sandbox.run("render bold.svg --theme look/bold.toml --format svg", 0).stdout == bold);

    std::fs::remove_dir_all(sandbox.path("look")).unwrap();
    assert!(sandbox.run("render plain.svg --format svg", 0).stdout == plain);
    let without = sandbox.run("render bold.svg --format svg", 0);
    assert!(String::from_utf8_lossy(&without.stderr).contains("needs the font Inter"));
    assert!(without.stdout == plain);
}

#[test]
fn the_font_sets_all_text_and_the_embedded_ones_fill_its_gaps() {
    let sandbox = with_files();
    let pdf = sandbox.run(&format!("{WALK} --theme look/bold.toml --format pdf"), 0).stdout;
    let pdf = String::from_utf8_lossy(&pdf);
    assert_eq!(pdf.matches("/FontFile3").count(), 1, "the regular weight is not used");

    sandbox.write("chess.toml", "font = 'chess.ttf'");
    sandbox.write("chess.ttf", include_bytes!("../../assets/fonts/ChessPieces.ttf"));
    sandbox.run("walk --size 640x360 --title Gaps --theme chess.toml -o a.png", 0);
    assert!(png(&sandbox.read("a.png")) == draw("walk --size 640x360 --title Gaps"));
}

#[test]
fn recipes_galleries_and_the_library_draw_the_same() {
    let sandbox = with_files();
    let keys = "source = 'A316667'\nsize = '960x540'\ntheme = '../look/bold.toml'\n";
    sandbox.write("in/r.toml", keys);
    sandbox.write("in/g.toml", format!("[[picture]]\n{keys}output = 'g.png'"));
    sandbox.run(&format!("{WALK} --theme look/bold.toml -o a.png"), 0);
    sandbox.run("render in/r.toml -o r.png", 0);
    sandbox.run("gallery in/g.toml --out site", 0);
    let expected = sandbox.read("a.png");
    assert!(sandbox.read("r.png") == expected && sandbox.read("site/g.png") == expected);

    let recipe = Recipe::from_toml(keys).unwrap();
    let error = recipe.write(Format::Png, Vec::new()).unwrap_err();
    assert!(error.to_string().contains("opens no files"), "{error}");
    let mut written = Vec::new();
    let theme = CustomTheme::from_toml(THEME).unwrap().font(FONT).unwrap();
    recipe.custom_theme(theme).write(Format::Png, &mut written).unwrap();
    assert!(written == expected);
}

#[test]
fn an_option_comes_before_the_theme() {
    let sandbox = with_files();
    sandbox.write("r.toml", "size = '96x64'\ntheme = 'look/t.toml'");
    for (option, color) in [("--background red", [255, 0, 0, 255]), ("--theme dark", DARK)] {
        sandbox.run(&format!("render r.toml {option} -o a.png"), 0);
        assert_eq!(color_at(&png(&sandbox.read("a.png")), (0.0, 0.0)), color);
    }
}

#[test]
fn mistakes_are_named() {
    let sandbox = with_files();
    sandbox.write("cut.otf", &FONT[..FONT.len() / 3]);
    let mut damaged = FONT.to_vec();
    damaged[FONT.len() / 2] ^= 1;
    sandbox.write("damaged.otf", damaged);
    let mistakes: [(&str, &[&str]); 9] = [
        ("base = 'dark'\nbackgrund = 'red'", &["line 2", "did you mean `background`"]),
        ("base = 'sepia'", &["sepia", "classic"]),
        ("end = 'reddish'", &["line 1", "reddish", "#11aaff"]),
        ("ramp = 'red'", &["ramp", "list"]),
        ("players = []", &["players", "1 to 256"]),
        ("font = 'none.ttf'", &["font none.ttf", "cannot be read"]),
        ("font = 'bad.toml'", &["font bad.toml", ".ttf or .otf"]),
        ("font = 'damaged.otf'", &["font damaged.otf", "a damaged one"]),
        ("font = 'cut.otf'", &["font cut.otf", ".ttf or .otf"]),
    ];
    for (text, words) in mistakes {
        sandbox.write("bad.toml", text);
        let said = sandbox.stderr("walk --theme bad.toml", 2);
        assert!(words.iter().chain(&["bad.toml"]).all(|word| said.contains(word)), "{said}");
    }
}

#[test]
fn the_theme_and_its_font_are_never_overwritten() {
    let sandbox = with_files();
    for file in ["look/bold.toml", "look/fonts/own.otf"] {
        let said =
            sandbox.stderr(&format!("walk --theme look/bold.toml --format png -o {file}"), 2);
        assert!(said.contains("would be lost"), "{said}");
    }
    assert!(sandbox.read("look/fonts/own.otf") == FONT);
}
