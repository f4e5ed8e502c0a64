//! Text: measuring, wrapping and placing it.

use tiny_skia_path::Path;

use super::shape::stroked;
use crate::draw::Color;
use crate::draw::font::{CAP_HEIGHT, Glyph, Run, Weight};
use crate::figure::geometry::{Point, Rect, point};

/// One placed line of text.
#[derive(Clone, PartialEq)]
pub(crate) struct Text {
    /// Each glyph with the x of its origin, to a quarter of a pixel.
    pub(crate) glyphs: Vec<(Glyph, f64)>,
    pub(crate) baseline: i32,
    pub(crate) size: f32,
    /// If above 0, the text is only a rim this thick around the glyphs' outlines.
    pub(crate) rim: f32,
    pub(crate) color: Color,
}

impl Text {
    /// The path to fill for `glyph`, from its own origin.
    pub(crate) fn outline(&self, glyph: Glyph) -> Option<Path> {
        let outline = glyph.outline(self.size)?;
        if self.rim > 0.0 { stroked(&outline, 2.0 * f64::from(self.rim)) } else { Some(outline) }
    }

    pub(super) fn bounds(&self) -> Rect {
        let (size, baseline) = (f64::from(self.size), f64::from(self.baseline));
        let (Some(first), Some(last)) = (self.glyphs.first(), self.glyphs.last()) else {
            return Rect::at(point(-2.0, -2.0));
        };
        let (left, right) = (first.1 - 0.15 * size, last.1 + 1.1 * size);
        Rect { left, right, top: baseline - 1.05 * size, bottom: baseline + 0.3 * size }
            .grown(self.rim.into())
    }
}

/// The size, weight and colour of text.
#[derive(Clone, Copy)]
pub(crate) struct Lettering {
    pub(crate) size: f64,
    pub(crate) weight: Weight,
    pub(crate) color: Color,
}

impl Lettering {
    pub(crate) fn regular(size: f64, color: Color) -> Self {
        Self { size, weight: Weight::Regular, color }
    }

    pub(crate) fn bold(size: f64, color: Color) -> Self {
        Self { size, weight: Weight::Bold, color }
    }

    pub(crate) fn width(self, text: &str) -> f64 {
        Run::new(text, self.weight).width * self.size
    }

    /// From one line of a paragraph to the next.
    pub(crate) fn leading(self) -> f64 {
        self.size * if self.weight == Weight::Bold { 1.22 } else { 1.36 }
    }

    /// The same lettering, made smaller if `text` would be wider than `width`.
    pub(crate) fn fitted(self, text: &str, width: f64) -> Self {
        Self { size: self.size * (width / self.width(text)).clamp(0.01, 1.0), ..self }
    }

    /// `text` with the middle of its capitals at `place.y`. `align` is the share of its width that
    /// lies left of `place.x`.
    fn aligned(self, text: &str, place: Point, align: f64) -> Text {
        let run = Run::new(text, self.weight);
        let left = place.x - align * run.width * self.size;
        let glyphs = run
            .glyphs
            .into_iter()
            .map(|(glyph, x)| (glyph, ((left + x * self.size) * 4.0).round() / 4.0));
        let baseline = (place.y + CAP_HEIGHT * self.size / 2.0).round() as i32;
        Text {
            glyphs: glyphs.collect(),
            baseline,
            size: self.size as f32,
            rim: 0.0,
            color: self.color,
        }
    }

    pub(crate) fn starting(self, text: &str, place: Point) -> Text {
        self.aligned(text, place, 0.0)
    }

    pub(crate) fn centred(self, text: &str, place: Point) -> Text {
        self.aligned(text, place, 0.5)
    }

    pub(crate) fn ending(self, text: &str, place: Point) -> Text {
        self.aligned(text, place, 1.0)
    }

    /// `text` in lines no wider than `width`. Only a word that is wider by itself is broken.
    pub(crate) fn wrapped(self, text: &str, width: f64) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for paragraph in text.lines() {
            let mut line = String::new();
            for word in paragraph.split([' ', '\t']).filter(|word| !word.is_empty()) {
                if !line.is_empty() && self.width(&format!("{line} {word}")) <= width {
                    line = format!("{line} {word}");
                    continue;
                }
                lines.extend((!line.is_empty()).then(|| std::mem::take(&mut line)));
                let too_wide = self.width(word) > width;
                for letter in word.chars().filter(|letter| !letter.is_control()) {
                    if too_wide
                        && !line.is_empty()
                        && self.width(&format!("{line}{letter}")) > width
                    {
                        lines.push(std::mem::take(&mut line));
                    }
                    line.push(letter);
                }
            }
            lines.extend((!line.is_empty()).then_some(line));
        }
        lines
    }

    /// As many lines as [`Self::wrapped`] gives, but of even length, so that no word stands alone.
    pub(crate) fn balanced(self, text: &str, width: f64) -> Vec<String> {
        let lines = self.wrapped(text, width);
        if lines.len() < 2 || text.contains('\n') {
            return lines;
        }
        let even = lines.iter().map(|line| self.width(line)).sum::<f64>() / lines.len() as f64;
        let mut narrower =
            [1.08, 1.2].into_iter().map(|slack| self.wrapped(text, width.min(slack * even)));
        let whole_words = |lines: &[String]| lines.join(" ").split(' ').count();
        narrower
            .find(|even| even.len() == lines.len() && whole_words(even) == whole_words(&lines))
            .unwrap_or(lines)
    }

    /// `lines` set from the top left corner `corner`.
    pub(crate) fn paragraph(self, lines: &[String], corner: Point) -> impl Iterator<Item = Text> {
        lines.iter().enumerate().map(move |(row, line)| {
            self.starting(line, corner + point(0.0, (row as f64 + 0.5) * self.leading()))
        })
    }
}
