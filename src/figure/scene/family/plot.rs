//! A point for each walk, over the values of one name.

use kurbo::{BezPath, Point, Rect, Vec2};
use rustc_hash::FxHashSet;

use super::axis::{self, Axis, Below, Tick};
use super::held::Held;
use crate::compute::Report;
use crate::draw::{Color, Group, around, disc};
use crate::figure::scene::symbols::{self, Tag};
use crate::figure::scene::ticks::ValueRange;
use crate::figure::style::{Colors, Look, SMALL_TEXT};
use crate::figure::words::{self, AxisName, Phrase, Role};

/// A row at the top for each kind of walk that has no value, the gap between two, and that under them.
const ROW: f64 = 46.0;
const ROW_GAP: f64 = 6.0;
const GAP: f64 = 22.0;
/// A point's size where there is room, and the least.
const POINT: f64 = 15.0;
const LEAST_POINT: f64 = 3.0;
/// Up to this many points are joined by a line.
const MOST_JOINED: usize = 300;
/// Up to this many have their values written. Of more, only the extremes have.
const MOST_LABELLED: usize = 12;
/// The least room from one tick of the values to the next.
const TICK_ROOM: f64 = 64.0;

pub(super) struct Plot {
    pub(super) axis: Axis,
    /// Each walk's index on the axis, and what is shown of it.
    pub(super) points: Vec<(usize, Held)>,
    /// The kinds of walk that have no value, from the top row down, each with its name.
    pub(super) rows: Vec<(Held, Role)>,
    pub(super) report: Report,
    pub(super) color: Color,
}

pub(super) fn point_color(colors: &Colors) -> Color {
    if colors.is_classic { colors.text } else { colors.steps.at(0.6) }
}

impl Plot {
    pub(super) fn range(&self) -> ValueRange {
        ValueRange::of(self.points.iter().filter_map(|(_, held)| held.value())).rounded()
    }

    /// The stretch of the name's values, with half a step to spare at each end.
    fn across(&self) -> Option<ValueRange> {
        let numbers = self.axis.numbers.as_ref()?;
        let (low, high) = (numbers[0] as f64, numbers[numbers.len() - 1] as f64);
        let spare = ((high - low) / (numbers.len().max(2) - 1) as f64 / 2.0).max(0.5);
        Some(ValueRange { low: low - spare, high: high + spare, is_logarithmic: false })
    }

    fn share(&self, index: usize) -> f64 {
        match (self.across(), &self.axis.numbers) {
            (Some(across), Some(numbers)) => across.share(numbers[index] as f64),
            _ => self.axis.even_share(index),
        }
    }

    fn ticks_below(&self, look: &Look, width: f64) -> Vec<Tick> {
        let fitting = width / (1.3 * self.axis.label_width(look) + look.px(36.0));
        match self.across() {
            Some(across) => across.axis_ticks(look, fitting),
            None => self.axis.even_ticks(3.0 * fitting),
        }
    }

    /// Draws the axes in `room`. Gives the area of the values, and the height of the middle of the top row.
    fn draw_axes(&self, out: &mut Group, look: &Look, room: Rect, has_text: bool) -> (Rect, f64) {
        let (range, small) = (self.range(), look.muted(SMALL_TEXT));
        let names: Vec<String> =
            self.rows.iter().map(|(_, name)| name.words(&look.language)).collect();
        let mut area = room.inset(-look.px(POINT));
        let ticks = range.axis_ticks(look, room.height() / look.px(TICK_ROOM) - 2.0);
        if has_text {
            let labels = ticks
                .iter()
                .map(|(_, label)| label.as_str())
                .chain(names.iter().map(String::as_str));
            area.x0 = room.x0
                + axis::left_margin(look, labels.map(|it| small.width(it)).fold(0.0, f64::max));
            area.y0 = room.y0 + axis::name_height(look);
            let name =
                AxisName::Report { report: self.report, is_logarithmic: range.is_logarithmic };
            axis::draw_name(out, look, &name, room);
            let below = Below::new(
                look,
                self.ticks_below(look, area.width()),
                &self.axis.name,
                area.width(),
            );
            area.y1 = room.y1 - below.height(look);
            below.draw(out, look, area);
        }
        let top = area.y0;
        for (index, name) in names.iter().enumerate() {
            let y0 = top + index as f64 * look.px(ROW + ROW_GAP);
            let row = Rect { y0, y1: y0 + look.px(ROW), ..area };
            out.fill(row, look.colors.cells[1]);
            area.y0 = row.y1 + look.px(GAP);
            if has_text {
                axis::draw_left(out, look, name, area, row.center().y);
            }
        }
        let faint = look.colors.background.mix(look.colors.muted, 0.25);
        for (share, label) in &ticks {
            let y = area.y1 - share * area.height();
            out.fill(axis::level(look, area, y), faint);
            if has_text {
                axis::draw_left(out, look, label, area, y);
            }
        }
        out.fill(axis::level(look, area, area.y1), look.colors.muted);
        (area, top + look.px(ROW) / 2.0)
    }

    /// Where a walk lies in `area`, by its index on the axis and its value. Those that have none lie
    /// in the rows from the height `top` down.
    fn points_in(&self, look: &Look, area: Rect, top: f64) -> impl Fn(usize, Held) -> Point {
        let (range, pitch) = (self.range(), look.px(ROW + ROW_GAP));
        move |index, held| {
            let y = match held {
                Held::Value(value) => area.y1 - range.share(value as f64) * area.height(),
                _ => {
                    top + pitch
                        * self.rows.iter().take_while(|(kind, _)| *kind != held).count() as f64
                }
            };
            Point::new(area.x0 + self.share(index) * area.width(), y)
        }
    }

    /// The index of the walk nearest to `pixel`, if one is near, where the plot is drawn in `room`.
    pub(super) fn walk_at(
        &self,
        look: &Look,
        room: Rect,
        has_text: bool,
        pixel: Point,
    ) -> Option<usize> {
        let unseen = &mut Group { clip: room, items: Vec::new() };
        let (area, top) = self.draw_axes(unseen, look, room, has_text);
        let point = self.points_in(look, area, top);
        let gaps = self.points.iter().map(|(index, value)| point(*index, *value).distance(pixel));
        let near = gaps.enumerate().filter(|(_, gap)| *gap <= look.px(2.0 * POINT));
        near.min_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(walk, _)| walk)
    }

    pub(super) fn draw(&self, out: &mut Group, look: &Look, room: Rect, has_text: bool) {
        let (area, top) = self.draw_axes(out, look, room, has_text);
        let point = self.points_in(look, area, top);
        let apart = area.width() / self.axis.labels.len() as f64;
        let size = (0.6 * apart).clamp(look.px(LEAST_POINT), look.px(POINT));
        let arrow = (apart / look.px(1.0)).clamp(11.0, 21.0);
        if self.points.len() <= MOST_JOINED {
            self.draw_lines(out, look, area, &point);
        }
        // Of the points that fall on one another, one is enough.
        let mut taken = FxHashSet::default();
        for &(index, value) in &self.points {
            let at = point(index, value);
            if !taken.insert([at.x, at.y].map(|side| (2.0 * side / size) as i64)) {
                continue;
            }
            match value {
                Held::Value(_) => out.shape(&disc(at, size), self.color),
                Held::Moving => symbols::moving(out, look, at, Vec2::new(1.0, 0.0), arrow),
                _ => out.fill(
                    around(at, size.max(look.px(2.0 * LEAST_POINT))),
                    value.color(&look.colors),
                ),
            }
        }
        if has_text {
            self.draw_values(out, look, Rect { y0: area.y0 - look.px(GAP), ..area }, size, &point);
        }
    }

    /// Numbers have an order, and are joined. Other values each stand on a stem.
    fn draw_lines(
        &self,
        out: &mut Group,
        look: &Look,
        area: Rect,
        point: &dyn Fn(usize, Held) -> Point,
    ) {
        let mut points = self.points.clone();
        points.sort_by_key(|(index, _)| *index);
        let mut line = BezPath::new();
        let mut is_open = false;
        for (index, value) in points {
            let at = point(index, value);
            match value.value() {
                Some(_) if self.axis.numbers.is_none() => {
                    line.move_to((at.x, area.y1));
                    line.line_to(at);
                }
                Some(_) if is_open => line.line_to(at),
                Some(_) => line.move_to(at),
                None => {}
            }
            // Neighbours' periods have nothing to do with one another.
            is_open = value.value().is_some() && self.report != Report::Period;
        }
        if line.segments().next().is_some() {
            out.stroke(&line, look.px(2.5), look.colors.background.mix(self.color, 0.5));
        }
    }

    fn draw_values(
        &self,
        out: &mut Group,
        look: &Look,
        area: Rect,
        size: f64,
        point: &dyn Fn(usize, Held) -> Point,
    ) {
        let mut trapped: Vec<(usize, u64)> = self
            .points
            .iter()
            .filter_map(|(index, value)| Some((*index, value.value()?)))
            .collect();
        let mark = |&(index, value): &(usize, u64)| {
            around(point(index, Held::Value(value)), size + look.px(6.0))
        };
        let mut taken: Vec<Rect> = trapped.iter().take(MOST_JOINED).map(mark).collect();
        if self.points.len() > MOST_LABELLED {
            let lowest = trapped.iter().copied().min_by_key(|(_, value)| *value);
            let highest = trapped.iter().copied().rev().max_by_key(|(_, value)| *value);
            trapped = highest.into_iter().chain(lowest).collect();
            trapped.dedup();
        }
        for walk in &trapped {
            let text = &words::reported(self.report, walk.1).words(&look.language);
            let tag = Tag { text, style: look.body(SMALL_TEXT), backing: look.colors.background };
            let owner = mark(walk);
            let half = tag.area(Point::ZERO).height() / 2.0 + 1.0;
            let above = tag.area(Point::new(owner.center().x, owner.y0 - half));
            let mut rooms = [above].into_iter().chain(tag.rooms_beside(owner));
            if let Some(room) = rooms.find(|room| symbols::is_free(*room, area, &taken)) {
                tag.draw(out, room.center());
                taken.push(room);
            }
        }
    }
}
