//! Plots, grids, comparisons and races.

use hoofprint::{Distances, Figure, Format, Monitor, Recipe, Rule, Style, Walk};
use image::RgbaImage;

use crate::pixels::{draw, output, png};
use crate::support::Sandbox;

const START: [u8; 4] = [0x19, 0xc8, 0x5a, 255];
const TRAP: [u8; 4] = [0xff, 0x31, 0x31, 255];

/// The x of each pixel of `color`.
fn columns_of(picture: &RgbaImage, color: [u8; 4]) -> Vec<u32> {
    picture.enumerate_pixels().filter(|(_, _, pixel)| pixel.0 == color).map(|(x, ..)| x).collect()
}

#[test]
fn panels_share_one_scale_unless_told_not_to() {
    // The sides of the two boards, which have 11 and 33 cells.
    let sides = |more: &str| {
        let picture = draw(&format!("compare --vary 'radius=5 16' --plain --size 800x400 {more}"));
        let page = *picture.get_pixel(0, 0);
        [0..400, 400..800].map(|half| {
            half.filter(|x| (0..400).any(|y| *picture.get_pixel(*x, y) != page)).count()
        })
    };
    let [small, large] = sides("");
    assert!(large > 350 && (3 * small).abs_diff(large) <= 6, "{small} and {large}");
    let [small, large] = sides("--no-same-scale");
    assert!(small.min(large) > 350, "{small} and {large}");
}

#[test]
fn in_a_race_each_piece_stops_at_its_trap_and_the_others_go_on() {
    // The two are trapped after 41 and after 175 steps: A394234.
    let recipe = Recipe::from_toml("command = 'compare'\nboard = 'diagonal'\nvary.start = [8, 2]");
    let recipe = recipe.unwrap().option("animation", "draw");
    let recipe =
        recipe.unwrap().size(480, 240).plain(true).duration(4.0).option("fps", "5").unwrap();
    let figure =
        Figure::new(recipe.compute(&Monitor::new()).unwrap(), &recipe.style().unwrap()).unwrap();
    let frames: Vec<RgbaImage> = figure.frames().unwrap().map(Result::unwrap).collect();
    let mut traps: Vec<[bool; 2]> = Vec::new();
    for frame in &frames {
        let columns = columns_of(frame, TRAP);
        traps.push([columns.iter().any(|x| *x < 240), columns.iter().any(|x| *x >= 240)]);
    }
    let half =
        |frame: usize, x| image::imageops::crop_imm(&frames[frame], x, 0, 240, 240).to_image();
    let alone = traps.iter().position(|traps| *traps == [true, false]).unwrap();
    assert!(half(alone, 0) == half(alone + 1, 0) && half(alone, 240) != half(alone + 1, 240));
    traps.dedup();
    assert_eq!(traps, [[false, false], [true, false], [true, true]]);
    assert!(frames.last() == Some(&figure.image().unwrap()));
}

#[test]
fn a_race_pulls_back_with_its_walks_and_ends_on_a_verdict() {
    let race = "compare --vary 'piece=knight camel zebra' --size 960x540";
    let sandbox = Sandbox::new();
    sandbox.run(&format!("{race} --hide legend,bars --fps 1 -o %d.png"), 0);
    for second in [4, 6, 8, 10] {
        let frame = png(&sandbox.read(&format!("{second}.png")));
        let is_path = |pixel: &image::Rgba<u8>| pixel[2] > 150 && pixel[2] - 60 > pixel[1];
        let columns = (640..960).filter(|x| (150..450).any(|y| is_path(frame.get_pixel(*x, y))));
        assert!(columns.count() > 130, "at {second} s the zebra fills under half of its panel");
    }
    let still = String::from_utf8(output(race, "svg")).unwrap();
    assert!(still.contains("The zebra lasts longest: 4,633 steps"));
    let still = output("compare --vary 'start=8 780' --board diagonal --max-steps 900", "svg");
    assert!(String::from_utf8(still).unwrap().contains("Only walk B is still moving"));
}

#[test]
fn each_is_redrawn_from_its_picture_without_its_files() {
    let lines = [
        "render A323469 --vary m=2..5",
        "sweep --vary m=2..4 --vary k=1..m-1 --piece '{k},{m}' --report largest",
        "compare A333714 mine.toml A344129 --no-same-scale --theme light",
        "compare A316667 --vary 'piece=camel knight' --title 'The {piece}' --mark end",
        "compare --vary k=2..3 --radius '{2*k}'",
    ];
    for line in lines {
        let sandbox = Sandbox::new();
        sandbox.write("mine.toml", "piece = 'zebra'\ntitle = 'Mine'\ncolor-by = 'direction'");
        sandbox.run(&format!("{line} --size 800x450 -o a.png"), 0);
        std::fs::remove_file(sandbox.path("mine.toml")).unwrap();
        sandbox.run("render a.png -o b.png", 0);
        assert!(sandbox.read("a.png") == sandbox.read("b.png"), "{line}");
    }
}

#[test]
fn figures_beside_each_other_are_a_comparison() {
    let style = Style::new().size(400, 400).plain(true);
    let walk = Figure::new(Walk::new(&Rule::new()).unwrap(), &style).unwrap();
    let distances = Figure::new(Distances::new(&Rule::new(), 20).unwrap(), &style).unwrap();
    let three = walk.beside(&distances).unwrap().beside(&walk).unwrap();
    let picture = three.image().unwrap();
    let mut thirds: Vec<u32> = columns_of(&picture, START).iter().map(|x| x / 400).collect();
    thirds.sort_unstable();
    thirds.dedup();
    assert_eq!(thirds, [0, 1, 2]);

    let (mut first, mut again) = (Vec::new(), Vec::new());
    three.write(Format::Png, &mut first).unwrap();
    Recipe::from_picture(&first).unwrap().write(Format::Png, &mut again).unwrap();
    assert!(png(&again) == picture);
}

#[test]
fn the_words_tell_what_is_shared_and_what_differs() {
    let cases: [(&str, &[&str]); 6] = [
        (
            "compare --vary 'piece=knight camel'",
            &["Each piece moves to the lowest", "|Camel|", "trapped on 7081 after 3,722 steps"],
        ),
        ("compare A333713 A333714", &["A333713 and A333714 by", "Ties: the highest number"]),
        ("compare --vary 'radius=3 4'", &["|Radius 3|", "|Radius 4|"]),
        (
            "sweep --vary m=1..12 --piece '1,{m}' --report squares --max-steps 1e6",
            &["(1,m)-leaper", "logarithmic", "|still moving|", "|646,728|", "|100,000|"],
        ),
        ("render A308312", &["square fewer than k rings out"]),
        ("render A323750", &["|m|", "|k|", "|2084|", "|257479|"]),
    ];
    for (line, expected) in cases {
        // Each line of text is the value of an attribute.
        let svg = String::from_utf8(output(line, "svg")).unwrap().replace('"', "|");
        for words in expected {
            assert!(svg.contains(words), "{line}: {words}");
        }
    }
}
