//! The small maps beside a heatmap.

use super::bands::Bands;
use super::brief::Detail;
use super::plate::HeatPlate;
use super::tiles::Tiles;
use crate::board::Bounds;
use crate::figure::cells::Cells;
use crate::figure::geometry::point;
use crate::figure::sheet::Scene;
use crate::figure::view::{View, footprints};
use crate::recipe::Labels;

/// The width of a cell in the magnified centre, and in the panel of square numbers.
const MAGNIFIED_CELL: f64 = 44.0;
const NUMBERED_CELL: f64 = 76.0;

impl HeatPlate {
    pub(super) fn draw_panels(&self, scene: &mut Scene, level: u32) {
        let (page, distances) = (&self.page, &self.distances);
        let (pen, squares) = (&page.pen, distances.rule.squares());
        if let [odd, even] = page.panels[..] {
            let content = footprints(squares.lattice(), distances.window.corners());
            for (panel, heading, parity) in [(odd, "Odd distances", 1), (even, "Even distances", 0)]
            {
                let scale = View::scale_to_fit(content, panel);
                let corner = point(content.left, content.top);
                let view = View::pinned(
                    squares.lattice(),
                    if scale >= 2.0 { scale.floor() } else { scale },
                    corner,
                    point(panel.left, panel.top),
                )
                .aligned();
                let cells = Cells { pen, squares, view, area: view.rect(content) };
                page.head_panel(scene, panel, heading);
                if cells.are_few() {
                    self.tiles(cells, &self.bands, level).fill(scene, |distance| {
                        distance.is_some_and(|distance| distance % 2 == parity)
                    });
                }
            }
        } else if let [panel] = page.panels[..] {
            let numbered = self.detail == Detail::Numerals;
            let across = (panel.width().min(panel.height())
                / pen.px(if numbered { NUMBERED_CELL } else { MAGNIFIED_CELL })
                / 2.0)
                .floor()
                * 2.0
                + 1.0;
            let cells =
                Cells::close_up(pen, squares, panel, (distances.start, across), distances.window);
            let near: Bounds = cells.view.cells_in(cells.area);
            let farthest = near.cells().filter_map(|cell| distances.get(cell)).max().unwrap_or(0);
            let bands =
                if numbered { self.bands.clone() } else { Bands::each(&pen.inks.heat, farthest) };
            let tiles = Tiles {
                labels: if numbered { Labels::Squares } else { self.look.labels },
                whole_only: true,
                ..self.tiles(cells, &bands, level)
            };
            page.head_panel(
                scene,
                panel,
                if numbered {
                    "The squares around the start"
                } else {
                    "The start, magnified, on its own colour scale"
                },
            );
            scene.within(cells.area, |scene| {
                tiles.fill(scene, |_| true);
                tiles.write(scene, None, |cell| tiles.color(cell));
            });
        }
    }
}
