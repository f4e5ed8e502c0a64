//! The numbered close-ups of a path's two ends.

use super::stage::{Progress, Stage};
use crate::board::{Cell, Lattice};
use crate::compute::LegalMove;
use crate::draw::Color;
use crate::figure::cells::Cells;
use crate::figure::geometry::Rect;
use crate::figure::pen::{Pen, marker_color};
use crate::figure::sheet::{Lettering, Scene};
use crate::figure::view::footprints;
use crate::recipe::{Labels, Marker};

/// A close-up is this many cells wide if the piece's reach and the numbers allow.
const ROOMY: f64 = 5.0;
const MARKER_ROOM: f64 = 1.1;
/// Numbers smaller than this make a close-up narrow down to the piece's reach.
const COMFORTABLE_TEXT: f64 = 17.0;

impl Stage {
    /// The cells of a close-up around `focus`.
    pub(super) fn close_up(&self, panel: Rect, focus: Cell) -> Cells<'_> {
        let (rule, lattice) = (&self.stretch.walk.rule, self.stretch.lattice());
        let moves =
            footprints(lattice, rule.moves().into_iter().map(|step| Cell::default() + step));
        let needed =
            moves.width().max(moves.height()) + if lattice == Lattice::Hex { 0.1 } else { 0.0 };
        // Where cells are smaller than markers, the outermost markers need room.
        let needed = needed.max((needed - 1.0) * MARKER_ROOM);
        let squares = rule.squares();
        let of_width =
            |across| Cells::close_up(&self.pen, squares, panel, (focus, across), squares.extent());
        let roomy = of_width(needed.max(ROOMY));
        let digits = squares.square(focus).to_string().len();
        if digits <= 6 && roomy.numerals(self.pen.px(COMFORTABLE_TEXT)).is_some() {
            roomy
        } else {
            of_width(needed)
        }
    }

    /// Draws a close-up, with an arrow on the step `step`. Where a move is chosen by more than its
    /// number, `legal_moves` show why.
    pub(super) fn draw_close_up(
        &self,
        scene: &mut Scene,
        cells: &Cells,
        step: Option<(Cell, Cell)>,
        legal_moves: &[LegalMove],
    ) {
        let progress = Progress { dim_until: u64::MAX, ..self.finished() };
        let (numerals, view) = (self.numerals(cells, true), cells.view);
        if numerals.is_none() && view.scale >= self.pen.px(8.0) && cells.are_few() {
            scene.within(cells.area, |scene| cells.chequer(scene));
        }
        self.draw(scene, cells, numerals, progress, legal_moves);
        scene.within(cells.area, |scene| {
            if !self.stretch.trapped
                && numerals.is_some()
                && self.look.markers.contains(&Marker::End)
            {
                cells.outline(scene, self.stretch.end, self.pen.px(2.5), self.pen.inks.text);
            }
            if let Some((from, to)) = step.filter(|(from, to)| from != to) {
                let (from, to) = (view.point(from), view.point(to));
                let heading = (to - from).unit();
                // The arrow stops short of the text at both ends.
                let clear = match numerals {
                    Some(_) => view.scale / (heading.x.abs() / 0.41).max(heading.y.abs() / 0.36),
                    None => self.pen.px(13.0),
                };
                self.pen.arrow(scene, from + heading * clear, to - heading * clear);
            }
            if numerals.is_none() && self.look.labels != Labels::None {
                self.tag_marks(scene, cells, progress);
            }
        });
        cells.border(scene);
    }

    /// Where cells are too small for their numbers, the marked ones get tags beside them.
    fn tag_marks(&self, scene: &mut Scene, cells: &Cells, progress: Progress) {
        let (pen, marks) = (&self.pen, self.marks(progress));
        let area = |cell, marker: Marker| {
            Rect::at(cells.view.point(cell)).grown(pen.marker_size(marker) / 2.0 + 1.0)
        };
        let mut taken: Vec<Rect> = marks.iter().map(|mark| area(mark.cell, mark.marker)).collect();
        let lettering = Lettering::bold(pen.px(16.0).max(9.0), Color::BLACK);
        for mark in
            marks.iter().rev().filter(|mark| cells.area.contains(cells.view.point(mark.cell)))
        {
            let number = cells.squares.square(mark.cell).to_string();
            if let Some(at) = Pen::place_beside(
                lettering,
                &number,
                area(mark.cell, mark.marker),
                cells.area,
                &mut taken,
            ) {
                pen.tag(scene, lettering, &number, at, marker_color(mark.marker));
            }
        }
    }
}
