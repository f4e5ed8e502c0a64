//! Each marker is on its cell.

use image::RgbaImage;

use crate::pixels::*;

/// The knight from square 8 of the diagonal board. The cells are read off the board's diagram.
const WALK: &str = "walk --board diagonal --start 8 --plain";
const CELLS: [(Color, &[Place]); 4] = [
    (START, &[(2.0, -1.0)]),
    (END, &[(0.0, -4.0)]),
    // Squares 9, 19, 34 and 35.
    (BLOCKER, &[(1.0, -2.0), (2.0, -3.0), (2.0, -5.0), (1.0, -6.0)]),
    // Square 36.
    (UNVISITED, &[(0.0, -7.0)]),
];

/// Requires a marker of `color` centred on each of `centres`, and none of it anywhere else.
#[track_caller]
fn assert_marks(picture: &RgbaImage, color: Color, centres: &[Place], reach: f64, what: &str) {
    let (all, mut accounted) = (places(picture, color), 0);
    for centre in centres {
        let near: Vec<Place> =
            all.iter().copied().filter(|at| apart(*at, *centre) < reach).collect();
        assert!(near.len() >= 9, "{what}: no {color:x?} at {centre:?}");
        let found = middle(&near);
        assert!(apart(found, *centre) <= 1.5, "{what}: {color:x?} at {found:?}, not {centre:?}");
        accounted += near.len();
    }
    assert_eq!(accounted, all.len(), "{what}: stray {color:x?}");
}

/// Checks `WALK`, cropped to 9 by 10 cells of `cell` pixels, whose middle is the picture's.
fn check_cropped(options: &str, cell: f64) -> RgbaImage {
    let line = format!("{WALK} --crop=-1,-8,7,1 --cell {cell} {options}");
    let picture = draw(&line);
    let (across, down) = (f64::from(picture.width()) / 2.0, f64::from(picture.height()) / 2.0);
    for (color, cells) in CELLS {
        let centre = |(x, y): &Place| (across + (x - 3.0) * cell, down - (y + 3.5) * cell);
        let centres: Vec<Place> = cells.iter().map(centre).collect();
        assert_marks(&picture, color, &centres, 0.72 * cell, &line);
    }
    picture
}

#[test]
fn cells_size_the_picture_and_carry_their_markers() {
    // The larger cells are numbered, and a marker then fills its cell.
    for cell in [20, 21, 48, 49] {
        assert_eq!(check_cropped("", cell.into()).dimensions(), (9 * cell, 10 * cell));
    }
}

#[test]
fn markers_stay_on_their_cells_at_odd_and_even_sizes() {
    for size in ["300x260", "301x260", "300x261", "301x261"] {
        check_cropped(&format!("--size {size}"), 22.0);
    }
}

#[test]
fn markers_keep_their_colours_in_every_theme() {
    for (theme, page) in [("dark", DARK), ("light", [255; 4]), ("classic", [0, 0, 0, 255])] {
        let picture = check_cropped(&format!("--theme {theme}"), 22.0);
        assert_eq!(color_at(&picture, (0.0, 0.0)), page, "{theme}");
    }
}

#[test]
fn the_background_can_be_clear_or_any_colour() {
    let clear = check_cropped("--background transparent", 22.0);
    assert_eq!(color_at(&clear, (0.0, 0.0))[3], 0);
    assert!(!has(&draw("walk --size 400x300 --background #203040"), [0; 4]));
    let tinted = check_cropped("--background #203040", 22.0);
    assert_eq!(color_at(&tinted, (0.0, 0.0)), [0x20, 0x30, 0x40, 255]);
}

#[test]
fn a_clear_picture_has_no_dark_fringe() {
    // Colours left multiplied by their alpha would darken towards a line's edge.
    let picture = draw(
        "walk --plain --size 300x300 --background transparent --line-color white --markers none",
    );
    let edges: Vec<_> = picture.pixels().filter(|pixel| (32..224).contains(&pixel[3])).collect();
    assert!(edges.len() > 1000, "the line is not anti-aliased");
    assert!(edges.iter().all(|pixel| pixel.0[..3].iter().all(|channel| *channel >= 250)));
}

#[test]
fn the_trapped_knight_is_not_mirrored_or_turned() {
    for size in ["600x600", "601x601", "801x500", "500x801"] {
        let picture = draw(&format!("render A316667 --plain --size {size}"));
        let [start, end, unvisited] = [START, END, UNVISITED].map(|c| middle(&places(&picture, c)));
        // Square 2084 is at (10, 23), and 961, which is 31 squared, at (15, -15).
        let cell = apart(start, end) / 10.0_f64.hypot(23.0);
        assert!(cell > 6.0, "{size}: the path leaves most of the picture empty");
        for (found, (x, y)) in [(end, (10.0, 23.0)), (unvisited, (15.0, -15.0))] {
            let expected = (start.0 + x * cell, start.1 - y * cell);
            assert!(apart(found, expected) <= 2.0, "{size}: {found:?}, not {expected:?}");
        }
    }
}

#[test]
fn the_trapped_king_ends_to_the_lower_right() {
    let picture = draw("render A333714 --plain --size 500x601");
    let [start, end] = [START, END].map(|color| middle(&places(&picture, color)));
    // It ends at (318, -462).
    let down = end.1 - start.1;
    assert!(down > 300.0 && (end.0 - start.0 - down * 318.0 / 462.0).abs() <= 2.0);
}

#[test]
fn an_even_sized_spiral_has_its_first_square_off_centre() {
    // Squares 1 to 36 fill the cells from (-2, -2) to (3, 3), so 1 is in column 2 and row 3 from 0.
    let picture = draw("walk --piece 0,1 --max-steps 35 --plain --crop=-2,-2,3,3 --cell 20");
    assert_eq!(picture.dimensions(), (120, 120));
    assert_marks(&picture, START, &[(50.0, 70.0)], 14.0, "the spiral");
}

#[test]
fn hexagons_carry_their_markers() {
    // A king goes round the first ring from square 2, and is then trapped on square 1.
    let sandbox = crate::support::Sandbox::new();
    sandbox.write("ring.txt", "2, 3, 4, 5, 6, 7, 1\n");
    for size in ["400x400", "401x399"] {
        let line = format!("render ring.txt --board hex --piece king --plain --size {size}");
        let picture = png(&sandbox.run(&format!("{line} --cell 60 --format png"), 0).stdout);
        let end = middle(&places(&picture, END));
        let centre =
            |(x, y): Place| (end.0 + 60.0 * (x + y / 2.0), end.1 - 30.0 * 3_f64.sqrt() * y);
        // Each ring starts right of the last one's end, so square 8 is at (1, 1).
        assert_marks(&picture, START, &[centre((1.0, 0.0))], 36.0, &line);
        assert_marks(&picture, UNVISITED, &[centre((1.0, 1.0))], 36.0, &line);
        for cell in [(1.0, -1.0), (0.0, -1.0), (-1.0, 0.0), (-1.0, 1.0), (0.0, 1.0)] {
            let (x, y) = centre(cell);
            assert_eq!(color_at(&picture, (x - 24.0, y - 8.0)), BLOCKER, "{cell:?}");
        }
    }
}

#[test]
fn only_the_chosen_markers_are_drawn() {
    let choices = [
        ("none", [false, false, false, false]),
        ("start", [true, false, false, false]),
        ("end", [false, true, false, false]),
        ("blockers", [false, false, true, false]),
        ("unvisited,start", [true, false, false, true]),
    ];
    // Bare dots, filled cells, and a page with a legend and close-ups.
    let walks = [&format!("{WALK} --cell 20"), &format!("{WALK} --cell 50"), "walk --size 960x540"];
    for walk in walks {
        for (markers, expected) in choices {
            let picture = draw(&format!("{walk} --markers {markers}"));
            assert_eq!(CELLS.map(|(color, _)| has(&picture, color)), expected, "{walk}: {markers}");
        }
    }
}

#[test]
fn a_piece_that_is_still_moving_has_no_end_marker() {
    for walk in ["render A307422 --start 780", "walk --max-steps 2014", "walk --steps 0..2014"] {
        let picture = draw(&format!("{walk} --size 960x540"));
        assert!(has(&picture, START) && !has(&picture, END) && !has(&picture, BLOCKER), "{walk}");
    }
    assert!(has(&draw("walk --max-steps 2015 --size 960x540"), END));
}

#[test]
fn no_marker_hides_another() {
    // The king's lowest unvisited square is within a pixel or two of its start.
    let picture = draw("render A333714 --plain --size 300x300");
    for color in [START, END, UNVISITED] {
        assert!(places(&picture, color).len() >= 9, "{color:x?}");
    }
}

#[test]
fn markers_are_large_enough_for_a_slide() {
    let picture = draw("render A316667 --plain");
    assert_eq!(picture.dimensions(), (1920, 1080));
    for color in [START, END, UNVISITED] {
        let found = places(&picture, color);
        let width =
            2.0 * (found.iter().map(|at| at.0).fold(0.0, f64::max) - middle(&found).0) + 1.0;
        assert!(width >= 14.0, "{color:x?} is {width} pixels wide");
    }
}
