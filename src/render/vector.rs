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

/// An item that is no group, with the rectangle that it is cut to.
type Clipped<'a> = (&'a Item, Rect);

/// Items that go in as pixels, `zoom` times as fine as the page's.
pub(super) struct Enlarged {
    /// A group of them.
    pub(super) item: Item,
    pub(super) clip: Pixels,
    /// Whether they are cells, whose edges are to stay sharp.
    pub(super) has_cells: bool,
    zoom: f64,
}

impl Enlarged {
    /// The part `area` of `items`.
    fn new<'a>(items: impl Iterator<Item = Clipped<'a>>, area: Pixels, dpi: u32) -> Self {
        let affordable = (MOST_ENLARGED / area.area().max(1)).isqrt().max(1);
        let zoom = affordable.min(PRINT_DPI.div_ceil(dpi) as usize) as f64;
        let by = TranslateScale::scale(zoom);
        let mut all = Group { clip: by * area.rect(), items: Vec::new() };
        let mut has_cells = false;
        for (item, clip) in items.filter(|item| reach(*item).clipped(area).area() > 0) {
            has_cells = matches!(item, Item::Image(_));
            let mut item = item.transformed(by);
            if let Item::Line(line) = &mut item
                && let Brush::Shade(texture) = line.brush
                && line.scale() >= texture.least_stroked_scale()
            {
                line.brush = Brush::Stroke(stroke_width(line, 1.0));
            }
            all.within(by * Pixels::nearest(clip).rect(), |out| out.push(item));
        }
        Self { clip: Pixels::nearest(all.clip), item: Item::Group(all), has_cells, zoom }
    }

    /// Where its pixels `area` lie on the page.
    pub(super) fn on_page(&self, area: Pixels) -> Rect {
        area.rect().scale_from_origin(self.zoom.recip())
    }
}

/// A page of a vector format. Crisp sides lie where they do in the PNG, so that the two agree.
pub(super) trait VectorPage {
    /// Whether an image is to hold what lies below it too, so that no pixel of it is clear.
    const HAS_SOLID_IMAGES: bool;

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

pub(super) fn draw<Page: VectorPage>(list: &DisplayList, page: &mut Page) -> Result<()> {
    let background = Item::Fill(list.root.clip, list.page);
    let mut drawing = PageDrawing { page, dpi: dpi(list), below: None };
    if list.page != Color::CLEAR {
        drawing.page.fills(&[(Pixels::sized(list.size), list.page)])?;
        drawing.below = Page::HAS_SOLID_IMAGES.then(|| vec![(&background, list.root.clip)]);
    }
    drawing.group(&list.root)
}

/// A page while it is drawn.
struct PageDrawing<'a, Page> {
    page: &'a mut Page,
    dpi: u32,
    /// All that is drawn so far, if images are to hold that too.
    below: Option<Vec<Clipped<'a>>>,
}

impl<'a, Page: VectorPage> PageDrawing<'a, Page> {
    fn group(&mut self, group: &'a Group) -> Result<()> {
        let runs = group.items.chunk_by(|a, b| {
            matches!((a, b), (Item::Fill(..), Item::Fill(..)) | (Item::Dots(_), Item::Dots(_)))
        });
        let runs: Vec<_> = runs.map(|run| (run, is_too_many(run, group.clip))).collect();
        // Lines and dots that follow one another make one image.
        for runs in runs.chunk_by(|a, b| a.1 && b.1) {
            let items = runs.iter().flat_map(|(run, _)| *run).map(|item| (item, group.clip));
            match runs[0] {
                ([Item::Group(inner)], _) => {
                    self.page.clip(Pixels::nearest(inner.clip))?;
                    // A PDF's clip must end even after an error.
                    self.group(inner).and(self.page.end_clip())?;
                    continue;
                }
                // A page cannot fade, so it gets the side of the dissolve that is more visible.
                ([Item::Dissolve(dissolve)], _) => {
                    self.group(&dissolve.sides[usize::from(dissolve.share >= 0.5)])?;
                    continue;
                }
                ([Item::Image(_)], _) | (_, true) => self.image(items.clone())?,
                (run, false) => self.vectors(run, group.clip)?,
            }
            self.below.iter_mut().for_each(|below| below.extend(items.clone()));
        }
        Ok(())
    }

    fn image(&mut self, items: impl Iterator<Item = Clipped<'a>> + Clone) -> Result<()> {
        let area = items.clone().map(reach).fold(Pixels::default(), Pixels::union);
        let below = self.below.iter().flatten().copied();
        self.page.image(&Enlarged::new(below.chain(items), area, self.dpi))
    }

    /// Draws a `run` of fills, of dots, or of one other item.
    fn vectors(&mut self, run: &[Item], clip: Rect) -> Result<()> {
        if let [Item::Fill(..), ..] = run {
            return self.page.fills(&run.iter().filter_map(fill).collect::<Vec<_>>());
        }
        run.iter().try_for_each(|item| match item {
            Item::Shape(shape) => self.page.shape(shape),
            Item::Dots(dots) => {
                Item::each_dot(dots, clip).try_for_each(|dot| self.vectors(&[dot], clip))
            }
            Item::Text(text) => self.page.text(text),
            Item::Line(line) => {
                let dot = f64::from(self.dpi) / f64::from(PRINT_DPI);
                self.page.strokes(&paths(line, clip), stroke_width(line, dot))
            }
            Item::Group(_) | Item::Fill(..) | Item::Image(_) | Item::Dissolve(_) => Ok(()),
        })
    }
}

/// Whether `run` has too many segments or dots in `clip` to keep them as vectors.
fn is_too_many(run: &[Item], clip: Rect) -> bool {
    let dots = run.iter().map(|item| if let Item::Dots(dots) = item { dots.count() } else { 0 });
    match run {
        [Item::Line(line)] => line.count_in(clip) > limits::VECTOR_SEGMENTS,
        _ => dots.sum::<u64>() > limits::VECTOR_DOTS,
    }
}

/// The pixels that an item may change.
fn reach((item, clip): Clipped) -> Pixels {
    let snap = if matches!(item, Item::Image(_)) { Pixels::nearest } else { Pixels::covering };
    let clip = Pixels::nearest(clip);
    item.bounds().map_or(clip, |bounds| snap(bounds).clipped(clip))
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
