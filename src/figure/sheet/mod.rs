//! A scene as a list of things to draw, back to front. Pixels and SVG are both made from it.

mod line;
mod shape;
mod text;

use std::sync::Arc;

pub(crate) use line::{Brush, Line, Paint, Texture};
pub(crate) use shape::{Outline, Shape};
pub(crate) use text::{Lettering, Text};

use super::geometry::{Pixels, Rect};
use crate::draw::Color;
use crate::figure::theme::Inks;

/// Colours an area pixel by pixel, where there are too many cells to list.
pub(crate) trait Shader: Send + Sync {
    /// Colours the pixels of row `y` from `left` on. A clear pixel shows what is below.
    fn shade(&self, level: f32, left: i32, y: i32, row: &mut [Color]);
}

/// A shader at one stage of its animation.
#[derive(Clone)]
pub(crate) struct Image {
    pub(crate) shader: Arc<dyn Shader>,
    pub(crate) level: f32,
}

impl PartialEq for Image {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.shader, &other.shader) && self.level == other.level
    }
}

/// What an [`Item`] draws.
#[derive(Clone, PartialEq)]
pub(crate) enum Ink {
    /// Its whole area in one colour.
    Fill(Color),
    Shape(Shape),
    Text(Text),
    Line(Line),
    Image(Image),
}

/// One thing to draw.
#[derive(Clone, PartialEq)]
pub(crate) struct Item {
    pub(crate) ink: Ink,
    /// It changes no pixel outside this.
    pub(crate) area: Pixels,
    /// Whether `area` cuts it short.
    pub(crate) is_cut: bool,
}

/// One picture, or one frame.
#[derive(Clone)]
pub(crate) struct Scene {
    pub(crate) size: (u32, u32),
    pub(crate) page: Color,
    /// What a clear page is seen over, in a format that has no transparency.
    pub(crate) background: Color,
    pub(crate) items: Vec<Item>,
    clip: Pixels,
}

impl Scene {
    pub(crate) fn new(size: (u32, u32), inks: &Inks) -> Self {
        Self {
            size,
            page: inks.page,
            background: inks.background,
            items: Vec::new(),
            clip: Pixels::sized(size),
        }
    }

    /// Cuts everything that `draw` adds off at the sides of `area`.
    pub(crate) fn within(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = outer.clipped(area.snapped());
        draw(self);
        self.clip = outer;
    }

    fn push(&mut self, ink: Ink, reach: Pixels) {
        let area = reach.clipped(self.clip);
        if area.area() > 0 {
            self.items.push(Item { ink, area, is_cut: area != reach });
        }
    }

    /// A crisp rectangle.
    pub(crate) fn fill(&mut self, area: Rect, color: Color) {
        self.push(Ink::Fill(color), area.snapped());
    }

    /// A crisp border just inside `area`.
    pub(crate) fn frame(&mut self, area: Rect, thickness: f64, color: Color) {
        let outer = area.snapped().rect();
        let inner = outer.grown(-thickness.round().max(1.0));
        self.fill(Rect { bottom: inner.top, ..outer }, color);
        self.fill(Rect { top: inner.bottom, ..outer }, color);
        self.fill(Rect { left: outer.left, right: inner.left, ..inner }, color);
        self.fill(Rect { left: inner.right, right: outer.right, ..inner }, color);
    }

    pub(crate) fn shape(&mut self, outline: Outline, color: Color) {
        let reach = outline.bounds().covering();
        self.push(Ink::Shape(Shape { outline, stroke: None, color }), reach);
    }

    pub(crate) fn stroke(&mut self, outline: Outline, width: f64, color: Color) {
        let Some(outline) = outline.trimmed(self.clip.rect().grown(width + 1.0)) else { return };
        let reach = outline.bounds().grown(width / 2.0).covering();
        self.push(Ink::Shape(Shape { outline, stroke: Some(width), color }), reach);
    }

    /// A shape with a rim that sets it off from whatever is below.
    pub(crate) fn rimmed(&mut self, outline: Outline, color: Color, rim: f64, rim_color: Color) {
        self.stroke(outline.clone(), 2.0 * rim, rim_color);
        self.shape(outline, color);
    }

    pub(crate) fn text(&mut self, text: Text) {
        let reach = text.bounds().covering();
        self.push(Ink::Text(text), reach);
    }

    /// A line keeps the same area as it grows, so that a frame can add to the one before.
    pub(crate) fn line(&mut self, line: Line) {
        self.push(Ink::Line(line), self.clip);
    }

    pub(crate) fn image(&mut self, area: Rect, shader: Arc<dyn Shader>, level: f32) {
        self.push(Ink::Image(Image { shader, level }), area.snapped());
    }
}
