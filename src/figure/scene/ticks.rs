//! Round numbers along a bar or an axis, and the ticks that show them.

use kurbo::{Point, Rect};

use crate::draw::Group;
use crate::figure::style::Look;

/// The length of a tick.
pub(crate) const TICK: f64 = 7.0;

/// 1, 2, 5, 10, 20, 50, ….
pub(crate) fn round_numbers() -> impl Iterator<Item = u64> {
    (0..19).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)))
}

pub(crate) fn is_power_of_ten(number: u64) -> bool {
    number.checked_ilog10().is_some_and(|power| 10_u64.pow(power) == number)
}

/// The numbers that a bar or an axis runs through, evenly or by their logarithms.
#[derive(Clone, Copy)]
pub(crate) struct ValueRange {
    pub(crate) low: f64,
    pub(crate) high: f64,
    pub(crate) is_logarithmic: bool,
}

impl ValueRange {
    /// About `most` round numbers, from the lowest up.
    pub(crate) fn ticks(self, most: f64) -> Vec<i64> {
        let most = most.max(2.0);
        if !self.is_logarithmic {
            let fits = |step: &u64| self.high - self.low <= most * *step as f64;
            let Some(step) = round_numbers().find(fits) else { return Vec::new() };
            let [first, last] =
                [(self.low / step as f64).ceil(), (self.high / step as f64).floor()];
            return (first as i64..=last as i64).map(|at| at.saturating_mul(step as i64)).collect();
        }
        let signed = round_numbers().flat_map(|round| [round as i64, -(round as i64)]).chain([0]);
        let mut rounds: Vec<i64> =
            signed.filter(|round| (self.low..=self.high).contains(&(*round as f64))).collect();
        rounds.sort_unstable();
        if rounds.len() as f64 > most {
            rounds.retain(|round| is_power_of_ten(round.unsigned_abs()));
        }
        let every = (rounds.len() as f64 / most).ceil().max(1.0);
        rounds.into_iter().step_by(every as usize).collect()
    }

    /// The ticks of a colour bar, each at its `share` of it. The bar leaves out those that find no
    /// room, so the roundest come first.
    pub(crate) fn bar_ticks(self, share: impl Fn(i64) -> f64) -> Vec<(f64, i64)> {
        let mut ticks = self.ticks(if self.is_logarithmic { f64::INFINITY } else { 6.0 });
        if self.is_logarithmic {
            let rank = |size: u64| (size != 0 && !is_power_of_ten(size), size);
            ticks.sort_by_key(|tick| (rank(tick.unsigned_abs()), *tick < 0));
        }
        ticks.into_iter().map(|tick| (share(tick), tick)).collect()
    }
}

/// The width of a tick, and of any other fine line of an axis.
pub(crate) fn hairline(look: &Look) -> f64 {
    look.px(1.0).round().max(1.0)
}

/// Draws a tick down from `top`.
pub(crate) fn draw_tick(out: &mut Group, look: &Look, top: Point) {
    let size = (hairline(look), look.px(TICK));
    out.fill(Rect::from_origin_size(top - (size.0 / 2.0, 0.0), size), look.colors.muted);
}
