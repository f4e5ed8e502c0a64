//! A subject's figure, as the page shows it still and in motion.

use std::rc::Rc;

use hoofprint::{Figure, Frames};
use self_cell::self_cell;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::frame::{Pixels, css_color};
use crate::problem::{Result, Thrown, to_page};

self_cell!(
    /// Frames, with the figure that they borrow.
    struct Player {
        owner: Rc<Figure>,
        #[not_covariant]
        dependent: Frames,
    }
);

#[derive(Serialize, Tsify)]
pub struct Sheet {
    size: (u32, u32),
    background: String,
    warnings: Vec<String>,
}

#[derive(Serialize, Tsify)]
pub struct Film {
    frames: u64,
    fps: u32,
}

#[wasm_bindgen]
pub struct LaidOut {
    pub(crate) figure: Rc<Figure>,
    /// That of the last zoom. It keeps the lines that it has drawn.
    player: Option<(f64, Player)>,
}

#[wasm_bindgen]
impl LaidOut {
    pub fn sheet(&self) -> Result<Ts<Sheet>> {
        to_page(&Sheet {
            size: self.figure.size(),
            background: css_color(self.figure.background().0),
            warnings: self.figure.warnings(),
        })
    }

    /// The finished picture. At a `zoom` of 1 it has the very pixels of the PNG.
    pub fn still(&self, zoom: f64) -> Result<Ts<Pixels>> {
        let (width, height) = self.figure.size();
        let zoomed = |side: u32| (f64::from(side) * zoom).ceil() as u32;
        let image = if zoom < 1.0 {
            self.figure.view((0.0, 0.0), zoom, (zoomed(width), zoomed(height)))?.image()?
        } else {
            self.figure.image()?
        };
        to_page(&Pixels::new(image.width(), image.into_raw()))
    }

    pub fn film(&mut self, zoom: f64) -> Result<Ts<Film>> {
        let film = |_: &_, frames: &Frames| Film { frames: frames.total(), fps: frames.fps() };
        to_page(&self.player(zoom)?.with_dependent(film))
    }

    #[wasm_bindgen(js_name = frameAt)]
    pub fn frame_at(&mut self, zoom: f64, index: f64) -> Result<Ts<Pixels>> {
        let image = self.player(zoom)?.with_dependent_mut(|_, frames| frames.seek(index as u64))?;
        to_page(&Pixels::new(image.width(), image.into_raw()))
    }
}

impl LaidOut {
    pub fn new(figure: Figure) -> Self {
        Self { figure: Rc::new(figure), player: None }
    }

    fn player(&mut self, zoom: f64) -> Result<&mut Player> {
        let player = match self.player.take().filter(|(own, _)| *own == zoom) {
            Some((_, player)) => player,
            None => Player::try_new(self.figure.clone(), |figure| {
                let frames = if zoom < 1.0 { figure.frames_zoomed(zoom) } else { figure.frames() };
                frames.map_err(Thrown::from)
            })?,
        };
        Ok(&mut self.player.insert((zoom, player)).1)
    }
}
