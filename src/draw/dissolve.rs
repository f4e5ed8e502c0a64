//! How one drawing turns into another, so that no text fades over other text.
//!
//! A word that both drawings have stays, and slides if it has moved a little. Of the others, the old
//! ones fade out in the first half of the dissolve, and the new ones fade in during the second.

use kurbo::{Point, Rect, Vec2};
use rustc_hash::FxHashMap;

use super::geometry::eased;
use super::list::{Dissolve, Group, Item};
use super::text::Text;

/// A word that has moved fewer ems than these is the same word. Half of that clears its neighbours.
const NEAR: Vec2 = Vec2::new(0.3, 0.45);

impl Group {
    /// Adds what `from` draws, `share` of the way to becoming what `to` draws.
    pub(crate) fn dissolve(
        &mut self,
        share: f64,
        from: impl FnOnce(&mut Self),
        to: impl FnOnce(&mut Self),
    ) {
        if share <= 0.0 {
            return from(self);
        } else if share >= 1.0 {
            return to(self);
        }
        let [mut first, mut second] = [(); 2].map(|()| Self { clip: self.clip, items: Vec::new() });
        from(&mut first);
        to(&mut second);
        self.mix(first.items, second.items, share);
    }

    /// Adds what `draw` draws, from clear at an `opacity` of 0 to solid at 1.
    pub(crate) fn faded(&mut self, opacity: f64, draw: impl FnOnce(&mut Self)) {
        self.dissolve(opacity, |_| {}, draw);
    }

    /// Takes out the text that a backing in `area` would cut or hide, since it would show through a
    /// fade. Within `margin` of that, text is fading. A symbol, such as a piece, stays.
    pub(crate) fn clear_text(&mut self, area: Rect, margin: f64) {
        self.redraw_text(&|out, text| {
            let ink = text.ink();
            let gaps = [ink.x0 - area.x1, area.x0 - ink.x1, ink.y0 - area.y1, area.y0 - ink.y1];
            let gap = gaps.into_iter().fold(f64::MIN, f64::max);
            let stays = gap > margin || !text.string.contains(char::is_alphanumeric);
            out.faded(if stays { 1.0 } else { eased(gap / margin) }, |out| out.text(text));
        });
    }

    /// Puts what `draw` makes of each text in its place, however deep.
    fn redraw_text(&mut self, draw: &dyn Fn(&mut Self, Text)) {
        for mut item in std::mem::take(&mut self.items) {
            match item {
                Item::Text(text) => {
                    draw(self, text);
                    continue;
                }
                Item::Group(ref mut inner) => inner.redraw_text(draw),
                Item::Dissolve(ref mut both) => {
                    both.sides.iter_mut().for_each(|it| it.redraw_text(draw))
                }
                _ => {}
            }
            self.items.push(item);
        }
    }

    /// What the two begin or end with alike stays out of the dissolve, and is painted once.
    fn mix(&mut self, mut from: Vec<Item>, mut to: Vec<Item>, share: f64) {
        let alike = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
        self.items.extend(from.drain(..alike));
        to.drain(..alike);
        let alike = from.iter().rev().zip(to.iter().rev()).take_while(|(a, b)| a == b).count();
        let ending = from.split_off(from.len() - alike);
        to.truncate(to.len() - alike);
        if let ([Item::Group(a)], [Item::Group(b)]) = (&mut from[..], &mut to[..])
            && a.clip == b.clip
        {
            let (from, to) = (std::mem::take(&mut a.items), std::mem::take(&mut b.items));
            self.within(a.clip, |out| out.mix(from, to, share));
        } else {
            let bounds = from
                .iter()
                .chain(&to)
                .map(|item| item.bounds().map_or(self.clip, |bounds| bounds.expand()));
            if let Some(clip) = bounds.reduce(|all, one| all.union(one)) {
                let mut sides = Box::new([from, to].map(|items| Self { clip, items }));
                part_words(&mut sides, share);
                self.push(Item::Dissolve(Dissolve { sides, share }));
            }
        }
        self.items.extend(ending);
    }
}

/// And its width may differ by this share, as in bold. Figures that are spaced otherwise differ more.
const WIDENING: f64 = 0.08;

/// The words of a drawing, by their letters.
#[derive(Default)]
struct Words(FxHashMap<String, Vec<Text>>);

impl Words {
    fn add(&mut self, items: &[Item]) {
        for item in items {
            match item {
                Item::Group(group) => self.add(&group.items),
                Item::Dissolve(dissolve) => {
                    dissolve.sides.iter().for_each(|side| self.add(&side.items));
                }
                Item::Text(text) => {
                    for word in text.words() {
                        self.0.entry(word.string.clone()).or_default().push(word);
                    }
                }
                _ => {}
            }
        }
    }

    /// Its origin of `word`, if it has that nearby.
    fn find(&self, word: &Text) -> Option<Point> {
        let is_same = |own: &&Text| {
            let way = (own.origin - word.origin) / word.size;
            let is_alike = own.size == word.size
                && (own.shaped.width / word.shaped.width - 1.0).abs() < WIDENING;
            is_alike && way.x.abs() < NEAR.x && way.y.abs() < NEAR.y
        };
        self.0.get(&word.string)?.iter().find(is_same).map(|own| own.origin)
    }

    /// Whether it has a word that `other` lacks, or has elsewhere.
    fn has_more_than(&self, other: &Self) -> bool {
        self.0.values().flatten().any(|word| other.find(word) != Some(word.origin))
    }
}

/// Readies the two `sides` of a dissolve in which `share` of the second shows.
fn part_words(sides: &mut [Group; 2], share: f64) {
    if sides.iter().any(|side| side.items.is_empty()) {
        return;
    }
    let [old, new] = sides.each_ref().map(|side| {
        let mut words = Words::default();
        words.add(&side.items);
        words
    });
    if old.0.is_empty() || new.0.is_empty() {
        return;
    }
    let take_turns = old.has_more_than(&new) && new.has_more_than(&old);
    for ((side, other), gone) in sides.iter_mut().zip([&new, &old]).zip([share, 1.0 - share]) {
        // The dissolve itself leaves only `1 - gone` of this side.
        let opacity = if take_turns { (1.0 - 2.0 * gone) / (1.0 - gone) } else { 1.0 };
        side.redraw_text(&|out, text| {
            for word in text.words() {
                match other.find(&word) {
                    Some(to) => out.text(Text { origin: word.origin.lerp(to, gone), ..word }),
                    None => out.faded(opacity, |out| out.text(word)),
                }
            }
        });
    }
}
