//! A display list as one page of a PDF. Its text stays text.

use krilla::Document;
use krilla::color::rgb;
use krilla::geom::{Path, PathBuilder, Point, Size, Transform};
use krilla::image::Image;
use krilla::num::NormalizedF32;
use krilla::page::PageSettings;
use krilla::paint::{Fill, FillRule, LineCap, LineJoin, Paint, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph, Tag};
use kurbo::{Affine, BezPath, PathEl, Shape as _};
use rustc_hash::FxHashMap;

use super::seams;
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::monitor::Monitor;
use crate::draw::font::Face;
use crate::draw::{Color, DisplayList, Margins, Shape, Text};
use crate::render::raster::{self, Pixels, Snapped};
use crate::render::vector::{self, Enlarged, VectorPage};

const POINTS_AN_INCH: f64 = 72.0;
/// An image is held as it is painted, again with its alpha apart, and then compressed.
const IMAGE_BYTES_PER_PIXEL: u64 = 10;

/// The faces that a document has embedded.
pub(super) type Fonts = FxHashMap<Face, Font>;

/// The points that a pixel of `list` takes in print.
fn points_a_pixel(list: &DisplayList) -> f64 {
    POINTS_AN_INCH / f64::from(vector::dpi(list))
}

/// The share of its size in print that `list` keeps, if it is too large for a page.
pub(crate) fn shrinkage(list: &DisplayList) -> Option<f64> {
    let side = f64::from(list.size.0.max(list.size.1)) * points_a_pixel(list);
    (side > limits::PDF_SIDE).then(|| limits::PDF_SIDE / side)
}

/// Adds a page of the size that `list` has in print, or as near to that as a page can be.
pub(super) fn add(
    document: &mut Document,
    list: &DisplayList,
    fonts: &mut Fonts,
    monitor: &Monitor,
) -> Result<()> {
    let scale = points_a_pixel(list) * shrinkage(list).unwrap_or(1.0);
    let size = Pixels::sized(list.size).rect().size() * scale;
    let settings = PageSettings::from_wh(size.width as f32, size.height as f32);
    let mut page = document.start_page_with(settings.unwrap_or_default());
    let mut writer = PdfWriter { surface: page.surface(), fonts, monitor };
    writer.surface.push_transform(&Transform::from_scale(scale as f32, scale as f32));
    let drawn = vector::draw(list, &mut writer);
    writer.surface.pop();
    drawn
}

/// The path of `elements`, or `None` if there is nothing to draw.
fn path(elements: impl IntoIterator<Item = PathEl>) -> Option<Path> {
    // A hundredth of a pixel is fine enough, and short to write.
    let short = |value: f64| ((value * 100.0).round() / 100.0) as f32;
    let x = |at: kurbo::Point| short(at.x);
    let y = |at: kurbo::Point| short(at.y);
    let mut path = PathBuilder::new();
    for element in elements {
        match element {
            PathEl::MoveTo(to) => path.move_to(x(to), y(to)),
            PathEl::LineTo(to) => path.line_to(x(to), y(to)),
            PathEl::QuadTo(a, to) => path.quad_to(x(a), y(a), x(to), y(to)),
            PathEl::CurveTo(a, b, to) => path.cubic_to(x(a), y(a), x(b), y(b), x(to), y(to)),
            PathEl::ClosePath => path.close(),
        }
    }
    path.finish()
}

struct PdfWriter<'a> {
    surface: Surface<'a>,
    fonts: &'a mut Fonts,
    monitor: &'a Monitor,
}

impl PdfWriter<'_> {
    /// What follows is filled with `color`, or stroked with it.
    fn set_paint(&mut self, Color([red, green, blue, alpha]): Color, stroke: Option<f64>) {
        let paint = Paint::from(rgb::Color::new(red, green, blue));
        let opacity = NormalizedF32::new(f32::from(alpha) / 255.0).unwrap_or(NormalizedF32::ONE);
        if let Some(width) = stroke {
            self.surface.set_fill(None);
            self.surface.set_stroke(Some(Stroke {
                paint,
                opacity,
                width: width as f32,
                line_cap: LineCap::Round,
                line_join: LineJoin::Round,
                ..Stroke::default()
            }));
        } else {
            self.surface.set_fill(Some(Fill { paint, opacity, rule: FillRule::NonZero }));
            self.surface.set_stroke(None);
        }
    }

    fn draw(
        &mut self,
        outline: impl IntoIterator<Item = PathEl>,
        color: Color,
        stroke: Option<f64>,
    ) {
        if let Some(path) = path(outline) {
            self.set_paint(color, stroke);
            self.surface.draw_path(&path);
        }
    }

    fn font(&mut self, face: Face) -> Result<Font> {
        if let Some(font) = self.fonts.get(&face) {
            return Ok(font.clone());
        }
        let weight = face.weight().map(|weight| (Tag::new(b"wght"), weight));
        let font =
            Font::new_variable(face.bytes().into(), 0, weight.as_slice()).ok_or_else(|| {
                Error::request("the theme's font cannot be embedded in a PDF; choose another")
            })?;
        self.fonts.insert(face, font.clone());
        Ok(font)
    }
}

impl VectorPage for PdfWriter<'_> {
    // PostScript has no transparency, so one clear pixel would turn a whole EPS into a bitmap.
    const HAS_SOLID_IMAGES: bool = true;

    fn clip(&mut self, area: Pixels) -> Result<()> {
        let outline = path(area.rect().path_elements(0.0)).expect("a rectangle has sides");
        self.surface.push_clip_path(&outline, &FillRule::NonZero);
        Ok(())
    }

    fn end_clip(&mut self) -> Result<()> {
        self.surface.pop();
        Ok(())
    }

    fn fills(&mut self, fills: &[(Pixels, Color)]) -> Result<()> {
        for ((area, color), [wide, tall]) in fills.iter().zip(seams::overlapping(fills)) {
            if area.area() == 0 {
                continue;
            }
            let mut outline = wide.to_path(0.0);
            if tall != area.rect() {
                outline.extend(tall.path_elements(0.0));
            }
            self.draw(outline, *color, None);
        }
        Ok(())
    }

    fn shape(&mut self, shape: &Shape) -> Result<()> {
        self.draw(&shape.outline, shape.color, shape.stroke);
        Ok(())
    }

    fn text(&mut self, text: &Text) -> Result<()> {
        let baseline = text.origin.y.round();
        // As text, a halo would make a search find its words twice.
        if text.halo > 0.0 {
            let outlines = text
                .glyphs()
                .flat_map(|(glyph, x)| Affine::translate((x, baseline)) * glyph.outline(text.size));
            self.draw(outlines, text.color, Some(2.0 * text.halo));
            return Ok(());
        }
        self.set_paint(text.color, None);
        for run in text.shaped.glyphs.chunk_by(|a, b| a.glyph.face == b.glyph.face) {
            let next = run[1..].iter().map(|next| Some(next.x)).chain([None]);
            let glyphs = run.iter().zip(next).map(|(set, next)| {
                let advance = next.map_or(0.0, |next| next - set.x) as f32;
                let id = GlyphId::new(set.glyph.id.into());
                KrillaGlyph::new(id, advance, 0.0, 0.0, 0.0, set.letters.clone(), None)
            });
            let glyphs: Vec<KrillaGlyph> = glyphs.collect();
            let font = self.font(run[0].glyph.face)?;
            let left = text.origin.x + run[0].x * text.size;
            let start = Point::from_xy(left as f32, baseline as f32);
            self.surface.draw_glyphs(start, &glyphs, font, &text.string, text.size as f32, false);
        }
        Ok(())
    }

    fn strokes(&mut self, paths: &[(Color, BezPath)], width: f64) -> Result<()> {
        paths.iter().for_each(|(color, path)| self.draw(path, *color, Some(width)));
        Ok(())
    }

    fn image(&mut self, image: &Enlarged) -> Result<()> {
        let snapped = Snapped::of_item(&image.item, image.clip);
        // Poppler stretches an image by a pixel if its side lies just on a pixel's border.
        let on_page = image.on_page(snapped.area).grown(-0.01);
        let Some(size) = Size::from_wh(on_page.width() as f32, on_page.height() as f32) else {
            return Ok(());
        };
        self.monitor.allow("the PDF", snapped.area.bytes(IMAGE_BYTES_PER_PIXEL))?;
        let mut bytes =
            raster::bytes(&snapped, 4, self.monitor, |band| band.to_image().into_raw())?;
        tint_clear_pixels(bytes.as_chunks_mut().0);
        let pixels =
            Image::from_rgba8(bytes, snapped.area.width() as u32, snapped.area.height() as u32);
        self.surface
            .push_transform(&Transform::from_translate(on_page.x0 as f32, on_page.y0 as f32));
        self.surface.draw_image(pixels, size);
        self.surface.pop();
        Ok(())
    }
}

/// Gives each clear pixel the colour of the nearer visible one before or after it. Viewers shrink
/// colour and alpha apart, so black in the gaps would darken what lies around them.
fn tint_clear_pixels(pixels: &mut [[u8; 4]]) {
    let mut runs = pixels.chunk_by_mut(|a, b| (a[3] == 0) == (b[3] == 0)).peekable();
    let mut before = [0; 4];
    while let Some(run) = runs.next() {
        if run[0][3] > 0 {
            before = run[run.len() - 1];
            continue;
        }
        let after = runs.peek().map_or(before, |next| next[0]);
        let (first, second) = run.split_at_mut(run.len() / 2);
        for (half, [red, green, blue, _]) in [(first, before), (second, after)] {
            half.fill([red, green, blue, 0]);
        }
    }
}
