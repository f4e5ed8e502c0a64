//! Text: measuring, wrapping and placing it.

use kurbo::{Point, Rect, TranslateScale, Vec2};

use super::color::Color;
use super::font::{CAP_HEIGHT, Face, Glyph, SetGlyph, Shaped, Weight};
use super::geometry::Margins;

/// One placed line of text.
#[derive(Clone, PartialEq)]
pub(crate) struct Text {
    pub(crate) string: String,
    pub(crate) shaped: Shaped,
    /// The left end of the baseline.
    pub(crate) origin: Point,
    pub(crate) size: f64,
    /// If above 0, only a halo this thick around the glyphs' outlines is drawn.
    pub(crate) halo: f64,
    pub(crate) color: Color,
}

impl Text {
    /// Each glyph with the x of its origin.
    pub(crate) fn glyphs(&self) -> impl Iterator<Item = (Glyph, f64)> + '_ {
        self.shaped.glyphs.iter().map(|set| (set.glyph, self.origin.x + set.x * self.size))
    }

    /// Each of its words as a text of its own, where it stands in the line.
    pub(crate) fn words(&self) -> Vec<Self> {
        let glyphs = &self.shaped.glyphs;
        let words = glyphs.split(|set| &self.string[set.letters.clone()] == " ");
        let each = words.filter_map(|word| {
            let (first, end) = (word.first()?, word.last()?.letters.end);
            let next = glyphs.iter().find(|set| set.letters.start >= end);
            let width = next.map_or(self.shaped.width, |next| next.x) - first.x;
            let start = first.letters.start;
            let moved = word.iter().map(|set| SetGlyph {
                x: set.x - first.x,
                letters: set.letters.start - start..set.letters.end - start,
                ..*set
            });
            Some(Self {
                string: self.string[start..end].to_owned(),
                shaped: Shaped { glyphs: moved.collect(), width },
                origin: self.origin + Vec2::new(first.x * self.size, 0.0),
                ..*self
            })
        });
        each.collect()
    }

    /// The box of its capitals.
    pub(crate) fn ink(&self) -> Rect {
        let ems = Rect::new(0.0, -CAP_HEIGHT, self.shaped.width, 0.0);
        ems.scale_from_origin(self.size) + self.origin.to_vec2()
    }

    pub(super) fn bounds(&self) -> Rect {
        let ems = Rect::new(-0.15, -1.05, self.shaped.width + 0.15, 0.3);
        (ems.scale_from_origin(self.size) + self.origin.to_vec2()).grown(self.halo + 1.0)
    }

    pub(super) fn transformed(&self, by: TranslateScale) -> Self {
        let (size, halo) = (self.size * by.scale, self.halo * by.scale);
        Self { origin: by * self.origin, size, halo, ..self.clone() }
    }
}

/// The size, weight and colour of text.
#[derive(Clone, Copy)]
pub(crate) struct TextStyle {
    pub(crate) size: f64,
    pub(crate) weight: Weight,
    /// The user's own, if any.
    pub(crate) face: Option<Face>,
    pub(crate) color: Color,
}

impl TextStyle {
    pub(crate) fn width(self, text: &str) -> f64 {
        Shaped::new(text, self.weight, self.face).width * self.size
    }

    /// From one line of a paragraph to the next.
    pub(crate) fn leading(self) -> f64 {
        self.size * if self.weight == Weight::Bold { 1.22 } else { 1.36 }
    }

    /// The same style, made smaller if `text` would be wider than `width`.
    pub(crate) fn fitted(self, text: &str, width: f64) -> Self {
        Self { size: self.size * (width / self.width(text)).clamp(0.01, 1.0), ..self }
    }

    /// `text`, cut short with an ellipsis if it is wider than `width`.
    pub(crate) fn shortened(self, text: &str, width: f64) -> String {
        let cuts = text.char_indices().rev().map(|(end, _)| format!("{}…", text[..end].trim_end()));
        let mut forms = [text.to_owned()].into_iter().chain(cuts);
        forms.find(|form| self.width(form) <= width).unwrap_or_default()
    }

    /// `text` with the middle of its capitals at `at.y`. `align` is the share of its width that
    /// lies left of `at.x`.
    fn aligned(self, text: &str, at: Point, align: f64) -> Text {
        // Once a line is set, a no-break space has done its work, and would only hinder a search.
        let string = text.replace('\u{a0}', " ");
        let shaped = Shaped::new(&string, self.weight, self.face);
        let origin = at + Vec2::new(-align * shaped.width, CAP_HEIGHT / 2.0) * self.size;
        Text { string, shaped, origin, size: self.size, halo: 0.0, color: self.color }
    }

    pub(crate) fn starting(self, text: &str, at: Point) -> Text {
        self.aligned(text, at, 0.0)
    }

    pub(crate) fn centred(self, text: &str, at: Point) -> Text {
        self.aligned(text, at, 0.5)
    }

    pub(crate) fn ending(self, text: &str, at: Point) -> Text {
        self.aligned(text, at, 1.0)
    }

    /// `text` in lines no wider than `width`. Only a word that is wider by itself is broken.
    pub(crate) fn wrapped(self, text: &str, width: f64) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        let space = self.width(" ");
        for paragraph in text.lines() {
            let (mut line, mut taken) = (String::new(), 0.0);
            // Kerning at the spaces may make the whole narrower than its words.
            let is_one_line = self.width(paragraph) <= width;
            for word in paragraph.split([' ', '\t']).filter(|word| !word.is_empty()) {
                // Each word is measured once, since a page tries many widths.
                let own = self.width(word);
                if !line.is_empty() && (is_one_line || taken + space + own <= width) {
                    line.extend([" ", word]);
                    taken += space + own;
                    continue;
                }
                if !line.is_empty() {
                    lines.push(std::mem::take(&mut line));
                }
                let too_wide = own > width;
                for letter in word.chars().filter(|letter| !letter.is_control()) {
                    if too_wide
                        && !line.is_empty()
                        && self.width(&format!("{line}{letter}")) > width
                    {
                        lines.push(std::mem::take(&mut line));
                    }
                    line.push(letter);
                }
                taken = if too_wide { self.width(&line) } else { own };
            }
            if !line.is_empty() {
                lines.push(line);
            }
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
            self.starting(line, corner + Vec2::new(0.0, (row as f64 + 0.5) * self.leading()))
        })
    }
}
