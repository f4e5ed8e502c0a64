//! The numbers on the cells of a path, and its markers where cells are large.

use super::marks::Mark;
use super::stage::{NUMBERED_SCALE, Progress, Stage};
use crate::compute::LegalMove;
use crate::draw::Color;
use crate::draw::font::Weight;
use crate::figure::cells::{Cells, Label, Numerals};
use crate::figure::pen::marker_color;
use crate::figure::sheet::Scene;
use crate::recipe::Labels;
use crate::rule::Key;
use rustc_hash::FxHashMap;

/// Fills the marked cells. A marker that another hides keeps the cell's border.
pub(super) fn draw_tiles(scene: &mut Scene, cells: &Cells, marks: &[Mark]) {
    for (place, mark) in marks.iter().enumerate() {
        cells.fill(scene, mark.cell, 0.035 * cells.view.scale, marker_color(mark.marker));
        if let Some(hidden) = marks[..place].iter().rfind(|hidden| hidden.cell == mark.cell) {
            cells.outline(scene, mark.cell, 0.07 * cells.view.scale, marker_color(hidden.marker));
        }
    }
}

impl Stage {
    /// How to number `cells`, if they are to be numbered. `always` holds for a close-up.
    pub(super) fn numerals(&self, cells: &Cells, always: bool) -> Option<Numerals> {
        match self.look.labels {
            Labels::None => None,
            Labels::Auto if !always && cells.view.scale < self.pen.px(NUMBERED_SCALE) => None,
            Labels::Auto => cells.numerals(self.pen.px(13.0).max(8.5)),
            Labels::Squares | Labels::Values => cells.numerals(self.pen.px(13.0).min(6.0)),
        }
    }

    pub(super) fn draw_numbers(
        &self,
        scene: &mut Scene,
        cells: &Cells,
        numerals: Numerals,
        progress: Progress,
        (marks, legal_moves): (&[Mark], &[LegalMove]),
    ) {
        let (walk, inks) = (&self.stretch.walk, &self.pen.inks);
        let (key, rim_width) = (walk.rule.first_key(), 0.7 * self.line_width(cells.view.scale));
        let mut valuer = (self.look.labels == Labels::Values).then(|| walk.rule.valuer()).flatten();
        let mut arrivals = FxHashMap::default();
        let bright = progress.dim_until.max(self.stretch.span.start)..progress.steps;
        walk.trail.for_each_near(bright, cells.view.cells_in(cells.area), |step| {
            if cells.area.grown(cells.view.scale).contains(cells.view.point(step.to)) {
                arrivals.insert(step.to, self.step_color(&step));
            }
        });
        for cell in cells.visible() {
            let value = valuer.as_mut().and_then(|value| value(cell));
            let number = value
                .map_or_else(|| cells.squares.square(cell).to_string(), |value| value.to_string());
            let number = if progress.covered == Some(cell) { String::new() } else { number };
            let legal = legal_moves.iter().find(|legal| legal.cell == cell);
            let note = legal
                .filter(|_| key != Key::NUMBER && value.is_none())
                .map(|legal| key.label(legal.value));
            if let Some(mark) = marks.iter().rfind(|mark| mark.cell == cell) {
                let color = marker_color(mark.marker);
                let note = if number.is_empty() { "" } else { note.as_ref().unwrap_or(&mark.note) };
                cells.label(
                    scene,
                    cell,
                    numerals,
                    &Label {
                        weight: Weight::Bold,
                        color: Color::BLACK,
                        plate: (!arrivals.is_empty()).then_some(color),
                        ..Label::on(color, &number, note)
                    },
                );
                continue;
            }
            if number.is_empty() {
                continue;
            }
            let rim = arrivals.get(&cell).map(|color| (rim_width, *color));
            let color = if rim.is_some() || legal.is_some() { inks.text } else { inks.muted };
            let (note, plate) = (note.as_deref().unwrap_or_default(), Some(cells.shade(cell)));
            cells.label(
                scene,
                cell,
                numerals,
                &Label { number: &number, note, weight: Weight::Regular, color, plate, rim },
            );
        }
    }
}
