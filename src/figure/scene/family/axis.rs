//! Axes: where values fall along them, and their ticks and labels.

use kurbo::{Point, Rect};
use rustc_hash::FxHashMap;

use crate::draw::{Group, TextStyle};
use crate::figure::scene::ticks::{TICK, ValueRange, draw_tick, hairline, round_numbers};
use crate::figure::style::{LEGEND_TEXT, Look, SMALL_TEXT};
use crate::figure::words::{AxisName, Phrase};

/// Between a tick and its label.
const SPACE: f64 = 7.0;
/// Words that would collide stand in up to this many rows.
const MOST_ROWS: usize = 3;
/// Values that are this many times apart are shown by their logarithms.
const DECADES: u64 = 100;

/// The values that one name takes, each once.
pub(super) struct Axis {
    pub(super) name: AxisName,
    pub(super) labels: Vec<String>,
    /// The same as numbers, in rising order, if all are numbers.
    pub(super) numbers: Option<Vec<i64>>,
    indices: FxHashMap<String, usize>,
}

impl Axis {
    pub(super) fn new(name: AxisName, values: impl Iterator<Item = String>) -> Self {
        let mut indices = FxHashMap::default();
        let mut labels: Vec<String> =
            values.filter(|it| indices.insert(it.clone(), 0).is_none()).collect();
        let numbers: Option<Vec<i64>> = labels.iter().map(|label| label.parse().ok()).collect();
        let numbers = numbers.map(|mut numbers| {
            labels.sort_by_key(|label| label.parse::<i64>().ok());
            numbers.sort_unstable();
            numbers
        });
        indices.extend(labels.iter().cloned().zip(0..));
        Self { name, labels, numbers, indices }
    }

    pub(super) fn index(&self, value: &str) -> usize {
        self.indices[value]
    }

    /// How far along the axis the value at `index` lies, where each has the same room.
    pub(super) fn even_share(&self, index: usize) -> f64 {
        (index as f64 + 0.5) / self.labels.len() as f64
    }

    /// Ticks for values that each have the same room. There is room for `most` numbers.
    pub(super) fn even_ticks(&self, most: f64) -> Vec<Tick> {
        let tick = |(index, label): (usize, &String)| (self.even_share(index), label.clone());
        let all = self.labels.iter().enumerate();
        let count = self.labels.len() as u64;
        let every =
            round_numbers().find(|every| count as f64 <= most * *every as f64).unwrap_or(count);
        match &self.numbers {
            Some(numbers) if numbers[numbers.len() - 1].abs_diff(numbers[0]) < count => {
                all.filter(|(index, _)| numbers[*index] % every as i64 == 0).map(tick).collect()
            }
            _ => all.step_by(every as usize).map(tick).collect(),
        }
    }

    /// The width of its widest label, or near that.
    pub(super) fn label_width(&self, look: &Look) -> f64 {
        let longest = self.labels.iter().max_by_key(|label| label.len());
        longest.map_or(0.0, |label| look.muted(SMALL_TEXT).width(label))
    }
}

/// A label at a share of an axis.
pub(super) type Tick = (f64, String);

impl ValueRange {
    /// The range of `values`, which is logarithmic if they are decades apart.
    pub(super) fn of(values: impl Iterator<Item = u64> + Clone) -> Self {
        let low = values.clone().min().unwrap_or(0);
        let high = values.max().unwrap_or(0);
        Self { low: low as f64, high: high as f64, is_logarithmic: high / DECADES >= low.max(1) }
    }

    pub(super) fn share(self, value: f64) -> f64 {
        // 0 stands where a half would.
        let scaled = |value: f64| if self.is_logarithmic { value.max(0.5).ln() } else { value };
        let length = scaled(self.high) - scaled(self.low);
        if length > 0.0 { (scaled(value) - scaled(self.low)) / length } else { 0.5 }
    }

    /// The same out to round numbers, and from 0 if it is even.
    pub(super) fn rounded(self) -> Self {
        let rounds = || round_numbers().map(|round| round as f64);
        if self.is_logarithmic {
            let powers = || rounds().step_by(3);
            let low = powers().take_while(|power| *power <= self.low).last().unwrap_or(0.0);
            return Self {
                low,
                high: powers().find(|power| *power >= self.high).unwrap_or(self.high),
                ..self
            };
        }
        let step = rounds().find(|step| self.high <= 8.0 * step).unwrap_or(1.0);
        Self { low: 0.0, high: (self.high / step).ceil().max(1.0) * step, ..self }
    }

    /// Its ticks, no more than about `most` of them.
    pub(super) fn axis_ticks(self, look: &Look, most: f64) -> Vec<Tick> {
        self.ticks(most)
            .into_iter()
            .map(|tick| (self.share(tick as f64), tick.words(&look.language)))
            .collect()
    }
}

/// A line across `area` at the height `y`.
pub(super) fn level(look: &Look, area: Rect, y: f64) -> Rect {
    Rect::from_center_size((area.center().x, y), (area.width(), hairline(look)))
}

/// The ticks under an area, with the axis's name under them.
pub(super) struct Below {
    ticks: Vec<Tick>,
    rows: usize,
    name: String,
}

impl Below {
    pub(super) fn new(look: &Look, ticks: Vec<Tick>, name: &AxisName, width: f64) -> Self {
        let small = look.muted(SMALL_TEXT);
        let are_apart = |rows: &usize| {
            ticks.iter().zip(ticks.iter().skip(*rows)).all(|((from, left), (to, right))| {
                (to - from) * width
                    > (small.width(left) + small.width(right)) / 2.0 + look.px(SPACE)
            })
        };
        let rows = (1..=MOST_ROWS).find(are_apart).unwrap_or(MOST_ROWS);
        Self { ticks, rows, name: name.words(&look.language) }
    }

    pub(super) fn height(&self, look: &Look) -> f64 {
        look.px(TICK)
            + self.rows as f64 * look.muted(SMALL_TEXT).leading()
            + name_style(look).leading()
            + look.px(SPACE)
    }

    pub(super) fn draw(&self, out: &mut Group, look: &Look, area: Rect) {
        let small = look.muted(SMALL_TEXT);
        let room =
            self.rows as f64 * area.width() / self.ticks.len().max(1) as f64 - look.px(SPACE);
        for (index, (share, label)) in self.ticks.iter().enumerate() {
            let x = area.x0 + share * area.width();
            let end = area.y1 + look.px(TICK) + (index % self.rows) as f64 * small.leading();
            draw_tick(out, look, Point::new(x, area.y1));
            let label =
                if self.rows == MOST_ROWS { small.shortened(label, room) } else { label.clone() };
            out.text(small.centred(&label, Point::new(x, end + 0.55 * small.leading())));
        }
        let style = name_style(look);
        let middle =
            Point::new(area.center().x, area.y1 + self.height(look) - style.leading() / 2.0);
        out.text(style.centred(&style.shortened(&self.name, area.width()), middle));
    }
}

fn name_style(look: &Look) -> TextStyle {
    look.body(LEGEND_TEXT)
}

/// The room that the name of an upright axis takes above it.
pub(super) fn name_height(look: &Look) -> f64 {
    1.6 * name_style(look).leading()
}

/// Writes the name of an upright axis, in the top left corner of `room`.
pub(super) fn draw_name(out: &mut Group, look: &Look, name: &AxisName, room: Rect) {
    let name = &name.words(&look.language);
    let style = look.fitted(name_style(look), name, room.width());
    let start = room.origin() + (0.0, style.leading() / 2.0);
    out.text(style.starting(&style.shortened(name, room.width() + 1.0), start));
}

/// The room left of an area that labels as wide as `widest` take.
pub(super) fn left_margin(look: &Look, widest: f64) -> f64 {
    widest + look.px(TICK + SPACE)
}

/// Writes `label` left of `area`, at the height `y`.
pub(super) fn draw_left(out: &mut Group, look: &Look, label: &str, area: Rect, y: f64) {
    out.text(look.muted(SMALL_TEXT).ending(label, Point::new(area.x0 - look.px(TICK + SPACE), y)));
}
