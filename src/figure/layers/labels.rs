//! Numbers on cells, each with a note under it.

use kurbo::{Point, Rect};

use crate::board::{Cell, Lattice};
use crate::draw::font::{Shaped, Weight};
use crate::draw::{Color, Group, TextStyle};
use crate::figure::panel::Layer;
use crate::figure::viewport::{MOST_CELLS, Viewport};

/// The share of a cell's width that a number may take.
const NUMBER_WIDTH: f64 = 0.8;
/// The largest size, in cells, of a number on one line, on two and on three.
const NUMBER_SIZES: [f64; 3] = [0.3, 0.24, 0.17];
const NOTE_SIZE: f64 = 0.19;
/// From one line to the next, in ems.
const LEADING: f64 = 1.12;

/// How numbers are set so that the longest in view fits its cell.
#[derive(Clone, Copy)]
pub(crate) struct Numerals {
    size: f64,
    /// Longer numbers continue on another line.
    digits_per_line: usize,
}

impl Numerals {
    /// The setting for `digits` digits in cells `scale` wide, if it is no smaller than `least`.
    pub(crate) fn fitting(digits: usize, scale: f64, least: f64) -> Option<Self> {
        // Inter's digits are wide, and the margin of a cell has room for wider ones.
        let digit = Shaped::new("0", Weight::Bold, None).width;
        let most_lines = if digits > 6 { NUMBER_SIZES.len() } else { 1 };
        let mut settings = (1..=most_lines).zip(NUMBER_SIZES).map(|(lines, largest)| {
            let digits_per_line = digits.div_ceil(lines);
            let size = largest.max(if digits <= 2 { (least / scale).min(0.56) } else { 0.0 });
            let size = scale * size.min(NUMBER_WIDTH / (digit * digits_per_line as f64));
            Self { size, digits_per_line }
        });
        settings.find(|numerals| numerals.size >= least - 1e-9)
    }

    /// The setting for the squares in view, if it is no smaller than `least`.
    pub(crate) fn of_squares(port: &Viewport, least: f64) -> Option<Self> {
        let (bounds, square) = (port.bounds(), |cell| port.squares.square(cell));
        let largest = match bounds.area() {
            ..1_000 => port.cells().map(square).max()?,
            1_000..=MOST_CELLS => bounds.corners().into_iter().map(square).max()?,
            _ => return None,
        };
        Self::fitting(largest.to_string().len(), port.view.scale, least)
    }
}

/// What is written on one cell.
pub(crate) struct Label {
    pub(crate) cell: Cell,
    pub(crate) number: String,
    pub(crate) note: String,
    pub(crate) weight: Weight,
    pub(crate) color: Color,
    /// The colour of a backing that keeps lines out of the text.
    pub(crate) backing: Option<Color>,
    /// The width and colour of the backing's rim.
    pub(crate) rim: Option<(f64, Color)>,
}

impl Label {
    pub(crate) fn new(cell: Cell, number: String, note: String, color: Color) -> Self {
        Self { cell, number, note, weight: Weight::Regular, color, backing: None, rim: None }
    }

    /// The number's lines, and then the note's if it can be read.
    fn lines(&self, port: &Viewport, numerals: Numerals) -> Vec<(String, TextStyle)> {
        let large =
            TextStyle { weight: self.weight, ..port.look.regular(numerals.size, self.color) };
        let digits: Vec<char> = self.number.chars().collect();
        let number = digits.rchunks(numerals.digits_per_line).rev();
        let mut lines: Vec<_> = number.map(|line| (String::from_iter(line), large)).collect();
        if self.note.is_empty() {
            return lines;
        }
        let scale = port.view.scale;
        let small = port.look.regular((NOTE_SIZE * scale).min(0.9 * numerals.size), self.color);
        let width = scale * if port.view.lattice == Lattice::Hex { 0.8 } else { 0.88 };
        let mut breaks = vec![vec![self.note.as_str()]];
        // A note that is too long for one line gets a line a word, if the number leaves room.
        if lines.len() == 1 {
            breaks.push(self.note.split(' ').collect());
        }
        for note in breaks {
            let small = note.iter().fold(small, |small, line| small.fitted(line, width));
            if small.size >= port.look.px(11.0).max(7.0) {
                lines.extend(note.into_iter().map(|line| (line.to_owned(), small)));
                break;
            }
        }
        lines
    }

    /// Writes on the cell, unless the side of the panel would cut the text.
    fn draw(&self, out: &mut Group, port: &Viewport, numerals: Numerals) {
        let lines = self.lines(port, numerals);
        let height: f64 = lines.iter().map(|(_, style)| LEADING * style.size).sum();
        let width = lines.iter().map(|(line, style)| style.width(line)).fold(0.0, f64::max);
        let centre = port.view.point(self.cell);
        if !port.area.contains_rect(Rect::from_center_size(centre, (width, height))) {
            return;
        }
        if let Some(color) = self.backing {
            let margin = numerals.size * if self.rim.is_some() { 0.3 } else { 0.14 };
            let most = 0.94 * port.view.scale;
            let tall = (height + 2.0 * margin).min(most);
            let wide = (width + 2.6 * margin).clamp(tall, most);
            let backing = Rect::from_center_size(centre, (wide, tall))
                .to_rounded_rect(0.56 * numerals.size + margin);
            out.shape(&backing, color);
            if let Some((width, color)) = self.rim {
                out.stroke(&backing, width, color);
            }
        }
        let mut top = centre.y - height / 2.0;
        for (line, style) in lines {
            out.text(style.centred(&line, Point::new(centre.x, top + LEADING / 2.0 * style.size)));
            top += LEADING * style.size;
        }
    }
}

pub(crate) fn labels(numerals: Numerals, labels: Vec<Label>) -> impl Layer {
    move |out, port| labels.iter().for_each(|label| label.draw(out, port, numerals))
}
