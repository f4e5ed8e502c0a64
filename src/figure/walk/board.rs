//! A panel of the board with a path on it: its chequer, line, marks and numbers.

use rustc_hash::FxHashMap;

use super::path::{Path, Shown};
use super::{candidates, decision};
use crate::board::Cell;
use crate::compute::{Decision, Standing};
use crate::draw::Margins;
use crate::draw::font::Weight;
use crate::figure::layers::board::{chequer, edges};
use crate::figure::layers::labels::{Label, Numerals, labels};
use crate::figure::panel::Panel;
use crate::figure::style::Labels;
use crate::figure::symbols::marker_color;
use crate::figure::viewport::Viewport;
use crate::figure::words;
use crate::rule::{Key, Rule};

/// From this scale on, the cells that the piece is passing show.
const CHEQUERED_SCALE: f64 = 28.0;

/// What a panel of the board shows besides the path.
#[derive(Clone, Copy, Default)]
pub(super) struct Board<'a> {
    pub(super) numerals: Option<Numerals>,
    /// Its legal moves stand out, and have their values as notes.
    pub(super) decision: Option<&'a Decision>,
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
        let candidates = path.add_candidates(&mut panel, self.numerals.is_some());
        panel.add(edges(port.area));
        if let Some(numerals) = self.numerals {
            path.add_line(&mut panel, shown, path.marks(shown));
            if let Some(decision) = self.decision {
                panel.add(decision::sight_lines(decision, &path.excerpt.walk.rule));
            }
            panel.add(labels(numerals, self.labels(path, &port, shown, &candidates)));
        } else {
            path.add_line(&mut panel, shown, Vec::new());
            panel.add(path.markers(shown));
        }
        panel
    }

    /// What the decision has to say of `cell`, and whether that is a legal move.
    fn note(self, rule: &Rule, cell: Cell, shows_values: bool) -> (Option<String>, bool) {
        let Some(decision) = self.decision else { return (None, false) };
        if rule.seek {
            let is_goal = decision.route.last() == Some(&cell);
            return (is_goal.then(|| words::walk::GOAL.to_owned()), decision.route.contains(&cell));
        }
        let Some(to) = decision.moves.iter().find(|to| to.cell == cell) else {
            return (None, false);
        };
        let key = rule.first_key();
        match (to.standing, to.keys[0]) {
            (Standing::Barred, _) if rule.piece.is_leaper() => {
                (Some(words::walk::BARRED.to_owned()), false)
            }
            (Standing::Barred | Standing::Visited, _) => (None, false),
            (_, Some(value)) if Key::of(key) != Some(Key::NUMBER) && !shows_values => {
                (Some(words::rule::label(key, value)), true)
            }
            _ => (None, true),
        }
    }

    fn labels(self, path: &Path, port: &Viewport, shown: Shown, candidates: &[Cell]) -> Vec<Label> {
        let (walk, colors) = (&path.excerpt.walk, &port.look.colors);
        let marks = path.marks(shown);
        let rim_width = 0.7 * path.line_width(port.view.scale);
        let mut valuer =
            if path.style.labels == Labels::Values { walk.rule.valuer() } else { None };
        let mut arrivals = FxHashMap::default();
        // Among candidates the visited ones are few, so they keep their rims on a dimmed path.
        let keeps_rims = path.excerpt.shows_candidates && self.decision.is_none();
        let dim_until = if keeps_rims { 0 } else { shown.dim_until };
        let bright = dim_until.max(path.excerpt.span.start)..shown.steps;
        walk.trail.for_each_near(bright, port.bounds().grown(1), |step| {
            if port.area.grown(port.view.scale).contains(port.view.point(step.to)) {
                arrivals.insert(step.to, path.step_color(&step));
            }
        });
        let uncovered = port.cells().filter(|cell| shown.covered != Some(*cell));
        let each = uncovered.map(|cell| {
            let value = valuer.as_mut().and_then(|value| value(cell));
            let number = value.unwrap_or_else(|| port.squares.square(cell) as i64).to_string();
            let (note, is_legal) = self.note(&walk.rule, cell, value.is_some());
            if let Some(mark) = marks.iter().rfind(|mark| mark.cell == cell) {
                let tile = marker_color(&port.look, mark.marker);
                let label =
                    Label::new(cell, number, note.unwrap_or(mark.note.clone()), tile.contrasting());
                let backing = (!arrivals.is_empty()).then_some(tile);
                return Label { weight: Weight::Bold, backing, ..label };
            }
            let is_candidate = candidates.contains(&cell);
            let rim = arrivals.get(&cell).map(|color| (rim_width, *color));
            let color =
                if rim.is_some() || is_legal || is_candidate { colors.text } else { colors.muted };
            let label = Label::new(cell, number, note.unwrap_or_default(), color);
            Label {
                backing: Some(if is_candidate {
                    candidates::tint(colors)
                } else {
                    port.shade(cell)
                }),
                rim,
                ..label
            }
        });
        each.collect()
    }
}
