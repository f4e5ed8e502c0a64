//! The numbers in the words that are drawn are the subject's, as its summary and its terms give them.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;

use rayon::prelude::*;
use serde_json::{Value as Json, json};

use super::{Figure, Format, samples};
use crate::base::monitor::Monitor;
use crate::compute::{Query, Subject, Terms};
use crate::draw::{DisplayList, Item};
use crate::figure::{AnimationKind, Layout, Marker, Style};
use crate::recipe::{Entry, Recipe};

const MORE: [&str; 12] = [
    "prefer = 'min:n%47'",
    "source = 'A395444'\nmax-steps = 8000",
    "walkers = 8\nstart = 2\nmax-steps = 12000",
    "walkers = 3\nmax-steps = 500",
    "walkers = 2\nstart = 5",
    "start = 8",
    "start = 8\nmax-steps = 1200",
    "steps = '0..1500'",
    "command = 'distance'\nradius = 30",
    "command = 'distance'\nto = 1234\nradius = 20",
    "command = 'place'\nplayers = 4\nradius = 40",
    "command = 'sweep'\nvary = 'visits=2..3'\nmax-steps = 999",
];

/// Words that a picture may have, each `#` a number, with the facts that those numbers are.
const CLAIMS: [(&str, &str); 38] = [
    ("repeating every #", "period"),
    ("From step # on", "since"),
    ("trapped after # steps", "steps"),
    ("still moving after # steps", "steps"),
    ("# knights trapped", "walkers"),
    ("# of # knights still moving", "moving walkers"),
    ("# of # still moving", "moving walkers"),
    ("# knights still moving", "walkers"),
    ("all # trapped", "trapped"),
    ("From #:", "start"),
    ("| start #", "start"),
    ("trapped on # ", "end"),
    ("| # blockers", "visited"),
    ("| # barred by the rule", "barred"),
    ("lowest unvisited # ", "lowest_unvisited"),
    ("shows the first # steps", "shown"),
    ("still moving at step #", "shown"),
    ("knight 1 ends on #", "first_end"),
    ("counting from #", "first"),
    ("reach it from square #", "start"),
    ("Of the # squares within radius #, the farthest is # moves", "cells radius farthest"),
    ("From # to # in # knight moves", "start end steps"),
    ("There are # squares within radius #", "cells radius"),
    ("Black’s knights: #%", "share1"),
    ("Red’s knights: #%", "share2"),
    ("Blue’s knights: #%", "share3"),
    ("empty: #%", "share0"),
    ("ends: # starts", "starts"),
    ("lasts: # starts", "starts"),
    ("end on # different squares", "ends"),
    ("still moving: # starts", "still_moving"),
    ("# walks are trapped on squares from # to #", "count lowest highest"),
    ("# walks are trapped after # to #", "count lowest highest"),
    ("The highest squares of # walks range from # to #", "count lowest highest"),
    ("trapped: # walks", "count"),
    ("each square # to # times", "least_visits most_visits"),
    ("more than # visited squares", "crowding"),
    ("changes the number by more than #", "gap"),
];

/// The lines of text of `list`, in the order in which they are drawn.
fn lines(list: &DisplayList) -> Vec<&str> {
    let texts = list.root.leaves().filter_map(|item| match item {
        Item::Text(text) if text.halo == 0.0 => Some(text.string.as_str()),
        _ => None,
    });
    texts.collect()
}

/// The numbers that stand for the `#` of `pattern`, wherever `text` has it.
fn claimed(text: &str, pattern: &str) -> Vec<Vec<f64>> {
    let is_in_number = |letter: char| letter.is_ascii_digit() || ",.".contains(letter);
    let at = |start: usize| {
        let (first, others) = pattern.split_once('#')?;
        let mut rest = text[start..].strip_prefix(first)?;
        let mut numbers = Vec::new();
        for words in others.split('#') {
            let number = rest.split(|it| !is_in_number(it)).next()?.trim_end_matches([',', '.']);
            numbers.push(number.replace(',', "").parse().ok()?);
            rest = rest[number.len()..].strip_prefix(words)?;
        }
        Some(numbers)
    };
    let starts = text.char_indices().map(|(start, _)| start);
    starts.filter(|start| !text[..*start].ends_with(is_in_number)).filter_map(at).collect()
}

/// The summary of `subject`, with what follows from that and from its terms.
fn facts(recipe: &Recipe, subject: &Subject) -> Json {
    let (monitor, mut text) = (Monitor::new(), Vec::new());
    recipe.write_subject(subject, Format::Json, &monitor, &mut text).unwrap();
    let summary: Json = serde_json::from_slice(&text).unwrap();
    let (mut facts, rule) = (summary.clone(), &summary["recipe"]);
    if rule["to"].is_number() {
        let window = recipe.spelled_out().without(crate::base::option_name::OptionName::To);
        let window = self::facts(&window, &window.compute(&monitor).unwrap());
        ["cells", "radius", "farthest"].iter().for_each(|key| facts[key] = window[key].clone());
    }
    let count = |key: &str| summary[key].as_array().map(Vec::len);
    let number_after = |text: &Json, sign| text.as_str()?.rsplit_once(sign)?.1.parse::<u64>().ok();
    if let Some(walkers) = summary["walkers"].as_array() {
        let trapped = walkers.iter().filter(|it| it["outcome"] == "trapped").count();
        facts["trapped"] = trapped.into();
        facts["moving"] = (walkers.len() - trapped).into();
        facts["first_end"] = walkers[0]["end"].clone();
    }
    let held = summary["players"].as_array().into_iter().flatten().map(|it| &it["cells"]);
    for (player, cells) in [&summary["empty"]].into_iter().chain(held).enumerate() {
        let share = cells.as_f64().zip(summary["cells"].as_f64()).map(|(some, all)| some / all);
        facts[format!("share{player}")] = json!(share.map(|it| (1000.0 * it).round() / 10.0));
    }
    if subject.family().is_some() {
        let mut terms = Vec::new();
        let take = |_, term| {
            terms.extend((term >= 0).then_some(term));
            ControlFlow::Continue(())
        };
        recipe.each_term(subject, &monitor, take).unwrap();
        facts["count"] = terms.len().into();
        (facts["lowest"], facts["highest"]) =
            (json!(terms.iter().min()), json!(terms.iter().max()));
        facts["steps"] = rule["max-steps"].clone();
        let range =
            rule["vary"][0].as_str().and_then(|it| it.strip_prefix("visits=")?.split_once(".."));
        let visits = range.map(|ends| <[_; 2]>::from(ends).map(|end| end.parse::<u64>().ok()));
        [facts["least_visits"], facts["most_visits"]] =
            visits.unwrap_or_default().map(|it| json!(it));
    }
    let last_shown = recipe.style().unwrap().steps.map(|steps| *steps.end());
    let repeat = |key: &str| summary["repeats"][key].as_u64();
    let periods = repeat("since").zip(repeat("period"));
    let last_shown =
        last_shown.or(periods.map(|(since, it)| since + (3 * it).max(12_u64.next_multiple_of(it))));
    ["since", "period"].iter().for_each(|key| facts[key] = json!(repeat(key)));
    facts["shown"] = last_shown.map_or(summary["steps"].clone(), Json::from);
    facts["first"] = rule["first"].clone();
    facts["crowding"] = json!(number_after(&rule["prefer"], "crowding="));
    facts["gap"] = json!(number_after(&rule["only"], "gap-over="));
    let blockers = summary["blockers"].as_array().into_iter().flatten();
    let (barred, visited): (Vec<_>, Vec<_>) = blockers.partition(|it| it["step"].is_null());
    (facts["barred"], facts["visited"]) = (barred.len().into(), visited.len().into());
    for list in ["walkers", "ends"] {
        facts[list] = json!(count(list));
    }
    facts
}

/// How many arrows and how many crosses end the paths of `subject`.
fn endings(subject: &Subject, style: &Style) -> [usize; 2] {
    let colors = style.colors();
    let count = |markers: &[Marker]| {
        let figure =
            Figure::new(subject.clone(), &style.clone().plain(true).markers(markers)).unwrap();
        let leaves = || figure.still().root.leaves();
        [colors.text, colors.end]
            .map(|color| leaves().filter(|it| it.color() == Some(color)).count())
    };
    let (with, without) = (count(&[Marker::End]), count(&[]));
    [0, 1].map(|kind| with[kind] - without[kind])
}

/// What a picture says.
struct Statements {
    faults: Vec<String>,
    claims: BTreeSet<&'static str>,
    title: String,
    caption: String,
}

fn checked(recipe: &Recipe) -> Statements {
    let subject = recipe.compute(&Monitor::new()).unwrap();
    let (facts, style) = (facts(recipe, &subject), recipe.style().unwrap());
    let figure = Figure::new(subject.clone(), &style).unwrap();
    let lines = lines(figure.still());
    let (mut faults, mut made) = (Vec::new(), BTreeSet::new());
    for (pattern, keys) in CLAIMS {
        // A `|` stands for the start of a line. Other words may run over several.
        let text = lines.join(if pattern.starts_with('|') { " | " } else { " " });
        for numbers in claimed(&format!("| {text} "), pattern) {
            let expected: Vec<_> = keys.split(' ').map(|key| facts[key].as_f64()).collect();
            if !numbers.iter().copied().map(Some).eq(expected.iter().copied()) {
                faults.push(format!("`{pattern}` with {numbers:?}, not {expected:?}"));
            }
            made.insert(pattern);
        }
    }
    let all = lines.join(" ");
    if let (Some(farthest), None) = (facts["farthest"].as_f64(), facts["end"].as_u64()) {
        let numerals = lines.iter().filter_map(|line| line.parse::<f64>().ok());
        if numerals.reduce(f64::max) != Some(farthest) {
            faults.push(format!("the highest numeral is not {farthest}"));
        }
    }
    if let Some(walk) = subject.walk() {
        let squares: Vec<u64> = walk.squares().collect();
        for pair in lines.windows(2) {
            if let (Ok(square), [step]) = (pair[0].parse::<u64>(), &claimed(&format!("|{}|", pair[1]), "|step #|")[..])
                && step[0] > 0.0
                // A long number takes several lines.
                && !squares[step[0] as usize].to_string().ends_with(&square.to_string())
            {
                faults.push(format!("{square} is not visited at {}", pair[1]));
            }
        }
    }
    if let [Some(moving), Some(trapped)] = ["moving", "trapped"].map(|key| facts[key].as_u64()) {
        let drawn = endings(&subject, &style);
        let says_all_move =
            all.contains("still moving after") && claimed(&all, "# of #").is_empty();
        if drawn != [moving as usize, trapped as usize] || (says_all_move && trapped > 0) {
            faults
                .push(format!("{moving} move and {trapped} are trapped, but {drawn:?} are drawn"));
        }
    }
    let (title, caption) = (figure.title().to_owned(), figure.caption().to_owned());
    Statements { faults, claims: made, title, caption }
}

/// The title and the rule of `entry`, once they are found to be prose that tells its terms.
fn prose(entry: &Entry, Statements { title, caption, .. }: &Statements) -> String {
    let credit = format!("{} by {}. ", entry.a_number(), entry.author());
    let rule = caption.strip_prefix(&credit).expect("the caption opens with the credit");
    assert!(rule.ends_with('.') && !rule.contains(['=', '{', '_', '≤', '·']), "{caption}");
    assert!(rule.split(". ").all(|it| it.starts_with(char::is_uppercase)), "{caption}");
    assert!(!rule.contains(") (") && !title.contains(['=', '{']), "{title}: {caption}");
    let Query { terms, filter, transforms, .. } = entry.recipe().style().unwrap().query;
    assert_eq!(
        rule.contains(" term"),
        terms != Terms::Squares || filter.is_some() || !transforms.is_empty(),
        "{caption}"
    );
    format!("{title}: {rule}")
}

#[test]
fn the_words_are_true_and_tell_each_entry_from_the_others() {
    let mut recipes = samples::recipes(12, &MORE);
    recipes.extend(samples::families());
    let said: Vec<_> = recipes.par_iter().map(|(_, recipe)| checked(recipe)).collect();
    let untrue = recipes.iter().zip(&said).filter(|(_, it)| !it.faults.is_empty());
    let faults: Vec<_> =
        untrue.map(|((name, _), it)| format!("{name:?}: {:?}", it.faults)).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    for (pattern, _) in CLAIMS {
        assert!(said.iter().any(|it| it.claims.contains(pattern)), "none says `{pattern}`");
    }
    let mut seen = BTreeMap::new();
    for entry in Entry::all() {
        let source = format!("source = '{}'", entry.a_number());
        let said = &said[recipes.iter().position(|(name, _)| *name == source).unwrap()];
        assert_eq!(seen.insert(prose(entry, said), entry.a_number()), None, "{}", entry.a_number());
    }
}

#[test]
fn a_slide_that_tells_of_a_trap_counts_no_other_square() {
    for id in ["A316667", "A395439", "A395444"] {
        let recipe = Recipe::sequence(id).unwrap();
        let style = recipe.style().unwrap().animation(AnimationKind::Slides);
        let subject = recipe.compute(&Monitor::new()).unwrap();
        let squares: Vec<u64> = subject.walk().unwrap().squares().collect();
        let layout = Layout::new(&subject, &style, &Monitor::new()).unwrap();
        let mut traps = 0;
        for slide in layout.pages().unwrap().iter() {
            let (words, by_line) = (lines(slide).join(" "), lines(slide).join("|"));
            let told = [claimed(&words, "trapped, on #"), claimed(&words, "Trapped on #")].concat();
            traps += told.len();
            for counters in claimed(&by_line, "step|#|square|#") {
                assert_eq!(squares[counters[0] as usize] as f64, counters[1], "{id}");
                assert!(told.iter().all(|trap| trap[0] == counters[1]), "{id}: {told:?}");
            }
        }
        assert!(traps > 0, "{id}");
    }
}

#[test]
fn a_query_that_changes_the_terms_drops_the_entry() {
    for (command, is_kept) in [
        ("A392182 --where player==2", false),
        ("A392182 --where 'player == 1' --terms n --offset 5 --add-column x", true),
        ("A392182 --terms x", false),
        ("A316667 --transform sums", false),
        ("A383186 --transform none", false),
        ("A316667 --terms n", true),
        ("A316667 --terms key", true),
        ("A316667 --terms unvisited", false),
        ("A316667 --where x>0", false),
        ("A326922 --terms squares", false),
        ("A344129 --terms distance", true),
        ("A344129 --terms at-distance", false),
    ] {
        let recipe = Recipe::from_command(&format!("render {command}")).unwrap();
        assert_eq!(recipe.entry().unwrap().is_some(), is_kept, "{command}");
        assert_eq!(recipe.style().unwrap().credit.is_some(), is_kept, "{command}");
    }
}
