//! The legend: explanations that flow into rows.

use kurbo::{Point, Rect, Size};

use super::bars::{draw_bands, draw_bar, draw_scale};
use crate::draw::{Group, TextStyle};
use crate::figure::scene::explanation::{Explanation, SYMBOL, Symbol};
use crate::figure::scene::sign::Sign;
use crate::figure::style::{LEGEND_TEXT, Look, SMALL_TEXT};
use crate::figure::words::{BarEnds, Phrase, of_panels};

const ROW: f64 = 44.0;
const PRINTED_ROW: f64 = 37.0;
const GAP: f64 = 36.0;
/// Between a symbol and its words.
const SPACE: f64 = 34.0 - SYMBOL;
/// The widths that a bar, the scale and bands would like.
const BAR: f64 = 250.0;
const SCALE: f64 = 260.0;
const BANDS: f64 = 800.0;

/// An explanation in a legend.
#[derive(Clone)]
pub(crate) struct LegendLine {
    pub(crate) explanation: Explanation,
    /// The indices of the panels of a comparison that it names. With none, it holds for all.
    pub(crate) panels: Vec<usize>,
}

fn row(look: &Look) -> f64 {
    look.px(if look.is_tight { PRINTED_ROW } else { ROW })
}

impl LegendLine {
    /// Lines that name no panel.
    pub(crate) fn all(explanations: impl IntoIterator<Item = Explanation>) -> Vec<Self> {
        explanations
            .into_iter()
            .map(|explanation| Self { explanation, panels: Vec::new() })
            .collect()
    }

    /// The words of a symbol or of a note.
    fn words(&self, look: &Look) -> String {
        match &self.explanation {
            Explanation::Symbol(_, role) => of_panels(&self.panels, role).words(&look.language),
            Explanation::Note(note) => of_panels(&self.panels, note).words(&look.language),
            _ => String::new(),
        }
    }

    /// The words at the two ends of a bar.
    fn ends(&self, look: &Look) -> [String; 2] {
        let Explanation::Bar(bar) = &self.explanation else { return Default::default() };
        let [low, high] = bar.ends.wordings();
        [of_panels(&self.panels, low), high].map(|end| end.words(&look.language))
    }

    /// Its words in lines that fit `width`, with their style and the room before them.
    fn lines(&self, look: &Look, width: f64) -> (Vec<String>, TextStyle, f64) {
        let (style, indent) = match &self.explanation {
            Explanation::Symbol(symbol, _) => {
                (look.body(LEGEND_TEXT), look.px(SPACE + symbol.side()))
            }
            _ => (look.muted(SMALL_TEXT), 0.0),
        };
        (style.balanced(&self.words(look), width - indent + 0.5), style, indent)
    }

    /// `bar_length` is the least length of a bar that has no ticks.
    fn size(&self, look: &Look, room: f64, bar_length: f64) -> Size {
        let (lines, style, indent) = self.lines(look, room);
        let text = lines.len() as f64 * style.leading();
        let padding = row(look) - look.body(LEGEND_TEXT).leading();
        let (width, height) = match &self.explanation {
            Explanation::Symbol(symbol, _) => {
                let high = (text + padding).max(look.px(symbol.side() + SPACE));
                (indent + style.width(&self.words(look)), high)
            }
            Explanation::Bar(bar) => {
                let ticks = if bar.ticks.is_empty() { 0.0 } else { 1.1 * style.size };
                let wanted = look.px(if bar.ticks.is_empty() { bar_length } else { BANDS });
                (style.width(&self.ends(look).concat()) + wanted, row(look) + ticks)
            }
            Explanation::Scale => (look.px(SCALE), row(look)),
            Explanation::Bands(..) => (look.px(BANDS), look.px(1.85 * ROW)),
            Explanation::Note(_) => (room, text + padding),
        };
        Size::new(width.min(room), height)
    }

    /// Whether it tells how some walk ends, and not only what a marker means.
    fn tells_ending(&self) -> bool {
        match self.explanation {
            Explanation::Symbol(Symbol::Marker(Sign::Start), _) => false,
            Explanation::Symbol(Symbol::Marker(_), _) => !self.panels.is_empty(),
            Explanation::Symbol(Symbol::Moving, _) => true,
            _ => false,
        }
    }

    fn draw(&self, out: &mut Group, look: &Look, area: Rect, scale: f64, step: Option<u64>) {
        let (lines, style, indent) = self.lines(look, area.width());
        let top = area.center().y - lines.len() as f64 * style.leading() / 2.0;
        style.paragraph(&lines, Point::new(area.x0 + indent, top)).for_each(|line| out.text(line));
        match &self.explanation {
            Explanation::Symbol(symbol, _) => {
                let at = Point::new(area.x0 + look.px(symbol.side() / 2.0), area.center().y);
                symbol.draw(out, look, at);
            }
            Explanation::Bar(bar) => {
                let reached = match (&bar.ends, step) {
                    (&BarEnds::Steps(first, Some(last)), Some(step)) if step < last => Some((
                        step.saturating_sub(first) as f64 / (last - first).max(1) as f64,
                        step,
                    )),
                    _ => None,
                };
                let row = Rect { y1: area.y0 + row(look), ..area };
                draw_bar(out, look, &bar.ramp, &bar.ticks, &self.ends(look), row, reached)
            }
            Explanation::Scale => draw_scale(out, look, area, scale),
            Explanation::Bands(bands, quantity) => {
                let name = |first| {
                    of_panels(&self.panels, quantity.bands_name(first)).words(&look.language)
                };
                draw_bands(out, look, bands, area, name);
            }
            Explanation::Note(_) => {}
        }
    }
}

/// Lines with their areas, from the legend's top left corner.
#[derive(Clone)]
pub(crate) struct Legend {
    lines: Vec<(LegendLine, Rect)>,
    width: f64,
    columns: Option<u32>,
    pub(crate) height: f64,
}

impl Legend {
    /// Flows `lines` into rows `width` wide. With `columns`, each takes whole columns.
    pub(crate) fn new(lines: &[LegendLine], look: &Look, width: f64, columns: Option<u32>) -> Self {
        let mut legend = Self { lines: Vec::new(), width, columns, height: 0.0 };
        let mut corner = Point::ZERO;
        let gap = look.px(if columns.is_some() || look.is_tight { GAP / 1.5 } else { GAP });
        // In columns, a bar grows to fill its own.
        let bar_length = if columns.is_some() { 0.6 * BAR } else { BAR };
        for line in lines {
            let mut size = line.size(look, width, bar_length);
            if let Some(columns) = columns {
                let column = (width + gap) / f64::from(columns);
                size.width =
                    (((size.width + gap) / column - 1e-6).ceil() * column - gap).min(width);
            }
            let starts_row = legend.lines.last().is_some_and(|(last, area)| {
                last.explanation.is_symbol() != line.explanation.is_symbol()
                    || (area.height() - size.height).abs() > 0.5
            });
            if starts_row || corner.x + size.width > width + 0.5 {
                corner = Point::new(0.0, legend.height);
            }
            legend.lines.push((line.clone(), Rect::from_origin_size(corner, size)));
            legend.height = legend.height.max(corner.y + size.height);
            corner.x += size.width + gap;
        }
        legend
    }

    /// Keeps what passes `test`, and closes the gaps.
    pub(crate) fn retain(&mut self, look: &Look, test: impl Fn(&Explanation) -> bool) {
        let kept =
            self.lines.drain(..).map(|(line, _)| line).filter(|line| test(&line.explanation));
        *self = Self::new(&kept.collect::<Vec<_>>(), look, self.width, self.columns);
    }

    /// `scale` is the main panel's, in pixels a cell. In a race, it tells nothing of what comes after `step`.
    pub(crate) fn draw(
        &self,
        out: &mut Group,
        look: &Look,
        corner: Point,
        scale: f64,
        step: Option<u64>,
    ) {
        for (line, area) in
            self.lines.iter().filter(|(line, _)| step.is_none() || !line.tells_ending())
        {
            line.draw(out, look, *area + corner.to_vec2(), scale, step);
        }
    }
}
