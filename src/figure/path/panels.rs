//! The close-ups on a walk's page, and the boxes that show where they are.

use super::plate::PathPlate;
use crate::base::words::grouped;
use crate::board::Cell;
use crate::compute::Origin;
use crate::figure::cells::Cells;
use crate::figure::geometry::Rect;
use crate::figure::pen::Pen;
use crate::figure::sheet::Scene;
use crate::figure::view::View;

/// How much of the path the box around the trap hides, to let the markers stand out.
const TRAP_VEIL: f64 = 0.72;
/// From this scale on, the markers stand out unaided.
const VEILED_SCALE: f64 = 24.0;

impl PathPlate {
    pub(super) fn close_ups(&self) -> Vec<Cells<'_>> {
        let foci: [Cell; 2] = [self.stage.stretch.start, self.stage.stretch.end];
        self.page
            .panels
            .iter()
            .zip(foci)
            .map(|(panel, focus)| self.stage.close_up(*panel, focus))
            .collect()
    }

    pub(super) fn draw_panels(&self, scene: &mut Scene, close_ups: &[Cells]) {
        let (stage, page, stretch) = (&self.stage, &self.page, &self.stage.stretch);
        let [start, end] = close_ups else { return };
        let span = &stretch.span;
        let at_step = |step: u64| format!("Step {}", grouped(step));
        let first_step =
            (!span.is_empty()).then(|| (stretch.start, stretch.walk.trail.cell(span.start + 1)));
        let legal_moves = self.legal_moves.first().filter(|_| stretch.walk.origin == Origin::Rule);
        let beginning = if span.start == 0 { "The start".to_owned() } else { at_step(span.start) };
        page.head_panel(scene, start.area, &format!("A  {beginning}"));
        stage.draw_close_up(scene, start, first_step, legal_moves.map_or(&[], Vec::as_slice));

        let ending = if stretch.trapped { "The trap".to_owned() } else { at_step(span.end) };
        page.head_panel(
            scene,
            end.area,
            &format!("{}  {ending}", if self.inset.is_some() { 'C' } else { 'B' }),
        );
        stage.draw_close_up(scene, end, stage.last_step(), &[]);

        if let Some(inset) = &self.inset {
            let cells = stage.cells(inset.view, inset.area);
            page.head_panel(
                scene,
                inset.area,
                if stretch.trapped { "B  Closing in" } else { "B  The last steps" },
            );
            stage.draw(scene, &cells, None, stage.finished(), &[]);
            stage.draw_moving(scene, inset.view, false);
            cells.border(scene);
        }
    }

    /// Boxes and letters on the main picture, around what the close-ups show.
    pub(super) fn draw_locators(&self, scene: &mut Scene, close_ups: &[Cells]) {
        let (pen, stage) = (&self.page.pen, &self.stage);
        let [start, end] = close_ups else { return };
        let shown = |view: View, area: Rect| self.view.rect(view.ground(area));
        let (end_box, end_letters) = match &self.inset {
            Some(inset) => (shown(inset.view, inset.area), "B, C"),
            None => (shown(end.view, end.area), "B"),
        };
        // Around the markers, not through them.
        let room = self.view.scale.min(pen.px(10.0));
        let boxes = [
            (shown(start.view, start.area).clipped(self.area.grown(pen.px(8.0))), "A"),
            (end_box.grown(pen.px(10.0) - room / 2.0), end_letters),
        ];
        let is_dense = !stage.stretch.sparse && self.view.scale < pen.px(VEILED_SCALE);
        if stage.stretch.trapped && is_dense && self.inset.is_none() {
            scene.fill(boxes[1].0, pen.inks.background.faded(TRAP_VEIL));
        }
        let boxes = boxes.map(|(area, letters)| (pen.locator(scene, area), letters));
        let markers = stage
            .marks(stage.finished())
            .into_iter()
            .map(|mark| Rect::at(self.view.point(mark.cell)).grown(pen.px(12.0)));
        let mut taken: Vec<Rect> = markers.chain(boxes.iter().map(|(area, _)| *area)).collect();
        for (area, letters) in boxes {
            if let Some(at) =
                Pen::place_beside(pen.strong(23.0), letters, area, self.area, &mut taken)
            {
                pen.tag(scene, pen.strong(23.0), letters, at, pen.inks.background.faded(0.88));
            }
        }
    }
}
