//! The board close to: its cells, its edges, and the numbers on it.

use super::geometry::{Point, Rect, point};
use super::pen::Pen;
use super::sheet::{Lettering, Outline, Scene};
use super::view::{View, footprint, footprints};
use crate::board::{Bounds, Cell, Lattice, Squares};
use crate::draw::Color;
use crate::draw::font::Weight;

/// The share of a cell's width that a number may take.
const NUMBER_WIDTH: f64 = 0.8;
/// The largest sizes of a number and of the note under it, in cells.
const NUMBER_SIZE: f64 = 0.3;
const NOTE_SIZE: f64 = 0.19;
/// Beyond this many cells, a board is not drawn cell by cell.
pub(super) const MOST_CELLS: u64 = 70_000;

/// The part of a board that a view shows in an area.
#[derive(Clone, Copy)]
pub(super) struct Cells<'a> {
    pub(super) pen: &'a Pen,
    pub(super) squares: Squares,
    pub(super) view: View,
    pub(super) area: Rect,
}

/// How numbers are set so that the longest in view fits its cell.
#[derive(Clone, Copy)]
pub(super) struct Numerals {
    pub(super) size: f64,
    /// Longer numbers continue on another line.
    digits_per_line: usize,
}

impl Numerals {
    /// The setting for `digits` digits in cells `scale` wide, if it is no smaller than `least`.
    pub(super) fn fitting(digits: usize, scale: f64, least: f64) -> Option<Self> {
        let digit = Lettering::bold(1.0, Color::BLACK).width("0");
        let settings = [(1, NUMBER_SIZE), (2, 0.24), (3, 0.17)].map(|(lines, largest)| {
            let digits_per_line = digits.div_ceil(lines);
            let size = largest.max(if digits <= 2 { (least / scale).min(0.56) } else { 0.0 });
            Self {
                size: scale * size.min(NUMBER_WIDTH / (digit * digits_per_line as f64)),
                digits_per_line,
            }
        });
        let wrapped = if digits > 6 { 3 } else { 1 };
        settings.into_iter().take(wrapped).find(|numerals| numerals.size >= least - 1e-9)
    }
}

/// What is written on one cell.
pub(super) struct Label<'a> {
    pub(super) number: &'a str,
    pub(super) note: &'a str,
    pub(super) weight: Weight,
    pub(super) color: Color,
    /// The colour of a plate that keeps lines out of the text.
    pub(super) plate: Option<Color>,
    /// The width and colour of the plate's rim.
    pub(super) rim: Option<(f64, Color)>,
}

impl<'a> Label<'a> {
    /// Black or white text straight on a cell of colour `ground`.
    pub(super) fn on(ground: Color, number: &'a str, note: &'a str) -> Self {
        Self {
            number,
            note,
            weight: Weight::Regular,
            color: ground.contrasting(),
            plate: None,
            rim: None,
        }
    }
}

impl<'a> Cells<'a> {
    /// A close-up of whole cells, about `across` high, as near to centred on `focus` as the board
    /// `extent` allows. Its area is the part of `panel` that the cells fill.
    pub(super) fn close_up(
        pen: &'a Pen,
        squares: Squares,
        panel: Rect,
        (focus, across): (Cell, f64),
        extent: Bounds,
    ) -> Self {
        let (lattice, exact) = (squares.lattice(), panel.width().min(panel.height()) / across);
        let scale = if exact >= 8.0 { exact.floor() } else { exact };
        let odd_cells = |room: f64| match lattice {
            Lattice::Square => scale * (2.0 * ((room / scale + 1e-6 - 1.0) / 2.0).floor() + 1.0),
            Lattice::Hex => room,
        };
        let area = Rect::new(
            panel.left.round(),
            panel.top.round(),
            odd_cells(panel.width()),
            odd_cells(panel.height()),
        );
        let centred =
            View::pinned(lattice, scale, footprint(lattice, focus).centre(), area.centre());
        let fills =
            extent.width().min(extent.height()) as f64 * scale >= area.width().max(area.height());
        let view = if fills && lattice == Lattice::Square {
            centred.kept_on(extent, area)
        } else {
            centred
        };
        Self { pen, squares, view, area }
    }

    fn bounds(&self) -> Bounds {
        self.view.cells_in(self.area).clipped(self.squares.extent())
    }

    pub(super) fn are_few(&self) -> bool {
        self.bounds().area() <= MOST_CELLS
    }

    /// The on-board cells that show, wholly or in part.
    pub(super) fn visible(&self) -> impl Iterator<Item = Cell> + '_ {
        self.visible_of(self.squares.extent())
    }

    pub(super) fn visible_of(&self, part: Bounds) -> impl Iterator<Item = Cell> + '_ {
        self.bounds()
            .clipped(part)
            .cells()
            .filter(|cell| self.rect(*cell).overlaps(self.area.grown(-0.01)))
    }

    pub(super) fn rect(&self, cell: Cell) -> Rect {
        self.view.rect(footprint(self.view.lattice, cell))
    }

    /// Fills `cell`, leaving `inset` pixels free along each side.
    pub(super) fn fill(&self, scene: &mut Scene, cell: Cell, inset: f64, color: Color) {
        match self.view.lattice {
            Lattice::Square => scene.fill(self.rect(cell).grown(-inset), color),
            // Hexagons that only just touch would let the page show through their soft edges.
            Lattice::Hex => {
                let inset = if inset == 0.0 { -0.35 } else { inset };
                scene.shape(Outline::Polygon(self.view.hexagon(cell, inset)), color);
            }
        }
    }

    /// Draws a border just inside `cell`.
    pub(super) fn outline(&self, scene: &mut Scene, cell: Cell, width: f64, color: Color) {
        let inset = 0.04 * self.view.scale;
        match self.view.lattice {
            Lattice::Square => scene.frame(self.rect(cell).grown(-inset), width, color),
            Lattice::Hex => scene.stroke(
                Outline::Polygon(self.view.hexagon(cell, inset + width / 2.0)),
                width,
                color,
            ),
        }
    }

    pub(super) fn shade(&self, cell: Cell) -> Color {
        let shades = if self.view.lattice == Lattice::Hex { 3 } else { 2 };
        self.pen.inks.cells[(cell.x - cell.y).rem_euclid(shades) as usize]
    }

    pub(super) fn chequer(&self, scene: &mut Scene) {
        // Three close shades alone do not show the shape of a hexagon.
        let inset = if self.view.lattice == Lattice::Hex { 0.015 * self.view.scale } else { 0.0 };
        self.visible().for_each(|cell| self.fill(scene, cell, inset, self.shade(cell)));
    }

    /// Draws the board's edges, as far as they run beside `along`.
    pub(super) fn edges(&self, scene: &mut Scene, along: Rect) {
        let board = self.view.rect(footprints(self.view.lattice, self.squares.extent().corners()));
        let width = self.pen.px(1.6).round().max(1.0);
        // On small cells the edge stands off a little, or the path would cover it.
        let board = board.grown((self.pen.px(4.0) - self.view.scale / 2.0).max(0.0));
        let seen = board.clipped(along);
        let sides = [
            (board.left - along.left, Rect { right: seen.left + width, ..seen }),
            (board.top - along.top, Rect { bottom: seen.top + width, ..seen }),
            (along.bottom - board.bottom, Rect { top: seen.bottom - width, ..seen }),
        ];
        for (_, side) in sides.into_iter().filter(|(inward, _)| *inward > -1.0) {
            scene.fill(side, self.pen.inks.muted);
        }
    }

    /// How the squares in view can be set no smaller than `least`, if they can.
    pub(super) fn numerals(&self, least: f64) -> Option<Numerals> {
        let bounds =
            Some(self.bounds()).filter(|bounds| (1..=MOST_CELLS).contains(&bounds.area()))?;
        let largest = match bounds.area() {
            ..1_000 => self.visible().map(|cell| self.squares.square(cell)).max()?,
            _ => bounds.corners().into_iter().map(|corner| self.squares.square(corner)).max()?,
        };
        Numerals::fitting(largest.to_string().len(), self.view.scale, least)
    }

    /// Writes on `cell`, unless the side of the area would cut the text.
    pub(super) fn label(&self, scene: &mut Scene, cell: Cell, numerals: Numerals, label: &Label) {
        let scale = self.view.scale;
        let lettering = Lettering { size: numerals.size, weight: label.weight, color: label.color };
        let digits: Vec<char> = label.number.chars().collect();
        let number = digits
            .rchunks(numerals.digits_per_line)
            .rev()
            .map(|line| (line.iter().collect(), lettering));
        let mut lines: Vec<(String, Lettering)> = number.collect();
        let small = Lettering::regular((NOTE_SIZE * scale).min(0.9 * numerals.size), label.color);
        let note_width = if self.view.lattice == Lattice::Hex { 0.8 } else { 0.88 };
        // A note that is too long for one line gets a line a word, if the number leaves room.
        let by_word = label.note.split(' ').filter(|_| lines.len() == 1).collect();
        let fitting = [vec![label.note], by_word].into_iter().find_map(|note: Vec<&str>| {
            let small =
                note.iter().fold(small, |small, line| small.fitted(line, note_width * scale));
            (small.size >= self.pen.px(11.0).max(7.0)).then_some((note, small))
        });
        if let Some((note, small)) = fitting.filter(|_| !label.note.is_empty()) {
            lines.extend(note.into_iter().map(|line| (line.to_owned(), small)));
        }
        let height: f64 = lines.iter().map(|(_, lettering)| 1.12 * lettering.size).sum();
        let width = lines.iter().map(|(line, lettering)| lettering.width(line)).fold(0.0, f64::max);
        let text = Rect::around(self.view.point(cell), width, height);
        if !self.area.holds(text) {
            return;
        }
        if let Some(color) = label.plate {
            let margin = if label.rim.is_some() { 0.3 } else { 0.14 } * numerals.size;
            let tall = (height + 2.0 * margin).min(0.94 * scale);
            let plate = Rect::around(
                text.centre(),
                (width + 2.6 * margin).max(tall).min(0.94 * scale),
                tall,
            );
            let plate = Outline::Rounded(plate, 0.56 * numerals.size + margin);
            scene.shape(plate.clone(), color);
            if let Some((width, color)) = label.rim {
                scene.stroke(plate, width, color);
            }
        }
        let mut top: Point = point(text.centre().x, text.top);
        for (line, lettering) in lines {
            scene.text(lettering.centred(&line, top + point(0.0, 0.56 * lettering.size)));
            top.y += 1.12 * lettering.size;
        }
    }

    /// The thin border of a close-up.
    pub(super) fn border(&self, scene: &mut Scene) {
        let inks = &self.pen.inks;
        scene.frame(self.area.grown(1.0), 1.0, inks.background.mix(inks.muted, 0.55));
    }
}
