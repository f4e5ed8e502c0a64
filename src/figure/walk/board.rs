//! A panel of the board with a path on it: its chequer, line, marks and numbers.

use rustc_hash::FxHashMap;

use super::path::{Closeness, Path, Shown};
use super::{candidates, decision};
use crate::board::Cell;
use crate::compute::{Decision, Standing};
use crate::draw::font::Weight;
use crate::draw::{Margins, direction};
use crate::figure::camera::eased;
use crate::figure::layers::board::{chequer, edges};
use crate::figure::layers::labels::{Label, Numerals, labels, opacity_within};
use crate::figure::panel::{Layer, Panel};
use crate::figure::style::Labels;
use crate::figure::symbols::{self, tile_color};
use crate::figure::theme::readable_on;
use crate::figure::viewport::Viewport;
use crate::figure::words;
use crate::rule::{Key, Rule};

/// Within these distances from a piece, in cells, a number is hidden and is fading.
const COVERED: f64 = 0.25;
const UNCOVERED: f64 = 0.7;

/// What a panel of the board shows besides the path.
#[derive(Clone, Copy, Default)]
pub(super) struct Board<'a> {
    pub(super) numerals: Option<Numerals>,
    /// Its legal moves stand out, and have their values as notes.
    pub(super) decision: Option<&'a Decision>,
    /// Whether even small cells without numbers are chequered.
    pub(super) is_chequered: bool,
    /// A step to draw as an arrow.
    pub(super) arrow: Option<(Cell, Cell)>,
    /// Whether the squares that the dimmed steps visited get a ring.
    pub(super) rings_visited: bool,
    /// The part of the panel that is seen, if the numbers fade at its sides.
    pub(super) seen: Option<&'a Viewport>,
}

/// An arrow that stops short of the numbers or the markers at both ends.
fn arrow(from: Cell, to: Cell, is_numbered: bool) -> impl Layer {
    move |out, Viewport { look, view, .. }| {
        let (from, to) = (view.point(from), view.point(to));
        let heading = direction(to - from);
        let to_side = view.scale / (heading.x.abs() / 0.41).max(heading.y.abs() / 0.36);
        let clear = heading * if is_numbered { to_side } else { look.px(13.0) };
        symbols::arrow(out, look, from + clear, to - clear);
    }
}

impl Board<'_> {
    pub(super) fn panel(self, path: &Path, port: Viewport, shown: Shown) -> Panel {
        let mut panel = Panel::new(port.clone());
        let is_close =
            shown.closeness.unwrap_or(path.closeness(port.view.scale)) == Closeness::Near;
        if self.is_chequered || self.numerals.is_some() || is_close {
            panel.add_beneath(chequer);
        }
        panel.has_numbers = self.numerals.is_some();
        let candidates = path.add_candidates(&mut panel, is_close || self.numerals.is_some());
        panel.add(edges(port.area));
        if let Some(decision) = self.decision {
            panel.add(decision::sight_lines(decision, &path.excerpt.walk.rule));
        }
        path.add_line(
            &mut panel,
            shown,
            if self.numerals.is_some() { path.marks(shown) } else { Vec::new() },
        );
        // It runs under the words of the cells that it crosses.
        if let Some((from, to)) = self.arrow.filter(|(from, to)| from != to) {
            panel.add(arrow(from, to, self.numerals.is_some()));
        }
        match self.numerals {
            Some(numerals) => {
                panel.add(labels(numerals, self.labels(path, &port, shown, &candidates)))
            }
            None => panel.overlay(path.markers(shown)),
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
        let bright_from = dim_until.max(path.excerpt.span.start);
        let ringed_until = if self.rings_visited { u64::MAX } else { path.excerpt.span.start };
        if ringed_until > 0 {
            arrivals.insert(walk.trail.start(), colors.visited());
        }
        let first = if ringed_until > 0 { 0 } else { bright_from };
        path.excerpt.for_each_near(first..shown.steps, port.bounds().grown(1), |step| {
            let color = match step.number {
                number if number > bright_from => path.step_color(&step),
                number if number <= ringed_until => colors.visited(),
                _ => return,
            };
            if port.area.grown(port.view.scale).contains(port.view.point(step.to)) {
                arrivals.insert(step.to, color);
            }
        });
        let is_end = |cell| self.arrow.is_some_and(|(from, to)| cell == from || cell == to);
        let pieces = path.pieces(shown, port.view);
        let each = port.cells().map(|cell| {
            let gaps = pieces.iter().map(|at| at.distance(port.view.point(cell)) / port.view.scale);
            let opacity = eased((gaps.fold(1.0, f64::min) - COVERED) / (UNCOVERED - COVERED));
            let opacity = opacity * self.seen.map_or(1.0, |seen| opacity_within(seen, cell));
            let value = valuer.as_mut().and_then(|value| value(cell));
            let number = value.unwrap_or_else(|| port.squares.square(cell) as i64).to_string();
            let (note, is_legal) = self.note(&walk.rule, cell, value.is_some());
            if let Some(mark) = marks.iter().rfind(|mark| mark.cell == cell) {
                let tile = tile_color(&port.look, mark.marker);
                let label =
                    Label::new(cell, number, note.unwrap_or(mark.note.clone()), tile.contrasting());
                let backing = (shown.hop.is_some()
                    || !is_end(cell) && (!arrivals.is_empty() || self.arrow.is_some()))
                .then_some(tile);
                return Label {
                    weight: Weight::Bold,
                    backing,
                    marker: Some(mark.marker),
                    opacity,
                    ..label
                };
            }
            let is_candidate = candidates.contains(&cell);
            let rim = arrivals.get(&cell).map(|color| (rim_width, *color));
            let color = if is_legal
                || is_candidate
                || rim.is_some_and(|(_, rim)| rim != colors.visited())
            {
                colors.text
            } else {
                colors.muted
            };
            let backing = if is_candidate { candidates::tint(colors) } else { port.shade(cell) };
            let label =
                Label::new(cell, number, note.unwrap_or_default(), readable_on(backing, color));
            Label { backing: Some(backing), rim, opacity, ..label }
        });
        each.collect()
    }
}
