//! What SVG and PDF share: walking a display list, and choosing the items that go in as pixels.

use kurbo::{BezPath, PathEl, Rect, TranslateScale};

use super::raster::Pixels;
use crate::base::error::Result;
use crate::base::limits;
use crate::draw::{Brush, Color, DisplayList, Group, Item, Line, Margins, Shape, Text};

/// The pixels an inch of a list that has no size in print, as in CSS.
const SCREEN_DPI: u32 = 96;
const PRINT_DPI: u32 = 300;
/// An image is not enlarged past this many pixels, which fill a sheet of A3 in print.
const MOST_ENLARGED: usize = 20_000_000;
/// The width of a line that a PNG would shade, as a share of the way between its landings.
const SHADED_WIDTH: f64 = 0.32;

/// An item that goes in as pixels, `zoom` times as fine as the page's.
pub(super) struct Enlarged {
    pub(super) item: Item,
    pub(super) clip: Pixels,
    zoom: f64,
}

impl Enlarged {
    fn new(item: &Item, clip: Rect, dpi: u32) -> Self {
        let clip = Pixels::nearest(clip);
        let area = item.bounds().map_or(clip, |bounds| Pixels::nearest(bounds).clipped(clip));
        let affordable = (MOST_ENLARGED / area.area().max(1)).isqrt().max(1);
        let zoom = affordable.min(PRINT_DPI.div_ceil(dpi) as usize) as f64;
        let mut item = item.transformed(TranslateScale::scale(zoom));
        if let Item::Line(line) = &mut item
            && let Brush::Shade(texture) = line.brush
            && line.scale() >= texture.least_stroked_scale()
        {
            line.brush = Brush::Stroke(stroke_width(line, 1.0));
        }
        Self { item, clip: Pixels::nearest(area.rect().scale_from_origin(zoom)), zoom }
    }

    /// Where its pixels `area` lie on the page.
    pub(super) fn on_page(&self, area: Pixels) -> Rect {
        area.rect().scale_from_origin(self.zoom.recip())
    }
}

/// A page of a vector format. Crisp sides lie where they do in the PNG, so that the two agree.
pub(super) trait VectorPage {
    /// Cuts off what follows at the sides of `area`, until [`Self::end_clip`].
    fn clip(&mut self, area: Pixels) -> Result<()>;

    fn end_clip(&mut self) -> Result<()>;

    /// Draws rectangles that must join without a seam.
    fn fills(&mut self, fills: &[(Pixels, Color)]) -> Result<()>;

    fn shape(&mut self, shape: &Shape) -> Result<()>;

    fn text(&mut self, text: &Text) -> Result<()>;

    fn strokes(&mut self, paths: &[(Color, BezPath)], width: f64) -> Result<()>;

    fn image(&mut self, image: &Enlarged) -> Result<()>;
}

/// The pixels of `list` that make an inch.
pub(super) fn dpi(list: &DisplayList) -> u32 {
    list.dpi.unwrap_or(SCREEN_DPI)
}

pub(super) fn draw(list: &DisplayList, page: &mut impl VectorPage) -> Result<()> {
    if list.page != Color::CLEAR {
        page.fills(&[(Pixels::sized(list.size), list.page)])?;
    }
    draw_items(&list.root, dpi(list), page)
}

fn draw_items(group: &Group, dpi: u32, page: &mut impl VectorPage) -> Result<()> {
    for run in group.items.chunk_by(|a, b| fill(a).is_some() && fill(b).is_some()) {
        match &run[0] {
            Item::Group(inner) => {
                page.clip(Pixels::nearest(inner.clip))?;
                // A PDF's clip must end even after an error.
                let drawn = draw_items(inner, dpi, page);
                drawn.and(page.end_clip())?;
            }
            Item::Fill(..) => page.fills(&run.iter().filter_map(fill).collect::<Vec<_>>())?,
            // A page cannot fade, so it gets the side of the dissolve that is more visible.
            Item::Dissolve(dissolve) => {
                draw_items(&dissolve.sides[usize::from(dissolve.share >= 0.5)], dpi, page)?;
            }
            Item::Shape(shape) => page.shape(shape)?,
            Item::Text(text) => page.text(text)?,
            Item::Line(line) if line.count_in(group.clip) <= limits::VECTOR_SEGMENTS => {
                let dot = f64::from(dpi) / f64::from(PRINT_DPI);
                page.strokes(&paths(line, group.clip), stroke_width(line, dot))?;
            }
            item @ (Item::Line(_) | Item::Image(_)) => {
                page.image(&Enlarged::new(item, group.clip, dpi))?;
            }
        }
    }
    Ok(())
}

fn fill(item: &Item) -> Option<(Pixels, Color)> {
    match item {
        Item::Fill(area, color) => Some((Pixels::nearest(*area), *color)),
        _ => None,
    }
}

/// The line's own width. A shaded line has none, and gets one of at least a printer's `dot`.
fn stroke_width(line: &Line, dot: f64) -> f64 {
    match line.brush {
        Brush::Stroke(width) => width,
        Brush::Shade(texture) => (SHADED_WIDTH * line.spacing(texture)).max(dot),
    }
}

/// What shows of `line` in `clip`: one path for each run of segments that have the same colour.
fn paths(line: &Line, clip: Rect) -> Vec<(Color, BezPath)> {
    let mut paths: Vec<(Color, BezPath)> = Vec::new();
    let visible = clip.grown(line.bleed());
    line.for_each_run(line.span.clone(), clip, |run| {
        for (ends, color) in run.points.windows(2).zip(run.colors) {
            let (from, to) = (line.point(ends[0]), line.point(ends[1]));
            let color = line.polyline.colors()[*color as usize];
            match paths.last_mut() {
                _ if !Rect::from_points(from, to).overlaps(visible) => {}
                Some((last, path)) if *last == color && path.current_position() == Some(from) => {
                    path.line_to(to);
                }
                _ => paths.push((
                    color,
                    [PathEl::MoveTo(from), PathEl::LineTo(to)].into_iter().collect(),
                )),
            }
        }
    });
    paths
}
