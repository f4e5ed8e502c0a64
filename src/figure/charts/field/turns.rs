//! What explains the first turns of a placement: who attacks which square, and words beside the board.

use kurbo::{Rect, Vec2};

use crate::board::{Cell, Move};
use crate::compute::Placement;
use crate::draw::{Group, Margins, disc};
use crate::figure::animation::cues::Fade;
use crate::figure::animation::narration::{Narration, Speech};
use crate::figure::page::room::Room;
use crate::figure::scene::field::Filling;
use crate::figure::scene::panel::Layer;
use crate::figure::scene::viewport::Viewport;
use crate::figure::style::{Look, Style};
use crate::figure::words::{Army, Counter, Remark};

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
            for (index, player) in attackers.iter().enumerate() {
                let across = stride * (index as f64 - (attackers.len() - 1) as f64 / 2.0);
                let at = port.view.point(cell) + Vec2::new(across, 0.28 * port.view.scale);
                if port.area.grown(-stride / 2.0).contains(at) {
                    out.shape(&disc(at, 0.8 * stride), port.look.colors.armies[*player]);
                }
            }
        }
    }
}

/// What is said of a placement as it is played.
pub(super) struct Commentary {
    narration: Narration,
    /// At each of the turns that are explained one by one, from 0, and then for all the rest.
    speeches: Vec<Speech>,
    /// The player who makes each of those turns, from 0, with its piece.
    movers: Vec<Option<(usize, char)>>,
}

impl Commentary {
    /// For `turns` in all, of which the first `slow` are explained.
    pub(super) fn new(
        placement: &Placement,
        style: &Style,
        room: &Room,
        slow: u64,
        turns: u64,
    ) -> Self {
        let (pieces, first) = (placement.pieces(), placement.rule.first);
        let armies = Army::all(pieces, style);
        let played: Vec<_> = (0..=slow).map(|turn| placement.played(turn)).collect();
        let explained = played.iter().map(|played| match played {
            Some((holder, index)) => Speech::new(
                Remark::Takes(armies[*holder].player, index + first),
                Some(Remark::AttackDots),
            ),
            None => Speech::new(Remark::EmptyBoard, None),
        });
        let later = Speech { headline: (slow > 0).then_some(Remark::PlayGoesOn), remark: None };
        let speeches: Vec<Speech> = explained.chain([later]).collect();
        let movers =
            played.iter().map(|it| it.map(|(holder, _)| (holder, pieces[holder].symbol())));
        Self {
            narration: Narration::new(room, speeches.iter(), vec![(Counter::Turn, turns)], false),
            speeches,
            movers: movers.collect(),
        }
    }

    /// The words, the counter and the player who moves, at `turns`. A fraction is a turn that is
    /// fading in.
    pub(super) fn layer(&self, turns: f64) -> impl Layer + use<> {
        let narration = self.narration.clone();
        let [from, to] =
            [turns.floor(), turns.ceil()].map(|turn| (turn as usize).min(self.movers.len()));
        let speeches = [from, to].map(|turn| self.speeches[turn].clone());
        let movers = [from, to].map(|turn| self.movers.get(turn).copied().flatten());
        move |out, Viewport { look, .. }| {
            let ([from, to], share) = (&speeches, turns.fract());
            narration.draw_speech(out, Fade { from, to, share });
            narration.draw_counters(out, &[turns.round() as u64]);
            let Some(room) = narration.spare_room() else { return };
            let side = look.px(BADGE).min(room.height());
            let area = Rect { x1: room.x0 + side, y0: room.y1 - side, ..room };
            let [from, to] =
                movers.map(|mover| move |out: &mut Group| badge(out, look, area, mover));
            out.dissolve(share, from, to);
        }
    }
}

/// The piece of the player who moves, if one does, in its colour.
fn badge(out: &mut Group, look: &Look, area: Rect, mover: Option<(usize, char)>) {
    if let Some((holder, symbol)) = mover {
        out.fill(area, look.colors.ivory[0]);
        let style = look.regular(0.9 * area.height(), look.colors.armies[holder]);
        out.text(style.centred(&symbol.to_string(), area.center()));
    }
}
