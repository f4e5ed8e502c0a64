//! JPEG and WebP.

use image::RgbaImage;

use crate::pixels::*;
use crate::support::Sandbox;

const CLEAR_PAGE: &str = "walk --size 480x270 --background transparent";

fn decoded(line: &str, format: &str) -> RgbaImage {
    image::load_from_memory(&output(line, format)).unwrap().into_rgba8()
}

#[test]
fn a_webp_has_the_pixels_of_the_png() {
    assert!(decoded(CLEAR_PAGE, "webp") == draw(CLEAR_PAGE));
}

#[test]
fn a_jpeg_shows_a_clear_page_on_the_themes_background() {
    let likeness = decibels(&decoded(CLEAR_PAGE, "jpeg"), &draw("walk --size 480x270"));
    assert!(likeness >= 32.0, "{likeness:.1} dB");
}

#[test]
fn what_cannot_be_held_is_refused_before_the_walk() {
    let sandbox = Sandbox::new();
    let endless = "walk --visits unlimited --max-steps 1e12";
    let said = sandbox.stderr(&format!("{endless} --size 16384x100 -o a.webp"), 2);
    assert!(said.contains("16,383") && said.contains("PNG"), "{said}");
    let said = sandbox.stderr(&format!("{endless} --size 40000x40000 -o a.jpg"), 1);
    assert!(said.contains("JPEG") && said.contains("--max-memory"), "{said}");
    assert_eq!(sandbox.list("."), [""; 0]);
}
