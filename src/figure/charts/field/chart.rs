//! What the figure of a field wants to show, and how much detail it has room for.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::close_ups::{Aside, asides};
use super::growth::Growth;
use super::panels::{FieldPanels, main_viewport};
use super::wave::Wave;
use crate::base::error::Result;
use crate::compute::{Measure, Subject};
use crate::figure::animation::timeline::{Camera, Timeline};
use crate::figure::charts::chart::{Chart, ColorMeaning, LaidOut};
use crate::figure::page::axes;
use crate::figure::page::legend::LegendLine;
use crate::figure::page::room::{Contents, Room};
use crate::figure::scene::explanation::Explanation;
use crate::figure::scene::field::{Backdrop, DOT, FRAME, FieldScene, Spread};
use crate::figure::scene::panel::{Detail, Panel};
use crate::figure::style::Part;
use crate::figure::words::Caption;

/// Room for the markers at the ends of a route.
const ROUTE_ROOM: f64 = 14.0;

pub(crate) struct FieldChart {
    scene: FieldScene,
    /// Where the main panel has numbers, and where it has none.
    asides: [Aside; 2],
}

impl FieldChart {
    /// The kind of `subject` may have close-ups of its own.
    pub(crate) fn new(scene: FieldScene, subject: Option<&Subject>) -> Result<Self> {
        Ok(Self { asides: asides(&scene, subject)?, scene })
    }

    fn aside(&self, detail: Detail) -> &Aside {
        &self.asides[usize::from(detail != Detail::Numbers)]
    }

    /// The room around the extent.
    fn padding(&self, detail: Detail) -> f64 {
        let scene = &self.scene;
        match scene.backdrop {
            _ if scene.route.is_some() && detail != Detail::Numbers => ROUTE_ROOM,
            _ if scene.style.plain => 0.0,
            _ if scene.scale(detail).marks_missing => DOT,
            Backdrop::Board(_) => FRAME,
            Backdrop::Page | Backdrop::Numbering => 0.0,
        }
    }
}

impl Chart for FieldChart {
    fn contents(&self, detail: Detail) -> Contents {
        let (scene, aside) = (&self.scene, self.aside(detail));
        let note = aside.note.clone().filter(|_| !scene.style.hides(Part::CloseUps));
        Contents {
            title: Some(scene.title.clone()),
            caption: Caption::new(scene.clauses.clone(), &scene.style),
            legend: LegendLine::all(
                scene.legend(detail).into_iter().chain(note.map(Explanation::Note)),
            ),
            close_ups: aside.close_ups.len(),
            extent: scene.extent(),
            padding: self.padding(detail),
            is_map: true,
            axes: axes::room(&scene.style, scene.field.squares().lattice(), scene.extent()),
            ..Contents::default()
        }
    }

    fn fits(&self, detail: Detail, room: &Room) -> bool {
        let (scene, extent) = (&self.scene, self.scene.extent());
        let exact = room.viewport(scene.field.squares(), extent, room.scale_for(extent));
        // A texture's small cells are blended unless they are whole pixels.
        let is_even = scene.field.measure() != Measure::Texture
            || exact.view.scale >= DOT
            || room.whole_scale_for(extent).is_some();
        is_even && scene.fits(detail, &exact, &main_viewport(scene, detail, room))
    }

    fn color_range(&self) -> Option<(ColorMeaning, RangeInclusive<i64>)> {
        let (range, diverges) = self.scene.colored_values()?;
        Some((ColorMeaning::Values { quantity: self.scene.quantity.clone(), diverges }, range))
    }

    fn lay_out(self: Box<Self>, detail: Detail, room: &Room) -> Result<Arc<dyn LaidOut>> {
        let close_ups = self.aside(detail).close_ups.clone();
        Ok(Arc::new(FieldPanels::new(self.scene, &close_ups, detail, room)?))
    }
}

impl LaidOut for FieldPanels {
    fn panels(&self) -> Vec<Panel> {
        self.panels_at(Spread::ALL)
    }

    fn timeline(&self, _: Camera) -> Option<Box<dyn Timeline + '_>> {
        match (&self.scene.filling, self.scene.source.as_ref()) {
            (Some(filling), _) => Some(Box::new(Growth::new(self, filling))),
            (None, Some(_)) => Some(Box::new(Wave::new(self))),
            (None, None) => None,
        }
    }
}
