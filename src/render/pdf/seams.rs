//! Keeps the page from showing between rectangles that touch.
//!
//! A PDF cannot ask for crisp sides, and two soft sides that only meet leave a hairline. So each
//! rectangle reaches under the neighbours that are painted after it.

use kurbo::Rect;
use rustc_hash::FxHashMap;

use crate::draw::Color;
use crate::render::raster::Pixels;

/// The left, top, right and bottom sides, each as its two ends.
fn sides(Pixels { left, top, right, bottom }: Pixels) -> [[i32; 4]; 4] {
    [
        [left, top, left, bottom],
        [left, top, right, top],
        [right, top, right, bottom],
        [left, bottom, right, bottom],
    ]
}

/// For each of `fills`, the rectangles to paint: one stretched along x, and one along y.
pub(super) fn overlapping(fills: &[(Pixels, Color)]) -> Vec<[Rect; 2]> {
    // The middle of each solid rectangle still to come, under each of its sides.
    let mut later = FxHashMap::default();
    let mut grown = Vec::with_capacity(fills.len());
    for (area, color) in fills.iter().rev() {
        let mut both = [area.rect(); 2];
        for (index, side) in sides(*area).into_iter().enumerate() {
            let opposite = (index + 2) % 4;
            if let Some(middle) = later.get(&(opposite, side)) {
                both[index % 2] = both[index % 2].union_pt(*middle);
            }
            if color.alpha() == 255 {
                later.insert((index, side), area.rect().center());
            }
        }
        grown.push(both);
    }
    grown.reverse();
    grown
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rectangle_reaches_only_under_later_solid_neighbours() {
        let cell = |left, top| Pixels { left, top, right: left + 10, bottom: top + 10 };
        let fills = [
            (cell(0, 10), Color::BLACK),
            (cell(10, 10), Color::WHITE),
            (cell(20, 10), Color::BLACK),
            (cell(10, 0), Color::BLACK),
            (cell(10, 20), Color::CLEAR),
        ];
        let wide = Rect::new(10.0, 10.0, 25.0, 20.0);
        let tall = Rect::new(10.0, 5.0, 20.0, 20.0);
        assert_eq!(overlapping(&fills)[1], [wide, tall]);
    }
}
