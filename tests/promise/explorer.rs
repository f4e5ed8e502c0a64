//! The names that came with the explorer, and that no other file here holds.

use std::fmt::Debug;
use std::hash::Hash;

use hoofprint::{
    CustomTheme, Error, Facts, Figure, Format, Language, OptionInfo, Recipe, Repeat, Rule, Style,
    Theme, Walk, WeighedMove,
};
use image::Rgb;
use serde_json::Value;

use crate::support::Sandbox;

#[test]
fn the_library_keeps_its_items() -> Result<(), Error> {
    fn value<T: Copy + Debug + Eq + Hash + Send + Sync>() {}
    fn compared<T: Eq>() {}
    value::<Repeat>();
    compared::<Facts>();
    compared::<WeighedMove>();
    let set = CustomTheme::new(Theme::Light).accent(Rgb([0, 128, 128])).board(Rgb([250, 240, 230]));
    let read = CustomTheme::from_toml(include_str!("../stored/v1/gallery-sources/accent.toml"))?;
    let image = |theme| {
        let style = Style::new().size(320, 180).custom_theme(theme);
        Figure::new(Walk::new(&Rule::new().max_steps(9))?, &style)?.image()
    };
    assert!(image(set)? == image(read)?);
    let compared = Recipe::from_command("compare A316667 '{ start = 2 }'")?;
    let pasted = Recipe::from_toml(&compared.to_toml())?;
    assert_eq!(pasted.sources()[1].to_command()?, "hoofprint walk --start 2");
    for name in ["png", "svg", "pdf", "gif", "csv", "json"] {
        assert!(Format::all().any(|it| (it.name(), it.extension()) == (name, name)), "{name}");
    }
    for (option, heading) in [("theme", "Look"), ("fps", "Motion"), ("terms", "Data")] {
        assert_eq!(OptionInfo::named(option)?.heading(), heading);
    }
    Ok(())
}

#[test]
fn a_stored_link_is_the_recipe_of_its_command() -> Result<(), Error> {
    const OF_THE_PAGE: [&str; 3] = ["view", "step", "show"];
    assert!(OF_THE_PAGE.iter().all(|name| OptionInfo::named(name).is_err()));
    for line in include_str!("../stored/v1/links.txt").lines() {
        let (link, command) = line.split_once('\t').unwrap();
        let pairs = form_urlencoded::parse(link.as_bytes()).into_owned();
        let linked = Recipe::from_pairs(pairs.filter(|(key, _)| !OF_THE_PAGE.contains(&&**key)))?;
        assert!(linked.computes_like(&Recipe::from_command(command)?), "{link}");
    }
    Ok(())
}

#[test]
fn every_message_keeps_its_variables() -> Result<(), Error> {
    let messages = include_str!("../stored/v1/gallery-sources/variables.ftl");
    let warning = Language::from_fluent("stored.ftl", messages)?.warning().unwrap_or_default();
    assert!(!warning.contains(" wrong: "), "{warning}");
    Ok(())
}

#[test]
fn the_command_keeps_its_languages_and_papers() {
    let sandbox = Sandbox::new();
    assert!(sandbox.stdout("list messages").contains("\nlanguage-tag = en\n"));
    sandbox.write("own.ftl", sandbox.stdout("list messages --language de"));
    for (language, tag) in [("en", "en"), ("de", "de"), ("own.ftl", "de")] {
        let svg = sandbox.stdout(&format!("walk --language {language} --no-axes --format svg"));
        assert!(svg.contains(&format!("lang=\"{tag}\"")), "{language}");
    }
    for paper in ["A0", "A1", "A2", "A3", "A4", "A5", "A6", "letter"] {
        for size in [paper.to_owned(), format!("{paper}-landscape")] {
            sandbox.stdout(&format!("walk --max-steps 1 --size {size} --format json"));
        }
    }
}

#[test]
fn a_sweep_keeps_the_columns_and_the_count_of_its_periods() {
    let sandbox = Sandbox::new();
    for walks in ["--starts 1..2", "--vary start=1..2"] {
        let line = format!("sweep {walks} --prefer max:x --max-steps 99 --report period");
        let table = sandbox.stdout(&format!("{line} --format csv"));
        assert!(table.lines().next().unwrap().contains("period,since,dx,dy"), "{table}");
        let summary = sandbox.stdout(&format!("{line} --format json"));
        assert_eq!(serde_json::from_str::<Value>(&summary).unwrap()["repeating"], 2);
    }
}
