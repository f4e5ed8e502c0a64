//! Finding and comparing colours in a decoded picture.

use image::RgbaImage;

use crate::support::Sandbox;

pub type Color = [u8; 4];
/// Pixels from the top left corner, or a cell.
pub type Place = (f64, f64);

pub const START: Color = [0x19, 0xc8, 0x5a, 255];
pub const END: Color = [0xff, 0x31, 0x31, 255];
pub const BLOCKER: Color = [0x2f, 0x8b, 0xff, 255];
pub const UNVISITED: Color = [0xff, 0xdc, 0x1e, 255];
pub const DARK: Color = [0x0e, 0x11, 0x17, 255];

pub fn png(bytes: &[u8]) -> RgbaImage {
    image::load_from_memory_with_format(bytes, image::ImageFormat::Png).unwrap().into_rgba8()
}

/// What the command `line` writes in `format`.
pub fn output(line: &str, format: &str) -> Vec<u8> {
    Sandbox::new().run(&format!("{line} --format {format}"), 0).stdout
}

/// The still picture of the command `line`.
pub fn draw(line: &str) -> RgbaImage {
    png(&output(line, "png"))
}

pub fn color_at(picture: &RgbaImage, (x, y): Place) -> Color {
    picture.get_pixel(x as u32, y as u32).0
}

/// The centres of the pixels that are exactly `color`.
pub fn places(picture: &RgbaImage, color: Color) -> Vec<Place> {
    let found = picture.enumerate_pixels().filter(|(_, _, pixel)| pixel.0 == color);
    found.map(|(x, y, _)| (f64::from(x) + 0.5, f64::from(y) + 0.5)).collect()
}

pub fn has(picture: &RgbaImage, color: Color) -> bool {
    picture.pixels().any(|pixel| pixel.0 == color)
}

/// The middle of the box around `places`. Unlike their mean, a numeral on a marker cannot shift it.
pub fn middle(places: &[Place]) -> Place {
    assert!(!places.is_empty(), "the colour is not in the picture");
    let along = |part: fn(&Place) -> f64| {
        let parts = || places.iter().map(part);
        parts().fold(f64::MAX, f64::min).midpoint(parts().fold(f64::MIN, f64::max))
    };
    (along(|place| place.0), along(|place| place.1))
}

pub fn apart(a: Place, b: Place) -> f64 {
    (a.0 - b.0).hypot(a.1 - b.1)
}

/// The largest difference in any channel.
pub fn difference(a: Color, b: Color) -> u8 {
    a.into_iter().zip(b).map(|(a, b)| a.abs_diff(b)).max().unwrap()
}

/// The share of the pixels that differ by more than `tolerance`.
pub fn share_differing(a: &RgbaImage, b: &RgbaImage, tolerance: u8) -> f64 {
    assert_eq!(a.dimensions(), b.dimensions());
    let differing = a.pixels().zip(b.pixels()).filter(|(a, b)| difference(a.0, b.0) > tolerance);
    differing.count() as f64 / a.pixels().len() as f64
}

/// The peak signal-to-noise ratio of red, green and blue, in decibels.
pub fn decibels(a: &RgbaImage, b: &RgbaImage) -> f64 {
    assert_eq!(a.dimensions(), b.dimensions());
    let errors =
        a.pixels().zip(b.pixels()).flat_map(|(a, b)| [0, 1, 2].map(|c| a[c].abs_diff(b[c])));
    let squared: f64 = errors.map(|error| f64::from(error).powi(2)).sum();
    10.0 * (255.0 * 255.0 * 3.0 * a.pixels().len() as f64 / squared).log10()
}
