//! A user's program that draws in German, and in messages of its own.

use std::panic::{RefUnwindSafe, UnwindSafe};

use hoofprint::{Figure, Language, Monitor, OptionInfo, OptionKind, Recipe, Rule, Style, Walk};

fn has_its_traits<
    T: Clone + Default + std::fmt::Debug + Send + Sync + UnwindSafe + RefUnwindSafe,
>() {
}

#[test]
fn a_figure_is_drawn_in_a_language() -> Result<(), hoofprint::Error> {
    has_its_traits::<Language>();
    assert_eq!(OptionInfo::named("language")?.kind(), OptionKind::Language);
    let german: Language = "de".parse()?;
    assert_eq!(
        [german.to_string(), Language::GERMAN.to_string(), Language::ENGLISH.to_string()],
        ["de", "de", "en"]
    );
    let figure = Figure::new(Walk::new(&Rule::new())?, &Style::new().language(german))?;
    assert!(figure.title().contains("2.015"));

    let messages = format!("{}title-trapped = {{ $steps }}!\n", Language::ENGLISH.messages());
    let own = Language::from_fluent("own.ftl", &messages)?;
    assert_eq!(own.warning(), None);
    let monitor = Monitor::new();
    let named = Recipe::sequence("A316667")?.option("language", "own.ftl")?;
    let opened = named.open(|_| Some(messages.clone().into_bytes()), &monitor)?;
    for recipe in [opened, Recipe::sequence("A316667")?.language(own)] {
        assert_eq!(recipe.figure(&recipe.compute(&monitor)?, &monitor)?.title(), "2,015!");
    }
    Ok(())
}

/// The names of messages and of their variables are kept for good.
#[test]
fn a_stored_translation_has_no_wrong_message() -> Result<(), hoofprint::Error> {
    let messages = include_str!("../stored/v1/gallery-sources/messages.ftl");
    let warning = Language::from_fluent("stored.ftl", messages)?.warning().unwrap_or_default();
    assert!(!warning.contains(" wrong: "), "{warning}");
    let names = messages.lines().filter_map(|line| Some(line.split_once(" =")?.0));
    for name in
        names.filter(|name| name.starts_with(char::is_alphabetic) && !name.starts_with("de-"))
    {
        assert!(Language::ENGLISH.messages().contains(&format!("\n{name} =")), "{name}");
    }
    Ok(())
}
