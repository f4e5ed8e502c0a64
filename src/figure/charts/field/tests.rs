//! A field that no drawing code has heard of gets a whole figure.

use std::sync::Arc;

use super::chart::FieldChart;
use crate::board::{Board, Bounds, Cell, Squares};
use crate::compute::{Field, Measure, Value};
use crate::draw::Item;
use crate::figure::page::annotations::Annotations;
use crate::figure::scene::field::FieldScene;
use crate::figure::words::Quantity;
use crate::figure::{Layout, Style};

/// The product of a cell's coordinates, but for the axes.
struct Product {
    radius: i64,
    measure: Measure,
}

impl Field for Product {
    fn measure(&self) -> Measure {
        self.measure
    }

    fn squares(&self) -> Squares {
        Squares::new(Board::Spiral, 1)
    }

    fn bounds(&self) -> Bounds {
        Bounds::of(Cell::default()).grown(self.radius)
    }

    fn value(&self, cell: Cell) -> Value {
        match (cell.x * cell.y, self.measure) {
            _ if !self.bounds().contains(cell) => Value::Outside,
            (0, _) => Value::Missing,
            (product, Measure::Amount | Measure::Texture) => Value::Number(product),
            (product, Measure::Magnitude) => Value::Number(product.abs()),
            (product, Measure::Category) => Value::Number(product.rem_euclid(3)),
        }
    }
}

/// The figure's texts, and whether it has an image.
fn drawn(radius: i64, measure: Measure) -> (Vec<String>, bool) {
    let (field, style) = (Arc::new(Product { radius, measure }), Style::new());
    let chart =
        FieldChart::new(FieldScene::new(field, Quantity::Value, None, &style), None).unwrap();
    let layout = Layout::of(Box::new(chart), &style, &Annotations::default()).unwrap();
    let items = layout.still.root.leaves().collect::<Vec<_>>();
    let texts = items.iter().filter_map(|item| match item {
        Item::Text(text) => Some(text.string.clone()),
        _ => None,
    });
    (texts.collect(), items.iter().any(|item| matches!(item, Item::Image(_))))
}

#[test]
fn a_small_field_has_a_title_a_legend_and_its_numbers() {
    let (texts, has_image) = drawn(4, Measure::Amount);
    for expected in ["Value by square", "blank: 17 squares", "−12", "16"] {
        assert!(texts.iter().any(|text| text == expected), "{expected}: {texts:?}");
    }
    assert!(!has_image);
}

#[test]
fn a_large_field_is_shaded_and_says_how() {
    let notes = [
        (Measure::Amount, "averaged"),
        (Measure::Magnitude, "logarithmic"),
        // The residues repeat after 3 cells, so a speck is at most 2 from its place.
        (Measure::Category, "within 2 squares"),
    ];
    for (measure, note) in notes {
        let (texts, has_image) = drawn(400, measure);
        assert!(has_image && texts.join(" ").contains(note), "{measure:?}: {texts:?}");
    }
}
