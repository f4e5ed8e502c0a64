//! A computed subject with its scene, which a worker keeps while the page shows it.

use std::io::BufWriter;
use std::ops::ControlFlow;

use hoofprint::{Cell, Command, Entry, ErrorKind, Format, Monitor, Place, Recipe, Scene, Subject};
use js_sys::Function;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::answers::{Decision, Spot, Steps, Summary, Terms, Weighed, row_of};
use crate::frame::{Frame, Shot, css_color};
use crate::laid_out::LaidOut;
use crate::outputs::Sink;
use crate::problem::{Result, Thrown, to_page};
use crate::request::{Pairs, Request};
use crate::watching::{patient_for, reporting};

/// A file crosses to the page in parts of this many bytes.
const PART_BYTES: usize = 1 << 20;

#[wasm_bindgen]
pub struct Shown {
    recipe: Recipe,
    subject: Subject,
    /// There is none for a comparison, nor until the subject is styled.
    scene: Option<Scene>,
    /// Those that came of computing.
    warnings: Vec<String>,
}

#[wasm_bindgen]
impl Shown {
    #[wasm_bindgen(constructor)]
    pub fn new(request: &Ts<Request>) -> Result<Self> {
        let recipe = request.to_rust()?.opened()?;
        let (subject, warnings) = recipe.compute_with_warnings(&reporting())?;
        Ok(Self { recipe, subject, scene: None, warnings })
    }

    /// Takes the look of a `request` that computes the same subject.
    pub fn restyle(&mut self, request: &Ts<Request>) -> Result<()> {
        let request = request.to_rust()?;
        let recipe = request.opened()?;
        if recipe.command()? != Command::Compare {
            let style = request.style(&recipe)?;
            self.scene = Some(Scene::with_monitor(self.subject.clone(), &style, &reporting())?);
        }
        self.recipe = recipe;
        Ok(())
    }

    pub fn summary(&self) -> Result<Ts<Summary>> {
        let Self { recipe, subject, scene, warnings } = self;
        let summary = Summary {
            command: recipe.command()?.name(),
            a_number: recipe.entry()?.map(Entry::a_number),
            warnings: [recipe.warnings()?, warnings.clone()].concat(),
            ..Summary::default()
        };
        let Some(scene) = scene else {
            let figure = recipe.figure(subject, &reporting())?;
            let (title, caption) = (figure.title().to_owned(), figure.caption().to_owned());
            return to_page(&Summary { title, caption, ..summary });
        };
        to_page(&Summary {
            name: scene.name().map(str::to_owned),
            title: scene.title(),
            caption: scene.caption(),
            background: css_color(scene.background().0),
            has_board: scene.has_board(),
            has_start: scene.find(Place::Start).is_ok(),
            has_end: scene.find(Place::End).is_ok(),
            extent: scene.extent().into(),
            row: row_of(scene),
            steps: Steps::of(scene),
            further: recipe.further(subject)?.map(Pairs::from),
            ..summary
        })
    }

    #[wasm_bindgen(js_name = layOut)]
    pub fn lay_out(&self) -> Result<LaidOut> {
        Ok(LaidOut::new(self.recipe.figure(&self.subject, &reporting())?))
    }

    /// Gives `take` the bytes of a file, part by part, and returns the warnings about it.
    pub fn write(
        &self,
        format: &str,
        #[wasm_bindgen(unchecked_param_type = "(part: Uint8Array<ArrayBuffer>) => void")]
        take: Function,
    ) -> Result<Vec<String>> {
        let format = Format::all().find(|it| it.name() == format);
        let format = format.ok_or_else(|| Thrown::misuse("there is no such format"))?;
        let out = BufWriter::with_capacity(PART_BYTES, Sink(take));
        let receipt = self.recipe.write_subject(&self.subject, format, &reporting(), out)?;
        Ok(receipt.warnings().map(str::to_owned).collect())
    }

    pub fn frame(&self, shot: &Ts<Shot>) -> Result<Ts<Frame>> {
        to_page(&Frame::new(self.scene()?, &shot.to_rust()?)?)
    }

    /// What is at the pixel (`x`, `y`) of `shot`.
    #[wasm_bindgen(js_name = spotAt)]
    pub fn spot_at(&self, shot: &Ts<Shot>, x: f64, y: f64) -> Result<Option<Ts<Spot>>> {
        let facts = self.scene()?.facts_at(&shot.to_rust()?.view(self.scene()?), (x, y))?;
        facts.map(|facts| to_page(&Spot::new(self.scene()?, &facts))).transpose()
    }

    /// What is at the pixel (`x`, `y`) of its figure.
    #[wasm_bindgen(js_name = spotOn)]
    pub fn spot_on(&self, laid_out: &LaidOut, x: f64, y: f64) -> Result<Option<Ts<Spot>>> {
        let Some(cell) = laid_out.figure.cell_at((x, y)) else { return Ok(None) };
        self.spot(cell, None)?.map(|spot| to_page(&spot)).transpose()
    }

    /// The recipe of the sweep's walk that is there.
    #[wasm_bindgen(js_name = walkAt)]
    pub fn walk_at(&self, shot: &Ts<Shot>, x: f64, y: f64) -> Result<Option<Ts<Pairs>>> {
        let view = shot.to_rust()?.view(self.scene()?);
        let Some(facts) = self.scene()?.facts_at(&view, (x, y))? else { return Ok(None) };
        self.recipe.walk_of(&facts)?.map(|walk| to_page(&walk.into())).transpose()
    }

    pub fn find(&self, place: &str) -> Result<Option<Ts<Spot>>> {
        let spot = self.spot(self.scene()?.find(place.parse()?)?, None)?;
        spot.map(|spot| to_page(&spot)).transpose()
    }

    /// Where `step` lands, and the moves that were weighed for it if that is wanted.
    pub fn decision(&self, step: f64, weighs: bool) -> Result<Option<Ts<Decision>>> {
        let (scene, step) = (self.scene()?, step as u64);
        let Some(cell) = scene.cell_of_step(step) else { return Ok(None) };
        let Some(to) = self.spot(cell, Some(step))? else { return Ok(None) };
        let moves = if weighs && step > 0 { scene.moves_weighed(step)? } else { Vec::new() };
        let moves = moves.iter().map(|to| Weighed::new(scene, to)).collect();
        let term = scene.term_of_step(step).map(|index| index.to_string());
        to_page(&Decision { step, to, term, moves }).map(Some)
    }

    /// The first `most` terms, or as many as are found in `milliseconds`. A transform that gives
    /// no term before it has read them all takes as long as it needs.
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
        let reads_all = self.recipe.effective_pairs()?.iter().any(|(key, value)| {
            *key == "transform" && ["sort", "inverse"].iter().any(|name| value.contains(name))
        });
        let monitor = if reads_all { Monitor::new() } else { patient_for(milliseconds) };
        match self.recipe.each_term(&self.subject, &monitor, take) {
            Err(error) if error.kind() == ErrorKind::Cancelled => terms.are_all = false,
            listed => listed?,
        }
        to_page(&terms)
    }
}

impl Shown {
    fn scene(&self) -> Result<&Scene> {
        self.scene.as_ref().ok_or_else(|| Thrown::misuse("there is no board"))
    }

    fn spot(&self, cell: Cell, step: Option<u64>) -> Result<Option<Spot>> {
        let scene = self.scene()?;
        Ok(scene.facts(cell, step)?.map(|facts| Spot::new(scene, &facts)))
    }
}
