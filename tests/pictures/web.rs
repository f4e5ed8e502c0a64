//! JPEG and WebP.

use image::{ImageDecoder, RgbaImage};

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

#[test]
fn the_recipe_is_in_no_field_that_shows_as_a_caption() {
    for format in ["jpeg", "webp"] {
        let bytes = std::io::Cursor::new(output("walk --size 64x48", format));
        let reader = image::ImageReader::new(bytes).with_guessed_format().unwrap();
        let exif = reader.into_decoder().unwrap().exif_metadata().unwrap().unwrap();
        // Big-endian, with one field. Tags from 65,000 on are for private use.
        assert_eq!(exif[..10], *b"MM\0\x2a\0\0\0\x08\0\x01");
        assert!(u16::from_be_bytes([exif[10], exif[11]]) >= 65_000);
    }
}

#[test]
fn a_recipe_that_is_too_long_is_left_out_with_a_warning() {
    let sandbox = Sandbox::new();
    // In a recipe each of these letters takes six bytes.
    let marks = vec![format!("start:{}", "é".repeat(400)); 30];
    sandbox.write("r.toml", format!("max-steps = 3\nsize = '64x48'\nmark = {marks:?}"));
    for (name, is_left_out) in [("a.jpg", true), ("a.webp", true), ("a.png", false)] {
        let said = sandbox.stderr(&format!("render r.toml -o {name}"), 0);
        assert_eq!(said.contains("too long for a JPEG or a WebP"), is_left_out, "{said}");
        sandbox.run(&format!("render {name} --format json"), if is_left_out { 2 } else { 0 });
    }
}
