//! What to draw, back to front. Every format is made from it.

use std::sync::Arc;

use kurbo::{Point, Rect, TranslateScale};

use super::color::Color;
use super::dots::Scatter;
use super::geometry::{Margins, around};
use super::image::{Image, Shader};
use super::line::Line;
use super::shape::{Shape, disc};
use super::text::Text;

/// Smaller dots might as well be square.
const LEAST_ROUND: f64 = 3.0;

/// One thing to draw.
#[derive(Clone, PartialEq)]
pub(crate) enum Item {
    Group(Group),
    /// A rectangle with crisp sides, so that neighbours join without a seam.
    Fill(Rect, Color),
    Shape(Shape),
    Dots(Scatter),
    Text(Text),
    Line(Line),
    Image(Image),
    Dissolve(Dissolve),
}

/// One drawing that turns into another. Each is made over what lies below, and the two are mixed,
/// so what they have in common stands still.
#[derive(Clone, PartialEq)]
pub(crate) struct Dissolve {
    /// Both have the same clip.
    pub(crate) sides: Box<[Group; 2]>,
    /// How much of the second shows.
    pub(crate) share: f64,
}

impl Item {
    /// An item for each of `dots` that touches `area`.
    pub(crate) fn each_dot(dots: &Scatter, area: Rect) -> impl Iterator<Item = Self> + '_ {
        dots.centres_in(area).map(|at| match dots.size < LEAST_ROUND {
            true => Self::Fill(around(at, dots.size), dots.color),
            false => Self::Shape(Shape::new(&disc(at, dots.size), None, dots.color)),
        })
    }

    /// It draws nothing outside this. A line has no bound but its group's: it must keep its area as
    /// it grows, so that a frame can add to the one before.
    pub(crate) fn bounds(&self) -> Option<Rect> {
        match self {
            Self::Group(group) => Some(group.clip),
            Self::Fill(area, _) => Some(*area),
            Self::Shape(shape) => Some(shape.bounds()),
            Self::Dots(dots) => Some(dots.bounds),
            Self::Text(text) => Some(text.bounds()),
            Self::Line(_) => None,
            Self::Image(image) => Some(image.area),
            Self::Dissolve(dissolve) => Some(dissolve.sides[0].clip),
        }
    }

    /// Its one colour, if it has but one.
    #[cfg(test)]
    pub(crate) fn color(&self) -> Option<Color> {
        match self {
            Self::Fill(_, color)
            | Self::Shape(Shape { color, .. })
            | Self::Dots(Scatter { color, .. })
            | Self::Text(Text { color, .. }) => Some(*color),
            Self::Group(_) | Self::Line(_) | Self::Image(_) | Self::Dissolve(_) => None,
        }
    }

    pub(crate) fn transformed(&self, by: TranslateScale) -> Self {
        match self {
            Self::Group(group) => Self::Group(group.transformed(by)),
            Self::Fill(area, color) => Self::Fill(by * *area, *color),
            Self::Shape(shape) => Self::Shape(shape.transformed(by)),
            Self::Dots(dots) => Self::Dots(dots.transformed(by)),
            Self::Text(text) => Self::Text(text.transformed(by)),
            Self::Line(line) => Self::Line(line.transformed(by)),
            Self::Image(image) => Self::Image(image.transformed(by)),
            Self::Dissolve(Dissolve { sides, share }) => {
                let sides = Box::new(sides.each_ref().map(|side| side.transformed(by)));
                Self::Dissolve(Dissolve { sides, share: *share })
            }
        }
    }
}

/// Items that are cut off at the sides of a rectangle.
#[derive(Clone, PartialEq)]
pub(crate) struct Group {
    pub(crate) clip: Rect,
    pub(crate) items: Vec<Item>,
}

impl Group {
    pub(crate) fn transformed(&self, by: TranslateScale) -> Self {
        let items = self.items.iter().map(|item| item.transformed(by));
        Self { clip: by * self.clip, items: items.collect() }
    }

    /// The items that are no groups, however deep, in order.
    pub(crate) fn leaves(&self) -> Box<dyn Iterator<Item = &Item> + '_> {
        Box::new(self.items.iter().flat_map(|item| match item {
            Item::Group(inner) => inner.leaves(),
            leaf => Box::new(std::iter::once(leaf)),
        }))
    }

    /// Takes out the items that pass `test`, however deep.
    pub(crate) fn remove(&mut self, test: &dyn Fn(&Item) -> bool) {
        self.items.retain_mut(|item| {
            if let Item::Group(inner) = item {
                inner.remove(test);
            }
            !test(item)
        });
    }

    /// Adds `item`, unless it lies out of sight.
    pub(crate) fn push(&mut self, item: Item) {
        if item.bounds().is_none_or(|bounds| bounds.overlaps(self.clip)) {
            self.items.push(item);
        }
    }

    /// Cuts everything that `draw` adds off at the sides of `area`.
    pub(crate) fn within(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let mut inner = Self { clip: self.clip.intersect(area), items: Vec::new() };
        draw(&mut inner);
        if !inner.items.is_empty() {
            self.push(Item::Group(inner));
        }
    }

    pub(crate) fn fill(&mut self, area: Rect, color: Color) {
        let seen = area.intersect(self.clip);
        if !seen.is_zero_area() {
            self.items.push(Item::Fill(seen, color));
        }
    }

    /// A crisp border just inside `outer`. Its sides are whole pixels thick, or they would differ.
    pub(crate) fn border(&mut self, outer: Rect, thickness: f64, color: Color) {
        let inner = outer.grown(-thickness.round().max(1.0));
        self.fill(Rect { y1: inner.y0, ..outer }, color);
        self.fill(Rect { y0: inner.y1, ..outer }, color);
        self.fill(Rect { x0: outer.x0, x1: inner.x0, ..inner }, color);
        self.fill(Rect { x0: inner.x1, x1: outer.x1, ..inner }, color);
    }

    pub(crate) fn shape(&mut self, outline: &impl kurbo::Shape, color: Color) {
        self.push(Item::Shape(Shape::new(outline, None, color)));
    }

    pub(crate) fn stroke(&mut self, outline: &impl kurbo::Shape, width: f64, color: Color) {
        self.push(Item::Shape(Shape::new(outline, Some(width), color)));
    }

    /// One of what may be very many dots, `size` wide.
    pub(crate) fn dot(&mut self, centre: Point, size: f64, color: Color) {
        if !around(centre, size).overlaps(self.clip) {
            return;
        }
        if let Some(Item::Dots(dots)) = self.items.last_mut()
            && dots.take(centre, size, color)
        {
            return;
        }
        self.items.push(Item::Dots(Scatter::new(centre, size, color)));
    }

    pub(crate) fn text(&mut self, text: Text) {
        self.push(Item::Text(text));
    }

    pub(crate) fn line(&mut self, line: Line) {
        self.push(Item::Line(line));
    }

    pub(crate) fn image(&mut self, area: Rect, shader: Arc<dyn Shader>, level: f32) {
        self.push(Item::Image(Image::new(area, shader, level)));
    }
}

/// One picture, or one frame. Its unit is the pixel of a PNG, but nothing in it need fall on one.
#[derive(Clone)]
pub(crate) struct DisplayList {
    pub(crate) size: (u32, u32),
    /// What lies under everything. It may be clear.
    pub(crate) page: Color,
    /// What a clear page is seen over, in a format that has no transparency.
    pub(crate) background: Color,
    /// Its pixels an inch, if it has a size in print.
    pub(crate) dpi: Option<u32>,
    pub(crate) root: Group,
}

impl DisplayList {
    pub(crate) fn new(size: (u32, u32), page: Color, background: Color) -> Self {
        let clip = Rect::new(0.0, 0.0, size.0.into(), size.1.into());
        Self { size, page, background, dpi: None, root: Group { clip, items: Vec::new() } }
    }

    /// What this list shows after `by`, on a page of `size`.
    pub(crate) fn viewed(&self, by: TranslateScale, size: (u32, u32)) -> Self {
        let mut view = Self { dpi: self.dpi, ..Self::new(size, self.page, self.background) };
        view.root.push(Item::Group(self.root.transformed(by)));
        view
    }
}
