//! What the page is told of a subject, of one cell and of one step.

use hoofprint::{Cell, Facts, Scene, WeighedMove};
use serde::Serialize;
use tsify::Tsify;

use crate::request::Pairs;

#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    pub command: &'static str,
    #[tsify(optional)]
    pub a_number: Option<&'static str>,
    #[tsify(optional)]
    pub name: Option<String>,
    pub title: String,
    pub caption: String,
    pub warnings: Vec<String>,
    pub background: String,
    pub has_board: bool,
    /// Whether it has a start and an end to go to.
    pub has_start: bool,
    pub has_end: bool,
    pub extent: ((f64, f64), (f64, f64)),
    /// The centre of the cell (0, 1), which tells how the rows lie.
    pub row: (f64, f64),
    #[tsify(optional)]
    pub steps: Option<Steps>,
    /// The recipe that computes more of it.
    #[tsify(optional)]
    pub further: Option<Pairs>,
}

#[derive(Serialize, Tsify)]
pub struct Steps {
    name: String,
    first: u64,
    last: u64,
}

impl Steps {
    pub fn of(scene: &Scene) -> Option<Self> {
        let (first, last) = scene.steps()?.into_inner();
        Some(Self { name: scene.step_name()?, first, last })
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Spot {
    square: String,
    cell: (i64, i64),
    centre: (f64, f64),
    text: String,
    /// The step or the turn that came to it.
    #[tsify(optional)]
    step: Option<i64>,
    /// Whether a distance map has a distance for it.
    is_reached: bool,
}

impl Spot {
    pub fn new(scene: &Scene, facts: &Facts) -> Self {
        let cell = facts.cell();
        Self {
            square: facts.square().to_string(),
            cell: (cell.x(), cell.y()),
            centre: scene.centre_of(cell),
            text: facts.text().to_owned(),
            step: facts.get("step").or(facts.get("turn").filter(|turn| *turn > 0)),
            is_reached: facts.get("distance").is_some_and(|distance| distance >= 0),
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Weighed {
    square: String,
    centre: (f64, f64),
    is_chosen: bool,
    is_legal: bool,
    /// Each key with its value, which is empty if it has none.
    keys: Vec<(String, String)>,
    text: String,
}

impl Weighed {
    pub fn new(scene: &Scene, to: &WeighedMove) -> Self {
        let key = |(name, value): &(String, Option<i64>)| {
            (name.clone(), value.map(|value| value.to_string()).unwrap_or_default())
        };
        Self {
            square: to.square().to_string(),
            centre: scene.centre_of(to.cell()),
            is_chosen: to.is_chosen(),
            is_legal: to.is_legal(),
            keys: to.keys().iter().map(key).collect(),
            text: to.text().to_owned(),
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct Decision {
    pub step: u64,
    pub to: Spot,
    #[tsify(optional)]
    pub term: Option<String>,
    pub moves: Vec<Weighed>,
}

#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Terms {
    pub first_index: String,
    pub values: Vec<String>,
    /// Whether the subject has no more than these.
    pub are_all: bool,
}

pub fn row_of(scene: &Scene) -> (f64, f64) {
    scene.centre_of(Cell::new(0, 1))
}
