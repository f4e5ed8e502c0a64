//! SVG. Glyphs are outlines, so no font is needed to view it.

use std::fmt::Write as _;
use std::io::{BufWriter, Write};

use base64::Engine;
use flate2::Crc;
use kurbo::{BezPath, PathEl, Point, Rect};
use rustc_hash::FxHashMap;

use super::markup::{escaped, unescaped};
use super::metadata::{Metadata, RECIPE_KEY};
use super::png;
use super::raster::{Pixels, Snapped};
use super::vector::{self, Enlarged, VectorPage};
use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::draw::font::Glyph;
use crate::draw::{Color, DisplayList, Group, Item, Shape, Text};

/// libxml2, which librsvg reads with, holds at most 10 MB at a time. This is 8 MB in base64.
const EMBEDDED_BYTES: usize = 6_000_000;
/// libxml2 frees a long tag only if the white space after it is longer than one read of 4,000 bytes.
const PADDING: usize = 4_200;

/// A coordinate to a hundredth of a pixel.
fn short(value: f64) -> f64 {
    (value * 100.0).round() / 100.0 + 0.0
}

fn pair(at: Point) -> String {
    format!("{} {}", short(at.x), short(at.y))
}

fn path_data(path: &BezPath) -> String {
    let commands = path.iter().map(|element| match element {
        PathEl::MoveTo(to) => format!("M{}", pair(to)),
        PathEl::LineTo(to) => format!("L{}", pair(to)),
        PathEl::QuadTo(a, to) => format!("Q{} {}", pair(a), pair(to)),
        PathEl::CurveTo(a, b, to) => format!("C{} {} {}", pair(a), pair(b), pair(to)),
        PathEl::ClosePath => "Z".to_owned(),
    });
    commands.collect()
}

/// The attributes that fill with `color`, or stroke with it.
fn paint(color: Color, stroke: Option<f64>) -> String {
    let kind = if stroke.is_some() { "stroke" } else { "fill" };
    let mut paint = format!(r#"{kind}="{color}""#);
    // Writing to a string cannot fail.
    if color.alpha() < 255 {
        let _ = write!(paint, r#" {kind}-opacity="{}""#, short(f64::from(color.alpha()) / 255.0));
    }
    if let Some(width) = stroke {
        let _ = write!(paint, r#" fill="none" stroke-width="{}""#, short(width));
    }
    paint
}

fn rect_attributes(area: Rect) -> String {
    let [x, y, width, height] = [area.x0, area.y0, area.width(), area.height()].map(short);
    format!(r#"x="{x}" y="{y}" width="{width}" height="{height}""#)
}

/// Writes items, and defines each glyph and clip where it is first needed.
struct SvgWriter<'a> {
    out: &'a mut dyn Write,
    /// What every id begins with.
    prefix: String,
    glyphs: FxHashMap<(Glyph, u64), usize>,
    clips: usize,
    monitor: &'a Monitor,
}

impl VectorPage for SvgWriter<'_> {
    const HAS_SOLID_IMAGES: bool = false;

    fn clip(&mut self, area: Pixels) -> Result<()> {
        self.clips += 1;
        let (id, area) = (format!("{}c{}", self.prefix, self.clips), rect_attributes(area.rect()));
        writeln!(self.out, r#"<clipPath id="{id}"><rect {area}/></clipPath>"#)?;
        Ok(writeln!(self.out, r#"<g clip-path="url(#{id})">"#)?)
    }

    fn end_clip(&mut self) -> Result<()> {
        Ok(writeln!(self.out, "</g>")?)
    }

    fn fills(&mut self, fills: &[(Pixels, Color)]) -> Result<()> {
        for (area, color) in fills {
            let (area, paint) = (rect_attributes(area.rect()), paint(*color, None));
            writeln!(self.out, r#"<rect {area} {paint} shape-rendering="crispEdges"/>"#)?;
        }
        Ok(())
    }

    fn shape(&mut self, shape: &Shape) -> Result<()> {
        let (data, paint) = (path_data(&shape.outline), paint(shape.color, shape.stroke));
        Ok(writeln!(self.out, r#"<path d="{data}" {paint}/>"#)?)
    }

    fn text(&mut self, text: &Text) -> Result<()> {
        let (mut uses, prefix) = (String::new(), &self.prefix);
        for (glyph, x) in text.glyphs() {
            let next = self.glyphs.len();
            let id = *self.glyphs.entry((glyph, text.size.to_bits())).or_insert(next);
            if id == next {
                let data = path_data(&glyph.outline(text.size));
                writeln!(self.out, r#"<defs><path id="{prefix}g{id}" d="{data}"/></defs>"#)?;
            }
            let (x, y) = (short(x), text.origin.y.round());
            uses += &format!(r##"<use xlink:href="#{prefix}g{id}" x="{x}" y="{y}"/>"##);
        }
        let paint = paint(text.color, (text.halo > 0.0).then_some(2.0 * text.halo));
        Ok(writeln!(self.out, r#"<g aria-label="{}" {paint}>{uses}</g>"#, escaped(&text.string))?)
    }

    fn strokes(&mut self, paths: &[(Color, BezPath)], width: f64) -> Result<()> {
        writeln!(self.out, r#"<g fill="none" stroke-width="{}">"#, short(width))?;
        for (color, path) in paths {
            writeln!(self.out, r#"<path stroke="{color}" d="{}"/>"#, path_data(path))?;
        }
        Ok(writeln!(self.out, "</g>")?)
    }

    fn image(&mut self, image: &Enlarged) -> Result<()> {
        self.embed(image, image.clip)
    }
}

impl SvgWriter<'_> {
    /// The part `clip` of `image` goes in as a PNG, or in strips if one would be too long.
    fn embed(&mut self, image: &Enlarged, clip: Pixels) -> Result<()> {
        let snapped = Snapped::of_item(&image.item, clip);
        let area = snapped.area;
        if area.area() == 0 {
            return Ok(());
        }
        let mut bytes = Vec::new();
        png::write(&snapped, None, self.monitor, &mut bytes)?;
        if bytes.len() > EMBEDDED_BYTES {
            // There are strips to spare, since some rows compress worse than others.
            let rows = area.height().div_ceil(2 * bytes.len() / EMBEDDED_BYTES);
            drop(bytes);
            // Scaled, strips that only meet show a hairline. Those of an opaque image can overlap.
            let overlap = if image.has_cells { rows as i32 / 32 } else { 0 };
            return area.bands(rows).try_for_each(|strip| {
                self.embed(
                    image,
                    Pixels { bottom: area.bottom.min(strip.bottom + overlap), ..strip },
                )
            });
        }
        let data = base64::engine::general_purpose::STANDARD.encode(bytes);
        let link = format!(r#"xlink:href="data:image/png;base64,{data}""#);
        let padding = " ".repeat(if data.len() > 10 * PADDING { PADDING } else { 0 });
        let area = rect_attributes(image.on_page(area));
        // Cells keep their edges. A line is smoothed, or a screen would lose some of its strokes.
        // Chromium heeds only the style, and older renderers only the attribute.
        let rendering = match image.has_cells {
            true => r#"image-rendering="optimizeSpeed" style="image-rendering:pixelated""#,
            false => r#"image-rendering="auto""#,
        };
        Ok(writeln!(self.out, r#"<image {area} {rendering} {link}/>{padding}"#)?)
    }
}

/// Ids are shared by all the figures that a web page holds, so each figure's begin with a checksum
/// of its own: of its words, and of all that decides its glyphs and clips.
fn id_prefix(list: &DisplayList, metadata: &Metadata) -> String {
    fn add(group: &Group, sum: &mut Crc) {
        sum.update(rect_attributes(group.clip).as_bytes());
        for item in &group.items {
            match item {
                Item::Group(inner) => add(inner, sum),
                Item::Dissolve(dissolve) => dissolve.sides.iter().for_each(|side| add(side, sum)),
                Item::Text(text) => {
                    sum.update(text.string.as_bytes());
                    let measures = [text.size, text.shaped.width].map(short);
                    measures.iter().for_each(|measure| sum.update(&measure.to_le_bytes()));
                }
                _ => {}
            }
        }
    }
    let mut sum = Crc::new();
    let words = [&metadata.title, &metadata.caption].into_iter().chain(&metadata.recipe);
    words.for_each(|text| sum.update(text.as_bytes()));
    add(&list.root, &mut sum);
    format!("h{:08x}", sum.sum())
}

pub(crate) fn write(
    list: &DisplayList,
    metadata: &Metadata,
    monitor: &Monitor,
    out: &mut dyn Write,
) -> Result<()> {
    let mut out = BufWriter::new(out);
    let (width, height) = list.size;
    let spaces = r#"xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink""#;
    let [wide, high] = [width, height].map(|pixels| match list.dpi {
        Some(dpi) => format!("{}in", (1e4 * f64::from(pixels) / f64::from(dpi)).round() / 1e4),
        None => pixels.to_string(),
    });
    let size = format!(r#"width="{wide}" height="{high}" viewBox="0 0 {width} {height}""#);
    let round = r#"stroke-linecap="round" stroke-linejoin="round""#;
    let language = format!(r#"xml:lang="{0}" lang="{0}""#, escaped(&metadata.language));
    writeln!(out, r#"<svg {spaces} {size} {round} {language} role="img">"#)?;
    writeln!(out, "<title>{}</title>", escaped(&metadata.title))?;
    writeln!(out, "<desc>{}</desc>", escaped(&metadata.caption))?;
    if let Some(recipe) = &metadata.recipe {
        writeln!(out, r#"<metadata id="{RECIPE_KEY}">{}</metadata>"#, escaped(recipe))?;
    }
    let mut writer = SvgWriter {
        out: &mut out,
        prefix: id_prefix(list, metadata),
        glyphs: FxHashMap::default(),
        clips: 0,
        monitor,
    };
    vector::draw(list, &mut writer)?;
    writeln!(writer.out, "</svg>")?;
    Ok(writer.out.flush()?)
}

/// The recipe in an SVG, if it has one.
pub(crate) fn recipe(text: &str) -> Option<String> {
    let (_, tag) = text.split_once(&format!(r#"id="{RECIPE_KEY}""#))?;
    let (_, content) = tag.split_once('>')?;
    unescaped(content.split_once('<')?.0)
}

#[cfg(test)]
mod tests {
    use std::process::Command;
    use std::sync::Arc;

    use resvg::usvg::{Options, Resolvers, Tree};

    use super::*;
    use crate::draw::{Scanline, Shader};

    /// At three bytes a pixel that cannot be compressed, it passes 10 MB twice over in base64.
    const SIDE: u32 = 2_300;

    fn noise(x: u32, y: u32) -> [u8; 4] {
        let [red, green, blue, _] =
            fastrand::Rng::with_seed((y * SIDE + x).into()).u32(..).to_le_bytes();
        [red, green, blue, 255]
    }

    struct Noise;

    impl Shader for Noise {
        fn shade(&self, _: f32, line: &Scanline, row: &mut [Color]) {
            for (x, color) in line.columns.clone().zip(row) {
                *color = Color(noise(x as u32, line.first.y as u32));
            }
        }
    }

    fn large_svg() -> Vec<u8> {
        let mut list = DisplayList::new((SIDE, SIDE), Color::CLEAR, Color::BLACK);
        list.root.image(list.root.clip, Arc::new(Noise), 1.0);
        let metadata = Metadata { language: "en".to_owned(), ..Metadata::default() };
        let mut svg = Vec::new();
        write(&list, &metadata, &Monitor::new(), &mut svg).unwrap();
        svg
    }

    fn is_noise(pixels: &[u8]) -> bool {
        pixels.iter().copied().eq((0..SIDE).flat_map(|y| (0..SIDE).flat_map(move |x| noise(x, y))))
    }

    #[test]
    fn a_large_image_is_cut_into_strips_that_join() {
        let svg = large_svg();
        assert!(svg.len() > 20_000_000);
        assert!(svg.split(|byte| *byte == b'<').all(|tag| tag.len() < 9_000_000));
        let tree = Tree::from_data(&svg, &Options::default(), &Resolvers::default()).unwrap();
        let mut pixmap = resvg::tiny_skia::Pixmap::new(SIDE, SIDE).unwrap();
        resvg::render(&tree, Default::default(), &mut pixmap.as_mut());
        assert!(is_noise(pixmap.data()));
    }

    #[test]
    #[ignore = "needs rsvg-convert"]
    fn librsvg_reads_a_large_image() {
        let mut file = tempfile::NamedTempFile::new().unwrap();
        file.write_all(&large_svg()).unwrap();
        let output = Command::new("rsvg-convert").arg(file.path()).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        assert!(is_noise(&image::load_from_memory(&output.stdout).unwrap().to_rgba8()));
    }
}
