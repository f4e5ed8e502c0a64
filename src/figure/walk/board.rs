//! A panel of the board with a path on it: its chequer, line, marks and numbers.

use rustc_hash::FxHashMap;

use super::path::{Path, Shown};
use crate::compute::LegalMove;
use crate::draw::font::Weight;
use crate::draw::{Color, Margins};
use crate::figure::layers::board::{chequer, edges};
use crate::figure::layers::labels::{Label, Numerals, labels};
use crate::figure::panel::Panel;
use crate::figure::style::Labels;
use crate::figure::symbols::marker_color;
use crate::figure::viewport::Viewport;
use crate::figure::words;
use crate::rule::Key;

/// From this scale on, the cells that the piece is passing show.
const CHEQUERED_SCALE: f64 = 28.0;

/// What a panel of the board shows besides the path.
#[derive(Clone, Copy, Default)]
pub(super) struct Board<'a> {
    pub(super) numerals: Option<Numerals>,
    /// These stand out, and have their values as notes.
    pub(super) legal_moves: &'a [LegalMove],
    /// Whether even small cells without numbers are chequered.
    pub(super) is_chequered: bool,
}

impl Board<'_> {
    pub(super) fn panel(self, path: &Path, port: Viewport, shown: Shown) -> Panel {
        let mut panel = Panel::new(port.clone());
        let is_close = port.view.scale >= port.look.px(CHEQUERED_SCALE);
        if self.is_chequered || self.numerals.is_some() || is_close {
            panel.add(chequer);
        }
        panel.add(edges(port.area));
        if let Some(numerals) = self.numerals {
            path.add_line(&mut panel, shown, path.marks(shown));
            panel.add(labels(numerals, self.labels(path, &port, shown)));
        } else {
            path.add_line(&mut panel, shown, Vec::new());
            panel.add(path.markers(shown));
        }
        panel
    }

    fn labels(self, path: &Path, port: &Viewport, shown: Shown) -> Vec<Label> {
        let (walk, colors) = (&path.excerpt.walk, &port.look.colors);
        let (key, marks) = (walk.rule.first_key(), path.marks(shown));
        let rim_width = 0.7 * path.line_width(port.view.scale);
        let mut valuer =
            if path.style.labels == Labels::Values { walk.rule.valuer() } else { None };
        let mut arrivals = FxHashMap::default();
        let bright = shown.dim_until.max(path.excerpt.span.start)..shown.steps;
        walk.trail.for_each_near(bright, port.bounds(), |step| {
            if port.area.grown(port.view.scale).contains(port.view.point(step.to)) {
                arrivals.insert(step.to, path.step_color(&step));
            }
        });
        let uncovered = port.cells().filter(|cell| shown.covered != Some(*cell));
        let each = uncovered.map(|cell| {
            let value = valuer.as_mut().and_then(|value| value(cell));
            let number = value.unwrap_or_else(|| port.squares.square(cell) as i64).to_string();
            let legal = self.legal_moves.iter().find(|legal| legal.cell == cell);
            let note = match legal {
                Some(legal) if Key::of(key) != Some(Key::NUMBER) && value.is_none() => {
                    Some(words::rule::label(key, legal.value))
                }
                _ => None,
            };
            if let Some(mark) = marks.iter().rfind(|mark| mark.cell == cell) {
                let label =
                    Label::new(cell, number, note.unwrap_or(mark.note.clone()), Color::BLACK);
                let backing = (!arrivals.is_empty()).then_some(marker_color(mark.marker));
                return Label { weight: Weight::Bold, backing, ..label };
            }
            let rim = arrivals.get(&cell).map(|color| (rim_width, *color));
            let color = if rim.is_some() || legal.is_some() { colors.text } else { colors.muted };
            let label = Label::new(cell, number, note.unwrap_or_default(), color);
            Label { backing: Some(port.shade(cell)), rim, ..label }
        });
        each.collect()
    }
}
