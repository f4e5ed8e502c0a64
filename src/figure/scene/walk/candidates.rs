//! The squares that a rule's filters let through, such as the primes: faint, until one is visited.

use crate::board::{Bounds, Cell};
use crate::draw::{Color, Group};
use crate::figure::scene::explanation::{Dot, Symbol};
use crate::figure::scene::panel::Panel;
use crate::figure::scene::viewport::{GAP, Viewport};
use crate::figure::style::Colors;
use crate::rule::Rule;

/// They are shown on a path whose box has up to this many cells.
const MOST_CELLS: u64 = 250_000;
/// Where more than this share of the cells pass, marking them tells nothing.
const MOST_PASSING: f64 = 0.6;

/// Whether the candidates of `rule` are worth showing around a path that covers `bounds`.
pub(super) fn are_telling(rule: &Rule, bounds: Bounds) -> bool {
    let mut passes = rule.sieve();
    let around = bounds.grown(4).clipped(rule.squares().extent());
    if rule.cell_filters().next().is_none() || around.area() > MOST_CELLS {
        return false;
    }
    let passing = around.cells().filter(|cell| passes(*cell)).count();
    passing > 0 && passing as f64 <= MOST_PASSING * around.area() as f64
}

/// The colour of a candidate's dot.
fn color(colors: &Colors) -> Color {
    colors.background.mix(colors.muted, 0.55)
}

/// The same dot in the legend.
pub(super) fn symbol(colors: &Colors) -> Symbol {
    Symbol::Dot(Dot::Allowed, color(colors))
}

/// A dot on `cell` that is `share` of a cell wide.
pub(super) fn dot(out: &mut Group, port: &Viewport, cell: Cell, share: f64, color: Color) {
    let size = (share * port.view.scale).clamp(1.0, port.look.px(24.0 * share).max(1.0));
    out.dot(port.view.point(cell), size, color);
}

/// The candidates within `port`.
pub(super) fn within(rule: &Rule, port: &Viewport) -> Vec<Cell> {
    // A view of the whole path is wider than its box.
    if port.bounds().area() > 8 * MOST_CELLS {
        return Vec::new();
    }
    let mut passes = rule.sieve();
    port.bounds().cells().filter(|cell| passes(*cell)).collect()
}

/// The colour of a large cell that is a candidate.
pub(super) fn tint(colors: &Colors) -> Color {
    colors.background.mix(colors.muted, 0.36)
}

/// Marks `cells` as candidates: with a tint, with dots or with both.
pub(super) fn add(panel: &mut Panel, cells: Vec<Cell>, is_tinted: bool, is_dotted: bool) {
    if is_dotted && cells.iter().any(|cell| panel.viewport.shows(*cell)) {
        panel.report_scattered(symbol(&panel.viewport.look.colors));
    }
    panel.add(move |out, port| {
        let colors = &port.look.colors;
        let (tint, color) = (tint(colors), color(colors));
        for cell in &cells {
            if is_tinted {
                port.fill(out, *cell, GAP * port.view.scale, tint);
            }
            if is_dotted {
                dot(out, port, *cell, 0.36, color);
            }
        }
    });
}
