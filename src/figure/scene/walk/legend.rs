//! What the legend says of a walk's markers and colours.

use kurbo::{Rect, Vec2};

use super::candidates;
use super::excerpt::Excerpt;
use super::scene::WalkScene;
use crate::board::Cell;
use crate::compute::{Outcome, Walk};
use crate::figure::scene::explanation::{Explanation, Symbol};
use crate::figure::scene::panel::Detail;
use crate::figure::scene::projection::footprint;
use crate::figure::scene::sign::Sign;
use crate::figure::style::{Marker, Part};
use crate::figure::words::{Footnote, Role, SquareKind};

/// A walk of up to this many steps lists its squares.
const LISTED_STEPS: u64 = 120;

/// `square` is the lowest that the piece could have landed on, and never did.
fn lowest_missed(walk: &Walk, square: u64) -> Role {
    if square == walk.lowest_unvisited() {
        return Role::LowestUnvisited(Some(square));
    }
    let has_filters = walk.rule.cell_filters().next().is_some();
    Role::LowestMissed(has_filters.then(|| SquareKind::passing(walk.rule.cell_filters())), square)
}

/// The line of `sign`, if there is one. `frame` is the ground that the picture holds.
fn of_sign(excerpt: &Excerpt, sign: Sign, frame: Option<Rect>) -> Option<Explanation> {
    let Excerpt { walk, span, start, end, trapped, .. } = excerpt;
    let square = |cell: Cell| walk.rule.squares().square(cell);
    let holds = |cell| frame.is_none_or(|it| it.contains_rect(footprint(excerpt.lattice(), cell)));
    let walkers = walk.rule.walkers;
    let alike = walk.blockers().iter().filter(|it| it.step().is_some() == (sign == Sign::Blocker));
    let blockers = alike.count() as u64;
    let mut symbol = Symbol::Marker(sign);
    let role = match (sign, excerpt.unvisited()) {
        (Sign::Start, _) => Role::beginning(span.start, square(*start)),
        (Sign::Trap, _) if *trapped && walkers > 1 => Role::AllTrapped(walkers),
        (Sign::Trap, _) if *trapped => Role::Trapped(Some(walk.end())),
        (Sign::Trap, _) => {
            symbol = if excerpt.headings().iter().any(|(_, to)| holds(*to)) {
                Symbol::Moving
            } else {
                Symbol::None
            };
            match walk.outcome() {
                Outcome::Trapped if walkers == 1 => Role::beginning(span.end, square(*end)),
                _ => Role::StillMoving(Some(span.end)),
            }
        }
        (Sign::Blocker | Sign::Barred, _) if !trapped || blockers == 0 => return None,
        (Sign::Blocker, _) if walkers > 1 => Role::LastBlockers(blockers),
        (Sign::Blocker, _) => Role::Blockers(Some(blockers)),
        (Sign::Barred, _) => Role::Barred(Some(blockers)),
        (Sign::Unvisited, Some(cell)) if *trapped && walk.rule.seek => Role::NoRoute(square(cell)),
        (Sign::Unvisited, Some(cell)) if holds(cell) => lowest_missed(walk, square(cell)),
        (Sign::Unvisited, Some(cell)) => {
            symbol = Symbol::None;
            Role::OutOfView(Box::new(lowest_missed(walk, square(cell))))
        }
        (Sign::Unvisited, None) | (Sign::Goal, _) => return None,
    };
    Some(Explanation::Symbol(symbol, role))
}

impl WalkScene {
    /// What the line and the cells show besides the colours of the steps.
    fn line_legend(&self, detail: Detail) -> impl Iterator<Item = Explanation> {
        let (excerpt, colors) = (&self.excerpt, self.style.colors());
        let rule = &excerpt.walk.rule;
        let mut lines = Vec::new();
        if excerpt.shows_candidates {
            let symbol = match detail {
                Detail::Numbers => Symbol::Swatch(candidates::tint(&colors)),
                _ => candidates::symbol(&colors),
            };
            lines.push((symbol, Role::Allowed(SquareKind::passing(rule.cell_filters()))));
        }
        if self.marks_inbound(detail) {
            lines.push((Symbol::level_dash(colors.inbound), Role::InboundRun));
        }
        if let Some(period) = &excerpt.period {
            lines.push((
                Symbol::level_dash(colors.blockers),
                Role::Period(period.start, period.end),
            ));
        }
        if self.earlier_visits.is_some() && detail != Detail::Pixels {
            lines.push(match rule.backtrack {
                true => (Symbol::level_dash(colors.inbound), Role::BackingUp),
                false => (Symbol::Dash(colors.text, Vec2::new(1.0, 0.0), 1.2), Role::LaterVisit),
            });
        }
        lines.into_iter().map(|(symbol, role)| Explanation::Symbol(symbol, role))
    }

    /// `frame` is the ground that the picture holds, unless it can be moved.
    pub(crate) fn legend(&self, detail: Detail, frame: Option<Rect>) -> Vec<Explanation> {
        let excerpt @ Excerpt { walk, span, .. } = &*self.excerpt;
        let signs = [Sign::Start, Sign::Trap, Sign::Blocker, Sign::Barred, Sign::Unvisited];
        let shown = signs.into_iter().filter(|sign| self.style.shows(sign.marker()));
        let mut legend: Vec<_> = shown.filter_map(|it| of_sign(excerpt, it, frame)).collect();
        if !excerpt.trapped && excerpt.traps().next().is_some() && self.style.shows(Marker::End) {
            legend.push(Explanation::Symbol(Symbol::Marker(Sign::Trap), Role::Trapped(None)));
        }
        // The layout takes this out again if no close-up has such a square.
        if detail == Detail::Numbers || (frame.is_some() && !self.style.hides(Part::CloseUps)) {
            legend.push(Explanation::Symbol(Symbol::Visited, Role::Visited));
        }
        legend.extend(self.line_legend(detail));
        legend.extend_from_slice(&self.coloring(detail).legend);
        if detail != Detail::Numbers {
            legend.push(Explanation::Scale);
        } else if span.end - span.start <= LISTED_STEPS {
            let cells = (span.start..=span.end).map(|step| walk.trail.cell(step));
            let squares = cells.map(|cell| walk.rule.squares().square(cell));
            legend.push(Explanation::Note(Footnote::InOrder(squares.collect())));
        }
        legend
    }
}
