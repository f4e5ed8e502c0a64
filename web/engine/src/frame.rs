//! A view as the page asks for it, and its pixels and legend as the page gets them.

use hoofprint::{LegendEntry, Scene, View};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use tsify::Tsify;

use crate::problem::Result;

/// The centre of a view, and its width in cells.
#[derive(Clone, Copy, Serialize, Deserialize, Tsify)]
pub struct Camera {
    x: f64,
    y: f64,
    cells: f64,
}

impl From<View> for Camera {
    fn from(view: View) -> Self {
        let (x, y) = view.centre();
        Self { x, y, cells: f64::from(view.size().0) / view.scale() }
    }
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Shot {
    /// In pixels of the screen.
    size: (u32, u32),
    pixel_ratio: f64,
    /// The pixels at the top that the whole scene leaves free for the page's buttons.
    headroom: u32,
    /// With none, the whole scene is shown.
    #[tsify(optional)]
    camera: Option<Camera>,
    #[tsify(optional)]
    step: Option<u64>,
    /// Whether to show the moves weighed for the step.
    weighs: bool,
}

impl Shot {
    pub fn whole(&self, scene: &Scene) -> View {
        let (width, height) = self.size;
        let below = scene.whole((width, height.saturating_sub(self.headroom)), self.pixel_ratio);
        let view = View::new(below.centre(), below.scale(), self.size);
        view.pixel_ratio(self.pixel_ratio).dragged(0.0, f64::from(self.headroom) / 2.0)
    }

    pub fn view(&self, scene: &Scene) -> View {
        let view = self.camera.map_or(self.whole(scene), |Camera { x, y, cells }| {
            let scale = f64::from(self.size.0) / cells;
            View::new((x, y), scale, self.size).pixel_ratio(self.pixel_ratio)
        });
        match self.step {
            Some(step) if self.weighs => view.weighing(step),
            Some(step) => view.at_step(step),
            None => view,
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct Pixels {
    width: u32,
    #[tsify(type = "Uint8Array<ArrayBuffer>")]
    rgba: ByteBuf,
}

impl Pixels {
    pub fn new(width: u32, rgba: Vec<u8>) -> Self {
        Self { width, rgba: rgba.into() }
    }
}

pub fn css_color(rgba: [u8; 4]) -> String {
    format!("#{:08x}", u32::from_be_bytes(rgba))
}

#[derive(Serialize, Tsify)]
pub struct LegendLine {
    text: String,
    #[tsify(optional)]
    symbol: Option<Pixels>,
    colors: Vec<String>,
    #[tsify(optional)]
    ends: Option<(String, String)>,
}

impl From<LegendEntry> for LegendLine {
    fn from(entry: LegendEntry) -> Self {
        let symbol = entry.symbol();
        Self {
            text: entry.text().to_owned(),
            symbol: symbol.map(|it| Pixels::new(it.width(), it.to_vec())),
            colors: entry.colors().iter().map(|color| css_color(color.0)).collect(),
            ends: entry.ends().map(|[low, high]| (low.to_owned(), high.to_owned())),
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct Frame {
    pixels: Pixels,
    camera: Camera,
    /// The camera that would hold the whole scene.
    whole: Camera,
    legend: Vec<LegendLine>,
}

impl Frame {
    pub fn new(scene: &Scene, shot: &Shot) -> Result<Self> {
        let view = shot.view(scene);
        let image = scene.image(&view)?;
        Ok(Self {
            pixels: Pixels::new(image.width(), image.into_raw()),
            camera: view.into(),
            whole: shot.whole(scene).into(),
            legend: scene.legend(&view)?.into_iter().map(LegendLine::from).collect(),
        })
    }
}
