//! In no frame of any animation does text lie over other text.

use kurbo::Rect;
use rayon::prelude::*;

use super::{Figure, samples};
use crate::base::monitor::Monitor;
use crate::draw::{Color, DisplayList, Group, Item, Margins, Text, TextStyle};
use crate::figure::Language;
use crate::recipe::Recipe;

const MORE: [&str; 9] = [
    "command = 'distance'\nto = 2000\nradius = 23",
    "command = 'distance'\nboard = 'hex'\nradius = 9\nto = 200",
    "command = 'compare'\nvary = 'piece=knight camel zebra'",
    "command = 'compare'\nboard = 'diagonal'\nvary = 'start=2 8'\ntitle = 'Mine'\nposter = true",
    "source = 'A316667'\nmark = ['step=2', 'step=700', 'end']\nposter = true",
    "source = 'A316667'\nchapters = 'board,trap,result'\nanimation = 'slides'",
    "source = 'A307422'\nstart = 8953",
    "command = 'place'\nradius = 3\nplayers = 3",
    "command = 'place'\nradius = 8\nboard = 'hex'",
];
const SIZES: [(u32, u32); 3] = [(960, 540), (720, 720), (540, 960)];
/// Every fade lasts longer than a frame at this rate.
const FPS: u32 = 4;
/// Fainter text than this cannot be seen.
const FAINTEST: f64 = 0.02;

/// A word, or else an opaque backing.
struct Patch {
    word: Option<Text>,
    area: Rect,
    opacity: f64,
}

/// Adds the patches of `group` to `all`, from the back.
fn gather(group: &Group, clip: Rect, opacity: f64, all: &mut Vec<Patch>) {
    let clip = clip.intersect(group.clip);
    for item in &group.items {
        match item {
            Item::Group(inner) => gather(inner, clip, opacity, all),
            Item::Dissolve(dissolve) => {
                for (side, share) in
                    dissolve.sides.iter().zip([1.0 - dissolve.share, dissolve.share])
                {
                    gather(side, clip, opacity * share, all);
                }
            }
            // A piece is a solid shape with a rim, which may pass over a number.
            Item::Text(text) if text.string.starts_with(|it| ('♔'..='♟').contains(&it)) => {}
            Item::Text(text) if text.halo == 0.0 && opacity >= FAINTEST => {
                let patch = |word: Text| Patch {
                    area: word.ink().intersect(clip),
                    word: Some(word),
                    opacity,
                };
                all.extend(text.words().into_iter().map(patch));
            }
            Item::Shape(shape) if shape.stroke.is_none() && shape.color.alpha() == 255 => {
                all.extend(item.bounds().map(|area| Patch { word: None, area, opacity }));
            }
            _ => {}
        }
    }
}

/// The first two words of `list` that lie over each other, if any do.
fn overlap(list: &DisplayList) -> Option<String> {
    let mut patches = Vec::new();
    gather(&list.root, list.root.clip, 1.0, &mut patches);
    let each = patches.iter().enumerate();
    let mut words: Vec<_> =
        each.filter_map(|(depth, it)| Some((it.word.as_ref()?, it.area, depth))).collect();
    words.sort_by(|a, b| a.1.y0.total_cmp(&b.1.y0));
    for (index, (one, area, depth)) in words.iter().enumerate() {
        for (other, its_area, its_depth) in
            words[index + 1..].iter().take_while(|it| it.1.y0 < area.y1)
        {
            let shared = area.intersect(*its_area);
            // A word that is on both sides of a dissolve stands still.
            let is_itself = one.string == other.string && one.origin.distance(other.origin) < 0.01;
            if shared.size().min_side() < 0.5 || is_itself {
                continue;
            }
            let between = &patches[*depth.min(its_depth)..*depth.max(its_depth)];
            let hides = |it: &Patch| {
                it.word.is_none()
                    && it.opacity > 1.0 - FAINTEST
                    && it.area.grown(0.5).contains_rect(shared)
            };
            if !between.iter().any(hides) {
                return Some(format!("`{}` and `{}`", one.string, other.string));
            }
        }
    }
    None
}

#[test]
fn no_text_lies_over_other_text_in_any_frame() {
    let check = |(index, (name, recipe)): (usize, &(String, Recipe))| {
        let subject = recipe.compute(&Monitor::new()).unwrap();
        if subject.sweep().is_some() {
            return None;
        }
        let (width, height) = SIZES[index % SIZES.len()];
        // German has longer words.
        let language = if index % 2 == 0 { Language::ENGLISH } else { Language::GERMAN };
        let style = recipe.style().unwrap().size(width, height).fps(FPS).language(language);
        let figure = Figure::new(subject, &style).unwrap();
        let animation = figure.frames().unwrap().animation;
        animation.moving.clone().find_map(|frame| {
            let words = overlap(&animation.frame(frame))?;
            Some(format!("{name:?} at {width}x{height}, frame {frame}: {words}"))
        })
    };
    let recipes = samples::recipes(8, &MORE);
    let faults: Vec<String> = recipes.par_iter().enumerate().filter_map(check).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_count_gives_way_to_the_next_and_the_words_around_it_stay() {
    let weight = crate::draw::font::Weight::Bold;
    let style = TextStyle { size: 40.0, weight, face: None, color: Color::BLACK };
    let line = |words| move |out: &mut Group| out.text(style.starting(words, (10.0, 50.0).into()));
    let blank = || DisplayList::new((400, 100), Color::WHITE, Color::WHITE);
    let mut both = blank();
    line("1 of 8")(&mut both.root);
    line("2 of 8")(&mut both.root);
    assert!(overlap(&both).is_some());
    for (share, expected) in
        [(0.25, [0.5, 0.0, 1.0]), (0.5, [0.0, 0.0, 1.0]), (0.9, [0.0, 0.8, 1.0])]
    {
        let (mut list, mut patches) = (blank(), Vec::new());
        list.root.dissolve(share, line("1 of 8"), line("2 of 8"));
        assert_eq!(overlap(&list), None);
        gather(&list.root, list.root.clip, 1.0, &mut patches);
        for (word, expected) in ["1", "2", "of"].into_iter().zip(expected) {
            let own = patches.iter().filter(|it| it.word.as_ref().unwrap().string == word);
            assert!(
                (own.map(|it| it.opacity).sum::<f64>() - expected).abs() < 1e-9,
                "{word} at {share}"
            );
        }
    }
}
