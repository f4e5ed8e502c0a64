//! A path in any view: the chequer, the line, the marks and the numbers.

use kurbo::Rect;
use rustc_hash::FxHashMap;

use super::path::{Closeness, Path, Reveal};
use super::{candidates, decision};
use crate::board::Cell;
use crate::compute::{Decision, Standing};
use crate::draw::font::Weight;
use crate::draw::{Color, Margins, direction, eased};
use crate::figure::scene::explanation::Symbol;
use crate::figure::scene::layers::board::{chequer, edges};
use crate::figure::scene::layers::labels::{CellLabel, Numerals, labels, opacity_within};
use crate::figure::scene::layers::marks;
use crate::figure::scene::panel::{Layer, Panel};
use crate::figure::scene::symbols::{self, tile_color};
use crate::figure::scene::viewport::Viewport;
use crate::figure::style::{Labels, Marker, readable_on};
use crate::figure::words::CellNote;
use crate::rule::{Key, Rule};

/// Within these distances from a piece, in cells, a number is hidden and is fading.
const COVERED: f64 = 0.25;
const UNCOVERED: f64 = 0.7;
/// The share of a step's colour that the cell which it lands on is tinted with.
const TINT: f64 = 0.26;

/// What a panel shows besides the path.
#[derive(Clone, Copy, Default)]
pub(crate) struct Extras<'a> {
    pub(crate) numerals: Option<Numerals>,
    /// Its legal moves stand out, and have their values as notes.
    pub(crate) decision: Option<&'a Decision>,
    /// Whether cells without numbers are chequered, unless the scale is to decide.
    pub(crate) is_chequered: Option<bool>,
    /// Where the board's edges are drawn, if not all along the panel.
    pub(crate) edges_along: Option<Rect>,
    /// A step to draw as an arrow.
    pub(crate) arrow: Option<(Cell, Cell)>,
    /// Whether the squares that the dimmed steps visited get a ring.
    pub(crate) rings_visited: bool,
    /// Whether a visited square is tinted, in place of a ring around its number.
    pub(crate) tints_visited: bool,
    /// The part of the panel that is seen, if the numbers fade at its sides.
    pub(crate) seen: Option<&'a Viewport>,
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

/// What `decision` has to say of `cell`, and whether that is a legal move.
fn note(
    decision: &Decision,
    rule: &Rule,
    cell: Cell,
    shows_values: bool,
) -> (Option<CellNote>, bool) {
    if rule.seek {
        let is_goal = decision.route.last() == Some(&cell);
        return (is_goal.then_some(CellNote::Goal), decision.route.contains(&cell));
    }
    let Some(to) = decision.moves.iter().find(|to| to.cell == cell) else {
        return (None, false);
    };
    let key = rule.first_key();
    match (to.standing, to.keys[0]) {
        (Standing::Barred, _) if rule.piece.is_leaper() => (Some(CellNote::Barred), false),
        (Standing::Barred | Standing::Visited, _) => (None, false),
        (_, Some(value)) if Key::of(key) != Some(Key::NUMBER) && !shows_values => {
            (Some(CellNote::Key(key.clone(), value)), true)
        }
        _ => (None, true),
    }
}

/// How a square in view was last visited.
#[derive(Clone, Copy, PartialEq)]
enum Arrival {
    /// By a step of the bright line, which has this colour.
    Shown(Color),
    Earlier,
}

impl Path {
    /// The path in `port`, as far as it is `shown`.
    pub(crate) fn panel(&self, port: Viewport, shown: Reveal, extras: Extras) -> Panel {
        let mut panel = Panel::new(port.clone());
        let (rule, has_numbers) = (&self.excerpt.walk.rule, extras.numerals.is_some());
        let is_close =
            shown.closeness.unwrap_or(self.closeness(port.view.scale)) == Closeness::Near;
        if has_numbers || extras.is_chequered.unwrap_or(is_close) {
            panel.add_beneath(chequer);
        }
        panel.has_numbers = has_numbers;
        let candidates = self.add_candidates(&mut panel, is_close || has_numbers);
        let arrivals = match has_numbers {
            true => self.arrivals(&port, shown, extras),
            false => FxHashMap::default(),
        };
        if extras.tints_visited {
            let tints =
                arrivals.iter().map(|(cell, arrival)| (*cell, tint(&port, *cell, *arrival)));
            let tints: Vec<_> = tints.collect();
            panel.add(move |out, port| {
                tints.iter().for_each(|(cell, tint)| port.fill(out, *cell, 0.0, *tint))
            });
        }
        panel.add(edges(extras.edges_along.unwrap_or(port.area)));
        if let Some(decision) = extras.decision {
            panel.add(decision::sight_lines(decision, rule));
        }
        self.add_line(&mut panel, shown, |panel| {
            if rule.can_be_blocked() && self.style.shows(Marker::Blockers) {
                panel.add(self.blocked_lines(shown));
            }
            if has_numbers {
                marks::add_tiles(panel, self.marks(shown));
            }
        });
        // It runs under the words of the cells that it crosses.
        if let Some((from, to)) = extras.arrow.filter(|(from, to)| from != to) {
            panel.add(arrow(from, to, has_numbers));
        }
        match extras.numerals {
            Some(numerals) => {
                let each = self.labels(&mut panel, shown, extras, &arrivals, &candidates);
                panel.add(labels(numerals, each));
            }
            None => self.add_markers(&mut panel, shown),
        }
        panel
    }

    /// The squares in `port` that are to look visited.
    fn arrivals(&self, port: &Viewport, shown: Reveal, extras: Extras) -> FxHashMap<Cell, Arrival> {
        let excerpt = &self.excerpt;
        let mut arrivals = FxHashMap::default();
        // Among candidates the visited ones are few, so they keep their rims on a dimmed path.
        let keeps_rims = excerpt.shows_candidates && extras.decision.is_none();
        let dim_until = if keeps_rims || extras.tints_visited { 0 } else { shown.dim_until };
        let bright_from = dim_until.max(excerpt.span.start);
        let ringed_until = if extras.rings_visited { u64::MAX } else { excerpt.span.start };
        if ringed_until > 0 {
            arrivals.insert(excerpt.walk.trail.start(), Arrival::Earlier);
        }
        let first = if ringed_until > 0 { 0 } else { bright_from };
        excerpt.for_each_near(first..shown.steps, port.bounds().grown(1), |step| {
            let arrival = match step.number {
                number if number > bright_from => Arrival::Shown(self.step_color(&step)),
                number if number <= ringed_until => Arrival::Earlier,
                _ => return,
            };
            if port.area.grown(port.view.scale).contains(port.view.point(step.to)) {
                arrivals.insert(step.to, arrival);
            }
        });
        arrivals
    }

    /// What is written on each cell of `panel`.
    fn labels(
        &self,
        panel: &mut Panel,
        shown: Reveal,
        extras: Extras,
        arrivals: &FxHashMap<Cell, Arrival>,
        candidates: &[Cell],
    ) -> Vec<CellLabel> {
        let port = &panel.viewport.clone();
        let (rule, colors) = (&self.excerpt.walk.rule, &port.look.colors);
        let marks = self.marks(shown);
        let rim_width = 0.7 * self.line_width(port.view.scale);
        let mut valuer = if self.style.labels == Labels::Values { rule.valuer() } else { None };
        let is_end = |cell| extras.arrow.is_some_and(|(from, to)| cell == from || cell == to);
        let pieces = self.pieces(shown, port.view);
        let each = port.cells().map(|cell| {
            let gaps = pieces.iter().map(|at| at.distance(port.view.point(cell)) / port.view.scale);
            let opacity = eased((gaps.fold(1.0, f64::min) - COVERED) / (UNCOVERED - COVERED));
            let opacity = opacity * extras.seen.map_or(1.0, |seen| opacity_within(seen, cell));
            let value = valuer.as_mut().and_then(|value| value(cell));
            let number = value.unwrap_or_else(|| port.squares.square(cell) as i64);
            let weighed = extras.decision.map(|it| note(it, rule, cell, value.is_some()));
            let (note, is_legal) = weighed.unwrap_or_default();
            if let Some(mark) = marks.iter().rfind(|mark| mark.cell == cell) {
                let tile = tile_color(&port.look, mark.marker);
                let label =
                    CellLabel::new(cell, number, note.or(mark.note.clone()), tile.contrasting());
                let is_crossed = shown.hop.is_some()
                    || !is_end(cell) && (!arrivals.is_empty() || extras.arrow.is_some());
                let (backing, marker) = (is_crossed.then_some(tile), Some(mark.marker));
                return CellLabel { weight: Weight::Bold, backing, marker, opacity, ..label };
            }
            let (is_candidate, arrival) =
                (candidates.contains(&cell), arrivals.get(&cell).copied());
            let stands_out = is_legal || is_candidate || matches!(arrival, Some(Arrival::Shown(_)));
            let color = if stands_out { colors.text } else { colors.muted };
            let untinted = if is_candidate { candidates::tint(colors) } else { port.shade(cell) };
            let (backing, rim) = match arrival {
                Some(arrival) if extras.tints_visited => (tint(port, cell, arrival), None),
                Some(Arrival::Shown(color)) => (untinted, Some((rim_width, color))),
                Some(Arrival::Earlier) => (untinted, Some((rim_width, colors.visited()))),
                None => (untinted, None),
            };
            if rim.is_some() && arrival == Some(Arrival::Earlier) && port.shows(cell) {
                panel.report(Symbol::Visited, port.rect(cell));
            }
            let label = CellLabel::new(cell, number, note, readable_on(backing, color));
            CellLabel {
                backing: Some(backing),
                is_rounded: !extras.tints_visited,
                rim,
                opacity,
                ..label
            }
        });
        each.collect()
    }
}

/// The colour of a visited `cell`.
fn tint(port: &Viewport, cell: Cell, arrival: Arrival) -> Color {
    let color = match arrival {
        Arrival::Shown(color) => color,
        Arrival::Earlier => port.look.colors.visited(),
    };
    port.shade(cell).mix(color, TINT)
}
