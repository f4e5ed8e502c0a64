//! The chart of any subject.

use super::chart::{Annotated, Chart};
use super::comparison::ComparisonChart;
use super::family::FamilyChart;
use super::field::FieldChart;
use super::walk::WalkChart;
use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::compute::{Kind, Subject};
use crate::figure::page::annotations::Annotations;
use crate::figure::scene::places;
use crate::figure::scene::subject::SubjectScene;
use crate::figure::style::Style;

/// The chart of `subject`, with what the style adds to it.
pub(crate) fn annotated(subject: &Subject, style: &Style, monitor: &Monitor) -> Result<Annotated> {
    if let Kind::Comparison(subjects) = &subject.kind {
        // Each panel has annotations of its own.
        let chart = Box::new(ComparisonChart::new(subjects, style, annotated, monitor)?);
        return Ok(Annotated { chart, annotations: Annotations::default(), steps: None });
    }
    let style = &places::looked_up(style, subject, monitor)?;
    let scene = SubjectScene::new(subject, style, monitor)?;
    let annotations = Annotations::new(subject, &scene, style, monitor)?;
    let mut steps = None;
    let chart: Box<dyn Chart> = match scene {
        SubjectScene::Walk(scene) => {
            steps = Some(scene.excerpt.span.clone());
            Box::new(WalkChart::new(scene, &annotations.pointers, monitor)?)
        }
        SubjectScene::Field(scene) => Box::new(FieldChart::new(scene, Some(subject))?),
        SubjectScene::Family(scene) => Box::new(FamilyChart::new(scene, subject, style)),
    };
    Ok(Annotated { chart, annotations, steps })
}
