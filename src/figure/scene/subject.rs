//! The scene of any one subject, and what can be asked of every kind.

use kurbo::Rect;

use super::explanation::Explanation;
use super::family::FamilyScene;
use super::field::{self, FieldScene};
use super::panel::Detail;
use super::pointer::Pointer;
use super::walk::WalkScene;
use crate::base::error::{Error, Result};
use crate::base::monitor::Monitor;
use crate::base::option_name::OptionName;
use crate::compute::{Kind, Place, Spot, Subject};
use crate::figure::style::{Mark, Style};
use crate::figure::words::{Clause, Label, Quantity, Title};

/// A subject made ready to draw. Most subjects are fields.
#[expect(clippy::large_enum_variant, reason = "there is one for each picture")]
pub(crate) enum SubjectScene {
    Walk(WalkScene),
    Field(FieldScene),
    Family(FamilyScene),
}

impl SubjectScene {
    /// The places of `style` have been [looked up](super::places::looked_up).
    pub(crate) fn new(subject: &Subject, style: &Style, monitor: &Monitor) -> Result<Self> {
        subject.check()?;
        let of_field = |mut scene: FieldScene| {
            scene.monitor = monitor.silent();
            Self::Field(scene)
        };
        Ok(match &subject.kind {
            Kind::Walk(walk) => Self::Walk(WalkScene::new(walk, style, monitor)?),
            Kind::Distances(distances, route) => {
                of_field(field::distances(distances, route.as_ref(), style))
            }
            Kind::Sweep(sweep, report) => of_field(field::sweep(sweep, *report, style, monitor)?),
            Kind::Placement(placement) => of_field(field::placement(placement, style, monitor)?),
            Kind::Values(values) => of_field(field::board_values(values, style)),
            Kind::Family(family, report) => Self::Family(FamilyScene::new(family, *report, style)?),
            Kind::Comparison(_) => {
                return Err(Error::request(
                    "a comparison has no one board; make a scene of each of its panels",
                ));
            }
        })
    }

    pub(crate) fn title(&self) -> Title {
        match self {
            Self::Walk(walk) => walk.title(),
            Self::Field(field) => field.title.clone(),
            Self::Family(family) => family.title.clone(),
        }
    }

    pub(crate) fn clauses(&self) -> Vec<Clause> {
        match self {
            Self::Walk(walk) => walk.clauses(),
            Self::Field(field) => field.clauses.clone(),
            Self::Family(family) => family.clauses.clone(),
        }
    }

    /// Why some of its crop shows nothing, if that is so.
    pub(crate) fn crop_warning(&self) -> Option<String> {
        let problem = match self {
            Self::Walk(walk) if walk.style.crop.is_some_and(|crop| !walk.excerpt.enters(crop)) => {
                "the path does not enter it".to_owned()
            }
            Self::Field(FieldScene { crop: Some(crop), quantity, .. }) if crop.blank > 0 => {
                let part = if crop.cells == 0 { "all" } else { "part" };
                let is_sweep = matches!(quantity, Quantity::Report(_));
                let limit = if is_sweep { OptionName::Starts } else { OptionName::Radius };
                format!("{part} of it lies beyond {limit}, and is blank; widen that to fill it")
            }
            _ => return None,
        };
        Some(format!("{}: {problem}", OptionName::Crop))
    }

    /// The legend of a view that can be moved.
    pub(crate) fn legend(&self, detail: Detail) -> Vec<Explanation> {
        match self {
            Self::Walk(walk) => walk.legend(detail, None),
            Self::Field(field) => field.legend(detail),
            Self::Family(family) => family.legend.clone(),
        }
    }

    /// The ground that a picture of it holds.
    pub(crate) fn extent(&self) -> Rect {
        match self {
            Self::Walk(walk) => walk.extent,
            Self::Field(field) => field.extent(),
            Self::Family(family) => family.extent(),
        }
    }

    pub(crate) fn spot(&self, place: Place, monitor: &Monitor) -> Result<Spot> {
        match self {
            Self::Walk(walk) => walk.spot(place, monitor),
            Self::Field(field) => Ok(Spot { cell: field.cell(place)?, step: None }),
            Self::Family(_) => Err(Error::request("there is no one board to point at")),
        }
    }

    /// Finds `mark` on the board.
    pub(crate) fn pointer(&self, mark: &Mark, monitor: &Monitor) -> Result<Pointer> {
        let spot @ Spot { cell, step } = self.spot(mark.place, monitor)?;
        let label = match (self, &mark.label) {
            (Self::Walk(_), _) if step.is_none() && mark.place != Place::Unvisited => {
                return Err(Error::request(
                    "the walk never lands there; name a square that it visits",
                ));
            }
            (Self::Walk(walk), None) => walk.label(spot),
            (Self::Field(field), None) => {
                Label::Facts(field.field.squares().square(cell), field.facts(cell, u64::MAX))
            }
            (_, own) => Label::Own(own.clone().unwrap_or_default()),
        };
        Ok(Pointer { cell, step, label })
    }
}
