//! What explains the first turns of a placement: who attacks which square, and words beside the board.

use kurbo::{Point, Vec2};

use super::filling::Filling;
use crate::board::{Cell, Move};
use crate::compute::Placement;
use crate::draw::{Group, Margins, TextStyle, around, disc};
use crate::figure::panel::Layer;
use crate::figure::viewport::Viewport;
use crate::figure::words::board as words;

/// The counter's size, and the sizes to try for the words under it.
const COUNTER: f64 = 68.0;
const SIZES: [f64; 5] = [48.0, 44.0, 36.0, 28.0, 22.0];
/// The side of the square that shows who moves.
const BADGE: f64 = 84.0;

/// Dots on the squares that are empty after `turns`, one for each player who attacks them.
pub(super) fn attacks(placement: &Placement, filling: &Filling, turns: u64) -> impl Layer + use<> {
    let (lattice, pieces) = (placement.window.squares.lattice(), placement.pieces());
    let attacks: Vec<_> = pieces.iter().map(|piece| piece.can_make(lattice)).collect();
    let taken: Vec<Cell> = (1..=turns).filter_map(|turn| filling.cell(turn)).collect();
    let (window, players) = (filling.after(0), pieces.len());
    move |out, port: &Viewport| {
        let empty = port.cells().filter(|cell| !taken.contains(cell));
        for cell in empty.filter(|cell| window.value(*cell).number().is_some()) {
            let attackers = attacks.iter().enumerate().filter(|(player, attacks)| {
                let mut army = taken.iter().skip(*player).step_by(players);
                army.any(|from| attacks(Move::between(*from, cell)))
            });
            let attackers: Vec<usize> = attackers.map(|(player, _)| player).collect();
            let stride = port.view.scale * (0.7 / attackers.len() as f64).min(0.2);
            for (place, player) in attackers.iter().enumerate() {
                let across = stride * (place as f64 - (attackers.len() - 1) as f64 / 2.0);
                let at = port.view.point(cell) + Vec2::new(across, 0.28 * port.view.scale);
                if port.area.grown(-stride / 2.0).contains(at) {
                    out.shape(&disc(at, 0.8 * stride), port.look.colors.armies[*player]);
                }
            }
        }
    }
}

/// Sets `sentences` under the counter, as large as there is room for. All but the first are muted.
fn say(out: &mut Group, port: &Viewport, sentences: &[&str]) {
    let Viewport { look, area, .. } = port;
    let mut corner = area.origin() + (0.0, look.px(1.4 * BADGE));
    let fits = |size: &f64| {
        let style = look.body(*size);
        let lines = sentences.iter().map(|text| style.wrapped(text, area.width()).len());
        (lines.sum::<usize>() as f64 + 0.5) * style.leading() <= area.y1 - corner.y
    };
    let Some(size) = SIZES.into_iter().find(fits) else { return };
    for (place, text) in sentences.iter().enumerate() {
        let style = if place > 0 { look.muted(size) } else { look.body(size) };
        let lines = style.balanced(text, area.width());
        style.paragraph(&lines, corner).for_each(|line| out.text(line));
        corner.y += (lines.len() as f64 + 0.5) * style.leading();
    }
}

/// The counter and the words at `turns`, of which the first `slow` are explained one by one. Between
/// two of those, the old words fade out before the new fade in.
pub(super) fn commentary(placement: &Placement, turns: f64, slow: u64) -> impl Layer + use<> {
    let turn = turns.round() as u64;
    let opacity = if turns < (slow + 1) as f64 { (2.0 * turns.fract() - 1.0).abs() } else { 1.0 };
    let played = if turn <= slow { placement.played(turn) } else { None };
    let mover = played.map(|(holder, _)| (holder, placement.pieces()[holder].symbol()));
    let sentence = match played {
        Some((holder, index)) => words::taking(placement, holder, index + placement.rule.first),
        None if turn == 0 || slow == 0 => String::new(),
        None => words::GOES_ON.to_owned(),
    };
    move |out, port: &Viewport| {
        let Viewport { look, area, .. } = port;
        let badge = around(
            Point::new(area.x1, area.y0) + Vec2::new(-0.5, 0.5) * look.px(BADGE),
            look.px(BADGE),
        );
        let counter = words::turn(turn);
        let style = look.fitted(look.strong(COUNTER), &counter, area.width() - badge.width());
        out.text(style.starting(&counter, Point::new(area.x0, badge.center().y)));
        out.faded(opacity, |out| match mover {
            Some((holder, symbol)) => {
                let color = look.colors.armies[holder];
                out.fill(badge, look.colors.ivory[0]);
                let piece = TextStyle { color, ..look.body(0.9 * BADGE) };
                out.text(piece.centred(&symbol.to_string(), badge.center()));
                say(out, port, &[&sentence, words::DOTS]);
            }
            None => say(out, port, &[&sentence]),
        });
    }
}
