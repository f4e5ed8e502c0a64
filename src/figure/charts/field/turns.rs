//! What explains the first turns of a placement: who attacks which square, and words beside the board.

use kurbo::Vec2;

use crate::board::{Cell, Move};
use crate::compute::Placement;
use crate::draw::{Margins, disc};
use crate::figure::animation::cues::Fade;
use crate::figure::animation::narration::{Narration, Speech};
use crate::figure::page::room::Room;
use crate::figure::scene::field::Filling;
use crate::figure::scene::panel::Layer;
use crate::figure::scene::viewport::Viewport;
use crate::figure::style::{Chapter, Style};
use crate::figure::words::{ArmyName, BoardName, Counter, Remark};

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
                let at = port.view.point(cell) + Vec2::new(across, 0.31 * port.view.scale);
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
        let armies = ArmyName::all(pieces, style);
        let explained = (0..=slow).map(|turn| match placement.played(turn) {
            Some((holder, index)) => Speech::new(
                Remark::Takes(armies[holder].player, index + first),
                Some(Remark::AttackDots),
            ),
            None if style.chapters.contains(&Chapter::Board) && slow > 0 => {
                let board = BoardName::of(placement.window.squares);
                Speech::new(Remark::Numbering, Some(Remark::Board(board)))
            }
            None => Speech::new(Remark::EmptyBoard, None),
        });
        let later = Speech { headline: (slow > 0).then_some(Remark::PlayGoesOn), remark: None };
        let speeches: Vec<Speech> = explained.chain([later]).collect();
        let counters = vec![(Counter::Turn, turns)];
        Self { narration: Narration::new(room, speeches.iter(), counters, false), speeches }
    }

    /// The words and the counter at `turns`. A fraction is a turn that is fading in.
    pub(super) fn layer(&self, turns: f64) -> impl Layer + use<> {
        let (narration, last) = (self.narration.clone(), self.speeches.len() - 1);
        let speeches = [turns.floor(), turns.ceil()]
            .map(|turn| self.speeches[last.min(turn as usize)].clone());
        move |out, _| {
            let ([from, to], share) = (&speeches, turns.fract());
            narration.draw_speech(out, Fade { from, to, share });
            narration.draw_counters(out, &[turns.round() as u64]);
        }
    }
}
