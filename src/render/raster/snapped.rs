//! A display list snapped to pixels: its groups undone, and each item given the pixels it may change.

use super::pixels::Pixels;
use crate::draw::{Color, DisplayList, Dissolve, Group, Item, Line};

/// An item that is no group. It changes no pixel outside `area`.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct SnappedItem<'a> {
    pub(super) area: Pixels,
    pub(super) item: &'a Item,
}

impl<'a> SnappedItem<'a> {
    /// The part of `item` within `clip`.
    pub(super) fn new(item: &'a Item, clip: Pixels) -> Self {
        let reach = match item {
            Item::Fill(..) | Item::Image(_) | Item::Dissolve(_) => {
                item.bounds().map(Pixels::nearest)
            }
            _ => item.bounds().map(Pixels::covering),
        };
        Self { area: reach.map_or(clip, |reach| reach.clipped(clip)), item }
    }
}

/// A display list as a flat list of items, ready for the painter.
pub(crate) struct Snapped<'a> {
    pub(crate) area: Pixels,
    pub(crate) dpi: Option<u32>,
    pub(super) page: Color,
    pub(super) items: Vec<SnappedItem<'a>>,
}

impl<'a> Snapped<'a> {
    pub(crate) fn new(list: &'a DisplayList) -> Self {
        let area = Pixels::sized(list.size);
        let mut snapped = Self { area, dpi: list.dpi, page: list.page, items: Vec::new() };
        snapped.add_group(&list.root, area);
        snapped
    }

    /// The part of `item` within `clip`, on a clear page of just that size.
    pub(crate) fn of_item(item: &'a Item, clip: Pixels) -> Self {
        let mut snapped =
            Self { area: Pixels::default(), dpi: None, page: Color::CLEAR, items: Vec::new() };
        snapped.add(item, clip);
        snapped.area = snapped.items.iter().fold(snapped.area, |all, item| all.union(item.area));
        snapped
    }

    /// The two sides of a dissolve that has been given `area`.
    pub(super) fn sides(dissolve: &'a Dissolve, area: Pixels) -> [Self; 2] {
        dissolve.sides.each_ref().map(|side| {
            let mut snapped = Self { area, page: Color::CLEAR, dpi: None, items: Vec::new() };
            snapped.add_group(side, area);
            snapped
        })
    }

    /// Its lines, with those in its dissolves.
    pub(super) fn lines(&self) -> Vec<(&'a Line, Pixels)> {
        let mut lines = Vec::new();
        for &SnappedItem { area, item } in &self.items {
            match item {
                Item::Line(line) => lines.push((line, area)),
                Item::Dissolve(dissolve) => {
                    lines.extend(Self::sides(dissolve, area).iter().flat_map(Self::lines));
                }
                _ => {}
            }
        }
        lines
    }

    pub(crate) fn has_alpha(&self) -> bool {
        self.page == Color::CLEAR
    }

    fn add_group(&mut self, group: &'a Group, outer: Pixels) {
        let clip = outer.clipped(Pixels::nearest(group.clip));
        group.items.iter().for_each(|item| self.add(item, clip));
    }

    fn add(&mut self, item: &'a Item, clip: Pixels) {
        if let Item::Group(group) = item {
            return self.add_group(group, clip);
        }
        let snapped = SnappedItem::new(item, clip);
        if snapped.area.area() > 0 {
            self.items.push(snapped);
        }
    }
}
