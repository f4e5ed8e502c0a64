//! The legend's bars: a ramp of colours, bands of them, and a length to scale.

use kurbo::{Point, Rect};

use crate::draw::{Group, Ramp, TextStyle};
use crate::figure::scene::explanation::Bands;
use crate::figure::scene::ticks::{TICK, draw_tick, round_numbers};
use crate::figure::style::{Look, SMALL_TEXT};
use crate::figure::words::{Count, Phrase, Unit};

/// Between a bar and the words at its ends.
const SPACE: f64 = 12.0;
const BAR: f64 = 12.0;
const CHIP: f64 = 38.0;

/// A tick down from `top`, with `text` under it.
fn tick(out: &mut Group, look: &Look, top: Point, text: &str) {
    let small = look.muted(SMALL_TEXT);
    draw_tick(out, look, top);
    out.text(small.centred(text, top + (0.0, look.px(TICK) + 0.7 * small.size)));
}

/// Draws `ramp` along `row` between the words of its `ends`, with its `ticks` below that. One that
/// is growing has `reached` a share of its length, and the step that stands there.
pub(crate) fn draw_bar(
    out: &mut Group,
    look: &Look,
    ramp: &Ramp,
    ticks: &[(f64, i64)],
    ends: &[String; 2],
    row: Rect,
    reached: Option<(f64, u64)>,
) {
    let [low, high] = ends;
    let small = look.fitted(look.muted(SMALL_TEXT), &ends.concat(), 0.7 * row.width());
    let middle = row.center().y;
    out.text(small.starting(low, Point::new(row.x0, middle)));
    let left = row.x0 + small.width(low) + look.px(SPACE);
    let width = (row.x1 - small.width(high) - look.px(SPACE) - left).max(1.0);
    let end = left + width * reached.map_or(1.0, |(share, _)| share);
    match reached {
        Some((0.0, _)) => {}
        Some((_, step)) => {
            let start = Point::new(end + look.px(SPACE), middle);
            out.text(small.starting(&step.words(&look.language), start));
        }
        None => out.text(small.ending(high, Point::new(row.x1, middle))),
    }
    let (top, bottom) = (middle - look.px(BAR / 2.0), middle + look.px(BAR / 2.0));
    let slices = width.min(128.0).floor();
    for slice in 0..slices as u32 {
        let x = |slice: u32| left + width * f64::from(slice) / slices;
        let color = ramp.at((f64::from(slice) + 0.5) / slices);
        out.fill(Rect::new(x(slice).min(end), top, x(slice + 1).min(end), bottom), color);
    }
    let mut taken: Vec<Rect> = Vec::new();
    for (share, value) in ticks {
        let text = &value.words(&look.language);
        let top = Point::new(left + share * width, bottom);
        let size = (look.muted(SMALL_TEXT).width(text) + look.px(1.5 * SPACE), 1.0);
        let room = Rect::from_center_size(top, size);
        let is_under_bar =
            room.x0 > left - look.px(SPACE) && room.x1 < left + width + look.px(SPACE);
        if is_under_bar && !taken.iter().any(|other| other.overlaps(room)) {
            tick(out, look, top, text);
            taken.push(room);
        }
    }
}

/// Draws the longest round number of squares that fits in `area` at `scale`.
pub(crate) fn draw_scale(out: &mut Group, look: &Look, area: Rect, scale: f64) {
    let small = look.muted(SMALL_TEXT);
    let name = |squares| Count(squares, Unit::Square).words(&look.language);
    let length = |squares: u64| squares as f64 * scale;
    let fits = |squares: &u64| {
        length(*squares) + look.px(SPACE) + small.width(&name(*squares)) <= area.width()
    };
    let Some(squares) = round_numbers().take_while(fits).last() else { return };
    let (middle, stem) = (area.center().y, look.px(2.0).max(1.0));
    let bar = Rect::from_origin_size((area.x0, middle - stem / 2.0), (length(squares), stem));
    out.fill(bar, look.colors.muted);
    for x in [bar.x0, bar.x1 - stem] {
        let end = Rect::from_origin_size((x, middle - look.px(BAR / 2.0)), (stem, look.px(BAR)));
        out.fill(end, look.colors.muted);
    }
    out.text(small.starting(&name(squares), Point::new(bar.x1 + look.px(SPACE), middle)));
}

/// Draws `bands` in `area`. `name` words what they count, after their first value if it is given.
pub(super) fn draw_bands(
    out: &mut Group,
    look: &Look,
    bands: &Bands,
    area: Rect,
    name: impl Fn(Option<i64>) -> String,
) {
    let value = |band| bands.value(band).words(&look.language);
    let small = look.muted(SMALL_TEXT);
    // A band of several values runs from tick to tick, so the last may be short.
    let length = match bands.step {
        1 => bands.colors.len() as f64,
        step => bands.last.abs_diff(bands.first) as f64 / step as f64,
    };
    let width = area.width() / length.max(6.0);
    let end = area.x0 + length * width;
    let widest = small.width(&value(0)).max(small.width(&value(bands.colors.len())));
    // Numerals go on the colours where each is one value and there is room; else under the borders.
    let inside = bands.step == 1 && widest + look.px(8.0) < width;
    let is_apart = |every: &u64| *every as f64 * width > widest + look.px(20.0);
    let every = round_numbers().find(is_apart).unwrap_or(1);
    let unit = name((!inside).then_some(bands.first));
    let top = area.y0 + look.px(4.0);
    let below = top + look.px(CHIP + TICK) + 0.7 * small.size;
    out.text(small.starting(&unit, Point::new(area.x0, below)));
    let last = bands.last.words(&look.language);
    if !inside {
        out.text(small.ending(&last, Point::new(end, below)));
    }
    for (band, color) in bands.colors.iter().enumerate() {
        let corner = (area.x0 + band as f64 * width, top);
        let mut chip = Rect::from_origin_size(corner, (width, look.px(CHIP)));
        chip.x1 = chip.x1.min(end);
        if inside {
            chip.x1 -= look.px(3.0);
        }
        out.fill(chip, *color);
        let is_clear = chip.x0 - widest / 2.0 > area.x0 + small.width(&unit) + look.px(8.0)
            && chip.x0 + widest / 2.0 < end - small.width(&last) - look.px(8.0);
        if inside {
            let numeral = TextStyle { color: color.contrasting(), ..small };
            out.text(numeral.centred(&value(band), chip.center()));
        } else if is_clear && (band as u64).is_multiple_of(every) {
            tick(out, look, Point::new(chip.x0, chip.y1), &value(band));
        }
    }
}
