//! A field in its room: the main panel and the close-ups.

use std::sync::Arc;

use kurbo::Rect;

use super::close_ups::CloseUp;
use crate::base::error::Result;
use crate::board::Lattice;
use crate::compute::Measure;
use crate::draw::Margins;
use crate::figure::page::axes;
use crate::figure::page::bars::draw_bar;
use crate::figure::page::room::Room;
use crate::figure::scene::field::{
    Backdrop, Cells, ColorScale, FRAME, FieldScene, Painting, Spread, add_frame,
};
use crate::figure::scene::locator;
use crate::figure::scene::panel::{Detail, Panel};
use crate::figure::scene::viewport::Viewport;
use crate::figure::words::Phrase;

/// Cells are drawn no larger than this, however few they are.
const LARGEST_CELL: f64 = 200.0;
/// The room under a close-up for the bar of its own colours.
const OWN_BAR: f64 = 34.0;

pub(super) struct FieldPanels {
    pub(super) scene: FieldScene,
    pub(super) room: Room,
    pub(super) main: Painting,
    close_ups: Vec<(CloseUp, Painting)>,
}

/// The main panel's view in `room`. Cells that are drawn one by one are of whole pixels, unless
/// that costs too much room.
pub(super) fn main_viewport(scene: &FieldScene, detail: Detail, room: &Room) -> Viewport {
    let extent = scene.extent();
    let mut cell = room.scale_for(extent);
    if detail != Detail::Pixels && room.fixed_scale.is_none() {
        cell = room.whole_scale_for(extent).unwrap_or(cell).min(room.look.px(LARGEST_CELL).floor());
    }
    let mut main = room.viewport(scene.field.squares(), extent, cell);
    main.view = main.view.aligned();
    main.area = main.view.rect(extent).intersect(room.board());
    // The frame of a hexagon lies within its panel.
    let is_framed = matches!(scene.backdrop, Backdrop::Board(_)) && scene.style.crop.is_none();
    if is_framed && main.view.lattice == Lattice::Hex {
        main.area = main.area.grown(room.padding);
    }
    main
}

/// `close_up` in `room`, beside the `main` panel.
fn painting(
    scene: &FieldScene,
    close_up: &CloseUp,
    main: &Painting,
    room: Rect,
) -> Result<Painting> {
    let bar = if close_up.has_own_scale { main.port.look.px(OWN_BAR) } else { 0.0 };
    let room = Rect { y1: room.y1 - bar, ..room }.grown(-main.frame);
    let covered = scene.crop.as_ref().map_or(close_up.field.bounds(), |crop| crop.covered);
    let port = close_up.viewport(&main.port, room, covered);
    let (field, mut scale) = (&close_up.field, main.cells.scale.clone());
    let is_texture = field.measure() == Measure::Texture;
    if close_up.has_own_scale {
        let shown = Cells::new(field, &scale).range(&port);
        scale = Arc::new(match is_texture {
            true => scale.spread_over(shown),
            false => {
                let low = *field.range().start().max(shown.start());
                ColorScale::banded(low..=*shown.end(), true, &port.look.colors)
            }
        });
    }
    let mut painting = scene.bare_painting(field, &scale, port)?;
    (painting.text, painting.frame) = (close_up.text, main.frame);
    // With no border around it, a cell that is cut would look like a fault.
    painting.cells.whole_only = !close_up.is_located && !close_up.is_chained;
    Ok(painting)
}

/// Gives a close-up a bar of its own, since its colours do not mean what the legend's do.
fn add_bar(panel: &mut Panel, painting: &Painting) {
    let Some((ramp, ends)) = painting.cells.scale.ordered() else { return };
    let frame = painting.frame;
    panel.overlay(move |out, Viewport { look, area, .. }| {
        let row = Rect { y0: area.y1 + frame, y1: area.y1 + frame + look.px(OWN_BAR), ..*area };
        draw_bar(out, look, &ramp, &[], &ends.map(|end| end.words(&look.language)), row, None);
    });
}

impl FieldPanels {
    pub(super) fn new(
        scene: FieldScene,
        close_ups: &[CloseUp],
        detail: Detail,
        room: &Room,
    ) -> Result<Self> {
        let mut main =
            scene.main_painting(main_viewport(&scene, detail, room), detail, room.has_text)?;
        if matches!(scene.backdrop, Backdrop::Board(_)) {
            main.frame = room.padding.min(room.look.px(FRAME)).floor();
        }
        let each = close_ups.iter().zip(&room.close_ups).map(|(close_up, room)| {
            Ok((close_up.clone(), painting(&scene, close_up, &main, *room)?))
        });
        Ok(Self { close_ups: each.collect::<Result<_>>()?, scene, room: room.clone(), main })
    }

    /// The main panel and then the close-ups, as far as `spread`.
    pub(super) fn panels_at(&self, spread: Spread) -> Vec<Panel> {
        let mut panels = vec![self.scene.panel(&self.main, spread)];
        axes::add(&mut panels[0], &self.room);
        for (close_up, painting) in &self.close_ups {
            let port = &painting.port;
            if let Some(wider) = panels.last_mut().filter(|_| close_up.is_chained) {
                let window = locator::window(&wider.viewport, port);
                wider.add(move |out, port| locator::draw(out, &port.look, window));
            }
            let mut panel = self.scene.panel(painting, spread);
            if let (Backdrop::Board(color), Lattice::Hex) = (self.scene.backdrop, port.view.lattice)
            {
                add_frame(&mut panel, port.area, color, painting.frame);
            }
            if close_up.has_own_scale {
                add_bar(&mut panel, painting);
            }
            (panel.heading, panel.is_located) =
                (Some(close_up.heading.clone()), close_up.is_located);
            panels.push(panel);
        }
        panels
    }
}
