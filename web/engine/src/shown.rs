//! A computed subject with its scene, which a worker keeps while the page shows it.

use std::ops::ControlFlow;

use hoofprint::{Cell, Entry, ErrorKind, Place, Recipe, Scene, Subject};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::answers::{Decision, Spot, Steps, Summary, Terms, Weighed, row_of};
use crate::frame::{Frame, Shot, css_color};
use crate::problem::{Result, to_page};
use crate::request::{Pairs, Request};
use crate::watching::{patient_for, reporting};

#[wasm_bindgen]
pub struct Shown {
    recipe: Recipe,
    subject: Subject,
    scene: Scene,
    /// Those that came of computing.
    warnings: Vec<String>,
}

#[wasm_bindgen]
impl Shown {
    #[wasm_bindgen(constructor)]
    pub fn new(request: &Ts<Request>) -> Result<Self> {
        let (request, monitor) = (request.to_rust()?, reporting());
        let recipe = request.opened()?;
        let (subject, warnings) = recipe.compute_with_warnings(&monitor)?;
        let scene = Scene::with_monitor(subject.clone(), &request.style(&recipe)?, &monitor)?;
        Ok(Self { recipe, subject, scene, warnings })
    }

    /// Takes the look of a `request` that computes the same subject.
    pub fn restyle(&mut self, request: &Ts<Request>) -> Result<()> {
        let request = request.to_rust()?;
        let recipe = request.opened()?;
        let style = request.style(&recipe)?;
        self.scene = Scene::with_monitor(self.subject.clone(), &style, &reporting())?;
        self.recipe = recipe;
        Ok(())
    }

    pub fn summary(&self) -> Result<Ts<Summary>> {
        let Self { recipe, subject, scene, warnings } = self;
        to_page(&Summary {
            command: recipe.command()?.name(),
            a_number: recipe.entry()?.map(Entry::a_number),
            name: scene.name().map(str::to_owned),
            title: scene.title(),
            caption: scene.caption(),
            warnings: [recipe.warnings()?, warnings.clone()].concat(),
            background: css_color(scene.background().0),
            has_board: scene.has_board(),
            has_start: scene.find(Place::Start).is_ok(),
            has_end: scene.find(Place::End).is_ok(),
            extent: scene.extent().into(),
            row: row_of(scene),
            steps: Steps::of(scene),
            further: recipe.further(subject)?.map(Pairs::from),
        })
    }

    pub fn frame(&self, shot: &Ts<Shot>) -> Result<Ts<Frame>> {
        to_page(&Frame::new(&self.scene, &shot.to_rust()?)?)
    }

    /// What is at the pixel (`x`, `y`) of `shot`.
    #[wasm_bindgen(js_name = spotAt)]
    pub fn spot_at(&self, shot: &Ts<Shot>, x: f64, y: f64) -> Result<Option<Ts<Spot>>> {
        let facts = self.scene.facts_at(&shot.to_rust()?.view(&self.scene), (x, y))?;
        facts.map(|facts| to_page(&Spot::new(&self.scene, &facts))).transpose()
    }

    /// The recipe of the sweep's walk that is there.
    #[wasm_bindgen(js_name = walkAt)]
    pub fn walk_at(&self, shot: &Ts<Shot>, x: f64, y: f64) -> Result<Option<Ts<Pairs>>> {
        let view = shot.to_rust()?.view(&self.scene);
        let Some(facts) = self.scene.facts_at(&view, (x, y))? else { return Ok(None) };
        self.recipe.walk_of(&facts)?.map(|walk| to_page(&walk.into())).transpose()
    }

    pub fn find(&self, place: &str) -> Result<Option<Ts<Spot>>> {
        let spot = self.spot(self.scene.find(place.parse()?)?, None)?;
        spot.map(|spot| to_page(&spot)).transpose()
    }

    /// Where `step` lands, and the moves that were weighed for it if that is wanted.
    pub fn decision(&self, step: f64, weighs: bool) -> Result<Option<Ts<Decision>>> {
        let (scene, step) = (&self.scene, step as u64);
        let Some(cell) = scene.cell_of_step(step) else { return Ok(None) };
        let Some(to) = self.spot(cell, Some(step))? else { return Ok(None) };
        let moves = if weighs && step > 0 { scene.moves_weighed(step)? } else { Vec::new() };
        let moves = moves.iter().map(|to| Weighed::new(scene, to)).collect();
        let term = scene.term_of_step(step).map(|index| index.to_string());
        to_page(&Decision { step, to, term, moves }).map(Some)
    }

    /// The first `most` terms, or as many as are found in `milliseconds`.
    pub fn terms(&self, most: usize, milliseconds: f64) -> Result<Ts<Terms>> {
        let mut terms = Terms { are_all: true, ..Terms::default() };
        let take = |index: i64, value: i64| {
            if terms.values.len() == most {
                terms.are_all = false;
                return ControlFlow::Break(());
            }
            if terms.values.is_empty() {
                terms.first_index = index.to_string();
            }
            terms.values.push(value.to_string());
            ControlFlow::Continue(())
        };
        match self.recipe.each_term(&self.subject, &patient_for(milliseconds), take) {
            Err(error) if error.kind() == ErrorKind::Cancelled => terms.are_all = false,
            listed => listed?,
        }
        to_page(&terms)
    }
}

impl Shown {
    fn spot(&self, cell: Cell, step: Option<u64>) -> Result<Option<Spot>> {
        Ok(self.scene.facts(cell, step)?.map(|facts| Spot::new(&self.scene, &facts)))
    }
}
