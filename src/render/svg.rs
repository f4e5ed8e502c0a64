//! SVG, from the same scene as the pixels. Glyphs are outlines, so no font is needed to view it.

use std::io::Write;

use base64::Engine;
use rustc_hash::FxHashMap;
use tiny_skia_path::{Path, PathSegment};

use super::markup::{escaped, unescaped};
use super::{Label, RECIPE_LABEL, png};
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::monitor::Monitor;
use crate::base::words::grouped;
use crate::draw::Color;
use crate::draw::font::Glyph;
use crate::figure::geometry::{Pixels, Rect};
use crate::figure::sheet::{Brush, Ink, Item, Line, Scene, Text};
use crate::render::raster::{Canvas, Painter};

/// A coordinate to a hundredth of a pixel.
fn short(value: impl Into<f64>) -> f64 {
    (value.into() * 100.0).round() / 100.0 + 0.0
}

fn path_data(path: &Path) -> String {
    let pair = |at: tiny_skia_path::Point| format!("{} {}", short(at.x), short(at.y));
    let commands = path.segments().map(|segment| match segment {
        PathSegment::MoveTo(to) => format!("M{}", pair(to)),
        PathSegment::LineTo(to) => format!("L{}", pair(to)),
        PathSegment::QuadTo(a, to) => format!("Q{} {}", pair(a), pair(to)),
        PathSegment::CubicTo(a, b, to) => format!("C{} {} {}", pair(a), pair(b), pair(to)),
        PathSegment::Close => "Z".to_owned(),
    });
    commands.collect()
}

fn fill(color: Color) -> String {
    match color.alpha() {
        255 => format!(r#"fill="{color}""#),
        alpha => format!(r#"fill="{color}" fill-opacity="{}""#, short(f64::from(alpha) / 255.0)),
    }
}

fn placed(area: Pixels) -> String {
    format!(
        r#"x="{}" y="{}" width="{}" height="{}""#,
        area.left,
        area.top,
        area.width(),
        area.height()
    )
}

/// Writes items, and defines each glyph and clip where it is first needed.
struct Drawing<'a> {
    out: &'a mut dyn Write,
    glyphs: FxHashMap<(Glyph, u32, u32), Option<usize>>,
    clips: usize,
    monitor: &'a Monitor,
}

impl Drawing<'_> {
    fn item(&mut self, item: &Item) -> Result<()> {
        let clipped = matches!(&item.ink, Ink::Line(_))
            || (item.is_cut && matches!(&item.ink, Ink::Shape(_) | Ink::Text(_)));
        if clipped {
            self.clips += 1;
            let (id, area) = (self.clips, placed(item.area));
            writeln!(
                self.out,
                r#"<clipPath id="c{id}"><rect {area}/></clipPath><g clip-path="url(#c{id})">"#
            )?;
        }
        match &item.ink {
            Ink::Fill(color) => writeln!(
                self.out,
                r#"<rect {} {} shape-rendering="crispEdges"/>"#,
                placed(item.area),
                fill(*color)
            )?,
            Ink::Shape(shape) => {
                if let Some(path) = shape.path() {
                    writeln!(
                        self.out,
                        r#"<path d="{}" {}/>"#,
                        path_data(&path),
                        fill(shape.color)
                    )?;
                }
            }
            Ink::Text(text) => self.text(text)?,
            Ink::Line(line @ Line { brush: Brush::Stroke(width), .. }) => {
                self.line(line, *width, item.area)?
            }
            Ink::Line(_) | Ink::Image(_) => self.pixels(item)?,
        }
        if clipped {
            writeln!(self.out, "</g>")?;
        }
        Ok(())
    }

    fn text(&mut self, text: &Text) -> Result<()> {
        let mut uses = String::new();
        for (glyph, x) in &text.glyphs {
            let (key, next) =
                ((*glyph, text.size.to_bits(), text.rim.to_bits()), self.glyphs.len());
            if !self.glyphs.contains_key(&key) {
                let outline = text.outline(*glyph);
                if let Some(outline) = &outline {
                    writeln!(
                        self.out,
                        r#"<defs><path id="g{next}" d="{}"/></defs>"#,
                        path_data(outline)
                    )?;
                }
                self.glyphs.insert(key, outline.map(|_| next));
            }
            if let Some(id) = self.glyphs[&key] {
                uses += &format!(r##"<use xlink:href="#g{id}" x="{x}" y="{}"/>"##, text.baseline);
            }
        }
        Ok(writeln!(self.out, "<g {}>{uses}</g>", fill(text.color))?)
    }

    /// One path for each run of steps that have the same colour.
    fn line(&mut self, line: &Line, width: f64, area: Pixels) -> Result<()> {
        let mut runs: Vec<(Color, String)> = Vec::new();
        let (visible, mut last) = (area.rect().grown(line.bleed()), None);
        line.trail.for_each_near(line.span.clone(), line.window(area), |step| {
            let (from, to, color) =
                (line.view.point(step.from), line.view.point(step.to), line.paint.color(&step));
            if !Rect::spanning(from, to).overlaps(visible) {
                return;
            }
            let onward = format!("L{} {}", short(to.x), short(to.y));
            match runs.last_mut().filter(|_| last == Some((color, step.number - 1))) {
                Some((_, data)) => *data += &onward,
                None => runs.push((color, format!("M{} {}{onward}", short(from.x), short(from.y)))),
            }
            last = Some((color, step.number));
        });
        let round = r#"stroke-linecap="round" stroke-linejoin="round""#;
        writeln!(self.out, r#"<g fill="none" stroke-width="{}" {round}>"#, short(width))?;
        for (color, data) in runs {
            writeln!(self.out, r#"<path stroke="{color}" d="{data}"/>"#)?;
        }
        Ok(writeln!(self.out, "</g>")?)
    }

    /// What is shaded pixel by pixel goes in as a PNG.
    fn pixels(&mut self, item: &Item) -> Result<()> {
        let paint = |area: Pixels| {
            let mut canvas = Canvas::new(area, Color::CLEAR);
            Painter::default().paint_item(&mut canvas, item);
            canvas
        };
        let mut bytes = Vec::new();
        png::write(item.area, true, &paint, None, self.monitor, &mut bytes)?;
        let data = base64::engine::general_purpose::STANDARD.encode(bytes);
        let image =
            format!(r#"image-rendering="optimizeSpeed" xlink:href="data:image/png;base64,{data}""#);
        Ok(writeln!(self.out, "<image {} {image}/>", placed(item.area))?)
    }
}

/// Refuses a scene with more segments than viewers cope with.
fn check(scene: &Scene) -> Result<()> {
    let segments = scene.items.iter().filter_map(|item| match &item.ink {
        Ink::Line(line) => {
            let near = line
                .trail
                .runs(line.span.clone())
                .filter(|(_, bounds)| bounds.touches(line.window(item.area)));
            Some(near.map(|(run, _)| run.end - run.start).sum::<u64>())
        }
        _ => None,
    });
    match segments.max().unwrap_or(0) {
        ..=limits::SVG_SEGMENTS => Ok(()),
        segments => Err(Error::request(format!(
            "the path has {} segments, and the limit for SVG is {}; write a PNG, or draw a part with --steps",
            grouped(segments),
            grouped(limits::SVG_SEGMENTS)
        ))),
    }
}

pub(crate) fn write(
    scene: &Scene,
    label: Label,
    monitor: &Monitor,
    out: &mut dyn Write,
) -> Result<()> {
    check(scene)?;
    let mut out = std::io::BufWriter::new(out);
    let (width, height) = scene.size;
    let spaces = r#"xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink""#;
    writeln!(
        out,
        r#"<svg {spaces} width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img">"#
    )?;
    writeln!(
        out,
        "<title>{}</title>\n<desc>{}</desc>",
        escaped(label.title),
        escaped(label.caption)
    )?;
    writeln!(out, r#"<metadata id="{RECIPE_LABEL}">{}</metadata>"#, escaped(label.recipe))?;
    if scene.page != Color::CLEAR {
        writeln!(out, "<rect {} {}/>", placed(Pixels::sized(scene.size)), fill(scene.page))?;
    }
    let mut drawing = Drawing { out: &mut out, glyphs: FxHashMap::default(), clips: 0, monitor };
    scene.items.iter().try_for_each(|item| drawing.item(item))?;
    writeln!(out, "</svg>")?;
    Ok(out.flush()?)
}

/// The recipe in an SVG, if it has one.
pub(crate) fn recipe(text: &str) -> Option<String> {
    let (_, tag) = text.split_once(&format!(r#"id="{RECIPE_LABEL}""#))?;
    let (_, content) = tag.split_once('>')?;
    unescaped(content.split_once('<')?.0)
}
