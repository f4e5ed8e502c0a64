//! A field made ready to draw: its colours, and what it says of itself. Only the field is needed.

use std::ops::RangeInclusive;
use std::sync::{Arc, OnceLock};

use kurbo::Rect;

use super::backdrop::Backdrop;
use super::blend::Medium;
use super::cells::{CellText, StartingPiece, value_numerals};
use super::crop::Crop;
use super::filling::Filling;
use super::mean::Means;
use super::sample::{self, CellColor, DOT};
use super::scale::{ColorScale, Scheme};
use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::board::Cell;
use crate::compute::{Field, Grid, Measure, Place, Value, Walk};
use crate::figure::scene::layers::labels::Numerals;
use crate::figure::scene::panel::Detail;
use crate::figure::scene::places;
use crate::figure::scene::projection::footprints;
use crate::figure::scene::reduced::Pyramid;
use crate::figure::scene::viewport::{MOST_CELLS, Viewport};
use crate::figure::style::{Labels, Style};
use crate::figure::words::{BoardName, Clause, PlayerName, Quantity, SquareFacts, Title};

/// From this scale on, squares' numbers fit with their notes.
const NUMBERED_SQUARES: f64 = 56.0;
/// Below this many pixels a cell, amounts are averaged.
const LEAST_AMOUNT_CELL: f64 = 5.0;
/// Below this many, other values are sampled.
pub(super) const LEAST_CELL: f64 = 2.0;
/// Squares' numbers with no note under them can be read from this size on.
const LEAST_BARE_NUMERAL: f64 = 12.0;
/// A texture is blended where cells of whole pixels would leave it less than this share of its size.
const LEAST_KEPT: f64 = 0.85;

/// What is worked out once for a field that is to be seen in many views.
#[derive(Default)]
pub(super) struct FieldIndex {
    /// The means of a field of amounts.
    pub(super) means: Option<Arc<Means>>,
    /// Each cell's colour, in a field of categories or magnitudes.
    pub(super) colors: Option<Arc<Grid<CellColor>>>,
    /// The reduced copies of a texture.
    pub(super) copies: Option<Pyramid<[u8; 4]>>,
    /// The cells that must be found however small they are, unless they are too many to list.
    pub(super) marked: Vec<(usize, Cell)>,
}

pub(crate) struct FieldScene {
    pub(crate) field: Arc<dyn Field>,
    pub(crate) style: Style,
    pub(crate) crop: Option<Crop>,
    pub(crate) quantity: Quantity,
    pub(crate) title: Title,
    pub(crate) clauses: Vec<Clause>,
    pub(crate) text: CellText,
    /// The colours where cells have numerals, and where they have none.
    scales: [Arc<ColorScale>; 2],
    /// After how many cells its pattern repeats, once that has been asked.
    period: OnceLock<i64>,
    pub(crate) backdrop: Backdrop,
    /// The order in which an animation fills it.
    pub(crate) filling: Option<Filling>,
    pub(crate) source: Option<StartingPiece>,
    /// A walk from the source, drawn over the field.
    pub(crate) route: Option<Walk>,
    pub(super) index: Option<FieldIndex>,
    /// The budget of what is worked out for a view.
    pub(crate) monitor: Monitor,
}

/// The numbers that need a colour. Where those of the whole start above 0, so do a crop's.
fn shown_range(field: &dyn Field, crop: Option<&Crop>) -> RangeInclusive<i64> {
    let whole = field.range();
    match crop.map(|crop| crop.range.clone()).filter(|range| !range.is_empty()) {
        Some(range) => *range.start().max(whole.start())..=*range.end().max(whole.start()),
        None => whole,
    }
}

impl FieldScene {
    /// With the colours that suit `field`, unless the subject has its `own`.
    pub(crate) fn new(
        field: Arc<dyn Field>,
        quantity: Quantity,
        own: Option<ColorScale>,
        style: &Style,
    ) -> Self {
        let (colors, is_amount) = (&style.colors(), field.measure() == Measure::Amount);
        let shared = style.color_range.clone();
        let crop = style.crop.map(|corners| Crop::new(&*field, corners));
        let scales = if is_amount {
            let range = shared.unwrap_or_else(|| shown_range(&*field, crop.as_ref()));
            let apart = (field.apart() > 0).then_some((colors.obstacle(), false));
            let banded = |numerals| ColorScale::banded(range.clone(), numerals, colors);
            [true, false].map(|numerals| Arc::new(ColorScale { apart, ..banded(numerals) }))
        } else {
            let own = own.unwrap_or_else(|| ColorScale::new(&*field, colors));
            let scale =
                Arc::new(shared.map_or_else(|| own.clone(), |range| own.spread_over(range)));
            [scale.clone(), scale]
        };
        let shows_values = is_amount || matches!(quantity, Quantity::Value | Quantity::Term);
        Self {
            title: Title::Field(quantity.clone()),
            clauses: vec![Clause::Board(BoardName::of(field.squares()))],
            text: if shows_values { CellText::Values } else { CellText::Squares },
            field,
            crop,
            style: style.clone(),
            quantity,
            scales,
            period: OnceLock::new(),
            backdrop: Backdrop::Page,
            filling: None,
            source: None,
            route: None,
            index: None,
            monitor: Monitor::new(),
        }
    }

    /// Says how much of the board it shows: `whole`, unless it is cropped.
    pub(super) fn tell_extent(&mut self, whole: impl Into<Option<Clause>>) {
        let whole = whole.into();
        let Some(Crop { corners, range, .. }) = &self.crop else {
            return self.clauses.extend(whole);
        };
        self.clauses.push(Clause::Crop(*corners));
        if matches!(whole, Some(Clause::Farthest { .. })) && !range.is_empty() {
            self.clauses.push(Clause::FarthestShown(*range.end() as u64));
        }
    }

    pub(crate) fn scale(&self, detail: Detail) -> &Arc<ColorScale> {
        // In a view that can be moved, a colour must keep its meaning at every scale.
        &self.scales[usize::from(detail != Detail::Numbers || self.index.is_some())]
    }

    /// The values that its colours run through, and whether they diverge from 0, if the colours of
    /// several panels can be spread over one range.
    pub(crate) fn colored_values(&self) -> Option<(RangeInclusive<i64>, bool)> {
        let scale = self.scale(Detail::Cells);
        let can_spread = match self.field.measure() {
            Measure::Amount => true,
            Measure::Texture => scale.is_gradual(),
            Measure::Magnitude | Measure::Category => false,
        };
        can_spread.then(|| (shown_range(&*self.field, self.crop.as_ref()), scale.diverges()))
    }

    /// Whether its values are averaged where cells are small. A mean would blur away obstacles.
    pub(super) fn is_averaged(&self) -> bool {
        self.field.measure() == Measure::Amount && self.field.apart() == 0
    }

    /// The period of its pattern, if that is shown in specks larger than its cells.
    pub(super) fn magnified_period(&self, detail: Detail) -> Option<i64> {
        let scale = self.scale(detail);
        let magnifies = detail == Detail::Pixels
            && self.style.cell.is_none()
            && matches!(scale.scheme, Scheme::Categories(_));
        magnifies.then(|| *self.period.get_or_init(|| sample::period(&*self.field, scale)))
    }

    pub(super) fn medium(&self) -> Medium {
        Medium::new(self.backdrop == Backdrop::Page && self.style.colors().background.is_light())
    }

    /// The ground that a picture of it holds.
    pub(crate) fn extent(&self) -> Rect {
        let lattice = self.field.squares().lattice();
        match self.style.crop {
            Some(crop) => footprints(lattice, crop.corners()),
            None => {
                let routed = self.route.iter().flat_map(Walk::cells);
                footprints(lattice, self.field.rim().into_iter().chain(routed))
            }
        }
    }

    /// Its start and its goal, if it has those.
    pub(crate) fn ends(&self) -> [Option<Cell>; 2] {
        let first_square = self.filling.as_ref().map(|_| Cell::default());
        [
            self.source.as_ref().map(|source| source.cell).or(first_square),
            self.route.as_ref().map(|route| route.trail.end()),
        ]
    }

    pub(crate) fn cell(&self, place: Place) -> Result<Cell> {
        places::on_field(place, &*self.field, self.ends(), &self.style)
    }

    /// What is known of `cell` once `steps` are made.
    pub(crate) fn facts(&self, cell: Cell, steps: u64) -> SquareFacts {
        match (self.field.value(cell), &self.filling) {
            (Value::Outside, _) => SquareFacts::Outside,
            (_, Some(Filling::Turns(placement))) => {
                match placement.player(cell).zip(placement.turn(cell)) {
                    Some((number, turn)) if turn <= steps => {
                        let is_named = self.style.names_players();
                        SquareFacts::Taken { player: PlayerName { number, is_named }, turn }
                    }
                    _ => SquareFacts::Empty,
                }
            }
            (_, Some(filling @ Filling::Squares(_))) => {
                SquareFacts::Value(self.quantity.clone(), filling.after(steps).value(cell).number())
            }
            (Value::Apart, _) => SquareFacts::Apart(self.quantity.clone()),
            (Value::Missing, _) if self.field.apart() > 0 => {
                SquareFacts::Remaining(self.quantity.clone())
            }
            (value, _) => SquareFacts::Value(self.quantity.clone(), value.number()),
        }
    }

    /// Whether `port` has room for `detail`. `whole` is the same with cells of whole pixels.
    pub(crate) fn fits(&self, detail: Detail, port: &Viewport, whole: &Viewport) -> bool {
        let (field, look, scale) = (&self.field, &port.look, port.view.scale);
        let in_view = port.bounds().clipped(field.bounds());
        let shown = self.style.crop.map_or(in_view, |crop| crop.clipped(in_view));
        let are_distinct = shown.area() <= MOST_CELLS && scale >= LEAST_AMOUNT_CELL;
        match (detail, self.text) {
            (Detail::Pixels, _) => true,
            (Detail::Numbers, CellText::Squares) if !self.quantity.has_notes() => {
                let least = look.px(LEAST_BARE_NUMERAL).max(7.0);
                are_distinct && Numerals::of_squares(whole, least).is_some()
            }
            (Detail::Numbers, CellText::Squares) => scale >= look.px(NUMBERED_SQUARES),
            (Detail::Numbers, CellText::Values) => {
                are_distinct
                    && value_numerals(
                        shown_range(&**field, self.crop.as_ref()),
                        scale.floor(),
                        look,
                        Labels::Auto,
                    )
                    .is_some()
            }
            _ if field.measure() == Measure::Amount => are_distinct,
            _ if field.measure() == Measure::Texture => {
                scale >= DOT || scale.floor() >= LEAST_KEPT * scale
            }
            _ => scale >= LEAST_CELL,
        }
    }
}
