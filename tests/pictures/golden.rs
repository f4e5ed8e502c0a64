//! Small pictures of one feature each, whole pages and a story's frames, held to stored copies.
//!
//! `HOOFPRINT_UPDATE=1 cargo test --test pictures golden` rewrites the copies. Look at them before
//! you commit them.

use std::path::Path;
use std::{env, fs};

use image::{Rgba, RgbaImage};

use crate::pixels::{difference, output, png, share_differing};
use crate::support::Sandbox;

/// Rounding differs a little between machines.
const TOLERANCE: u8 = 8;
/// The share of pixels that may differ by more: a few at edges, and less than any marker.
const STRAYS: f64 = 0.000_2;

fn check(name: &str, bytes: Vec<u8>) {
    let stored =
        Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/pictures/golden/{name}.png"));
    if env::var_os("HOOFPRINT_UPDATE").is_some_and(|update| update == "1") {
        fs::write(&stored, &bytes).unwrap();
    }
    let (expected, actual) = (png(&fs::read(stored).expect("a stored copy")), png(&bytes));
    if expected.dimensions() == actual.dimensions()
        && share_differing(&expected, &actual, TOLERANCE) <= STRAYS
    {
        return;
    }
    let changes = RgbaImage::from_fn(actual.width(), actual.height(), |x, y| {
        let old = expected.get_pixel_checked(x, y);
        let change = old.map_or(255, |old| difference(old.0, actual.get_pixel(x, y).0));
        Rgba(if change > TOLERANCE { [255, 0, 255, 255] } else { [0, 0, 0, 255] })
    });
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("golden");
    fs::create_dir_all(&folder).unwrap();
    for (kind, picture) in [("expected", expected), ("difference", changes), ("actual", actual)] {
        picture.save(folder.join(format!("{name}-{kind}.png"))).unwrap();
    }
    panic!("the picture has changed: see {}/{name}-*.png", folder.display());
}

macro_rules! golden {
    ($($name:ident: $line:literal,)*) => {
        $(#[test]
        fn $name() {
            check(stringify!($name), output($line, "png"));
        })*
    };
}

golden! {
    numbered_board: "walk --max-steps 4 --plain --crop=-3,-2,3,2 --cell 40",
    board_edges: "walk --board diagonal --start 8 --plain --size 240x200",
    light_theme: "walk --board diagonal --start 8 --plain --size 240x200 --theme light",
    classic_theme: "walk --board diagonal --start 8 --plain --size 240x200 --theme classic",
    sparse_path: "render A333714 --plain --size 200x240",
    shaded_path: "walk --board diagonal --start 8953 --plain --size 160x160",
    rider: "render A336402 --plain --size 420x340",
    rider_on_numbers: "render A336413 --plain --crop=-12,-28,-2,-18 --cell 36 --labels squares",
    seeker: "render A344046 --plain --size 300x300",
    walkers: "render A395439 --plain --size 360x360",
    still_moving: "walk --max-steps 30 --plain --size 180x180",
    color_by_direction: "walk --max-steps 60 --plain --size 160x160 --color-by direction",
    color_by_visits: "walk --visits 3 --max-steps 60 --plain --size 160x160 --color-by visits",
    values: "render A333714 --max-steps 4 --plain --labels values --crop=-3,-2,3,2 --cell 40",
    hexagons: "walk --board hex --piece king --max-steps 8 --plain --size 240x200",
    title: "walk --max-steps 30 --size 320x240 --title 'Daniël & ♞'",
    small_heatmap: "distance --radius 4 --plain --cell 24",
    large_heatmap: "distance --radius 300 --plain --size 200x200",
    route: "distance --radius 4 --to 13 --plain --cell 24",
    map: "sweep --board diagonal --starts 1..820 --plain --cell 5",
    page_with_close_ups: "render A316667 --size 960x540",
    page_of_the_sparse_king: "render A333714 --size 960x540",
    page_of_a_small_heatmap: "distance --radius 6 --to 40 --size 960x540",
    page_of_a_large_heatmap: "distance --radius 500 --size 960x540",
    page_of_a_plot: "render A323469 --vary m=1..14 --max-steps 1e6 --size 960x540",
    page_of_a_grid: "render A323749 --size 960x540",
    page_of_a_comparison: "compare --vary 'piece=knight camel zebra' --size 960x540",
    page_of_a_map: "render A307422 --size 960x540",
    page_of_a_placement: "render A392177 --size 960x540",
    placed_hexagons: "place --board hex --players 3 --radius 3 --plain --cell 44",
    numbering: "board --radius 2 --plain --cell 44",
    primes: "board --value isprime(n) --radius 4 --plain --cell 30",
}

#[test]
fn frames_of_a_story() {
    let sandbox = Sandbox::new();
    sandbox.run("render A316667 --size 800x450 --fps 1 -o %d.png", 0);
    for (name, second) in [("story_rule", 10), ("story_run", 22), ("story_trap", 34)] {
        check(name, sandbox.read(&format!("{second}.png")));
    }
}
