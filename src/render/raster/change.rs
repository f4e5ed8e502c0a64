//! Finds where two display lists can differ, so that a frame need only paint that.

use super::pixels::Pixels;
use super::snapped::{Snapped, SnappedItem};
use crate::draw::Item;

/// How many items ahead to look for the point where two lists agree again.
const LOOK_AHEAD: usize = 48;
/// Two areas are painted as one if that adds no more than this many pixels.
const MERGED_WASTE: usize = 20_000;

/// The pixels that differ between two items, if one is the other or a longer line of it.
fn growth(old: &SnappedItem, new: &SnappedItem) -> Option<Pixels> {
    match (old.item, new.item) {
        _ if old.area != new.area => None,
        (Item::Line(a), Item::Line(b)) if a.continues(b) && a.span != b.span => {
            let added = a.span.end.min(b.span.end)..a.span.end.max(b.span.end);
            Some(Pixels::covering(a.reach(added)).clipped(new.area))
        }
        (a, b) => (a == b).then(Pixels::default),
    }
}

fn include(areas: &mut Vec<Pixels>, mut new: Pixels) {
    if new.area() == 0 {
        return;
    }
    while let Some(near) = areas
        .iter()
        .position(|area| area.union(new).area() <= area.area() + new.area() + MERGED_WASTE)
    {
        new = new.union(areas.swap_remove(near));
    }
    areas.push(new);
}

/// Areas outside which `old` and `new` paint the same pixels.
pub(crate) fn changes(old: &Snapped, new: &Snapped) -> Vec<Pixels> {
    let (mut old, mut new) = (old.items.as_slice(), new.items.as_slice());
    let mut areas = Vec::new();
    while !old.is_empty() || !new.is_empty() {
        if let Some(grown) = old.first().zip(new.first()).and_then(|(old, new)| growth(old, new)) {
            include(&mut areas, grown);
            (old, new) = (&old[1..], &new[1..]);
            continue;
        }
        let find = |item: Option<&SnappedItem>, among: &[SnappedItem]| {
            among.iter().take(LOOK_AHEAD).position(|other| Some(other) == item)
        };
        let (removed, added) = match (find(new.first(), old), find(old.first(), new)) {
            (Some(removed), _) => (removed, 0),
            (_, Some(added)) => (0, added),
            _ => (old.len().min(1), new.len().min(1)),
        };
        old[..removed].iter().chain(&new[..added]).for_each(|item| include(&mut areas, item.area));
        (old, new) = (&old[removed..], &new[added..]);
    }
    areas
}
