//! No word of a picture is left in the code: in a made-up language, none is English.

use std::collections::BTreeSet;

use fluent_syntax::ast::{Entry, Expression, Pattern, PatternElement};
use fluent_syntax::{parser, serializer};
use rayon::prelude::*;

use super::{Scene, samples};
use crate::base::monitor::Monitor;
use crate::board::Cell;
use crate::draw::{DisplayList, Item};
use crate::figure::{AnimationKind, Language, Layout, Style};
use crate::recipe::Recipe;

/// What the catalogue lacks. Each is also played as slides, if it moves.
const MORE: [&str; 27] = [
    "prefer = 'min:n%8'\nonly = '!visited(x, y + 9) || lastvisit(x, y) < step'\nmax-steps = 400",
    "piece = 'king'\nobstacles = 'at(x, y) % 3 == 0'\nradius = 4\nmark = '3'",
    "board = 'hilbert'\nprefer = 'min:xof(earlier(1)) * walker + n'\nmax-steps = 30",
    "starts = '1..99'\nprefer = 'min:n%9'\nreport = 'period'\nmax-steps = 1500",
    "starts = '1..99'\nprefer = 'min:n%9'\nmax-steps = 1500",
    "source = 'A316667'\nmark = ['end', 'largest', 'unvisited']\nhighlight = 'isprime(n)'",
    "source = 'A336402'\nclose-up = ['step=9', '(3,3)']",
    "source = 'A344046'",
    "source = 'A361377'\ncolor-by = 'direction'",
    "source = 'A395439'",
    "source = 'A323808'\nmax-steps = 2100",
    "visits = 2\nmax-steps = 3000\ncolor-by = 'visits'",
    "start = 780\nsteps = '100..900'",
    "piece = 'rook+knight'\nonly = 'n % 2 || issquare(x)'\nprefer = 'max:isprime(y)'\nmax-steps = 30",
    "prefer = 'min:if(x > 0, n, y \\ 2) + dx'\nlabels = 'values'\nmax-steps = 99",
    "piece = '1,7'\ncrop = '-30,-30,9,9'",
    "command = 'distance'\npiece = 'camel'\nto = 101\nmark = '13'",
    "command = 'distance'\npiece = 'camel'\nradius = 300",
    "command = 'place'\nplayers = 'knight king'\nradius = 6\nmark = '3'",
    "command = 'place'\nplayers = 8\nradius = 600",
    "command = 'board'",
    "command = 'board'\nvalue = 'isprime(n + x)'\nradius = 20",
    "command = 'sweep'\nstarts = '1..200'\nreport = 'largest'",
    "command = 'compare'\nvary = 'piece=knight camel'",
    "command = 'compare'\nsource = ['A333713', 'A333714', 'A336208', 'A395439']",
    "command = 'compare'\nsource = ['A316667', 'A344129', 'A307188', 'A174344']",
    "theme = \"{ players = ['navy'] }\"\ncommand = 'place'\nradius = 6",
];

/// Turns the Latin letters of `pattern` into Cyrillic ones.
fn disguise(pattern: &mut Pattern<String>) {
    let other = |letter: char| match letter {
        'a'..='z' => char::from_u32(u32::from('а') + u32::from(letter) - u32::from('a')).unwrap(),
        'A'..='Z' => char::from_u32(u32::from('А') + u32::from(letter) - u32::from('A')).unwrap(),
        _ => letter,
    };
    for element in &mut pattern.elements {
        match element {
            PatternElement::TextElement { value } => *value = value.chars().map(other).collect(),
            PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
                variants.iter_mut().for_each(|variant| disguise(&mut variant.value));
            }
            PatternElement::Placeable { .. } => {}
        }
    }
}

/// A pattern that says nothing, but needs each variable that the message `name` may use.
fn unseen_uses(name: &str) -> Option<Pattern<String>> {
    const VARIABLES: &str = include_str!("../../../tests/stored/v1/gallery-sources/variables.ftl");
    let line = VARIABLES.lines().find_map(|line| line.strip_prefix(&format!("{name} = ")))?;
    let uses = line.replace(" }", " ->\n*[any] { \"\" }\n}").replace("} {", "}{");
    match parser::parse(format!("uses = {uses}")).unwrap().body.pop() {
        Some(Entry::Message(message)) => message.value,
        other => panic!("{other:?}"),
    }
}

/// English in other letters, with `'` between the groups of digits and `·` for a decimal point.
fn made_up() -> Language {
    let mut messages = parser::parse(Language::ENGLISH.messages().to_owned()).unwrap();
    for entry in &mut messages.body {
        if let Entry::Message(message) = entry {
            let forms = message.attributes.iter_mut().map(|form| &mut form.value);
            message.value.iter_mut().chain(forms).for_each(disguise);
            // English would stand in for a message that is not given a variable which it may use.
            if let (Some(value), Some(uses)) = (&mut message.value, unseen_uses(&message.id.name)) {
                value.elements.extend(uses.elements);
            }
        }
    }
    let settings = "language-tag = ru\nnumber-separator = '\nnumber-decimal-point = ·\n";
    Language::from_fluent("made-up.ftl", &(serializer::serialize(&messages) + settings)).unwrap()
}

fn texts(list: &DisplayList) -> impl Iterator<Item = String> {
    list.root.leaves().filter_map(|item| match item {
        Item::Text(text) => Some(text.string.clone()),
        _ => None,
    })
}

/// All that `recipe` says in `language`: in its still, to a viewer and, `with_slides`, in those.
fn said(recipe: &Recipe, language: &Language, with_slides: bool) -> Vec<String> {
    let monitor = &Monitor::new();
    let subject = recipe.compute(monitor).unwrap();
    let style = recipe.clone().language(language.clone()).style().unwrap();
    let layout = Layout::new(&subject, &style.animation(AnimationKind::Slides), monitor).unwrap();
    let mut said: Vec<String> = texts(&layout.still).collect();
    said.extend([layout.title.clone(), layout.caption.clone()]);
    if with_slides {
        said.extend(layout.pages().iter().flat_map(|slides| slides.iter().flat_map(texts)));
        if let Ok(scene) = Scene::new(subject, &Style::new().language(language.clone())) {
            let facts = scene.facts(Cell::new(1, 1), None).unwrap();
            said.extend(facts.map(|facts| facts.text().to_owned()));
        }
    }
    said
}

/// The runs of Latin letters in `text`.
fn latin(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_ascii_alphabetic()).filter(|word| !word.is_empty())
}

/// Whether `text` has a number such as `2,015` or `48.1`.
fn has_english_number(text: &str) -> bool {
    let is_digits = |bytes: &[u8]| bytes.iter().all(u8::is_ascii_digit);
    let bytes = text.as_bytes();
    bytes.windows(5).any(|it| it[1] == b',' && is_digits(&it[..1]) && is_digits(&it[2..]))
        || bytes.windows(3).any(|it| it[1] == b'.' && is_digits(&[it[0], it[2]]))
}

#[test]
fn no_word_of_a_picture_is_left_in_the_code() {
    let language = made_up();
    assert_eq!(language.warning(), None);
    let mut recipes = samples::recipes(6, &MORE);
    recipes.extend(samples::families());
    let left = recipes.par_iter().flat_map_iter(|(name, recipe)| {
        // The names in a user's formulas stay as they are, and so do those of authors.
        let entries =
            [recipe].into_iter().chain(recipe.sources()).filter_map(|it| it.entry().unwrap());
        let own = entries
            .map(|it| format!("{} {}", it.authors.names.join(" "), it.authors.after.join(" ")));
        let pairs = recipe.effective_pairs().unwrap().into_iter();
        let formulas = pairs.filter(|(key, value)| match *key {
            "vary" => !value.starts_with("piece"),
            key => {
                ["prefer", "only", "value", "obstacles", "highlight"].contains(&key)
                    && value.contains(['(', '%'])
            }
        });
        let own =
            own.chain(formulas.map(|(_, value)| value)).collect::<Vec<_>>().join(" ") + " n x y";
        let said = said(recipe, &language, MORE.contains(&name.as_str()));
        let is_left = move |text: &String| {
            let is_letter = |word: &str| word.len() == 1 && word.starts_with(char::is_uppercase);
            has_english_number(text)
                || latin(text).any(|word| !is_letter(word) && !latin(&own).any(|it| it == word))
        };
        said.into_iter().filter(is_left).map(move |text| format!("{name:?}: {text}"))
    });
    let left: BTreeSet<String> = left.collect();
    assert!(left.is_empty(), "{left:#?}");
}

#[test]
fn a_built_in_language_lacks_nothing() {
    for language in [Language::ENGLISH, Language::GERMAN] {
        let copy = Language::from_fluent("copy.ftl", language.messages()).unwrap();
        assert_eq!((copy.warning(), copy.tag()), (None, language.tag()));
    }
}

#[test]
fn german_has_its_genders_its_plurals_and_its_digits() {
    for (recipe, expected) in [
        ("source = 'A316667'", "Ein Springer, gefangen nach 2.015 Zügen"),
        ("source = 'A336402'", "Eine Dame, gefangen nach 518 Zügen"),
        ("piece = 'camel'\nmax-steps = 1", "Ein Kamel, nach 1 Zug noch unterwegs"),
        ("piece = 'camel'\nonly = 'coprime'", "Es zieht nur auf eine Zahl"),
        ("command = 'place'\npiece = 'rook'\nmex = true\nradius = 3", "Die Grundy-Werte des Turms"),
        ("source = 'A393450'", "Könige von Schwarz: 49,8 %"),
        (
            "source = 'A274641'\nradius = 3",
            "von N. J. A. Sloane, nach Zak Seidov und Kerry Mitchell.",
        ),
    ] {
        let said = said(&Recipe::from_toml(recipe).unwrap(), &Language::GERMAN, false);
        assert!(said.iter().any(|text| text.contains(expected)), "{recipe}: {said:?}");
    }
}
