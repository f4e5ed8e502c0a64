//! The moments of a story, from its script.

use super::board::Board;
use super::decision;
use super::narration::Narration;
use super::path::Shown;
use super::piece::{FASTEST_HOPS, Piece};
use super::placed::PlacedWalk;
use super::script::{self, Action, Beat};
use crate::base::words::grouped;
use crate::compute::Origin;
use crate::figure::chart::{Camera, Moment, Timeline};
use crate::figure::panel::Panel;
use crate::figure::style::{Marker, Part};
use crate::figure::view::{View, ground};
use crate::figure::words::walk as words;

/// Counters change at most this often a second. Faster, they could not be read, and each change
/// costs bytes.
const COUNTS_A_SECOND: f64 = 6.25;
/// The power by which a zoom slows down.
const EASING: f64 = 1.7;

/// The walk as a story: the rule, the run, the trap.
pub(super) struct Story<'a> {
    placed: &'a PlacedWalk,
    beats: Vec<Beat>,
    camera: Camera,
}

/// Where the piece is when `share` of `beat` is over.
fn piece_at(beat: &Beat, share: f64) -> Piece {
    let Action::Run(gain) = beat.action else { return Piece::at(beat.steps.start) };
    let done = if gain == 1.0 { share } else { (gain.powf(share) - 1.0) / (gain - 1.0) };
    Piece::along(&beat.steps, done, beat.pace())
}

impl<'a> Story<'a> {
    pub(super) fn new(placed: &'a PlacedWalk, camera: Camera) -> Self {
        Self { placed, beats: script::write(placed), camera }
    }

    /// The beat at `time`, and how much of it is over.
    fn beat(&self, mut time: f64) -> (&Beat, f64) {
        for beat in &self.beats {
            if time < beat.seconds {
                return (beat, time / beat.seconds);
            }
            time -= beat.seconds;
        }
        (&self.beats[self.beats.len() - 1], 1.0)
    }

    /// The view `share` of the way through `beat`. In a zoom the scale changes by equal factors, and
    /// the piece glides straight from its place in one view to its place in the other.
    fn view(&self, beat: &Beat, share: f64) -> View {
        let (from, Action::Zoom(to)) = (beat.view, beat.action) else { return beat.view };
        // Slow only at the close end: a frame of the whole path costs five times the bytes.
        let mut share = if to.scale > from.scale {
            1.0 - (1.0 - share).powf(EASING)
        } else {
            share.powf(EASING)
        };
        if let Camera::Stepped(views) = self.camera {
            share = (share * f64::from(views + 1)).round() / f64::from(views + 1);
        }
        if share <= 0.0 || share >= 1.0 {
            return if share <= 0.0 { from } else { to };
        }
        let piece = self.placed.path.excerpt.walk.trail.cell(beat.steps.start);
        let scale = from.scale * (to.scale / from.scale).powf(share);
        let pixel = from.point(piece).lerp(to.point(piece), share);
        View::pinned(from.lattice, scale, ground(from.lattice, piece), pixel)
    }

    fn lit_blockers(&self, beat: &Beat, share: f64) -> usize {
        let all = self.placed.path.excerpt.walk.blockers().len();
        match beat.action {
            Action::Block => ((share * all as f64) as usize + 1).min(all),
            _ if beat.ended => all,
            _ => 0,
        }
    }

    fn board(&self, beat: &Beat, share: f64) -> Panel {
        let PlacedWalk { path, room, main, .. } = self.placed;
        let (view, piece) = (self.view(beat, share), piece_at(beat, share));
        let is_zoom = matches!(beat.action, Action::Zoom(_));
        let in_flight = matches!(beat.action, Action::Zoom(to) if view != to && view != beat.view);
        let is_close = view.scale > 1.5 * main.view.scale && view.scale >= main.look.px(40.0);
        // The old path is dimmed only near the trap, where it would run through the numbers.
        let dims = !is_zoom || view.scale > 1.8 * main.view.scale;
        let shown = Shown {
            steps: piece.step,
            blockers: self.lit_blockers(beat, share),
            ended: beat.ended,
            dim_until: if dims { beat.dim_until } else { 0 },
            covered: if beat.ended { None } else { piece.covered(path) },
        };
        let area =
            if view == main.view && path.style.crop.is_none() { main.area } else { room.stage };
        let area = if is_close && !in_flight { view.whole_cells(area) } else { area };
        let port = main.showing(view, area);
        let numerals = if in_flight { None } else { path.numerals(&port, is_close) };
        let weighed = match beat.action {
            Action::Weigh(is_made) => {
                Some((&self.placed.decisions[beat.steps.start as usize], is_made))
            }
            _ => None,
        };
        let decision = match path.excerpt.walk.origin {
            Origin::Rule => weighed.map(|(decision, _)| decision),
            _ => None,
        };
        let mut panel = Board { numerals, decision, ..Board::default() }.panel(path, port, shown);
        if let Some((decision, is_made)) = weighed {
            panel.add(decision::outlines(decision, is_made));
        }
        if beat.ended && path.style.shows(Marker::End) {
            path.add_arrow(&mut panel, numerals.is_some());
        } else {
            piece.add(&mut panel, path);
        }
        panel
    }

    /// The counters and the words, in the room that the legend and close-ups get at the end.
    fn narration(&self, beat: &Beat, share: f64) -> Panel {
        let PlacedWalk { path, room, main, .. } = self.placed;
        let (excerpt, walk) = (&path.excerpt, &path.excerpt.walk);
        let counts = beat.seconds * COUNTS_A_SECOND;
        let counted =
            if beat.pace() > FASTEST_HOPS { (share * counts).floor() / counts } else { share };
        let step = piece_at(beat, counted).step;
        let narration = Narration {
            step,
            square: main.squares.square(walk.trail.cell(step)),
            widest: [grouped(excerpt.span.end), walk.end().max(walk.start()).to_string() + "0"],
            words: match beat.action {
                _ if beat.ended => words::verdict(walk, beat.steps.end, excerpt.trapped),
                Action::Block => words::closed_exits(walk, self.lit_blockers(beat, share)),
                _ => words::instruction(walk),
            },
            color: if beat.ended && excerpt.trapped {
                main.look.colors.readable(main.look.colors.end)
            } else {
                main.look.colors.text
            },
        };
        let mut panel = Panel::new(main.showing(main.view, room.aside));
        panel.overlay(move |out, port| narration.draw(out, port));
        panel
    }
}

impl Timeline for Story<'_> {
    fn seconds(&self) -> f64 {
        self.beats.iter().map(|beat| beat.seconds).sum()
    }

    fn zooms(&self) -> bool {
        self.beats.iter().any(|beat| matches!(beat.action, Action::Zoom(_)))
    }

    fn key_times(&self) -> Vec<f64> {
        // The first choices, the brisk hops and the verdict.
        vec![0.2 * self.seconds(), 0.35 * self.seconds(), (self.seconds() - 1.0).max(0.0)]
    }

    fn moment(&self, time: f64) -> Moment {
        let (beat, share) = self.beat(time);
        let (path, style) = (&self.placed.path, &self.placed.path.style);
        let mut panels = vec![self.board(beat, share)];
        if self.placed.room.aside.height() > 0.0 && !style.hides(Part::Narration) {
            panels.push(self.narration(beat, share));
        }
        let working_title = style.title.is_none().then(|| words::working_title(&path.excerpt.walk));
        Moment { panels, has_legend: false, working_title }
    }
}
