//! Numbers on cells, each with a note under it.

use kurbo::{Point, Rect, Size};

use crate::board::{Cell, Lattice};
use crate::draw::font::{Shaped, Weight};
use crate::draw::{Color, Group, TextStyle, eased};
use crate::figure::scene::panel::Layer;
use crate::figure::scene::sign::Sign;
use crate::figure::scene::viewport::{MOST_CELLS, Viewport};
use crate::figure::words::{CellNote, Phrase, plain};

/// The share of a cell's width that a number may take.
const NUMBER_WIDTH: f64 = 0.8;
/// And the share that it may take if it could not be read otherwise.
const TIGHT_WIDTH: f64 = 0.92;
/// Nothing is wider than this.
const CELL_WIDTH: f64 = 0.96;
/// The largest size, in cells, of a number and of a note.
const NUMBER_SIZE: f64 = 0.3;
const NOTE_SIZE: f64 = 0.19;
/// From one line to the next, in ems.
const LEADING: f64 = 1.12;

/// How numbers are set so that the longest in view fits its cell.
#[derive(Clone, Copy)]
pub(crate) struct Numerals {
    size: f64,
    /// A number that is longer than was foreseen is made smaller, down to this, or else left out.
    least: f64,
    is_tight: bool,
}

impl Numerals {
    /// The setting for `digits` digits in cells `scale` wide, if it is no smaller than `least`.
    pub(crate) fn fitting(digits: usize, scale: f64, least: f64) -> Option<Self> {
        // Inter's digits are wide, and the margin of a cell has room for wider ones.
        let ems = Shaped::new("0", Weight::Bold, None).width * digits as f64;
        let largest = NUMBER_SIZE.max(if digits <= 2 { (least / scale).min(0.56) } else { 0.0 });
        let size = scale * largest.min(NUMBER_WIDTH / ems);
        if size >= least - 1e-9 {
            return Some(Self { size, least, is_tight: false });
        }
        // Failing that, the least size will do if the cell holds it at all.
        let holds = ems.max(1.7) * least <= TIGHT_WIDTH * scale;
        holds.then_some(Self { size: least, least, is_tight: true })
    }

    /// Whether the numbers have room to spare.
    pub(crate) fn is_at_ease(self) -> bool {
        !self.is_tight
    }

    /// A setting for the squares in view that keeps its shape during a zoom.
    pub(crate) fn at_any_size(port: &Viewport) -> Option<Self> {
        Self::fitting(digits(port)?, port.view.scale, 0.05 * port.view.scale)
    }

    /// The setting for the squares in view, if it is no smaller than `least`.
    pub(crate) fn of_squares(port: &Viewport, least: f64) -> Option<Self> {
        Self::fitting(digits(port)?, port.view.scale, port.look.allowed(least))
    }
}

/// The digits of the largest square in view, unless there are too many cells to number.
fn digits(port: &Viewport) -> Option<usize> {
    let (bounds, square) = (port.bounds(), |cell| port.squares.square(cell));
    let largest = match bounds.area() {
        ..1_000 => port.cells().map(square).max()?,
        1_000..=MOST_CELLS => bounds.corners().into_iter().map(square).max()?,
        _ => return None,
    };
    Some(largest.to_string().len())
}

/// What is written on one cell.
pub(crate) struct CellLabel {
    pub(crate) cell: Cell,
    pub(crate) number: i64,
    pub(crate) note: Option<CellNote>,
    pub(crate) weight: Weight,
    pub(crate) color: Color,
    /// The colour of a backing that keeps lines out of the text.
    pub(crate) backing: Option<Color>,
    /// Whether that has round corners. Hundreds of those take long to paint.
    pub(crate) is_rounded: bool,
    /// Its shape stands in for a note that does not fit, so that no colour need be told apart.
    pub(crate) marker: Option<Sign>,
    pub(crate) opacity: f64,
}

/// A label made to fit its cell.
struct Setting {
    lines: Vec<(String, TextStyle)>,
    /// The marker that stands under them, with its height.
    shape: Option<(Sign, f64)>,
    size: Size,
}

impl CellLabel {
    pub(crate) fn new(cell: Cell, number: i64, note: Option<CellNote>, color: Color) -> Self {
        Self {
            cell,
            number,
            note,
            weight: Weight::Regular,
            color,
            backing: None,
            is_rounded: true,
            marker: None,
            opacity: 1.0,
        }
    }

    fn number_line(&self, port: &Viewport, numerals: Numerals) -> Option<(String, TextStyle)> {
        let number = plain(self.number).words(&port.look.language);
        let style =
            TextStyle { weight: self.weight, ..port.look.regular(numerals.size, self.color) };
        let style = style.fitted(&number, CELL_WIDTH * port.view.scale);
        (style.size >= numerals.least - 1e-9).then_some((number, style))
    }

    /// The note on one line, or else on a line a word, if it can be read in `height`.
    fn note_lines(
        &self,
        port: &Viewport,
        numerals: Numerals,
        height: f64,
    ) -> Vec<(String, TextStyle)> {
        let (look, scale) = (&port.look, port.view.scale);
        let size = look.allowed((NOTE_SIZE * scale).min(0.9 * numerals.size));
        let share = if port.view.lattice == Lattice::Hex { 0.84 } else { 0.88 };
        let Some(note) = self.note.as_ref().map(|note| note.words(&look.language)) else {
            return Vec::new();
        };
        let whole = || vec![note.as_str()];
        let words = note.split(' ').collect();
        // Each form has its least size and its share of the cell. A small note is the last resort.
        let forms: [(Vec<&str>, f64, f64); 4] = [
            (whole(), 11.0, share),
            (whole(), 11.0, share + 0.04),
            (words, 11.0, share),
            (whole(), 9.5, share),
        ];
        for (lines, least, share) in forms {
            let width = share * scale;
            let style = look.regular(size, self.color);
            let style = lines.iter().fold(style, |style, line| style.fitted(line, width));
            let is_readable = style.size >= look.allowed(look.px(least).max(7.0)) - 1e-9;
            if is_readable && LEADING * style.size * lines.len() as f64 <= height {
                return lines.into_iter().map(|line| (line.to_owned(), style)).collect();
            }
        }
        Vec::new()
    }

    /// How it is set, unless the cell is too small for its number.
    fn setting(&self, port: &Viewport, numerals: Numerals) -> Option<Setting> {
        let mut lines = vec![self.number_line(port, numerals)?];
        let free = self.height_share() * port.view.scale - LEADING * numerals.size;
        let note = self.note_lines(port, numerals, free);
        let shape = self.marker.filter(|_| note.is_empty() && free >= 0.8 * numerals.size);
        let shape = shape.map(|marker| (marker, 0.8 * numerals.size));
        lines.extend(note);
        let heights = lines.iter().map(|(_, style)| LEADING * style.size);
        let height = heights.chain(shape.map(|(_, height)| height)).sum();
        let width = lines.iter().map(|(line, style)| style.width(line)).fold(0.0, f64::max);
        Some(Setting { lines, shape, size: Size::new(width, height) })
    }

    /// The share of its cell that it may take. A marked cell may have a border.
    fn height_share(&self) -> f64 {
        if self.marker.is_some() { 0.85 } else { TIGHT_WIDTH }
    }

    /// The room that it takes, with its backing.
    pub(crate) fn size(&self, port: &Viewport, numerals: Numerals) -> Option<Size> {
        Some(self.backed(self.setting(port, numerals)?.size, port, numerals))
    }

    fn backed(&self, text: Size, port: &Viewport, numerals: Numerals) -> Size {
        let most = self.height_share() * port.view.scale;
        let tall = (text.height + 0.28 * numerals.size).min(most);
        Size::new((text.width + 0.36 * numerals.size).min(most), tall)
    }

    /// Writes on the cell, unless the side of the panel would cut the text.
    fn draw(&self, out: &mut Group, port: &Viewport, numerals: Numerals) {
        let Some(Setting { lines, shape, size }) = self.setting(port, numerals) else { return };
        let centre = port.view.point(self.cell);
        if !port.area.contains_rect(Rect::from_center_size(centre, size)) {
            return;
        }
        let area = Rect::from_center_size(centre, self.backed(size, port, numerals));
        match self.backing {
            Some(color) if self.is_rounded => {
                out.shape(&area.to_rounded_rect(0.5 * numerals.size), color);
            }
            Some(color) => out.fill(area, color),
            None => {}
        }
        let mut top = centre.y - size.height / 2.0;
        for (line, style) in lines {
            out.text(style.centred(&line, Point::new(centre.x, top + LEADING / 2.0 * style.size)));
            top += LEADING * style.size;
        }
        if let Some((marker, shape_height)) = shape {
            let size = shape_height * if marker == Sign::Blocker { 0.45 } else { 0.85 };
            let at = Point::new(centre.x, top + shape_height / 2.0);
            out.shape(&marker.outline(&port.look, at, size), self.color);
        }
    }
}

/// How much shows of the label on `cell`, if labels fade as they slide out of `port`. Half a number
/// would read as another.
pub(crate) fn opacity_within(port: &Viewport, cell: Cell) -> f64 {
    let (at, area) = (port.view.point(cell), port.area);
    let gap = (at.x - area.x0).min(area.x1 - at.x).min(at.y - area.y0).min(area.y1 - at.y);
    eased((gap / port.view.scale - 0.15) / 0.33)
}

pub(crate) fn labels(numerals: Numerals, labels: Vec<CellLabel>) -> impl Layer {
    move |out, port| {
        labels
            .iter()
            .for_each(|label| out.faded(label.opacity, |out| label.draw(out, port, numerals)))
    }
}
