//! The pictures of placements and of values on the board.

use image::RgbaImage;

use crate::pixels::{color_at, difference, draw, middle, output, places, png};
use crate::support::Sandbox;

fn texts(line: &str) -> String {
    String::from_utf8(output(line, "svg")).unwrap()
}

#[test]
fn each_cell_has_its_players_colour_in_every_theme() {
    let table = Sandbox::new().stdout("place --radius 30 --format csv");
    for theme in ["dark", "light", "classic"] {
        let picture = draw(&format!("place --radius 30 --plain --cell 1 --theme {theme}"));
        for row in table.lines().skip(1) {
            let row: Vec<i64> = row.split(',').map(|field| field.parse().unwrap()).collect();
            let [red, green, blue, _] =
                color_at(&picture, ((30 + row[1]) as f64, (30 - row[2]) as f64));
            let is_right = match row[3] {
                0 => red.min(green).min(blue) > 200,
                1 => red.max(green).max(blue) < 50,
                _ => red > 180 && green.max(blue) < 70,
            };
            assert!(is_right, "{row:?} in {theme}");
        }
    }
}

/// The mean light of the red channel in the square of `side` pixels at (`left`, `top`).
fn mean_red(picture: &RgbaImage, (left, top): (u32, u32), side: u32) -> f64 {
    let pixels = (0..side * side).map(|at| picture.get_pixel(left + at % side, top + at / side));
    (pixels.map(|pixel| f64::from(pixel[0]).powi(2)).sum::<f64>() / f64::from(side * side)).sqrt()
}

#[test]
fn a_small_placement_is_the_large_one_averaged() {
    for board in ["spiral", "diamond", "half-plane"] {
        let place =
            format!("place --board {board} --players 3 --crop=-120,0,119,119 --radius 130 --plain");
        let [large, small] = ["1", "0.25"].map(|cell| draw(&format!("{place} --cell {cell}")));
        for (x, y) in [(0, 0), (1, 0), (2, 0), (3, 0), (0, 1), (1, 1), (2, 1), (3, 1)] {
            let exact = mean_red(&large, (60 * x, 60 * y), 60);
            let blended = mean_red(&small, (15 * x, 15 * y), 15);
            assert!((exact - blended).abs() < 6.0, "{board} at ({x}, {y}): {exact} and {blended}");
        }
    }
}

#[test]
fn fine_stripes_make_no_moire() {
    for radius in [190, 210, 395, 610] {
        let picture =
            draw(&format!("board --value 'x % 2' --radius {radius} --plain --size 200x200"));
        let reds = (10..190).map(|x| picture.get_pixel(x, 100)[0]);
        let spread = reds.clone().max().unwrap() - reds.min().unwrap();
        assert!(spread < 12, "at radius {radius} the stripes beat by {spread}");
    }
}

#[test]
fn signed_values_diverge_from_zero() {
    let picture = draw("board --value 'x + 4' --radius 20 --plain --cell 1");
    let [below, zero, above] = [4.0, 16.0, 28.0].map(|x| color_at(&picture, (x, 20.0)));
    assert!(below[2] > below[0] + 60 && above[0] > above[2] + 60, "{below:?} {above:?}");
    assert!(difference(zero, [zero[0], zero[0], zero[0], 255]) < 20, "{zero:?}");
}

#[test]
fn legends_give_shares_and_marks_find_turns_and_terms() {
    // Of the nine middle squares, the first player has 0, 2 and 5, and the second 1, 3, 4 and 6.
    let svg = texts("render A392177 --radius 1 --mark step=4 --mark 'a(3)' --mark 8");
    let expected = [
        "Black’s knights: 33.3%",
        "empty: 22.2%",
        "3: Red, turn 4",
        "5: Black, turn 5",
        "8: empty",
    ];
    for words in expected {
        assert!(svg.contains(words), "{words}");
    }
    // There are 30 primes up to 121.
    assert!(texts("board --value 'isprime(n)' --radius 5").contains("n is prime: 24.8%"));
}

#[test]
fn knights_stand_on_the_board_once_it_is_numbered() {
    let recipe = hoofprint::Recipe::from_toml("command = 'place'\nradius = 30\nfps = 1").unwrap();
    let recipe = recipe.size(1280, 720);
    let subject = recipe.compute(&hoofprint::Monitor::new()).unwrap();
    let figure = hoofprint::Figure::new(subject, &recipe.style().unwrap()).unwrap();
    let mut frames = figure.frames().unwrap();
    // The dark pixels and the red ones in a square of the board, which has seven a side.
    let mut inked = |second: u64, column: u32| {
        let frame = frames.seek(second).unwrap();
        let board = places(&frame, [0xf6, 0xef, 0xdc, 255]);
        let ((x, y), side) = (middle(&board), (board[board.len() - 1].0 - board[0].0) / 7.0);
        let (left, top) = (x + (f64::from(column) - 3.0) * side - 38.0, y - 38.0);
        let cell = image::imageops::crop_imm(&frame, left as u32, top as u32, 76, 76).to_image();
        let count = |test: fn([u8; 4]) -> bool| cell.pixels().filter(|it| test(it.0)).count();
        (count(|it| it[0].max(it[2]) < 80), count(|it| it[0] > 180 && it[1] < 80))
    };
    assert!(
        inked(0, 0) == (0, 0) && inked(4, 0).0 > 40,
        "{:?}, then {:?}",
        inked(0, 0),
        inked(4, 0)
    );
    let (black, red) = (inked(9, 3).0, inked(9, 4).1);
    assert!([black, red].iter().all(|ink| (1000..3200).contains(ink)), "{black} and {red} of 5776");
}

#[test]
fn an_animation_fills_the_board_and_ends_on_the_still() {
    let sandbox = Sandbox::new();
    let place = "place --radius 40 --plain --size 162x162";
    sandbox.run(&format!("{place} --animation draw --duration 8 --fps 1 -o %d.png"), 0);
    let frames = (0..8).map(|frame| png(&sandbox.read(&format!("{frame}.png"))));
    let frames: Vec<RgbaImage> = frames.collect();
    let taken = |frame: &RgbaImage| frame.pixels().filter(|pixel| pixel[1] < 100).count();
    let taken: Vec<usize> = frames.iter().map(taken).collect();
    assert!(taken[0] == 0 && taken.is_sorted() && taken[3] > 0 && taken[3] < taken[7], "{taken:?}");
    assert_eq!(frames[7], draw(place));
}
