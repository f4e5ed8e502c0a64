//! The figure of a family: its plot or its grid, with no close-up and no animation.

use std::sync::Arc;

use super::chart::{Chart, LaidOut};
use crate::base::error::Result;
use crate::board::Squares;
use crate::compute::Subject;
use crate::figure::animation::timeline::{Camera, Timeline};
use crate::figure::page::legend::LegendLine;
use crate::figure::page::room::{Contents, Room};
use crate::figure::scene::family::FamilyScene;
use crate::figure::scene::panel::{Detail, Panel};
use crate::figure::style::Style;
use crate::figure::words::Caption;

pub(super) struct FamilyChart {
    scene: FamilyScene,
    caption: Caption,
    squares: Squares,
}

impl FamilyChart {
    pub(super) fn new(scene: FamilyScene, subject: &Subject, style: &Style) -> Self {
        let caption = Caption::new(scene.clauses.clone(), style);
        Self { scene, caption, squares: subject.rule().squares() }
    }
}

impl Chart for FamilyChart {
    fn contents(&self, _: Detail) -> Contents {
        Contents {
            title: Some(self.scene.title.clone()),
            caption: self.caption.clone(),
            legend: LegendLine::all(self.scene.legend.clone()),
            extent: self.scene.extent(),
            spans_page: true,
            ..Contents::default()
        }
    }

    fn fits(&self, _: Detail, _: &Room) -> bool {
        true
    }

    fn shows_board(&self) -> bool {
        false
    }

    fn lay_out(self: Box<Self>, _: Detail, room: &Room) -> Result<Arc<dyn LaidOut>> {
        let mut port = room.viewport(self.squares, self.scene.extent(), 1.0);
        port.area = room.inner();
        Ok(Arc::new(FamilyPanel(self.scene.panel(port))))
    }
}

struct FamilyPanel(Panel);

impl LaidOut for FamilyPanel {
    fn panels(&self) -> Vec<Panel> {
        vec![self.0.clone()]
    }

    fn timeline(&self, _: Camera) -> Option<Box<dyn Timeline + '_>> {
        None
    }
}
