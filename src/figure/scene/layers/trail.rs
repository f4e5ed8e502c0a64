//! A walk's steps as a coloured line.

use std::ops::Range;
use std::sync::Arc;

use kurbo::{Point, Rect};

use super::thinning::{Portion, Thinning};
use crate::board::{Bounds, Cell, Move};
use crate::compute::{Step, Trails};
use crate::draw::{Brush, Color, Line, Polyline, Ramp, Segments};
use crate::figure::scene::panel::Layer;

/// Where steps are read in the order of play, this many rounds at a time may be skipped.
const ROUNDS: u64 = 512;

/// Which of the colours a step takes.
#[derive(Clone)]
enum Pick {
    /// From step `first` on, further along by `rate` 2^-48ths of a colour a step.
    ByStep {
        first: u64,
        rate: u64,
    },
    /// The one at its move's index in its walker's list. These are the indices at which the lists start.
    ByMove(Vec<usize>),
    ByWalker,
    Listed(Arc<Vec<u8>>),
}

/// A trail with a colour for each step. Its points count from the trail's start.
#[derive(Clone)]
pub(crate) struct ColoredTrail {
    trail: Trails,
    colors: Vec<Color>,
    pick: Pick,
    /// Each step's earlier visits, and whether it is the steps with some that are drawn.
    only: Option<(Arc<Vec<u8>>, bool)>,
    thinning: Arc<Thinning>,
}

/// The index of the colour that lies `steps` along a ramp.
#[inline(always)]
fn along(steps: u64, rate: u64) -> u32 {
    ((steps * rate) >> 48) as u32
}

/// `cell` as a point that counts from `start`.
#[inline(always)]
fn point_of(start: Cell, cell: Cell) -> [i32; 2] {
    let Move { x, y } = Move::between(start, cell);
    [x as i32, y as i32]
}

impl ColoredTrail {
    fn new(trail: &Trails, colors: Vec<Color>, pick: Pick) -> Self {
        Self { trail: trail.clone(), colors, pick, only: None, thinning: Arc::default() }
    }

    pub(crate) fn flat(trail: &Trails, color: Color) -> Self {
        Self::new(trail, vec![color], Pick::ByStep { first: 0, rate: 0 })
    }

    /// The whole of `ramp` along the steps of `span`.
    pub(crate) fn along(trail: &Trails, ramp: &Ramp, span: &Range<u64>) -> Self {
        let colors = ramp.shades().to_vec();
        let rate = ((colors.len() as u64 - 1) << 48).div_ceil((span.end - span.start).max(1));
        Self::new(trail, colors, Pick::ByStep { first: span.start, rate })
    }

    /// A colour for each of the trail's moves.
    pub(crate) fn by_move(trail: &Trails, color: impl Fn(&Move) -> Color) -> Self {
        let mut colors = Vec::new();
        let mut starts = Vec::new();
        for own in trail.each() {
            starts.push(colors.len());
            colors.extend(own.moves().iter().map(&color));
        }
        Self::new(trail, colors, Pick::ByMove(starts))
    }

    /// One of `colors` for each walker.
    pub(crate) fn by_walker(trail: &Trails, colors: Vec<Color>) -> Self {
        Self::new(trail, colors, Pick::ByWalker)
    }

    /// `indices` holds each step's index in `colors`.
    pub(crate) fn listed(trail: &Trails, colors: Vec<Color>, indices: Vec<u8>) -> Self {
        Self::new(trail, colors, Pick::Listed(Arc::new(indices)))
    }

    /// The same without the steps that `thinning` leaves out.
    pub(crate) fn thinned(self, thinning: &Arc<Thinning>) -> Self {
        Self { thinning: thinning.clone(), ..self }
    }

    /// The steps that are first visits, and those that are not, by each one's `earlier` visits.
    pub(crate) fn split(&self, earlier: Vec<u8>) -> [Self; 2] {
        let earlier = Arc::new(earlier);
        [false, true].map(|repeats| Self { only: Some((earlier.clone(), repeats)), ..self.clone() })
    }

    /// The same steps, all in `color`.
    pub(crate) fn in_one_color(&self, color: Color) -> Self {
        Self::flat(&self.trail, color).thinned(&self.thinning)
    }

    /// The same with every colour changed.
    pub(crate) fn recolored(&self, change: impl Fn(Color) -> Color) -> Self {
        Self { colors: self.colors.iter().copied().map(change).collect(), ..self.clone() }
    }

    #[inline(always)]
    fn color_index(&self, step: &Step) -> u32 {
        match &self.pick {
            Pick::ByStep { first, rate } => along(step.number - first, *rate),
            Pick::ByMove(starts) => (starts[step.walker] + step.index) as u32,
            Pick::ByWalker => step.walker as u32,
            Pick::Listed(indices) => indices[step.number as usize].into(),
        }
    }

    /// The index of the last colour that the steps up to `step` can have.
    pub(crate) fn last_color_by(&self, step: u64) -> usize {
        match self.pick {
            Pick::ByStep { first, rate } => along(step.saturating_sub(first), rate) as usize,
            _ => self.colors.len() - 1,
        }
    }

    /// The cell that its points count from.
    pub(crate) fn start(&self) -> Cell {
        self.trail.start()
    }

    /// Whether its colours run along its steps.
    pub(crate) fn is_by_step(&self) -> bool {
        matches!(self.pick, Pick::ByStep { rate: 1.., .. })
    }

    /// The colour of `walker`, if each has its own.
    pub(crate) fn walker_color(&self, walker: usize) -> Option<Color> {
        matches!(self.pick, Pick::ByWalker).then(|| self.colors[walker])
    }

    pub(crate) fn color(&self, step: &Step) -> Color {
        self.colors[self.color_index(step) as usize]
    }

    #[inline(always)]
    fn point(&self, cell: Cell) -> [i32; 2] {
        point_of(self.trail.start(), cell)
    }

    /// The cells under `window`.
    fn cells_in(&self, window: Rect) -> Bounds {
        let Rect { x0, y0, x1, y1 } = window.expand();
        let corner = |x: f64, y: f64| {
            self.trail.start() + Move { x: (x as i32).into(), y: (y as i32).into() }
        };
        Bounds { min: corner(x0, y0), max: corner(x1, y1) }
    }

    /// The point that the piece stood on two steps before the end of `step`.
    fn before(&self, step: &Step) -> Option<[i32; 2]> {
        let moves = self.trail.each()[step.walker].moves();
        step.previous.map(|index| self.point(step.from - moves[index]))
    }

    /// Hands on `step` by itself, if it is drawn in `window`.
    #[inline(always)]
    fn hand_on(&self, step: &Step, window: Bounds, visit: &mut dyn FnMut(Segments)) {
        let is_drawn = self
            .only
            .as_ref()
            .is_none_or(|(earlier, repeats)| (earlier[step.number as usize] > 0) == *repeats);
        if is_drawn && step.touches(window) {
            let points = [self.point(step.from), self.point(step.to)];
            visit(Segments {
                before: self.before(step),
                points: &points,
                colors: &[self.color_index(step)],
            });
        }
    }

    /// How many steps of `span` lie in chunks that touch `window`.
    fn count_in_chunks(&self, span: Range<u64>, window: Bounds) -> u64 {
        let runs = self.trail.spans(span).flat_map(|(trail, own)| trail.runs(own));
        runs.filter(|(_, bounds)| bounds.touches(window)).map(|(run, _)| run.end - run.start).sum()
    }

    /// Hands on steps one by one, so that later ones lie on top whoever made them.
    fn in_order_of_play(&self, span: Range<u64>, window: Bounds, visit: &mut dyn FnMut(Segments)) {
        let length = ROUNDS * self.trail.each().len() as u64;
        for batch in span.start / length..span.end.div_ceil(length) {
            let steps = span.start.max(batch * length)..span.end.min((batch + 1) * length);
            if self.count_in_chunks(steps.clone(), window) > 0 {
                self.trail.replay(steps).for_each(|step| self.hand_on(&step, window, visit));
            }
        }
    }

    /// Hands on the steps of `span` a chunk at a time, where their order allows.
    fn in_chunks(&self, span: Range<u64>, window: Bounds, visit: &mut dyn FnMut(Segments)) {
        let ([trail], None) = (self.trail.each(), &self.only) else {
            return self.in_order_of_play(span, window, visit);
        };
        let (start, mut points, mut colors) = (trail.start(), Vec::new(), Vec::new());
        for run in trail.runs_near(span, window) {
            let steps = (run.end - run.start) as usize;
            points.resize(steps + 1, [0; 2]);
            colors.resize(steps, 0);
            let mut replay = trail.replay(run);
            let Some(first) = replay.next() else { continue };
            let before = self.before(&first);
            (points[0], points[1]) = (self.point(first.from), self.point(first.to));
            colors[0] = self.color_index(&first);
            let each = points[2..].iter_mut().zip(&mut colors[1..]).zip(replay);
            match self.pick {
                // This is the usual one, and the loop may run a billion times.
                Pick::ByStep { first, rate } => each.for_each(|((point, color), step)| {
                    (*point, *color) = (point_of(start, step.to), along(step.number - first, rate));
                }),
                _ => each.for_each(|((point, color), step)| {
                    (*point, *color) = (point_of(start, step.to), self.color_index(&step));
                }),
            }
            visit(Segments { before, points: &points, colors: &colors });
        }
    }

    /// The layer that draws the steps of `span`.
    pub(crate) fn layer(self: &Arc<Self>, span: Range<u64>, brush: Brush) -> impl Layer + use<> {
        let colored = self.clone();
        move |out, port| {
            let to_page = port.view.counting_from(colored.trail.start());
            out.line(Line { polyline: colored.clone(), span: span.clone(), to_page, brush });
        }
    }
}

impl Polyline for ColoredTrail {
    fn colors(&self) -> &[Color] {
        &self.colors
    }

    fn for_each_run(
        &self,
        first: u64,
        span: Range<u64>,
        window: Rect,
        visit: &mut dyn FnMut(Segments),
    ) {
        let window = self.cells_in(window);
        for part in self.thinning.parts(first, span) {
            match part {
                Portion::Whole(span) => self.in_chunks(span, window, visit),
                Portion::Kept(steps) => {
                    steps.iter().for_each(|step| self.hand_on(step, window, visit))
                }
            }
        }
    }

    fn count_near(&self, span: Range<u64>, window: Rect) -> u64 {
        let window = self.cells_in(window);
        let each = self.thinning.parts(span.start, span).into_iter().map(|part| match part {
            Portion::Whole(span) => self.count_in_chunks(span, window),
            Portion::Kept(steps) => steps.iter().filter(|step| step.touches(window)).count() as u64,
        });
        each.sum()
    }

    fn bounds(&self, span: Range<u64>) -> Rect {
        let Bounds { min, max } = self.trail.bounds(span);
        let [min, max] =
            [min, max].map(|cell| self.point(cell)).map(|[x, y]| Point::new(x.into(), y.into()));
        Rect::from_points(min, max)
    }
}
