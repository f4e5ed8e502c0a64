//! A path in any view: the chequer, the line, the marks and the numbers.

use kurbo::{Rect, Size};
use rustc_hash::FxHashSet;

use super::path::{Closeness, Path, Reveal};
use super::{candidates, decision};
use crate::board::Cell;
use crate::compute::{Decision, Standing};
use crate::draw::font::Weight;
use crate::draw::{Color, direction, eased};
use crate::figure::scene::explanation::Symbol;
use crate::figure::scene::layers::board::{chequer, edges};
use crate::figure::scene::layers::labels::{CellLabel, Numerals, labels, opacity_within};
use crate::figure::scene::layers::marks;
use crate::figure::scene::panel::{Layer, Panel};
use crate::figure::scene::symbols;
use crate::figure::scene::viewport::{GAP, Viewport};
use crate::figure::style::{Labels, Marker, readable_on};
use crate::figure::words::CellNote;
use crate::rule::{Key, Rule};

/// Within these distances from a piece, in cells, a number is hidden and is fading.
const COVERED: f64 = 0.25;
const UNCOVERED: f64 = 0.7;
/// What an arrow keeps clear of, in cells where a piece stands, and in reference pixels at a marker.
const PIECE: Size = Size::new(0.82, 0.72);
const MARKER: Size = Size::new(26.0, 26.0);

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
    /// Whether it is a close-up, whose border no marker may cross.
    pub(crate) is_close_up: bool,
    /// The part of the panel that is seen, if the numbers fade at its sides.
    pub(crate) seen: Option<&'a Viewport>,
}

/// An arrow between the cells of `ends`, which stops short of what has that size on each.
fn arrow(ends: [(Cell, Size); 2]) -> impl Layer {
    move |out, Viewport { look, view, .. }| {
        let [from, to] = ends.map(|(cell, _)| view.point(cell));
        let heading = direction(to - from);
        let [tail, tip] = ends.map(|(_, size)| {
            heading / (2.0 * heading.x.abs() / size.width).max(2.0 * heading.y.abs() / size.height)
        });
        if (to - tip - (from + tail)).dot(heading) > 0.0 {
            symbols::arrow(out, look, from + tail, to - tip);
        }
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
        (panel.has_numbers, panel.is_located) = (has_numbers, extras.is_close_up);
        let candidates = self.add_candidates(&mut panel, is_close || has_numbers);
        let visited = if has_numbers { self.visited(&port, shown) } else { FxHashSet::default() };
        let cell_labels = match has_numbers {
            true => self.labels(&port, shown, extras, &visited, &candidates),
            false => Vec::new(),
        };
        let is_tinted =
            |label: &&CellLabel| label.marker.is_none() && visited.contains(&label.cell);
        let tints =
            cell_labels.iter().filter(is_tinted).filter_map(|it| Some((it.cell, it.backing?)));
        add_tints(&mut panel, tints.collect());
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
            let taken = |cell: Cell| {
                let label = cell_labels.iter().find(|label| label.cell == cell);
                match label.zip(extras.numerals) {
                    Some((label, _)) if label.opacity < 1.0 => Some(PIECE * port.view.scale),
                    Some((label, numerals)) => label.size(&port, numerals),
                    None => None,
                }
            };
            let marker = MARKER * port.look.px(1.0);
            panel.add(arrow([from, to].map(|cell| (cell, taken(cell).unwrap_or(marker)))));
        }
        match extras.numerals {
            Some(numerals) => panel.write(labels(numerals, cell_labels)),
            None => self.add_markers(&mut panel, shown),
        }
        panel
    }

    /// The cells in and around `port` that have been visited, whether or not their steps are drawn.
    fn visited(&self, port: &Viewport, shown: Reveal) -> FxHashSet<Cell> {
        let mut visited = FxHashSet::from_iter([self.excerpt.walk.trail.start()]);
        self.excerpt.for_each_near(0..shown.steps, port.bounds().grown(1), |step| {
            visited.insert(step.to);
        });
        visited
    }

    /// What is written on each cell of `port`.
    fn labels(
        &self,
        port: &Viewport,
        shown: Reveal,
        extras: Extras,
        visited: &FxHashSet<Cell>,
        candidates: &[Cell],
    ) -> Vec<CellLabel> {
        let (rule, colors) = (&self.excerpt.walk.rule, &port.look.colors);
        let marks = self.marks(shown);
        let mut valuer = if self.style.labels == Labels::Values { rule.valuer() } else { None };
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
                let tile = mark.sign.tile_color(&port.look);
                let label =
                    CellLabel::new(cell, number, note.or(mark.note.clone()), tile.contrasting());
                let (backing, marker) = (Some(tile), Some(mark.sign));
                return CellLabel { weight: Weight::Bold, backing, marker, opacity, ..label };
            }
            let (is_candidate, is_visited) = (candidates.contains(&cell), visited.contains(&cell));
            let stands_out = is_legal || is_candidate || is_visited;
            let color = if stands_out { colors.text } else { colors.muted };
            let backing = match (is_visited, is_candidate) {
                // Where the accent is grey, it must differ from the candidates all the same.
                (true, true) if colors.is_classic => colors.visited(candidates::tint(colors)),
                (true, _) => colors.visited(colors.cells[0]),
                (false, true) => candidates::tint(colors),
                (false, false) => port.shade(cell),
            };
            let label = CellLabel::new(cell, number, note, readable_on(backing, color));
            CellLabel { backing: Some(backing), is_rounded: false, opacity, ..label }
        });
        each.collect()
    }
}

/// Fills the visited cells, each with its tint. Gaps keep neighbours apart.
fn add_tints(panel: &mut Panel, tints: Vec<(Cell, Color)>) {
    if tints.iter().any(|(cell, _)| panel.viewport.shows(*cell)) {
        panel.report_scattered(Symbol::Visited);
    }
    panel.add(move |out, port| {
        tints.iter().for_each(|(cell, tint)| port.fill(out, *cell, GAP * port.view.scale, *tint));
    });
}
